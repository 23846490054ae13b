//! Checks each side's acts against the rules, and builds the match and its rematches from them.
//!
//! Acts can cross on the way, so the two machines may apply them in different orders. The result is
//! the same in every order: whoever asks for a take-back waits for the answer, and a resignation
//! counts only after the moves that crossed it.

use flip_core::rules::{Match, Move, Player, Refusal, Roll, Seat, Setup, Step};
use flipstack_host::messages::printable;
use flipstack_host::seed::Seed;

use super::act::{Act, ActError, Commitment, Share, Terms, roll_from_shares};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Proposal {
    TakeBack,
    Rematch,
}

/// An event to show the player.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum LinkEvent {
    Rolled,
    Moved(Step),
    Proposed(Seat, Proposal),
    /// The seat is the one that declined.
    Declined(Seat, Proposal),
    /// The seat is the one whose move it was.
    TakenBack(Seat),
    Resigned,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Series {
    host: Seat,
    names: [Option<String>; 2],
    terms: Option<Terms>,
    sides: [Side; 2],
    /// None until the first roll. It stays until the first roll of a rematch.
    game: Option<Match>,
    has_taken_back: bool,
}

/// Where one side stands in the match.
#[derive(Debug, Clone, Default, PartialEq)]
struct Side {
    commitment: Option<Commitment>,
    share: Option<Share>,
    /// How many of the round's moves its open take-back would leave.
    take_back: Option<usize>,
    has_resigned: bool,
    is_done: bool,
}

fn require(holds: bool, error: ActError) -> Result<(), ActError> {
    if holds { Ok(()) } else { Err(error) }
}

impl Series {
    pub fn new(host: Seat) -> Self {
        let (names, sides) = Default::default();
        Self { host, names, terms: None, sides, game: None, has_taken_back: false }
    }

    pub fn is_hosted_here(&self) -> bool {
        self.host == Seat::One
    }

    pub fn game(&self) -> Option<&Match> {
        self.game.as_ref()
    }

    pub fn terms(&self) -> Option<Terms> {
        self.terms
    }

    /// A guest who has the host's name gets a number.
    pub fn name(&self, seat: Seat) -> Option<String> {
        let name = self.names[seat.index()].as_ref()?;
        if seat == self.host || self.names[0] != self.names[1] {
            return Some(name.clone());
        }
        let stem: String = name.chars().take(Player::LONGEST_NAME - 2).collect();
        ['2', '3'].map(|number| format!("{stem} {number}")).into_iter().find(|other| other != name)
    }

    /// The match before any roll, once both sides have spoken.
    pub fn setup(&self) -> Option<Setup> {
        let (Terms { dice, target }, [own, theirs]) =
            (self.terms?, Seat::BOTH.map(|seat| self.name(seat)));
        let players = [Player::person(&own?), Player::person(&theirs?)];
        Some(Setup { players, dice, target, ..Setup::new(Seed(0), None) })
    }

    pub fn has_taken_back(&self) -> bool {
        self.has_taken_back
    }

    pub fn is_over(&self) -> bool {
        self.game.as_ref().and_then(Match::winner).is_some()
    }

    /// Whether both have the result, so that nothing can change it.
    pub fn is_settled(&self) -> bool {
        self.sides.iter().all(|side| side.is_done)
    }

    pub fn is_ready_to_roll(&self, seat: Seat) -> bool {
        self.side(seat).commitment.is_some()
    }

    /// What this side has offered, and the other has yet to answer.
    pub fn proposal(&self, seat: Seat) -> Option<Proposal> {
        if self.is_settled() {
            (self.is_ready_to_roll(seat) && !self.is_ready_to_roll(seat.other()))
                .then_some(Proposal::Rematch)
        } else {
            self.side(seat).take_back.filter(|_| !self.is_over()).map(|_| Proposal::TakeBack)
        }
    }

    /// Whether this side is to move, and is not waiting for the answer to an offer.
    pub fn is_turn_of(&self, seat: Seat) -> bool {
        let has_choice = |game: &Match| game.person_to_choose() && game.round().chooser() == seat;
        self.game.as_ref().is_some_and(has_choice) && self.proposal(seat).is_none()
    }

    /// The move that the player here has to make after this event. There is none while a move would
    /// decline an offer, or after a take-back, so that they can ask to go back further.
    pub fn forced_move_after(&self, event: LinkEvent) -> Option<Move> {
        let is_free =
            self.proposal(Seat::Two).is_none() && !matches!(event, LinkEvent::TakenBack(_));
        self.game()?.round().state().forced_move().filter(|_| is_free && self.is_turn_of(Seat::One))
    }

    /// Whether a round is over, and the next waits for this side.
    pub fn awaits_roll_from(&self, seat: Seat) -> bool {
        let is_between_rounds =
            self.game.as_ref().is_some_and(|game| game.round().state().is_over());
        is_between_rounds
            && !self.is_over()
            && !self.is_ready_to_roll(seat)
            && self.proposal(seat).is_none()
    }

    pub fn can_ask_take_back(&self, seat: Seat) -> bool {
        !self.is_over() && self.proposal(seat).is_none() && self.last_move_of(seat).is_some()
    }

    pub(super) fn owes_first_commitment(&self, seat: Seat) -> bool {
        self.game.is_none() && self.setup().is_some() && !self.is_ready_to_roll(seat)
    }

    pub(super) fn owes_share(&self, seat: Seat) -> bool {
        let is_bound = Seat::BOTH.into_iter().all(|seat| self.is_ready_to_roll(seat));
        is_bound && self.side(seat).share.is_none() && (self.is_settled() || !self.is_over())
    }

    pub(super) fn owes_done(&self, seat: Seat) -> bool {
        self.is_over() && !self.side(seat).is_done
    }

    /// An act that is refused changes nothing.
    pub fn apply(&mut self, seat: Seat, act: &Act) -> Result<Option<LinkEvent>, ActError> {
        let side = self.side(seat);
        let is_after_match =
            matches!(act, Act::Commit(_) | Act::Reveal(_) | Act::Decline) && self.is_settled();
        let has_stopped = side.is_done || side.has_resigned && *act != Act::Done;
        require(is_after_match || !has_stopped, Refusal::MatchOver.into())?;

        let was_over = self.is_over();
        self.game.iter_mut().for_each(Match::withdraw_resignation);
        let event = self.carry_out(seat, act, was_over);
        // If both resigned at once, the host's counts.
        let resigner =
            [self.host, self.host.other()].into_iter().find(|&seat| self.side(seat).has_resigned);
        if let (Some(game), Some(seat)) = (&mut self.game, resigner) {
            game.resign(seat).ok();
        }
        event
    }

    fn carry_out(
        &mut self,
        seat: Seat,
        act: &Act,
        was_over: bool,
    ) -> Result<Option<LinkEvent>, ActError> {
        match act {
            Act::Invite { name, terms } => {
                require(
                    Setup::DICE.contains(&terms.dice) && Setup::TARGETS.contains(&terms.target),
                    ActError::Terms,
                )?;
                self.introduce(seat, self.host, name)?;
                self.terms = Some(*terms);
                Ok(None)
            }
            Act::Join { name } => self.introduce(seat, self.host.other(), name).map(|()| None),
            &Act::Commit(commitment) => self.commit(seat, commitment),
            &Act::Reveal(share) => self.reveal(seat, share),
            &Act::Move(choice) => self.make(seat, choice).map(|step| Some(LinkEvent::Moved(step))),
            Act::TakeBack => {
                require(self.side(seat).take_back.is_none(), ActError::AwaitingAnswer)?;
                let moves = self.last_move_of(seat).ok_or(ActError::NothingToTakeBack)?;
                self.sides[seat.index()].take_back = Some(moves);
                Ok((!was_over).then_some(LinkEvent::Proposed(seat, Proposal::TakeBack)))
            }
            Act::Accept => self.take_back(seat.other()),
            Act::Decline => {
                let proposal = self.proposal(seat.other()).ok_or(ActError::NoOffer)?;
                let other = &mut self.sides[seat.other().index()];
                match proposal {
                    Proposal::TakeBack => other.take_back = None,
                    Proposal::Rematch => other.commitment = None,
                }
                Ok(Some(LinkEvent::Declined(seat, proposal)))
            }
            Act::Resign => {
                require(self.game.is_some(), ActError::OutOfPlace)?;
                self.sides[seat.index()].has_resigned = true;
                let is_won = self.game.as_ref().and_then(Match::winner).is_some();
                let counts = !was_over || seat == self.host && !is_won;
                Ok(counts.then_some(LinkEvent::Resigned))
            }
            Act::Done => {
                require(was_over, ActError::OutOfPlace)?;
                self.sides[seat.index()].is_done = true;
                if self.is_settled() {
                    self.forget_shares();
                }
                Ok(None)
            }
        }
    }

    fn introduce(&mut self, seat: Seat, expected: Seat, name: &str) -> Result<(), ActError> {
        require(seat == expected && self.names[seat.index()].is_none(), ActError::OutOfPlace)?;
        require(
            Player::is_name(name) && name == name.trim() && name == printable(name),
            ActError::Name,
        )?;
        self.names[seat.index()] = Some(name.into());
        Ok(())
    }

    fn commit(
        &mut self,
        seat: Seat,
        commitment: Commitment,
    ) -> Result<Option<LinkEvent>, ActError> {
        let is_rematch = self.is_settled() && !self.is_ready_to_roll(seat);
        require(
            is_rematch || self.owes_first_commitment(seat) || self.awaits_roll_from(seat),
            Refusal::NoRollDue.into(),
        )?;
        self.sides[seat.index()].commitment = Some(commitment);
        Ok(self.proposal(seat).map(|proposal| LinkEvent::Proposed(seat, proposal)))
    }

    fn reveal(&mut self, seat: Seat, share: Share) -> Result<Option<LinkEvent>, ActError> {
        let setup = self.setup().filter(|_| self.owes_share(seat)).ok_or(ActError::OutOfPlace)?;
        require(self.side(seat).commitment == Some(share.commitment()), ActError::FalseShare)?;
        self.sides[seat.index()].share = Some(share);
        let [Some(host), Some(guest)] =
            [self.host, self.host.other()].map(|seat| self.side(seat).share)
        else {
            return Ok(None);
        };
        let roll = roll_from_shares(host, guest, setup.dice);
        self.open_round(if self.is_hosted_here() { roll } else { roll.swapped() }, setup);
        Ok(Some(LinkEvent::Rolled))
    }

    fn open_round(&mut self, roll: Roll, setup: Setup) {
        if self.is_settled() {
            (self.game, self.sides, self.has_taken_back) = Default::default();
        }
        match &mut self.game {
            Some(game) => _ = game.next_round_with(roll),
            None => self.game = Some(Match::new(Setup { rolls: vec![roll], ..setup })),
        }
        self.forget_shares();
    }

    fn make(&mut self, seat: Seat, choice: Move) -> Result<Step, ActError> {
        require(self.proposal(seat).is_none(), ActError::AwaitingAnswer)?;
        let game = self.game.as_mut().ok_or(ActError::OutOfTurn)?;
        require(game.round().chooser() == seat, ActError::OutOfTurn)?;
        Ok(game.make(choice)?)
    }

    fn take_back(&mut self, asker: Seat) -> Result<Option<LinkEvent>, ActError> {
        require(self.proposal(asker) == Some(Proposal::TakeBack), ActError::NoOffer)?;
        if let (Some(game), Some(moves)) =
            (&mut self.game, self.sides[asker.index()].take_back.take())
        {
            *game = game.rewound_to(game.round_number() - 1, moves);
        }
        // The round is on again. No share can have been shown, as the asker has committed to none.
        self.forget_shares();
        self.has_taken_back = true;
        Ok(Some(LinkEvent::TakenBack(asker)))
    }

    /// The index of the seat's last move in the round. None once it is ready for the next roll.
    fn last_move_of(&self, seat: Seat) -> Option<usize> {
        let steps = self.game.as_ref()?.round().steps();
        steps.iter().rposition(|step| step.seat == seat).filter(|_| !self.is_ready_to_roll(seat))
    }

    fn forget_shares(&mut self) {
        self.sides.iter_mut().for_each(|side| (side.commitment, side.share) = (None, None));
    }

    fn side(&self, seat: Seat) -> &Side {
        &self.sides[seat.index()]
    }
}
