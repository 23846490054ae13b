//! What is written inside the box: the lines for heights with their tags, the sizes of blocks and
//! gaps, and a classic level's credit. No text covers another.

use block_ui::art::{BOX_THEME, draw_size, place, size_text};
use block_ui::handling::Surface;
use blocks::{Block, Rgb, TOLERANCE};
use flipstack_host::draw::{Align, Canvas, Color, Point, Rect, TextStyle};
use flipstack_host::ui::{GAP, Page, Theme};

use super::drawing::{MAX_HATCHED, banner_rect, minimap};
use super::state::Play;
use crate::level::Origin;
use crate::score::{MAX_STARS, Progress, SAME_HEIGHT};

const TAG_HEIGHT: f32 = 18.0;
/// More sizes than this would be too small to read, or too slow to draw.
const MAX_LABELS: usize = 600;

/// Draws all but the tags, which it returns, to be drawn on top of the marks.
pub fn draw(canvas: &mut Canvas, play: &Play, page: Page) -> Tags {
    // A menu can be anywhere in the box, so nothing is written while one is open.
    let menu = play.menu.map(|_| play.frame());
    let covered = [menu, play.whole_box_button(), banner_rect(play, page), minimap(play, page)];
    let mut tags = Tags::new(play.frame(), covered.into_iter().flatten());
    canvas.clipped(play.frame(), |canvas| {
        draw_lines(canvas, play, &mut tags);
        draw_gap(canvas, play, &mut tags);
        draw_sizes(canvas, play, &mut tags);
        draw_credit(canvas, play, &tags);
    });
    tags
}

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

    /// Its colour, its width, and the length of its dashes if it has any.
    fn look(self, theme: &Theme) -> (Color, f32, Option<f32>) {
        match self {
            Self::Height => (theme.text, 1.0, None),
            Self::Best => (theme.players[0], 2.0, Some(3.0)),
            Self::Par => (theme.accent, 2.0, Some(7.0)),
            Self::Bound => (theme.muted, 1.0, Some(2.0)),
            Self::Friend => (theme.players[1], 2.0, Some(12.0)),
            Self::NextStar => (theme.gold, 2.0, None),
        }
    }

    pub fn draw(self, canvas: &mut Canvas, from: Point, to: Point, theme: &Theme) {
        match self.look(theme) {
            (color, width, Some(dash)) => canvas.dashed_line(from, to, width, dash, color),
            (color, width, None) => canvas.line(from, to, width, color),
        }
    }

    pub fn height(self, play: &Play) -> Option<f64> {
        let (session, par) = (&play.session, play.session.par());
        match self {
            Self::Height => Some(play.height()),
            Self::Best => session.best_height(),
            Self::Par => par.map(|par| par.height),
            Self::Bound => Some(par.map_or(session.area, |par| par.lower_bound)),
            Self::Friend => session.level.challenge.as_ref().map(|challenge| challenge.height),
            // A goal for a share of the blocks is drawn at the height that they would fill.
            Self::NextStar => next_star(play).map(|(_, goal)| match goal {
                Progress::Filled(share) => share * session.area,
                Progress::Packed(height) => height,
            }),
        }
    }

    /// Where it is on the screen, if it is in view. A bound that equals par has no line.
    fn screen_y(self, play: &Play) -> Option<f32> {
        let height = self.height(play).filter(|&h| h > 0.0 && h <= 1.0 + 2.0 * SAME_HEIGHT)?;
        let (y, frame) = (play.world().point(0.0, height).y, play.frame());
        let is_in_view = (frame.y - 1.0..frame.bottom()).contains(&y);
        let is_par = self == Self::Bound && is_proven(play);
        (is_in_view && !is_par).then_some((y - 1.0).max(frame.y + 1.0))
    }

    fn tag(self, play: &Play) -> String {
        let in_units = self.height(play).zip(play.session.unit);
        let figure = in_units.map(|(height, unit)| format!(" {}", unit.figure(height)));
        let figure = figure.unwrap_or_default();
        match (self, next_star(play)) {
            (Self::NextStar, Some((number, goal))) => {
                let stars = "★".repeat(number);
                match (goal, play.stats().progress()) {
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

/// Each line, with the preferred place of its tag from 0 at the left to 1 at the right. Earlier
/// tags are placed first.
const LINES: [(Line, f32); 6] = [
    (Line::Par, 0.0),
    (Line::Height, 1.0),
    (Line::NextStar, 0.5),
    (Line::Friend, 0.75),
    (Line::Best, 0.75),
    (Line::Bound, 0.25),
];

fn is_proven(play: &Play) -> bool {
    play.session.par().is_some_and(|par| par.height - par.lower_bound < SAME_HEIGHT)
}

/// The next star's number, counted from 1, and its goal.
fn next_star(play: &Play) -> Option<(usize, Progress)> {
    let stars = play.session.best_rating().stars;
    let goal = play.session.goals.filter(|_| stars < MAX_STARS)?.stars[usize::from(stars)];
    Some((usize::from(stars) + 1, goal))
}

fn draw_lines(canvas: &mut Canvas, play: &Play, tags: &mut Tags) {
    let shown = LINES.map(|(line, across)| line.screen_y(play).map(|y| (line, across, y)));
    let frame = play.frame();
    for &(line, _, y) in shown.iter().flatten().rev() {
        let [from, to] = [frame.x, frame.right()].map(|x| Point::new(x, y));
        canvas.line(from, to, 2.0, BOX_THEME.board.faded(0.45));
        line.draw(canvas, from, to, BOX_THEME);
    }
    for (line, across, y) in shown.into_iter().flatten() {
        tags.on_line(line.tag(play), line.look(BOX_THEME).0, y, across, line == Line::Bound);
    }
}

fn draw_sizes(canvas: &mut Canvas, play: &Play, tags: &mut Tags) {
    let (board, unit, frame, world) = (play.board(), play.session.unit, play.frame(), play.world());
    let text = |block: &Block| size_text(block.width(), block.height(), unit);
    let in_view = |block: &Block| place(world, block).intersection(frame);
    let is_shown = |&index: &usize| play.is_at_rest(index) && !play.is_shelved(index);

    // The block that is pointed at always shows its size, on a tag if the block is too small.
    let is_legible = play.stats().overlapping <= MAX_HATCHED;
    let pointed = play.pointed_at().filter(is_shown).filter(|_| is_legible && play.menu.is_none());
    let label = |canvas: &mut Canvas, index: usize, taken: &[Rect]| {
        let block = play.block(index);
        let covers = |&(other, upper): &(usize, &Block)| {
            let is_above = other > index || play.hints.block() == Some(other);
            is_above && other != index && play.is_at_rest(other) && upper.intersects(&block)
        };
        let above = board.boxed().take_while(|_| play.stats().overlaps[index]).filter(covers);
        let held = play.held().map(|held| in_view(&held));
        let taken = taken.iter().copied().chain(above.map(|(_, upper)| in_view(upper))).chain(held);
        draw_size(canvas, in_view(&block), block.color(), &text(&block), &Vec::from_iter(taken))
    };
    if let Some(index) = pointed.filter(|&index| !label(canvas, index, &tags.taken)) {
        let block = play.block(index);
        let ends = [(0.0, -TAG_HEIGHT), (1.0, TAG_HEIGHT)];
        let centers = ends.map(|(down, by)| in_view(&block).at(0.5, down).offset(0.0, by));
        tags.near(text(&block), BOX_THEME.text, centers);
    }
    if unit.is_some() && is_legible {
        let has_room = |block: &Block| in_view(block).width.min(in_view(block).height) >= 10.0;
        let others = board.boxed().filter(|&(index, block)| {
            is_shown(&index) && pointed != Some(index) && has_room(block)
        });
        let others: Vec<usize> = others.map(|(index, _)| index).take(MAX_LABELS + 1).collect();
        for &index in others.iter().filter(|_| others.len() <= MAX_LABELS) {
            label(canvas, index, &tags.taken);
        }
    }
}

/// Measures the gap under the pointer. In a level with no unit, only gaps within the stack count.
fn draw_gap(canvas: &mut Canvas, play: &Play, tags: &mut Tags) {
    let (frame, world, unit) = (play.frame(), play.world(), play.session.unit);
    let is_idle = play.stats().overlapping == 0
        && !play.is_holding()
        && play.menu.is_none()
        && !play.animation.flight.is_running()
        && play.selection.band().is_none();
    let Some(at) = play.handling.pointer().filter(|&at| is_idle && frame.contains(at)) else {
        return;
    };
    let (x, y) = world.locate(at);
    let ceiling = match (unit, play.session.par()) {
        (None, _) => play.stats().height,
        (Some(_), Some(par)) if y < par.height => par.height.min(1.0),
        (Some(_), _) => 1.0,
    };
    let blocks = play.board().boxed().map(|(_, block)| block);
    let Some(gap) = gap_at((x, y), ceiling, blocks) else { return };
    let rect = place(world, &gap);
    canvas.fill_rect(rect, BOX_THEME.accent.faded(0.08));
    let rect = rect.intersection(frame.inset(-2.0));
    canvas.dashed_outline(rect.inset(1.0), 1.0, 4.0, BOX_THEME.accent);
    let text = size_text(gap.width(), gap.height(), unit);
    let steps = [0.0, -1.0, 1.0, -2.0, 2.0].map(|step| step * (TAG_HEIGHT + 2.0));
    let centers = steps.map(|by| rect.center().offset(0.0, by));
    tags.near(format!("Gap {text}"), BOX_THEME.accent, centers);
}

/// The free rectangle that is as wide as the space is at (`x`, `y`), and reaches as far down and up
/// as that width is clear, but not above `ceiling`.
fn gap_at<'a>(
    (x, y): (f64, f64),
    ceiling: f64,
    blocks: impl Iterator<Item = &'a Block> + Clone,
) -> Option<Block> {
    let (mut left, mut right, mut bottom, mut top) = (0f64, 1f64, 0f64, ceiling);
    if !(left..right).contains(&x) || !(bottom..top).contains(&y) {
        return None;
    }
    for block in blocks.clone().filter(|block| (block.bottom()..=block.top()).contains(&y)) {
        match (block.right() < x, block.left() > x) {
            (true, _) => left = left.max(block.right()),
            (_, true) => right = right.min(block.left()),
            _ => return None,
        }
    }
    let is_in_line =
        |block: &&Block| block.right() > left + TOLERANCE && block.left() < right - TOLERANCE;
    for block in blocks.filter(is_in_line) {
        if block.y() < y {
            bottom = bottom.max(block.top());
        } else {
            top = top.min(block.bottom());
        }
    }
    let gap = Block::new(0.0, 0.0, right - left, top - bottom, Rgb::new(0, 0, 0));
    Some(gap.with_corner(left, bottom))
}

/// A classic level's credit, in the highest band of the box that has no block, line or tag in it.
fn draw_credit(canvas: &mut Canvas, play: &Play, tags: &Tags) {
    let Origin::BuiltIn(level) = play.session.level.origin else { return };
    let Some(credit) = &level.credit else { return };
    let (style, room) = (BOX_THEME.small().colored(BOX_THEME.text), play.frame().inset(2.0 * GAP));
    let band = Rect { height: style.height(credit, room.width), ..room };
    let stack = play.world().point(0.0, play.height()).y;
    let is_clear = |band: &Rect| {
        let crosses = |y: f32| (band.y - GAP..band.bottom() + GAP).contains(&y);
        tags.is_free(*band)
            && !LINES.iter().filter_map(|(line, _)| line.screen_y(play)).any(crosses)
    };
    let bands = (0..40u8).map(|step| band.offset(0.0, f32::from(step) * GAP));
    let is_still = !play.animation.flight.is_running() && !play.is_magnified();
    if let Some(band) = bands.take_while(|band| is_still && band.bottom() < stack).find(is_clear) {
        canvas.paragraph(credit, band, Align::Center, style);
    }
}

/// Short coloured labels, each in a free place.
pub struct Tags {
    frame: Rect,
    /// The places of the tags, and of whatever else lies over the box.
    taken: Vec<Rect>,
    tags: Vec<(Rect, String, Color)>,
}

fn tag_style(fill: Color) -> TextStyle {
    let ink = if Color::WHITE.contrast(fill) >= 4.5 { Color::WHITE } else { BOX_THEME.text };
    BOX_THEME.small().bold().colored(ink)
}

impl Tags {
    fn new(frame: Rect, covers: impl Iterator<Item = Rect>) -> Self {
        Self { frame, taken: covers.collect(), tags: Vec::new() }
    }

    fn is_free(&self, place: Rect) -> bool {
        let shared = self.taken.iter().map(|other| other.inset(-1.0).intersection(place));
        shared.into_iter().all(|shared| shared.width.min(shared.height) <= 0.0)
    }

    /// Adds a tag at the line at `y`, as near as it can be to `across`, a share of the width. It
    /// goes above the line if there is room, or below it if it `prefers_below`.
    fn on_line(&mut self, text: String, fill: Color, y: f32, across: f32, prefers_below: bool) {
        let mut shares: Vec<f32> = (0..=24u8).map(|step| f32::from(step) / 24.0).collect();
        shares.sort_by(|a, b| (a - across).abs().total_cmp(&(b - across).abs()));
        let offset = if prefers_below { TAG_HEIGHT / 2.0 } else { -TAG_HEIGHT / 2.0 };
        let (frame, rows) = (self.frame, [y + offset, y - offset]);
        let spots = |y| shares.iter().map(move |&share| Point::new(frame.at(share, 0.0).x, y));
        self.near(text, fill, rows.into_iter().flat_map(spots));
    }

    /// Adds a tag at the first of these centres that is free, moved inside the frame if need be.
    fn near(&mut self, text: String, fill: Color, centers: impl IntoIterator<Item = Point>) {
        let width = tag_style(fill).width(&text) + 12.0;
        let inner = self.frame.inset_by(width / 2.0, TAG_HEIGHT / 2.0);
        let place = |Point { x, y }| {
            let at =
                Point::new(x.min(inner.right()).max(inner.x), y.min(inner.bottom()).max(inner.y));
            Rect::around(at, width, TAG_HEIGHT)
        };
        if let Some(place) = centers.into_iter().map(place).find(|&place| self.is_free(place)) {
            self.taken.push(place);
            self.tags.push((place, text, fill));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for (place, text, fill) in &self.tags {
            canvas.fill_rounded(*place, 3.0, *fill);
            canvas.text(text, place.center(), tag_style(*fill));
        }
    }
}

#[cfg(test)]
mod tests {

    use blocks::testing::block;

    use super::*;

    #[test]
    fn tags_on_one_line_at_the_top_stay_in_the_box_and_apart() {
        let frame = Rect::new(0.0, 0.0, 360.0, 360.0);
        let mut tags = Tags::new(frame, [].into_iter());
        for name in ["Par 112, proven", "Bound 111", "Best 112", "Height 112"] {
            tags.on_line(name.into(), BOX_THEME.accent, 0.0, 0.0, false);
        }
        assert_eq!(tags.taken.len(), 4);
        for (index, &place) in tags.taken.iter().enumerate() {
            assert!(place.corners().iter().all(|&at| frame.inset(-0.01).contains(at)));
            assert!(Tags::new(frame, tags.taken[..index].iter().copied()).is_free(place));
        }
    }

    #[test]
    fn a_gap_ends_at_blocks_walls_and_the_ceiling() {
        let blocks = [
            block(0.0, 0.0, 0.25, 0.5),
            block(0.25, 0.0, 0.25, 0.25),
            block(0.5, 0.0, 0.25, 0.375),
        ];
        let gap = |x, y| gap_at((x, y), 0.75, blocks.iter());
        let edges = |gap: Block| [gap.left(), gap.right(), gap.bottom(), gap.top()];
        assert_eq!(gap(0.3, 0.3).map(edges), Some([0.25, 0.5, 0.25, 0.75]));
        assert_eq!(gap(0.3, 0.4).map(edges), Some([0.25, 1.0, 0.375, 0.75]));
        assert_eq!([gap(0.1, 0.1), gap(0.5, 0.8), gap(1.1, 0.1)], [None; 3]);
    }
}
