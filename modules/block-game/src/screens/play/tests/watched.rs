//! Tests that look inside the screen while it is played.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use block_ui::handling::Surface;
use blocks::{Block, Rgb, catalog, measure};
use flipstack_base::testing::seeded_cases;
use flipstack_host::draw::Canvas;
use flipstack_host::harness::Harness;
use flipstack_host::input::{Input, Key};
use flipstack_host::module::{Context, Next, Scene, Screen};
use flipstack_host::ui::{Command, Highlight};
use flipstack_testing::any_input;
use proptest::prelude::*;

use super::support::at;
use crate::board::Board;
use crate::hints::{Hint, Placing};
use crate::level::Level;
use crate::screens::play::Play;
use crate::screens::play::commands::Action;
use crate::testing::registry;

/// The play screen, with its insides in reach while the host runs it.
#[derive(Clone)]
struct Watched(Rc<RefCell<Play>>);

impl Watched {
    fn new(level: Level) -> (Self, Harness) {
        let mut harness = Harness::new(registry());
        let watched = Self(Rc::new(RefCell::new(Play::new(level, harness.context()))));
        harness.show(Screen::from(watched.clone()));
        (watched, harness)
    }

    fn board(&self) -> Board {
        self.0.borrow().session.board().clone()
    }
}

impl Scene for Watched {
    type Action = Action;

    fn title(&self) -> String {
        self.0.borrow().title()
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        self.0.borrow().commands(context)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        // It stays, wherever the screen would go.
        _ = self.0.borrow_mut().act(action, context);
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        let mut play = self.0.borrow_mut();
        let would_leave = !play.stage.is_holding()
            && play.menu.is_none()
            && play.stage.scenery.selection.is_empty()
            && input.keystroke().is_some_and(|stroke| stroke.key == Key::Escape);
        play.input(input, context).or(would_leave.then_some(Next::Stay))
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        self.0.borrow_mut().advance(elapsed, context)
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        self.0.borrow().draw(canvas, highlight, context);
        self.0.borrow().draw_above(canvas, context);
    }
}

#[test]
fn following_the_hints_with_an_unsteady_mouse_ends_the_largest_level_at_par() {
    let level = catalog::sets()[0].levels.last().unwrap();
    let (watched, mut game) = Watched::new(level.into());
    let hint = |game: &mut Harness| {
        game.key('h');
        game.settle();
        watched.0.borrow().adviser.hint().unwrap().clone()
    };
    while let Hint::Place(Placing { block, target, in_the_way, .. }) = hint(&mut game) {
        hint(&mut game);
        if !in_the_way.is_empty() {
            hint(&mut game);
        }
        let from = watched.0.borrow().snapshot(game.context()).places.place_of(block).center();
        game.press(from);
        if watched.board().spots()[block].block.width() != target.width() {
            game.key(Key::Space);
        }
        game.release(at(target.x(), target.y()).offset(5.0, -6.0));
        assert_eq!(watched.board().spots()[block].block, target);
    }
    assert_eq!(watched.board().earned_score(), Some(level.par));
}

proptest! {
    #![proptest_config(seeded_cases(48))]

    #[test]
    fn no_input_panics_or_loses_a_block(
        gestures in prop::collection::vec(any_input(), 0..200),
        has_oddities: bool,
    ) {
        let mut blocks = catalog::sets()[1].levels[3].blocks.clone();
        if has_oddities {
            let odd = [(9e99, 3.0, 2.0), (0.5, 1e-12, 0.3), (-4.0, 0.1, 1.0)];
            blocks.extend(odd.map(|(x, width, height)| Block::new(x, 0.5, width, height, Rgb::new(0, 0, 0))));
        }
        let level = Level::new("Any", blocks.into());
        let ((watched, mut game), first) = (Watched::new(level.clone()), Board::new(level.blocks.clone()));
        for input in gestures.concat() {
            game.send(&input);
            game.advance(Duration::from_millis(50));
            game.text();

            let board = watched.board();
            let mut now: Vec<Block> = board.spots().iter().map(|spot| spot.block).collect();
            watched.0.borrow().stage.handling.hand().iter().for_each(|hand| now[hand.index] = hand.block());
            prop_assert!(measure::is_rearrangement(&level.blocks, &now));
            prop_assert!(board.others(&[]).iter().all(|block| !block.sticks_out()));
            let is_fresh = |index: usize| board.spots()[index] == first.spots()[index];
            prop_assert!((0..now.len()).all(|index| is_fresh(index) || !board.standing().overlaps[index]));
            if !game.scene_type().ends_with("Watched") {
                break;
            }
        }
        let (reopened, board) = (Play::new(level, game.context()), watched.board());
        prop_assert_eq!(reopened.session.board().spots(), board.spots());
    }
}
