//! The table's parts at one moment, for the commands and the view to read.

use flip_core::rules::{Match, Move};

use super::coach::Coach;
use super::computer::Computer;
use crate::screens::choosing::Choosing;
use crate::screens::felt::{DieId, Tableau};
use crate::screens::handling::Handling;

#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    pub game: &'a Match,
    pub tableau: &'a Tableau,
    pub handling: &'a Handling,
    pub coach: &'a Coach,
    pub computer: &'a Computer,
    /// The move that the mode points to, if any.
    pub pointed_out: Option<Move>,
}

impl<'a> Snapshot<'a> {
    pub fn choosing(self) -> Choosing<'a> {
        let Self { game, tableau, handling, coach, .. } = self;
        let (is_allowed, values) = (game.person_to_choose(), coach.shown_values());
        Choosing { round: game.round(), tableau, handling, is_allowed, values }
    }

    /// The dice of the move being made, by a person or by the computer.
    pub fn picked(self) -> Vec<DieId> {
        self.computer
            .reaching()
            .map_or(self.handling.picked().into(), |choice| self.dice_of(choice))
    }

    /// The dice to point out: those of the mode's move, or of the coach's when asked.
    pub fn suggested(self) -> Vec<DieId> {
        let choice = self.pointed_out.or(self.coach.hint().map(|(choice, _)| choice));
        choice.filter(|_| self.game.person_to_choose()).map_or(Vec::new(), |c| self.dice_of(c))
    }

    fn dice_of(self, choice: Move) -> Vec<DieId> {
        self.tableau.handled_by(self.game.round().chooser(), choice)
    }
}
