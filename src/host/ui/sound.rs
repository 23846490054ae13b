//! Sound effects: the built-in ones, and a module's own from notes or samples.

use std::f32::consts::TAU;

/// A short effect, for `Context::play`. One that is longer than ten seconds is cut off.
///
/// ```
/// # use flipstack_host as flipstack;
/// use flipstack::ui::{Note, Sound};
///
/// const BELL: Sound = Sound::Notes(&[Note::new(0.0, 660.0, 0.4, 0.3)]);
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Sound {
    /// A button. The host plays it.
    Click,
    /// Something is picked up.
    Lift,
    /// Something is put down.
    Place,
    /// A die or a block turns over.
    Turn,
    /// Something small falls into line.
    Tick,
    /// Dice are thrown.
    Roll,
    /// A move is not allowed.
    Refuse,
    /// A rising tune.
    Win,
    /// A longer rising tune, for the best possible result.
    Triumph,
    /// A falling tune.
    Lose,
    /// A module's own tune.
    Notes(&'static [Note]),
    /// A module's own recording: mono samples at [`Sound::SAMPLE_RATE`].
    Samples(&'static [i16]),
}

/// A note like a marimba's, which starts at once and fades away.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Note {
    start: f32,
    hertz: f32,
    seconds: f32,
    loudness: f32,
}

impl Note {
    /// `start` is in seconds from the start of the sound, and `loudness` is from 0 to 1.
    pub const fn new(start: f32, hertz: f32, seconds: f32, loudness: f32) -> Self {
        Self { start, hertz, seconds, loudness }
    }

    fn sample(&self, time: f32) -> f32 {
        const ATTACK: f32 = 0.003;
        let time = time - self.start;
        if !(0.0..self.seconds).contains(&time) {
            return 0.0;
        }
        let left = 1.0 - time / self.seconds;
        let phase = TAU * self.hertz * time;
        // A marimba's overtone is two octaves up and fades first, which sounds like wood.
        let wave = phase.sin() + 0.3 * (4.0 * phase).sin() * left.powi(6);
        wave * (time / ATTACK).min(1.0) * left.powi(4) * self.loudness
    }
}

impl Sound {
    /// Samples in a second.
    pub const SAMPLE_RATE: u32 = 44_100;

    /// Mono samples, of which those between -1 and 1 are played undistorted.
    pub(crate) fn samples(self) -> Vec<f32> {
        let (rate, most) = (Self::SAMPLE_RATE as f32, 10 * Self::SAMPLE_RATE as usize);
        let notes = self.notes();
        let seconds = notes.iter().map(|note| note.start + note.seconds).fold(0.0, f32::max);
        let sum = |index| notes.iter().map(|note| note.sample(index as f32 / rate)).sum();
        match self {
            Self::Samples(all) => {
                all.iter().take(most).map(|&it| f32::from(it) / 32768.0).collect()
            }
            _ => (0..most.min((seconds * rate) as usize)).map(sum).collect(),
        }
    }

    fn notes(self) -> Vec<Note> {
        let note = Note::new;
        let tune = |gap: f32, pitches: &[f32]| {
            let notes = (0u8..).zip(pitches);
            notes.map(|(n, &hertz)| note(f32::from(n) * gap, hertz, 0.55, 0.28)).collect()
        };
        match self {
            Self::Click => vec![note(0.0, 880.0, 0.04, 0.2)],
            Self::Lift => vec![note(0.0, 587.0, 0.08, 0.3)],
            Self::Place => vec![note(0.0, 220.0, 0.12, 0.5), note(0.0, 440.0, 0.05, 0.2)],
            Self::Turn => vec![note(0.0, 523.0, 0.06, 0.25), note(0.06, 784.0, 0.09, 0.3)],
            Self::Tick => vec![note(0.0, 1319.0, 0.025, 0.14)],
            Self::Roll => {
                let starts = [0.0, 0.05, 0.12, 0.17, 0.26, 0.37].into_iter();
                let knocks = starts.zip([930.0, 1180.0, 790.0, 1050.0, 870.0, 990.0]);
                knocks.map(|(start, hertz)| note(start, hertz, 0.04, 0.35 - start / 2.0)).collect()
            }
            Self::Refuse => vec![note(0.0, 196.0, 0.12, 0.35), note(0.09, 165.0, 0.18, 0.35)],
            Self::Win => tune(0.09, &[523.3, 659.3, 784.0, 1046.5]),
            Self::Triumph => {
                tune(0.11, &[392.0, 523.3, 659.3, 784.0, 659.3, 784.0, 1046.5, 1318.5])
            }
            Self::Lose => tune(0.14, &[440.0, 349.2, 293.7]),
            Self::Notes(notes) => notes.into(),
            Self::Samples(_) => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Note;
    use super::Sound::*;

    #[test]
    fn a_modules_own_sound_is_played_for_at_most_ten_seconds() {
        const LATE: [Note; 1] = [Note::new(0.5, 440.0, f32::INFINITY, 0.5)];
        let samples = Notes(&LATE).samples();
        assert_eq!(samples.len(), 441_000);
        assert_eq!(samples.iter().position(|&sample| sample != 0.0), Some(22_051));
        assert_eq!(Samples(&[0, 16_384, i16::MIN]).samples(), [0.0, 0.5, -1.0]);
    }

    #[test]
    fn every_sound_is_short_audible_and_free_of_clicks() {
        for sound in [Click, Lift, Place, Turn, Tick, Roll, Refuse, Win, Triumph, Lose] {
            let samples = sound.samples();
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!(samples.len() < 66_150 && (0.05..1.0).contains(&peak), "{sound:?}: {peak}");
            assert!(
                samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3,
                "{sound:?}"
            );
        }
    }
}
