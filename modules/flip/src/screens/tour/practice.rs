use flipstack_host::input::Key;
use flipstack_testing::{Tour, keys};

use crate::testing::{first_run, practised_player};

pub fn visit(tour: &mut Tour) {
    let mut puzzle = tour.follow(first_run(), &["Flip", "Puzzle of the day"], "Find the win");
    keys(&mut puzzle, "hhh");
    tour.look(&mut puzzle, "The move is");

    let mut lesson = tour.follow(first_run(), &["Flip", "Learn", "Take the lesson"], "Step 1");
    for (moves, text) in
        [("f1", "Step 2"), ("2", "Step 3"), ("23\n", "Step 4"), ("3", "all of Flip")]
    {
        keys(&mut lesson, moves);
        tour.stop_at(&mut lesson, text);
    }

    let mut search = first_run();
    keys(&mut search, "1");
    search.hold_jobs();
    keys(&mut search, "d");
    tour.look(&mut search, "Finding a puzzle");

    let mut strategy = tour.follow(first_run(), &["Flip", "Learn"], "Strategy lessons");
    for lesson in '1'..='5' {
        strategy.key(lesson);
        tour.look(&mut strategy, "The idea");
        keys(&mut strategy, "n");
        tour.look(&mut strategy, "Now you try");
        strategy.key(Key::Escape);
    }

    tour.follow(practised_player(), &[], "Retry 5 mistakes");
    tour.follow(practised_player(), &["Flip", "Practice"], "with help");
    let mut retry = tour.follow(practised_player(), &["Retry 5 mistakes"], "Find the best move");
    keys(&mut retry, "hhh");
    tour.look(&mut retry, "The move is");
    let mut records = practised_player();
    records.click_on("Records");
    tour.look(&mut records, "Points lost a round");
}
