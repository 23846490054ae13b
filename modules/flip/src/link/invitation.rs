//! An address and a secret, as a code to send to a friend.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use flipstack_base::base32::{self, BitReader, BitWriter, NotADigit};
use serde::{Deserialize, Serialize};

use super::address::{Address, Machine};

/// x^20 + x^3 + 1, which is primitive.
const POLYNOMIAL: u32 = 0x10_0009;
const CHECK_DIGITS: usize = 4;
/// What comes first. The other five values are for later versions.
const IPV4: u64 = 0;
const IPV6: u64 = 1;
const NAME: u64 = 2;
const FORM_BITS: u32 = 3;

/// As long as it can be in an invitation of 32 characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(pub [u8; 11]);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub address: Address,
    pub secret: Secret,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum InvitationError {
    #[error("An invitation has only letters and digits, and no {0:?}.")]
    Character(char),
    #[error("That is not an invitation. Is a character wrong or missing?")]
    Mistyped,
    #[error("That invitation is from another version of Flipstack.")]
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
        let is_sound = |(body, check): &(&[u8], &[u8; CHECK_DIGITS])| {
            base32::checksum(POLYNOMIAL, body) == **check
        };
        let (body, _) =
            digits.split_last_chunk().filter(is_sound).ok_or(InvitationError::Mistyped)?;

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
