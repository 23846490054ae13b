//! `flipstack create-blocks`: every message, in its order, with its exit status.

use std::fs;

use flipstack::Blocks;

use crate::support::{Outcome, Sandbox};

const USAGE: &str = "CreateBlocks <color file> <output file> <num blocks> [min size] [max size]";
const READ: &str = "Read in 114 colors.\n";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("colors.txt", include_str!("../../assets/colors.txt"));
    sandbox
}

fn words(arguments: &str) -> Vec<&str> {
    ["create-blocks"].into_iter().chain(arguments.split_whitespace()).collect()
}

fn create(sandbox: &Sandbox, arguments: &str) -> Outcome {
    let outcome = sandbox.run(&words(arguments));
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
    outcome
}

/// Also checks that `old` is as it was, and that no file has appeared.
fn assert_fails(sandbox: &Sandbox, arguments: &str, status: i32, stdout: &str, message: &str) {
    sandbox.write("old", "precious");
    let files = || {
        let entries = fs::read_dir(sandbox.path(".")).unwrap();
        entries.filter(|entry| entry.as_ref().unwrap().file_name() != "home").count()
    };
    let before = files();
    let outcome = sandbox.run(&words(arguments));
    assert_eq!(
        (outcome.status, outcome.stdout.as_str(), outcome.stderr.lines().next()),
        (Some(status), stdout, Some(message)),
        "{arguments}"
    );
    assert_eq!((sandbox.read("old").as_str(), files()), ("precious", before), "{arguments}");
}

#[test]
fn three_to_five_arguments_are_needed() {
    let sandbox = sandbox();
    for arguments in ["", "a", "a old", "a old --seed 1", "a old 1 .1 .2 x", "a old 1 2 3 -4 5 6"] {
        assert_fails(&sandbox, arguments, 2, "", USAGE);
    }
    assert_fails(&sandbox, "colors.txt --quiet 5", 2, "", USAGE);
}

#[test]
fn the_color_file_is_checked_first() {
    let sandbox = sandbox();
    for name in ["missing.txt", ".", "-5"] {
        let message = format!("Could not read color file: {name}");
        assert_fails(&sandbox, &format!("{name} . ick yo no"), 1, "", &message);
    }
    for contents in ["\0\x01\x02", "", "0\n", "2\nRed 255 0 0\n", "1\nRed 256 0 0\n"] {
        sandbox.write("bad", contents);
        assert_fails(&sandbox, "bad old ick", 1, "", "Could not parse color file: bad");
    }
    assert!(sandbox.run(&words("bad old 1")).stderr.contains("\nbad, line 2: the red value"));
}

#[test]
fn the_count_is_checked_before_the_output() {
    let sandbox = sandbox();
    for count in ["-2", "0", "ick", "100001", "1.5", "-1e3", "-.5", "-", "99999999999999999999"] {
        let message = format!("Invalid number of blocks: {count}");
        assert_fails(&sandbox, &format!("colors.txt . {count} yo"), 2, READ, &message);
    }
}

#[test]
fn the_output_is_checked_before_the_sizes() {
    let sandbox = sandbox();
    fs::hard_link(sandbox.path("colors.txt"), sandbox.path("twin")).unwrap();
    for output in [".", "missing/level", "old/level", "new/", "colors.txt", "./colors.txt", "twin"]
    {
        let message = format!("Failed to open output file: {output}");
        assert_fails(&sandbox, &format!("colors.txt {output} 5 yo"), 1, READ, &message);
    }
    assert!(sandbox.read("colors.txt").starts_with("114"));
}

#[test]
fn sizes_are_quoted_as_they_were_typed() {
    let sandbox = sandbox();
    for size in ["yo", "0.0", "NaN", "1", "1.00", "inf", "-inf", "-0.2", "-1e3", "-.5", "1e-999"] {
        let (min, max) =
            ["min", "max"].map(|end| format!("Invalid {end} block size: {size}")).into();
        assert_fails(&sandbox, &format!("colors.txt old 5 {size} no"), 2, READ, &min);
        assert_fails(&sandbox, &format!("colors.txt new 5 0.1 {size} --seed 1"), 2, READ, &max);
    }
    for (sizes, range) in
        [("0.1 0.05", "0.1 > 0.05"), (".30 2e-1", ".30 > 2e-1"), ("0.3", "0.3 > 0.25")]
    {
        let message = format!("Invalid block size range: {range}");
        assert_fails(&sandbox, &format!("colors.txt new 5 {sizes}"), 2, READ, &message);
    }
}

#[test]
fn success_prints_the_area_of_the_level_on_disk() {
    let sandbox = sandbox();
    // With no display, the window is left out whether or not that is asked for.
    for arguments in ["colors.txt level 10 --seed 1", "--no-window --seed=1 colors.txt level 10"] {
        let outcome = create(&sandbox, arguments);
        let level = Blocks::load(sandbox.path("level")).unwrap();
        let expected =
            format!("{READ}Creating 10 random blocks.\nTotal area: {:.6}\n", level.area());
        assert_eq!((outcome.stdout, outcome.stderr.as_str(), level.len()), (expected, "", 10));
        assert!(sandbox.read("level").lines().all(|line| line.split(' ').count() == 7));
    }
}

#[test]
fn the_seed_that_is_shown_makes_the_level_again() {
    let sandbox = sandbox();
    let stdout = create(&sandbox, "colors.txt first 20").stdout;
    let seed = stdout.lines().last().unwrap().strip_prefix("Seed: ").unwrap();
    create(&sandbox, &format!("colors.txt second 20 --seed {seed}"));
    assert_eq!(sandbox.read("first"), sandbox.read("second"));
}

#[test]
fn a_level_too_large_for_the_box_gets_a_warning_unless_it_is_a_perfect_fit() {
    let sandbox = sandbox();
    let outcome = create(&sandbox, "colors.txt level 5 0.5 0.5 --seed 1");
    assert!(outcome.stdout.ends_with("Total area: 1.250000\n"));
    assert!(outcome.stderr.contains("cannot fit in the box"));
    assert_eq!(create(&sandbox, "colors.txt level 4 0.5 0.5").stderr, "");
    assert_eq!(create(&sandbox, "colors.txt level 5 0.5 0.5 --kind perfect-fit").stderr, "");
}

#[test]
fn more_colors_than_the_count_are_all_read() {
    let sandbox = sandbox();
    sandbox.write("two", "1\nRed 255 0 0\nBlue 0 0 255\n");
    let outcome = create(&sandbox, "two level 1");
    assert!(outcome.stdout.starts_with("Read in 2 colors.\n"));
    assert!(outcome.stderr.starts_with("Warning: two: the count says 1"));
}

#[test]
fn a_code_says_when_it_cannot_carry_the_colors() {
    let sandbox = sandbox();
    let outcome = create(&sandbox, "colors.txt level 10 --seed 1 --code");
    assert!(outcome.stdout.ends_with("Level code: 1058-30\n") && outcome.stderr.is_empty());
    sandbox.write("mine.hex", "ff0000\n");
    assert!(create(&sandbox, "mine.hex level 10 --code").stderr.contains("built-in colors"));
}

#[cfg(unix)]
#[test]
fn the_output_may_be_a_device() {
    let sandbox = sandbox();
    assert_eq!(create(&sandbox, "colors.txt /dev/null 4 --seed 1").stdout.lines().count(), 3);
    let arguments = "colors.txt /dev/stdout 4 --seed 1";
    let piped = create(&sandbox, arguments).stdout;
    assert_eq!(piped.lines().count(), 7);

    let log = fs::File::create(sandbox.path("log")).unwrap();
    assert!(sandbox.command(&words(arguments)).stdout(log).status().unwrap().success());
    assert_eq!(sandbox.read("log"), piped);
}

#[test]
fn the_level_is_written_though_nobody_reads_the_messages() {
    let sandbox = sandbox();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = sandbox.command(&words("colors.txt level 3")).stdout(writer).status().unwrap();
    assert!(status.success());
    assert_eq!(sandbox.read("level").lines().count(), 3);
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_in_the_middle_of_the_write_leaves_no_file_behind() {
    let sandbox = sandbox();
    sandbox.write("old", "precious");
    // Like Ctrl-C, SIGXFSZ ends the program at once, but it comes at a known point in the write.
    let outcome = sandbox.run_limited("-f 100", &words("colors.txt old 50000 --force"));
    assert!(outcome.status != Some(0) && outcome.stdout.ends_with("blocks.\n"), "{outcome:?}");
    assert_eq!(sandbox.read("old"), "precious");
    assert_eq!(fs::read_dir(sandbox.path(".")).unwrap().count(), 2);
}
