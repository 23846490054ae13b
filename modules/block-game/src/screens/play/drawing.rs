//! Draws the play screen's box: its blocks, the lines across it, what is written in it, and the marks
//! for a hint and a selection. No line or text covers another text.

use std::f32::consts::PI;

use block_ui::art::{
    BOX_THEME, box_color, color, draw_block, draw_grid, draw_kind, draw_overlap, draw_part_of_box,
    draw_size, edge_color, place, size_text,
};
use block_ui::handling::{Device, Surface};
use block_ui::heap::not_hidden;
use block_ui::length_text;
use blocks::{Block, Rgb, TOLERANCE};
use flipstack_host::draw::{Canvas, Color, Point, Rect, TextStyle};
use flipstack_host::text;
use flipstack_host::ui::{GAP, Page, Theme, ease_out};

use super::state::{BlockLook, Play};
use crate::hints::Placing;
use crate::score::{MAX_STARS, Progress};

/// With more overlapping blocks than this, hatching would hide them all. They get a red rim.
const MAX_HATCHED: usize = 60;
/// With more blocks than this, the box is painted once and then copied.
const MAX_DRAWN_AFRESH: usize = 2000;
const TAG_HEIGHT: f32 = 18.0;
/// More sizes than this would be too small to read, or too slow to draw.
const MAX_LABELS: usize = 600;

pub fn draw_shelf(canvas: &mut Canvas, play: &Play, theme: &Theme) {
    let (is_target, is_still) =
        (play.handling.is_over_shelf(play), !play.animation.flight.is_running());
    play.shelf.draw(canvas, play.stats().shelved, is_target, is_still, theme);
    let is_there = |index| play.is_shelved(index) && play.is_at_rest(index);
    play.shelf.draw_blocks(canvas, |index| is_there(index).then(|| play.block(index)), theme);
}

/// The box, with the blocks that are at rest in it.
pub fn draw_box(canvas: &mut Canvas, play: &Play, theme: &Theme) {
    let (frame, spots, stats) = (play.frame(), play.board().spots(), play.stats());
    draw_part_of_box(canvas, play.world(), frame, theme);
    let is_hatched = stats.overlapping <= MAX_HATCHED;
    let is_moving = |index: usize| stats.held[index] || play.animation.flight.carries(index);
    let look = |index: usize| match spots[index].shelved || is_moving(index) {
        true => BlockLook::Absent,
        false if !is_hatched && stats.overlaps[index] => BlockLook::Rimmed,
        false => BlockLook::Plain,
    };
    let looks: Vec<BlockLook> = (0..spots.len()).map(look).collect();
    canvas.clipped(frame, |canvas| {
        if spots.len() > MAX_DRAWN_AFRESH {
            paint_cached(canvas, play, &looks, theme);
        } else {
            paint(canvas, play, &looks, frame, theme);
        }
        if is_hatched {
            draw_overlaps(canvas, play);
        }
        if let Some(named) = play.hints.block().filter(|&n| looks[n] != BlockLook::Absent) {
            draw_block(canvas, play.rect_of(named), &spots[named].block);
        }
    });
}

/// Repaints only the part of the cache that has changed, and copies it to the canvas.
fn paint_cached(canvas: &mut Canvas, play: &Play, looks: &[BlockLook], theme: &Theme) {
    let (cache, frame) = (&mut *play.cache.borrow_mut(), play.frame());
    let key = Some((play.session.revision(), play.world(), frame, box_color(theme)));
    let stale = if cache.key == key && cache.image.suits(canvas) {
        let changed = (0..looks.len()).filter(|&index| cache.looks[index] != looks[index]);
        changed.map(|index| play.rect_of(index)).reduce(union).map(|area| area.inset(-2.0))
    } else {
        Some(frame)
    };
    if let Some(area) = stale.map(|area| area.intersection(frame)) {
        cache.image.repaint(canvas, area, |canvas| paint(canvas, play, looks, area, theme));
        (cache.key, cache.looks) = (key, looks.to_vec());
    }
    cache.image.draw(canvas, frame);
}

/// Covers `area` with the background and the blocks that reach into it.
fn paint(canvas: &mut Canvas, play: &Play, looks: &[BlockLook], area: Rect, theme: &Theme) {
    let world = play.world();
    canvas.fill_rect(area, box_color(theme));
    play.session.unit.into_iter().for_each(|unit| draw_grid(canvas, world, unit));
    let [(left, top), (right, bottom)] =
        [0.0, 1.0].map(|corner| world.locate(area.inset(-2.0).at(corner, corner)));
    let shows =
        |b: &Block| b.right() > left && b.left() < right && b.top() > bottom && b.bottom() < top;
    let blocks = play.board().spots().iter().map(|spot| &spot.block).zip(looks).rev();
    let present = blocks.filter(|&(block, &look)| look != BlockLook::Absent && shows(block));
    let from_the_top = present.map(|(block, &look)| (place(world, block), (block, look)));
    for (rect, (block, look)) in not_hidden(area, from_the_top).into_iter().rev() {
        if look == BlockLook::Rimmed {
            let rim = if rect.width.min(rect.height) < 12.0 { 1.0 } else { 2.0 };
            canvas.edged_rect(rect, color(block.color()), BOX_THEME.bad, rim);
            draw_kind(canvas, rect, block);
        } else {
            draw_block(canvas, rect, block);
        }
    }
}

fn draw_overlaps(canvas: &mut Canvas, play: &Play) {
    let (overlaps, world) = (&play.stats().overlaps, play.world());
    let is_marked = |&(index, _): &(usize, _)| overlaps[index] && play.is_at_rest(index);
    let blocks: Vec<_> = play.board().boxed().filter(is_marked).collect();
    for (position, (_, upper)) in blocks.iter().enumerate() {
        for (_, lower) in blocks[..position].iter().filter(|lower| lower.1.intersects(upper)) {
            draw_overlap(canvas, place(world, lower), place(world, upper));
        }
    }
}

/// The blocks in flight and those in hand, which pass over the buttons unless the view is zoomed.
pub fn draw_moving(canvas: &mut Canvas, play: &Play, page: Page) {
    let world = play.world();
    let reach = |ordinary| if play.is_magnified() { play.frame() } else { ordinary };
    canvas.clipped(reach(page.body), |canvas| {
        for (index, rect) in play.animation.flight.places(|index| play.rect_of(index)) {
            draw_block(canvas, rect, &play.block(index));
        }
    });
    let Some(hand) = play.handling.hand() else { return };
    canvas.clipped(reach(canvas.size().into()), |canvas| {
        hand.draw(canvas, world, play.animation.turned());
        let is_filled = hand.obstacle.is_none() && play.animation.turned() == 1.0;
        for block in play.held().filter(|_| is_filled && play.session.unit.is_some()) {
            let size = size_text(block.width(), block.height(), play.session.unit);
            draw_size(canvas, place(world, &block), &block, &size, &[]);
        }
    });
}

fn union(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    Rect::new(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
}

/// Marks the selection, a hint and the block that is pointed at.
pub fn draw_marks(canvas: &mut Canvas, play: &Play, page: Page) {
    canvas.clipped(play.frame(), |canvas| draw_selection(canvas, play));
    if let Some(first) = play.selection.swapping {
        ring(canvas, play, first, BOX_THEME.accent);
    }
    if let Some(placing) = play.hints.placing() {
        canvas.clipped(play.frame(), |canvas| draw_target(canvas, play, placing));
    }
    let named = play.hints.block().filter(|&index| play.is_at_rest(index));
    match play.pointed_at().filter(|&index| play.is_at_rest(index)) {
        Some(index) if play.handling.device == Device::Keys || play.overlay.is_some() => {
            ring(canvas, play, index, BOX_THEME.board)
        }
        Some(index) if play.block(index).is_fixed() => {}
        Some(index) => canvas.clipped(container_of(play, index), |canvas| {
            let edge = edge_color(play.block(index).color());
            canvas.outline_rect(play.rect_of(index), 3.0, edge);
        }),
        None => {}
    }
    named.into_iter().for_each(|index| ring(canvas, play, index, BOX_THEME.gold));
    minimap(play, page).into_iter().for_each(|map| draw_minimap(canvas, play, map));
}

fn draw_selection(canvas: &mut Canvas, play: &Play) {
    let rect_of = |index| play.is_at_rest(index).then(|| play.rect_of(index));
    play.selection.draw(canvas, (play.world(), play.frame()), rect_of);
}

fn draw_target(canvas: &mut Canvas, play: &Play, placing: &Placing) {
    let goal = place(play.world(), &placing.target);
    canvas.fill_rect(goal, BOX_THEME.board.faded(0.75));
    canvas.fill_rect(goal, color(play.block(placing.block).color()).faded(0.35));
    canvas.dashed_outline(goal.inset(1.0), 2.0, 6.0, BOX_THEME.text);
    for &index in placing.in_the_way.iter().filter(|&&index| !play.stats().held[index]) {
        cross(canvas, play.rect_of(index));
    }
}

/// A bright band between black lines, which shows on any block and in either theme.
fn ring(canvas: &mut Canvas, play: &Play, index: usize, color: Color) {
    let rect = play.rect_of(index);
    canvas.clipped(container_of(play, index).inset(-6.0), |canvas| {
        canvas.outline_rect(rect.inset(-5.0), 6.0, Color::BLACK);
        canvas.outline_rect(rect.inset(-3.0), 3.0, color);
    });
}

fn container_of(play: &Play, index: usize) -> Rect {
    if play.is_shelved(index) { play.shelf.view() } else { play.frame() }
}

fn cross(canvas: &mut Canvas, rect: Rect) {
    let (center, radius) = (rect.center(), (rect.width.min(rect.height) / 2.0).clamp(5.0, 13.0));
    canvas.fill_circle(center, radius + 1.5, BOX_THEME.board);
    canvas.fill_circle(center, radius, BOX_THEME.bad);
    for arm in [Point::new(1.0, 1.0), Point::new(1.0, -1.0)].map(|way| way * (0.36 * radius)) {
        canvas.line(center - arm, center + arm, 2.0, BOX_THEME.board);
    }
}

/// A small picture of the box with the part in view marked, while the view is zoomed.
fn minimap(play: &Play, page: Page) -> Option<Rect> {
    let side = page.room.length(48.0, 64.0);
    let (map, bar) = (play.frame().inset(GAP).cut_top(side).cut_right(side), play.zoom_bar()?);
    Some(if map.x < bar.right() + GAP { map.offset(0.0, bar.height + GAP) } else { map })
}

fn draw_minimap(canvas: &mut Canvas, play: &Play, map: Rect) {
    canvas.edged_rect(map.inset(-2.0), BOX_THEME.board, Color::BLACK, 1.0);
    let height = map.height * play.stats().height.min(1.0) as f32;
    canvas.fill_rect(Rect { y: map.bottom() - height, height, ..map }, BOX_THEME.line);
    let view = play.camera.view();
    let side = (view.width * map.width).max(4.0);
    let marked = Rect::around(map.at(view.center().x, view.center().y), side, side);
    canvas.edged_rect(marked, BOX_THEME.accent.faded(0.25), BOX_THEME.accent, 2.0);
}

/// Draws the lines and the sizes. It returns the tags, to be drawn on top of the marks.
pub fn draw_labels(canvas: &mut Canvas, play: &Play, page: Page) -> Tags {
    let mut tags = Tags::new(play.frame(), play.zoom_bar().into_iter().chain(minimap(play, page)));
    canvas.clipped(play.frame(), |canvas| {
        draw_lines(canvas, play, &mut tags);
        draw_gap(canvas, play, &mut tags);
        draw_sizes(canvas, play, &mut tags);
    });
    tags
}

/// The next goal, if that is a height below the top of the box, and the height of a friend's packing.
fn draw_lines(canvas: &mut Canvas, play: &Play, tags: &mut Tags) {
    let (session, frame, best) = (&play.session, play.frame(), play.session.best_rating());
    let goal = session.goals.filter(|_| best.medal.is_none()).map(|goals| goals.after(best));
    let goal = goal.and_then(Progress::height).filter(|&height| height < 1.0).map(|height| {
        let name = match best.stars {
            MAX_STARS => text!("par").into(),
            stars => text!("line-star", number = stars + 1),
        };
        (height, name, BOX_THEME.gold, 0.0)
    });
    let friend = session.level.challenge.as_ref().map(|challenge| {
        let name = text!("line-friend", height = length_text(challenge.height, session.unit));
        (challenge.height, name, BOX_THEME.players[1], 1.0)
    });
    let mut lines = Vec::new();
    for (height, name, color, across) in goal.into_iter().chain(friend) {
        let y = play.world().point(0.0, height).y.round();
        if (frame.y - 1.0..frame.bottom()).contains(&y) {
            let line = Rect { y: (y - 2.0).max(frame.y), height: 2.0, ..frame };
            canvas.fill_rect(line, color);
            tags.taken.push(line);
            lines.push((name, color, line.center().y, across));
        }
    }
    lines.into_iter().for_each(|(name, color, y, across)| tags.on_line(name, color, y, across));
}

fn draw_sizes(canvas: &mut Canvas, play: &Play, tags: &mut Tags) {
    let (board, unit, frame, world) = (play.board(), play.session.unit, play.frame(), play.world());
    let text = |block: &Block| size_text(block.width(), block.height(), unit);
    let in_view = |block: &Block| place(world, block).intersection(frame);
    let is_shown = |&index: &usize| play.is_at_rest(index) && !play.is_shelved(index);

    // The block that is pointed at always shows its size, on a tag if the block is too small.
    let is_legible = play.stats().overlapping <= MAX_HATCHED;
    let pointed = play.pointed_at().filter(is_shown).filter(|_| is_legible);
    let label = |canvas: &mut Canvas, index: usize, taken: &[Rect]| {
        let block = play.block(index);
        let covers = |&(other, upper): &(usize, &Block)| {
            let is_above = other > index || play.hints.block() == Some(other);
            is_above && other != index && play.is_at_rest(other) && upper.intersects(&block)
        };
        let above = board.boxed().take_while(|_| play.stats().overlaps[index]).filter(covers);
        let held = play.held().map(|held| in_view(&held));
        let taken = taken.iter().copied().chain(above.map(|(_, upper)| in_view(upper))).chain(held);
        draw_size(canvas, in_view(&block), &block, &text(&block), &Vec::from_iter(taken))
    };
    if let Some(index) = pointed.filter(|&index| !label(canvas, index, &tags.taken)) {
        let block = play.block(index);
        let ends = [(0.0, -TAG_HEIGHT), (1.0, TAG_HEIGHT)];
        let centers = ends.map(|(down, by)| in_view(&block).at(0.5, down).offset(0.0, by));
        tags.near(text(&block), BOX_THEME.text, centers);
    }
    if unit.is_some() && is_legible && !play.shows_perfect_fit() {
        let has_room = |block: &Block| in_view(block).width.min(in_view(block).height) >= 10.0;
        let others = board.boxed().filter(|&(index, block)| {
            is_shown(&index) && pointed != Some(index) && has_room(block) && !block.is_fixed()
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
        && play.overlay.is_none()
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
    tags.near(text!("gap", size = text), BOX_THEME.accent, centers);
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
    /// goes above the line if there is room.
    fn on_line(&mut self, text: String, fill: Color, y: f32, across: f32) {
        let mut shares: Vec<f32> = (0..=24u8).map(|step| f32::from(step) / 24.0).collect();
        shares.sort_by(|a, b| (a - across).abs().total_cmp(&(b - across).abs()));
        let offset = TAG_HEIGHT / 2.0 + 2.5;
        let (frame, rows) = (self.frame, [y - offset, y + offset]);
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

/// A perfect fit of more blocks than this does not flash, since they are too small to see it.
const MAX_LIT: usize = 2000;
const CONFETTI_PIECES: u16 = 110;

/// A perfect fit has a gold rim for as long as it lasts. At first a flash runs across its blocks,
/// and confetti flies up.
pub fn draw_celebration(canvas: &mut Canvas, play: &Play, theme: &Theme) {
    if !play.shows_perfect_fit() {
        return;
    }
    let (seconds, height) = (play.animation.celebration_seconds(), play.stats().height);
    let (stack, arrival) =
        (play.world().rect(0.5, height / 2.0, 1.0, height), ease_out((seconds - 0.7) / 0.5));
    canvas.outline_rect(stack.inset(-6.0 - 24.0 * (1.0 - arrival)), 4.0, theme.gold.faded(arrival));
    if !play.animation.is_celebrating() {
        return;
    }
    for (_, block) in play.board().movable_in_box().filter(|_| play.count() <= MAX_LIT) {
        let arrival = 0.15 + 0.4 * (block.x() + block.y() / height) as f32;
        let glow = (((seconds - arrival) / 0.45).clamp(0.0, 1.0) * PI).sin().max(0.0);
        canvas.fill_rect(place(play.world(), block), Color::WHITE.faded(0.7 * glow));
    }
    (0..CONFETTI_PIECES)
        .for_each(|number| draw_confetti(canvas, play, number, seconds - 0.7, theme));
}

fn draw_confetti(canvas: &mut Canvas, play: &Play, number: u16, seconds: f32, theme: &Theme) {
    // Multiples of different irrationals spread the pieces evenly, and the same way each time.
    let spread = |step: f32| (f32::from(number) * step).fract();
    let time = seconds - 0.25 * spread(0.754_878);
    if time <= 0.0 {
        return;
    }
    let (frame, side) = (play.frame(), f32::from(number % 2));
    let across = (1.0 - 2.0 * side) * (0.15 + 1.5 * spread(0.618_034));
    let thrown = Point::new(across, -1.6 - 1.7 * spread(0.414_214));
    // Air resistance soon stops the throw, and then the piece sinks at a steady speed.
    let flight = thrown * ((1.0 - (-2.4 * time).exp()) / 2.4) + Point::new(0.0, 0.3 * time);
    let at = frame.at(side, 1.0) + flight * frame.width;
    let block = play.block(usize::from(number) % play.count());
    let fill = if number.is_multiple_of(3) { theme.gold } else { color(block.color()) };
    let spin = time * (200.0 + 500.0 * spread(0.302_776));
    canvas.faded((2.3 - seconds) / 0.5, |canvas| {
        canvas.transformed(at, spin, (1.0, (spin / 40.0).cos()), |canvas| {
            canvas.fill_rect(Rect::around(at, 13.0, 8.0), fill);
        });
    });
}

#[cfg(test)]
mod tests {

    use blocks::testing::block;

    use super::*;

    #[test]
    fn tags_on_one_line_at_the_top_stay_in_the_box_and_apart() {
        let frame = Rect::new(0.0, 0.0, 360.0, 360.0);
        let mut tags = Tags::new(frame, [].into_iter());
        for name in ["★ Second star", "Par", "Your friend", "Gap 5 × 17"] {
            tags.on_line(name.into(), BOX_THEME.accent, 0.0, 0.0);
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

    #[test]
    fn only_what_lies_wholly_under_others_is_left_out() {
        let bar = |x, width| Rect::new(x, -10.0, width, 100.0);
        let bars = [(-10.0, 55.0), (5.0, 20.0), (30.0, 20.0), (35.0, 55.0), (0.0, 80.0)];
        let from_the_top = bars.into_iter().map(|(x, width)| bar(x, width)).zip(0..);
        let shown = not_hidden(Rect::new(0.0, 0.0, 80.0, 80.0), from_the_top);
        assert!(shown.iter().map(|(_, number)| *number).eq([0, 2, 3]));
    }
}
