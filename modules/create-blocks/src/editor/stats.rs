//! What is known about the level that the draft gives: its area, its par and the solver's analysis.
//! Whatever could take longer than a frame is worked out on another thread.

use blocks::analysis::Analysis;
use blocks::par::Par;
use blocks::{Block, TOLERANCE, Unit, catalog, measure, scrambling};
use flipstack_host::job::Job;
use flipstack_host::module::Context;

use super::draft::{Draft, MANY_BLOCKS};
use crate::live_par::LivePar;
use crate::widgets::overflows;

#[derive(Default)]
pub struct LevelStats {
    /// With many blocks, these can be a moment behind the draft.
    pub figures: Figures,
    pub par: LivePar,
    pub analysis: Option<Analysis>,
    /// The draft has changed since the last figures were asked for.
    is_stale: bool,
    figures_job: Option<Job<Figures>>,
    analysis_job: Option<Job<Analysis>>,
}

#[derive(Default)]
pub struct Figures {
    /// As they would be saved. The par is searched for in these blocks, so it matches the game's.
    pub blocks: Vec<Block>,
    pub area: f64,
    /// The height of a perfect fit.
    pub bound: f64,
    /// The cell that the game would count in.
    pub unit: Option<Unit>,
    pub has_fixed_overlap: bool,
    /// The height of a packing that comes with the level, if one does.
    known_height: Option<f64>,
    known_par: Option<Par>,
}

impl Figures {
    fn of(draft: &Draft) -> Self {
        let level = draft.level();
        let built_in = catalog::find(level.id()).map(|level| Par {
            height: level.par,
            lower_bound: level.lower_bound,
            solution: level.solution.clone(),
        });
        let packing = scrambling::unscramble(&level.blocks);
        let known_height =
            built_in.as_ref().map(|par| par.height).or(packing.as_deref().map(measure::height));
        let perfect = packing.filter(|packing| measure::is_perfect(packing)).map(Par::perfect);
        Self {
            area: measure::area(&level.blocks),
            bound: measure::area_bound(&level.blocks),
            unit: level.unit(),
            has_fixed_overlap: !measure::fixed_are_clear(&level.blocks),
            known_height,
            known_par: built_in.or(perfect),
            blocks: level.blocks,
        }
    }
}

impl LevelStats {
    /// Call it after every change to the draft's blocks or grid.
    pub fn update(&mut self, draft: &Draft) {
        self.is_stale = draft.blocks().len() > MANY_BLOCKS;
        if !self.is_stale {
            self.figures_job = None;
            self.set(Figures::of(draft));
        }
    }

    /// Keeps the par and the analysis if nothing has changed that they depend on.
    fn set(&mut self, new: Figures) {
        let old = std::mem::replace(&mut self.figures, new);
        let new = &mut self.figures;
        let rule = |it: &Block| {
            (it.width(), it.height(), it.kind(), it.is_fixed().then(|| (it.x(), it.y())))
        };
        if old.known_height != new.known_height
            || old.blocks.iter().map(rule).ne(new.blocks.iter().map(rule))
        {
            let has_par = !new.has_fixed_overlap && !new.blocks.iter().all(Block::is_fixed);
            self.par =
                if has_par { LivePar::new(new.known_par.take()) } else { LivePar::default() };
            (self.analysis, self.analysis_job) = (None, None);
        }
    }

    fn is_behind(&self) -> bool {
        self.is_stale || self.figures_job.is_some()
    }

    /// The best packing so far, if it fits in the box.
    pub fn packing(&self) -> Option<&[Block]> {
        let par = self.par.best().filter(|par| !overflows(par.height) && !self.is_behind());
        par.map(|par| &par.solution[..])
    }

    /// Whether the best packing so far leaves no gap.
    pub fn is_par_perfect(&self) -> bool {
        self.par.best().is_some_and(|par| par.height - self.figures.bound <= TOLERANCE)
    }

    /// Whether an analysis is still to come.
    pub fn is_analysing(&self) -> bool {
        let has_failed = self.analysis_job.as_ref().is_some_and(Job::has_failed);
        let can_come = self.is_behind() || self.par.is_searching() || self.packing().is_some();
        self.analysis.is_none() && can_come && !has_failed
    }

    /// Stops the searches while another screen shows. The next `advance` starts them again.
    pub fn suspend(&mut self) {
        self.par.suspend();
        self.analysis_job = None;
    }

    /// Reads the jobs' reports, and starts those that are due unless the blocks are moving.
    pub fn advance(&mut self, draft: &Draft, is_moving: bool, context: &Context) {
        if let Some(figures) = self.figures_job.as_ref().and_then(|job| job.reports().last()) {
            self.figures_job = None;
            self.set(figures);
        }
        if self.is_stale && self.figures_job.is_none() {
            let draft = draft.clone();
            let job = context.spawn(move |reporter| reporter.send(Figures::of(&draft)));
            (self.is_stale, self.figures_job) = (false, Some(job));
        }
        let must_wait = is_moving || self.is_behind();
        self.par.advance(&self.figures.blocks, must_wait, context);

        self.analysis_job.take_if(|job| job.was_interrupted());
        if let Some(job) = &self.analysis_job {
            self.analysis = job.reports().last().or(self.analysis.take());
        } else if self.analysis.is_none() && !must_wait && !self.par.is_searching() {
            self.analysis_job = self.packing().map(Vec::from).map(|packing| {
                context.spawn_while_visible(move |reporter| {
                    Analysis::of(&packing, reporter.cancel_flag())
                        .into_iter()
                        .for_each(|it| reporter.send(it));
                })
            });
        }
    }
}
