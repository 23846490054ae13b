//! How a match in play looks, and the line that says what to do next.

use super::snapshot::Snapshot;
use crate::draw::{Align, Canvas, Color, Rect};
use crate::messages::counted;
use crate::modules::flip::rules::{Face, Move};
use crate::modules::flip::screens::felt::{
    self, DieId, Felt, Marks, ON_FELT, Place, Tag, pill, signed, value_color,
};
use crate::modules::flip::words;
use crate::ui::{GAP, Theme};

const WARNING: &str = "That gives the win away";

/// What counts as a die for the pointer and the focus ring: its edge, and room for it to rise.
pub fn reach(die: Rect) -> Rect {
    die.inset_by(-0.04 * die.width, -0.09 * die.width)
}

/// The places of the running total and of the button that confirms it.
pub fn change_bar(felt: &Felt) -> (Rect, Rect) {
    let mut bar = felt.bar.centered(felt.bar.width.min(480.0), felt.bar.height);
    let button = bar.cut_right(felt.room.length(176.0, 232.0));
    (bar, button)
}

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

/// The dice, and the line under the middle. `pointed` is the die under the pointer or the focus.
pub fn draw_dice(canvas: &mut Canvas, felt: &Felt, table: Snapshot, pointed: Option<DieId>) {
    let (game, round) = (table.game, table.game.round());
    match (round.state().change_for.filter(|_| game.person_to_choose()), round.steps().last()) {
        _ if table.coach.warning().is_some() => {
            canvas.outline_rounded(felt.tray, 12.0, 2.0, ON_FELT.warning);
            if let Some(place) = warning_place(felt) {
                let style = ON_FELT.heading().colored(ON_FELT.warning).fitted(WARNING, place.width);
                canvas.label(WARNING, place, Align::Left, style);
            }
        }
        _ if table.computer.has_failed() => {}
        (Some(played), _) => draw_running_total(canvas, felt, table, played),
        (None, Some(&step)) => felt::draw_caption(canvas, felt, &words::step(game, step)),
        (None, None) => felt::draw_caption(canvas, felt, &words::opening(game)),
    }
    felt::draw_dice(canvas, felt, table.tableau, &marks(table, pointed));
}

/// `3 of 4 pips`, in words and as a row of dots, and the coach's value for that choice.
fn draw_running_total(canvas: &mut Canvas, felt: &Felt, table: Snapshot, played: Face) {
    let (taken, most) = (table.change().pips(), played.pips() - 1);
    let text = format!("{taken} of {}", counted(most, "pip"));
    let style = felt.room.text(ON_FELT.heading()).tabular();
    let (area, step) = (change_bar(felt).0, style.size * 0.7);
    let mut at = area.at(0.0, 0.5).offset(step / 2.0, 0.0);
    for pip in 0..most {
        let color = if pip < taken { ON_FELT.accent } else { Color::WHITE.faded(0.2) };
        canvas.fill_circle(at, step * 0.36, color);
        at.x += step;
    }
    canvas.text_left(&text, at, style);
    if let Some(value) = table.coach.shown_value(Move::Take(table.change())) {
        pill(
            canvas,
            &signed(value),
            area.at(1.0, 0.5).offset(-GAP, 0.0),
            1.0,
            value_color(value, ON_FELT),
        );
    }
}

fn marks(table: Snapshot, pointed: Option<DieId>) -> Marks {
    let (round, mut marks) = (table.game.round(), Marks::default());
    let is_change = round.state().change_for.is_some();
    marks.picked = table.picked();
    marks.ringed = table.suggested();
    for die in table.tableau.dice() {
        let (id, is_usable) = (die.id, table.use_of(die.id).is_some());
        if is_change && table.game.person_to_choose() && die.place == Place::Middle && !is_usable {
            marks.dimmed.push(id);
        }
        if !is_change && let Some(value) = table.use_of(id).and_then(|c| table.coach.shown_value(c))
        {
            marks.above.push(Tag {
                die: id,
                text: signed(value),
                color: value_color(value, ON_FELT),
            });
        }
        let is_pointed = is_usable && pointed == Some(id);
        marks.raised.extend(is_pointed.then_some(id));
        if !is_change && (is_pointed || marks.ringed.contains(&id) || marks.picked.contains(&id)) {
            let text = match table.handling.move_with(id, round, table.tableau) {
                Move::Flip(face) => format!("Flip to {}", face.opposite()),
                _ => "Play".to_owned(),
            };
            let color = if marks.ringed.contains(&id) { ON_FELT.gold } else { ON_FELT.text };
            marks.below.push(Tag { die: id, text, color });
        }
    }
    marks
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
    let flipping = table.handling.is_flipping().then_some("Press the number of the die to flip.");
    if let Some(prompt) = flipping.or(own) {
        return prompt.into();
    }
    let (round, setup) = (table.game.round(), table.game.setup());
    let (name, other) = (setup.name(round.chooser()), setup.name(round.chooser().other()));
    let can_flip = !round.state().position.mover.flippable.is_empty();
    match round.state().change_for {
        _ if !table.game.person_to_choose() => format!("Wait for {name}."),
        _ if table.coach.is_working()
            && !table.picked().is_empty()
            && round.state().change_for.is_none() =>
        {
            "The coach is checking that move…".to_owned()
        }
        Some(played) => {
            let how = if by_keyboard {
                "pick change with the arrows and Space"
            } else {
                "click dice in the middle as change"
            };
            format!("{name}: {how}, less than {played} in all, then confirm.")
        }
        None if by_keyboard => format!(
            "{name}: choose a die with the arrows. Space flips your own, or plays {other}'s."
        ),
        None if can_flip => {
            format!("{name}: click your own die to flip it, or {other}'s to play it.")
        }
        None => format!("{name}: your dice are all flipped, so click one of {other}'s to play it."),
    }
}
