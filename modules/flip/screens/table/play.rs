//! A match in the players' hands: gestures become moves, and the computer and the coach answer.

use std::time::Duration;

use crate::module::Context;
use crate::modules::flip::opponent;
use crate::modules::flip::records::Coaching;
use crate::modules::flip::rules::{Dice, Face, Match, Move, Refusal, Seat};
use crate::modules::flip::screens::felt::{DieId, Place, Tableau};
use crate::modules::flip::screens::thinker::{Thinker, Thought};
use crate::modules::flip::solver::Value;
use crate::ui::Sound;
use crate::ui::Tween;

/// The computer waits this long, so that a person sees the last move land, and longer for a roll.
const PAUSE: Duration = Duration::from_millis(650);
const PAUSE_AFTER_A_ROLL: Duration = Duration::from_millis(1600);
/// It then shows the dice that it has chosen for this long before it moves them.
const REACH: Duration = Duration::from_millis(450);

/// What the table is waiting for.
enum Phase {
    /// A person's choice, or the next round.
    Person,
    /// The coach's verdict on a move, and then its maker's second thoughts.
    Held(Move),
    Thinking {
        reply: Thought<Option<Move>>,
        pause: Tween,
    },
    Reaching {
        choice: Move,
        pause: Tween,
    },
}

pub struct Play {
    pub game: Match,
    pub tableau: Tableau,
    pub thinker: Thinker,
    pub coaching: Coaching,
    /// When it is not empty, the only moves allowed, for both players.
    pub script: Vec<Move>,
    /// The dice chosen for the move being made.
    pub picked: Vec<DieId>,
    /// Why the last gesture did nothing.
    pub complaint: Option<String>,
    pub wants_hint: bool,
    phase: Phase,
    /// Each legal move with its value, best first, once the coach has been asked.
    values: Option<Thought<Vec<(Move, Value)>>>,
    changed: bool,
}

impl Play {
    /// Nothing moves or thinks until [`Self::begin`].
    pub fn new(game: Match) -> Self {
        Self {
            tableau: Tableau::new(game.round()),
            game,
            thinker: Thinker::default(),
            coaching: Coaching::default(),
            script: Vec::new(),
            picked: Vec::new(),
            complaint: None,
            wants_hint: false,
            phase: Phase::Person,
            values: None,
            changed: false,
        }
    }

    /// Lays out the round, with a throw of the dice if it starts from one.
    pub fn begin(&mut self, context: &mut Context) {
        self.tableau = Tableau::new(self.game.round());
        if self.game.round().steps().is_empty() && self.game.round_was_rolled() {
            self.tableau.roll(context);
            context.play(Sound::Roll);
        }
        self.await_choice(context);
    }

    /// Changes the match other than by a move: undo, redo or going back to a point.
    pub fn travel(&mut self, context: &mut Context, change: impl FnOnce(&mut Match)) {
        change(&mut self.game);
        self.tableau.show(self.game.round(), &[], context);
        self.await_choice(context);
    }

    /// Whether the match has changed since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    /// Flips, plays or picks a die, by where it lies.
    pub fn touch(&mut self, id: DieId, context: &mut Context) {
        if !self.game.person_to_choose() {
            return;
        }
        self.take_back();
        let (die, state) = (self.tableau.die(id), self.game.round().state());
        let outcome = match self.move_with(id) {
            // Another die of its face may be flippable, but this one is not.
            Move::Flip(face) if state.change_for.is_none() && die.place != self.own_pile() => {
                Err(Refusal::Unflippable(face))
            }
            choice => state.apply(choice).map(|_| choice),
        };
        match outcome {
            Err(refusal) => self.refuse(refusal.to_string(), &[id], context),
            Ok(Move::Take(_)) => {
                match self.picked.iter().position(|&picked| picked == id) {
                    Some(index) => _ = self.picked.remove(index),
                    None => self.picked.push(id),
                }
                self.complaint = None;
                context.play(Sound::Tick);
            }
            Ok(choice) => {
                self.picked = vec![id];
                self.propose(choice, context);
            }
        }
    }

    /// Touches a die by its number: an own die to flip, or else one to play or to pick as change.
    pub fn touch_face(&mut self, face: Face, flip: bool, context: &mut Context) {
        if !self.game.person_to_choose() {
            return;
        }
        let (seat, state) = (self.game.round().chooser(), self.game.round().state());
        let choice = match state.change_for {
            // The refusal should name the missing die, and not the dice picked before it.
            Some(_) if !state.position.middle.has(face) => Move::Take(Dice::one(face)),
            Some(_) => Move::Take(self.change() + Dice::one(face)),
            None if flip => Move::Flip(face),
            None => state.resolve(Move::Play { face, flipped: false }),
        };
        let mut dice = self.tableau.dice().into_iter();
        let unpicked = dice.find(|die| {
            !self.picked.contains(&die.id) && die.face == face && die.place == Place::Middle
        });
        match state.apply(choice) {
            Ok(_) if state.change_for.is_some() => {
                unpicked.into_iter().for_each(|die| self.touch(die.id, context))
            }
            Ok(_) => self
                .tableau
                .handled_by(seat, choice)
                .into_iter()
                .for_each(|id| self.touch(id, context)),
            // One press more than there is room for puts them all back.
            Err(_) if state.change_for.is_some() && self.change().has(face) => {
                self.take_back();
                self.picked.retain(|&id| self.tableau.die(id).face != face);
            }
            Err(refusal) => self.refuse(refusal.to_string(), &[], context),
        }
    }

    /// The move that touching this die makes, or for change, the choice that it leaves.
    pub fn move_with(&self, id: DieId) -> Move {
        let die = self.tableau.die(id);
        match die.place {
            Place::Hand { seat, .. } if seat == self.game.round().chooser() => Move::Flip(die.face),
            Place::Hand { flipped, .. } => Move::Play { face: die.face, flipped },
            Place::Middle if self.picked.contains(&id) => {
                Move::Take(self.change() - Dice::one(die.face))
            }
            Place::Middle => Move::Take(self.change() + Dice::one(die.face)),
        }
    }

    /// Whether a person could use this die now.
    pub fn is_usable(&self, id: DieId) -> bool {
        let choice = self.move_with(id);
        let is_locked =
            matches!(choice, Move::Flip(_)) && self.tableau.die(id).place != self.own_pile();
        self.game.person_to_choose()
            && !is_locked
            && self.game.round().state().apply(choice).is_ok()
    }

    /// The change picked so far.
    pub fn change(&self) -> Dice {
        self.tableau.faces(&self.picked)
    }

    pub fn confirm_change(&mut self, context: &mut Context) {
        self.propose(Move::Take(self.change()), context);
    }

    /// The move that the coach has stopped, with the value of the best move and its own.
    pub fn warning(&self) -> Option<(Move, Value, Value)> {
        let Phase::Held(choice) = self.phase else { return None };
        let (best, value) = (self.best()?.1, self.value_of(choice)?);
        (self.coaching.warnings && best > 0 && value < 0).then_some((choice, best, value))
    }

    pub fn insist(&mut self, context: &mut Context) {
        if let Phase::Held(choice) = self.phase {
            self.make(choice, context);
        }
    }

    pub fn take_back(&mut self) {
        if let Phase::Held(choice) = self.phase {
            self.phase = Phase::Person;
            if !matches!(choice, Move::Take(_)) {
                self.picked.clear();
            }
        }
    }

    pub fn best(&self) -> Option<(Move, Value)> {
        self.values.as_ref()?.answer()?.first().copied()
    }

    pub fn value_of(&self, choice: Move) -> Option<Value> {
        let values = self.values.as_ref()?.answer()?;
        values.iter().find(|&&(rated, _)| rated == choice).map(|&(_, value)| value)
    }

    /// The dice to point out: those of the script's move, or of the coach's when asked.
    pub fn suggested_dice(&self) -> Vec<DieId> {
        let hint = || self.best().filter(|_| self.wants_hint).map(|(choice, _)| choice);
        let choice = self.scripted().or_else(hint).filter(|_| self.game.person_to_choose());
        choice.map_or(Vec::new(), |choice| {
            self.tableau.handled_by(self.game.round().chooser(), choice)
        })
    }

    /// Whether someone is waiting for the coach.
    pub fn is_consulting(&self) -> bool {
        let is_wanted =
            self.wants_hint || self.coaching.values || matches!(self.phase, Phase::Held(_));
        is_wanted && self.game.person_to_choose() && self.best().is_none()
    }

    pub fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        self.tableau.advance(elapsed);
        if let Some(values) = &mut self.values {
            values.poll();
        }
        match &mut self.phase {
            Phase::Person => {}
            Phase::Held(_) => {
                if !self.coaching.warnings || self.best().is_some() && self.warning().is_none() {
                    self.insist(context);
                }
            }
            Phase::Thinking { reply, pause } => {
                pause.advance(elapsed);
                reply.poll();
                if let Some(&Some(choice)) = reply.answer().filter(|_| !pause.is_running()) {
                    self.picked = self.tableau.handled_by(self.game.round().chooser(), choice);
                    self.phase = Phase::Reaching { choice, pause: Tween::new(REACH) };
                }
            }
            Phase::Reaching { choice, pause } => {
                pause.advance(elapsed);
                if let (choice, false) = (*choice, pause.is_running()) {
                    self.make(choice, context);
                }
            }
        }
        let is_wanted = self.wants_hint || self.coaching.values || self.coaching.warnings;
        if is_wanted && self.values.is_none() && self.game.person_to_choose() {
            let state = self.game.round().state();
            self.values = Some(self.thinker.ask(context, move |solver| solver.move_values(state)));
        }
    }

    pub fn is_animating(&self) -> bool {
        let is_pausing = match &self.phase {
            Phase::Thinking { pause, .. } | Phase::Reaching { pause, .. } => pause.is_running(),
            Phase::Person | Phase::Held(_) => false,
        };
        is_pausing || self.tableau.is_moving()
    }

    fn own_pile(&self) -> Place {
        Place::Hand { seat: self.game.round().chooser(), flipped: false }
    }

    fn scripted(&self) -> Option<Move> {
        self.script.get(self.game.round().steps().len()).copied()
    }

    /// Makes a person's legal move, unless the script or the coach has something to say first.
    fn propose(&mut self, choice: Move, context: &mut Context) {
        self.complaint = None;
        if self.scripted().is_some_and(|scripted| scripted != choice) {
            let picked = std::mem::take(&mut self.picked);
            let reason = "That is allowed in a match, but for now use the dice in the gold ring.";
            self.refuse(reason.to_owned(), &picked, context);
        } else if self.coaching.warnings {
            self.phase = Phase::Held(choice);
        } else {
            self.make(choice, context);
        }
    }

    fn refuse(&mut self, reason: String, dice: &[DieId], context: &mut Context) {
        dice.iter().for_each(|&id| self.tableau.shake(id, context));
        self.complaint = Some(reason);
        context.play(Sound::Refuse);
    }

    fn make(&mut self, choice: Move, context: &mut Context) {
        if let Err(refusal) = self.game.play(choice) {
            return self.refuse(refusal.to_string(), &[], context);
        }
        let is_computer = |seat: Seat| self.game.setup().player(seat).computer.is_some();
        context.play(match (choice, self.game.round().outcome()) {
            (_, Some(outcome)) if is_computer(outcome.winner) => Sound::Lose,
            (_, Some(_)) => Sound::Win,
            (Move::Flip(_), _) => Sound::Turn,
            (Move::Play { .. }, _) => Sound::Place,
            (Move::Take(_), _) => Sound::Lift,
        });
        self.tableau.show(self.game.round(), &self.picked, context);
        self.await_choice(context);
    }

    /// Forgets all that was about the last choice, and sets the computer thinking if it is next.
    fn await_choice(&mut self, context: &Context) {
        (self.values, self.complaint, self.wants_hint, self.changed) = (None, None, false, true);
        self.picked.clear();
        self.phase = self.game.computer_to_choose().map_or(Phase::Person, |level| {
            let (game, scripted) = (self.game.clone(), self.scripted());
            let pause = if game.round().steps().is_empty() { PAUSE_AFTER_A_ROLL } else { PAUSE };
            let reply = self.thinker.ask(context, move |solver| {
                scripted.or_else(|| opponent::reply(&game, level, solver))
            });
            Phase::Thinking { reply, pause: Tween::new(pause) }
        });
    }
}
