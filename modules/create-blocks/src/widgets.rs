//! The parts that CreateBlocks' screens share: the box, the figures under it, the panel beside it,
//! the tabs and the choice of a palette.

use block_ui::art::{self, BOX_THEME};
use block_ui::{SavedLevel, length_text};
use blocks::generate::Palette;
use blocks::{BlockKind, Level, Rgb, TOLERANCE, Unit};
use flipstack_host::draw::{Canvas, Color, Point, Rect, World};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Screen};
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Page, Popup, Role, Room, Text, Theme};

use crate::live_par::LivePar;

/// The title that a level with none is stored under, in every language.
pub const UNTITLED: &str = "Untitled";

/// Room under the box for a row of figures and three lines about them.
const FOOTER: f32 = 110.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tab {
    Workshop,
    Editor,
}

/// A level for the editor.
pub struct Opening {
    pub level: Level,
    /// Where it is saved, if it may be replaced.
    pub saved: Option<SavedLevel>,
}

/// Makes a tab's screen, perhaps with a level to edit. With it, neither screen imports the other.
pub type OpenTab = fn(Tab, Option<Opening>, &mut Context) -> Screen;

/// The two tabs, for the top of the panel.
pub fn tabs<'a, A: 'static>(shown: Tab, action: fn(Tab) -> A) -> Layout<'a, A> {
    let tab = |tab, label: &str, explanation: &str| match Command::new(action(tab), label) {
        command if tab == shown => command.choice(true),
        other => other.quiet().key(Key::Tab.ctrl()).help(text!("tab-help")).explained(explanation),
    };
    Layout::row().gap(0.0).highlight(true).read_as(text!("said-tabs")).equal([
        tab(Tab::Workshop, text!("tab-workshop"), text!("tab-workshop-explained")),
        tab(Tab::Editor, text!("tab-editor"), text!("tab-editor-explained")),
    ])
}

/// A square board with figures under it, and a column of controls at its right.
pub fn screen<'a, A: 'static>(
    [board, footer, panel]: [Layout<'a, A>; 3],
    page @ Page { body, room, .. }: Page,
) -> Layout<'a, A> {
    let (panel_width, gap, margin) = (panel_width(room), 2.0 * room.gap(), room.length(12.0, 20.0));
    let side = box_side(page);
    let left = Layout::column().gap(GAP).fixed(side, board).grow(1.0, footer.gap(2.0));
    let panel = panel.gap((body.height / 36.0 - 7.0).floor().clamp(4.0, 10.0));
    (Layout::row().gap(gap).fixed(side, left).grow(1.0, panel.panel().padding(margin, margin)))
        .at_most(side + gap + panel_width, (side + FOOTER).max(body.height.min(520.0)))
}

fn panel_width(room: Room) -> f32 {
    room.length(280.0, 344.0)
}

fn box_side(Page { body, room, .. }: Page) -> f32 {
    (body.height - FOOTER).min(body.width - panel_width(room) - 2.0 * room.gap())
}

/// The empty box, into which `draw` draws.
pub fn board<'a, A: 'static>(
    theme: &'a Theme,
    draw: impl Fn(&mut Canvas, World) + 'a,
) -> Layout<'a, A> {
    Layout::picture(move |canvas, place| {
        art::draw_box(canvas, world_in(place), theme);
        draw(canvas, world_in(place));
    })
}

/// The inside of the box that a [`board`] draws at `place`.
pub fn world_in(place: Rect) -> World {
    World::within(place.inset(6.0))
}

/// Each field after its label, with the fields in line.
pub fn labelled<'a, A: 'static, const N: usize>(
    fields: [(&str, Command<A>); N],
    theme: &Theme,
) -> [Layout<'a, A>; N] {
    let widths = fields.iter().map(|(label, _)| theme.body().width(label).ceil() + 1.5 * GAP);
    let width = widths.fold(52.0, f32::max);
    fields.map(|(label, field)| {
        let name = Layout::from(Text::line(label, theme.body())).padding(GAP / 2.0, 0.0);
        Layout::row().gap(0.0).fixed(width, name).grow(1.0, field.described(Role::Field, label))
    })
}

pub fn copy_code<A: 'static>(action: A) -> Command<A> {
    Command::new(action, text!("copy-code")).key('c').explained(text!("copy-code-explained"))
}

/// A draft's title for the window.
pub fn shown_title(title: &str) -> &str {
    if title == UNTITLED { text!("untitled") } else { title }
}

/// Joins whole messages for a screen reader, with a full stop after each. Empty ones are left out.
pub fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    Vec::from_iter(parts.map(|part| if part.ends_with('.') { part } else { part + "." })).join(" ")
}

/// Words for a picture, which are made only if a screen reader may be running.
pub fn reading(context: &Context, word: impl FnOnce() -> String) -> String {
    if context.has_screen_reader() { word() } else { String::new() }
}

pub fn box_size(unit: Option<Unit>) -> String {
    unit.map_or(text!("box-size").into(), |unit| text!("box-size-cells", count = unit.across()))
}

/// A value under its caption.
pub fn figure<'a, A: 'static>(caption: &str, value: &str, color: Color) -> Layout<'a, A> {
    let value = Text::line(value, Theme::LIGHT.heading().colored(color));
    Layout::column().gap(0.0).caption(caption).fixed(26.0, value)
}

/// Adds the figures for a level's area and par to a `row`. A narrow one has the area in fewer words.
pub fn area_and_par<'a, A: 'static>(
    row: Layout<'a, A>,
    (area, par): (f64, &LivePar),
    unit: Option<Unit>,
    context: &Context,
) -> Layout<'a, A> {
    let (theme, is_narrow) = (context.theme(), box_side(context.page()) < 440.0);
    let color = |height: f64| if overflows(height) { theme.warning } else { theme.text };
    let par = match (par.best().map(|par| par.height), par.is_searching()) {
        (None, true) => {
            figure(text!("par"), text!("par-unknown"), theme.muted).read_as(text!("par-so-far"))
        }
        (None, false) => figure(text!("par"), text!("par-none"), theme.muted),
        (Some(par), true) => figure(text!("par-so-far"), &length_text(par, unit), theme.muted),
        (Some(par), false) => figure(text!("par"), &length_text(par, unit), color(par)),
    };
    let percent = (100.0 * area).round() as u64;
    let (share, width) = match is_narrow {
        true => (text!("area-percent", percent = percent), 3.0),
        false => (text!("area-share", percent = percent), 6.0),
    };
    let area = figure(text!("area"), &share, color(area)).explained(text!("area-explained"));
    let row = row.grow(width, area).grow(5.0, par.explained(text!("par-explained")));
    Layout::column().push(row)
}

/// A warning, if the blocks do not fit in the box.
pub fn fit_warning(bound: f64, par: &LivePar) -> Option<&'static str> {
    let has_failed = !par.is_searching() && par.best().is_some_and(|par| overflows(par.height));
    overflows(bound).then(|| text!("too-large")).or(has_failed.then(|| text!("no-packing")))
}

pub fn kind_name(kind: BlockKind) -> &'static str {
    match kind {
        BlockKind::Free => text!("kind-free"),
        BlockKind::Fixed => text!("kind-fixed"),
        BlockKind::Unturnable => text!("kind-unturnable"),
    }
}

pub fn palette_name(palette: Palette) -> &'static str {
    match palette {
        Palette::Carnival => text!("palette-carnival"),
        Palette::Harbor => text!("palette-harbor"),
        Palette::Sunset => text!("palette-sunset"),
        Palette::Meadow => text!("palette-meadow"),
        Palette::Sorbet => text!("palette-sorbet"),
        Palette::Terracotta => text!("palette-terracotta"),
        Palette::Jewel => text!("palette-jewel"),
        Palette::Glacier => text!("palette-glacier"),
        Palette::Bauhaus => text!("palette-bauhaus"),
        Palette::Css => text!("palette-css"),
    }
}

/// A button that shows `label` and eight colours from all along `colors`. `is_chosen` is `None`
/// unless it is one of several choices.
pub fn palette_button<'a, A: 'static>(
    action: Command<A>,
    (label, colors): (&str, &'a [Rgb]),
    is_chosen: Option<bool>,
    context: &'a Context,
) -> Layout<'a, A> {
    let (theme, room) = (context.theme(), context.page().room);
    let action = match is_chosen {
        Some(is_chosen) => action.described(Role::Choice, label).selected(is_chosen),
        None => action.described(Role::Button, label),
    };
    let is_chosen = is_chosen == Some(true);
    let strip = Layout::picture(move |canvas, place| {
        for (index, cell) in place.centered(place.width, 18.0).columns(8, 0.0).enumerate() {
            canvas.fill_rect(cell, art::color(colors[(2 * index + 1) * colors.len() / 16]));
        }
    });
    let style = if is_chosen { theme.body().bold() } else { theme.body() };
    let row =
        Layout::row().grow(1.0, Text::line(label, style)).fixed(room.length(72.0, 96.0), strip);
    let row = row.padding(1.5 * GAP, 0.0).background(move |canvas, place, is_lit| {
        let (width, color) = if is_chosen { (2.0, theme.accent) } else { (1.0, theme.line) };
        canvas.fill_rounded(place, GAP, theme.text.faded(if is_lit { 0.09 } else { 0.0 }));
        canvas.outline_rounded(place, GAP, width, color);
    });
    Layout::column().fixed(room.control_height(), row.clickable(action))
}

/// A card with a button for each of `palettes`. Its action is `choose(None)` if it is just closed.
pub fn palette_chooser<'a, A: 'static>(
    palettes: &[Palette],
    chosen: Option<Palette>,
    choose: fn(Option<Palette>) -> A,
    context: &'a Context,
) -> Popup<'a, A> {
    let button = |palette: Palette| {
        let look = (palette_name(palette), palette.colors());
        palette_button(
            Command::area(choose(Some(palette))),
            look,
            Some(chosen == Some(palette)),
            context,
        )
    };
    let row = |pair: &[Palette]| {
        Layout::row().equal([0, 1].map(|at| pair.get(at).copied().map_or(Layout::stack(), button)))
    };
    let close = Command::new(choose(None), text!("palette-close")).key(Key::Escape);
    let card =
        Layout::column().heading(text!("palette-heading")).extend(palettes.chunks(2).map(row));
    Popup::card(card.push(Layout::row().justify(1.0).push(close)))
}

/// A labelled, dashed line across the box, unless it is above the box. Returns what it covers.
pub fn draw_height_line(canvas: &mut Canvas, world: World, label: &str, height: f64) -> Vec<Rect> {
    if height > 1.0 {
        return Vec::new();
    }
    let (from, to) = (world.point(0.0, height), world.point(1.0, height));
    // On a line of the box's colour, the dashes show over blocks of any colour.
    canvas.line(from, to, 2.0, BOX_THEME.board.faded(0.8));
    canvas.dashed_line(from, to, 2.0, 6.0, BOX_THEME.text);
    let style = BOX_THEME.small().colored(BOX_THEME.board);
    let width = style.width(label) + 2.0 * GAP;
    let is_near_the_top = to.y - 28.0 < world.square().y;
    let top = if is_near_the_top { to.y + 5.0 } else { to.y - 25.0 };
    let tag = Rect::new(to.x - width - 5.0, top, width, 20.0);
    canvas.fill_rounded(tag, 10.0, BOX_THEME.text);
    canvas.text(label, tag.center(), style);
    vec![tag, Rect::new(from.x, from.y - 1.0, to.x - from.x, 2.0)]
}

/// The dot at the end of a cut.
pub fn draw_cut_end(canvas: &mut Canvas, at: Point) {
    canvas.fill_circle(at, 6.0, BOX_THEME.text);
    canvas.fill_circle(at, 3.5, BOX_THEME.board);
}

pub fn overflows(height: f64) -> bool {
    height > 1.0 + TOLERANCE
}

#[cfg(test)]
mod tests {
    use flipstack_host::draw::Size;

    use super::*;

    /// The footer has room for three lines, and cuts off a fourth.
    #[test]
    fn each_note_under_the_box_fits_one_line_in_the_smallest_window() {
        let side = box_side(Page::new(Size::new(640.0, 480.0)));
        let notes =
            [text!("par-note"), text!("cuts-do-not-solve"), text!("bound-note"), text!("box-size")];
        for note in notes {
            assert!(Theme::LIGHT.small().width(note) <= side, "{note}");
        }
    }
}
