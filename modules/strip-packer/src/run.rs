//! One run of the packer, from the first packing to the last.

use std::sync::atomic::AtomicBool;

use super::bin::Bin;
use super::meter::Meter;
use super::options::Options;
use super::problem::Problem;
use super::record::{Packing, Record};
use super::{greedy, shelves, workers};

/// Packs until the budget is spent, `cancel` is set, the height is proven optimal or the goal is
/// decided.
///
/// `on_better` is called on this thread with the first packing, at once, and then with each
/// lower one.
pub fn pack(
    problem: &Problem,
    options: &Options,
    cancel: &AtomicBool,
    mut on_better: impl FnMut(&Packing),
) -> Packing {
    let mut meter = Meter::new(options.budget, cancel);
    let mut record = Record::new(problem, options.goal, &mut on_better);
    record.offer(greedy::best_fit(problem));
    if problem.free().count() > Bin::MANY && !record.is_final() {
        // If this is stopped, the workers see that too.
        shelves::improve(&mut record, &mut meter).ok();
    }
    workers::improve(&mut record, options, &mut meter);
    record.into_best()
}
