//! Makes levels by keys and ear, and in another language.

use flipstack_host::catalogue::Language;

use super::*;

fn listening() -> Harness {
    let mut harness = editor();
    harness.set_screen_reader(true);
    harness
}

fn hear(harness: &mut Harness, key: impl Into<Keystroke>) -> String {
    harness.take_announcements();
    harness.key(key.into());
    harness.take_announcements().join(" ")
}

#[track_caller]
fn assert_hears(harness: &mut Harness, steps: &[(Keystroke, &str)]) {
    for &(key, expected) in steps {
        assert_eq!(hear(harness, key), expected, "after {key}");
    }
}

fn letter(letter: char) -> Keystroke {
    Key::Char(letter).plain()
}

#[test]
fn each_edit_says_what_it_changed() {
    let mut harness = listening();
    assert!(harness.take_announcements()[0].starts_with("A adds a block"));
    let added = "Added. Block 1 of 1: 4 wide, 3 high, 0 from the left, 0 from the floor. Free. In";
    assert!(hear(&mut harness, 'a').starts_with(added));
    let first = "Block 1 of 2: 4 wide, 4 high, 1 from the left, 0 from the floor. Free.";
    let second = "Block 2 of 2: 4 wide, 3 high, 5 from the left, 0 from the floor.";
    assert_hears(
        &mut harness,
        &[
            (Key::Left.plain(), "No change."),
            (Key::Right.plain(), "1 from the left, 0 from the floor."),
            (Key::Up.plain().shift(), "4 wide, 4 high."),
            (letter('a'), &format!("Added. {second} Free.")),
            (letter('b'), "Fixed."),
            (Key::Left.plain(), "4 from the left, 0 from the floor. Overlaps one block."),
            (Key::Char('z').ctrl(), &format!("Undone. {second} Fixed.")),
            (Key::PageDown.plain(), first),
            (Key::PageDown.plain(), &format!("{second} Fixed.")),
            (Key::Space.plain(), "Turned. 3 wide, 4 high. 5 from the left, 0 from the floor."),
            (Key::Delete.plain(), &format!("Deleted. {}", first.replace("of 2", "of 1"))),
            (letter('l'), "Palette: Harbor."),
            (letter('g'), "Grid: The box is 20 cells wide."),
        ],
    );
}

#[test]
fn a_rectangle_is_cut_up_and_merged_again_by_ear() {
    let mut harness = listening();
    assert!(hear(&mut harness, 'r').contains("One block. Height: 10 cells. Par: a perfect fit."));
    let whole = "Block 1 of 1: 16 wide, 10 high, 0 from the left, 0 from the floor. Free.";
    let lower = "Block 1 of 2: 16 wide, 6 high, 0 from the left, 0 from the floor. Free.";
    let upper = "Block 2 of 2: 16 wide, 4 high, 0 from the left, 6 from the floor. Free.";
    let enter = Key::Enter.plain();
    assert_hears(
        &mut harness,
        &[
            (enter, &format!("{whole} Vertical cut: 8 left, 8 right.")),
            (Key::Up.plain(), "Horizontal cut: 5 below, 5 above."),
            (Key::Up.plain(), "Horizontal cut: 6 below, 4 above."),
            (enter, &format!("Cut in two. {lower} Vertical cut: 8 left, 8 right.")),
        ],
    );
    assert!(hear(&mut harness, 'v').starts_with("Tool: Select. In the box"));
    assert_hears(
        &mut harness,
        &[
            (enter, &format!("{lower} Not selected.")),
            (enter, "Selected. One block in the selection."),
            (Key::Up.plain(), &format!("{upper} Not selected.")),
            (enter, "Selected. 2 blocks in the selection."),
            (letter('m'), &format!("Merged. {whole} Not selected.")),
        ],
    );
}

#[test]
fn the_box_says_its_selected_block_when_the_focus_comes_to_it() {
    let mut harness = listening();
    harness.key('a');
    harness.settle();
    harness.take_announcements();
    harness.key(Key::Tab);
    harness.key(Key::Tab.plain().shift());
    harness.settle();
    assert_eq!(harness.read_focus().as_deref(), Some("The box"));
    let block = "Block 1 of 1: 4 wide, 3 high, 0 from the left, 0 from the floor. Free.";
    assert_eq!(harness.take_announcements(), [block]);
    assert!(harness.read_screen().iter().any(|text| text.ends_with(block)));
    harness.press_named("Palette");
    assert!(harness.read_screen().iter().any(|text| text.starts_with("Carnival, on")));
}

#[test]
fn the_workshop_and_a_level_being_made_say_their_blocks() {
    let mut harness = listening();
    harness.press_named("Workshop");
    assert!(hear(&mut harness, 'n').starts_with("12 blocks in a heap"));
    assert!(harness.read_screen().iter().any(|text| text.matches(" wide, ").count() == 12));
    harness.key('w');
    let step = hear(&mut harness, Key::Right);
    assert!(step.starts_with("1 of 12. 0.") && step.contains(" wide, "), "{step}");
}

#[test]
fn a_file_that_cannot_be_opened_is_explained_in_the_windows_language() {
    let mut harness = listening();
    let path = harness.home().join("a.txt");
    fs::write(&path, "0.5 0.5 x 1 1 2 3\n").unwrap();
    harness.set_language(Language::named("de").unwrap());
    harness.send(&Input::FileDropped(path));
    let said = harness.take_announcements().join(" ");
    assert!(said.contains("a.txt, Zeile 1: „x“ ist keine Zahl."), "{said}");
}

#[test]
fn a_level_with_no_title_is_stored_alike_in_every_language() {
    let mut harness = editor();
    harness.set_language(Language::named("de").unwrap());
    harness.key('a');
    let unsaved = DraftStore::unsaved(harness.context().store());
    assert_eq!(unsaved[0].0, "Untitled");
    harness.key('s');
    assert_eq!(own_levels::list(harness.context().store())[0].title(), "Untitled");
}
