//! What can be done at the table.

use super::handling::Gesture;
use super::snapshot::Snapshot;
use super::view;
use crate::input::Key;
use crate::modules::flip::rules::{Dice, Face};
use crate::modules::flip::screens::felt::Felt;
use crate::modules::flip::session::Session;
use crate::ui::{Command, GAP, row};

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
}

pub fn aids<A: 'static>(session: &Session, Snapshot { game, coach, .. }: Snapshot) -> Aids<A> {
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
                 player to move, if both then play perfectly",
            ),
        warnings: Command::new(Action::ToggleWarnings, "Warn me")
            .switch(coach.settings().warnings)
            .key('w')
            .help("Warn before a move that turns a win into a loss"),
    }
}

pub fn review<A: 'static>() -> Command<Action<A>> {
    Command::new(Action::Review, "Review").key('r').help("Review the round that has just ended")
}

/// The dice, their keys, and the buttons under the middle.
pub fn on_felt<A: 'static>(table: Snapshot, felt: &Felt) -> Commands<A> {
    let (state, can_choose) = (table.game.round().state(), table.game.person_to_choose());
    let gesture =
        |gesture, label: &str| Command::new(Action::Gesture(gesture), label).enabled(can_choose);
    let dice = table.tableau.dice().into_iter().filter(|_| !state.is_over());
    let mut commands: Commands<A> = dice
        .map(|die| {
            Command::area(Action::Gesture(Gesture::Touch(die.id))).at(view::reach(die.home(felt)))
        })
        .collect();
    commands.extend(Face::ALL.into_iter().zip('1'..).map(|(face, digit)| {
        gesture(Gesture::Number(face), "Play a die of that number, or pick one as change")
            .key(digit)
    }));
    commands.push(
        gesture(Gesture::Flip, "Followed by a number, flip your die of that number").key('f'),
    );

    let label = match table.change() {
        Dice::NONE if state.position.mover.is_empty() => "Take nothing and lose".into(),
        Dice::NONE => "Take nothing".into(),
        change => format!("Take {}", change.spaced()),
    };
    let is_due = can_choose && state.change_for.is_some() && table.coach.warning().is_none();
    let confirm = gesture(Gesture::ConfirmChange, &label).primary(!table.change().is_empty());
    let confirm = confirm.key(Key::Enter).help("Confirm the change").enabled(is_due);
    commands.push(confirm.at(is_due.then(|| view::change_bar(felt).1)));

    let bar = felt.bar.inset_by(GAP, 0.0);
    let primary = |action, label| Command::new(action, label).primary(true).key(Key::Enter);
    if table.coach.warning().is_some() {
        let insist = Command::new(Action::Insist, "Do it anyway").key('a');
        let align = if view::warning_place(felt).is_some() { 1.0 } else { 0.5 };
        commands.extend(row(bar, align, [primary(Action::TakeBack, "Take it back"), insist]));
    } else if table.computer.has_failed() {
        commands.extend(row(bar, 0.5, [primary(Action::WakeComputer, "Let it try again")]));
    }
    commands.into_iter().map(Command::keeping_arrows).collect()
}
