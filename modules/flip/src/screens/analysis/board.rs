//! The analysis board, on which the player moves for both sides and sees every move's value.

use std::time::Duration;

use flip_core::review::{Evaluation, Variation, for_seat};
use flip_core::rules::{Match, Move, Round, Seat, Setup, Step};
use flip_core::solver::Value;
use flipstack_host::draw::{Canvas, Rect, TextStyle};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{
    Command, GAP, Highlight, Layout, Role, Scroll, Sheet, Sound, Text, Theme, View, star,
};

use super::editor::{PositionEditor, fault, from_position, read_pasted};
use super::parts::{advice, favoured, round_result, status};
use crate::screens::board::{Board, Gesture, Marks, Turn, signed, value_color};
use crate::screens::destination::Destination;
use crate::screens::parts::{board_screen, button_row, side_room, tight_column};
use crate::screens::solver::{Answer, SharedSolver};
use crate::wording;
use flipstack_host::text;

pub struct AnalysisBoard {
    variation: Variation,
    board: Board,
    solver: SharedSolver,
    evaluation: Answer<Evaluation>,
    /// Best first, and from the first seat's point of view, as in a review.
    values: Vec<(Move, Value)>,
    scroll: Scroll,
    shows_text: bool,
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
    ToggleText,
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
        let (values, scroll, shows_text) = Default::default();
        Self { variation, board, solver: solver.clone(), evaluation, values, scroll, shows_text }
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
            _ if self.board.input.is_flipping() => text!("analysis-prompt-flip").into(),
            _ if self.evaluation.get().is_none() => text!("analysis-working").into(),
            Some(start) => text!("analysis-prompt-variation", number = start),
            None => text!("analysis-prompt").into(),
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
        let (text, is_played) = (advice(choice), self.variation.played_next() == Some(choice));
        let area = Command::area(Action::Choose(choice)).described(
            Role::ListItem,
            text!("analysis-move-label", move = text, value = signed(value)),
        );
        let mark = (value == self.values[0].1)
            .then(|| Layout::picture(|canvas, rect| star(canvas, rect.center(), 6.5, true, theme)));
        let words = Layout::sized(move |rect| {
            let note = text!("analysis-was-made");
            let has_room = style.width(&text) + theme.small().width(note) + GAP < rect.width;
            let note = (is_played && has_room).then(|| Text::line(note, theme.small()));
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
        let step = |action, label: &str, key, letter| {
            let button = Command::new(action, label).key(key).key(Key::Char(letter).ctrl());
            button.repeating().help(text!("analysis-step-help"))
        };
        let earlier = step(Action::Earlier, text!("analysis-earlier"), Key::Left, 'z')
            .enabled(variation.cursor() > 0);
        let later = step(Action::Later, text!("analysis-later"), Key::Right, 'y');
        let best = Command::new(Action::BestMove, text!("analysis-best"))
            .explained(text!("analysis-best-explained"))
            .enabled(!self.best_line().is_empty());
        let leave = Command::new(Action::Leave, text!("analysis-leave"))
            .explained(text!("analysis-leave-explained"))
            .enabled(variation.branch().is_some());
        let (setup, mover) = (variation.game().setup(), variation.game().round().chooser());
        let heading = tight_column()
            .push(Text::line(
                text!("analysis-moves", name = setup.name(mover)),
                theme.body().bold(),
            ))
            .note(text!("analysis-values", name = setup.name(Seat::One)))
            .explained(text!("analysis-values-explained"));
        tight_column()
            .push(self.turn().is_allowed.then_some(heading))
            .grow(1.0, list.padding(-GAP, 0.0))
            .push(button_row([earlier, later.enabled(variation.cursor() < variation.end())]))
            .push(leave.key('l'))
            .push(best.primary(true).key('b'))
            .keys([Command::paste(Action::Paste, text!("analysis-paste"))])
    }

    fn menu(&self) -> [Command<Action>; 4] {
        let play_on = Command::new(Action::PlayOn, text!("analysis-play-on")).key('p');
        [
            play_on.explained(text!("analysis-play-on-explained")).enabled(self.turn().is_allowed),
            Command::new(Action::SetUp, text!("analysis-set-up")).key('s'),
            Command::new(Action::Copy, text!("analysis-copy")).key(Key::Char('c').ctrl()),
            Command::new(Action::ToggleText, text!("analysis-show-text")).switch(self.shows_text),
        ]
    }

    /// The strip under the board.
    fn best_line_panel(&self, context: &Context) -> Layout<'_, Action> {
        let (game, theme, room) = (self.variation.game(), context.theme(), context.page().room);
        let heading = match self.values.first() {
            Some(&(_, value)) => {
                text!("analysis-line", name = favoured(game.setup(), value), points = value.abs())
            }
            None if game.round().state().is_over() => text!("analysis-line-over").into(),
            None => String::new(),
        };
        let position = self.shows_text.then(|| {
            Layout::from(Text::line(position_text(game.round()), theme.small()))
                .explained(text!("analysis-editor-text-note"))
        });
        let line =
            Layout::sized(|area| clickable_line(self.best_line(), game.setup(), area, theme));
        Layout::column()
            .gap(0.0)
            .fixed(room.length(22.0, 28.0), Text::line(heading, room.text(theme.body()).bold()))
            .grow(1.0, line)
            .push(position)
            .padding(1.5 * GAP, room.length(4.0, 10.0))
    }
}

/// A position's text cannot say that change is due, so such a moment is given with its play.
fn position_text(round: &Round) -> String {
    match round.steps().last().filter(|_| round.state().change_for.is_some()) {
        Some(play) => {
            let (position, play) = (play.before.position.to_string(), advice(play.choice));
            text!("analysis-text-before-play", position = position, move = play)
        }
        None => text!("analysis-text", position = round.state().position.to_string()),
    }
}

/// As many of the moves as fit, each in its player's colour.
fn clickable_line<'a>(
    steps: &[Step],
    setup: &Setup,
    area: Rect,
    theme: &'a Theme,
) -> Layout<'a, Action> {
    let (style, more) = (theme.small().bold(), |count| text!("analysis-line-more", count = count));
    let mut placed = flow(steps, setup, style, area);
    if placed.len() < steps.len() {
        placed =
            flow(steps, setup, style, Rect { width: area.width - style.width(&more(100)), ..area });
    }
    let rest = placed.last().filter(|_| placed.len() < steps.len()).map(|&(_, last)| {
        let text = Text::line(more(steps.len() - placed.len()), theme.small());
        Layout::from(text.right()).at(Rect { x: area.x, width: area.width, ..last })
    });
    // Each word holds the later ones, so pointing at one lights up all that a click would make.
    placed.into_iter().enumerate().rfold(rest.into(), |later: Layout<_>, (index, (word, place))| {
        let label = text!("analysis-line-move", number = index + 1, move = word);
        let area = Command::area(Action::Follow(index)).described(Role::Button, label);
        let color = theme.players[steps[index].seat.index()];
        let word = Layout::stack().push(Text::line(word, style.colored(color)).centered());
        let word = word.push(later).at(place).highlight(false).clickable(area.pointer_only());
        word.background(|canvas, rect, _| canvas.outline_rounded(rect, 6.0, 1.0, theme.line))
    })
}

/// Sets the moves in lines, with a name where the player changes, until one has no room.
fn flow(steps: &[Step], setup: &Setup, style: TextStyle, area: Rect) -> Vec<(String, Rect)> {
    const SPACE: f32 = GAP / 2.0;
    let mut next = Rect { width: -SPACE, height: style.size + 10.0, ..area };
    let mut mover = None;
    let place = |step: &Step| {
        let mut text = advice(step.choice);
        if mover.replace(step.seat) != Some(step.seat) {
            text = text!("analysis-line-turn", name = setup.name(step.seat), move = text);
        }
        next = Rect { x: next.right() + SPACE, width: style.width(&text) + style.size, ..next };
        if next.right() > area.right() {
            (next.x, next.y) = (area.x, next.bottom() + SPACE);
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
        let view = View::new(text!("analysis-title"), body).menu(self.menu());
        match &self.board.error {
            Some(error) => view.prompt(error, context.theme().bad),
            None => view.prompt(self.prompt(), context.theme().text),
        }
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        let (game, turn) = (self.variation.game(), self.turn());
        self.board.draw_table(canvas, game, status(game), false, context.theme());
        let number = self.variation.cursor();
        let told =
            |&step| text!("analysis-after-move", number = number, step = wording::step(game, step));
        let caption = round_result(game).or(game.round().steps().last().map(told));
        turn.draw_bar(canvas, &caption.unwrap_or_else(|| wording::opening(game)));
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
            Action::ToggleText => self.shows_text ^= true,
            Action::SetUp => return Next::Push(PositionEditor::new(game).into()),
            Action::PlayOn => return Destination::PlayOn(Box::new(game.clone())).into(),
            Action::Copy if state.is_over() || state.change_for.is_some() => {
                self.board.refuse(text!("analysis-cannot-copy"), &[], context);
            }
            Action::Copy => {
                context.copy(state.position.to_string());
                context.notify(text!("analysis-copied", position = state.position.to_string()));
            }
            Action::Paste(text) => match read_pasted(&text) {
                Ok(position) => {
                    let game = from_position(game.setup(), position, Seat::One);
                    *self = Self::at_start_of(&game, context);
                }
                Err(why) => {
                    context.notify(text!("analysis-not-pasted", reason = fault(why)));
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
        Sheet::new().heading(text!("analysis-help-heading")).paragraph(text!("analysis-help"))
    }
}
