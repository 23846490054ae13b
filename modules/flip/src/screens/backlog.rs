//! Analyses the matches whose players did not wait for the summary.

use flip_core::match_file::MatchFile;
use flip_core::review::Analysis;
use flipstack_host::module::Context;

use super::shared_solver::{Answer, SharedSolver};
use crate::archive::MatchId;
use crate::debrief;

#[derive(Default)]
pub struct Backlog {
    work: Option<(MatchId, MatchFile, Answer<Analysis>)>,
    /// Nothing was waiting at the last look.
    is_clear: bool,
}

impl Backlog {
    pub fn look_again(&mut self) {
        self.is_clear = false;
    }

    /// Says whether a match has just reached the records.
    pub fn advance(&mut self, context: &Context) -> bool {
        let done = self.work.take_if(|(.., analysis)| analysis.poll());
        if let Some((id, sheet, analysis)) = &done
            && let Some(analysis) = analysis.get()
        {
            debrief::file(*id, sheet, analysis, context.store(), context.today());
        }
        if self.work.is_none() && !self.is_clear {
            self.work = debrief::next_waiting(context.store()).map(|(id, sheet)| {
                let game = sheet.game.clone();
                (
                    id,
                    sheet,
                    SharedSolver::default().ask(context, move |solver| Analysis::of(&game, solver)),
                )
            });
            self.is_clear = self.work.is_none();
        }
        done.is_some()
    }
}
