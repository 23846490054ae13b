//! The host's address as people type it, and the invitation code that holds it with a secret.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use flipstack_base::base32::{self, BitReader, BitWriter, NotADigit};
use flipstack_host::text;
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
    #[error("{}", text!("bad-address-machine"))]
    Machine,
    #[error("{}", text!("bad-address-port"))]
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
        // If the last part starts with a digit, it is a mistyped IP address. A resolver might accept it.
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
            // The colons of a bare IPv6 address do not introduce a port.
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

/// x^20 + x^3 + 1, which is primitive.
const POLYNOMIAL: u32 = 0x10_0009;
const CHECK_DIGITS: usize = 4;
/// The kinds of address. The other five values are for later versions.
const IPV4: u64 = 0;
const IPV6: u64 = 1;
const NAME: u64 = 2;
const FORM_BITS: u32 = 3;

/// The longest secret that fits in an invitation of 32 characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(pub [u8; 11]);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub address: Address,
    pub secret: Secret,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum InvitationError {
    #[error("{}", text!("bad-invitation-character", character = format!("{:?}", .0)))]
    Character(char),
    #[error("{}", text!("bad-invitation-mistyped"))]
    Mistyped,
    #[error("{}", text!("bad-invitation-other-version"))]
    OtherVersion,
}

impl Invitation {
    /// With room for the longest name, its hyphens and a label.
    pub const MOST_CHARACTERS: usize = 600;
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (form, machine) = match &self.address.machine {
            Machine::Ip(IpAddr::V4(ip)) => (IPV4, ip.octets().to_vec()),
            Machine::Ip(IpAddr::V6(ip)) => (IPV6, ip.octets().to_vec()),
            Machine::Name(name) => (NAME, [&[name.len() as u8], name.as_bytes()].concat()),
        };
        let mut bits = BitWriter::default();
        bits.put(form, FORM_BITS);
        let bytes = [&self.secret.0[..], &self.address.port.to_be_bytes(), &machine].concat();
        bytes.into_iter().for_each(|byte| bits.put(byte.into(), u8::BITS));
        let mut digits = bits.digits();
        digits.extend(base32::checksum::<CHECK_DIGITS>(POLYNOMIAL, &digits));
        f.write_str(&base32::grouped(&digits))
    }
}

impl FromStr for Invitation {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        // The terminal's whole line may have been sent.
        let code = text.to_lowercase();
        let code = code.rsplit("invitation:").next().unwrap_or_default();
        let digits = base32::digits(code).collect::<Result<Vec<_>, _>>();
        let digits = digits.map_err(|NotADigit(c)| InvitationError::Character(c))?;
        let checksum_matches = |(body, check): &(&[u8], &[u8; CHECK_DIGITS])| {
            base32::checksum(POLYNOMIAL, body) == **check
        };
        let (body, _) =
            digits.split_last_chunk().filter(checksum_matches).ok_or(InvitationError::Mistyped)?;

        let mut bits = BitReader::new(body);
        let form = bits.take(FORM_BITS);
        let (secret, port) = (Secret(bytes(&mut bits)), u16::from_be_bytes(bytes(&mut bits)));
        let machine = match form {
            IPV4 => Some(Machine::Ip(bytes::<4>(&mut bits).into())),
            IPV6 => Some(Machine::Ip(bytes::<16>(&mut bits).into())),
            NAME => {
                let [length] = bytes(&mut bits);
                let name: String =
                    (0..length).map(|_| char::from(bytes::<1>(&mut bits)[0])).collect();
                name.parse().ok()
            }
            _ => return Err(InvitationError::OtherVersion),
        };
        let machine = machine.filter(|_| bits.is_at_end()).ok_or(InvitationError::Mistyped)?;
        Ok(Self { address: Address { machine, port }, secret })
    }
}

fn bytes<const N: usize>(bits: &mut BitReader) -> [u8; N] {
    std::array::from_fn(|_| bits.take(u8::BITS) as u8)
}

#[cfg(test)]
mod tests {
    use flipstack_base::testing::seeded_cases;
    use proptest::prelude::*;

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
    fn a_typing_mistake_is_not_taken_for_a_name() {
        for text in
            ["192.0.2", "192.0.2.256", "192.0.2.7.80", "a..b", "a b", "http://a.org", "é.org"]
        {
            assert!(text.parse::<PartialAddress>().is_err(), "{text}");
        }
        assert_eq!("a.org:65536".parse::<PartialAddress>(), Err(AddressError::Port));
    }

    const CODE: &str = "RV0Q-JSD0-SWAP-S5CD-BSPN-X3R0-G0E0-SJF0";

    fn to(machine: &str) -> Invitation {
        let address = Address { machine: machine.parse().unwrap(), port: 23547 };
        Invitation { address, secret: Secret(*b"open sesame") }
    }

    #[test]
    fn a_code_is_the_same_in_every_release_and_survives_a_chat() {
        assert_eq!(to("192.0.2.7").to_string(), CODE);
        let retyped = CODE.to_lowercase().replace('-', " ").replace('0', "o").replace('1', "l");
        for text in [format!("Invitation: {CODE}\r\n"), format!("> “{CODE}”."), retyped] {
            assert_eq!(text.parse(), Ok(to("192.0.2.7")), "{text}");
        }
    }

    #[test]
    fn every_kind_of_address_reads_back() {
        for machine in ["2001:db8::1", "home.example.org", &"a".repeat(Machine::LONGEST_NAME)] {
            let code = format!("Invitation: {}", to(machine));
            assert!(code.len() <= Invitation::MOST_CHARACTERS);
            assert_eq!(code.parse(), Ok(to(machine)));
        }
    }

    #[test]
    fn a_wrong_or_missing_character_is_noticed() {
        for (at, _) in CODE.match_indices(char::is_alphanumeric) {
            for slip in ["", "0", "Z"].into_iter().filter(|&slip| slip != &CODE[at..=at]) {
                let text = format!("{}{slip}{}", &CODE[..at], &CODE[at + 1..]);
                assert_eq!(text.parse::<Invitation>(), Err(InvitationError::Mistyped), "{text}");
            }
        }
    }

    proptest! {
        #![proptest_config(seeded_cases(300))]

        #[test]
        fn a_sound_checksum_on_nonsense_is_no_panic(mut digits in prop::collection::vec(0..32u8, 0..60)) {
            let is_later = digits.first().is_some_and(|first| u64::from(first % 8) > NAME);
            digits.extend(base32::checksum::<CHECK_DIGITS>(POLYNOMIAL, &digits));
            let read = base32::letters(&digits).parse::<Invitation>();
            prop_assert_eq!(read == Err(InvitationError::OtherVersion), is_later);
        }
    }
}
