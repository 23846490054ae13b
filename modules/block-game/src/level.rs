//! A level to play: its blocks, its title, where it came from, and a friend's packing to beat.

use std::path::Path;
use std::sync::Arc;

use block_ui::own_levels::OwnLevel;
use block_ui::stored_sets::StoredSet;
use block_ui::{PlayLevel, built_in_text, load_error_text};
use blocks::catalog::{self, BuiltInLevel};
use blocks::code::{CodeContents, CodeError, CodedLevel};
use blocks::files::read_level_file;
use blocks::generate::{Generated, LadderRung, Recipe, day_of, level_of_the_day};
use blocks::par::Par;
use blocks::{Block, Blocks, LevelId, LoadError, Measurements, Unit};
use flipstack_host::catalogue::{DateStyle, Language, date_text};
use flipstack_host::messages::{Failure, printable};
use flipstack_host::store::Store;
use flipstack_host::text;
use jiff::civil::Date;

use crate::records::{Ladder, stars_to_climb};
use crate::titles;

/// A longer title is cut short.
const MAX_TITLE_LENGTH: usize = 100;

#[derive(Clone)]
pub struct Level {
    pub id: LevelId,
    /// As it is stored. See [`Self::shown_title`].
    pub title: String,
    /// As the level starts.
    pub blocks: Blocks,
    pub origin: Origin,
    /// The grid that it was drawn on.
    pub grid: Option<Unit>,
    /// Its author's stack, which par is never above.
    pub solution: Option<Vec<Block>>,
    /// It is played as a plain level file: it starts as it lies, and has no grid.
    pub is_plain: bool,
    /// A par that needs no search.
    pub known_par: Option<Par>,
    pub challenge: Option<Challenge>,
}

#[derive(Clone)]
pub enum Origin {
    BuiltIn(&'static BuiltInLevel),
    /// The level at this index of a stored set.
    InSet(Arc<StoredSet>, usize),
    Generated(Recipe),
    Day(Date),
    Rung(LadderRung),
    /// A draft that is being tried from the editor. Nothing is saved for it.
    Trial,
    Unknown,
}

/// A friend's packing of a level, which sets a height to beat.
#[derive(Debug, Clone, PartialEq)]
pub struct Challenge {
    pub height: f64,
    /// The level's blocks in their order, inside the box and clear of each other.
    pub packing: Vec<Block>,
}

impl Challenge {
    /// `None` if the blocks overlap or stick out of the box.
    pub fn new(packing: Vec<Block>) -> Option<Self> {
        let measured = Measurements::of(&packing);
        measured.is_valid().then_some(Self { height: measured.height, packing })
    }
}

/// The message that docs/commands.md promises for a file that cannot be played.
pub fn load_failure(path: &Path, error: LoadError) -> Failure {
    let name = printable(path.display());
    Failure::Runtime(match error {
        _ if error.is_not_found() => format!("Could not find blocks file: {name}"),
        LoadError::Unreadable { source, .. } => {
            format!("Could not read blocks file: {name}\n{source}")
        }
        malformed => malformed.to_string(),
    })
}

/// The same for a file that was opened in the window.
pub fn window_failure(error: LoadError) -> Failure {
    Failure::Runtime(load_error_text(&error).to_string())
}

impl Level {
    /// Recognises a built-in level by its contents, and a generated one by a code in its title.
    /// A title gives no par, since the par must be the same under any title.
    pub fn new(title: &str, blocks: Blocks) -> Self {
        match CodedLevel::of(title, &blocks) {
            CodedLevel::Recipe(recipe) => Self { known_par: None, ..recipe.into() },
            listed @ CodedLevel::Listed { .. } => Self { is_plain: true, ..listed.into() },
            other => other.into(),
        }
    }

    /// The level in a file, named after it.
    pub fn read(path: &Path) -> Result<Self, LoadError> {
        let level = read_level_file(path)?;
        // A file with a grid or with kinds of block is more than the seven plain columns.
        let is_plain = level.grid.is_none() && level.blocks.iter().all(Block::can_turn);
        Ok(Self { is_plain, ..level.into() })
    }

    /// A level from My levels, which keeps the grid that it was made on.
    pub fn read_own(file: &OwnLevel) -> Result<Self, LoadError> {
        Ok(Self { is_plain: false, ..Self::read(file.path())? })
    }

    pub fn in_set(stored: &Arc<StoredSet>, index: usize) -> Self {
        let level = stored.set().levels[index].clone();
        Self {
            title: level.title.clone(),
            origin: Origin::InSet(Arc::clone(stored), index),
            ..level.into()
        }
    }

    /// The level of a code, with a challenge if the code holds a packing.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        CodeContents::read(text).map(Self::from)
    }

    pub fn of_the_day(date: Date) -> Self {
        Self::generated(level_of_the_day(date), Origin::Day(date))
    }

    fn generated(recipe: Recipe, origin: Origin) -> Self {
        let Generated { blocks, solution } = recipe.generate();
        Self {
            id: LevelId::of(&blocks),
            title: Language::ENGLISH.apply_to(|| match origin {
                Origin::Day(date) => titles::of_day(date),
                Origin::Rung(rung) => titles::of_rung(&rung.to_string()),
                _ => titles::of_recipe(recipe),
            }),
            blocks: blocks.into(),
            origin,
            grid: None,
            solution: None,
            is_plain: false,
            known_par: solution.map(Par::perfect),
            challenge: None,
        }
    }

    /// The cell of its grid, if it counts in cells. This looks at every block.
    pub fn unit(&self) -> Option<Unit> {
        let grid = self.grid.filter(|grid| grid.measures(&self.blocks));
        grid.or_else(|| Unit::of(&self.blocks)).filter(|_| !self.is_plain)
    }

    /// A copy of what a file or a code would hold.
    pub fn contents(&self) -> blocks::Level {
        let level = blocks::Level::new(&self.title, self.blocks.clone()).with_grid(self.grid);
        blocks::Level { solution: self.solution.clone(), ..level }
    }

    pub fn starts_on_shelf(&self) -> bool {
        !self.is_plain && !matches!(self.origin, Origin::Generated(_) | Origin::Unknown)
    }

    /// Its author's words, such as a classic's credit.
    pub fn note(&self) -> Option<&str> {
        match &self.origin {
            Origin::BuiltIn(level) => level.credit.as_deref().map(built_in_text),
            Origin::InSet(stored, index) => stored.set().levels[*index].note.as_deref(),
            _ => None,
        }
    }

    pub fn recipe(&self) -> Option<Recipe> {
        match self.origin {
            Origin::Generated(recipe) => Some(recipe),
            Origin::Day(date) => Some(level_of_the_day(date)),
            Origin::Rung(rung) => Some(rung.recipe()),
            _ => None,
        }
    }

    /// A code for the level, and for `packing` if given. `None` if there are too many blocks.
    pub fn code(&self, packing: Option<Vec<Block>>) -> Option<String> {
        let listed = || CodedLevel::from(&self.contents());
        CodeContents { level: self.recipe().map_or_else(listed, CodedLevel::Recipe), packing }
            .code()
    }

    /// The title in the window's language.
    pub fn shown_title(&self) -> String {
        titles::shown(&self.title, &self.id.to_string())
    }

    /// The title, without the part that the caption shows.
    pub fn heading(&self) -> String {
        match self.origin {
            Origin::Generated(recipe) => titles::of_kind(recipe.kind).into(),
            Origin::Day(_) => text!("level-of-the-day").into(),
            Origin::Rung(rung) => text!("rung", number = rung.to_string()),
            _ => self.shown_title(),
        }
    }

    /// A few words to go under the heading, such as "Classics, level 1 of 12".
    pub fn caption(&self) -> String {
        let place_in_set = || {
            catalog::sets().iter().find_map(|set| {
                let index = set.levels.iter().position(|other| other.id == self.id)?;
                Some(text!(
                    "place-in-set",
                    set = built_in_text(&set.title),
                    number = index + 1,
                    count = set.levels.len()
                ))
            })
        };
        match self.origin {
            Origin::BuiltIn(_) => place_in_set().unwrap_or_default(),
            Origin::InSet(ref stored, index) => {
                let (set, count) =
                    (titles::shown_for_set(&stored.set().title), stored.set().levels.len());
                text!("place-in-set", set = set, number = index + 1, count = count)
            }
            Origin::Generated(recipe) => text!("level-code", code = recipe.code()),
            Origin::Day(date) => date_text(date, DateStyle::Day),
            Origin::Rung(rung) => text!("stars-to-climb", count = stars_to_climb(rung)),
            Origin::Trial => text!("test-play").into(),
            Origin::Unknown => text!("block-count", count = self.blocks.len()),
        }
    }

    /// Whether [`Self::next`] has a level. It reads the disk, but generates nothing.
    pub fn has_next(&self, store: &Store) -> bool {
        match self.origin {
            Origin::BuiltIn(level) => catalog::after(level).is_some(),
            Origin::InSet(ref stored, index) => index + 1 < stored.set().levels.len(),
            Origin::Rung(rung) => rung < Ladder::load(store).rung,
            _ => false,
        }
    }

    /// The next built-in level, the next of its set, or the next rung once this one has been climbed.
    pub fn next(&self, store: &Store) -> Option<Self> {
        match self.origin {
            Origin::BuiltIn(level) => catalog::after(level).map(Self::from),
            Origin::InSet(ref set, index) => {
                self.has_next(store).then(|| Self::in_set(set, index + 1))
            }
            Origin::Rung(rung) => self.has_next(store).then(|| rung.next().into()),
            _ => None,
        }
    }

    pub fn is_trial(&self) -> bool {
        matches!(self.origin, Origin::Trial)
    }

    pub fn teaches_the_controls(&self) -> bool {
        let is_first = |level: &BuiltInLevel| catalog::sets()[0].levels[0].id == level.id;
        self.starts_on_shelf() && matches!(self.origin, Origin::BuiltIn(level) if is_first(level))
    }
}

impl From<blocks::Level> for Level {
    fn from(level: blocks::Level) -> Self {
        let (proven_par, blocks::Level { title, blocks, grid, solution, .. }) =
            (level.proven_par(), level);
        let known = Self::new(&title, blocks.into());
        let (grid, known_par) = (grid.or(known.grid), known.known_par.or(proven_par));
        Self { grid, solution, is_plain: false, known_par, ..known }
    }
}

impl From<Recipe> for Level {
    fn from(recipe: Recipe) -> Self {
        let origin =
            day_of(recipe).map(Origin::Day).or_else(|| LadderRung::of(recipe).map(Origin::Rung));
        Self::generated(recipe, origin.unwrap_or(Origin::Generated(recipe)))
    }
}

impl From<LadderRung> for Level {
    fn from(rung: LadderRung) -> Self {
        Self::generated(rung.recipe(), Origin::Rung(rung))
    }
}

impl From<CodedLevel> for Level {
    fn from(level: CodedLevel) -> Self {
        match level {
            CodedLevel::Recipe(recipe) => recipe.into(),
            CodedLevel::BuiltIn(level) => level.into(),
            CodedLevel::Listed { title, blocks, grid } => Self {
                grid,
                solution: None,
                id: LevelId::of(&blocks),
                title: title.chars().take(MAX_TITLE_LENGTH).collect(),
                origin: Origin::Unknown,
                is_plain: false,
                known_par: None,
                blocks: blocks.into(),
                challenge: None,
            },
        }
    }
}

impl From<CodeContents> for Level {
    fn from(CodeContents { level, packing }: CodeContents) -> Self {
        Self { challenge: packing.and_then(Challenge::new), ..level.into() }
    }
}

impl TryFrom<PlayLevel> for Level {
    type Error = Failure;

    fn try_from(request: PlayLevel) -> Result<Self, Failure> {
        let empty = || Failure::Usage(text!("not-a-level").into());
        match request {
            PlayLevel::File(path) => Self::read(&path).map_err(window_failure),
            PlayLevel::Titled(_, blocks) if blocks.is_empty() => Err(empty()),
            PlayLevel::Level(it) | PlayLevel::TrialLevel(it) if it.blocks.is_empty() => {
                Err(empty())
            }
            PlayLevel::Titled(title, blocks) => Ok(Self::new(&title, blocks)),
            PlayLevel::Level(level) => Ok(level.into()),
            PlayLevel::Trial(title, blocks) => {
                PlayLevel::TrialLevel(blocks::Level::new(title, blocks)).try_into()
            }
            PlayLevel::TrialLevel(level) => {
                Ok(Self { origin: Origin::Trial, title: level.title.clone(), ..level.into() })
            }
        }
    }
}

impl From<&'static BuiltInLevel> for Level {
    fn from(level: &'static BuiltInLevel) -> Self {
        let solution = level.solution.clone();
        Self {
            id: level.id,
            title: level.title.clone(),
            blocks: level.blocks.clone().into(),
            origin: Origin::BuiltIn(level),
            grid: level.grid,
            solution: None,
            is_plain: false,
            known_par: Some(Par { height: level.par, lower_bound: level.lower_bound, solution }),
            challenge: None,
        }
    }
}
