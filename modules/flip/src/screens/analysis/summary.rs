//! The summary of a match: the chance of winning over time, each player's luck, and the worst moves.

use std::time::Duration;

use flip_core::match_file::MatchFile;
use flip_core::review::Analysis;
use flip_core::rules::{Seat, Setup};
use flip_core::words;
use flipstack_host::draw::Canvas;
use flipstack_host::input::{Input, Key};
use flipstack_host::messages::counted;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{
    Command, GAP, Highlight, Layout, Place, Role, Room, Sheet, Text, Theme, View, panel,
};

use super::chance_graph::{ChanceGraph, Moment, draw_rank};
use super::mistake::{mistake_color, mistake_label, mistake_row};
use super::review::ReviewScene;
use crate::practice::{Progress, pending};
use crate::screens::board::{ON_CLOTH, draw_cloth_patch, draw_headline, signed};
use crate::screens::destination::Destination;
use crate::screens::help;
use crate::screens::parts::rule;
use crate::screens::solver::{Answer, SharedSolver};
use crate::storage::archive::MatchId;
use crate::storage::match_files;
use crate::storage::session::{Kind, Session};

pub struct Summary {
    /// Its place in the archive, if it has one.
    id: Option<MatchId>,
    file: MatchFile,
    solver: SharedSolver,
    analysis: Answer<Analysis>,
    /// How the match changed the rating.
    rating: Option<String>,
    /// How far across the window the pointer is.
    pointer: f32,
    /// Whether it lies over the table of a linked match, to which a rematch goes back.
    is_linked: bool,
    graph_panel: Place,
    graph: Place,
}

/// The summary of a linked match returns this to its table, to offer a rematch.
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
pub fn export(file: &MatchFile, context: &mut Context) {
    context.notify(match match_files::export(file, context.store()) {
        Ok(path) => format!("Saved as {}", path.display()),
        Err(error) => format!("The match could not be saved: {error}."),
    });
}

impl Summary {
    pub fn new(id: Option<MatchId>, file: MatchFile, context: &Context) -> Self {
        let (solver, game) = (SharedSolver::default(), file.game.clone());
        let analysis = solver.ask(context, move |solver| Analysis::of(&game, solver));
        let (rating, pointer, is_linked, graph_panel, graph) = Default::default();
        Self { id, file, solver, analysis, rating, pointer, is_linked, graph_panel, graph }
    }

    pub fn of_linked_match(self) -> Self {
        Self { is_linked: true, ..self }
    }

    fn graph(&self) -> Option<ChanceGraph<'_>> {
        self.analysis.get().map(|analysis| ChanceGraph::new(analysis, self.graph.rect()))
    }

    /// The moment that an action would show.
    fn moment(&self, action: Action) -> Option<Moment> {
        let rank = match action {
            Action::Graph => return Some(self.graph()?.moment_at(self.pointer)),
            Action::Costliest(rank) | Action::Mark(rank) => rank,
            _ => return None,
        };
        self.analysis.get()?.costliest().get(rank).map(|&(round, mistake)| (round, mistake.index))
    }

    fn prompt(&self, pointed: Option<Moment>, action: Option<&Action>) -> String {
        let Some(analysis) = self.analysis.get() else { return "Working out every move…".into() };
        if let Some((round, moves)) = pointed {
            let (name, chance) =
                (analysis.game.setup().name(Seat::One), analysis.chance(round, moves));
            let when = format!("Round {}, before move {}", round + 1, moves + 1);
            let chance = words::percent(chance);
            return format!("{when}: {name} has a chance of {chance}. Click to see the board.");
        }
        match action {
            Some(Action::SwapSeats) => "The same dice again, with each player getting what the other had.",
            Some(Action::Practice) => "Your mistakes come back there as puzzles, beside your rating and your trend.",
            _ if analysis.costliest().is_empty() || self.id.is_none() || self.file.is_copy => {
                "Luck is what the rolls were worth, and points lost what mistakes cost. Click a move to see it."
            }
            _ => "Click a costly move to see where the match turned, or retry your mistakes in Practice.",
        }
        .into()
    }

    fn banner<'a>(&'a self, room: Room, theme: &'a Theme) -> Layout<'a, Action> {
        let (file, game, setup) = (&self.file, &self.file.game, self.file.game.setup());
        let first = game.winner().unwrap_or(Seat::One);
        let score = format!("{} to {}", game.score(first), game.score(first.other()));
        let headline = match (game.winner(), game.resigned()) {
            (Some(_), None) => format!("{} wins the match, {score}", setup.name(first)),
            (Some(_), Some(seat)) => {
                format!("{} resigns: {} wins the match", setup.name(seat), setup.name(first))
            }
            (None, _) => format!("An unfinished match, at {score}"),
        };
        let details = [
            Some(words::pairing(game)),
            file.date.map(|date| date.to_string()),
            words::copy_or_aided(file.is_copy, file.aided).map(|note| format!("{note}, not rated")),
            self.rating.clone(),
        ];
        let details = details.into_iter().flatten().collect::<Vec<_>>().join("  ·  ");

        let (style, has_stars) =
            (room.text(ON_CLOTH.title()), !words::congratulations(game).is_empty());
        let headline = Layout::picture(move |canvas, rect| {
            draw_headline(canvas, &headline, rect, style, has_stars)
        });
        Layout::column()
            .gap(0.0)
            .justify(0.5)
            .fixed(room.length(30.0, 40.0), headline)
            .push(Text::line(details, ON_CLOTH.body().colored(ON_CLOTH.muted)).centered())
            .padding(2.0 * GAP, 0.0)
            .background(|canvas, rect, _| draw_cloth_patch(canvas, rect, theme))
    }

    /// The graph's heading and controls. The scene draws the graph, which follows the pointer.
    fn graph_panel(&self, room: Room, theme: &Theme) -> Layout<'_, Action> {
        let heading = format!("{}'s chance of winning", self.file.game.setup().name(Seat::One));
        let areas = Layout::sized(|rect| {
            let Some(analysis) = self.analysis.get() else { return Layout::stack() };
            let graph = ChanceGraph::new(analysis, rect);
            let plot = Command::area(Action::Graph).described(Role::Board, "Chance of winning");
            let marks = graph.marks().into_iter().enumerate().map(|(rank, place)| {
                let label = format!("Costliest move {}", rank + 1);
                Command::area(Action::Mark(rank)).described(Role::Piece, label).at(place)
            });
            let areas = [plot.at(graph.plot)].into_iter().chain(marks);
            Layout::stack().keys(areas.map(Command::pointer_only))
        });
        let padding = room.length(12.0, 16.0);
        Layout::column()
            .push(Text::line(heading, theme.body().bold()))
            .grow(1.0, areas.track(&self.graph))
            .padding(padding, padding)
            .track(&self.graph_panel)
    }

    fn buttons(&self) -> Layout<'_, Action> {
        let game = &self.file.game;
        let review = Command::new(Action::Review, "Review").key('r');
        let onward = match game.winner() {
            Some(_) if self.is_linked => Command::new(Action::PlayAgain, "Rematch"),
            Some(_) => Command::new(Action::PlayAgain, "Play again"),
            None => Command::new(Action::PlayOn, "Play on").help("Go on with a copy of the match"),
        };
        let swap = Command::new(Action::SwapSeats, "Rematch, seats swapped").key('s');
        let practice = Command::new(Action::Practice, "Practice").key('t');
        let take_back = Command::new(Action::TakeBack, "Take the last move back, in a copy");
        let can_take_back = game.person_has_moved() && !self.is_linked;
        Layout::row()
            .justify(0.5)
            .push(review.help("Step through the match, from its costliest move"))
            .push(onward.primary(true).key('p'))
            .push((!self.is_linked).then(|| swap.help("Play the same dice with the seats swapped")))
            .push(practice.help("Retry your mistakes as puzzles, and see your trend"))
            .push(
                Command::new(Action::Export, "Export")
                    .key('e')
                    .help("Save the match as a text file"),
            )
            .keys([take_back.key(Key::Char('z').ctrl()).enabled(can_take_back)])
    }
}

/// Each player's score, luck and points lost.
fn figures<'a>(analysis: &Analysis, room: Room, theme: &'a Theme) -> Layout<'a, Action> {
    let (game, style) = (&analysis.game, theme.body());
    let row = |label: &str, cells: [Text; 2]| {
        let row = Layout::row()
            .gap(GAP / 2.0)
            .fixed(style.width("Points lost") + 1.0, Text::line(label, style));
        Layout::column().gap(0.0).grow(1.0, row.equal(cells.map(Text::right))).push(rule(theme))
    };
    let name = |seat: Seat| {
        let style = room.text(style.bold()).colored(theme.players[seat.index()]);
        Text::line(game.setup().name(seat), style)
    };
    let number = |text: String| Text::line(text, style.bold().tabular());
    Layout::column().gap(0.0).equal([
        row("", Seat::BOTH.map(name)),
        row("Score", Seat::BOTH.map(|seat| number(game.score(seat).to_string()))),
        row("Luck", Seat::BOTH.map(|seat| number(signed(analysis.luck(seat))))),
        row("Points lost", Seat::BOTH.map(|seat| number(analysis.points_lost(seat).to_string()))),
    ])
}

fn costliest_moves<'a>(analysis: &'a Analysis, theme: &'a Theme) -> Layout<'a, Action> {
    let (costliest, setup) = (analysis.costliest(), analysis.game.setup());
    let none =
        costliest.is_empty().then(|| Text::line("None: every move was a best one.", theme.small()));
    let rows =
        costliest.into_iter().zip('1'..).enumerate().map(|(rank, ((round, mistake), key))| {
            let [before, after] =
                [0, 1].map(|made| words::percent(analysis.chance(round, mistake.index + made)));
            let (round, number) = (round + 1, mistake.index + 1);
            let notes = vec![
                format!("Round {round}, move {number}. Chance {before} → {after}"),
                format!("Round {round}. Chance {before} → {after}"),
                format!("Round {round}, {}", counted(mistake.cost(), "point")),
            ];
            let badge = Layout::picture(move |canvas, rect| {
                let color = mistake_color(mistake, theme);
                draw_rank(canvas, rank as u32 + 1, rect.at(0.55, 0.5), color, theme);
            });
            let area = Command::area(Action::Costliest(rank))
                .described(Role::ListItem, mistake_label(mistake, setup))
                .help("Show one of the costliest moves on the board");
            let row = Layout::row().gap(0.0).fixed(22.0, badge);
            let row = row.grow(1.0, mistake_row(mistake, setup, notes, theme));
            row.highlight(false).clickable(area.key(key)).at_most(f32::INFINITY, 58.0)
        });
    let heading = Text::line("Costliest moves", theme.body().bold());
    Layout::column().gap(2.0).push(heading).push(none).equal(rows)
}

impl Scene for Summary {
    type Action = Action;

    fn title(&self) -> String {
        "Flip".into()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (theme, page, room) = (context.theme(), context.page(), context.page().room);
        let side = self.analysis.get().map_or(Layout::stack(), |analysis| {
            let side = Layout::column().gap(room.gap()).grow(4.0, figures(analysis, room, theme));
            side.grow(7.0, costliest_moves(analysis, theme))
        });
        let middle = Layout::row()
            .gap(room.gap())
            .grow(1.0, self.graph_panel(room, theme))
            .fixed((page.body.width * 0.36).clamp(248.0, 400.0).round(), side.panel());
        let body = Layout::column()
            .gap(room.gap())
            .grow(1.0, self.banner(room, theme))
            .grow(4.1, middle)
            .push(self.buttons());
        View::new("Flip · Match summary", body.at_most(1280.0, 640.0))
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        let (theme, action) = (context.theme(), highlight.either());
        let pointed = action.and_then(|&action| self.moment(action));
        panel(canvas, self.graph_panel.rect(), theme);
        self.graph().inspect(|graph| graph.draw(canvas, pointed, theme));
        // The prompt depends on what is pointed at, which the view cannot know.
        context.page().draw_prompt(canvas, &self.prompt(pointed, action), theme.text, theme);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let game = &self.file.game;
        let start = |setup: Setup| Destination::from(Session::new(setup, Kind::Match)).into();
        match action {
            Action::Costliest(_) | Action::Mark(_) | Action::Graph | Action::Review => {
                let moment = self.moment(action).or(self.moment(Action::Costliest(0)));
                let round = moment.map_or(game.round_number() - 1, |(round, _)| round);
                let review =
                    ReviewScene::new(game, round, moment.map(|at| at.1), &self.solver, context);
                Next::Push(review.into())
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
                export(&self.file, context);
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
            pending::record(id, &self.file, analysis, context.store(), context.today());
            self.rating = Progress::load(context.store()).rating_change(id);
        }
        if self.analysis.has_failed() { Next::Back } else { Next::Stay }
    }

    fn help(&self) -> Sheet {
        help::summary()
    }
}
