//! The screen on which a level is played.

mod banner;
mod flight;
mod hand;
mod keyboard;
mod layout;
mod panel;
mod pointer;
mod prompt;
mod shelf;
mod table;
#[cfg(test)]
mod tests;

use std::time::Duration;

use super::help;
use super::save::Save;
use crate::draw::{Canvas, Point, Rect};
use crate::input::{Input, Key};
use crate::module::Context;
use crate::module::{Next, Scene};
use crate::modules::block_art::place;
use crate::modules::block_game::board::{Board, Move, Piece};
use crate::modules::block_game::hints::Hint;
use crate::modules::block_game::lesson::{Lesson, Skill};
use crate::modules::block_game::level::Level;
use crate::modules::block_game::score::Rating;
use crate::modules::block_game::session::Session;
use crate::ui::Sound;
use crate::ui::{Controls, GAP, Sheet, Tween, Widget};
use flight::Flight;
use hand::Grip;
use layout::Layout;
use shelf::Shelf;

pub struct Play {
    session: Session,
    controls: Controls<Action>,
    shelf: Shelf,
    /// What the player last handled the blocks with.
    device: Device,
    pointer: Option<Point>,
    is_shift_down: bool,
    /// The block that the keyboard would pick up.
    chosen: Option<usize>,
    grip: Grip,
    lesson: Option<Lesson>,
    flight: Flight,
    /// The best rating that has had its fanfare, and the latest fanfare.
    celebrated: Rating,
    fanfare: Tween,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Device {
    Pointer,
    Keys,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Action {
    /// The box and the shelf, as a stop for the keyboard's focus.
    Blocks,
    Clear,
    Hint,
    Undo,
    Redo,
    Show,
    Restart,
    Save,
    Next,
    Back,
    Help,
}

/// How the blocks travel after a move.
#[derive(Clone, Copy)]
enum Travel {
    Together,
    /// One after another, from the floor up.
    InTurn,
}

impl Play {
    pub fn new(level: Level, context: &Context) -> Self {
        let session = Session::open(level, context);
        let is_new_player =
            session.level.teaches_the_controls() && session.best_rating().stars == 0;
        let mut controls = Controls::default();
        controls.focus(Some(Action::Blocks));
        Self {
            controls,
            shelf: Shelf::default(),
            device: Device::Pointer,
            pointer: None,
            is_shift_down: false,
            chosen: None,
            grip: Grip::default(),
            lesson: is_new_player.then(Lesson::default),
            flight: Flight::default(),
            celebrated: session.best_rating(),
            fanfare: Tween::default(),
            session,
        }
    }

    fn board(&self) -> &Board {
        self.session.board()
    }

    /// Lays out the screen, and the shelf again if the window has changed.
    fn fit(&mut self, context: &Context) -> Layout {
        let layout = Layout::new(context.size());
        if self.shelf.tray() != layout.shelf {
            self.shelf.arrange(self.session.board(), layout.shelf, layout.world.unit());
        }
        layout
    }

    /// Where a piece is on screen, once it has stopped moving.
    fn place_of(&self, index: usize, layout: &Layout) -> Rect {
        let Piece { block, shelved } = self.board().pieces()[index];
        match self.board().hand() {
            Some(hand) if hand.index == index => place(layout.world, &hand.block),
            _ if shelved => self.shelf.place_of(index).unwrap_or_default(),
            _ => place(layout.world, &block),
        }
    }

    fn widgets(&self, layout: &Layout) -> Vec<Widget<Action>> {
        let (board, session) = (self.board(), &self.session);
        let has_par = session.par().is_some();
        let undo = Widget::button("Undo", Action::Undo).key(Key::Char('z').ctrl());
        let redo = Widget::button("Redo", Action::Redo).key(Key::Char('y').ctrl());
        let hint = if self.blocks_in_the_way().is_empty() { "Hint" } else { "Make way" };
        let button = |label, action, is_next_step: bool| {
            if is_next_step {
                Widget::primary(label, action)
            } else {
                Widget::button(label, action)
            }
        };
        let is_asked = |skill| self.lesson.as_ref().is_some_and(|lesson| lesson.asks_for(skill));
        let mut rows = vec![
            vec![
                button(hint, Action::Hint, is_asked(Skill::Hint))
                    .key('h')
                    .enabled(session.can_hint()),
            ],
            vec![undo.repeating().enabled(board.can_undo())],
            vec![Widget::button("Restart", Action::Restart).key('r')],
            vec![Widget::button("Show me", Action::Show).key('m').enabled(has_par)],
            vec![Widget::button("Save…", Action::Save).key(Key::Char('s').ctrl())],
        ];
        let redo = redo.repeating().enabled(board.can_redo());
        if layout.page.compact {
            rows[1].push(redo)
        } else {
            rows.insert(2, vec![redo])
        }
        if session.level.next().is_some() {
            let is_done = session.rating().is_some_and(|rating| rating.stars > 0);
            rows.push(vec![button("Next level", Action::Next, is_done).key('n')]);
        }

        let mut widgets = vec![Widget::area(Action::Blocks).at(layout.world.square().inset(-4.0))];
        let can_clear = board.standing().shelved < board.pieces().len();
        let is_heap = board.standing().overlapping > 0 && board.moves().1 == 0;
        let is_guided = self.lesson.is_some() || self.hinted().is_some();
        let should_clear = is_asked(Skill::Clear) || is_heap && !is_guided;
        let clear = button("Clear", Action::Clear, should_clear).key('c').enabled(can_clear);
        widgets.push(clear.at(layout.clear));
        let gap =
            if layout.page.compact || layout.buttons.height < 300.0 { GAP / 2.0 } else { 6.0 };
        let places = layout.buttons.rows(rows.len(), gap);
        for (row, place) in rows.into_iter().zip(places) {
            let places = place.columns(row.len(), gap);
            widgets.extend(row.into_iter().zip(places).map(|(widget, place)| widget.at(place)));
        }
        widgets.extend(layout.page.navigation(Action::Back, Action::Help));
        widgets
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Blocks => {}
            Action::Clear => {
                self.learn(Skill::Clear);
                self.controls.focus(Some(Action::Blocks));
                self.play(Move::Clear, context);
            }
            Action::Hint => self.hint(context),
            Action::Undo => self.change(Board::undo, Travel::Together, context),
            Action::Redo => self.change(Board::redo, Travel::Together, context),
            Action::Show => {
                if let Some(solution) = self.session.solution() {
                    self.change(|board| board.play(solution), Travel::InTurn, context);
                }
            }
            Action::Restart => self.play(Move::Restart, context),
            Action::Save => {
                self.let_go(context);
                return Next::Push(Box::new(Save::new(&self.session)));
            }
            Action::Next => {
                if let Some(next) = self.session.level.next() {
                    return Next::Replace(Box::new(Self::new(next.into(), context)));
                }
            }
            Action::Back => return Next::Back,
            Action::Help => return Next::Help,
        }
        Next::Stay
    }

    /// The block that a hint is about. It is drawn on top, so that it can be picked up.
    fn hinted(&self) -> Option<usize> {
        if let Hint::Place { block, .. } = self.session.hint()? { Some(*block) } else { None }
    }

    fn blocks_in_the_way(&self) -> &[usize] {
        match self.session.hint() {
            Some(Hint::Place { in_the_way, .. }) => in_the_way,
            _ => &[],
        }
    }

    fn hint(&mut self, context: &mut Context) {
        self.learn(Skill::Hint);
        self.controls.focus(Some(Action::Blocks));
        match self.blocks_in_the_way() {
            [] => {
                self.let_go(context);
                self.session.ask_for_hint();
            }
            blocks => self.play(Move::Shelve(blocks.to_vec()), context),
        }
    }

    fn learn(&mut self, skill: Skill) {
        self.lesson.iter_mut().for_each(|lesson| lesson.note(skill));
    }

    fn play(&mut self, step: Move, context: &mut Context) {
        context.play(Sound::Place);
        self.change(|board| board.play(step), Travel::Together, context);
    }

    fn change(&mut self, change: impl FnOnce(&mut Board), travel: Travel, context: &Context) {
        self.animate(|session| session.change(change, context), travel, context);
    }

    /// Runs `change`, which empties the hand, and sends off the blocks that it moves.
    fn animate(&mut self, change: impl FnOnce(&mut Session), travel: Travel, context: &Context) {
        let layout = self.fit(context);
        let held = self.board().hand().map(|hand| hand.index);
        let before: Vec<(Piece, Rect)> = (self.board().pieces().iter().enumerate())
            .map(|(index, &piece)| (piece, self.place_of(index, &layout)))
            .collect();
        change(&mut self.session);
        self.grip = Grip::default();
        self.shelf.arrange(self.session.board(), layout.shelf, layout.world.unit());

        let pieces = self.board().pieces();
        let mut legs: Vec<(usize, Rect)> = (before.into_iter().enumerate())
            .filter(|&(index, (piece, _))| piece != pieces[index] || held == Some(index))
            .map(|(index, (_, from))| (index, from))
            .filter(|&(index, from)| from != self.place_of(index, &layout))
            .collect();
        if legs.len() > flight::MOST_BLOCKS {
            legs.clear();
        }
        self.flight = match travel {
            Travel::Together => Flight::new(legs, 0.0, context.motion(220)),
            Travel::InTurn => {
                legs.sort_by(|a, b| {
                    pieces[a.0].block.bottom().total_cmp(&pieces[b.0].block.bottom())
                });
                let waiting = (legs.len() as u64 * 140).min(2800);
                let stagger = waiting as f32 / (waiting + 400) as f32;
                Flight::new(legs, stagger, context.motion(waiting + 400))
            }
        };
    }

    /// Points the keyboard and the shelf at a hint that has just arrived.
    fn listen(&mut self, context: &mut Context) {
        let (was_thinking, knew_misfit) =
            (self.session.is_thinking(), self.session.misfit().is_some());
        self.session.listen(context);
        if let (true, Some(block)) = (was_thinking, self.hinted()) {
            self.choose(block);
        }
        if let (false, Some(misfit)) = (knew_misfit, self.session.misfit()) {
            context.notify(misfit.to_string());
        }
        if self.session.best_rating() > self.celebrated {
            (self.celebrated, self.lesson) = (self.session.best_rating(), None);
            self.fanfare = Tween::new(context.motion(banner::FANFARE_MILLISECONDS));
            context.play(Sound::Win);
        }
    }
}

impl Scene for Play {
    fn enter(&mut self, context: &mut Context) {
        let is_first_time = self.shelf.tray() == Rect::default();
        self.fit(context);
        self.session.begin(context);
        if let (true, Some(misfit)) = (is_first_time, self.session.misfit()) {
            context.notify(misfit.to_string());
        }
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next {
        let layout = self.fit(context);
        let is_used = match *input {
            Input::Key(stroke) => self.key(stroke, false, &layout, context),
            Input::KeyRepeated(stroke) => self.key(stroke, true, &layout, context),
            _ => self.point(input, &layout, context),
        };
        if is_used {
            return Next::Stay;
        }
        let action = self.controls.input(input, &self.widgets(&layout), context).action();
        action.map_or(Next::Stay, |action| self.act(action, context))
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        self.fit(context);
        self.flight.advance(elapsed);
        self.grip.spin.advance(elapsed);
        self.fanfare.advance(elapsed);
        self.listen(context);
        Next::Stay
    }

    fn is_animating(&self) -> bool {
        self.flight.is_running() || self.grip.spin.is_running() || self.fanfare.is_running()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (theme, layout) = (context.theme(), Layout::new(context.size()));
        self.draw_readout(canvas, &layout, theme);
        self.draw_figures(canvas, &layout, theme);
        self.draw_prompt(canvas, &layout, theme);
        self.draw_table(canvas, &layout, theme);
        self.controls.draw(canvas, &self.widgets(&layout), theme);
        self.draw_moving(canvas, &layout);
        self.draw_banner(canvas, &layout, theme);
    }

    fn help(&self) -> Sheet {
        help::play(&self.session.level.title)
    }
}
