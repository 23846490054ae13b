//! What the analysis board adds when it reviews a match: its rounds, and each one's mistakes.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use flip_core::move_tree::{MoveTree, NodeId};
use flip_core::review::Review;
use flip_core::rules::Match;
use flipstack_host::input::Key;
use flipstack_host::module::Context;
use flipstack_host::text;
use flipstack_host::ui::{Command, Layout, Role, Text};

use crate::screens::solver::{Answer, SharedSolver};

/// The moves that have been tried in a match, by round. Clones share them.
#[derive(Clone, Default)]
pub struct Variations(Rc<RefCell<BTreeMap<usize, MoveTree>>>);

/// The round of a match that is being reviewed.
pub struct Reviewed {
    game: Match,
    /// Counted from 0.
    round: usize,
    pub review: Answer<Review>,
    variations: Variations,
}

impl Reviewed {
    pub fn new(
        game: &Match,
        round: usize,
        variations: Variations,
        solver: &SharedSolver,
        context: &Context,
    ) -> Self {
        let finished = game.rewound_to(round, usize::MAX);
        let review = solver.ask(context, move |solver| Review::of(finished.round(), solver));
        Self { game: game.clone(), round, review, variations }
    }

    /// The next round, or the one before.
    pub fn neighbour(&self, onwards: bool, solver: &SharedSolver, context: &Context) -> Self {
        let round = if onwards { self.round + 1 } else { self.round - 1 };
        Self::new(&self.game, round, self.variations.clone(), solver, context)
    }

    /// The round's moves, with the variations that were kept.
    pub fn tree(&self) -> MoveTree {
        let kept = self.variations.0.borrow().get(&self.round).cloned();
        kept.unwrap_or_else(|| MoveTree::new(&self.game.rewound_to(self.round, usize::MAX)))
    }

    pub fn keep(&self, tree: &MoveTree) {
        self.variations.0.borrow_mut().insert(self.round, tree.clone());
    }

    /// The round's next mistake, or the one before. The first follows the last.
    pub fn next_mistake(&self, tree: &MoveTree, cursor: NodeId, onwards: bool) -> Option<NodeId> {
        let all = self.review.get()?.mistakes.iter().map(|mistake| mistake.index + 1);
        let made = tree.played_before(cursor);
        let found = match onwards {
            true => all.min_by_key(|&number| (number <= made, number)),
            false => all.filter(|&number| number <= made && tree.played(number) != cursor).max(),
        };
        found.map(|number| tree.played(number)).filter(|&id| id != cursor)
    }

    /// The round's number, between buttons that show if there are other rounds. A click gives
    /// true for the next one.
    pub fn round_chooser<'a>(&self, context: &Context) -> Layout<'a, bool> {
        let (round, rounds, room) = (self.round + 1, self.game.round_number(), context.page().room);
        let button = |onwards, sign, label: &str, key, is_enabled| {
            let button = Command::new(onwards, sign).described(Role::Button, label);
            (rounds > 1)
                .then(|| button.key(key).help(text!("review-round-help")).enabled(is_enabled))
        };
        let [earlier, later] = [text!("review-earlier-round"), text!("review-later-round")];
        let style = room.text(context.theme().body()).bold();
        let title = Text::line(text!("review-round", round = round, rounds = rounds), style);
        let width = room.length(28.0, 36.0);
        Layout::row()
            .gap(2.0)
            .fixed(width, button(false, "‹", earlier, Key::PageUp, round > 1))
            .grow(1.0, if rounds > 1 { title.centered() } else { title })
            .fixed(width, button(true, "›", later, Key::PageDown, round < rounds))
    }
}
