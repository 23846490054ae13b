//! The graph in a match's summary, which shows the first seat's chance of winning over time.

use flip_core::review::Analysis;
use flip_core::rules::Seat;
use flipstack_host::draw::{Align, Canvas, Point, Rect};
use flipstack_host::text;
use flipstack_host::ui::{GAP, Theme};

use crate::wording::{self, Names};

/// A round, counted from 0, and how many of its moves are made.
pub type Moment = (usize, usize);

pub struct ChanceGraph<'a> {
    analysis: &'a Analysis,
    pub plot: Rect,
    /// For each round, how many points of the graph come before it, and last how many there are.
    starts: Vec<usize>,
}

impl<'a> ChanceGraph<'a> {
    pub fn new(analysis: &'a Analysis, mut plot: Rect) -> Self {
        plot.cut_left(40.0);
        plot.cut_bottom(20.0);
        let ends = analysis.chances.iter().scan(0, |count, round| {
            *count += round.len();
            Some(*count)
        });
        let starts = [0].into_iter().chain(ends).collect();
        Self { analysis, plot: plot.inset_by(0.0, 10.0), starts }
    }

    fn last(&self) -> usize {
        self.starts[self.starts.len() - 1] - 1
    }

    fn point(&self, index: usize, chance: f64) -> Point {
        self.plot.at(index.min(self.last()) as f32 / self.last() as f32, 1.0 - chance as f32)
    }

    fn point_at(&self, (round, moves): Moment) -> Point {
        self.point(self.starts[round] + 1 + moves, self.analysis.chance(round, moves))
    }

    pub fn moment_at(&self, x: f32) -> Moment {
        let index = (((x - self.plot.x) / self.plot.width).clamp(0.0, 1.0) * self.last() as f32)
            .round() as usize;
        let round = self.starts.partition_point(|&start| start <= index) - 1;
        (round, (index - self.starts[round]).saturating_sub(1))
    }

    /// The place of the mark on each of the costliest moves, halfway down its fall.
    pub fn marks(&self) -> Vec<Rect> {
        let mut marks: Vec<Rect> = Vec::new();
        for (round, mistake) in self.analysis.costliest() {
            let [before, after] = [0, 1].map(|made| self.point_at((round, mistake.index + made)));
            let mut center = before.lerp(after, 0.5);
            center.x = center.x.max(self.plot.x + GAP);
            let step = if center.y > self.plot.center().y { -4.0 } else { 4.0 };
            while marks.iter().any(|mark| mark.center().distance(center) < 22.0) {
                center.y += step;
            }
            marks.push(Rect::around(center, 22.0, 22.0));
        }
        marks
    }

    /// The graph in a sentence, for a screen reader.
    pub fn reading(analysis: &Analysis) -> String {
        let chances =
            (0..analysis.chances.len()).map(|it| wording::percent(analysis.chance(it, 0)));
        let name = analysis.game.setup().shown_name(Seat::One);
        text!("spoken-chances", name = name, chances = Vec::from_iter(chances).join(", "))
    }

    pub fn draw(&self, canvas: &mut Canvas, pointed: Option<Moment>, theme: &Theme) {
        self.draw_axes(canvas, theme);
        let chances = self.analysis.chances.iter().flatten().enumerate();
        let line: Vec<_> = chances.map(|(index, &chance)| self.point(index, chance)).collect();
        let area = [&line[..], &[self.plot.at(1.0, 0.5), self.plot.at(0.0, 0.5)]].concat();
        for (seat, half) in Seat::BOTH.into_iter().zip(self.plot.inset(-3.0).rows(2, 0.0)) {
            canvas.clipped(half, |canvas| {
                canvas.fill_polygon(&area, theme.players[seat.index()].faded(0.2));
                canvas.polyline(&line, 2.5, theme.players[seat.index()]);
            });
        }
        if let Some(at) = pointed.map(|moment| self.point_at(moment)) {
            let [top, bottom] = [self.plot.y, self.plot.bottom()].map(|y| Point::new(at.x, y));
            canvas.line(top, bottom, 1.0, theme.muted);
            canvas.fill_circle(at, 4.5, theme.text);
        }
        for (rank, mark) in self.marks().into_iter().enumerate() {
            canvas.fill_circle(mark.center(), 11.0, theme.surface);
            draw_rank(canvas, rank, mark.center(), theme);
        }
    }

    fn draw_axes(&self, canvas: &mut Canvas, theme: &Theme) {
        let (plot, mut numbered_to) = (self.plot, self.plot.x);
        for (round, ends) in self.starts.windows(2).enumerate() {
            let [left, right] = [ends[0], ends[1]].map(|index| self.point(index, 0.0).x);
            if round % 2 == 1 {
                let band = Rect { x: left, width: right - left, ..plot };
                canvas.fill_rect(band, theme.sunken.faded(0.45));
            }
            let (number, middle) = ((round + 1).to_string(), (left + right) / 2.0);
            let reach = theme.small().width(&number) / 2.0 + 3.0;
            if middle - reach >= numbered_to && middle + reach <= plot.right() + GAP {
                canvas.text(&number, Point::new(middle, plot.bottom() + 21.0), theme.small());
                numbered_to = middle + reach;
            }
        }
        let corner = Point::new(plot.x - 40.0, plot.bottom() + 21.0);
        canvas.text_left(text!("summary-graph-round"), corner, theme.small());
        for chance in [1.0, 0.5, 0.0] {
            let left = self.point(0, chance);
            canvas.line(left, left.offset(plot.width, 0.0), 1.0, theme.line);
            let place = Rect::new(left.x - 44.0, left.y - GAP, 38.0, 2.0 * GAP);
            canvas.label(&wording::percent(chance), place, Align::Right, theme.small());
        }
    }
}

/// The number that ties a move in the list to its place on the graph. `rank` counts from 0.
pub fn draw_rank(canvas: &mut Canvas, rank: usize, center: Point, theme: &Theme) {
    canvas.fill_circle(center, 9.5, theme.text);
    canvas.text(&(rank + 1).to_string(), center, theme.small().bold().colored(theme.surface));
}
