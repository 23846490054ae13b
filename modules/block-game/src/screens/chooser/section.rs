//! What lies behind one of the chooser's tabs.

use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::module::Context;
use flipstack_host::ui::Theme;

use super::layout::Layout;
use super::tile::{Source, Tile};
use crate::records::Records;

/// Levels, a page at a time.
pub trait Section {
    fn title(&self) -> &str;

    /// Catches up with the disk and the date.
    fn refresh(&mut self, _context: &Context) {}

    /// The levels on this page that can be opened.
    fn sources(&self) -> Vec<Source>;

    /// The index of the one that the player most likely wants.
    fn suggestion(&self, _records: &Records) -> usize {
        0
    }

    fn caption(&self, records: &Records) -> String;

    /// A prompt, if it has more to say than to choose a level.
    fn advice(&self) -> Option<&'static str> {
        None
    }

    /// If there is more than one page: the labels for back and on, and whether each leads anywhere.
    fn turns(&self) -> Option<[(&'static str, bool); 2]> {
        None
    }

    fn turn(&mut self, _by: i8) {}

    /// A place for each source, in order. There may be more.
    fn places(&self, layout: &Layout) -> Vec<Rect> {
        layout.tiles()
    }

    fn draw(&self, canvas: &mut Canvas, view: &SectionView) {
        view.draw_tiles(canvas, &self.places(view.layout));
    }
}

/// What a section is drawn from.
pub struct SectionView<'a> {
    pub tiles: &'a [Tile],
    pub layout: &'a Layout,
    pub records: &'a Records,
    pub theme: &'a Theme,
}

impl SectionView<'_> {
    pub fn draw_tiles(&self, canvas: &mut Canvas, places: &[Rect]) {
        for (tile, &place) in self.tiles.iter().zip(places) {
            tile.draw(canvas, place, self.theme);
        }
    }
}
