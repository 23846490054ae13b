//! The editor's screen: its actions, their controls and keys, and the line that says what to do.

use block_ui::art::{BOX_THEME, draw_swatch};
use block_ui::length_text;
use block_ui::own_levels::LONGEST_TITLE;
use blocks::generate::Palette;
use blocks::{Block, BlockKind, Rgb};
use flipstack_host::draw::{Color, Point};
use flipstack_host::input::{Key, Keystroke, PadButton};
use flipstack_host::module::Context;
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Popup, Role, Text, Theme, Trigger, View};

use super::board;
use super::draft::colors::{palette_after, palettes};
use super::footer::footer;
use super::keys::BlockEdit;
use super::pointer::Pointer;
use super::speech::{self, tool_name};
use super::state::{EditorState, Proposal, Question, Tool};
use crate::widgets::{self, Tab, kind_name, labelled, palette_name};

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    /// The box, as a stop for the keyboard's focus.
    Focus,
    Tool(Tool),
    Add,
    Edit(BlockEdit),
    Delete,
    Merge,
    /// Adds the block that the keys have reached to the group, or takes it out.
    Toggle,
    SelectAll,
    SelectNone,
    Zoom(f32),
    ShowWholeBox,
    DragView,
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
    SaveCopy,
    Replace,
    Discard,
    Reveal,
    Test,
    Tab(Tab),
}

type Part<'a> = Layout<'a, Action>;

/// In a lower panel, the selected block's controls take the place of the palette's button.
const HEIGHT_FOR_ALL: f32 = 520.0;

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
    let board = Layout::picture(|canvas, _| board::draw(canvas, state, pointer, theme))
        .track(&state.board)
        .clickable(Command::area(Action::Focus).described(Role::Board, text!("box")))
        .push(Layout::stack().read_as(widgets::reading(context, || speech::whole_box(state))))
        .push(invitation.or_else(|| state.camera.is_zoomed().then(|| zoom_buttons(state))));

    let title = &state.draft().contents.title;
    let field = Command::field(Action::Rename, text!("untitled"), title, LONGEST_TITLE);
    let [field] = labelled([(text!("title"), field)], theme);
    let field = if title.is_empty() { field.read_as(text!("untitled")) } else { field };
    let panel = Layout::column()
        .push(widgets::tabs(Tab::Editor, Action::Tab))
        .push(field.track(&state.fields[0]))
        .extend([tools(state.chosen_tool), grid_slider(state)])
        .extend(
            (state.selected.is_none() || page.body.height >= HEIGHT_FOR_ALL)
                .then(|| palette_button(state, context)),
        )
        .keys([on_level(
            Action::ClosePalettes(Some(palette_after(state.palette))),
            text!("palette-next"),
            'l',
        )])
        .push(selected_block(state, is_dragging, context))
        .keys(arrow_keys(state))
        .keys(selection_keys(state, is_dragging))
        .space()
        .extend(level_buttons(state));

    let parts = [board, if is_empty { Layout::stack() } else { footer(state, context) }, panel];
    let paste = Command::paste(Action::Paste, text!("paste-code")).under(text!("keys-level"));
    let chooser = || {
        let all = Vec::from_iter(palettes());
        widgets::palette_chooser(&all, Some(state.palette), Action::ClosePalettes, context)
    };
    let (prompt, color) = prompt(state, pointer, context);
    // The other prompts speak of clicks and drags, and change at every step.
    let spoken = widgets::reading(context, || match warning(state) {
        None if !page.uses_gamepad() => speech::prompt(state, page),
        _ => prompt.clone(),
    });
    View::new(text!("editor-title"), widgets::screen(parts, page).keys([paste]))
        .spoken_prompt(spoken)
        .prompt(prompt, color)
        .menu(starts.into_iter().flatten().chain(menu(state)))
        .popup(state.question.as_ref().map(question).or_else(|| state.shows_palettes.then(chooser)))
}

fn question<'a>(question: &Question) -> Popup<'a, Action> {
    let answer = |action, label: &str, key: Key| Command::new(action, label).key(key);
    match question {
        Question::Replace { title, set } => {
            let copy = answer(Action::SaveCopy, text!("save-copy"), Key::Char('c'));
            let replace = answer(Action::Replace, text!("replace"), Key::Enter).primary(true);
            let heading = text!("replace-heading", title = title.as_str());
            let words = match set {
                Some(set) => &text!("replace-in-set-question", set = set.as_str()),
                None => text!("replace-question"),
            };
            Popup::question(heading, words, [copy, replace], Action::Cancel)
        }
        Question::Reveal(_) => {
            let show = answer(Action::Reveal, text!("reveal"), Key::Enter).primary(true);
            let keep = answer(Action::Cancel, text!("keep-mixed"), Key::Escape);
            let card = Layout::column().gap(2.0 * GAP).heading(text!("reveal-heading"));
            let buttons = Layout::row().justify(1.0).extend([keep, show]);
            Popup::card(card.paragraph(text!("reveal-question")).push(buttons))
        }
    }
}

fn zoom_buttons(state: &EditorState) -> Part<'_> {
    let zoom = |by, sign, name| {
        Command::new(Action::Zoom(by), sign).described(Role::Button, name).pointer_only()
    };
    let drag =
        Command::new(Action::DragView, text!("drag-view")).choice(state.camera.follows_any_drag);
    let buttons = Layout::row()
        .gap(GAP / 2.0)
        .push(Command::new(Action::ShowWholeBox, text!("whole-box")).pointer_only())
        .fixed(36.0, zoom(2.0, "+", text!("zoom-in")))
        .fixed(36.0, zoom(0.5, "−", text!("zoom-out")))
        .push(drag.pointer_only());
    let bar = Layout::column().fixed(32.0, buttons).fit_width().fit_height().anchor(0.0, 0.0);
    Layout::stack().padding(14.0, 14.0).push(bar.track(&state.box_buttons)).themed(BOX_THEME)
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

fn menu(state: &EditorState) -> impl Iterator<Item = Command<Action>> {
    let has_blocks = !state.blocks().is_empty();
    let zoom = |by, label, key: Keystroke| {
        on_level(Action::Zoom(by), label, key).repeating().enabled(has_blocks)
    };
    let lines = [
        on_level(Action::Add, text!("add-block"), 'a').button(PadButton::Y, text!("add")),
        on_level(Action::FitToGrid, text!("grid-fit"), 'f').enabled(has_blocks),
        on_level(Action::Pack, text!("pack"), 'p')
            .enabled(state.stats.packing().is_some())
            .explained(text!("look-explained")),
        zoom(2.0, text!("zoom-in"), Key::Char('z').plain()),
        zoom(0.5, text!("zoom-out"), Key::Char('z').plain().shift()),
        widgets::copy_code(Action::Copy).under(text!("keys-level")).enabled(has_blocks),
    ];
    let has_changes = state.store.origin().is_some() && state.store.is_unsaved();
    lines.into_iter().chain(has_changes.then(|| Command::new(Action::Discard, text!("discard"))))
}

fn selection_keys(state: &EditorState, is_dragging: bool) -> [Command<Action>; 3] {
    let command = |action, label, key: Keystroke| {
        Command::new(action, label).key(key).under(text!("keys-tools"))
    };
    let has_group = !state.group.members.is_empty() && !is_dragging;
    [
        command(Action::SelectAll, text!("select-all"), Key::Char('a').ctrl())
            .enabled(!state.blocks().is_empty()),
        command(Action::SelectNone, text!("select-none"), Key::Escape.plain()).enabled(has_group),
        on_level(Action::ShowWholeBox, text!("whole-box"), '0').enabled(state.camera.is_zoomed()),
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
        .push(Layout::column().extend(starts()).fit_width().track(&state.box_buttons))
        .themed(BOX_THEME)
}

fn tools<'a>(chosen: Tool) -> Part<'a> {
    let button = |tool, key: char, help: &str| {
        let command = Command::new(Action::Tool(tool), tool_name(tool)).key(key).help(help);
        command.choice(tool == chosen).under(text!("keys-tools"))
    };
    Layout::row().gap(GAP / 2.0).equal([
        button(Tool::Draw, 'd', text!("tool-draw-help")),
        button(Tool::Select, 'v', text!("tool-select-help")),
        button(Tool::Cut, 'x', text!("tool-cut-help")),
    ])
}

fn grid_slider(state: &EditorState) -> Part<'_> {
    let (grid, last) = (state.grid(), state.grids.len() as i32 - 1);
    let reading = speech::grid_reading(state);
    let stop = state.grids.partition_point(|&coarser| coarser < grid) as i32;
    let slider = Command::slider(Action::Grid, text!("grid"), reading, stop, 0..=last);
    let next = on_level(Action::Grid((stop + 1) % (last + 1)), text!("grid-next"), 'g');
    Layout::column().push(slider.explained(text!("grid-explained"))).keys([next])
}

fn palette_button<'a>(state: &EditorState, context: &'a Context) -> Part<'a> {
    let label = text!("palette", name = palette_name(state.palette));
    let show = Command::area(Action::ShowPalettes).explained(text!("palette-explained"));
    widgets::palette_button(show, (&label, state.palette.colors()), None, context)
}

/// Its controls show only while a block is selected. The help always lists their keys.
fn selected_block<'a>(state: &'a EditorState, is_dragging: bool, context: &'a Context) -> Part<'a> {
    let (theme, room) = (context.theme(), context.page().room);
    let on_block = |action, label: &str| {
        Command::new(action, label).enabled(state.selected.is_some()).under(text!("keys-block"))
    };
    let turn = || on_block(Action::Edit(BlockEdit::Turn), text!("turn"));
    let duplicate = on_block(Action::Edit(BlockEdit::Duplicate), text!("duplicate")).key('u');
    let (is_group, kind) = (state.targets().len() > 1, state.selection().map(|it| it.1.kind()));
    let duplicate = duplicate.key(Key::Char('d').ctrl()).enabled(state.targets().len() == 1);
    let merge =
        on_block(Action::Merge, text!("merge")).key('m').explained(text!("merge-explained"));
    let (shown, hidden) = if is_group { (merge, duplicate) } else { (duplicate, merge) };
    let buttons = [
        turn().key(Key::Space).button(PadButton::X, text!("turn")),
        shown,
        on_block(Action::Delete, text!("delete")).key(Key::Delete).key(Key::Backspace),
    ];
    let next_kind = BlockKind::ALL.into_iter().skip_while(|&it| Some(it) != kind).nth(1);
    let cancel = on_block(Action::Cancel, text!("cancel-drag")).enabled(is_dragging);
    let part = Layout::column().gap(room.length(2.0, GAP)).keys([
        // With the focus on the box, Space would otherwise press the box.
        turn().key(Key::Space).within(Action::Focus),
        turn().key(Trigger::Wheel).enabled(is_dragging),
        on_block(Action::Edit(BlockEdit::NextColor), text!("colour-next")).key('k'),
        on_block(
            Action::Edit(BlockEdit::SetKind(next_kind.unwrap_or_default())),
            text!("kind-next"),
        )
        .key('b'),
        hidden,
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
        swatch.clickable(
            area.described(Role::Choice, color.to_string()).selected(color == block.color()),
        )
    };
    let typed = state.color_text.clone().unwrap_or_else(|| block.color().to_string());
    let field = Command::field(Action::TypeColor, text!("colour-placeholder"), &typed, 7);
    let field = field.described(Role::Field, text!("colour")).explained(text!("colour-explained"));
    let name = text!("selected-blocks", count = state.targets().len());
    let name = Layout::from(Text::line(name, theme.body().bold()));
    let name = Layout::row().grow(1.0, name.padding(GAP / 2.0, 0.0));
    let swatches = Layout::row().gap(0.0).equal(state.palette.colors().iter().map(swatch));
    part.push(name.fixed(104.0, Layout::from(field).track(&state.fields[1])))
        .fixed(room.length(30.0, 38.0), swatches)
        .push(kinds(state, theme))
        .push(Layout::row().gap(GAP / 2.0).equal(buttons))
}

/// Each button is as wide as its word needs.
fn kinds<'a>(state: &EditorState, theme: &Theme) -> Part<'a> {
    let blocks = state.target_blocks();
    let kinds = [
        (BlockKind::Free, text!("kind-free-explained")),
        (BlockKind::Fixed, text!("kind-fixed-explained")),
        (BlockKind::Unturnable, text!("kind-unturnable-explained")),
    ];
    kinds.into_iter().fold(Layout::row().gap(GAP / 2.0), |row, (kind, explanation)| {
        let button = Command::new(Action::Edit(BlockEdit::SetKind(kind)), kind_name(kind));
        let button = button.choice(blocks.iter().all(|block| block.kind() == kind));
        row.grow(theme.body().width(kind_name(kind)) + 2.0 * GAP, button.explained(explanation))
    })
}

/// The keys that work while the box has the focus.
fn arrow_keys(state: &EditorState) -> impl Iterator<Item = Command<Action>> {
    let (tool, has_blocks) = (state.chosen_tool, !state.blocks().is_empty());
    let mut commands = Vec::new();
    for (key, way) in Key::ARROWS.into_iter().filter_map(|key| Some((key, key.direction()?))) {
        let plain = match tool {
            _ if state.selected.is_none() => Action::Select(way),
            Tool::Draw => Action::Edit(BlockEdit::Nudge(way)),
            Tool::Select => Action::Select(way),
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
    let toggle = Command::new(Action::Toggle, text!("keys-toggle")).key(Key::Enter);
    let toggle = toggle.button(PadButton::A, text!("tool-select"));
    (commands.into_iter().map(move |command| command.repeating().enabled(has_blocks)))
        .chain(
            [(cut, Tool::Cut), (toggle, Tool::Select)]
                .map(|(it, own)| it.enabled(tool == own && has_blocks)),
        )
        .map(|command| command.within(Action::Focus).under(text!("keys-keyboard")))
}

fn level_buttons(state: &EditorState) -> [Part<'_>; 2] {
    let (history, [z, y, s]) =
        (state.store.history(), ['z', 'y', 's'].map(|it| Key::Char(it).ctrl()));
    let undo = on_level(Action::Undo, text!("undo"), z)
        .enabled(history.can_undo() || !state.replaced.is_empty());
    let redo = on_level(Action::Redo, text!("redo"), y).key(z.shift()).enabled(history.can_redo());
    let meaning = if state.store.origin().is_some() {
        text!("save-again-explained")
    } else {
        text!("save-explained")
    };
    let save = on_level(Action::Save, text!("save"), 's').key(s).explained(meaning);
    let test = on_level(Action::Test, text!("test-play"), 't').help(text!("test-play-help"));
    let finish = [save, test.primary(true)].map(|it| it.enabled(!state.blocks().is_empty()));
    [[undo, redo].map(Command::repeating), finish].map(|pair| Layout::row().equal(pair))
}

fn warning(state: &EditorState) -> Option<&'static str> {
    let stats = &state.stats;
    let overlap = stats.figures.has_fixed_overlap.then(|| text!("fixed-overlap"));
    overlap.or(widgets::fit_warning(stats.figures.bound, &stats.par))
}

fn prompt(state: &EditorState, pointer: &Pointer, context: &Context) -> (String, Color) {
    let (theme, page) = (context.theme(), context.page());
    let (has_pad, has_selection) = (page.uses_gamepad(), state.selected.is_some());
    let [resize, select] = [PadButton::LeftTrigger, PadButton::RightTrigger]
        .map(|it| page.button_name(it).unwrap_or_default());
    let warning = warning(state);
    let size = |block: Block| {
        let [width, height] =
            [block.width(), block.height()].map(|side| length_text(side, state.grid().unit()));
        text!("editor-size", width = width, height = height)
    };
    let text = match (pointer.proposal(state), state.tool()) {
        (Some(Proposal::Add(block)), _) => &size(block),
        (Some(Proposal::Replace(moved)), _) if moved.len() == 1 => &size(moved[0].1),
        (Some(Proposal::Cut(_, cut)), _) if cut.is_empty() => text!("editor-cut-misses"),
        (_, Tool::Cut) if pointer.press.is_some() => text!("editor-cut-release"),
        _ if state.blocks().is_empty() => text!("editor-empty"),
        _ if warning.is_some() => return (warning.unwrap_or_default().into(), theme.warning),
        _ if state.camera.follows_any_drag => text!("editor-dragging-view"),
        _ if state.targets().len() > 1 && !has_pad => text!("editor-group"),
        (_, Tool::Select) if pointer.at.is_none() || has_pad => {
            &text!("editor-select-keys", device = page.device(), enter = page.key_name(Key::Enter))
        }
        (_, Tool::Select) => text!("editor-select"),
        (None, Tool::Cut) if has_selection => text!("editor-cut-too-small"),
        (Some(_), Tool::Cut) if pointer.at.is_none() || has_pad => {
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
