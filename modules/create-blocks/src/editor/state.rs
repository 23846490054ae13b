//! The editor's state: the draft, the selection, the tool and the view. Every change to the draft
//! goes through here, so that the rest stays up to date.

use std::cell::RefCell;

use block_ui::Replaced;
use block_ui::art::place;
use block_ui::handling::slide::Axis;
use block_ui::handling::{Camera, Selection};
use blocks::generate::Palette;
use blocks::{Block, Level, Rgb, TOLERANCE};
use flipstack_host::draw::{Rect, World};
use flipstack_host::history::History;
use flipstack_host::module::Context;
use flipstack_host::ui::{Place, Sound};

use super::cache::BoxCache;
use super::draft::colors::{self, unlike_neighbors};
use super::draft::{
    Contents, CutLine, Draft, DraftStore, Grid, MANY_BLOCKS, Move, Splice, bounds, sides,
};
use super::stats::LevelStats;
use crate::transition::{MOST_ANIMATED, Transition, shrunk};
use crate::widgets::world_in;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tool {
    /// Draws where the box is empty, and moves or resizes what is there.
    Draw,
    /// Selects several blocks.
    Select,
    Cut,
}

/// A saved level was replaced, and Undo can bring it back.
pub struct Replacement {
    /// How many moves were made at the time.
    pub made: usize,
    pub replaced: Replaced,
    pub old_id: String,
}

pub enum Question {
    /// Whether to replace the saved level of this title, or save a copy. `set` is the title of the
    /// set that holds it, unless it is in My levels.
    Replace { title: String, set: Option<String> },
    /// Whether to show a level as it was drawn, which solves it.
    Reveal(Box<(Level, Contents)>),
}

/// A change that is shown before it is made.
#[derive(Debug, Clone, PartialEq)]
pub enum Proposal {
    Add(Block),
    /// Each block with its index.
    Replace(Vec<(usize, Block)>),
    /// The blocks to cut, highest index first, so that no cut changes the index of a later one.
    Cut(CutLine, Vec<usize>),
}

pub struct EditorState {
    pub store: DraftStore,
    pub stats: LevelStats,
    /// How many moves have been made, undone or redone since the draft was opened.
    pub changes: u64,
    /// The block that was last clicked, or that the keys have reached.
    pub selected: Option<usize>,
    /// If it has members, an edit applies to them all.
    pub group: Selection,
    pub camera: Camera,
    pub cache: RefCell<BoxCache>,
    pub question: Option<Question>,
    pub replaced: Vec<Replacement>,
    pub chosen_tool: Tool,
    /// Where the arrow keys have put the cut.
    pub aimed: Option<CutLine>,
    /// For new blocks and the swatches. It follows the blocks' colours.
    pub palette: Palette,
    /// The stops of the grid slider: the usual grids, and the level's own.
    pub grids: Vec<Grid>,
    /// A colour that is being typed.
    pub color_text: Option<String>,
    pub transition: Transition,
    pub board: Place,
    /// The buttons that lie on the box while it is empty or zoomed.
    pub box_buttons: Place,
    /// The fields for the title and the colour.
    pub fields: [Place; 2],
    pub shows_palettes: bool,
}

impl EditorState {
    pub fn new(store: DraftStore) -> Self {
        let (draft, mut stats) = (store.history().state(), LevelStats::default());
        stats.update(draft);
        Self {
            stats,
            changes: 0,
            selected: None,
            group: Selection::default(),
            camera: Camera::default(),
            cache: RefCell::default(),
            question: None,
            replaced: Vec::new(),
            chosen_tool: Tool::Draw,
            aimed: None,
            palette: colors::palette_of(draft.blocks()).unwrap_or(Palette::Carnival),
            grids: Grid::choices_with(draft.contents.grid),
            color_text: None,
            transition: Transition::default(),
            board: Place::default(),
            box_buttons: Place::default(),
            fields: Default::default(),
            shows_palettes: false,
            store,
        }
    }

    pub fn draft(&self) -> &Draft {
        self.store.history().state()
    }

    pub fn blocks(&self) -> &[Block] {
        self.draft().blocks()
    }

    pub fn grid(&self) -> Grid {
        self.draft().contents.grid
    }

    /// With nothing to cut, a drag draws.
    pub fn tool(&self) -> Tool {
        if self.blocks().is_empty() { Tool::Draw } else { self.chosen_tool }
    }

    /// The inside of the box's frame.
    pub fn frame(&self) -> Rect {
        world_in(self.board.rect()).square()
    }

    pub fn world(&self) -> World {
        self.camera.world(self.frame())
    }

    pub fn place_of(&self, index: usize) -> Rect {
        place(self.world(), &self.blocks()[index])
    }

    pub fn selection(&self) -> Option<(usize, Block)> {
        self.selected.and_then(|index| Some((index, *self.blocks().get(index)?)))
    }

    /// The indices of the blocks that an edit applies to, in order.
    pub fn targets(&self) -> &[usize] {
        if self.group.members.is_empty() { self.selected.as_slice() } else { &self.group.members }
    }

    pub fn target_blocks(&self) -> Vec<Block> {
        self.targets().iter().map(|&index| self.blocks()[index]).collect()
    }

    /// Every block but those at these indices, which are in order.
    pub fn others<'a>(&'a self, indices: &'a [usize]) -> impl Iterator<Item = &'a Block> + Clone {
        let numbered = self.blocks().iter().enumerate();
        numbered.filter(|(other, _)| indices.binary_search(other).is_err()).map(|(_, block)| block)
    }

    /// Moves the targets as one. `put` places the block that holds them all, which has been turned
    /// clockwise if `is_turned`.
    pub fn carried(&self, is_turned: bool, put: impl FnOnce(Block) -> Block) -> Option<Proposal> {
        let blocks = self.target_blocks();
        let from = if let [only] = blocks[..] { only } else { bounds(&blocks)? };
        let to = put(if is_turned { from.rotated() } else { from });
        let follow = |block: Block| {
            let (x, y) = (block.x() - from.x(), block.y() - from.y());
            match is_turned {
                true => block.rotated().centered_at(to.x() + y, to.y() - x),
                false => block.centered_at(to.x() + x, to.y() + y),
            }
        };
        Some(self.changed(follow))
    }

    /// Changes each of the targets.
    pub fn changed(&self, change: impl Fn(Block) -> Block) -> Proposal {
        Proposal::Replace(
            self.targets().iter().map(|&at| (at, change(self.blocks()[at]))).collect(),
        )
    }

    /// Takes the targets out, and puts `merged` in the place of the first.
    pub fn removal(&self, merged: Option<Block>) -> Option<Move> {
        let removal = |&at: &usize| Splice { at, removed: 1, inserted: Vec::new() };
        let mut splices: Vec<Splice> = self.targets().iter().rev().map(removal).collect();
        splices.last_mut()?.inserted.extend(merged);
        Some(Move::Blocks(splices))
    }

    /// A block between these edges, in a colour unlike its neighbours'.
    pub fn new_block(&self, across: [f64; 2], up: [f64; 2]) -> Block {
        let block = Block::new(0.0, 0.0, 0.0, 0.0, Rgb::new(0, 0, 0));
        let block = self.grid().spanning(self.grid().spanning(block, Axis::X, across), Axis::Y, up);
        unlike_neighbors(block, self.blocks(), self.palette)
    }

    /// The line along which Enter would cut the selected block.
    pub fn keyboard_cut(&self) -> Option<CutLine> {
        let (_, block) = self.selection()?;
        let aimed = self.aimed.filter(|line| line.divides(&block));
        aimed.or_else(|| CutLine::halving(&block, self.grid()))
    }

    /// Makes a cut, or the change that a drag proposes.
    pub fn accept(&mut self, proposal: Proposal, context: &mut Context) {
        let is_cut = matches!(proposal, Proposal::Cut(..));
        let Some(chosen) = self.move_for(proposal) else { return };
        context.play(if is_cut { Sound::Turn } else { Sound::Place });
        self.play(chosen, false, context);
        if !is_cut {
            // The drag has shown the movement already.
            self.transition = Transition::default();
        }
    }

    /// None if the proposal would change nothing.
    pub fn move_for(&self, proposal: Proposal) -> Option<Move> {
        let blocks = self.blocks();
        match proposal {
            Proposal::Add(block) => Some(Move::splice(blocks.len(), 0, [block])),
            Proposal::Replace(changes) => {
                let is_changed = |&(index, block): &(usize, Block)| {
                    let old = blocks[index];
                    let is_moved = (old.x() - block.x()).hypot(old.y() - block.y()) > TOLERANCE;
                    is_moved || old.centered_at(block.x(), block.y()) != block
                };
                let splice = |&(at, block): &(usize, Block)| Splice {
                    at,
                    removed: 1,
                    inserted: vec![block],
                };
                changes
                    .iter()
                    .any(is_changed)
                    .then(|| Move::Blocks(changes.iter().map(splice).collect()))
            }
            Proposal::Cut(line, indices) => {
                // Among many blocks, only those near the cut decide the colours.
                let around = bounds(&Vec::from_iter(indices.iter().map(|&at| blocks[at])))?;
                let is_near = |it: &&Block| {
                    blocks.len() <= MANY_BLOCKS
                        || Axis::BOTH.iter().all(|axis| axis.gap(it, &around) <= TOLERANCE)
                };
                let mut so_far =
                    Vec::from_iter(blocks.iter().filter(is_near).take(MANY_BLOCKS).copied());
                let mut splices = Vec::new();
                for at in indices {
                    let [larger, smaller] = line.pieces(blocks[at], self.grid());
                    so_far.iter_mut().filter(|it| **it == blocks[at]).for_each(|it| *it = larger);
                    let smaller = unlike_neighbors(smaller, &so_far, self.palette);
                    so_far.push(smaller);
                    splices.push(Splice { at, removed: 1, inserted: vec![larger, smaller] });
                }
                (!splices.is_empty()).then_some(Move::Blocks(splices))
            }
        }
    }

    /// Returns whether the rules accepted the move.
    pub fn play(&mut self, chosen: Move, replaces_last: bool, context: &mut Context) -> bool {
        let (before, subject) = (self.blocks_to_animate(), chosen.subject());
        let (count, is_open) = (self.blocks().len(), matches!(chosen, Move::Open(_)));
        let keeps_blocks = matches!(chosen, Move::Rename(_) | Move::Grid(_));
        if let Err(refusal) = self.store.play(chosen, replaces_last, context.store()) {
            context.play(Sound::Refuse);
            context.notify(refusal.to_string());
            return false;
        }
        self.changes += 1;
        let made = self.store.history().made().len();
        self.replaced.retain(|replacement| replacement.made < made);
        if is_open {
            (self.group, self.grids) = (Selection::default(), Grid::choices_with(self.grid()));
            self.camera.show_all(context);
        }
        if keeps_blocks {
            self.stats.update(self.store.history().state());
        } else {
            self.refresh((count, before), subject, context);
        }
        true
    }

    /// `step` is `History::undo` or `History::redo`.
    pub fn step(&mut self, step: fn(&mut History<Draft>) -> bool, context: &Context) {
        let before = (self.blocks().len(), self.blocks_to_animate());
        let subject = self.store.step(step, context.store());
        self.changes += 1;
        self.refresh(before, subject, context);
    }

    fn blocks_to_animate(&self) -> Option<Vec<Block>> {
        (self.blocks().len() <= MOST_ANIMATED).then(|| self.blocks().into())
    }

    /// Updates all that depends on the draft, which had `count` blocks, and animates them from `before`.
    fn refresh(
        &mut self,
        (count, before): (usize, Option<Vec<Block>>),
        subject: Option<usize>,
        context: &Context,
    ) {
        let draft = self.store.history().state();
        let blocks = draft.blocks();
        self.stats.update(draft);
        self.aimed = None;
        if self.group.members.is_empty() || blocks.len() != count {
            self.group = Selection::default();
            self.selected = subject.zip(blocks.len().checked_sub(1)).map(|(at, last)| at.min(last));
        }
        self.palette = colors::palette_of(blocks).unwrap_or(self.palette);
        self.transition = match before.filter(|_| blocks.len() <= MOST_ANIMATED) {
            Some(before) => Transition::new(origins(&before, blocks), 180, context),
            None => Transition::default(),
        };
        // Undo can bring back a level that has a grid of its own.
        if !self.grids.contains(&draft.contents.grid) {
            self.grids = Grid::choices_with(draft.contents.grid);
        }
    }
}

/// For the animation: where each of the `new` blocks starts, and then the deleted blocks.
fn origins(old: &[Block], new: &[Block]) -> Vec<Block> {
    let look = |block: &Block| (sides(block), block.color());
    let mut gone: Vec<Block> = old.iter().filter(|block| !new.contains(block)).copied().collect();
    let wholes = gone.clone();
    let origin = |(index, block): (usize, &Block)| {
        if old.contains(block) {
            *block
        } else if let Some(moved) = gone.iter().position(|other| look(other) == look(block)) {
            gone.remove(moved)
        } else if old.len() == new.len() {
            old[index]
        } else {
            // A piece of a cut block stays where it is, and only changes its colour.
            let whole = wholes.iter().find(|whole| whole.contains(block.x(), block.y()));
            whole.map_or(shrunk(block), |whole| block.with_color(whole.color()))
        }
    };
    let origins: Vec<Block> = new.iter().enumerate().map(origin).collect();
    gone.retain(|block| !new.iter().any(|other| !old.contains(other) && other.intersects(block)));
    origins.into_iter().chain(gone.into_iter().filter(|_| old.len() > new.len())).collect()
}
