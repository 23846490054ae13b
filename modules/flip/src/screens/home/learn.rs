//! The screen that lists the lessons, and leads to the analysis board.

use flip_core::ideas::Idea;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Sheet, View};

use crate::practice::strategy::{EXERCISES, LessonProgress, STRATEGIES};
use crate::screens::destination::Destination;
use crate::screens::parts::{section, ticked};
use crate::screens::table::lesson;
use crate::screens::{help, practice};
use crate::storage::records::Records;

#[derive(Default)]
pub struct Learn {
    records: Records,
    progress: LessonProgress,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Rules,
    Strategy(Idea),
    Board,
}

/// A lesson's button, with a tick if it is finished.
fn lesson<'a>(
    action: Action,
    name: &str,
    is_finished: bool,
    complete: impl FnOnce(Command<Action>) -> Command<Action>,
) -> Layout<'a, Action> {
    if !is_finished {
        return complete(Command::new(action, name)).into();
    }
    let button = Command::new(action, text!("learn-finished", lesson = name));
    ticked(complete(button), text!("spoken-finished", name = name))
}

impl Scene for Learn {
    type Action = Action;

    fn title(&self) -> String {
        text!("flip").into()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        let store = context.store();
        *self = Self { records: Records::load(store), progress: LessonProgress::load(store) };
        Next::Stay
    }

    fn receive(&mut self, destination: Payload, _: &mut Context) -> Next {
        Next::Return(destination)
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let Self { records, progress } = self;
        let (room, is_new) = (context.page().room, records.is_newcomer());

        let next = STRATEGIES.iter().find(|it| !is_new && !progress.is_finished(it, records));
        let mut ideas = STRATEGIES.iter().zip("1234567890".chars()).map(|(it, key)| {
            let is_finished = progress.is_finished(it, records);
            let name = match EXERCISES - progress.unsolved(it.idea).count() {
                solved if solved == 0 || is_finished => it.name().into(),
                solved => {
                    text!("learn-begun", lesson = it.name(), solved = solved, count = EXERCISES)
                }
            };

            let is_next = next.is_some_and(|next| next.idea == it.idea);
            lesson(Action::Strategy(it.idea), &name, is_finished, |button| {
                button.key(key).primary(is_next).help(text!("learn-strategy-help"))
            })
        });
        let rules =
            lesson(Action::Rules, text!("learn-lesson"), records.lesson_finished, |button| {
                button.primary(is_new).key('l')
            });
        let board = Command::new(Action::Board, text!("learn-board")).key('a');
        let top = Layout::row().gap(room.gap()).equal([
            section(text!("learn-rules")).note(text!("learn-rules-note")).space().push(rules),
            section(text!("learn-explore")).note(text!("learn-board-note")).space().push(board),
        ]);
        let columns = [(); 2].map(|()| {
            let buttons = ideas.by_ref().take(STRATEGIES.len() / 2);
            Layout::column().gap(room.length(GAP / 2.0, GAP)).extend(buttons)
        });
        let strategies = section(text!("learn-strategy"))
            .note(text!("learn-strategy-note"))
            .space()
            .push(Layout::row().equal(columns));
        let body = Layout::column()
            .gap(room.gap())
            .fixed(room.length(124.0, 144.0), top)
            .grow(1.0, strategies);
        let prompt = if is_new { text!("learn-prompt-newcomer") } else { text!("learn-prompt") };
        View::new(text!("flip-screen", name = text!("home-learn")), body.at_most(760.0, 480.0))
            .prompt(prompt, context.theme().text)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Rules => Next::Push(lesson::table(context)),
            Action::Strategy(idea) => Next::Push(practice::LessonPage::new(idea).into()),
            Action::Board => Destination::Board(None).into(),
        }
    }

    fn help(&self) -> Sheet {
        help::rules()
    }
}
