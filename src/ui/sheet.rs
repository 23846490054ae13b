//! A page to read, such as the help or the records.

use super::{Controls, GAP, Page, Scroll, Theme, key_cap, panel};
use crate::draw::{Align, Canvas, Rect};
use crate::input::Input;
use crate::module::Context;
use crate::module::{Next, Scene};

#[derive(Debug, Clone, PartialEq)]
pub struct Sheet {
    title: String,
    parts: Vec<Part>,
}

#[derive(Debug, Clone, PartialEq)]
enum Part {
    Heading(String),
    Paragraph(String),
    Key { keys: String, meaning: String },
    Columns(Vec<String>),
    Row(Vec<String>),
}

impl Sheet {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), parts: Vec::new() }
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn heading(self, text: impl Into<String>) -> Self {
        self.with(Part::Heading(text.into()))
    }

    pub fn paragraph(self, text: impl Into<String>) -> Self {
        self.with(Part::Paragraph(text.into()))
    }

    /// `keys` are separated by spaces, and each is drawn as a key.
    pub fn key(self, keys: &str, meaning: &str) -> Self {
        self.with(Part::Key { keys: keys.into(), meaning: meaning.into() })
    }

    /// Starts a table. Its first column is set to the left, and the others to the right.
    pub fn columns(self, titles: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.with(Part::Columns(titles.into_iter().map(Into::into).collect()))
    }

    pub fn row(self, cells: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.with(Part::Row(cells.into_iter().map(Into::into).collect()))
    }

    fn with(mut self, part: Part) -> Self {
        self.parts.push(part);
        self
    }

    /// Each part with its place, measured from the top of the sheet.
    fn lay_out(&self, column: Rect, theme: &Theme) -> impl Iterator<Item = (&Part, Rect)> {
        self.parts.iter().scan(0.0, move |top, part| {
            let place =
                Rect { y: *top, height: part.height(column.width, *top == 0.0, theme), ..column };
            *top = place.bottom();
            Some((part, place))
        })
    }
}

const KEYS_WIDTH: f32 = 184.0;

impl Part {
    fn height(&self, width: f32, is_first: bool, theme: &Theme) -> f32 {
        match self {
            Self::Heading(_) => {
                if is_first {
                    36.0
                } else {
                    52.0
                }
            }
            Self::Paragraph(text) => theme.body().height(text, width) + GAP,
            Self::Key { meaning, .. } => theme.body().height(meaning, width - KEYS_WIDTH) + GAP,
            Self::Columns(_) => 36.0,
            Self::Row(_) => 32.0,
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut place: Rect, theme: &Theme) {
        match self {
            Self::Heading(text) => canvas.label(
                text,
                place.cut_bottom(36.0).cut_top(28.0),
                Align::Left,
                theme.heading(),
            ),
            Self::Paragraph(text) => _ = canvas.paragraph(text, place, Align::Left, theme.body()),
            Self::Key { keys, meaning } => {
                let mut left =
                    place.cut_left(KEYS_WIDTH).cut_top(theme.body().line_height()).at(0.0, 0.5);
                for key in keys.split(' ') {
                    left.x += key_cap(canvas, key, left, theme.text) + GAP / 2.0;
                }
                canvas.paragraph(meaning, place, Align::Left, theme.body());
            }
            Self::Columns(cells) | Self::Row(cells) => {
                let is_row = matches!(self, Self::Row(_));
                let style = if is_row { theme.body() } else { theme.small().bold() };
                let mut row = place.cut_bottom(32.0);
                if is_row {
                    canvas.line(row.at(0.0, 0.0), row.at(1.0, 0.0), 1.0, theme.line);
                }
                let Some((first, rest)) = cells.split_first() else { return };
                canvas.label(first, row.cut_left(row.width * 0.38), Align::Left, style);
                for (cell, place) in rest.iter().zip(row.columns(rest.len(), GAP)) {
                    canvas.label(cell, place, Align::Right, style);
                }
            }
        }
    }
}

/// Shows a sheet until the player goes back.
pub struct SheetScene {
    sheet: Sheet,
    scroll: Scroll,
    controls: Controls<()>,
}

struct Layout {
    page: Page,
    card: Rect,
    view: Rect,
    column: Rect,
    height: f32,
}

impl SheetScene {
    pub fn new(sheet: Sheet) -> Self {
        Self { sheet, scroll: Scroll::default(), controls: Controls::default() }
    }

    fn layout(&self, context: &Context) -> Layout {
        const MARGIN: f32 = 3.0 * GAP;
        let page = Page::new(context.size());
        let card = page.body.centered(page.body.width.min(760.0), page.body.height);
        let column = card.inset_by(4.0 * GAP, MARGIN);
        let text_height = self
            .sheet
            .lay_out(column, context.theme())
            .last()
            .map_or(0.0, |(_, place)| place.bottom());
        let card = Rect { height: card.height.min(text_height + 2.0 * MARGIN), ..card };
        Layout {
            page,
            card,
            view: card.inset(GAP),
            column,
            height: text_height + 2.0 * (MARGIN - GAP) - 0.5,
        }
    }
}

impl Scene for SheetScene {
    fn input(&mut self, input: &Input, context: &mut Context) -> Next {
        let Layout { page, view, height, .. } = self.layout(context);
        if self.scroll.input(input, view, height) {
            return Next::Stay;
        }
        self.controls
            .input(input, &[page.back_button(())], context)
            .action()
            .map_or(Next::Stay, |()| Next::Back)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (theme, Layout { page, card, view, column, height }) =
            (context.theme(), self.layout(context));
        page.draw_title(canvas, &self.sheet.title, theme);
        panel(canvas, card, theme);
        let top = column.y - self.scroll.offset(view, height);
        canvas.clipped(view, |canvas| {
            for (part, place) in self.sheet.lay_out(column, theme) {
                part.draw(canvas, place.offset(0.0, top), theme);
            }
        });
        self.scroll.draw(canvas, view, height, theme);
        let prompt = if height > view.height {
            "Scroll with the wheel or the arrow keys. Esc goes back."
        } else {
            "Esc goes back."
        };
        page.draw_prompt(canvas, prompt, theme.muted, theme);
        self.controls.draw(canvas, &[page.back_button(())], theme);
    }

    fn help(&self) -> Sheet {
        Sheet::new(&self.sheet.title)
            .heading("Keys")
            .key("↑ ↓ PgUp PgDn", "Scroll")
            .key("Home End", "Go to the top or the bottom")
    }
}
