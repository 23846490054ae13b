//! The review of a round, in which the player steps through its moves and sees each mistake.

use std::time::Duration;

use flip_core::review::{Review, Variation, for_seat};
use flip_core::rules::{Match, Seat, Step};
use flipstack_host::draw::Canvas;
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{Command, GAP, Highlight, Layout, Role, Scroll, Sheet, Sound, Text, View};

use super::board::AnalysisBoard;
use super::parts::{account, advice, mistake_label, mistake_row, outcome, round_result, status};
use super::round_graph::round_graph;
use crate::screens::board::{AnimatedDice, Board, Marks, ON_CLOTH, Tag, draw_caption, draw_dice};
use crate::screens::destination::Destination;
use crate::screens::parts::{board_screen, button_row, side_room, tight_column};
use crate::screens::solver::{Answer, SharedSolver};
use crate::wording;
use flipstack_host::text;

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
    shows_account: bool,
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
    ToggleAccount,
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
            shows_account: false,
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

    /// To the next mistake after the one shown, or the one before it. The first follows the last.
    fn go_to_mistake(&mut self, onwards: bool, context: &mut Context) {
        let all = self.review.get().into_iter().flat_map(|review| &review.mistakes);
        let (all, cursor) = (all.map(|mistake| mistake.index), self.cursor());
        let found = match onwards {
            true => all.min_by_key(|&index| (index <= cursor, index)),
            false => all.filter(|&index| index < cursor).max(),
        };
        self.go_to(found.unwrap_or(cursor), context);
    }

    fn go_to_round(&mut self, round: usize, context: &Context) {
        *self = Self::new(&self.whole, round, None, &self.solver, context);
    }

    /// What decided the round, and its mistakes.
    fn findings<'a>(&'a self, review: &'a Review, context: &Context) -> Layout<'a, Action> {
        let (theme, room, setup) = (context.theme(), side_room(context.page()), self.whole.setup());
        let (style, count) = (room.text(theme.body()), review.mistakes.len());
        let row = move |row: usize| {
            let (mistake, index) = (review.mistakes[row], review.mistakes[row].index);
            let note = text!("review-mistake-note", number = index + 1, points = mistake.cost());
            let area = Command::area(Action::Mistake(index));
            mistake_row(mistake, setup, note, style, theme)
                .highlight(index == self.cursor())
                .clickable(area.described(Role::ListItem, mistake_label(mistake, setup)))
        };
        // The rows stretch a little, so that a list that scrolls leaves no gap under it.
        let list = Layout::sized(move |rect| {
            let rows = (rect.height / room.length(38.0, 46.0)).floor().max(1.0);
            Layout::list(&self.scroll, count, (rect.height / rows).floor().max(1.0), row)
        });
        let decider = match review.turning_point() {
            Some(mistake) => text!("review-decided-by-move", number = mistake.index + 1),
            None => text!("review-decided-by-roll").into(),
        };
        let heading = Text::line(text!("review-mistakes", count = count), theme.body().bold());
        let lost = Seat::BOTH.map(|seat| review.points_lost(seat));
        let totals = account(setup, review.roll(Seat::One), lost, theme.small());
        tight_column()
            .push(Text::paragraph(decider, style))
            .push(self.shows_account.then_some(totals))
            .push(Layout::from(heading).explained(text!("review-mistakes-explained")))
            .grow(1.0, list.padding(-GAP, 0.0))
    }

    /// The round's number, between buttons that show if there are other rounds.
    fn round_chooser(&self, context: &Context) -> Layout<'_, Action> {
        let (round, rounds, page) = (self.round() + 1, self.whole.round_number(), context.page());
        let button = |action, sign, label: &str, key, is_enabled| {
            let button = Command::new(action, sign).described(Role::Button, label).key(key);
            (rounds > 1).then(|| button.help(text!("review-round-help")).enabled(is_enabled))
        };
        let [earlier, later] = [text!("review-earlier-round"), text!("review-later-round")];
        let style = side_room(page).text(context.theme().body()).bold();
        let title = Text::line(text!("review-round", round = round, rounds = rounds), style);
        let width = side_room(page).length(24.0, 36.0);
        Layout::row()
            .gap(2.0)
            .fixed(width, button(Action::EarlierRound, "‹", earlier, Key::PageUp, round > 1))
            .grow(1.0, if rounds > 1 { title.centered() } else { title })
            .fixed(width, button(Action::LaterRound, "›", later, Key::PageDown, round < rounds))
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
        let step = |action, label: &str, key| Command::new(action, label).key(key).repeating();
        let steps = [
            step(Action::Earlier, text!("analysis-earlier"), Key::Left).enabled(cursor > 0),
            step(Action::Later, text!("analysis-later"), Key::Right).enabled(cursor < end),
        ];
        let next = step(Action::LaterMistake, text!("review-next-mistake"), Key::Down)
            .help(text!("review-mistake-help"))
            .enabled(review.is_some_and(|it| it.mistakes.iter().any(|it| it.index != cursor)));
        let side = tight_column()
            .push(self.round_chooser(context))
            .grow(1.0, review.map_or(Layout::stack(), |review| self.findings(review, context)))
            .push(button_row(steps.map(|step| step.help(text!("analysis-step-help")))))
            .push(next.primary(true))
            .keys([
                step(Action::EarlierMistake, text!("review-mistake-help"), Key::Up),
                step(Action::Moment(0), text!("review-ends-help"), Key::Home),
                step(Action::Moment(end), text!("review-ends-help"), Key::End),
            ]);
        let menu = [
            Command::new(Action::PlayOn, text!("analysis-play-on"))
                .explained(text!("analysis-play-on-explained"))
                .enabled(!self.shown.round().state().is_over())
                .key('p'),
            Command::new(Action::Analyse, text!("review-analyse"))
                .explained(text!("review-analyse-explained"))
                .key('a'),
            Command::new(Action::ToggleAccount, text!("review-account")).switch(self.shows_account),
        ];
        let graph = review.map(|review| round_graph(review, self.whole.setup(), cursor, theme));
        let graph = Layout::stack()
            .push(graph)
            .padding(1.5 * GAP, context.page().room.length(4.0, GAP))
            .map(Action::Moment);
        let body =
            board_screen(self.board.view(|_| Layout::stack()), Some(graph), side, context.page());
        let view = View::new(text!("review-title"), body).menu(menu);
        match review {
            Some(review) => view.prompt(sentence(review, self.steps(), cursor), theme.text),
            None => view.prompt(text!("analysis-working"), theme.muted),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Highlight<Action>, context: &Context) {
        let (board, steps, cursor) = (&self.board, self.steps(), self.cursor());
        let caption = match steps.get(cursor).map(|&step| wording::step(&self.shown, step)) {
            Some(step) => text!("review-move", number = cursor + 1, step = step),
            None => round_result(&self.shown).unwrap_or(text!("review-left-here").into()),
        };
        board.draw_table(canvas, &self.shown, status(&self.shown), false, context.theme());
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
            Action::ToggleAccount => self.shows_account ^= true,
            Action::Analyse => {
                let variation = Variation::new(&self.finished, self.cursor());
                return Next::Push(AnalysisBoard::new(variation, &self.solver, context).into());
            }
            Action::PlayOn => return Destination::PlayOn(Box::new(self.shown.clone())).into(),
        }
        Next::Stay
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
        Sheet::new().heading(text!("review-help-heading")).paragraph(text!("review-help"))
    }
}

/// A best move is ticked. A mistake is crossed, and a better move is ringed.
fn marks(review: &Review, steps: &[Step], index: usize, dice: &AnimatedDice) -> Marks {
    let mut marks = Marks::default();
    let Some(step) = steps.get(index) else { return marks };
    let dice = |choice| dice.moved_by(step.seat, choice);
    match review.mistake_at(index) {
        None => marks.picked = dice(step.choice),
        Some(mistake) => {
            marks.ringed = dice(mistake.better);
            // Change can share dice with the best change, and it was right to take those.
            let wrong = dice(step.choice).into_iter().filter(|id| !marks.ringed.contains(id));
            marks.crossed = wrong.map(|id| (id, ON_CLOTH.bad)).collect();
            let best = |&id| (id, Tag::new(text!("review-tag-best"), ON_CLOTH.gold));
            marks.above = marks.ringed.iter().map(best).collect();
        }
    }
    marks
}

/// What the solver says of the move at `index`.
fn sentence(review: &Review, steps: &[Step], index: usize) -> String {
    let Some(step) = steps.get(index) else {
        return text!("review-prompt-end").into();
    };
    let Some(mistake) = review.mistake_at(index) else {
        let value = for_seat(step.seat, review.values[index]);
        return text!("review-prompt-best", outcome = outcome(value), points = value.abs());
    };
    let kind = match review.turning_point() {
        Some(decisive) if decisive == mistake => "decisive",
        _ if mistake.threw_away_a_win() => "win",
        _ => "other",
    };
    let (best, outcome, points) =
        (advice(mistake.better), outcome(mistake.before), mistake.before.abs());
    text!("review-prompt-mistake", kind = kind, move = best, outcome = outcome, points = points)
}
