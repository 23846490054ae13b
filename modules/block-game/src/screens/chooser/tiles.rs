//! The tiles that stand for levels in the chooser: what each shows, and loading their pictures.

use std::sync::Arc;

use block_ui::built_in_text;
use block_ui::length_text;
use block_ui::own_levels::OwnLevel;
use block_ui::stored_sets::StoredSet;
use blocks::catalog::BuiltInLevel;
use blocks::generate::LadderRung;
use blocks::{LevelId, LoadError, Unit};
use flipstack_host::catalogue::{DateStyle, date_text};
use flipstack_host::draw::{Canvas, Rect, Size};
use flipstack_host::job::Job;
use flipstack_host::module::Context;
use flipstack_host::store::Store;
use flipstack_host::text;
use flipstack_host::ui::{GAP, Layout, Room, Text, Theme};
use jiff::civil::Date;

use crate::level::Level;
use crate::records::Records;
use crate::saves;
use crate::score::Rating;
use crate::screens::pictures::{Thumbnail, draw_rating, draw_tray, thumbnail};

/// Where a level comes from.
#[derive(Clone)]
pub enum Source {
    BuiltIn(&'static BuiltInLevel),
    InSet(Arc<StoredSet>, usize),
    Day(Date),
    Rung(LadderRung),
    File(OwnLevel),
}

pub struct Preview {
    pub id: LevelId,
    thumbnail: Thumbnail,
    pub rating: Rating,
    count: usize,
    unit: Option<Unit>,
    /// The heights that the player and a friend have reached.
    best: Option<f64>,
    friend: Option<f64>,
}

impl PartialEq for Source {
    /// A set is known by its file, since comparing all its blocks for each tile would be slow.
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::BuiltIn(a), Self::BuiltIn(b)) => a == b,
            (Self::InSet(a, i), Self::InSet(b, j)) => i == j && a.path() == b.path(),
            (Self::Day(a), Self::Day(b)) => a == b,
            (Self::Rung(a), Self::Rung(b)) => a == b,
            (Self::File(a), Self::File(b)) => a == b,
            _ => false,
        }
    }
}

impl Source {
    pub fn open(&self) -> Result<Level, LoadError> {
        match *self {
            Self::BuiltIn(level) => Ok(level.into()),
            Self::InSet(ref stored, index) => Ok(Level::in_set(stored, index)),
            Self::Day(date) => Ok(Level::of_the_day(date)),
            Self::Rung(rung) => Ok(rung.into()),
            Self::File(ref file) => Level::read_own(file),
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::BuiltIn(level) => built_in_text(&level.title).into(),
            Self::InSet(stored, index) => stored.set().levels[*index].title.clone(),
            Self::Day(date) => date_text(*date, DateStyle::WithWeekday),
            Self::Rung(rung) => text!("rung", number = rung.to_string()),
            Self::File(file) => file.title(),
        }
    }
}

impl Preview {
    fn of(level: &Level, records: &Records, store: &Store) -> Self {
        Self {
            id: level.id,
            thumbnail: thumbnail(level, store),
            rating: records.rating(level.id),
            count: level.blocks.len(),
            unit: level.unit(),
            best: records.of(level.id).and_then(|record| record.height),
            friend: saves::load_challenge(level, store).map(|challenge| challenge.height),
        }
    }

    pub fn has_heights(&self) -> bool {
        self.best.or(self.friend).is_some()
    }

    /// The count of blocks, and the heights that have been reached.
    pub fn summary(&self, title: &str) -> String {
        let sentences = [
            Some(text!("tile-blocks", title = title, count = self.count)),
            self.best.map(|it| text!("tile-best", height = length_text(it, self.unit))),
            self.friend.map(|it| text!("tile-friend", height = length_text(it, self.unit))),
        ];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }
}

pub fn picture<'a, A: 'static>(preview: Option<&'a Preview>, theme: &'a Theme) -> Layout<'a, A> {
    Layout::picture(move |canvas, area| match preview {
        Some(preview) => preview.thumbnail.draw(canvas, area, theme),
        None => draw_tray(canvas, area, theme),
    })
}

pub fn rating_picture<'a, A: 'static>(
    preview: Option<&'a Preview>,
    theme: &'a Theme,
) -> Layout<'a, A> {
    Layout::picture(move |canvas, area| {
        preview.inspect(|preview| draw_rating(canvas, area, preview.rating, theme));
    })
}

/// That picture, which a screen reader says in words.
pub fn stars<'a, A: 'static>(preview: Option<&'a Preview>, theme: &'a Theme) -> Layout<'a, A> {
    rating_picture(preview, theme)
        .read_as(preview.map(|preview| preview.rating.words()).unwrap_or_default())
}

/// A picture above a title and a footer, with spacing that suits the tile's size.
pub fn tile_layout<'a, A: 'static>(
    picture: Layout<'a, A>,
    title: String,
    footer: Layout<'a, A>,
    theme: &'a Theme,
) -> Layout<'a, A> {
    Layout::sized(move |area| {
        let size = Size::new(area.width, area.height);
        let room = Room::of(size, Size::new(94.0, 128.0), Size::new(130.0, 136.0));
        let (style, padding) = (room.text(theme.body()), GAP);
        let style = if style == theme.body() { style.bold() } else { style };
        let title = if area.width < 170.0 {
            Text::paragraph(title, style)
        } else {
            Text::line(title, style)
        };
        let title = Layout::column().justify(0.5).push(title.centered()).padding(-GAP / 2.0, 0.0);
        let column = Layout::column().gap(0.0).grow(1.0, picture);
        let column =
            column.fixed(if area.width < 170.0 { room.length(36.0, 44.0) } else { 26.0 }, title);
        column.fixed(room.length(16.0, 18.0), footer).padding(padding, padding)
    })
    .padding(0.0, 0.0)
}

/// How many rows of tiles suit an area.
pub fn tile_rows(area: Rect) -> usize {
    if area.height < 420.0 { 2 } else { 3 }
}

/// A background that outlines a tile while it is pointed at or has the focus.
pub fn outline(theme: &Theme) -> impl Fn(&mut Canvas, Rect, bool) {
    |canvas, area, is_lit| {
        if is_lit {
            canvas.outline_rounded(area, (area.height / 6.0).clamp(GAP, 14.0), 2.0, theme.accent);
        }
    }
}

/// The previews of the levels in view. Those that must be read or generated come from another thread.
#[derive(Default)]
pub struct Previews {
    loaded: Vec<(Source, Preview)>,
    reader: Option<Job<(Source, Option<Level>)>>,
}

impl Previews {
    /// `None` for a level that is not read yet, or cannot be.
    pub fn get(&self, source: &Source) -> Option<&Preview> {
        self.loaded.iter().find(|(other, _)| other == source).map(|(_, preview)| preview)
    }

    /// A level that was already in view keeps its preview until the new one is ready.
    pub fn load(&mut self, sources: Vec<Source>, records: &Records, context: &Context) {
        self.loaded.retain(|(source, _)| sources.contains(source));
        let (quick, slow): (Vec<_>, Vec<_>) =
            sources.into_iter().partition(|source| matches!(source, Source::BuiltIn(_)));
        for source in quick {
            self.set(source.open().ok(), source, records, context);
        }
        self.reader = Some(context.spawn(move |reporter| {
            for source in slow.into_iter().take_while(|_| !reporter.is_cancelled()) {
                let level = source.open().ok();
                reporter.send((source, level));
            }
        }));
    }

    pub fn poll(&mut self, records: &Records, context: &Context) {
        for (source, level) in Vec::from_iter(self.reader.iter().flat_map(Job::reports)) {
            self.set(level, source, records, context);
        }
    }

    fn set(&mut self, level: Option<Level>, source: Source, records: &Records, context: &Context) {
        let preview = level.map(|level| Preview::of(&level, records, context.store()));
        self.loaded.retain(|(other, _)| *other != source);
        self.loaded.extend(preview.map(|preview| (source, preview)));
    }
}
