//! The side panel of an exercise: what is asked, how it is going, and the hint.

use flip_core::rules::Match;
use flipstack_host::draw::{Align, Canvas, Rect, TextStyle};
use flipstack_host::ui::{GAP, Theme};

use crate::practice::{Exercise, Task, Tone};
use crate::screens::frame::panel_room;
use crate::screens::note;

pub struct Brief {
    paragraphs: Vec<(String, Rect, TextStyle)>,
    hint: Option<(String, Rect, TextStyle)>,
    /// What is left for the list of moves.
    pub rest: Rect,
}

impl Brief {
    pub fn new(exercise: &Exercise, game: &Match, mut area: Rect, theme: &Theme) -> Self {
        let (verdict, body) = (exercise.verdict(game), panel_room(area).text(theme.body()));
        let color = match verdict.tone {
            Tone::Asking => theme.text,
            Tone::OnTrack | Tone::Solved => theme.good,
            Tone::Wrong => theme.bad,
        };
        let heading = theme.heading().colored(color).fitted(verdict.heading, area.width);
        let texts = [
            (verdict.heading.to_owned(), heading),
            (verdict.text, body),
            (exercise.consequence().to_owned(), body.bold()),
        ];
        let (mut paragraphs, gap) = (Vec::new(), panel_room(area).gap() / 2.0);
        for (text, style) in texts.into_iter().filter(|(text, _)| !text.is_empty()) {
            let place = area.cut_top(style.height(&text, area.width) + gap);
            paragraphs.push((text, place, style));
        }
        let hint = exercise.hint(game).map(|hint| {
            let place = area.cut_top(note::height(&hint, area.width, body) + GAP);
            (hint, place, body)
        });
        if let Task::Puzzle { id, .. } = exercise.task() {
            let source = id.day.map_or(format!("Seed {}", id.seed), |day| day.to_string());
            let rated = exercise.difficulty().map(|rating| format!("Rated {rating} · "));
            let text = rated.unwrap_or_default() + &source;
            let height = theme.small().height(&text, area.width);
            if height <= area.height {
                paragraphs.push((text, area.cut_top(height + GAP), theme.small()));
            }
        }
        Self { paragraphs, hint, rest: area }
    }

    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme) {
        for (text, place, style) in &self.paragraphs {
            canvas.paragraph(text, *place, Align::Left, *style);
        }
        if let Some((text, place, style)) = &self.hint {
            note::draw(canvas, text, *place, *style, theme);
        }
    }
}
