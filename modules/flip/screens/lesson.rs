//! One short round, played from a script, that teaches flipping, playing and change.

use super::contest;
use super::table::{Action, Card, Mode, Play, Table, Widgets};
use crate::draw::{Align, Canvas, Rect};
use crate::input::Key;
use crate::module::Context;
use crate::module::{Next, Scene};
use crate::modules::flip::records::{Choices, Records};
use crate::modules::flip::rules::{Level, Match, Player, Seat, Setup};
use crate::seed::Seed;
use crate::ui::{GAP, Theme, Widget};

const START: &str = "15 24 34";

/// The learner's move, and the tutor's answer to it.
struct Stage {
    moves: &'static [&'static str],
    name: &'static str,
    teaching: &'static str,
    prompt: &'static str,
}

const STAGES: [Stage; 4] = [
    Stage {
        moves: &["flip 1", "flip 4"],
        name: "Flip",
        teaching: "You win a round by leaving the other player with no dice.\n\
                   On your turn you may flip one of your own dice to its opposite face.",
        prompt: "Your dice are at the bottom. Click your 1 to flip it to a 6.",
    },
    Stage {
        moves: &["play 2", "play 6"],
        name: "Play",
        teaching: "A flipped die is locked: it cannot be flipped again yet.\n\
                   Your other kind of turn is to play one of their dice into the middle. \
                   That also unlocks all of yours.",
        prompt: "Click the computer's 2 to play it into the middle.",
    },
    Stage {
        moves: &["take 2 3"],
        name: "Take change",
        teaching: "When a die of yours is played, you take change from the middle.\n\
                   Take any dice that add up to less than it. For your 6, that is up to 5 pips.",
        prompt: "Click the 2 and the 3 in the middle, then confirm.",
    },
    Stage {
        moves: &["play 3"],
        name: "Win",
        teaching: "Taking change is not a turn, so you move next.\n\
                   Nothing in the middle is less than 3, so their last die gets no change.",
        prompt: "Play the computer's last die to win the round.",
    },
];

pub fn start(context: &Context) -> Box<dyn Scene> {
    let players = [Choices::load(context.store()).person(Seat::One), Player::computer(Level::Easy)];
    let setup =
        Setup { players, target: 1, position: START.parse().ok(), ..Setup::new(Seed(0), None) };
    let mut play = Play::new(Match::new(setup));
    play.script =
        STAGES.iter().flat_map(|stage| stage.moves).flat_map(|text| text.parse()).collect();
    Box::new(Table::new(Lesson, play))
}

struct Lesson;

#[derive(Debug, Clone, Copy, PartialEq)]
struct PlayEasy;

/// The stage in which the next move falls, or one past the last.
fn stage(play: &Play) -> usize {
    let mut moves =
        STAGES.iter().enumerate().flat_map(|(index, stage)| stage.moves.iter().map(move |_| index));
    moves.nth(play.game.round().steps().len()).unwrap_or(STAGES.len())
}

impl Mode for Lesson {
    type Command = PlayEasy;

    fn title(&self, _: &Play) -> String {
        "Flip · Learn to play".to_owned()
    }

    fn widgets(&self, _: &Play, _: &mut Rect, _: f32) -> Widgets<Self> {
        Vec::new()
    }

    fn draw_panel(&self, canvas: &mut Canvas, play: &Play, mut area: Rect, theme: &Theme) {
        const AFTERWARDS: &str = "The winner scores the pips on their own dice.\n\
            In a match each player rolls five dice, the lower total starts, and 50 points win.";
        let current = stage(play);
        for (index, bar) in area.cut_top(6.0).columns(STAGES.len(), GAP / 2.0).enumerate() {
            canvas.fill_rounded(bar, 3.0, if index <= current { theme.accent } else { theme.line });
        }
        let (caption, name, teaching) = match STAGES.get(current) {
            Some(stage) => {
                (format!("Step {} of {}", current + 1, STAGES.len()), stage.name, stage.teaching)
            }
            None => ("Finished".to_owned(), "Scoring", AFTERWARDS),
        };
        area.cut_top(GAP);
        canvas.label(&caption, area.cut_top(24.0), Align::Left, theme.small());
        canvas.label(name, area.cut_top(32.0), Align::Left, theme.heading());
        for paragraph in teaching.lines() {
            area.cut_top(GAP);
            area.cut_top(canvas.paragraph(paragraph, area, Align::Left, theme.body()));
        }
        let (style, task) = (theme.body().bold(), self.prompt(play).unwrap_or_default());
        let height = style.height(&task, area.width - 3.0 * GAP) + 3.0 * GAP;
        area.cut_top(2.0 * GAP);
        if !task.is_empty() && height <= area.height {
            let note = area.cut_top(height);
            canvas.fill_rounded(note, GAP, theme.gold.faded(0.18));
            canvas.outline_rounded(note, GAP, 2.0, theme.gold);
            canvas.paragraph(&task, note.inset(1.5 * GAP), Align::Left, style);
        }
    }

    fn card(&self, play: &Play) -> Option<Card<Action<PlayEasy>>> {
        let points = play.game.round().outcome()?.points;
        Some(Card {
            headline: "That is all of Flip".to_owned(),
            detail: format!("You win the round, and score the {points} pips on your dice."),
            festive: true,
            buttons: vec![
                Widget::primary("Play the easy computer", Action::Mode(PlayEasy)).key(Key::Enter),
            ],
            prompt: "Try a real match, or go back to choose another opponent.",
        })
    }

    fn obey(&mut self, _: PlayEasy, _: &mut Play, context: &mut Context) -> Next {
        let choices = Choices { computer: Some(Level::Easy), ..Choices::load(context.store()) };
        Next::Replace(contest::start_directly(choices.setup(context.fresh_seed()), context))
    }

    fn changed(&mut self, play: &Play, context: &mut Context) {
        if play.game.winner().is_some() {
            Records::update(context.store(), |records| records.lesson_finished = true);
        }
    }

    fn prompt(&self, play: &Play) -> Option<String> {
        let stage = STAGES.get(stage(play)).filter(|_| play.game.person_to_choose())?;
        Some(stage.prompt.to_owned())
    }
}
