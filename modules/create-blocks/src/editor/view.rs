//! The editor's screen: its actions, their controls and keys, and the line that says what to do.

use block_ui::art::{BOX_THEME, draw_block, size_text};
use block_ui::own_levels::LONGEST_TITLE;
use blocks::Rgb;
use flipstack_host::draw::{Canvas, Color, Point, Rect};
use flipstack_host::input::{Key, PadButton};
use flipstack_host::module::Context;
use flipstack_host::ui::{Command, GAP, Layout, Role, Text, Theme, Trigger, View};

use super::board;
use super::draft::Start;
use super::keys::BlockEdit;
use super::pointer::Pointer;
use super::state::{EditorState, LevelStats, Proposal, Tool};
use crate::widgets::{self, Tab, figure, labelled, overflows};

// The headings in the help.
const TOOLS: &str = "Tools";
const BLOCK: &str = "The selected block";
const KEYBOARD: &str = "With the keyboard alone";
const LEVEL: &str = "The level";

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    /// The box, as a stop for the keyboard's focus.
    Focus,
    Tool(Tool),
    Add,
    Edit(BlockEdit),
    Delete,
    Select(Point),
    /// Forward or back through the blocks.
    SelectNext(isize),
    Aim(Point),
    Cut,
    Cancel,
    /// An index into `EditorState::grids`.
    Grid(i32),
    NextGrid,
    FitToGrid,
    NextPalette,
    TypeColor(String),
    Rename(String),
    Pack,
    Undo,
    Redo,
    Rectangle,
    Open,
    Paste(String),
    Copy,
    Save,
    Test,
    Tab(Tab),
}

type Part<'a> = Layout<'a, Action>;

pub fn view<'a>(
    state: &'a EditorState,
    pointer: &'a Pointer,
    context: &'a Context,
) -> View<'a, Action> {
    let (theme, page) = (context.theme(), context.page());
    let board = widgets::board(theme, |canvas, _| board::draw(canvas, state, pointer))
        .track(&state.board)
        .clickable(Command::area(Action::Focus).described(Role::Board, "The box"))
        .push(invitation(state, pointer.press.is_some(), context));

    let gap = page.room.length(4.0, GAP);
    let panel = widgets::spread_out([
        tools(state.chosen_tool),
        grid_controls(state),
        color_controls(state, context).gap(gap),
        block_buttons(state, pointer.press.is_some()).gap(gap).keys(arrow_keys(state)),
        undo_and_redo(state),
        level_buttons(state).gap(gap),
    ]);

    let title = &state.draft().contents.title;
    let title = Command::field(Action::Rename, "Untitled", title, LONGEST_TITLE);
    let open = command(Action::Open, "Open", 'o', "Start from nothing, or from another level");
    let title = labelled("Title", title.described(Role::Field, "Title"), open.under(LEVEL), theme);
    let screen = widgets::screen([board, panel, figures(&state.stats, context), title], page)
        .keys([Command::paste(Action::Paste, "Start from a pasted code").under(LEVEL)])
        .push(widgets::tabs(Tab::Editor, Action::Tab, page));
    let (prompt, color) = prompt(state, pointer, page.uses_gamepad(), theme);
    View::new("", screen).prompt(prompt, color)
}

fn command(action: Action, label: &str, key: char, help: &str) -> Command<Action> {
    Command::new(action, label).key(key).help(help)
}

/// The words and the button in an empty box. The button's key works at any time.
fn invitation<'a>(state: &'a EditorState, is_dragging: bool, context: &Context) -> Part<'a> {
    let help = "Start again from one rectangle, to cut into a perfect fit";
    let button = command(Action::Rectangle, "Cut up a rectangle", 'r', help).under(TOOLS);
    if is_dragging || !state.blocks().is_empty() {
        return Layout::stack().keys([button]);
    }
    let words = match context.page().button_name(PadButton::Y) {
        Some(name) => &format!("Press {name} to add a block, or"),
        None => "Drag here to draw a block, or",
    };
    Layout::column()
        .justify(0.5)
        .fixed(40.0, Text::line(words, BOX_THEME.body()).centered())
        .push(Layout::from(button).fit_width().track(&state.start_button))
        .themed(BOX_THEME)
}

fn tools<'a>(chosen: Tool) -> Part<'a> {
    let button = |tool, label, key, help| {
        command(Action::Tool(tool), label, key, help).choice(tool == chosen).under(TOOLS)
    };
    Layout::row().gap(GAP / 2.0).equal([
        button(Tool::Draw, "Draw", 'd', "Draw, move and resize blocks"),
        button(Tool::Cut, "Cut", 'x', "Cut blocks in two"),
    ])
}

fn grid_controls(state: &EditorState) -> Part<'_> {
    let (grid, last) = (state.grid(), state.grids.len() as i32 - 1);
    let reading = grid.unit().map_or("Off".into(), |unit| format!("{0} × {0}", unit.across()));
    let stop = state.grids.partition_point(|&coarser| coarser < grid) as i32;
    let next = Command::new(Action::NextGrid, "A finer grid, and after the finest none").key('g');
    let fit = Command::new(Action::FitToGrid, "Move every edge onto the grid").key('f');
    let slider = Command::slider(Action::Grid, "Grid", reading, stop, 0..=last);
    Layout::column().push(slider).keys([next.under(TOOLS), fit.under(TOOLS)])
}

fn color_controls<'a>(state: &EditorState, context: &Context) -> Part<'a> {
    let selected = state.selection().map(|(_, block)| block.color());
    let opacity = if selected.is_some() { 1.0 } else { 0.45 };
    let swatch = |&color: &Rgb| {
        let area = Command::area(Action::Edit(BlockEdit::Paint(color)));
        let draw = move |canvas: &mut Canvas, place: Rect| {
            canvas.faded(opacity, |canvas| draw_block(canvas, place, color));
        };
        let area = area.described(Role::Choice, color.to_string()).enabled(selected.is_some());
        widgets::swatch(selected == Some(color), context.theme(), draw)
            .clickable(area.pointer_only())
    };
    let swatches = Layout::row().gap(0.0).equal(state.palette.colors().iter().map(swatch));
    let help = "Paint the whole level in the next palette";
    let palette = command(Action::NextPalette, state.palette.title(), 'l', help).under(LEVEL);
    let text = state.color_text.clone().or(selected.map(|color| color.to_string()));
    let field = Command::field(Action::TypeColor, "#rrggbb", &text.unwrap_or_default(), 7);
    let field = field.described(Role::Field, "Color").enabled(selected.is_some());
    let height = context.page().room.control_height();
    Layout::column().fixed(height, swatches).push(Layout::row().equal([palette, field]))
}

fn block_buttons(state: &EditorState, is_dragging: bool) -> Part<'_> {
    let on_block =
        |action, label| Command::new(action, label).enabled(state.selected.is_some()).under(BLOCK);
    let add =
        command(Action::Add, "Add", 'a', "Add a block").button(PadButton::Y, "Add").under(TOOLS);
    let duplicate = on_block(Action::Edit(BlockEdit::Duplicate), "Duplicate").key('u');
    let turn = || on_block(Action::Edit(BlockEdit::Turn), "Turn");
    let delete = on_block(Action::Delete, "Delete").key(Key::Delete).key(Key::Backspace);
    let cancel = on_block(Action::Cancel, "Call off a drag").enabled(is_dragging);
    Layout::column()
        // With the focus on the box, Space would otherwise press the box.
        .keys([turn().key(Key::Space).within(Action::Focus)])
        .push(Layout::row().equal([add, duplicate.key(Key::Char('d').ctrl())]))
        .push(Layout::row().equal([turn().key(Key::Space).button(PadButton::X, "Turn"), delete]))
        .keys([
            on_block(Action::Edit(BlockEdit::NextColor), "Give it the next color").key('k'),
            turn().key(Trigger::Wheel).enabled(is_dragging),
            cancel.key(Key::Escape).key(Trigger::RightClick),
        ])
}

/// The keys that work while the box has the focus.
fn arrow_keys(state: &EditorState) -> impl Iterator<Item = Command<Action>> {
    let (tool, has_blocks) = (state.chosen_tool, !state.blocks().is_empty());
    let mut commands = Vec::new();
    for (key, way) in Key::ARROWS.into_iter().filter_map(|key| Some((key, key.direction()?))) {
        let plain = match tool {
            _ if state.selected.is_none() => Action::Select(way),
            Tool::Draw => Action::Edit(BlockEdit::Nudge(way)),
            Tool::Cut => Action::Aim(way),
        };
        commands.extend([
            Command::new(plain, "Move the selected block, or the line of the cut").key(key),
            Command::new(Action::Edit(BlockEdit::Resize(way)), "Resize it")
                .key(key.plain().shift()),
            Command::new(Action::Select(way), "Select the next block that way").key(key.ctrl()),
        ]);
    }
    commands.extend([(Key::PageUp, -1), (Key::PageDown, 1)].map(|(key, step)| {
        let next =
            Command::new(Action::SelectNext(step), "Go through all the blocks in turn").key(key);
        if step == 1 && tool == Tool::Draw { next.button(PadButton::A, "Next block") } else { next }
    }));
    let cut = Command::new(Action::Cut, "Cut along the dashed line").key(Key::Enter);
    (commands.into_iter().map(move |command| command.repeating().enabled(has_blocks)))
        .chain([cut.button(PadButton::A, "Cut").enabled(tool == Tool::Cut && has_blocks)])
        .map(|command| command.within(Action::Focus).under(KEYBOARD))
}

fn undo_and_redo(state: &EditorState) -> Part<'_> {
    let (history, [z, y]) = (state.store.history(), ['z', 'y'].map(|it| Key::Char(it).ctrl()));
    let undo = Command::new(Action::Undo, "Undo").key(z).enabled(history.can_undo());
    let redo = Command::new(Action::Redo, "Redo").key(y).key(z.shift()).enabled(history.can_redo());
    Layout::row().equal([undo, redo].map(|command| command.repeating().under(LEVEL)))
}

fn level_buttons(state: &EditorState) -> Part<'_> {
    let [pack, copy, save, test] = [
        command(Action::Pack, "Pack", 'p', "Pack the blocks to par"),
        command(Action::Copy, "Copy code", 'c', "Copy a code to send to a friend"),
        command(Action::Save, "Save", 's', "Save it among your own levels"),
        command(Action::Test, "Test play", 't', "Play it, and come back"),
    ]
    .map(|command| command.enabled(!state.blocks().is_empty()).under(LEVEL));
    let upper = Layout::row()
        .grow(2.0, pack.enabled(state.stats.packing().is_some()))
        .grow(3.0, copy)
        .grow(2.0, save.key(Key::Char('s').ctrl()));
    Layout::column().push(upper).push(test.primary(true))
}

fn figures<'a>(stats: &LevelStats, context: &Context) -> Part<'a> {
    let theme = context.theme();
    let count = match stats.level.len() {
        count @ ..10_000 => count.to_string(),
        count => format!("{}k", count / 1000),
    };
    let start = if stats.start == Start::Strewn { "Strewn" } else { "As it lies" };
    Layout::row()
        .gap(0.0)
        .fixed(context.page().room.length(58.0, 100.0), figure("Blocks", &count, theme.text))
        .push(widgets::area_and_par(stats.area, &stats.par, context))
        .grow(1.0, (!stats.level.is_empty()).then(|| figure("Starts", start, theme.text)))
}

fn prompt(state: &EditorState, pointer: &Pointer, has_pad: bool, theme: &Theme) -> (String, Color) {
    let (stats, has_selection) = (&state.stats, state.selected.is_some());
    let warning = |text: &str| (format!("{text} Delete or shrink some blocks."), theme.warning);
    let text = match (pointer.proposal(state), state.tool()) {
        (Some(Proposal::Add(block) | Proposal::Replace(_, block)), _) => {
            let unit = board::unit_of(&block, state.grid());
            let size = size_text(block.width(), block.height(), unit);
            &format!("Size {size}. Let go to keep it, or press Esc.")
        }
        (Some(Proposal::Cut(_, cut)), _) if cut.is_empty() => "This line cuts no block yet.",
        (_, Tool::Cut) if pointer.press.is_some() => "Let go to cut, or press Esc.",
        _ if state.blocks().is_empty() => {
            "Draw blocks, cut up a rectangle, or open any level to start from."
        }
        _ if overflows(stats.area) => return warning("These cannot fit in the box."),
        _ if !stats.par.is_searching() && stats.packing().is_none() => {
            return warning("No way was found to fit these in.");
        }
        (None, Tool::Cut) if has_selection => {
            "That block is too small to cut on this grid. Choose another, or a finer grid."
        }
        (Some(_), _) if has_pad => "Move the dashed line with the arrows, and press Enter to cut.",
        _ if has_pad && has_selection => {
            "The arrows move it, Shift+arrows resize it, and Ctrl+arrows choose another."
        }
        _ if has_pad => "Choose a block with the arrows.",
        (None, Tool::Cut) => "Drag across a block to cut it in two.",
        (Some(_), _) => {
            "Drag across a block to cut it, or move the dashed line with the arrows and press Enter."
        }
        _ if has_selection => {
            "Drag the block or its edges. The arrows move it, and with Shift resize it."
        }
        _ => "Drag where the box is empty to draw a block, or click one to change it.",
    };
    (text.into(), theme.muted)
}
