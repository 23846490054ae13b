//! Visits every screen of a crate, at every size and in every language, and notes what cannot be read.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use flipstack_host::catalogue::Language;
use flipstack_host::harness::Harness;
use flipstack_host::input::Key;

use crate::files_below;

/// The smallest window, a middling one, the first with full-size type, the usual one, and 4K.
const SIZES: [(u32, u32); 5] = [(640, 480), (750, 550), (860, 620), (1100, 760), (3840, 2160)];

const USUAL_SIZE: (u32, u32) = SIZES[3];

/// Words that are the same in every language.
const NAMES: [&str; 7] =
    ["Flipstack", "Flip", "BlockGame", "CreateBlocks", "English", "Deutsch", "Español"];

#[derive(Default)]
pub struct Tour {
    /// The types of the scenes that it has seen.
    visited: BTreeSet<String>,
    faults: BTreeSet<String>,
    /// What the route has typed or loaded, which no catalogue holds.
    players_words: Vec<String>,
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

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '#')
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
            let Self { visited, faults, .. } = part.unwrap_or_else(|_| failed());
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

    /// Says that this text is the player's own, such as a name or a path, and is in no catalogue.
    pub fn allow(&mut self, text: &str) {
        self.players_words.extend(words(text).map(String::from));
    }

    /// Waits for the screen that shows `text`, and looks at it and at its help.
    #[track_caller]
    pub fn stop_at(&mut self, harness: &mut Harness, text: &str) {
        harness.settle();
        self.look(harness, text);
        self.in_each_language(harness, |tour, harness| {
            for key in [Key::Function(1), Key::End] {
                harness.key(key);
                tour.check(harness, &format!("help of {text}"));
            }
            harness.key(Key::Function(1));
        });
    }

    #[track_caller]
    pub fn look(&mut self, harness: &mut Harness, text: &str) {
        harness.assert_shows(text);
        self.in_each_language(harness, |tour, harness| tour.check(harness, text));
    }

    fn in_each_language(&mut self, harness: &mut Harness, visit: impl Fn(&mut Self, &mut Harness)) {
        visit(self, harness);
        for language in Language::all().skip(1).chain([Language::PADDED]) {
            harness.set_language(language);
            visit(self, harness);
        }
        harness.set_language(Language::ENGLISH);
    }

    /// `name` says which stop this is.
    fn check(&mut self, harness: &mut Harness, name: &str) {
        let scene = harness.scene_type().split('<').next().unwrap().rsplit("::").next().unwrap();
        self.visited.insert(scene.into());
        let (language, mut faults) = (Language::current(), Vec::new());
        let sizes = match language {
            Language::ENGLISH => {
                let unlabelled =
                    harness.controls().into_iter().filter(|it| it.label.trim().is_empty());
                faults.extend(unlabelled.map(|it| format!("{it:?} has no label")));
                let unread = harness.unread_text().into_iter();
                faults.extend(unread.map(|line| format!("a screen reader is not told {line:?}")));
                harness.set_dark(true);
                faults.extend(harness.layout_faults());
                harness.set_dark(false);
                &SIZES[..]
            }
            Language::PADDED => {
                let lines = harness.scene_texts();
                let plain =
                    lines.iter().map(|line| self.plain_words(line)).filter(|it| !it.is_empty());
                let found =
                    Vec::from_iter(plain.map(|it| format!("{scene}: {it:?} is in no catalogue")));
                self.faults.extend(found);
                &[USUAL_SIZE]
            }
            _ => &[SIZES[0], SIZES[2], USUAL_SIZE],
        };
        for &(width, height) in sizes {
            harness.resize(width, height);
            // Only the player's own words may be too long for their place.
            let cut = harness.lines_cut_short().into_iter().filter(|it| !it.starts_with("H069"));
            let found =
                cut.map(|line| format!("{line:?} is cut short")).chain(harness.layout_faults());
            faults.extend(found.map(|fault| format!("{width} by {height}: {fault}")));
        }
        harness.resize(USUAL_SIZE.0, USUAL_SIZE.1);
        let code = language.code();
        self.faults.extend(faults.iter().map(|fault| format!("{code}: {scene} ({name}): {fault}")));
    }

    /// The padded language has no plain letter, so a plain word comes from somewhere else. Codes and
    /// hex colours have digits, or no small letters.
    fn plain_words(&self, line: &str) -> String {
        let plain = words(line).filter(|&word| {
            let is_known = |known: &str| known.starts_with(word);
            word.chars().filter(char::is_ascii_lowercase).count() > 1
                && !word.contains(|it: char| it.is_ascii_digit() || it == '#')
                && !NAMES.into_iter().chain(self.players_words.iter().map(|it| &**it)).any(is_known)
        });
        Vec::from_iter(plain).join(" ")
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
