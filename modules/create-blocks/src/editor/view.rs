//! The editor's screen: its actions, their controls and keys, and the line that says what to do.

use block_ui::art::{BOX_THEME, draw_swatch};
use block_ui::own_levels::LONGEST_TITLE;
use blocks::Rgb;
use blocks::generate::Palette;
use flipstack_host::draw::{Color, Point};
use flipstack_host::input::{Key, PadButton};
use flipstack_host::module::Context;
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Role, Text, Trigger, View};

use super::board;
use super::draft::colors::{palette_after, palettes};
use super::keys::BlockEdit;
use super::pointer::Pointer;
use super::state::{EditorState, Proposal, Tool};
use crate::widgets::{self, Tab, figure, labelled, length_text, palette_name};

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
    FitToGrid,
    ShowPalettes,
    /// With the palette to paint the level in, if one was chosen.
    ClosePalettes(Option<Palette>),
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
    let (is_empty, is_dragging) = (state.blocks().is_empty(), pointer.press.is_some());
    // An empty box offers the ways to start. Afterwards they are in the menu.
    let (invitation, starts) = match is_empty && !is_dragging {
        true => (Some(invitation(state, context)), None),
        false => (None, Some(starts())),
    };
    let board = widgets::board(theme, |canvas, _| board::draw(canvas, state, pointer))
        .track(&state.board)
        .clickable(Command::area(Action::Focus).described(Role::Board, text!("box")))
        .push(invitation);

    let title = &state.draft().contents.title;
    let title = Command::field(Action::Rename, text!("untitled"), title, LONGEST_TITLE);
    let panel = Layout::column()
        .push(widgets::tabs(Tab::Editor, Action::Tab))
        .push(labelled(text!("title"), title, theme).track(&state.fields[0]))
        .extend([tools(state.chosen_tool), grid_slider(state), palette_button(state, context)])
        .push(selected_block(state, is_dragging, context))
        .keys(arrow_keys(state))
        .space()
        .extend(level_buttons(state));

    let stats = &state.stats;
    let count = figure(text!("blocks"), &text!("count", count = stats.level.len()), theme.text);
    let row = Layout::row().grow(2.0, count.explained(text!("blocks-explained")));
    let figures = widgets::area_and_par(row, (stats.area, &stats.par), state.grid().unit(), theme);
    let figures = figures.note(text!("sizes-note"));
    let parts = [board, if is_empty { Layout::stack() } else { figures }, panel];
    let paste = Command::paste(Action::Paste, text!("paste-code")).under(text!("keys-level"));
    let chooser = || {
        let all = Vec::from_iter(palettes());
        widgets::palette_chooser(&all, Some(state.palette), Action::ClosePalettes, context)
    };
    let (prompt, color) = prompt(state, pointer, context);
    View::new(text!("editor-title"), widgets::screen(parts, page).keys([paste]))
        .prompt(prompt, color)
        .menu(starts.into_iter().flatten().chain(menu(state)))
        .popup(state.shows_palettes.then(chooser))
}

fn on_level(action: Action, label: &str, key: impl Into<Trigger>) -> Command<Action> {
    Command::new(action, label).key(key).under(text!("keys-level"))
}

fn starts() -> [Command<Action>; 2] {
    [
        on_level(Action::Rectangle, text!("cut-rectangle"), 'r').help(text!("cut-rectangle-help")),
        on_level(Action::Open, text!("open-level"), 'o').help(text!("open-level-help")),
    ]
}

fn menu(state: &EditorState) -> [Command<Action>; 4] {
    let has_blocks = !state.blocks().is_empty();
    [
        on_level(Action::Add, text!("add-block"), 'a').button(PadButton::Y, text!("add")),
        on_level(Action::FitToGrid, text!("grid-fit"), 'f').enabled(has_blocks),
        on_level(Action::Pack, text!("pack"), 'p').enabled(state.stats.packing().is_some()),
        widgets::copy_code(Action::Copy).under(text!("keys-level")).enabled(has_blocks),
    ]
}

fn invitation<'a>(state: &'a EditorState, context: &Context) -> Part<'a> {
    let words = match context.page().button_name(PadButton::Y) {
        Some(button) => &text!("empty-box-pad", button = button),
        None => text!("empty-box"),
    };
    Layout::column()
        .justify(0.5)
        .fixed(48.0, Text::line(words, BOX_THEME.heading()).centered())
        .push(Layout::column().extend(starts()).fit_width().track(&state.start_buttons))
        .themed(BOX_THEME)
}

fn tools<'a>(chosen: Tool) -> Part<'a> {
    let button = |tool, label: &str, key: char, help: &str| {
        let command = Command::new(Action::Tool(tool), label).key(key).help(help);
        command.choice(tool == chosen).under(text!("keys-tools"))
    };
    Layout::row()
        .gap(GAP / 2.0)
        .grow(3.0, button(Tool::Draw, text!("tool-draw"), 'd', text!("tool-draw-help")))
        .grow(2.0, button(Tool::Cut, text!("tool-cut"), 'x', text!("tool-cut-help")))
}

fn grid_slider(state: &EditorState) -> Part<'_> {
    let (grid, last) = (state.grid(), state.grids.len() as i32 - 1);
    let cells = grid.unit().map(|unit| text!("grid-cells", count = unit.across()));
    let reading = cells.as_deref().unwrap_or(text!("grid-off"));
    let stop = state.grids.partition_point(|&coarser| coarser < grid) as i32;
    let slider = Command::slider(Action::Grid, text!("grid"), reading, stop, 0..=last);
    let next = on_level(Action::Grid((stop + 1) % (last + 1)), text!("grid-next"), 'g');
    Layout::column().push(slider.explained(text!("grid-explained"))).keys([next])
}

fn palette_button<'a>(state: &EditorState, context: &'a Context) -> Part<'a> {
    let label = text!("palette", name = palette_name(state.palette));
    let show = Command::area(Action::ShowPalettes).explained(text!("palette-explained"));
    let next = Action::ClosePalettes(Some(palette_after(state.palette)));
    widgets::palette_button(show, (&label, state.palette.colors()), false, context)
        .keys([on_level(next, text!("palette-next"), 'l')])
}

/// Its controls show only while a block is selected. The help always lists their keys.
fn selected_block<'a>(state: &'a EditorState, is_dragging: bool, context: &'a Context) -> Part<'a> {
    let (theme, room) = (context.theme(), context.page().room);
    let on_block = |action, label: &str| {
        Command::new(action, label).enabled(state.selected.is_some()).under(text!("keys-block"))
    };
    let turn = || on_block(Action::Edit(BlockEdit::Turn), text!("turn"));
    let duplicate = on_block(Action::Edit(BlockEdit::Duplicate), text!("duplicate")).key('u');
    let buttons = [
        turn().key(Key::Space).button(PadButton::X, text!("turn")),
        duplicate.key(Key::Char('d').ctrl()),
        on_block(Action::Delete, text!("delete")).key(Key::Delete).key(Key::Backspace),
    ];
    let cancel = on_block(Action::Cancel, text!("cancel-drag")).enabled(is_dragging);
    let part = Layout::column().gap(room.length(2.0, GAP)).keys([
        // With the focus on the box, Space would otherwise press the box.
        turn().key(Key::Space).within(Action::Focus),
        turn().key(Trigger::Wheel).enabled(is_dragging),
        on_block(Action::Edit(BlockEdit::NextColor), text!("colour-next")).key('k'),
        cancel.key(Key::Escape).key(Trigger::RightClick),
    ]);
    let Some((_, block)) = state.selection() else { return part.keys(buttons) };

    let swatch = |&color: &Rgb| {
        let area = Command::area(Action::Edit(BlockEdit::Paint(color))).pointer_only();
        let swatch = Layout::stack().background(move |canvas, place, is_pointed_at| {
            if color == block.color() || is_pointed_at {
                let ring = if color == block.color() { theme.accent } else { theme.line };
                canvas.outline_rounded(place, 6.0, 2.0, ring);
            }
            draw_swatch(canvas, place.inset(4.0), color);
        });
        swatch.clickable(area.described(Role::Choice, color.to_string()))
    };
    let typed = state.color_text.clone().unwrap_or_else(|| block.color().to_string());
    let field = Command::field(Action::TypeColor, text!("colour-placeholder"), &typed, 7);
    let field = field.described(Role::Field, text!("colour")).explained(text!("colour-explained"));
    let name = Layout::from(Text::line(text!("selected-block"), theme.body().bold()));
    let name = Layout::row().grow(1.0, name.padding(GAP / 2.0, 0.0));
    let swatches = Layout::row().gap(0.0).equal(state.palette.colors().iter().map(swatch));
    part.push(name.fixed(104.0, Layout::from(field).track(&state.fields[1])))
        .fixed(room.length(30.0, 38.0), swatches)
        .push(Layout::row().gap(GAP / 2.0).equal(buttons))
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
            Command::new(plain, text!("keys-move")).key(key),
            Command::new(Action::Edit(BlockEdit::Resize(way)), text!("keys-resize"))
                .key(key.plain().shift()),
            Command::new(Action::Select(way), text!("keys-select")).key(key.ctrl()),
        ]);
    }
    commands.extend([(Key::PageUp, -1), (Key::PageDown, 1)].map(|(key, step)| {
        let next = Command::new(Action::SelectNext(step), text!("keys-select-next")).key(key);
        let has_button = step == 1 && tool == Tool::Draw;
        if has_button { next.button(PadButton::A, text!("pad-next-block")) } else { next }
    }));
    let cut = Command::new(Action::Cut, text!("keys-cut")).key(Key::Enter);
    let cut = cut.button(PadButton::A, text!("tool-cut"));
    (commands.into_iter().map(move |command| command.repeating().enabled(has_blocks)))
        .chain([cut.enabled(tool == Tool::Cut && has_blocks)])
        .map(|command| command.within(Action::Focus).under(text!("keys-keyboard")))
}

fn level_buttons(state: &EditorState) -> [Part<'_>; 2] {
    let (history, [z, y, s]) =
        (state.store.history(), ['z', 'y', 's'].map(|it| Key::Char(it).ctrl()));
    let undo = on_level(Action::Undo, text!("undo"), z).enabled(history.can_undo());
    let redo = on_level(Action::Redo, text!("redo"), y).key(z.shift()).enabled(history.can_redo());
    let save = on_level(Action::Save, text!("save"), 's').key(s).explained(text!("save-explained"));
    let test = on_level(Action::Test, text!("test-play"), 't').help(text!("test-play-help"));
    let finish = [save, test.primary(true)].map(|it| it.enabled(!state.blocks().is_empty()));
    [[undo, redo].map(Command::repeating), finish].map(|pair| Layout::row().equal(pair))
}

fn prompt(state: &EditorState, pointer: &Pointer, context: &Context) -> (String, Color) {
    let (theme, page, stats) = (context.theme(), context.page(), &state.stats);
    let (has_pad, has_selection) = (page.uses_gamepad(), state.selected.is_some());
    let [resize, select] = [PadButton::LeftTrigger, PadButton::RightTrigger]
        .map(|it| page.button_name(it).unwrap_or_default());
    let warning = widgets::fit_warning(stats.area, &stats.par);
    let text = match (pointer.proposal(state), state.tool()) {
        (Some(Proposal::Add(block) | Proposal::Replace(_, block)), _) => {
            let [width, height] =
                [block.width(), block.height()].map(|side| length_text(side, state.grid().unit()));
            &text!("editor-size", width = width, height = height)
        }
        (Some(Proposal::Cut(_, cut)), _) if cut.is_empty() => text!("editor-cut-misses"),
        (_, Tool::Cut) if pointer.press.is_some() => text!("editor-cut-release"),
        _ if state.blocks().is_empty() => text!("editor-empty"),
        _ if warning.is_some() => return (warning.unwrap_or_default().into(), theme.warning),
        (None, Tool::Cut) if has_selection => text!("editor-cut-too-small"),
        (Some(_), _) if pointer.at.is_none() || has_pad => {
            &text!("editor-cut-keys", device = page.device(), enter = page.key_name(Key::Enter))
        }
        _ if has_pad && has_selection => {
            &text!("editor-selected-pad", resize = resize, select = select)
        }
        _ if has_pad => text!("editor-select-pad"),
        (_, Tool::Cut) => text!("editor-cut"),
        _ if has_selection => text!("editor-selected"),
        _ => text!("editor-draw"),
    };
    (text.into(), theme.muted)
}
