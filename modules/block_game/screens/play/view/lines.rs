//! The lines across the box, and the heights that they stand for.

use crate::draw::{Canvas, Color, Point, Rect};
use crate::modules::block_art::INK;
use crate::modules::block_game::score::SAME_HEIGHT;
use crate::modules::block_game::screens::play::snapshot::Snapshot;
use crate::ui::Theme;

/// A line across the box.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Line {
    Height,
    Best,
    Par,
    Bound,
}

impl Line {
    pub const ALL: [Self; 4] = [Self::Height, Self::Best, Self::Par, Self::Bound];

    pub fn name(self) -> &'static str {
        match self {
            Self::Height => "Height",
            Self::Best => "Best",
            Self::Par => "Par",
            Self::Bound => "Bound",
        }
    }

    fn color(self, theme: &Theme) -> Color {
        match self {
            Self::Height => theme.text,
            Self::Best => theme.players[0],
            Self::Par => theme.accent,
            Self::Bound => theme.muted,
        }
    }

    pub fn draw(self, canvas: &mut Canvas, from: Point, to: Point, theme: &Theme) {
        let color = self.color(theme);
        match self {
            Self::Height => canvas.line(from, to, 1.0, color),
            Self::Best => canvas.dashed_line(from, to, 2.0, 3.0, color),
            Self::Par => canvas.dashed_line(from, to, 2.0, 7.0, color),
            Self::Bound => canvas.dashed_line(from, to, 1.0, 2.0, color),
        }
    }
}

pub fn reading(play: &Snapshot, line: Line) -> Option<f64> {
    let (session, par) = (play.session, play.session.par());
    match line {
        Line::Height => Some(play.height()),
        Line::Best => session.record().map(|record| record.height),
        Line::Par => par.map(|par| par.height),
        Line::Bound => Some(par.map_or(session.area, |par| par.lower_bound)),
    }
}

pub fn draw_lines(canvas: &mut Canvas, play: &Snapshot) {
    // Each tag has its own share of the width, so that none hides another.
    const TAGS: [(Line, f32); 4] =
        [(Line::Bound, 0.34), (Line::Best, 0.66), (Line::Par, 0.0), (Line::Height, 1.0)];
    let (par, square) = (reading(play, Line::Par), play.layout.world.square());
    let shown = |(line, across): (Line, f32)| {
        let height = reading(play, line).filter(|&h| h > 0.0 && h <= 1.0 + SAME_HEIGHT)?;
        let is_par = line == Line::Bound && par.is_some_and(|par| par - height < SAME_HEIGHT);
        (!is_par).then(|| (line, across, play.layout.world.point(0.0, height).y - 1.0))
    };
    for (line, _, y) in TAGS.into_iter().filter_map(shown) {
        let [from, to] = [square.x, square.right()].map(|x| Point::new(x, y));
        canvas.line(from, to, 2.0, INK.board.faded(0.45));
        line.draw(canvas, from, to, INK);
    }
    let style = INK.small().bold().colored(INK.on_accent);
    for (line, across, y) in TAGS.into_iter().filter_map(shown) {
        let width = style.width(line.name()) + 12.0;
        let top = if y - 18.0 < square.y { y } else { y - 18.0 };
        let tag = Rect::new(square.x + (square.width - width) * across, top, width, 18.0);
        canvas.fill_rounded(tag, 3.0, line.color(INK));
        canvas.text(line.name(), tag.center(), style);
    }
}
