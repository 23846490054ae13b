//! Refits one set of the skyline search's weights, starting from those in use, and prints it.
//!
//! `cargo run --release --example fit_weights -- SET [ROUNDS] [SEED]`
//!
//! The method is simultaneous-perturbation stochastic approximation. Each round nudges every
//! weight up or down at random, searches one generated instance with that and with the opposite
//! nudge, and moves a little towards whichever got further.

#[path = "../benches/pack/families.rs"]
mod families;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;

use blocks::RandomStream;
use clap::{Parser, ValueEnum};
use flipstack::Seed;
use strip_packer::fitting::{Risk, Weights, unplaced};
use strip_packer::{Budget, Options, Problem, pack};

use crate::families::Family;

/// How far a weight is nudged, and how far the first round can move it, in logarithms.
const NUDGE: f64 = 0.3;
const FIRST_STEP: f64 = 0.035;

/// Enough rounds on each instance for its ceiling to settle, and too few to learn it by heart.
const ROUNDS_PER_INSTANCE: u64 = 40;

#[derive(Parser)]
struct Arguments {
    set: Set,
    #[arg(default_value_t = 8000)]
    rounds: u64,
    #[arg(default_value_t = 0)]
    seed: u64,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Set {
    Loose,
    Tight,
    Many,
    Mixed,
    Around,
}

impl Set {
    fn weights(self) -> Weights {
        match self {
            Self::Loose => Weights::LOOSE,
            Self::Tight => Weights::TIGHT,
            Self::Many => Weights::MANY,
            Self::Mixed => Weights::MIXED,
            Self::Around => Weights::AROUND,
        }
    }

    /// The families that it is fitted to, with their numbers of pieces.
    fn families(self) -> &'static [(Family, usize)] {
        use Family::*;
        match self {
            Self::Loose => &[(Scatter, 20), (Scatter, 30), (Scatter, 40), (Scatter, 100)],
            Self::Tight => &[(Burke, 40), (Burke, 60), (Burke, 100), (Burke, 200), (Cx, 60)],
            Self::Many => &[(Nice, 300), (Nice, 1000), (Path, 1000), (Scatter, 500), (Nice, 600)],
            Self::Mixed => &[
                (Path, 100),
                (Path, 400),
                (Spread, 200),
                (SpreadReal, 300),
                (Cx, 60),
                (Cx, 150),
                (Burke, 200),
                (Zdf, 32),
            ],
            Self::Around => &[(MidAir, 20), (MidAir, 30), (MidAir, 40), (Kept, 30), (Kept, 40)],
        }
    }
}

/// A problem, and a ceiling that is kept where about half of the searches succeed.
struct Instance {
    problem: Problem,
    bound: f64,
    /// The ceiling's height above the bound.
    gap: f64,
}

impl Instance {
    fn new(problem: Problem, set: Set) -> Self {
        let bound = problem.area_bound();
        if set == Set::Tight {
            return Self { problem, bound, gap: 0.0 };
        }
        let work = 30 + problem.pieces().len() as u64 / 8;
        let options = Options { threads: NonZeroUsize::MIN, ..Options::new(Budget::Work(work)) };
        let height = pack(&problem, &options, &AtomicBool::new(false), |_| {}).height;
        Self { gap: (height - bound).max(1e-3 * bound), problem, bound }
    }

    /// 0 for a success. A failure costs a half, and up to 1 more the sooner it came.
    fn loss(&self, weights: &Weights, seed: Seed) -> f64 {
        let count = self.problem.pieces().len() as f64;
        let is_whole = self.problem.pieces().iter().all(|piece| piece.size().height.fract() == 0.0);
        let ceiling = self.bound + self.gap;
        let ceiling = if is_whole { ceiling.round().max(self.bound.ceil()) } else { ceiling };
        match unplaced(&self.problem, ceiling, weights, 1.5e5 + 600.0 * count, seed.0) {
            0.0 => 0.0,
            share => 0.5 + (share * count).ln_1p() / count.ln_1p(),
        }
    }
}

fn main() -> io::Result<()> {
    let Arguments { set, rounds, seed } = Arguments::parse();
    let mut random = RandomStream::new(Seed(seed), 0);
    let families =
        set.families().iter().cycle().take(rounds.div_ceil(ROUNDS_PER_INSTANCE) as usize);
    let mut instances: Vec<Instance> = families
        .map(|&(family, count)| {
            Instance::new(family.problem(count, random.below(usize::MAX) as u64), set)
        })
        .collect();

    let mut weights = set.weights();
    let count = instances.len() as u64;
    for round in 0..rounds {
        let instance = &mut instances[(round % count) as usize];
        let signs: Vec<f64> = numbers(set, &mut weights)
            .iter()
            .map(|_| if random.coin() { 1.0 } else { -1.0 })
            .collect();
        let [up, down] = [NUDGE, -NUDGE]
            .map(|nudge| instance.loss(&moved(set, weights, &signs, nudge), Seed(round)));
        let step = FIRST_STEP * (1.0 - 0.9 * round as f64 / rounds as f64);
        weights = moved(set, weights, &signs, step * (down - up));
        instance.gap *=
            [up, down].map(|loss| if loss == 0.0 { 0.92 } else { 1.06 }).iter().product::<f64>();

        if (round + 1) % (4 * count) == 0 {
            let logarithms = instances.iter().map(|each| (each.gap / each.bound).max(1e-4).ln());
            let typical = (logarithms.sum::<f64>() / count as f64).exp();
            writeln!(
                io::stderr(),
                "round {}: the typical gap is {:.3}%",
                round + 1,
                100.0 * typical
            )?;
        }
    }
    for number in numbers(set, &mut weights) {
        *number = format!("{number:.1e}").parse().expect("a float reads what it wrote");
    }
    writeln!(io::stdout(), "{weights:#?}")
}

fn moved(set: Set, mut weights: Weights, signs: &[f64], distance: f64) -> Weights {
    for (number, sign) in numbers(set, &mut weights).into_iter().zip(signs) {
        *number *= (sign * distance).exp();
    }
    weights
}

/// The weights that matter to a set's instances. Any other would only wander.
fn numbers(set: Set, weights: &mut Weights) -> Vec<&mut f64> {
    // With no `..`, so that a new weight cannot be forgotten here.
    let Weights {
        leniency,
        late_leniency,
        least_waste,
        most_given_up,
        each_segment,
        open_width,
        each_valley,
        headroom,
        valley,
        segment,
        step,
        beneath,
        beside,
        between,
        each_obstacle,
        piece_area,
        piece_sides,
        short_side,
        piece_length,
        upright,
        noise,
        cell,
        endgame,
        early_width,
    } = weights;
    let mut numbers = vec![leniency, late_leniency, least_waste, most_given_up];
    numbers.extend([each_segment, open_width, each_valley, cell, endgame, early_width]);
    numbers.extend([piece_area, piece_sides, short_side, piece_length, noise]);
    let mut risks = vec![headroom, valley, segment, step];
    match set {
        Set::Tight | Set::Many | Set::Mixed => numbers.push(upright),
        Set::Loose => {}
        Set::Around => {
            numbers.push(each_obstacle);
            risks.extend([beneath, beside, between]);
        }
    }
    numbers.extend(risks.into_iter().flat_map(|Risk { rate, cap }| [rate, cap]));
    numbers
}
