//! Searches in the background for the par of a level that the player keeps changing.

use block_ui::ParSearch;
use blocks::Block;
use blocks::par::Par;
use flipstack_host::module::Context;

#[derive(Default)]
pub struct LivePar {
    search: ParSearch,
    /// A search is needed. It waits until the blocks stop moving, so that a drag starts only one.
    is_due: bool,
}

impl LivePar {
    /// Searches only if the par is not known.
    pub fn new(known: Option<Par>) -> Self {
        Self { is_due: known.is_none(), search: ParSearch::finished(known) }
    }

    /// It can still improve while [`Self::is_searching`].
    pub fn best(&self) -> Option<&Par> {
        self.search.best_so_far().map(AsRef::as_ref)
    }

    pub fn is_searching(&self) -> bool {
        self.is_due || self.search.is_running()
    }

    /// Stops the search while another screen shows. The next `advance` starts it again.
    pub fn suspend(&mut self) {
        if self.is_searching() {
            *self = Self::new(None);
        }
    }

    /// Starts a search that is due, unless the blocks are moving. Returns whether the par changed.
    pub fn advance(&mut self, blocks: &[Block], is_moving: bool, context: &Context) -> bool {
        if self.is_due && !is_moving {
            (self.search, self.is_due) = (ParSearch::start(blocks, context), false);
        }
        self.search.poll(context)
    }
}
