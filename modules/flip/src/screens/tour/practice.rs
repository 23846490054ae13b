use flipstack_host::input::Key;
use flipstack_testing::{Tour, keys};

use crate::testing::{first_run, practised_player};

pub fn visit(tour: &mut Tour) {
    let mut puzzle = tour.follow(first_run(), &["Flip", "Puzzles", "Solve it"], "Find the win");
    keys(&mut puzzle, "h");
    tour.look(&mut puzzle, "Take a hint?");
    keys(&mut puzzle, "\nhh");
    tour.look(&mut puzzle, "The move is");

    let mut lesson = tour.follow(first_run(), &["Flip", "Learn", "Take the lesson"], "Step 1");
    for (moves, text) in
        [("f1", "Step 2"), ("2", "Step 3"), ("23\n", "Step 4"), ("3", "all of Flip")]
    {
        keys(&mut lesson, moves);
        tour.stop_at(&mut lesson, text);
    }

    let mut search = first_run();
    keys(&mut search, "1p");
    search.hold_jobs();
    keys(&mut search, "d");
    tour.look(&mut search, "Finding a puzzle");

    let mut strategy = tour.follow(first_run(), &["Flip", "Learn"], "Strategy lessons");
    for lesson in "1234567890".chars() {
        strategy.key(lesson);
        tour.look(&mut strategy, "When ideas disagree");
        keys(&mut strategy, "e");
        tour.look(&mut strategy, "Skip the example");
        keys(&mut strategy, "n");
        tour.look(&mut strategy, "Now you try");
        keys(&mut strategy, "hhh");
        tour.look(&mut strategy, "The move is");
        (0..2).for_each(|_| strategy.key(Key::Escape));
    }
    keys(&mut strategy, "012");
    tour.stop_at(&mut strategy, "See why");

    let puzzles = tour.follow(practised_player(), &["Flip", "Puzzles"], "5 positions");
    let mut retry = tour.follow(puzzles, &["Retry them"], "Find the best move");
    keys(&mut retry, "hhh");
    tour.look(&mut retry, "The move is");
    let mut records = practised_player();
    records.click_on("Records");
    tour.look(&mut records, "Points lost a round");
}
