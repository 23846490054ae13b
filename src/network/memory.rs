//! A network inside one process, on which a port alone says where a connection goes.

use std::collections::HashMap;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::traits::{Connecting, Interface, Listener, Network, Stream};

/// Clones are one network.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<HashMap<u16, Sender<Pipe>>>>);

impl Memory {
    fn ports(&self) -> MutexGuard<'_, HashMap<u16, Sender<Pipe>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Network for Memory {
    fn interfaces(&self) -> Vec<Interface> {
        // The last two are set aside for examples, and lead nowhere.
        [
            ("lo", Ipv4Addr::LOCALHOST),
            ("lan", [192, 0, 2, 1].into()),
            ("vpn", [198, 51, 100, 1].into()),
        ]
        .map(|(name, ip)| Interface { name: name.into(), ip: ip.into() })
        .into()
    }

    fn listen(&self, mut address: SocketAddr) -> io::Result<Box<dyn Listener>> {
        let ip = address.ip();
        if !ip.is_unspecified() && self.interfaces().iter().all(|own| own.ip != ip) {
            return Err(ErrorKind::AddrNotAvailable.into());
        }
        let (mut ports, (sender, arrivals)) = (self.ports(), mpsc::channel());
        let mut wanted =
            if address.port() == 0 { 49_152..=u16::MAX } else { address.port()..=address.port() };
        address
            .set_port(wanted.find(|port| !ports.contains_key(port)).ok_or(ErrorKind::AddrInUse)?);
        ports.insert(address.port(), sender);
        Ok(Box::new(Port { network: self.clone(), address, arrivals }))
    }

    fn connect(&self, _: &str, port: u16) -> Connecting {
        let ((answer, connecting), [near, far]) = (mpsc::channel(), Pipe::pair());
        let is_heard = self.ports().get(&port).is_some_and(|port| port.send(far).is_ok());
        let stream = is_heard.then(|| Box::new(near) as Box<dyn Stream>);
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
        self.network.ports().remove(&self.address.port());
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
