//! The operating system's network. This is the only file that opens a socket.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, TcpStream, ToSocketAddrs, UdpSocket};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use if_addrs::IfOperStatus::{Down, LowerLayerDown};

use super::{Connecting, Listener, Network, Stream};

/// Long enough for the first packet to be lost three times.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(8);

/// An address that is reserved for examples, so only a default route leads to it.
const ELSEWHERE: (Ipv4Addr, u16) = (Ipv4Addr::new(198, 51, 100, 1), 9);

/// The real network.
pub struct Tcp;

impl Network for Tcp {
    fn addresses(&self) -> Vec<IpAddr> {
        let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        all.filter(|it| !matches!(it.oper_status, Down | LowerLayerDown) && !it.is_link_local())
            .map(|it| it.ip())
            .collect()
    }

    fn routed_address(&self) -> Option<IpAddr> {
        // Connecting a UDP socket only looks the route up.
        let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
        socket.connect(ELSEWHERE).ok()?;
        Some(socket.local_addr().ok()?.ip()).filter(|ip| !ip.is_unspecified())
    }

    fn listen(&self, at: SocketAddr) -> io::Result<Box<dyn Listener>> {
        let listener = TcpListener::bind(at)?;
        listener.set_nonblocking(true)?;
        Ok(Box::new(Bound { address: listener.local_addr()?, listener }))
    }

    fn connect(&self, host: &str, port: u16) -> Connecting {
        let ((answer, connecting), host) = (mpsc::channel(), host.to_owned());
        // Looking a name up cannot be done without blocking.
        thread::spawn(move || answer.send(dial(&host, port)).ok());
        connecting
    }
}

fn dial(host: &str, port: u16) -> io::Result<Box<dyn Stream>> {
    let mut failure = io::Error::from(ErrorKind::NotFound);
    for address in (host, port).to_socket_addrs()? {
        match TcpStream::connect_timeout(&address, CONNECT_TIMEOUT) {
            Ok(stream) => return prepare(stream),
            Err(error) => failure = error,
        }
    }
    Err(failure)
}

fn prepare(stream: TcpStream) -> io::Result<Box<dyn Stream>> {
    stream.set_nonblocking(true)?;
    stream.set_nodelay(true)?;
    Ok(Box::new(stream))
}

struct Bound {
    listener: TcpListener,
    address: SocketAddr,
}

impl Listener for Bound {
    fn address(&self) -> SocketAddr {
        self.address
    }

    fn accept(&self) -> Option<Box<dyn Stream>> {
        self.listener.accept().and_then(|(stream, _)| prepare(stream)).ok()
    }
}
