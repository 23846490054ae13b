//! BlockGame's card on the launcher, and its part of the Records screen.

use block_ui::PlayLevel;
use block_ui::art::{draw_block, draw_blocks, draw_box, place};
use blocks::catalog::{self, LevelSet};
use blocks::generate::LadderRung;
use blocks::{Block, Rgb, Rounded};
use flipstack_host::draw::{Align, Canvas, Rect, World};
use flipstack_host::messages::{Failure, counted};
use flipstack_host::module::{Context, Game, Offer, Payload, Receiver, Request, Screen};
use flipstack_host::store::{Store, Streak};
use flipstack_host::ui::{GAP, Sheet, Theme};
use jiff::ToSpan;
use jiff::civil::Date;

use super::chooser::Chooser;
use super::pictures::{Thumbnail, draw_rating};
use super::play::Play;
use crate::level::Level;
use crate::records::{Ladder, Record, Records};
use crate::saves::Unfinished;
use crate::score::Rating;

pub struct BlockGameCard;

/// The request of the card's button for the level of the day.
struct TodaysLevel;

impl Game for BlockGameCard {
    fn title(&self) -> &str {
        "BlockGame"
    }

    fn blurb(&self) -> &str {
        "Drag, turn and drop the blocks to pack them as low as you can."
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        let block = |left, bottom, width, height, hex| {
            Block::new(0.0, 0.0, width, height, Rgb::from_hex(hex)).with_corner(left, bottom)
        };
        let stack = [
            block(0.0, 0.0, 0.42, 0.24, 0xee6352),
            block(0.42, 0.0, 0.22, 0.32, 0xf7c548),
            block(0.64, 0.0, 0.36, 0.18, 0x4f86d9),
            block(0.0, 0.24, 0.18, 0.32, 0x8a6fd1),
            block(0.18, 0.24, 0.24, 0.32, 0x6cc17a),
            block(0.64, 0.18, 0.36, 0.14, 0xf79d3c),
            block(0.76, 0.32, 0.24, 0.24, 0xe87ea1),
        ];
        let last = block(0.42, 0.32, 0.34, 0.24, 0x2fb3b0);
        let world = World::within(area.inset(area.square().width * 0.1));
        draw_box(canvas, world, theme);
        draw_blocks(canvas, world, &stack);
        canvas.fill_rect(place(world, &last), Theme::LIGHT.accent.faded(0.15));
        let par = |x| world.point(x, last.top());
        canvas.dashed_line(par(0.0), par(1.0), 2.0, 6.0, Theme::LIGHT.accent);
        let held = place(world, &last.centered_at(last.x(), 0.79));
        canvas.shadow(held.offset(0.0, 5.0), 0.0, 7.0, Theme::LIGHT.shadow);
        draw_block(canvas, held, last.color());
    }

    fn open(&self, request: Request, context: &mut Context) -> Result<Screen, Failure> {
        let level = match request {
            Request::Continue => Unfinished::load(context.store()).latest_level(context.store()),
            Request::File(path) => Some(Level::read(&path)?),
            Request::Value(value) => {
                value.take().map(|TodaysLevel| Level::of_the_day(context.today()))
            }
            _ => None,
        };
        Ok(match level {
            Some(level) => Play::new(level, context).into(),
            None => Chooser::new(context).into(),
        })
    }

    fn receivers(&self) -> Vec<Receiver> {
        vec![Receiver::new(|level: PlayLevel, context| {
            Ok(Play::new(level.try_into()?, context).into())
        })]
    }

    fn start_label(&self, beside_continue: bool) -> &str {
        if beside_continue { "Choose a level" } else { "Play" }
    }

    fn unfinished(&self, context: &Context) -> Option<String> {
        Unfinished::load(context.store())
            .latest_title()
            .map(|title| format!("{title}, as you left it"))
    }

    fn offers(&self, context: &Context) -> Vec<Offer> {
        let is_won = Records::load(context.store()).daily.includes(context.today());
        let label = if is_won { "Today's level ✓" } else { "Today's level" };
        vec![Offer::new(label, Request::Value(Payload::new(TodaysLevel)))]
    }

    fn opens_files(&self) -> bool {
        true
    }

    fn records(&self, sheet: Sheet, context: &Context) -> Sheet {
        add_records(sheet.heading(self.title()), context)
    }
}

const TITLE_HEIGHT: f32 = 36.0;
const DAYS: i32 = 21;
const RUNGS: u32 = 21;

fn add_records(sheet: Sheet, context: &Context) -> Sheet {
    let (store, today) = (context.store(), context.today());
    let mut records = Records::load(store);
    if records.levels.is_empty() {
        return sheet.paragraph("No level has been packed yet.");
    }
    let mut sheet =
        catalog::sets().iter().fold(sheet, |sheet, pack| add_pack(sheet, pack, &records, store));
    sheet = add_ladder(sheet, Ladder::load(store).rung);
    sheet = add_days(sheet, records.daily.clone(), today).paragraph(format!(
        "Level of the day: a streak of {}, and {} at best. {} stars in the packs.",
        counted(records.daily.current(today), "day"),
        counted(records.daily.longest(), "day"),
        records.star_count(catalog::levels()),
    ));

    for pack in catalog::sets() {
        let played = pack.levels.iter().filter_map(|l| records.levels.remove(&l.id.to_string()));
        sheet = add_table(sheet, &pack.title, played.collect());
    }
    let mut others: Vec<Record> = records.levels.into_values().collect();
    // Among titles that differ only in a number, 9 comes before 10.
    others.sort_by_cached_key(|Record { title, .. }| {
        (title.replace(char::is_numeric, ""), title.len(), title.clone())
    });
    add_table(sheet, "Other levels", others)
}

/// A picture of `height` under a title and a figure.
fn add_titled(
    sheet: Sheet,
    [title, figure]: [String; 2],
    height: f32,
    draw: impl Fn(&mut Canvas, Rect, &Theme) + Send + Sync + std::panic::RefUnwindSafe + 'static,
) -> Sheet {
    sheet.picture(TITLE_HEIGHT + height, move |canvas, mut area, theme| {
        let line = area.cut_top(TITLE_HEIGHT);
        canvas.label(&title, line, Align::Left, theme.body().bold());
        canvas.label(&figure, line, Align::Right, theme.body().colored(theme.muted));
        draw(canvas, area, theme);
    })
}

/// Each level as the player packed it best. Those still to do are faint.
fn add_pack(sheet: Sheet, pack: &'static LevelSet, records: &Records, store: &Store) -> Sheet {
    let look = |level: &'static catalog::BuiltInLevel| {
        (Thumbnail::of(&level.into(), store), records.of(level.id).map(|record| record.rating))
    };
    let levels: Vec<(Thumbnail, Option<Rating>)> = pack.levels.iter().map(look).collect();
    let titles = [pack.title.clone(), format!("★ {}", records.star_count(&pack.levels))];
    add_titled(sheet, titles, 68.0, move |canvas, area, theme| {
        for ((thumbnail, rating), mut cell) in levels.iter().zip(area.columns(levels.len(), 6.0)) {
            let picture = cell.cut_top(cell.width);
            let opacity = if rating.is_some() { 1.0 } else { 0.3 };
            canvas.faded(opacity, |canvas| thumbnail.draw(canvas, picture, theme));
            let marks = cell.cut_top(16.0).cut_bottom(13.0);
            rating.iter().for_each(|&rating| draw_rating(canvas, marks, rating, theme));
        }
    })
}

fn add_days(sheet: Sheet, won: Streak, today: Date) -> Sheet {
    let days: Vec<Date> = (0..DAYS).rev().map(|ago| today.saturating_sub(ago.days())).collect();
    let count = days.iter().filter(|&&day| won.includes(day)).count();
    let titles = ["The last three weeks".into(), format!("{} won", counted(count, "day"))];
    add_titled(sheet, titles, 48.0, move |canvas, area, theme| {
        for (&day, mut cell) in days.iter().zip(area.columns(days.len(), 4.0)) {
            let disc = cell.cut_top(cell.width);
            let fill = if won.includes(day) { theme.accent } else { theme.sunken };
            canvas.fill_circle(disc.center(), disc.width / 2.0, fill);
            if won.includes(day) {
                canvas.text("✓", disc.center(), theme.small().bold().colored(theme.on_accent));
            }
            canvas.text(&day.day().to_string(), cell.cut_top(20.0).center(), theme.small());
        }
    })
}

/// A bar for each rung, filled as far as the player has climbed.
fn add_ladder(sheet: Sheet, rung: LadderRung) -> Sheet {
    let first = rung.number().saturating_sub(2 * RUNGS / 3).max(1);
    let titles = ["The ladder".into(), format!("On rung {rung}")];
    add_titled(sheet, titles, 80.0, move |canvas, area, theme| {
        for (step, mut cell) in (0..RUNGS).zip(area.columns(RUNGS as usize, 4.0)) {
            let (number, label) = (first.saturating_add(step), cell.cut_bottom(20.0));
            let bar = cell.cut_bottom(GAP + (cell.height - GAP) * step as f32 / (RUNGS - 1) as f32);
            let fill = if number < rung.number() { theme.accent } else { theme.sunken };
            canvas.fill_rounded(bar, 3.0, fill);
            if number == rung.number() {
                canvas.outline_rounded(bar, 3.0, 2.0, theme.accent);
            }
            if number == rung.number() || number % 5 == 0 && number.abs_diff(rung.number()) > 1 {
                canvas.text(&number.to_string(), label.center(), theme.small());
            }
        }
    })
}

fn add_table(sheet: Sheet, title: &str, records: Vec<Record>) -> Sheet {
    if records.is_empty() {
        return sheet;
    }
    let add = |sheet: Sheet, Record { title, height, rating, .. }| {
        let height = height.map_or("–".into(), |height| Rounded(height).to_string());
        sheet.row([title, height, rating.to_string()])
    };
    records.into_iter().fold(sheet.columns([title, "Best height", "Stars"]), add)
}
