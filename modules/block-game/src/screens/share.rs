//! Sharing with friends: the screen that copies a level, a packing, a day's result or a set as text,
//! and shows where a set's file is.

use std::path::PathBuf;

use block_ui::length_text;
use block_ui::stored_sets::StoredSet;
use blocks::code::MAX_CODED_BLOCKS;
use blocks::generate::level_of_the_day;
use blocks::{Block, measure};
use flipstack_host::catalogue::{DateStyle, date_text};
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::messages::Message;
use flipstack_host::module::{Context, Next, Scene};
use flipstack_host::store::Streak;
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Role, Sheet, Text, View};
use jiff::civil::Date;

use super::pictures::{Thumbnail, draw_rating, draw_tray};
use crate::level::{Level, Origin};
use crate::records::Records;
use crate::score::Rating;
use crate::titles;

/// A longer code is shown only by its first characters.
const LONGEST_SHOWN: usize = 34;
const SHOWN_CHARACTERS: usize = 16;

pub struct Share {
    title: Message,
    offers: Vec<Offer>,
    copied: Option<usize>,
}

/// Something to send.
struct Offer {
    heading: fn() -> &'static str,
    /// The label of its button.
    label: fn() -> &'static str,
    key: char,
    picture: Picture,
    /// What the friend gets, or why there is nothing to send.
    note: Message,
    text: Option<Message>,
    /// What to show of the text, if not its start.
    sample: Option<Message>,
    /// The folder that the button opens, in place of copying.
    folder: Option<PathBuf>,
}

enum Picture {
    Blocks(Thumbnail),
    Rating(Rating),
    Blank,
}

impl Share {
    /// `packing` is the player's best, with the level's blocks in their order.
    pub fn new(
        level: &Level,
        packing: Option<Vec<Block>>,
        rating: Rating,
        context: &Context,
    ) -> Self {
        let (height, unit) = (packing.as_deref().map(measure::height), level.unit());
        let height = height.map(|height| Message::new(move || length_text(height, unit)));
        let mut offers =
            vec![Offer::of_level(level), Offer::of_packing(level, packing, height.clone())];
        if let Origin::Day(day) = level.origin {
            let streak = Records::load(context.store()).daily;
            let line = height.map(|height| daily_line(day, height, rating, &streak));
            offers.push(Offer::of_result(line, rating));
        }
        let level = level.clone();
        let title = Message::new(move || text!("share-title", title = level.heading()));
        Self { title, offers, copied: None }
    }

    /// Copies the set at once: as a code if it is small, and otherwise as its file's text.
    pub fn of_set(stored: &StoredSet, context: &mut Context) -> Self {
        let (set, path, code) = (stored.set(), stored.path(), stored.set().code());
        let picture = |level: Option<&blocks::Level>| {
            level.map_or(Picture::Blank, |it| Picture::Blocks(Thumbnail::laid_out(&it.blocks)))
        };
        let count = set.levels.len();
        let as_text = Offer {
            heading: if code.is_some() {
                || text!("share-set-code")
            } else {
                || text!("share-set-text")
            },
            label: || text!("copy-set"),
            key: 'c',
            picture: picture(set.levels.first()),
            note: Message::new(move || text!("share-set-note", count = count)),
            sample: code.is_none().then(|| Message::new(|| text!("share-set-too-large"))),
            text: Some(code.unwrap_or_else(|| set.text()).into()),
            folder: None,
        };
        let file = Offer {
            heading: || text!("share-set-file"),
            label: || text!("show-file"),
            key: 'f',
            picture: picture(set.levels.last()),
            note: Message::new(|| text!("share-set-file-note")),
            sample: path.file_name().map(|name| name.to_string_lossy().into()),
            text: Some(path.display().to_string().into()),
            folder: path.parent().map(PathBuf::from),
        };
        context.copy(as_text.text());
        context.announce(|| text!("say-copied"));
        let title = titles::message_for_set(&set.title);
        let title = Message::new(move || text!("share-title", title = title));
        Self { title, offers: vec![as_text, file], copied: Some(0) }
    }

    fn card<'a>(&'a self, index: usize, context: &'a Context) -> Layout<'a, usize> {
        let (offer, room, theme) = (&self.offers[index], context.page().room, context.theme());
        let picture = Layout::picture(move |canvas, area| {
            draw_tray(canvas, area, theme);
            match &offer.picture {
                Picture::Blocks(thumbnail) => thumbnail.draw(canvas, area, theme),
                Picture::Rating(rating) => draw_rating(canvas, area.inset(GAP), *rating, theme),
                Picture::Blank => {}
            }
        });
        let picture = match offer.picture {
            Picture::Rating(rating) => picture.read_as(rating.words()),
            _ => picture,
        };
        let is_copied = self.copied == Some(index) && offer.folder.is_none();
        let label = (offer.label)();
        let copy = Command::new(index, if is_copied { text!("copied") } else { label });
        let copy = copy.described(Role::Button, label).key(offer.key).help(label);
        let copy = copy
            .primary(offer.text.is_some() && offer.folder.is_none())
            .enabled(offer.text.is_some());
        // The tick is not read out, since copying is announced.
        let copy = Layout::from(copy).read_as("");
        let heading = Layout::row()
            .grow(1.0, Text::line((offer.heading)(), theme.heading()))
            .fixed(room.length(168.0, 200.0), copy);
        let sample = offer.sample().map_or_else(Layout::stack, |sample| {
            let well = move |canvas: &mut Canvas, area: Rect, _| {
                canvas.fill_rounded(area, GAP, theme.sunken)
            };
            let style = room.text(theme.body());
            Layout::column()
                .justify(0.5)
                .push(Text::paragraph(sample, style))
                .padding(1.5 * GAP, 0.0)
                .background(well)
        });
        let note = Text::line(offer.note.to_string(), theme.body().colored(theme.muted));
        let texts =
            Layout::column().gap(0.0).push(heading).grow(1.0, note).fixed(5.0 * GAP, sample);
        let row =
            |area: Rect| Layout::row().gap(2.0 * GAP).fixed(area.height, picture).grow(1.0, texts);
        Layout::sized(row).panel().at_most(800.0, 152.0)
    }
}

impl Offer {
    fn of_level(level: &Level) -> Self {
        let text = level.code(None).map(Message::from);
        Self {
            heading: || text!("share-level"),
            label: || text!("copy-level"),
            key: 'l',
            picture: Picture::Blocks(Thumbnail::laid_out(&level.blocks)),
            note: match text {
                Some(_) => Message::new(|| text!("share-level-note")),
                None => Message::new(|| text!("share-level-too-large", count = MAX_CODED_BLOCKS)),
            },
            text,
            sample: None,
            folder: None,
        }
    }

    fn of_packing(level: &Level, packing: Option<Vec<Block>>, height: Option<Message>) -> Self {
        let text = packing.clone().and_then(|packing| level.code(Some(packing))).map(Message::from);
        Self {
            heading: || text!("share-challenge"),
            label: || text!("copy-challenge"),
            key: 'p',
            picture: packing.map(Thumbnail::Packed).map_or(Picture::Blank, Picture::Blocks),
            note: match height {
                _ if level.blocks.len() > MAX_CODED_BLOCKS => {
                    Message::new(|| text!("share-challenge-too-large", count = MAX_CODED_BLOCKS))
                }
                Some(height) => {
                    Message::new(move || text!("share-challenge-note", height = height))
                }
                None => Message::new(|| text!("share-challenge-missing")),
            },
            text,
            sample: None,
            folder: None,
        }
    }

    fn of_result(text: Option<Message>, rating: Rating) -> Self {
        Self {
            heading: || text!("share-result"),
            label: || text!("copy-result"),
            key: 'r',
            picture: Picture::Rating(rating),
            note: match text {
                Some(_) => Message::new(|| text!("share-result-note")),
                None => Message::new(|| text!("share-result-missing")),
            },
            text,
            sample: None,
            folder: None,
        }
    }

    fn text(&self) -> String {
        self.text.as_ref().map(Message::to_string).unwrap_or_default()
    }

    /// The text, or the start of it if it is a long code.
    fn sample(&self) -> Option<String> {
        let text = self.text.as_ref()?.to_string();
        Some(match text.len() {
            _ if self.sample.is_some() => self.sample.as_ref()?.to_string(),
            _ if text.contains(' ') => text,
            ..=LONGEST_SHOWN => text!("level-code", code = text),
            length => {
                let rest = length - SHOWN_CHARACTERS;
                text!("share-long-code", start = &text[..SHOWN_CHARACTERS], count = rest)
            }
        })
    }
}

impl Scene for Share {
    /// Copies the offer with this index.
    type Action = usize;

    fn title(&self) -> String {
        self.title.to_string()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, usize> {
        let cards = (0..self.offers.len()).map(|index| self.card(index, context));
        let column = Layout::column().gap(context.page().room.gap()).justify(0.5).equal(cards);
        let (view, theme) = (View::new(self.title(), column), context.theme());
        match self.copied {
            Some(index) if self.offers[index].folder.is_some() => {
                let path = self.offers[index].text();
                view.prompt(text!("share-file-prompt", path = path), theme.good)
            }
            Some(_) => view.prompt(text!("share-copied-prompt"), theme.good),
            None => view.prompt(text!("share-prompt"), theme.muted),
        }
    }

    fn act(&mut self, index: usize, context: &mut Context) -> Next {
        match &self.offers[index] {
            Offer { folder: Some(folder), .. } => context.show_folder(folder.clone()),
            offer => {
                context.copy(offer.text());
                context.announce(|| text!("say-copied"));
            }
        }
        self.copied = Some(index);
        Next::Stay
    }

    fn help(&self) -> Sheet {
        Sheet::new()
            .heading(text!("share"))
            .paragraph(text!("share-help"))
            .paragraph(text!("share-set-help"))
    }
}

/// A day's result as one line. It ends in the level's code, so that pasting it opens the level.
fn daily_line(day: Date, height: Message, rating: Rating, streak: &Streak) -> Message {
    let code = level_of_the_day(day).code();
    let days = if streak.includes(day) { streak.current(day) } else { 0 };
    Message::new(move || {
        let (date, stars) = (date_text(day, DateStyle::Full), rating.text());
        text!("daily-line", date = date, stars = stars, height = height, days = days, code = code)
    })
}

#[cfg(test)]
mod tests {
    use flipstack_host::catalogue::Language;

    use super::*;

    #[test]
    fn a_days_result_holds_one_code_in_every_language() {
        let day = jiff::civil::date(2026, 3, 14);
        let line = daily_line(day, "0.5".into(), Rating::default(), &Streak::default());
        for language in Language::all() {
            let line = language.apply_to(|| line.to_string());
            let found = Vec::from_iter(blocks::code::find_all(&line));
            assert!(matches!(found[..], [Ok(_)]), "{line}");
        }
    }
}
