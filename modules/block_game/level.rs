//! A level to play, and what is known about it before the packer has looked.

use std::path::Path;

use jiff::civil::Date;

use crate::messages::{Failure, printable};
use crate::modules::blocks::catalog::{self, BuiltInLevel};
use crate::modules::blocks::generate::{Generated, Recipe, level_of_the_day};
use crate::modules::blocks::par::Par;
use crate::modules::blocks::{Block, Blocks, LevelId, LoadError};

/// Of a title, which may come from a file's name.
const MOST_CHARACTERS: usize = 100;

#[derive(Clone)]
pub struct Level {
    pub id: LevelId,
    pub title: String,
    /// As the level starts.
    pub blocks: Blocks,
    pub origin: Origin,
    /// A par that needs no search.
    pub known_par: Option<Par>,
}

#[derive(Clone, Copy)]
pub enum Origin {
    BuiltIn(&'static BuiltInLevel),
    Generated(Recipe),
    Unknown,
}

/// The blocks of a level file, or the message that docs/commands.md promises.
pub fn read(path: &Path) -> Result<Blocks, Failure> {
    Blocks::load(path).map_err(|error| {
        let name = printable(path.display());
        Failure::Runtime(match error {
            _ if error.is_not_found() => format!("Could not find blocks file: {name}"),
            LoadError::Unreadable { source, .. } => {
                format!("Could not read blocks file: {name}\n{source}")
            }
            malformed => malformed.to_string(),
        })
    })
}

impl Level {
    /// Recognises a built-in level by its contents, and a generated one by a code in its title.
    pub fn new(title: &str, blocks: Blocks) -> Self {
        let id = LevelId::of(&blocks);
        if let Some(built_in) = catalog::find(id) {
            return built_in.into();
        }
        let title: String = title.chars().take(MOST_CHARACTERS).collect();
        let colors = |other: &Generated| {
            let paint = |(new, old): (&Block, &Block)| {
                Block::new(new.x(), new.y(), new.width(), new.height(), old.color())
            };
            let painted = |shapes: &[Block]| shapes.iter().zip(&blocks).map(paint).collect();
            Generated {
                blocks: painted(&other.blocks),
                solution: other.solution.as_deref().map(painted),
            }
        };
        let source = (title.split(' ').filter_map(|word| Recipe::from_code(word).ok()))
            .filter(|recipe| recipe.count.get() == blocks.len())
            .map(|recipe| (recipe, colors(&recipe.generate())))
            .find(|(_, generated)| generated.blocks == *blocks);
        match source {
            Some((recipe, generated)) => Self::generated(recipe, generated),
            None => Self { id, title, blocks, origin: Origin::Unknown, known_par: None },
        }
    }

    pub fn named_after(path: &Path, blocks: Blocks) -> Self {
        Self::new(&path.file_stem().unwrap_or_default().to_string_lossy(), blocks)
    }

    fn generated(recipe: Recipe, Generated { blocks, solution }: Generated) -> Self {
        Self {
            id: LevelId::of(&blocks),
            title: format!("{} {}", recipe.kind.title(), recipe.code()),
            blocks: blocks.into(),
            origin: Origin::Generated(recipe),
            known_par: solution.map(Par::perfect),
        }
    }

    pub fn of_the_day(date: Date) -> Self {
        level_of_the_day(date).into()
    }

    /// The built-in level that comes after this one.
    pub fn next(&self) -> Option<&'static BuiltInLevel> {
        catalog::levels().skip_while(|level| level.id != self.id).nth(1)
    }

    pub fn teaches_the_controls(&self) -> bool {
        catalog::levels().next().is_some_and(|first| first.id == self.id)
    }
}

impl From<Recipe> for Level {
    fn from(recipe: Recipe) -> Self {
        Self::generated(recipe, recipe.generate())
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
            known_par: Some(Par { height: level.par, lower_bound: level.lower_bound, solution }),
        }
    }
}
