//! The state of the analysis board: a round's moves and variations, the moment that is shown, and
//! what the solver says of it.

use std::time::Duration;

use flip_core::move_tree::{MoveTree, Node, NodeId};
use flip_core::review::{Evaluation, Mistake, Review, for_seat};
use flip_core::rules::{Match, Move, Round, Step};
use flip_core::solver::{Solver, Value};
use flipstack_host::module::Context;
use flipstack_host::ui::Sound;

use super::playback::{Frame, Lines, Playback};
use crate::reasons::{self, Voice};
use crate::screens::board::Board;
use crate::screens::solver::{Answer, SharedSolver};

/// What the solver finds at one moment.
struct Findings {
    /// Of the moves that lead there.
    review: Review,
    /// With the first seat's values.
    evaluation: Evaluation,
    /// If the last of those moves is a mistake.
    lines: Option<[Vec<Step>; 2]>,
}

impl Findings {
    fn of(round: &Round, solver: &mut Solver) -> Self {
        let (review, mut evaluation) = (Review::of(round, solver), Evaluation::of(round, solver));
        for (_, value) in &mut evaluation.values {
            *value = for_seat(round.chooser(), *value);
        }
        let last = round.steps().len().checked_sub(1).and_then(|index| review.mistake_at(index));
        Self { lines: last.map(|mistake| mistake.lines(solver)), review, evaluation }
    }
}

pub struct Study {
    pub board: Board,
    tree: MoveTree,
    cursor: NodeId,
    /// While the board shows one of the lines of the mistake at the cursor.
    playback: Option<Playback>,
    /// The match as the board shows it.
    shown: Match,
    solver: SharedSolver,
    /// For the cursor.
    findings: Answer<Findings>,
}

fn examine(game: &Match, solver: &SharedSolver, context: &Context) -> Answer<Findings> {
    let round = game.round().clone();
    solver.ask(context, move |solver| Findings::of(&round, solver))
}

impl Study {
    pub fn new(tree: MoveTree, cursor: NodeId, solver: &SharedSolver, context: &Context) -> Self {
        let shown = tree.game_at(cursor);
        let (board, findings) = (Board::new(shown.round()), examine(&shown, solver, context));
        Self { board, tree, cursor, playback: None, shown, solver: solver.clone(), findings }
    }

    pub fn tree(&self) -> &MoveTree {
        &self.tree
    }

    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// The move at the cursor.
    pub fn node(&self) -> Option<&Node> {
        self.tree.get(self.cursor)
    }

    pub fn mistake(&self) -> Option<Mistake> {
        self.node()?.mistake
    }

    /// The sentence about that mistake.
    pub fn reason(&self) -> Option<String> {
        let mistake = self.mistake()?;
        Some(reasons::sentence(mistake.reason?, Voice::of(self.shown.setup(), mistake.seat)))
    }

    pub fn shown(&self) -> &Match {
        &self.shown
    }

    pub fn solver(&self) -> &SharedSolver {
        &self.solver
    }

    pub fn is_working(&self) -> bool {
        self.findings.get().is_none()
    }

    pub fn has_failed(&self) -> bool {
        self.findings.has_failed()
    }

    fn evaluation(&self) -> Option<&Evaluation> {
        self.findings.get().filter(|_| self.playback.is_none()).map(|it| &it.evaluation)
    }

    /// Each move with the first seat's value after it, the mover's best first.
    pub fn values(&self) -> &[(Move, Value)] {
        self.evaluation().map_or(&[], |it| &it.values)
    }

    pub fn best_line(&self) -> &[Step] {
        self.evaluation().map_or(&[], |it| &it.best_line)
    }

    /// A best move in the position that is shown.
    pub fn best_move(&self) -> Option<Move> {
        let next = match self.frame() {
            Some(Frame { made: 0, .. }) => self.lines()?[1].first(),
            Some(Frame { line, made }) => self.lines()?[line].get(made),
            None => self.best_line().first(),
        };
        next.map(|step| step.choice)
    }

    /// Those of the mistake at the cursor.
    pub fn lines(&self) -> Option<Lines<'_>> {
        Some(self.findings.get()?.lines.as_ref()?.each_ref().map(Vec::as_slice))
    }

    pub fn frame(&self) -> Option<Frame> {
        self.playback.map(|playback| playback.frame)
    }

    pub fn is_playing(&self) -> bool {
        self.playback.is_some_and(Playback::is_running)
    }

    pub fn is_animating(&self) -> bool {
        self.board.dice.is_moving() || self.is_playing() && !self.is_working()
    }

    /// Notes what a review of the moves that were played has found.
    pub fn annotate(&mut self, review: &Review) {
        self.tree.annotate(self.tree.played(usize::MAX), review);
    }

    pub fn go_to(&mut self, id: NodeId, context: &mut Context) {
        self.place(id, None, context);
    }

    /// Shows the position before a move, and plays its two lines unless motion is turned off.
    pub fn explain(&mut self, id: NodeId, context: &mut Context) {
        let playback = Playback::after_reading(!context.reduces_motion());
        self.place(id, Some(playback), context);
    }

    pub fn show_frame(&mut self, frame: Frame, context: &mut Context) {
        self.place(self.cursor, Some(Playback::new(frame, false)), context);
    }

    /// Pauses the lines, or plays them from where they are.
    pub fn toggle_playback(&mut self, context: &mut Context) {
        let playback = Playback::new(self.frame().unwrap_or_default(), !self.is_playing());
        self.place(self.cursor, Some(playback), context);
    }

    pub fn can_step(&self, onwards: bool) -> bool {
        let tree = &self.tree;
        let next =
            if onwards { tree.line_from(self.cursor).nth(1) } else { tree.parent(self.cursor) };
        next.is_some() || self.playback.is_some()
    }

    /// One move on or back: in a mistake's lines once they have begun, and otherwise in the tree.
    pub fn step(&mut self, onwards: bool, context: &mut Context) {
        let begun = self.frame().filter(|&frame| frame != Frame::default()).zip(self.lines());
        let id = match (begun, onwards) {
            (Some((frame, lines)), true) => return self.show_frame(frame.next(lines), context),
            (Some((frame, lines)), false) => {
                return self.show_frame(frame.previous(lines).unwrap_or_default(), context);
            }
            // The position before the mistake is shown, so the next move is the mistake itself.
            (None, true) if self.playback.is_some() => None,
            (None, true) => self.tree.line_from(self.cursor).nth(1),
            (None, false) => self.tree.parent(self.cursor),
        };
        self.go_to(id.unwrap_or(self.cursor), context);
    }

    /// Makes moves from the position that is shown. They are kept, and so is the way there.
    pub fn make(&mut self, moves: &[Move], context: &mut Context) {
        let (from, shown) = self.way_to_shown();
        let play = |at, choice: &Move| self.tree.play(at, *choice).unwrap_or(at);
        let end = shown.iter().chain(moves).fold(from, play);
        self.go_to(end, context);
    }

    /// The first move that deleting removes: that of the variation, or else the one at the cursor.
    pub fn deletable(&self) -> Option<NodeId> {
        let is_tried = self.node().is_some_and(|node| !node.is_played);
        self.tree.variation_of(self.cursor).or(is_tried.then_some(self.cursor))
    }

    pub fn delete(&mut self, id: NodeId, context: &mut Context) {
        let holds_cursor = self.tree.ancestors(self.cursor).any(|it| it == id);
        if self.tree.delete(id) && holds_cursor {
            self.go_to(self.tree.parent(id).unwrap_or(NodeId::START), context);
        }
    }

    /// The next alternative to the latest move that has any, or else to the coming move.
    pub fn next_variation(&self) -> Option<NodeId> {
        let after = |id| {
            let all = self.tree.alternatives(id);
            let next = all.iter().cycle().skip_while(|&&it| it != id).nth(1);
            next.copied().filter(|&next| next != id)
        };
        let coming = || self.tree.children(self.cursor).get(1).copied();
        after(self.cursor)
            .or_else(coming)
            .or_else(|| self.tree.ancestors(self.cursor).find_map(after))
    }

    pub fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        self.board.dice.advance(elapsed);
        if self.findings.poll()
            && let Some(findings) = self.findings.get()
        {
            self.tree.annotate(self.cursor, &findings.review);
            if self.playback.is_some() && self.lines().is_none() {
                self.go_to(self.cursor, context);
            }
        } else if let (Some(mut playback), Some(lines)) = (self.playback, self.lines()) {
            match playback.advance(elapsed, lines, || self.reason().unwrap_or_default()) {
                true => self.place(self.cursor, Some(playback), context),
                false => self.playback = Some(playback),
            }
        }
    }

    /// A moment in the tree, and the moves from there to the position that is shown.
    fn way_to_shown(&self) -> (NodeId, Vec<Move>) {
        let Some((frame, node)) = self.frame().zip(self.node()) else {
            return (self.cursor, Vec::new());
        };
        let steps = self.lines().map_or(&[][..], |lines| frame.steps(lines));
        (node.parent, steps.iter().map(|step| step.choice).collect())
    }

    fn place(&mut self, cursor: NodeId, playback: Option<Playback>, context: &mut Context) {
        if cursor != self.cursor {
            self.findings = examine(&self.tree.game_at(cursor), &self.solver, context);
        }
        (self.cursor, self.playback) = (cursor, playback);
        let (from, moves) = self.way_to_shown();
        let mut shown = self.tree.game_at(from);
        moves.into_iter().for_each(|choice| _ = shown.make(choice));
        if shown != self.shown {
            let picked = self.board.input.picked().to_vec();
            self.board.show(shown.round(), &picked, context);
            self.shown = shown;
            context.play(Sound::Tick);
        }
    }
}
