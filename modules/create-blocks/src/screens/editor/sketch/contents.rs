//! All that a sketch holds, as it is stored and as it is made from a level.

use block_ui::handling::slide::{Axis, confined};
use block_ui::own_levels::LONGEST_TITLE;
use blocks::generate::Palette;
use blocks::{Block, Rgb, measure, scrambling};
use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::paint;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Contents {
    pub title: String,
    pub grid: Grid,
    #[serde(with = "as_level_text")]
    pub blocks: Vec<Block>,
}

impl Contents {
    pub fn empty(grid: Grid) -> Self {
        Self { title: String::new(), grid, blocks: Vec::new() }
    }

    /// One block from wall to wall, to be cut into a perfect fit, with room to work above it.
    pub fn rectangle(grid: Grid, palette: Palette) -> Self {
        let whole = Block::new(0.5, 0.0, 1.0, 0.0, Rgb::new(0, 0, 0));
        let whole = grid.spanning(whole, Axis::Y, [0.0, grid.nearest(0.6)]);
        Self { blocks: vec![paint::set_apart(whole, &[], palette)], ..Self::empty(grid) }
    }

    /// On the level's own grid. A perfect fit that was cut by hand is put together again, and
    /// blocks that lie outside the box are brought in, where they can be reached.
    pub fn of_level(title: &str, blocks: &[Block]) -> Self {
        let gathered =
            scrambling::unscramble(blocks).filter(|packing| measure::is_perfect(packing));
        let reachable = |&block: &Block| if block.sticks_out() { confined(block) } else { block };
        Self {
            title: title.chars().filter(|c| !c.is_control()).take(LONGEST_TITLE).collect(),
            grid: Grid::suited_to(blocks),
            blocks: gathered.unwrap_or_else(|| blocks.iter().map(reachable).collect()),
        }
    }
}

/// Blocks are stored as the lines of a level file, and so pass the same checks.
pub(super) mod as_level_text {
    use blocks::Block;
    use blocks::files::{level_text, parse_level};
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(blocks: &[Block], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&String::from_utf8_lossy(&level_text(blocks)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Block>, D::Error> {
        let text = String::deserialize(from)?;
        if text.is_empty() {
            Ok(Vec::new())
        } else {
            parse_level(text.as_bytes()).map_err(|_| D::Error::custom("damaged blocks"))
        }
    }
}
