use std::fs;
use std::path::Path;

use flipstack_base::testing::seeded_cases;
use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::messages::Inbox;
use crate::store::{Fault, FaultKind, Older};

/// A word, to which any letter but the last one can be added.
#[derive(Debug, Clone, Default, PartialEq)]
struct Word(String);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("a letter cannot follow itself")]
struct Doubled;

impl Rules for Word {
    type Move = char;
    type Refusal = Doubled;
    type Undo = ();

    /// Version 1 kept letters as their codes.
    const VERSION: u32 = 2;

    fn play(&mut self, &letter: &char) -> Result<(), Doubled> {
        if self.0.ends_with(letter) {
            return Err(Doubled);
        }
        self.0.push(letter);
        Ok(())
    }

    fn undo(&mut self, _: &char, (): ()) {
        self.0.pop();
    }

    fn migrate(older: &Older) -> Option<Transcript<char>> {
        let old: Transcript<u8> = older.read()?;
        Some(Transcript::new((), old.moves.into_iter().map(char::from).collect(), old.made))
    }
}

/// One running copy.
struct Run {
    store: Store,
    inbox: Inbox,
    game: History<Word>,
}

impl Run {
    fn new(home: &Path) -> Self {
        let inbox = Inbox::default();
        let store = Store::new(Some(home.into()), inbox.clone());
        Self { game: History::open(&store, "word", Word::default()), store, inbox }
    }

    /// Says whether the letters reached the disk.
    fn spell(&mut self, letters: &str) -> bool {
        letters.chars().for_each(|letter| self.game.play(letter).unwrap());
        self.store.flush()
    }

    /// What is made, and after a bar what can be redone.
    fn word(&self) -> String {
        format!("{}|{}", self.game.state().0, String::from_iter(self.game.undone()))
    }
}

fn home_with(text: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("word.jsonl"), text).unwrap();
    home
}

fn text(home: &TempDir) -> String {
    fs::read_to_string(home.path().join("word.jsonl")).unwrap()
}

const HEAD: &str = "{\"version\":2,\"data\":{\"start\":null}}\n";

#[test]
fn a_refusal_changes_nothing_and_only_a_new_move_ends_the_redo() {
    let mut game = History::new(Word::default());
    "abc".chars().for_each(|letter| game.play(letter).unwrap());
    assert!(game.seek(1) && game.play('a') == Err(Doubled));
    game.play('b').unwrap();
    assert_eq!((game.made(), game.undone()), (&['a', 'b'][..], &['c'][..]));
    game.play('x').unwrap();
    assert!(!game.redo() && game.state().0 == "abx");
}

#[test]
fn each_change_adds_one_line_and_leaves_the_rest_alone() {
    let home = TempDir::new().unwrap();
    Run::new(home.path()).spell("ab");
    let (before, mut run) = (text(&home), Run::new(home.path()));
    run.game.undo();
    run.spell("c");
    assert_eq!(before, format!("{HEAD}{{\"play\":\"a\"}}\n{{\"play\":\"b\"}}\n"));
    assert_eq!(text(&home), before + "{\"seek\":1}\n{\"play\":\"c\"}\n");
}

#[test]
fn a_line_that_was_cut_short_is_dropped_and_an_editors_touch_loses_nothing() {
    let (a, b) = ("{\"play\":\"a\"}\n", "{\"play\":\"b\"}");
    for (saved, word) in [
        (format!("{HEAD}{a}{}", &b[..7]), "az|"),
        (format!("{HEAD}{a}{b}"), "abz|"),
        (format!("\u{feff}{HEAD}{a}{b}\n\n").replace('\n', "\r\n"), "abz|"),
    ] {
        let home = home_with(&saved);
        Run::new(home.path()).spell("z");
        let run = Run::new(home.path());
        assert_eq!((run.word().as_str(), run.inbox.take_notices()), (word, vec![]));
    }
}

#[test]
fn a_save_that_is_damaged_or_against_the_rules_is_set_aside_whole() {
    for lines in ["{\"pl\n{\"play\":\"a\"}\n", "{\"seek\":1}\n", &"{\"play\":\"a\"}\n".repeat(2)] {
        let home = home_with(&format!("{HEAD}{lines}"));
        let run = Run::new(home.path());
        assert!(run.word() == "|" && run.inbox.take_notices()[0].contains("word.damaged-1.jsonl"));
        let kept = fs::read_to_string(home.path().join("word.damaged-1.jsonl")).unwrap();
        assert!(kept.ends_with(lines));
    }
}

#[test]
fn an_older_save_is_migrated_and_a_newer_one_left_alone() {
    let old = HEAD.replace('2', "1") + "{\"play\":97}\n{\"play\":98}\n{\"seek\":1}\n";
    let home = home_with(&old);
    let mut run = Run::new(home.path());
    assert_eq!((run.word().as_str(), text(&home)), ("a|b", old));
    run.spell("bc");
    assert!(text(&home).starts_with(HEAD) && Run::new(home.path()).word() == "abc|");

    let home = home_with(&HEAD.replace('2', "3"));
    Run::new(home.path()).spell("a");
    assert_eq!(text(&home), HEAD.replace('2', "3"));
}

#[test]
fn a_save_under_its_old_name_is_read_in_place_while_it_cannot_be_renamed() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("word.json"), HEAD.replace('2', "1") + "{\"play\":97}\n").unwrap();
    let store = Store::new(Some(home.path().into()), Inbox::default());
    store.set_fault(Some(Fault::after(0, FaultKind::AllFiles)));
    let mut game = History::open(&store, "word", Word::default());
    game.play('b').unwrap();
    assert!(game.state().0 == "ab" && !store.flush());

    store.set_fault(None);
    assert!(store.flush());
    let run = Run::new(home.path());
    assert_eq!((run.word().as_str(), count_versions(&run.store, "word")), ("ab|", 1));
}

#[test]
fn a_save_that_is_mostly_undoing_is_written_afresh() {
    let home = home_with(&format!("{HEAD}{}", "{\"play\":\"a\"}\n{\"seek\":0}\n".repeat(50)));
    Run::new(home.path()).spell("b");
    assert_eq!(text(&home), format!("{HEAD}{{\"play\":\"b\"}}\n"));
}

#[test]
fn two_copies_that_go_separate_ways_lose_neither_game() {
    let home = TempDir::new().unwrap();
    Run::new(home.path()).spell("a");
    let (mut busy, mut stale) = (Run::new(home.path()), Run::new(home.path()));
    busy.spell("bcdefgh");
    stale.spell("x");
    busy.spell("i");
    stale.spell("y");
    assert_eq!((busy.inbox.take_notices().len(), stale.inbox.take_notices().len()), (0, 1));

    let mut run = Run::new(home.path());
    assert_eq!(count_versions(&run.store, "word"), 2);
    for word in ["abcdefghi|", "axy|", "abcdefghi|"] {
        assert_eq!(run.word(), word);
        choose_next_version(&run.store, "word");
        run.game = History::open(&run.store, "word", Word::default());
    }
}

#[test]
fn a_copy_removes_only_the_save_that_it_knows() {
    let home = TempDir::new().unwrap();
    Run::new(home.path()).spell("a");
    let (mut busy, mut stale) = (Run::new(home.path()), Run::new(home.path()));
    busy.spell("b");
    stale.game.remove_save();
    stale.store.flush();
    assert_eq!(Run::new(home.path()).word(), "ab|");
    busy.game.remove_save();
    busy.store.flush();
    assert_eq!(count_versions(&busy.store, "word"), 0);
}

proptest! {
    #![proptest_config(seeded_cases(64))]

    /// The writer catches up at any point, and the game may be opened again before it has.
    #[test]
    fn a_game_reopens_as_it_was_left(steps in prop::collection::vec((0..8u8, prop::char::range('a', 'c')), 0..40)) {
        let home = TempDir::new().unwrap();
        let mut run = Run::new(home.path());
        for (step, letter) in steps {
            let before = run.word();
            match step {
                0 => _ = run.game.undo(),
                1 => _ = run.game.redo(),
                2 => _ = run.game.seek(1),
                3 => {
                    run.game = History::open(&run.store, "word", Word::default());
                    prop_assert_eq!(run.word(), before);
                }
                _ => _ = run.game.play(letter),
            }
        }
        run.store.flush();
        prop_assert_eq!((Run::new(home.path()).word(), run.inbox.take_notices()), (run.word(), vec![]));
    }
}
