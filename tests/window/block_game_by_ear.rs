//! BlockGame through a real AT-SPI client.

use flipstack_testing::by_ear;

use crate::screen_reader::ScreenReader;
use crate::support::Desktop;

#[test]
fn a_level_is_chosen_and_solved_from_what_is_said() {
    let desktop = Desktop::new();
    let mut reader = ScreenReader::start(&desktop);
    let level = blocks::catalog::levels().find(|level| level.title == "Four Tiles").unwrap();
    let set =
        blocks::set::LevelSet { levels: vec![level.level()], ..blocks::set::LevelSet::new("One") };
    std::fs::write(desktop.path("one.levels"), set.text()).unwrap();
    let window = desktop.start(&["block-game", "one.levels"]);
    let tile = reader.find(|node| node.name.starts_with("Four Tiles has"));
    reader.press(&tile.name);
    let opening = reader.listen_for("The box is").pop().unwrap();

    // Every key is answered by one announcement, which ends in a full stop or holds one.
    let last = by_ear::solve(&opening, &mut |key| {
        window.keys(key);
        reader.listen_for(".").join(" ")
    });
    assert!(
        last.contains("Every block is in the box.") && last.contains("A perfect fit!"),
        "{last}"
    );

    let block =
        reader.find(|node| node.name.starts_with("Block 1,") && node.name.contains("across"));
    reader.press(&block.name);
    reader.listen_for("in hand");
}
