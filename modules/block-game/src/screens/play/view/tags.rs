//! Short labels in the box, each given a place that no other has.

use block_ui::art::BOX_THEME;
use flipstack_host::draw::{Canvas, Color, Point, Rect, TextStyle};

pub const HEIGHT: f32 = 18.0;

pub struct Tags {
    frame: Rect,
    /// By the tags, and by whatever lies over the box.
    taken: Vec<Rect>,
    tags: Vec<(Rect, String, Color)>,
}

fn style(fill: Color) -> TextStyle {
    let ink = if Color::WHITE.contrast(fill) >= 4.5 { Color::WHITE } else { BOX_THEME.text };
    BOX_THEME.small().bold().colored(ink)
}

impl Tags {
    pub fn new(frame: Rect, covers: impl Iterator<Item = Rect>) -> Self {
        Self { frame, taken: covers.collect(), tags: Vec::new() }
    }

    pub fn taken(&self) -> &[Rect] {
        &self.taken
    }

    pub fn is_free(&self, place: Rect) -> bool {
        let shared = self.taken.iter().map(|other| other.inset(-1.0).intersection(place));
        shared.into_iter().all(|shared| shared.width.min(shared.height) <= 0.0)
    }

    /// On a line across the box, as near as it can be to `across`, a share of the way along. It
    /// stands on the line by choice, unless it `hangs`.
    pub fn on_line(&mut self, text: String, fill: Color, y: f32, across: f32, hangs: bool) {
        let mut shares: Vec<f32> = (0..=24u8).map(|step| f32::from(step) / 24.0).collect();
        shares.sort_by(|a, b| (a - across).abs().total_cmp(&(b - across).abs()));
        let offset = if hangs { HEIGHT / 2.0 } else { -HEIGHT / 2.0 };
        let (frame, rows) = (self.frame, [y + offset, y - offset]);
        let spots = |y| shares.iter().map(move |&share| Point::new(frame.at(share, 0.0).x, y));
        self.near(text, fill, rows.into_iter().flat_map(spots));
    }

    /// At the first of these centres that is free, once it is brought inside the frame.
    pub fn near(&mut self, text: String, fill: Color, centers: impl IntoIterator<Item = Point>) {
        let width = style(fill).width(&text) + 12.0;
        let inner = self.frame.inset_by(width / 2.0, HEIGHT / 2.0);
        let place = |Point { x, y }| {
            let at =
                Point::new(x.min(inner.right()).max(inner.x), y.min(inner.bottom()).max(inner.y));
            Rect::around(at, width, HEIGHT)
        };
        if let Some(place) = centers.into_iter().map(place).find(|&place| self.is_free(place)) {
            self.taken.push(place);
            self.tags.push((place, text, fill));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for (place, text, fill) in &self.tags {
            canvas.fill_rounded(*place, 3.0, *fill);
            canvas.text(text, place.center(), style(*fill));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_on_one_line_at_the_lid_stay_in_the_box_and_apart() {
        let frame = Rect::new(0.0, 0.0, 360.0, 360.0);
        let mut tags = Tags::new(frame, [].into_iter());
        for name in ["Par 112, proven", "Bound 111", "Best 112", "Height 112"] {
            tags.on_line(name.into(), BOX_THEME.accent, 0.0, 0.0, false);
        }
        assert_eq!(tags.taken().len(), 4);
        for (index, &place) in tags.taken().iter().enumerate() {
            assert!(place.corners().iter().all(|&at| frame.inset(-0.01).contains(at)));
            assert!(Tags::new(frame, tags.taken()[..index].iter().copied()).is_free(place));
        }
    }
}
