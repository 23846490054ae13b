//! Checks that a change to the data folder survives a kill or a failure at any write.

use std::fmt::Debug;

use super::Harness;
use crate::store::{Fault, FaultKind};

impl Harness {
    /// Fails unless `change` is saved whole or not at all, wherever it is interrupted.
    ///
    /// For every N, a run from `prepare` makes the change, and the store's writes fail after the
    /// Nth: all of them, as after a kill, or those to one file. In the next run, `state` must find
    /// what it finds with no change or with the whole change. If the disk works again before the
    /// run ends, it must find the whole change. Returns the states before and after.
    #[track_caller]
    pub fn assert_all_or_nothing<S: PartialEq + Debug>(
        prepare: impl Fn() -> Self,
        change: impl Fn(&mut Self),
        state: impl Fn(&mut Self) -> S,
    ) -> [S; 2] {
        let run = |fault: Option<Fault>, recovers: bool| {
            let mut harness = prepare();
            harness.context().store().flush();
            harness.context().store().set_fault(fault);
            change(&mut harness);
            let store = harness.context().store();
            store.flush();
            let has_failed = store.has_fault_happened();
            if recovers {
                store.set_fault(None);
                assert!(store.flush(), "the store has not caught up");
            }
            (state(&mut harness.restart()), has_failed)
        };
        let (before, (after, _)) = (state(&mut prepare().restart()), run(None, false));
        for (kind, recovers) in
            [(FaultKind::AllFiles, false), (FaultKind::OneFile, false), (FaultKind::OneFile, true)]
        {
            for writes in 0.. {
                let (found, has_failed) = run(Some(Fault::after(writes, kind)), recovers);
                assert!(
                    found == after || found == before && has_failed && !recovers,
                    "{kind:?} failed after {writes} writes (recovers: {recovers})\n\
                     before: {before:?}\n after: {after:?}\n found: {found:?}"
                );
                if !has_failed {
                    assert!(writes > 0, "the change writes nothing");
                    break;
                }
            }
        }
        [before, after]
    }
}
