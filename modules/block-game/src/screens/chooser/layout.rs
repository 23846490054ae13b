//! Where the chooser's parts are.

use flipstack_host::draw::Rect;
use flipstack_host::ui::Page;

pub const COLUMNS: usize = 6;
const ROWS: usize = 2;
/// The tiles on a page.
pub const PAGE: usize = COLUMNS * ROWS;

pub struct Layout {
    pub page: Page,
    pub tabs: Rect,
    /// Holds the section's caption and its buttons.
    pub bar: Rect,
    /// The section's own.
    pub grid: Rect,
    pub today: Rect,
    pub code: Rect,
}

impl Layout {
    pub fn new(page: Page) -> Self {
        let (gap, strip) = (page.room.gap(), page.room.length(64.0, 96.0));
        let mut grid = page.body.centered(page.body.width.min(1200.0), page.body.height.min(720.0));
        let tabs = grid.cut_top(page.room.control_height());
        let bar = grid.cut_top(tabs.height);
        let mut code = grid.cut_bottom(strip + gap).cut_bottom(strip);
        let today = code.cut_left((code.width - gap) / 2.0);
        code.cut_left(gap);
        Self { page, tabs, bar, grid, today, code }
    }

    /// A page of tiles, row by row.
    pub fn tiles(&self) -> Vec<Rect> {
        let gap = self.page.room.gap();
        self.grid.rows(ROWS, gap).flat_map(|row| row.columns(COLUMNS, gap)).collect()
    }
}
