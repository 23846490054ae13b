//! A page to read, such as the help or the records.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::look::key_cap;
use super::{GAP, KeyLine, Layout, Text, Theme};
use crate::draw::{Canvas, Rect, TextStyle};

/// Headings, paragraphs, tables and pictures, in the order of reading.
#[derive(Debug, Clone, Default, PartialEq)]
#[must_use]
pub struct Sheet {
    parts: Vec<Part>,
}

#[derive(Debug, Clone, PartialEq)]
enum Part {
    Heading(String),
    Paragraph(String),
    Keys(KeyLine),
    Columns(Vec<String>),
    Row(Vec<String>),
    Picture(Picture),
}

type Draw = dyn Fn(&mut Canvas, Rect, &Theme) + Send + Sync + RefUnwindSafe;

#[derive(Clone)]
struct Picture {
    height: f32,
    draw: Arc<Draw>,
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture").field("height", &self.height).finish_non_exhaustive()
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.draw, &other.draw)
    }
}

impl Sheet {
    /// With nothing on it.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts a section.
    pub fn heading(self, text: impl Into<String>) -> Self {
        self.with(Part::Heading(text.into()))
    }

    /// Text that wraps to the page.
    pub fn paragraph(self, text: impl Into<String>) -> Self {
        self.with(Part::Paragraph(text.into()))
    }

    /// Adds the lines, each under its own heading.
    pub(crate) fn keys(mut self, mut lines: Vec<KeyLine>) -> Self {
        while let Some(heading) = lines.first().map(|line| line.heading) {
            self = self.heading(heading);
            self.parts.extend(lines.extract_if(.., |line| line.heading == heading).map(Part::Keys));
        }
        self
    }

    /// Starts a table. Its first column is set to the left, and the others to the right.
    pub fn columns(self, titles: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.with(Part::Columns(titles.into_iter().map(Into::into).collect()))
    }

    /// A row of the table.
    pub fn row(self, cells: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.with(Part::Row(cells.into_iter().map(Into::into).collect()))
    }

    /// Anything that `draw` makes of an area as wide as the page and `height` tall.
    ///
    /// ```
    /// # use flipstack_host as flipstack;
    /// use flipstack::ui::Sheet;
    ///
    /// let done = 0.4;
    /// let sheet = Sheet::new().heading("Progress").picture(8.0, move |canvas, mut bar, theme| {
    ///     canvas.fill_rect(bar, theme.sunken);
    ///     canvas.fill_rect(bar.cut_left(bar.width * done), theme.accent);
    /// });
    /// ```
    pub fn picture(
        self,
        height: f32,
        draw: impl Fn(&mut Canvas, Rect, &Theme) + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        self.with(Part::Picture(Picture { height, draw: Arc::new(draw) }))
    }

    pub(crate) fn layout<A: 'static>(&self, theme: &'static Theme) -> Layout<'_, A> {
        let parts = self.parts.iter().enumerate();
        Layout::column().gap(0.0).extend(parts.map(|(index, part)| part.layout(index == 0, theme)))
    }

    fn with(mut self, part: Part) -> Self {
        self.parts.push(part);
        self
    }
}

impl Part {
    fn layout<A: 'static>(&self, is_first: bool, theme: &'static Theme) -> Layout<'_, A> {
        let (column, gap) = (Layout::column().gap(0.0), Layout::stack);
        match self {
            Self::Heading(text) => column
                .fixed(if is_first { 0.0 } else { 2.0 * GAP }, gap())
                .fixed(28.0, Text::line(text, theme.heading()))
                .fixed(GAP, gap()),
            Self::Paragraph(text) => column.paragraph(text).fixed(GAP, gap()),
            Self::Picture(Picture { height, draw }) => {
                let picture = Layout::picture(move |canvas, area| draw(canvas, area, theme));
                column.fixed(*height, picture).fixed(GAP, gap())
            }
            Self::Keys(line) => {
                let caps = Layout::picture(move |canvas, area| {
                    let mut left = area.at(0.0, 0.0).offset(0.0, theme.body().line_height() / 2.0);
                    for key in line.caps() {
                        left.x += key_cap(canvas, &key, left, theme.text) + GAP / 2.0;
                    }
                });
                let meaning = Text::paragraph(&line.meaning, theme.body());
                column.push(Layout::row().fixed(176.0, caps).grow(1.0, meaning)).fixed(GAP, gap())
            }
            Self::Columns(cells) => {
                column.fixed(GAP / 2.0, gap()).fixed(32.0, table_row(cells, theme.small().bold()))
            }
            Self::Row(cells) => {
                let row = table_row(cells, theme.body()).background(|canvas, row, _| {
                    canvas.line(row.at(0.0, 0.0), row.at(1.0, 0.0), 1.0, theme.line);
                });
                column.fixed(32.0, row)
            }
        }
    }
}

fn table_row<A: 'static>(cells: &[String], style: TextStyle) -> Layout<'_, A> {
    let mut cells = cells.iter().map(|cell| Text::line(cell, style));
    let first = Layout::row().gap(0.0).grow(0.38, cells.next());
    first.grow(0.62, Layout::row().equal(cells.map(Text::right)))
}
