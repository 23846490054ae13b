//! Draws the play screen's blocks, the marks for a hint and a selection, and the banner and
//! confetti that celebrate a result.

use std::f32::consts::PI;

use block_ui::art::{
    BOX_THEME, color, draw_block, draw_grid, draw_overlap, draw_part_of_box, draw_size, edge_color,
    place, size_text,
};
use block_ui::handling::{Device, Surface};
use blocks::Block;
use flipstack_host::draw::{Align, Canvas, Color, Point, Rect};
use flipstack_host::module::Context;
use flipstack_host::ui::{GAP, Page, Theme, ease_out, panel, star};

use super::state::{BlockLook, Play};
use crate::hints::Placing;
use crate::score::{MAX_STARS, Medal, Progress, Rating, SAME_HEIGHT};
use crate::screens::pictures::{draw_crown, draw_medal};

/// With more overlapping blocks than this, hatching would hide them all. They get a red rim.
pub const MAX_HATCHED: usize = 60;
/// With more blocks than this, the box is painted once and then copied.
const MAX_DRAWN_AFRESH: usize = 2000;
/// A perfect fit of more blocks than this does not flash, since they are too small to see it.
const MAX_LIT: usize = 2000;
const CONFETTI_PIECES: u16 = 110;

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
            draw_block(canvas, play.rect_of(named), spots[named].block.color());
        }
    });
}

/// Repaints only the part of the cache that has changed, and copies it to the canvas.
fn paint_cached(canvas: &mut Canvas, play: &Play, looks: &[BlockLook], theme: &Theme) {
    let (cache, frame) = (&mut *play.cache.borrow_mut(), play.frame());
    let key = Some((play.session.revision(), play.world(), frame, theme.board));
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
    canvas.fill_rect(area, theme.board);
    play.session.unit.into_iter().for_each(|unit| draw_grid(canvas, world, unit));
    let [(left, top), (right, bottom)] =
        [0.0, 1.0].map(|corner| world.locate(area.inset(-2.0).at(corner, corner)));
    let shows =
        |b: &Block| b.right() > left && b.left() < right && b.top() > bottom && b.bottom() < top;
    let blocks = play.board().spots().iter().map(|spot| &spot.block).zip(looks).rev();
    let present = blocks.filter(|&(block, &look)| look != BlockLook::Absent && shows(block));
    let from_the_top = present.map(|(block, &look)| (place(world, block), (block.color(), look)));
    for (rect, (rgb, look)) in not_hidden(area, from_the_top).into_iter().rev() {
        if look == BlockLook::Rimmed {
            let rim = if rect.width.min(rect.height) < 12.0 { 1.0 } else { 2.0 };
            canvas.edged_rect(rect, color(rgb), BOX_THEME.bad, rim);
        } else {
            draw_block(canvas, rect, rgb);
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
            draw_block(canvas, rect, play.block(index).color());
        }
    });
    let Some(hand) = play.handling.hand() else { return };
    canvas.clipped(reach(canvas.size().into()), |canvas| {
        hand.draw(canvas, world, play.animation.turned());
        let is_filled = hand.obstacle.is_none() && play.animation.turned() == 1.0;
        for block in play.held().filter(|_| is_filled && play.session.unit.is_some()) {
            let size = size_text(block.width(), block.height(), play.session.unit);
            draw_size(canvas, place(world, &block), block.color(), &size, &[]);
        }
    });
}

fn union(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    Rect::new(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
}

/// Leaves out the rectangles that those above them hide within `area`. In a large heap, the top few
/// hundred hide all the rest.
fn not_hidden<T>(area: Rect, from_the_top: impl Iterator<Item = (Rect, T)>) -> Vec<(Rect, T)> {
    /// The area is cut into this many cells each way, which have a bit each.
    const CELLS: f32 = 8.0;
    let cells = |rect: Rect, first: fn(f32) -> f32, last: fn(f32) -> f32| {
        let span = |from: f32, to: f32, start: f32, length: f32| {
            let cell = |at: f32| ((at - start) / length * CELLS).clamp(0.0, CELLS);
            first(cell(from)) as u32..last(cell(to)) as u32
        };
        let row: u64 = span(rect.x, rect.right(), area.x, area.width).map(|n| 1 << n).sum();
        span(rect.y, rect.bottom(), area.y, area.height).map(|n| row << (8 * n)).sum::<u64>()
    };
    let (mut shown, mut hidden) = (Vec::new(), 0);
    for (rect, thing) in from_the_top {
        // The margins allow for rounding to pixels.
        if cells(rect.inset(-2.0), f32::floor, f32::ceil) & !hidden != 0 {
            shown.push((rect, thing));
            hidden |= cells(rect.inset(2.0), f32::ceil, f32::floor);
        }
        if hidden == u64::MAX {
            break;
        }
    }
    shown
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
        Some(index) if play.handling.device == Device::Keys || play.menu.is_some() => {
            ring(canvas, play, index, BOX_THEME.board)
        }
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
    for &index in play.selection.members.iter().filter(|&&index| play.is_at_rest(index)) {
        let rect = play.rect_of(index);
        canvas.outline_rect(rect, 4.0, BOX_THEME.board);
        let inner = rect.inset(2.0).intersection(play.frame());
        canvas.dashed_outline(inner, 2.0, 5.0, BOX_THEME.text);
    }
    if let Some(band) = play.selection.band() {
        let rect = place(play.world(), &band);
        canvas.edged_rect(rect, BOX_THEME.accent.faded(0.15), BOX_THEME.accent, 1.0);
    }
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
pub fn minimap(play: &Play, page: Page) -> Option<Rect> {
    let side = page.room.length(48.0, 64.0);
    play.camera.is_zoomed().then(|| play.frame().inset(GAP).cut_top(side).cut_right(side))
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

/// Where the banner with the result is, if it shows. If it is in the way, it goes after the
/// celebration.
pub fn banner_rect(play: &Play, page: Page) -> Option<Rect> {
    play.rating().filter(|rating| rating.stars > 0 && play.menu.is_none())?;
    let (frame, room) = (play.frame(), page.room);
    let (width, height) = (room.length(312.0, 440.0), room.length(56.0, 88.0));
    let card = Rect { y: frame.y + room.length(GAP, 3.0 * GAP), ..frame.centered(width, height) };
    let is_in_the_way = card.bottom() > play.world().point(0.0, play.height()).y
        || play.stats().shelved > 0
        || play.camera.is_zoomed()
        || play.hints.block().is_some();
    (!is_in_the_way || play.animation.is_celebrating()).then_some(card)
}

pub fn draw_banner(canvas: &mut Canvas, play: &Play, context: &Context) {
    let (page, theme) = (context.page(), context.theme());
    let (Some(card), Some(rating)) = (banner_rect(play, page), play.rating()) else { return };
    let (room, seconds) = (page.room, play.animation.celebration_seconds());
    let arrival = |start: f32| ease_out((seconds - start) / 0.3);
    let card = card.offset(0.0, (arrival(0.0) - 1.0) * (card.y - play.frame().y));
    canvas.faded(arrival(0.0), |canvas| {
        panel(canvas, card, theme);
        let mut rest = card.inset_by(card.height / 5.0, card.height / 6.0);
        let radius = card.height / 4.0;
        for (number, place) in (0..MAX_STARS).zip(rest.cut_left(6.8 * radius).columns(3, 0.0)) {
            star(canvas, place.center(), radius, false, theme);
            let growth = arrival(0.2 + 0.22 * f32::from(number));
            if number < rating.stars && growth > 0.0 {
                let swell = 1.0 + 1.6 * growth * (1.0 - growth);
                star(canvas, place.center(), radius * growth * swell, true, theme);
            }
        }
        if let Some(medal) = rating.medal {
            let (place, radius) = (rest.cut_right(2.0 * radius).center(), radius * arrival(0.9));
            match rating.beats_par {
                true => draw_crown(canvas, place, 0.8 * radius, theme),
                false => draw_medal(canvas, place, radius, medal, true, theme),
            }
        }
        rest.cut_left(card.height / 6.0);
        let (headline, detail) = verdict(play, rating);
        let [large, small] =
            [theme.heading(), theme.body().colored(theme.muted)].map(|style| room.text(style));
        canvas.label(headline, rest.cut_top(rest.height * 0.55), Align::Left, large);
        canvas.label(&detail, rest, Align::Left, small.fitted(&detail, rest.width));
    });
}

/// The banner's headline and its second line.
fn verdict(play: &Play, rating: Rating) -> (&'static str, String) {
    let (session, height) = (&play.session, play.height());
    let (Some(par), Some(goals)) = (session.par(), session.goals) else { return ("", "".into()) };
    let from_par = 100.0 * (height / par.height - 1.0).abs();
    let with_unaided = |words: &str| match rating.has(Medal::Unaided) {
        true => format!("{words}, and unaided"),
        false => words.into(),
    };
    let next = match goals.after(rating) {
        Progress::Packed(1.0..) => "Next star: all in the box".into(),
        next => format!("Next star at {next}"),
    };
    match rating.stars {
        MAX_STARS if play.stats().shelved > 0 => ("Three stars!", "As full as par gets it".into()),
        _ if play.stats().shelved > 0 => ("Filling up!", next),
        _ if session.is_perfect_fit() => ("A perfect fit!", with_unaided("No waste")),
        _ if rating.beats_par => ("You beat par!", format!("{from_par:.2}% below it")),
        _ if height < par.lower_bound + SAME_HEIGHT => {
            ("Unbeatable!", with_unaided("None is lower"))
        }
        _ if rating.medal.is_some() => ("Right on par!", "Can you beat it?".into()),
        MAX_STARS => ("Three stars!", format!("{from_par:.1}% above par")),
        1 => ("Packed!", next),
        _ => ("Well packed!", next),
    }
}

fn shows_perfect_fit(play: &Play) -> bool {
    !play.is_holding() && play.session.is_perfect_fit() && !play.is_magnified()
}

/// Surrounds a perfect fit for as long as it lasts.
pub fn draw_gold_rim(canvas: &mut Canvas, play: &Play, theme: &Theme) {
    if shows_perfect_fit(play) {
        let height = play.stats().height;
        let stack = play.world().rect(0.5, height / 2.0, 1.0, height);
        let arrival = ease_out((play.animation.celebration_seconds() - 0.7) / 0.5);
        let gold = theme.gold.faded(arrival);
        canvas.outline_rect(stack.inset(-6.0 - 24.0 * (1.0 - arrival)), 4.0, gold);
    }
}

/// For a perfect fit, a flash runs across the blocks and confetti flies up.
pub fn draw_celebration(canvas: &mut Canvas, play: &Play, theme: &Theme) {
    if !play.animation.is_celebrating() || !shows_perfect_fit(play) {
        return;
    }
    let (seconds, height) = (play.animation.celebration_seconds(), play.stats().height);
    for (_, block) in play.board().boxed().filter(|_| play.count() <= MAX_LIT) {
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

    use super::*;

    #[test]
    fn only_what_lies_wholly_under_others_is_left_out() {
        let bar = |x, width| Rect::new(x, -10.0, width, 100.0);
        let bars = [(-10.0, 55.0), (5.0, 20.0), (30.0, 20.0), (35.0, 55.0), (0.0, 80.0)];
        let from_the_top = bars.into_iter().map(|(x, width)| bar(x, width)).zip(0..);
        let shown = not_hidden(Rect::new(0.0, 0.0, 80.0, 80.0), from_the_top);
        assert!(shown.iter().map(|(_, number)| *number).eq([0, 2, 3]));
    }
}
