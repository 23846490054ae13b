//! Chooses where a host listens, and which address its invitation gives.
//!
//! It listens at a public address, or at all addresses, only if the player has named that.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use flipstack_host::messages::Message;
use flipstack_host::network::{Listener, Network};
use flipstack_host::text;

use super::invitation::{Address, Machine, PartialAddress};

/// A 2, then FLIP on a telephone's keys. It is below the ports used for outgoing connections.
const USUAL_PORT: u16 = 23547;

pub struct Hosting {
    pub listener: Box<dyn Listener>,
    /// For the friend to use.
    pub address: Address,
    /// The parts of the listener's address that the player gave.
    pub asked: PartialAddress,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum HostError {
    #[error("{}", text!("hosting-port-in-use", port = .0.to_string()))]
    PortInUse(u16),
    #[error("{}", text!("hosting-not-ours", address = .0.to_string()))]
    NotOurs(IpAddr),
    #[error("{}", text!("hosting-public", address = .0.to_string()))]
    Public(IpAddr),
    #[error("{}", text!("hosting-was-public", address = .0.to_string()))]
    WasPublic(SocketAddr),
    #[error("{}", text!("hosting-several", addresses = list(.0)))]
    Several(Vec<IpAddr>),
    #[error("{}", text!("hosting-other", address = .0.to_string(), reason = .1.to_string()))]
    Other(SocketAddr, Message),
}

impl HostError {
    pub fn new(at: SocketAddr, error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::AddrInUse => Self::PortInUse(at.port()),
            ErrorKind::AddrNotAvailable => Self::NotOurs(at.ip()),
            _ => Self::Other(at, Message::of_system(error)),
        }
    }
}

fn list(addresses: &[IpAddr]) -> String {
    addresses.iter().map(IpAddr::to_string).collect::<Vec<_>>().join(", ")
}

/// Whether the internet has no route to it.
pub fn is_private(ip: IpAddr) -> bool {
    match ip.to_canonical() {
        IpAddr::V4(ip) => {
            // Carriers and some VPNs use these.
            let is_shared = matches!(ip.octets(), [100, 64..128, ..]);
            ip.is_private() || ip.is_loopback() || ip.is_link_local() || is_shared
        }
        IpAddr::V6(ip) => ip.is_unique_local() || ip.is_loopback() || ip.is_unicast_link_local(),
    }
}

/// The address on the default route or, where there is no such route, the only one there is.
fn default_address(mut own: Vec<IpAddr>, routed: Option<IpAddr>) -> Result<IpAddr, HostError> {
    own.retain(|ip| !ip.is_loopback());
    if own.iter().any(IpAddr::is_ipv4) {
        own.retain(IpAddr::is_ipv4);
    }
    match (routed, &own[..]) {
        (Some(ip), _) | (None, &[ip]) => Ok(ip),
        (None, []) => Ok(Ipv4Addr::LOCALHOST.into()),
        (None, _) => Err(HostError::Several(own)),
    }
}

fn default_private_address(network: &dyn Network) -> Result<IpAddr, HostError> {
    let ip = default_address(network.addresses(), network.routed_address())?;
    if is_private(ip) { Ok(ip) } else { Err(HostError::Public(ip)) }
}

/// The machine's IP address, if it is this machine.
pub fn own_address(network: &dyn Network, machine: &Machine) -> Option<IpAddr> {
    let &Machine::Ip(ip) = machine else { return None };
    (ip.is_loopback() || network.addresses().contains(&ip)).then_some(ip)
}

/// This machine's IPv4 addresses: the `current` one, the private ones, and then the rest.
pub fn addresses_to_offer(network: &dyn Network, current: Option<IpAddr>) -> Vec<IpAddr> {
    let mut own = network.addresses();
    own.retain(|ip| ip.is_ipv4() && !ip.is_loopback());
    own.sort_by_key(|&ip| (Some(ip) != current, !is_private(ip)));
    own
}

/// Where a stored match listens again. Version 1 of the save does not say what was `asked`, and its
/// release chose public addresses, or all of them, by itself.
pub fn place_to_resume(
    network: &dyn Network,
    before: SocketAddr,
    asked: &PartialAddress,
    invited: &Machine,
) -> Result<SocketAddr, HostError> {
    match before.ip() {
        ip if is_private(ip) || asked.ip() == Some(ip) => Ok(before),
        ip if ip.is_unspecified() => {
            let own = own_address(network, invited);
            let ip = own.map_or_else(|| default_private_address(network), Ok)?;
            let at = SocketAddr::new(ip, before.port());
            if is_private(ip) { Ok(at) } else { Err(HostError::WasPublic(at)) }
        }
        _ => Err(HostError::WasPublic(before)),
    }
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
        let asked_ip = own.ip().or_else(|| own_address(network, machine.as_ref()?));
        let ip = asked_ip.map_or_else(|| default_private_address(network), Ok)?;
        let machine = match machine {
            Some(machine) => machine,
            None if ip.is_unspecified() => {
                Machine::Ip(default_address(network.addresses(), network.routed_address())?)
            }
            None => Machine::Ip(ip),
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
        let asked = PartialAddress { machine: asked_ip.map(Machine::Ip), port: own.port };
        Ok(Self { listener, address: Address { machine, port }, asked })
    }
}

#[cfg(test)]
mod tests {
    use flipstack_host::network::{Connecting, Memory};

    use super::*;

    /// A machine with these addresses and this default route, which opens nothing.
    struct MadeUp(&'static [&'static str], Option<&'static str>);

    impl Network for MadeUp {
        fn addresses(&self) -> Vec<IpAddr> {
            let all = ["127.0.0.1"].iter().chain(self.0);
            all.map(|ip| ip.parse().unwrap()).collect()
        }

        fn routed_address(&self) -> Option<IpAddr> {
            self.1.map(|ip| ip.parse().unwrap())
        }

        fn listen(&self, at: SocketAddr) -> io::Result<Box<dyn Listener>> {
            panic!("listened at {at}")
        }

        fn connect(&self, host: &str, _: u16) -> Connecting {
            panic!("dialled {host}")
        }
    }

    fn open(network: &dyn Network, own: &str, named: &str) -> Result<Hosting, HostError> {
        Hosting::open(network, &own.parse().unwrap(), &named.parse().unwrap())
    }

    #[test]
    fn the_default_address_is_the_one_on_the_route() {
        for (machine, chosen) in [
            (MadeUp(&["192.168.56.1", "10.0.0.7"], Some("10.0.0.7")), "10.0.0.7"),
            (MadeUp(&["192.168.122.1", "172.20.1.9"], Some("172.20.1.9")), "172.20.1.9"),
            (MadeUp(&["203.0.113.5", "100.64.0.3"], Some("100.64.0.3")), "100.64.0.3"),
            (MadeUp(&["2001:db8::1", "192.168.1.4"], None), "192.168.1.4"),
            (MadeUp(&["fd00::1"], None), "fd00::1"),
            (MadeUp(&[], None), "127.0.0.1"),
        ] {
            assert_eq!(default_private_address(&machine), Ok(chosen.parse().unwrap()));
        }
    }

    #[test]
    fn a_default_that_is_public_or_in_doubt_is_refused() {
        for (machine, advice) in [
            (MadeUp(&["172.17.0.1", "203.0.113.5"], Some("203.0.113.5")), "--host 203.0.113.5"),
            (MadeUp(&["2001:db8::1"], None), "--host 2001:db8::1"),
            (MadeUp(&["192.168.56.1", "10.0.0.7"], None), "one of: 192.168.56.1, 10.0.0.7"),
        ] {
            for (own, named) in [("", ""), (":80", "example.org"), ("example.org", "")] {
                let refusal = open(&machine, own, named).err().unwrap().to_string();
                assert!(refusal.ends_with(advice), "{refusal}");
            }
        }
    }

    #[test]
    fn a_host_listens_at_one_private_address_unless_another_is_named() {
        for (own, named, listens, invites) in [
            ("", "", "192.168.1.20:23547", "192.168.1.20:23547"),
            ("127.0.0.1:0", "", "127.0.0.1:49152", "127.0.0.1:49152"),
            ("0.0.0.0:80", "", "0.0.0.0:80", "192.168.1.20:80"),
            ("", "198.51.100.1", "198.51.100.1:23547", "198.51.100.1:23547"),
            ("", "203.0.113.9:80", "192.168.1.20:80", "203.0.113.9:80"),
            ("", "[2001:db8::1]:80", "192.168.1.20:80", "[2001:db8::1]:80"),
            ("example.org", "", "192.168.1.20:23547", "example.org:23547"),
            ("10.8.0.2:81", "example.org:80", "10.8.0.2:81", "example.org:80"),
        ] {
            let network = Memory::default();
            let Hosting { listener, address, asked } = open(&network, own, named).unwrap();
            let at = listener.address();
            assert_eq!([at.to_string(), address.to_string()], [listens, invites]);
            assert_eq!(place_to_resume(&network, at, &asked, &address.machine), Ok(at));
        }
    }

    #[test]
    fn a_save_that_does_not_say_what_was_asked_resumes_only_at_a_private_address() {
        let at = |text: &str| text.parse::<SocketAddr>().unwrap();
        let public = Err(HostError::WasPublic(at("198.51.100.1:80")));
        for (before, invited, now) in [
            ("10.8.0.2:80", "example.org", Ok(at("10.8.0.2:80"))),
            ("0.0.0.0:80", "example.org", Ok(at("192.168.1.20:80"))),
            ("[::]:80", "10.8.0.2", Ok(at("10.8.0.2:80"))),
            ("0.0.0.0:80", "198.51.100.1", public.clone()),
            ("198.51.100.1:80", "198.51.100.1", public),
        ] {
            let (asked, invited) = (PartialAddress::default(), invited.parse().unwrap());
            assert_eq!(place_to_resume(&Memory::default(), at(before), &asked, &invited), now);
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
