//! The table's mode for a strategy lesson's worked example, which is played from a script.

use flip_core::rules::{Match, Move};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Screen};
use flipstack_host::seed::Seed;
use flipstack_host::ui::{Command, Layout, Text};

use super::attempt;
use crate::practice::strategy::Strategy;
use crate::practice::{ExerciseStart, Task};
use crate::screens::parts::{tight_column, tip};
use crate::screens::table::{self, Local, Mode, RoundResult, SidePanel, command};
use crate::storage::session::{Kind, Session};

pub fn table(idea: &'static Strategy, context: &Context) -> Screen {
    Local::screen(Example(idea), idea.example().session(Kind::Exercise, Seed(0), context.store()))
}

struct Example(&'static Strategy);

/// Both lead to the position to try.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Action {
    Skip,
    Try,
}

impl Mode for Example {
    type Action = Action;

    fn title(&self, _: &Match) -> String {
        self.0.name.into()
    }

    fn side_panel<'a>(&'a self, parts: SidePanel<'a, Action>) -> Layout<'a, table::Action<Action>> {
        let (game, theme) = (parts.session.game(), parts.theme);
        let body = parts.room.text(theme.body());
        let evidence = self.0.evidence.into_iter().zip([theme.good, theme.muted]);
        let bars = evidence.map(|((moves, percent), color)| {
            let bar = Layout::picture(move |canvas, rect| {
                let mut track = rect.centered(rect.width, 8.0);
                canvas.fill_rounded(track, 4.0, theme.sunken);
                canvas.fill_rounded(
                    track.cut_left(track.width * percent as f32 / 100.0),
                    4.0,
                    color,
                );
            });
            let figure = Text::line(format!("{percent}%"), theme.small().bold().colored(color));
            let row = Layout::row().grow(1.0, bar).fixed(32.0, figure.right());
            Layout::column().gap(0.0).note(moves).push(row)
        });
        let remark = self.prompt(game).filter(|_| game.winner().is_none());
        let text = tight_column()
            .heading("The idea")
            .push(Text::paragraph(self.0.teaching, body))
            .push(Text::paragraph("How often it keeps a win", theme.small().bold()))
            .extend(bars);
        // The prompt says the same, so the tip is left out where there is no room for it.
        let remark = Layout::sized(move |rect| {
            let fits =
                |text: &&str| body.bold().height(text, rect.width - 20.0) + 20.0 <= rect.height;
            Layout::column().push(remark.filter(fits).map(|text| tip(text, body.bold(), theme)))
        });
        tight_column()
            .push(text)
            .grow(1.0, remark)
            .push(command(Action::Skip, "Skip example").key('n'))
    }

    fn result(&self, game: &Match) -> Option<RoundResult> {
        let detail = "Any other first move would have lost.";
        game.winner().map(|_| RoundResult::new("That is the idea", detail, false))
    }

    fn result_buttons(&self, _: &Match) -> Vec<Command<table::Action<Action>>> {
        vec![command(Action::Try, "Try one yourself").primary(true).key(Key::Enter)]
    }

    fn act(&mut self, _: Action, _: &mut Session, context: &mut Context) -> Next {
        let trial = ExerciseStart::of_task(Task::Trial(self.0), self.0.trial(), context.store());
        Next::Replace(attempt::open(trial, None, context))
    }

    fn scripted(&self, game: &Match) -> Option<Move> {
        self.0.scripted(game.round().steps().len()).map(|(choice, _)| choice)
    }

    fn prompt(&self, game: &Match) -> Option<&'static str> {
        match self.0.scripted(game.round().steps().len()) {
            Some((_, remark)) => game.person_to_choose().then_some(remark),
            None => Some("Now find it yourself, in another position."),
        }
    }
}
