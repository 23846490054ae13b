//! Messages that show over any screen, and go away by themselves.

use std::collections::VecDeque;
use std::time::Duration;

use crate::draw::{Align, Canvas, Point, Rect, Size};
use crate::ui::{GAP, Theme};

/// How many show at once. Any more wait their turn.
const MOST_SHOWN: usize = 3;
const MOST_CHARACTERS: usize = 400;

#[derive(Default)]
pub struct Notices(VecDeque<Notice>);

struct Notice {
    message: String,
    time_left: Duration,
}

impl Notices {
    pub fn add(&mut self, message: &str) {
        let message: String = message.chars().take(MOST_CHARACTERS).collect();
        let reading_time = Duration::from_millis(2000 + 55 * message.len() as u64);
        self.0.retain(|notice| notice.message != message);
        self.0.push_back(Notice { message, time_left: reading_time });
    }

    pub fn advance(&mut self, elapsed: Duration) {
        for notice in self.0.iter_mut().take(MOST_SHOWN) {
            notice.time_left = notice.time_left.saturating_sub(elapsed);
        }
        self.0.retain(|notice| !notice.time_left.is_zero());
    }

    /// How long until one goes away.
    pub fn next_change(&self) -> Option<Duration> {
        self.0.iter().take(MOST_SHOWN).map(|notice| notice.time_left).min()
    }

    /// Removes the notice at `point`, and returns whether there was one.
    pub fn dismiss(&mut self, point: Point, size: Size) -> bool {
        let index = self.places(size).position(|(_, place)| place.contains(point));
        index.and_then(|index| self.0.remove(index)).is_some()
    }

    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme) {
        for (message, place) in self.places(canvas.size()) {
            canvas.shadow(place.offset(0.0, 4.0), 10.0, 10.0, theme.shadow);
            canvas.fill_rounded(place, 10.0, theme.text);
            let style = theme.body().colored(theme.ground);
            canvas.paragraph(message, place.inset_by(2.0 * GAP, 1.5 * GAP), Align::Center, style);
        }
    }

    fn places(&self, size: Size) -> impl Iterator<Item = (&str, Rect)> {
        let style = Theme::LIGHT.body();
        self.0.iter().take(MOST_SHOWN).scan(7.0 * GAP, move |top, notice| {
            let lines = style.wrap(&notice.message, 540.0);
            let width = lines.iter().map(|line| style.width(line)).fold(0.0, f32::max) + 4.0 * GAP;
            let height = lines.len() as f32 * style.line_height() + 3.0 * GAP;
            let place = Rect::new((size.width - width) / 2.0, *top, width, height);
            *top = place.bottom() + GAP;
            Some((notice.message.as_str(), place))
        })
    }
}
