//! Gives a set of shapes its colours and its starting arrangement.

use blocks::{Measurements, RandomStream};
use flipstack::{Block, Rgb, Seed};

/// Largest first, with the colours taken in turn so that all of them appear.
pub fn color_in_turn(blocks: Vec<Block>, colors: &[Rgb]) -> Vec<Block> {
    let colors = colors.iter().cycle().step_by(3);
    largest_first(blocks).iter().zip(colors).map(|(block, &color)| painted(block, color)).collect()
}

/// Largest first, with neighbours in different colours and each colour used about as often.
pub fn color_as_a_map(blocks: Vec<Block>, colors: &[Rgb]) -> Vec<Block> {
    let mut map: Vec<Block> = Vec::new();
    for block in largest_first(blocks) {
        let (width, height) = (block.width() + 1e-6, block.height() + 1e-6);
        let reach = Block::new(block.x(), block.y(), width, height, block.color());
        let crowding = |&&color: &&Rgb| {
            let alike = || map.iter().filter(move |other| other.color() == color);
            (alike().filter(|other| other.intersects(&reach)).count(), alike().count())
        };
        let choices = colors.iter().cycle().step_by(3).take(colors.len());
        map.push(painted(&block, *choices.min_by_key(crowding).expect("a palette has colours")));
    }
    map
}

/// Scatters the blocks at random many times, and keeps the arrangement that hides the least.
pub fn scatter(blocks: &[Block]) -> Vec<Block> {
    let mut random = RandomStream::new(Seed(blocks.len() as u64), 0);
    let heaps =
        (0..400).map(|_| blocks.iter().map(|&block| random.toss(block)).collect::<Vec<_>>());
    // A level must start unsolved.
    let unsolved = heaps.filter(|heap| Measurements::of(heap).overlapping_count() >= 3);
    let scored = unsolved.map(|heap| (hidden(&heap), heap));
    scored.min_by(|a, b| a.0.total_cmp(&b.0)).expect("some heap has overlaps").1
}

/// Grows with the share of each block that lies under others, and most with the worst.
fn hidden(heap: &[Block]) -> f64 {
    let shared = |a: &Block, b: &Block| {
        (a.right().min(b.right()) - a.left().max(b.left())).max(0.0)
            * (a.top().min(b.top()) - a.bottom().max(b.bottom())).max(0.0)
    };
    let covered = heap.iter().enumerate().map(|(index, block)| {
        heap[index + 1..].iter().map(|above| shared(block, above)).sum::<f64>() / block.area()
    });
    covered.map(|share| share * share).sum()
}

fn largest_first(mut blocks: Vec<Block>) -> Vec<Block> {
    blocks.sort_by(|a, b| b.area().total_cmp(&a.area()));
    blocks
}

fn painted(block: &Block, color: Rgb) -> Block {
    Block::new(block.x(), block.y(), block.width(), block.height(), color)
}
