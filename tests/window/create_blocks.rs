//! CreateBlocks in a real window.

use std::fs;

use flipstack::Blocks;

use crate::support::Desktop;

const CORAL: [u8; 3] = [255, 127, 80];

fn desktop() -> Desktop {
    let desktop = Desktop::new();
    fs::write(desktop.path("colors"), "1\nCoral 255 127 80\n").unwrap();
    desktop
}

#[test]
fn a_level_is_drawn_as_it_is_made_and_then_played() {
    let desktop = desktop();
    let window = desktop.start(&["create-blocks", "colors", "level", "4", "--seed", "1"]);
    let level = Blocks::load(desktop.path("level")).unwrap();
    window.wait_for("Saved to the file level.");
    window.wait_for(&format!("4 of 4 Total area {:.6}", level.area()));
    window.wait_until("blocks", |window| window.bounds_of(CORAL).is_some());

    window.click_on("Step back");
    window.wait_for("3 of 4");
    window.keys("Left Left Right");
    window.wait_for("2 of 4");
    window.click_on("Skip to the end");
    window.click_on("Play this level");
    window.wait_for(&format!("Height: {:.3}", level.height()));
}

#[test]
fn the_level_is_complete_however_early_the_window_closes() {
    let desktop = desktop();
    let window = desktop.start(&["create-blocks", "colors", "level", "100000"]);
    window.signal("TERM");
    assert!(window.wait_for_exit().success());
    assert_eq!(Blocks::load(desktop.path("level")).unwrap().len(), 100_000);
}

#[test]
fn the_workshop_saves_a_level_and_its_code_survives_the_clipboard() {
    let desktop = desktop();
    let window = desktop.start(&[]);
    window.click_on("Create");
    window.click_on("Perfect fit");
    window.click_on("Sizes, seed and more");
    window.keys("c s");
    window.wait_for("Saved as");
    let file = fs::read_dir(desktop.path("home/levels")).unwrap().next().unwrap().unwrap().path();
    assert_eq!(Blocks::load(&file).unwrap().len(), 12);

    let name = file.file_stem().unwrap().to_str().unwrap();
    let field = format!("Code {}", name.strip_prefix("Perfect fit ").unwrap());
    window.wait_for(&field);
    window.keys("n");
    window.wait_until("another level", |window| !window.text().contains(&field));
    window.keys("ctrl+v");
    window.wait_for(&field);
}

#[test]
fn a_puzzle_is_cut_by_hand_tried_out_and_found_again_after_a_kill() {
    let desktop = desktop();
    let window = desktop.start(&[]);
    for label in ["Create", "Editor", "Start from one rectangle"] {
        window.click_on(label);
    }
    window.keys("Return Right Return Up Return");
    window.wait_for("Blocks 4 Area 63% of the box Par 10 cells");
    window.click_on("Test play");
    window.wait_for("4 on the shelf");
    window.keys("Escape");
    window.wait_for("Par: a perfect fit");
    let draft = desktop.path("home/create-blocks/sketch.jsonl");
    window.wait_until("the draft", |_| {
        fs::read_to_string(&draft).is_ok_and(|text| text.lines().count() == 5)
    });
    window.signal("KILL");
    window.wait_for_exit();

    let window = desktop.start(&[]);
    window.click_on("Continue");
    window.wait_for("Blocks 4");
    window.keys("s");
    window.wait_for("Saved as");
    assert_eq!(Blocks::load(desktop.path("home/levels/Untitled.txt")).unwrap().area(), 0.625);

    let count = || Blocks::load(desktop.path("home/levels/Untitled.txt")).unwrap().len();
    window.keys("ctrl+a m");
    window.wait_for("Blocks 1");
    window.wait_for("It has only one solution.");
    window.keys("s");
    window.click_on("Cancel");
    window.keys("s Return");
    window.wait_for("Replaced");
    assert_eq!(count(), 1);
    window.keys("ctrl+z");
    window.wait_for("The saved level is as it was before Replace.");
    assert_eq!(count(), 4);
}
