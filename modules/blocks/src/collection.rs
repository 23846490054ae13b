//! [`Blocks`], the list of a level's blocks in drawing order.

use std::ops::Deref;
use std::path::Path;

use crate::block::Block;
use crate::files::{self, LoadError};
use crate::measure;

/// Blocks in drawing order: later ones lie on top of earlier ones.
///
/// ```
/// use blocks::{Block, Blocks, Rgb};
///
/// let block = |x, y, width, height| Block::new(x, y, width, height, Rgb::new(0, 0, 255));
/// let mut blocks = Blocks::new();
/// blocks.add(block(0.5, 0.5, 0.1, 0.1));
/// blocks.add(block(0.2, 0.2, 0.2, 0.3));
/// blocks.add(block(0.7, 0.7, 0.05, 0.4));
/// assert!((blocks.height() - 0.9).abs() < 1e-9);
///
/// assert!(!blocks.is_valid_place(&block(0.4, 0.45, 0.15, 0.05)));
/// assert!(blocks.is_valid_place(&block(0.2, 0.45, 0.15, 0.05)));
///
/// assert_eq!(blocks.remove_at(0.0, 0.0), None);
/// assert_eq!(blocks.remove_at(0.5, 0.5), Some(block(0.5, 0.5, 0.1, 0.1)));
/// assert_eq!(blocks.len(), 2);
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Blocks(Vec<Block>);

/// Why a block cannot be put down where it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    /// Another block is there.
    #[error("It overlaps another block")]
    Block,
    /// Part of it is outside the box.
    #[error("It sticks out of the box")]
    Frame,
}

impl Blocks {
    /// No blocks.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Reads a level file: a block a line, as centre x, centre y, width, height, red, green, blue.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, has no blocks or more than 100,000, or has a damaged line.
    ///
    /// ```
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("level.txt");
    /// std::fs::write(&path, "0.5 0.25 0.2 0.5 255 127 80\n")?;
    /// assert_eq!(blocks::Blocks::load(&path)?.height(), 0.5);
    ///
    /// std::fs::write(&path, "0.5 0.25 wide 0.5 255 127 80\n")?;
    /// let message = blocks::Blocks::load(&path).unwrap_err().to_string();
    /// assert!(message.ends_with(r#"level.txt, line 1: the width "wide" is not a number"#));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        files::read_level(path.as_ref()).map(Self)
    }

    /// The number of blocks.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are no blocks.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Puts a block on top of the others, whether or not its place is valid.
    pub fn add(&mut self, block: Block) {
        self.0.push(block);
    }

    /// Takes out the top block at a point, if there is one.
    pub fn remove_at(&mut self, x: f64, y: f64) -> Option<Block> {
        self.0.iter().rposition(|block| block.contains(x, y)).map(|top| self.0.remove(top))
    }

    /// The highest top edge of a block that is not fixed, or 0 if there is none.
    pub fn height(&self) -> f64 {
        measure::height(&self.0)
    }

    /// The total area of the blocks that are not fixed. They can never be packed lower than this.
    pub fn area(&self) -> f64 {
        measure::area(&self.0)
    }

    /// Whether `block` could be put down: it is inside the unit box and overlaps none of these.
    pub fn is_valid_place(&self, block: &Block) -> bool {
        self.obstacle_to(block).is_none()
    }

    /// Why `block` could not be put down, if it could not.
    pub fn obstacle_to(&self, block: &Block) -> Option<Obstacle> {
        if block.sticks_out() {
            return Some(Obstacle::Frame);
        }
        self.0.iter().any(|other| other.intersects(block)).then_some(Obstacle::Block)
    }

    /// The blocks in drawing order.
    pub fn as_slice(&self) -> &[Block] {
        &self.0
    }

    /// Visits the blocks in drawing order.
    pub fn iter(&self) -> std::slice::Iter<'_, Block> {
        self.0.iter()
    }
}

impl Deref for Blocks {
    type Target = [Block];

    fn deref(&self) -> &[Block] {
        &self.0
    }
}

impl From<Vec<Block>> for Blocks {
    fn from(blocks: Vec<Block>) -> Self {
        Self(blocks)
    }
}

impl From<Blocks> for Vec<Block> {
    fn from(blocks: Blocks) -> Self {
        blocks.0
    }
}

impl FromIterator<Block> for Blocks {
    fn from_iter<I: IntoIterator<Item = Block>>(blocks: I) -> Self {
        Self(blocks.into_iter().collect())
    }
}

impl IntoIterator for Blocks {
    type Item = Block;
    type IntoIter = std::vec::IntoIter<Block>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Blocks {
    type Item = &'a Block;
    type IntoIter = std::slice::Iter<'a, Block>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rgb;

    #[test]
    fn the_block_on_top_is_removed_first() {
        let [under, over] = [0, 255].map(|red| Block::new(0.5, 0.5, 0.2, 0.2, Rgb::new(red, 0, 0)));
        let mut blocks = Blocks::from(vec![under, over]);
        assert_eq!(blocks.remove_at(0.45, 0.55), Some(over));
        assert_eq!(blocks.remove_at(0.45, 0.55), Some(under));
        assert_eq!(blocks.height(), 0.0);
    }

    #[test]
    fn a_place_outside_the_box_is_invalid() {
        let block = Block::new(0.05, 0.5, 0.2, 0.2, Rgb::new(0, 0, 0));
        assert!(!Blocks::new().is_valid_place(&block));
    }
}
