//! Runs the table for a match between two machines. The link owns the match: this file sends it
//! the player's requests, and shows its events.

use std::path::PathBuf;
use std::time::Duration;

use flip_core::rules::{Match, Move, Seat};
use flipstack_host::draw::{Color, Rect};
use flipstack_host::input::Key;
use flipstack_host::messages::{Message, without_error_codes};
use flipstack_host::module::{Context, Next, Payload};
use flipstack_host::text;
use flipstack_host::ui::{Command, Layout, Popup, Sheet, Sound, Text, Theme};

use super::computer::Computer;
use super::players::{
    Banner, Occupant, Players, TableState, resign_button, resign_question, winner,
};
use super::result::RoundResult;
use crate::link::{self, ActError, Link, LinkEvent, LinkRequest, Presence, Proposal, Recorder};
use crate::screens::analysis::{Rematch, Summary};
use crate::screens::board::{Board, MoveInput, ON_CLOTH};
use crate::screens::destination::Destination;
use crate::screens::help;
use crate::screens::parts::{rule, tight_column};
use crate::storage::preferences::{Pace, Preferences};
use crate::wording::{self, Names};

pub struct Linked {
    link: Link,
    /// The match as the dice show it.
    game: Match,
    recorder: Recorder,
    /// How the last offer was answered.
    answer: Option<Answer>,
    /// Whether the player is being asked to confirm a resignation.
    is_resigning: bool,
    is_new: bool,
    pace: Pace,
    /// Makes the player's forced move.
    forced: Computer,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Request(LinkRequest),
    Summary,
    ShowInvitation,
    TryAgain,
    AskToResign,
    Cancel,
}

#[derive(Clone, Copy)]
enum Answer {
    /// The one in the latest event, if that is an answer.
    IfIn(LinkEvent),
    FriendLeft,
}

fn request_button(request: LinkRequest, label: &str) -> Command<Action> {
    Command::new(Action::Request(request), label)
}

fn answer_buttons() -> [Command<Action>; 2] {
    let accept = request_button(LinkRequest::Accept, text!("linked-accept")).primary(true).key('y');
    let decline = request_button(LinkRequest::Decline, text!("linked-decline")).key('n');
    [accept.help(text!("linked-accept-help")), decline.help(text!("linked-decline-help"))]
}

impl Linked {
    /// `record` is a match file to keep up to date.
    pub fn new(link: Link, record: Option<PathBuf>) -> Self {
        let (game, recorder) = (link.linked().match_file().game, Recorder::new(record));
        let (answer, pace, forced) = Default::default();
        Self { link, game, recorder, answer, is_resigning: false, is_new: true, pace, forced }
    }

    fn is_friend_here(&self) -> bool {
        *self.link.presence() == Presence::Here
    }

    fn request(&mut self, request: LinkRequest, table: &mut TableState, context: &mut Context) {
        if let Err(error) = self.link.request(request) {
            table.board.input = MoveInput::default();
            let reason = Message::new(move || match error {
                ActError::Rules(refusal) => wording::refusal(refusal),
                other => other.to_string(),
            });
            table.board.refuse(reason, &[], context);
        }
        self.catch_up(table, context);
    }

    fn catch_up(&mut self, table: &mut TableState, context: &mut Context) {
        let mut last = None;
        while let Some(event) = self.link.next_event() {
            self.show(event, table, context);
            last = Some(event);
        }
        // Many events can pile up while the help is open, so only the last makes a sound.
        context.play(match last {
            None => return,
            Some(LinkEvent::Rolled) => Sound::Roll,
            Some(LinkEvent::Moved(step)) => self.sound(Some(step.choice)),
            Some(LinkEvent::Resigned) => self.sound(None),
            Some(_) => Sound::Tick,
        });
        if let Err(failure) = self.recorder.write(self.link.linked()) {
            context.notify(failure.notice());
        }
        if let Some(notice) = self.recorder.take_notice() {
            context.notify(notice);
        }
    }

    fn show(&mut self, event: LinkEvent, table: &mut TableState, context: &Context) {
        let series = self.link.series();
        self.answer = match event {
            LinkEvent::Declined(Seat::One, _) => {
                self.link.has_friend_left().then_some(Answer::FriendLeft)
            }
            _ => Some(Answer::IfIn(event)),
        };
        let forced = series.forced_move_after(event).filter(|_| self.pace.makes_forced_moves);
        self.forced = forced.map_or_else(Computer::default, |it| Computer::making(it, self.pace));
        (table.board.error, table.should_move_focus) = (None, true);
        let Some(game) = series.game().filter(|&game| *game != self.game) else { return };
        let picked = table.board.input.picked().to_vec();
        match event {
            LinkEvent::Rolled => table.show_roll(game, context),
            _ => table.show(game, &picked, context),
        }
        self.game = game.clone();
        self.is_resigning &= !series.is_over();
    }

    /// A lamp, and whether the friend is here.
    fn presence_line<'a>(&'a self, theme: &'a Theme) -> Layout<'a, Action> {
        let presence = self.link.presence();
        let lamp = Layout::picture(move |canvas, rect| {
            let ring = rect.centered(11.0, 11.0);
            match presence {
                Presence::Here => canvas.fill_circle(ring.center(), 5.5, theme.good),
                Presence::Stopped(_) => canvas.outline_rounded(ring, 5.5, 2.0, theme.bad),
                _ => canvas.outline_rounded(ring, 5.5, 2.0, theme.warning),
            }
        });
        let text = Layout::sized(move |rect: Rect| {
            let text = Some(link::words::presence(self.link.series(), presence))
                .filter(|text| theme.small().bold().width(text) <= rect.width)
                .unwrap_or_else(|| link::words::presence_of(text!("linked-friend"), presence));
            Text::line(text, theme.body().bold()).into()
        });
        Layout::row().gap(6.0).fixed(12.0, lamp).grow(1.0, text)
    }

    /// The text under that line.
    fn presence_detail(&self) -> Option<String> {
        let series = self.link.series();
        Some(match self.link.presence() {
            _ if self.link.is_unsaved() => link::words::save_status(series, true).into(),
            Presence::Here if series.is_over() => return None,
            Presence::Here => text!("linked-no-aids").into(),
            Presence::Stopped(problem) => without_error_codes(problem),
            _ if series.is_settled() => return None,
            Presence::Away(Some(problem)) if problem.needs_attention() => {
                without_error_codes(problem)
            }
            Presence::Away(_) | Presence::Left => link::words::save_status(series, false).into(),
        })
    }

    /// The prompt while the player here cannot move.
    fn waiting_prompt(&self) -> String {
        let (series, friend) = (self.link.series(), self.game.setup().shown_name(Seat::Two));
        let can_roll = series.awaits_roll_from(Seat::One);
        match winner(&self.game) {
            _ if series.is_over() && !self.is_friend_here() => {
                text!("linked-prompt-summary").into()
            }
            _ if series.proposal(Seat::One).is_some() => {
                text!("linked-prompt-answer", name = friend)
            }
            _ if can_roll && series.is_ready_to_roll(Seat::Two) => {
                text!("linked-prompt-ready", name = friend)
            }
            _ if can_roll => text!("linked-prompt-roll").into(),
            _ if series.is_over() => text!("linked-prompt-over").into(),
            _ if !self.is_friend_here() => {
                text!("linked-prompt-away", name = friend)
            }
            Some(_) => text!("linked-prompt-not-ready", name = friend),
            None => text!("turn-wait", name = friend),
        }
    }
}

impl Players for Linked {
    type Action = Action;

    fn game(&self) -> &Match {
        &self.game
    }

    fn occupant(&self, seat: Seat) -> Occupant {
        if seat == Seat::One { Occupant::Person } else { Occupant::Link }
    }

    fn can_move(&self) -> bool {
        self.link.series().is_turn_of(Seat::One)
    }

    fn before_gesture(&mut self, _: &mut Board) {
        self.answer = None;
    }

    fn submit(&mut self, choice: Move, table: &mut TableState, context: &mut Context) {
        self.request(LinkRequest::Move(choice), table, context);
    }

    fn act(&mut self, action: Action, table: &mut TableState, context: &mut Context) -> Next {
        (self.is_resigning, self.answer) = (action == Action::AskToResign, None);
        match action {
            Action::AskToResign | Action::Cancel => {}
            Action::Request(LinkRequest::NextRound)
                if !self.link.series().awaits_roll_from(Seat::One) => {}
            Action::Request(request) => self.request(request, table, context),
            Action::TryAgain => self.link.restart(context),
            Action::Summary => {
                let linked = self.link.linked();
                let summary = Summary::new(linked.filed(), linked.match_file(), context);
                return Next::Push(summary.of_linked_match().into());
            }
            Action::ShowInvitation => {
                let linked = Box::new(self.link.stop());
                return Destination::Invitation(linked, self.recorder.path()).into();
            }
        }
        Next::Stay
    }

    fn enter(&mut self, table: &mut TableState, context: &mut Context) {
        self.link.set_table_hidden(false);
        self.pace = Preferences::load(context.store()).pace;
        if std::mem::take(&mut self.is_new) {
            table.is_resumed = !self.game.round().steps().is_empty();
            if !table.is_resumed {
                table.show_roll(&self.game, context);
                context.play(Sound::Roll);
            }
        }
        self.catch_up(table, context);
    }

    fn leave(&mut self, table: &mut TableState, context: &mut Context) {
        self.catch_up(table, context);
        self.link.set_table_hidden(true);
    }

    fn receive(&mut self, result: Payload, table: &mut TableState, context: &mut Context) -> Next {
        if !result.is::<Rematch>() {
            return Next::Return(result);
        }
        if self.link.series().proposal(Seat::One).is_none() {
            self.request(LinkRequest::Propose(Proposal::Rematch), table, context);
        }
        Next::Stay
    }

    fn advance(
        &mut self,
        elapsed: Duration,
        table: &mut TableState,
        context: &mut Context,
    ) -> Next {
        let forced = self.forced.advance(elapsed);
        // What has just come in, such as an offer, may have put an end to that move.
        self.catch_up(table, context);
        if let Some(choice) = forced.filter(|_| self.forced.chosen() == forced) {
            self.forced = Computer::default();
            self.submit(choice, table, context);
        }
        Next::Stay
    }

    fn is_animating(&self) -> bool {
        self.forced.is_pausing()
    }

    fn title(&self) -> String {
        text!("table-round", round = self.game.round_number())
    }

    fn status(&self) -> Option<&'static str> {
        match self.game.round().chooser() {
            Seat::Two if !self.is_friend_here() => Some(text!("status-away")),
            seat => (!self.link.series().is_turn_of(seat)).then_some(text!("status-waiting")),
        }
    }

    fn banner(&self) -> Option<Banner<Action>> {
        let series = self.link.series();
        let (seat, proposal) = [Seat::Two, Seat::One]
            .into_iter()
            .find_map(|seat| Some((seat, series.proposal(seat)?)))
            // A rematch that was offered just as the friend left will never be answered.
            .filter(|_| !(series.is_over() && self.link.has_friend_left()))?;
        let (color, brief, buttons) = match (seat, proposal) {
            (Seat::One, _) => (ON_CLOTH.text, text!("offer-waiting"), Vec::new()),
            (_, Proposal::Rematch) => {
                (ON_CLOTH.gold, text!("offer-rematch-brief"), answer_buttons().into())
            }
            (_, Proposal::TakeBack) => {
                (ON_CLOTH.gold, text!("offer-take-back-brief"), answer_buttons().into())
            }
        };
        let texts = vec![link::words::proposal(series, seat, proposal), brief.into()];
        Some(Banner { texts, color, buttons })
    }

    fn result(&self) -> Option<RoundResult> {
        winner(&self.game).map(|seat| RoundResult::of_match(&self.game, seat, seat == Seat::One))
    }

    fn result_buttons(&self) -> Vec<Command<Action>> {
        let series = self.link.series();
        if !series.is_over() {
            // It stays enabled, or more presses of Enter would reach Back and leave the match.
            let next = request_button(LinkRequest::NextRound, text!("result-next"));
            let next = next.key(Key::Enter).help(text!("result-next-help"));
            return vec![next.primary(series.awaits_roll_from(Seat::One))];
        }
        let can_offer =
            self.is_friend_here() && series.is_settled() && !series.is_ready_to_roll(Seat::One);
        let summary = Command::new(Action::Summary, text!("result-summary")).key(Key::Enter);
        let rematch =
            request_button(LinkRequest::Propose(Proposal::Rematch), text!("linked-rematch"));
        vec![
            summary.primary(series.proposal(Seat::Two).is_none()),
            rematch.key('p').help(text!("linked-rematch-help")).enabled(can_offer),
        ]
    }

    fn side_panel<'a>(&'a self, log: Layout<'a, Action>, context: &Context) -> Layout<'a, Action> {
        let (series, theme) = (self.link.series(), context.theme());
        let try_again =
            Command::new(Action::TryAgain, text!("linked-try-again")).primary(true).key('t');
        let invitation = Command::new(Action::ShowInvitation, text!("join-invitation")).key('i');
        let reconnect = match self.link.presence() {
            Presence::Here => None,
            Presence::Stopped(_) => Some(try_again),
            _ if series.is_settled() || !series.is_hosted_here() => None,
            _ => Some(invitation.help(text!("linked-invitation-help"))),
        };
        let take_back =
            request_button(LinkRequest::Propose(Proposal::TakeBack), text!("linked-take-back"))
                .key(Key::Char('z').ctrl())
                .help(text!("linked-take-back-help"))
                .enabled(self.is_friend_here() && series.can_ask_take_back(Seat::One));
        let aided =
            series.has_taken_back().then(|| Text::paragraph(text!("linked-aided"), theme.small()));
        let detail = self.presence_detail().map(|text| Text::paragraph(text, theme.small()));
        // The help lists the answers even while there is no offer.
        let answers = answer_buttons().into_iter().filter(|_| series.proposal(Seat::Two).is_none());
        tight_column()
            .fixed(24.0, self.presence_line(theme).announced())
            .push(Layout::from(detail).announced())
            .push(aided)
            .push(rule(theme))
            .caption(text!("log-heading"))
            .grow(1.0, log)
            .keys(answers.map(|button| button.enabled(false)))
            .push(reconnect)
            .push(take_back)
    }

    fn menu(&self) -> Vec<Command<Action>> {
        vec![resign_button(Action::AskToResign, &self.game)]
    }

    fn question<'a>(&self) -> Option<Popup<'a, Action>> {
        let (name, resign) =
            (self.game.setup().shown_name(Seat::One), Action::Request(LinkRequest::Resign));
        self.is_resigning.then(|| resign_question(name, resign, Action::Cancel))
    }

    fn prompt(&self, _: &Board, theme: &Theme) -> Option<(String, Color)> {
        let series = self.link.series();
        let answer = self.answer.and_then(|answer| match answer {
            Answer::IfIn(event) => link::words::answer(series, event),
            Answer::FriendLeft => Some(link::words::offer_ended(series)),
        });
        Some(match (series.proposal(Seat::Two), answer) {
            _ if matches!(self.link.presence(), Presence::Stopped(_)) => {
                (text!("linked-prompt-stopped").into(), theme.bad)
            }
            (Some(offer), _) => {
                let offer = link::words::proposal(series, Seat::Two, offer);
                (text!("linked-prompt-offer", offer = offer), theme.accent)
            }
            (_, Some(answer)) if self.can_move() => {
                (text!("linked-prompt-answered", answer = answer), theme.accent)
            }
            (_, Some(answer)) => (answer, theme.accent),
            _ if self.can_move() => return None,
            _ => (self.waiting_prompt(), theme.text),
        })
    }

    fn after_prompt(&self) -> Vec<String> {
        Vec::from_iter(
            self.link.series().proposal(Seat::Two).map(|_| text!("spoken-offer-keys").into()),
        )
    }

    fn is_forcing(&self) -> bool {
        self.forced.chosen().is_some()
    }

    fn help(&self) -> Sheet {
        help::linking(help::rules())
    }
}
