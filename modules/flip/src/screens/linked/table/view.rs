//! How a linked match looks, and the line that says what to do next.

use flip_core::rules::Seat;
use flip_core::words;
use flipstack_host::draw::{Align, Canvas, Color, Rect};
use flipstack_host::messages::counted;
use flipstack_host::ui::{GAP, Theme};

use super::commands::answers_width;
use super::snapshot::Snapshot;
use crate::link::{self, Presence, Proposal};
use crate::screens::choosing::Pointing;
use crate::screens::felt::{self, Felt, Marks, ON_FELT};
use crate::screens::result::RoundResult;

const LINE: f32 = 24.0;

/// The word beside the name of the player who chooses, or who has won.
fn status(table: Snapshot) -> String {
    let round = table.game.round();
    match (round.outcome(), round.chooser()) {
        _ if table.game.resigned().is_some() => "",
        (Some(outcome), _) => return format!("+{}", counted(outcome.points, "point")),
        (_, Seat::Two) if !table.is_friend_here() => "Away",
        (_, seat) if !table.series().is_turn_of(seat) => "Waiting",
        _ if round.state().change_for.is_some() => "Takes change",
        (_, Seat::One) => "Your turn",
        (_, Seat::Two) => "Thinking",
    }
    .into()
}

fn result(table: Snapshot, loser: Seat) -> RoundResult {
    let (game, is_over) = (table.game, table.series().is_over());
    let [winner, resigner] = [loser.other(), loser].map(|seat| game.setup().name(seat));
    let festive = is_over && loser == Seat::Two;
    let cheer = if festive { words::congratulations(game) } else { "" };
    RoundResult {
        headline: format!("{winner} wins the {}", if is_over { "match" } else { "round" }),
        detail: match game.resigned() {
            Some(_) => format!("{cheer}{resigner} has resigned."),
            None => format!("{cheer}{}.", words::scores(game)),
        },
        festive,
        prompt: match is_over {
            true => "See where the match turned in the summary, or offer a rematch.",
            false => "The next round is rolled when both are ready.",
        },
    }
}

pub fn draw_felt(
    canvas: &mut Canvas,
    felt: &Felt,
    table: Snapshot,
    pointing: Pointing,
    theme: &Theme,
) {
    let series = table.series();
    felt::draw_cloth(canvas, felt, theme);
    felt::draw_players(canvas, felt, table.game, &status(table), true);
    match Seat::BOTH.map(|seat| series.proposal(seat)) {
        [_, Some(proposal)] => {
            canvas.outline_rounded(felt.tray, 12.0, 2.0, ON_FELT.gold);
            let mut place = felt.bar.inset_by(GAP, 0.0);
            place.cut_right(answers_width(felt));
            let style = ON_FELT.body().bold().colored(ON_FELT.gold);
            let brief =
                if proposal == Proposal::Rematch { "A rematch?" } else { "Allow a take-back?" };
            let text = link::words::proposal(series, Seat::Two, proposal);
            canvas.label(
                if style.width(&text) <= place.width { &text } else { brief },
                place,
                Align::Left,
                style,
            );
        }
        [Some(proposal), _] => {
            felt::draw_caption(canvas, felt, &link::words::proposal(series, Seat::One, proposal))
        }
        _ => table.choosing().draw_bar(canvas, felt, table.game),
    }
    let marks = Marks { picked: table.handling.picked().into(), ..Marks::default() };
    table.choosing().draw_dice(canvas, felt, marks, pointing);
    if let Some(loser) = table.loser() {
        result(table, loser).draw(canvas, felt, loser, table.result_entrance);
    }
}

/// What stands under the friend's name in the side panel.
fn detail(table: Snapshot) -> String {
    match table.link.presence() {
        _ if table.link.is_unsaved() => link::words::outlook(table.series(), true).into(),
        Presence::Here if table.series().is_over() => String::new(),
        Presence::Here => "The coach is off until the match ends.".into(),
        Presence::Stopped(trouble) => trouble.to_string(),
        _ if table.series().is_settled() => String::new(),
        Presence::Away(Some(trouble)) if trouble.needs_a_person() => trouble.to_string(),
        Presence::Away(_) | Presence::Left => link::words::outlook(table.series(), false).into(),
    }
}

/// The room for the moves, under the friend's presence and their heading.
pub fn log_place(table: Snapshot, mut area: Rect, theme: &Theme) -> Rect {
    area.cut_top(2.0 * LINE + theme.small().height(&detail(table), area.width) + 2.5 * GAP);
    area
}

pub fn draw_panel(canvas: &mut Canvas, table: Snapshot, mut area: Rect, theme: &Theme) {
    let mut heading = log_place(table, area, theme).offset(0.0, -LINE - GAP / 2.0);
    let (mut line, presence) = (area.cut_top(LINE), table.link.presence());
    let lamp = line.cut_left(18.0).at(0.0, 0.5).offset(6.0, 0.0);
    match presence {
        Presence::Here => canvas.fill_circle(lamp, 5.5, theme.good),
        _ => {
            let color =
                if matches!(presence, Presence::Stopped(_)) { theme.bad } else { theme.warning };
            canvas.outline_rounded(Rect::around(lamp, 11.0, 11.0), 5.5, 2.0, color);
        }
    }
    let text = link::words::presence(table.series(), presence);
    let style = theme.body().bold().fitted(&text, line.width);
    let text = if style.width(&text) <= line.width {
        text
    } else {
        link::words::presence_of("Your friend", presence)
    };
    canvas.label(&text, line, Align::Left, style);
    canvas.paragraph(&detail(table), area, Align::Left, theme.small());

    let heading = heading.cut_top(LINE);
    canvas.line(
        heading.at(0.0, 0.0).offset(0.0, -GAP),
        heading.at(1.0, 0.0).offset(0.0, -GAP),
        1.0,
        theme.line,
    );
    canvas.label("Moves", heading, Align::Left, theme.body().bold());
    if let Some(standing) = words::copy_or_aided(false, table.series().has_taken_back()) {
        canvas.label(standing, heading, Align::Right, theme.small());
    }
}

/// What comes before any other prompt. `answer` is how the last offer was answered.
pub fn notice(table: Snapshot, answer: Option<&str>, theme: &Theme) -> Option<(String, Color)> {
    let series = table.series();
    if table.is_resigning {
        return Some((
            "Resigning loses the match. Press it again to resign, or play on.".into(),
            theme.text,
        ));
    }
    if let Presence::Stopped(_) = table.link.presence() {
        return Some((
            "The link has stopped, and the match stays as it was. Try again, or go back.".into(),
            theme.bad,
        ));
    }
    if let Some(offer) = series.proposal(Seat::Two) {
        let offer = link::words::proposal(series, Seat::Two, offer);
        return Some((format!("{offer} Accept or decline."), theme.accent));
    }
    let turn = if series.is_turn_of(Seat::One) { " It is your turn." } else { "" };
    answer.map(|answer| (format!("{answer}{turn}"), theme.accent))
}

pub fn prompt(table: Snapshot, by_keyboard: bool) -> String {
    let (series, setup) = (table.series(), table.game.setup());
    let (friend, can_roll) = (setup.name(Seat::Two), series.awaits_roll_from(Seat::One));
    match table.loser() {
        _ if series.is_turn_of(Seat::One) => table.choosing().prompt(setup, by_keyboard),
        _ if series.is_over() && !table.is_friend_here() => {
            "See where the match turned in the summary.".into()
        }
        _ if series.proposal(Seat::One).is_some() => format!("Wait for {friend} to answer."),
        _ if can_roll && series.is_ready_to_roll(Seat::Two) => {
            format!("{friend} is ready for the next round.")
        }
        Some(loser) if can_roll || series.is_over() => result(table, loser).prompt.into(),
        _ if !table.is_friend_here() => {
            format!("Wait for {friend} to come back, or go back and continue later.")
        }
        Some(_) => format!("Wait for {friend} to be ready."),
        None => format!("Wait for {friend}."),
    }
}
