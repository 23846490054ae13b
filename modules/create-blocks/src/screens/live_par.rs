//! The par of a level that keeps changing.

use block_ui::ParSearch;
use blocks::Block;
use blocks::par::Par;
use flipstack_host::module::Context;

#[derive(Default)]
pub struct LivePar {
    search: ParSearch,
    /// The search waits for the level to come to rest, so that a drag sets off no flood of them.
    is_due: bool,
}

impl LivePar {
    /// Unless it is known, a search is due.
    pub fn new(known: Option<Par>) -> Self {
        Self { is_due: known.is_none(), search: ParSearch::finished(known) }
    }

    /// The best so far, while [`Self::is_searching`].
    pub fn best(&self) -> Option<&Par> {
        self.search.best_so_far().map(AsRef::as_ref)
    }

    pub fn is_searching(&self) -> bool {
        self.is_due || self.search.is_running()
    }

    /// Frees the cores for another screen. The search starts over when this one is back.
    pub fn suspend(&mut self) {
        if self.is_searching() {
            *self = Self::new(None);
        }
    }

    /// Starts a search that is due, if the blocks are at rest. Says whether one has found more.
    pub fn advance(&mut self, at_rest: Option<&[Block]>, context: &Context) -> bool {
        if let Some(blocks) = at_rest.filter(|_| self.is_due) {
            (self.search, self.is_due) = (ParSearch::start(blocks, context), false);
        }
        self.search.poll(context)
    }
}
