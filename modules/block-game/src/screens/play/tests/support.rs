use std::sync::LazyLock;

use blocks::Block;
use blocks::files::{level_text, parse_level};
use flipstack_host::draw::{Color, Point, Rect, World};
use flipstack_host::harness::Harness;

use super::watched::laid_out;
use crate::level::Level;
use crate::records::{Record, Records};
use crate::testing::{play_level, registry};

pub const RED: Color = Color::rgb(200, 0, 0);
/// A red bar over a blue one. Side by side they fill the floor, to a height of 0.2.
pub const BARS: &str = "0.5 0.5 0.6 0.2 0 0 200\n0.5 0.6 0.4 0.2 200 0 0\n";

pub fn open(harness: &mut Harness, contents: &str) {
    play_level(harness, "Bars", contents);
}

pub fn playing(contents: &str) -> Harness {
    let mut harness = Harness::new(registry());
    open(&mut harness, contents);
    harness
}

pub fn text_of(blocks: &[Block]) -> String {
    String::from_utf8(level_text(blocks)).unwrap()
}

/// Where the box and the shelf are in a window of the usual size.
static PLACES: LazyLock<[Rect; 2]> = LazyLock::new(|| {
    let play = laid_out(bars(), (1100, 760));
    [play.frame(), play.shelf.tray.rect()]
});

pub fn shelf() -> Rect {
    PLACES[1]
}

pub fn at(x: f64, y: f64) -> Point {
    World::within(PLACES[0]).point(x, y)
}

pub fn drag(harness: &mut Harness, from: Point, to: Point) {
    harness.press(from);
    harness.release(to);
    harness.settle();
}

pub fn color_at(harness: &mut Harness, point: Point) -> Color {
    harness.frame().color_at(point.x as u32, point.y as u32)
}

pub fn pack_bars(harness: &mut Harness) {
    drag(harness, at(0.5, 0.65), at(0.795, 0.105));
    drag(harness, at(0.5, 0.5), at(0.305, 0.095));
}

pub fn bars() -> Level {
    Level::new("Bars", parse_level(BARS.as_bytes()).unwrap().into())
}

/// What the next run finds on record for the bars.
pub fn record(harness: Harness) -> Option<Record> {
    Records::load(harness.restart().context().store()).of(bars().id).cloned()
}
