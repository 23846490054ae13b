//! A rating in a row, as lists of levels show it.

use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::ui::Theme;

use super::stars::{draw_crown, draw_medal, draw_stars};
use crate::score::Rating;

/// The stars, then the best medal and the crown if they are won, as large as `area` allows.
pub fn draw_marks(canvas: &mut Canvas, area: Rect, rating: Rating, theme: &Theme) {
    let count = 3.0 + f32::from(u8::from(rating.medal.is_some()) + u8::from(rating.beats_par));
    let radius = (area.height / 2.0).min(area.width / (2.2 * count));
    let at = |place: f32| area.center().offset((place - (count - 1.0) / 2.0) * 2.2 * radius, 0.0);
    draw_stars(canvas, at(1.0), radius, rating, theme);
    if let Some(medal) = rating.medal {
        draw_medal(canvas, at(3.0), radius, medal, true, theme);
    }
    if rating.beats_par {
        draw_crown(canvas, at(count - 1.0), 0.9 * radius, theme);
    }
}
