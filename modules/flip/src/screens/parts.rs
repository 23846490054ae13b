//! Parts of layouts that several of Flip's screens use.

use flip_core::ideas::Reason;
use flip_core::rules::{Seat, Setup};
use flipstack_host::draw::{Size, TextStyle};
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Page, Role, Room, Text, Theme};

use super::speech::unread;
use crate::reasons::{self, Voice};
use crate::wording::Names;

/// In a larger area the dice would only drift apart.
const LARGEST: Size = Size::new(1500.0, 1000.0);

/// A board with a panel at its right, and perhaps a `strip` under it.
pub fn board_screen<'a, A: 'static>(
    board: Layout<'a, A>,
    strip: Option<Layout<'a, A>>,
    side: Layout<'a, A>,
    page: Page,
) -> Layout<'a, A> {
    let strip_height = (page.body.height.min(LARGEST.height) * 0.23).round().max(118.0);
    let left = Layout::column().grow(1.0, board).fixed(strip_height, strip.map(Layout::panel));
    let padding = side_padding(page);
    Layout::row()
        .gap(page.room.gap())
        .grow(1.0, left.gap(page.room.gap()))
        .fixed(side_width(page), side.panel().padding(padding, padding))
        .at_most(LARGEST.width, LARGEST.height)
}

fn side_width(page: Page) -> f32 {
    (page.body.width * 0.25).clamp(176.0, 288.0).round()
}

fn side_padding(page: Page) -> f32 {
    page.room.length(GAP + 2.0, 2.0 * GAP)
}

/// How much room the panel beside a board has. Only its width counts.
pub fn side_room(page: Page) -> Room {
    let inside = Size::new(side_width(page) - 2.0 * side_padding(page), 1.0);
    Room::of(inside, Size::new(156.0, 0.0), Size::new(200.0, 1.0))
}

/// A column whose parts lie close together.
pub fn tight_column<'a, A: 'static>() -> Layout<'a, A> {
    Layout::column().gap(GAP * 0.75)
}

/// Buttons of equal width, side by side.
pub fn button_row<'a, A: 'static>(buttons: impl IntoIterator<Item = Command<A>>) -> Layout<'a, A> {
    Layout::row().gap(GAP / 2.0).equal(buttons)
}

/// A button beside Undo. They are equally wide, unless one of their labels is long.
pub fn beside_undo<'a, A: 'static>(
    label: &str,
    [button, undo]: [Command<A>; 2],
    theme: &Theme,
) -> Layout<'a, A> {
    let share = |label| theme.body().width(label).max(52.0);
    Layout::row().gap(GAP / 2.0).grow(share(label), button).grow(share(text!("table-undo")), undo)
}

pub fn captioned<'a, A: 'static>(caption: &str, part: impl Into<Layout<'a, A>>) -> Layout<'a, A> {
    Layout::column().gap(2.0).caption(caption).push(part)
}

/// A button whose label may have a tick. A screen reader says `spoken` instead.
pub fn ticked<'a, A: 'static>(button: Command<A>, spoken: String) -> Layout<'a, A> {
    unread(button.described(Role::Button, spoken))
}

/// A panel with a heading.
pub fn section<'a, A: 'static>(heading: &str) -> Layout<'a, A> {
    Layout::column().gap(GAP / 2.0).heading(heading).panel()
}

/// A line with one part at its left and another at its right.
pub fn two_ends<'a, A: 'static>(
    left: impl Into<Layout<'a, A>>,
    right: impl Into<Layout<'a, A>>,
) -> Layout<'a, A> {
    Layout::row().gap(GAP / 2.0).grow(1.0, left).push(right)
}

/// A player's name in their colour, and `words` after it. Only the name is ever cut short.
pub fn named<'a, A: 'static>(
    setup: &Setup,
    seat: Seat,
    words: String,
    style: TextStyle,
    theme: &Theme,
) -> Layout<'a, A> {
    let (name, bold) = (setup.shown_name(seat), style.bold().colored(theme.players[seat.index()]));
    let name =
        Layout::from(Text::line(name, bold)).at_most(bold.width(name).ceil() + 1.0, f32::INFINITY);
    Layout::row().gap(3.0).grow(1.0, name).push(Text::line(words, style))
}

/// An instruction or a hint, in a gold frame.
pub fn tip<'a, A: 'static>(text: &str, style: TextStyle, theme: &'a Theme) -> Layout<'a, A> {
    Layout::from(Text::paragraph(text, style)).padding(10.0, 10.0).background(|canvas, rect, _| {
        canvas.fill_rounded(rect, GAP, theme.gold.faded(0.18));
        canvas.outline_rounded(rect, GAP, 2.0, theme.gold);
    })
}

/// An idea and its sentence about the player's move, on a tinted card.
pub fn reason_card<'a, A: 'static>(reason: Reason, room: Room, theme: &'a Theme) -> Layout<'a, A> {
    let (style, padding) = (room.text(theme.body()), room.length(6.0, 10.0));
    Layout::column()
        .gap(2.0)
        .push(Text::paragraph(reasons::heading(reason), style.bold()))
        .push(Text::paragraph(reasons::sentence(reason, Voice::You), style))
        .padding(padding, padding)
        .background(|canvas, rect, _| canvas.fill_rounded(rect, GAP, theme.accent.faded(0.14)))
}

/// The list of moves, unless what stands beside it has left no room for a line.
pub fn log_if_it_fits<'a, A: 'static>(log: Layout<'a, A>) -> Layout<'a, A> {
    Layout::sized(|rect| if rect.height >= 26.0 { log } else { Layout::stack() })
}

/// A thin line across a column.
pub fn rule<'a, A: 'static>(theme: &'a Theme) -> Layout<'a, A> {
    Layout::picture(|canvas, rect| canvas.fill_rect(rect, theme.line)).padding(0.0, 0.5)
}
