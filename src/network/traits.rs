//! What the real network and the tests' have in common.

use std::io::{self, Read, Write};
use std::net::{IpAddr, SocketAddr};
use std::sync::mpsc::Receiver;

pub trait Network: Send + Sync {
    /// Those that are up, loopback included.
    fn interfaces(&self) -> Vec<Interface>;

    /// Port 0 asks for any that is free.
    fn listen(&self, at: SocketAddr) -> io::Result<Box<dyn Listener>>;

    /// `host` is an IP address or a name.
    fn connect(&self, host: &str, port: u16) -> Connecting;
}

/// One address of this machine.
#[derive(Debug, Clone, PartialEq)]
pub struct Interface {
    pub name: String,
    pub ip: IpAddr,
}

pub trait Listener: Send {
    fn address(&self) -> SocketAddr;

    /// The next connection, if one is waiting.
    fn accept(&self) -> Option<Box<dyn Stream>>;
}

/// Where it would have to wait, it fails with [`io::ErrorKind::WouldBlock`].
pub trait Stream: Read + Write + Send {}

impl<T: Read + Write + Send> Stream for T {}

/// Gives one answer.
pub type Connecting = Receiver<io::Result<Box<dyn Stream>>>;
