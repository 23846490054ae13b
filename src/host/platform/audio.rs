//! Plays sounds. The device is open only while there is something to hear.

use std::time::{Duration, Instant};

use sdl2::Sdl;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};

use super::error::quietly;
use crate::ui::Sound;

/// An open device keeps a thread busy with silence, so it closes after this long.
const IDLE_TIME: Duration = Duration::from_secs(3);
/// Looking for a device holds up a frame, so a search that failed is not repeated for this long.
const RETRY_PAUSE: Duration = Duration::from_secs(5);

pub(super) struct Speaker {
    sdl: Sdl,
    state: State,
}

enum State {
    Closed,
    Open {
        device: AudioDevice<Mixer>,
        last_sound: Instant,
    },
    /// There was no device, and the game plays on in silence.
    Absent {
        last_try: Instant,
    },
}

impl State {
    fn wants_opening(&self, now: Instant) -> bool {
        match self {
            Self::Closed => true,
            // SDL stops a device that is unplugged, or whose server has gone.
            Self::Open { device, .. } => device.status() == AudioStatus::Stopped,
            Self::Absent { last_try } => now - *last_try >= RETRY_PAUSE,
        }
    }
}

impl Speaker {
    pub fn new(sdl: Sdl) -> Self {
        Self { sdl, state: State::Closed }
    }

    /// `volume` is in percent.
    pub fn play(&mut self, sound: Sound, volume: u8) {
        if volume > 0 && self.state.wants_opening(Instant::now()) {
            // SDL connects to the sound server afresh only once every device is closed.
            self.state = State::Closed;
            self.state = quietly(|| self.open()).unwrap_or_else(|error| {
                log::info!("no sound: {error}");
                State::Absent { last_try: Instant::now() }
            });
        }
        if let State::Open { device, last_sound } = &mut self.state {
            // Squared, so that equal steps of the slider sound about equal.
            let gain = (f32::from(volume) / 100.0).powi(2);
            let samples = sound.samples();
            device.lock().add(&samples, gain);
            *last_sound = Instant::now();
        }
    }

    /// Closes a device that has been silent for long enough, or says when to ask again.
    pub fn close_when_idle(&mut self) -> Option<Duration> {
        let State::Open { last_sound, .. } = self.state else { return None };
        let left = IDLE_TIME.checked_sub(last_sound.elapsed());
        if left.is_none() {
            self.state = State::Closed;
        }
        left
    }

    fn open(&self) -> Result<State, String> {
        let wanted = AudioSpecDesired {
            freq: Some(Sound::SAMPLE_RATE as i32),
            channels: Some(1),
            samples: Some(512),
        };
        let device = self.sdl.audio()?.open_playback(None, &wanted, |_| Mixer::default())?;
        device.resume();
        Ok(State::Open { device, last_sound: Instant::now() })
    }
}

/// The samples still to be played, with overlapping sounds already summed.
#[derive(Default)]
struct Mixer(std::collections::VecDeque<f32>);

impl Mixer {
    fn add(&mut self, samples: &[f32], gain: f32) {
        self.0.resize(self.0.len().max(samples.len()), 0.0);
        self.0.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample * gain);
    }
}

impl AudioCallback for Mixer {
    type Channel = f32;

    fn callback(&mut self, out: &mut [f32]) {
        out.fill_with(|| self.0.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_device_is_looked_for_again_after_a_pause() {
        let last_try = Instant::now();
        let wants_opening = |wait| State::Absent { last_try }.wants_opening(last_try + wait);
        assert_eq!([RETRY_PAUSE / 2, RETRY_PAUSE].map(wants_opening), [false, true]);
    }

    #[test]
    fn sounds_overlap_and_then_fall_silent() {
        let (mut mixer, mut out) = (Mixer::default(), [9.0; 3]);
        mixer.add(&[0.5, 0.5], 1.0);
        mixer.add(&[0.5], 0.5);
        mixer.callback(&mut out);
        assert_eq!(out, [0.75, 0.5, 0.0]);
    }
}
