//! What the summary and the analysis board have in common.

use flip_core::review::Mistake;
use flip_core::rules::{Dice, Match, Move, Seat, Setup, Step};
use flip_core::solver::Value;
use flipstack_host::draw::{Canvas, Color, Point, TextStyle};
use flipstack_host::text;
use flipstack_host::ui::{Layout, Text, Theme};

use crate::screens::parts::{named, tight_column};
use crate::wording::{self, Names, advice};

/// A move in few words, for a line of play: `play 6`.
pub fn brief(step: Step) -> String {
    match step.choice {
        Move::Flip(face) => text!("analysis-brief-flip", face = face.pips()),
        Move::Play { face, flipped: true } if step.before.position.other.flippable.has(face) => {
            text!("analysis-brief-play-unflippable", face = face.pips())
        }
        Move::Play { face, .. } => text!("analysis-brief-play", face = face.pips()),
        Move::Take(Dice::NONE) => text!("analysis-brief-take-nothing").into(),
        Move::Take(change) => {
            text!("analysis-brief-take", dice = change.spaced().replace(' ', "+"))
        }
    }
}

/// The colour of the player who gains from a value that is given for the first seat.
pub fn side_color(value: Value, theme: &Theme) -> Color {
    theme.players[usize::from(value < 0)]
}

/// The mark of a mistake.
pub fn draw_cross(canvas: &mut Canvas, center: Point, arm: f32, theme: &Theme) {
    for rise in [-arm, arm] {
        canvas.line(center.offset(-arm, -rise), center.offset(arm, rise), 1.8, theme.bad);
    }
}

/// Cuts `items` into rows no longer than `room`, with `gap` between them. No row is empty.
pub fn wrap<T>(items: Vec<T>, length: impl Fn(&T) -> f32, room: f32, gap: f32) -> Vec<Vec<T>> {
    let (mut rows, mut used) = (Vec::<Vec<T>>::new(), 0.0);
    for item in items {
        used += gap + length(&item);
        match rows.last_mut().filter(|_| used <= room) {
            Some(row) => row.push(item),
            None => {
                used = length(&item);
                rows.push(vec![item]);
            }
        }
    }
    rows
}

/// Chooses a message's words for a value.
pub fn outcome(value: Value) -> &'static str {
    if value > 0 { "wins" } else { "loses" }
}

/// Who gains from a value that is given for the first seat.
pub fn favoured(setup: &Setup, value: Value) -> &str {
    setup.shown_name(if value > 0 { Seat::One } else { Seat::Two })
}

/// The same in a sentence, for a screen reader.
pub fn would_win(setup: &Setup, value: Value) -> String {
    text!("spoken-value", name = favoured(setup, value), points = value.abs())
}

/// The word beside the name of the player who is to move, or who has won.
pub fn status(game: &Match) -> &'static str {
    match game.round().state() {
        state if state.is_over() => text!("analysis-status-won"),
        state if state.change_for.is_some() => text!("status-change"),
        _ => text!("analysis-status-move"),
    }
}

/// Once the round is over, who won it.
pub fn round_result(game: &Match) -> Option<String> {
    let end = game.round().outcome()?;
    Some(text!(
        "analysis-round-won",
        name = game.setup().shown_name(end.winner),
        points = end.points
    ))
}

/// `Ann against Easy`.
pub fn pairing(game: &Match) -> String {
    let setup = game.setup();
    text!("archive-pairing", name = setup.shown_name(Seat::One), opponent = setup.shown_opponent())
}

/// What the first seat's `luck` was worth, and what each player `lost` by mistakes.
pub fn account<'a, A: 'static>(
    setup: &Setup,
    luck: Value,
    lost: [Value; 2],
    style: TextStyle,
) -> Layout<'a, A> {
    let luck = match luck {
        0 => text!("analysis-luck-even").into(),
        _ => text!("analysis-luck", name = favoured(setup, luck), points = luck.abs()),
    };
    let lost = Seat::BOTH.map(|seat| {
        let line =
            text!("analysis-lost", name = setup.shown_name(seat), points = lost[seat.index()]);
        Text::paragraph(line, style)
    });
    let luck = Layout::from(Text::paragraph(luck, style));
    tight_column()
        .push(luck.explained(text!("analysis-luck-explained")))
        .push(tight_column().extend(lost).explained(text!("analysis-lost-explained")))
}

/// For the control that leads to it.
pub fn mistake_label(mistake: Mistake, setup: &Setup) -> String {
    let (name, made) = (setup.shown_name(mistake.seat), advice(mistake.made));
    text!("analysis-mistake", name = name, move = made, points = mistake.cost())
}

/// Who made which move, and a `note` under that.
pub fn mistake_row<'a, A: 'static>(
    mistake: Mistake,
    setup: &Setup,
    note: String,
    style: TextStyle,
    theme: &Theme,
) -> Layout<'a, A> {
    let made = wording::listed_move(setup, mistake.seat, mistake.made);
    Layout::column()
        .gap(0.0)
        .justify(0.5)
        .push(named(setup, mistake.seat, made, style, theme))
        .push(Text::paragraph(note, theme.small()))
        .padding(6.0, 1.0)
}
