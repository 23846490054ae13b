//! The tiles that stand for levels in the chooser: what each shows, and loading their pictures.

use block_ui::own_levels::OwnLevel;
use blocks::Rounded;
use blocks::catalog::BuiltInLevel;
use blocks::generate::LadderRung;
use flipstack_host::draw::{Canvas, Rect, Size};
use flipstack_host::job::Job;
use flipstack_host::messages::{Failure, counted};
use flipstack_host::module::Context;
use flipstack_host::store::Store;
use flipstack_host::ui::{Command, GAP, Layout, Role, Room, Text, Theme};
use jiff::civil::Date;

use crate::level::Level;
use crate::records::Records;
use crate::saves;
use crate::score::Rating;
use crate::screens::pictures::{Thumbnail, draw_rating, draw_tray};

/// A tile is named by its index on the page.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TileAction {
    Open(usize),
    More(usize),
}

/// A tile, or a page of them.
pub type Part<'a> = Layout<'a, TileAction>;

pub struct Tile {
    pub source: Source,
    /// None for a level that is not read yet, or cannot be.
    pub preview: Option<Preview>,
}

/// Where a level comes from.
#[derive(Clone, PartialEq)]
pub enum Source {
    BuiltIn(&'static BuiltInLevel),
    Day(Date),
    Rung(LadderRung),
    File(OwnLevel),
}

#[derive(Clone)]
pub struct Preview {
    thumbnail: Thumbnail,
    pub rating: Rating,
    /// The count of blocks, and the heights that have been reached.
    facts: String,
}

impl Source {
    pub fn open(&self) -> Result<Level, Failure> {
        match *self {
            Self::BuiltIn(level) => Ok(level.into()),
            Self::Day(date) => Ok(Level::of_the_day(date)),
            Self::Rung(rung) => Ok(rung.into()),
            Self::File(ref file) => Level::read(file.path()),
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::BuiltIn(level) => level.title.clone(),
            Self::Day(date) => date.strftime("%A, %B %-d").to_string(),
            Self::Rung(rung) => format!("Rung {rung}"),
            Self::File(file) => file.title(),
        }
    }
}

impl Preview {
    pub fn of(level: &Level, records: &Records, store: &Store) -> Self {
        let best = records.of(level.id).and_then(|record| record.height);
        let challenge = saves::load_challenge(level, store);
        let mut facts = vec![counted(level.blocks.len(), "block")];
        facts.extend(best.map(|height| format!("your best {}", Rounded(height))));
        facts.extend(challenge.map(|friend| format!("your friend's {}", Rounded(friend.height))));
        Self {
            thumbnail: Thumbnail::of(level, store),
            rating: records.rating(level.id),
            facts: facts.join(", "),
        }
    }
}

impl Tile {
    /// The title and what is known of the level, in a line.
    pub fn summary(&self) -> String {
        match &self.preview {
            Some(preview) => format!("{}: {}", self.source.title(), preview.facts),
            None => self.source.title(),
        }
    }

    pub fn picture<'a>(&'a self, theme: &'a Theme) -> Part<'a> {
        Layout::picture(move |canvas, area| match &self.preview {
            Some(preview) => preview.thumbnail.draw(canvas, area, theme),
            None => draw_tray(canvas, area, theme),
        })
    }

    /// Makes `part` the control that opens the tile at `index`.
    pub fn clickable<'a>(&self, index: usize, part: Part<'a>, theme: &'a Theme) -> Part<'a> {
        let open =
            Command::area(TileAction::Open(index)).described(Role::ListItem, self.source.title());
        part.background(outline(theme)).clickable(open)
    }

    pub fn stars<'a>(&'a self, theme: &'a Theme) -> Part<'a> {
        Layout::picture(move |canvas, area| {
            self.preview.iter().for_each(|it| draw_rating(canvas, area, it.rating, theme));
        })
    }
}

/// A picture above a title and a footer, with spacing that suits the tile's size.
pub fn tile_layout<'a>(
    picture: Part<'a>,
    title: String,
    footer: Part<'a>,
    theme: &'a Theme,
) -> Part<'a> {
    Layout::sized(move |area| {
        let size = Size::new(area.width, area.height);
        let room = Room::of(size, Size::new(94.0, 128.0), Size::new(130.0, 180.0));
        let (style, padding) = (room.text(theme.body()), room.length(GAP, 1.5 * GAP));
        let title =
            Text::paragraph(title, if style == theme.body() { style.bold() } else { style });
        let title = Layout::column().justify(0.5).push(title.centered()).padding(-GAP / 2.0, 0.0);
        let column = Layout::column().gap(0.0).grow(1.0, picture);
        let column = column.fixed(room.length(36.0, 44.0), title);
        column.fixed(room.length(16.0, 24.0), footer).padding(padding, padding)
    })
    .padding(0.0, 0.0)
}

/// A background that outlines a tile while it is pointed at or has the focus.
pub fn outline(theme: &Theme) -> impl Fn(&mut Canvas, Rect, bool) {
    |canvas, area, is_lit| {
        if is_lit {
            canvas.outline_rounded(area, (area.height / 6.0).clamp(GAP, 14.0), 2.0, theme.accent);
        }
    }
}

/// The tiles on the page. Levels that must be read or generated are loaded on another thread.
#[derive(Default)]
pub struct Tiles {
    pub all: Vec<Tile>,
    reader: Option<Job<(usize, Option<Level>)>>,
}

impl Tiles {
    /// A tile that was already shown keeps its picture until the new one is ready.
    pub fn show(&mut self, sources: Vec<Source>, records: &Records, context: &Context) {
        let tile = |source: Source| {
            let old = self.all.iter().find(|old| old.source == source);
            let preview = match source {
                Source::BuiltIn(level) => {
                    Some(Preview::of(&level.into(), records, context.store()))
                }
                _ => old.and_then(|old| old.preview.clone()),
            };
            Tile { source, preview }
        };
        self.all = sources.iter().cloned().map(tile).collect();

        let mut slow: Vec<(usize, Source)> = sources.into_iter().enumerate().collect();
        slow.retain(|(_, source)| !matches!(source, Source::BuiltIn(_)));
        self.reader = (!slow.is_empty()).then(|| {
            context.spawn(move |reporter| {
                for (index, source) in slow.iter().take_while(|_| !reporter.is_cancelled()) {
                    reporter.send((*index, source.open().ok()));
                }
            })
        });
    }

    pub fn poll(&mut self, records: &Records, context: &Context) {
        for (index, level) in self.reader.iter().flat_map(Job::reports) {
            let preview = level.map(|level| Preview::of(&level, records, context.store()));
            self.all[index].preview = preview;
        }
    }
}
