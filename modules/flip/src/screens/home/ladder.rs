//! The ladder of the computer's levels, drawn as steps. It shows which are beaten, which is next
//! and where the player's rating lies, and a click on a step chooses that opponent.

use std::collections::BTreeSet;

use flip_core::rating::{PER_LEVEL, Rating};
use flip_core::rules::ComputerLevel;
use flipstack_host::draw::{Align, Canvas, Color, Point, Rect};
use flipstack_host::store::Store;
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Text, Theme, star};

use crate::practice::Progress;
use crate::screens::board::{ON_CLOTH, Tag, draw_cloth_patch};
use crate::storage::records::Records;
use crate::wording;

const TOP: i32 = ComputerLevel::PERFECT.number() as i32;

#[derive(Default)]
pub struct Ladder {
    beaten: BTreeSet<ComputerLevel>,
    /// With its last change. None before the first rated match.
    rating: Option<(Rating, i32)>,
}

impl Ladder {
    pub fn load(store: &Store) -> Self {
        Self {
            beaten: Records::load(store).beaten(),
            rating: Progress::load(store).latest_rating(),
        }
    }

    pub fn next(&self) -> ComputerLevel {
        let (rating, _) = self.rating.unwrap_or_default();
        rating.next_level(|level| self.beaten.contains(&level))
    }

    /// The steps stand on a slider, so the pointer, the keys and a gamepad all choose among them.
    /// `choose` gets a level's number.
    pub fn view<'a, A: 'static>(
        &'a self,
        chosen: ComputerLevel,
        choose: fn(i32) -> A,
        theme: &'a Theme,
    ) -> Layout<'a, A> {
        Layout::sized(move |cloth| {
            let mut control = cloth.inset_by(GAP, if cloth.height < 200.0 { 4.0 } else { 12.0 });
            let names = control.cut_bottom(16.0);
            let steps = Steps::on_slider(control);
            let (label, number) = (text!("home-opponent"), chosen.number() as i32);
            let slider = Command::slider(choose, label, self.reading(chosen), number, 1..=TOP);
            let picture = move |canvas: &mut Canvas, _, _| {
                draw_cloth_patch(canvas, cloth, theme);
                self.draw_steps(canvas, steps, chosen);
                self.draw_names(canvas, steps, names);
            };
            let marks = Layout::stack().read_as(text!(
                "spoken-ladder",
                count = self.beaten.len(),
                top = TOP,
                level = wording::level(self.next())
            ));
            let parts =
                Layout::stack().push(self.headline(steps.0)).push(marks).keys([slider.at(control)]);
            parts.themed(ON_CLOTH).background(picture)
        })
    }

    /// The rating in a sentence, or how to get one.
    pub fn rating_line<'a, A: 'static>(&self, theme: &Theme) -> Layout<'a, A> {
        let Some((rating, change)) = self.rating else {
            return Layout::column().note(text!("ladder-unrated"));
        };
        let line = Text::paragraph(wording::rating(rating, change), theme.small().bold());
        Layout::from(line).explained(wording::rating_explained(rating))
    }

    fn reading(&self, level: ComputerLevel) -> String {
        let state = if self.beaten.contains(&level) { "beaten" } else { "other" };
        let (name, number) = (wording::level(level), level.number());
        match ComputerLevel::NAMED.contains(&level) {
            true => {
                text!("home-named-level", name = name, level = number, top = TOP, state = state)
            }
            false => text!("home-level", level = number, top = TOP, state = state),
        }
    }

    /// The words above the low steps, if there is room for them.
    fn headline<'a, A: 'static>(&self, steps: Rect) -> Option<Layout<'a, A>> {
        let (title, note) = match self.beaten.len() {
            0 => (text!("home-slogan").into(), text!("home-aim")),
            count => (text!("ladder-beaten", count = count, top = TOP), text!("ladder-stars")),
        };
        let style = ON_CLOTH.small().colored(ON_CLOTH.muted);
        let words = Layout::column()
            .gap(2.0)
            .push(Text::line(title, ON_CLOTH.heading()))
            .push(Text::paragraph(note, style));
        let place = Rect { width: steps.width * 0.5, height: 84.0, ..steps.offset(-GAP, -12.0) };
        (steps.height >= 150.0).then(|| words.at(place))
    }

    fn draw_steps(&self, canvas: &mut Canvas, steps: Steps, chosen: ComputerLevel) {
        for level in ComputerLevel::ALL {
            let (step, is_beaten) = (steps.of(level), self.beaten.contains(&level));
            let color = match is_beaten {
                _ if level == chosen => ON_CLOTH.accent,
                true => ON_CLOTH.gold.faded(0.55),
                false => Color::WHITE.faded(0.13),
            };
            canvas.fill_rounded(step, 3.0, color);
            if is_beaten {
                let radius = 0.6 * step.width;
                star(canvas, step.at(0.5, 0.0).offset(0.0, -radius - 2.0), radius, true, ON_CLOTH);
            }
        }
        // The tag clears the stars of the steps beside it.
        let (top, tag) = (steps.of(self.next()).at(0.5, 0.0), text!("ladder-next"));
        let tag = Tag::new(tag, ON_CLOTH.text);
        let center = top.offset(0.0, -34.0);
        let center = Point::new(
            steps.keep_inside(center.x, tag.width()),
            center.y.max(steps.0.y - Steps::HEADROOM + Tag::HEIGHT / 2.0),
        );
        canvas.line(top, Point::new(top.x, center.y), 1.5, ON_CLOTH.text);
        tag.draw(canvas, Rect::around(center, tag.width(), Tag::HEIGHT));
    }

    /// The row under the slider: the rating with its uncertainty, and the names that it leaves
    /// room for.
    fn draw_names(&self, canvas: &mut Canvas, steps: Steps, row: Rect) {
        let style = ON_CLOTH.small();
        let place = |text: &str, x: f32| {
            let width = style.bold().width(text) + 1.0;
            Rect::around(Point::new(steps.keep_inside(x, width), row.center().y), width, row.height)
        };
        let taken = self.rating.map(|(rating, _)| {
            let [low, middle, high] = [-1, 0, 1].map(|side| {
                steps.across(f64::from(rating.points() + side * rating.uncertainty()) / PER_LEVEL)
            });
            let (color, y) = (ON_CLOTH.players[0], row.y - 1.0);
            canvas.line(Point::new(low, y), Point::new(high, y), 2.0, color);
            let arrow = [(0.0, -5.0), (4.5, 1.0), (-4.5, 1.0)];
            canvas.fill_polygon(&arrow.map(|(x, up)| Point::new(middle + x, y + up)), color);
            let place = place(text!("ladder-you"), middle);
            canvas.label(text!("ladder-you"), place, Align::Center, style.bold().colored(color));
            place.inset_by(-GAP, 0.0)
        });
        for level in ComputerLevel::NAMED {
            let name = wording::level(level);
            let place = place(&name, steps.of(level).center().x);
            if taken.is_none_or(|taken| taken.right() < place.x || place.right() < taken.x) {
                canvas.label(&name, place, Align::Center, style);
            }
        }
    }
}

/// The area of the steps. Its left and right edges are the middles of the first and the last.
#[derive(Clone, Copy)]
struct Steps(Rect);

impl Steps {
    /// Above the highest step, for its star or its tag.
    const HEADROOM: f32 = 22.0;

    /// They lie between a slider's label and its track, which ends 16 pixels from each side.
    fn on_slider(control: Rect) -> Self {
        let mut area = control.inset_by(16.0, 0.0);
        area.cut_top(22.0 + Self::HEADROOM);
        area.cut_bottom(22.0);
        Self(area)
    }

    fn across(self, level: f64) -> f32 {
        self.0.at(((level - 1.0) / f64::from(TOP - 1)).clamp(0.0, 1.0) as f32, 0.0).x
    }

    fn of(self, level: ComputerLevel) -> Rect {
        let width = (0.78 * self.0.width / (TOP - 1) as f32).round();
        let height = (6.0 + (self.0.height - 6.0) * level.number() as f32 / TOP as f32).round();
        let x = (self.across(level.number().into()) - width / 2.0).round();
        Rect::new(x, self.0.bottom() - height, width, height)
    }

    /// The nearest middle to `x` at which something so wide stays on the cloth.
    fn keep_inside(self, x: f32, width: f32) -> f32 {
        let margin = width / 2.0 - 12.0;
        x.max(self.0.x + margin).min(self.0.right() - margin)
    }
}
