//! Handing a level on: to the game, to the player's own levels, or to a friend.

use std::path::PathBuf;

use block_ui::PlayLevel;
use block_ui::own_levels;
use blocks::Block;
use flipstack_host::module::{Context, Next};

use crate::design::Design;

/// Opens the level in BlockGame: from its file if it has one, which then gives it its title.
pub fn play(design: &Design, blocks: &[Block], file: Option<PathBuf>) -> Next {
    let titled = || PlayLevel::Titled(design.title(), blocks.to_vec().into());
    Next::hand_over(file.map_or_else(titled, PlayLevel::File))
}

pub fn copy_code(design: &Design, context: &mut Context) {
    let code = design.recipe.code();
    let colors = if design.own_colors.is_some() { ", in built-in colors" } else { "" };
    context.notify(format!("Copied {code}. In BlockGame it opens this level{colors}."));
    context.copy(code);
}

/// Saves a level file under `title`, with a number if another level has that, and tells the player.
/// Says whether it is on disk.
pub fn save(blocks: &[Block], title: &str, context: &mut Context) -> bool {
    let saved = own_levels::add(title, blocks, context.store());
    context.notify(match &saved {
        Ok(level) => format!("Saved as “{}”, among your own levels in BlockGame.", level.title()),
        Err(error) => format!("Could not save the level: {error}"),
    });
    saved.is_ok()
}
