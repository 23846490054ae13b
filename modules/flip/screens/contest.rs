//! A match at the table, with the log and the coach beside it.

use super::frame::bottom_row;
use super::home::Home;
use super::table::{Action, Card, Mode, Play, Table, Widgets};
use super::{lesson, log};
use crate::draw::{Align, Canvas, Rect};
use crate::input::Key;
use crate::module::Context;
use crate::module::{Next, Scene};
use crate::modules::flip::records::{Choices, Keeper, Records, SavedMatch};
use crate::modules::flip::rules::{Match, Setup};
use crate::modules::flip::words;
use crate::ui::{GAP, Theme, Widget};

/// A match that was asked for with no set-up screen. Until the first move it offers what that
/// screen would have: the unfinished match, or the lesson.
pub fn start_directly(setup: Setup, context: &Context) -> Box<dyn Scene> {
    let offer = match SavedMatch::load(context.store()) {
        Some(_) => Some(Command::Resume),
        None => Records::load(context.store()).is_newcomer().then_some(Command::Lesson),
    };
    table(Match::new(setup), Contest { keeper: Keeper::default(), offer }, context)
}

pub fn start(setup: Setup, context: &Context) -> Box<dyn Scene> {
    table(Match::new(setup), Contest { keeper: Keeper::default(), offer: None }, context)
}

/// The unfinished match, or the set-up screen if it has gone.
pub fn resume(context: &Context) -> Box<dyn Scene> {
    let Some(saved) = SavedMatch::load(context.store()) else { return Box::new(Home::default()) };
    let contest = Contest { keeper: Keeper::resuming(&saved), offer: None };
    table(saved.game, contest, context)
}

fn table(game: Match, contest: Contest, context: &Context) -> Box<dyn Scene> {
    let mut play = Play::new(game);
    play.coaching = Choices::load(context.store()).coaching;
    Box::new(Table::new(contest, play))
}

struct Contest {
    keeper: Keeper,
    offer: Option<Command>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Command {
    NextRound,
    Rematch,
    Resume,
    Lesson,
}

impl Mode for Contest {
    type Command = Command;

    const KEEPS_SCORE: bool = true;

    fn title(&self, play: &Play) -> String {
        format!("Flip · Round {}", play.game.round_number())
    }

    fn widgets(&self, play: &Play, area: &mut Rect, height: f32) -> Widgets<Self> {
        let game = &play.game;
        let mut widgets = vec![
            Widget::button("Hint", Action::Hint).key('h').enabled(game.person_to_choose()),
            Widget::button("Undo", Action::Undo)
                .key(Key::Char('z').ctrl())
                .enabled(game.can_undo() || play.warning().is_some()),
            Widget::button("Redo", Action::Redo)
                .key(Key::Char('y').ctrl())
                .enabled(game.can_redo()),
            Widget::switch("Show values", play.coaching.values, Action::ToggleValues).key('v'),
            Widget::switch("Warn me", play.coaching.warnings, Action::ToggleWarnings).key('w'),
        ];
        let [warnings, values, mut history, hint] = [(); 4].map(|()| bottom_row(area, height));
        let (undo, redo) =
            (history.cut_left(history.width / 2.0 - 2.0), history.cut_right(history.width - 4.0));
        for (widget, rect) in widgets.iter_mut().zip([hint, undo, redo, values, warnings]) {
            widget.rect = rect;
        }
        if let Some(offer) = self.offer.filter(|_| !self.keeper.has_begun()) {
            let (label, key) = if offer == Command::Resume {
                ("Continue it", 'c')
            } else {
                ("Learn to play", 'l')
            };
            area.cut_bottom(GAP);
            widgets.insert(
                0,
                Widget::primary(label, Action::Mode(offer)).key(key).at(bottom_row(area, height)),
            );
        }
        widgets
    }

    fn draw_panel(&self, canvas: &mut Canvas, play: &Play, mut area: Rect, theme: &Theme) {
        let heading = area.cut_top(24.0);
        canvas.label("Moves", heading, Align::Left, theme.body().bold());
        let seed = format!("Seed {}", play.game.setup().seed);
        if theme.small().width(&seed) < heading.width - 52.0 {
            canvas.label(&seed, heading, Align::Right, theme.small());
        } else {
            area.cut_top(canvas.paragraph(&seed, area, Align::Left, theme.small()));
        }
        area.cut_top(GAP / 2.0);
        if self.offer == Some(Command::Resume) && !self.keeper.has_begun() {
            let note = "A move here replaces the match that you left unfinished.";
            let place = area.cut_bottom(theme.small().height(note, area.width));
            canvas.paragraph(note, place, Align::Left, theme.small());
        }
        log::draw(canvas, &play.game, area, theme);
    }

    fn card(&self, play: &Play) -> Option<Card<Action<Command>>> {
        let (game, outcome) = (&play.game, play.game.round().outcome()?);
        let (winner, review) = (
            game.setup().player(outcome.winner),
            Widget::button("Review", Action::Review).key('r'),
        );
        Some(if game.winner().is_some() {
            let again = Widget::primary("Play again", Action::Mode(Command::Rematch)).key('p');
            Card {
                headline: format!("{} wins the match", winner.name),
                detail: format!("Congratulations! {}.", words::scores(game)),
                festive: winner.computer.is_none(),
                buttons: vec![again, review],
                prompt: "Play again, review the last round, or go back for another opponent.",
            }
        } else {
            let next =
                Widget::primary("Next round", Action::Mode(Command::NextRound)).key(Key::Enter);
            Card {
                headline: format!("{} wins the round", winner.name),
                detail: format!("{}.", words::scores(game)),
                festive: false,
                buttons: vec![next, review],
                prompt: "Roll for the next round, or review this one to see where it was decided.",
            }
        })
    }

    fn obey(&mut self, command: Command, play: &mut Play, context: &mut Context) -> Next {
        match command {
            Command::NextRound => {
                play.game.next_round();
                play.begin(context);
                Next::Stay
            }
            Command::Rematch => {
                let setup = Setup { seed: context.fresh_seed(), ..play.game.setup().clone() };
                Next::Replace(start(setup, context))
            }
            Command::Resume => Next::Replace(resume(context)),
            Command::Lesson => Next::Replace(lesson::start(context)),
        }
    }

    fn changed(&mut self, play: &Play, context: &mut Context) {
        self.keeper.keep(&play.game, context.store());
    }
}
