//! Flip's part of the records screen: results, charts of the rating and of mistakes, and puzzles.

use flip_core::puzzle::Grade;
use flipstack_host::catalogue::{DateStyle, Decimal, date_text};
use flipstack_host::draw::{Align, Canvas, Point, Rect};
use flipstack_host::module::Context;
use flipstack_host::text;
use flipstack_host::ui::{GAP, Sheet, Theme};
use jiff::civil::Date;

use super::practice::grade_name;
use crate::practice::{Played, Progress, PuzzleRating};
use crate::storage::records::{Records, Results};
use crate::wording;

/// Beyond this, neighbouring matches are drawn as their mean.
const MOST_DOTS: usize = 60;
/// The line through the points lost is the mean of so many matches.
const SMOOTHING: usize = 5;

/// Adds only what has been played.
pub fn add_to(sheet: Sheet, context: &Context) -> Sheet {
    let (records, progress) = (Records::load(context.store()), Progress::load(context.store()));
    let headed = sheet.clone().heading(text!("records-heading"));
    let mut filled = with_results(headed.clone(), text!("records-matches"), &records.unaided);
    filled = with_results(filled, text!("records-aided-matches"), &records.aided);
    filled = Chart::of_rating(&progress).into_iter().fold(filled, with_chart);
    if let Some((rating, _)) = progress.latest_rating() {
        filled = filled.paragraph(wording::rating_explained(rating));
    }
    filled = Chart::of_points_lost(progress.matches()).into_iter().fold(filled, with_chart);
    filled = with_puzzles(filled, &records, context);
    if filled == headed { sheet } else { filled }
}

fn with_chart(sheet: Sheet, chart: Chart) -> Sheet {
    let (sheet, reading) = (sheet.paragraph(&chart.heading), chart.reading());
    sheet
        .picture(160.0, move |canvas, area, theme| chart.draw(canvas, area, theme))
        .read_as(reading)
}

/// A table with a row for each opponent that has been played.
fn with_results(sheet: Sheet, title: &str, results: &Results) -> Sheet {
    if results.is_empty() {
        return sheet;
    }
    let computer = (results.against_computer.iter()).map(|(level, tally)| {
        (text!("records-against-computer", level = wording::level(*level)), tally)
    });
    let people = results.between_people.iter().flat_map(|(name, rivals)| {
        let pairing = move |rival: &String| {
            text!(
                "records-against-person",
                name = wording::person(name),
                opponent = wording::person(rival)
            )
        };
        rivals.iter().map(move |(rival, tally)| (pairing(rival), tally))
    });
    let sheet = sheet.columns([title, text!("records-won"), text!("records-lost")]);
    computer.chain(people).fold(sheet, |sheet, (who, tally)| {
        sheet.row([who, tally.won.to_string(), tally.lost.to_string()])
    })
}

fn with_puzzles(mut sheet: Sheet, records: &Records, context: &Context) -> Sheet {
    if !records.puzzles_solved.is_empty() {
        sheet = sheet.columns([text!("records-puzzles"), text!("records-solved")]);
    }
    for grade in Grade::ALL.into_iter().filter(|&grade| records.puzzles(grade) > 0) {
        sheet = sheet.row([grade_name(grade), &records.puzzles(grade).to_string()]);
    }
    let (rating, daily) = (PuzzleRating::load(context.store()), &records.daily_puzzles);
    let (current, longest) = (daily.current(context.today()), daily.longest());
    let sentences = [
        rating.has_moved().then(|| text!("records-puzzle-rating", rating = rating.points())),
        (current > 0).then(|| text!("records-streak", days = current)),
        (longest > current).then(|| text!("records-longest-streak", days = longest)),
    ];
    sentences.into_iter().flatten().fold(sheet, Sheet::paragraph)
}

struct Chart {
    /// A sentence that gives the latest figure.
    heading: String,
    legend: Vec<(Sign, &'static str)>,
    /// The least gap between two lines of the scale, and whether that starts at 0.
    unit: f32,
    is_from_zero: bool,
    /// How many digits of a value follow the decimal mark.
    digits: usize,
    /// Each from 0 to 1 across, and its value.
    line: Vec<Point>,
    dots: Vec<Point>,
    /// Matches with aids, which the line leaves out.
    rings: Vec<Point>,
    days: [Date; 2],
}

#[derive(Clone, Copy)]
enum Sign {
    Line,
    Dot,
    DotOnLine,
    Ring,
}

impl Sign {
    fn draw(self, canvas: &mut Canvas, center: Point, radius: f32, theme: &Theme) {
        if let Self::Line | Self::DotOnLine = self {
            canvas.line(center.offset(-GAP, 0.0), center.offset(GAP, 0.0), 2.5, theme.accent);
        }
        let ring = Rect::around(center, 2.0 * radius, 2.0 * radius);
        match self {
            Self::Dot | Self::DotOnLine => canvas.fill_circle(center, radius, theme.accent),
            Self::Ring => canvas.outline_rounded(ring, radius, 1.5, theme.muted),
            Self::Line => {}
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
fn ticks(low: f32, high: f32, least: f32) -> Vec<f32> {
    let steps = (0..12).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f32.powi(power)));
    let span = |step: f32| ((low / step).floor() as i32, (high / step).ceil() as i32);
    let mut fitting = steps.filter(|&step| step >= least && span(step).1 - span(step).0 <= 3);
    let step = fitting.next().unwrap_or(high - low);
    let (first, last) = span(step);
    (first..=last.max(first + 1)).map(|index| index as f32 * step).collect()
}

impl Chart {
    fn of_rating(progress: &Progress) -> Option<Self> {
        let (days, ratings): (Vec<_>, Vec<_>) = progress.ratings().unzip();
        let (rating, level) = (*ratings.last()?, progress.suggested_level().number());
        let dots = thinned(&spaced(ratings.iter().map(|&rating| rating as f32)));
        Some(Self {
            heading: text!("records-rating", rating = rating.to_string(), level = level),
            legend: vec![(Sign::DotOnLine, text!("records-rating-line"))],
            unit: 50.0,
            is_from_zero: false,
            digits: 0,
            line: dots.clone(),
            dots,
            rings: Vec::new(),
            days: [*days.first()?, *days.last()?],
        })
    }

    fn of_points_lost(matches: &[Played]) -> Option<Self> {
        let all = spaced(matches.iter().map(Played::points_lost_a_round));
        let those = |aided: bool| -> Vec<Point> {
            all.iter().zip(matches).filter(|(_, m)| m.aided == aided).map(|(&at, _)| at).collect()
        };
        let own = those(false);
        let recent = |index: usize| mean(&own[(index + 1).saturating_sub(SMOOTHING)..=index]).y;
        let line: Vec<_> =
            (0..own.len()).map(|index| Point::new(own[index].x, recent(index))).collect();
        let (latest, rings) = (line.last().or(all.last())?.y, those(true));
        let legend = [
            (!own.is_empty()).then_some((Sign::Dot, text!("records-cost-dot"))),
            (line.len() > 1).then_some((Sign::Line, text!("records-cost-line"))),
            (!rings.is_empty()).then_some((Sign::Ring, text!("records-cost-ring"))),
        ];
        Some(Self {
            heading: text!("records-cost", points = Decimal::rounded(latest.into(), 1)),
            legend: legend.into_iter().flatten().collect(),
            unit: 1.0,
            is_from_zero: true,
            digits: 1,
            line: thinned(&line),
            dots: thinned(&own),
            rings: thinned(&rings),
            days: [matches.first()?.day, matches.last()?.day],
        })
    }

    /// Where the line starts and ends, for a screen reader.
    fn reading(&self) -> String {
        let points = if self.line.is_empty() { &self.rings } else { &self.line };
        let value =
            |it: Option<&Point>| Decimal::rounded(it.map_or(0.0, |it| it.y).into(), self.digits);
        let [from, to] = self.days.map(|day| date_text(day, DateStyle::Full));
        text!(
            "spoken-chart",
            first = value(points.first()),
            from = from,
            last = value(points.last()),
            to = to
        )
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, theme: &Theme) {
        let mut legend = area.cut_top(24.0);
        for &(sign, meaning) in &self.legend {
            if 22.0 + theme.small().width(meaning) + 1.0 > legend.width {
                legend = area.cut_top(18.0);
            }
            sign.draw(canvas, legend.cut_left(22.0).at(0.4, 0.5), 4.0, theme);
            let place = legend.cut_left(theme.small().width(meaning) + 2.0 * GAP);
            canvas.label(meaning, place, Align::Left, theme.small());
        }
        let mut foot = area.cut_bottom(18.0);
        let plot = self.draw_scale(canvas, area.inset_by(0.0, GAP), theme);
        foot.cut_left(plot.area.x - GAP - foot.x);
        let is_one_year = self.days[0].year() == self.days[1].year();
        let style = if is_one_year { DateStyle::ShortDay } else { DateStyle::Month };
        for (day, align) in self.days.into_iter().zip([Align::Left, Align::Right]) {
            canvas.label(&date_text(day, style), foot, align, theme.small());
        }

        let line: Vec<_> = self.line.iter().map(|&point| plot.place(point)).collect();
        if let [first, .., last] = line[..] {
            let base = [last.x, first.x].map(|x| Point::new(x, plot.area.bottom()));
            canvas.fill_polygon(&[&line[..], &base].concat(), theme.accent.faded(0.1));
            canvas.polyline(&line, 2.5, theme.accent);
        }
        let radius = if self.dots.len() + self.rings.len() > 24 { 2.5 } else { 4.0 };
        for (sign, points) in [(Sign::Dot, &self.dots), (Sign::Ring, &self.rings)] {
            points.iter().for_each(|&point| sign.draw(canvas, plot.place(point), radius, theme));
        }
    }

    fn draw_scale(&self, canvas: &mut Canvas, mut area: Rect, theme: &Theme) -> Plot {
        let values = || self.dots.iter().chain(&self.rings).chain(&self.line).map(|point| point.y);
        let (low, high) = (values().fold(f32::MAX, f32::min), values().fold(0.0, f32::max));
        let low = if self.is_from_zero { 0.0 } else { low };
        let ticks = ticks(low, high, self.unit);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_is_round_and_holds_every_value() {
        assert_eq!(ticks(0.0, 7.3, 1.0), [0.0, 5.0, 10.0]);
        assert_eq!(ticks(0.0, 0.0, 1.0), [0.0, 1.0]);
        assert_eq!(ticks(612.0, 745.0, 50.0), [600.0, 650.0, 700.0, 750.0]);
        assert_eq!(ticks(100.0, 100.0, 50.0), [100.0, 150.0]);
    }

    #[test]
    fn thousands_of_matches_are_drawn_as_their_means() {
        let drawn = thinned(&spaced((0..6000).map(|index| (index % 2) as f32)));
        assert!(drawn.len() == MOST_DOTS && drawn.iter().all(|dot| (dot.y - 0.5).abs() < 1e-6));
    }
}
