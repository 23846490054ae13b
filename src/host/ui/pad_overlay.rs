//! The two pop-ups for a gamepad: a list of the screen's commands, and an on-screen keyboard.

use super::command::{Common, Kind};
use super::pad_map::{draw_legend, first_key};
use super::{Command, Controls, GAP, Theme, look, spread};
use crate::draw::{Align, Canvas, Color, Rect};
use crate::input::{Input, Key, Keystroke, PadBrand, PadButton};
use crate::text;

const LINE: f32 = 28.0;
const LETTERS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm/#."];

pub struct PadOverlay<A> {
    content: Content<A>,
    controls: Controls<Cell>,
}

enum Content<A> {
    Commands { lines: Vec<(A, String)>, page: usize },
    Letters { is_upper: bool },
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Cell {
    Line(usize),
    NextPage,
    Letter(char),
    Capitals,
    Delete,
    Done,
}

/// What the player has picked on it.
pub enum Picked<A> {
    Action(A),
    /// For the field that has the focus. The overlay stays.
    Typing(Input),
    Nothing,
    Close,
}

impl<A: Clone> PadOverlay<A> {
    /// Lists each enabled command that has a key, unless the D-pad or the focus can reach it.
    pub fn of_commands(commands: &[Command<A>]) -> Self {
        let mut lines: Vec<(A, String)> = Vec::new();
        for command in commands.iter().filter(|command| command.is_enabled()) {
            // A label such as "+" means nothing in a list, so its help is shown instead.
            let Common { label, help, .. } = &command.common;
            let is_sign = !label.contains(char::is_alphanumeric);
            let label = help.as_ref().filter(|_| is_sign).unwrap_or(label);
            let is_drawn = command.drawn_place().is_some();
            // Arrows that share a label are the D-pad's.
            let is_alone = || {
                commands.iter().filter(|it| it.common.label == command.common.label).count() == 1
            };
            let is_listed = match (&command.kind, first_key(command)) {
                (Kind::Paste(_), _) | (_, None) => false,
                _ if matches!(command.common.button, Some((PadButton::A | PadButton::B, _))) => {
                    false
                }
                (_, Some(Keystroke { key: Key::PageUp | Key::PageDown, .. })) => is_drawn,
                (_, Some(stroke)) if stroke.key.direction().is_some() => is_alone(),
                _ => !command.common.is_keyboard_only,
            };
            if is_listed && !label.is_empty() && lines.iter().all(|line| line.1 != *label) {
                lines.push((command.action.clone(), label.clone()));
            }
        }
        Self::with(Content::Commands { lines, page: 0 }, Cell::Line(0))
    }

    pub fn of_letters() -> Self {
        Self::with(Content::Letters { is_upper: false }, Cell::Letter('q'))
    }

    fn with(content: Content<A>, first: Cell) -> Self {
        let mut controls = Controls::default();
        controls.focus(Some(first));
        controls.show_focus(&[]);
        Self { content, controls }
    }

    pub fn press(&mut self, button: PadButton, screen: Rect) -> Picked<A> {
        let key = match button {
            PadButton::A => Key::Space,
            PadButton::Left => Key::Left,
            PadButton::Right => Key::Right,
            PadButton::Up => Key::Up,
            PadButton::Down => Key::Down,
            PadButton::B | PadButton::Start => return Picked::Close,
            PadButton::X => return self.pick(Cell::Delete, screen),
            PadButton::Y => return self.pick(Cell::Capitals, screen),
            _ => return Picked::Nothing,
        };
        let chosen = self.controls.input(&Input::Key(key.plain()), &self.layout(screen).1);
        chosen.map_or(Picked::Nothing, |chosen| self.pick(chosen.action, screen))
    }

    fn pick(&mut self, cell: Cell, screen: Rect) -> Picked<A> {
        match (cell, &mut self.content) {
            (Cell::Line(index), Content::Commands { lines, .. }) => {
                return Picked::Action(lines[index].0.clone());
            }
            (Cell::NextPage, Content::Commands { lines, page }) => {
                *page = (*page + 1) % lines.len().div_ceil(page_length(screen));
            }
            (Cell::Letter(letter), &mut Content::Letters { is_upper }) => {
                return Picked::Typing(Input::Typed(cased(letter, is_upper).into()));
            }
            (Cell::Capitals, Content::Letters { is_upper }) => *is_upper = !*is_upper,
            (Cell::Delete, Content::Letters { .. }) => {
                return Picked::Typing(Input::Key(Key::Backspace.plain()));
            }
            (Cell::Done, _) => return Picked::Close,
            _ => {}
        }
        Picked::Nothing
    }

    /// The card, and the controls on it.
    fn layout(&self, screen: Rect) -> (Rect, Vec<Command<Cell>>) {
        match &self.content {
            Content::Commands { lines, page } => {
                let length = page_length(screen);
                let shown = lines.iter().enumerate().skip(page * length).take(length);
                let mut cells: Vec<_> =
                    shown.map(|(index, line)| Command::new(Cell::Line(index), &line.1)).collect();
                cells.extend(
                    (lines.len() > length)
                        .then(|| Command::new(Cell::NextPage, text!("pad-next-page"))),
                );
                let rows = cells.len().div_ceil(2);
                let card = screen.centered(624.0, LINE * rows as f32 + 3.0 * GAP);
                let columns = card.inset(1.5 * GAP).columns(2, GAP);
                let places = columns.flat_map(|column| column.rows(rows, 0.0));
                (card, spread(places, cells.into_iter().map(Command::listed)).collect())
            }
            &Content::Letters { is_upper } => {
                let card = screen.centered(520.0, 328.0);
                let mut rows = card.inset(2.0 * GAP).rows(6, GAP).skip(1);
                let mut cells = Vec::new();
                for (letters, row) in LETTERS.into_iter().zip(&mut rows) {
                    let key = |letter| Command::new(Cell::Letter(letter), cased(letter, is_upper));
                    cells.extend(spread(row.columns(letters.len(), GAP), letters.chars().map(key)));
                }
                let last = [
                    Command::new(Cell::Capitals, text!("pad-capitals")).choice(is_upper),
                    Command::new(Cell::Letter(' '), text!("pad-space")),
                    Command::new(Cell::Delete, text!("pad-delete")),
                    Command::new(Cell::Done, text!("pad-done")).primary(true),
                ];
                cells.extend(spread(rows.flat_map(|row| row.columns(4, GAP)), last));
                (card, cells)
            }
        }
    }

    pub fn focused_label(&self, screen: Rect) -> Option<String> {
        self.controls.focused(&self.layout(screen).1).map(|cell| cell.label().into())
    }

    /// `text` is that of the field that has the focus.
    pub fn draw(&self, canvas: &mut Canvas, screen: Rect, text: &str, theme: &Theme) {
        let (card, cells) = self.layout(screen);
        canvas.fill_rect(screen, Color::BLACK.faded(0.45));
        look::panel(canvas, card, theme);
        if let Content::Letters { .. } = self.content {
            let line = card.inset(2.0 * GAP).cut_top(42.0);
            canvas.fill_rounded(line, GAP, theme.sunken);
            // The end of a long text is the part that is being typed.
            let end: String = text.chars().skip(text.chars().count().saturating_sub(32)).collect();
            canvas.label(&format!("{end}|"), line.inset(GAP), Align::Left, theme.body());
        }
        self.controls.draw(canvas, &cells, theme);
    }

    pub fn draw_legend(&self, canvas: &mut Canvas, area: Rect, brand: PadBrand, theme: &Theme) {
        use PadButton::{A, B, X, Y};
        let entries: &[_] = match self.content {
            Content::Commands { .. } => &[(A, text!("pad-choose")), (B, text!("pad-close"))],
            Content::Letters { .. } => &[
                (A, text!("pad-type")),
                (X, text!("pad-delete")),
                (Y, text!("pad-capitals")),
                (B, text!("pad-done")),
            ],
        };
        draw_legend(canvas, area, brand, entries, theme);
    }
}

/// Two columns, less a cell that turns the page.
fn page_length(screen: Rect) -> usize {
    2 * ((screen.height - 5.0 * GAP) / LINE) as usize - 1
}

fn cased(letter: char, is_upper: bool) -> char {
    if is_upper { letter.to_ascii_uppercase() } else { letter }
}
