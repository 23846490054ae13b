//! A match: rounds that are played until one player reaches the target or resigns.

use serde::{Deserialize, Serialize};

use super::{ComputerLevel, Move, Refusal, Roll, Round, Seat, Setup, Step};

/// One thing that happens in a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// Starts the next round. The set-up decides the dice.
    Roll,
    /// This player gives the match up.
    Resign(Seat),
    /// A move in the current round.
    #[serde(untagged)]
    Move(Move),
}

/// A match: its set-up, and the rounds so far.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Match {
    setup: Setup,
    earlier: Vec<Round>,
    round: Round,
    resigned: Option<Seat>,
}

impl Match {
    /// Starts the first round.
    pub fn new(setup: Setup) -> Self {
        Self { round: setup.round(0), setup, earlier: Vec::new(), resigned: None }
    }

    /// The set-up that it started with.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The current round. A finished one stays until [`Self::next_round`].
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The current round's number, counted from 1.
    pub fn round_number(&self) -> usize {
        self.earlier.len() + 1
    }

    /// False for a first round that starts from a given position.
    pub fn round_was_rolled(&self) -> bool {
        self.setup.position.is_none() || !self.earlier.is_empty()
    }

    /// Every round so far, ending with the current one.
    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.earlier.iter().chain([&self.round])
    }

    /// A player's points.
    pub fn score(&self, seat: Seat) -> u32 {
        let won = self.rounds().filter_map(Round::outcome).filter(|won| won.winner == seat);
        won.map(|outcome| outcome.points).sum()
    }

    /// The winner, once the match is over.
    pub fn winner(&self) -> Option<Seat> {
        let scorer = self.round.outcome().map(|outcome| outcome.winner);
        let has_won = |&seat: &Seat| self.score(seat) >= self.setup.target;
        self.resigned.map(Seat::other).or(scorer.filter(has_won))
    }

    /// Who resigned. The current round may then be unfinished.
    pub fn resigned(&self) -> Option<Seat> {
        self.resigned
    }

    /// Everything that has happened since the first roll.
    pub fn events(&self) -> Vec<Event> {
        let moves = |round: &Round| round.steps().iter().map(|s| Event::Move(s.choice)).collect();
        let mut events = self.rounds().map(moves).collect::<Vec<Vec<_>>>().join(&Event::Roll);
        events.extend(self.resigned.map(Event::Resign));
        events
    }

    /// The match as it stood after so many moves of a round, which is counted from 0.
    pub fn rewound_to(&self, round: usize, moves: usize) -> Self {
        Self {
            setup: self.setup.clone(),
            earlier: self.earlier.iter().take(round).cloned().collect(),
            round: self.earlier.get(round).unwrap_or(&self.round).rewound_to(moves),
            resigned: None,
        }
    }

    /// The match up to the end of its last finished round, if it has one.
    pub fn finished_rounds(&self) -> Option<Self> {
        let last = self.earlier.len().checked_sub(usize::from(!self.round.state().is_over()))?;
        Some(self.rewound_to(last, usize::MAX))
    }

    /// The match with the two seats exchanged. All its rolls must be in [`Setup::rolls`].
    pub fn seen_from_other_seat(&self) -> Self {
        let mut setup = self.setup.clone();
        setup.players.reverse();
        setup.rolls.iter_mut().for_each(|roll| *roll = roll.swapped());
        Self {
            setup,
            earlier: self.earlier.iter().cloned().map(Round::swapped).collect(),
            round: self.round.clone().swapped(),
            resigned: self.resigned.map(Seat::other),
        }
    }

    fn awaits_choice(&self) -> bool {
        !self.round.state().is_over() && self.resigned.is_none()
    }

    /// The computer's level, when the choice is the computer's.
    pub fn computer_to_choose(&self) -> Option<ComputerLevel> {
        let player = self.setup.player(self.round.chooser());
        player.computer.filter(|_| self.awaits_choice())
    }

    /// Whether the next move is a person's.
    pub fn person_to_choose(&self) -> bool {
        self.awaits_choice() && self.computer_to_choose().is_none()
    }

    /// Whether a person has made any move.
    pub fn person_has_moved(&self) -> bool {
        let by_person = |step: &Step| self.setup.player(step.seat).computer.is_none();
        self.rounds().flat_map(Round::steps).any(by_person)
    }

    /// Makes a move in the current round.
    pub fn make(&mut self, choice: Move) -> Result<Step, Refusal> {
        if self.resigned.is_some() { Err(Refusal::MatchOver) } else { self.round.play(choice) }
    }

    /// Gives the match up.
    pub fn resign(&mut self, seat: Seat) -> Result<(), Refusal> {
        if self.winner().is_some() {
            return Err(Refusal::MatchOver);
        }
        self.resigned = Some(seat);
        Ok(())
    }

    /// Takes back a resignation.
    pub fn withdraw_resignation(&mut self) {
        self.resigned = None;
    }

    /// [`Self::next_round`], for a match whose rolls are given one at a time.
    pub fn next_round_with(&mut self, roll: Roll) -> bool {
        self.setup.rolls.push(roll);
        self.next_round()
    }

    /// Starts the next round if this one is over and the match is not. Says whether it did.
    pub fn next_round(&mut self) -> bool {
        let due = self.round.state().is_over() && self.winner().is_none();
        if due {
            let next = self.setup.round(self.round_number());
            self.earlier.push(std::mem::replace(&mut self.round, next));
        }
        due
    }

    /// Makes a move, rolls for the next round, or resigns.
    pub fn play(&mut self, event: &Event) -> Result<(), Refusal> {
        match *event {
            Event::Move(choice) => self.make(choice).map(drop),
            Event::Roll => self.next_round().then_some(()).ok_or(Refusal::NoRollDue),
            Event::Resign(seat) => self.resign(seat),
        }
    }

    /// Takes back the last event.
    pub fn undo(&mut self) {
        if self.resigned.take().is_none()
            && self.round.undo().is_none()
            && let Some(previous) = self.earlier.pop()
        {
            self.round = previous;
        }
    }
}

#[cfg(test)]
mod tests {
    use flipstack_base::seed::Seed;

    use super::*;
    use crate::rules::testing::played;

    fn openings(game: &Match) -> Vec<String> {
        game.rounds().map(|round| round.rewound_to(0).state().position.to_string()).collect()
    }

    #[test]
    fn a_seed_gives_these_dice_for_ever_whoever_plays_and_however() {
        for (computer, salt) in [(None, 0), (Some(ComputerLevel::HARD), 5)] {
            let game = played(Setup::new(Seed(1), computer), 9999, salt);
            assert_eq!(openings(&game)[..3], ["11256 33556 -", "12346 24466 -", "13466 24566 -"]);
        }
    }

    #[test]
    fn the_lower_total_moves_first_and_ties_are_rolled_again() {
        let rounds: Vec<_> = (0..200).map(|i| Setup::new(Seed(2), None).round(i)).collect();
        for round in &rounds {
            let position = round.state().position;
            assert!(position.mover.pips() < position.other.pips());
            assert_eq!((position.mover.flippable.len(), position.dice().len()), (5, 10));
        }
        assert!(rounds.iter().any(|round| round.ties() > 0));
    }

    #[test]
    fn with_seats_swapped_each_gets_the_others_dice_in_every_round() {
        let given = vec!["11111 66666".parse().unwrap()];
        let setup = Setup { rolls: given, ..Setup::new(Seed(4), None) };
        assert_eq!(setup.round(0).hand(Seat::Two).to_string(), "66666");
        for index in 0..20 {
            let (first, again) = (setup.round(index), setup.with_seats_swapped().round(index));
            assert_eq!((first.state(), first.chooser()), (again.state(), again.chooser().other()));
        }
    }

    #[test]
    fn resigning_ends_the_match_wherever_it_stands() {
        let mut game = played(Setup::new(Seed(3), None), 3, 0);
        game.resign(Seat::Two).unwrap();
        assert_eq!((game.winner(), game.person_to_choose()), (Some(Seat::One), false));
        assert_eq!(game.make(game.round().state().successors()[0].0), Err(Refusal::MatchOver));
        assert_eq!(game.resign(Seat::One), Err(Refusal::MatchOver));
    }

    #[test]
    fn a_match_ends_when_the_target_is_reached_and_not_before() {
        let mut game = played(Setup::new(Seed(3), None), 9999, 0);
        let winner = game.winner().unwrap();
        assert!(game.score(winner) >= 50 && game.score(winner.other()) < 50);
        assert!(game.score(winner) - game.round().outcome().unwrap().points < 50);
        assert!(!game.next_round());
    }
}
