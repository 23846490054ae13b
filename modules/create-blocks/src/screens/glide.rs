//! Blocks on their way from one arrangement to the next.

use std::borrow::Cow;
use std::time::Duration;

use block_ui::art as block_art;
use blocks::{Block, Rgb};
use flipstack_host::draw::Color;
use flipstack_host::module::Context;
use flipstack_host::ui::Tween;

/// Blocks move one by one only up to this many. More would be a blur, and slow.
pub const MOST_ANIMATED: usize = 400;

#[derive(Default)]
pub struct Glide {
    /// What showed when it began.
    before: Vec<Block>,
    tween: Tween,
}

impl Glide {
    pub fn new(before: Vec<Block>, milliseconds: u64, context: &Context) -> Self {
        Self { before, tween: Tween::new(context.motion(milliseconds)) }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.tween.advance(elapsed);
    }

    pub fn is_running(&self) -> bool {
        self.tween.is_running()
    }

    /// The blocks as they are to be drawn now. Those that are new grow, and those left over shrink.
    pub fn towards<'a>(&self, target: &'a [Block]) -> Cow<'a, [Block]> {
        if !self.is_running() || target.len().max(self.before.len()) > MOST_ANIMATED {
            return target.into();
        }
        let share = self.tween.eased();
        let arriving = target.iter().enumerate().map(|(index, block)| {
            between(self.before.get(index).unwrap_or(&seed_of(block)), block, share)
        });
        let leaving = self.before.iter().skip(target.len());
        arriving.chain(leaving.map(|block| between(block, &seed_of(block), share))).collect()
    }
}

/// The block that is `share` of the way from one place, shape and colour to another.
pub fn between(from: &Block, to: &Block, share: f32) -> Block {
    if share >= 1.0 {
        return *to;
    }
    let mix = |measure: fn(&Block) -> f64| {
        measure(from) + (measure(to) - measure(from)) * f64::from(share)
    };
    let Color { red, green, blue, .. } =
        block_art::color(from.color()).mix(block_art::color(to.color()), share);
    let color = Rgb::new(red, green, blue);
    Block::new(mix(Block::x), mix(Block::y), mix(Block::width), mix(Block::height), color)
}

/// The point from which a block grows.
pub fn seed_of(block: &Block) -> Block {
    Block::new(block.x(), block.y(), 0.0, 0.0, block.color())
}
