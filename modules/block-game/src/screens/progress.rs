//! BlockGame's part of the records screen: the packs, the days and the ladder as pictures.

use blocks::Rounded;
use blocks::catalog::{self, BuiltInLevel, LevelSet};
use blocks::generate::LadderRung;
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::messages::counted;
use flipstack_host::module::Context;
use flipstack_host::store::{Store, Streak};
use flipstack_host::ui::{GAP, Sheet, Theme};
use jiff::ToSpan;
use jiff::civil::Date;

use super::marks::draw_marks;
use super::thumbnail::Thumbnail;
use crate::ladder::Ladder;
use crate::records::{Record, Records};
use crate::score::{MOST_STARS, Rating};
use crate::sharing::rating_in_words;

const TITLE_HEIGHT: f32 = 36.0;
const DAYS: i32 = 21;
const RUNGS: u32 = 21;

pub fn add_to(sheet: Sheet, context: &Context) -> Sheet {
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
        stars_of(catalog::levels(), &records),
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

/// As in "14 of 36".
pub fn stars_of<'a>(
    levels: impl IntoIterator<Item = &'a BuiltInLevel>,
    records: &Records,
) -> String {
    let stars: Vec<usize> = levels.into_iter().map(|l| records.rating(l.id).stars.into()).collect();
    format!("{} of {}", stars.iter().sum::<usize>(), stars.len() * usize::from(MOST_STARS))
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
    let look = |level: &'static BuiltInLevel| {
        (Thumbnail::of(&level.into(), store), records.of(level.id).map(|record| record.rating))
    };
    let levels: Vec<(Thumbnail, Option<Rating>)> = pack.levels.iter().map(look).collect();
    let titles = [pack.title.clone(), format!("★ {}", stars_of(&pack.levels, records))];
    add_titled(sheet, titles, 68.0, move |canvas, area, theme| {
        for ((thumbnail, rating), mut cell) in levels.iter().zip(area.columns(levels.len(), 6.0)) {
            let picture = cell.cut_top(cell.width);
            let opacity = if rating.is_some() { 1.0 } else { 0.3 };
            canvas.faded(opacity, |canvas| thumbnail.draw(canvas, picture, theme));
            let marks = cell.cut_top(16.0).cut_bottom(13.0);
            rating.iter().for_each(|&rating| draw_marks(canvas, marks, rating, theme));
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

/// A flight of steps, filled as far as the player has climbed.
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
        sheet.row([title, height, rating_in_words(rating)])
    };
    records.into_iter().fold(sheet.columns([title, "Best height", "Stars"]), add)
}
