//! Sharing with friends: the screen that copies a level, a packing or a day's result as text, and
//! what is saved when a friend's code is opened.

use block_ui::own_levels;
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
use crate::saves::{self, Unfinished};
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
        let label = if self.copied == Some(index) { text!("copied") } else { message.label };
        let copy = Command::new(index, label).key(message.key).help(message.label);
        let copy = copy.primary(message.text.is_some()).enabled(message.text.is_some());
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
        }
    }

    /// The text, or the start of it if it is a long code.
    fn sample(&self) -> Option<String> {
        let text = self.text.as_ref()?;
        Some(match text.len() {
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
            Some(_) => view.prompt(text!("share-copied-prompt"), theme.good),
            None => view.prompt(text!("share-prompt"), theme.muted),
        }
    }

    fn act(&mut self, index: usize, context: &mut Context) -> Next {
        context.copy(self.messages[index].text.clone().unwrap_or_default());
        self.copied = Some(index);
        Next::Stay
    }

    fn help(&self) -> Sheet {
        Sheet::new().heading(text!("share")).paragraph(text!("share-help"))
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

/// The level of a pasted code, after [`save_received`], or a sentence on what is wrong with it.
pub fn receive(text: &str, context: &mut Context) -> Result<Level, String> {
    let level = Level::from_code(text).map_err(block_ui::code_error_text)?;
    Ok(save_received(level, context))
}

/// Saves a friend's packing and lists its level under Continue. A level that could not be found
/// again without the code goes into My levels.
pub fn save_received(level: Level, context: &mut Context) -> Level {
    if let Some(challenge) = &level.challenge {
        let _transaction = context.store().transaction();
        saves::save_challenge(&level, challenge, context.store());
        Unfinished::set(&level, true, context.store());
    }
    if let (Origin::Unknown, _) | (Origin::Generated(_), Some(_)) = (level.origin, &level.challenge)
    {
        let added = own_levels::add_level(&level.contents(), context.store());
        context.notify(match added {
            Ok(own) => text!("level-added", title = own.title()),
            Err(error) => text!("level-not-added", reason = error.to_string()),
        });
    }
    level
}
