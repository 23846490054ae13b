//! One match in the list of the player's matches: where it is kept, and what the list says of it.

use std::cmp::Reverse;

use flip_core::match_file::MatchFile;
use flip_core::rules::Seat;
use flipstack_host::catalogue::{DateStyle, date_text};
use flipstack_host::draw::Color;
use flipstack_host::store::Store;
use flipstack_host::text;
use flipstack_host::ui::{GAP, Layout, Text, Theme};

use crate::link::LinkedMatch;
use crate::screens::analysis::{pairing, unrated_note};
use crate::screens::speech::sentences;
use crate::storage::archive::{self, MatchId};
use crate::storage::session::Session;
use crate::wording::Names;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Entry {
    Unfinished(MatchId),
    /// Unfinished, and between two machines.
    Linked(MatchId),
    Finished(MatchId),
    Imported(MatchId),
}

/// What the list can be narrowed to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Group {
    Unfinished,
    Finished,
    Imported,
}

fn score(file: &MatchFile) -> String {
    let [own, theirs] = Seat::BOTH.map(|seat| file.game.score(seat));
    text!("archive-score", score = own, other = theirs)
}

impl Entry {
    /// The unfinished matches and then the others, each newest first.
    pub fn all(store: &Store) -> Vec<Self> {
        // The names are read from the disk, so what has just been played must be there.
        store.flush();
        let unfinished = archive::unfinished(store).into_iter().map(Self::Unfinished);
        let linked = archive::linked(store).into_iter().map(Self::Linked);
        let finished = archive::finished(store).into_iter().map(Self::Finished);
        let imported = archive::imported(store).into_iter().map(Self::Imported);
        let mut all: Vec<_> = unfinished.chain(linked).chain(finished).chain(imported).collect();
        all.sort_by_key(|&entry| (entry.group() != Group::Unfinished, Reverse(entry.id())));
        all
    }

    pub fn id(self) -> MatchId {
        let (Self::Unfinished(id) | Self::Linked(id) | Self::Finished(id) | Self::Imported(id)) =
            self;
        id
    }

    pub fn group(self) -> Group {
        match self {
            Self::Unfinished(_) | Self::Linked(_) => Group::Unfinished,
            Self::Finished(_) => Group::Finished,
            Self::Imported(_) => Group::Imported,
        }
    }

    pub fn load(self, store: &Store) -> Option<MatchFile> {
        match self {
            // Loading it may have shown that it is over, and filed it.
            Self::Unfinished(id) => (Session::unfinished(id, store)
                .map(|saved| saved.match_file()))
            .or_else(|| archive::load_finished(id, store)),
            Self::Linked(id) => LinkedMatch::load(id, store).map(|saved| saved.match_file()),
            Self::Finished(id) => archive::load_finished(id, store),
            Self::Imported(id) => archive::load_imported(id, store),
        }
    }

    pub fn delete(self, store: &Store) {
        match self {
            Self::Unfinished(id) => {
                Session::unfinished(id, store).iter_mut().for_each(|saved| saved.delete(store))
            }
            Self::Linked(id) => LinkedMatch::delete(id, store),
            Self::Finished(id) => archive::delete_finished(id, store),
            Self::Imported(id) => archive::delete_imported(id, store),
        }
    }

    /// The players, the details, the result and the score.
    pub fn describe<'a, A: 'static>(self, file: &MatchFile, theme: &Theme) -> Layout<'a, A> {
        let (game, (result, color)) = (&file.game, self.result(file, theme));
        let (details, score) = (Vec::from_iter(self.details(file)).join(" · "), score(file));
        let (bold, digits) = (theme.body().bold(), theme.body().tabular());
        let lines = [Text::line(pairing(game), bold), Text::paragraph(details, theme.small())];
        let score_width = digits
            .width(&text!("archive-score", score = "00", other = "00"))
            .max(digits.width(&score))
            + GAP;
        Layout::row()
            .grow(1.0, Layout::column().gap(0.0).justify(0.5).extend(lines))
            .push(Text::line(result, bold.colored(color)))
            .fixed(score_width, Text::line(score, digits).right())
    }

    /// The same in sentences, for a screen reader.
    pub fn reading(self, file: &MatchFile) -> String {
        let main = [pairing(&file.game), self.result(file, &Theme::LIGHT).0, score(file)];
        sentences(main.into_iter().chain(self.details(file)))
    }

    fn details(self, file: &MatchFile) -> impl Iterator<Item = String> {
        let (setup, date) =
            (file.game.setup(), file.date.map(|it| date_text(it, DateStyle::ShortFull)));
        let rules = text!("archive-rules", dice = setup.dice, target = setup.target);
        date.into_iter().chain([rules]).chain(self.notes(file))
    }

    /// What a search finds it by. That includes what the row leaves unsaid, such as that Easy is level 1.
    pub fn keywords(self, file: &MatchFile) -> Vec<String> {
        let (game, opponent) = (&file.game, file.game.setup().player(Seat::Two));
        let is_own_loss = self.is_against_computer(file) && game.winner() == Some(Seat::Two);
        let words = [
            Some(pairing(game)),
            Some(game.setup().shown_name(Seat::Two).into()),
            opponent.computer.map(|level| text!("level-number", level = level.number())),
            file.date.map(|date| date.to_string()),
            file.date.map(|date| date_text(date, DateStyle::Month)),
            Some(self.result(file, &Theme::LIGHT).0),
            is_own_loss.then(|| text!("archive-lost").into()),
            game.resigned().map(|_| text!("archive-word-resigned").into()),
            game.winner().is_none().then(|| text!("archive-word-unfinished").into()),
        ];
        words.into_iter().flatten().chain(self.notes(file)).collect()
    }

    /// Whether the player at this machine played the computer in it.
    fn is_against_computer(self, file: &MatchFile) -> bool {
        file.game.setup().player(Seat::Two).computer.is_some() && self.group() != Group::Imported
    }

    fn result(self, file: &MatchFile, theme: &Theme) -> (String, Color) {
        let game = &file.game;
        match (game.winner(), self.is_against_computer(file)) {
            (None, _) => (text!("archive-in-round", round = game.round_number()), theme.accent),
            (Some(Seat::One), true) => (text!("archive-won").into(), theme.good),
            (Some(Seat::Two), true) if game.resigned().is_some() => {
                (text!("archive-resigned").into(), theme.bad)
            }
            (Some(Seat::Two), true) => (text!("archive-lost").into(), theme.bad),
            (Some(seat), false) => (
                text!("archive-won-by", name = game.setup().shown_name(seat)),
                theme.players[seat.index()],
            ),
        }
    }

    fn notes(self, file: &MatchFile) -> impl Iterator<Item = String> {
        let (setup, is_imported) = (file.game.setup(), self.group() == Group::Imported);
        let notes = [
            setup.position.map(|_| text!("archive-from-position").into()),
            (setup.swapped && setup.position.is_none()).then(|| text!("archive-swapped").into()),
            if is_imported { Some(text!("archive-imported").into()) } else { unrated_note(file) },
            matches!(self, Self::Linked(_)).then(|| text!("archive-linked").into()),
        ];
        notes.into_iter().flatten()
    }
}
