//! Chooses where a host listens, and which address its invitation gives.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use super::address::{Address, Machine, PartialAddress};
use crate::network::{Interface, Listener, Network};

/// A 2, and FLIP on a telephone's keys. No system lends it to outgoing connections.
const USUAL_PORT: u16 = 23547;

pub struct Hosting {
    pub listener: Box<dyn Listener>,
    /// For the friend to use.
    pub address: Address,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum HostError {
    #[error("Port {0} is in use on this machine.")]
    PortInUse(u16),
    #[error("{0} is not an address of this machine.")]
    NotOurs(IpAddr),
    #[error("Could not listen on {0}: {1}.")]
    Other(SocketAddr, String),
}

impl HostError {
    pub fn new(at: SocketAddr, error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::AddrInUse => Self::PortInUse(at.port()),
            ErrorKind::AddrNotAvailable => Self::NotOurs(at.ip()),
            _ => Self::Other(at, error.to_string()),
        }
    }
}

/// This machine's addresses, with the likeliest to reach a friend first.
pub fn addresses_to_offer(network: &dyn Network) -> Vec<Interface> {
    let mut interfaces = network.interfaces();
    interfaces.retain(|own| !own.ip.is_loopback());
    interfaces.sort_by_key(|own| match own.ip {
        IpAddr::V4(ip) => match ip.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            // Containers' bridges are usually here.
            [172, 16..32, ..] => 3,
            _ => 2,
        },
        IpAddr::V6(_) => 4,
    });
    interfaces
}

impl Hosting {
    /// Listens at `own`, and invites to `named`. What either leaves out comes from the other.
    pub fn open(
        network: &dyn Network,
        own: &PartialAddress,
        named: &PartialAddress,
    ) -> Result<Self, HostError> {
        let is_definite =
            |machine: &&Machine| !matches!(machine, Machine::Ip(ip) if ip.is_unspecified());
        let machine = named.machine.iter().chain(&own.machine).find(is_definite).cloned();
        let machine = machine.unwrap_or_else(|| {
            Machine::Ip(
                addresses_to_offer(network)
                    .first()
                    .map_or(Ipv4Addr::LOCALHOST.into(), |own| own.ip),
            )
        });
        let is_ours =
            |ip: IpAddr| ip.is_loopback() || network.interfaces().iter().any(|own| own.ip == ip);
        let ip = match (&own.machine, &machine) {
            (&Some(Machine::Ip(ip)), _) => ip,
            (_, &Machine::Ip(ip)) if is_ours(ip) => ip,
            // A router or a name may lead to any address of this machine.
            (_, Machine::Ip(IpAddr::V6(_))) => Ipv6Addr::UNSPECIFIED.into(),
            _ => Ipv4Addr::UNSPECIFIED.into(),
        };
        let listen = |port| {
            let at = SocketAddr::new(ip, port);
            network.listen(at).map_err(|error| HostError::new(at, &error))
        };
        let listener = match own.port.or(named.port) {
            Some(port) => listen(port)?,
            None => listen(USUAL_PORT).or_else(|_| listen(0))?,
        };
        let port = named.port.filter(|&port| port != 0).unwrap_or(listener.address().port());
        Ok(Self { listener, address: Address { machine, port } })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::network::Memory;

    fn open(network: &Memory, own: &str, named: &str) -> Result<Hosting, HostError> {
        Hosting::open(network, &own.parse().unwrap(), &named.parse().unwrap())
    }

    #[test]
    fn a_host_listens_no_more_widely_than_its_invitation_needs() {
        for (own, named, listens, invites) in [
            ("", "", "192.0.2.1:23547", "192.0.2.1:23547"),
            ("127.0.0.1:0", "", "127.0.0.1:49152", "127.0.0.1:49152"),
            ("0.0.0.0:80", "", "0.0.0.0:80", "192.0.2.1:80"),
            ("", "198.51.100.1", "198.51.100.1:23547", "198.51.100.1:23547"),
            ("", "203.0.113.9:80", "0.0.0.0:80", "203.0.113.9:80"),
            ("192.0.2.1:81", "example.org:80", "192.0.2.1:81", "example.org:80"),
        ] {
            let Hosting { listener, address } = open(&Memory::default(), own, named).unwrap();
            assert_eq!([listener.address().to_string(), address.to_string()], [listens, invites]);
        }
    }

    #[test]
    fn only_a_port_that_nobody_chose_is_exchanged_for_a_free_one() {
        let network = Memory::default();
        let _first = open(&network, "", "").unwrap();
        assert_eq!(open(&network, "", "").unwrap().address.port, 49152);
        assert_eq!(open(&network, ":23547", "").err(), Some(HostError::PortInUse(23547)));
        assert!(matches!(open(&network, "203.0.113.9", ""), Err(HostError::NotOurs(_))));
    }
}
