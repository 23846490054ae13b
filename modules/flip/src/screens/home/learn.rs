//! The screen that lists the lessons, and leads to the analysis board.

use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Command, Layout, Sheet, View};

use crate::practice::strategy::STRATEGIES;
use crate::screens::destination::Destination;
use crate::screens::parts::section;
use crate::screens::table::lesson;
use crate::screens::{help, practice};
use crate::storage::records::Records;

#[derive(Default)]
pub struct Learn(Records);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Rules,
    Strategy(usize),
    Board,
}

impl Scene for Learn {
    type Action = Action;

    fn title(&self) -> String {
        text!("flip").into()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.0 = Records::load(context.store());
        Next::Stay
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        match result.take() {
            Some(Destination::Strategy(idea)) => Next::Push(practice::strategy(idea, context)),
            // The last lesson leads back to this list.
            Some(Destination::Practice) | None => Next::Stay,
            Some(elsewhere) => elsewhere.into(),
        }
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (records, gap, is_new) = (&self.0, context.page().room.gap(), self.0.is_newcomer());
        let lesson = |action, name: &str, is_finished| match is_finished {
            true => Command::new(action, text!("learn-finished", lesson = name)),
            false => Command::new(action, name),
        };
        let is_learned = |index: usize| records.ideas_learned.contains(STRATEGIES[index].key);
        let next = (0..STRATEGIES.len()).find(|&index| !is_learned(index)).filter(|_| !is_new);
        let ideas = STRATEGIES.iter().zip('1'..).enumerate().map(|(index, (idea, key))| {
            let button = lesson(Action::Strategy(index), idea.name, is_learned(index));
            button.primary(next == Some(index)).key(key).help(text!("learn-strategy-help"))
        });
        let rules = lesson(Action::Rules, text!("learn-lesson"), records.lesson_finished);
        let rules = rules.primary(is_new).key('l');
        let board = Command::new(Action::Board, text!("learn-board")).key('a');
        let left = Layout::column().gap(gap).equal([
            section(text!("learn-rules")).note(text!("learn-rules-note")).space().push(rules),
            section(text!("learn-explore")).note(text!("learn-board-note")).space().push(board),
        ]);
        let right = section(text!("learn-strategy")).note(text!("learn-strategy-note"));
        let body = Layout::row().gap(gap).equal([left, right.space().extend(ideas)]);
        let prompt = if is_new { text!("learn-prompt-newcomer") } else { text!("learn-prompt") };
        View::new(text!("flip-screen", name = text!("home-learn")), body.at_most(760.0, 328.0))
            .prompt(prompt, context.theme().text)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Rules => Next::Push(lesson::table(context)),
            Action::Strategy(index) => Next::Push(practice::strategy(&STRATEGIES[index], context)),
            Action::Board => Destination::Board(None).into(),
        }
    }

    fn help(&self) -> Sheet {
        help::rules()
    }
}
