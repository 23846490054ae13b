//! Which files a command replaces, and which only with `--force`.

use crate::support::{Outcome, Sandbox};

const CREATE: &str = "create-blocks colors file 3";
const PACK: &str = "pack instance --work 0 --out file";
const DRAW: &str = "pack instance --work 0 --png file";
const RECORD: &str = "flip --text --seed 7 --dice 2 --record file";
const RESUME: &str = "flip --text --continue --record file";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("colors", "Red 255 0 0\n");
    sandbox.write("instance", "2\n50\n30 20\n20 20\n");
    sandbox
}

fn run(sandbox: &Sandbox, command: &str, input: &str) -> Outcome {
    sandbox.run_with_input(&command.split(' ').collect::<Vec<_>>(), input)
}

fn contents(sandbox: &Sandbox) -> Vec<u8> {
    std::fs::read(sandbox.path("file")).unwrap()
}

#[track_caller]
fn assert_writes(sandbox: &Sandbox, command: &str, input: &str) {
    let outcome = run(sandbox, command, input);
    assert!(outcome.status == Some(0) && !contents(sandbox).is_empty(), "{command}: {outcome:?}");
}

#[track_caller]
fn assert_refuses(sandbox: &Sandbox, command: &str) {
    let (before, outcome) = (contents(sandbox), run(sandbox, command, ""));
    assert_eq!((outcome.status, contents(sandbox)), (Some(1), before), "{command}");
    assert!(
        outcome.stderr.contains(": file\n") && outcome.stderr.contains("--force"),
        "{outcome:?}"
    );
}

#[test]
fn another_kind_of_file_is_replaced_only_by_force() {
    let sandbox = sandbox();
    for command in [CREATE, PACK, DRAW, RECORD] {
        for old in [
            "Dear diary\n",
            "1\nBlue 0 0 255\n",
            "#0000ff\n",
            // Palettes that also read as levels.
            "1 200 60 40 8 67 47\n2 70 130 60 111 37 37\n",
            "0.784 0.235 0.157 1.000 200 60 40\n",
        ] {
            sandbox.write("file", old);
            assert_refuses(&sandbox, command);
        }
        let before = contents(&sandbox);
        assert_writes(&sandbox, &format!("{command} --force"), "");
        assert_ne!(contents(&sandbox), before);
    }
    assert_eq!(run(&sandbox, "create-blocks colors colors 3 --force", "").status, Some(1));
    assert_eq!(run(&sandbox, "pack instance --out instance --force", "").status, Some(2));
}

#[test]
fn a_level_replaces_a_level_and_a_picture_a_picture() {
    let sandbox = sandbox();
    let levels = [CREATE, PACK];
    for first in [CREATE, PACK, DRAW, RECORD] {
        for second in [CREATE, PACK, DRAW] {
            sandbox.write("file", "");
            assert_writes(&sandbox, first, "");
            if first == second || levels.contains(&first) && levels.contains(&second) {
                assert_writes(&sandbox, second, "");
            } else {
                assert_refuses(&sandbox, second);
            }
        }
    }
    sandbox.write("file", "x,y,w,h,r,g,b\r\n.5,.25,.2,.5,255,127,80\r\n");
    assert_writes(&sandbox, CREATE, "");
}

#[test]
fn a_match_file_goes_on_only_with_its_own_match() {
    let sandbox = sandbox();
    assert_writes(&sandbox, RECORD, "play 2\n");
    assert_refuses(&sandbox, RECORD);
    run(&sandbox, "flip --text --continue", "play 1\n");
    assert_writes(&sandbox, RESUME, "play 2\n");
    let own = sandbox.read("file");
    assert_eq!(own.matches("play").count(), 3, "{own}");

    let with_other_dice = "Flip match\nRound 1: 66 55\n".to_owned();
    for other in [own.clone() + "take 1\n", own.replace("Target: 50", "Target: 9"), with_other_dice]
    {
        sandbox.write("file", other);
        assert_eq!(run(&sandbox, "flip review file --text", "").status, Some(0));
        assert_refuses(&sandbox, RESUME);
    }
    assert_refuses(&sandbox, "flip --text --host 127.0.0.1:0 --record file");
}
