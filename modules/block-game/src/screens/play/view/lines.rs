//! The lines across the box, and the heights that they stand for.

use block_ui::art::BOX_THEME;
use flipstack_host::draw::{Canvas, Color, Point};
use flipstack_host::ui::Theme;

use super::tags::Tags;
use crate::score::{MOST_STARS, Progress, SAME_HEIGHT};
use crate::screens::play::snapshot::Snapshot;

/// A line across the box.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Line {
    Height,
    Best,
    Par,
    Bound,
    Friend,
    NextStar,
}

impl Line {
    pub fn name(self) -> &'static str {
        match self {
            Self::Height => "Height",
            Self::Best => "Best",
            Self::Par => "Par",
            Self::Bound => "Bound",
            Self::Friend => "Friend",
            Self::NextStar => "Next star",
        }
    }

    fn color(self, theme: &Theme) -> Color {
        match self {
            Self::Height => theme.text,
            Self::Best => theme.players[0],
            Self::Par => theme.accent,
            Self::Bound => theme.muted,
            Self::Friend => theme.players[1],
            Self::NextStar => theme.gold,
        }
    }

    pub fn draw(self, canvas: &mut Canvas, from: Point, to: Point, theme: &Theme) {
        let color = self.color(theme);
        match self {
            Self::Height => canvas.line(from, to, 1.0, color),
            Self::Best => canvas.dashed_line(from, to, 2.0, 3.0, color),
            Self::Par => canvas.dashed_line(from, to, 2.0, 7.0, color),
            Self::Bound => canvas.dashed_line(from, to, 1.0, 2.0, color),
            Self::Friend => canvas.dashed_line(from, to, 2.0, 12.0, color),
            Self::NextStar => canvas.line(from, to, 2.0, color),
        }
    }

    pub fn reading(self, play: &Snapshot) -> Option<f64> {
        let (session, par) = (play.session, play.session.par());
        match self {
            Self::Height => Some(play.height()),
            Self::Best => session.scorecard().height(),
            Self::Par => par.map(|par| par.height),
            Self::Bound => Some(par.map_or(session.area, |par| par.lower_bound)),
            Self::Friend => session.level.challenge.as_ref().map(|challenge| challenge.height),
            // A share is drawn as the height that so much would fill.
            Self::NextStar => next_star(play).map(|(_, goal)| match goal {
                Progress::Filled(share) => share * session.area,
                Progress::Packed(height) => height,
            }),
        }
    }

    /// Where it is on the screen, if it is in view. A bound that proves par has no line of its own.
    pub fn level(self, play: &Snapshot) -> Option<f32> {
        let height = self.reading(play).filter(|&h| h > 0.0 && h <= 1.0 + 2.0 * SAME_HEIGHT)?;
        let (y, frame) = (play.places.world.point(0.0, height).y, play.layout.frame);
        let is_in_view = (frame.y - 1.0..frame.bottom()).contains(&y);
        let is_par = self == Self::Bound && is_proven(play);
        (is_in_view && !is_par).then_some((y - 1.0).max(frame.y + 1.0))
    }

    fn tag(self, play: &Snapshot) -> String {
        let in_units = self.reading(play).zip(play.session.unit);
        let figure = in_units.map(|(height, unit)| format!(" {}", unit.figure(height)));
        let figure = figure.unwrap_or_default();
        match (self, next_star(play)) {
            (Self::NextStar, Some((number, goal))) => {
                let stars = "★".repeat(number);
                match (goal, play.standing.progress()) {
                    (Progress::Filled(_), Some(now @ Progress::Filled(_))) => {
                        format!("{stars} {goal} in the box (now {now})")
                    }
                    (Progress::Filled(_), _) => format!("{stars} {goal} in the box"),
                    (Progress::Packed(1.0..), _) => format!("{stars} all in the box"),
                    (Progress::Packed(_), _) if figure.is_empty() => format!("{stars} {goal}"),
                    (Progress::Packed(_), _) => format!("{stars}{figure}"),
                }
            }
            (Self::Par, _) if is_proven(play) => format!("Par{figure}, proven"),
            _ => format!("{}{figure}", self.name()),
        }
    }
}

/// Each line with the share of the way across at which its tag would like to be, the tags that
/// matter most first.
pub const LINES: [(Line, f32); 6] = [
    (Line::Par, 0.0),
    (Line::Height, 1.0),
    (Line::NextStar, 0.5),
    (Line::Friend, 0.75),
    (Line::Best, 0.75),
    (Line::Bound, 0.25),
];

fn is_proven(play: &Snapshot) -> bool {
    play.session.par().is_some_and(|par| par.height - par.lower_bound < SAME_HEIGHT)
}

/// Its number, counted from 1, and what earns it.
fn next_star(play: &Snapshot) -> Option<(usize, Progress)> {
    let stars = play.session.scorecard().rating().stars;
    let goal = play.session.goals().filter(|_| stars < MOST_STARS)?.stars[usize::from(stars)];
    Some((usize::from(stars) + 1, goal))
}

pub fn draw(canvas: &mut Canvas, play: &Snapshot, tags: &mut Tags) {
    let shown = LINES.map(|(line, across)| line.level(play).map(|y| (line, across, y)));
    let frame = play.layout.frame;
    for &(line, _, y) in shown.iter().flatten().rev() {
        let [from, to] = [frame.x, frame.right()].map(|x| Point::new(x, y));
        canvas.line(from, to, 2.0, BOX_THEME.board.faded(0.45));
        line.draw(canvas, from, to, BOX_THEME);
    }
    for (line, across, y) in shown.into_iter().flatten() {
        tags.on_line(line.tag(play), line.color(BOX_THEME), y, across, line == Line::Bound);
    }
}
