//! What can be done at the table.

use flipstack_host::input::Key;
use flipstack_host::ui::{Command, GAP, ScrollBy, row};

use super::snapshot::Snapshot;
use super::view;
use crate::choices::Pace;
use crate::screens::felt::{Felt, ON_FELT};
use crate::screens::handling::Gesture;
use crate::session::Session;

/// `A` is what the mode's own buttons ask for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action<A> {
    Gesture(Gesture),
    TakeBack,
    Insist,
    WakeComputer,
    Hint,
    Undo,
    Redo,
    ToggleValues,
    ToggleWarnings,
    ToggleFastPace,
    ToggleForcedChange,
    ScrollLog(ScrollBy),
    Review,
    Mode(A),
}

pub type Commands<A> = Vec<Command<Action<A>>>;

/// The help that the table can give. A mode places those that it wants, and drops the rest.
pub struct Aids<A> {
    pub hint: Command<Action<A>>,
    pub undo: Command<Action<A>>,
    pub redo: Command<Action<A>>,
    pub values: Command<Action<A>>,
    pub warnings: Command<Action<A>>,
    pub fast_pace: Command<Action<A>>,
    pub forced_change: Command<Action<A>>,
}

pub fn aids<A: 'static>(
    session: &Session,
    Snapshot { game, coach, .. }: Snapshot,
    pace: Pace,
) -> Aids<A> {
    let [z, y] = ['z', 'y'].map(|letter| Key::Char(letter).ctrl());
    Aids {
        hint: (Command::new(Action::Hint, "Hint").key('h').help("Show a best move"))
            .enabled(game.person_to_choose()),
        undo: (Command::new(Action::Undo, "Undo").key(z))
            .enabled(session.can_undo() || coach.warning().is_some()),
        redo: Command::new(Action::Redo, "Redo").key(y).key(z.shift()).enabled(session.can_redo()),
        values: Command::new(Action::ToggleValues, "Show values")
            .switch(coach.settings().values)
            .key('v')
            .help(
                "Show on each die the points that its move wins (+) or concedes (−) for the \
                 player to move, if both then play perfectly. A star marks the best",
            ),
        warnings: Command::new(Action::ToggleWarnings, "Warn me")
            .switch(coach.settings().warnings)
            .key('w')
            .help("Warn before a move that turns a win into a loss"),
        fast_pace: Command::new(Action::ToggleFastPace, "Faster pace").switch(pace.is_fast).key('q').help("Let the computer move at a faster pace"),
        forced_change: Command::new(Action::ToggleForcedChange, "Auto-take").switch(pace.takes_forced_change).key('t')
            .help("Take forced change automatically: when you have no dice, and only one choice saves you"),
    }
}

/// One of the mode's own.
pub fn command<A: 'static>(action: A, label: &str) -> Command<Action<A>> {
    Command::new(Action::Mode(action), label)
}

pub fn review<A: 'static>() -> Command<Action<A>> {
    Command::new(Action::Review, "Review").key('r').help("Review the round that has just ended")
}

/// The dice, their keys, and the buttons under the middle.
pub fn on_felt<A: 'static>(table: Snapshot, felt: &Felt) -> Commands<A> {
    let choosing = table.choosing().commands(felt, table.coach.warning().is_none()).into_iter();
    let mut commands = Vec::new();
    let bar = felt.bar.inset_by(GAP, 0.0);
    let primary = |action, label| Command::new(action, label).primary(true).key(Key::Enter);
    if table.coach.warning().is_some() {
        let insist = Command::new(Action::Insist, "Do it anyway").key('a');
        let align = if view::warning_place(felt).is_some() { 1.0 } else { 0.5 };
        commands.extend(row(bar, align, [primary(Action::TakeBack, "Take it back"), insist]));
    } else if table.computer.has_failed() {
        commands.extend(row(bar, 0.5, [primary(Action::WakeComputer, "Let it try again")]));
    }
    let buttons = commands.into_iter().map(|button| button.keeping_arrows().themed(ON_FELT, 1.0));
    choosing.map(|command| command.map(Action::Gesture)).chain(buttons).collect()
}
