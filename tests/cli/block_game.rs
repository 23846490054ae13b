use crate::support::Sandbox;

const LEVEL: &str = "0.5 0.5 0.2 0.2 1 2 3\n0.55 0.55 0.2 0.2 4 5 6\n\
                     0.75 0.5 0.2 0.2 7 8 9\n0.1 0.95 0.1 0.25 0 0 0\n";

#[test]
fn with_no_level_it_prints_its_usage() {
    for arguments in [&["block-game"][..], &["BlockGame", "--check"]] {
        let outcome = Sandbox::new().run(arguments);
        assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(2), ""));
        assert_eq!(outcome.stderr, "BlockGame <blocks file>\n");
    }
}

#[test]
fn a_file_that_is_missing_unreadable_or_malformed_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.txt", "0.5 0.5 0.2 0.2 1 2 3\n0.5 0.5 wide 0.2 1 2 3\n");
    for (file, first_line) in [
        ("missing.txt", "Could not find blocks file: missing.txt"),
        (".", "Could not read blocks file: ."),
        ("bad.txt", r#"bad.txt, line 2: the width "wide" is not a number"#),
    ] {
        for arguments in [&["block_game", file][..], &["block-game", file, "--check"]] {
            let outcome = sandbox.run(arguments);
            assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(1), ""));
            assert_eq!(outcome.stderr.lines().next(), Some(first_line));
        }
    }
}

#[test]
fn check_prints_five_lines_and_stores_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("level.txt", LEVEL);
    let outcome = sandbox.run(&["block-game", "level.txt", "--check"]);
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
    assert_eq!(
        outcome.stdout,
        "Blocks: 4\nArea: 0.145000\nHeight: 1.075\nOverlapping: 2\nOutside: 1\n"
    );
    assert!(!sandbox.path("home").exists());
}

#[test]
fn check_reports_on_each_level_of_a_set_and_a_bad_one_gets_its_line() {
    let sandbox = Sandbox::new();
    let set = "set: Shelves\nauthor: Zoë\nlevel: Ledge\ngrid: 4\n2 x 1 fixed at 0 0\n2 x 1 unturnable\n\
               level: Crates\ngrid: 4\n3 x 3\n3 x 3\n";
    sandbox.write("a.levels", set);
    let outcome = sandbox.run(&["block-game", "a.levels", "--check"]);
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
    assert_eq!(
        outcome.stdout,
        "Set: Shelves\nAuthor: Zoë\nLevels: 2\n\n\
         Level 1: Ledge\nGrid: 4 cells wide\nBlocks: 2\nFixed: 1\nUnturnable: 1\nArea: 0.125000\n\
         Par: 0.250 (1 cell)\n\n\
         Level 2: Crates\nGrid: 4 cells wide\nBlocks: 2\nFixed: 0\nUnturnable: 0\nArea: 1.125000\n\
         Par: 1.500 (6 cells), which is above the box\n"
    );

    sandbox.write("a.levels", set.replace("unturnable", "sideways"));
    for (file, start) in
        [("a.levels", "a.levels, line 6: "), ("b.levels", "Could not find blocks file: b.levels")]
    {
        let outcome = sandbox.run(&["block-game", file]);
        assert!(
            outcome.status == Some(1) && outcome.stderr.starts_with(start),
            "{}",
            outcome.stderr
        );
    }
    assert!(!sandbox.path("home").exists());
}

#[test]
fn with_no_display_it_says_so_and_points_to_check() {
    let sandbox = Sandbox::new();
    sandbox.write("level.txt", LEVEL);
    let outcome = sandbox.run(&["block-game", "level.txt"]);
    assert_eq!(outcome.status, Some(1));
    assert!(outcome.stderr.contains("display") && outcome.stderr.contains("--check"));
}

/// Two blocks called Zoë’s shelves, and a packing of them.
pub const CODE: &str = "BGG326MNQDRBNR1RCEE0SWGPJHDPBS6Q02G5T57DD46DNHKDJSQHHDXJ";

#[test]
fn a_code_stands_in_for_a_file_unless_there_is_a_file_of_that_name() {
    let sandbox = Sandbox::new();
    let check = |level: &str| sandbox.run(&["block-game", level, "--check"]).stdout;
    let shelves = "Blocks: 2\nArea: 0.200000\nHeight: 0.750\nOverlapping: 2\nOutside: 0\n";
    assert_eq!(check(CODE), shelves);
    assert_eq!(check(&format!("{}\r\n{}", &CODE[..20], CODE[20..].to_lowercase())), shelves);
    assert!(check("506R-ZKCD-E7ZQ").starts_with("Blocks: 12\n"));
    assert!(check("BG5S-SMDD-ZCTX").starts_with("Blocks: 9\nArea: 0.969697\n"));
    assert!(!sandbox.path("home").exists());

    sandbox.write(CODE, LEVEL);
    assert!(check(CODE).starts_with("Blocks: 4\n"));
}

#[test]
fn a_damaged_code_is_a_missing_file_with_a_reason() {
    for (level, reason) in [
        (&CODE[..40], "That code is incomplete: it has 40 of its 56 characters.\n"),
        ("506R-ZKCD-E7ZZ", "That is not a level code. Is a character wrong or missing?\n"),
        ("506R-ZKCD-E7ZQ.txt", ""),
        ("bg", ""),
        ("bg_level", ""),
    ] {
        let outcome = Sandbox::new().run(&["block-game", level]);
        let message = format!("Could not find blocks file: {level}\n{reason}");
        assert_eq!((outcome.status, outcome.stderr), (Some(1), message));
    }
}

#[test]
fn a_height_of_nine_sixteenths_reads_the_same_however_it_adds_up() {
    let sandbox = Sandbox::new();
    for y in ["0.3124999999999", "0.3125", "0.3125000000001"] {
        sandbox.write("level", format!("0.5 {y} 0.5 0.5 1 2 3\n"));
        assert!(
            sandbox.run(&["block-game", "level", "--check"]).stdout.contains("Height: 0.563\n")
        );
    }
}
