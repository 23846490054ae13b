//! The review of a finished round: step through it, and see where it was decided.

mod graph;
mod summary;

use std::time::Duration;

use self::graph::Graph;
use super::felt::{self, Felt, Marks, ON_FELT, Tableau, Tag, signed, value_color};
use super::frame::{Frame, bottom_row};
use super::help;
use super::shared_solver::{Answer, SharedSolver};
use crate::draw::{Canvas, Rect};
use crate::input::{Input, Key};
use crate::module::{Context, Next, Payload, Scene};
use crate::modules::flip::review::{Mistake, Review, for_seat};
use crate::modules::flip::rules::{Match, Step};
use crate::modules::flip::session::Session;
use crate::modules::flip::words;
use crate::ui::{Command, GAP, Highlight, Sheet, Sound, Theme, panel, spread};

pub struct ReviewScene {
    /// The match as it stood when the round ended.
    finished: Match,
    /// The same, at the point that is shown.
    shown: Session,
    tableau: Tableau,
    review: Answer<Review>,
}

/// The review's result: the player wants to go on from after this many moves of the round.
pub struct PlayOnFrom(pub usize);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Earlier,
    Later,
    EarlierMistake,
    LaterMistake,
    /// To the mistake that came after this many moves.
    Mistake(usize),
    /// The same for a bar of the graph.
    Moment(usize),
    PlayOn,
}

struct Layout {
    frame: Frame,
    graph: Rect,
    summary: Rect,
    steps: Rect,
    play_on: Rect,
    /// The place of each mistake that is listed.
    rows: Vec<(usize, Rect)>,
}

impl ReviewScene {
    pub fn new(session: &Session, solver: &SharedSolver, context: &Context) -> Self {
        let round = session.game().round().clone();
        Self {
            finished: session.game().clone(),
            shown: session.replay(),
            tableau: Tableau::new(&round),
            review: solver.ask(context, move |solver| Review::of(&round, solver)),
        }
    }

    fn steps(&self) -> &[Step] {
        self.finished.round().steps()
    }

    /// How many moves have been made at the point that is shown.
    fn cursor(&self) -> usize {
        self.shown.game().round().steps().len()
    }

    fn go_to(&mut self, moves: usize, context: &mut Context) {
        let moves = moves.min(self.steps().len());
        if moves != self.cursor() {
            self.shown.seek_in_round(moves);
            self.tableau.show(self.shown.game().round(), &[], context);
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

    fn layout(&self, context: &Context) -> Layout {
        let mut frame = Frame::new(context.page());
        let mut cloth = frame.felt.whole;
        let graph = cloth.cut_bottom((cloth.height * 0.23).round());
        cloth.cut_bottom(frame.panel.x - cloth.right());
        frame.felt = Felt::new(cloth);

        let mut summary = frame.panel_inside();
        let [play_on, steps] = [(); 2].map(|()| bottom_row(&mut summary, frame.page.room));
        let rows = self.review.get().map(|review| summary::rows(review, self.cursor(), summary));
        Layout { frame, graph, summary, steps, play_on, rows: rows.unwrap_or_default() }
    }

    /// The move made from here is raised, and a better one is ringed.
    fn marks(&self, review: &Review) -> Marks {
        let (mut marks, index) = (Marks::default(), self.cursor());
        let Some(step) = self.steps().get(index) else { return marks };
        let dice = |choice| self.tableau.handled_by(step.seat, choice);
        // Change may be several dice or none, so it gets no tag.
        let tag = |choice, text, color| {
            let die = *dice(choice).first().filter(|_| step.before.change_for.is_none())?;
            Some(Tag { die, text, color })
        };
        let value = for_seat(step.seat, review.values[index + 1]);
        marks.picked = dice(step.choice);
        marks.below.extend(tag(step.choice, signed(value), value_color(value, ON_FELT)));
        if let Some(Mistake { better, before, .. }) = review.mistake_at(index) {
            marks.ringed = dice(better);
            marks.below.extend(tag(better, signed(before), ON_FELT.gold));
        }
        marks
    }

    /// What the solver makes of the move made from here.
    fn verdict(&self, review: &Review) -> String {
        let Some(step) = self.steps().get(self.cursor()) else {
            return "The round is over. Step back with the arrows, or click the graph.".to_owned();
        };
        let Some(mistake) = review.mistake_at(self.cursor()) else {
            let value = for_seat(step.seat, review.values[self.cursor()]);
            return format!("A best move: with perfect play it {}.", words::result(value));
        };
        let fault = match review.turning_point() {
            Some(decisive) if decisive == mistake => "lost the round, and cost",
            _ if mistake.threw_away_a_win() => "threw away a win, and cost",
            _ => "cost",
        };
        let (cost, better) = (mistake.cost(), words::advice(mistake.better));
        format!(
            "This move {fault} {cost}. Better: {better}, which {}.",
            words::result(mistake.before)
        )
    }

    fn draw_felt(&self, canvas: &mut Canvas, felt: &Felt, theme: &Theme) {
        let (status, caption) = match self.steps().get(self.cursor()) {
            Some(&step) => (
                if step.before.change_for.is_some() { "Takes change" } else { "To move" },
                format!("Move {}: {}", self.cursor() + 1, words::step(self.shown.game(), step)),
            ),
            None => ("Wins", words::round_result(self.shown.game()).unwrap_or_default()),
        };
        felt::draw_cloth(canvas, felt, theme);
        felt::draw_players(canvas, felt, self.shown.game(), status, false);
        felt::draw_caption(canvas, felt, &caption);
        let marks = self.review.get().map(|review| self.marks(review));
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
        let play_on = Command::new(Action::PlayOn, "Play on from here").primary(true).key('p');
        commands.push(play_on.enabled(self.cursor() < end).at(layout.play_on));
        let mistakes = layout.rows.into_iter();
        commands.extend(mistakes.map(|(index, row)| Command::area(Action::Mistake(index)).at(row)));
        let moments = (0..).map(|index| Command::area(Action::Moment(index)).pointer_only());
        commands.extend(spread(Graph::new(layout.graph, end).columns(), moments));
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
            Action::Mistake(index) | Action::Moment(index) => self.go_to(index, context),
            Action::PlayOn => return Next::Return(Payload::new(PlayOnFrom(self.cursor()))),
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        let &Input::Wheel(_, notches) = input else { return None };
        self.go_to_mistake(notches < 0, context);
        Some(Next::Stay)
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        self.tableau.advance(elapsed);
        // It opens on what matters most, unless the player has started to look around.
        if self.review.poll() && self.cursor() == self.steps().len() {
            let decisive = self.review.get().and_then(Review::turning_point);
            self.go_to(decisive.map_or(0, |mistake| mistake.index), context);
        }
        if self.review.has_failed() { Next::Back } else { Next::Stay }
    }

    fn is_animating(&self) -> bool {
        self.tableau.is_moving()
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        let (theme, Layout { frame, graph, summary, rows, .. }) =
            (context.theme(), self.layout(context));
        frame.page.draw_title(
            canvas,
            &format!("Flip · Review of round {}", self.finished.round_number()),
            theme,
        );
        self.draw_felt(canvas, &frame.felt, theme);
        panel(canvas, graph, theme);
        panel(canvas, frame.panel, theme);
        if let Some(review) = self.review.get() {
            let graph = Graph::new(graph, self.steps().len());
            for (index, column) in graph.columns().enumerate() {
                if index == self.cursor() {
                    canvas.fill_rounded(column, 6.0, theme.sunken);
                    canvas.outline_rounded(column, 6.0, 1.0, theme.muted);
                } else if highlight.hovered == Some(Action::Moment(index)) {
                    canvas.fill_rounded(column, 6.0, theme.sunken.faded(0.5));
                }
            }
            graph.draw(canvas, review, self.finished.setup(), self.cursor(), theme);
            summary::draw_account(canvas, review, &self.finished, summary, rows.len(), theme);
            for (index, rect) in rows {
                let is_hovered = highlight.hovered == Some(Action::Mistake(index));
                if index == self.cursor() || is_hovered {
                    canvas.fill_rounded(
                        rect,
                        GAP,
                        theme.sunken.faded(if index == self.cursor() { 1.0 } else { 0.5 }),
                    );
                }
                summary::draw_mistake(canvas, review, &self.finished, index, rect, theme);
            }
            frame.page.draw_prompt(canvas, &self.verdict(review), theme.text, theme);
        } else {
            frame.page.draw_prompt(canvas, "Working out every move…", theme.muted, theme);
        }
    }

    fn help(&self) -> Sheet {
        help::review()
    }
}
