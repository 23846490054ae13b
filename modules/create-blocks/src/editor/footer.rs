//! What stands under the editor's box: the level's figures, and what the solver knows about it.

use blocks::analysis::{Analysis, Solutions};
use flipstack_host::module::Context;
use flipstack_host::text;
use flipstack_host::ui::{Layout, Text};

use super::state::EditorState;
use crate::widgets::{self, figure};

pub fn footer<'a, A: 'static>(state: &'a EditorState, context: &'a Context) -> Layout<'a, A> {
    let (theme, stats) = (context.theme(), &state.stats);
    let count = figure(text!("blocks"), &text!("count", count = state.blocks().len()), theme.text);
    let row = Layout::row().grow(3.0, count.explained(text!("blocks-explained")));
    let figures = (stats.figures.area, &stats.par);
    let footer = widgets::area_and_par(row, figures, stats.figures.unit, context);
    let Some(Analysis { solutions, straight_cuts_solve, rank }) = &stats.analysis else {
        return footer.note(if stats.is_analysing() {
            text!("analysing")
        } else {
            text!("par-note")
        });
    };
    let line = |words: &str, explanation: &str| {
        Layout::from(Text::line(words, theme.small())).explained(explanation)
    };
    let count = match *solutions {
        Some(Solutions::Exactly(count)) => text!("solutions", count = count),
        Some(Solutions::AtLeast(count)) => text!("solutions-at-least", count = count),
        None => text!("par-note").into(),
    };
    let meaning =
        if solutions.is_some() { text!("solutions-explained") } else { text!("par-explained") };
    let cuts = straight_cuts_solve.map(|solve| {
        line(
            if solve { text!("cuts-solve") } else { text!("cuts-do-not-solve") },
            text!("cuts-explained"),
        )
    });
    let rank = rank.map(|it| {
        line(
            &text!("difficulty", easier = it.easier, count = it.of),
            &text!("difficulty-explained", title = block_ui::built_in_text(it.like)),
        )
    });
    footer.push(line(&count, meaning)).extend(cuts.into_iter().chain(rank))
}
