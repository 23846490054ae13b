//! The box and the shelf, and the rules by which blocks move between them.

mod moves;
mod standing;
#[cfg(test)]
pub mod tests;

use std::cell::OnceCell;
use std::mem;

use blocks::{Block, Blocks, Obstacle};
use flipstack_host::history::{Rules, Transcript};
use flipstack_host::store::Older;
use serde::Deserialize;

use crate::score::Progress;
pub use moves::{Move, Pose, Refusal};
pub use standing::{Spot, Standing};

/// Whose work the arrangement is. It becomes the player's whenever the box is emptied.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Author {
    Player,
    /// It began as the packer's or a friend's.
    Another,
    /// The level opened with no overlaps, and had come this far.
    File(Progress),
}

/// What a move replaced.
#[derive(Clone)]
pub struct Before {
    spots: Vec<(usize, Spot)>,
    author: Author,
}

#[derive(Clone)]
pub struct Board {
    start: Blocks,
    first_author: Author,
    spots: Vec<Spot>,
    author: Author,
    /// Worked out when it is asked for, so that a replay does it once.
    standing: OnceCell<Standing>,
}

impl Board {
    pub fn new(start: Blocks) -> Self {
        let spots: Vec<Spot> = start.iter().map(|&block| Spot::placed(block, block)).collect();
        let standing = Standing::of(&spots, &[]);
        let author = standing
            .progress()
            .filter(|_| standing.area > 0.0)
            .map_or(Author::Player, Author::File);
        Self { start, first_author: author, spots, author, standing: standing.into() }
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

    /// The blocks in the box, but for those that are to move.
    pub fn others(&self, moving: &[usize]) -> Blocks {
        standing::boxed(&self.spots, moving)
    }

    pub fn standing(&self) -> &Standing {
        self.standing.get_or_init(|| Standing::of(&self.spots, &[]))
    }

    pub fn author(&self) -> Author {
        self.author
    }

    /// What has been achieved, if the player can take the credit for it.
    pub fn earned_progress(&self) -> Option<Progress> {
        self.standing().progress().filter(|progress| match self.author {
            Author::Player => true,
            Author::Another => false,
            Author::File(opening) => progress.exceeds(opening),
        })
    }

    pub fn earned_score(&self) -> Option<f64> {
        self.earned_progress()?.height()
    }

    /// The move that would make a block lie as `place`.
    pub fn putting(&self, index: usize, place: &Block) -> Move {
        Move::Put { block: index, pose: Pose::of(place, &self.start[index]) }
    }

    /// The move that would make several blocks lie so, and put `leaving` on the shelf.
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

    /// Blocks that move must end inside the box and clear of all others, whatever those do.
    fn checked(&self, moved: Vec<(usize, Spot)>) -> Result<Vec<(usize, Spot)>, Refusal> {
        let mut spots = self.spots.clone();
        moved.iter().for_each(|&(index, spot)| spots[index] = spot);
        if moved.iter().any(|(_, spot)| !spot.shelved && spot.block.sticks_out()) {
            return Err(Obstacle::Frame.into());
        }
        let overlaps = Standing::of(&spots, &[]).overlaps;
        let is_clear = moved.iter().all(|&(index, _)| !overlaps[index]);
        if is_clear { Ok(moved) } else { Err(Obstacle::Block.into()) }
    }

    /// The spots that a move gives its blocks, whether or not they differ from the present ones.
    fn spots_after(&self, step: &Move) -> Result<Vec<(usize, Spot)>, Refusal> {
        let original =
            |index: usize| self.start.get(index).copied().ok_or(Refusal::NoSuchBlock(index));
        let shelve = |index: usize| Ok((index, Spot::on_shelf(original(index)?)));
        let all = self.start.iter().copied().enumerate();
        match step {
            &Move::Put { block: index, pose } => {
                let block = pose.applied_to(original(index)?);
                let obstacle = self.others(&[index]).obstacle_to(&block);
                obstacle
                    .map_or(Ok(vec![(index, Spot { block, shelved: false })]), |o| Err(o.into()))
            }
            Move::Arrange(poses) => {
                let spot = |(&index, pose): (&usize, &Option<Pose>)| match pose {
                    Some(pose) => Ok((
                        index,
                        Spot { block: pose.applied_to(original(index)?), shelved: false },
                    )),
                    None => shelve(index),
                };
                self.checked(poses.iter().map(spot).collect::<Result<_, _>>()?)
            }
            Move::Shelve(blocks) => blocks.iter().copied().map(shelve).collect(),
            Move::Clear => Ok(all.map(|(index, block)| (index, Spot::on_shelf(block))).collect()),
            Move::Restart => {
                Ok(all.map(|(index, block)| (index, Spot::placed(block, block))).collect())
            }
            Move::Show(poses) | Move::Restore(poses) if poses.len() != self.start.len() => {
                Err(Refusal::NotEveryBlock)
            }
            Move::Show(poses) | Move::Restore(poses) => {
                let place = |(index, block): (usize, Block)| {
                    (index, Spot::placed(poses[index].applied_to(block), block))
                };
                self.checked(all.map(place).collect())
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
        self.standing.take();
        let author = match step {
            Move::Restart => self.first_author,
            Move::Show(_) => Author::Another,
            Move::Restore(_) => Author::Player,
            Move::Shelve(_) | Move::Clear if self.boxed().next().is_none() => Author::Player,
            _ => self.author,
        };
        Ok(Before { spots, author: mem::replace(&mut self.author, author) })
    }

    fn undo(&mut self, _: &Move, Before { spots, author }: Before) {
        spots.into_iter().rev().for_each(|(index, spot)| self.spots[index] = spot);
        self.standing.take();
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
