//! The hash that identifies a level in saves and records.

use std::fmt;

use crate::block::{Block, BlockKind, Rgb};

/// A hash of a level's blocks as they start, the same whatever the file's path or formatting.
/// It prints as 16 hex digits, and never changes between releases.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LevelId(u64);

impl LevelId {
    /// The id of the level that starts with these blocks.
    pub fn of(blocks: &[Block]) -> Self {
        // FNV-1a, because the standard library's hashers promise no stability.
        let hash = blocks.iter().flat_map(bytes).fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        Self(hash)
    }

    pub(crate) fn top_bits(self, count: u32) -> u64 {
        self.0 >> (u64::BITS - count)
    }
}

fn bytes(block: &Block) -> impl Iterator<Item = u8> + use<> {
    let Rgb { red, green, blue } = block.color();
    let numbers = [block.x(), block.y(), block.width(), block.height()];
    // A free block adds nothing, so that levels from before there were kinds keep their ids.
    let kind = Some(block.kind() as u8).filter(|_| block.kind() != BlockKind::Free);
    // Adding zero turns -0 into 0.
    let numbers = numbers.into_iter().flat_map(|number| (number + 0.0).to_le_bytes());
    numbers.chain([red, green, blue]).chain(kind)
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::parse_level;

    fn id(text: &str) -> String {
        LevelId::of(&parse_level(text.as_bytes()).unwrap()).to_string()
    }

    #[test]
    fn only_the_contents_count() {
        let plain = id("0 0.5 0.25 0.1 1 2 3\n");
        assert_eq!(plain, "ba2dc6419f641a9c");
        assert_eq!(plain, id("# Mine\r\n-0,0;0,50;2,5E-1;0,1;1;2;3;;\r\n"));
        assert_ne!(plain, id("0 0.5 0.1 0.25 1 2 3\n"));
        assert_ne!(plain, id("0 0.5 0.25 0.1 1 2 4\n"));
        assert_ne!(plain, id("0 0.5 0.25 0.1 1 2 3 fixed\n"));
        assert_ne!(plain, id("0 0.5 0.25 0.1 1 2 3 unturnable\n"));
    }
}
