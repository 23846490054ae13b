//! The parts that CreateBlocks' screens share: the box, the figures under it, the panel beside it
//! and the tabs.

use block_ui::EditLevel;
use block_ui::art::{self, BOX_THEME};
use blocks::{Rounded, TOLERANCE};
use flipstack_host::draw::{Canvas, Color, Point, Rect, World};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Screen};
use flipstack_host::ui::{Command, GAP, Layout, Page, Text, Theme};

use crate::live_par::LivePar;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tab {
    Workshop,
    Editor,
}

/// Makes a tab's screen, perhaps with a level to edit. With it, neither screen imports the other.
pub type OpenTab = fn(Tab, Option<EditLevel>, &mut Context) -> Screen;

/// The two tabs, in the header.
pub fn tabs<'a, A: 'static>(shown: Tab, action: fn(Tab) -> A, page: Page) -> Layout<'a, A> {
    let tabs = [(Tab::Workshop, "Workshop"), (Tab::Editor, "Editor")].map(|(tab, label)| {
        let command = Command::new(action(tab), label).choice(tab == shown);
        let help = "Change between the workshop and the editor";
        if tab == shown { command } else { command.key(Key::Tab.ctrl()).help(help) }
    });
    Layout::row().gap(GAP / 2.0).equal(tabs).at_most(208.0, f32::INFINITY).at(page.header)
}

/// A square board with `figures` and `last_row` under it, and a panel at its right. They are
/// stacked, and not in a row, so that the Tab key reaches the panel before what is under the board.
pub fn screen<'a, A: 'static>(
    [board, panel, figures, last_row]: [Layout<'a, A>; 4],
    Page { body, room, .. }: Page,
) -> Layout<'a, A> {
    let (panel_width, gap, margin) =
        (room.length(272.0, 344.0), 2.0 * room.gap(), 1.5 * room.gap());
    let below = 48.0 + room.control_height() + room.gap();
    let side = (body.height - below).min(body.width - panel_width - gap);
    let footer =
        Layout::column().gap(0.0).grow(1.0, figures.padding(GAP / 2.0, 0.0)).push(last_row);
    let panel = panel.panel().padding(margin, margin);
    Layout::stack()
        .push(board.at_most(side, side).anchor(0.0, 0.0))
        .push(panel.at_most(panel_width, f32::INFINITY).anchor(1.0, 0.0))
        .push(footer.at_most(side, below).anchor(0.0, 1.0))
        .at_most(side + gap + panel_width, side + below)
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

/// A column with its spare room shared evenly between the parts.
pub fn spread_out<'a, A: 'static>(parts: impl IntoIterator<Item = Layout<'a, A>>) -> Layout<'a, A> {
    let mut parts = parts.into_iter();
    let first = Layout::column().gap(0.0).push(parts.next());
    parts.fold(first, |column, part| column.space().push(part))
}

/// A row of a label, a value and a button.
pub fn labelled<'a, A: 'static>(
    label: &str,
    value: impl Into<Layout<'a, A>>,
    button: Command<A>,
    theme: &Theme,
) -> Layout<'a, A> {
    let label = Layout::from(Text::line(label, theme.body())).padding(2.0, 0.0);
    Layout::row().fixed(44.0, label).grow(1.0, value).fixed(84.0, button)
}

/// A value under its caption.
pub fn figure<'a, A: 'static>(caption: &str, value: &str, color: Color) -> Layout<'a, A> {
    let value = Text::line(value, Theme::LIGHT.heading().tabular().colored(color));
    Layout::column().gap(0.0).justify(0.5).caption(caption).fixed(26.0, value)
}

/// The figures for a level's area and par, side by side.
pub fn area_and_par<'a, A: 'static>(area: f64, par: &LivePar, context: &Context) -> Layout<'a, A> {
    let (theme, width) = (context.theme(), context.page().room.length(76.0, 116.0));
    // Three decimals, or none for a level that is many boxes high.
    let short = |height: f64| format!("{:.*}", if height < 100.0 { 3 } else { 0 }, Rounded(height));
    let color = |height: f64| if overflows(height) { theme.warning } else { theme.text };
    let par = match (par.best().map(|par| par.height), par.is_searching()) {
        (None, true) => figure("Par", "…", theme.muted),
        (None, false) => figure("Par", "None", theme.muted),
        (Some(par), true) => figure("Par so far", &short(par), theme.muted),
        (Some(par), false) => figure("Par", &short(par), color(par)),
    };
    let area = figure("Area", &short(area), color(area));
    Layout::row().gap(0.0).fixed(width, area).fixed(width, par)
}

/// A colour sample that can be clicked, with a ring while it is chosen or pointed at.
pub fn swatch<'a, A: 'static>(
    is_chosen: bool,
    theme: &'a Theme,
    draw: impl Fn(&mut Canvas, Rect) + 'a,
) -> Layout<'a, A> {
    Layout::stack().background(move |canvas, rect, is_pointed_at| {
        if is_chosen {
            canvas.outline_rounded(rect, 6.0, 2.0, theme.accent);
        } else if is_pointed_at {
            canvas.outline_rounded(rect, 6.0, 1.0, theme.muted);
        }
        draw(canvas, rect.inset(4.0));
    })
}

/// A dashed line across the box, labelled with `name` and `height`, unless it is above the box.
pub fn draw_height_line(canvas: &mut Canvas, world: World, name: &str, height: f64) {
    if height > 1.0 {
        return;
    }
    let (from, to) = (world.point(0.0, height), world.point(1.0, height));
    // On a pale line, the dashes show over blocks of any colour.
    canvas.line(from, to, 2.0, BOX_THEME.board.faded(0.8));
    canvas.dashed_line(from, to, 2.0, 6.0, BOX_THEME.text);
    let label = format!("{name} {}", Rounded(height));
    let style = BOX_THEME.small().tabular().colored(BOX_THEME.board);
    let width = style.width(&label) + 2.0 * GAP;
    let is_near_the_top = to.y - 28.0 < world.square().y;
    let top = if is_near_the_top { to.y + 5.0 } else { to.y - 25.0 };
    let tag = Rect::new(to.x - width - 5.0, top, width, 20.0);
    canvas.fill_rounded(tag, 10.0, BOX_THEME.text);
    canvas.text(&label, tag.center(), style);
}

/// The dot at the end of a cut.
pub fn draw_cut_end(canvas: &mut Canvas, at: Point) {
    canvas.fill_circle(at, 6.0, BOX_THEME.text);
    canvas.fill_circle(at, 3.5, Color::WHITE);
}

pub fn overflows(height: f64) -> bool {
    height > 1.0 + TOLERANCE
}
