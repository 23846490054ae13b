//! How hard a level is: how seldom a player who only guesses would reach its par.
//!
//! The guesser always fills the lowest gap, from the left, with any block that fits there below
//! par, lying either way. For a perfect fit, the chance of success is taken as the chance of
//! guessing the known solution, times the number of solutions. For any other level it is found by
//! playing, and is at least the chance of guessing the known packing.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use flipstack_base::seed::Seed;

use super::{count, fit};
use crate::block::{Block, TOLERANCE};
use crate::random::RandomStream;
use crate::{catalog, measure};

/// A level of more blocks than this is not rated.
pub const MOST_RATED: usize = 100;
/// How many games are played side by side. A lost one is replaced by a copy of another.
const GAMES: usize = 400;

/// Easiest first.
static BUILT_IN: LazyLock<Vec<(Difficulty, &str)>> = LazyLock::new(|| {
    let rated = catalog::levels().filter_map(|level| {
        Some((Difficulty::of(&level.solution, &false.into())?, level.title.as_str()))
    });
    let mut rated: Vec<_> = rated.collect();
    rated.sort_by(|a, b| a.0.0.total_cmp(&b.0.0));
    rated
});

/// The guesser succeeds about once in 2 to the power of this number.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub struct Difficulty(pub f64);

/// A level's place among the built-in ones.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rank {
    /// How many of them are easier.
    pub easier: usize,
    /// How many there are.
    pub of: usize,
    /// The title of the one that is nearest in difficulty.
    pub like: &'static str,
}

impl Difficulty {
    /// Of the level whose best known packing this is. None with more than [`MOST_RATED`] blocks.
    /// The answer means nothing if it was cancelled.
    pub fn of(packing: &[Block], cancel: &AtomicBool) -> Option<Self> {
        let ways = fit::is_solved(packing).then(|| count::rough_ways(packing, cancel));
        Self::with_ways(packing, ways, cancel)
    }

    /// `ways` is the number of a perfect fit's solutions, with their mirror images.
    pub(super) fn with_ways(
        packing: &[Block],
        ways: Option<u64>,
        cancel: &AtomicBool,
    ) -> Option<Self> {
        if packing.len() > MOST_RATED {
            return None;
        }
        let (fixed, movable): (Vec<Block>, Vec<Block>) =
            packing.iter().partition(|block| block.is_fixed());
        let guesser = Guesser { fixed, par: measure::height(packing) };
        let known = guesser.chance_of(&movable);
        let chance = match ways {
            Some(ways) => known * ways as f64,
            None => known.max(guesser.play(&movable, cancel)),
        };
        Some(Self(chance.recip().log2().max(0.0)))
    }

    /// The first call rates the built-in levels, which is too slow for the interface's thread.
    pub fn rank(self) -> Rank {
        let distance = |other: &&(Self, &str)| (other.0.0 - self.0).abs();
        let like = BUILT_IN.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let easier = BUILT_IN.partition_point(|other| other.0.0 < self.0 - TOLERANCE);
        Rank { easier, of: BUILT_IN.len(), like: like.map_or("", |level| level.1) }
    }
}

struct Guesser {
    fixed: Vec<Block>,
    par: f64,
}

#[derive(Clone)]
struct Game {
    blocks: Vec<Block>,
    /// The right end and the height of each level part of the stack's top, from the left.
    top: Vec<(f64, f64)>,
    /// How much more space can be wasted.
    spare: f64,
}

impl Guesser {
    /// The different blocks that fit with their lower left corner here, each with its index.
    fn choices(&self, blocks: &[Block], [left, bottom, end]: [f64; 3]) -> Vec<(usize, Block)> {
        let mut choices: Vec<(usize, Block)> = Vec::new();
        for (index, &block) in blocks.iter().enumerate() {
            let turned = block.can_turn().then(|| block.rotated());
            for block in turned.into_iter().chain([block]).map(|it| it.with_corner(left, bottom)) {
                let is_alike = |(_, other): &(usize, Block)| {
                    (other.width(), other.height(), other.kind())
                        == (block.width(), block.height(), block.kind())
                };
                if block.right() <= end + TOLERANCE
                    && block.top() <= self.par + TOLERANCE
                    && !self.fixed.iter().any(|other| other.intersects(&block))
                    && !choices.iter().any(is_alike)
                {
                    choices.push((index, block));
                }
            }
        }
        choices
    }

    /// The chance of guessing this very packing.
    fn chance_of(&self, packing: &[Block]) -> f64 {
        let mut order = packing.to_vec();
        // Edges that are level differ in their last digits.
        order
            .sort_by_key(|block| [block.bottom(), block.left()].map(|it| (it * 1e7 + 0.37) as i64));
        let choices = order.iter().enumerate().map(|(at, block)| {
            let is_beside =
                |other: &&Block| other.x() > block.x() && other.top() > block.bottom() + TOLERANCE;
            let end = order[..at].iter().filter(is_beside).map(Block::left).fold(1.0, f64::min);
            self.choices(&order[at..], [block.left(), block.bottom(), end]).len().max(1) as f64
        });
        choices.product::<f64>().recip()
    }

    /// The chance of reaching par: the product of the shares of games that survive each move.
    fn play(&self, blocks: &[Block], cancel: &AtomicBool) -> f64 {
        let below_par = |it: &Block| it.width() * (it.top().min(self.par) - it.bottom()).max(0.0);
        let spare = self.par - blocks.iter().chain(&self.fixed).map(below_par).sum::<f64>();
        let mut games = vec![Game { blocks: blocks.to_vec(), top: vec![(1.0, 0.0)], spare }];
        let (mut random, mut chance) = (RandomStream::new(Seed(0), 0), 1.0);
        for _ in blocks.iter().take_while(|_| !cancel.load(Ordering::Relaxed)) {
            let copies = games.iter().cycle().take(GAMES).cloned();
            games = copies.filter_map(|game| self.guess(game, &mut random)).collect();
            chance *= games.len() as f64 / GAMES as f64;
        }
        chance
    }

    /// Places one block. None if the game is lost.
    fn guess(&self, mut game: Game, random: &mut RandomStream) -> Option<Game> {
        loop {
            let top = &game.top;
            let at = (0..top.len()).min_by(|&a, &b| top[a].1.total_cmp(&top[b].1))?;
            let (left, (end, floor)) = (at.checked_sub(1).map_or(0.0, |it| top[it].0), top[at]);
            if game.spare < -TOLERANCE || floor >= self.par - TOLERANCE {
                return None;
            }
            let above = self.fixed.iter().filter(|it| {
                it.right() > left + TOLERANCE
                    && it.left() < end - TOLERANCE
                    && it.top() > floor + TOLERANCE
            });
            if let Some(standing) = above.clone().find(|it| it.bottom() <= floor + TOLERANCE) {
                game.raise(at, [standing.left().max(left), standing.right()], standing.top());
                continue;
            }
            let choices = self.choices(&game.blocks, [left, floor, end]);
            if let Some(&(index, block)) = choices.get(random.below(choices.len())) {
                game.blocks.swap_remove(index);
                game.raise(at, [left, block.right()], block.top());
                return Some(game);
            }
            let beside = [at.wrapping_sub(1), at + 1].into_iter().filter_map(|it| top.get(it));
            let next =
                beside.map(|it| it.1).chain(above.map(Block::bottom)).fold(self.par, f64::min);
            game.spare -= (next - floor) * (end - left);
            game.raise(at, [left, end], next);
        }
    }
}

impl Game {
    /// Raises the part at `at`, between `from` and `to`.
    fn raise(&mut self, at: usize, [from, to]: [f64; 2], height: f64) {
        let (start, (end, floor)) =
            (at.checked_sub(1).map_or(0.0, |it| self.top[it].0), self.top[at]);
        let before = (from > start + TOLERANCE).then_some((from, floor));
        let after = (to < end - TOLERANCE).then_some((end, floor));
        self.top
            .splice(at..=at, [before, Some((to.min(end), height)), after].into_iter().flatten());
        self.top.dedup_by(|right, left| {
            let is_level = (right.1 - left.1).abs() <= TOLERANCE;
            left.0 = if is_level { right.0 } else { left.0 };
            is_level
        });
    }
}
