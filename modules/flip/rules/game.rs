//! A match: its set-up, and the rounds so far.

use serde::Deserialize;

use super::{Event, Level, Move, Refusal, Round, Seat, Setup, Step};
use crate::history::{Rules, Transcript};
use crate::store::Older;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Match {
    setup: Setup,
    earlier: Vec<Round>,
    round: Round,
}

impl Match {
    pub fn new(setup: Setup) -> Self {
        Self { round: setup.round(0), setup, earlier: Vec::new() }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The round on the table. A finished one stays until [`Self::next_round`].
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Counted from 1.
    pub fn round_number(&self) -> usize {
        self.earlier.len() + 1
    }

    /// False for a first round that starts from a given position.
    pub fn round_was_rolled(&self) -> bool {
        self.setup.position.is_none() || !self.earlier.is_empty()
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.earlier.iter().chain([&self.round])
    }

    pub fn score(&self, seat: Seat) -> u32 {
        let won = self.rounds().filter_map(Round::outcome).filter(|won| won.winner == seat);
        won.map(|outcome| outcome.points).sum()
    }

    pub fn winner(&self) -> Option<Seat> {
        let winner = self.round.outcome()?.winner;
        (self.score(winner) >= self.setup.target).then_some(winner)
    }

    /// The computer's level, when the choice is the computer's.
    pub fn computer_to_choose(&self) -> Option<Level> {
        let player = self.setup.player(self.round.chooser());
        player.computer.filter(|_| !self.round.state().is_over())
    }

    pub fn person_to_choose(&self) -> bool {
        !self.round.state().is_over() && self.computer_to_choose().is_none()
    }

    pub fn person_has_moved(&self) -> bool {
        let by_person = |step: &Step| self.setup.player(step.seat).computer.is_none();
        self.rounds().flat_map(Round::steps).any(by_person)
    }

    pub fn make(&mut self, choice: Move) -> Result<Step, Refusal> {
        self.round.play(choice)
    }

    /// Rolls again, if the round is over and the match is not.
    pub fn next_round(&mut self) -> bool {
        let due = self.round.state().is_over() && self.winner().is_none();
        if due {
            let next = self.setup.round(self.round_number());
            self.earlier.push(std::mem::replace(&mut self.round, next));
        }
        due
    }
}

impl Rules for Match {
    type Move = Event;
    type Refusal = Refusal;
    type Undo = ();

    const VERSION: u32 = 2;

    fn play(&mut self, event: &Event) -> Result<(), Refusal> {
        match *event {
            Event::Move(choice) => self.make(choice).map(drop),
            Event::Roll => self.next_round().then_some(()).ok_or(Refusal::NoRollDue),
        }
    }

    fn undo(&mut self, _: &Event, (): ()) {
        if self.round.undo().is_none()
            && let Some(previous) = self.earlier.pop()
        {
            self.round = previous;
        }
    }

    fn migrate(older: &Older) -> Option<Transcript<Event>> {
        #[derive(Deserialize)]
        struct Version1 {
            game: Rounds,
            counted: bool,
        }
        #[derive(Deserialize)]
        struct Rounds {
            #[serde(flatten)]
            setup: Setup,
            rounds: Vec<Vec<Event>>,
        }
        let Version1 { game, counted } = older.read().filter(|_| older.version() == 1)?;
        let start = serde_json::json!({ "kind": "match", "setup": game.setup, "counted": counted });
        let events = game.rounds.join(&Event::Roll);
        let made = events.len();
        Some(Transcript::new(start, events, made))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seed::Seed;

    /// Up to `moves` moves, picked by `salt`.
    fn played(setup: Setup, moves: usize, salt: usize) -> Match {
        let mut game = Match::new(setup);
        for turn in 0..moves {
            game.next_round();
            let options = game.round().state().successors();
            if !options.is_empty() {
                game.make(options[(salt + turn * turn) % options.len()].0).unwrap();
            }
        }
        game
    }

    fn openings(game: &Match) -> Vec<String> {
        game.rounds().map(|round| round.rewound_to(0).state().position.to_string()).collect()
    }

    #[test]
    fn a_seed_gives_these_dice_for_ever_whoever_plays_and_however() {
        for (computer, salt) in [(None, 0), (Some(Level::Hard), 5)] {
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
    fn a_match_ends_when_the_target_is_reached_and_not_before() {
        let mut game = played(Setup::new(Seed(3), None), 9999, 0);
        let winner = game.winner().unwrap();
        assert!(game.score(winner) >= 50 && game.score(winner.other()) < 50);
        assert!(game.score(winner) - game.round().outcome().unwrap().points < 50);
        assert!(!game.next_round());
    }
}
