//! The workshop's settings for a level, and how each control changes them.

use blocks::Rgb;
use blocks::generate::{Count, Extras, Kind, Palette, Recipe, Sizes};
use flipstack_host::messages::Message;
use flipstack_host::module::Context;
use flipstack_host::seed::Seed;
use flipstack_host::store::Stored;
use flipstack_host::text;
use serde::{Deserialize, Serialize};

use crate::design::Design;

const FILE: &str = "create-blocks/workshop";
const FIRST_COUNT: Count = Count::new(12).unwrap();

/// The stops of the count slider: every count that is pleasant to play, and then larger steps.
pub fn counts() -> impl Iterator<Item = Count> {
    (1..=40).chain([45, 50, 60, 70, 80, 100, 150, 200, 300, 500, 1000]).filter_map(Count::new)
}

#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Kind(Kind),
    Extras(Extras),
    /// An index into [`counts`].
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

pub struct Settings {
    pub design: Design,
    /// Whether the sizes follow the count.
    pub suits_sizes: bool,
}

/// The stored form of the settings.
#[derive(Clone, Serialize, Deserialize)]
struct LastCode {
    code: String,
}

impl Stored for LastCode {
    fn is_valid(&self) -> bool {
        Recipe::from_code(&self.code).is_ok()
    }
}

impl Settings {
    /// As they were last saved, or else those of a first run.
    pub fn load(context: &mut Context) -> Self {
        let last = context.store().load::<LastCode>(FILE);
        Self::of(last.and_then(|last| Recipe::from_code(&last.code).ok()).unwrap_or_else(|| {
            let (count, seed) = (FIRST_COUNT, context.fresh_seed());
            let sizes = Sizes::suited_to(count);
            Recipe {
                kind: Kind::Scatter,
                extras: Extras::None,
                count,
                sizes,
                palette: Palette::Carnival,
                seed,
            }
        }))
    }

    pub fn save(&self, context: &Context) {
        context.store().save(FILE, LastCode { code: self.design.recipe.code() });
    }

    fn of(recipe: Recipe) -> Self {
        let suits_sizes = recipe.sizes == Sizes::suited_to(recipe.count);
        Self { design: Design::new(recipe), suits_sizes }
    }

    /// Fails with a sentence for the player if a seed or a code is mistyped.
    pub fn apply(&mut self, change: Change) -> Result<(), Message> {
        let recipe = &mut self.design.recipe;
        let (min, max) = (recipe.sizes.min().get(), recipe.sizes.max().get());
        let side = |hundredths: i32| f64::from(hundredths) / 100.0;
        match change {
            Change::Kind(kind) => recipe.kind = kind,
            Change::Extras(extras) => recipe.extras = extras,
            Change::Count(at) => recipe.count = counts().nth(at as usize).unwrap_or(recipe.count),
            // A size that passes the other one takes it along.
            Change::Min(new) => self.set_sizes(side(new), max.max(side(new))),
            Change::Max(new) => self.set_sizes(min.min(side(new)), side(new)),
            Change::ToggleSuitedSizes => self.suits_sizes = !self.suits_sizes,
            Change::Palette(palette) => self.design = Design::new(Recipe { palette, ..*recipe }),
            Change::Colors(colors) => self.design = Design::with_colors(*recipe, colors),
            Change::Seed(seed) => recipe.seed = seed,
            Change::TypeSeed(text) => {
                recipe.seed = text.parse().map_err(|_| Message::new(|| text!("seed-mistyped")))?
            }
            Change::TypeCode(text) => {
                *self = Self::of(Recipe::from_code(&text).map_err(block_ui::code_error_text)?)
            }
        }
        if self.suits_sizes {
            self.design.recipe.sizes = Sizes::suited_to(self.design.recipe.count);
        }
        Ok(())
    }

    fn set_sizes(&mut self, min: f64, max: f64) {
        self.suits_sizes = false;
        self.design.recipe.sizes = Sizes::between(min, max).unwrap_or(self.design.recipe.sizes);
    }
}
