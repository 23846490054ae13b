//! The launcher card, the workshop, and the film of a level being made.

mod bench;
mod card;
mod film;
mod making;
#[cfg(test)]
mod tests;
mod workshop;

pub use card::Card;
pub use making::Making;

use super::design::Design;
use crate::module::Context;
use crate::module::Request;
use crate::modules::blocks::Block;
use crate::modules::blocks::files::level_text;

/// The module that plays levels.
const BLOCK_GAME: &str = "block-game";

/// Asks for a level that need not be on disk.
fn request_for(design: &Design, blocks: &[Block]) -> Request {
    let contents = String::from_utf8_lossy(&level_text(blocks)).into_owned();
    Request::Text { title: design.title(), contents }
}

fn copy_code(design: &Design, context: &mut Context) {
    let code = design.recipe.code();
    let colors = if design.own_colors.is_some() { ", in built-in colors" } else { "" };
    context.notify(format!("Copied {code}. In BlockGame it opens this level{colors}."));
    context.copy(code);
}
