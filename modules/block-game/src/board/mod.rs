//! BlockGame's rules: where each block is, which moves are allowed, and the height and overlaps.

#[cfg(test)]
pub mod tests;

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::mem;

use blocks::{Block, BlockKind, Blocks, Obstacle, TOLERANCE, measure};
use flipstack_host::history::{Rules, Transcript};
use flipstack_host::store::Older;
use serde::{Deserialize, Serialize};

use crate::score::Progress;

/// Something that the player does. A block is named by its line in the level, counted from 0.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Put {
        block: usize,
        #[serde(flatten)]
        pose: Pose,
    },
    /// Several blocks at once, each to a pose or else to the shelf.
    Arrange(BTreeMap<usize, Option<Pose>>),
    Shelve(Vec<usize>),
    /// Shelves every block that is not fixed.
    Clear,
    Restart,
    /// The packer's or a friend's packing, with a pose for each block.
    Show(Vec<Pose>),
    /// The player's own best packing, with a pose for each block.
    Restore(Vec<Pose>),
}

/// Why a move is against the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Blocked(#[from] Obstacle),
    #[error("The level has no block {0}")]
    NoSuchBlock(usize),
    #[error("Block {0} is fixed in place")]
    Fixed(usize),
    #[error("Block {0} cannot be turned")]
    Unturnable(usize),
    #[error("A packing needs a place for every block, and no more")]
    NotEveryBlock,
    #[error("It changes nothing")]
    NoChange,
}

/// A block's centre, and whether it is turned from how the level gives it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    x: f64,
    y: f64,
    turned: bool,
}

impl Pose {
    pub fn of(block: &Block, original: &Block) -> Self {
        Self { x: block.x(), y: block.y(), turned: block.width() != original.width() }
    }

    pub fn of_each(blocks: &[Block], originals: &[Block]) -> Vec<Self> {
        blocks.iter().zip(originals).map(|(block, original)| Self::of(block, original)).collect()
    }

    pub fn applied_to(self, original: Block) -> Block {
        (if self.turned { original.rotated() } else { original }).centered_at(self.x, self.y)
    }
}

/// Whose work the arrangement is. It becomes the player's whenever the box is emptied.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Author {
    Player,
    /// It began as the packer's or a friend's packing.
    Another,
    /// The level opened with no overlaps, and already had this progress.
    File(Progress),
}

/// What a move replaced, for undoing it.
#[derive(Clone)]
pub struct Before {
    spots: Vec<(usize, Spot)>,
    author: Author,
}

#[derive(Clone)]
pub struct Board {
    start: Blocks,
    movable_count: usize,
    first_author: Author,
    spots: Vec<Spot>,
    author: Author,
    /// Measured only when needed, so that replaying many moves measures once.
    stats: OnceCell<BoardStats>,
}

impl Board {
    pub fn new(start: Blocks) -> Self {
        let spots: Vec<Spot> = start.iter().map(|&block| Spot::placed(block, block)).collect();
        let stats = BoardStats::of(&spots, &[]);
        let author =
            stats.progress().filter(|_| stats.area > 0.0).map_or(Author::Player, Author::File);
        let movable_count = start.iter().filter(|block| !block.is_fixed()).count();
        Self { start, movable_count, first_author: author, spots, author, stats: stats.into() }
    }

    pub fn start(&self) -> &Blocks {
        &self.start
    }

    /// One for each block, in drawing order.
    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    /// The blocks that lie in the box, with their indices.
    pub fn boxed(&self) -> impl DoubleEndedIterator<Item = (usize, &Block)> + Clone {
        let spots = self.spots.iter().enumerate();
        spots.filter(|(_, spot)| !spot.shelved).map(|(index, spot)| (index, &spot.block))
    }

    /// Those of them that are not fixed.
    pub fn movable_in_box(&self) -> impl Iterator<Item = (usize, &Block)> {
        self.boxed().filter(|(_, block)| !block.is_fixed())
    }

    /// How many of the level's blocks are not fixed.
    pub fn movable_count(&self) -> usize {
        self.movable_count
    }

    /// Whether every block that can be on the shelf is there.
    pub fn is_cleared(&self) -> bool {
        self.movable_in_box().next().is_none()
    }

    /// The blocks in the box, except for `moving`.
    pub fn others(&self, moving: &[usize]) -> Blocks {
        blocks(&self.spots, &flags(&self.spots, moving))
    }

    pub fn stats(&self) -> &BoardStats {
        self.stats.get_or_init(|| BoardStats::of(&self.spots, &[]))
    }

    pub fn author(&self) -> Author {
        self.author
    }

    /// The progress, if it is the player's own work.
    pub fn earned_progress(&self) -> Option<Progress> {
        self.stats().progress().filter(|progress| match self.author {
            Author::Player => true,
            Author::Another => false,
            Author::File(opening) => progress.exceeds(opening),
        })
    }

    pub fn earned_score(&self) -> Option<f64> {
        self.earned_progress()?.height()
    }

    /// The move that puts a block at `place`.
    pub fn putting(&self, index: usize, place: &Block) -> Move {
        Move::Put { block: index, pose: Pose::of(place, &self.start[index]) }
    }

    /// The move that puts several blocks at these places, and `leaving` on the shelf.
    pub fn arranging(
        &self,
        places: impl IntoIterator<Item = (usize, Block)>,
        leaving: Option<usize>,
    ) -> Move {
        let pose = |(index, place)| (index, Some(Pose::of(&place, &self.start[index])));
        Move::Arrange(places.into_iter().map(pose).chain(leaving.map(|n| (n, None))).collect())
    }

    pub fn allows(&self, step: &Move) -> bool {
        self.spots_after(step).is_ok()
    }

    /// Blocks that move must end inside the box and overlap nothing. Other blocks may overlap.
    fn checked(&self, moved: Vec<(usize, Spot)>) -> Result<Vec<(usize, Spot)>, Refusal> {
        let mut spots = self.spots.clone();
        moved.iter().for_each(|&(index, spot)| spots[index] = spot);
        if moved.iter().any(|(_, spot)| !spot.shelved && spot.block.sticks_out()) {
            return Err(Obstacle::Frame.into());
        }
        let overlaps = BoardStats::of(&spots, &[]).overlaps;
        let is_clear = moved.iter().all(|&(index, _)| !overlaps[index]);
        if is_clear { Ok(moved) } else { Err(Obstacle::Block.into()) }
    }

    /// The spot, if the block's kind allows it. A fixed block keeps its exact place, even if a
    /// packing has it off by a rounding error.
    fn allowed_for_kind(&self, index: usize, spot: Spot) -> Result<(usize, Spot), Refusal> {
        let (original, block) = (self.start[index], spot.block);
        let is_turned = block.width() != original.width();
        let shift = (block.x() - original.x()).abs().max((block.y() - original.y()).abs());
        match original.kind() {
            BlockKind::Fixed if !spot.shelved && !is_turned && shift <= TOLERANCE => {
                Ok((index, Spot { block: original, shelved: false }))
            }
            BlockKind::Fixed => Err(Refusal::Fixed(index)),
            BlockKind::Unturnable if is_turned => Err(Refusal::Unturnable(index)),
            _ => Ok((index, spot)),
        }
    }

    /// The spots that a move gives its blocks, whether or not they differ from the present ones.
    fn spots_after(&self, step: &Move) -> Result<Vec<(usize, Spot)>, Refusal> {
        let original =
            |index: usize| self.start.get(index).copied().ok_or(Refusal::NoSuchBlock(index));
        let shelve = |index: usize| self.allowed_for_kind(index, Spot::on_shelf(original(index)?));
        let put = |index, pose: &Pose| {
            self.allowed_for_kind(
                index,
                Spot { block: pose.applied_to(original(index)?), shelved: false },
            )
        };
        let all = self.start.iter().copied().enumerate();
        match step {
            Move::Put { block, pose } => {
                let (index, spot) = put(*block, pose)?;
                let obstacle = self.others(&[index]).obstacle_to(&spot.block);
                obstacle.map_or(Ok(vec![(index, spot)]), |obstacle| Err(obstacle.into()))
            }
            Move::Arrange(poses) => {
                let spot = |(&index, pose): (&usize, &Option<Pose>)| match pose {
                    Some(pose) => put(index, pose),
                    None => shelve(index),
                };
                self.checked(poses.iter().map(spot).collect::<Result<_, _>>()?)
            }
            Move::Shelve(blocks) => blocks.iter().copied().map(shelve).collect(),
            Move::Clear => {
                all.filter(|(_, block)| !block.is_fixed()).map(|(index, _)| shelve(index)).collect()
            }
            Move::Restart => {
                Ok(all.map(|(index, block)| (index, Spot::placed(block, block))).collect())
            }
            Move::Show(poses) | Move::Restore(poses) if poses.len() != self.start.len() => {
                Err(Refusal::NotEveryBlock)
            }
            Move::Show(poses) | Move::Restore(poses) => {
                let place = |(index, block): (usize, Block)| {
                    self.allowed_for_kind(
                        index,
                        Spot::placed(poses[index].applied_to(block), block),
                    )
                };
                self.checked(all.map(place).collect::<Result<_, _>>()?)
            }
        }
    }
}

impl Rules for Board {
    type Move = Move;
    type Refusal = Refusal;
    type Undo = Before;

    const VERSION: u32 = 2;
    /// One move may place every block, which takes megabytes in the largest levels.
    const MAX_BYTES: u64 = 4 << 30;

    fn play(&mut self, step: &Move) -> Result<Before, Refusal> {
        let mut spots = self.spots_after(step)?;
        spots.retain(|&(index, spot)| self.spots[index] != spot);
        if spots.is_empty() {
            return Err(Refusal::NoChange);
        }
        spots.shrink_to_fit();
        spots.iter_mut().for_each(|(index, spot)| mem::swap(&mut self.spots[*index], spot));
        self.stats.take();
        let author = match step {
            Move::Restart => self.first_author,
            Move::Show(_) => Author::Another,
            Move::Restore(_) => Author::Player,
            Move::Shelve(_) | Move::Clear if self.is_cleared() => Author::Player,
            _ => self.author,
        };
        Ok(Before { spots, author: mem::replace(&mut self.author, author) })
    }

    fn undo(&mut self, _: &Move, Before { spots, author }: Before) {
        spots.into_iter().rev().for_each(|(index, spot)| self.spots[index] = spot);
        self.stats.take();
        self.author = author;
    }

    fn migrate(older: &Older) -> Option<Transcript<Move>> {
        #[derive(Deserialize)]
        struct Version1 {
            made: usize,
            moves: Vec<Move>,
        }
        let Version1 { made, moves } = older.read().filter(|_| older.version() == 1)?;
        Some(Transcript::new((), moves, made))
    }
}

/// Where one of the level's blocks is. On the shelf it lies as the level gives it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Spot {
    pub block: Block,
    pub shelved: bool,
}

impl Spot {
    fn on_shelf(original: Block) -> Self {
        Self { block: original, shelved: true }
    }

    /// In the box as `block`, unless that would stick out.
    fn placed(block: Block, original: Block) -> Self {
        let is_outside = block.sticks_out() && !block.is_fixed();
        if is_outside { Self::on_shelf(original) } else { Self { block, shelved: false } }
    }
}

/// Measurements of the blocks that are not in hand. Fixed blocks add no height or area.
#[derive(Debug, Clone, PartialEq)]
pub struct BoardStats {
    /// The highest top edge in the box.
    pub height: f64,
    /// Of the blocks in the box.
    pub area: f64,
    /// That area, as a share of all the blocks'.
    pub share: f64,
    /// For each block, whether it overlaps another.
    pub overlaps: Vec<bool>,
    pub overlapping: usize,
    pub shelved: usize,
    /// For each block, whether it is in hand.
    pub held: Vec<bool>,
    is_holding: bool,
}

impl BoardStats {
    pub fn of(spots: &[Spot], held: &[usize]) -> Self {
        let held = flags(spots, held);
        let mut overlaps = vec![false; spots.len()];
        let found = measure::overlapping(&blocks(spots, &held));
        indices(spots, &held).zip(found).for_each(|(index, overlap)| overlaps[index] = overlap);
        Self::counted(spots, overlaps, held)
    }

    /// The stats after `lifted` are picked up. Only the blocks that they overlapped can change, so
    /// only those are checked again, unless that turns out slower than measuring everything.
    pub fn without(&self, spots: &[Spot], lifted: &[usize]) -> Self {
        const MAX_TESTS_PER_BLOCK: usize = 16;
        let (held, mut overlaps, mut tests) = (flags(spots, lifted), self.overlaps.clone(), 0);
        for &gone in lifted.iter().filter(|&&gone| self.overlaps[gone]) {
            overlaps[gone] = false;
            let is_freed = |&index: &usize| spots[index].block.intersects(&spots[gone].block);
            let freed: Vec<usize> = indices(spots, &held).filter(is_freed).collect();
            tests += spots.len();
            for &index in &freed {
                let meets = |&other: &usize| {
                    tests += 1;
                    other != index && spots[other].block.intersects(&spots[index].block)
                };
                // The other blocks under the lifted one are the likeliest to overlap this one.
                let mut likeliest = freed.iter().copied().chain(indices(spots, &held));
                overlaps[index] = likeliest.find(meets).is_some();
                if tests > MAX_TESTS_PER_BLOCK * spots.len() {
                    return Self::of(spots, lifted);
                }
            }
        }
        Self::counted(spots, overlaps, held)
    }

    fn counted(spots: &[Spot], overlaps: Vec<bool>, held: Vec<bool>) -> Self {
        let (mut height, mut area, mut total, mut shelved) = (0f64, 0.0, 0.0, 0);
        for (Spot { block, shelved: is_shelved }, &is_held) in spots.iter().zip(&held) {
            if block.is_fixed() {
                continue;
            }
            total += block.area();
            shelved += usize::from(*is_shelved && !is_held);
            if !is_shelved && !is_held {
                (height, area) = (height.max(block.top()), area + block.area());
            }
        }
        let overlapping = overlaps.iter().filter(|&&overlap| overlap).count();
        let share = if area > 0.0 { area / total } else { 0.0 };
        let is_holding = held.contains(&true);
        Self { height, area, share, overlaps, overlapping, shelved, held, is_holding }
    }

    /// `None` while blocks overlap or are in hand.
    pub fn progress(&self) -> Option<Progress> {
        (self.overlapping == 0 && !self.is_holding).then_some(match self.shelved {
            0 => Progress::Packed(self.height),
            _ => Progress::Filled(self.share),
        })
    }

    /// The height, if every block lies in the box and none overlaps.
    pub fn score(&self) -> Option<f64> {
        self.progress()?.height()
    }
}

fn flags(spots: &[Spot], indices: &[usize]) -> Vec<bool> {
    let mut flags = vec![false; spots.len()];
    indices.iter().for_each(|&index| flags[index] = true);
    flags
}

/// The indices of the blocks that lie in the box.
fn indices(spots: &[Spot], held: &[bool]) -> impl Iterator<Item = usize> {
    (0..spots.len()).filter(|&index| !spots[index].shelved && !held[index])
}

fn blocks(spots: &[Spot], held: &[bool]) -> Blocks {
    let mut blocks = Vec::with_capacity(spots.len());
    blocks.extend(indices(spots, held).map(|index| spots[index].block));
    blocks.into()
}
