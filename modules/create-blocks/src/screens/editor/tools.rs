//! The hands at work in the box: pointer and keys in, moves on the easel out.

use block_ui::handling::nearest;
use flipstack_host::draw::Point;
use flipstack_host::input::Input;
use flipstack_host::module::Context;
use flipstack_host::ui::Sound;

use super::bench::{Bench, Proposal, Tool};
use super::easel::{Easel, Entry};
use super::keys::{Tweak, heading};
use super::pointer::{Deed, Pointer};
use super::sketch::Knife;
use crate::screens::frame::Frame;

pub struct Tools {
    pub tool: Tool,
    pub pointer: Pointer,
    /// Where the arrows have put the cut, while it still divides the selected block.
    aimed: Option<Knife>,
}

impl Tools {
    pub fn new() -> Self {
        Self { tool: Tool::Draw, pointer: Pointer::default(), aimed: None }
    }

    pub fn bench<'a>(&self, easel: &'a Easel, context: &Context) -> Bench<'a> {
        let (sketch, world) = (easel.sketch(), Frame::new(context).world);
        // With nothing to cut, a drag may as well draw.
        let tool = if sketch.blocks().is_empty() { Tool::Draw } else { self.tool };
        let (blocks, grid) = (sketch.blocks(), sketch.grid());
        Bench { blocks, grid, palette: easel.palette, world, tool, selected: easel.selected }
    }

    /// What the pointer is about to do, or else the cut that Enter would make.
    pub fn proposal(&self, bench: &Bench) -> Option<Proposal> {
        let by_keys = || Some(Proposal::Cut(self.knife(bench)?, vec![bench.selected?]));
        let has_knife = bench.tool == Tool::Cut && !self.pointer.is_pressed();
        self.pointer.proposal(bench).or_else(|| has_knife.then(by_keys).flatten())
    }

    /// Follows the pointer, and says whether that was more than a movement.
    pub fn input(&mut self, input: &Input, easel: &mut Easel, context: &mut Context) -> bool {
        let bench = self.bench(easel, context);
        match self.pointer.input(input, &bench) {
            Some(Deed::Select(selected)) => easel.selected = selected,
            Some(Deed::Make(proposal)) => _ = self.make(proposal, Entry::AtOnce, easel, context),
            None => return false,
        }
        true
    }

    /// Says whether it made a move.
    pub fn make(
        &mut self,
        proposal: Proposal,
        entry: Entry,
        easel: &mut Easel,
        context: &mut Context,
    ) -> bool {
        let is_cut = matches!(proposal, Proposal::Cut(..));
        let Some(chosen) = self.bench(easel, context).making(proposal) else { return false };
        if entry == Entry::AtOnce || is_cut {
            context.play(if is_cut { Sound::Turn } else { Sound::Place });
        }
        self.aimed = None;
        easel.play(chosen, if is_cut { Entry::Gliding } else { entry }, context)
    }

    /// Says whether it made a move.
    pub fn tweak(
        &mut self,
        tweak: Tweak,
        entry: Entry,
        easel: &mut Easel,
        context: &mut Context,
    ) -> bool {
        let proposal = tweak.proposal(&self.bench(easel, context));
        proposal.is_some_and(|proposal| self.make(proposal, entry, easel, context))
    }

    pub fn cut(&mut self, easel: &mut Easel, context: &mut Context) {
        match self.proposal(&self.bench(easel, context)) {
            Some(proposal) => _ = self.make(proposal, Entry::Gliding, easel, context),
            None if easel.selected.is_none() => self.select_next(1, easel),
            None => context.play(Sound::Refuse),
        }
    }

    pub fn aim(&mut self, way: Point, easel: &Easel, context: &Context) {
        let bench = self.bench(easel, context);
        let step =
            |(knife, (_, block)): (Knife, _)| knife.stepped(heading(way), &block, bench.grid);
        self.aimed = self.knife(&bench).zip(bench.selection()).map(step);
        self.pointer.rest();
    }

    pub fn select_towards(&mut self, way: Point, easel: &mut Easel, context: &Context) {
        let bench = self.bench(easel, context);
        let Some(from) = bench.selected else { return self.select_next(1, easel) };
        let found = nearest(from, way, bench.blocks.len(), |index| bench.place_of(index));
        self.select(found.unwrap_or(from), easel);
    }

    pub fn select_next(&mut self, step: isize, easel: &mut Easel) {
        let next = easel.selected.map_or(0, |from| from as isize + step);
        if let Some(index) = next.checked_rem_euclid(easel.sketch().blocks().len() as isize) {
            self.select(index as usize, easel);
        }
    }

    fn select(&mut self, index: usize, easel: &mut Easel) {
        (easel.selected, self.aimed) = (Some(index), None);
        self.pointer.rest();
    }

    fn knife(&self, bench: &Bench) -> Option<Knife> {
        let (_, block) = bench.selection()?;
        self.aimed
            .filter(|knife| knife.divides(&block))
            .or_else(|| Knife::halving(&block, bench.grid))
    }
}
