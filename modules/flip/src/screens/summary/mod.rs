//! The summary of a match: how the chances ran, what was luck, and which moves cost most.

mod graph;
mod view;

use std::time::Duration;

use crate::match_files;
use flip_core::match_file::MatchFile;
use flip_core::review::Analysis;
use flip_core::rules::{Seat, Setup};
use flip_core::words;
use flipstack_host::draw::{Align, Canvas};
use flipstack_host::input::{Input, Key};
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{Command, Highlight, Sheet, panel, row, spread};

use self::graph::{ChanceGraph, Moment};
use self::view::Layout;
use super::destination::Destination;
use super::help;
use super::review::ReviewScene;
use super::shared_solver::{Answer, SharedSolver};
use crate::archive::MatchId;
use crate::debrief;
use crate::practice::Progress;
use crate::session::{Kind, Session};

pub struct Summary {
    /// Its place in the archive, if it has one.
    id: Option<MatchId>,
    sheet: MatchFile,
    solver: SharedSolver,
    analysis: Answer<Analysis>,
    /// What it did to the rating.
    rating: Option<String>,
    /// How far across the window the pointer is.
    pointer: f32,
    /// Whether it lies over the table of a linked match, to which a rematch goes back.
    is_linked: bool,
}

/// What the summary of a linked match returns to its table.
pub struct Rematch;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    /// One of the costliest moves, from the list.
    Costliest(usize),
    /// The same, from its mark on the graph.
    Mark(usize),
    Graph,
    Review,
    PlayAgain,
    SwapSeats,
    PlayOn,
    TakeBack,
    Export,
    Practice,
}

/// Saves a match as a file, and says where.
pub fn export(sheet: &MatchFile, context: &mut Context) {
    context.notify(match match_files::export(sheet, context.store()) {
        Ok(path) => format!("Saved as {}", path.display()),
        Err(error) => format!("The match could not be saved: {error}."),
    });
}

impl Summary {
    pub fn new(id: Option<MatchId>, sheet: MatchFile, context: &Context) -> Self {
        let (solver, game) = (SharedSolver::default(), sheet.game.clone());
        let analysis = solver.ask(context, move |solver| Analysis::of(&game, solver));
        Self { id, sheet, solver, analysis, rating: None, pointer: 0.0, is_linked: false }
    }

    pub fn over_a_link(self) -> Self {
        Self { is_linked: true, ..self }
    }

    fn graph(&self, layout: &Layout) -> Option<ChanceGraph<'_>> {
        self.analysis.get().map(|analysis| ChanceGraph::new(analysis, layout.graph))
    }

    /// The moment that an action would show.
    fn moment(&self, action: Action, layout: &Layout) -> Option<Moment> {
        let rank = match action {
            Action::Graph => return Some(self.graph(layout)?.moment_at(self.pointer)),
            Action::Costliest(rank) | Action::Mark(rank) => rank,
            _ => return None,
        };
        self.analysis.get()?.costliest().get(rank).map(|&(round, mistake)| (round, mistake.index))
    }

    fn prompt(&self, pointed: Option<Moment>, action: Option<&Action>) -> String {
        let Some(analysis) = self.analysis.get() else { return "Working out every move…".into() };
        match (pointed, action) {
            (Some((round, moves)), _) => format!(
                "Round {}, before move {}: {} has a chance of {}. Click to see the board.",
                round + 1,
                moves + 1,
                analysis.game.setup().name(Seat::One),
                words::percent(analysis.chance(round, moves)),
            ),
            (_, Some(Action::SwapSeats)) => "The same dice again, with each player getting what the other had.".into(),
            (_, Some(Action::Practice)) => "Your mistakes come back there as puzzles, beside your rating and your trend.".into(),
            _ if analysis.costliest().is_empty() || self.id.is_none() || self.sheet.is_copy => {
                "Luck is what the rolls were worth, and points lost what mistakes cost. Click a move to see it.".into()
            }
            _ => "Click a costly move to see where the match turned, or retry your mistakes in Practice.".into(),
        }
    }
}

impl Scene for Summary {
    type Action = Action;

    fn title(&self) -> String {
        "Flip".into()
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        let (layout, game, mut commands) =
            (Layout::new(context.page()), &self.sheet.game, Vec::new());
        if let Some(graph) = self.graph(&layout) {
            let (marks, keys) = (graph.marks(), ['1', '2', '3']);
            let listed = (0..marks.len()).map(|rank| {
                Command::area(Action::Costliest(rank))
                    .key(keys[rank])
                    .help("Show one of the costliest moves on the board")
            });
            commands.extend(spread(layout.moves, listed));
            commands.push(Command::area(Action::Graph).at(graph.plot).pointer_only());
            commands.extend(spread(
                marks,
                (0..).map(|rank| Command::area(Action::Mark(rank)).pointer_only()),
            ));
        }
        let onward = match game.winner() {
            Some(_) if self.is_linked => Command::new(Action::PlayAgain, "Rematch"),
            Some(_) => Command::new(Action::PlayAgain, "Play again"),
            None => Command::new(Action::PlayOn, "Play on").help("Go on with a copy of the match"),
        };
        let buttons = [
            Command::new(Action::Review, "Review")
                .key('r')
                .help("Step through the match, from its costliest move"),
            onward.primary(true).key('p'),
            Command::new(Action::SwapSeats, "Rematch, seats swapped")
                .key('s')
                .help("Play the same dice with the seats swapped"),
            (Command::new(Action::Practice, "Practice").key('t'))
                .help("Retry your mistakes as puzzles, and see your trend"),
            Command::new(Action::Export, "Export").key('e').help("Save the match as a text file"),
        ];
        let buttons =
            buttons.into_iter().filter(|it| !(self.is_linked && *it.action() == Action::SwapSeats));
        commands.extend(row(layout.buttons, 0.5, buttons));
        let take_back = Command::new(Action::TakeBack, "Take the last move back, in a copy");
        commands.push(
            take_back
                .key(Key::Char('z').ctrl())
                .enabled(game.person_has_moved() && !self.is_linked),
        );
        commands
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let (game, layout) = (&self.sheet.game, Layout::new(context.page()));
        let start = |setup: Setup| Destination::from(Session::new(setup, Kind::Match)).into();
        match action {
            Action::Costliest(_) | Action::Mark(_) | Action::Graph | Action::Review => {
                let moment =
                    self.moment(action, &layout).or(self.moment(Action::Costliest(0), &layout));
                let round = moment.map_or(game.round_number() - 1, |(round, _)| round);
                Next::Push(
                    ReviewScene::new(game, round, moment.map(|at| at.1), &self.solver, context)
                        .into(),
                )
            }
            Action::PlayAgain if self.is_linked => Next::Return(Payload::new(Rematch)),
            Action::PlayAgain => start(game.setup().with_seed(context.fresh_seed())),
            Action::SwapSeats => start(game.setup().with_seats_swapped()),
            Action::PlayOn => Destination::PlayOn(Box::new(game.clone())).into(),
            Action::TakeBack => {
                let mut copy = Session::copy_of(game);
                copy.undo();
                Destination::from(copy).into()
            }
            Action::Practice => Destination::Practice.into(),
            Action::Export => {
                export(&self.sheet, context);
                Next::Stay
            }
        }
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Option<Next> {
        if let Input::PointerMoved(at) | Input::PointerDown(at, _) = input {
            self.pointer = at.x;
        }
        None
    }

    fn receive(&mut self, destination: Payload, _: &mut Context) -> Next {
        Next::Return(destination)
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Next {
        if self.analysis.poll()
            && let (Some(id), Some(analysis)) = (self.id, self.analysis.get())
        {
            debrief::file(id, &self.sheet, analysis, context.store(), context.today());
            self.rating = Progress::load(context.store()).news_of(id);
        }
        if self.analysis.has_failed() { Next::Back } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        let (theme, page, layout) = (context.theme(), context.page(), Layout::new(context.page()));
        page.draw_title(canvas, "Flip · Match summary", theme);
        view::draw_banner(canvas, &self.sheet, self.rating.as_deref(), &layout, theme);
        layout.panels.into_iter().for_each(|rect| panel(canvas, rect, theme));
        let heading = format!("{}'s chance of winning", self.sheet.game.setup().name(Seat::One));
        canvas.label(&heading, layout.graph_heading, Align::Left, theme.body().bold());
        let pointed = highlight.either().and_then(|&action| self.moment(action, &layout));
        if let (Some(analysis), Some(graph)) = (self.analysis.get(), self.graph(&layout)) {
            let rank = match highlight.either() {
                Some(&(Action::Costliest(rank) | Action::Mark(rank))) => Some(rank),
                _ => None,
            };
            graph.draw(canvas, pointed, theme);
            view::draw_figures(canvas, analysis, &layout, theme);
            view::draw_costliest(canvas, analysis, rank, &layout, theme);
        }
        page.draw_prompt(canvas, &self.prompt(pointed, highlight.either()), theme.text, theme);
    }

    fn help(&self) -> Sheet {
        help::summary()
    }
}
