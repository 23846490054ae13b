//! Sharing with friends: the screen that copies a level, a packing or a day's result as text, and
//! what is saved when a friend's code is opened.

use block_ui::own_levels;
use blocks::code::{CodeError, MAX_CODED_BLOCKS};
use blocks::generate::level_of_the_day;
use blocks::{Block, Rounded, measure};
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::messages::counted;
use flipstack_host::module::{Context, Next, Scene};
use flipstack_host::store::Streak;
use flipstack_host::ui::{Command, GAP, Layout, Sheet, Text, View};
use jiff::civil::Date;

use super::pictures::{Thumbnail, draw_rating, draw_tray};
use crate::level::{Level, Origin};
use crate::records::Records;
use crate::saves::{self, Unfinished};
use crate::score::Rating;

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
        let mut messages = vec![Message::of_level(level), Message::of_packing(level, &packing)];
        if let Origin::Day(day) = level.origin {
            let streak = Records::load(context.store()).daily;
            let line = |height| daily_line(day, height, rating, &streak);
            messages.push(Message::of_result(packing.map(|p| line(measure::height(&p))), rating));
        }
        Self { title: format!("Share: {}", level.heading()), messages, copied: None }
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
        let label = if self.copied == Some(index) { "✓ Copied" } else { message.label };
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
        let blocks = counted(level.blocks.len(), "block");
        Self {
            heading: "The level",
            label: "Copy the level",
            key: 'l',
            picture: Picture::Blocks(Thumbnail::laid_out(&level.blocks)),
            note: match text {
                Some(_) => format!("Your friend gets the same {blocks}, as they start."),
                None => {
                    format!("A code holds up to {MAX_CODED_BLOCKS} blocks. Send the level's file.")
                }
            },
            text,
        }
    }

    fn of_packing(level: &Level, packing: &Option<Vec<Block>>) -> Self {
        let text = packing.clone().and_then(|packing| level.code(Some(packing)));
        Self {
            heading: "A challenge",
            label: "Copy my packing",
            key: 'p',
            picture: packing.clone().map(Thumbnail::Packed).map_or(Picture::Blank, Picture::Blocks),
            note: match (packing.as_deref().map(measure::height), &text) {
                _ if level.blocks.len() > MAX_CODED_BLOCKS => {
                    format!("A packing's code holds up to {MAX_CODED_BLOCKS} blocks.")
                }
                (Some(height), Some(_)) => {
                    let height = Rounded(height);
                    format!("The level, with {height} to beat. Your packing shows only on asking.")
                }
                _ => "Pack every block, and you can send your height to beat.".into(),
            },
            text,
        }
    }

    fn of_result(text: Option<String>, rating: Rating) -> Self {
        Self {
            heading: "The day's result",
            label: "Copy my result",
            key: 'r',
            picture: Picture::Rating(rating),
            note: match text {
                Some(_) => "A line for a chat, which gives nothing away.".into(),
                None => "Pack every block, and you can tell how you did.".into(),
            },
            text,
        }
    }

    /// The text, or the start of it if it is a long code.
    fn sample(&self) -> Option<String> {
        let text = self.text.as_ref()?;
        Some(match text.len() {
            length if length <= LONGEST_SHOWN || text.contains(' ') => text.clone(),
            length => {
                let rest = length - SHOWN_CHARACTERS;
                format!("{} and {rest} more characters", &text[..SHOWN_CHARACTERS])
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
        let paste = "Paste it in a message. Your friend opens it in BlockGame with Ctrl+V.";
        match self.copied {
            Some(_) => view.prompt(paste, theme.good),
            None => view.prompt("Copy what you want to send. Esc goes back.", theme.muted),
        }
    }

    fn act(&mut self, index: usize, context: &mut Context) -> Next {
        context.copy(self.messages[index].text.clone().unwrap_or_default());
        self.copied = Some(index);
        Next::Stay
    }

    fn help(&self) -> Sheet {
        Sheet::new().heading("Sharing").paragraph(
            "A code is the whole level, so it needs no server and no file. It can be pasted with \
             line breaks in it and with a message around it. A challenge also holds your packing: \
             the friend's game checks it, and measures the height to beat from it.",
        )
    }
}

/// A day's result as one line. It ends in the level's code, so that pasting it opens the level.
fn daily_line(day: Date, height: f64, rating: Rating, streak: &Streak) -> String {
    let mut notes = vec![format!("{rating} at {}", Rounded(height))];
    if streak.includes(day) {
        notes.push(format!("a streak of {}", counted(streak.current(day), "day")));
    }
    let (date, code) = (day.strftime("%B %-d, %Y"), level_of_the_day(day).code());
    format!("Flipstack, {date}: {}. Level {code}", notes.join(", "))
}

/// The level of a pasted code, after [`save_received`].
pub fn receive(text: &str, context: &mut Context) -> Result<Level, CodeError> {
    Level::from_code(text).map(|level| save_received(level, context))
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
        let added = own_levels::add(&level.title, &level.blocks, context.store());
        context.notify(match added {
            Ok(own) => format!("{} is now in My levels.", own.title()),
            Err(error) => format!("Could not add it to My levels: {error}"),
        });
    }
    level
}
