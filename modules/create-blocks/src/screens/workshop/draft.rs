//! The design being worked on, and what each control does to it.

use blocks::Rgb;
use blocks::code::CodeError;
use blocks::generate::{Count, Kind, Palette, Recipe, Side, Sizes};
use flipstack_host::seed::Seed;
use flipstack_host::store::Stored;
use serde::{Deserialize, Serialize};

use crate::design::Design;

const FIRST_COUNT: Count = Count::new(12).unwrap();

/// The stops of the count slider: every count that is pleasant to play, and then larger strides.
pub fn counts() -> impl Iterator<Item = Count> {
    (1..=40).chain([45, 50, 60, 70, 80, 100, 150, 200, 300, 500, 1000]).filter_map(Count::new)
}

#[derive(Debug, Clone, PartialEq)]
pub enum Edit {
    Kind(Kind),
    /// A place among [`counts`].
    Count(i32),
    /// In hundredths.
    Min(i32),
    Max(i32),
    ToggleSuitedSizes,
    Palette(Palette),
    Colors(Vec<Rgb>),
    Seed(Seed),
    TypeSeed(String),
    TypeCode(String),
}

/// Why what was typed has not changed the level.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum Complaint {
    #[error("A seed is a whole number, such as 42.")]
    Seed,
    #[error(transparent)]
    Code(#[from] CodeError),
}

pub struct Draft {
    pub design: Design,
    /// The sizes follow the count.
    pub suits_sizes: bool,
    pub seed_text: String,
    pub code_text: String,
    pub complaint: Option<Complaint>,
}

impl Draft {
    pub fn first(seed: Seed) -> Self {
        let (count, sizes) = (FIRST_COUNT, Sizes::suited_to(FIRST_COUNT));
        Self::of(Recipe { kind: Kind::Scatter, count, sizes, palette: Palette::Carnival, seed })
    }

    pub fn of(recipe: Recipe) -> Self {
        Self {
            design: recipe.into(),
            suits_sizes: recipe.sizes == Sizes::suited_to(recipe.count),
            seed_text: recipe.seed.to_string(),
            code_text: recipe.code(),
            complaint: None,
        }
    }

    pub fn apply(&mut self, edit: &Edit) {
        self.complaint = self.change(edit).err();
        if self.suits_sizes {
            self.design.recipe.sizes = Sizes::suited_to(self.design.recipe.count);
        }
        self.refresh_fields();
        // The field being typed in keeps its text, finished or not.
        match edit {
            Edit::TypeSeed(text) => self.seed_text.clone_from(text),
            Edit::TypeCode(text) => self.code_text.clone_from(text),
            _ => {}
        }
    }

    /// Drops whatever was half typed.
    pub fn tidy(&mut self) {
        self.complaint = None;
        self.refresh_fields();
    }

    fn refresh_fields(&mut self) {
        self.seed_text = self.design.recipe.seed.to_string();
        self.code_text = self.design.recipe.code();
    }

    fn change(&mut self, edit: &Edit) -> Result<(), Complaint> {
        let recipe = &mut self.design.recipe;
        let (min, max) = (recipe.sizes.min().get(), recipe.sizes.max().get());
        let side = |hundredths: &i32| f64::from(*hundredths) / 100.0;
        match edit {
            Edit::Kind(kind) => recipe.kind = *kind,
            Edit::Count(stop) => {
                recipe.count = counts().nth(*stop as usize).unwrap_or(recipe.count)
            }
            // Either size pushes the other along.
            Edit::Min(new) => self.set_sizes(side(new), max.max(side(new))),
            Edit::Max(new) => self.set_sizes(min.min(side(new)), side(new)),
            Edit::ToggleSuitedSizes => self.suits_sizes = !self.suits_sizes,
            Edit::Palette(palette) => self.design = Recipe { palette: *palette, ..*recipe }.into(),
            Edit::Colors(colors) => self.design = Design::with_colors(*recipe, colors.clone()),
            Edit::Seed(seed) => recipe.seed = *seed,
            Edit::TypeSeed(text) => recipe.seed = text.parse().map_err(|_| Complaint::Seed)?,
            Edit::TypeCode(text) => *self = Self::of(Recipe::from_code(text)?),
        }
        Ok(())
    }

    fn set_sizes(&mut self, min: f64, max: f64) {
        self.suits_sizes = false;
        self.design.recipe.sizes = Sizes::between(min, max).unwrap_or(self.design.recipe.sizes);
    }
}

/// The nearest stop of a size slider.
pub fn hundredths(side: Side) -> i32 {
    (side.get() * 100.0).round() as i32
}

/// What the workshop opens with next time.
#[derive(Clone, Serialize, Deserialize)]
pub struct LastDraft {
    pub code: String,
}

impl LastDraft {
    pub const FILE: &str = "create-blocks/workshop";
}

impl Stored for LastDraft {
    fn is_valid(&self) -> bool {
        Recipe::from_code(&self.code).is_ok()
    }
}
