//! Where the summary's parts lie, and the words and figures in them.

use flip_core::match_file::MatchFile;
use flip_core::review::Analysis;
use flip_core::rules::Seat;
use flip_core::words;
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::messages::counted;
use flipstack_host::ui::{GAP, Page, Room, Theme, star};

use super::graph::draw_rank;
use crate::screens::felt::{ON_FELT, draw_cloth_patch, signed};
use crate::screens::frame::light_row;
use crate::screens::mistake::{draw_mistake, mistake_color};

pub struct Layout {
    pub room: Room,
    pub banner: Rect,
    pub panels: [Rect; 2],
    pub graph_heading: Rect,
    pub graph: Rect,
    figures: Rect,
    moves_heading: Rect,
    pub moves: [Rect; 3],
    pub buttons: Rect,
}

impl Layout {
    pub fn new(Page { body, room, .. }: Page) -> Self {
        let mut area = body.centered(body.width.min(1280.0), body.height.min(640.0));
        let banner = area.cut_top((area.height * 0.17).round());
        let buttons = area.cut_bottom(room.control_height());
        area = area.inset_by(0.0, room.gap());
        let side = area.cut_right((area.width * 0.36).clamp(248.0, 400.0).round());
        area.cut_right(room.gap());
        let [mut graph, mut rest] = [area, side].map(|panel| panel.inset(room.length(12.0, 18.0)));
        // Four lines of figures, a heading and three moves of two lines each.
        let line = (rest.height / 11.6).floor();
        let figures = rest.cut_top(4.0 * line);
        rest.cut_top(line / 2.0);
        let moves_heading = rest.cut_top(line);
        let moves = [(); 3].map(|()| rest.cut_top((2.0 * line).min(60.0)).inset_by(-6.0, 1.0));
        Self {
            room,
            banner,
            panels: [area, side],
            graph_heading: graph.cut_top(line),
            graph,
            figures,
            moves_heading,
            moves,
            buttons,
        }
    }
}

/// `afterword` ends the line of details.
pub fn draw_banner(
    canvas: &mut Canvas,
    sheet: &MatchFile,
    afterword: Option<&str>,
    layout: &Layout,
    theme: &Theme,
) {
    let (game, setup) = (&sheet.game, sheet.game.setup());
    let first = game.winner().unwrap_or(Seat::One);
    let score = format!("{} to {}", game.score(first), game.score(first.other()));
    let headline = match (game.winner(), game.resigned()) {
        (Some(_), None) => format!("{} wins the match, {score}", setup.name(first)),
        (Some(_), Some(seat)) => {
            format!("{} resigns: {} wins the match", setup.name(seat), setup.name(first))
        }
        (None, _) => format!("An unfinished match, at {score}"),
    };
    let details = [
        Some(words::pairing(game)),
        sheet.date.map(|date| date.to_string()),
        words::copy_or_aided(sheet.is_copy, sheet.aided)
            .map(|standing| format!("{standing}, not rated")),
        afterword.map(String::from),
    ];
    let details = details.into_iter().flatten().collect::<Vec<_>>().join("  ·  ");

    draw_cloth_patch(canvas, layout.banner, theme);
    let mut lines =
        layout.banner.centered(layout.banner.width - 4.0 * GAP, layout.room.length(52.0, 68.0));
    let (top, style) = (lines.cut_top(lines.height * 0.6), layout.room.text(ON_FELT.title()));
    let style = style.fitted(&headline, top.width - 10.0 * GAP);
    canvas.label(&headline, top, Align::Center, style);
    if !words::congratulations(game).is_empty() {
        let reach = style.width(&headline) / 2.0 + style.size;
        for side in [-reach, reach] {
            star(canvas, top.center().offset(side, 0.0), style.size / 2.0, true, ON_FELT);
        }
    }
    canvas.label(
        &details,
        lines,
        Align::Center,
        ON_FELT.body().colored(ON_FELT.muted).fitted(&details, lines.width),
    );
}

pub fn draw_figures(canvas: &mut Canvas, analysis: &Analysis, layout: &Layout, theme: &Theme) {
    let (game, style) = (&analysis.game, theme.body());
    let rows = [
        ("", Seat::BOTH.map(|seat| game.setup().name(seat).to_owned())),
        ("Score", Seat::BOTH.map(|seat| game.score(seat).to_string())),
        ("Luck", Seat::BOTH.map(|seat| signed(analysis.luck(seat)))),
        ("Points lost", Seat::BOTH.map(|seat| analysis.points_lost(seat).to_string())),
    ];
    for ((label, cells), mut row) in rows.into_iter().zip(layout.figures.rows(4, 0.0)) {
        canvas.line(row.at(0.0, 1.0), row.at(1.0, 1.0), 1.0, theme.line.faded(0.6));
        canvas.label(label, row.cut_left(style.width("Points lost") + 1.0), Align::Left, style);
        for ((cell, place), color) in cells.iter().zip(row.columns(2, GAP / 2.0)).zip(theme.players)
        {
            let style = match label {
                "" => layout.room.text(style.bold()).colored(color).fitted(cell, place.width),
                _ => style.bold().tabular(),
            };
            canvas.label(cell, place, Align::Right, style);
        }
    }
}

pub fn draw_costliest(
    canvas: &mut Canvas,
    analysis: &Analysis,
    hovered: Option<usize>,
    layout: &Layout,
    theme: &Theme,
) {
    let costliest = analysis.costliest();
    canvas.label("Costliest moves", layout.moves_heading, Align::Left, theme.body().bold());
    if costliest.is_empty() {
        canvas.label(
            "None: every move was a best one.",
            layout.moves[0].inset(6.0),
            Align::Left,
            theme.small(),
        );
    }
    for (index, ((round, mistake), mut row)) in costliest.into_iter().zip(layout.moves).enumerate()
    {
        light_row(canvas, row, hovered == Some(index), false, theme);
        draw_rank(
            canvas,
            index as u32 + 1,
            row.cut_left(26.0).at(0.62, 0.5),
            mistake_color(mistake, theme),
            theme,
        );
        let [before, after] =
            [0, 1].map(|made| words::percent(analysis.chance(round, mistake.index + made)));
        let (round, number) = (round + 1, mistake.index + 1);
        let notes = [
            format!("Round {round}, move {number}. Chance {before} → {after}"),
            format!("Round {round}. Chance {before} → {after}"),
            format!("Round {round}, {}", counted(mistake.cost(), "point")),
        ];
        draw_mistake(
            canvas,
            mistake,
            analysis.game.setup(),
            &notes,
            row.centered(row.width, row.height.min(46.0)),
            theme,
        );
    }
}
