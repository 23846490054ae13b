//! Hints come from a plan: a whole packing that keeps as much of the player's work as it can.
//!
//! A plan lasts until the player departs from it. Each hint that is followed puts one more of its
//! blocks in place for good, so hints never go round in circles.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};

use super::board::{Author, Board, Spot};
use super::score::{SAME_HEIGHT, star_heights, waste};
use crate::modules::blocks::packer::{self, Budget, Options, Problem, Rotation, Size};
use crate::modules::blocks::par::Par;
use crate::modules::blocks::{Block, survey};

/// The packer's work on each guess at what can stay.
const WORK: u64 = 120;
/// How many of the highest blocks are each suspected of being the only one out of place.
const MOST_SUSPECTS: usize = 8;

#[derive(Debug, Clone, PartialEq)]
pub enum Hint {
    /// Put this block at `target`, once the blocks `in_the_way` have been moved.
    Place { block: usize, target: Block, in_the_way: Vec<usize> },
    /// Every block is where the plan has it.
    Finished,
    /// The plan's other blocks lie above the box.
    NoRoom,
}

/// The board as a plan sees it. It is a copy, so that the search can have a thread of its own.
#[derive(Clone)]
pub struct Situation {
    spots: Vec<Spot>,
    /// The blocks that seem to be where they are on purpose, lowest first.
    placed: Vec<usize>,
    /// The highest packing that is worth leading the player to.
    limit: f64,
}

impl Situation {
    pub fn of(board: &Board, par: &Par) -> Self {
        let is_perfect = waste(par.height, survey::area(board.start())) == 0.0;
        let near_par = star_heights(par)[2].min(par.height * 1.03);
        let limit = SAME_HEIGHT + if is_perfect { par.height } else { near_par.min(1.0) };
        let is_deliberate = |&(index, block): &(usize, &Block)| {
            let was_moved = *block != board.start()[index] || board.author() != Author::Player;
            was_moved && !board.standing().overlaps[index] && block.top() <= limit
        };
        let mut placed: Vec<_> = board.boxed().filter(is_deliberate).collect();
        placed.sort_by(|a, b| a.1.top().total_cmp(&b.1.top()));
        let placed = placed.into_iter().map(|(index, _)| index).collect();
        Self { spots: board.spots().to_vec(), placed, limit }
    }

    /// Which blocks lie on a target, and which targets have none. Equal blocks stand in for each
    /// other.
    fn compare(&self, targets: &[Block]) -> (Vec<bool>, Vec<usize>) {
        let mut open: HashMap<_, _> = targets.iter().map(footprint).zip(0..).collect();
        let settles = |spot: &Spot| !spot.shelved && open.remove(&footprint(&spot.block)).is_some();
        (self.spots.iter().map(settles).collect(), open.into_values().collect())
    }

    fn misplaced(&self, settled: &[bool]) -> Vec<usize> {
        self.placed.iter().copied().filter(|&index| !settled[index]).collect()
    }

    /// A packing within the limit, with these blocks left where they are.
    fn pack_around(&self, kept: &[usize], cancel: &AtomicBool) -> Option<Vec<Block>> {
        let mut pieces: Vec<_> =
            self.spots.iter().map(|spot| packer::Piece::Free(Size::from(&spot.block))).collect();
        for &index in kept {
            let block = &self.spots[index].block;
            pieces[index] =
                packer::Piece::Fixed(Size::from(block).at(block.left(), block.bottom()));
        }
        let problem = Problem::new(1.0, pieces, Rotation::Allowed).ok()?;
        let packing = packer::pack(&problem, &Options::new(Budget::Work(WORK)), cancel, |_| {});
        let blocks: Vec<Block> = self.spots.iter().map(|spot| spot.block).collect();
        let mut targets = Par::from_packing(&blocks, &packing).solution;
        kept.iter().for_each(|&index| targets[index] = blocks[index]);
        (packing.height <= self.limit).then_some(targets)
    }

    /// Guesses at what can stay, most generous first: all, all but one, and then ever fewer.
    fn guesses(&self) -> impl Iterator<Item = Vec<usize>> {
        let count = self.placed.len();
        let without = |suspect| [&self.placed[..suspect], &self.placed[suspect + 1..]].concat();
        let lowest = std::iter::successors(count.checked_sub(2), |kept| Some(kept * 2 / 3));
        [self.placed.clone()]
            .into_iter()
            .chain((0..count).rev().take(MOST_SUSPECTS).map(without))
            .chain(lowest.take(MOST_SUSPECTS).map(|kept| self.placed[..kept].to_vec()))
    }
}

pub struct Plan {
    targets: Vec<Block>,
    /// The blocks as they lay when the plan was made.
    seen: Vec<Spot>,
}

impl Plan {
    pub fn search(situation: Situation, par: &Par, cancel: &AtomicBool) -> Self {
        let kept = |targets: &Vec<Block>| {
            situation.placed.len() - situation.misplaced(&situation.compare(targets).0).len()
        };
        let known = reflections(par).into_iter().rev().max_by_key(kept).unwrap_or_default();
        let to_beat = kept(&known);
        let found = (situation.guesses())
            .take_while(|guess| guess.len() > to_beat && !cancel.load(Ordering::Relaxed))
            .find_map(|guess| situation.pack_around(&guess, cancel));
        Self { targets: found.unwrap_or(known), seen: situation.spots }
    }

    /// The next step, or `None` if the player has gone their own way and a new plan is needed.
    pub fn hint(&self, situation: &Situation) -> Option<Hint> {
        let spots = &situation.spots;
        let (settled, open) = situation.compare(&self.targets);
        let mut in_the_way = situation.misplaced(&settled);
        if in_the_way.iter().any(|&index| spots[index] != self.seen[index]) {
            return None;
        }
        if open.is_empty() {
            return Some(Hint::Finished);
        }
        let corner = |index: &usize| {
            let target = &self.targets[*index];
            (grain(target.bottom()), grain(target.left()), *index)
        };
        let inside = open.into_iter().filter(|&index| !self.targets[index].sticks_out());
        let Some(owner) = inside.min_by_key(corner) else { return Some(Hint::NoRoom) };
        let target = self.targets[owner];
        let suits =
            |&index: &usize| !settled[index] && shape(&spots[index].block) == shape(&target);
        let block = [owner].into_iter().chain(0..spots.len()).find(suits)?;

        let covers =
            |&index: &usize| !spots[index].shelved && spots[index].block.intersects(&target);
        in_the_way.extend((0..spots.len()).filter(covers));
        in_the_way.retain(|&index| index != block);
        in_the_way.sort_unstable();
        in_the_way.dedup();
        Some(Hint::Place { block, target, in_the_way })
    }
}

/// The par's solution and its mirror image, and if it has no waste, both of them upside down.
fn reflections(par: &Par) -> Vec<Vec<Block>> {
    let mirrored = |b: &Block| b.centered_at(1.0 - b.x(), b.y());
    let mut all = vec![par.solution.clone(), par.solution.iter().map(mirrored).collect()];
    if waste(par.height, survey::area(&par.solution)) == 0.0 {
        let inverted = |b: &Block| b.centered_at(b.x(), par.height - b.y());
        all.extend([0, 1].map(|which| all[which].iter().map(inverted).collect()));
    }
    all
}

/// A length in steps well below the tolerance, so that rounding errors make no difference.
fn grain(length: f64) -> i64 {
    (length * 2f64.powi(32)).round() as i64
}

fn footprint(block: &Block) -> [i64; 4] {
    [block.x(), block.y(), block.width(), block.height()].map(grain)
}

fn shape(block: &Block) -> [i64; 2] {
    [block.width().min(block.height()), block.width().max(block.height())].map(grain)
}

#[cfg(test)]
mod tests {
    use super::super::board::Move;
    use super::super::board::tests::put;
    use super::super::level::Level;
    use super::super::score::Rating;
    use super::*;
    use crate::history::Rules;
    use crate::modules::block_handling::slide::fall;
    use crate::modules::blocks::catalog;
    use crate::modules::blocks::testing::block;

    fn plan(board: &Board, par: &Par) -> Plan {
        Plan::search(Situation::of(board, par), par, &AtomicBool::new(false))
    }

    /// Does as one plan says until it has no more to say, and returns the blocks that it touched.
    fn follow(board: &mut Board, par: &Par) -> Vec<usize> {
        let (plan, mut touched) = (plan(board, par), Vec::new());
        for _ in 0..=board.start().len() {
            match plan.hint(&Situation::of(board, par)).expect("the plan holds") {
                Hint::Place { block, target, in_the_way } => {
                    touched.extend(in_the_way.iter().chain([&block]));
                    board.play(&Move::Shelve(in_the_way)).ok();
                    put(board, block, target);
                }
                Hint::Finished | Hint::NoRoom => return touched,
            }
        }
        panic!("there are more hints than blocks");
    }

    #[test]
    fn hints_alone_finish_every_built_in_level_at_par() {
        for Level { blocks, known_par, title, .. } in catalog::levels().map(Level::from) {
            let (mut board, par) = (Board::new(blocks), known_par.unwrap());
            follow(&mut board, &par);
            assert!(board.earned_score().unwrap() < par.height + SAME_HEIGHT, "{title}");
        }
    }

    #[test]
    fn work_that_mirrors_the_solution_is_kept() {
        let level = Level::from(&catalog::packs()[0].levels[8]);
        let (mut board, par) = (Board::new(level.blocks), level.known_par.unwrap());
        let mirrored = reflections(&par).remove(1);
        board.play(&Move::Clear).unwrap();
        (0..10).for_each(|index| put(&mut board, index, mirrored[index]));
        assert!(follow(&mut board, &par).iter().all(|&index| index >= 10));
    }

    #[test]
    fn hints_rescue_a_careless_start_and_end_with_three_stars() {
        for pack in &catalog::packs()[..2] {
            let level = Level::from(&pack.levels[5]);
            let (mut board, par) = (Board::new(level.blocks.clone()), level.known_par.unwrap());
            board.play(&Move::Clear).unwrap();
            for (index, &block) in level.blocks.iter().enumerate().take(4) {
                let high = block.with_corner(0.15 * index as f64, 1.0);
                let landed = fall(high, board.others(None).iter());
                landed.into_iter().for_each(|place| put(&mut board, index, place));
            }
            follow(&mut board, &par);
            assert_eq!(Rating::of(board.earned_score().unwrap(), &par).stars, 3);
        }
    }

    /// Three bars that fill the width in any order.
    fn bars() -> (Board, Par) {
        let solution =
            vec![block(0.0, 0.0, 0.2, 0.4), block(0.2, 0.0, 0.3, 0.4), block(0.5, 0.0, 0.5, 0.4)];
        let mut board = Board::new(solution.iter().map(|b| b.centered_at(0.5, 0.7)).collect());
        board.play(&Move::Clear).unwrap();
        (board, Par::perfect(solution))
    }

    #[test]
    fn a_good_start_of_the_players_own_is_kept_and_only_the_bad_block_moves() {
        let (mut board, par) = bars();
        put(&mut board, 1, block(0.0, 0.0, 0.3, 0.4));
        put(&mut board, 0, block(0.45, 0.0, 0.2, 0.4));
        assert!(!follow(&mut board, &par).contains(&1));
        assert_eq!(Rating::of(board.earned_score().unwrap(), &par).stars, 3);
    }

    #[test]
    fn a_plan_is_dropped_when_the_player_departs_from_it() {
        let (mut board, par) = bars();
        let plan = plan(&board, &par);
        put(&mut board, 1, block(0.0, 0.0, 0.3, 0.4));
        assert_eq!(plan.hint(&Situation::of(&board, &par)), None);
    }

    #[test]
    fn hints_end_where_the_box_does() {
        let solution = vec![block(0.0, 0.0, 0.7, 0.7), block(0.0, 0.7, 0.7, 0.7)];
        let (board, par) = (Board::new(solution.clone().into()), Par::perfect(solution));
        assert_eq!(plan(&board, &par).hint(&Situation::of(&board, &par)), Some(Hint::NoRoom));
    }
}
