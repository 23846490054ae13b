//! Streams of bytes between machines. Nothing here blocks, so one thread can serve many.

mod memory;
mod tcp;

use std::io::{self, Read, Write};
use std::net::{IpAddr, SocketAddr};
use std::sync::mpsc::Receiver;

pub use memory::Memory;
pub use tcp::Tcp;

/// Listens and connects.
pub trait Network: Send + Sync {
    /// The addresses of this machine's interfaces that are up, loopback included.
    fn addresses(&self) -> Vec<IpAddr>;

    /// This machine's address on its default route, if it has one. Nothing is sent.
    fn routed_address(&self) -> Option<IpAddr>;

    /// Opens a port. Port 0 asks for any that is free.
    fn listen(&self, at: SocketAddr) -> io::Result<Box<dyn Listener>>;

    /// `host` is an IP address or a name.
    fn connect(&self, host: &str, port: u16) -> Connecting;
}

/// A port that is open.
pub trait Listener: Send {
    /// Where it listens.
    fn address(&self) -> SocketAddr;

    /// The next connection, if one is waiting.
    fn accept(&self) -> Option<Box<dyn Stream>>;
}

/// A connection. Instead of waiting, it fails with [`io::ErrorKind::WouldBlock`].
pub trait Stream: Read + Write + Send {}

impl<T: Read + Write + Send> Stream for T {}

/// Receives the stream, or the error, when the attempt to connect ends.
pub type Connecting = Receiver<io::Result<Box<dyn Stream>>>;
