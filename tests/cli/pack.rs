//! `flipstack pack`.

use flipstack::Blocks;

use crate::block_game::CODE;
use crate::support::Sandbox;

/// Moroń's squared rectangle, 33 wide and 32 high.
const MORON: &str = "9\n33\n1 1\n4 4\n7 7\n8 8\n9 9\n10 10\n14 14\n15 15\n18 18\n";

fn with_level(count: usize) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("colors", include_str!("../../assets/colors.txt"));
    let count = count.to_string();
    let made =
        sandbox.run(&["create-blocks", "colors", "level", &count, "--seed", "3", "--no-window"]);
    assert_eq!(made.status, Some(0), "{made:?}");
    sandbox
}

fn assert_is_packed(sandbox: &Sandbox, name: &str) {
    let blocks = Blocks::load(sandbox.path(name)).unwrap();
    for (index, block) in blocks.iter().enumerate() {
        assert!(!block.sticks_out());
        assert!(!blocks.iter().take(index).any(|other| other.intersects(block)));
    }
}

#[test]
fn an_instance_is_packed_in_its_own_units_and_order() {
    let sandbox = Sandbox::new();
    sandbox.write("moron", MORON);
    let run = sandbox.run(&["pack", "moron", "--out", "out", "--png", "out.png", "--seed", "1"]);
    let summary = "Blocks: 9\nHeight: 32.000000\nLower bound: 32.000000\nGap: 0.00%\n\
                   Proven optimal: yes\nWidth: 33.000000\n";
    let read = "Read 9 pieces: width from column 1, height from column 2.\n";
    assert_eq!((run.status, &*run.stdout, &*run.stderr), (Some(0), summary, read));

    let blocks = Blocks::load(sandbox.path("out")).unwrap();
    let sides: Vec<f64> = blocks.iter().map(|block| block.width()).collect();
    assert_eq!(sides, [1.0, 4.0, 7.0, 8.0, 9.0, 10.0, 14.0, 15.0, 18.0]);
    assert_eq!(blocks.height(), 32.0);
    assert!(std::fs::read(sandbox.path("out.png")).unwrap().starts_with(b"\x89PNG"));
}

const PARTS: &str = "width,height,quantity\n2,2,3\n5,1,1\n";

#[test]
fn a_gap_and_fixed_places_are_kept() {
    let sandbox = Sandbox::new();
    sandbox.write("parts.csv", PARTS);
    let command = "pack parts.csv --width 5 --json --gap 1 --fix 3:0,3 --fix 2:3,0 --fix 2:0,5";
    let run = sandbox.run(&command.split(' ').collect::<Vec<_>>());
    let result: serde_json::Value = run.stdout.parse().unwrap();
    let corner = |index: usize| {
        ["left", "bottom"].map(|key| result["placements"][index][key].as_f64().unwrap())
    };
    assert_eq!([0, 1, 3].map(corner), [[3.0, 0.0], [0.0, 5.0], [0.0, 3.0]]);
    assert!([[0.0, 0.0], [3.0, 5.0]].contains(&corner(2)), "{result}");
    assert!(result["height"] == 7.0 && result["proven_optimal"] == true, "{result}");
}

#[test]
fn a_levels_fixed_and_unturnable_blocks_are_kept_and_a_wall_sets_no_height() {
    let sandbox = Sandbox::new();
    let level =
        "0.1 0.5 0.2 1 1 2 3 fixed\n0.5 0.5 0.1 0.3 1 2 3 unturnable\n0.5 0.5 0.1 0.7 1 2 3\n";
    sandbox.write("level.txt", level);
    let run = sandbox.run(&["pack", "level.txt", "--out", "packed.txt"]);
    assert!(run.stdout.contains("Height: 0.300000\nLower bound: 0.300000"), "{run:?}");
    assert!(run.stderr.contains("1 piece may not be turned. 1 piece may not be moved."), "{run:?}");
    let [before, after] = ["level.txt", "packed.txt"]
        .map(|name| flipstack::Blocks::load(sandbox.path(name)).unwrap());
    assert!(blocks::measure::is_solution(&before, &after));

    let run = sandbox.run(&["pack", "level.txt", "--width", "0.5", "--gap", "0.05"]);
    assert!(run.stdout.contains("Height: 0.700000"), "{run:?}");
    let run = sandbox.run(&["pack", "level.txt", "--fix", "1:0,0"]);
    assert!(run.stderr.contains("line 1: the level has fixed this block already"), "{run:?}");
}

#[test]
fn a_gap_or_a_fixed_place_that_cannot_be_kept_is_explained() {
    let sandbox = Sandbox::new();
    sandbox.write("parts.csv", PARTS);
    for (options, message) in [
        ("--gap -1", "it must be a number from 0 to the strip's width"),
        ("--gap 6", "--gap is more than the strip's width of 5"),
        ("--fix 2:1", "such as 3:0,12.5"),
        ("--fix 1:0,0", "line 1: there is no rectangle on this line to fix"),
        ("--fix 3:0,0 --fix 3:0,4", "line 3: --fix names this line more often"),
        ("--fix 3:1,0", "line 3: the fixed rectangle sticks out of a strip of width 5"),
        ("--fix 2:0,0 --fix 2:1,1", "line 2: two fixed rectangles overlap"),
        ("--fix 2:0,0 --fix 3:0,2 --gap 1", "lines 2 and 3: the fixed rectangles are closer than"),
    ] {
        let command = format!("pack parts.csv --width 5 {options}");
        let run = sandbox.run(&command.split(' ').collect::<Vec<_>>());
        assert!(run.status != Some(0) && run.stderr.contains(message), "{run:?}");
    }
}

#[test]
fn json_is_all_that_is_printed_and_keeps_the_input_s_order() {
    let sandbox = Sandbox::new();
    sandbox.write("one", "# It fits only on its side.\n1\n3\n5 2\n");
    let run = sandbox.run(&["pack", "one", "--json", "--seed", "18446744073709551615"]);
    let expected = serde_json::json!({
        "width": 3.0, "height": 5.0, "lower_bound": 5.0, "proven_optimal": true,
        "seed": "18446744073709551615",
        "placements": [
            {"line": 4, "left": 0.0, "bottom": 0.0, "width": 2.0, "height": 5.0, "rotated": true},
        ],
    });
    assert_eq!(run.stdout.parse::<serde_json::Value>().unwrap(), expected);

    sandbox.write("moron", MORON);
    let run = sandbox.run(&["pack", "moron", "--json", "--out", "out", "--work", "5"]);
    let result: serde_json::Value = run.stdout.parse().unwrap();
    let blocks = Blocks::load(sandbox.path("out")).unwrap();
    assert_eq!(result["placements"].as_array().unwrap().len(), 9);
    for (index, block) in blocks.iter().enumerate() {
        let place = &result["placements"][index];
        let numbers = ["line", "left", "bottom", "width"].map(|key| place[key].as_f64().unwrap());
        assert_eq!(numbers, [index as f64 + 3.0, block.left(), block.bottom(), block.width()]);
    }
    if cfg!(unix) {
        let run = sandbox.run(&["pack", "moron", "--json", "--out", "/dev/stdout"]);
        assert_eq!((run.status, &*run.stdout), (Some(2), ""));
    }
}

#[test]
fn the_tallest_packing_reads_back_in_a_strip_of_any_width() {
    let sandbox = Sandbox::new();
    sandbox.write("vast", "w,h,qty\n1e30,1e30,50\n");
    assert_eq!(sandbox.run(&["pack", "vast", "--width=1e30", "--out=out"]).status, Some(0));
    let run = sandbox.run(&["pack", "out", "--width=1e30", "--work=0"]);
    assert!(run.stdout.starts_with("Blocks: 50\nHeight: 5.000000e31\n"), "{run:?}");
    assert!(run.stdout.ends_with("\nWidth: 1.000000e30\n"), "{run:?}");
}

#[test]
fn a_packed_level_keeps_its_blocks_and_is_valid() {
    let sandbox = with_level(24);
    for rotation in [None, Some("--no-rotate")] {
        let mut arguments = vec!["pack", "level", "--out", "out", "--work", "10"];
        arguments.extend(rotation);
        let run = sandbox.run(&arguments);
        assert!(run.stdout.contains("Proven optimal: no\nSeed: "), "{run:?}");
        assert_is_packed(&sandbox, "out");

        let [given, packed] =
            ["level", "out"].map(|name| Blocks::load(sandbox.path(name)).unwrap());
        assert!(run.stdout.contains(&format!("Height: {:.6}\n", packed.height())));
        assert_eq!(given.len(), packed.len());
        for (a, b) in given.iter().zip(packed.iter()) {
            let is_turned =
                rotation.is_none() && (a.height(), a.width()) == (b.width(), b.height());
            assert!(is_turned || (a.width(), a.height()) == (b.width(), b.height()));
            assert_eq!(a.color(), b.color());
        }
    }
}

#[test]
fn work_and_a_seed_give_one_file_on_any_number_of_threads() {
    let sandbox = with_level(20);
    let [one, five] = ["1", "5"].map(|threads| {
        sandbox.run(&[
            "pack",
            "level",
            "--out",
            "out",
            "--work=20",
            "--seed=4",
            "--threads",
            threads,
        ]);
        sandbox.read("out")
    });
    assert_eq!(one, five);
}

#[test]
fn with_no_time_there_is_still_a_packing() {
    let sandbox = with_level(60);
    let run = sandbox.run(&["pack", "level", "--time", "0", "--out", "out"]);
    assert_eq!(run.status, Some(0));
    let warning = "Warning: the packing is higher than 1, so it sticks out of the box.\n";
    assert_eq!(run.stderr, format!("Read 60 pieces: the blocks of a level.\n{warning}"));
    assert_eq!(Blocks::load(sandbox.path("out")).unwrap().len(), 60);
}

#[test]
fn a_rectangle_too_wide_is_named_by_its_line() {
    let sandbox = Sandbox::new();
    sandbox.write("both", "# two of them\n2\n10\n3 4\n11 12\n");
    sandbox.write("one", "2\n10\n11 4\n3 4\n");
    let too_wide = |arguments: &[&str], start: &str| {
        let run = sandbox.run(arguments);
        assert_eq!(
            (run.status, run.stderr),
            (Some(1), format!("{start} for a strip of width 10\n"))
        );
    };
    too_wide(&["pack", "both"], "both, line 5: a rectangle of 11 by 12 is too wide either way");
    too_wide(
        &["pack", "one", "--no-rotate"],
        "one, line 3: a rectangle of 11 by 4 is too wide with --no-rotate",
    );
    assert!(sandbox.run(&["pack", "one"]).stdout.contains("Height: 11.000000"));
}

#[test]
fn mistakes_are_refused_before_the_search_and_change_nothing() {
    let sandbox = with_level(30);
    sandbox.write("damaged", "2\n10\n3 4\n5 six\n");
    sandbox.write("vast", "1\n10\n3 1e200\n");
    std::fs::create_dir(sandbox.path("folder")).unwrap();
    let level = sandbox.read("level");
    for (arguments, status, message) in [
        ("missing", 1, "Could not find file: missing"),
        ("damaged --out new", 1, "damaged, line 4"),
        ("vast", 1, "vast, line 3"),
        ("level --time 1e6 --out nowhere/new", 1, "Failed to open output file: nowhere/new"),
        ("level --time 1e6 --out new --png .", 1, "Failed to open output file: ."),
        ("level --out ./level", 2, "would overwrite the input"),
        ("level --png level", 2, "would overwrite the input"),
        ("level --out new --png ./new", 2, "the same file"),
        ("level --out new --png folder/../new", 2, "the same file"),
        ("level --columns width", 2, "must name two sides"),
        ("level --width 0", 2, "a number above 0"),
        ("level --width NaN", 2, "a number above 0"),
        ("level --time -1", 2, "a number of seconds"),
        ("level --time NaN", 2, "a number of seconds"),
        ("level --threads 0", 2, "from 1 to 256"),
        ("level --time 1 --work 1", 2, "cannot be used with"),
    ] {
        let run =
            sandbox.run(&["pack"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>());
        assert_eq!((run.status, &*run.stdout), (Some(status), ""), "{arguments}");
        assert!(run.stderr.contains(message), "{arguments}: {}", run.stderr);
    }
    assert_eq!(sandbox.read("level"), level);
    assert!(!sandbox.path("new").exists());
}

/// Sends `signals` to a search that started with the first of them set to `action`. Returns what
/// it then says on standard error.
#[cfg(unix)]
fn signalled(budget: &str, action: libc::sighandler_t, signals: &[libc::c_int]) -> String {
    use std::io::{BufRead, BufReader, Read};
    use std::os::unix::process::CommandExt;

    let (sandbox, first) = (with_level(25), signals[0]);
    let mut command = sandbox.command(&["pack", "level", budget, "--out", "out"]);
    // SAFETY: `signal` may be called between fork and exec.
    unsafe {
        command.pre_exec(move || {
            libc::signal(first, action);
            Ok(())
        })
    };
    let mut child = command.env("RUST_LOG", "debug").spawn().unwrap();
    // The first packing is logged once the search, and so the handler, has started.
    let mut log = BufReader::new(child.stderr.take().unwrap());
    assert!(log.by_ref().lines().any(|line| line.unwrap().contains("height")));
    for &signal in signals {
        // SAFETY: the child has not been waited for, so the number is still its own.
        assert_eq!(unsafe { libc::kill(child.id() as libc::pid_t, signal) }, 0);
    }

    let said = std::io::read_to_string(log).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stdout.starts_with(b"Blocks: 25\nHeight: "));
    assert_is_packed(&sandbox, "out");
    said
}

#[cfg(unix)]
#[test]
fn a_signal_writes_the_best_so_far_even_if_a_second_follows() {
    use libc::{SIG_DFL, SIGHUP, SIGINT, SIGTERM};
    for signals in [&[SIGINT][..], &[SIGTERM], &[SIGHUP], &[SIGHUP, SIGTERM]] {
        assert!(signalled("--time=1e6", SIG_DFL, signals).contains("Warning: interrupted"));
    }
}

#[cfg(unix)]
#[test]
fn an_ignored_signal_stays_ignored() {
    for signal in [libc::SIGHUP, libc::SIGINT] {
        assert!(!signalled("--work=200", libc::SIG_IGN, &[signal]).contains("interrupted"));
    }
}

#[test]
fn a_code_is_packed_as_its_file_would_be() {
    let sandbox = Sandbox::new();
    sandbox.write("level", "0.3 0.5 0.6 0.2 238 99 82\n0.5 0.55 0.2 0.4 69 144 221\n");
    let pack = |level, out| sandbox.run(&["pack", level, "--out", out, "--seed", "1"]).stdout;
    let from_code = pack(CODE, "a");
    assert!(from_code.starts_with("Blocks: 2\nHeight: 0.200000\n"), "{from_code}");
    assert_eq!((from_code, sandbox.read("a")), (pack("level", "b"), sandbox.read("b")));

    let cut = sandbox.run(&["pack", &CODE[..40]]);
    let message = format!("Could not find file: {}\nThat code is incomplete", &CODE[..40]);
    assert!(cut.status == Some(1) && cut.stderr.starts_with(&message), "{cut:?}");
}
