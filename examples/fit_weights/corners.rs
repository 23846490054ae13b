//! Trains the corner search's networks.
//!
//! Each round searches one generated instance and takes one step of Adam along the gradient that
//! the search gives.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;

use blocks::RandomStream;
use clap::Args;
use flipstack::Seed;
use strip_packer::fitting::{Evaluator, fits_by_corners};
use strip_packer::{Budget, Options, Problem, pack};

use crate::families::Family;
use crate::gradient::{Trace, UsualRises};

/// The families that it is trained on, with their numbers of pieces.
const FAMILIES: [(Family, usize); 10] = [
    (Family::MidAir, 30),
    (Family::Begun, 25),
    (Family::MidAir, 20),
    (Family::MidAir, 30),
    (Family::Kept, 30),
    (Family::MidAir, 30),
    (Family::Begun, 50),
    (Family::MidAir, 30),
    (Family::MidAir, 45),
    (Family::MidAir, 30),
];

/// Enough rounds on each instance for its ceiling to settle, and too few to overfit.
const ROUNDS_PER_INSTANCE: u64 = 20;

#[derive(Args)]
pub struct Arguments {
    #[arg(default_value_t = 20_000)]
    rounds: u64,
    #[arg(default_value_t = 0)]
    seed: u64,
    /// The nodes in a generation
    #[arg(long, default_value_t = 32)]
    width: usize,
    /// How far the first rounds can move a weight
    #[arg(long, default_value_t = 0.005)]
    rate: f32,
}

/// A problem, and a ceiling that is kept where about two searches in three succeed.
struct Instance {
    problem: Problem,
    /// The ceiling's height above the area bound, as a share of that.
    gap: f64,
}

impl Instance {
    fn new(problem: Problem) -> Self {
        let options = Options { threads: NonZeroUsize::MIN, ..Options::new(Budget::Work(12)) };
        let height = pack(&problem, &options, &AtomicBool::new(false), |_| {}).height;
        Self { gap: 0.9 * (height / problem.area_bound() - 1.0), problem }
    }
}

/// Running means of the gradient and of its square.
struct Adam {
    moments: Vec<[f32; 2]>,
    steps: i32,
}

impl Adam {
    fn step(&mut self, evaluator: &mut Evaluator, mut gradient: Evaluator, rate: f32) {
        self.steps += 1;
        let filled = 1.0 - 0.995_f32.powi(self.steps);
        let weights = evaluator.rows_mut().flatten().zip(gradient.rows_mut().flatten());
        for ((weight, &mut slope), [mean, square]) in weights.zip(&mut self.moments) {
            *mean += 0.1 * (slope - *mean);
            *square += 0.005 * (slope * slope - *square);
            *weight -= rate * (*mean / ((*square / filled).sqrt() + 1e-6) + 0.003 * *weight);
        }
    }
}

pub fn fit(Arguments { rounds, seed, width, rate }: Arguments) -> io::Result<()> {
    let mut random = RandomStream::new(Seed(seed), 0);
    let count = rounds.div_ceil(ROUNDS_PER_INSTANCE);
    let mut instances: Vec<Instance> = (FAMILIES.iter().cycle().take(count as usize))
        .map(|&(family, pieces)| family.problem(pieces, random.below(usize::MAX) as u64))
        .map(Instance::new)
        .collect();

    let (mut evaluator, mut usual_rises) = (Evaluator::trained().clone(), UsualRises::default());
    let mut adam =
        Adam { moments: vec![[0.0; 2]; evaluator.rows_mut().flatten().count()], steps: 0 };
    for round in 0..rounds {
        let Instance { problem, gap } = &mut instances[(round % count) as usize];
        let (ceiling, mut trace) = (problem.area_bound() * (1.0 + *gap), Trace::default());
        let fits = fits_by_corners(problem, ceiling, &evaluator, width, round, &mut trace);
        *gap *= if fits { 0.955 } else { 1.09 };

        let gradient = trace.gradient(&evaluator, fits, &mut usual_rises, &mut random);
        let (warm_up, rest) = ((round as f32 / 100.0).min(1.0), 1.0 - round as f32 / rounds as f32);
        adam.step(&mut evaluator, gradient, rate * warm_up * rest);

        if (round + 1) % (2 * count) == 0 {
            let logarithms = instances.iter().map(|each| each.gap.ln());
            let typical = 100.0 * (logarithms.sum::<f64>() / count as f64).exp();
            writeln!(io::stderr(), "round {}: the typical gap is {typical:.3}%", round + 1)?;
        }
    }
    for row in evaluator.rows_mut() {
        writeln!(io::stdout(), "{}", row.map(|weight| format!("{weight:6.3}")).join(" "))?;
    }
    Ok(())
}
