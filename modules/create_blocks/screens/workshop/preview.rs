//! The level on the bench: its par, found in the background, and its blocks gliding into place.

use std::borrow::Cow;
use std::time::Duration;

use crate::job::Job;
use crate::module::Context;
use crate::modules::blocks::generate::Generated;
use crate::modules::blocks::par::{self, Par};
use crate::modules::blocks::{Block, survey};
use crate::modules::create_blocks::screens::bench::{MOST_ANIMATED, between, seed_of};
use crate::ui::Tween;

const GLIDE_MILLISECONDS: u64 = 280;

#[derive(Default)]
pub struct Preview {
    blocks: Vec<Block>,
    area: f64,
    par: Option<Par>,
    search: Search,
    is_packed: bool,
    /// What showed when the glide began.
    before: Vec<Block>,
    glide: Tween,
}

#[derive(Default)]
enum Search {
    /// It starts once the blocks are at rest, so that dragging a slider sets off no flood of them.
    Due,
    Running(Job<Report>),
    #[default]
    Done,
}

enum Report {
    Better(Par),
    /// With no par if the blocks are too small for the packer's arithmetic.
    Finished(Option<Par>),
}

impl Preview {
    pub fn show(&mut self, level: Generated, context: &Context) {
        self.start_glide(context);
        self.par = level.solution.map(Par::perfect);
        self.search = if self.par.is_some() { Search::Done } else { Search::Due };
        self.area = survey::area(&level.blocks);
        self.blocks = level.blocks;
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    pub fn area(&self) -> f64 {
        self.area
    }

    /// The best so far, while [`Preview::is_searching`].
    pub fn par(&self) -> Option<&Par> {
        self.par.as_ref()
    }

    pub fn is_searching(&self) -> bool {
        !matches!(self.search, Search::Done)
    }

    pub fn is_packed(&self) -> bool {
        self.is_packed
    }

    pub fn toggle_packed(&mut self, context: &Context) {
        self.start_glide(context);
        self.is_packed = !self.is_packed;
    }

    pub fn is_moving(&self) -> bool {
        self.glide.is_running()
    }

    /// Frees the cores for another screen. The search starts over when this one is back.
    pub fn suspend(&mut self) {
        if self.is_searching() {
            self.search = Search::Due;
        }
    }

    pub fn advance(&mut self, elapsed: Duration, context: &Context) {
        self.glide.advance(elapsed);
        match &self.search {
            Search::Due if !self.is_moving() => self.search = Search::Running(self.spawn(context)),
            Search::Running(job) => match job.news().last() {
                Some(Report::Better(par)) => self.take_par(Some(par), context),
                Some(Report::Finished(par)) => {
                    self.take_par(par, context);
                    self.search = Search::Done;
                }
                None => {}
            },
            Search::Due | Search::Done => {}
        }
    }

    /// The blocks as they are to be drawn now.
    pub fn showing(&self) -> Cow<'_, [Block]> {
        let target = match &self.par {
            Some(par) if self.is_packed => &par.solution,
            _ => &self.blocks,
        };
        if !self.is_moving() || target.len().max(self.before.len()) > MOST_ANIMATED {
            return target.into();
        }
        let share = self.glide.eased();
        let arriving = target.iter().enumerate().map(|(index, block)| {
            between(self.before.get(index).unwrap_or(&seed_of(block)), block, share)
        });
        let leaving = self.before.iter().skip(target.len());
        arriving.chain(leaving.map(|block| between(block, &seed_of(block), share))).collect()
    }

    fn start_glide(&mut self, context: &Context) {
        self.before = self.showing().into_owned();
        self.glide = Tween::new(context.motion(GLIDE_MILLISECONDS));
    }

    fn take_par(&mut self, par: Option<Par>, context: &Context) {
        if self.is_packed {
            self.start_glide(context);
        }
        self.par = par;
    }

    fn spawn(&self, context: &Context) -> Job<Report> {
        let blocks = self.blocks.clone();
        context.spawn(move |reporter| {
            let on_better = |par| reporter.send(Report::Better(par));
            let best = Par::search(&blocks, par::WORK, reporter.cancelled(), on_better);
            reporter.send(Report::Finished(best.ok()));
        })
    }
}
