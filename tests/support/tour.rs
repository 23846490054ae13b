//! Visits every screen of a crate, at every size and in both themes, and notes what cannot be read.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use flipstack_host::harness::Harness;
use flipstack_host::input::Key;

use crate::files_below;

/// The smallest window, a middling one, the first with full-size type, the usual one, and 4K.
const SIZES: [(u32, u32); 5] = [(640, 480), (750, 550), (860, 620), (1100, 760), (3840, 2160)];

/// Labels that end in an ellipsis on purpose.
const WITH_ELLIPSIS: [&str; 5] = ["Save…", "puzzle…", "More…", "Share…", "with…"];

#[derive(Default)]
pub struct Tour {
    /// The types of the scenes that it has seen.
    visited: BTreeSet<String>,
    faults: BTreeSet<String>,
}

/// The type of every `impl Scene for` outside tests and comments.
fn scenes_in(folder: &Path) -> BTreeSet<String> {
    let scene = |line: &str| {
        let name = line.strip_prefix("impl")?.split_once(" Scene for ")?.1;
        name.split(['<', ' ']).next().map(String::from)
    };
    let is_test =
        |path: &PathBuf| path.ends_with("tests.rs") || path.parent().unwrap().ends_with("tests");
    let paths = files_below(folder).into_iter().filter(|path| !is_test(path));
    let sources = paths.map(|path| fs::read_to_string(path).unwrap());
    sources.flat_map(|text| text.lines().filter_map(scene).collect::<Vec<_>>()).collect()
}

impl Tour {
    /// Follows each route. Fails on any fault, and if a scene in `folder` was not visited.
    #[track_caller]
    pub fn run(folder: &str, routes: &[fn(&mut Self)]) {
        // Each route has a thread, so that one that panics hides no other's faults.
        let start = |&visit: &fn(&mut Self)| {
            thread::spawn(move || {
                let mut part = Self::default();
                visit(&mut part);
                part
            })
        };
        let mut tour = Self::default();
        for part in Vec::from_iter(routes.iter().map(start)).into_iter().map(JoinHandle::join) {
            let failed = || Self { faults: ["A route panicked.".into()].into(), ..Self::default() };
            let Self { visited, faults } = part.unwrap_or_else(|_| failed());
            tour.visited.extend(visited);
            tour.faults.extend(faults);
        }
        assert!(tour.faults.is_empty(), "{}", Vec::from_iter(tour.faults).join("\n"));
        let scenes = scenes_in(folder.as_ref());
        let missed: Vec<_> = scenes.difference(&tour.visited).collect();
        assert!(
            !scenes.is_empty() && missed.is_empty(),
            "every scene must join the tour: {missed:?}"
        );
    }

    /// Waits for the screen that shows `text`, and looks at it and at its help.
    #[track_caller]
    pub fn stop_at(&mut self, harness: &mut Harness, text: &str) {
        harness.settle();
        self.look(harness, text);
        harness.key(Key::Function(1));
        self.look(harness, "Esc goes back.");
        harness.key(Key::End);
        self.look(harness, "On every screen");
        harness.key(Key::Function(1));
    }

    #[track_caller]
    pub fn look(&mut self, harness: &mut Harness, text: &str) {
        harness.assert_shows(text);
        let scene = harness.scene_type().split('<').next().unwrap().rsplit("::").next().unwrap();
        self.visited.insert(scene.into());
        let unlabelled = harness.controls().into_iter().filter(|it| it.label.trim().is_empty());
        self.faults.extend(unlabelled.map(|it| format!("{scene} ({text}): {it:?} has no label")));
        for is_dark in [true, false] {
            harness.set_dark(is_dark);
            for (width, height) in SIZES {
                harness.resize(width, height);
                let shown =
                    WITH_ELLIPSIS.iter().fold(harness.text(), |all, it| all.replace(it, ""));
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
    pub fn follow(&mut self, mut harness: Harness, labels: &[&str], text: &str) -> Harness {
        for label in labels {
            harness.click_on(label);
            harness.settle();
        }
        self.stop_at(&mut harness, text);
        harness
    }
}
