//! The generator behind the search's random choices.

use rand::SeedableRng;

/// A named algorithm, because `StdRng` may change between releases of `rand`.
pub type SeededRng = rand_chacha::ChaCha8Rng;

/// One of many independent sequences, so that drawing from one never shifts another.
pub fn stream(seed: u64, stream: u64) -> SeededRng {
    let mut rng = SeededRng::seed_from_u64(seed);
    rng.set_stream(stream);
    rng
}
