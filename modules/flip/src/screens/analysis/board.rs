//! The analysis board, on which the player steps through a round, moves for both sides, and has
//! mistakes explained. A review is this board, opened on a round that was played.

use std::time::Duration;

use flip_core::ideas::Idea;
use flip_core::move_tree::{MoveTree, NodeId};
use flip_core::review::{Mistake, Review};
use flip_core::rules::{Match, Move, Round, Seat};
use flipstack_host::draw::Canvas;
use flipstack_host::input::Key;
use flipstack_host::messages::Message;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Highlight, Layout, Scroll, Sheet, Sound, Text, View};

use super::editor::{PositionEditor, fault, from_position, read_pasted};
use super::lines::{self, LinesPanel};
use super::move_list::{self, Listing, MoveList};
use super::parts::{account, outcome, round_result, would_win};
use super::playback::Frame;
use super::reviewed::{Reviewed, Variations};
use super::round_graph::round_graph;
use super::study::Study;
use super::table;
use crate::reasons::{self, Voice};
use crate::screens::board::Gesture;
use crate::screens::destination::Destination;
use crate::screens::parts::{button_row, tight_column};
use crate::screens::solver::SharedSolver;
use crate::screens::speech::{self, sentences, spoken};
use crate::stakes::{self, MatchCost};
use crate::wording::{self, Names, advice};

/// Where the board goes by itself, unless the player has gone somewhere first.
#[derive(Clone, Copy, PartialEq)]
enum Opening {
    MainMistake,
    /// To the two lines of the move at the cursor, if it is a mistake, and otherwise to just before it.
    Explanation,
}

pub struct AnalysisBoard {
    study: Study,
    reviewed: Option<Reviewed>,
    opening: Option<Opening>,
    list: MoveList,
    panel_scroll: Scroll,
    /// Whether a mistake at the cursor is explained, in place of the values of the next moves.
    explains: bool,
    shows_text: bool,
    shows_account: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Gesture(Gesture),
    List(move_list::Action),
    Lines(lines::Action),
    /// To where so many of the round's own moves are made.
    Played(usize),
    /// One move on, or back.
    Step(bool),
    Mistake(bool),
    Round(bool),
    Start,
    End,
    BestMove,
    Analyse,
    NextVariation,
    LeaveVariation,
    DeleteVariation,
    SetUp,
    ToggleText,
    ToggleAccount,
    Copy,
    Paste(String),
    PlayOn,
    Practise,
    SayPosition,
}

impl AnalysisBoard {
    /// At the start of a match that nobody has played.
    pub fn at_start_of(game: &Match, context: &Context) -> Self {
        Self::of(Study::new(MoveTree::new(game), NodeId::START, &SharedSolver::default(), context))
    }

    /// Explains a move that `failed` where `game` stands, and plays its two lines.
    pub fn explaining(
        game: &Match,
        failed: Move,
        solver: &SharedSolver,
        context: &Context,
    ) -> Self {
        let mut game = game.clone();
        let opening = game.make(failed).ok().map(|_| Opening::Explanation);
        let tree = MoveTree::new(&game);
        let end = tree.played(usize::MAX);
        Self { opening, explains: true, ..Self::of(Study::new(tree, end, solver, context)) }
    }

    /// Reviews a round, counted from 0. It opens on the move that follows so many `moves`, or else
    /// on the round's main mistake.
    pub fn reviewing(
        game: &Match,
        round: usize,
        moves: Option<usize>,
        solver: &SharedSolver,
        context: &Context,
    ) -> Self {
        Self::of_review(
            Reviewed::new(game, round, Variations::default(), solver, context),
            moves,
            solver,
            context,
        )
    }

    pub(super) fn of_review(
        reviewed: Reviewed,
        moves: Option<usize>,
        solver: &SharedSolver,
        context: &Context,
    ) -> Self {
        let tree = reviewed.tree();
        let (end, next) =
            (tree.played(usize::MAX), moves.map(|it| tree.played(it.saturating_add(1))));
        let opening = match moves {
            None => Some(Opening::MainMistake),
            Some(moves) => (tree.played(moves) != end).then_some(Opening::Explanation),
        };
        let study = Study::new(tree, next.unwrap_or(end), solver, context);
        Self { reviewed: Some(reviewed), opening, explains: true, ..Self::of(study) }
    }

    fn of(study: Study) -> Self {
        let (reviewed, opening, list, panel_scroll, explains, shows_text, shows_account) =
            Default::default();
        Self { study, reviewed, opening, list, panel_scroll, explains, shows_text, shows_account }
    }

    fn review(&self) -> Option<&Review> {
        self.reviewed.as_ref()?.review.get()
    }

    fn match_mistake(&self) -> Option<(Mistake, MatchCost)> {
        stakes::deciding_mistake(self.study.shown(), self.review()?)
    }

    /// The mistake that the panel under the board is about.
    fn explained(&self) -> Option<Mistake> {
        self.study.mistake().filter(|_| self.explains)
    }

    fn idea(&self) -> Option<Idea> {
        Some(self.study.mistake()?.reason?.idea())
    }

    /// Goes to a move that the player has chosen. In a review, a mistake has its lines played.
    fn visit(&mut self, id: NodeId, context: &mut Context) {
        let is_mistake =
            self.study.tree().get(id).is_some_and(|it| it.is_played && it.mistake.is_some());
        self.explains |= is_mistake;
        if is_mistake { self.study.explain(id, context) } else { self.study.go_to(id, context) }
    }

    /// Makes moves of the player's own, after which the panel lists the next ones.
    fn make(&mut self, moves: &[Move], context: &mut Context) {
        self.study.make(moves, context);
        self.explains = false;
    }

    fn follow_best_line(&mut self, count: usize, context: &mut Context) {
        let moves = Vec::from_iter(self.study.best_line().iter().take(count).map(|it| it.choice));
        self.make(&moves, context);
    }

    fn next_mistake(&self, onwards: bool) -> Option<NodeId> {
        self.reviewed.as_ref()?.next_mistake(self.study.tree(), self.study.cursor(), onwards)
    }

    fn change_round(&mut self, onwards: bool, context: &Context) {
        let (Some(reviewed), solver) = (&self.reviewed, self.study.solver()) else { return };
        reviewed.keep(self.study.tree());
        let next =
            Self::of_review(reviewed.neighbour(onwards, solver, context), None, solver, context);
        *self = Self { shows_text: self.shows_text, shows_account: self.shows_account, ..next };
    }

    /// A review stays open beneath the new position.
    fn open_position(&mut self, game: &Match, context: &Context) -> Next {
        let board = Self::at_start_of(game, context);
        if self.reviewed.is_some() { Next::Push(board.into()) } else { Next::Replace(board.into()) }
    }

    fn act_on_lines(&mut self, action: lines::Action, context: &mut Context) {
        match action {
            lines::Action::Choose(choice) => self.make(&[choice], context),
            lines::Action::Follow(count) => self.follow_best_line(count, context),
            lines::Action::Show(frame) => self.study.show_frame(frame, context),
            lines::Action::Watch => {
                self.explains = true;
                self.study.toggle_playback(context);
                if self.study.is_playing() {
                    context.announce(|| self.spoken_lines());
                }
            }
            lines::Action::Analyse => self.make(&[], context),
        }
    }

    /// Goes to the opening moment, once the solver has found it.
    fn open(&mut self, context: &mut Context) {
        let target = match (self.opening, self.review()) {
            (Some(Opening::Explanation), _) if !self.study.is_working() => {
                let faultless = self.study.node().filter(|node| node.mistake.is_none());
                faultless.map_or(self.study.cursor(), |node| node.parent)
            }
            (Some(Opening::MainMistake), Some(review)) => {
                let setup = self.study.shown().setup();
                let is_persons = |it: &Mistake| setup.player(it.seat).computer.is_none();
                let fatal = self.match_mistake().filter(|it| it.1 == MatchCost::Lost);
                let lost =
                    review.turning_point().into_iter().chain(fatal.map(|it| it.0)).find(is_persons);
                let mistake = lost.or_else(|| review.main_mistake(setup));
                self.study.tree().played(mistake.map_or(0, |it| it.index + 1))
            }
            _ => return,
        };
        self.opening = None;
        self.visit(target, context);
    }
}

/// The view.
impl AnalysisBoard {
    fn prompt(&self) -> String {
        let study = &self.study;
        let variation =
            study.tree().variation_of(study.cursor()).and_then(|id| study.tree().get(id));
        match (self.explained(), study.frame().unwrap_or_default(), variation) {
            _ if study.board.input.is_flipping() => text!("analysis-prompt-flip").into(),
            _ if study.is_working() => text!("analysis-working").into(),
            (Some(mistake), Frame { line: 0, made: 0 }, _) => self.verdict(mistake),
            (Some(_), Frame { line: 0, .. }, _) => text!("review-prompt-made").into(),
            (Some(_), ..) => text!("review-prompt-better").into(),
            (None, _, Some(first)) => text!("analysis-prompt-variation", number = first.number),
            _ if self.reviewed.is_some() => text!("review-prompt").into(),
            _ => text!("analysis-prompt").into(),
        }
    }

    fn verdict(&self, mistake: Mistake) -> String {
        let kind = match self.review().and_then(Review::turning_point) {
            Some(decisive) if decisive == mistake => "decisive",
            _ if self.match_mistake() == Some((mistake, MatchCost::Lost)) => "match",
            _ if mistake.threw_away_a_win() => "win",
            _ => "other",
        };
        let (best, outcome, points) =
            (advice(mistake.better), outcome(mistake.before), mistake.before.abs());
        text!("review-prompt-mistake", kind = kind, move = best, outcome = outcome, points = points)
    }

    /// What decided the round, and the match if that was another move.
    fn decider(&self, review: &Review) -> String {
        let turning_point = review.turning_point();
        let round = match turning_point {
            Some(mistake) => text!("review-decided-by-move", number = mistake.index + 1),
            None => text!("review-decided-by-roll").into(),
        };
        let other = self.match_mistake().filter(|it| Some(it.0) != turning_point);
        let game = other.map(|(mistake, cost)| match cost {
            MatchCost::Lost => text!("review-match-lost", number = mistake.index + 1),
            MatchCost::WinMissed => text!("review-match-missed", number = mistake.index + 1),
        });
        sentences([round].into_iter().chain(game))
    }

    fn side_panel<'a>(&'a self, context: &'a Context) -> Layout<'a, Action> {
        let (theme, room, study) = (context.theme(), context.page().room, &self.study);
        let (tree, cursor, setup) = (study.tree(), study.cursor(), study.shown().setup());
        let heading = match &self.reviewed {
            Some(reviewed) => reviewed.round_chooser(context).map(Action::Round).announced(),
            None => Text::line(text!("log-heading"), theme.body().bold()).into(),
        };
        let decider = self.review().map(|review| self.decider(review));
        let graph =
            self.review().map(|it| round_graph(it, setup, tree.played_before(cursor), theme));
        let side = text!("analysis-values", name = setup.shown_name(Seat::One));
        let side = Layout::column().note(side).explained(text!("analysis-values-explained"));
        let list = self.list.view(Listing { tree, cursor, setup, room, theme });
        let padding = room.length(GAP + 2.0, 2.0 * GAP);
        tight_column()
            .gap(room.length(3.0, GAP))
            .fixed(room.length(26.0, 34.0), heading)
            .push(decider.map(|text| {
                Layout::from(Text::paragraph(text, room.text(theme.body()))).announced()
            }))
            .fixed(room.length(36.0, 72.0), graph.map(|graph| graph.map(Action::Played)))
            .push(side)
            .grow(1.0, Layout::stack().push(list.map(Action::List)).padding(-6.0, 0.0))
            .push(self.buttons())
            .panel()
            .padding(padding, padding)
    }

    fn buttons(&self) -> Layout<'_, Action> {
        let step = |onwards, label: &str, key, letter| {
            let button =
                Command::new(Action::Step(onwards), label).key(key).key(Key::Char(letter).ctrl());
            button
                .repeating()
                .help(text!("analysis-step-help"))
                .enabled(self.study.can_step(onwards))
        };
        let steps = [
            step(false, text!("analysis-earlier"), Key::Left, 'z'),
            step(true, text!("analysis-later"), Key::Right, 'y'),
        ];
        let best = Command::new(Action::BestMove, text!("analysis-best"))
            .explained(text!("analysis-best-explained"))
            .enabled(self.study.best_move().is_some())
            .key('b');
        let mistake = |onwards, label: &str, key| {
            Command::new(Action::Mistake(onwards), label)
                .key(key)
                .enabled(self.next_mistake(onwards).is_some())
        };
        let next = mistake(true, text!("review-next-mistake"), Key::Down)
            .help(text!("review-mistake-help"));
        let (main, mut keys) = match self.reviewed {
            Some(_) => (next, vec![mistake(false, text!("review-earlier-mistake"), Key::Up), best]),
            None => (best, Vec::new()),
        };
        keys.extend([
            Command::new(Action::Start, text!("review-start-help")).key(Key::Home),
            Command::new(Action::End, text!("review-end-help")).key(Key::End),
            Command::paste(Action::Paste, text!("analysis-paste")),
            speech::position_key(Action::SayPosition),
        ]);
        tight_column().push(button_row(steps)).push(main.primary(true)).keys(keys)
    }

    fn menu(&self) -> impl Iterator<Item = Command<Action>> {
        let study = &self.study;
        let account = Command::new(Action::ToggleAccount, text!("review-account"));
        let play_on = Command::new(Action::PlayOn, text!("analysis-play-on")).key('p');
        [
            play_on
                .explained(text!("analysis-play-on-explained"))
                .enabled(!study.shown().round().state().is_over()),
            Command::new(Action::Analyse, text!("review-analyse-menu"))
                .enabled(self.explained().is_some())
                .key('a'),
            Command::new(Action::Practise, text!("review-practise"))
                .enabled(self.idea().is_some())
                .key('t'),
            Command::new(Action::NextVariation, text!("analysis-next-variation"))
                .enabled(study.next_variation().is_some())
                .key('v'),
            Command::new(Action::LeaveVariation, text!("analysis-leave"))
                .enabled(study.tree().variation_of(study.cursor()).is_some())
                .key('l'),
            Command::new(Action::DeleteVariation, text!("analysis-delete"))
                .enabled(study.deletable().is_some())
                .key(Key::Delete),
            Command::new(Action::SetUp, text!("analysis-set-up")).key('s'),
            Command::new(Action::Copy, text!("analysis-copy")).key(Key::Char('c').ctrl()),
            Command::new(Action::ToggleText, text!("analysis-show-text")).switch(self.shows_text),
        ]
        .into_iter()
        .chain(self.reviewed.as_ref().map(|_| account.switch(self.shows_account)))
    }

    /// The panel under the board.
    fn lines_panel<'a>(&'a self, context: &'a Context) -> Layout<'a, Action> {
        let (theme, room, game) = (context.theme(), context.page().room, self.study.shown());
        let content = Layout::sized(move |area| {
            // The scroll bar lies in this margin.
            let width = area.width - 1.5 * GAP;
            let panel = LinesPanel { study: &self.study, width, room, theme };
            let lines =
                self.explained().map_or_else(|| panel.evaluation(), |it| panel.explanation(it));
            let position = self.shows_text.then(|| {
                Layout::from(Text::line(position_text(game.round()), theme.small()))
                    .explained(text!("analysis-editor-text-note"))
            });
            let totals = self.review().filter(|_| self.shows_account).map(|review| {
                let lost = Seat::BOTH.map(|seat| review.points_lost(seat));
                account(game.setup(), review.roll(Seat::One), lost, theme.small())
            });
            let all = tight_column().push(position).push(totals).push(lines.map(Action::Lines));
            Layout::scrolling(
                &self.panel_scroll,
                all.at_most(width, f32::INFINITY).anchor(0.0, 0.0),
            )
        });
        Layout::stack()
            .push(content)
            .panel()
            .padding(room.length(10.0, 14.0), room.length(4.0, 10.0))
    }
}

/// What a screen reader is told.
impl AnalysisBoard {
    /// The moment that is shown, and what the solver says of it, once that is all known.
    fn spoken_prompt(&self) -> String {
        let (study, game) = (&self.study, self.study.shown());
        let is_due = self.opening.is_some() || self.reviewed.is_some() && self.review().is_none();
        if is_due || study.is_working() || study.board.error.is_some() {
            return String::new();
        }
        if study.board.input.is_flipping() {
            return self.prompt();
        }
        if !study.board.input.picked().is_empty() {
            return table::turn(study).spoken_change().unwrap_or_default();
        }
        // Lines that play by themselves would cut the explanation short.
        let frame = study.frame().filter(|&it| it != Frame::default() && !study.is_playing());
        if let Some(frame) = frame {
            let starts_line = matches!(frame, Frame { line: 0, made: 1 } | Frame { made: 0, .. });
            return sentences(
                [self.spoken_move()].into_iter().chain(starts_line.then(|| self.prompt())),
            );
        }
        if let Some((node, mistake)) = study.node().zip(study.mistake()) {
            let (number, step) = (mistake.index + 1, wording::step(game, node.step));
            let made = match study.frame() {
                Some(_) => text!("review-next-move", number = number, step = step),
                None => text!("review-move", number = number, step = step),
            };
            let said = [made, self.verdict(mistake)];
            let voice = Voice::of(game.setup(), mistake.seat);
            let reason = mistake.reason.map(|it| reasons::titled(it, voice));
            let result = round_result(game).filter(|_| study.frame().is_none());
            return sentences(said.into_iter().chain(reason).chain(result));
        }
        let value = study.values().first().map(|&(_, value)| would_win(game.setup(), value));
        sentences([self.spoken_move()].into_iter().chain(value))
    }

    /// The caption, and the last move of a round, which the caption leaves out.
    fn spoken_move(&self) -> String {
        let (game, steps) = (self.study.shown(), self.study.shown().round().steps());
        let last = steps.last().filter(|_| game.round().state().is_over());
        let last = last
            .map(|&it| text!("review-move", number = steps.len(), step = wording::step(game, it)));
        sentences(last.into_iter().chain([table::caption(&self.study)]))
    }

    /// Both lines of the mistake at the cursor.
    fn spoken_lines(&self) -> String {
        let names = [text!("review-line-made"), text!("review-line-better")];
        let lines = self.study.lines().into_iter().flatten().zip(names);
        sentences(lines.map(|(steps, name)| {
            let moves = sentences(steps.iter().map(|&it| wording::step(self.study.shown(), it)));
            text!("spoken-line", line = name, moves = moves)
        }))
    }

    fn say_position(&mut self, context: &mut Context) {
        // What is being explained is the position before the mistake.
        if self.study.is_playing() {
            self.study.show_frame(Frame::default(), context);
        }
        let game = self.study.shown();
        context.announce(|| sentences([speech::position(game), speech::chooser(game)]));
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

impl Scene for AnalysisBoard {
    type Action = Action;

    fn title(&self) -> String {
        text!("flip").into()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (page, theme) = (context.page(), context.theme());
        let left = Layout::column()
            .gap(page.room.gap())
            .grow(1.0, table::view(&self.study, context).map(Action::Gesture))
            .fixed((page.body.height * 0.3).clamp(128.0, 220.0).round(), self.lines_panel(context));
        let body = Layout::row()
            .gap(page.room.gap())
            .grow(1.0, left)
            .fixed((page.body.width * 0.31).clamp(184.0, 340.0).round(), self.side_panel(context));
        let title =
            if self.reviewed.is_some() { text!("review-title") } else { text!("analysis-title") };
        let view = View::new(title, body.at_most(1500.0, 1000.0))
            .menu(self.menu())
            .spoken_prompt(spoken(context, || self.spoken_prompt()));
        match &self.study.board.error {
            Some(error) => view.prompt(error.to_string(), theme.bad),
            None => view.prompt(self.prompt(), theme.text),
        }
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        let gesture = |action: &Action| match *action {
            Action::Gesture(gesture) => Some(gesture),
            _ => None,
        };
        table::draw(&self.study, canvas, highlight, gesture, context.theme());
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        if action != Action::SayPosition {
            (self.study.board.error, self.opening) = (None, None);
        }
        let (game, cursor) = (self.study.shown().clone(), self.study.cursor());
        let (tree, state) = (self.study.tree(), game.round().state());
        match action {
            Action::Gesture(gesture) => {
                // Playing on would take the dice from under the player's hand.
                self.study.frame().inspect(|&frame| self.study.show_frame(frame, context));
                if let Some(choice) = self.study.board.handle(gesture, game.round(), context) {
                    self.make(&[choice], context);
                }
            }
            Action::List(move_list::Action::Go(id)) => self.visit(id, context),
            Action::List(move_list::Action::Delete(id)) => self.study.delete(id, context),
            Action::Lines(action) => self.act_on_lines(action, context),
            Action::Played(moves) => self.visit(tree.played(moves), context),
            Action::Step(onwards) => {
                self.study.step(onwards, context);
                self.explains |= self.study.node().is_some_and(|node| node.is_played);
            }
            Action::Mistake(onwards) => {
                self.visit(self.next_mistake(onwards).unwrap_or(cursor), context)
            }
            Action::Round(onwards) => self.change_round(onwards, context),
            Action::Start => self.study.go_to(NodeId::START, context),
            Action::End => {
                self.study.go_to(tree.line_from(cursor).last().unwrap_or(cursor), context)
            }
            Action::Analyse => self.make(&[], context),
            Action::BestMove => self.make(self.study.best_move().as_slice(), context),
            Action::NextVariation => {
                self.study.go_to(self.study.next_variation().unwrap_or(cursor), context)
            }
            Action::LeaveVariation => {
                let main = tree.ancestors(cursor).find(|&id| tree.variation_of(id).is_none());
                self.study.go_to(main.unwrap_or(cursor), context);
            }
            Action::DeleteVariation => {
                _ = self.study.deletable().map(|id| self.study.delete(id, context))
            }
            Action::SayPosition => self.say_position(context),
            Action::ToggleText => self.shows_text ^= true,
            Action::ToggleAccount => self.shows_account ^= true,
            Action::SetUp => return Next::Push(PositionEditor::new(&game).into()),
            Action::PlayOn => return Destination::PlayOn(Box::new(game)).into(),
            Action::Practise => {
                return self.idea().map_or(Next::Stay, |it| Destination::Idea(it).into());
            }
            Action::Copy if state.is_over() || state.change_for.is_some() => {
                self.study.board.refuse(
                    Message::new(|| text!("analysis-cannot-copy")),
                    &[],
                    context,
                );
            }
            Action::Copy => {
                context.copy(state.position.to_string());
                context.notify(text!("analysis-copied", position = state.position.to_string()));
            }
            Action::Paste(text) => match read_pasted(&text) {
                Ok(position) => {
                    return self
                        .open_position(&from_position(game.setup(), position, Seat::One), context);
                }
                Err(why) => {
                    context.notify(text!("analysis-not-pasted", reason = fault(why)));
                    context.play(Sound::Refuse);
                }
            },
        }
        if self.study.cursor() != cursor {
            self.panel_scroll = Scroll::default();
        }
        Next::Stay
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        context.announce(|| match self.reviewed.is_some() || self.explains {
            true => text!("spoken-review-keys").into(),
            false => {
                sentences([speech::position(self.study.shown()), text!("spoken-board-keys").into()])
            }
        });
        Next::Stay
    }

    fn leave(&mut self, _: &mut Context) {
        self.reviewed.iter().for_each(|reviewed| reviewed.keep(self.study.tree()));
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        if !result.is::<Match>() {
            return Next::Return(result);
        }
        result.take().map_or(Next::Stay, |game| self.open_position(&game, context))
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        self.study.advance(elapsed, context);
        if let Some(Reviewed { review, .. }) = &mut self.reviewed
            && review.poll()
        {
            review.get().inspect(|review| self.study.annotate(review));
        }
        self.open(context);
        let has_failed = self.reviewed.as_ref().is_some_and(|it| it.review.has_failed());
        if has_failed || self.study.has_failed() { Next::Back } else { Next::Stay }
    }

    fn is_animating(&self) -> bool {
        self.study.is_animating()
    }

    fn help(&self) -> Sheet {
        let sheet = Sheet::new().heading(text!("analysis-help-heading"));
        text!("analysis-help").lines().fold(sheet, Sheet::paragraph)
    }
}
