use flipstack_host::input::{Input, Key};
use flipstack_testing::{Tour, keys};

use crate::testing::{first_run, returning_player};

pub fn visit(tour: &mut Tour) {
    tour.follow(first_run(), &["Flip"], "Play the computer");
    let mut winner = first_run();
    crate::screens::tests::beat_easy(&mut winner);
    tour.look(&mut winner, "Your first win");
    winner.key(Key::Enter);
    winner.settle();
    winner.key(Key::Escape);
    tour.look(&mut winner, "levels beaten");
    let mut rated = tour.follow(first_run(), &["Flip", "Play against"], "Rated match");
    keys(&mut rated, "v");
    tour.look(&mut rated, "Stop rating");
    tour.follow(first_run(), &["Flip", "Your matches"], "no matches yet");
    tour.allow("Ann Bob");
    let home = tour.follow(returning_player(2), &["Matches and puzzles", "Options"], "Seed");
    let mut matches = tour.follow(home, &["Your matches"], "Your matches");
    matches.click_on("Import");
    matches.send(&Input::Pasted("Flip".into()));
    tour.look(&mut matches, "is not imported");

    let mut warned = crate::screens::tests::from("46 16 13", None);
    keys(&mut warned, "vw6");
    warned.settle();
    tour.look(&mut warned, "Careful");
    keys(&mut warned, "\n5");
    tour.look(&mut warned, "has no 5 to play");
    keys(&mut warned, "g");
    tour.look(&mut warned, "Resign as Player 1?");

    tour.look(&mut crate::screens::tests::match_at_stake(), "gives the match away");

    let mut table =
        tour.follow(first_run(), &["Flip", "Play a friend", "Start the match"], "No moves yet");
    keys(&mut table, "vh");
    tour.stop_at(&mut table, "Hint: ");
    table.click_on("More");
    tour.look(&mut table, "Shorter computer pauses");
    table.key(Key::Escape);
    keys(&mut table, "v");
    while !table.text().contains("wins the round") {
        keys(&mut table, "654321");
        if table.text().contains("Takes change") {
            tour.look(&mut table, "Takes change");
            keys(&mut table, "\n");
        }
        table.settle();
    }
    tour.stop_at(&mut table, "wins the round");
    keys(&mut table, "gg");
    tour.stop_at(&mut table, "Costliest mistakes");
    let review = tour.follow(table, &["Review"], "Better");
    let review = tour.follow(review, &["More", "Luck and totals"], "decided the");
    let mut board = tour.follow(review, &["All moves", "More", "as text"], "best first");
    keys(&mut board, "b");
    tour.stop_at(&mut board, "This variation");
    keys(&mut board, "s");
    tour.stop_at(&mut board, "Set up a position");

    // Eleven dice in a row leave the least room for their values.
    board.key(Key::Escape);
    board.send(&Input::Pasted("11223344556 6 -".into()));
    board.settle();
    ["More", "as text"].iter().for_each(|label| board.click_on(label));
    tour.look(&mut board, "11223344556 6 -");
    keys(&mut board, "pv");
    board.key(Key::Right);
    board.settle();
    tour.look(&mut board, "Flip to ");
}
