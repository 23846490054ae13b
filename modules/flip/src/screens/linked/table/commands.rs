//! What can be done at a linked table.

use flip_core::rules::Seat;
use flipstack_host::draw::Rect;
use flipstack_host::input::Key;
use flipstack_host::ui::{Command, GAP, ScrollBy, row};

use super::snapshot::Snapshot;
use crate::link::{Presence, Proposal, Wish};
use crate::screens::felt::{Felt, ON_FELT};
use crate::screens::frame::{Frame, bottom_row};
use crate::screens::handling::Gesture;
use crate::screens::result;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Gesture(Gesture),
    Wish(Wish),
    Summary,
    ShowInvitation,
    TryAgain,
    ScrollLog(ScrollBy),
}

fn wish(wish: Wish, label: &str) -> Command<Action> {
    Command::new(Action::Wish(wish), label)
}

/// The two buttons' share of the bar under the middle.
pub fn answers_width(felt: &Felt) -> f32 {
    felt.room.length(216.0, 256.0)
}

/// The dice, the answers to an offer, and the buttons of a result.
pub fn on_felt(table: Snapshot, felt: &Felt) -> Vec<Command<Action>> {
    let (series, offer) = (table.series(), table.series().proposal(Seat::Two));
    let dice =
        table.choosing().commands(felt, offer.is_none()).into_iter().filter(|_| !series.is_over());
    let mut commands: Vec<_> = dice.map(|command| command.map(Action::Gesture)).collect();

    let answers = [
        wish(Wish::Accept, "Accept").primary(true).key('y').help("Accept your friend's offer"),
        wish(Wish::Decline, "Decline").key('n').help("Decline it"),
    ];
    let answers =
        answers.map(|it| it.enabled(offer.is_some()).keeping_arrows().themed(ON_FELT, 1.0));
    match offer {
        Some(_) => commands.extend(row(
            felt.bar.inset_by(GAP, 0.0).cut_right(answers_width(felt)),
            1.0,
            answers,
        )),
        None => commands.extend(answers),
    }

    let onward = if series.is_over() {
        let can_offer =
            table.is_friend_here() && series.is_settled() && !series.is_ready_to_roll(Seat::One);
        vec![
            Command::new(Action::Summary, "Summary").primary(offer.is_none()).key(Key::Enter),
            wish(Wish::Propose(Proposal::Rematch), "Rematch")
                .key('p')
                .help("Offer a rematch")
                .enabled(can_offer),
        ]
    } else {
        let next = wish(Wish::NextRound, "Next round").primary(true).key(Key::Enter);
        vec![next.help("Be ready for the next round").enabled(series.awaits_roll_from(Seat::One))]
    };
    commands.extend(result::buttons(onward, felt, table.loser(), table.result_entrance));
    commands
}

/// The side panel's buttons, and the room that they leave in it.
pub fn in_panel(table: Snapshot, frame: &Frame) -> (Vec<Command<Action>>, Rect) {
    let (series, mut area) = (table.series(), frame.panel_inside());
    let resign = match table.is_resigning {
        true => wish(Wish::Resign, "Yes, resign").alarming(),
        false => wish(Wish::Resign, "Resign"),
    };
    let take_back = wish(Wish::Propose(Proposal::TakeBack), "Take back").key(Key::Char('z').ctrl());
    let mending = match table.link.presence() {
        Presence::Here => None,
        Presence::Stopped(_) => {
            Some(Command::new(Action::TryAgain, "Try again").primary(true).key('t'))
        }
        _ if series.is_settled() || !series.is_hosted_here() => None,
        _ => Some(
            Command::new(Action::ShowInvitation, "Invitation")
                .key('i')
                .help("Show the invitation, or change its address"),
        ),
    };
    let always = [
        (take_back.help("Ask to take your last move back"))
            .enabled(table.is_friend_here() && series.can_ask_take_back(Seat::One)),
        resign.key('g').help("Give the match up").enabled(!series.is_over()),
    ];
    let from_the_bottom = mending.into_iter().chain(always).rev();
    let mut commands: Vec<_> =
        from_the_bottom.map(|it| it.at(bottom_row(&mut area, frame.page.room))).collect();
    commands.reverse();
    area.cut_bottom(GAP);
    (commands, area)
}
