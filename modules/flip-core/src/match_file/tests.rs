//! Tests reading and writing match files.

use flipstack_base::seed::Seed;
use flipstack_base::testing::seeded_cases;
use proptest::prelude::*;

use super::*;
use crate::rules::testing::{played, positions};
use crate::rules::{ComputerLevel, Player, Seat, Setup};

/// No seed gives these rolls.
const SAMPLE: &str = "\
Flip match
Player 1: Ann
Player 2: Bob
Dice: 2
Target: 20

Round 1:  12                      56
          play 5                  play 1
          play 6                  take 5, play 2
          take 1, play 5          take
# Ann scores 1 point: 1 to 0

Round 2:  66                      11
                                  flip 1

Resigned: Player 1
";

fn fault(old: &str, new: &str) -> String {
    assert!(SAMPLE.contains(old));
    SAMPLE.replacen(old, new, 1).parse::<MatchFile>().unwrap_err().to_string()
}

#[test]
fn a_match_needs_no_seed_and_is_written_as_it_was_read() {
    let file: MatchFile = SAMPLE.parse().unwrap();
    assert_eq!((file.game.score(Seat::One), file.game.winner()), (1, Some(Seat::Two)));
    assert_eq!(file.to_string(), SAMPLE);
}

#[test]
fn the_rolls_count_and_not_a_seed_that_disagrees_with_them() {
    let file: MatchFile = SAMPLE.replace("Dice: 2", "Seed: 7").parse().unwrap();
    assert_eq!(file.to_string(), SAMPLE);
}

#[test]
fn each_fault_names_its_line() {
    for (old, new, said) in [
        ("Flip match", "Flop", "line 1: A match file starts with"),
        ("Dice: 2", "Dice: 9", "line 4: \"9\" is not a number from 2 to 6."),
        ("Dice: 2", "Dyce: 2", "line 4: \"Dyce\" is not a heading"),
        ("Dice: 2", "Target: 2", "line 5: \"Target\" comes once"),
        ("Round 1:  12                      56", "", "line 8: There is no round."),
        ("play 1", "flip 3", "line 8: Bob cannot flip 3. You have no 3 to flip."),
        ("take 5,", "take 1 5,", "line 9: Bob cannot take 1 5. Too much change"),
        ("play 6", "play 7", "line 9: \"play 7\" is not a move. There is no such die"),
        ("play 6", "pass", "line 9: \"pass\" is not a move."),
        ("          take\n", "\n", "line 13: Round 1 is not over."),
        ("Round 2", "Round 3", "line 13: Round 2 comes next."),
        ("66   ", "666  ", "line 13: Both players roll the same number"),
        ("66   ", "11   ", "line 13: The totals are equal"),
        ("66                      11", "666 111", "line 13: Each player rolls 2 dice"),
        ("Target: 20", "Target: 1", "line 13: The match is over."),
        ("Resigned: Player 1", "Resigned: Eve", "line 16: \"Eve\" is not Player 1 or Player 2."),
    ] {
        assert!(fault(old, new).starts_with(said), "{}", fault(old, new));
    }
}

#[test]
fn a_move_may_be_wrapped_at_any_space() {
    for (old, new) in [
        ("play 6", "play\n6"),
        ("take 5, play 2", "take\n\n  5, play\n2"),
        ("          take\n", " take\nnothing\n"),
    ] {
        let file: MatchFile = SAMPLE.replacen(old, new, 1).parse().unwrap();
        assert_eq!(file.to_string(), SAMPLE);
    }
    assert!(fault("play 6", "play 6\nflipped").starts_with("line 9: Ann cannot play 6 flipped."));
    assert!(fault("take 5, play 2", "take\n5, play 7").starts_with("line 10: \"play 7\""));
}

#[test]
fn a_second_match_is_named_whether_or_not_the_first_is_over() {
    for first in [SAMPLE.to_owned(), SAMPLE.replace("Resigned: Player 1", "")] {
        for mark in ["", "\u{feff}"] {
            let misread = format!("{first}{mark}{SAMPLE}").parse::<MatchFile>().unwrap_err();
            assert!(misread.to_string().starts_with("line 17: A second match starts here."));
        }
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let utf16 = format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{}", SAMPLE.replace('\n', " \r\n")),
        SAMPLE.replace('\n', "\r"),
        SAMPLE.replace("  ", "\t").replace("play", "PLAY").replace("Round", "round"),
        format!("# From Ann\n\n{}", SAMPLE.replace("play 1", "play 1  # note: weak")),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let path = folder.path().join("match.txt");
        std::fs::write(&path, bytes).unwrap();
        assert!(is_match_file(&path));
        assert_eq!(load(&path).unwrap().to_string(), SAMPLE);
    }
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn every_match_reads_back(
        (seed, salt, moves) in (any::<u64>(), 0..99usize, 0..300usize),
        [swapped, aided, resigns, alone]: [bool; 4],
        position in prop::option::of(positions(12)),
        name in "[a-zé#:]{1,16}",
    ) {
        let mut setup = Setup { swapped, position, ..Setup::new(Seed(seed), alone.then_some(ComputerLevel::HARD)) };
        setup.players[0] = Player::person(&name);
        let mut game = played(setup, moves, salt);
        if resigns {
            game.resign(Seat::One).ok();
        }
        let file = MatchFile { game, date: Some(jiff::civil::date(2027, 1, 31)), aided, is_copy: !aided, guest_is_first: false };
        prop_assert_eq!(file.to_string().parse(), Ok(file));
    }

    #[test]
    fn any_damage_is_refused_or_playable(at: prop::sample::Index, cut in 0..9usize, patch in "[ -~\n]{0,4}") {
        let (mut text, at) = (SAMPLE.to_owned(), at.index(SAMPLE.len() - cut));
        text.replace_range(at..at + cut, &patch);
        match text.parse::<MatchFile>() {
            Ok(file) => prop_assert!(file.game.setup().is_valid()),
            Err(misread) => prop_assert!((1..=text.lines().count()).contains(&misread.line)),
        }
    }
}
