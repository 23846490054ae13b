//! The line under the box that says what to do next.

use std::cmp::Ordering;

use block_ui::handling::Device;
use flipstack_host::draw::{Canvas, Color};
use flipstack_host::messages::counted;
use flipstack_host::module::Context;
use flipstack_host::ui::{GAP, Page, Theme};

use super::state::{MAX_SELECTED, Play, Rejection};
use crate::board::Author;
use crate::hints::{Hint, Placing};
use crate::score::{MAX_STARS, Medal, Rating, SAME_HEIGHT};

/// The words to show, and their colour.
pub fn current(play: &Play, context: &Context) -> (String, Color) {
    let (page, theme) = (context.page(), context.theme());
    match (urgent(play, theme), play.session.overflow) {
        (Some((words, _)), _) => (words, theme.on_accent),
        _ if play.is_holding() => (handling_keys(play, page).into(), theme.muted),
        (_, Some(overflow)) if play.stats().score().is_none() => {
            (overflow.to_string(), theme.warning)
        }
        _ => (next_step(play, page), theme.muted),
    }
}

/// An urgent prompt stands on a coloured background.
pub fn draw_background(canvas: &mut Canvas, play: &Play, context: &Context) {
    let (page, theme) = (context.page(), context.theme());
    if let Some((words, fill)) = urgent(play, theme) {
        let width = theme.body().width(&words) + 4.0 * GAP;
        let pill =
            page.footer.centered(width.min(page.footer.width + GAP), page.footer.height * 0.75);
        canvas.fill_rounded(pill, pill.height / 2.0, fill);
    }
}

/// The words of a prompt that must be noticed, and the colour behind them.
fn urgent(play: &Play, theme: &Theme) -> Option<(String, Color)> {
    if play.handling.is_over_shelf(play) {
        return Some(("Leave it here on the shelf for later.".into(), theme.accent));
    }
    let tutorial = || play.tutorial.as_ref()?.instruction();
    let guidance = || selecting(play).or_else(|| hinting(play)).or_else(tutorial);
    rejection(play).map(|words| (words, theme.bad)).or_else(|| Some((guidance()?, theme.accent)))
}

fn rejection(play: &Play) -> Option<String> {
    Some(match play.rejection.as_ref()? {
        Rejection::Tool(error) => error.to_string(),
        Rejection::NoBlock => "Point at a block first, or choose one with the arrows.".into(),
        Rejection::DoesNotFit => {
            let obstacle = play.handling.hand()?.obstacle?;
            let remedy = if play.handling.device == Device::Keys { "Move to" } else { "Click at" };
            format!("{obstacle}, so it stays in hand. {remedy} a free place, or press Esc.")
        }
    })
}

fn selecting(play: &Play) -> Option<String> {
    let (selection, by_keys) = (&play.selection, play.handling.device == Device::Keys);
    let moves = if by_keys { "Enter on one lifts" } else { "Drag one to move" };
    Some(match selection.members.len() {
        _ if play.is_holding() || play.menu.is_some() => return None,
        _ if selection.swapping.is_some() => {
            let how =
                if by_keys { "Choose the other block and press Enter" } else { "Click another" };
            format!("{how} to swap it with the ringed block. Esc cancels.")
        }
        0 => return None,
        1 => "1 selected. To add another, choose it and press X. Esc lets go.".into(),
        2 => format!("2 selected. {moves} both, or press W to swap them. Esc lets go."),
        MAX_SELECTED => format!("{MAX_SELECTED} selected, which is the most. {moves} them all."),
        count => format!("{count} selected. {moves} them all. Esc lets go."),
    })
}

fn hinting(play: &Play) -> Option<String> {
    if play.hints.is_searching() {
        return Some("Looking for a hint…".into());
    }
    Some(match play.hints.hint()? {
        Hint::Place(placing) if play.hints.placing().is_none() => which_block(play, placing),
        Hint::Place(placing) => where_it_goes(play, placing),
        Hint::Finished => "Every block is well placed. There is nothing left to hint at.".into(),
        Hint::NoRoom => "The box has no room for the other blocks.".into(),
    })
}

fn which_block(play: &Play, placing: &Placing) -> String {
    let stars = play.session.goals.zip(play.session.next_goal()).and_then(|(goals, next)| {
        goals.stars.iter().position(|&goal| goal == next).map(|index| "★".repeat(index + 1))
    });
    let goal = stars.unwrap_or("par".into());
    match placing.to_move {
        0 => format!("Towards {goal}: the ringed block goes next. Where? (H) shows its place."),
        count => format!(
            "For {goal}, {count} of your blocks must move. First the ringed block: Where? (H) shows its place."
        ),
    }
}

fn where_it_goes(play: &Play, Placing { block, target, in_the_way, .. }: &Placing) -> String {
    if !in_the_way.is_empty() {
        let (verb, them) = if in_the_way.len() == 1 { ("has", "it") } else { ("have", "them") };
        let blocks = counted(in_the_way.len(), "crossed block");
        return format!("{blocks} {verb} to move first. Make way (H) puts {them} on the shelf.");
    }
    let lying = play.board().spots()[*block].block;
    let held = play.handling.hand().filter(|hand| hand.index == *block);
    let must_turn = held.map_or(lying, |hand| hand.block).width() != target.width();
    let words = match (held, must_turn) {
        (None, false) => "Move the ringed block to the dashed place.",
        (None, true) => "Turn the ringed block, and move it to the dashed place.",
        (Some(_), false) => "Put it down in the dashed place.",
        (Some(_), true) => "Turn it with Space, and put it down in the dashed place.",
    };
    let keys = match (play.handling.device, held) {
        (Device::Pointer, _) => "",
        (Device::Keys, None) => " Enter picks it up.",
        (Device::Keys, Some(_)) => " Ctrl+arrows jump, Enter puts.",
    };
    [words, keys].concat()
}

fn handling_keys(play: &Play, page: Page) -> &'static str {
    match play.handling.device {
        _ if page.uses_gamepad() => {
            "The stick moves it. Arrows: a step, with Shift a hair, with Ctrl to the next edge."
        }
        Device::Pointer => {
            "Space or wheel turns · D drops · S shelves · Shift stops the magnet · Esc returns"
        }
        Device::Keys => {
            "Arrows move (Shift: finely, Ctrl: to an edge) · Space turns · Enter puts · D drops"
        }
    }
}

fn next_step(play: &Play, page: Page) -> String {
    let (board, by_keys) = (play.board(), play.handling.device == Device::Keys);
    let words = match (play.stats().score(), board.author()) {
        _ if play.menu.is_some() => "Choose from the menu, or press Esc to close it.",
        _ if play.camera.is_zoomed() && page.uses_gamepad() => {
            "The view follows your choice. Shift+arrows move it."
        }
        _ if play.camera.is_zoomed() && by_keys => {
            "The view follows the arrows. Shift+arrows move it, and Z and Shift+Z zoom."
        }
        _ if play.camera.is_zoomed() => {
            "The wheel zooms. Drag with the right button to move the view."
        }
        (None, _) if by_keys => {
            "Choose a block with the arrows and pick it up with Enter. Tab goes to the buttons."
        }
        (None, _) if play.stats().overlapping > 0 => {
            "Drag the blocks apart and pack them low. Clear puts them all on the shelf."
        }
        (None, _) => {
            "Drag blocks from the shelf into the box. A height scores once the shelf is empty."
        }
        (Some(height), Author::Another)
            if compare_with_friend(play, height) == Some(Ordering::Equal) =>
        {
            "This packing was shown to you, so it earns no stars. Undo or clear it to play on."
        }
        (_, Author::Another) => {
            "This is the computer's packing, so it earns no stars. Undo or clear it to play on."
        }
        (_, Author::File(_)) if board.earned_score().is_none() => {
            "The level opened with no overlaps. Pack it lower, or clear the box, to earn stars."
        }
        _ if play.session.par_search().is_running() => {
            "That scores. Its stars will follow as soon as par is known."
        }
        (Some(height), _) => return after_a_score(play, height, page),
    };
    words.into()
}

fn compare_with_friend(play: &Play, height: f64) -> Option<Ordering> {
    let lead = height - play.session.level.challenge.as_ref()?.height;
    Some(if lead.abs() < SAME_HEIGHT { Ordering::Equal } else { lead.total_cmp(&0.0) })
}

fn after_a_score(play: &Play, height: f64, page: Page) -> String {
    let (rating, session) = (play.rating().unwrap_or_default(), &play.session);
    let verdict = match (compare_with_friend(play, height), rating) {
        (Some(Ordering::Less), _) => "Lower than your friend!",
        (Some(Ordering::Equal), _) => "Level with your friend.",
        _ if play.session.is_perfect_fit() => "A perfect fit!",
        (_, Rating { stars: 0, .. }) => "That scores.",
        _ => "Well packed.",
    };
    let is_behind = session.best_height().is_some_and(|best| height > best + SAME_HEIGHT);
    let next = match rating {
        Rating { medal: Some(Medal::Par), .. } if !session.best_rating().has(Medal::Unaided) => {
            "For the Unaided medal, start afresh on another day and take no help."
        }
        _ if is_behind && session.best_packing.is_some() => {
            "Play on, or press B to go back to your best."
        }
        Rating { stars: MAX_STARS, .. } if play.session.has_next => {
            "Play on, or press N for the next level."
        }
        Rating { medal: Some(_), .. } => "Share it from More, or press Esc to go back.",
        _ if page.uses_gamepad() => "To go lower, press G to swap, push, select or settle.",
        _ if play.handling.device == Device::Keys => {
            "To go lower: T turns, W swaps, Ctrl+← → pushes, X selects, G settles."
        }
        _ => "To go lower, right-click a block, or drag round several to move them.",
    };
    format!("{verdict} {next}")
}
