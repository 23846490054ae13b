//! The table's screen: shows a match, and passes the moves entered on it to its players.

use std::time::Duration;

use flip_core::rules::{Match, Seat};
use flipstack_host::draw::{Align, Canvas, Color};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::text;
use flipstack_host::ui::{
    Command, GAP, Highlight, Layout, Role, Scroll, ScrollBy, Sheet, Text, View,
};

use super::commentary::{self, Commentary};
use super::players::{Banner, Occupant, Players, TableState, winner};
use crate::screens::board::{Gesture, ON_CLOTH, TableLayout, Turn};
use crate::screens::parts::{board_screen, named, side_room};
use crate::screens::speech::{self, spoken};
use crate::wording::{self, Names};

pub struct Table<P> {
    players: P,
    state: TableState,
    commentary: Commentary,
    /// Whether the keys or a gamepad are in use, so that the prompt should speak of them.
    shows_focus: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action<A> {
    Gesture(Gesture),
    ScrollLog(ScrollBy),
    /// A player's name and figures, which only describe themselves.
    Plate(Seat),
    SayPosition,
    Players(A),
}

impl<P: Players> Table<P> {
    pub fn new(players: P) -> Self {
        Self {
            state: TableState::new(players.game()),
            players,
            commentary: Commentary::default(),
            shows_focus: false,
        }
    }

    fn turn(&self) -> Turn<'_> {
        let (round, board) = (self.players.game().round(), &self.state.board);
        Turn { round, board, is_allowed: self.players.can_move(), values: self.players.values() }
    }

    /// The word beside the name of the player who is to move, or who has won.
    fn status(&self) -> String {
        let (game, round) = (self.players.game(), self.players.game().round());
        match (round.outcome(), self.players.status()) {
            _ if game.resigned().is_some() => "",
            (Some(outcome), _) => return text!("status-won", points = outcome.points),
            (_, Some(status)) => status,
            _ if round.state().change_for.is_some() => text!("status-change"),
            _ if self.players.occupant(round.chooser()) == Occupant::Person => {
                text!("status-your-turn")
            }
            _ => text!("status-thinking"),
        }
        .into()
    }

    /// The line under the middle, which tells the last move.
    fn caption(&self) -> String {
        let game = self.players.game();
        let Some(&last) = game.round().steps().last() else { return wording::opening(game) };
        let (told, is_forced) =
            (wording::step(game, last), last.before.forced_move() == Some(last.choice));
        match self.players.occupant(last.seat) {
            _ if self.state.is_resumed => text!("told-resumed", told = told),
            Occupant::Person if is_forced => text!("told-forced", told = told),
            _ => told,
        }
    }

    fn prompt(&self, context: &Context) -> (String, Color) {
        let (board, theme, setup) =
            (&self.state.board, context.theme(), self.players.game().setup());
        (board.error.as_ref().map(|error| (error.to_string(), theme.bad)))
            .or_else(|| self.players.prompt(board, theme).filter(|_| !board.input.is_flipping()))
            .unwrap_or_else(|| {
                (self.turn().prompt(setup, self.shows_focus, context.page()), theme.text)
            })
    }

    /// The prompt by ear. It names keys, and is brief where it comes at every turn.
    fn spoken_prompt(&self, context: &Context) -> String {
        let (players, board) = (&self.players, &self.state.board);
        if board.input.is_flipping() {
            return text!("turn-flip-prompt").into();
        }
        // A refusal is announced as it is made.
        if board.error.is_some() || players.is_forcing() {
            return String::new();
        }
        let (prompt, mut after) = (players.prompt(board, context.theme()), players.after_prompt());
        let change = self.turn().spoken_change().filter(|_| players.banner().is_none());
        if let Some(picked) = change.clone().filter(|_| !board.input.picked().is_empty()) {
            return picked;
        }
        // A lesson names its own keys.
        let change = change.filter(|_| after.is_empty());
        if players.result().is_some() && players.banner().is_none() {
            after.push(text!("spoken-result-keys").into());
        }
        let seat = players.game().round().chooser();
        let turn = (players.can_move() && prompt.is_none() && change.is_none()).then(|| {
            match players.occupant(seat.other()) {
                Occupant::Person => speech::chooser(players.game()),
                _ => text!("status-your-turn").into(),
            }
        });
        speech::sentences(prompt.map(|it| it.0).into_iter().chain(turn).chain(change).chain(after))
    }

    /// The control over a player's name, pips and score.
    fn plate(&self, seat: Seat) -> Command<Action<P::Action>> {
        let game = self.players.game();
        let (name, pips) = (game.setup().shown_name(seat), game.round().hand(seat).pips());
        let (score, target) = (game.score(seat), game.setup().target);
        let label = match self.players.shows_score() {
            true => text!(
                "board-player-score",
                name = name,
                pips = pips,
                score = score,
                target = target
            ),
            false => text!("board-player", name = name, pips = pips),
        };
        let area = Command::area(Action::Plate(seat)).described(Role::Term, label);
        area.explained(text!("board-pips-explained"))
    }

    /// The dice, the banner and the result card.
    fn on_board(&self, layout: TableLayout) -> Layout<'_, Action<P::Action>> {
        let (game, banner) = (self.players.game(), self.players.banner());
        let dice = self.turn().commands(&layout, game.setup(), banner.is_none()).into_iter();
        let dice = dice.map(|it| if game.resigned().is_some() { it.enabled(false) } else { it });
        let dice = dice.map(|it| it.map(Action::Gesture));
        let buttons = self.players.result_buttons();
        let result = match self.players.result().zip(winner(game)) {
            Some((result, winner)) => {
                result.view(buttons, layout, winner.other(), self.state.result_fade)
            }
            // The help lists them all the same.
            None => Layout::stack().keys(buttons.into_iter().map(|it| it.enabled(false))),
        };
        let over = Layout::stack().push(banner.map(|it| banner_view(it, layout))).push(result);
        let plates = Seat::BOTH.map(|seat| self.plate(seat).at(layout.side(seat).plate));
        Layout::stack().keys(dice).push(over.map(Action::Players)).keys(plates)
    }
}

fn banner_view<'a, A: 'static>(banner: Banner<A>, layout: TableLayout) -> Layout<'a, A> {
    let Banner { texts, color, buttons } = banner;
    let (style, is_question) =
        (layout.room.text(ON_CLOTH.body()).bold().colored(color), !buttons.is_empty());
    let reading = texts.first().cloned().unwrap_or_default();
    let text = Layout::picture(move |canvas, rect| {
        if is_question {
            canvas.outline_rounded(layout.tray, 12.0, 2.0, color);
        }
        if let Some(text) = texts.iter().find(|text| style.width(text) <= rect.width) {
            canvas.label(text, rect, if is_question { Align::Left } else { Align::Center }, style);
        }
    });
    let buttons = buttons.into_iter().map(Command::keeping_arrows);
    Layout::row().grow(1.0, text.read_as(reading)).extend(buttons).at(layout.bar.inset_by(GAP, 0.0))
}

/// The numbered list of the round's moves.
fn move_log<'a, A: 'static>(
    game: &'a Match,
    scroll: &'a Scroll,
    context: &Context,
) -> Layout<'a, A> {
    let (theme, room, steps) = (context.theme(), side_room(context.page()), game.round().steps());
    let (style, digits) = (room.text(theme.body()), theme.small().tabular());
    let (height, number_width) =
        (room.length(20.0, 26.0), digits.width(&steps.len().to_string()) + 1.0);
    if steps.is_empty() {
        let line = move |_| Text::line(text!("log-empty"), style.colored(theme.muted)).into();
        return Layout::list(scroll, 1, height, line);
    }
    // A narrow panel has no room for "Computer", so it names the level.
    let mut setup = game.setup().clone();
    if let Some(level) = setup.players[1].computer.filter(|_| room.length(0.0, 1.0) < 1.0) {
        setup.players[1].name = wording::level(level);
    }
    let is_read = context.has_screen_reader();
    let row = move |index: usize| {
        let (step, is_newest) = (steps[index], index + 1 == steps.len());
        let told = wording::listed_move(game.setup(), step.seat, step.choice);
        let style = style.colored(if is_newest { theme.text } else { theme.muted });
        let reading = is_read
            .then(|| text!("review-move", number = index + 1, step = wording::step(game, step)));
        Layout::row()
            .gap(room.length(2.0, 4.0))
            .fixed(number_width, Text::line((index + 1).to_string(), digits).right())
            .grow(1.0, named(&setup, step.seat, told, style, theme))
            .padding(room.length(1.0, 4.0), 0.0)
            .highlight(is_newest)
            .read_as(reading.unwrap_or_default())
    };
    // It reaches into the panel's padding, to leave room for the scroll bar.
    Layout::list(scroll, steps.len(), height, row).padding(-GAP, 0.0)
}

impl<P: Players> Scene for Table<P> {
    type Action = Action<P::Action>;

    fn title(&self) -> String {
        text!("flip").into()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Self::Action> {
        let log = move_log(self.players.game(), &self.state.log, context);
        let side = self.players.side_panel(log, context).map(Action::Players);
        let scrolling = [(Key::PageUp, -2.0), (Key::PageDown, 2.0)].map(|(key, lines)| {
            let action = Action::ScrollLog(ScrollBy::Lines(lines));
            Command::new(action, text!("log-scroll")).key(key).repeating()
        });
        let board =
            self.state.board.view(self.players.game(), context, |layout| self.on_board(layout));
        let body = board_screen(board, None, side, context.page()).keys(scrolling);
        let body = body.keys([speech::position_key(Action::SayPosition)]);
        let (prompt, color) = self.prompt(context);
        View::new(text!("flip-screen", name = self.players.title()), body)
            .prompt(prompt, color)
            .spoken_prompt(spoken(context, || self.spoken_prompt(context)))
            .menu(self.players.menu().into_iter().map(|command| command.map(Action::Players)))
            .popup(self.players.question().map(|question| question.map(Action::Players)))
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Self::Action>, context: &Context) {
        let (game, board, theme) = (self.players.game(), &self.state.board, context.theme());
        board.draw_table(canvas, game, &self.status(), self.players.shows_score(), theme);
        if self.players.banner().is_none() {
            self.turn().draw_bar(canvas, &self.caption());
        }
        self.turn().draw_dice(
            canvas,
            self.players.marks(board),
            highlight,
            |action| match *action {
                Action::Gesture(gesture) => Some(gesture),
                _ => None,
            },
        );
    }

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Next {
        let Self { players, state, .. } = self;
        state.board.error.take_if(|_| action != Action::SayPosition);
        match action {
            Action::SayPosition => context.announce(|| commentary::overview(players)),
            Action::Gesture(Gesture::Middle) | Action::Plate(_) => {}
            Action::Gesture(gesture) => {
                players.before_gesture(&mut state.board);
                if players.can_move()
                    && let Some(choice) =
                        state.board.handle(gesture, players.game().round(), context)
                {
                    players.submit(choice, state, context);
                }
            }
            Action::ScrollLog(by) => state.log.step(by),
            Action::Players(action) => {
                state.board.input.stop_flipping();
                return players.act(action, state, context);
            }
        }
        Next::Stay
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.players.enter(&mut self.state, context);
        Next::Stay
    }

    fn leave(&mut self, context: &mut Context) {
        self.players.leave(&mut self.state, context);
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        self.players.receive(result, &mut self.state, context)
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        self.state.board.dice.advance(elapsed);
        self.state.result_fade.advance(elapsed);
        let next = self.players.advance(elapsed, &mut self.state, context);
        self.commentary.follow(&self.players, context);
        next
    }

    fn is_animating(&self) -> bool {
        let TableState { board, result_fade, .. } = &self.state;
        board.dice.is_moving() || result_fade.is_running() || self.players.is_animating()
    }

    fn move_focus(&mut self, shown: Option<&Self::Action>) -> Option<Self::Action> {
        self.shows_focus = shown.is_some();
        let stays = matches!(shown, Some(&Action::Players(action)) if P::keeps_focus(action))
            && !self.players.game().round().state().is_over();
        (std::mem::take(&mut self.state.should_move_focus) && !stays).then(|| {
            let suggested = self.players.marks(&self.state.board).ringed.first().copied();
            Action::Gesture(self.turn().first_gesture(suggested))
        })
    }

    fn help(&self) -> Sheet {
        self.players.help()
    }
}
