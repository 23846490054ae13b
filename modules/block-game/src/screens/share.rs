//! Sharing with friends: the screen that copies a level, a packing, a day's result or a set as text,
//! and shows where a set's file is.

use std::path::PathBuf;

use block_ui::stored_sets::StoredSet;
use blocks::code::MAX_CODED_BLOCKS;
use blocks::generate::level_of_the_day;
use blocks::{Block, measure};
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::module::{Context, Next, Scene};
use flipstack_host::store::Streak;
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Sheet, Text, View};
use jiff::civil::Date;

use super::pictures::{Thumbnail, draw_rating, draw_tray};
use crate::level::{Level, Origin};
use crate::records::Records;
use crate::score::{Rating, height_text};

/// A longer code is shown only by its first characters.
const LONGEST_SHOWN: usize = 34;
const SHOWN_CHARACTERS: usize = 16;

pub struct Share {
    title: String,
    messages: Vec<Message>,
    copied: Option<usize>,
}

/// Something to send.
struct Message {
    heading: &'static str,
    /// The label of its button.
    label: &'static str,
    key: char,
    picture: Picture,
    /// What the friend gets, or why there is nothing to send.
    note: String,
    text: Option<String>,
    /// What to show of the text, if not its start.
    sample: Option<String>,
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
        let height = packing.as_deref().map(|it| height_text(measure::height(it), level.unit()));
        let mut messages =
            vec![Message::of_level(level), Message::of_packing(level, packing, height.as_deref())];
        if let Origin::Day(day) = level.origin {
            let streak = Records::load(context.store()).daily;
            let line = height.map(|height| daily_line(day, &height, rating, &streak));
            messages.push(Message::of_result(line, rating));
        }
        Self { title: text!("share-title", title = level.heading()), messages, copied: None }
    }

    /// Copies the set at once: as a code if it is small, and otherwise as its file's text.
    pub fn of_set(stored: &StoredSet, context: &mut Context) -> Self {
        let (set, path, code) = (stored.set(), stored.path(), stored.set().code());
        let picture = |level: Option<&blocks::Level>| {
            level.map_or(Picture::Blank, |it| Picture::Blocks(Thumbnail::laid_out(&it.blocks)))
        };
        let as_text = Message {
            heading: if code.is_some() { text!("share-set-code") } else { text!("share-set-text") },
            label: text!("copy-set"),
            key: 'c',
            picture: picture(set.levels.first()),
            note: text!("share-set-note", count = set.levels.len()),
            sample: code.is_none().then(|| text!("share-set-too-large").into()),
            text: code.or_else(|| Some(set.text())),
            folder: None,
        };
        let file = Message {
            heading: text!("share-set-file"),
            label: text!("show-file"),
            key: 'f',
            picture: picture(set.levels.last()),
            note: text!("share-set-file-note").into(),
            sample: path.file_name().map(|name| name.to_string_lossy().into()),
            text: Some(path.display().to_string()),
            folder: path.parent().map(PathBuf::from),
        };
        context.copy(as_text.text.clone().unwrap_or_default());
        let title = text!("share-title", title = set.title);
        Self { title, messages: vec![as_text, file], copied: Some(0) }
    }

    fn card<'a>(&'a self, index: usize, context: &'a Context) -> Layout<'a, usize> {
        let (message, room, theme) = (&self.messages[index], context.page().room, context.theme());
        let picture = Layout::picture(move |canvas, area| {
            draw_tray(canvas, area, theme);
            match &message.picture {
                Picture::Blocks(thumbnail) => thumbnail.draw(canvas, area, theme),
                Picture::Rating(rating) => draw_rating(canvas, area.inset(GAP), *rating, theme),
                Picture::Blank => {}
            }
        });
        let is_copied = self.copied == Some(index) && message.folder.is_none();
        let label = if is_copied { text!("copied") } else { message.label };
        let copy = Command::new(index, label).key(message.key).help(message.label);
        let copy = copy
            .primary(message.text.is_some() && message.folder.is_none())
            .enabled(message.text.is_some());
        let heading = Layout::row()
            .grow(1.0, Text::line(message.heading, theme.heading()))
            .fixed(room.length(168.0, 200.0), copy);
        let sample = message.sample().map_or_else(Layout::stack, |sample| {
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
        let note = Text::line(&message.note, theme.body().colored(theme.muted));
        let texts =
            Layout::column().gap(0.0).push(heading).grow(1.0, note).fixed(5.0 * GAP, sample);
        let row =
            |area: Rect| Layout::row().gap(2.0 * GAP).fixed(area.height, picture).grow(1.0, texts);
        Layout::sized(row).panel().at_most(800.0, 152.0)
    }
}

impl Message {
    fn of_level(level: &Level) -> Self {
        let text = level.code(None);
        Self {
            heading: text!("share-level"),
            label: text!("copy-level"),
            key: 'l',
            picture: Picture::Blocks(Thumbnail::laid_out(&level.blocks)),
            note: match text {
                Some(_) => text!("share-level-note").into(),
                None => text!("share-level-too-large", count = MAX_CODED_BLOCKS),
            },
            text,
            sample: None,
            folder: None,
        }
    }

    fn of_packing(level: &Level, packing: Option<Vec<Block>>, height: Option<&str>) -> Self {
        let text = packing.clone().and_then(|packing| level.code(Some(packing)));
        Self {
            heading: text!("share-challenge"),
            label: text!("copy-challenge"),
            key: 'p',
            picture: packing.map(Thumbnail::Packed).map_or(Picture::Blank, Picture::Blocks),
            note: match height {
                _ if level.blocks.len() > MAX_CODED_BLOCKS => {
                    text!("share-challenge-too-large", count = MAX_CODED_BLOCKS)
                }
                Some(height) => text!("share-challenge-note", height = height),
                None => text!("share-challenge-missing").into(),
            },
            text,
            sample: None,
            folder: None,
        }
    }

    fn of_result(text: Option<String>, rating: Rating) -> Self {
        Self {
            heading: text!("share-result"),
            label: text!("copy-result"),
            key: 'r',
            picture: Picture::Rating(rating),
            note: match text {
                Some(_) => text!("share-result-note").into(),
                None => text!("share-result-missing").into(),
            },
            text,
            sample: None,
            folder: None,
        }
    }

    /// The text, or the start of it if it is a long code.
    fn sample(&self) -> Option<String> {
        let text = self.text.as_ref()?;
        Some(match text.len() {
            _ if self.sample.is_some() => self.sample.clone()?,
            _ if text.contains(' ') => text.clone(),
            ..=LONGEST_SHOWN => text!("level-code", code = text),
            length => {
                let rest = length - SHOWN_CHARACTERS;
                text!("share-long-code", start = &text[..SHOWN_CHARACTERS], count = rest)
            }
        })
    }
}

impl Scene for Share {
    /// Copies the message with this index.
    type Action = usize;

    fn title(&self) -> String {
        self.title.clone()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, usize> {
        let cards = (0..self.messages.len()).map(|index| self.card(index, context));
        let column = Layout::column().gap(context.page().room.gap()).justify(0.5).equal(cards);
        let (view, theme) = (View::new(&self.title, column), context.theme());
        match self.copied {
            Some(index) if self.messages[index].folder.is_some() => {
                let path = self.messages[index].text.as_deref().unwrap_or_default();
                view.prompt(text!("share-file-prompt", path = path), theme.good)
            }
            Some(_) => view.prompt(text!("share-copied-prompt"), theme.good),
            None => view.prompt(text!("share-prompt"), theme.muted),
        }
    }

    fn act(&mut self, index: usize, context: &mut Context) -> Next {
        match &self.messages[index] {
            Message { folder: Some(folder), .. } => context.show_folder(folder.clone()),
            Message { text, .. } => context.copy(text.clone().unwrap_or_default()),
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
fn daily_line(day: Date, height: &str, rating: Rating, streak: &Streak) -> String {
    let (date, code) = (day.strftime("%B %-d, %Y").to_string(), level_of_the_day(day).code());
    let days = if streak.includes(day) { streak.current(day) } else { 0 };
    text!(
        "daily-line",
        date = date,
        stars = rating.text(),
        height = height,
        days = days,
        code = code
    )
}
