//! What a screen reader says of the editor's box, and after each action in it.

use block_ui::handling::slide::Axis;
use block_ui::{length_figure, length_text, size_words};
use blocks::{Block, TOLERANCE, measure};
use flipstack_host::input::Key;
use flipstack_host::text;
use flipstack_host::ui::Page;

use super::draft::bounds;
use super::keys::BlockEdit;
use super::state::{EditorState, Tool};
use crate::widgets::{self, kind_name, sentences};

/// What an action has done.
#[derive(Clone, Copy)]
pub enum Event {
    /// The keys or the pointer have come to a block.
    Reached,
    Toggled,
    /// Every block was selected, or none.
    Selected,
    Tool,
    Aimed,
    Cut,
    Added,
    /// With the selected block as it was before.
    Edited(BlockEdit, Block),
    Unchanged,
    Deleted,
    Merged,
    Grid,
    Fitted,
    Packed,
    Repainted,
    Undone,
    Redone,
    Opened,
}

impl Event {
    pub fn words(self, state: &EditorState) -> String {
        let then = |first: &str, rest: String| sentences([first.into(), rest]);
        match self {
            Self::Reached => selection(state),
            Self::Toggled => sentences([membership(state), selected_count(state)]),
            Self::Selected => selected_count(state),
            Self::Tool => {
                let name = text!("said-tool", name = tool_name(state.chosen_tool));
                then(&name, if state.tool() == Tool::Cut { selection(state) } else { "".into() })
            }
            Self::Aimed => cut(state),
            Self::Cut => then(text!("said-cut"), selection(state)),
            Self::Added => then(text!("said-added"), selection(state)),
            Self::Edited(edit, before) => edited(edit, &before, state),
            Self::Unchanged => text!("said-unchanged").into(),
            Self::Deleted => then(text!("said-deleted"), selection(state)),
            Self::Merged => then(text!("said-merged"), selection(state)),
            Self::Grid => text!("said-grid", reading = grid_reading(state)),
            Self::Fitted => then(text!("said-fitted"), contents(state)),
            Self::Packed => then(text!("said-packed"), contents(state)),
            Self::Repainted => text!("palette", name = widgets::palette_name(state.palette)),
            Self::Undone => then(text!("said-undone"), selection(state)),
            Self::Redone => then(text!("said-redone"), selection(state)),
            Self::Opened => then(widgets::shown_title(state.draft().title()), whole_box(state)),
        }
    }
}

pub fn tool_name(tool: Tool) -> &'static str {
    match tool {
        Tool::Draw => text!("tool-draw"),
        Tool::Select => text!("tool-select"),
        Tool::Cut => text!("tool-cut"),
    }
}

pub fn grid_reading(state: &EditorState) -> String {
    let cells = state.grid().unit().map(|unit| text!("grid-cells", count = unit.across()));
    cells.unwrap_or_else(|| text!("grid-off").into())
}

/// The keys of the tool. They stay the same while it is in use, and so are said once.
pub fn prompt(state: &EditorState, page: Page) -> String {
    let [enter, next] = [Key::Enter, Key::PageDown].map(|key| page.key_name(key));
    match state.tool() {
        _ if state.blocks().is_empty() => text!("said-keys-empty").into(),
        Tool::Draw => text!("said-keys-draw", next = next),
        Tool::Select => text!("said-keys-select", enter = enter),
        Tool::Cut => text!("said-keys-cut", enter = enter, next = next),
    }
}

/// The box's size, what is in it, what the line of par says, and the selected block.
pub fn whole_box(state: &EditorState) -> String {
    let is_perfect = !state.blocks().is_empty() && state.stats.is_par_perfect();
    let par = if is_perfect { text!("par-line-perfect") } else { "" };
    let selected = state.selected.map_or_else(String::new, |_| selection(state));
    sentences([widgets::box_size(state.grid().unit()), contents(state), par.into(), selected])
}

fn contents(state: &EditorState) -> String {
    let blocks = state.blocks();
    if blocks.is_empty() {
        return text!("said-empty").into();
    }
    let top = length_text(measure::height(blocks), state.grid().unit());
    text!("said-contents", count = blocks.len(), top = top)
}

/// The block that was reached last, and what the tool would do to it. With none, what the box holds.
fn selection(state: &EditorState) -> String {
    let Some((index, block)) = state.selection() else { return contents(state) };
    let described = text!(
        "said-block",
        number = index + 1,
        count = state.blocks().len(),
        size = size_words(&block, state.grid().unit()),
        place = place(&block, state),
    );
    let for_tool = match state.tool() {
        Tool::Draw if state.targets().len() > 1 => selected_count(state),
        Tool::Draw => String::new(),
        Tool::Select => membership(state),
        Tool::Cut => cut(state),
    };
    sentences([described, kind_name(block.kind()).into(), overlaps(&[index], state), for_tool])
}

/// Only what the edit has changed. Several blocks are described by the rectangle around them.
fn edited(edit: BlockEdit, before: &Block, state: &EditorState) -> String {
    let Some(block) = bounds(&state.target_blocks()) else { return String::new() };
    let (size, place) = (size_words(&block, state.grid().unit()), place(&block, state));
    let overlaps = || overlaps(state.targets(), state);
    match edit {
        BlockEdit::Nudge(_) => sentences([place, overlaps()]),
        BlockEdit::Resize(_) => {
            // A block that is against a wall grows the other way.
            let shift = (block.left() - before.left()).hypot(block.bottom() - before.bottom());
            sentences([size, if shift > TOLERANCE { place } else { String::new() }, overlaps()])
        }
        BlockEdit::Turn => sentences([text!("said-turned").into(), size, place, overlaps()]),
        BlockEdit::Duplicate => Event::Added.words(state),
        BlockEdit::Paint(_) | BlockEdit::NextColor => {
            text!("said-colour", colour = block.color().to_string())
        }
        BlockEdit::SetKind(kind) => kind_name(kind).into(),
    }
}

fn place(block: &Block, state: &EditorState) -> String {
    let [left, bottom] =
        [block.left(), block.bottom()].map(|edge| length_figure(edge, state.grid().unit()));
    text!("said-place", left = left, bottom = bottom)
}

/// How many other blocks these overlap. Empty if none.
fn overlaps(indices: &[usize], state: &EditorState) -> String {
    let is_hit = |other: &&Block| indices.iter().any(|&at| state.blocks()[at].intersects(other));
    match state.others(indices).filter(is_hit).count() {
        0 => String::new(),
        count => text!("said-overlaps", count = count),
    }
}

/// The lengths that Enter would cut the selected block into.
fn cut(state: &EditorState) -> String {
    let Some((line, (_, block))) = state.keyboard_cut().zip(state.selection()) else {
        return text!("editor-cut-too-small").into();
    };
    let [low, high] = line.axis.edges(&block);
    let [first, second] =
        [line.at - low, high - line.at].map(|length| length_figure(length, state.grid().unit()));
    match line.axis {
        Axis::X => text!("said-cut-upright", left = first, right = second),
        Axis::Y => text!("said-cut-level", below = first, above = second),
    }
}

fn membership(state: &EditorState) -> String {
    let is_member = state.selected.is_some_and(|index| state.group.has(index));
    if is_member { text!("said-selected") } else { text!("said-not-selected") }.into()
}

fn selected_count(state: &EditorState) -> String {
    text!("said-selected-count", count = state.group.members.len())
}
