//! A page to read, such as the help or the records, and the help's list of keys.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::look::key_cap;
use super::{Command, GAP, Layout, Text, Theme, Trigger};
use crate::draw::{Canvas, Rect, TextStyle};
use crate::input::{Key, Keystroke};
use crate::text;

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
    Picture { height: f32, draw: Drawing, reading: String },
}

type Draw = dyn Fn(&mut Canvas, Rect, &Theme) + Send + Sync + RefUnwindSafe;

#[derive(Clone)]
struct Drawing(Arc<Draw>);

impl fmt::Debug for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Drawing")
    }
}

impl PartialEq for Drawing {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Sheet {
    /// An empty sheet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts a section.
    pub fn heading(self, text: impl Into<String>) -> Self {
        self.with(Part::Heading(text.into()))
    }

    /// Text that wraps to the page. A line end in it starts a new paragraph.
    pub fn paragraph(self, text: impl Into<String>) -> Self {
        text.into().lines().fold(self, |sheet, line| sheet.with(Part::Paragraph(line.into())))
    }

    /// Whether nothing has been added to it.
    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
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

    /// A picture that `draw` draws, as wide as the page and `height` tall.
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
        self.with(Part::Picture { height, draw: Drawing(Arc::new(draw)), reading: String::new() })
    }

    /// What a screen reader says for the picture that was added last.
    pub fn read_as(mut self, text: impl Into<String>) -> Self {
        if let Some(Part::Picture { reading, .. }) = self.parts.last_mut() {
            *reading = text.into();
        }
        self
    }

    pub(crate) fn layout<A: 'static>(&self, theme: &'static Theme) -> Layout<'_, A> {
        let mut column = Layout::column().gap(0.0);
        // A table's rows come together with its titles.
        for (index, parts) in
            self.parts.chunk_by(|_, next| matches!(next, Part::Row(_))).enumerate()
        {
            let widths = column_widths(parts, theme);
            column =
                column.extend(parts.iter().map(|part| part.layout(index == 0, &widths, theme)));
        }
        column
    }

    fn with(mut self, part: Part) -> Self {
        self.parts.push(part);
        self
    }
}

impl Part {
    fn layout<A: 'static>(
        &self,
        is_first: bool,
        widths: &[f32],
        theme: &'static Theme,
    ) -> Layout<'_, A> {
        let (column, gap) = (Layout::column().gap(0.0), Layout::stack);
        match self {
            Self::Heading(text) => column
                .fixed(if is_first { 0.0 } else { 2.0 * GAP }, gap())
                .fixed(28.0, Text::line(text, theme.heading()))
                .fixed(GAP, gap()),
            Self::Paragraph(text) => column.paragraph(text).fixed(GAP, gap()),
            Self::Picture { height, draw, reading } => {
                let picture = Layout::picture(move |canvas, area| draw.0(canvas, area, theme));
                let picture = if reading.is_empty() { picture } else { picture.read_as(reading) };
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
                let reading = format!("{}: {}", line.caps().join(", "), line.meaning);
                let row = Layout::row().fixed(176.0, caps).grow(1.0, meaning).read_as(reading);
                column.push(row).fixed(GAP, gap())
            }
            Self::Columns(cells) => column
                .fixed(GAP / 2.0, gap())
                .fixed(32.0, table_row(cells, widths, theme.small().bold())),
            Self::Row(cells) => {
                let row = table_row(cells, widths, theme.body()).background(|canvas, row, _| {
                    canvas.line(row.at(0.0, 0.0), row.at(1.0, 0.0), 1.0, theme.line);
                });
                column.fixed(32.0, row)
            }
        }
    }
}

/// The width of the longest text in each column. The columns share the page in that proportion.
fn column_widths(table: &[Part], theme: &Theme) -> Vec<f32> {
    let mut widths = Vec::new();
    for part in table {
        let (Part::Columns(cells) | Part::Row(cells)) = part else { continue };
        widths.resize(widths.len().max(cells.len()), 0.0);
        for (width, cell) in widths.iter_mut().zip(cells) {
            // One very long name must not squeeze the figures.
            *width = theme.body().width(cell).clamp(64.0, 320.0).max(*width);
        }
    }
    widths
}

fn table_row<'a, A: 'static>(cells: &[String], widths: &[f32], style: TextStyle) -> Layout<'a, A> {
    let add = |row: Layout<'a, A>, (index, &width): (usize, &f32)| {
        let text = Text::line(cells.get(index).map_or("", String::as_str), style);
        row.grow(width, if index == 0 { text } else { text.right() })
    };
    widths.iter().enumerate().fold(Layout::row(), add).read_as(cells.join(", "))
}

/// A line of the help: some keys, and what they do.
#[derive(Debug, Clone, PartialEq)]
pub struct KeyLine {
    pub heading: &'static str,
    pub triggers: Vec<Trigger>,
    pub meaning: String,
}

/// A line for each meaning, in the table's order.
pub fn key_lines<A>(commands: &[Command<A>]) -> Vec<KeyLine> {
    let mut lines: Vec<KeyLine> = Vec::new();
    for command in commands.iter().map(|command| &command.common) {
        let meaning = command.help.as_ref().unwrap_or(&command.label);
        for &trigger in &command.triggers {
            match lines.iter_mut().find(|line| line.meaning == *meaning) {
                Some(line) if line.triggers.contains(&trigger) => {}
                Some(line) => line.triggers.push(trigger),
                None => lines.push(KeyLine {
                    heading: command.heading.unwrap_or(text!("keys-heading")),
                    triggers: vec![trigger],
                    meaning: meaning.clone(),
                }),
            }
        }
    }
    lines
}

impl KeyLine {
    /// What is written on each key. Modified arrows, and a long run of digits, share one.
    pub fn caps(&self) -> Vec<String> {
        let caps: Vec<String> = self.triggers.iter().map(Trigger::to_string).collect();
        let is_arrow = |trigger: &Trigger| matches!(trigger, Trigger::Key(stroke) if stroke.key.direction().is_some());
        let is_digit = |trigger: &Trigger| {
            matches!(trigger, Trigger::Key(Keystroke { key: Key::Char('0'..='9'), .. }))
        };
        match (&caps[..], caps[0].rsplit_once('+')) {
            ([_, _, _, _], Some((modifier, _))) if self.triggers.iter().all(is_arrow) => {
                vec![text!("key-with-arrow", modifier = modifier)]
            }
            ([first, _, _, _, .., last], _) if self.triggers.iter().all(is_digit) => {
                vec![format!("{first}–{last}")]
            }
            _ => caps,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_that_say_the_same_share_a_line_and_one_without_keys_has_none() {
        let mut commands = vec![
            Command::new((), "Turn").key(Key::Space).key(Trigger::Wheel).enabled(false),
            Command::new((), "Only a button"),
        ];
        commands.extend(Key::ARROWS.map(|key| Command::new((), "Jump").key(key.ctrl())));
        commands.extend(('1'..='6').map(|digit| Command::new((), digit).key(digit).help("Play")));
        let line = |line: &KeyLine| format!("{}: {}", line.caps().join(" "), line.meaning);
        let lines: Vec<_> = key_lines(&commands).iter().map(line).collect();
        assert_eq!(lines, ["Space Wheel: Turn", "Ctrl+Arrow: Jump", "1–6: Play"]);
    }
}
