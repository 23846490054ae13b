//! The scroll position of content that is taller than its place, and its scroll bar.

use std::cell::Cell;
use std::ops::Range;

use super::{Command, Theme};
use crate::draw::{Canvas, Rect};
use crate::input::{Button, Input, Key};
use crate::text;

/// How far a notch of the wheel scrolls, unless the rows of a list are taller.
const LINE: f32 = 48.0;
const SHORTEST_THUMB: f32 = 24.0;
/// How far the pointer moves before a press on the content becomes a drag.
const DRAG_DISTANCE: f32 = 8.0;

/// How far a key scrolls: down for a positive number.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum ScrollBy {
    /// Notches of the wheel.
    Lines(f32),
    /// Heights of the view.
    Pages(f32),
    /// Heights of the content.
    All(f32),
}

/// How far something has been scrolled. A scene keeps one, and lends it to
/// [`Layout::list`](super::Layout::list) or [`Layout::scrolling`](super::Layout::scrolling).
///
/// A board that scrolls by itself calls [`fit`](Self::fit), [`input`](Self::input) and
/// [`draw`](Self::draw) instead.
#[derive(Debug, Clone, Default)]
pub struct Scroll {
    offset: Cell<f32>,
    view: Cell<Rect>,
    height: Cell<f32>,
    row_height: Cell<f32>,
    row_to_show: Cell<Option<usize>>,
    is_bar_held: Cell<bool>,
    content_press: Cell<Option<Press>>,
}

#[derive(Debug, Clone, Copy)]
struct Press {
    y: f32,
    offset: f32,
    is_drag: bool,
}

impl Scroll {
    /// Stays at the end of content that grows, until the player scrolls it.
    pub fn at_end() -> Self {
        Self { offset: f32::INFINITY.into(), ..Self::default() }
    }

    /// The usual keys, for a screen on which they do nothing else.
    pub fn commands() -> [Command<ScrollBy>; 6] {
        let keys = [
            (Key::Up, ScrollBy::Lines(-1.0), text!("scroll")),
            (Key::Down, ScrollBy::Lines(1.0), text!("scroll")),
            (Key::PageUp, ScrollBy::Pages(-1.0), text!("scroll")),
            (Key::PageDown, ScrollBy::Pages(1.0), text!("scroll")),
            (Key::Home, ScrollBy::All(-1.0), text!("scroll-to-end")),
            (Key::End, ScrollBy::All(1.0), text!("scroll-to-end")),
        ];
        keys.map(|(key, by, label)| Command::new(by, label).key(key).repeating())
    }

    /// Carries out one of [`Self::commands`].
    pub fn step(&self, by: ScrollBy) {
        let distance = match by {
            ScrollBy::Lines(lines) => lines * LINE.max(self.row_height.get()),
            ScrollBy::Pages(pages) => pages * (self.view().height - LINE),
            ScrollBy::All(way) => way * self.height.get(),
        };
        self.offset.set(self.offset() + distance);
    }

    /// How much of the content is above the view.
    pub fn offset(&self) -> f32 {
        self.offset.get().min(self.hidden()).max(0.0)
    }

    /// Whether the content was taller than the view when it was last laid out.
    pub fn can_scroll(&self) -> bool {
        self.hidden() > 0.5
    }

    /// Scrolls no further than it takes to show this stretch of the content.
    pub fn reveal(&self, part: Range<f32>) {
        self.offset.set(self.offset().max(part.end - self.view().height).min(part.start));
    }

    /// Brings a row of a list into view, when the list is next laid out.
    pub fn show_row(&self, index: usize) {
        self.row_to_show.set(Some(index));
    }

    /// The rows of a list that were in view when it was last laid out.
    pub fn rows_in_view(&self) -> Range<usize> {
        let rows = |length: f32| (length / self.row_height.get().max(1.0)).round() as usize;
        let first = rows(self.offset());
        first..(first + rows(self.view().height)).min(rows(self.height.get()))
    }

    /// Sets the place on screen, and the height of the content.
    pub fn fit(&self, view: Rect, height: f32) -> &Self {
        self.view.set(view);
        self.height.set(height);
        self
    }

    /// Answers to the wheel and the bar. Returns whether it used the input.
    pub fn input(&self, input: &Input) -> bool {
        let view = self.view();
        match *input {
            Input::PointerDown(at, Button::Left) => {
                let is_on_bar = bar(view).inset_by(-6.0, 0.0).contains(at);
                self.is_bar_held.set(is_on_bar && self.can_scroll());
            }
            Input::PointerUp(..) | Input::FocusLost => self.is_bar_held.set(false),
            _ => {}
        }
        match *input {
            Input::PointerDown(at, _) | Input::PointerMoved(at) if self.is_bar_held.get() => {
                let middle = (at.y - view.y) / view.height * self.height.get();
                self.offset.set(middle - view.height / 2.0);
            }
            Input::Wheel(_, notches) | Input::WheelContinued(_, notches) if self.can_scroll() => {
                self.step(ScrollBy::Lines(-notches as f32));
            }
            _ => return false,
        }
        true
    }

    /// Moves the content with a pointer that drags it. Returns whether it used the input.
    pub(super) fn drag_content(&self, input: &Input) -> bool {
        match (input, self.content_press.get()) {
            (&Input::PointerDown(at, Button::Left), _) => {
                let press = Press { y: at.y, offset: self.offset(), is_drag: false };
                self.content_press
                    .set((self.can_scroll() && self.view().contains(at)).then_some(press));
            }
            (Input::PointerUp(..) | Input::FocusLost, _) => self.content_press.set(None),
            (Input::PointerMoved(at), Some(press))
                if press.is_drag || (at.y - press.y).abs() > DRAG_DISTANCE =>
            {
                self.content_press.set(Some(Press { is_drag: true, ..press }));
                self.offset.set(press.offset + press.y - at.y);
                return true;
            }
            _ => {}
        }
        false
    }

    /// If `control` is in a list's last row in view, scrolls one row on. `rows` is 1 for down, and
    /// -1 for up.
    pub(super) fn uncover_row_after(&self, control: Rect, rows: f32) {
        let step = rows * self.row_height.get();
        if !self.view().contains(control.center().offset(0.0, step)) {
            self.offset.set(self.offset() + step);
        }
    }

    pub(super) fn is_list(&self) -> bool {
        self.row_height.get() > 0.0
    }

    /// Draws the bar just inside the view's right edge, if there is anything to scroll to.
    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme) {
        let (view, track) = (self.view(), bar(self.view()));
        if self.can_scroll() && view.height > 0.0 {
            let height = view.height * view.height / self.height.get();
            let height = height.max(SHORTEST_THUMB.min(view.height));
            let y = view.y + self.offset() / self.hidden() * (view.height - height);
            canvas.fill_rounded(track, 3.0, theme.line.faded(0.5));
            canvas.fill_rounded(Rect { y, height, ..track }, 3.0, theme.muted);
        }
    }

    /// Fits a list, of which only whole rows show.
    pub(super) fn fit_rows(&self, area: Rect, count: usize, row_height: f32) -> &Self {
        let height = (area.height / row_height + 0.01).floor() * row_height;
        self.fit(Rect { height, ..area }, count as f32 * row_height).row_height.set(row_height);
        if let Some(top) = self.row_to_show.take().map(|index| index as f32 * row_height) {
            self.reveal(top..top + row_height);
        }
        self
    }

    pub(super) fn view(&self) -> Rect {
        self.view.get()
    }

    /// How much of the content does not fit.
    fn hidden(&self) -> f32 {
        self.height.get() - self.view().height
    }
}

fn bar(mut view: Rect) -> Rect {
    view.cut_right(6.0)
}
