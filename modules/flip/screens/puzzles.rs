//! A puzzle at the table, played out against the perfect opponent.

use std::time::Duration;

use jiff::civil::Date;

use super::frame::{Frame, bottom_row};
use super::home::Home;
use super::table::{Action, Card, Mode, Play, Table, Widgets};
use super::{help, log};
use crate::draw::{Align, Canvas, Rect};
use crate::input::{Input, Key};
use crate::job::Job;
use crate::messages::counted;
use crate::module::Context;
use crate::module::{Next, Scene};
use crate::modules::flip::puzzle::{Grade, Puzzle};
use crate::modules::flip::records::{Choices, Records};
use crate::modules::flip::rules::{Level, Match, Player, Seat, Setup};
use crate::modules::flip::solver::Solver;
use crate::seed::Seed;
use crate::ui::{Controls, GAP, Sheet, Theme, Widget, panel};

/// Which puzzle to set.
#[derive(Debug, Clone, Copy)]
struct Order {
    seed: Seed,
    grade: Grade,
    /// The day whose puzzle it is, if any.
    day: Option<Date>,
}

pub fn start(grade: Grade, seed: Seed) -> Box<dyn Scene> {
    Search::scene(Order { seed, grade, day: None })
}

pub fn start_daily(day: Date) -> Box<dyn Scene> {
    let (seed, grade) = Puzzle::of_the_day(day);
    Search::scene(Order { seed, grade, day: Some(day) })
}

/// The bare table, for the moment that it takes to find the puzzle.
struct Search {
    order: Order,
    job: Option<Job<Puzzle>>,
    controls: Controls<()>,
}

impl Search {
    fn scene(order: Order) -> Box<dyn Scene> {
        Box::new(Self { order, job: None, controls: Controls::default() })
    }
}

impl Scene for Search {
    fn enter(&mut self, context: &mut Context) {
        let Order { seed, grade, .. } = self.order;
        self.job.get_or_insert_with(|| {
            context.spawn(move |reporter| {
                Puzzle::generate(seed, grade, &mut Solver::default())
                    .into_iter()
                    .for_each(|p| reporter.send(p))
            })
        });
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next {
        let back = [Frame::new(context.size()).page.back_button(())];
        let left = self.controls.input(input, &back, context).action();
        left.map_or(Next::Stay, |()| Next::Replace(Box::new(Home::default())))
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Next {
        let Some(puzzle) = self.job.as_ref().and_then(|job| job.news().next()) else {
            return Next::Stay;
        };
        let players =
            [Choices::load(context.store()).person(Seat::One), Player::computer(Level::Perfect)];
        let setup = Setup {
            players,
            target: 1,
            position: Some(puzzle.position),
            ..Setup::new(self.order.seed, None)
        };
        let attempt = Attempt { order: self.order, puzzle, reward: None };
        Next::Replace(Box::new(Table::new(attempt, Play::new(Match::new(setup)))))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (theme, frame) = (context.theme(), Frame::new(context.size()));
        frame.page.draw_title(canvas, &self.order.title(), theme);
        frame.felt.draw_cloth(canvas, theme);
        panel(canvas, frame.panel, theme);
        frame.page.draw_prompt(canvas, "Finding a puzzle…", theme.muted, theme);
        self.controls.draw(canvas, &[frame.page.back_button(())], theme);
    }

    fn help(&self) -> Sheet {
        help::table()
    }
}

impl Order {
    fn title(self) -> String {
        match self.day {
            Some(_) => "Flip · Puzzle of the day".to_owned(),
            None => format!("Flip · {} puzzle", self.grade.name()),
        }
    }
}

struct Attempt {
    order: Order,
    puzzle: Puzzle,
    /// Once it has been solved, what that added to the records.
    reward: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Command {
    Restart,
    /// As `Restart`, from the card.
    Retry,
    Skip,
    Another,
}

impl Mode for Attempt {
    type Command = Command;

    fn title(&self, _: &Play) -> String {
        self.order.title()
    }

    fn widgets(&self, play: &Play, area: &mut Rect, height: f32) -> Widgets<Self> {
        let can_undo = play.game.can_undo();
        let mut widgets = vec![
            Widget::button("Hint", Action::Hint).key('h').enabled(play.game.person_to_choose()),
            Widget::button("Undo", Action::Undo).key(Key::Char('z').ctrl()).enabled(can_undo),
            Widget::button("Start again", Action::Mode(Command::Restart))
                .key('s')
                .enabled(can_undo),
            Widget::button("New puzzle", Action::Mode(Command::Skip)).key('n'),
        ];
        widgets.iter_mut().rev().for_each(|widget| widget.rect = bottom_row(area, height));
        widgets
    }

    fn draw_panel(&self, canvas: &mut Canvas, play: &Play, mut area: Rect, theme: &Theme) {
        let (heading, text, color) = match play.game.round().steps().first() {
            None => ("Find the win", "Exactly one move wins against perfect play.", theme.text),
            Some(step) if step.choice == self.puzzle.solution => {
                ("That is the move", "Now play it out, and keep the win.", theme.good)
            }
            Some(_) => (
                "Not that one",
                "That move lets the win slip. Start again, or play on to see why.",
                theme.bad,
            ),
        };
        canvas.label(heading, area.cut_top(28.0), Align::Left, theme.heading().colored(color));
        let style =
            if area.width < 200.0 { theme.small().colored(theme.text) } else { theme.body() };
        area.cut_top(canvas.paragraph(text, area, Align::Left, style) + GAP);
        let source =
            self.order.day.map_or(format!("Seed {}", self.order.seed), |day| day.to_string());
        canvas.label(&source, area.cut_bottom(20.0), Align::Left, theme.small());
        log::draw(canvas, &play.game, area, theme);
    }

    fn card(&self, play: &Play) -> Option<Card<Action<Command>>> {
        let review = Widget::button("Review", Action::Review).key('r');
        let primary =
            |label, command| Widget::primary(label, Action::Mode(command)).key(Key::Enter);
        Some(match play.game.winner()? {
            Seat::One => Card {
                headline: "Solved".to_owned(),
                detail: self.reward.clone().unwrap_or_default(),
                festive: true,
                buttons: vec![primary("Next puzzle", Command::Another), review],
                prompt: "Take another puzzle, or review this one.",
            },
            Seat::Two => Card {
                headline: "The computer wins".to_owned(),
                detail: "There was a win, and the review shows where.".to_owned(),
                festive: false,
                buttons: vec![primary("Try again", Command::Retry), review],
                prompt: "Try again from the start, or review the round.",
            },
        })
    }

    fn obey(&mut self, command: Command, play: &mut Play, context: &mut Context) -> Next {
        match command {
            Command::Restart | Command::Retry => {
                play.travel(context, |game| game.rewind_to(0));
                Next::Stay
            }
            Command::Skip | Command::Another => {
                Next::Replace(start(self.order.grade, context.fresh_seed()))
            }
        }
    }

    fn changed(&mut self, play: &Play, context: &mut Context) {
        if play.game.winner() != Some(Seat::One) || self.reward.is_some() {
            return;
        }
        let Order { grade, day, .. } = self.order;
        let records = Records::update(context.store(), move |records| match day {
            Some(day) => records.daily_puzzles.record(day),
            None => records.add_puzzle(grade),
        });
        self.reward = Some(match day {
            Some(day) => format!(
                "Your streak is {}.",
                counted(records.daily_puzzles.current(day) as u32, "day")
            ),
            None => {
                let noun = format!("{} puzzle", grade.name().to_lowercase());
                format!("You have solved {}.", counted(records.puzzles(grade), &noun))
            }
        });
    }
}
