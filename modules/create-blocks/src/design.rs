//! What a generated level is made from, and how a level is played, shared as a code or saved.

use block_ui::{PlayLevel, own_levels};
use blocks::generate::{Generated, Palette, Recipe};
use blocks::{Block, Rgb};
use flipstack_host::messages::Message;
use flipstack_host::module::{Context, Next};
use flipstack_host::text;

#[derive(Debug, Clone, PartialEq)]
pub struct Design {
    pub recipe: Recipe,
    /// From a colour file. A code cannot hold these, and gives the recipe's palette instead.
    pub own_colors: Option<Vec<Rgb>>,
}

impl Design {
    pub fn new(recipe: Recipe) -> Self {
        Self { recipe, own_colors: None }
    }

    /// If the colours are those of a built-in palette, uses that palette, which a code can name.
    pub fn with_colors(recipe: Recipe, colors: Vec<Rgb>) -> Self {
        match Palette::ALL.into_iter().find(|palette| palette.colors() == colors) {
            Some(palette) => Self::new(Recipe { palette, ..recipe }),
            None => Self { recipe, own_colors: Some(colors) },
        }
    }

    pub fn generate(&self) -> Generated {
        self.recipe.generate_in(self.own_colors.as_deref().unwrap_or(self.recipe.palette.colors()))
    }

    pub fn title(&self) -> String {
        format!("{} {}", self.recipe.kind.title(), self.recipe.code())
    }

    /// Opens the level that it generated in BlockGame.
    pub fn play(&self, blocks: &[Block]) -> Next {
        Next::hand_over(PlayLevel::Titled(self.title(), blocks.to_vec().into()))
    }

    pub fn copy_code(&self, context: &mut Context) {
        let code = self.recipe.code();
        context.notify(match self.own_colors {
            Some(_) => text!("copied-without-colours", code = code),
            None => text!("copied", code = code),
        });
        context.copy(code);
    }
}

/// Adds a file to the player's own levels, and tells the player. Returns whether it was saved.
pub fn save_level(title: &str, blocks: &[Block], context: &mut Context) -> bool {
    let saved = own_levels::add(title, blocks, context.store());
    context.notify(match &saved {
        Ok(level) => text!("saved", title = level.title()),
        Err(error) => text!("not-saved", reason = Message::of_system(error)),
    });
    saved.is_ok()
}
