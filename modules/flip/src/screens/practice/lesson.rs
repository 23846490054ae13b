//! The page of one strategy lesson: its idea, and the way to its example, exercises and puzzles.

use flip_core::ideas::Idea;
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Room, Sheet, Text, View};

use super::overview::banner;
use super::{attempt, example};
use crate::practice::strategy::{EXERCISES, LessonProgress, STRATEGIES, Strategy};
use crate::reasons;
use crate::screens::destination::Destination;
use crate::screens::help;
use crate::screens::parts::{button_row, ticked, tight_column};

pub struct LessonPage {
    lesson: &'static Strategy,
    progress: LessonProgress,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Example,
    Exercise(usize),
    Puzzles,
    NextLesson,
}

impl LessonPage {
    pub fn new(idea: Idea) -> Self {
        Self { lesson: Strategy::of(idea), progress: LessonProgress::default() }
    }

    fn next_step(&self) -> Action {
        match Vec::from_iter(self.progress.unsolved(self.lesson.idea))[..] {
            ref unsolved if unsolved.len() == EXERCISES => Action::Example,
            [index, ..] => Action::Exercise(index),
            [] => Action::Puzzles,
        }
    }

    fn teaching<'a>(&self, context: &Context) -> Layout<'a, Action> {
        let (lesson, room) = (self.lesson, context.page().room);
        let paragraph = |text: &str| Text::paragraph(text, room.text(context.theme().body()));
        let mut rivals = Vec::from_iter(lesson.rivals.iter().map(|&(rival, percent)| {
            let rival = reasons::title(rival);
            match percent > 50 {
                true => text!("strategy-beats", rival = rival, percent = percent),
                false => text!("strategy-yields", rival = rival, percent = 100 - percent),
            }
        }));
        if rivals.is_empty() {
            rivals.push(text!("strategy-no-rival").into());
        }
        let measured = |part: Layout<'a, _>| part.explained(text!("strategy-evidence-explained"));
        let idea = tight_column()
            .heading(text!("strategy-idea"))
            .push(paragraph((lesson.teaching)()))
            .push(measured(Layout::column().note(lesson.evidence())));
        let rivals = tight_column()
            .heading(text!("strategy-rivals"))
            .push(measured(tight_column().extend(rivals.iter().map(|text| paragraph(text)))));
        Layout::column().gap(room.length(GAP, 3.0 * GAP)).push(idea).push(rivals).panel()
    }

    fn steps<'a>(&self, room: Room) -> Layout<'a, Action> {
        let (idea, next) = (self.lesson.idea, self.next_step());
        let step = |action, label: &str, key: char| {
            let button = Command::new(action, label).key(key);
            if action == next { button.primary(true).key(Key::Enter) } else { button }
        };
        let exercises = (0..EXERCISES).zip('1'..).map(|(index, key)| {
            let name = text!("strategy-exercise", number = index + 1);
            let button = |label: &str| {
                step(Action::Exercise(index), label, key).help(text!("strategy-exercise-help"))
            };
            match self.progress.is_solved(idea, index) {
                true => ticked(
                    button(&text!("strategy-exercise-solved", number = index + 1)),
                    text!("spoken-solved", name = name),
                ),
                false => button(&name).into(),
            }
        });
        let count = self.progress.puzzles(idea);
        let puzzles = text!("strategy-puzzles", count = count);
        let puzzles = step(Action::Puzzles, &puzzles, 'p').help(text!("strategy-puzzles-help"));
        let onward =
            self.lesson.next().map(|_| step(Action::NextLesson, text!("strategy-next"), 'n'));
        Layout::column()
            .gap(room.length(GAP / 2.0, GAP))
            .push(step(Action::Example, text!("strategy-example"), 'e'))
            .extend(exercises)
            .push(ticked(puzzles, text!("spoken-puzzles", count = count)))
            .space()
            .push(button_row(onward))
            .panel()
    }
}

impl Scene for LessonPage {
    type Action = Action;

    fn title(&self) -> String {
        text!("flip").into()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.progress = LessonProgress::load(context.store());
        Next::Stay
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        match result.take() {
            Some(Destination::Idea(idea)) => {
                self.lesson = Strategy::of(idea);
                self.enter(context)
            }
            elsewhere => elsewhere.map_or(Next::Stay, Next::from),
        }
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (theme, room, lesson) = (context.theme(), context.page().room, self.lesson);
        let place =
            text!("strategy-place", number = lesson.idea as usize + 1, count = STRATEGIES.len());
        let left = Layout::column()
            .gap(room.gap())
            .fixed(
                room.length(72.0, 128.0),
                banner([lesson.name(), &place], room, theme).announced(),
            )
            .grow(1.0, self.teaching(context));
        let body = Layout::row()
            .gap(room.gap())
            .grow(1.0, left)
            .fixed(room.length(200.0, 264.0), self.steps(room));
        let prompt = match self.next_step() {
            Action::Example => text!("strategy-prompt-example"),
            Action::Exercise(_) => text!("strategy-prompt-exercise"),
            _ => text!("strategy-prompt-puzzles"),
        };
        View::new(text!("flip-screen", name = text!("learn-strategy")), body.at_most(920.0, 480.0))
            .prompt(prompt, theme.text)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        Next::Push(match action {
            Action::Example => example::table(self.lesson, context),
            Action::Exercise(index) => attempt::of_lesson(self.lesson, Some(index), context),
            Action::Puzzles => attempt::of_lesson(self.lesson, None, context),
            Action::NextLesson => {
                self.lesson = self.lesson.next().unwrap_or(self.lesson);
                return Next::Stay;
            }
        })
    }

    fn help(&self) -> Sheet {
        help::rules()
    }
}
