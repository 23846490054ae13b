//! The analysis board, on which the player moves for both sides and sees every move's value.

use std::time::Duration;

use flip_core::review::{Evaluation, Variation, for_seat};
use flip_core::rules::{Match, Move, Round, Seat, Step};
use flip_core::solver::Value;
use flip_core::words;
use flipstack_host::draw::{Canvas, Rect, TextStyle};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{
    Command, GAP, Highlight, Layout, Role, Scroll, Sheet, Sound, Text, Theme, View, star,
};

use super::editor::{PositionEditor, from_position, read_pasted};
use crate::screens::board::{Board, Gesture, Marks, Turn, signed, value_color};
use crate::screens::destination::Destination;
use crate::screens::help;
use crate::screens::parts::{board_screen, button_row, side_room, tight_column, two_ends};
use crate::screens::solver::{Answer, SharedSolver};

pub struct AnalysisBoard {
    variation: Variation,
    board: Board,
    solver: SharedSolver,
    evaluation: Answer<Evaluation>,
    /// Best first, and from the first seat's point of view, as in a review.
    values: Vec<(Move, Value)>,
    scroll: Scroll,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Gesture(Gesture),
    /// From the list.
    Choose(Move),
    /// Along the best line, as far as this move of it.
    Follow(usize),
    BestMove,
    Earlier,
    Later,
    Leave,
    SetUp,
    Copy,
    Paste(String),
    PlayOn,
}

fn evaluate(round: &Round, solver: &SharedSolver, context: &Context) -> Answer<Evaluation> {
    let round = round.clone();
    solver.ask(context, move |solver| Evaluation::of(&round, solver))
}

impl AnalysisBoard {
    pub fn new(variation: Variation, solver: &SharedSolver, context: &Context) -> Self {
        let round = variation.game().round();
        let (board, evaluation) = (Board::new(round), evaluate(round, solver, context));
        let (values, scroll) = Default::default();
        Self { variation, board, solver: solver.clone(), evaluation, values, scroll }
    }

    /// At the start of a match that nobody has played.
    pub fn at_start_of(game: &Match, context: &Context) -> Self {
        Self::new(Variation::new(game, 0), &SharedSolver::default(), context)
    }

    fn turn(&self) -> Turn<'_> {
        let round = self.variation.game().round();
        Turn {
            round,
            board: &self.board,
            is_allowed: !round.state().is_over(),
            values: &self.values,
        }
    }

    fn best_line(&self) -> &[Step] {
        self.evaluation.get().map_or(&[], |evaluation| &evaluation.best_line)
    }

    /// Changes the variation, shows its new position, and asks the solver about that.
    fn change(&mut self, change: impl FnOnce(&mut Variation), context: &mut Context) {
        change(&mut self.variation);
        let (round, picked) = (self.variation.game().round(), self.board.input.picked().to_vec());
        self.board.show(round, &picked, context);
        self.evaluation = evaluate(round, &self.solver, context);
        (self.values, self.scroll) = Default::default();
        context.play(Sound::Tick);
    }

    fn make(&mut self, moves: &[Move], context: &mut Context) {
        self.change(|variation| moves.iter().for_each(|&it| _ = variation.play(it)), context);
    }

    fn follow_best_line(&mut self, last: usize, context: &mut Context) {
        let moves: Vec<_> = self.best_line().iter().take(last + 1).map(|it| it.choice).collect();
        self.make(&moves, context);
    }

    fn prompt(&self) -> String {
        match self.variation.branch().map(|branch| branch + 1) {
            _ if self.board.input.is_flipping() => "Press the number of the die to flip.".into(),
            _ if self.evaluation.get().is_none() => "Working out every move…".into(),
            Some(start) => {
                format!("A variation from move {start}. Try more moves, or leave it to go back.")
            }
            None => "Try a move for either player: click a die, the list or the best line.".into(),
        }
    }

    /// A row of the list of moves.
    fn value_row<'a>(
        &'a self,
        index: usize,
        style: TextStyle,
        theme: &'a Theme,
    ) -> Layout<'a, Action> {
        let (choice, value) = self.values[index];
        let (text, is_played) =
            (words::advice(choice), self.variation.played_next() == Some(choice));
        let area = Command::area(Action::Choose(choice))
            .described(Role::ListItem, format!("{text}, {}", signed(value)));
        let mark = (value == self.values[0].1)
            .then(|| Layout::picture(|canvas, rect| star(canvas, rect.center(), 6.5, true, theme)));
        let words = Layout::sized(move |rect| {
            let has_room = style.width(&text) + theme.small().width("played") + GAP < rect.width;
            let note = (is_played && has_room).then(|| Text::line("played", theme.small()));
            Layout::row().grow(1.0, Text::line(text, style)).push(note)
        });
        let digits = style.bold().tabular().colored(value_color(value, theme));
        Layout::row()
            .gap(2.0)
            .fixed(16.0, Layout::stack().push(mark))
            .grow(1.0, words)
            .fixed(digits.width("+00") + 2.0, Text::line(signed(value), digits).right())
            .padding(4.0, 0.0)
            .highlight(is_played)
            .clickable(area.pointer_only())
    }

    fn side_panel(&self, context: &Context) -> Layout<'_, Action> {
        let (theme, room, variation) =
            (context.theme(), side_room(context.page()), &self.variation);
        let row = move |index| self.value_row(index, room.text(theme.body()), theme);
        let list = Layout::list(&self.scroll, self.values.len(), room.length(20.0, 28.0), row);
        let step = |action, label, key, letter| {
            let button = Command::new(action, label).key(key).key(Key::Char(letter).ctrl());
            button.repeating().help("Step through the moves")
        };
        let earlier =
            step(Action::Earlier, "Earlier", Key::Left, 'z').enabled(variation.cursor() > 0);
        let later = step(Action::Later, "Later", Key::Right, 'y');
        let best = Command::new(Action::BestMove, "Best").key('b').help("Make the best move");
        let set_up =
            Command::new(Action::SetUp, "Set up").help("Set up a position by hand, or type one");
        let leave = Command::new(Action::Leave, "Leave variation").key('l');
        let play_on = Command::new(Action::PlayOn, "Play on from here").primary(true).key('p');
        let heading = format!("Values for {}", variation.game().setup().name(Seat::One));
        tight_column()
            .push(Text::line(heading, theme.body().bold()))
            .grow(1.0, list.padding(-GAP, 0.0))
            .push(button_row([earlier, later.enabled(variation.cursor() < variation.end())]))
            .push(button_row([best.enabled(!self.best_line().is_empty()), set_up.key('s')]))
            .push(leave.enabled(variation.branch().is_some()))
            .push(play_on.enabled(self.turn().is_allowed))
            .keys([
                Command::new(Action::Copy, "Copy the position").key(Key::Char('c').ctrl()),
                Command::paste(Action::Paste, "Paste a position"),
            ])
    }

    /// The strip under the board.
    fn best_line_panel(&self, context: &Context) -> Layout<'_, Action> {
        let (game, theme, room) = (self.variation.game(), context.theme(), context.page().room);
        let heading = match self.values.first() {
            Some(&(_, value)) => {
                let winner = game.setup().name(if value > 0 { Seat::One } else { Seat::Two });
                format!("Best line: {winner} {}", words::result(value.abs()))
            }
            None if game.round().state().is_over() => "The round is over".to_owned(),
            None => "Best line".to_owned(),
        };
        let position = Text::line(words::position(game.round()), theme.small());
        let heading = two_ends(Text::line(heading, room.text(theme.body()).bold()), position);
        Layout::column()
            .gap(0.0)
            .fixed(24.0, heading.padding(6.0, 0.0))
            .grow(1.0, Layout::sized(|area| clickable_line(self.best_line(), area, theme)))
            .padding(GAP, room.length(4.0, 10.0))
    }
}

/// The moves in whole words if they all fit, and otherwise as the terminal's short commands.
fn clickable_line<'a>(steps: &[Step], area: Rect, theme: &Theme) -> Layout<'a, Action> {
    let [large, small] = [theme.body(), theme.small()].map(TextStyle::bold);
    let forms =
        [(words::advice as fn(Move) -> String, large), (words::advice, small), (short, small)];
    let mut attempts =
        forms.into_iter().map(|(word, style)| (flow(steps, word, style, area), style));
    let narrower = Rect { width: area.width - small.width("and 000 more"), ..area };
    let (placed, style) = attempts
        .find(|(placed, _)| placed.len() == steps.len())
        .unwrap_or_else(|| (flow(steps, short, small, narrower), small));
    let rest = placed.last().filter(|_| placed.len() < steps.len()).map(|&(_, last)| {
        let text = Text::line(format!("and {} more", steps.len() - placed.len()), theme.small());
        Layout::from(text.right()).at(Rect { x: area.x, width: area.width - 6.0, ..last })
    });
    // Each word holds the later ones, so pointing at one lights up all that a click would make.
    placed.into_iter().enumerate().rfold(rest.into(), |later: Layout<_>, (index, (word, place))| {
        let label = format!("Move {} of the best line: {word}", index + 1);
        let area = Command::area(Action::Follow(index)).described(Role::Button, label);
        let text = Text::line(word, style.colored(theme.players[steps[index].seat.index()]));
        let word = Layout::stack().push(text.centered()).push(later);
        word.at(place).highlight(false).clickable(area.pointer_only())
    })
}

fn short(choice: Move) -> String {
    match choice {
        Move::Flip(face) => format!("f{face}"),
        Move::Play { face, .. } => format!("p{face}"),
        Move::Take(change) => format!("t{change}"),
    }
}

/// Sets words in lines, and stops at the first that has no room.
fn flow(
    steps: &[Step],
    word: fn(Move) -> String,
    style: TextStyle,
    area: Rect,
) -> Vec<(String, Rect)> {
    let mut next = Rect { width: 0.0, height: style.size + 8.0, ..area };
    let place = |step: &Step| {
        let text = word(step.choice);
        next = Rect { x: next.right(), width: style.width(&text) + style.size, ..next };
        if next.right() > area.right() {
            (next.x, next.y) = (area.x, next.bottom());
        }
        (next.bottom() <= area.bottom() + 0.5).then_some((text, next))
    };
    steps.iter().map_while(place).collect()
}

impl Scene for AnalysisBoard {
    type Action = Action;

    fn title(&self) -> String {
        "Flip".into()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let board = self.board.view(|layout| {
            Layout::stack().keys(self.turn().commands(&layout, self.variation.game().setup(), true))
        });
        let (strip, side) = (self.best_line_panel(context), self.side_panel(context));
        let body = board_screen(board.map(Action::Gesture), Some(strip), side, context.page());
        let view = View::new("Flip · Analysis board", body);
        match &self.board.error {
            Some(error) => view.prompt(error, context.theme().bad),
            None => view.prompt(self.prompt(), context.theme().text),
        }
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        let (game, turn) = (self.variation.game(), self.turn());
        let result = words::round_result(game);
        let status = match turn.change_for() {
            _ if result.is_some() => "Wins",
            Some(_) => "Takes change",
            None => "To move",
        };
        self.board.draw_table(canvas, game, status, false, context.theme());
        let told =
            |&step| format!("After move {}: {}", self.variation.cursor(), words::step(game, step));
        let caption = result.or(game.round().steps().last().map(told));
        turn.draw_bar(canvas, &caption.unwrap_or_else(|| words::opening(game)));
        let marks = Marks { picked: self.board.input.picked().into(), ..Marks::default() };
        turn.draw_dice(canvas, marks, highlight, |action| match *action {
            Action::Gesture(gesture) => Some(gesture),
            _ => None,
        });
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        self.board.error = None;
        let (game, cursor) = (self.variation.game(), self.variation.cursor());
        let state = game.round().state();
        match action {
            Action::Gesture(gesture) => {
                if let Some(choice) = self.board.handle(gesture, game.round(), context) {
                    self.make(&[choice], context);
                }
            }
            Action::Choose(choice) => self.make(&[choice], context),
            Action::Follow(last) => self.follow_best_line(last, context),
            Action::BestMove => self.follow_best_line(0, context),
            Action::Earlier => self.change(|variation| variation.seek(cursor - 1), context),
            Action::Later => self.change(|variation| variation.seek(cursor + 1), context),
            Action::Leave => self.change(Variation::leave, context),
            Action::SetUp => return Next::Push(PositionEditor::new(game).into()),
            Action::PlayOn => return Destination::PlayOn(Box::new(game.clone())).into(),
            Action::Copy if state.is_over() || state.change_for.is_some() => {
                let reason = "A position can be copied only when a flip or a play is due.";
                self.board.refuse(reason, &[], context);
            }
            Action::Copy => {
                context.copy(state.position.to_string());
                context.notify(format!("Copied {}", state.position));
            }
            Action::Paste(text) => match read_pasted(&text) {
                Ok(position) => {
                    let game = from_position(game.setup(), position, Seat::One);
                    *self = Self::at_start_of(&game, context);
                }
                Err(why) => {
                    context.notify(format!("That is not a position: {why}."));
                    context.play(Sound::Refuse);
                }
            },
        }
        Next::Stay
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        if let Some(game) = result.take() {
            *self = Self::at_start_of(&game, context);
        }
        Next::Stay
    }

    fn advance(&mut self, elapsed: Duration, _: &mut Context) -> Next {
        self.board.dice.advance(elapsed);
        if self.evaluation.poll()
            && let Some(Evaluation { values, .. }) = self.evaluation.get()
        {
            let seat = self.variation.game().round().chooser();
            self.values = values.iter().map(|&(it, value)| (it, for_seat(seat, value))).collect();
        }
        if self.evaluation.has_failed() { Next::Back } else { Next::Stay }
    }

    fn is_animating(&self) -> bool {
        self.board.dice.is_moving()
    }

    fn help(&self) -> Sheet {
        help::board()
    }
}
