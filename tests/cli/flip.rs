//! Flip in the terminal, and `flip solve`.

use crate::support::{Outcome, Sandbox};

fn text(options: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    let outcome = Sandbox::new().run_with_input(&[&["flip", "--text"], options].concat(), input);
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
    outcome
}

fn solve(arguments: &[&str], input: &str) -> Outcome {
    Sandbox::new().run_with_input(&[&["flip", "solve"], arguments].concat(), input)
}

/// Whatever the dice, one of these is legal. The rest are refused and change nothing.
fn every_command() -> String {
    "PLAY 1\nplay 2\nPlay 3\nplay 4\nplay 5\nplay 6\ntake\n".repeat(1000)
}

#[test]
fn two_people_finish_a_match_to_fifty() {
    let stdout = text(&["--seed", "1"], every_command()).stdout;
    assert!(stdout.starts_with("Flip, to 50 points. Seed: 1."));
    assert!(stdout.contains("Round 2. ") && stdout.contains("wins the round and scores"));
    assert!(stdout.lines().last().unwrap().contains("wins the match"));
    assert_eq!(stdout.matches("wins the match").count(), 1);
    assert_eq!(text(&["--seed", "1"], every_command()).stdout, stdout);
}

#[test]
fn every_level_of_computer_plays_a_match() {
    for level in ["easy", "Medium", "hard", "PERFECT"] {
        let options = ["--computer", level, "--dice", "3", "--target", "20", "--seed", "2"];
        let stdout = text(&options, every_command()).stdout;
        assert!(stdout.contains("Computer plays") && !stdout.contains("Computer, "));
        assert!(stdout.lines().last().unwrap().contains("wins the match"));
    }
}

#[test]
fn a_turn_shows_everything() {
    let stdout = text(&["--position", "11355 346/6 2"], "").stdout;
    let table = "\
> Player 1  score 0    flippable: 1 1 3 5 5    unflippable: -
  Player 2  score 0    flippable: 3 4 6        unflippable: 6
  Middle    2
Player 1, your turn (flip or play): \n";
    assert!(stdout.contains("Seed: ") && stdout.ends_with(table), "{stdout}");
}

#[test]
fn a_move_against_the_rules_says_why_and_asks_again() {
    let input = b"flip 2\nflip 6\nplay 1\ntake\nflip 9\n\xff\nplay 4\ntake 1 3\ntake 2\nflip 3\nquit\nhelp\n";
    let stdout = text(&["--position", "1/6", "34", "13"], input).stdout;
    for reason in [
        "You have no 2 to flip.",
        "Your 6 is unflippable until",
        "Your opponent has no 1 to play.",
        "There is no change to take now",
        "There is no such die",
        "That is not a command.",
        "Too much change: it must total less than the 4 played, and that is 4.",
        "The middle does not hold 2.",
        "First choose your change",
    ] {
        assert!(stdout.contains(reason), "{reason} in {stdout}");
    }
    assert_eq!(stdout.matches("  Middle").count(), 2);
    assert_eq!(stdout.matches("Player 2, take change for the 4 (up to 3 pips)").count(), 4);
    assert!(!stdout.contains("take nothing"), "nothing is read after quit");
}

#[test]
fn change_is_asked_for_only_when_there_is_some_and_can_save_a_player() {
    let stdout =
        text(&["--position", "25 /4 3", "--target", "1"], "play 4\ntake 3\nplay 2\nplay 3\ntake")
            .stdout;
    assert_eq!(stdout.matches("take change for").count(), 2);
    let ending = "Player 1 wins the round and scores 5 points.\nScore: Player 1 has 5, Player 2 has 0.\n\
                  Congratulations! Player 1 wins the match, 5 to 0.\n";
    assert!(stdout.ends_with(ending), "{stdout}");
}

#[test]
fn help_hint_undo_and_redo_work() {
    let stdout = text(&["--position", "2 1 6"], "help\nundo\nflip 2\nundo\nhint\nredo\n").stdout;
    for said in ["play 6 flipped", "nothing to undo", "Taken back.", "Hint: play 1.", "Made again."]
    {
        assert!(stdout.contains(said), "{said} in {stdout}");
    }
}

#[test]
fn values_review_short_moves_and_resigning_work() {
    let stdout = text(&["--position", "2 1 6"], "values\nf 2\np5\nreview\nresign\n").stdout;
    for said in
        ["  play 1           +2  best\n  flip 2           -1\n", "Better: play 1", "resigns"]
    {
        assert!(stdout.contains(said), "{said} in {stdout}");
    }
}

#[test]
fn any_level_of_the_ladder_can_be_asked_for_by_number() {
    let against =
        |level| text(&["--computer", level, "--dice", "3", "--seed", "2"], every_command());
    assert_eq!(against("12").stdout, against("medium").stdout);
    assert_ne!(against("7").stdout, against("medium").stdout);
}

/// The scores are those of the first release.
#[test]
fn the_named_levels_play_as_they_always_have() {
    for (level, score) in [
        ("easy", "Score: Player 1 has 0, Computer has 50. 44"),
        ("medium", "Score: Player 1 has 0, Computer has 52. 44"),
        ("hard", "Score: Player 1 has 0, Computer has 54. 54"),
        ("perfect", "Score: Player 1 has 0, Computer has 59. 49"),
    ] {
        let options = ["--computer", level, "--dice", "4", "--seed", "4"];
        let stdout = text(&options, every_command()).stdout;
        let is_deed = |line: &&str| line.starts_with("Computer ") && !line.contains("match");
        let moves = stdout.lines().filter(is_deed).count();
        let last = stdout.lines().rfind(|line| line.starts_with("Score: ")).unwrap();
        assert_eq!(format!("{last} {moves}"), score, "{level}");
    }
}

#[test]
fn a_puzzle_that_is_missed_comes_back_among_the_mistakes() {
    let (sandbox, mistakes) = (Sandbox::new(), ["flip", "--text", "--puzzle", "mistakes"]);
    assert_eq!(sandbox.run(&mistakes).stdout, "No mistakes are due today.\n");
    let puzzle = ["flip", "--text", "--puzzle", "medium", "--seed", "1"];
    let stdout = sandbox.run_with_input(&puzzle, "f6\nagain\nhint\nf1\n").stdout;
    for said in [
        "rated 960",
        "Not that one.",
        "Flip only to get change: Flipping the 6 gains no change. Flipping the 1 does",
        "rating is 572, down 28",
        "a flip",
        "That is the move",
    ] {
        assert!(stdout.contains(said), "{said} in {stdout}");
    }
    let stdout = sandbox.run_with_input(&mistakes, "f1\n").stdout;
    assert!(stdout.contains("comes back tomorrow") && stdout.ends_with("due today.\n"), "{stdout}");
}

#[test]
fn a_match_with_a_hint_is_kept_apart_and_leaves_the_rating_alone() {
    for (aid, is_aided) in [("", false), ("hint\n", true), ("values\n", true)] {
        let (sandbox, options) =
            (Sandbox::new(), ["flip", "--text", "--computer", "3", "--dice", "2"]);
        sandbox.run_with_input(&options, aid.to_owned() + &every_command());
        let data = |file| {
            serde_json::from_str::<serde_json::Value>(&sandbox.read(file)).unwrap()["data"].clone()
        };
        let records = data("home/flip/records.json");
        assert_eq!(records["aided"]["against_computer"]["3"].is_object(), is_aided);
        assert_eq!(records["against_computer"]["3"].is_object(), !is_aided);
        // The match is analysed when practice next needs it, and not on the way out.
        let pending = || data("home/flip/bookmarks.json")["unanalysed"].as_array().unwrap().len();
        assert_eq!(pending(), 1);
        sandbox.run(&["flip", "--text", "--puzzle", "mistakes"]);
        assert_eq!(pending(), 0);
        assert_eq!(data("home/flip/progress.json")["matches"][0]["aided"], is_aided);
    }
}

#[test]
fn wrong_options_exit_with_two() {
    for options in [
        &["--dice", "7"][..],
        &["--dice", "1"],
        &["--target", "0"],
        &["--computer", "genius"],
        &["--computer", "36"],
        &["--seed", "-1"],
        &["--position", "12 34"],
        &["solve", "--openings", "1 2 -"],
    ] {
        let outcome = Sandbox::new().run(&[&["flip"], options].concat());
        assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(2), ""), "{options:?}");
    }
}

#[test]
fn solve_prints_the_position_its_value_and_a_best_move() {
    assert_eq!(solve(&["2", "1", "-"], "").stdout, "2 1 -\t2\tplay 1\n");
    assert!(solve(&["/14 45/3 15556"], "").stdout.starts_with("/14 45/3 15556\t-6\t"));
}

#[test]
fn solve_lists_moves_and_change() {
    assert_eq!(solve(&["--moves", "2 1 6"], "").stdout, "2 1 6\t2\tplay 1\n2 1 6\t-1\tflip 2\n");
    let lines = "/1 6 5\t-5\tplay 6\n/1 6 5\t-5\tplay 6, take 5\n/1 6 5\t1\tplay 6, take\n";
    assert_eq!(solve(&["--change", "/1 6 5"], "").stdout, lines);
}

#[test]
fn solve_reads_lines_and_carries_on_past_a_bad_one() {
    let outcome = solve(&[], "\u{feff}2 1 -\r\n\n# note\n12 37 -\n3 1 -\t3\tplay 1");
    assert_eq!(outcome.stdout, "2 1 -\t2\tplay 1\n3 1 -\t3\tplay 1\n");
    assert!(outcome.stderr.starts_with("Invalid position on line 4: '7' is not a die"));
    assert_eq!(outcome.status, Some(1));
}

#[test]
fn solve_refuses_a_malformed_or_oversized_position() {
    for (position, reason) in [("12 34", "three parts"), ("123456 123456 1", "at most 12 dice")] {
        let outcome = solve(&[position], "");
        assert!(outcome.stderr.contains(reason) && outcome.status == Some(2), "{outcome:?}");
    }
}

#[test]
fn solve_counts_the_openings() {
    let line = "3 dice a side: the first player wins 12309 / 21162 rolls (58.17%)\n";
    assert_eq!(solve(&["--openings", "--dice", "3"], "").stdout, line);
}

#[test]
fn odds_prints_the_chance_of_the_first_score() {
    let odds = |words: &str| {
        Sandbox::new().run(&format!("flip odds {words}").split(' ').collect::<Vec<_>>())
    };
    for (words, chance) in [
        ("10 0", "70.58%\n"),
        ("31 44", "7.97%\n"),
        ("49 40", "88.74%\n"),
        ("1 14 --target 20", "7.97%\n"),
        // All but the 14 rolls of 575 that are worth one point settle it: 1/2 − 14/575 × 1/4.
        ("0 1 --target 2 --dice 2", "49.39%\n"),
    ] {
        assert_eq!(odds(words).stdout, chance, "{words}");
    }
    for words in ["31", "50 3", "3 -1", "1 2 --dice 7", "1 2 --target 0", "1 2 --table"] {
        let outcome = odds(words);
        assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(2), ""), "{words}");
    }
    let stored = include_str!("../../modules/flip-core/src/odds/rolls.tsv");
    let printed = odds("--table --dice 2").stdout;
    assert!(printed.lines().eq(stored.lines().take_while(|line| !line.starts_with('3'))));
}

#[test]
fn an_unfinished_match_can_be_continued() {
    let (sandbox, resume) = (Sandbox::new(), ["flip", "--text", "--continue"]);
    assert_eq!(sandbox.run(&resume).stderr, "There is no unfinished match.\n");
    sandbox.run_with_input(&["flip", "--text", "--position", "2 1 6", "--target", "1"], "flip 2");
    assert!(sandbox.run_with_input(&resume, "play 5").stdout.contains("Player 2 wins the match"));
    assert_eq!(sandbox.run(&resume).status, Some(1));
}

#[test]
fn with_no_display_it_points_to_the_terminal_game() {
    let outcome = Sandbox::new().run(&["FLIP"]);
    assert!(outcome.status == Some(1) && outcome.stderr.contains("--text"), "{outcome:?}");
}

#[test]
fn a_scripted_match_leaves_the_unfinished_one_alone() {
    let sandbox = Sandbox::new();
    sandbox.run_with_input(&["flip", "--text", "--position", "12 56 3"], "flip 1\n");
    let script = ["flip", "--text", "--target", "1", "--position", "66 1 -"];
    sandbox.run_with_input(&script, "flip 6\n");
    assert!(sandbox.run_with_input(&script, "play 1\n").stdout.contains("wins the match"));
    let resumed = sandbox.run(&["flip", "--text", "--continue"]).stdout;
    assert!(resumed.contains("flippable: 2            unflippable: 6"), "{resumed}");
}

#[test]
fn what_was_taken_back_can_be_redone_in_the_next_run() {
    let sandbox = Sandbox::new();
    sandbox.run_with_input(&["flip", "--text", "--position", "12 56 3"], "flip 1\nundo\n");
    let outcome = sandbox.run_with_input(&["flip", "--text", "--continue"], "redo\n");
    assert!(outcome.stdout.contains("Made again.") && outcome.stdout.contains("unflippable: 6"));
}

#[test]
fn a_run_that_could_not_save_ends_by_saying_so() {
    let sandbox = Sandbox::new();
    sandbox.write("home", "a file in the data folder's place");
    let outcome = sandbox.run_with_input(&["flip", "--text", "--position", "12 56 3"], "flip 1\n");
    let last = outcome.stderr.lines().last().unwrap();
    assert!(last.starts_with("Your latest progress was not saved: "), "{outcome:?}");
}
