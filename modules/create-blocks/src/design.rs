//! What a level is made from: a recipe, and perhaps colours that no recipe can name.

use blocks::Rgb;
use blocks::generate::{Generated, Palette, Recipe};

#[derive(Debug, Clone, PartialEq)]
pub struct Design {
    pub recipe: Recipe,
    /// From a colour file. The level's code then gives the same blocks in the recipe's palette.
    pub own_colors: Option<Vec<Rgb>>,
}

impl Design {
    /// Colours that are a built-in palette's count as that palette, which a code can name.
    pub fn with_colors(recipe: Recipe, colors: Vec<Rgb>) -> Self {
        match Palette::ALL.into_iter().find(|palette| palette.colors() == colors) {
            Some(palette) => Recipe { palette, ..recipe }.into(),
            None => Self { recipe, own_colors: Some(colors) },
        }
    }

    pub fn generate(&self) -> Generated {
        self.recipe.generate_in(self.own_colors.as_deref().unwrap_or(self.recipe.palette.colors()))
    }

    pub fn title(&self) -> String {
        format!("{} {}", self.recipe.kind.title(), self.recipe.code())
    }
}

impl From<Recipe> for Design {
    fn from(recipe: Recipe) -> Self {
        Self { recipe, own_colors: None }
    }
}
