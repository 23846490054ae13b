//! The table's screen: shows a match, and passes the moves entered on it to its players.

use std::time::Duration;

use flip_core::rules::{Match, Seat};
use flipstack_host::draw::{Align, Canvas};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Highlight, Layout, Scroll, ScrollBy, Sheet, Text, View};

use super::players::{Banner, Occupant, Players, TableState, winner};
use crate::screens::board::{Gesture, ON_CLOTH, TableLayout, Turn};
use crate::screens::parts::{board_screen, named, side_room};
use crate::wording;

pub struct Table<P> {
    players: P,
    state: TableState,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action<A> {
    Gesture(Gesture),
    ScrollLog(ScrollBy),
    Players(A),
}

impl<P: Players> Table<P> {
    pub fn new(players: P) -> Self {
        Self { state: TableState::new(players.game()), players }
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

    /// The dice, the banner and the result card.
    fn on_board(&self, layout: TableLayout) -> Layout<'_, Action<P::Action>> {
        let (game, banner) = (self.players.game(), self.players.banner());
        let dice = self.turn().commands(&layout, game.setup(), banner.is_none()).into_iter();
        let dice = dice.filter(|_| game.resigned().is_none()).map(|it| it.map(Action::Gesture));
        let buttons = self.players.result_buttons();
        let result = match self.players.result().zip(winner(game)) {
            Some((result, winner)) => {
                result.view(buttons, layout, winner.other(), self.state.result_fade)
            }
            // The help lists them all the same.
            None => Layout::stack().keys(buttons.into_iter().map(|it| it.enabled(false))),
        };
        let over = Layout::stack().push(banner.map(|it| banner_view(it, layout))).push(result);
        let plates = Seat::BOTH.map(|seat| {
            Layout::stack().explained(text!("board-pips-explained")).at(layout.side(seat).plate)
        });
        Layout::stack().keys(dice).extend(plates).push(over.map(Action::Players))
    }
}

fn banner_view<'a, A: 'static>(banner: Banner<A>, layout: TableLayout) -> Layout<'a, A> {
    let Banner { texts, color, buttons } = banner;
    let (style, is_question) =
        (layout.room.text(ON_CLOTH.body()).bold().colored(color), !buttons.is_empty());
    let text = Layout::picture(move |canvas, rect| {
        if is_question {
            canvas.outline_rounded(layout.tray, 12.0, 2.0, color);
        }
        if let Some(text) = texts.iter().find(|text| style.width(text) <= rect.width) {
            canvas.label(text, rect, if is_question { Align::Left } else { Align::Center }, style);
        }
    });
    let buttons = buttons.into_iter().map(Command::keeping_arrows);
    Layout::row().grow(1.0, text).extend(buttons).at(layout.bar.inset_by(GAP, 0.0))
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
    let row = move |index: usize| {
        let (step, is_newest) = (steps[index], index + 1 == steps.len());
        let told = wording::listed_move(game.setup(), step.seat, step.choice);
        let style = style.colored(if is_newest { theme.text } else { theme.muted });
        Layout::row()
            .gap(room.length(2.0, 4.0))
            .fixed(number_width, Text::line((index + 1).to_string(), digits).right())
            .grow(1.0, named(game.setup(), step.seat, told, style, theme))
            .padding(room.length(1.0, 4.0), 0.0)
            .highlight(is_newest)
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
        let board = self.state.board.view(|layout| self.on_board(layout));
        let body = board_screen(board, None, side, context.page()).keys(scrolling);
        View::new(text!("flip-screen", name = self.players.title()), body)
            .menu(self.players.menu().into_iter().map(|command| command.map(Action::Players)))
            .popup(self.players.question().map(|question| question.map(Action::Players)))
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Self::Action>, context: &Context) {
        let (game, board, theme) = (self.players.game(), &self.state.board, context.theme());
        board.draw_table(canvas, game, &self.status(), self.players.shows_score(), theme);
        if self.players.banner().is_none() {
            let last = game.round().steps().last().map(|&step| wording::step(game, step));
            self.turn().draw_bar(canvas, &last.unwrap_or_else(|| wording::opening(game)));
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
        // The prompt depends on whether the keyboard's focus shows, which the view cannot know.
        let usual = || {
            (
                self.turn().prompt(game.setup(), highlight.focused.is_some(), context.page()),
                theme.text,
            )
        };
        let (prompt, color) = (board.error.clone().map(|error| (error, theme.bad)))
            .or_else(|| self.players.prompt(board, theme).filter(|_| !board.input.is_flipping()))
            .unwrap_or_else(usual);
        context.page().draw_prompt(canvas, &prompt, color, theme);
    }

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Next {
        let Self { players, state } = self;
        state.board.error = None;
        match action {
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
        self.players.advance(elapsed, &mut self.state, context)
    }

    fn is_animating(&self) -> bool {
        let TableState { board, result_fade, .. } = &self.state;
        board.dice.is_moving() || result_fade.is_running() || self.players.is_animating()
    }

    fn move_focus(&mut self, shown: Option<&Self::Action>) -> Option<Self::Action> {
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
