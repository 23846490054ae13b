//! The editor's state: the draft, the selection, the tool, and the level's area and par. Every
//! change to the draft goes through here, so that the rest stays up to date.

use block_ui::art::place;
use block_ui::handling::slide::Axis;
use blocks::generate::Palette;
use blocks::par::Par;
use blocks::{Block, LevelId, Rgb, TOLERANCE, catalog, measure, scrambling};
use flipstack_host::draw::{Rect, World};
use flipstack_host::history::History;
use flipstack_host::module::Context;
use flipstack_host::ui::{Place, Sound};

use super::draft::colors::{self, unlike_neighbors};
use super::draft::{CutLine, Draft, DraftStore, Grid, Move, Splice, sides};
use crate::live_par::LivePar;
use crate::transition::{MOST_ANIMATED, Transition, shrunk};
use crate::widgets::{overflows, world_in};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tool {
    /// Draws where the box is empty, and moves or resizes what is there.
    Draw,
    Cut,
}

/// A change that is shown before it is made.
#[derive(Debug, Clone, PartialEq)]
pub enum Proposal {
    Add(Block),
    Replace(usize, Block),
    /// The blocks to cut, highest index first, so that no cut changes the index of a later one.
    Cut(CutLine, Vec<usize>),
}

pub struct EditorState {
    pub store: DraftStore,
    pub stats: LevelStats,
    pub selected: Option<usize>,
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
    /// The buttons that an empty box shows.
    pub start_buttons: Place,
    /// The fields for the title and the colour.
    pub fields: [Place; 2],
    pub shows_palettes: bool,
}

impl EditorState {
    pub fn open(context: &Context) -> Self {
        let store = DraftStore::open(context.store());
        let draft = store.history().state();
        Self {
            stats: LevelStats::of(draft),
            selected: None,
            chosen_tool: Tool::Draw,
            aimed: None,
            palette: colors::palette_of(draft.blocks()).unwrap_or(Palette::Carnival),
            grids: Grid::choices_with(draft.contents.grid),
            color_text: None,
            transition: Transition::default(),
            board: Place::default(),
            start_buttons: Place::default(),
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

    pub fn world(&self) -> World {
        world_in(self.board.rect())
    }

    pub fn place_of(&self, index: usize) -> Rect {
        place(self.world(), &self.blocks()[index])
    }

    pub fn selection(&self) -> Option<(usize, Block)> {
        self.selected.and_then(|index| Some((index, *self.blocks().get(index)?)))
    }

    /// Every block but the one at `index`.
    pub fn others(&self, index: Option<usize>) -> impl Iterator<Item = &Block> + Clone {
        let numbered = self.blocks().iter().enumerate();
        numbered.filter(move |&(other, _)| Some(other) != index).map(|(_, block)| block)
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
            Proposal::Replace(index, block) => {
                let old = blocks[index];
                let is_moved = (old.x() - block.x()).hypot(old.y() - block.y()) > TOLERANCE;
                let is_changed = is_moved || old.centered_at(block.x(), block.y()) != block;
                is_changed.then(|| Move::splice(index, 1, [block]))
            }
            Proposal::Cut(line, indices) => {
                let (mut so_far, mut splices) = (blocks.to_vec(), Vec::new());
                for at in indices {
                    let [larger, smaller] = line.pieces(blocks[at], self.grid());
                    so_far[at] = larger;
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
        if let Move::Rename(_) | Move::Grid(_) = chosen {
            return self.store.play(chosen, replaces_last, context.store()).is_ok();
        }
        let (before, subject) = (self.blocks().to_vec(), chosen.subject());
        if let Err(refusal) = self.store.play(chosen, replaces_last, context.store()) {
            context.play(Sound::Refuse);
            context.notify(refusal.to_string());
            return false;
        }
        self.refresh(&before, subject, context);
        true
    }

    /// `step` is `History::undo` or `History::redo`.
    pub fn step(&mut self, step: fn(&mut History<Draft>) -> bool, context: &Context) {
        let (before, subject) = (self.blocks().to_vec(), self.store.step(step, context.store()));
        self.refresh(&before, subject, context);
    }

    /// Updates all that depends on the draft, and animates its blocks from `before`.
    fn refresh(&mut self, before: &[Block], subject: Option<usize>, context: &Context) {
        let draft = self.store.history().state();
        let blocks = draft.blocks();
        self.stats.update(draft);
        self.aimed = None;
        self.selected = subject.zip(blocks.len().checked_sub(1)).map(|(at, last)| at.min(last));
        self.palette = colors::palette_of(blocks).unwrap_or(self.palette);
        self.transition = match before.len().max(blocks.len()) {
            ..=MOST_ANIMATED => Transition::new(origins(before, blocks), 180, context),
            _ => Transition::default(),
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
            whole.map_or(shrunk(block), |whole| colors::painted(*block, whole.color()))
        }
    };
    let origins: Vec<Block> = new.iter().enumerate().map(origin).collect();
    gone.retain(|block| !new.iter().any(|other| !old.contains(other) && other.intersects(block)));
    origins.into_iter().chain(gone.into_iter().filter(|_| old.len() > new.len())).collect()
}

/// The playable level that a draft gives, with its area and par.
pub struct LevelStats {
    /// As it would be saved. The par is searched for in these blocks, so it matches the game's.
    pub level: Vec<Block>,
    pub area: f64,
    pub par: LivePar,
    /// The height of a packing that comes with the level, if one does.
    known_height: Option<f64>,
}

impl LevelStats {
    fn of(draft: &Draft) -> Self {
        let level = draft.level();
        let built_in = catalog::find(LevelId::of(&level)).map(|level| Par {
            height: level.par,
            lower_bound: level.lower_bound,
            solution: level.solution.clone(),
        });
        let packing = scrambling::unscramble(&level);
        let known_height =
            built_in.as_ref().map(|par| par.height).or(packing.as_deref().map(measure::height));
        let perfect = packing.filter(|packing| measure::is_perfect(packing)).map(Par::perfect);
        let par =
            if level.is_empty() { LivePar::default() } else { LivePar::new(built_in.or(perfect)) };
        Self { area: measure::area(&level), level, par, known_height }
    }

    /// Keeps the par if nothing has changed that it depends on.
    fn update(&mut self, draft: &Draft) {
        let old = std::mem::replace(self, Self::of(draft));
        let size = |block: &Block| (block.width(), block.height());
        let has_same_sizes = old.level.iter().map(size).eq(self.level.iter().map(size));
        if has_same_sizes && old.known_height == self.known_height {
            self.par = old.par;
        }
    }

    /// The best packing so far, if it fits in the box.
    pub fn packing(&self) -> Option<&[Block]> {
        self.par.best().filter(|par| !overflows(par.height)).map(|par| &par.solution[..])
    }
}
