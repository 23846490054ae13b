//! Visits every screen, and checks that its text can be read.

mod block_game;
mod create_blocks;
mod flip;
mod host;
mod levels;
mod linked;
mod practice;
mod visits;

use std::fs;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use super::support::files_below;
use visits::Tour;

/// The type of every `impl Scene for` outside tests and comments.
fn scenes_in(folder: &str) -> Vec<String> {
    let scene = |line: &str| {
        let name = line.strip_prefix("impl")?.split_once(" Scene for ")?.1;
        // The host puts every scene in an `Erased`.
        name.split(['<', ' ']).next().filter(|&name| name != "Erased").map(String::from)
    };
    let paths = files_below(Path::new(folder)).into_iter();
    let is_test = |path: &PathBuf| path.iter().any(|part| part == "tests" || part == "tests.rs");
    let sources = paths.filter(|path| !is_test(path)).map(fs::read_to_string);
    sources.flat_map(|text| text.unwrap().lines().filter_map(scene).collect::<Vec<_>>()).collect()
}

#[test]
fn no_text_overlaps_another_or_leaves_its_control_or_the_window() {
    let legs = [
        host::visit,
        flip::visit,
        linked::visit,
        practice::visit,
        create_blocks::visit,
        levels::visit,
        block_game::visit,
    ];
    // Each leg has a thread, so that one that loses its way hides no other's faults.
    let legs = legs.map(|visit| {
        thread::spawn(move || {
            let mut leg = Tour::default();
            visit(&mut leg);
            leg
        })
    });
    let mut tour = Tour::default();
    for leg in legs.map(JoinHandle::join) {
        let lost = || Tour { faults: ["A leg panicked.".into()].into(), ..Tour::default() };
        let Tour { visited, faults } = leg.unwrap_or_else(|_| lost());
        tour.visited.extend(visited);
        tour.faults.extend(faults);
    }
    assert!(tour.faults.is_empty(), "{}", Vec::from_iter(tour.faults).join("\n"));

    let scenes = ["src", "modules"].into_iter().flat_map(scenes_in).collect();
    assert_eq!(tour.visited, scenes, "every scene must join the tour");
}
