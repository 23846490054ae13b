//! The shelf: where each block stands on it, and how it is drawn.
//!
//! In an ordinary level every block has a place of its own, so taking one never moves the others.
//! A level too large for that gets a scrolling grid of the blocks that are on the shelf.

use block_ui::art::{color, draw_block, draw_size, edge_color, size_text};
use blocks::{Block, Unit};
use flipstack_host::draw::{Align, Canvas, Color, Point, Rect, TextStyle};
use flipstack_host::input::Input;
use flipstack_host::text;
use flipstack_host::ui::{GAP, Place, Scroll, Theme};

use crate::board::{Board, Spot};

/// The height of the heading.
const HEADING: f32 = 32.0;
/// The margin around each block. It can be clicked too.
const MARGIN: f32 = 3.0;
const MAX_WITH_OWN_PLACES: usize = 150;
const SMALLEST_CELL: f32 = 14.0;
const GRID_CELL: f32 = 32.0;
/// The room above a block for its size, in case that does not fit on the block.
const CAPTION: f32 = 12.0;
/// Spare height is shared among the rows, up to this much for each.
const MAX_HEADROOM: f32 = 32.0;

#[derive(Default)]
pub struct Shelf {
    /// The whole shelf, with its heading.
    pub tray: Place,
    /// The tray that the slots were worked out for.
    arranged_in: Rect,
    /// Row by row, measured from the top left of the contents.
    slots: Vec<Slot>,
    /// For each block, its slot if it has one.
    slot_of: Vec<Option<usize>>,
    /// Whether there is room above each block to write its size.
    has_captions: bool,
    unit: Option<Unit>,
    scroll: Scroll,
}

#[derive(Clone, Copy)]
struct Slot {
    index: usize,
    cell: Rect,
    block: Rect,
}

impl Slot {
    /// The block stands on the floor of its cell.
    fn new(index: usize, cell: Rect, (width, height): (f32, f32)) -> Self {
        let block = Rect::around(cell.at(0.5, 1.0).offset(0.0, -height / 2.0), width, height);
        Self { index, cell, block }
    }
}

fn size(block: &Block, scale: f64) -> (f32, f32) {
    let pixels = |length: f64| ((length * scale) as f32).round().max(3.0);
    (pixels(block.width()), pixels(block.height()))
}

fn caption_style() -> TextStyle {
    TextStyle::new(11.0, Color::BLACK).bold()
}

/// Rows of the blocks that can move, tallest first, if they fit in `view` at this scale. `captions` has the
/// width of each block's caption, or is empty for none.
fn own_places(blocks: &[Block], captions: &[f32], view: Rect, scale: f64) -> Option<Vec<Slot>> {
    let mut order: Vec<usize> = (0..blocks.len()).filter(|&n| !blocks[n].is_fixed()).collect();
    order.sort_by(|&a, &b| blocks[b].height().total_cmp(&blocks[a].height()));
    let cell = |length: f32| (length + 2.0 * MARGIN).max(SMALLEST_CELL);
    let (mut rows, mut top) = (Vec::new(), 0.0);
    while let Some(&tallest) = order.first() {
        let headroom = if captions.is_empty() { MARGIN } else { CAPTION };
        let (height, mut left) = (cell(size(&blocks[tallest], scale).1) + headroom, 0.0);
        let mut row = Vec::new();
        order.retain(|&index| {
            let size = size(&blocks[index], scale);
            let width = cell(size.0.max(captions.get(index).copied().unwrap_or(0.0)));
            let fits = left + width <= view.width;
            if fits {
                row.push(Slot::new(index, Rect::new(left, top, width, height), size));
                left += width;
            }
            !fits
        });
        top += height;
        if row.is_empty() || top > view.height {
            return None;
        }
        rows.push((row, ((view.width - left) / 2.0).round()));
    }
    let headroom = ((view.height - top) / rows.len() as f32).min(MAX_HEADROOM).floor();
    let spaced = (1u8..).zip(rows).flat_map(|(number, (row, indent))| {
        let shift = move |rect: Rect| rect.offset(indent, headroom * f32::from(number));
        row.into_iter().map(move |s| Slot { cell: shift(s.cell), block: shift(s.block), ..s })
    });
    Some(spaced.collect())
}

fn grid(board: &Board, view: Rect) -> Vec<Slot> {
    let columns = (view.width / GRID_CELL).max(1.0) as usize;
    let side = view.width / columns as f32;
    let longest = |block: &Block| block.width().max(block.height());
    let usual = board
        .start()
        .iter()
        .filter(|it| !it.is_fixed())
        .map(longest)
        .filter(|&side| side <= 1.0)
        .fold(0.0, f64::max);
    let shelved = board.spots().iter().enumerate().filter(|(_, spot)| spot.shelved);
    let slot = |(place, (index, Spot { block, .. })): (usize, (usize, &Spot))| {
        let scale = f64::from(side - 2.0 * MARGIN) / longest(block).max(usual);
        let (column, row) = ((place % columns) as f32, (place / columns) as f32);
        Slot::new(index, Rect::new(column * side, row * side, side, side), size(block, scale))
    };
    shelved.enumerate().map(slot).collect()
}

impl Shelf {
    /// `side` is the width of the box in pixels. No block is drawn larger than it is there.
    pub fn arrange(&mut self, board: &Board, unit: Option<Unit>, side: f64) {
        (self.arranged_in, self.unit) = (self.tray.rect(), unit);
        let (blocks, view) = (board.start(), self.view());
        let with_captions = |captions: &[f32]| {
            let mut scales = (0..100).map(|step| side * 0.978f64.powi(step));
            scales.find_map(|scale| own_places(blocks, captions, view, scale))
        };
        let caption = |block: &Block| {
            caption_style().width(&size_text(block.width(), block.height(), unit).replace(' ', ""))
        };
        let has_room = board.movable_count() <= MAX_WITH_OWN_PLACES;
        let captioned = (has_room && unit.is_some())
            .then(|| with_captions(&Vec::from_iter(blocks.iter().map(caption))))
            .flatten();
        self.has_captions = captioned.is_some();
        let plain = || has_room.then(|| with_captions(&[])).flatten();
        self.slots = captioned.or_else(plain).unwrap_or_else(|| grid(board, view));
        self.slot_of = vec![None; blocks.len()];
        for (number, slot) in self.slots.iter().enumerate() {
            self.slot_of[slot.index] = Some(number);
        }
    }

    pub fn is_resized(&self) -> bool {
        self.arranged_in != self.tray.rect()
    }

    /// The part of the tray that holds blocks.
    pub fn view(&self) -> Rect {
        let mut view = self.tray.rect().inset_by(GAP / 2.0, 0.0);
        view.cut_top(HEADING);
        view.cut_bottom(GAP);
        view
    }

    fn fitted_scroll(&self) -> &Scroll {
        self.scroll.fit(self.view(), self.slots.last().map_or(0.0, |slot| slot.cell.bottom()))
    }

    fn on_screen(&self, rect: Rect) -> Rect {
        let view = self.view();
        rect.offset(view.x, view.y - self.fitted_scroll().offset())
    }

    fn visible(&self) -> impl Iterator<Item = &Slot> {
        let view = self.view();
        let first = self.slots.partition_point(|slot| self.on_screen(slot.cell).bottom() <= view.y);
        self.slots[first..]
            .iter()
            .take_while(move |slot| self.on_screen(slot.cell).y < view.bottom())
    }

    /// Where a block stands when it is on the shelf. This may be scrolled out of view.
    pub fn rect_of(&self, index: usize) -> Option<Rect> {
        Some(self.on_screen(self.slots[(*self.slot_of.get(index)?)?].block))
    }

    pub fn block_at(&self, point: Point) -> Option<usize> {
        let slot = self.visible().find(|slot| self.on_screen(slot.cell).contains(point))?;
        self.view().contains(point).then_some(slot.index)
    }

    /// Scrolls as the pointer asks. Returns whether it used the input.
    pub fn scroll(&mut self, input: &Input) -> bool {
        match *input {
            Input::Wheel(at, _) | Input::WheelContinued(at, _)
                if !self.tray.rect().contains(at) =>
            {
                false
            }
            _ => self.fitted_scroll().input(input),
        }
    }

    pub fn reveal(&mut self, index: usize) {
        if let Some(cell) = self.slot_of[index].map(|slot| self.slots[slot].cell) {
            self.fitted_scroll().reveal(cell.y..cell.bottom());
        }
    }

    /// Draws all but the blocks. `is_target` says that a block is about to be left on it.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        count: usize,
        is_target: bool,
        is_still: bool,
        theme: &Theme,
    ) {
        let (tray, view) = (self.tray.rect(), self.view());
        let (width, edge) =
            if is_target { (2.0, theme.accent) } else { (1.0, theme.line.faded(0.6)) };
        canvas.fill_rounded(tray, 14.0, theme.sunken);
        canvas.outline_rounded(tray, 14.0, width, edge);
        let heading = Rect { height: HEADING, ..tray }.inset_by(GAP / 2.0, 0.0);
        let name = text!("shelf", count = count);
        canvas.label(
            &name,
            heading,
            Align::Center,
            theme.small().bold().fitted(&name, heading.width),
        );
        if count > 0 {
            let mut floors =
                Vec::from_iter(self.visible().map(|it| self.on_screen(it.cell).bottom()));
            floors.dedup();
            for y in floors.into_iter().filter(|&y| y <= view.bottom()) {
                canvas.fill_rect(Rect { y, height: 2.0, ..view.inset_by(MARGIN, 0.0) }, theme.line);
            }
        } else if is_still {
            let room = view.centered(view.width.min(120.0) - GAP, 48.0);
            canvas.paragraph(text!("shelf-empty"), room, Align::Center, theme.small());
        }
    }

    /// `resting` gives a block if it is on the shelf, and not in hand or in flight.
    pub fn draw_blocks(
        &self,
        canvas: &mut Canvas,
        resting: impl Fn(usize) -> Option<Block>,
        theme: &Theme,
    ) {
        canvas.clipped(self.view(), |canvas| {
            for (slot, block) in
                self.visible().filter_map(|slot| Some((slot, resting(slot.index)?)))
            {
                let (rect, rgb) = (self.on_screen(slot.block), block.color());
                draw_block(canvas, rect, &block);
                // A dark block and its darker edge would vanish into a dark shelf.
                if [color(rgb), edge_color(rgb)].iter().all(|c| c.contrast(theme.sunken) < 2.0) {
                    canvas.outline_rect(rect, 1.0, theme.muted);
                }
                if let Some(unit) = self.unit {
                    let size = size_text(block.width(), block.height(), Some(unit));
                    if !draw_size(canvas, rect, &block, &size, &[]) && self.has_captions {
                        let above = rect.at(0.5, 0.0).offset(0.0, -7.0);
                        canvas.text(
                            &size.replace(' ', ""),
                            above,
                            caption_style().colored(theme.text),
                        );
                    }
                }
            }
        });
        self.fitted_scroll().draw(canvas, theme);
    }
}
