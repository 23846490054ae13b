//! A variation on the cloth, and the solver's work on the moment that is shown.

use std::time::Duration;

use flip_core::review::for_seat;
use flip_core::review::{Evaluation, Variation};
use flip_core::rules::{Move, Refusal, Round, Step};
use flip_core::solver::Value;
use flipstack_host::module::Context;
use flipstack_host::ui::Sound;

use crate::screens::choosing::Choosing;
use crate::screens::felt::Tableau;
use crate::screens::handling::{Gesture, Handling, Outcome};
use crate::screens::shared_solver::{Answer, SharedSolver};

pub struct Study {
    variation: Variation,
    tableau: Tableau,
    handling: Handling,
    solver: SharedSolver,
    prospects: Answer<Evaluation>,
    values: Vec<(Move, Value)>,
}

fn ask(round: &Round, solver: &SharedSolver, context: &Context) -> Answer<Evaluation> {
    let round = round.clone();
    solver.ask(context, move |solver| Evaluation::of(&round, solver))
}

impl Study {
    pub fn new(variation: Variation, solver: &SharedSolver, context: &Context) -> Self {
        Self {
            tableau: Tableau::new(variation.game().round()),
            prospects: ask(variation.game().round(), solver, context),
            variation,
            handling: Handling::default(),
            solver: solver.clone(),
            values: Vec::new(),
        }
    }

    pub fn variation(&self) -> &Variation {
        &self.variation
    }

    /// Best first, and as the first seat sees them, like all in a review.
    pub fn values(&self) -> &[(Move, Value)] {
        &self.values
    }

    pub fn is_working(&self) -> bool {
        self.prospects.get().is_none()
    }

    pub fn has_failed(&self) -> bool {
        self.prospects.has_failed()
    }

    pub fn round(&self) -> &Round {
        self.variation.game().round()
    }

    pub fn best_line(&self) -> &[Step] {
        self.prospects.get().map_or(&[], |prospects| &prospects.best_line)
    }

    pub fn choosing(&self) -> Choosing<'_> {
        let (round, Self { tableau, handling, values, .. }) = (self.round(), self);
        Choosing { round, tableau, handling, is_allowed: !round.state().is_over(), values }
    }

    /// Changes the variation, and starts every part on its new moment.
    pub fn go(&mut self, change: impl FnOnce(&mut Variation), context: &mut Context) {
        change(&mut self.variation);
        let (round, handling) = (self.variation.game().round(), std::mem::take(&mut self.handling));
        self.tableau.show(round, handling.picked(), context);
        self.prospects = ask(round, &self.solver, context);
        self.values.clear();
        context.play(Sound::Tick);
    }

    pub fn make(&mut self, moves: &[Move], context: &mut Context) {
        self.go(|variation| moves.iter().for_each(|&choice| _ = variation.play(choice)), context);
    }

    pub fn follow_best_line(&mut self, last: usize, context: &mut Context) {
        let moves: Vec<_> =
            self.best_line().iter().take(last + 1).map(|step| step.choice).collect();
        self.make(&moves, context);
    }

    pub fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Result<(), Refusal> {
        match self.handling.handle(gesture, self.variation.game().round(), &self.tableau) {
            Outcome::Nothing => {}
            Outcome::Picked => context.play(Sound::Tick),
            Outcome::Move(choice) => self.make(&[choice], context),
            Outcome::Refused(refusal, die) => {
                die.into_iter().for_each(|id| self.tableau.shake(id, context));
                return Err(refusal);
            }
        }
        Ok(())
    }

    /// Says whether the values have arrived just now.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        self.tableau.advance(elapsed);
        let has_arrived = self.prospects.poll();
        if let Some(prospects) = self.prospects.get().filter(|_| has_arrived) {
            let seat = self.round().chooser();
            self.values = prospects
                .values
                .iter()
                .map(|&(choice, value)| (choice, for_seat(seat, value)))
                .collect();
        }
        has_arrived
    }
}
