//! The marks of a rating.

use crate::draw::{Canvas, Point};
use crate::modules::block_game::score::{MOST_STARS, Rating};
use crate::ui::{Theme, star};

/// Three stars in a row, each `radius` from its centre to a tip.
pub fn draw_stars(canvas: &mut Canvas, center: Point, radius: f32, rating: Rating, theme: &Theme) {
    for number in 0..MOST_STARS {
        let at = center.offset((f32::from(number) - 1.0) * 2.2 * radius, 0.0);
        star(canvas, at, radius, number < rating.stars, theme);
    }
}

/// The mark for beating par.
pub fn draw_crown(canvas: &mut Canvas, center: Point, radius: f32, theme: &Theme) {
    let right = [(0.0, -0.8), (0.45, 0.0), (1.0, -0.5), (0.75, 0.75)];
    let left = right.into_iter().rev().map(|(x, y)| (-x, y));
    let corners: Vec<Point> =
        right.into_iter().chain(left).map(|(x, y)| center + Point::new(x, y) * radius).collect();
    canvas.fill_polygon(&corners, theme.gold);
    canvas.polyline(&corners, 1.0, theme.warning);
}
