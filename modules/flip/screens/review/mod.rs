//! The review of a finished round: step through it, and see where it was decided.

mod graph;
mod summary;

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use self::graph::Graph;
use super::felt::{Felt, Marks, ON_FELT, Tableau, Tag, signed, value_color};
use super::frame::{Frame, bottom_row};
use super::help;
use super::thinker::{Thinker, Thought};
use crate::draw::{Canvas, Rect};
use crate::input::{Input, Key};
use crate::module::Context;
use crate::module::{Next, Scene};
use crate::modules::flip::review::{Mistake, Review, for_seat};
use crate::modules::flip::rules::{Match, Step};
use crate::modules::flip::words;
use crate::ui::Sound;
use crate::ui::{Controls, GAP, Response, Sheet, Theme, Widget, panel};

pub struct ReviewScene {
    /// The match as it stood when the round ended.
    finished: Match,
    /// The same, at the point that is shown.
    shown: Match,
    tableau: Tableau,
    review: Thought<Review>,
    play_on_from: Rc<Cell<Option<usize>>>,
    controls: Controls<Action>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Action {
    Earlier,
    Later,
    /// To the mistake that came after this many moves.
    Mistake(usize),
    /// The same for a bar of the graph.
    Moment(usize),
    PlayOn,
    Help,
    Back,
}

struct Layout {
    frame: Frame,
    graph: Rect,
    summary: Rect,
    widgets: Vec<Widget<Action>>,
    /// The place of each mistake that is listed.
    rows: Vec<(usize, Rect)>,
}

impl ReviewScene {
    pub fn new(
        game: &Match,
        thinker: &Thinker,
        play_on_from: Rc<Cell<Option<usize>>>,
        context: &Context,
    ) -> Self {
        let round = game.round().clone();
        Self {
            finished: game.clone(),
            shown: game.clone(),
            tableau: Tableau::new(&round),
            review: thinker.ask(context, move |solver| Review::of(&round, solver)),
            play_on_from,
            controls: Controls::default(),
        }
    }

    fn steps(&self) -> &[Step] {
        self.finished.round().steps()
    }

    /// How many moves have been made at the point that is shown.
    fn cursor(&self) -> usize {
        self.shown.round().steps().len()
    }

    fn go_to(&mut self, moves: usize, context: &mut Context) {
        if moves.min(self.steps().len()) != self.cursor() {
            self.shown = self.finished.clone();
            self.shown.rewind_to(moves);
            self.tableau.show(self.shown.round(), &[], context);
            context.play(Sound::Tick);
        }
    }

    /// To the next mistake after the one shown, or the one before it.
    fn go_to_mistake(&mut self, onwards: bool, context: &mut Context) {
        let mut indices =
            self.review.answer().into_iter().flat_map(|review| &review.mistakes).map(|m| m.index);
        let cursor = self.cursor();
        let found =
            if onwards { indices.find(|&i| i > cursor) } else { indices.rfind(|&i| i < cursor) };
        self.go_to(found.unwrap_or(cursor), context);
    }

    fn layout(&self, context: &Context) -> Layout {
        let mut frame = Frame::new(context.size());
        let mut cloth = frame.felt.whole;
        let graph = cloth.cut_bottom((cloth.height * 0.23).round());
        cloth.cut_bottom(frame.panel.x - cloth.right());
        frame.felt = Felt::new(cloth);

        let (mut summary, height) = (frame.panel_inside(), frame.page.widget_height());
        let has_more = self.cursor() < self.steps().len();
        let play_on = Widget::primary("Play on from here", Action::PlayOn).key('p');
        let play_on = play_on.enabled(has_more).at(bottom_row(&mut summary, height));
        let steps = [
            Widget::button("Earlier", Action::Earlier).key(Key::Left).enabled(self.cursor() > 0),
            Widget::button("Later", Action::Later).key(Key::Right).enabled(has_more),
        ];
        let places = bottom_row(&mut summary, height).columns(2, GAP / 2.0);
        let mut widgets: Vec<_> =
            steps.into_iter().zip(places).map(|(step, at)| step.repeating().at(at)).collect();
        widgets.push(play_on);

        let rows = self
            .review
            .answer()
            .map_or(Vec::new(), |review| summary::rows(review, self.cursor(), summary));
        widgets.extend(
            rows.iter().map(|&(index, rect)| Widget::area(Action::Mistake(index)).at(rect)),
        );
        let moments = Graph::new(graph, self.steps().len()).columns().enumerate();
        widgets.extend(
            moments
                .map(|(index, rect)| Widget::area(Action::Moment(index)).at(rect).pointer_only()),
        );
        widgets.extend(frame.page.navigation(Action::Back, Action::Help));
        Layout { frame, graph, summary, widgets, rows }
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
                format!("Move {}: {}", self.cursor() + 1, words::step(&self.shown, step)),
            ),
            None => ("Wins", words::round_result(&self.shown).unwrap_or_default()),
        };
        felt.draw_cloth(canvas, theme);
        felt.draw_players(canvas, &self.shown, status, false);
        felt.draw_caption(canvas, &caption);
        let marks = self.review.answer().map(|review| self.marks(review));
        felt.draw_dice(canvas, &self.tableau, &marks.unwrap_or_default());
    }
}

impl Scene for ReviewScene {
    fn input(&mut self, input: &Input, context: &mut Context) -> Next {
        let (layout, cursor) = (self.layout(context), self.cursor());

        // These keys step through the round, wherever the focus is.
        match (input, input.keystroke().map(|stroke| stroke.key)) {
            (_, Some(Key::Left)) => self.go_to(cursor.saturating_sub(1), context),
            (_, Some(Key::Right)) => self.go_to(cursor + 1, context),
            (_, Some(Key::Home)) => self.go_to(0, context),
            (_, Some(Key::End)) => self.go_to(usize::MAX, context),
            (_, Some(key @ (Key::Up | Key::Down))) => self.go_to_mistake(key == Key::Down, context),
            (Input::Wheel(_, notches), _) => self.go_to_mistake(*notches < 0, context),
            _ => match self.controls.input(input, &layout.widgets, context) {
                Response::Act(Action::Earlier) => self.go_to(cursor.saturating_sub(1), context),
                Response::Act(Action::Later) => self.go_to(cursor + 1, context),
                Response::Act(Action::Mistake(index) | Action::Moment(index)) => {
                    self.go_to(index, context)
                }
                Response::Act(Action::PlayOn) => {
                    self.play_on_from.set(Some(cursor));
                    return Next::Back;
                }
                Response::Act(Action::Help) => return Next::Help,
                Response::Act(Action::Back) => return Next::Back,
                Response::Consumed | Response::Ignored => {}
            },
        }
        Next::Stay
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        self.tableau.advance(elapsed);
        // It opens on what matters most, unless the player has started to look around.
        if self.review.poll() && self.cursor() == self.steps().len() {
            let decisive = self.review.answer().and_then(Review::turning_point);
            self.go_to(decisive.map_or(0, |mistake| mistake.index), context);
        }
        Next::Stay
    }

    fn is_animating(&self) -> bool {
        self.tableau.is_moving()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (theme, Layout { frame, graph, summary, widgets, rows }) =
            (context.theme(), self.layout(context));
        frame.page.draw_title(
            canvas,
            &format!("Flip · Review of round {}", self.finished.round_number()),
            theme,
        );
        self.draw_felt(canvas, &frame.felt, theme);
        panel(canvas, graph, theme);
        panel(canvas, frame.panel, theme);
        if let Some(review) = self.review.answer() {
            let graph = Graph::new(graph, self.steps().len());
            for (index, column) in graph.columns().enumerate() {
                if index == self.cursor() {
                    canvas.fill_rounded(column, 6.0, theme.sunken);
                    canvas.outline_rounded(column, 6.0, 1.0, theme.muted);
                } else if self.controls.hovered(&widgets) == Some(&Action::Moment(index)) {
                    canvas.fill_rounded(column, 6.0, theme.sunken.faded(0.5));
                }
            }
            graph.draw(canvas, review, self.finished.setup(), self.cursor(), theme);
            summary::draw_account(canvas, review, &self.finished, summary, rows.len(), theme);
            for (index, rect) in rows {
                let is_hovered = self.controls.hovered(&widgets) == Some(&Action::Mistake(index));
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
        self.controls.draw(canvas, &widgets, theme);
    }

    fn help(&self) -> Sheet {
        help::review()
    }
}
