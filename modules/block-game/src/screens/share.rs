//! Offers a level, a packing and a day's result as text to send.

use blocks::code::MAX_CODED_BLOCKS;
use blocks::{Block, Rounded, measure};
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::messages::counted;
use flipstack_host::module::{Context, Next, Scene};
use flipstack_host::ui::{Command, GAP, Highlight, Page, Sheet, panel};

use super::marks::draw_marks;
use super::thumbnail::{Thumbnail, draw_tray};
use crate::level::{Level, Origin};
use crate::records::Records;
use crate::score::Rating;
use crate::sharing;

/// Of a code that is too long to read out.
const SHOWN_CHARACTERS: usize = 16;
const LONGEST_SHOWN: usize = 34;

pub struct Share {
    title: String,
    messages: Vec<Message>,
    copied: Option<usize>,
}

/// Something to send.
struct Message {
    heading: &'static str,
    /// Of its button.
    label: &'static str,
    key: char,
    picture: Picture,
    /// What the friend gets, or why there is nothing to send.
    note: String,
    text: Option<String>,
}

enum Picture {
    Blocks(Thumbnail),
    Marks(Rating),
    Blank,
}

struct Row {
    card: Rect,
    picture: Rect,
    heading: Rect,
    note: Rect,
    text: Rect,
    button: Rect,
}

impl Share {
    /// `packing` is the player's own, as the level's blocks in their order, and earned `rating`.
    pub fn new(
        level: &Level,
        packing: Option<Vec<Block>>,
        rating: Rating,
        context: &Context,
    ) -> Self {
        let mut messages = vec![Message::of_level(level), Message::of_packing(level, &packing)];
        if let Origin::Day(day) = level.origin {
            let streak = Records::load(context.store()).daily;
            let line = |height| sharing::daily_line(day, height, rating, &streak);
            messages.push(Message::of_result(packing.map(|p| line(measure::height(&p))), rating));
        }
        Self { title: format!("Share: {}", level.heading()), messages, copied: None }
    }

    fn rows(&self, Page { body, room, .. }: Page) -> impl Iterator<Item = Row> {
        let (count, gap) = (self.messages.len(), room.gap());
        let height = body.height.min(count as f32 * (152.0 + gap));
        body.centered(body.width.min(800.0), height).rows(count, gap).map(move |card| {
            let mut rest = card.inset(room.length(12.0, 16.0));
            let picture = rest.cut_left(rest.height);
            rest.cut_left(2.0 * GAP);
            let mut heading = rest.cut_top(room.control_height());
            let button = heading.cut_right(room.length(168.0, 200.0));
            let text = rest.cut_bottom(5.0 * GAP);
            Row { card, picture, heading, note: rest, text, button }
        })
    }
}

impl Message {
    fn of_level(level: &Level) -> Self {
        let text = sharing::code(level, None);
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
        let text = packing.clone().and_then(|packing| sharing::code(level, Some(packing)));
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
                    format!(
                        "The level, with {} to beat. Your packing shows only on asking.",
                        Rounded(height)
                    )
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
            picture: Picture::Marks(rating),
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

    fn commands(&self, context: &Context) -> Vec<Command<usize>> {
        let button = |(index, (message, row)): (usize, (&Message, Row))| {
            let label = if self.copied == Some(index) { "✓ Copied" } else { message.label };
            let is_ready = message.text.is_some();
            let button = Command::new(index, label).key(message.key).help(message.label);
            button.primary(is_ready).enabled(is_ready).at(row.button)
        };
        self.messages.iter().zip(self.rows(context.page())).enumerate().map(button).collect()
    }

    fn act(&mut self, index: usize, context: &mut Context) -> Next {
        context.copy(self.messages[index].text.clone().unwrap_or_default());
        self.copied = Some(index);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Highlight<usize>, context: &Context) {
        let (theme, page) = (context.theme(), context.page());
        page.draw_title(canvas, &self.title, theme);
        for (message, row) in self.messages.iter().zip(self.rows(page)) {
            panel(canvas, row.card, theme);
            draw_tray(canvas, row.picture, theme);
            match &message.picture {
                Picture::Blocks(thumbnail) => thumbnail.draw(canvas, row.picture, theme),
                Picture::Marks(rating) => {
                    draw_marks(canvas, row.picture.inset(GAP), *rating, theme)
                }
                Picture::Blank => {}
            }
            canvas.label(message.heading, row.heading, Align::Left, theme.heading());
            let style = theme.body().colored(theme.muted).fitted(&message.note, row.note.width);
            canvas.label(&message.note, row.note, Align::Left, style);
            if let Some(sample) = message.sample() {
                canvas.fill_rounded(row.text, GAP, theme.sunken);
                let room = row.text.inset_by(1.5 * GAP, 0.0);
                let style = theme.body().fitted(&sample, room.width);
                let lines = room.centered(room.width, style.height(&sample, room.width));
                canvas.paragraph(&sample, lines, Align::Left, style);
            }
        }
        let (prompt, color) = match self.copied {
            Some(_) => (
                "Paste it in a message. Your friend opens it in BlockGame with Ctrl+V.",
                theme.good,
            ),
            None => ("Copy what you want to send. Esc goes back.", theme.muted),
        };
        page.draw_prompt(canvas, prompt, color, theme);
    }

    fn help(&self) -> Sheet {
        Sheet::new().heading("Sharing").paragraph(
            "A code is the whole level, so it needs no server and no file. It can be pasted with \
             line breaks in it and with a message around it. A challenge also holds your packing: \
             the friend's game checks it, and measures the height to beat from it.",
        )
    }
}
