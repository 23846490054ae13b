//! The line under the box that says what to do next, and what a screen reader says in its place.

use block_ui::handling::{Device, MAX_SELECTED, Surface};
use block_ui::length_text;
use blocks::{BlockKind, Obstacle};
use flipstack_host::draw::{Canvas, Color};
use flipstack_host::input::Key;
use flipstack_host::module::Context;
use flipstack_host::text;
use flipstack_host::ui::{GAP, Page};

use super::speech;
use super::state::{Play, Rejection, Step};
use crate::board::Author;
use crate::hints::{Hint, Placing};
use crate::score::{MAX_STARS, Overflow, SAME_HEIGHT};
use crate::tools::ToolError;

/// The words, and their colour.
pub fn shown(play: &Play, context: &Context) -> (String, Color) {
    match urgent_prompt(play, context) {
        Some((words, _)) => (words, context.theme().on_accent),
        None => (next_step(play, context.page()), context.theme().muted),
    }
}

/// It names keys and blocks, and not marks on the screen. It leaves out refusals, which are
/// announced as they happen, and the advice that would come again with every move.
pub fn spoken(play: &Play, page: Page) -> String {
    let swap = play.selection.swapping.map(|first| {
        text!("say-swap", name = speech::name(play, first), key = page.key_name(Key::Enter))
    });
    let step = play.tutorial.map(|step| match step {
        Step::Put => text!("say-step-put").into(),
        Step::Turn => text!("say-step-turn", key = page.key_name(Key::Space)),
        Step::Undo => text!("say-step-undo", key = page.key_name(Key::Char('z').ctrl())),
        Step::Pack => text!("say-step-pack").into(),
    });
    swap.or_else(|| selecting(play, page))
        .or_else(|| speech::hint(play, page))
        .or_else(|| hinting(play, page))
        .or(step)
        .or_else(|| overflow(play))
        .or_else(|| after_packing(play).map(String::from))
        .unwrap_or_default()
}

/// An urgent prompt stands on a coloured background.
pub fn draw_background(canvas: &mut Canvas, play: &Play, context: &Context) {
    if let Some((words, fill)) = urgent_prompt(play, context) {
        let (footer, width) = (context.page().footer, context.theme().body().width(&words));
        let pill =
            footer.centered((width + 4.0 * GAP).min(footer.width + GAP), footer.height * 0.75);
        canvas.fill_rounded(pill, pill.height / 2.0, fill);
    }
}

/// The words of a prompt that must be noticed, and the colour behind them.
fn urgent_prompt(play: &Play, context: &Context) -> Option<(String, Color)> {
    let (page, theme) = (context.page(), context.theme());
    if play.handling.is_over_shelf(play) {
        return Some((text!("over-shelf").into(), theme.accent));
    }
    let guidance = || {
        selecting(play, page)
            .or_else(|| hinting(play, page))
            .or_else(|| tutorial(play, page))
            .or_else(|| new_kinds(play))
    };
    let refusal = rejection(play, device(play, page)).map(|words| (words, theme.bad));
    refusal
        .or_else(|| Some((guidance()?, theme.accent)))
        .or_else(|| Some((overflow(play)?, theme.warning)))
}

/// "pointer", "keys" or "pad": what the blocks are being moved with.
fn device(play: &Play, page: Page) -> &'static str {
    let is_pointer = play.handling.device == Device::Pointer && !page.uses_gamepad();
    if is_pointer { "pointer" } else { page.device() }
}

pub fn rejection(play: &Play, device: &str) -> Option<String> {
    let words = match play.rejection.as_ref()? {
        Rejection::Tool(ToolError::Shelved) => text!("refused-shelved"),
        Rejection::Tool(ToolError::Fixed) => text!("refused-fixed"),
        Rejection::Tool(ToolError::Unturnable) => text!("refused-unturnable"),
        Rejection::Tool(ToolError::Square) => text!("refused-square"),
        Rejection::Tool(ToolError::NoRoom) => text!("refused-no-room"),
        Rejection::Tool(ToolError::RowIsTight) => text!("refused-row"),
        Rejection::Tool(ToolError::Settled) => text!("refused-settled"),
        Rejection::Tool(ToolError::Overlaps) => text!("refused-overlaps"),
        Rejection::NoBlock => text!("refused-no-block"),
        Rejection::DoesNotFit => {
            return Some(match play.handling.hand()?.obstacle? {
                Obstacle::Block => text!("refused-overlap", device = device),
                Obstacle::Frame => text!("refused-outside", device = device),
            });
        }
    };
    Some(words.into())
}

fn overflow(play: &Play) -> Option<String> {
    let figure = |height| length_text(height, play.session.unit);
    Some(match play.session.overflow.filter(|_| !play.is_holding())? {
        Overflow::LongBlock => text!("overflow-long").into(),
        Overflow::Area(height) | Overflow::Bound(height) => {
            text!("overflow", height = figure(height))
        }
        Overflow::Doubtful(height) => text!("overflow-doubtful", height = figure(height)),
    })
}

fn tutorial(play: &Play, page: Page) -> Option<String> {
    let (device, enter) = (device(play, page), page.key_name(Key::Enter));
    Some(match play.tutorial? {
        Step::Put if play.is_holding() => text!("step-put", device = device, key = enter),
        Step::Put => text!("step-lift", device = device, key = enter),
        Step::Turn => text!("step-turn").into(),
        Step::Undo => text!("step-undo").into(),
        Step::Pack => text!("step-pack").into(),
    })
}

/// Explains the kinds of block that are new to the player, until the first move.
fn new_kinds(play: &Play) -> Option<String> {
    let words = match play.session.new_kinds[..] {
        _ if play.session.can_undo() || play.session.level.is_trial() => return None,
        [] => return None,
        [BlockKind::Fixed] => text!("new-fixed"),
        [_] => text!("new-unturnable"),
        _ => text!("new-both-kinds"),
    };
    Some(words.into())
}

fn selecting(play: &Play, page: Page) -> Option<String> {
    let (selection, device, key) = (&play.selection, device(play, page), page.key_name(Key::Enter));
    Some(match selection.members.len() {
        _ if play.is_holding() || play.overlay.is_some() => return None,
        _ if selection.wants_menu => text!("choose-for-menu").into(),
        _ if selection.swapping.is_some() => text!("choose-for-swap", device = device, key = key),
        0 => return None,
        MAX_SELECTED => text!("selected-most", count = MAX_SELECTED),
        count => text!("selected", count = count, key = page.key_name(Key::Escape)),
    })
}

fn hinting(play: &Play, page: Page) -> Option<String> {
    if play.hints.is_searching() {
        return Some(text!("hint-searching").into());
    }
    let key = page.key_name('h');
    Some(match play.hints.hint()? {
        Hint::Place(placing) if play.hints.placing().is_none() => {
            text!("hint-block", count = placing.to_move, key = key)
        }
        Hint::Place(Placing { in_the_way, .. }) if !in_the_way.is_empty() => {
            text!("hint-in-the-way", count = in_the_way.len(), key = key)
        }
        Hint::Place(Placing { block, target, .. }) => {
            let held = play.handling.hand().filter(|hand| hand.index == *block);
            let must_turn =
                held.map_or(play.block(*block), |hand| hand.block).width() != target.width();
            if must_turn { text!("hint-turn") } else { text!("hint-move") }.into()
        }
        Hint::Finished => text!("hint-finished").into(),
        Hint::NoRoom => text!("hint-no-room").into(),
    })
}

fn next_step(play: &Play, page: Page) -> String {
    let (device, enter) = (device(play, page), page.key_name(Key::Enter));
    let words = match (play.stats().score(), play.board().author()) {
        _ if play.held().any(|block| !block.can_turn()) => {
            let drop = page.key_name(Key::Char('d'));
            return text!("next-holding-unturnable", device = device, drop = drop, put = enter);
        }
        _ if play.is_holding() => {
            let [turn, drop] = [Key::Space, Key::Char('d')].map(|key| page.key_name(key));
            return text!("next-holding", device = device, turn = turn, drop = drop, put = enter);
        }
        _ if play.camera.follows_any_drag => text!("next-dragging-view"),
        _ if play.camera.is_zoomed() => return text!("next-zoomed", device = device),
        (_, Author::Another) => text!("next-shown"),
        (None, _) if device != "pointer" => {
            return text!("next-choose", device = device, key = enter);
        }
        (None, _) if play.stats().overlapping > 0 => text!("next-heap"),
        (None, _) => text!("next-shelf"),
        (Some(_), _) => after_packing(play).unwrap_or(text!("next-lower")),
    };
    words.into()
}

/// What there is to say of a whole stack, other than to make it lower.
fn after_packing(play: &Play) -> Option<&'static str> {
    let (session, height) = (&play.session, play.stats().score()?);
    let friend = session.level.challenge.as_ref().map(|challenge| challenge.height);
    let is_above = |other: Option<f64>| other.is_some_and(|it| height > it + SAME_HEIGHT);
    Some(match play.board().author() {
        Author::Another => text!("next-shown"),
        Author::File(_) if play.board().earned_score().is_none() => text!("next-file"),
        _ if friend.is_some_and(|it| height < it - SAME_HEIGHT) => text!("next-beat-friend"),
        _ if friend.is_some() && !is_above(friend) => text!("next-equal-friend"),
        _ if is_above(session.best_height()) && session.best_packing.is_some() => {
            text!("next-behind")
        }
        _ if session.best_rating().stars == MAX_STARS && session.has_next => text!("next-go-on"),
        _ if session.best_rating().stars == MAX_STARS => text!("next-share"),
        _ => return None,
    })
}
