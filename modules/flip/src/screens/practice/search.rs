//! The bare table, for the moment that it takes to find a puzzle.

use std::time::Duration;

use flip_core::puzzle::{Puzzle, PuzzleId};
use flipstack_host::draw::Canvas;
use flipstack_host::module::{Context, Next, Scene, Screen};
use flipstack_host::seed::Seed;
use flipstack_host::ui::{Command, Highlight, Sheet, panel};

use super::attempt;
use crate::practice::{Beginning, PuzzleSearch, Source};
use crate::screens::frame::Frame;
use crate::screens::shared_solver::{Answer, SharedSolver};
use crate::screens::{felt, help};

/// None if no mistake is due.
pub fn next_from(source: Source, chosen: Option<Seed>, context: &mut Context) -> Option<Screen> {
    let seed = chosen.unwrap_or_else(|| context.fresh_seed());
    let beginning = source.begin(seed, chosen.is_some(), context.store(), context.today())?;
    Some(open(beginning, Some(source), context))
}

/// The exercise's table, or the wait for it.
pub fn open(beginning: Beginning, source: Option<Source>, context: &Context) -> Screen {
    match beginning {
        Beginning::Ready(ready) => attempt::table(*ready, source),
        Beginning::Search(search) => {
            let found = SharedSolver::default().ask(context, move |solver| search.run(solver));
            Searching { title: search.title(), source, found }.into()
        }
    }
}

struct Searching {
    title: String,
    source: Option<Source>,
    found: Answer<Option<(PuzzleId, Puzzle)>>,
}

impl Scene for Searching {
    type Action = ();

    fn title(&self) -> String {
        "Flip".into()
    }

    fn commands(&self, _: &Context) -> Vec<Command<()>> {
        Vec::new()
    }

    fn act(&mut self, (): (), _: &mut Context) -> Next {
        Next::Stay
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Next {
        self.found.poll();
        let Some(&Some(found)) = self.found.get() else {
            return if self.found.has_failed() { Next::Back } else { Next::Stay };
        };
        Next::Replace(attempt::table(PuzzleSearch::set(found, context.store()), self.source))
    }

    fn draw(&self, canvas: &mut Canvas, _: &Highlight<()>, context: &Context) {
        let (theme, frame) = (context.theme(), Frame::new(context.page()));
        frame.page.draw_title(canvas, &format!("Flip · {}", self.title), theme);
        felt::draw_cloth(canvas, &frame.felt, theme);
        panel(canvas, frame.panel, theme);
        frame.page.draw_prompt(canvas, "Finding a puzzle…", theme.muted, theme);
    }

    fn help(&self) -> Sheet {
        help::rules()
    }
}
