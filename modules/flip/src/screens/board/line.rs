//! The best line to the end of the round, as words that can be clicked.

use flip_core::rules::{Move, Step};
use flip_core::words;
use flipstack_host::draw::{Align, Canvas, Rect, TextStyle};
use flipstack_host::ui::Theme;

use crate::screens::frame::light_row;

pub struct BestLine<'a> {
    steps: &'a [Step],
    style: TextStyle,
    /// For as many moves as there is room for.
    words: Vec<(String, Rect)>,
    area: Rect,
}

impl<'a> BestLine<'a> {
    /// In whole words if they all fit, and otherwise as the terminal's short commands.
    pub fn new(steps: &'a [Step], area: Rect) -> Self {
        let [large, small] = [Theme::LIGHT.body(), Theme::LIGHT.small()].map(TextStyle::bold);
        let lay_out = |word: fn(Move) -> String, style| Self {
            steps,
            style,
            words: flow(steps, word, style, area),
            area,
        };
        let in_full = [large, small].into_iter().map(|style| lay_out(words::advice, style));
        let mut whole =
            in_full.chain([lay_out(short, small)]).filter(|line| line.words.len() == steps.len());
        whole.next().unwrap_or_else(|| {
            let narrower = Rect { width: area.width - small.width("and 000 more"), ..area };
            Self { steps, style: small, words: flow(steps, short, small, narrower), area }
        })
    }

    pub fn places(&self) -> impl Iterator<Item = Rect> {
        self.words.iter().map(|word| word.1)
    }

    /// The moves up to the one that is `hovered` light up, since a click makes them all.
    pub fn draw(&self, canvas: &mut Canvas, hovered: Option<usize>, theme: &Theme) {
        for (index, ((word, place), step)) in self.words.iter().zip(self.steps).enumerate() {
            light_row(canvas, *place, hovered == Some(index), hovered > Some(index), theme);
            canvas.text(word, place.center(), self.style.colored(theme.players[step.seat.index()]));
        }
        if let Some(last) = self.places().last().filter(|_| self.words.len() < self.steps.len()) {
            let rest = format!("and {} more", self.steps.len() - self.words.len());
            let row = Rect { x: self.area.x, width: self.area.width, ..last };
            // With the margin that the words have.
            let row = row.inset_by(self.style.size / 2.0, 0.0);
            canvas.label(&rest, row, Align::Right, theme.small());
        }
    }
}

fn short(choice: Move) -> String {
    match choice {
        Move::Flip(face) => format!("f{face}"),
        Move::Play { face, .. } => format!("p{face}"),
        Move::Take(change) => format!("t{change}"),
    }
}

fn flow(
    steps: &[Step],
    word: fn(Move) -> String,
    style: TextStyle,
    area: Rect,
) -> Vec<(String, Rect)> {
    let mut next = Rect { width: 0.0, height: style.size + 8.0, ..area };
    let place = |step: &Step| {
        let text = word(step.choice);
        next = Rect { x: next.right(), width: style.width(&text) + style.size, ..next };
        if next.right() > area.right() {
            (next.x, next.y) = (area.x, next.bottom());
        }
        (next.bottom() <= area.bottom() + 0.5).then_some((text, next))
    };
    steps.iter().map_while(place).collect()
}
