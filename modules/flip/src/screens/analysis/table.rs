//! The analysis board's table: its controls, its caption, and the values and marks on its dice.

use flip_core::review::{Mistake, for_seat};
use flip_core::rules::Move;
use flipstack_host::draw::Canvas;
use flipstack_host::module::Context;
use flipstack_host::text;
use flipstack_host::ui::{Highlight, Layout, Theme};

use super::parts::{round_result, side_color, status};
use super::playback::Frame;
use super::study::Study;
use crate::screens::board::{Gesture, Marks, ON_CLOTH, Tag, Turn, draw_caption, signed};
use crate::wording;

pub fn view<'a>(study: &'a Study, context: &Context) -> Layout<'a, Gesture> {
    study.board.view(study.shown(), context, |layout| {
        Layout::stack().keys(turn(study).commands(
            &layout,
            study.shown().setup(),
            has_change_bar(study),
        ))
    })
}

/// `gesture` picks out the scene's actions that are gestures.
pub fn draw<A>(
    study: &Study,
    canvas: &mut Canvas,
    highlight: &Highlight<A>,
    gesture: fn(&A) -> Option<Gesture>,
    theme: &Theme,
) {
    let (game, board) = (study.shown(), &study.board);
    board.draw_table(canvas, game, status(game), false, theme);
    match has_change_bar(study) {
        true => turn(study).draw_bar(canvas, &caption(study)),
        false => draw_caption(canvas, &board.layout(), &caption(study)),
    }
    turn(study).draw_dice(canvas, marks(study), highlight, gesture);
}

/// The values are drawn here, since they follow the first seat and not the mover.
pub fn turn(study: &Study) -> Turn<'_> {
    let (round, board) = (study.shown().round(), &study.board);
    Turn { round, board, is_allowed: !round.state().is_over(), values: &[] }
}

/// Whether the line under the middle is for choosing change. A mistake's lines need it for
/// their captions.
fn has_change_bar(study: &Study) -> bool {
    study.frame().is_none() || !study.board.input.picked().is_empty()
}

/// The line under the middle's dice.
pub fn caption(study: &Study) -> String {
    let game = study.shown();
    let (number, told) = (game.round().steps().len(), |step| wording::step(game, step));
    match (study.frame(), study.mistake(), game.round().steps().last()) {
        (Some(Frame { line: 0, made: 0 }), Some(Mistake { made, .. }), _) => {
            text!("review-next-move", number = number + 1, step = told(game.round().step(made)))
        }
        (Some(Frame { made: 0, .. }), Some(Mistake { better, .. }), _) => {
            text!("review-instead", step = told(game.round().step(better)))
        }
        (Some(Frame { made: 2.., .. }), _, Some(&step)) if !game.round().state().is_over() => {
            text!("review-perfect-move", step = told(step))
        }
        (.., Some(&step)) => round_result(game)
            .unwrap_or_else(|| text!("review-move", number = number, step = told(step))),
        (.., None) => wording::opening(game),
    }
}

/// The best moves have gold rings, and a mistake has a cross.
fn marks(study: &Study) -> Marks {
    let round = study.shown().round();
    let dice = |choice| study.board.dice.moved_by(round.chooser(), choice);
    let mut marks = Marks { picked: study.board.input.picked().into(), ..Marks::default() };
    let mut values = study.values().to_vec();
    if let (Some(Frame { line, made: 0 }), Some(mistake)) = (study.frame(), study.mistake()) {
        marks.ringed = dice(mistake.better);
        values.push((mistake.better, for_seat(mistake.seat, mistake.before)));
        if line == 0 {
            // Change can share dice with the best change, and it was right to take those.
            let wrong = dice(mistake.made).into_iter().filter(|id| !marks.ringed.contains(id));
            marks.crossed = wrong.map(|id| (id, ON_CLOTH.bad)).collect();
            values.push((mistake.made, for_seat(mistake.seat, mistake.after)));
        }
    } else if let [(first, best), .., (_, worst)] = values[..]
        && best != worst
    {
        // The dice of several choices of change could not be told apart.
        let is_ringed =
            |it: &&(Move, _)| it.0 == first || it.1 == best && !matches!(it.0, Move::Take(_));
        marks.ringed = values.iter().filter(is_ringed).flat_map(|it| dice(it.0)).collect();
    }
    for (choice, value) in values.into_iter().filter(|it| !matches!(it.0, Move::Take(_))) {
        let tag = |id| (id, Tag::new(signed(value), side_color(value, ON_CLOTH)));
        let moved = dice(choice).first().map(|&id| study.board.dice.die(id));
        let is_alike = |die: &_| moved.is_some_and(|it| (it.pile, it.face) == *die);
        let alike = study.board.dice.all().into_iter().filter(|it| is_alike(&(it.pile, it.face)));
        marks.above.extend(alike.map(|die| tag(die.id)));
    }
    marks
}
