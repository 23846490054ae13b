//! Short messages that show for a while in place of a screen's title, where they cover no control.

use std::time::Duration;

use crate::draw::{Align, Canvas, Rect, TextStyle};
use crate::messages::without_error_codes;
use crate::ui::{GAP, Page, Theme};

const MOST_CHARACTERS: usize = 400;
/// If no free stretch takes this share of the header, the footer is used.
const LEAST_SHARE: f32 = 0.45;

/// The newest shows. One that it interrupts comes back after it, unless that was half read.
#[derive(Default)]
pub struct Notices(Vec<Notice>);

struct Notice {
    message: String,
    reading_time: Duration,
    shown_for: Duration,
}

impl Notices {
    /// Adds messages that came together. They show in their order.
    pub fn add(&mut self, messages: &[String]) {
        for message in messages.iter().rev() {
            let message: String =
                without_error_codes(message).chars().take(MOST_CHARACTERS).collect();
            self.0.retain(|old| old.message != message && old.shown_for < old.reading_time / 2);
            let reading_time = Duration::from_millis(2500 + 55 * message.chars().count() as u64);
            self.0.push(Notice { message, reading_time, shown_for: Duration::ZERO });
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.0.pop_if(|notice| {
            notice.shown_for += elapsed;
            notice.shown_for >= notice.reading_time
        });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How long until the notice goes away, or shows its next part.
    pub fn next_change(&self, place: Rect) -> Option<Duration> {
        let notice = self.0.last()?;
        let part = notice.reading_time.as_nanos() / notice.parts(place).1.len() as u128;
        Some(Duration::from_nanos((part - notice.shown_for.as_nanos() % part) as u64))
    }

    pub fn draw(&self, canvas: &mut Canvas, place: Rect, theme: &Theme) {
        let Some(notice) = self.0.last() else { return };
        let (style, parts) = notice.parts(place);
        let index = notice.shown_for.div_duration_f32(notice.reading_time) * parts.len() as f32;
        let lines = &parts[(index as usize).min(parts.len() - 1)];
        let width = lines.iter().map(|line| style.width(line)).fold(0.0, f32::max);
        let height = lines.len() as f32 * style.line_height();
        let card = place.centered(width + 4.0 * GAP, (height + 2.0 * GAP).min(place.height - 4.0));
        canvas.fill_rounded(card, 10.0, theme.text);
        let text = place.centered(place.width, height);
        canvas.paragraph(&lines.join("\n"), text, Align::Center, style.colored(theme.ground));
    }
}

impl Notice {
    /// The size of type, and the lines in as many parts as it takes to show them at `place`.
    fn parts(&self, place: Rect) -> (TextStyle, Vec<Vec<&str>>) {
        let room = place.inset_by(2.0 * GAP, 1.0);
        let fits = |style: TextStyle| style.height(&self.message, room.width) <= room.height;
        let style = Theme::LIGHT.body().shrunk_until(fits);
        let lines = style.wrap(&self.message, room.width);
        let parts = lines.chunks(((room.height / style.line_height()) as usize).max(1));
        let mut parts: Vec<_> = parts.map(<[_]>::to_vec).collect();
        parts.resize(parts.len().max(1), Vec::new());
        (style, parts)
    }
}

/// Where a notice goes: the widest stretch of the header that has none of `controls`.
pub fn place(page: Page, controls: &[Rect]) -> Rect {
    let header = widest_free(page.header.inset_by(0.0, -GAP), controls);
    if header.width >= LEAST_SHARE * page.header.width {
        header
    } else {
        widest_free(page.footer, controls)
    }
}

fn widest_free(band: Rect, controls: &[Rect]) -> Rect {
    let is_in_band = |it: &&Rect| it.y < band.bottom() - 0.5 && it.bottom() > band.y + 0.5;
    let mut taken: Vec<_> =
        controls.iter().filter(is_in_band).map(|it| (it.x - GAP, it.right() + GAP)).collect();
    taken.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut left, mut widest) = (band.x, Rect { width: 0.0, ..band });
    for (start, end) in taken.into_iter().chain([(band.right(), band.right())]) {
        if start - left > widest.width {
            widest = Rect { x: left, width: start - left, ..band };
        }
        left = left.max(end);
    }
    widest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Registry;
    use crate::harness::Harness;

    fn notify(harness: &mut Harness, message: &str) {
        harness.context().notify(message);
        harness.advance(Duration::ZERO);
    }

    #[test]
    fn a_long_notice_is_shown_whole_in_parts_and_never_on_a_control() {
        let mut harness = Harness::new(&Registry::default());
        harness.click_on("Settings");
        harness.resize(640, 480);
        let words: Vec<_> = (10..60).map(|number| format!("word{number}")).collect();
        notify(&mut harness, &words.join(" "));
        let mut seen = String::new();
        while harness.text().contains("word") {
            assert_eq!(harness.layout_faults(), [""; 0]);
            seen += &harness.text();
            harness.advance(Duration::from_secs(1));
        }
        assert!(words.iter().all(|word| seen.contains(word)), "{seen}");
    }

    #[test]
    fn a_notice_outlasts_a_click_and_an_interrupted_one_comes_back() {
        let mut harness = Harness::new(&Registry::default());
        notify(&mut harness, "First (os error 28).");
        notify(&mut harness, "Second.");
        harness.click_on("Second.");
        harness.assert_shows("Second.");
        harness.advance(Duration::from_secs(4));
        harness.assert_shows("First.");
    }

    #[test]
    fn a_header_that_is_full_of_controls_is_left_alone() {
        let page = Page::new(crate::draw::Size::new(640.0, 480.0));
        assert_eq!(place(page, &[page.header]), page.footer);
    }
}
