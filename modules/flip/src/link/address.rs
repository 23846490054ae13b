//! Where a host is found, and how people type it.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Machine {
    Ip(IpAddr),
    Name(String),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    pub machine: Machine,
    pub port: u16,
}

/// `192.168.1.20:4000`, or either half of it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartialAddress {
    pub machine: Option<Machine>,
    pub port: Option<u16>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    #[error("An address is written as 192.168.1.20, or as a name such as home.example.org.")]
    Machine,
    #[error("A port is a number from 0 to 65535, after the address and a colon.")]
    Port,
}

impl Machine {
    pub const LONGEST_NAME: usize = 253;
}

impl FromStr for Machine {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let name = text.to_ascii_lowercase();
        if let Ok(ip) = name.trim_start_matches('[').trim_end_matches(']').parse() {
            return Ok(Self::Ip(ip));
        }
        let is_label = |label: &str| {
            !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
        };
        // With no letter at the end it is a mistyped number, which a resolver would make sense of.
        let ends_in_a_word =
            name.rsplit('.').next().is_some_and(|last| last.starts_with(char::is_alphabetic));
        match name.as_str() {
            "localhost" => Ok(Self::Ip(Ipv4Addr::LOCALHOST.into())),
            _ if name.len() <= Self::LONGEST_NAME
                && ends_in_a_word
                && name.split('.').all(is_label) =>
            {
                Ok(Self::Name(name))
            }
            _ => Err(AddressError::Machine),
        }
    }
}

impl FromStr for PartialAddress {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let text = text.trim();
        let (machine, port) = match text.rsplit_once(':') {
            _ if text.bytes().all(|byte| byte.is_ascii_digit()) => ("", text),
            // The colons of a bare IPv6 address are its own.
            Some(halves) if text.parse::<Machine>().is_err() => halves,
            _ => (text, ""),
        };
        Ok(Self {
            machine: (!machine.is_empty()).then(|| machine.parse()).transpose()?,
            port: (!port.is_empty())
                .then(|| port.parse().or(Err(AddressError::Port)))
                .transpose()?,
        })
    }
}

impl PartialAddress {
    pub fn ip(&self) -> Option<IpAddr> {
        if let Some(Machine::Ip(ip)) = self.machine { Some(ip) } else { None }
    }
}

impl From<IpAddr> for PartialAddress {
    fn from(ip: IpAddr) -> Self {
        Self { machine: Some(Machine::Ip(ip)), port: None }
    }
}

impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ip(ip) => ip.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.machine {
            Machine::Ip(ip) => SocketAddr::new(*ip, self.port).fmt(f),
            Machine::Name(name) => write!(f, "{name}:{}", self.port),
        }
    }
}

impl From<Machine> for String {
    fn from(machine: Machine) -> Self {
        machine.to_string()
    }
}

impl TryFrom<String> for Machine {
    type Error = AddressError;

    fn try_from(text: String) -> Result<Self, AddressError> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn either_half_may_be_left_out() {
        for (text, machine, port) in [
            (" 192.0.2.7:4000 ", Some("192.0.2.7"), Some(4000)),
            ("192.0.2.7", Some("192.0.2.7"), None),
            (":4000", None, Some(4000)),
            ("4000", None, Some(4000)),
            ("", None, None),
            ("[2001:db8::1]:80", Some("2001:db8::1"), Some(80)),
            ("2001:db8::1:80", Some("2001:db8::1:80"), None),
            ("Home.Example.org:1", Some("home.example.org"), Some(1)),
            ("localhost:0", Some("127.0.0.1"), Some(0)),
        ] {
            let address: PartialAddress = text.parse().unwrap();
            assert_eq!(address.machine.map(String::from).as_deref(), machine, "{text}");
            assert_eq!(address.port, port, "{text}");
        }
    }

    #[test]
    fn a_slip_is_not_taken_for_a_name() {
        for text in
            ["192.0.2", "192.0.2.256", "192.0.2.7.80", "a..b", "a b", "http://a.org", "é.org"]
        {
            assert!(text.parse::<PartialAddress>().is_err(), "{text}");
        }
        assert_eq!("a.org:65536".parse::<PartialAddress>(), Err(AddressError::Port));
    }
}
