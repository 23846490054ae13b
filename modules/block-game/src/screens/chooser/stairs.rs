//! The ladder, as a flight of steps with a level on each.

use blocks::generate::LadderRung;
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::messages::counted;
use flipstack_host::module::Context;
use flipstack_host::ui::{GAP, Theme};

use super::layout::{COLUMNS, Layout};
use super::section::{Section, SectionView};
use super::tile::{Source, TileLayout};
use crate::ladder::{Ladder, stars_to_climb};
use crate::records::Records;

const STEPS: u32 = COLUMNS as u32;

#[derive(Default)]
pub struct Stairs {
    /// The player's.
    rung: LadderRung,
    flight: u32,
}

impl Stairs {
    fn rungs(&self) -> impl Iterator<Item = LadderRung> {
        (1..=STEPS).filter_map(|step| LadderRung::new((self.flight * STEPS).checked_add(step)?))
    }

    fn own_flight(&self) -> u32 {
        (self.rung.number() - 1) / STEPS
    }
}

fn draw_locked(canvas: &mut Canvas, rung: LadderRung, place: Rect, theme: &Theme) {
    let parts = TileLayout::new(place);
    canvas.outline_rounded(place, 14.0, 1.0, theme.line);
    let size = parts.picture.width / 4.0;
    let body = parts.picture.centered(size, 0.75 * size).offset(0.0, 0.4 * size);
    let bow = Rect::around(body.at(0.5, 0.0), 0.64 * size, size);
    canvas.outline_rounded(bow, 0.32 * size, 0.12 * size, theme.line);
    canvas.fill_rounded(body, 0.12 * size, theme.line);
    let style = parts.title_style(theme).colored(theme.muted);
    canvas.label(&format!("Rung {rung}"), parts.title, Align::Center, style);
    canvas.label(&counted(rung.count(), "block"), parts.marks, Align::Center, theme.small());
}

impl Section for Stairs {
    fn title(&self) -> &str {
        "Ladder"
    }

    fn refresh(&mut self, context: &Context) {
        let rung = Ladder::load(context.store()).rung;
        if rung != self.rung {
            self.rung = rung;
            self.flight = self.own_flight();
        }
    }

    fn sources(&self) -> Vec<Source> {
        self.rungs().take_while(|&rung| rung <= self.rung).map(Source::Rung).collect()
    }

    fn suggestion(&self, _: &Records) -> usize {
        self.sources().len() - 1
    }

    fn caption(&self, _: &Records) -> String {
        let stars = counted(stars_to_climb(self.rung), "star");
        format!("You are on rung {}. Earn {stars} to climb.", self.rung)
    }

    fn advice(&self) -> Option<&'static str> {
        Some("Each rung is a little harder than the last, and there is no top.")
    }

    fn turns(&self) -> Option<[(&'static str, bool); 2]> {
        let top = self.own_flight();
        (top > 0).then_some([("Lower", self.flight > 0), ("Higher", self.flight < top)])
    }

    fn turn(&mut self, by: i8) {
        self.flight = self.flight.saturating_add_signed(by.into());
    }

    fn places(&self, layout: &Layout) -> Vec<Rect> {
        let height = layout.tiles()[0].height;
        let rise = (layout.grid.height - height) / STEPS as f32;
        let columns = layout.grid.columns(COLUMNS, layout.page.room.gap()).zip(1..);
        let on_its_step = |(column, step): (Rect, u8)| Rect {
            y: column.bottom() - height - rise * f32::from(step),
            height,
            ..column
        };
        columns.map(on_its_step).collect()
    }

    fn draw(&self, canvas: &mut Canvas, view: &SectionView) {
        let (theme, places) = (view.theme, self.places(view.layout));
        for (rung, &place) in self.rungs().zip(&places) {
            let top = place.bottom() + GAP / 2.0;
            let step = Rect { y: top, height: view.layout.grid.bottom() - top, ..place };
            let (fill, words, ink) = match rung.cmp(&self.rung) {
                std::cmp::Ordering::Less => (theme.ground.mix(theme.accent, 0.25), "✓", theme.text),
                std::cmp::Ordering::Equal => (theme.accent, "You are here", theme.on_accent),
                std::cmp::Ordering::Greater => (theme.sunken, "", theme.muted),
            };
            canvas.fill_rounded(step, 6.0, fill);
            let line = Rect { height: step.height.min(32.0), ..step };
            canvas.text(words, line.center(), theme.small().bold().colored(ink));
            if rung > self.rung {
                draw_locked(canvas, rung, place, theme);
            }
        }
        view.draw_tiles(canvas, &places);
    }
}
