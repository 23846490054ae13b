//! The table's parts at one moment, for the commands and the view to read.

use super::coach::Coach;
use super::computer::Computer;
use super::handling::Handling;
use crate::modules::flip::rules::{Dice, Match, Move};
use crate::modules::flip::screens::felt::{DieId, Tableau};

#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    pub game: &'a Match,
    pub tableau: &'a Tableau,
    pub handling: &'a Handling,
    pub coach: &'a Coach,
    pub computer: &'a Computer,
    /// The only move that is allowed, if there is a script.
    pub scripted: Option<Move>,
}

impl Snapshot<'_> {
    /// The dice of the move being made, by a person or by the computer.
    pub fn picked(self) -> Vec<DieId> {
        self.computer
            .reaching()
            .map_or(self.handling.picked().into(), |choice| self.dice_of(choice))
    }

    /// The change that a person has picked so far.
    pub fn change(self) -> Dice {
        self.tableau.faces(self.handling.picked())
    }

    /// What a person would do with this die, if they can use it now.
    pub fn use_of(self, id: DieId) -> Option<Move> {
        let choice = self.handling.legal_move_with(id, self.game.round(), self.tableau);
        choice.ok().filter(|_| self.game.person_to_choose())
    }

    /// The dice to point out: those of the script's move, or of the coach's when asked.
    pub fn suggested(self) -> Vec<DieId> {
        let choice = self.scripted.or(self.coach.hint().map(|(choice, _)| choice));
        choice.filter(|_| self.game.person_to_choose()).map_or(Vec::new(), |c| self.dice_of(c))
    }

    /// The die that the keyboard should start from.
    pub fn first_die(self) -> Option<DieId> {
        let ids = || self.tableau.dice().into_iter().map(|die| die.id);
        let flippable = ids().find(|&id| matches!(self.use_of(id), Some(Move::Flip(_))));
        let usable = ids().find(|&id| self.use_of(id).is_some());
        self.suggested().first().copied().or(flippable).or(usable)
    }

    fn dice_of(self, choice: Move) -> Vec<DieId> {
        self.tableau.handled_by(self.game.round().chooser(), choice)
    }
}
