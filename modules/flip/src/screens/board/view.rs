//! Where the analysis board's parts lie, and how its cloth and its best line look.

use flip_core::rules::Seat;
use flip_core::words;
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::module::Context;
use flipstack_host::ui::{GAP, Theme};

use super::line::BestLine;
use super::study::Study;
use crate::screens::choosing::Pointing;
use crate::screens::felt::{self, Felt, Marks};
use crate::screens::frame::{Frame, bottom_row};

pub struct Layout {
    pub frame: Frame,
    pub strip: Rect,
    pub line_heading: Rect,
    pub line: Rect,
    pub list_heading: Rect,
    pub list: Rect,
    /// From the top down.
    pub buttons: [Rect; 4],
}

impl Layout {
    pub fn new(context: &Context) -> Self {
        let mut frame = Frame::new(context.page());
        let strip = frame.cut_strip(frame.panel.height * 0.23);
        let (mut line, mut list) =
            (strip.inset_by(GAP, frame.page.room.length(4.0, 10.0)), frame.panel_inside());
        let mut buttons = [(); 4].map(|()| bottom_row(&mut list, frame.page.room));
        buttons.reverse();
        let (line_heading, list_heading) =
            (line.cut_top(24.0).inset_by(6.0, 0.0), list.cut_top(26.0));
        Self { frame, strip, line_heading, line, list_heading, list, buttons }
    }
}

pub fn draw_felt(
    canvas: &mut Canvas,
    study: &Study,
    felt: &Felt,
    pointing: Pointing,
    theme: &Theme,
) {
    let (game, choosing) = (study.variation().game(), study.choosing());
    let (result, last) = (words::round_result(game), study.round().steps().last());
    let status = match choosing.change_for() {
        _ if result.is_some() => "Wins",
        Some(_) => "Takes change",
        None => "To move",
    };
    felt::draw_cloth(canvas, felt, theme);
    felt::draw_players(canvas, felt, game, status, false);
    let told =
        |&step| format!("After move {}: {}", study.variation().cursor(), words::step(game, step));
    match (choosing.change_for(), result.or(last.map(told))) {
        (Some(played), _) => choosing.draw_running_total(canvas, felt, played),
        (None, caption) => {
            felt::draw_caption(canvas, felt, &caption.unwrap_or_else(|| words::opening(game)))
        }
    }
    let marks = Marks { picked: choosing.handling.picked().into(), ..Marks::default() };
    choosing.draw_dice(canvas, felt, marks, pointing);
}

pub fn draw_line(
    canvas: &mut Canvas,
    study: &Study,
    layout: &Layout,
    hovered: Option<usize>,
    theme: &Theme,
) {
    let (setup, style) =
        (study.variation().game().setup(), layout.frame.page.room.text(theme.body()).bold());
    let (mut heading, position) = (layout.line_heading, words::position(study.round()));
    canvas.label(
        &position,
        heading.cut_right(theme.small().width(&position) + GAP),
        Align::Right,
        theme.small(),
    );
    let text = match study.values().first() {
        Some(&(_, value)) => {
            let winner = setup.name(if value > 0 { Seat::One } else { Seat::Two });
            format!("Best line: {winner} {}", words::result(value.abs()))
        }
        None if study.round().state().is_over() => "The round is over".to_owned(),
        None => "Best line".to_owned(),
    };
    canvas.label(&text, heading, Align::Left, style.fitted(&text, heading.width));
    BestLine::new(study.best_line(), layout.line).draw(canvas, hovered, theme);
}
