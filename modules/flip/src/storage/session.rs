//! A match, puzzle or lesson being played at this machine, with undo, redo and saving.

use flip_core::match_file::MatchFile;
use flip_core::puzzle::{Grade, PuzzleId};
use flip_core::rules::{ComputerLevel, Event, Match, Move, Refusal, Seat, Setup, Step};
use flipstack_host::history::{self, History};
use flipstack_host::store::Store;
use flipstack_host::text;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::archive::{self, Bookmarks, MatchId};
use super::preferences::Preferences;
use super::records::Records;
use super::saved_match::SavedMatch;
use crate::wording;

/// There is one unfinished puzzle of each grade, and one of the day.
fn puzzle_file(grade: Option<Grade>) -> String {
    format!("flip/puzzles/{}", grade.map_or("daily", Grade::name).to_lowercase())
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Match,
    Puzzle {
        id: PuzzleId,
        solution: Move,
    },
    Lesson,
    /// A position to practise, which is neither saved nor counted here.
    Exercise,
}

impl Kind {
    fn file(self, id: MatchId) -> Option<String> {
        match self {
            Self::Match => Some(id.journal()),
            Self::Puzzle { id, .. } => Some(puzzle_file(id.day.is_none().then_some(id.grade))),
            Self::Lesson | Self::Exercise => None,
        }
    }
}

/// What is saved beside the moves.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Start {
    kind: Kind,
    setup: Setup,
    /// Its result is in the records already, or it is a copy of another match.
    counted: bool,
    #[serde(default)]
    aided: bool,
    /// The day of its first move.
    date: Option<Date>,
}

/// The player's first win against a level.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FirstWin {
    pub level: ComputerLevel,
    /// How many levels are beaten, with this one.
    pub beaten: usize,
}

pub struct Session {
    history: History<SavedMatch>,
    start: Start,
    /// `start` as it was last saved.
    saved_start: Option<Start>,
    id: MatchId,
    /// Nothing is saved until a person has moved.
    has_begun: bool,
    /// Whether a change should make this the match that Continue opens.
    takes_bookmark: bool,
    /// The match as the archive has it, once it has ended.
    archived: Option<(MatchId, MatchFile)>,
    first_win: Option<FirstWin>,
}

impl Session {
    pub fn new(setup: Setup, kind: Kind) -> Self {
        let history = History::new(SavedMatch(Match::new(setup.clone())));
        Self::of(history, Start { kind, setup, counted: false, aided: false, date: None })
    }

    /// A match that goes on from a moment of another, and leaves that one and the records alone.
    pub fn copy_of(game: &Match) -> Self {
        let mut copy = Self::new(game.setup().clone(), Kind::Match);
        game.events().into_iter().for_each(|event| _ = copy.history.play(event));
        (copy.start.counted, copy.start.aided) = (true, true);
        copy
    }

    fn of(history: History<SavedMatch>, start: Start) -> Self {
        let id = MatchId::fresh();
        Self {
            history,
            start,
            saved_start: None,
            id,
            has_begun: false,
            takes_bookmark: true,
            archived: None,
            first_win: None,
        }
    }

    /// For a match that must not take the place of the one that Continue opens.
    pub fn in_the_background(self) -> Self {
        Self { takes_bookmark: false, ..self }
    }

    /// The unfinished match that was played last.
    pub fn saved_match(store: &Store) -> Option<Self> {
        let load = |id| Self::unfinished(id, store);
        let latest = Bookmarks::load(store).latest.and_then(load);
        latest.or_else(|| archive::unfinished(store).into_iter().find_map(load))
    }

    /// If the match turns out to be over, it is moved to the finished ones and None is returned.
    pub fn unfinished(id: MatchId, store: &Store) -> Option<Self> {
        let mut session = Self::load(store, &id.journal(), id)?;
        let Some(winner) = session.game().winner() else { return Some(session) };
        // Another version of the match may have been filed under this name.
        let is_free = archive::load_finished(id, store).is_none();
        session.finish(
            winner,
            if is_free { id } else { MatchId::fresh() },
            session.start.date,
            store,
        );
        None
    }

    /// With no grade, a puzzle of the day.
    pub fn saved_puzzle(grade: Option<Grade>, store: &Store) -> Option<Self> {
        Self::load(store, &puzzle_file(grade), MatchId::fresh())
    }

    pub fn any_saved_puzzle(store: &Store) -> Option<Self> {
        let mut grades = [None].into_iter().chain(Grade::ALL.map(Some));
        grades.find_map(|grade| Self::saved_puzzle(grade, store))
    }

    /// Whether two running copies have each gone on from this match.
    pub fn has_other_version(&self, store: &Store) -> bool {
        history::count_versions(store, &self.id.journal()) > 1
    }

    /// Makes the next version the one that is loaded.
    pub fn choose_other_version(&self, store: &Store) {
        history::choose_next_version(store, &self.id.journal());
    }

    fn load(store: &Store, file: &str, id: MatchId) -> Option<Self> {
        let (history, start) = History::load(store, file, |start: &Start| {
            let belongs = start.setup.is_valid() && start.kind.file(id).as_deref() == Some(file);
            belongs.then(|| SavedMatch(Match::new(start.setup.clone())))
        })?;
        let saved_start = Some(start.clone());
        Some(Self { saved_start, id, has_begun: true, ..Self::of(history, start) })
    }

    /// Removes an unfinished match from the archive.
    pub fn delete(&mut self, store: &Store) {
        let _transaction = store.transaction();
        if self.start.kind == Kind::Match {
            archive::forget_unfinished(self.id, store);
        }
        self.history.remove_save();
        self.saved_start = None;
    }

    pub fn game(&self) -> &Match {
        &self.history.state().0
    }

    pub fn kind(&self) -> Kind {
        self.start.kind
    }

    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// Whether a player has had hints, values, warnings or undo.
    pub fn is_aided(&self) -> bool {
        self.start.aided
    }

    /// Whether it goes on from a match that has its own result.
    pub fn is_copy(&self) -> bool {
        self.archived().map_or(self.start.counted, |(_, file)| file.is_copy)
    }

    /// Whether its result counts for the player's rating.
    pub fn is_rated(&self) -> bool {
        let Start { kind, setup, aided, .. } = &self.start;
        let is_fair = *kind == Kind::Match && setup.position.is_none();
        is_fair && setup.player(Seat::Two).computer.is_some() && !aided && !self.is_copy()
    }

    pub fn mark_aided(&mut self) {
        self.start.aided = true;
    }

    pub fn match_file(&self) -> MatchFile {
        let Start { date, aided, counted, .. } = self.start;
        let current = || MatchFile {
            game: self.game().clone(),
            date,
            aided,
            is_copy: counted,
            guest_is_first: false,
        };
        self.archived().map_or_else(current, |(_, file)| file.clone())
    }

    /// Its id and file in the archive, once it is over.
    pub fn archived(&self) -> Option<(MatchId, &MatchFile)> {
        let (id, file) = self.archived.as_ref()?;
        (file.game == *self.game()).then_some((*id, file))
    }

    /// Set once the match has ended in one.
    pub fn first_win(&self) -> Option<FirstWin> {
        self.first_win.filter(|_| self.archived().is_some())
    }

    /// The moves and rolls so far.
    pub fn events(&self) -> &[Event] {
        self.history.made()
    }

    pub fn summary(&self) -> String {
        match self.kind() {
            Kind::Puzzle { id, .. } => {
                text!("unfinished-puzzle", kind = id.day.map_or(id.grade.name(), |_| "daily"))
            }
            _ => wording::progress(self.game()),
        }
    }

    pub fn play(&mut self, choice: Move) -> Result<Step, Refusal> {
        let step = self.game().round().step(choice);
        let is_persons = self.game().person_to_choose();
        self.history.play(Event::Move(step.choice))?;
        self.has_begun |= is_persons;
        Ok(step)
    }

    /// Who would resign: the person who plays the computer, or else the one who has the choice.
    pub fn resigner(&self) -> Seat {
        let seat = self.game().round().chooser();
        if self.game().setup().player(seat).computer.is_some() { seat.other() } else { seat }
    }

    pub fn resign(&mut self) {
        self.has_begun |= self.history.play(Event::Resign(self.resigner())).is_ok();
    }

    /// Rolls again, if the round is over and the match is not.
    pub fn next_round(&mut self) {
        self.history.play(Event::Roll).ok();
    }

    pub fn can_undo(&self) -> bool {
        self.game().person_has_moved()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Takes back the last choice of a person, and whatever the computer did after it.
    pub fn undo(&mut self) -> bool {
        let can_undo = self.can_undo();
        self.start.aided |= can_undo;
        while can_undo && self.history.undo() && !self.game().person_to_choose() {}
        can_undo
    }

    /// Makes a move that was taken back again, with the roll before it and the computer's answer.
    pub fn redo(&mut self) -> bool {
        let can_redo = self.can_redo();
        let is_due = |game: &Match, made: &[Event]| {
            made.last() == Some(&Event::Roll) || game.computer_to_choose().is_some()
        };
        while self.history.redo() && is_due(self.game(), self.events()) {}
        can_redo
    }

    /// The move that a person has to make now. A match's first move is always left to them, so
    /// that there is a moment for undo to return to.
    pub fn forced_move(&self) -> Option<Move> {
        let is_due =
            self.kind() == Kind::Match && self.game().person_to_choose() && self.can_undo();
        self.game().round().state().forced_move().filter(|_| is_due)
    }

    /// [`Self::undo`], back past any forced moves, which would only make themselves again.
    pub fn undo_to_choice(&mut self) -> bool {
        let can_undo = self.can_undo();
        while self.undo() && self.forced_move().is_some() {}
        can_undo
    }

    /// [`Self::redo`], on past any forced moves.
    pub fn redo_to_choice(&mut self) -> bool {
        let can_redo = self.can_redo();
        while self.redo() && self.forced_move().is_some() {}
        can_redo
    }

    /// Goes back or on to where this round has seen `moves` moves.
    pub fn seek_in_round(&mut self, moves: usize) {
        self.history.seek(self.events().len() - self.game().round().steps().len() + moves);
    }

    /// Call after each change. Saving starts at a person's first move. At the end, the result is
    /// recorded once and a match moves to the finished ones. A puzzle ends only when it is won.
    pub fn update_store(&mut self, store: &Store, today: Date) {
        let kind = self.kind();
        match self.game().winner().filter(|&seat| kind == Kind::Match || seat == Seat::One) {
            _ if !self.has_begun => {}
            Some(winner) => self.finish(winner, MatchId::fresh(), Some(today), store),
            None => self.save(store, today),
        }
    }

    fn save(&mut self, store: &Store, today: Date) {
        let Some(file) = self.kind().file(self.id) else { return };
        let _transaction = store.transaction();
        if self.saved_start.is_none() {
            self.start.date.get_or_insert(today);
        }
        if self.saved_start.as_ref() != Some(&self.start) {
            self.history.save(store, &file, &self.start);
            self.saved_start = Some(self.start.clone());
        }
        if self.kind() == Kind::Match && std::mem::take(&mut self.takes_bookmark) {
            let id = self.id;
            Bookmarks::update(store, move |bookmarks| bookmarks.latest = Some(id));
        }
    }

    fn finish(&mut self, winner: Seat, id: MatchId, date: Option<Date>, store: &Store) {
        let _transaction = store.transaction();
        let (kind, setup, aided) = (self.kind(), self.start.setup.clone(), self.start.aided);
        if kind == Kind::Match && self.archived().is_none() {
            self.note_first_win(winner, store);
            let file = MatchFile { date, ..self.match_file() };
            archive::save_finished(id, file.clone(), store);
            self.archived = Some((id, file));
        }
        // A match from a typed position was not a fair one.
        let is_fair = kind != Kind::Match || setup.position.is_none();
        if !std::mem::replace(&mut self.start.counted, true) && is_fair {
            Records::update(store, move |records| match kind {
                Kind::Match => records.add_match(&setup, winner, aided),
                Kind::Puzzle { id, .. } => records.add_puzzle(id),
                Kind::Lesson => records.lesson_finished = true,
                Kind::Exercise => {}
            });
        }
        if self.saved_start.is_some() {
            self.delete(store);
        }
        // If the last move is now undone, play goes on as a new match.
        (self.id, self.takes_bookmark) = (MatchId::fresh(), true);
    }

    /// Call before the result is recorded.
    fn note_first_win(&mut self, winner: Seat, store: &Store) {
        let level = self.start.setup.player(Seat::Two).computer;
        self.first_win =
            level.filter(|_| self.is_rated() && winner == Seat::One).and_then(|level| {
                let mut beaten = Records::load(store).beaten();
                beaten.insert(level).then_some(FirstWin { level, beaten: beaten.len() })
            });
        // A player who chose this level moves on up the ladder.
        if self.first_win.is_some() && Preferences::load(store).computer == level {
            Preferences::update(store, |saved| saved.computer = None);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use flip_core::rules::ComputerLevel;
    use flipstack_base::testing::seeded_cases;
    use flipstack_host::harness::Harness;
    use flipstack_host::module::Registry;
    use flipstack_host::seed::Seed;
    use proptest::prelude::*;

    use super::*;

    /// Up to `moves` moves, whoever's they are.
    fn played(seed: u64, computer: Option<ComputerLevel>, moves: usize) -> Session {
        let mut session = Session::new(Setup::new(Seed(seed), computer), Kind::Match);
        for turn in 0..moves {
            session.next_round();
            let options = session.game().round().state().successors();
            if !options.is_empty() {
                session.play(options[(1 + turn * turn) % options.len()].0).unwrap();
            }
        }
        session
    }

    #[test]
    fn a_match_of_version_1_goes_on_and_is_saved_as_version_2() {
        let mut app = Harness::new(&Registry::default());
        let old = app.home().join("flip/match.json");
        let save = r#"{"version": 1, "data": {"counted": false, "game": {
            "seed": 1, "dice": 5, "target": 50, "position": "2/5 4 3",
            "players": [{"name": "Ann", "computer": null}, {"name": "Computer", "computer": "hard"}],
            "rounds": [["play 4", "take"], ["flip 1"]]}}}"#;
        fs::create_dir(old.parent().unwrap()).unwrap();
        fs::write(&old, save).unwrap();
        crate::storage::migrate(app.context().store());
        let mut session = Session::saved_match(app.context().store()).unwrap();
        assert_eq!(session.summary(), "Round 2, 7 to 0 against Hard");
        let before = session.game().clone();
        session.undo();

        let mut app = app.restart();
        let mut session = Session::saved_match(app.context().store()).unwrap();
        assert!(session.redo() && *session.game() == before && !old.exists());
    }

    proptest! {
        #![proptest_config(seeded_cases(200))]

        #[test]
        fn all_can_be_undone_and_redone(seed: u64, moves in 0..150usize, alone: bool) {
            let mut session = played(seed, alone.then_some(ComputerLevel::EASY), moves);
            let before = session.game().clone();
            while session.undo() {
                prop_assert!(session.game().person_to_choose());
            }
            prop_assert_eq!(session.game().round_number(), 1);
            while session.redo() {}
            prop_assert_eq!(session.game(), &before);
        }

        #[test]
        fn a_damaged_save_is_set_aside_or_playable(
            at: prop::sample::Index,
            cut in 0..3usize,
            patch in "[0-9]{0,12}|[\\[\\],\" -]{0,3}",
        ) {
            let mut app = Harness::new(&Registry::default());
            let mut session = played(5, None, 30);
            session.update_store(app.context().store(), Harness::TODAY);
            app.context().store().flush();
            let path = app.home().join(session.id.journal() + ".jsonl");
            let mut text = fs::read_to_string(&path).unwrap();
            let at = at.index(text.len() - cut);
            text.replace_range(at..at + cut, &patch);
            fs::write(&path, text).unwrap();
            match Session::saved_match(app.context().store()).as_ref().map(Session::game) {
                Some(game) => prop_assert!(game.setup().is_valid() && game.round().state().successors().is_empty() == game.round().outcome().is_some()),
                None => prop_assert_eq!(app.context().take_notices().len(), 1),
            }
        }
    }
}
