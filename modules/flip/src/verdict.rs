//! Says in words how well a match was played and what decided it, for the window and the terminal.

use crate::wording::Names;
use flip_core::ideas::Idea;
use flip_core::review::Analysis;
use flip_core::rules::Seat;
use flipstack_host::text;

/// A word for an accuracy. It goes by the percentage that is shown beside it.
pub fn grade(accuracy: f64) -> &'static str {
    match (100.0 * accuracy).round() as u32 {
        _ if accuracy == 1.0 => text!("grade-flawless"),
        95.. => text!("grade-excellent"),
        88.. => text!("grade-good"),
        78.. => text!("grade-fair"),
        _ => text!("grade-weak"),
    }
}

/// Whom the luck favoured, and whether that or better play won the match.
pub fn luck_and_play(analysis: &Analysis) -> String {
    let (game, luck) = (&analysis.game, analysis.luck(Seat::One));
    let lucky = if luck > 0 { Seat::One } else { Seat::Two };
    let (name, points) = (game.setup().shown_name(lucky), luck.abs());
    let Some(winner) = game.winner().filter(|_| game.resigned().is_none()) else {
        return match luck {
            0 => text!("analysis-luck-even").into(),
            _ => text!("analysis-luck", name = name, points = points),
        };
    };
    let played_better = analysis.points_lost(winner) < analysis.points_lost(winner.other());
    let other = game.setup().shown_name(winner);
    match (luck, lucky == winner, played_better) {
        (0, ..) => text!("verdict-even-luck", name = other),
        (_, false, _) => {
            text!("verdict-against-luck", name = name, points = points, winner = other)
        }
        (_, true, true) => text!("verdict-luck-and-play", name = name, points = points),
        (_, true, false) => text!("verdict-luck", name = name, points = points),
    }
}

/// The idea that cost the first seat most, or else a second person, and a sentence on what it cost.
pub fn costliest_idea(analysis: &Analysis) -> Option<(Idea, String)> {
    let setup = analysis.game.setup();
    let mut people = Seat::BOTH.into_iter().filter(|&seat| setup.player(seat).computer.is_none());
    people.find_map(|seat| {
        let (idea, mistakes) = analysis.costliest_idea(seat)?;
        let points: i32 = mistakes.iter().map(|mistake| mistake.cost()).sum();
        let (name, count) = (setup.shown_name(seat), mistakes.len());
        Some((idea, text!("verdict-idea", name = name, points = points, count = count)))
    })
}
