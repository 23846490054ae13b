//! Small pictures that several screens share: stars, medals, the crown and a level's thumbnail.

use block_ui::thumbnail::MAX_BLOCKS;
pub use block_ui::thumbnail::{Thumbnail, draw_tray};
use flipstack_host::draw::{Canvas, Point, Rect};
use flipstack_host::store::Store;
use flipstack_host::ui::{Theme, star};

use crate::level::Level;
use crate::saves;
use crate::score::{MAX_STARS, Medal, Rating};

/// The stars, then the medals and the crown if they are won, as large as `area` allows.
pub fn draw_rating(canvas: &mut Canvas, area: Rect, rating: Rating, theme: &Theme) {
    let medals = [Medal::Par, Medal::Unaided].into_iter().filter(|&medal| rating.has(medal));
    let count = (3 + medals.clone().count() + usize::from(rating.beats_par)) as f32;
    let radius = (area.height / 2.0).min(area.width / (2.2 * count));
    let at = |place: f32| area.center().offset((place - (count - 1.0) / 2.0) * 2.2 * radius, 0.0);
    for number in 0..MAX_STARS {
        star(canvas, at(number.into()), radius, number < rating.stars, theme);
    }
    for (place, medal) in (MAX_STARS..).zip(medals) {
        draw_medal(canvas, at(place.into()), radius, medal, theme);
    }
    if rating.beats_par {
        draw_crown(canvas, at(count - 1.0), 0.9 * radius, theme);
    }
}

/// A disc on a ribbon, as tall as a star of this radius. The Par medal has two bars, and the Unaided
/// medal has a star.
fn draw_medal(canvas: &mut Canvas, center: Point, radius: f32, medal: Medal, theme: &Theme) {
    let at = |x, y| center + Point::new(x, y) * radius;
    let (mark, stroke) = (Theme::LIGHT.text, (radius * 0.12).max(1.0));
    let ribbon = if medal == Medal::Par { theme.accent } else { theme.players[1] };
    for side in [-1.0, 1.0] {
        let corners = [(0.75, -1.0), (0.2, -1.0), (-0.25, -0.1), (0.3, -0.1)];
        canvas.fill_polygon(&corners.map(|(x, y)| at(side * x, y)), ribbon);
    }
    canvas.fill_circle(at(0.0, 0.28), 0.72 * radius, theme.gold.mix(Theme::LIGHT.warning, 0.4));
    canvas.fill_circle(at(0.0, 0.28), 0.72 * radius - stroke, theme.gold);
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
fn draw_crown(canvas: &mut Canvas, center: Point, radius: f32, theme: &Theme) {
    let right = [(0.0, -0.8), (0.45, 0.0), (1.0, -0.5), (0.75, 0.75)];
    let left = right.into_iter().rev().map(|(x, y)| (-x, y));
    let corners: Vec<Point> =
        right.into_iter().chain(left).map(|(x, y)| center + Point::new(x, y) * radius).collect();
    canvas.fill_polygon(&corners, theme.gold);
    canvas.polyline(&corners, 1.0, theme.warning);
}

/// The player's best packing, once there is one.
pub fn thumbnail(level: &Level, store: &Store) -> Thumbnail {
    let best = (level.blocks.len() <= MAX_BLOCKS).then(|| saves::load_best(level, store));
    best.flatten().map_or_else(|| Thumbnail::laid_out(&level.blocks), Thumbnail::Packed)
}
