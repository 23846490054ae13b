//! One search under one ceiling.

use super::beam::{self, Division, Weights};
use super::bin::Bin;
use super::geometry::Placement;
use super::meter::{Meter, Stopped};
use super::orientation::Orientation;
use super::problem::Problem;
use super::{corners, exact, gravity, large_first};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Method {
    Beam(&'static Weights),
    /// Beam search on the few largest pieces, and then on the rest in the room that those leave.
    LargeFirst,
    /// Beam search from the corners of the free room, wherever they are.
    Corners,
    Exact,
}

#[derive(Debug, Clone, Copy)]
pub struct Attempt {
    pub method: Method,
    pub ceiling: f64,
    /// In steps.
    pub effort: f64,
    pub seed: u64,
    /// Its place in the plan.
    pub number: u64,
    /// How often its tactic has failed. Each failure gives another orientation and division their turn.
    pub turn: u64,
}

pub enum Finding {
    Packing(Vec<Placement>),
    /// Nothing fits under the ceiling.
    Proof,
    Nothing,
}

impl Attempt {
    /// Gives the finding and the steps that it took, which are the same on any thread or machine.
    pub fn run(&self, problem: &Problem, meter: Meter) -> (Finding, u64) {
        let bin = Bin::new(problem, self.ceiling);
        let is_exact = self.method == Method::Exact;
        let mut meter = if is_exact { meter.at_most(self.effort as u64) } else { meter };
        let finding = match self.search(&bin, &mut meter) {
            Ok(Some(mut free)) => {
                gravity::settle(&mut free, &bin.obstacles, bin.slack);
                Finding::Packing(problem.with_free_at(free))
            }
            Ok(None) if is_exact => Finding::Proof,
            Ok(None) | Err(Stopped) => Finding::Nothing,
        };
        (finding, meter.spent())
    }

    fn search(&self, bin: &Bin, meter: &mut Meter) -> Result<Option<Vec<Placement>>, Stopped> {
        // Many attempts are withdrawn before they start.
        meter.spend(bin.sizes.len() + bin.obstacles.len())?;
        let (rng, orientation) = (
            &mut crate::seed::stream(self.seed, self.number),
            Orientation::for_turn(bin, self.turn),
        );
        let found = match self.method {
            Method::Exact => return exact::search(bin, meter),
            Method::Corners => return corners::search(bin, self.effort, rng, meter),
            Method::LargeFirst => {
                large_first::search(&orientation.turn(bin), self.effort, rng, meter)?
            }
            Method::Beam(weights) => {
                let division = Division::for_turn(bin, self.turn);
                let found = beam::search(
                    &orientation.turn(bin),
                    division,
                    weights,
                    self.effort,
                    rng,
                    meter,
                )?;
                found.into_iter().collect()
            }
        };
        Ok(found
            .map(|places| places.iter().map(|place| orientation.turn_back(place, bin)).collect()))
    }
}
