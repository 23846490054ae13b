//! Draws two charts over all the matches played: the rating, and the points lost a round.

use flipstack_host::draw::{Align, Canvas, Color, Point, Rect};
use flipstack_host::ui::{GAP, Theme};
use jiff::civil::Date;

use crate::practice::{Played, Progress};

/// Beyond this, neighbouring matches are drawn as their mean.
const MOST_DOTS: usize = 60;
/// The line through the points lost is the mean of so many matches.
const SMOOTHING: usize = 5;

#[derive(Default)]
pub struct Trend {
    charts: [Chart; 2],
}

#[derive(Default)]
struct Chart {
    title: &'static str,
    /// The latest figure, and how it has moved.
    reading: String,
    /// What to say while there is nothing to draw.
    placeholder: &'static str,
    /// The least gap between two lines of the scale, and whether that starts at 0.
    unit: f32,
    is_from_zero: bool,
    /// Each from 0 to 1 across, and its value.
    line: Vec<Point>,
    dots: Vec<Point>,
    /// Matches with help, which the line leaves out.
    rings: Vec<Point>,
    days: Option<[Date; 2]>,
}

impl Trend {
    pub fn of(progress: &Progress) -> Self {
        Self { charts: [Chart::of_rating(progress), Chart::of_points_lost(progress.matches())] }
    }

    /// Side by side.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        let colors = [theme.accent, theme.players[1]];
        for ((chart, place), color) in
            self.charts.iter().zip(area.columns(2, 3.0 * GAP)).zip(colors)
        {
            chart.draw(canvas, place, color, theme);
        }
    }
}

/// Evenly spaced, with a single one in the middle.
fn spaced(values: impl ExactSizeIterator<Item = f32>) -> Vec<Point> {
    let last = values.len().saturating_sub(1) as f32;
    let across = |index| if last == 0.0 { 0.5 } else { index as f32 / last };
    values.enumerate().map(|(index, value)| Point::new(across(index), value)).collect()
}

fn mean(points: &[Point]) -> Point {
    points.iter().fold(Point::new(0.0, 0.0), |sum, &point| sum + point)
        * (1.0 / points.len() as f32)
}

fn thinned(points: &[Point]) -> Vec<Point> {
    points.chunks(points.len().div_ceil(MOST_DOTS).max(1)).map(mean).collect()
}

/// Round values to label, from at or below `low` to at or above `high`, at least `least` apart.
fn ticks(low: f32, high: f32, least: f32, most_gaps: i32) -> Vec<f32> {
    let steps = (0..12).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f32.powi(power)));
    let span = |step: f32| ((low / step).floor() as i32, (high / step).ceil() as i32);
    let mut fitting =
        steps.filter(|&step| step >= least && span(step).1 - span(step).0 <= most_gaps);
    let step = fitting.next().unwrap_or(high - low);
    let (first, last) = span(step);
    (first..=last.max(first + 1)).map(|index| index as f32 * step).collect()
}

impl Chart {
    fn of_rating(progress: &Progress) -> Self {
        let (days, ratings): (Vec<_>, Vec<_>) = progress.ratings().unzip();
        let dots = thinned(&spaced(ratings.iter().map(|&rating| rating as f32)));
        let reading = match ratings[..] {
            [.., before, now] if now > before => format!("{now} ↑{}", now - before),
            [.., before, now] if now < before => format!("{now} ↓{}", before - now),
            [.., now] => now.to_string(),
            [] => String::new(),
        };
        Self {
            title: "Rating",
            reading,
            placeholder: "Finish a match against the computer with no hints, values or undo.",
            unit: 50.0,
            is_from_zero: false,
            line: dots.clone(),
            dots,
            rings: Vec::new(),
            days: days.first().zip(days.last()).map(|(&first, &last)| [first, last]),
        }
    }

    fn of_points_lost(matches: &[Played]) -> Self {
        let all = spaced(matches.iter().map(Played::points_lost_a_round));
        let those = |aided: bool| -> Vec<Point> {
            all.iter().zip(matches).filter(|(_, m)| m.aided == aided).map(|(&at, _)| at).collect()
        };
        let own = those(false);
        let recent = |index: usize| mean(&own[(index + 1).saturating_sub(SMOOTHING)..=index]).y;
        let line: Vec<_> =
            (0..own.len()).map(|index| Point::new(own[index].x, recent(index))).collect();
        Self {
            title: "Points lost a round",
            reading: line.last().map(|latest| format!("{:.1}", latest.y)).unwrap_or_default(),
            placeholder: "Finish a match to see what your mistakes cost. Lower is better.",
            unit: 1.0,
            is_from_zero: true,
            line: thinned(&line),
            dots: thinned(&own),
            rings: thinned(&those(true)),
            days: matches.first().zip(matches.last()).map(|(first, last)| [first.day, last.day]),
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, color: Color, theme: &Theme) {
        let heading = area.cut_top(24.0);
        canvas.label(self.title, heading, Align::Left, theme.body().bold());
        canvas.label(&self.reading, heading, Align::Right, theme.body().bold().colored(color));
        area.cut_top(GAP / 2.0);
        let Some(days) = self.days else {
            canvas.fill_rounded(area, GAP, theme.sunken.faded(0.6));
            let width = (area.width - 3.0 * GAP).min(240.0);
            let place = area.centered(width, theme.small().height(self.placeholder, width));
            canvas.paragraph(self.placeholder, place, Align::Center, theme.small());
            return;
        };
        let mut foot = area.cut_bottom(18.0);
        let plot = self.draw_scale(canvas, area.inset_by(0.0, GAP), theme);
        foot.cut_left(plot.area.x - GAP - foot.x);
        self.draw_foot(canvas, foot, days, theme);

        let line: Vec<_> = self.line.iter().map(|&point| plot.place(point)).collect();
        if let [first, .., last] = line[..] {
            let base = [last.x, first.x].map(|x| Point::new(x, plot.area.bottom()));
            canvas.fill_polygon(&[&line[..], &base].concat(), color.faded(0.1));
            canvas.polyline(&line, 2.5, color);
        }
        let radius = if self.dots.len() + self.rings.len() > 24 { 2.5 } else { 4.0 };
        for &dot in &self.dots {
            canvas.fill_circle(plot.place(dot), radius, color);
        }
        for &ring in &self.rings {
            draw_ring(canvas, plot.place(ring), radius, theme);
        }
    }

    fn draw_scale(&self, canvas: &mut Canvas, mut area: Rect, theme: &Theme) -> Plot {
        let values = || self.dots.iter().chain(&self.rings).chain(&self.line).map(|point| point.y);
        let (low, high) = (values().fold(f32::MAX, f32::min), values().fold(0.0, f32::max));
        let low = if self.is_from_zero { 0.0 } else { low };
        let ticks = ticks(low, high, self.unit, if area.height < 100.0 { 3 } else { 5 });
        let (style, high) = (theme.small().tabular(), ticks[ticks.len() - 1]);
        let labels = area.cut_left(style.width(&high.to_string()) + 1.0);
        area.cut_left(GAP);
        let plot = Plot { area: area.inset_by(GAP, 0.0), low: ticks[0], high };
        for tick in ticks {
            let y = plot.place(Point::new(0.0, tick)).y;
            canvas.line(Point::new(area.x, y), Point::new(area.right(), y), 1.0, theme.line);
            let place = Rect { y: y - GAP, height: 2.0 * GAP, ..labels };
            canvas.label(&tick.to_string(), place, Align::Right, style);
        }
        plot
    }

    fn draw_foot(&self, canvas: &mut Canvas, foot: Rect, days: [Date; 2], theme: &Theme) {
        let format = if days[0].year() == days[1].year() { "%-d %b" } else { "%b %Y" };
        for (day, align) in days.into_iter().zip([Align::Left, Align::Right]) {
            canvas.label(&day.strftime(format).to_string(), foot, align, theme.small());
        }
        if !self.rings.is_empty() {
            let mut key = foot.centered(theme.small().width("with help") + 14.0, foot.height);
            draw_ring(canvas, key.cut_left(13.0).at(0.3, 0.5), 4.0, theme);
            canvas.label("with help", key, Align::Left, theme.small());
        }
    }
}

struct Plot {
    area: Rect,
    low: f32,
    high: f32,
}

impl Plot {
    fn place(&self, point: Point) -> Point {
        self.area.at(point.x, (self.high - point.y) / (self.high - self.low))
    }
}

fn draw_ring(canvas: &mut Canvas, center: Point, radius: f32, theme: &Theme) {
    let ring = Rect::around(center, 2.0 * radius, 2.0 * radius);
    canvas.outline_rounded(ring, radius, 1.5, theme.muted);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_is_round_and_holds_every_value() {
        assert_eq!(ticks(0.0, 7.3, 1.0, 3), [0.0, 5.0, 10.0]);
        assert_eq!(ticks(0.0, 0.0, 1.0, 3), [0.0, 1.0]);
        assert_eq!(ticks(612.0, 745.0, 50.0, 3), [600.0, 650.0, 700.0, 750.0]);
        assert_eq!(ticks(100.0, 100.0, 50.0, 3), [100.0, 150.0]);
    }

    #[test]
    fn thousands_of_matches_are_drawn_as_their_means() {
        let drawn = thinned(&spaced((0..6000).map(|index| (index % 2) as f32)));
        assert!(drawn.len() == MOST_DOTS && drawn.iter().all(|dot| (dot.y - 0.5).abs() < 1e-6));
    }
}
