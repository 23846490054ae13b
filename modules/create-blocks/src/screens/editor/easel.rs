//! The sketch as it is shown: the selection, the outlook, and what is in flight.

use std::borrow::Cow;
use std::time::Duration;

use blocks::Block;
use blocks::generate::Palette;
use flipstack_host::module::Context;
use flipstack_host::ui::Sound;

use super::outlook::Outlook;
use super::sketch::{Desk, Move, Sketch, paint};
use crate::screens::glide::{Glide, MOST_ANIMATED, seed_of};

const GLIDE_MILLISECONDS: u64 = 180;

/// How a change comes into view.
#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Gliding,
    /// The pointer has shown it already.
    AtOnce,
    /// Gliding, and in place of the last move.
    Amending,
}

/// Every change goes through here, so that all that follows from the sketch keeps in step with it.
pub struct Easel {
    desk: Desk,
    outlook: Outlook,
    pub selected: Option<usize>,
    /// For new blocks and the swatches. It follows the blocks' colours.
    pub palette: Palette,
    glide: Glide,
}

impl Easel {
    pub fn open(context: &Context) -> Self {
        let desk = Desk::open(context.store());
        let palette = paint::palette_of(desk.sketch().blocks()).unwrap_or(Palette::Carnival);
        let outlook = Outlook::of(desk.sketch());
        Self { desk, outlook, selected: None, palette, glide: Glide::default() }
    }

    pub fn desk(&self) -> &Desk {
        &self.desk
    }

    pub fn sketch(&self) -> &Sketch {
        self.desk.sketch()
    }

    pub fn outlook(&self) -> &Outlook {
        &self.outlook
    }

    /// The blocks as they are to be drawn now, and after them any that are on their way out.
    pub fn showing(&self) -> Cow<'_, [Block]> {
        self.glide.towards(self.sketch().blocks())
    }

    pub fn is_moving(&self) -> bool {
        self.glide.is_running()
    }

    /// Says whether the rules took it.
    pub fn play(&mut self, chosen: Move, entry: Entry, context: &mut Context) -> bool {
        let play = if entry == Entry::Amending { Desk::amend } else { Desk::play };
        if let Move::Rename(_) | Move::Grid(_) = chosen {
            return play(&mut self.desk, chosen, context.store()).is_ok();
        }
        let (before, subject) = (self.before(), chosen.subject());
        if let Err(refusal) = play(&mut self.desk, chosen, context.store()) {
            context.play(Sound::Refuse);
            context.notify(refusal.to_string());
            return false;
        }
        self.follow(before.filter(|_| entry != Entry::AtOnce), subject, context);
        true
    }

    pub fn undo(&mut self, context: &Context) {
        let (before, subject) = (self.before(), self.desk.undo(context.store()));
        self.follow(before, subject, context);
    }

    pub fn redo(&mut self, context: &Context) {
        let (before, subject) = (self.before(), self.desk.redo(context.store()));
        self.follow(before, subject, context);
    }

    pub fn note_saved(&mut self, context: &Context) {
        self.desk.note_saved(context.store());
    }

    pub fn advance(&mut self, elapsed: Duration, context: &Context) {
        self.glide.advance(elapsed);
        self.outlook.advance(!self.is_moving(), context);
    }

    pub fn suspend(&mut self) {
        self.outlook.par.suspend();
    }

    fn before(&self) -> Option<Vec<Block>> {
        let blocks = self.sketch().blocks();
        (blocks.len() <= MOST_ANIMATED).then(|| blocks.into())
    }

    fn follow(&mut self, before: Option<Vec<Block>>, subject: Option<usize>, context: &Context) {
        let sketch = self.desk.sketch();
        let blocks = sketch.blocks();
        self.outlook.update(sketch);
        self.selected = subject.zip(blocks.len().checked_sub(1)).map(|(at, last)| at.min(last));
        self.palette = paint::palette_of(blocks).unwrap_or(self.palette);
        self.glide = match before.filter(|_| blocks.len() <= MOST_ANIMATED) {
            Some(before) => Glide::new(origins(before, blocks), GLIDE_MILLISECONDS, context),
            None => Glide::default(),
        };
    }
}

/// Where each of the `new` blocks comes from, and after them the old ones that are gone.
fn origins(old: Vec<Block>, new: &[Block]) -> Vec<Block> {
    let shape = |b: &Block| (b.width().min(b.height()), b.width().max(b.height()), b.color());
    let mut gone: Vec<Block> = old.iter().filter(|block| !new.contains(block)).copied().collect();
    let cut_from = gone.clone();
    let mut origin = |(index, block): (usize, &Block)| {
        let holds = |whole: &&Block| whole.contains(block.x(), block.y());
        if old.contains(block) {
            *block
        } else if let Some(twin) = gone.iter().position(|other| shape(other) == shape(block)) {
            gone.remove(twin)
        } else if old.len() == new.len() {
            old[index]
        } else {
            // A piece stays where it is, and only takes on its new colour.
            cut_from
                .iter()
                .find(holds)
                .map_or(seed_of(block), |whole| paint::painted(*block, whole.color()))
        }
    };
    let origins: Vec<Block> = new.iter().enumerate().map(&mut origin).collect();
    gone.retain(|block| !new.iter().any(|heir| !old.contains(heir) && heir.intersects(block)));
    origins.into_iter().chain(gone.into_iter().filter(|_| old.len() > new.len())).collect()
}
