//! A level as the chooser shows it.

use block_ui::own_levels::OwnLevel;
use blocks::Rounded;
use blocks::catalog::BuiltInLevel;
use blocks::generate::LadderRung;
use flipstack_host::draw::{Align, Canvas, Rect, Size, TextStyle};
use flipstack_host::messages::{Failure, counted};
use flipstack_host::store::Store;
use flipstack_host::ui::{GAP, Room, Theme, panel};
use jiff::civil::Date;

use crate::challenge::Challenge;
use crate::level::Level;
use crate::records::Records;
use crate::score::Rating;
use crate::screens::marks::draw_marks;
use crate::screens::thumbnail::{Thumbnail, draw_tray};

#[derive(Clone)]
pub struct Tile {
    pub source: Source,
    /// None for a level that is not read yet, or cannot be.
    pub preview: Option<Preview>,
}

/// Where a level is to be had.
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
    rating: Rating,
    /// The count of blocks, and the heights that have been reached.
    facts: String,
}

/// Where a tile's parts are.
pub struct TileLayout {
    pub picture: Rect,
    pub title: Rect,
    pub marks: Rect,
    room: Room,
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

    fn title(&self) -> String {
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
        let challenge = Challenge::load(level.id, &level.blocks, store);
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

impl TileLayout {
    pub fn new(tile: Rect) -> Self {
        let size = Size::new(tile.width, tile.height);
        let room = Room::of(size, Size::new(94.0, 128.0), Size::new(130.0, 180.0));
        let mut rest = tile.inset(room.length(GAP, 1.5 * GAP));
        let marks = rest.cut_bottom(room.length(16.0, 24.0));
        let title = rest.cut_bottom(room.length(34.0, 44.0)).inset_by(-GAP / 2.0, 0.0);
        Self { picture: rest.square(), title, marks, room }
    }

    pub fn title_style(&self, theme: &Theme) -> TextStyle {
        let style = self.room.text(theme.body());
        if style == theme.body() { style.bold() } else { style }
    }

    /// On two lines if it needs them.
    fn draw_title(&self, canvas: &mut Canvas, title: &str, theme: &Theme) {
        let style = self.title_style(theme);
        let [first, _, ..] = style.wrap(title, self.title.width)[..] else {
            return canvas.label(title, self.title, Align::Center, style);
        };
        let second = title.strip_prefix(first).unwrap_or_default().trim_start();
        for (line, row) in
            [first, second].into_iter().zip(self.title.inset_by(0.0, 3.0).rows(2, 0.0))
        {
            canvas.label(line, row, Align::Center, style);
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

    pub fn rating(&self) -> Option<Rating> {
        self.preview.as_ref().map(|preview| preview.rating)
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, theme: &Theme) {
        self.draw_in(canvas, rect, &TileLayout::new(rect), theme);
    }

    pub fn draw_in(&self, canvas: &mut Canvas, rect: Rect, parts: &TileLayout, theme: &Theme) {
        panel(canvas, rect, theme);
        self.draw_picture(canvas, parts.picture, theme);
        parts.draw_title(canvas, &self.source.title(), theme);
        self.rating().into_iter().for_each(|rating| draw_marks(canvas, parts.marks, rating, theme));
    }

    pub fn draw_picture(&self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        match &self.preview {
            Some(preview) => preview.thumbnail.draw(canvas, area, theme),
            None => draw_tray(canvas, area, theme),
        }
    }
}
