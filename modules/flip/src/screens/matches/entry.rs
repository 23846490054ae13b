//! One match in the list.

use std::cmp::Reverse;

use flip_core::match_file::MatchFile;
use flip_core::rules::Seat;
use flip_core::words;
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::store::Store;
use flipstack_host::ui::{GAP, Theme};

use crate::archive::{self, MatchId};
use crate::link::LinkedMatch;
use crate::session::Session;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Entry {
    Unfinished(MatchId),
    /// Unfinished, and between two machines.
    Linked(MatchId),
    Finished(MatchId),
}

impl Entry {
    /// The unfinished matches and then the finished ones, each newest first.
    pub fn all(store: &Store) -> Vec<Self> {
        // The names are read from the disk, so what has just been played must be there.
        store.flush();
        let unfinished = archive::unfinished(store).into_iter().map(Self::Unfinished);
        let linked = archive::linked(store).into_iter().map(Self::Linked);
        let finished = archive::finished(store).into_iter().map(Self::Finished);
        let mut all: Vec<_> = unfinished.chain(linked).chain(finished).collect();
        all.sort_by_key(|&entry| {
            let (Self::Unfinished(id) | Self::Linked(id) | Self::Finished(id)) = entry;
            (entry.is_finished(), Reverse(id))
        });
        all
    }

    pub fn is_finished(self) -> bool {
        matches!(self, Self::Finished(_))
    }

    pub fn load(self, store: &Store) -> Option<MatchFile> {
        match self {
            // Loading it may have shown that it is over, and filed it.
            Self::Unfinished(id) => (Session::unfinished(id, store)
                .map(|saved| saved.match_file()))
            .or_else(|| archive::load_finished(id, store)),
            Self::Linked(id) => LinkedMatch::load(id, store).map(|saved| saved.match_file()),
            Self::Finished(id) => archive::load_finished(id, store),
        }
    }

    pub fn delete(self, store: &Store) {
        match self {
            Self::Unfinished(id) => {
                Session::unfinished(id, store).iter_mut().for_each(|saved| saved.delete(store))
            }
            Self::Linked(id) => LinkedMatch::delete(id, store),
            Self::Finished(id) => archive::delete_finished(id, store),
        }
    }
}

pub fn draw_row(
    canvas: &mut Canvas,
    entry: Entry,
    sheet: Option<&MatchFile>,
    row: Rect,
    theme: &Theme,
) {
    let mut lines = row.centered(row.width - 3.0 * GAP, 40.0);
    let Some(sheet @ MatchFile { game, .. }) = sheet else {
        return canvas.label(
            "This match cannot be read.",
            lines,
            Align::Left,
            theme.body().colored(theme.muted),
        );
    };
    let (setup, [own, theirs]) = (game.setup(), Seat::BOTH.map(|seat| game.score(seat)));
    let (result, color) = match (game.winner(), setup.player(Seat::Two).computer) {
        (None, _) => (format!("Round {}", game.round_number()), theme.accent),
        (Some(Seat::One), Some(_)) => ("Won".to_owned(), theme.good),
        (Some(Seat::Two), Some(_)) if game.resigned().is_some() => {
            ("Resigned".to_owned(), theme.bad)
        }
        (Some(Seat::Two), Some(_)) => ("Lost".to_owned(), theme.bad),
        (Some(seat), None) => (format!("{} won", setup.name(seat)), theme.players[seat.index()]),
    };
    let details = [
        sheet.date.map(|date| date.to_string()),
        Some(format!("{} dice, to {}", setup.dice, setup.target)),
        setup.position.map(|_| "From a position".to_owned()),
        setup.swapped.then(|| "Seats swapped".to_owned()),
        words::copy_or_aided(sheet.is_copy, sheet.aided).map(String::from),
        matches!(entry, Entry::Linked(_)).then(|| "On two machines".to_owned()),
        game.winner().is_none().then(|| "Unfinished".to_owned()),
    ];
    let (score, style) = (format!("{own} to {theirs}"), theme.body().bold());
    let digits = theme.body().tabular();
    let place = lines.cut_right(digits.width("00 to 00").max(digits.width(&score)) + 2.0 * GAP);
    canvas.label(&score, place, Align::Right, digits);
    canvas.label(
        &result,
        lines.cut_right(style.width(&result) + GAP),
        Align::Right,
        style.colored(color),
    );
    canvas.label(&words::pairing(game), lines.cut_top(22.0), Align::Left, style);
    canvas.label(
        &details.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        lines,
        Align::Left,
        theme.small(),
    );
}
