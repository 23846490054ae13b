//! A strategy lesson's worked example, played from its script.

use flip_core::rules::{Match, Move};
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Screen};
use flipstack_host::seed::Seed;
use flipstack_host::ui::{Command, GAP, Room, Theme};

use super::search;
use crate::choices::Coaching;
use crate::practice::strategy::Idea;
use crate::practice::{Beginning, Task};
use crate::screens::frame::{bottom_row, panel_room};
use crate::screens::note;
use crate::screens::result::RoundResult;
use crate::screens::table::{self, Aids, Commands, Mode, Table};
use crate::session::{Kind, Session};

pub fn table(idea: &'static Idea, context: &Context) -> Screen {
    let session = idea.example().session(Kind::Exercise, Seed(0), context.store());
    Table::new(Example(idea), session, Coaching::default()).into()
}

struct Example(&'static Idea);

/// Both lead to the position to try.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Action {
    Skip,
    Try,
}

impl Mode for Example {
    type Action = Action;

    fn title(&self, _: &Match) -> String {
        format!("Flip · {}", self.0.name)
    }

    fn commands(
        &self,
        _: &Session,
        _: Aids<Action>,
        area: &mut Rect,
        room: Room,
    ) -> Commands<Action> {
        let skip = Command::new(table::Action::Mode(Action::Skip), "Skip example").key('n');
        vec![skip.at(bottom_row(area, room))]
    }

    fn draw_panel(
        &self,
        canvas: &mut Canvas,
        session: &Session,
        mut area: Rect,
        context: &Context,
    ) {
        let (idea, theme, room) = (self.0, context.theme(), panel_room(area));
        let body = room.text(theme.body());
        canvas.label("The idea", area.cut_top(28.0), Align::Left, theme.heading());
        area.cut_top(canvas.paragraph(idea.teaching, area, Align::Left, body) + room.gap());
        let caption = "How often it keeps a win";
        area.cut_top(
            canvas.paragraph(caption, area, Align::Left, theme.small().bold()) + GAP / 2.0,
        );
        draw_evidence(canvas, idea, &mut area, theme);
        area.cut_top(GAP);
        note::draw(
            canvas,
            self.prompt(session.game()).unwrap_or_default(),
            area,
            body.bold(),
            theme,
        );
    }

    fn result(&self, game: &Match) -> Option<RoundResult> {
        game.winner().map(|_| RoundResult {
            headline: "That is the idea".to_owned(),
            detail: "Any other first move would have lost.".to_owned(),
            festive: false,
            prompt: "Now find it yourself, in another position.",
        })
    }

    fn result_commands(&self, _: &Match) -> Commands<Action> {
        let try_one = Command::new(table::Action::Mode(Action::Try), "Try one yourself");
        vec![try_one.primary(true).key(Key::Enter)]
    }

    fn act(&mut self, _: Action, _: &mut Session, context: &mut Context) -> Next {
        let trial = Beginning::of_task(Task::Trial(self.0), self.0.trial(), context.store());
        Next::Replace(search::open(trial, None, context))
    }

    fn scripted(&self, game: &Match) -> Option<Move> {
        self.0.scripted(game.round().steps().len()).map(|(choice, _)| choice)
    }

    fn prompt(&self, game: &Match) -> Option<&'static str> {
        let (_, remark) = self.0.scripted(game.round().steps().len())?;
        game.person_to_choose().then_some(remark)
    }
}

fn draw_evidence(canvas: &mut Canvas, idea: &Idea, area: &mut Rect, theme: &Theme) {
    for ((moves, percent), color) in idea.evidence.into_iter().zip([theme.good, theme.muted]) {
        area.cut_top(canvas.paragraph(moves, *area, Align::Left, theme.small()));
        let mut row = area.cut_top(20.0);
        let style = theme.small().bold().colored(color);
        canvas.label(&format!("{percent}%"), row.cut_right(40.0), Align::Right, style);
        let mut track = row.centered(row.width, 8.0);
        canvas.fill_rounded(track, 4.0, theme.sunken);
        canvas.fill_rounded(track.cut_left(track.width * percent as f32 / 100.0), 4.0, color);
        area.cut_top(GAP / 2.0);
    }
}
