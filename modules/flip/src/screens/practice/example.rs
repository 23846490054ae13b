//! The table's mode for a strategy lesson's worked example, which is played from a script.

use flip_core::rules::{Match, Move};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Screen};
use flipstack_host::seed::Seed;
use flipstack_host::ui::{Command, Layout, Text};

use super::attempt;
use crate::practice::strategy::{LessonProgress, Strategy};
use crate::screens::parts::{tight_column, tip};
use crate::screens::table::{self, Local, Mode, RoundResult, SidePanel, command};
use crate::storage::session::{Kind, Session};
use flipstack_host::text;

pub fn table(idea: &'static Strategy, context: &Context) -> Screen {
    Local::screen(Example(idea), idea.example().session(Kind::Exercise, Seed(0), context.store()))
}

struct Example(&'static Strategy);

/// Both lead to the first exercise that is unsolved.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Action {
    Skip,
    Try,
}

impl Mode for Example {
    type Action = Action;

    fn title(&self, _: &Match) -> String {
        self.0.name().into()
    }

    fn side_panel<'a>(&'a self, parts: SidePanel<'a, Action>) -> Layout<'a, table::Action<Action>> {
        let (game, theme) = (parts.session.game(), parts.theme);
        let body = parts.room.text(theme.body());
        let remark = self.prompt(game).filter(|_| game.winner().is_none());
        let text = tight_column()
            .heading(text!("strategy-idea"))
            .push(Text::paragraph((self.0.teaching)(), body));
        // The prompt says the same, so the tip is left out where there is no room for it.
        let remark = Layout::sized(move |rect| {
            let fits =
                |text: &&str| body.bold().height(text, rect.width - 20.0) + 20.0 <= rect.height;
            Layout::column().push(remark.filter(fits).map(|text| tip(text, body.bold(), theme)))
        });
        tight_column()
            .push(text)
            .grow(1.0, remark)
            .push(command(Action::Skip, text!("strategy-skip")).key('n'))
    }

    fn result(&self, game: &Match) -> Option<RoundResult> {
        let detail = text!("strategy-done-text");
        game.winner().map(|_| RoundResult::new(text!("strategy-done"), detail, false))
    }

    fn result_buttons(&self, _: &Match) -> Vec<Command<table::Action<Action>>> {
        vec![command(Action::Try, text!("strategy-try")).primary(true).key(Key::Enter)]
    }

    fn act(&mut self, _: Action, _: &mut Session, context: &mut Context) -> Next {
        let index = LessonProgress::load(context.store()).unsolved(self.0.idea).next();
        Next::Replace(attempt::of_lesson(self.0, index.or(Some(0)), context))
    }

    fn scripted(&self, game: &Match) -> Option<Move> {
        self.0.scripted(game.round().steps().len()).map(|(choice, _)| choice)
    }

    fn prompt(&self, game: &Match) -> Option<&'static str> {
        match self.0.scripted(game.round().steps().len()) {
            Some((_, remark)) => game.person_to_choose().then_some(remark),
            None => Some(text!("strategy-prompt-done")),
        }
    }
}
