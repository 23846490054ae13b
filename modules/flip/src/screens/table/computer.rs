//! Gets the computer's move from the solver, and makes it at a pace that a person can follow.

use std::time::Duration;

use flip_core::opponent;
use flip_core::rules::{Match, Move};
use flipstack_host::module::Context;
use flipstack_host::ui::Tween;

use crate::screens::solver::{Answer, SharedSolver};
use crate::storage::preferences::Pace;

/// The computer waits this long, so that a person sees the last move land, and longer for a roll.
const PAUSE: Duration = Duration::from_millis(300);
const PAUSE_AFTER_A_ROLL: Duration = Duration::from_millis(1000);
/// It then shows the dice that it has chosen for this long before it moves them.
const SHOW_CHOICE: Duration = Duration::from_millis(250);
/// Change and forced moves are shown at once, while the last move is still landing.
const SHOW_CHANGE: Duration = Duration::from_millis(350);
/// A person's forced move is shown for longer, since they did not choose it.
const SHOW_FORCED_MOVE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Computer {
    /// None unless the computer is to move.
    reply: Option<Answer<Option<Move>>>,
    chosen: Option<Move>,
    pause: Tween,
    /// The pause that follows the choice.
    showing: Tween,
}

fn pause(length: Duration, pace: Pace) -> Tween {
    Tween::new(if pace.is_fast { length / 3 } else { length })
}

impl Computer {
    /// Starts to think, if the computer is to move. A `scripted` move needs no thought.
    pub fn new(
        game: &Match,
        scripted: Option<Move>,
        pace: Pace,
        solver: &SharedSolver,
        context: &Context,
    ) -> Self {
        let Some(level) = game.computer_to_choose() else { return Self::default() };
        let state = game.round().state();
        let [wait, show] = match game.round().steps() {
            [] => [PAUSE_AFTER_A_ROLL, SHOW_CHOICE],
            _ if state.change_for.is_some() || state.forced_move().is_some() => {
                [Duration::ZERO, SHOW_CHANGE]
            }
            _ => [PAUSE, SHOW_CHOICE],
        };
        let game = game.clone();
        let reply = solver
            .ask(context, move |solver| scripted.or_else(|| opponent::reply(&game, level, solver)));
        Self {
            reply: Some(reply),
            chosen: None,
            pause: pause(wait, pace),
            showing: pause(show, pace),
        }
    }

    /// Makes a forced move on a person's behalf.
    pub fn making(choice: Move, pace: Pace) -> Self {
        Self { chosen: Some(choice), pause: pause(SHOW_FORCED_MOVE, pace), ..Self::default() }
    }

    /// The move whose dice it is showing.
    pub fn chosen(&self) -> Option<Move> {
        self.chosen
    }

    pub fn has_failed(&self) -> bool {
        self.reply.as_ref().is_some_and(Answer::has_failed)
    }

    pub fn is_pausing(&self) -> bool {
        self.pause.is_running()
    }

    /// The move, once it is time to make it.
    pub fn advance(&mut self, elapsed: Duration) -> Option<Move> {
        self.reply.as_mut().map(Answer::poll);
        self.pause.advance(elapsed);
        if self.chosen.is_none() && !self.pause.is_running() {
            self.chosen = Some((*self.reply.as_ref()?.get()?)?);
            self.pause = self.showing;
        }
        self.chosen.filter(|_| !self.pause.is_running())
    }
}

#[cfg(test)]
impl Computer {
    pub fn broken(context: &Context) -> Self {
        let reply = SharedSolver::default().ask(context, |_| panic!("out of ideas"));
        Self { reply: Some(reply), ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use flip_core::rules::testing::position;
    use flip_core::rules::{ComputerLevel, Setup};
    use flipstack_host::harness::Harness;
    use flipstack_host::module::Registry;
    use flipstack_host::seed::Seed;

    use super::*;

    #[test]
    fn it_pauses_then_shows_its_dice_then_moves() {
        let mut app = Harness::new(&Registry::default());
        let setup = Setup::new(Seed(1), Some(ComputerLevel::PERFECT));
        let mut game = Match::new(Setup { position: Some(position("2 1 6")), ..setup });
        game.make("flip 2".parse().unwrap()).unwrap();
        let mut computer =
            Computer::new(&game, None, Pace::default(), &SharedSolver::default(), app.context());
        app.settle();
        let best = "play 5 flipped".parse().ok();
        let moments = [PAUSE / 2, PAUSE / 2, SHOW_CHOICE]
            .map(|time| (computer.advance(time), computer.chosen()));
        assert_eq!(moments, [(None, None), (None, best), (best, best)]);
    }
}
