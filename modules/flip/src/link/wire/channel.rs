//! Encrypts one connection with Noise. Both ends prove that they have the invitation's secret and a
//! key of their own.

use std::io::ErrorKind;

use blake2::{Blake2s256, Digest};
use flipstack_host::network::Stream;
use snow::{HandshakeState, TransportState};

use super::presence::Fault;
use crate::link::agreement::{PrivateKey, PublicKey};
use crate::link::invitation::Secret;

/// Each side starts with these and its version, in the clear. No version will change that.
const GREETING: &[u8; 4] = b"FLIP";
const VERSION: u8 = 2;
const NOISE: &str = "Noise_XXpsk0_25519_ChaChaPoly_BLAKE2s";
/// Of a frame, after the two bytes that give its length.
const LONGEST: usize = 1024;

pub struct Channel {
    stream: Box<dyn Stream>,
    stage: Stage,
    incoming: Vec<u8>,
    outgoing: Vec<u8>,
}

enum Stage {
    Greeting(Box<HandshakeState>),
    Handshake(Box<HandshakeState>),
    Open(TransportState),
    Failed,
}

fn preamble() -> Vec<u8> {
    [&GREETING[..], &[VERSION]].concat()
}

fn noise(secret: Secret, own: PrivateKey, is_guest: bool) -> Result<HandshakeState, snow::Error> {
    let (key, preamble): ([u8; 32], _) = (Blake2s256::digest(secret.0).into(), preamble());
    let builder = snow::Builder::new(NOISE.parse()?).psk(0, &key)?.prologue(&preamble)?;
    let builder = builder.local_private_key(&own.0)?;
    if is_guest { builder.build_initiator() } else { builder.build_responder() }
}

impl Channel {
    pub fn of_host(stream: Box<dyn Stream>, secret: Secret, own: PrivateKey) -> Self {
        Self::new(stream, noise(secret, own, false))
    }

    /// The guest speaks first, so the host tells a stranger nothing.
    pub fn of_guest(stream: Box<dyn Stream>, secret: Secret, own: PrivateKey) -> Self {
        Self { outgoing: preamble(), ..Self::new(stream, noise(secret, own, true)) }
    }

    fn new(stream: Box<dyn Stream>, noise: Result<HandshakeState, snow::Error>) -> Self {
        let stage = noise.map_or(Stage::Failed, |noise| Stage::Greeting(Box::new(noise)));
        Self { stream, stage, incoming: Vec::new(), outgoing: Vec::new() }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.stage, Stage::Open(_))
    }

    /// The other end's, once the channel is open.
    pub fn remote_key(&self) -> Option<PublicKey> {
        let Stage::Open(noise) = &self.stage else { return None };
        noise.get_remote_static()?.try_into().ok().map(PublicKey)
    }

    /// Queues a message, once the channel is open.
    pub fn send(&mut self, message: &[u8]) {
        let mut frame = [0; LONGEST];
        if let Stage::Open(noise) = &mut self.stage
            && let Ok(length) = noise.write_message(message, &mut frame)
        {
            self.queue(&frame[..length]);
        }
    }

    /// Writes as much as the stream will take. A broken stream shows when it is next read.
    pub fn flush(&mut self) {
        while !self.outgoing.is_empty()
            && let Ok(count @ 1..) = self.stream.write(&self.outgoing)
        {
            self.outgoing.drain(..count);
        }
    }

    /// Carries the handshake on, and then gives the next message, if all of it has come.
    pub fn receive(&mut self) -> Result<Option<Vec<u8>>, Fault> {
        if matches!(self.stage, Stage::Greeting(_)) && !self.greet()? {
            return Ok(None);
        }
        while let Some(frame) = self.next_frame()? {
            let mut message = vec![0; LONGEST];
            if let Stage::Open(noise) = &mut self.stage {
                let length = noise.read_message(&frame, &mut message).or(Err(Fault::Damaged))?;
                message.truncate(length);
                return Ok(Some(message));
            }
            self.shake_hands(&frame)?;
        }
        Ok(None)
    }

    fn greet(&mut self) -> Result<bool, Fault> {
        let is_whole = self.fill(GREETING.len() + 1);
        if !self.incoming.iter().zip(GREETING).all(|(byte, expected)| byte == expected) {
            return Err(Fault::NotFlip);
        }
        if !is_whole? {
            return Ok(false);
        }
        let theirs = std::mem::take(&mut self.incoming)[GREETING.len()];
        let Stage::Greeting(mut noise) = std::mem::replace(&mut self.stage, Stage::Failed) else {
            return Err(Fault::Closed);
        };
        if !noise.is_initiator() {
            self.outgoing = preamble();
        }
        if theirs != VERSION {
            return Err(Fault::Version { theirs, ours: VERSION });
        }
        self.take_turn(&mut noise)?;
        self.stage = Stage::Handshake(noise);
        Ok(true)
    }

    fn shake_hands(&mut self, frame: &[u8]) -> Result<(), Fault> {
        let Stage::Handshake(mut noise) = std::mem::replace(&mut self.stage, Stage::Failed) else {
            return Err(Fault::Closed);
        };
        if noise.read_message(frame, &mut [0; LONGEST]).is_err() {
            // The host reports a wrong secret with an empty frame.
            if !noise.is_initiator() {
                self.queue(&[]);
            }
            let is_refusal = !noise.is_initiator() || frame.is_empty();
            return Err(if is_refusal { Fault::WrongSecret } else { Fault::Damaged });
        }
        self.take_turn(&mut noise)?;
        self.stage = match noise.is_handshake_finished() {
            true => Stage::Open(noise.into_transport_mode().or(Err(Fault::Damaged))?),
            false => Stage::Handshake(noise),
        };
        Ok(())
    }

    fn take_turn(&mut self, noise: &mut HandshakeState) -> Result<(), Fault> {
        if noise.is_my_turn() && !noise.is_handshake_finished() {
            let mut frame = [0; LONGEST];
            let length = noise.write_message(&[], &mut frame).or(Err(Fault::Closed))?;
            self.queue(&frame[..length]);
        }
        Ok(())
    }

    fn queue(&mut self, frame: &[u8]) {
        self.outgoing.extend((frame.len() as u16).to_be_bytes().iter().chain(frame));
    }

    fn next_frame(&mut self) -> Result<Option<Vec<u8>>, Fault> {
        if !self.fill(2)? {
            return Ok(None);
        }
        match u16::from_be_bytes([self.incoming[0], self.incoming[1]]).into() {
            length @ ..=LONGEST => {
                Ok(self.fill(2 + length)?.then(|| std::mem::take(&mut self.incoming).split_off(2)))
            }
            _ => Err(Fault::TooLong),
        }
    }

    /// Reads no more than makes `wanted` bytes, and says whether there are now that many.
    fn fill(&mut self, wanted: usize) -> Result<bool, Fault> {
        let mut buffer = [0; LONGEST];
        while let missing @ 1.. = wanted.saturating_sub(self.incoming.len()) {
            match self.stream.read(&mut buffer[..missing]) {
                Ok(count @ 1..) => self.incoming.extend(&buffer[..count]),
                Err(error)
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
                {
                    return Ok(false);
                }
                _ => return Err(Fault::Closed),
            }
        }
        Ok(true)
    }
}
