//! Animates blocks from one arrangement to the next.

use std::borrow::Cow;

use block_ui::art;
use blocks::{Block, Rgb};
use flipstack_host::draw::Color;
use flipstack_host::module::Context;
use flipstack_host::ui::Tween;

/// More blocks than this are not animated. It would be a blur, and slow.
pub const MOST_ANIMATED: usize = 400;

#[derive(Default)]
pub struct Transition {
    from: Vec<Block>,
    pub tween: Tween,
}

impl Transition {
    pub fn new(from: Vec<Block>, milliseconds: u64, context: &Context) -> Self {
        Self { from, tween: Tween::new(context.motion(milliseconds)) }
    }

    /// The blocks to draw now. If the count changes, new blocks grow and old ones shrink away.
    pub fn towards<'a>(&self, target: &'a [Block]) -> Cow<'a, [Block]> {
        if !self.tween.is_running() || target.len().max(self.from.len()) > MOST_ANIMATED {
            return target.into();
        }
        let share = self.tween.eased();
        let arriving = target.iter().enumerate().map(|(index, block)| {
            between(self.from.get(index).unwrap_or(&shrunk(block)), block, share)
        });
        let leaving = self.from.iter().skip(target.len());
        arriving.chain(leaving.map(|block| between(block, &shrunk(block), share))).collect()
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
        art::color(from.color()).mix(art::color(to.color()), share);
    let color = Rgb::new(red, green, blue);
    let moved = to.centered_at(mix(Block::x), mix(Block::y));
    moved.with_size(mix(Block::width), mix(Block::height)).with_color(color)
}

/// The block with no size, as it is before it grows.
pub fn shrunk(block: &Block) -> Block {
    block.with_size(0.0, 0.0)
}
