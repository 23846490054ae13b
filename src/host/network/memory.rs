//! A network in memory, for tests. A connection goes by its port alone.

use std::collections::HashMap;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use super::{Connecting, Listener, Network, Stream};
use crate::shared::Shared;

const LAN: Ipv4Addr = Ipv4Addr::new(192, 168, 1, 20);
const VPN: Ipv4Addr = Ipv4Addr::new(10, 8, 0, 2);
const PUBLIC: Ipv4Addr = Ipv4Addr::new(198, 51, 100, 1);

/// A network in memory. Clones are the same network.
#[derive(Clone, Default)]
pub struct Memory(Shared<HashMap<u16, Sender<Pipe>>>);

impl Network for Memory {
    fn addresses(&self) -> Vec<IpAddr> {
        [Ipv4Addr::LOCALHOST, VPN, LAN, PUBLIC].map(IpAddr::V4).into()
    }

    fn routed_address(&self) -> Option<IpAddr> {
        Some(LAN.into())
    }

    fn listen(&self, mut address: SocketAddr) -> io::Result<Box<dyn Listener>> {
        let ip = address.ip();
        if !ip.is_unspecified() && !self.addresses().contains(&ip) {
            return Err(ErrorKind::AddrNotAvailable.into());
        }
        let (mut ports, (sender, arrivals)) = (self.0.lock(), mpsc::channel());
        let mut wanted =
            if address.port() == 0 { 49_152..=u16::MAX } else { address.port()..=address.port() };
        address
            .set_port(wanted.find(|port| !ports.contains_key(port)).ok_or(ErrorKind::AddrInUse)?);
        ports.insert(address.port(), sender);
        Ok(Box::new(Port { network: self.clone(), address, arrivals }))
    }

    fn connect(&self, _: &str, port: u16) -> Connecting {
        let ((answer, connecting), [near, far]) = (mpsc::channel(), Pipe::pair());
        let is_listening = self.0.lock().get(&port).is_some_and(|port| port.send(far).is_ok());
        let stream = is_listening.then(|| Box::new(near) as Box<dyn Stream>);
        answer.send(stream.ok_or(ErrorKind::ConnectionRefused.into())).ok();
        connecting
    }
}

struct Port {
    network: Memory,
    address: SocketAddr,
    arrivals: Receiver<Pipe>,
}

impl Listener for Port {
    fn address(&self) -> SocketAddr {
        self.address
    }

    fn accept(&self) -> Option<Box<dyn Stream>> {
        Some(Box::new(self.arrivals.try_recv().ok()?))
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        self.network.0.lock().remove(&self.address.port());
    }
}

struct Pipe {
    outgoing: Sender<u8>,
    incoming: Receiver<u8>,
}

impl Pipe {
    fn pair() -> [Self; 2] {
        let ((to_far, from_near), (to_near, from_far)) = (mpsc::channel(), mpsc::channel());
        [
            Self { outgoing: to_far, incoming: from_far },
            Self { outgoing: to_near, incoming: from_near },
        ]
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        for (count, place) in buffer.iter_mut().enumerate() {
            match self.incoming.try_recv() {
                Ok(byte) => *place = byte,
                Err(TryRecvError::Empty) if count == 0 => return Err(ErrorKind::WouldBlock.into()),
                Err(_) => return Ok(count),
            }
        }
        Ok(buffer.len())
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let sent = bytes.iter().try_for_each(|&byte| self.outgoing.send(byte));
        sent.map(|()| bytes.len()).or(Err(ErrorKind::BrokenPipe.into()))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
