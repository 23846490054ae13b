//! The marks of a rating.

use flipstack_host::draw::{Canvas, Point};
use flipstack_host::ui::{Theme, star};

use crate::score::{MOST_STARS, Medal, Rating};

/// Three stars in a row, each `radius` from its centre to a tip.
pub fn draw_stars(canvas: &mut Canvas, center: Point, radius: f32, rating: Rating, theme: &Theme) {
    for number in 0..MOST_STARS {
        let at = center.offset((f32::from(number) - 1.0) * 2.2 * radius, 0.0);
        star(canvas, at, radius, number < rating.stars, theme);
    }
}

/// A disc on a ribbon, as tall as a star of this radius: solid when earned, and hollow when not.
/// Par's has two level bars, and the one for doing without help has a star.
pub fn draw_medal(
    canvas: &mut Canvas,
    center: Point,
    radius: f32,
    medal: Medal,
    is_earned: bool,
    theme: &Theme,
) {
    let at = |x, y| center + Point::new(x, y) * radius;
    let (faint, stroke) = (theme.muted.mix(theme.surface, 0.4), (radius * 0.12).max(1.0));
    let ribbon = if medal == Medal::Par { theme.accent } else { theme.players[1] };
    let [ribbon, rim, face, mark] = match is_earned {
        true => [ribbon, theme.gold.mix(Theme::LIGHT.warning, 0.4), theme.gold, Theme::LIGHT.text],
        false => [theme.line, faint, theme.surface, faint],
    };
    for side in [-1.0, 1.0] {
        let corners = [(0.75, -1.0), (0.2, -1.0), (-0.25, -0.1), (0.3, -0.1)];
        canvas.fill_polygon(&corners.map(|(x, y)| at(side * x, y)), ribbon);
    }
    canvas.fill_circle(at(0.0, 0.28), 0.72 * radius, rim);
    canvas.fill_circle(at(0.0, 0.28), 0.72 * radius - stroke, face);
    match medal {
        Medal::Par => {
            for y in [0.13, 0.43] {
                canvas.polyline(&[at(-0.28, y), at(0.28, y)], stroke, mark);
            }
        }
        Medal::Unaided => {
            let tip = |corner: u8| {
                let (sin, cos) = (f32::from(corner) * 0.8 * std::f32::consts::PI).sin_cos();
                at(0.45 * sin, 0.28 - 0.45 * cos)
            };
            canvas.fill_polygon(&[0, 1, 2, 3, 4].map(tip), mark);
        }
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
