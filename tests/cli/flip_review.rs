//! `flip --record` and `flip review`.

use serde_json::{Value, json};

use crate::support::Sandbox;

const LOST: &str =
    "Flip match\nPlayer 1: Ann\nTarget: 1\n\nRound 1: from 2 1 6\n  flip 2\n  play 5\n";

#[test]
fn a_recorded_match_is_reviewed_and_its_figures_add_up() {
    let (sandbox, moves) =
        (Sandbox::new(), "play 1\nplay 2\nplay 3\nplay 4\nplay 5\nplay 6\ntake\n");
    let options = "flip --text --seed 2 --dice 3 --target 20 --computer easy --record m.txt";
    let played = sandbox.run_with_input(&options.split(' ').collect::<Vec<_>>(), moves.repeat(500));
    let review = sandbox.run(&["flip", "review", "m.txt", "--json"]).stdout;
    let report: Value = serde_json::from_str(&review).unwrap();
    let both =
        |field: &str| [0, 1].map(|player| report["players"][player][field].as_i64().unwrap());
    let (score, luck, lost) = (both("score"), both("luck"), both("points_lost"));
    assert!(
        played.stdout.contains(&format!("Player 1 has {}, Computer has {}", score[0], score[1]))
    );
    assert_eq!((luck[0] + luck[1], score[0] - score[1]), (0, luck[0] - lost[0] + lost[1]));

    // The archive has the same match, and neither depends on the seed.
    assert_eq!(sandbox.run(&["flip", "review", "--json"]).stdout, review);
    sandbox.write("m.txt", sandbox.read("m.txt").replace("Seed: 2\n", ""));
    assert_eq!(sandbox.run(&["flip", "review", "m.txt", "--json"]).stdout, review);
}

#[test]
fn the_review_names_each_mistake_with_its_cost() {
    let sandbox = Sandbox::new();
    sandbox.write("m.txt", LOST);
    let text = sandbox.run(&["flip", "review", "m.txt", "--text"]).stdout;
    let ending = "\
Player 2 wins the match, 1 to 0.

          Score   Luck  Points lost
Ann           0     +2            3
Player 2      1     -2            0

Costliest moves:
  Round 1, move 1: Ann flips a 2 to a 5 in \"2 1 6\", which costs 3 and a win. Better: play 1.
";
    assert!(text.ends_with(ending), "{text}");
    let report: Value =
        serde_json::from_str(&sandbox.run(&["flip", "review", "m.txt", "--json"]).stdout).unwrap();
    let ann = json!({"name": "Ann", "score": 0, "luck": 2, "points_lost": 3, "computer": null});
    assert_eq!(report["players"][0], ann);
}

#[test]
fn a_file_that_cannot_be_used_is_named_with_its_line() {
    let sandbox = Sandbox::new();
    sandbox.write("good.txt", LOST);
    sandbox.write("bad.txt", LOST.replace("play 5", "play 4"));
    for (arguments, said) in [
        (
            "review bad.txt --text",
            "bad.txt, line 7: Player 2 cannot play 4. Your opponent has no 4",
        ),
        ("review bad.txt", "bad.txt, line 7: "),
        ("review none.txt --json", "Could not read match file: none.txt"),
        ("review good.txt", "add --text"),
        ("review --text", "There is no finished match."),
        ("--text --record .", "Could not write match file: ."),
    ] {
        let outcome =
            sandbox.run(&["flip"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>());
        assert!(outcome.stderr.contains(said), "{outcome:?}");
        assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(1), ""));
    }
}

#[test]
fn a_match_that_is_left_is_recorded_as_far_as_it_went() {
    let sandbox = Sandbox::new();
    sandbox.run_with_input(
        &["flip", "--text", "--position", "2 1 6", "--record", "m.txt"],
        "flip 2\n",
    );
    let text = sandbox.run(&["flip", "review", "m.txt", "--text"]).stdout;
    assert!(text.contains("The match is unfinished") && text.contains("costs 3"), "{text}");
}

#[test]
fn losing_to_the_computer_is_not_congratulated() {
    let options =
        ["flip", "--text", "--position", "2 1 6", "--target", "1", "--computer", "perfect"];
    let stdout = Sandbox::new().run_with_input(&options, "flip 2\n").stdout;
    assert_eq!(stdout.lines().last(), Some("Computer wins the match, 1 to 0."));
}

#[test]
fn a_direction_override_in_a_name_is_spelled_out_from_a_file_and_from_a_stored_match() {
    let (sandbox, name) = (Sandbox::new(), "Ann\u{202e}e");
    sandbox.write("m.flip", format!("Flip match\nPlayer 1: {name}\nRound 1: 13 46\n"));
    let json = sandbox.run(&["flip", "review", "m.flip", "--json"]).stdout;
    let report: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert!(json.is_ascii() && report["players"][0]["name"] == name, "{json}");

    let stored = include_str!("../fixtures/version-2/flip/match.jsonl").replace("Zoë", name);
    std::fs::create_dir_all(sandbox.path("home/flip")).unwrap();
    sandbox.write("home/flip/match.jsonl", stored);
    for outcome in [
        sandbox.run(&["flip", "review", "m.flip", "--text"]),
        sandbox.run_with_input(&["flip", "--continue", "--text"], "undo\nredo\nresign\n"),
        sandbox.run(&["flip", "review", name, "--text"]),
    ] {
        let printed = outcome.stdout + &outcome.stderr;
        assert!(printed.contains(r"Ann\u{202e}e") && !printed.contains(name), "{printed}");
    }
}

#[test]
fn a_mistake_in_taking_change_says_that_change_was_due() {
    let sandbox = Sandbox::new();
    sandbox.write("m", "Flip match\nRound 1: from 2 6 1\nplay 6\ntake\n");
    let text = sandbox.run(&["flip", "review", "m", "--text"]).stdout;
    assert!(text.contains("takes no change in \"2 6 1, then play 6\""), "{text}");
    let json = sandbox.run(&["flip", "review", "m", "--json"]).stdout;
    assert!(json.contains(r#""position":"- 2 16","change_for":6"#), "{json}");
}

#[test]
fn each_mistake_has_its_reason_or_else_its_two_lines_in_the_text_and_in_json() {
    let (sandbox, moves) =
        (Sandbox::new(), "play 1\nplay 2\nplay 3\nplay 4\nplay 5\nplay 6\ntake\n");
    let options = ["flip", "--text", "--seed", "2", "--dice", "4", "--computer", "easy"];
    sandbox.run_with_input(&options, moves.repeat(500));
    let text = sandbox.run(&["flip", "review", "--text"]).stdout;
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    let report: Value =
        serde_json::from_str(&sandbox.run(&["flip", "review", "--json"]).stdout).unwrap();
    let rounds = report["rounds"].as_array().unwrap().iter();
    let mistakes = Vec::from_iter(rounds.flat_map(|round| round["mistakes"].as_array().unwrap()));
    for mistake in &mistakes {
        let explanation = mistake["explanation"].as_str().unwrap();
        assert!(text.contains(explanation), "{explanation}");
        assert_eq!(mistake["reason"].is_null(), explanation.starts_with("With perfect replies"));
    }
    assert!(mistakes.iter().any(|it| it["reason"] == "count-dice"));
    assert!(mistakes.iter().any(|it| it.get("reason") == Some(&Value::Null)));
    let accuracy = 100.0 * report["accuracy"][0].as_f64().unwrap();
    assert!(text.contains(&format!("Player 1's accuracy: {}%", accuracy.round())), "{text}");
    assert!(text.contains("To practise: "), "{text}");
}

#[test]
fn a_file_is_imported_once_and_is_no_match_of_the_players_own() {
    let sandbox = Sandbox::new();
    sandbox.write("m.txt", LOST);
    sandbox.write("again.txt", LOST.replace('\n', "\r\n") + "# A comment");
    let first = sandbox.run(&["flip", "review", "m.txt", "--import"]);
    assert_eq!((first.status, &*first.stdout), (Some(0), "Imported Ann against Player 2.\n"));
    let again = sandbox.run(&["flip", "review", "again.txt", "--import", "--json"]);
    assert!(again.stderr.contains("among your matches already") && again.stdout.starts_with('{'));

    let names = |folder| {
        let entries = std::fs::read_dir(sandbox.path(folder)).unwrap();
        Vec::from_iter(entries.map(|entry| entry.unwrap().file_name()))
    };
    assert_eq!(names("home/flip"), ["imported"]);
    assert_eq!(names("home/flip/imported").len(), 1);
    assert_eq!(sandbox.run(&["flip", "review", "--import"]).status, Some(2));
    assert_eq!(sandbox.run(&["flip", "review", "none.txt", "--import"]).status, Some(1));
}
