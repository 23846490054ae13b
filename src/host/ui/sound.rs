//! Sound effects, made from a few struck notes each.

use std::f32::consts::TAU;

/// A short effect, for `Context::play`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
    /// A longer one, for the best that can be done.
    Triumph,
    /// A falling one.
    Lose,
}

/// A struck bar: it starts at once and dies away.
struct Note {
    start: f32,
    hertz: f32,
    seconds: f32,
    loudness: f32,
}

const fn note(start: f32, hertz: f32, seconds: f32, loudness: f32) -> Note {
    Note { start, hertz, seconds, loudness }
}

impl Note {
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
    fn notes(self) -> Vec<Note> {
        let tune = |gap: f32, pitches: &[f32]| {
            (0u8..)
                .zip(pitches)
                .map(|(n, &hertz)| note(f32::from(n) * gap, hertz, 0.55, 0.28))
                .collect()
        };
        match self {
            Self::Click => vec![note(0.0, 880.0, 0.04, 0.2)],
            Self::Lift => vec![note(0.0, 587.0, 0.08, 0.3)],
            Self::Place => vec![note(0.0, 220.0, 0.12, 0.5), note(0.0, 440.0, 0.05, 0.2)],
            Self::Turn => vec![note(0.0, 523.0, 0.06, 0.25), note(0.06, 784.0, 0.09, 0.3)],
            Self::Tick => vec![note(0.0, 1319.0, 0.025, 0.14)],
            Self::Roll => [
                (0.0, 930.0),
                (0.05, 1180.0),
                (0.12, 790.0),
                (0.17, 1050.0),
                (0.26, 870.0),
                (0.37, 990.0),
            ]
            .map(|(start, hertz)| note(start, hertz, 0.04, 0.35 - start / 2.0))
            .into(),
            Self::Refuse => vec![note(0.0, 196.0, 0.12, 0.35), note(0.09, 165.0, 0.18, 0.35)],
            Self::Win => tune(0.09, &[523.3, 659.3, 784.0, 1046.5]),
            Self::Triumph => {
                tune(0.11, &[392.0, 523.3, 659.3, 784.0, 659.3, 784.0, 1046.5, 1318.5])
            }
            Self::Lose => tune(0.14, &[440.0, 349.2, 293.7]),
        }
    }

    /// Mono samples between -1 and 1, `rate` to the second.
    pub(crate) fn samples(self, rate: u32) -> Vec<f32> {
        let notes = self.notes();
        let seconds = notes.iter().map(|note| note.start + note.seconds).fold(0.0, f32::max);
        (0..(seconds * rate as f32) as u32)
            .map(|index| notes.iter().map(|note| note.sample(index as f32 / rate as f32)).sum())
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;

    #[test]
    fn every_sound_is_short_audible_and_free_of_clicks() {
        for sound in [Click, Lift, Place, Turn, Tick, Roll, Refuse, Win, Triumph, Lose] {
            let samples = sound.samples(44_100);
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!(samples.len() < 66_150 && (0.05..1.0).contains(&peak), "{sound:?}: {peak}");
            assert!(
                samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3,
                "{sound:?}"
            );
        }
    }
}
