//! BlockGame's card on the launcher, and its part of the Records screen.

use block_ui::art::{draw_block, draw_blocks, draw_box, place};
use block_ui::{PlayLevel, length_text, set_error_text};
use blocks::set::{LevelSet, is_set_file};
use blocks::{Block, Rgb, Unit};
use flipstack_host::draw::{Canvas, Rect, World};
use flipstack_host::messages::{Failure, printable};
use flipstack_host::module::{Context, Game, Offer, Payload, Receiver, Request, Screen};
use flipstack_host::store::Store;
use flipstack_host::text;
use flipstack_host::ui::{Sheet, Theme};

use super::chooser::Chooser;
use super::pictures::{Thumbnail, thumbnail};
use super::play::Play;
use super::receive;
use crate::level::{Level, window_failure};
use crate::records::{Ladder, Record, Records};
use crate::saves::Unfinished;
use crate::sets::Set;
use crate::titles;

pub struct BlockGameCard;

/// The request of the card's button for the level of the day.
struct TodaysLevel;

impl Game for BlockGameCard {
    fn title(&self) -> &str {
        text!("title")
    }

    fn blurb(&self) -> &str {
        text!("blurb")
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
        draw_block(canvas, held, &last);
    }

    fn open(&self, request: Request, context: &mut Context) -> Result<Screen, Failure> {
        let level = match request {
            Request::Continue => Unfinished::load(context.store()).latest_level(context.store()),
            Request::File(path) if is_set_file(&path) => {
                let file = printable(path.file_name().unwrap_or_default().display());
                let failure = |error| {
                    Failure::Runtime(text!(
                        "set-file-failed",
                        file = file,
                        reason = set_error_text(&error)
                    ))
                };
                return open_set(&LevelSet::read(&path).map_err(failure)?, context);
            }
            Request::File(path) => Some(Level::read(&path).map_err(window_failure)?),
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
        if beside_continue { text!("choose-a-level") } else { text!("play") }
    }

    fn unfinished(&self, context: &Context) -> Option<String> {
        Unfinished::load(context.store())
            .latest_title()
            .map(|title| text!("unfinished", title = title))
    }

    fn offers(&self, context: &Context) -> Vec<Offer> {
        let is_won = Records::load(context.store()).daily.includes(context.today());
        let label = if is_won { text!("todays-level-won") } else { text!("todays-level") };
        vec![Offer::new(label, Request::Value(Payload::new(TodaysLevel)))]
    }

    fn opens_files(&self) -> bool {
        true
    }

    fn records(&self, sheet: Sheet, context: &Context) -> Sheet {
        let (store, today) = (context.store(), context.today());
        let mut records = Records::load(store);
        if records.levels.is_empty() {
            return sheet;
        }
        let mut sheet = sheet.heading(self.title());
        for set in Set::all(store) {
            sheet = add_set(sheet, &set, &mut records, store);
        }
        let mut others: Vec<Record> = (records.levels.into_iter())
            .map(|(id, record)| Record { title: titles::shown(&record.title, &id), ..record })
            .collect();
        // Among titles that differ only in a number, 9 comes before 10.
        others.sort_by_cached_key(|Record { title, .. }| {
            (title.replace(char::is_numeric, ""), title.len(), title.clone())
        });
        sheet = add_table(sheet, text!("other-levels"), others);
        let rung = Ladder::load(store).rung.number();
        if rung > 1 {
            sheet = sheet.paragraph(text!("records-ladder", number = rung));
        }
        match (records.daily.current(today), records.daily.longest()) {
            (_, 0) => sheet,
            (0, longest) => sheet.paragraph(text!("records-old-streak", count = longest)),
            (count, longest) => {
                sheet.paragraph(text!("records-streak", count = count, longest = longest))
            }
        }
    }
}

/// Stores a set that came from outside, and shows it in the chooser.
pub fn open_set(set: &LevelSet, context: &mut Context) -> Result<Screen, Failure> {
    let received =
        receive::set(set, context.store()).map_err(|it| Failure::Runtime(it.to_string()))?;
    Ok(Chooser::showing(received, context).into())
}

/// Takes a set's levels out of `records`, and adds their table and the best packing of each.
fn add_set(sheet: Sheet, set: &Set, records: &mut Records, store: &Store) -> Sheet {
    let played = set.ids.iter().enumerate().filter_map(|(index, id)| {
        let record = records.levels.remove(&id.to_string())?;
        let level = set.level(index);
        let cells = level.unit().map(Unit::across);
        Some((Record { title: level.shown_title(), cells, ..record }, thumbnail(&level, store)))
    });
    let (rows, pictures): (Vec<Record>, Vec<Thumbnail>) = played.unzip();
    if rows.is_empty() {
        return sheet;
    }
    let earned = Vec::from_iter(
        rows.iter().map(|it| text!("say-labelled", label = it.title, detail = it.rating.words())),
    );
    let sheet = add_table(sheet, &set.title(), rows).picture(64.0, move |canvas, area, theme| {
        for (picture, cell) in pictures.iter().zip(area.columns(pictures.len().max(12), 6.0)) {
            picture.draw(canvas, cell, theme);
        }
    });
    sheet.read_as(earned.join(". "))
}

fn add_table(sheet: Sheet, title: &str, records: Vec<Record>) -> Sheet {
    if records.is_empty() {
        return sheet;
    }
    let add = |sheet: Sheet, Record { title, height, cells, rating }| {
        let height = height.map(|height| length_text(height, cells.and_then(Unit::dividing)));
        sheet.row([
            title,
            height.unwrap_or_else(|| text!("records-no-height").into()),
            rating.text(),
        ])
    };
    records
        .into_iter()
        .fold(sheet.columns([title, text!("records-height"), text!("records-stars")]), add)
}
