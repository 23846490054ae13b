//! The numbered list of a round's moves.

use flip_core::rules::Match;
use flip_core::words;
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::input::{Input, Key};
use flipstack_host::ui::{Command, GAP, Scroll, ScrollBy, Theme};

use super::frame::panel_room;

pub struct Log {
    scroll: Scroll,
}

impl Default for Log {
    fn default() -> Self {
        Self { scroll: Scroll::at_end() }
    }
}

/// The list's place, in whole rows and with a margin for its bar, and the height of all its rows.
struct Extent {
    view: Rect,
    row: f32,
    height: f32,
}

impl Extent {
    fn new(game: &Match, area: Rect) -> Self {
        let row = panel_room(area).length(20.0, 26.0);
        let view =
            Rect { height: (area.height / row).floor().max(0.0) * row, ..area.inset_by(-GAP, 0.0) };
        Self { view, row, height: row * game.round().steps().len() as f32 }
    }
}

impl Log {
    pub fn commands() -> [Command<ScrollBy>; 2] {
        [(Key::PageUp, -1.0), (Key::PageDown, 1.0)].map(|(key, way)| {
            Command::new(ScrollBy::Lines(2.0 * way), "Scroll the moves").key(key).repeating()
        })
    }

    /// Answers to the wheel and the bar. Returns whether it used the input.
    pub fn input(&mut self, input: &Input, game: &Match, area: Rect) -> bool {
        let extent = Extent::new(game, area);
        self.scroll.fit(extent.view, extent.height).input(input)
    }

    pub fn step(&mut self, by: ScrollBy, game: &Match, area: Rect) {
        let extent = Extent::new(game, area);
        self.scroll.fit(extent.view, extent.height).step(by);
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Match, mut area: Rect, theme: &Theme) {
        let (extent, style) = (Extent::new(game, area), panel_room(area).text(theme.body()));
        let (scroll, steps, Extent { view, row, height }) =
            (&self.scroll, game.round().steps(), extent);
        if steps.is_empty() && view.height > 0.0 {
            canvas.label(
                "No moves yet.",
                area.cut_top(row),
                Align::Left,
                style.colored(theme.muted),
            );
        }
        let (first, digits) =
            ((scroll.fit(view, height).offset() / row).round() as usize, theme.small().tabular());
        let numbers = digits.width(&steps.len().to_string());
        for (index, step) in steps.iter().enumerate().skip(first).take((view.height / row) as usize)
        {
            let (mut line, is_newest) = (area.cut_top(row), index + 1 == steps.len());
            if is_newest {
                canvas.fill_rounded(
                    Rect { x: line.x - 5.0, width: line.width + 5.0, ..line },
                    6.0,
                    theme.sunken,
                );
            }
            canvas.label(
                &(index + 1).to_string(),
                line.cut_left(numbers + 0.5),
                Align::Right,
                digits,
            );
            line.cut_left(6.0);
            let (name, name_style) = (
                game.setup().name(step.seat),
                style.bold().colored(theme.players[step.seat.index()]),
            );
            let fits =
                |told: &String| name_style.width(name) + style.width(told) + GAP <= line.width;
            let told = Some(words::narration(step.choice))
                .filter(fits)
                .unwrap_or_else(|| words::short_narration(step.choice));
            let name = name_style.elide(name, line.width - style.width(&told) - 5.0);
            canvas.text_left(
                &name,
                line.cut_left(name_style.width(&name) + 4.0).at(0.0, 0.5),
                name_style,
            );
            canvas.label(
                &told,
                line,
                Align::Left,
                style.colored(if is_newest { theme.text } else { theme.muted }),
            );
        }
        if view.height > 0.0 {
            scroll.fit(view, height).draw(canvas, theme);
        }
    }
}
