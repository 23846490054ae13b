//! The summary of a match: the chance of winning over time, each player's accuracy, and the worst moves.

use std::time::Duration;

use flip_core::ideas::Idea;
use flip_core::match_file::MatchFile;
use flip_core::rating::Rating;
use flip_core::review::Analysis;
use flip_core::rules::{Seat, Setup};
use flip_core::words;
use flipstack_host::catalogue::{DateStyle, date_text};
use flipstack_host::draw::{Canvas, Point, Rect};
use flipstack_host::input::{Input, Key};
use flipstack_host::messages::Message;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::text;
use flipstack_host::ui::{
    Command, GAP, Highlight, Layout, Place, Role, Room, Scroll, Sheet, Text, Theme, View, panel,
    star,
};

use super::board::AnalysisBoard;
use super::chance_graph::{ChanceGraph, Moment};
use super::findings::{costliest, costliest_idea, standing};
use super::parts::pairing;
use super::reviewed::{Reviewed, Variations};
use crate::practice::{Progress, pending};
use crate::screens::board::{ON_CLOTH, draw_cloth_patch};
use crate::screens::destination::Destination;
use crate::screens::solver::{Answer, SharedSolver};
use crate::screens::speech::{sentences, spoken};
use crate::storage::archive::{self, MatchId};
use crate::storage::match_files;
use crate::storage::session::{Kind, Session};
use crate::wording::{self, Names};

pub struct Summary {
    /// Its place in the archive, if it has one.
    id: Option<MatchId>,
    file: MatchFile,
    solver: SharedSolver,
    analysis: Answer<Analysis>,
    /// The rating after the match, and its change.
    rating: Option<(Rating, i32)>,
    pointer: Point,
    /// Whether it lies over the table of a linked match, to which a rematch goes back.
    is_linked: bool,
    is_imported: bool,
    /// Whether it was opened from a match file, which the archive may lack.
    is_from_file: bool,
    variations: Variations,
    scroll: Scroll,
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
    Import,
    RetryMistakes,
    Practise(Idea),
}

/// Saves a match as a file, and says where.
pub fn export(file: &MatchFile, context: &mut Context) {
    context.notify(match match_files::export(file, context.store()) {
        Ok(path) => text!("summary-exported", path = path.display().to_string()),
        Err(why) => text!("summary-export-failed", reason = Message::of_system(&why)),
    });
}

/// Why a match counts for no rating, if it is a copy or had aids.
pub fn unrated_note(file: &MatchFile) -> Option<String> {
    let aided = file.aided.then_some(text!("archive-aided"));
    file.is_copy.then_some(text!("archive-copy")).or(aided).map(String::from)
}

impl Summary {
    pub fn new(id: Option<MatchId>, file: MatchFile, context: &Context) -> Self {
        let (solver, game) = (SharedSolver::default(), file.game.clone());
        let analysis = solver.ask(context, move |solver| Analysis::of(&game, solver));
        let (rating, pointer, is_linked, variations, graph_panel, graph) = Default::default();
        Self {
            id,
            file,
            solver,
            analysis,
            rating,
            pointer,
            is_linked,
            is_imported: false,
            is_from_file: false,
            variations,
            scroll: Scroll::default(),
            graph_panel,
            graph,
        }
    }

    pub fn of_linked_match(self) -> Self {
        Self { is_linked: true, ..self }
    }

    pub fn of_imported_match(self) -> Self {
        Self { is_imported: true, ..self }
    }

    pub fn of_file(self) -> Self {
        Self { is_from_file: true, ..self }
    }

    fn graph(&self) -> Option<ChanceGraph<'_>> {
        self.analysis.get().map(|analysis| ChanceGraph::new(analysis, self.graph.rect()))
    }

    /// The moment that an action would show.
    fn moment(&self, action: Action) -> Option<Moment> {
        let rank = match action {
            Action::Graph => return Some(self.graph()?.moment_at(self.pointer.x)),
            Action::Costliest(rank) | Action::Mark(rank) => rank,
            _ => return None,
        };
        self.analysis.get()?.costliest().get(rank).map(|&(round, mistake)| (round, mistake.index))
    }

    fn prompt(&self) -> String {
        let Some(analysis) = self.analysis.get() else { return text!("analysis-working").into() };
        let is_on_graph = self.graph().is_some_and(|graph| graph.plot.contains(self.pointer));
        let Some((round, moves)) = self.moment(Action::Graph).filter(|_| is_on_graph) else {
            return text!("summary-prompt").into();
        };
        let (name, chance) =
            (self.name(Seat::One), wording::percent(analysis.chance(round, moves)));
        let (round, number) = (round + 1, moves + 1);
        text!("summary-prompt-moment", round = round, number = number, name = name, chance = chance)
    }

    /// The new rating comes with the analysis.
    fn spoken_prompt(&self) -> String {
        let rating = self.rating.map(|(rating, change)| wording::rating(rating, change));
        let keys = self.analysis.get().map(|_| text!("spoken-summary-keys").into());
        sentences(rating.into_iter().chain(keys))
    }

    fn name(&self, seat: Seat) -> &str {
        self.file.game.setup().shown_name(seat)
    }

    fn banner<'a>(&'a self, room: Room, theme: &'a Theme) -> Layout<'a, Action> {
        let (file, game) = (&self.file, &self.file.game);
        let first = game.winner().unwrap_or(Seat::One);
        let (name, score, other) = (self.name(first), game.score(first), game.score(first.other()));
        let headline = match (game.winner(), game.resigned()) {
            (Some(_), None) => text!("summary-won", name = name, score = score, other = other),
            (Some(_), Some(seat)) => {
                text!("summary-resigned", loser = self.name(seat), name = name)
            }
            (None, _) => text!("summary-unfinished", score = score, other = other),
        };
        let rating = self.rating.map(|(rating, change)| wording::rating(rating, change));
        let details = [
            Some(pairing(game)),
            file.date.map(|date| date_text(date, DateStyle::ShortFull)),
            game.resigned().map(|_| text!("summary-score", score = score, other = other)),
            if self.is_imported {
                Some(text!("archive-imported").into())
            } else {
                unrated_note(file).or(rating)
            },
        ];
        // Where the line is too long, its first parts give way.
        let details = Layout::sized(move |area| {
            let (parts, style) = (
                Vec::from_iter(details.into_iter().flatten()),
                room.text(ON_CLOTH.body()).colored(ON_CLOTH.muted),
            );
            let mut lines = (0..parts.len()).map(|first| parts[first..].join("  ·  "));
            let line = lines.find(|line| style.width(line) <= area.width).or(parts.last().cloned());
            Text::line(line.unwrap_or_default(), style).centered().into()
        });

        let (style, has_stars) =
            (room.text(ON_CLOTH.title()), !words::congratulations(game).is_empty());
        let star = || {
            let draw = move |canvas: &mut Canvas, rect: Rect| {
                star(canvas, rect.center(), style.size / 2.0, true, ON_CLOTH)
            };
            has_stars.then(|| Layout::picture(draw))
        };
        let headline = Layout::row()
            .gap(2.0 * GAP)
            .justify(0.5)
            .fixed(style.size, star())
            .push(Text::line(headline, style))
            .fixed(style.size, star());
        Layout::column()
            .gap(0.0)
            .justify(0.5)
            .fixed(room.length(30.0, 40.0), headline.announced())
            .fixed(room.length(20.0, 24.0), details)
            .padding(2.0 * GAP, 0.0)
            .background(|canvas, rect, _| draw_cloth_patch(canvas, rect, theme))
    }

    /// The graph's heading and controls. The scene draws the graph, which follows the pointer.
    fn graph_panel(&self, context: &Context) -> Layout<'_, Action> {
        let (room, theme) = (context.page().room, context.theme());
        let reading =
            spoken(context, || self.analysis.get().map(ChanceGraph::reading).unwrap_or_default());
        let heading = text!("summary-graph", name = self.name(Seat::One));
        let title = Layout::from(Text::line(&heading, room.text(theme.body()).bold()));
        let legend = Seat::BOTH.map(|seat| {
            let color = theme.players[seat.index()];
            let line = Layout::picture(move |canvas, rect| {
                canvas.line(rect.at(0.0, 0.5), rect.at(1.0, 0.5), 2.5, color)
            });
            let label = text!("summary-graph-ahead", name = self.name(seat));
            Layout::row()
                .gap(GAP / 2.0)
                .fixed(16.0, line)
                .push(Text::paragraph(label, theme.small()))
        });
        let areas = Layout::sized(|rect| {
            let Some(analysis) = self.analysis.get() else { return Layout::stack() };
            let graph = ChanceGraph::new(analysis, rect);
            let plot = Command::area(Action::Graph).described(Role::Board, heading);
            let marks = graph.marks().into_iter().enumerate().map(|(rank, place)| {
                let label = text!("summary-costliest-mark", number = rank + 1);
                Command::area(Action::Mark(rank)).described(Role::Piece, label).at(place)
            });
            let areas = [plot.at(graph.plot)].into_iter().chain(marks);
            Layout::stack().keys(areas.map(Command::pointer_only))
        });
        let padding = room.length(12.0, 16.0);
        Layout::column()
            .push(title.explained(text!("summary-graph-explained")))
            .push(Layout::row().gap(room.gap()).extend(legend))
            .grow(1.0, areas.track(&self.graph).read_as(reading))
            .padding(padding, padding)
            .track(&self.graph_panel)
    }

    fn buttons(&self) -> Layout<'_, Action> {
        let review = Command::new(Action::Review, text!("summary-review")).key('r');
        let onward = match self.file.game.winner() {
            Some(_) if self.is_linked => Command::new(Action::PlayAgain, text!("summary-rematch")),
            Some(_) => Command::new(Action::PlayAgain, text!("summary-play-again")),
            None => Command::new(Action::PlayOn, text!("summary-play-on"))
                .explained(text!("analysis-play-on-explained")),
        };
        let review = review.explained(text!("summary-review-explained"));
        Layout::row().equal([review, onward.primary(true).key('p')]).at_most(400.0, f32::INFINITY)
    }

    fn menu(&self) -> [Command<Action>; 5] {
        let swap = Command::new(Action::SwapSeats, text!("summary-swap")).key('s');
        let take_back = Command::new(Action::TakeBack, text!("summary-take-back"));
        let can_take_back = self.file.game.person_has_moved() && !self.is_linked;
        [
            swap.explained(text!("summary-swap-explained")).enabled(!self.is_linked),
            Command::new(Action::RetryMistakes, text!("summary-puzzles")).key('t'),
            take_back.key(Key::Char('z').ctrl()).enabled(can_take_back),
            Command::new(Action::Export, text!("summary-export")).key('e'),
            Command::new(Action::Import, text!("summary-import"))
                .key('i')
                .enabled(self.is_from_file),
        ]
    }
}

impl Scene for Summary {
    type Action = Action;

    fn title(&self) -> String {
        "Flip".into()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (theme, page, room) = (context.theme(), context.page(), context.page().room);
        let findings = self.analysis.get().map(|analysis| {
            Layout::column()
                .gap(room.length(GAP, 2.0 * GAP))
                .push(standing(analysis, room, theme).announced())
                .push(costliest_idea(analysis, room, theme).map(|it| it.map(Action::Practise)))
                .push(costliest(analysis, room, theme).map(Action::Costliest))
                .padding(GAP + 2.0, 0.0)
        });
        let side = Layout::scrolling(&self.scroll, findings.into()).panel();
        let side = side.padding(room.length(2.0, 6.0), room.length(GAP, 2.0 * GAP));
        let middle = Layout::row()
            .gap(room.gap())
            .grow(1.0, self.graph_panel(context))
            .fixed((page.body.width * 0.4).clamp(328.0, 440.0).round(), side);
        let body = Layout::column()
            .gap(room.gap())
            .fixed(room.length(56.0, 88.0), self.banner(room, theme))
            .grow(1.0, middle)
            .push(self.buttons());
        View::new(text!("summary-title"), body.at_most(1280.0, 680.0))
            .menu(self.menu())
            .prompt(self.prompt(), theme.text)
            .spoken_prompt(spoken(context, || self.spoken_prompt()))
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        let (theme, action) = (context.theme(), highlight.either());
        let pointed = action.and_then(|&action| self.moment(action));
        panel(canvas, self.graph_panel.rect(), theme);
        self.graph().inspect(|graph| graph.draw(canvas, pointed, theme));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let game = &self.file.game;
        let start = |setup: Setup| Destination::from(Session::new(setup, Kind::Match)).into();
        match action {
            Action::Costliest(_) | Action::Mark(_) | Action::Graph | Action::Review => {
                let moment = self.moment(action).or(self.moment(Action::Costliest(0)));
                let round = moment.map_or(game.round_number() - 1, |(round, _)| round);
                let reviewed =
                    Reviewed::new(game, round, self.variations.clone(), &self.solver, context);
                let review = AnalysisBoard::of_review(
                    reviewed,
                    moment.map(|at| at.1),
                    &self.solver,
                    context,
                );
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
            Action::Practise(idea) => Destination::Idea(idea).into(),
            Action::RetryMistakes => Destination::Practice.into(),
            Action::Import => {
                let imports = archive::import(vec![self.file.clone()], context.store());
                let count = imports.iter().filter(|import| import.is_new).count();
                (self.is_imported, self.is_from_file) = (count > 0, false);
                context.notify(text!("import-done", count = count));
                Next::Stay
            }
            Action::Export => {
                export(&self.file, context);
                Next::Stay
            }
        }
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Option<Next> {
        if let Input::PointerMoved(at) | Input::PointerDown(at, _) = input {
            self.pointer = *at;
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
        Sheet::new().heading(text!("summary-help-heading")).paragraph(text!("summary-help"))
    }
}
