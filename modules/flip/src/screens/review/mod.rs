//! The review of a round: step through it, and see where it was decided.
//!
//! Every signed number is the first seat's, whoever moves.

mod account;
mod graph;
mod verdict;

use std::time::Duration;

use flip_core::review::Review;
use flip_core::review::Variation;
use flip_core::rules::{Match, Step};
use flip_core::words;
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::input::{Input, Key};
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{Command, GAP, Highlight, Sheet, Sound, Theme, panel, spread};

use self::graph::Graph;
use super::board::Board;
use super::destination::Destination;
use super::felt::{self, Felt, Tableau};
use super::frame::{Frame, bottom_row, light_row};
use super::help;
use super::mistake::draw_mistake;
use super::shared_solver::{Answer, SharedSolver};

pub struct ReviewScene {
    whole: Match,
    /// The match at the end of the round under review, and at the moment that is shown.
    finished: Match,
    shown: Match,
    tableau: Tableau,
    solver: SharedSolver,
    review: Answer<Review>,
    /// Until the player chooses a moment, it goes to the one that matters most.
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

struct Layout {
    frame: Frame,
    graph: Rect,
    account: Rect,
    steps: Rect,
    analyse: Rect,
    play_on: Rect,
    /// The place of each mistake that is listed.
    rows: Vec<(usize, Rect)>,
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
        let (finished, shown) = (
            game.rewound_to(round, usize::MAX),
            game.rewound_to(round, moves.unwrap_or(usize::MAX)),
        );
        let round = finished.round().clone();
        Self {
            whole: game.clone(),
            tableau: Tableau::new(shown.round()),
            finished,
            shown,
            solver: solver.clone(),
            review: solver.ask(context, move |solver| Review::of(&round, solver)),
            is_placed: moves.is_some(),
        }
    }

    fn heading(&self) -> String {
        format!("Flip · Review of round {}", self.finished.round_number())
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
        if moves.min(self.steps().len()) != self.cursor() {
            self.shown = self.finished.rewound_to(self.round(), moves);
            self.tableau.show(self.shown.round(), &[], context);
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

    fn layout(&self, context: &Context) -> Layout {
        let mut frame = Frame::new(context.page());
        let graph = frame.cut_strip(frame.panel.height * 0.23);
        let mut account = frame.panel_inside();
        let [play_on, analyse, steps] = [(); 3].map(|()| bottom_row(&mut account, frame.page.room));
        let rows = self.review.get().map(|review| account::rows(review, self.cursor(), account));
        Layout { frame, graph, account, steps, analyse, play_on, rows: rows.unwrap_or_default() }
    }

    /// On either side of the title, if there are other rounds.
    fn round_commands(&self, context: &Context) -> [Command<Action>; 2] {
        let (header, rounds) = (context.page().header, self.whole.round_number());
        let width = context.theme().heading().width("Flip · Review of round 00")
            + 2.0 * (header.height + 2.0 * GAP);
        let mut ends = header.centered(width, header.height);
        let places = [ends.cut_left(header.height), ends.cut_right(header.height)]
            .map(|place| (rounds > 1).then_some(place));
        [
            Command::new(Action::EarlierRound, "‹")
                .key(Key::PageUp)
                .enabled(self.round() > 0)
                .at(places[0]),
            Command::new(Action::LaterRound, "›")
                .key(Key::PageDown)
                .enabled(self.round() + 1 < rounds)
                .at(places[1]),
        ]
        .map(|command| command.help("Go to the round before or after"))
    }

    fn draw_felt(&self, canvas: &mut Canvas, felt: &Felt, theme: &Theme) {
        let (status, caption) =
            match (self.steps().get(self.cursor()), words::round_result(&self.shown)) {
                (Some(&step), _) => (
                    if step.before.change_for.is_some() { "Takes change" } else { "To move" },
                    format!("Move {}: {}", self.cursor() + 1, words::step(&self.shown, step)),
                ),
                (None, Some(result)) => ("Wins", result),
                (None, None) => ("To move", "The round was left here.".to_owned()),
            };
        felt::draw_cloth(canvas, felt, theme);
        felt::draw_players(canvas, felt, &self.shown, status, false);
        felt::draw_caption(canvas, felt, &caption);
        let marks = self
            .review
            .get()
            .map(|review| verdict::marks(review, self.steps(), self.cursor(), &self.tableau));
        felt::draw_dice(canvas, felt, &self.tableau, &marks.unwrap_or_default());
    }
}

impl Scene for ReviewScene {
    type Action = Action;

    fn title(&self) -> String {
        "Flip".into()
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        let (layout, end) = (self.layout(context), self.steps().len());
        let step = |action, label, key| Command::new(action, label).key(key).repeating();
        let steps = [
            step(Action::Earlier, "Earlier", Key::Left).enabled(self.cursor() > 0),
            step(Action::Later, "Later", Key::Right).enabled(self.cursor() < end),
        ];
        let steps = steps.map(|step| step.help("Step through the moves"));
        let mut commands: Vec<_> = spread(layout.steps.columns(2, GAP / 2.0), steps).collect();
        commands.extend([
            (Command::new(Action::Analyse, "Analyse").key('a').at(layout.analyse))
                .help("Open the analysis board, to try other moves from here"),
            (Command::new(Action::PlayOn, "Play on from here").primary(true).key('p'))
                .enabled(!self.shown.round().state().is_over())
                .at(layout.play_on),
        ]);
        let mistakes = layout.rows.into_iter();
        commands.extend(mistakes.map(|(index, row)| Command::area(Action::Mistake(index)).at(row)));
        let moments = (0..).map(|index| Command::area(Action::Moment(index)).pointer_only());
        commands.extend(spread(Graph::new(layout.graph, end).moves(), moments));
        commands.extend(self.round_commands(context));
        commands.extend([
            step(Action::EarlierMistake, "Step through the mistakes", Key::Up),
            step(Action::LaterMistake, "Step through the mistakes", Key::Down),
            step(Action::Moment(0), "Go to the roll or to the end", Key::Home),
            step(Action::Moment(end), "Go to the roll or to the end", Key::End),
        ]);
        commands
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
                return Next::Push(Board::new(variation, &self.solver, context).into());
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
        self.tableau.advance(elapsed);
        if self.review.poll() && !self.is_placed {
            let first =
                self.review.get().and_then(|review| review.main_mistake(self.whole.setup()));
            self.go_to(first.map_or(0, |mistake| mistake.index), context);
        }
        if self.review.has_failed() { Next::Back } else { Next::Stay }
    }

    fn is_animating(&self) -> bool {
        self.tableau.is_moving()
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        let (theme, Layout { frame, graph, account, rows, .. }) =
            (context.theme(), self.layout(context));
        let (setup, cursor) = (self.whole.setup(), self.cursor());
        frame.page.draw_title(canvas, &self.heading(), theme);
        self.draw_felt(canvas, &frame.felt, theme);
        panel(canvas, graph, theme);
        panel(canvas, frame.panel, theme);
        let Some(review) = self.review.get() else {
            return frame.page.draw_prompt(canvas, "Working out every move…", theme.muted, theme);
        };
        let graph = Graph::new(graph, self.steps().len());
        for (index, column) in graph.moves().enumerate() {
            light_row(
                canvas,
                column,
                index == cursor,
                highlight.hovered == Some(Action::Moment(index)),
                theme,
            );
            if index == cursor {
                // A narrow column is framed wider, to clear its label.
                let frame = Rect::around(column.center(), column.width.max(22.0), column.height);
                canvas.outline_rounded(frame, 6.0, 1.0, theme.muted);
            }
        }
        graph.draw(canvas, review, setup, cursor, theme);
        account::draw_account(canvas, review, &self.finished, account, rows.len(), theme);
        for (mistake, row) in
            rows.into_iter().filter_map(|(index, row)| Some((review.mistake_at(index)?, row)))
        {
            let is_hovered = highlight.hovered == Some(Action::Mistake(mistake.index));
            light_row(canvas, row, mistake.index == cursor, is_hovered, theme);
            draw_mistake(canvas, mistake, setup, &verdict::notes(review, mistake), row, theme);
        }
        frame.page.draw_prompt(
            canvas,
            &verdict::sentence(review, self.steps(), cursor),
            theme.text,
            theme,
        );
    }

    fn help(&self) -> Sheet {
        help::review()
    }
}
