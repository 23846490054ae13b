//! The searches. Each answers one question: do the pieces fit under this ceiling? An
//! [`Attempt`] is one run of one of them.

mod bin;
mod large_first;
mod remaining;
pub mod rows;
pub mod skyline;
pub mod staircase;

pub use bin::{Bin, Context, Direction, SearchResult};

use self::skyline::{Division, Weights};
use crate::budget::{Stopped, WorkCounter};
use crate::{Placement, Problem, outline};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Method {
    Skyline(&'static Weights),
    LargeFirst,
    /// The row search, whose rows may also run up the strip.
    Rows {
        sideways: bool,
    },
    Staircase,
}

impl Method {
    /// Whether finding nothing is a proof.
    pub fn is_exact(self) -> bool {
        matches!(self, Self::Rows { .. } | Self::Staircase)
    }
}

#[derive(Clone, Copy)]
pub struct Attempt {
    pub method: Method,
    pub ceiling: f64,
    /// About how many steps it may take.
    pub effort: f64,
    pub seed: u64,
    /// Its place in the plan.
    pub number: u64,
    /// How often its strategy has failed. Each failure leads to another direction and division.
    pub failures: u64,
}

pub enum Outcome {
    Packed(Vec<Placement>),
    /// It is proven that the pieces do not fit under the ceiling.
    Impossible,
    NotFound,
}

impl Attempt {
    /// Gives the outcome and the steps that it took, which are the same on any thread or machine.
    pub fn run(&self, problem: &Problem, work: WorkCounter) -> (Outcome, u64) {
        let bin = Bin::new(problem, self.ceiling);
        let mut context = Context::new(self.seed, self.number, work);
        let outcome = match self.search(&bin, &mut context) {
            Ok(Some(mut free)) => {
                outline::settle(&mut free, &bin.obstacles, bin.slack);
                Outcome::Packed(problem.with_free_at(free))
            }
            Ok(None) if self.method.is_exact() => Outcome::Impossible,
            Ok(None) | Err(Stopped) => Outcome::NotFound,
        };
        (outcome, context.work.spent)
    }

    fn search(&self, bin: &Bin, context: &mut Context) -> SearchResult {
        if self.method.is_exact() {
            context.work.limit_to(self.effort as u64);
        }
        // Many attempts are withdrawn before they start.
        context.work.spend(bin.sizes.len() + bin.obstacles.len())?;
        let direction = Direction::choose(bin, self.failures);
        let found = match self.method {
            Method::Staircase => return staircase::search(bin, &mut context.work),
            Method::Rows { sideways: false } => return rows::search(bin, &mut context.work),
            Method::Rows { sideways: true } => {
                let found = rows::search(&bin.transposed(), &mut context.work)?;
                return Ok(found.map(|places| places.iter().map(Placement::transposed).collect()));
            }
            Method::LargeFirst => large_first::search(&direction.turn(bin), self.effort, context)?,
            Method::Skyline(weights) => {
                let (bin, division) = (direction.turn(bin), Division::choose(bin, self.failures));
                skyline::search(&bin, division, weights, self.effort, context)?
                    .into_iter()
                    .collect()
            }
        };
        Ok(found.map(|places| places.iter().map(|it| direction.turn_back(it, bin)).collect()))
    }
}
