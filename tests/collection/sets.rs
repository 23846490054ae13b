//! A set on its way from the editor to a friend, and then its update.

use block_ui::{EditLevel, stored_sets};
use blocks::BlockKind;
use blocks::testing::block;
use flipstack::harness::Harness;
use flipstack::input::{Input, Key};
use flipstack::module::{Effect, Request};
use flipstack_testing::keys;

use super::support::first_run;

const TITLES: [&str; 5] = ["One", "Two", "Three", "Four", "Five"];

fn click_each(game: &mut Harness, labels: &[&str]) {
    for label in labels {
        game.click_on(label);
        game.settle();
    }
}

/// Shares the set that is in the set editor, and has the friend paste it.
fn send(author: &mut Harness, friend: &mut Harness) {
    author.effects();
    author.click_on("Share the set");
    let copied = |effect| if let Effect::Copy(text) = effect { Some(text) } else { None };
    friend.send(&Input::Pasted(author.effects().into_iter().find_map(copied).unwrap()));
    friend.settle();
    author.key(Key::Escape);
}

#[test]
fn a_set_of_five_is_made_reordered_sent_played_revised_and_updated() {
    let (mut author, mut friend) = (first_run(), first_run());
    for (twelfths, title) in (2..).zip(TITLES) {
        author.hand_over(EditLevel::new(
            title,
            vec![block(0.0, 0.0, 1.0, f64::from(twelfths) / 12.0)],
        ));
        // A adds a block, and B makes it fixed and then unturnable.
        keys(
            &mut author,
            match title {
                "Two" => "abs",
                "Three" => "abbs",
                _ => "s",
            },
        );
        author.assert_shows("Saved as");
        author.key(Key::Escape);
        author = author.restart();
    }
    author.open("block-game", Request::Start);
    click_each(&mut author, &["My levels", "New set"]);
    author.send(&Input::Typed("Slabs".into()));
    click_each(&mut author, &[&["Add levels"], &TITLES[..], &["Add 5 levels"]].concat());
    author.press(author.find("Five"));
    author.release(author.find("One"));

    friend.open("block-game", Request::Start);
    send(&mut author, &mut friend);
    friend.assert_shows("It has 5 levels.");
    let received = stored_sets::list(friend.context().store()).remove(0);
    let has =
        |level: usize, kind| received.set().levels[level].blocks.iter().any(|it| it.kind() == kind);
    assert!(has(2, BlockKind::Fixed) && has(3, BlockKind::Unturnable));
    click_each(&mut friend, &["Five"]);
    keys(&mut friend, "\n\ntd");
    friend.settle();
    click_each(&mut friend, &["Next level"]);
    friend.assert_shows("One Slabs, level 2 of 5");
    friend.key(Key::Escape);

    click_each(&mut author, &["Four", "Edit"]);
    keys(&mut author, "as");
    click_each(&mut author, &["Replace", "Back"]);
    author.key(Key::Up.ctrl());
    send(&mut author, &mut friend);
    friend.assert_shows("The set is updated. “Four” has changed, so its stars start again.");
    friend.assert_shows("3 of 15 stars");
}
