//! Tests that look inside the screen while it is played.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use block_ui::handling::Surface;
use blocks::{Block, Rgb, catalog, measure};
use flipstack_base::testing::seeded_cases;
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::harness::Harness;
use flipstack_host::input::{Input, Key};
use flipstack_host::module::{Context, Next, Scene};
use flipstack_host::ui::{Command, Highlight, View};
use flipstack_testing::any_input;
use proptest::prelude::*;

use super::support::at;
use crate::board::Board;
use crate::hints::{Hint, Placing};
use crate::level::Level;
use crate::screens::play::Play;
use crate::screens::play::state::Action;
use crate::testing::registry;

/// Runs the play screen, and copies out what the tests check after every call.
struct Watched {
    play: Option<Play>,
    seen: Rc<RefCell<Seen>>,
}

#[derive(Default)]
struct Seen {
    board: Option<Board>,
    hint: Option<Hint>,
    rects: Vec<Rect>,
    held: Option<(usize, Block)>,
    /// The screen itself, once the host has dropped it.
    closed: Option<Play>,
}

impl Watched {
    fn open(level: Level, (width, height): (u32, u32)) -> (Rc<RefCell<Seen>>, Harness) {
        let (mut harness, seen) = (Harness::new(registry()), Rc::default());
        harness.resize(width, height);
        let play = Some(Play::new(level, harness.context()));
        harness.show(Self { play, seen: Rc::clone(&seen) });
        (seen, harness)
    }

    fn play(&self) -> &Play {
        self.play.as_ref().unwrap()
    }

    fn watch<T>(&mut self, call: impl FnOnce(&mut Play) -> T) -> T {
        let play = self.play.as_mut().unwrap();
        let result = call(play);
        self.seen.replace(Seen {
            board: Some(play.board().clone()),
            hint: play.hints.hint().cloned(),
            rects: (0..play.count()).map(|index| play.rect_of(index)).collect(),
            held: play.handling.hand().map(|hand| (hand.index, hand.block)),
            closed: None,
        });
        result
    }
}

impl Drop for Watched {
    fn drop(&mut self) {
        self.seen.borrow_mut().closed = self.play.take();
    }
}

/// The play screen as the host lays it out in a window of this size.
pub fn laid_out(level: Level, size: (u32, u32)) -> Play {
    let (seen, harness) = Watched::open(level, size);
    drop(harness);
    seen.take().closed.unwrap()
}

impl Scene for Watched {
    type Action = Action;

    fn title(&self) -> String {
        self.play().title()
    }

    /// It does not call the screen's own, which would start a search for par.
    fn enter(&mut self, _: &mut Context) -> Next {
        self.watch(Play::arrange_shelf);
        Next::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        self.play().view(context)
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        self.play().commands(context)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        // It stays, wherever the screen would go.
        _ = self.watch(|play| play.act(action, context));
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        let play = self.play();
        let would_leave = !play.is_holding()
            && play.overlay.is_none()
            && play.selection.is_empty()
            && input.keystroke().is_some_and(|stroke| stroke.key == Key::Escape);
        self.watch(|play| play.input(input, context)).or(would_leave.then_some(Next::Stay))
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        self.watch(|play| play.advance(elapsed, context))
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        self.play().draw(canvas, highlight, context);
        self.play().draw_above(canvas, context);
    }
}

fn board_of(seen: &RefCell<Seen>) -> Board {
    seen.borrow().board.clone().unwrap()
}

#[test]
fn following_the_hints_with_an_unsteady_mouse_ends_the_largest_level_at_par() {
    let level = catalog::sets()[0].levels.last().unwrap();
    let (watched, mut game) = Watched::open(level.into(), (1100, 760));
    game.key('m');
    game.key(Key::Enter);
    game.key('c');
    let hint = |game: &mut Harness| {
        game.key('h');
        game.settle();
        watched.borrow().hint.clone().unwrap()
    };
    while let Hint::Place(Placing { block, target, in_the_way, .. }) = hint(&mut game) {
        hint(&mut game);
        if !in_the_way.is_empty() {
            hint(&mut game);
        }
        let from = watched.borrow().rects[block].center();
        game.press(from);
        if board_of(&watched).spots()[block].block.width() != target.width() {
            game.key(Key::Space);
        }
        game.release(at(target.x(), target.y()).offset(5.0, -6.0));
        assert_eq!(board_of(&watched).spots()[block].block, target);
    }
    assert_eq!(board_of(&watched).earned_score(), Some(level.par));
}

proptest! {
    #![proptest_config(seeded_cases(20))]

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
        let ((watched, mut game), first) = (Watched::open(level.clone(), (1100, 760)), Board::new(level.blocks.clone()));
        for input in gestures.concat() {
            game.send(&input);
            game.advance(Duration::from_millis(50));
            game.text();

            let board = board_of(&watched);
            let mut now: Vec<Block> = board.spots().iter().map(|spot| spot.block).collect();
            watched.borrow().held.iter().for_each(|&(index, block)| now[index] = block);
            prop_assert!(measure::is_rearrangement(&level.blocks, &now));
            prop_assert!(board.others(&[]).iter().all(|block| !block.sticks_out()));
            let is_fresh = |index: usize| board.spots()[index] == first.spots()[index];
            prop_assert!((0..now.len()).all(|index| is_fresh(index) || !board.stats().overlaps[index]));
            if !game.scene_type().ends_with("Watched") {
                break;
            }
        }
        let (reopened, board) = (Play::new(level, game.context()), board_of(&watched));
        prop_assert_eq!(reopened.session.board().spots(), board.spots());
    }
}
