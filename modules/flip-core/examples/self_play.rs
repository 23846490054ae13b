//! Plays one round of Flip between two computer levels, with the solver's value of each move.

use flip_core::rules::{ComputerLevel, Match, Refusal, Setup};
use flip_core::solver::Solver;
use flip_core::{opponent, words};
use flipstack_base::seed::Seed;

fn main() -> Result<(), Refusal> {
    let (mut game, mut solver) = (Match::new(Setup::new(Seed(1), None)), Solver::default());
    let levels = [ComputerLevel::EASY, ComputerLevel::HARD];
    println!("{}", words::opening(&game));

    while let Some(choice) =
        opponent::reply(&game, levels[game.round().chooser().index()], &mut solver)
    {
        let step = game.make(choice)?;
        let value = solver.move_value(choice, game.round().state());
        println!("{} With perfect play that {}.", words::step(&game, step), words::result(value));
    }
    println!("{}", words::scores(&game));
    Ok(())
}
