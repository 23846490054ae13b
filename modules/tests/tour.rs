//! Visits every screen at every size, in both themes, and checks that its text can be read.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::support::{FailingDisk, files_below, first_run, keys, play_level, returning_player};
use crate::harness::Harness;
use crate::input::Key;
use crate::store::Appearance;

/// The least, one on the way, the first with ample room, the usual, and 4K.
const SIZES: [(u32, u32); 5] = [(640, 480), (750, 550), (860, 620), (1100, 760), (3840, 2160)];

#[derive(Default)]
struct Tour {
    /// The types of the scenes that it has seen.
    visited: BTreeSet<String>,
    faults: BTreeSet<String>,
}

impl Tour {
    /// Waits for the screen that shows `text`, and looks at it and at its help.
    #[track_caller]
    fn stop_at(&mut self, harness: &mut Harness, text: &str) {
        harness.settle();
        self.look(harness, text);
        harness.key(Key::Function(1));
        self.look(harness, "Esc goes back.");
        harness.key(Key::End);
        self.look(harness, "On every screen");
        harness.key(Key::Function(1));
    }

    #[track_caller]
    fn look(&mut self, harness: &mut Harness, text: &str) {
        harness.assert_shows(text);
        let scene = harness.scene_type().split('<').next().unwrap().rsplit("::").next().unwrap();
        self.visited.insert(scene.into());
        for appearance in [Appearance::Dark, Appearance::Light] {
            harness.context().host.change_settings(move |all| all.appearance = appearance);
            for (width, height) in SIZES {
                harness.resize(width, height);
                let shown = harness.text().replace("Save…", "").replace("puzzle…", "");
                // Only the name of a player's own file may be too long for its place.
                let elided =
                    shown.split(' ').filter(|word| word.contains('…') && !word.starts_with("H069"));
                let elided = elided.map(|word| format!("{word:?} is cut short"));
                let faults = harness.layout_faults().into_iter().chain(elided);
                self.faults.extend(
                    faults.map(|fault| format!("{scene} ({text}), {width} by {height}: {fault}")),
                );
            }
        }
        harness.resize(1100, 760);
    }

    /// Clicks each label in turn from the launcher, and stops at the end.
    #[track_caller]
    fn follow(&mut self, mut harness: Harness, labels: &[&str], text: &str) -> Harness {
        for label in labels {
            harness.click_on(label);
            harness.settle();
        }
        self.stop_at(&mut harness, text);
        harness
    }

    fn see_the_host(&mut self) {
        for player in [first_run, || returning_player(2)] {
            self.follow(player(), &[], "Choose a game");
            self.follow(player(), &["Records"], "Days in a row");
        }
        let mut harness = self.follow(first_run(), &["Settings"], "Interface size");
        let _disk = FailingDisk::under(&mut harness);
        harness.click_on("Reduced motion");
        harness.context().store().flush();
        harness.advance(Default::default());
        harness.advance(std::time::Duration::from_secs(60));
        self.look(&mut harness, "Not saved");
        harness.key(Key::Char('q').ctrl());
        self.look(&mut harness, "Quitting without it");
    }

    fn see_flip(&mut self) {
        self.follow(first_run(), &["Flip"], "New match");
        self.follow(returning_player(2), &["Matches and puzzles"], "Unfinished match");
        self.follow(first_run(), &["Flip", "Puzzle of the day"], "Find the win");

        let mut lesson = self.follow(first_run(), &["Flip", "Take the lesson"], "Step 1");
        for (moves, text) in
            [("f1", "Step 2"), ("2", "Step 3"), ("23\n", "Step 4"), ("3", "all of Flip")]
        {
            keys(&mut lesson, moves);
            self.stop_at(&mut lesson, text);
        }

        let mut table = self.follow(first_run(), &["Flip", "Start the match"], "No moves yet");
        keys(&mut table, "vh");
        self.stop_at(&mut table, "Hint: ");
        keys(&mut table, "v");
        while !table.text().contains("wins the round") {
            keys(&mut table, "654321");
            if table.text().contains("Takes change") {
                self.look(&mut table, "Takes change");
                keys(&mut table, "\n");
            }
            table.settle();
        }
        self.stop_at(&mut table, "wins the round");
        self.follow(table, &["Review"], "decided it");

        let mut search = first_run();
        keys(&mut search, "1");
        search.context().host.workers.is_paused = true;
        keys(&mut search, "d");
        self.look(&mut search, "Finding a puzzle");
    }

    fn see_create_blocks(&mut self) {
        let workshop = self.follow(first_run(), &["CreateBlocks"], "Workshop");
        let mut making = self.follow(workshop, &["Watch"], "Your level is ready");
        making.key(Key::Left);
        self.stop_at(&mut making, "Paused");
    }

    fn see_block_game(&mut self) {
        let mut chooser = self.follow(returning_player(2), &["Choose a level"], "Level of the day");
        for (tab, text) in [("2", "Pinwheel"), ("3", "Moroń"), ("4", "H069")] {
            keys(&mut chooser, tab);
            self.stop_at(&mut chooser, text);
        }
        let mut play = self.follow(first_run(), &["BlockGame", "First Steps"], "Step 1 of 6");
        keys(&mut play, "ch");
        self.stop_at(&mut play, "ringed block");
        self.follow(play, &["Save"], "Save as a level");

        let mut classic = first_run();
        keys(&mut classic, "33\n\nc");
        self.stop_at(&mut classic, "Classics, 1 of 12");

        let mut packed = first_run();
        play_level(&mut packed, "Bar", "0.5 0.5 1 0.2 0 0 200\n");
        keys(&mut packed, "\n\nd");
        self.stop_at(&mut packed, "A perfect fit!");
    }
}

/// The type of every `impl Scene for` outside tests and comments.
fn scenes_in(folder: &str) -> Vec<String> {
    let scene = |line: &str| {
        let name = line.strip_prefix("impl")?.split_once(" Scene for ")?.1;
        name.split(['<', ' ']).next().map(String::from)
    };
    let paths = files_below(Path::new(folder)).into_iter();
    let sources = paths.filter(|path| !path.ends_with("tests.rs")).map(fs::read_to_string);
    sources.flat_map(|text| text.unwrap().lines().filter_map(scene).collect::<Vec<_>>()).collect()
}

#[test]
fn no_text_overlaps_another_or_leaves_its_control_or_the_window() {
    let mut tour = Tour::default();
    tour.see_the_host();
    tour.see_flip();
    tour.see_create_blocks();
    tour.see_block_game();
    assert!(tour.faults.is_empty(), "{}", Vec::from_iter(tour.faults).join("\n"));

    let scenes = ["src", "modules"].into_iter().flat_map(scenes_in).collect();
    assert_eq!(tour.visited, scenes, "every scene must join the tour");
}
