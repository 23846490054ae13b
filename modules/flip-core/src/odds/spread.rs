//! The chances of a count, such as a number of rounds.

/// Chances below this are dropped from both ends, so that a match to thousands stays cheap.
const NEGLIGIBLE: f64 = 1e-17;

pub struct Spread {
    least: usize,
    /// Of `least`, and of each count after it.
    chances: Vec<f64>,
}

impl Spread {
    /// A count that is sure to be 0.
    pub fn zero() -> Self {
        Self { least: 0, chances: vec![1.0] }
    }

    /// One of several counts, each with its chance of being the one.
    pub fn mixed<'a>(parts: impl Iterator<Item = (&'a Self, f64)> + Clone) -> Self {
        let least = parts.clone().map(|(part, _)| part.least).min().unwrap_or(0);
        let end = parts.clone().map(|(part, _)| part.least + part.chances.len()).max().unwrap_or(0);
        let mut chances = vec![0.0; end - least];
        for (part, weight) in parts {
            for (sum, chance) in chances[part.least - least..].iter_mut().zip(&part.chances) {
                *sum += weight * chance;
            }
        }
        let first = chances.iter().position(|&chance| chance > NEGLIGIBLE).unwrap_or(0);
        let last = chances.iter().rposition(|&chance| chance > NEGLIGIBLE).unwrap_or(0);
        Self { least: least + first, chances: chances[first..=last].into() }
    }

    pub fn plus_one(self) -> Self {
        Self { least: self.least + 1, ..self }
    }

    /// With the number of tails added that a fair coin shows before its first head.
    pub fn plus_tails_before_a_head(mut self) -> Self {
        let mut carried = 0.0;
        for chance in &mut self.chances {
            carried = (carried + *chance) / 2.0;
            *chance = carried;
        }
        while carried > NEGLIGIBLE {
            carried /= 2.0;
            self.chances.push(carried);
        }
        self
    }

    /// The chance that this count is less than an independent one.
    pub fn chance_below(&self, other: &Self) -> f64 {
        let (mut own, mut below, mut chance) = (self.counts().peekable(), 0.0, 0.0);
        for (count, weight) in other.counts() {
            while let Some((_, more)) = own.next_if(|&(lower, _)| lower < count) {
                below += more;
            }
            chance += weight * below;
        }
        f64::min(chance, 1.0)
    }

    fn counts(&self) -> impl Iterator<Item = (usize, f64)> {
        (self.least..).zip(self.chances.iter().copied())
    }
}
