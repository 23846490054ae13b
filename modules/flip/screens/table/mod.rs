//! The scene on which Flip is played. A [`Mode`] makes it a match, a puzzle or the lesson.

mod card;
mod play;
mod view;

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

pub use card::Card;
pub use play::Play;

use super::felt::{DieId, ON_FELT};
use super::frame::Frame;
use super::help;
use super::home::Home;
use super::review::ReviewScene;
use crate::draw::{Canvas, Rect};
use crate::input::{Input, Key, Keystroke};
use crate::module::Context;
use crate::module::{Next, Scene};
use crate::modules::flip::records::Choices;
use crate::modules::flip::rules::{Dice, Face, Move};
use crate::ui::{Controls, GAP, Response, Sheet, Theme, Tween, Widget, panel, row};

/// What sets one use of the table apart from another.
pub trait Mode: 'static {
    /// What its own buttons ask for.
    type Command: Copy + PartialEq;

    /// False for a single round that stands alone.
    const KEEPS_SCORE: bool = false;

    fn title(&self, play: &Play) -> String;

    /// The buttons of the side panel, which take their room from the bottom of `area`.
    fn widgets(&self, play: &Play, area: &mut Rect, height: f32) -> Widgets<Self>;

    /// Fills what the buttons left of the side panel.
    fn draw_panel(&self, canvas: &mut Canvas, play: &Play, area: Rect, theme: &Theme);

    /// What to say and offer once the round is over.
    fn card(&self, play: &Play) -> Option<Card<Action<Self::Command>>>;

    fn obey(&mut self, command: Self::Command, play: &mut Play, context: &mut Context) -> Next;

    /// Called after every change to the match.
    fn changed(&mut self, play: &Play, context: &mut Context);

    /// What to do next, where the mode knows better than the table.
    fn prompt(&self, _play: &Play) -> Option<String> {
        None
    }
}

pub type Widgets<M> = Vec<Widget<Action<<M as Mode>::Command>>>;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action<C> {
    Touch(DieId),
    ConfirmChange,
    TakeBack,
    Insist,
    Hint,
    Undo,
    Redo,
    ToggleValues,
    ToggleWarnings,
    Review,
    Help,
    Leave,
    Mode(C),
}

pub struct Table<M: Mode> {
    mode: M,
    play: Play,
    controls: Controls<Action<M::Command>>,
    has_begun: bool,
    /// F has been pressed, so the next number is a die to flip.
    is_flipping: bool,
    /// The card fades in, once the last die has landed.
    card_entrance: Tween,
    /// The review leaves here the point from which the player wants to play on.
    play_on_from: Rc<Cell<Option<usize>>>,
}

impl<M: Mode> Table<M> {
    pub fn new(mode: M, play: Play) -> Self {
        let (controls, card_entrance, play_on_from) = Default::default();
        Self {
            mode,
            play,
            controls,
            has_begun: false,
            is_flipping: false,
            card_entrance,
            play_on_from,
        }
    }

    /// The dice, and the buttons under the middle or on the card.
    fn felt_widgets(&self, frame: &Frame) -> Widgets<M> {
        let (play, felt) = (&self.play, &frame.felt);
        if let Some(card) = self.mode.card(play) {
            return card.into_buttons(felt);
        }
        let dice = play.tableau.dice().into_iter();
        let mut widgets: Widgets<M> = dice
            .map(|die| Widget::area(Action::Touch(die.id)).at(view::reach(die.home(felt))))
            .collect();
        let state = play.game.round().state();
        if play.warning().is_some() {
            let take_back = Widget::primary("Take it back", Action::TakeBack).key(Key::Enter);
            widgets.extend(row(
                felt.bar.inset_by(GAP, 0.0),
                if felt.small { 0.5 } else { 1.0 },
                [take_back, Widget::button("Do it anyway", Action::Insist).key('a')],
            ));
        } else if state.change_for.is_some() && play.game.person_to_choose() {
            let button = match play.change() {
                Dice::NONE if state.position.mover.is_empty() => {
                    Widget::button("Take nothing and lose", Action::ConfirmChange)
                }
                Dice::NONE => Widget::button("Take nothing", Action::ConfirmChange),
                change => {
                    Widget::primary(format!("Take {}", change.spaced()), Action::ConfirmChange)
                }
            };
            widgets.push(button.key(Key::Enter).at(view::change_bar(felt).1));
        }
        widgets
    }

    /// The buttons beside and above the cloth, and the room that they leave in the side panel.
    fn other_widgets(&self, frame: &Frame) -> (Widgets<M>, Rect) {
        let mut area = frame.panel_inside();
        let mut widgets = self.mode.widgets(&self.play, &mut area, frame.page.widget_height());
        widgets.extend(frame.page.navigation(Action::Leave, Action::Help));
        area.cut_bottom(GAP);
        (widgets, area)
    }

    fn act(&mut self, action: Action<M::Command>, context: &mut Context) -> Next {
        let play = &mut self.play;
        match action {
            Action::Touch(id) => play.touch(id, context),
            Action::ConfirmChange => play.confirm_change(context),
            Action::TakeBack => play.take_back(),
            Action::Insist => play.insist(context),
            Action::Hint => {
                play.take_back();
                (play.wants_hint, play.complaint) = (!play.wants_hint, None);
            }
            Action::Undo if play.warning().is_some() => play.take_back(),
            Action::Undo => play.travel(context, |game| _ = game.undo()),
            Action::Redo => play.travel(context, |game| _ = game.redo()),
            Action::ToggleValues | Action::ToggleWarnings => {
                play.take_back();
                play.coaching.values ^= action == Action::ToggleValues;
                play.coaching.warnings ^= action == Action::ToggleWarnings;
                let coaching = play.coaching;
                Choices::update(context.store(), move |choices| choices.coaching = coaching);
            }
            Action::Review => {
                let review = ReviewScene::new(
                    &play.game,
                    &play.thinker,
                    Rc::clone(&self.play_on_from),
                    context,
                );
                return Next::Push(Box::new(review));
            }
            Action::Help => return Next::Help,
            Action::Leave => return Next::Replace(Box::new(Home::default())),
            Action::Mode(command) => return self.mode.obey(command, play, context),
        }
        Next::Stay
    }

    /// The keys that belong to no button.
    fn press(&mut self, stroke: Keystroke, was_flipping: bool, context: &mut Context) {
        let play = &mut self.play;
        let is_redo = [Key::Char('y').ctrl(), Key::Char('z').ctrl().shift()].contains(&stroke);
        if let (Key::Char(digit), false) = (stroke.key, stroke.ctrl)
            && let Some(face) = Face::from_digit(digit)
        {
            play.touch_face(face, was_flipping, context);
        } else if stroke == 'f'.into() {
            let has_turn =
                play.game.person_to_choose() && play.game.round().state().change_for.is_none();
            (self.is_flipping, play.complaint) = (has_turn && !was_flipping, None);
        } else if is_redo && play.game.can_redo() {
            play.travel(context, |game| _ = game.redo());
        }
    }

    /// After a change to the match: tells the mode, and puts the focus where it is of use.
    fn follow_changes(&mut self, context: &mut Context) {
        if !self.play.take_changed() {
            return;
        }
        self.mode.changed(&self.play, context);
        let (play, is_over) = (&self.play, self.play.game.round().state().is_over());
        self.card_entrance = Tween::new(context.motion(if is_over { 700 } else { 0 }));
        let usable: Vec<_> =
            play.tableau.dice().iter().map(|die| die.id).filter(|&id| play.is_usable(id)).collect();
        let flippable = usable.iter().find(|&&id| matches!(play.move_with(id), Move::Flip(_)));
        // Someone who is stepping back and forth keeps their place.
        let is_travelling =
            matches!(self.controls.focused(), Some(Action::Undo | Action::Redo)) && !is_over;
        if !is_travelling {
            let suggested = play.suggested_dice();
            let first = suggested.first().or(flippable).or(usable.first());
            self.controls.focus(first.map(|&id| Action::Touch(id)));
        }
    }
}

impl<M: Mode> Scene for Table<M> {
    fn enter(&mut self, context: &mut Context) {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.play.begin(context);
        }
        if let Some(moves) = self.play_on_from.take() {
            self.play.travel(context, |game| game.rewind_to(moves));
        }
        self.follow_changes(context);
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next {
        let frame = Frame::new(context.size());
        let mut widgets = self.felt_widgets(&frame);
        // The arrows stay among the dice, and Tab leads away from them.
        let is_arrow = input.keystroke().is_some_and(|stroke| stroke.key.direction().is_some());
        if !(is_arrow && matches!(self.controls.focused(), Some(Action::Touch(_)))) {
            widgets.extend(self.other_widgets(&frame).0);
        }
        let is_gesture = matches!(input, Input::Key(_) | Input::PointerDown(..));
        let was_flipping = is_gesture && std::mem::take(&mut self.is_flipping);
        let next = match (self.controls.input(input, &widgets, context), input) {
            (Response::Act(action), _) => self.act(action, context),
            (Response::Ignored, &Input::Key(stroke)) => {
                self.press(stroke, was_flipping, context);
                Next::Stay
            }
            _ => Next::Stay,
        };
        self.follow_changes(context);
        next
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        self.card_entrance.advance(elapsed);
        self.play.advance(elapsed, context);
        self.follow_changes(context);
        Next::Stay
    }

    fn is_animating(&self) -> bool {
        self.play.is_animating() || self.card_entrance.is_running()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (theme, frame, play) = (context.theme(), Frame::new(context.size()), &self.play);
        let (on_felt, (others, panel_area)) =
            (self.felt_widgets(&frame), self.other_widgets(&frame));
        let die = |action: Option<&Action<_>>| match action {
            Some(&Action::Touch(id)) => Some(id),
            _ => None,
        };
        let pointed = die(self.controls.focused()).or(die(self.controls.hovered(&on_felt)));

        frame.page.draw_title(canvas, &self.mode.title(play), theme);
        frame.felt.draw_cloth(canvas, theme);
        frame.felt.draw_players(canvas, &play.game, &view::status(play), M::KEEPS_SCORE);
        view::draw_dice(canvas, &frame.felt, play, pointed);
        let card = self.mode.card(play);
        let opacity = card.as_ref().map_or(1.0, |_| 3.0 * self.card_entrance.progress() - 2.0);
        canvas.faded(opacity, |canvas| {
            card.iter().for_each(|card| card.draw(canvas, &frame.felt));
            self.controls.draw(canvas, &on_felt, ON_FELT);
        });

        panel(canvas, frame.panel, theme);
        self.mode.draw_panel(canvas, play, panel_area, theme);
        self.controls.draw(canvas, &others, theme);
        let (prompt, color) = view::notice(play, theme).unwrap_or_else(|| {
            let prompt = match card {
                Some(card) => card.prompt.to_owned(),
                None if self.is_flipping => "Press the number of the die to flip.".to_owned(),
                None => (self.mode.prompt(play))
                    .unwrap_or_else(|| view::prompt(play, self.controls.focused().is_some())),
            };
            (prompt, theme.text)
        });
        frame.page.draw_prompt(canvas, &prompt, color, theme);
    }

    fn help(&self) -> Sheet {
        help::table()
    }
}
