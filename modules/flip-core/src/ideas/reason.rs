//! The rules behind each idea, and the facts with which each tells two moves apart.

use std::cell::OnceCell;
use std::cmp::Reverse;

use super::closing::{self, Ending};
use super::idea::Idea;
use crate::rules::{Dice, Face, Hand, Move, POSSIBLE_CHANGES, Position, State};
use crate::solver::{Solver, keeps_turn};

/// A flip, or a play with the change taken for it. A line that starts at a choice of change has
/// that choice as its first turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    /// Whether it is made by the player whose move is being explained.
    pub is_own: bool,
    /// The move.
    pub choice: Move,
    /// What the other player takes after a play, if there is any change to choose.
    pub change: Option<Dice>,
}

impl Turn {
    /// Its one or two moves.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        [self.choice].into_iter().chain(self.change.map(Move::Take))
    }
}

/// A fact about the dice that holds of the better move and not of the one `made`, or the other way
/// round. A die *gets* the most dice that its owner could take as change if it were played.
///
/// A claim about the table after a play comes with that [`Turn`], since it depends on the change
/// taken. `needs_turn` says that the table before the move does not show it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "the variants describe their fields")]
pub enum Reason {
    /// The better move flips a 1.
    FlipsOne,
    /// The move made flips a high die to a low one.
    FlipsDown { made: Face },
    /// Both are flips, and the better turns up a higher face.
    FlipsLower { made: Face, better: Face },
    /// The better change holds more ones.
    TakesOne { made: Dice, better: Dice },
    /// The better move plays a die that gets no change, which leaves the opponent `left` dice
    /// `instead` of more.
    NoChange { made: Turn, better: Face, left: u32, instead: u32 },
    /// The better change is more dice.
    MoreDice { made: Dice, better: Dice },
    /// The die played gets `change`, and the hands then hold `own` and `theirs` dice. The better
    /// die gets fewer: `gets`.
    MoreChange { made: Face, change: Dice, own: u32, theirs: u32, better: Face, gets: u32 },
    /// The die played gets `change`. The better move flips a die to a face that gets change.
    CouldWait { made: Face, change: Dice, better: Face },
    /// The better move flips a die, which then `gets` more than it does `unflipped` after the
    /// turn made.
    FlipGains { made: Turn, needs_turn: bool, better: Face, unflipped: u32, gets: u32 },
    /// The move made flips a die, which then `gets` no more than before.
    FlipGainsNothing { made: Face, gets: u32 },
    /// The better change holds a `die` that gets more once it is flipped.
    ChangeToFlip { made: Dice, better: Dice, die: Face },
    /// The better move plays a flippable low die. After the move made, the opponent can flip it to
    /// a face that gets more.
    LeavesLowDie { made: Turn, needs_turn: bool, better: Face },
    /// Both are plays. The better die is higher, and gets no more dice.
    HigherDie { made: Face, better: Face },
    /// Both are as many dice of change, and the better has more pips.
    HigherChange { made: Dice, better: Dice },
    /// The better move plays a die, after which one's own `die` gets more than it did, and more
    /// than after the move made.
    FeedsOwnDie { better: Face, die: Face },
    /// How many of one's own dice and of the opponent's get change, after each move. The better
    /// move is a play, and leaves the better balance.
    ChangeForMore { made: Turn, after_made: [u32; 2], better: Turn, after_better: [u32; 2] },
    /// If nobody flips afterwards, the move made runs out of dice within so many more `plays` by
    /// both players. After the better move it is the opponent who runs out.
    ClosingExchange { made: Move, plays: u32, better: Move },
}

impl Reason {
    /// The idea that it is a case of.
    pub fn idea(self) -> Idea {
        match self {
            Self::FlipsOne
            | Self::FlipsDown { .. }
            | Self::FlipsLower { .. }
            | Self::TakesOne { .. } => Idea::FlipOnes,
            Self::NoChange { .. } => Idea::NoChange,
            Self::MoreDice { .. } => Idea::CountDice,
            Self::MoreChange { .. } | Self::CouldWait { .. } => Idea::LittleChange,
            Self::FlipGains { .. } | Self::FlipGainsNothing { .. } | Self::ChangeToFlip { .. } => {
                Idea::FlipForChange
            }
            Self::LeavesLowDie { .. } => Idea::PlayLow,
            Self::HigherDie { .. } => Idea::PlayHigh,
            Self::HigherChange { .. } => Idea::HighChange,
            Self::FeedsOwnDie { .. } | Self::ChangeForMore { .. } => Idea::MindTheMiddle,
            Self::ClosingExchange { .. } => Idea::ClosingExchange,
        }
    }

    /// The reply to the move made that it warns of, if there is one.
    pub(super) fn threat(self) -> Option<Move> {
        match self {
            Self::FlipGains { better, .. } => Some(Move::Play { face: better, flipped: false }),
            Self::FlipGainsNothing { made, gets: 0 } => {
                Some(Move::Play { face: made.opposite(), flipped: true })
            }
            Self::LeavesLowDie { better, .. } => Some(Move::Flip(better)),
            _ => None,
        }
    }
}

/// A move, and the table once any change for it is taken.
pub struct Effect {
    before: Position,
    choice: Move,
    /// What the opponent takes for a play.
    change: Dice,
    /// The state before they take it.
    next: State,
    /// The mover is still the player who made the move.
    after: Position,
    ending: OnceCell<Ending>,
}

impl Effect {
    /// Unless the `change` is given, the opponent takes the most dice, and of those the highest.
    pub fn of(state: State, choice: Move, change: Option<Dice>) -> Option<Self> {
        let (before, choice, next) =
            (state.position, state.resolve(choice), state.apply(choice).ok()?);
        let change = match choice {
            Move::Play { face, .. } => change.unwrap_or_else(|| most_change(before.middle, face)),
            _ => Dice::NONE,
        };
        let mut after = next.position.after_take(change);
        if !keeps_turn(choice) {
            std::mem::swap(&mut after.mover, &mut after.other);
        }
        Some(Self { before, choice, change, next, after, ending: OnceCell::new() })
    }

    /// The opponent's best turns, if they have the next.
    pub fn replies(&self, solver: &mut Solver) -> Vec<Move> {
        if keeps_turn(self.choice) {
            return Vec::new();
        }
        let state = self.next.position.after_take(self.change).into();
        best_moves(solver, state).into_iter().map(|(reply, _)| reply).collect()
    }

    fn turn(&self) -> Turn {
        Turn {
            is_own: true,
            choice: self.choice,
            change: self.next.change_for.map(|_| self.change),
        }
    }

    fn flipped(&self) -> Option<Face> {
        if let Move::Flip(face) = self.choice { Some(face) } else { None }
    }

    fn played(&self) -> Option<Face> {
        if let Move::Play { face, .. } = self.choice { Some(face) } else { None }
    }

    fn taken(&self) -> Option<Dice> {
        if let Move::Take(change) = self.choice { Some(change) } else { None }
    }

    /// What a die gets after the move.
    fn gets(&self, die: Face) -> u32 {
        most_change(self.after.middle, die).len()
    }

    /// What a die got before the move.
    fn got(&self, die: Face) -> u32 {
        most_change(self.before.middle, die).len()
    }

    fn gains_by_flip(&self, die: Face) -> bool {
        self.gets(die.opposite()) > self.gets(die)
    }

    /// How many of one's own dice get change, and how many of the opponent's.
    fn dice_with_change(&self) -> [u32; 2] {
        let count = |hand: Hand| hand.dice().iter().filter(|&die| self.gets(die) > 0).count();
        [self.after.mover, self.after.other].map(|hand| count(hand) as u32)
    }

    /// For the player who made the move.
    fn ending(&self) -> Ending {
        let ending = *self.ending.get_or_init(|| closing::count_out(self.next));
        Ending { wins: ending.wins == keeps_turn(self.choice), ..ending }
    }
}

fn most_change(middle: Dice, played: Face) -> Dice {
    let is_legal = |change: &Dice| middle.contains(*change) && change.pips() < played.pips();
    let changes = POSSIBLE_CHANGES.into_iter().filter(is_legal);
    changes.max_by_key(|change| (change.len(), change.pips())).unwrap_or_default()
}

/// Says what speaks for the first move against the second, if anything.
type Rule = fn(&Effect, &Effect) -> Option<Reason>;

/// Where several hold, the first is given. The plainest and the most often right come first.
pub const RULES: [(Idea, Rule); 17] = [
    (Idea::CountDice, more_dice),
    (Idea::LittleChange, more_change),
    (Idea::NoChange, no_change),
    (Idea::FlipOnes, flips_lower),
    (Idea::FlipOnes, flips_down),
    (Idea::FlipForChange, flip_gains),
    (Idea::LittleChange, could_wait),
    (Idea::ClosingExchange, closing_exchange),
    (Idea::FlipForChange, flip_gains_nothing),
    (Idea::FlipOnes, flips_one),
    (Idea::FlipOnes, takes_one),
    (Idea::PlayHigh, higher_die),
    (Idea::HighChange, higher_change),
    (Idea::PlayLow, leaves_low_die),
    (Idea::MindTheMiddle, feeds_own_die),
    (Idea::MindTheMiddle, change_for_more),
    (Idea::FlipForChange, change_to_flip),
];

const ONE: Face = Face::ALL[0];

fn is_low(die: Face) -> bool {
    die < die.opposite()
}

fn flips_one(good: &Effect, bad: &Effect) -> Option<Reason> {
    (good.flipped()? == ONE && bad.flipped() != Some(ONE)).then_some(Reason::FlipsOne)
}

fn flips_down(good: &Effect, bad: &Effect) -> Option<Reason> {
    let made = bad.flipped()?;
    (!is_low(made) && good.flipped().is_none()).then_some(Reason::FlipsDown { made })
}

fn flips_lower(good: &Effect, bad: &Effect) -> Option<Reason> {
    let (better, made) = (good.flipped()?, bad.flipped()?);
    (better < made).then_some(Reason::FlipsLower { made, better })
}

fn takes_one(good: &Effect, bad: &Effect) -> Option<Reason> {
    let (better, made) = (good.taken()?, bad.taken()?);
    (better.has(ONE) && !made.has(ONE)).then_some(Reason::TakesOne { made, better })
}

fn no_change(good: &Effect, bad: &Effect) -> Option<Reason> {
    let better = good.played().filter(|&die| good.got(die) == 0)?;
    let [left, instead] = [good, bad].map(|effect| effect.after.other.dice().len());
    (left < instead).then_some(Reason::NoChange { made: bad.turn(), better, left, instead })
}

fn more_dice(good: &Effect, bad: &Effect) -> Option<Reason> {
    let (better, made) = (good.taken()?, bad.taken()?);
    (better.len() > made.len()).then_some(Reason::MoreDice { made, better })
}

fn more_change(good: &Effect, bad: &Effect) -> Option<Reason> {
    let (better, made, change) = (good.played()?, bad.played()?, bad.change);
    let (own, theirs) = (bad.after.mover.dice().len(), bad.after.other.dice().len());
    let gets = good.got(better);
    (change.len() > gets).then_some(Reason::MoreChange { made, change, own, theirs, better, gets })
}

fn could_wait(good: &Effect, bad: &Effect) -> Option<Reason> {
    let (better, made, change) = (good.flipped()?, bad.played()?, bad.change);
    (!change.is_empty() && good.gets(better.opposite()) > 0).then_some(Reason::CouldWait {
        made,
        change,
        better,
    })
}

fn flip_gains(good: &Effect, bad: &Effect) -> Option<Reason> {
    let gaining = |effect: &Effect| effect.flipped().filter(|&die| effect.gains_by_flip(die));
    let better = gaining(good).filter(|_| gaining(bad).is_none())?;
    let (unflipped, gets) = (bad.gets(better), good.gets(better.opposite()));
    let (made, needs_turn) = (bad.turn(), unflipped != bad.got(better));
    (unflipped < gets).then_some(Reason::FlipGains { made, needs_turn, better, unflipped, gets })
}

fn flip_gains_nothing(good: &Effect, bad: &Effect) -> Option<Reason> {
    let idle = |effect: &Effect| effect.flipped().filter(|&die| !effect.gains_by_flip(die));
    let made = idle(bad).filter(|_| idle(good).is_none())?;
    Some(Reason::FlipGainsNothing { made, gets: bad.gets(made.opposite()) })
}

fn change_to_flip(good: &Effect, bad: &Effect) -> Option<Reason> {
    let (better, made) = (good.taken()?, bad.taken()?);
    let die = better.faces().find(|&die| good.gains_by_flip(die))?;
    (better.len() >= made.len() && !made.faces().any(|die| bad.gains_by_flip(die)))
        .then_some(Reason::ChangeToFlip { made, better, die })
}

fn leaves_low_die(good: &Effect, bad: &Effect) -> Option<Reason> {
    let low_die = |effect: &Effect| match effect.choice {
        Move::Play { face, flipped: false } if is_low(face) => Some(face),
        _ => None,
    };
    let better = low_die(good).filter(|&die| low_die(bad).is_none_or(|other| die < other))?;
    let (made, needs_turn) = (bad.turn(), bad.got(better.opposite()) <= bad.got(better));
    bad.gains_by_flip(better).then_some(Reason::LeavesLowDie { made, needs_turn, better })
}

fn higher_die(good: &Effect, bad: &Effect) -> Option<Reason> {
    let (better, made) = (good.played()?, bad.played()?);
    (better > made && good.got(better) <= bad.got(made))
        .then_some(Reason::HigherDie { made, better })
}

fn higher_change(good: &Effect, bad: &Effect) -> Option<Reason> {
    let (better, made) = (good.taken()?, bad.taken()?);
    (better.len() == made.len() && better.pips() > made.pips())
        .then_some(Reason::HigherChange { made, better })
}

fn feeds_own_die(good: &Effect, bad: &Effect) -> Option<Reason> {
    let better = good.played()?;
    let mut own = good.before.mover.dice().faces().filter(|&die| bad.after.mover.dice().has(die));
    let die = own.find(|&die| good.gets(die) > good.got(die).max(bad.gets(die)))?;
    Some(Reason::FeedsOwnDie { better, die })
}

fn change_for_more(good: &Effect, bad: &Effect) -> Option<Reason> {
    let (better, made) = (good.played().map(|_| good.turn())?, bad.turn());
    let (after_better, after_made) = (good.dice_with_change(), bad.dice_with_change());
    (after_better[0] + after_made[1] > after_made[0] + after_better[1])
        .then_some(Reason::ChangeForMore { made, after_made, better, after_better })
}

fn closing_exchange(good: &Effect, bad: &Effect) -> Option<Reason> {
    let in_hand = good.before.mover.dice().len() + good.before.other.dice().len();
    (in_hand <= closing::MOST_DICE && good.ending().wins && !bad.ending().wins).then(|| {
        Reason::ClosingExchange { made: bad.choice, plays: bad.ending().plays, better: good.choice }
    })
}

/// The best moves, with the most natural first: the most change, or a play that gives none.
pub(super) fn best_moves(solver: &mut Solver, state: State) -> Vec<(Move, State)> {
    let value = solver.value(state);
    let mut best: Vec<_> = solver.moves_reaching(state, value).collect();
    best.sort_by_key(|&(choice, next)| match choice {
        Move::Take(change) => Reverse((change.len(), change.pips())),
        Move::Play { face, .. } => Reverse((1 + u32::from(next.change_for.is_none()), face.pips())),
        Move::Flip(face) => Reverse((0, face.opposite().pips())),
    });
    best
}
