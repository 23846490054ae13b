//! Streams of bytes between machines. Nothing here blocks, so one thread can tend many.

mod memory;
mod tcp;
mod traits;

pub use memory::Memory;
pub use tcp::Tcp;
pub use traits::{Connecting, Listener, Network, Stream};
