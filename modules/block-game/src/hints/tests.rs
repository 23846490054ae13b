use std::sync::atomic::AtomicBool;

use block_ui::handling::slide::fall;
use blocks::catalog;
use blocks::par::Par;
use blocks::testing::block;
use flipstack_host::history::Rules;

use super::search::symmetries;
use super::*;
use crate::board::tests::{put, with_both_kinds};
use crate::board::{Board, Move};
use crate::level::Level;
use crate::score::{Goals, Medal, Progress};

fn plan(board: &Board, par: &Par, goal: Progress) -> Plan {
    search(Situation::of(board, goal), par, &AtomicBool::new(false))
}

/// Does as one plan says until it has no more to say, and returns the blocks that it touched.
fn follow(board: &mut Board, par: &Par, goal: Progress) -> Vec<usize> {
    let (plan, mut touched) = (plan(board, par, goal), Vec::new());
    for _ in 0..=board.start().len() {
        let hint = plan.hint(&Situation::of(board, goal)).expect("the plan holds");
        let Hint::Place(Placing { block, target, in_the_way, .. }) = hint else {
            assert!(board.stats().progress().unwrap().reaches(goal));
            touched.sort_unstable();
            touched.dedup();
            return touched;
        };
        touched.extend(in_the_way.iter().chain([&block]));
        board.play(&Move::Shelve(in_the_way)).ok();
        put(board, block, target);
    }
    panic!("there are more hints than blocks");
}

fn cleared(set: usize, index: usize) -> (Board, Par) {
    let level = Level::from(&catalog::sets()[set].levels[index]);
    let mut board = Board::new(level.blocks);
    board.play(&Move::Clear).unwrap();
    (board, level.known_par.unwrap())
}

/// Drops the largest blocks first, each where it comes to rest lowest, as a hasty player might.
fn drop_in(board: &mut Board, count: usize) {
    let mut order: Vec<_> = board.start().iter().copied().enumerate().collect();
    order.sort_by(|a, b| b.1.area().total_cmp(&a.1.area()));
    for (index, block) in order.into_iter().take(count) {
        let others = board.others(&[]);
        let lefts = others.iter().map(|other| other.right()).chain([0.0]);
        let places = lefts.filter_map(|left| fall(block.with_corner(left, 1.0), others.iter()));
        let lowest = places.min_by(|a, b| a.bottom().total_cmp(&b.bottom()));
        lowest.into_iter().for_each(|place| put(board, index, place));
    }
}

#[test]
fn hints_alone_finish_every_built_in_level_at_par() {
    for Level { blocks, known_par, title, .. } in catalog::levels().map(Level::from) {
        let (mut board, par) = (Board::new(blocks), known_par.unwrap());
        let goals = Goals::of(&par);
        follow(&mut board, &par, goals.stars[0]);
        assert_eq!(goals.rate(board.earned_progress().unwrap()).medal, Some(Medal::Par), "{title}");
    }
}

#[test]
fn work_that_mirrors_the_solution_is_kept() {
    let (mut board, par) = cleared(0, 8);
    let mirrored = symmetries(&par).remove(1);
    (0..10).for_each(|index| put(&mut board, index, mirrored[index]));
    let touched = follow(&mut board, &par, Goals::of(&par).par_goal());
    assert!(touched.iter().all(|&index| index >= 10));
}

#[test]
fn hints_lead_from_a_hasty_start_through_each_star_to_par() {
    for (set, index) in [(0, 5), (1, 5), (2, 5)] {
        let (mut board, par) = cleared(set, index);
        drop_in(&mut board, 4);
        let goals = Goals::of(&par);
        for goal in goals.stars.into_iter().chain([goals.par_goal()]) {
            follow(&mut board, &par, goal);
        }
    }
}

#[test]
fn the_next_star_moves_only_a_few_blocks_of_a_hasty_packing() {
    let (mut board, par) = cleared(0, 6);
    drop_in(&mut board, 14);
    let goals = Goals::of(&par);
    let rating = goals.rate(board.earned_progress().unwrap());
    assert!(rating.stars < 3);
    let touched = follow(&mut board, &par, goals.after(rating));
    assert!(touched.len() <= 4, "{touched:?}");
}

#[test]
fn a_goal_of_a_share_keeps_work_that_no_perfect_fit_could() {
    let (mut board, par) = cleared(2, 5);
    let [eighteen, fourteen] = [0, 2].map(|index| board.start()[index]);
    put(&mut board, 0, eighteen.with_corner(0.0, 0.0));
    put(&mut board, 2, fourteen.with_corner(19.0 / 33.0, 0.0));
    let touched = follow(&mut board, &par, Goals::of(&par).stars[0]);
    assert!(!touched.contains(&0) && !touched.contains(&2), "{touched:?}");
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
    assert!(!follow(&mut board, &par, Goals::of(&par).par_goal()).contains(&1));
}

#[test]
fn hints_keep_a_good_start_beside_a_pillar_that_is_above_the_goal() {
    let start = with_both_kinds();
    let par = Par::search(&start, 20, &false.into(), |_| {}).unwrap();
    for left in [0.0, 0.6] {
        let mut board = Board::new(start.clone().into());
        board.play(&Move::Clear).unwrap();
        put(&mut board, 1, start[1].with_corner(left, 0.0));
        assert_eq!(follow(&mut board, &par, Goals::of(&par).par_goal()), [2]);
    }
}

#[test]
fn a_plan_is_dropped_when_the_player_departs_from_it() {
    let (mut board, par) = bars();
    let goal = Goals::of(&par).par_goal();
    let plan = plan(&board, &par, goal);
    put(&mut board, 1, block(0.0, 0.0, 0.3, 0.4));
    assert_eq!(plan.hint(&Situation::of(&board, goal)), None);
}

#[test]
fn hints_end_where_the_box_does() {
    let solution = vec![block(0.0, 0.0, 0.7, 0.7), block(0.0, 0.7, 0.7, 0.7)];
    let (board, par) = (Board::new(solution.clone().into()), Par::perfect(solution));
    let goal = Goals::of(&par).stars[2];
    assert_eq!(plan(&board, &par, goal).hint(&Situation::of(&board, goal)), Some(Hint::NoRoom));
}
