//! Turns a canvas into pixels, and paints only what has changed since the last frame.
//!
//! The picture is cut into tiles, and each tile gets a hash of the marks that show in it. A tile
//! whose hash is unchanged keeps its pixels, so no scene has to track what it moved.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::quality::FixedState;

use super::mark::Mark;
use super::{Canvas, Image, PixelRect, Pixels, Rect};

const TILE_SIDE: i32 = 64;

#[derive(Clone, Copy, Default)]
struct Tile {
    hash: u64,
    /// The index of the last mark that covers the whole tile, and so hides those before it.
    first_visible: usize,
}

/// Remembers what one pixel buffer shows. A new or resized buffer needs a new painter.
#[derive(Default)]
pub struct Painter {
    shown: Vec<Tile>,
}

impl Image {
    /// What `draw` draws on a canvas of this many pixels.
    pub fn drawn(width: u32, height: u32, draw: impl FnOnce(&mut Canvas)) -> Self {
        let mut canvas = Canvas::new(width, height, 1.0);
        draw(&mut canvas);
        Self::of(&canvas)
    }

    pub(crate) fn of(canvas: &Canvas) -> Self {
        let mut image = Self::new(canvas.frame.width(), canvas.frame.height());
        Painter::default().paint(canvas, &mut image.pixels());
        image
    }
}

impl Painter {
    /// Brings `pixels`, which has the canvas's size, up to date. Returns the areas that changed.
    pub fn paint(&mut self, canvas: &Canvas, pixels: &mut Pixels) -> Vec<PixelRect> {
        self.paint_within(canvas.frame, canvas, pixels)
    }

    /// For a canvas that has no mark outside `area`.
    fn paint_within(
        &mut self,
        area: PixelRect,
        canvas: &Canvas,
        pixels: &mut Pixels,
    ) -> Vec<PixelRect> {
        let grid = Grid::of(canvas, area);
        let mut changed = Vec::new();
        for row in 0..grid.rows {
            let is_stale = |column| {
                let index = grid.index(column, row);
                self.shown.get(index).is_none_or(|old| old.hash != grid.tiles[index].hash)
            };
            let mut column = 0;
            while let Some(start) = (column..grid.columns).find(|&n| is_stale(n)) {
                column = (start..grid.columns).find(|&n| !is_stale(n)).unwrap_or(grid.columns);
                changed.push(grid.repaint(start..column, row, &canvas.marks, pixels));
            }
        }
        self.shown = grid.tiles;
        changed
    }
}

struct Grid {
    frame: PixelRect,
    columns: i32,
    rows: i32,
    tiles: Vec<Tile>,
    /// For each row of tiles, the indices of the marks that show in it, from the top down.
    showing: Vec<Vec<usize>>,
}

impl Grid {
    fn of(canvas: &Canvas, frame: PixelRect) -> Self {
        let (columns, rows) = (tiles_under(frame.columns()).end, tiles_under(frame.rows()).end);
        let tiles = vec![Tile::default(); (columns * rows) as usize];
        let mut grid =
            Self { frame, columns, rows, tiles, showing: vec![Vec::new(); rows as usize] };
        canvas.marks.iter().enumerate().rev().for_each(|(index, mark)| grid.add(index, mark));
        grid
    }

    /// Marks are added from the top down, so one that is hidden everywhere costs almost nothing.
    fn add(&mut self, index: usize, mark: &Mark) {
        let mut hash = None;
        for row in tiles_under(mark.bounds.rows()) {
            let mut shows = false;
            for column in tiles_under(mark.bounds.columns()) {
                let place = self.index(column, row);
                if self.tiles[place].first_visible > index {
                    continue;
                }
                let area = self.area(column..column + 1, row);
                let hash = *hash.get_or_insert_with(|| FixedState::default().hash_one(mark));
                let tile = &mut self.tiles[place];
                tile.hash = FixedState::default().hash_one((tile.hash, hash));
                if mark.is_opaque() && mark.bounds.intersection(area) == area {
                    tile.first_visible = index;
                }
                shows = true;
            }
            if shows {
                self.showing[row as usize].push(index);
            }
        }
    }

    fn repaint(
        &self,
        columns: Range<i32>,
        row: i32,
        marks: &[Mark],
        pixels: &mut Pixels,
    ) -> PixelRect {
        let run = self.area(columns, row);
        let first_visible = |column| self.tiles[self.index(column, row)].first_visible;
        for &index in self.showing[row as usize].iter().rev() {
            let area = marks[index].bounds.intersection(run);
            if !area.is_empty()
                && tiles_under(area.columns()).any(|column| first_visible(column) <= index)
            {
                marks[index].paint(area, pixels);
            }
        }
        run
    }

    fn index(&self, column: i32, row: i32) -> usize {
        (row * self.columns + column) as usize
    }

    fn area(&self, columns: Range<i32>, row: i32) -> PixelRect {
        self.frame.intersection(PixelRect {
            left: columns.start * TILE_SIDE,
            top: row * TILE_SIDE,
            right: columns.end * TILE_SIDE,
            bottom: (row + 1) * TILE_SIDE,
        })
    }
}

fn tiles_under(pixels: Range<i32>) -> Range<i32> {
    pixels.start / TILE_SIDE..(pixels.end + TILE_SIDE - 1) / TILE_SIDE
}

/// Keeps a part of the picture as pixels, where drawing it again for every frame would be slow.
#[derive(Default)]
pub struct Cache {
    /// With the scale of the canvas.
    painted: Option<(Image, f32)>,
}

impl Cache {
    /// Whether it was painted for a canvas of this size and scale.
    pub fn suits(&self, canvas: &Canvas) -> bool {
        let painted = self.painted.as_ref();
        painted
            .is_some_and(|(image, scale)| image.frame() == canvas.frame && *scale == canvas.scale)
    }

    /// Paints `area` again with `draw`, which must cover it. The rest is kept, if the cache suits
    /// the canvas.
    pub fn repaint(&mut self, like: &Canvas, area: Rect, draw: impl FnOnce(&mut Canvas)) {
        let (width, height) = (like.frame.width(), like.frame.height());
        if !self.suits(like) {
            self.painted = Some((Image::new(width, height), like.scale));
        }
        let mut canvas = Canvas::new(width, height, like.scale);
        canvas.clipped(area, draw);
        let area = canvas.snap(area).intersection(canvas.frame);
        if let Some((image, _)) = self.painted.as_mut().filter(|_| !area.is_empty()) {
            Painter::default().paint_within(area, &canvas, &mut image.pixels());
        }
    }

    /// Copies `area` to the same place on the canvas, if the cache suits it.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if let Some((image, _)) = self.painted.as_ref().filter(|_| self.suits(canvas)) {
            canvas.copy(image, area);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::draw::{Color, TextStyle};

    type Step = (u8, [f32; 4], u32);

    fn canvas(steps: &[Step]) -> Canvas {
        let mut canvas = Canvas::new(300, 200, 1.0);
        canvas.clear(Color::WHITE);
        for &(kind, [x, y, width, height], rgb) in steps {
            let (rect, color) = (Rect::new(x, y, width, height), Color::hex(rgb));
            match kind {
                0 => canvas.fill_rect(rect, color),
                1 => canvas.fill_rect(rect, color.faded(0.5)),
                2 => canvas.edged_rect(rect, color, Color::BLACK, 2.0),
                3 => canvas.fill_rounded(rect, 12.0, color),
                4 => canvas.shadow(rect, 8.0, 10.0, color),
                5 => canvas.outline_rounded(rect, 3.0, 5.0, color),
                6 => canvas.hatch(rect, 9.0, 1.5, color),
                _ => canvas.text("Wjé", rect.center(), TextStyle::new(30.0, color)),
            }
        }
        canvas
    }

    proptest! {
        #![proptest_config(flipstack_base::testing::seeded_cases(64))]

        #[test]
        fn repainting_the_changes_equals_painting_every_mark(
            mut steps in prop::collection::vec((0..8u8, prop::array::uniform4(-50.0..250f32), any::<u32>()), 1..12),
            removed: prop::sample::Index,
        ) {
            let (mut image, mut painter) = (Image::new(300, 200), Painter::default());
            painter.paint(&canvas(&steps), &mut image.pixels());
            steps.remove(removed.index(steps.len()));
            let after = canvas(&steps);
            painter.paint(&after, &mut image.pixels());

            let mut plain = Image::new(300, 200);
            after.marks.iter().for_each(|mark| mark.paint(mark.bounds, &mut plain.pixels()));
            prop_assert!(image == plain);
        }
    }

    #[test]
    fn only_the_tiles_under_a_change_are_painted() {
        let (mut image, mut painter) = (Image::new(300, 200), Painter::default());
        let still = canvas(&[]);
        painter.paint(&still, &mut image.pixels());
        assert_eq!(painter.paint(&still, &mut image.pixels()), []);
        let dotted = canvas(&[(0, [70.0, 70.0, 4.0, 4.0], 0)]);
        assert_eq!(painter.paint(&dotted, &mut image.pixels()), [PixelRect::sized(64, 64, 64, 64)]);
    }

    #[test]
    fn a_repaint_changes_its_own_area_and_reaches_the_screen() {
        let (whole, half) = (Rect::new(0.0, 0.0, 50.0, 50.0), Rect::new(0.0, 0.0, 25.0, 50.0));
        let (mut cache, mut painter) = (Cache::default(), Painter::default());
        let mut screen = Image::new(100, 100);
        for (area, color) in [(whole, Color::WHITE), (half, Color::BLACK)] {
            let mut canvas = Canvas::new(100, 100, 2.0);
            cache.repaint(&canvas, area, |canvas| canvas.clear(color));
            cache.draw(&mut canvas, whole);
            painter.paint(&canvas, &mut screen.pixels());
        }
        assert_eq!([49, 50].map(|x| screen.color_at(x, 9)), [Color::BLACK, Color::WHITE]);
        assert!(!cache.suits(&Canvas::new(100, 100, 1.0)));
    }
}
