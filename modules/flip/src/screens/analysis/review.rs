//! The review of a round, in which the player steps through its moves and sees each mistake.
//!
//! Every signed number is from the first seat's point of view, whoever moves.

use std::time::Duration;

use flip_core::review::{Mistake, Review, Variation, for_seat};
use flip_core::rules::{Match, Seat, Step};
use flip_core::words;
use flipstack_host::draw::{Canvas, TextStyle};
use flipstack_host::input::{Input, Key};
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{Command, GAP, Highlight, Layout, Role, Scroll, Sheet, Sound, Text, View};

use super::board::AnalysisBoard;
use super::mistake::{mistake_color, mistake_label, mistake_row};
use super::round_graph::round_graph;
use crate::screens::board::{
    AnimatedDice, Board, Marks, ON_CLOTH, Tag, draw_caption, draw_dice, signed,
};
use crate::screens::destination::Destination;
use crate::screens::help;
use crate::screens::parts::{board_screen, button_row, rule, side_room, tight_column, two_ends};
use crate::screens::solver::{Answer, SharedSolver};

pub struct ReviewScene {
    whole: Match,
    /// The match at the end of the round under review, and at the moment that is shown.
    finished: Match,
    shown: Match,
    board: Board,
    scroll: Scroll,
    solver: SharedSolver,
    review: Answer<Review>,
    /// Whether a move has been chosen. If not, the review opens at the main mistake.
    is_placed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Earlier,
    Later,
    EarlierMistake,
    LaterMistake,
    EarlierRound,
    LaterRound,
    /// To the mistake that came after this many moves.
    Mistake(usize),
    /// The same for a bar of the graph.
    Moment(usize),
    Analyse,
    PlayOn,
}

impl ReviewScene {
    /// Opens on a round, counted from 0, and after so many of its `moves` if that is given.
    pub fn new(
        game: &Match,
        round: usize,
        moves: Option<usize>,
        solver: &SharedSolver,
        context: &Context,
    ) -> Self {
        let finished = game.rewound_to(round, usize::MAX);
        let shown = game.rewound_to(round, moves.unwrap_or(usize::MAX));
        let round = finished.round().clone();
        Self {
            whole: game.clone(),
            board: Board::new(shown.round()),
            scroll: Scroll::default(),
            finished,
            shown,
            solver: solver.clone(),
            review: solver.ask(context, move |solver| Review::of(&round, solver)),
            is_placed: moves.is_some(),
        }
    }

    fn round(&self) -> usize {
        self.finished.round_number() - 1
    }

    fn steps(&self) -> &[Step] {
        self.finished.round().steps()
    }

    /// How many moves have been made at the point that is shown.
    fn cursor(&self) -> usize {
        self.shown.round().steps().len()
    }

    fn go_to(&mut self, moves: usize, context: &mut Context) {
        self.is_placed = true;
        let mistakes = self.review.get().map_or(&[][..], |review| &review.mistakes);
        self.scroll.show_row(mistakes.iter().rposition(|it| it.index <= moves).unwrap_or(0));
        if moves.min(self.steps().len()) != self.cursor() {
            self.shown = self.finished.rewound_to(self.round(), moves);
            self.board.show(self.shown.round(), &[], context);
            context.play(Sound::Tick);
        }
    }

    /// To the next mistake after the one shown, or the one before it.
    fn go_to_mistake(&mut self, onwards: bool, context: &mut Context) {
        let mut indices =
            self.review.get().into_iter().flat_map(|review| &review.mistakes).map(|m| m.index);
        let cursor = self.cursor();
        let found =
            if onwards { indices.find(|&i| i > cursor) } else { indices.rfind(|&i| i < cursor) };
        self.go_to(found.unwrap_or(cursor), context);
    }

    fn go_to_round(&mut self, round: usize, context: &Context) {
        *self = Self::new(&self.whole, round, None, &self.solver, context);
    }

    /// The first seat's result as a sum: the roll, and each player's mistakes.
    fn account(&self, review: &Review, context: &Context) -> Layout<'_, Action> {
        let (theme, room) = (context.theme(), side_room(context.page()));
        let (style, height) = (room.text(theme.body()), room.length(20.0, 26.0));
        // A long name is cut short, and not the word after it.
        let about = |seat: Seat, rest: &str| {
            let width = room.length(156.0, 200.0) - style.width(&format!("{rest} +00"));
            format!("{}{rest}", style.elide(self.whole.setup().name(seat), width))
        };
        let line = |label: String, value, style: TextStyle| {
            two_ends(Text::line(label, style), Text::line(signed(value), style.tabular()))
        };
        let (roll, lost) = (review.roll(Seat::One), Seat::BOTH.map(|it| review.points_lost(it)));
        let decider = review.turning_point().map(|mistake| format!("Move {}", mistake.index + 1));
        let heading = format!("{} decided it", decider.as_deref().unwrap_or("The roll"));
        Layout::column()
            .gap(0.0)
            .fixed(height, Text::line(heading, theme.body().bold()))
            .fixed(height, line("The roll".into(), roll, style))
            .fixed(height, line(about(Seat::One, "'s mistakes"), -lost[0], style))
            .fixed(height, line(about(Seat::Two, "'s mistakes"), lost[1], style))
            .push(rule(theme))
            .fixed(
                height,
                line(about(Seat::One, "'s result"), roll - lost[0] + lost[1], style.bold()),
            )
    }

    fn mistakes<'a>(&'a self, review: &'a Review, context: &Context) -> Layout<'a, Action> {
        let (theme, room, setup) = (context.theme(), side_room(context.page()), self.whole.setup());
        let row = move |row: usize| {
            let mistake = review.mistakes[row];
            let area = Command::area(Action::Mistake(mistake.index));
            mistake_row(mistake, setup, notes(review, mistake), theme)
                .highlight(mistake.index == self.cursor())
                .clickable(area.described(Role::ListItem, mistake_label(mistake, setup)))
        };
        let count = review.mistakes.len();
        let heading = Text::line("Mistakes", theme.body().bold());
        let list = Layout::list(&self.scroll, count, room.length(40.0, 46.0), row);
        tight_column()
            .push(two_ends(heading, Text::line(count.to_string(), theme.small())))
            .push(
                (count == 0)
                    .then(|| Text::paragraph("None on either side.", room.text(theme.body()))),
            )
            .grow(1.0, list.padding(-GAP, 0.0))
    }

    /// The buttons on either side of the title, which show if there are other rounds.
    fn round_buttons(&self, context: &Context) -> [Command<Action>; 2] {
        let (header, rounds) = (context.page().header, self.whole.round_number());
        let title = context.theme().heading().width("Flip · Review of round 00");
        let mut ends = header.centered(title + 2.0 * (header.height + 2.0 * GAP), header.height);
        let button = |action, sign, label, key, place| {
            let button = Command::new(action, sign).described(Role::Button, label).key(key);
            button.help("Go to the round before or after").at((rounds > 1).then_some(place))
        };
        let (left, right) = (ends.cut_left(header.height), ends.cut_right(header.height));
        let earlier = button(Action::EarlierRound, "‹", "Earlier round", Key::PageUp, left);
        let later = button(Action::LaterRound, "›", "Later round", Key::PageDown, right);
        [earlier.enabled(self.round() > 0), later.enabled(self.round() + 1 < rounds)]
    }
}

impl Scene for ReviewScene {
    type Action = Action;

    fn title(&self) -> String {
        "Flip".into()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (theme, review) = (context.theme(), self.review.get());
        let (cursor, end) = (self.cursor(), self.steps().len());
        let step = |action, label, key| Command::new(action, label).key(key).repeating();
        let steps = [
            step(Action::Earlier, "Earlier", Key::Left).enabled(cursor > 0),
            step(Action::Later, "Later", Key::Right).enabled(cursor < end),
        ];
        let analyse = Command::new(Action::Analyse, "Analyse").key('a');
        let play_on = Command::new(Action::PlayOn, "Play on from here").primary(true).key('p');
        let side = tight_column()
            .push(review.map(|review| self.account(review, context)))
            .grow(1.0, review.map_or(Layout::stack(), |review| self.mistakes(review, context)))
            .push(button_row(steps.map(|step| step.help("Step through the moves"))))
            .push(analyse.help("Open the analysis board, to try other moves from here"))
            .push(play_on.enabled(!self.shown.round().state().is_over()))
            .keys(self.round_buttons(context))
            .keys([
                step(Action::EarlierMistake, "Step through the mistakes", Key::Up),
                step(Action::LaterMistake, "Step through the mistakes", Key::Down),
                step(Action::Moment(0), "Go to the roll or to the end", Key::Home),
                step(Action::Moment(end), "Go to the roll or to the end", Key::End),
            ]);
        let graph = review.map(|review| round_graph(review, self.whole.setup(), cursor, theme));
        let graph = Layout::stack().push(graph).padding(1.5 * GAP, GAP).map(Action::Moment);
        let body =
            board_screen(self.board.view(|_| Layout::stack()), Some(graph), side, context.page());
        let view =
            View::new(format!("Flip · Review of round {}", self.finished.round_number()), body);
        match review {
            Some(review) => view.prompt(sentence(review, self.steps(), cursor), theme.text),
            None => view.prompt("Working out every move…", theme.muted),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Highlight<Action>, context: &Context) {
        let (board, steps, cursor) = (&self.board, self.steps(), self.cursor());
        let (status, caption) = match (steps.get(cursor), words::round_result(&self.shown)) {
            (Some(&step), _) => (
                if step.before.change_for.is_some() { "Takes change" } else { "To move" },
                format!("Move {}: {}", cursor + 1, words::step(&self.shown, step)),
            ),
            (None, Some(result)) => ("Wins", result),
            (None, None) => ("To move", "The round was left here.".to_owned()),
        };
        board.draw_table(canvas, &self.shown, status, false, context.theme());
        draw_caption(canvas, &board.layout(), &caption);
        let marks = self.review.get().map(|review| marks(review, steps, cursor, &board.dice));
        draw_dice(canvas, &board.layout(), &board.dice, &marks.unwrap_or_default());
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Earlier => self.go_to(self.cursor().saturating_sub(1), context),
            Action::Later => self.go_to(self.cursor() + 1, context),
            Action::EarlierMistake => self.go_to_mistake(false, context),
            Action::LaterMistake => self.go_to_mistake(true, context),
            Action::EarlierRound => self.go_to_round(self.round() - 1, context),
            Action::LaterRound => self.go_to_round(self.round() + 1, context),
            Action::Mistake(index) | Action::Moment(index) => self.go_to(index, context),
            Action::Analyse => {
                let variation = Variation::new(&self.finished, self.cursor());
                return Next::Push(AnalysisBoard::new(variation, &self.solver, context).into());
            }
            Action::PlayOn => return Destination::PlayOn(Box::new(self.shown.clone())).into(),
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        let &Input::Wheel(_, notches) = input else { return None };
        self.go_to_mistake(notches < 0, context);
        Some(Next::Stay)
    }

    fn receive(&mut self, destination: Payload, _: &mut Context) -> Next {
        Next::Return(destination)
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        self.board.dice.advance(elapsed);
        if self.review.poll() {
            let first =
                self.review.get().and_then(|review| review.main_mistake(self.whole.setup()));
            let first = first.map_or(0, |mistake| mistake.index);
            self.go_to(if self.is_placed { self.cursor() } else { first }, context);
        }
        if self.review.has_failed() { Next::Back } else { Next::Stay }
    }

    fn is_animating(&self) -> bool {
        self.board.dice.is_moving()
    }

    fn help(&self) -> Sheet {
        help::review()
    }
}

/// A best move is ticked. A mistake is crossed, and a better move is ringed.
fn marks(review: &Review, steps: &[Step], index: usize, dice: &AnimatedDice) -> Marks {
    let mut marks = Marks::default();
    let Some(step) = steps.get(index) else { return marks };
    let dice = |choice| dice.moved_by(step.seat, choice);
    // Change may be several dice or none, so it gets no tag.
    let tagged = |choice, tag| {
        Some((*dice(choice).first().filter(|_| step.before.change_for.is_none())?, tag))
    };
    marks.above.extend(tagged(step.choice, Tag::value(review.values[index + 1])));
    match review.mistake_at(index) {
        None => marks.picked = dice(step.choice),
        Some(mistake) => {
            let color = mistake_color(mistake, ON_CLOTH);
            marks.crossed = dice(step.choice).into_iter().map(|id| (id, color)).collect();
            marks.ringed = dice(mistake.better);
            let best =
                Tag { color: ON_CLOTH.gold, is_starred: true, ..Tag::value(review.values[index]) };
            marks.above.extend(tagged(mistake.better, best));
        }
    }
    marks
}

/// What the solver says of the move at `index`.
fn sentence(review: &Review, steps: &[Step], index: usize) -> String {
    let Some(step) = steps.get(index) else {
        return "The round ends here. Step back with the arrows, or click the graph.".to_owned();
    };
    let Some(mistake) = review.mistake_at(index) else {
        let value = for_seat(step.seat, review.values[index]);
        return format!("A best move: with perfect play it {}.", words::result(value));
    };
    let fault = match review.turning_point() {
        Some(decisive) if decisive == mistake => "lost the round, and cost",
        _ if mistake.threw_away_a_win() => "threw away a win, and cost",
        _ => "cost",
    };
    let (cost, better) = (mistake.cost(), words::advice(mistake.better));
    format!("This move {fault} {cost}. Better: {better}, which {}.", words::result(mistake.before))
}

/// The notes that a mistake's row can show, the longest first.
fn notes(review: &Review, mistake: Mistake) -> Vec<String> {
    let lead = match review.turning_point() == Some(mistake) {
        true => "Lost it here".to_owned(),
        false => format!("Move {}", mistake.index + 1),
    };
    let better = format!("Better: {}", words::advice(mistake.better));
    vec![format!("{lead}. {better}"), better]
}
