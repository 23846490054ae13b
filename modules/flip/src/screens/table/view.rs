//! How a match in play looks, and the line that says what to do next.

use flip_core::words;
use flipstack_host::draw::{Align, Canvas, Color, Rect};
use flipstack_host::messages::counted;
use flipstack_host::ui::{GAP, Theme};

use super::snapshot::Snapshot;
use crate::screens::choosing::Pointing;
use crate::screens::felt::{Felt, Marks, ON_FELT};

const WARNING: &str = "That gives the win away";

/// Where the coach's warning stands beside its buttons, if there is room for it.
pub fn warning_place(felt: &Felt) -> Option<Rect> {
    let place = Rect { width: felt.bar.width - 360.0, ..felt.bar.offset(GAP, 0.0) };
    (ON_FELT.body().bold().width(WARNING) <= place.width).then_some(place)
}

/// The word beside the name of the player who chooses, or who has won.
pub fn status(table: Snapshot) -> String {
    let round = table.game.round();
    match (round.outcome(), round.state().change_for) {
        (Some(outcome), _) => format!("+{}", counted(outcome.points, "point")),
        _ if table.computer.has_failed() => "Stuck".to_owned(),
        (None, Some(_)) => "Takes change".to_owned(),
        (None, None) if table.game.person_to_choose() => "Your turn".to_owned(),
        (None, None) => "Thinking".to_owned(),
    }
}

/// The dice, and the line under the middle.
pub fn draw_dice(canvas: &mut Canvas, felt: &Felt, table: Snapshot, pointing: Pointing) {
    if table.coach.warning().is_some() {
        canvas.outline_rounded(felt.tray, 12.0, 2.0, ON_FELT.warning);
        if let Some(place) = warning_place(felt) {
            let style = ON_FELT.heading().colored(ON_FELT.warning).fitted(WARNING, place.width);
            canvas.label(WARNING, place, Align::Left, style);
        }
    } else if !table.computer.has_failed() {
        table.choosing().draw_bar(canvas, felt, table.game);
    }
    let mut marks = Marks { picked: table.picked(), ringed: table.suggested(), ..Marks::default() };
    if table.coach.warning().is_some() {
        marks.crossed = marks.picked.iter().map(|&id| (id, ON_FELT.warning)).collect();
    } else if table.coach.is_holding() {
        // A tick would read as the verdict, which is still to come.
        marks.raised = std::mem::take(&mut marks.picked);
    }
    table.choosing().draw_dice(canvas, felt, marks, pointing);
}

/// A refusal, or a word from the coach. It comes before any other prompt.
pub fn notice(table: Snapshot, complaint: Option<&str>, theme: &Theme) -> Option<(String, Color)> {
    if let Some((best, value)) = table.coach.warning() {
        let text = format!("Careful: that turns a win by {best} into a loss by {}.", -value);
        return Some((text, theme.warning));
    }
    if let Some(complaint) = complaint {
        return Some((complaint.into(), theme.bad));
    }
    if table.computer.has_failed() {
        return Some(("The computer could not choose a move.".into(), theme.bad));
    }
    if table.coach.is_working() && table.coach.wants_hint() {
        return Some(("The coach is working it out…".to_owned(), theme.muted));
    }
    let (choice, value) = table.coach.hint()?;
    Some((words::hint(choice, value), theme.accent))
}

/// `own` is what the mode has to say, if anything.
pub fn prompt(table: Snapshot, own: Option<&str>, by_keyboard: bool) -> String {
    let is_checking = table.coach.is_working()
        && table.game.person_to_choose()
        && !table.picked().is_empty()
        && table.game.round().state().change_for.is_none();
    let own = own.or(is_checking.then_some("The coach is checking that move…"));
    let own = own.filter(|_| !table.handling.is_flipping());
    own.map_or_else(|| table.choosing().prompt(table.game.setup(), by_keyboard), String::from)
}
