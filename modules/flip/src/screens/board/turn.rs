//! The controls, prompts and marks with which a person chooses a move on the board.

use flip_core::rules::{Dice, Face, Move, Round, Setup};
use flip_core::solver::Value;
use flipstack_host::draw::{Canvas, Color, Rect};
use flipstack_host::input::Key;
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Highlight, Page, Role};

use super::cloth::{ON_CLOTH, Tag, draw_caption};
use super::dice::{DieId, Pile};
use super::layout::TableLayout;
use super::marks::{Marks, draw_dice};
use super::state::{Board, Gesture};
use crate::screens::speech;
use crate::wording::{self, Names};

#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub round: &'a Round,
    pub board: &'a Board,
    /// Whether a person at this machine is to move.
    pub is_allowed: bool,
    /// The values to show, the best move first.
    pub values: &'a [(Move, Value)],
}

impl Turn<'_> {
    /// The change that has been picked so far.
    fn change(self) -> Dice {
        self.board.dice.faces(self.board.input.picked())
    }

    /// Taking nothing does not count.
    fn has_choice_of_change(self) -> bool {
        let choices = self.round.state().successors().into_iter();
        choices.filter(|&(choice, _)| choice != Move::Take(Dice::NONE)).count() > 1
    }

    /// What a person would do with this die, if they can use it now.
    fn move_with(self, id: DieId) -> Option<Move> {
        self.board
            .input
            .legal_move_with(id, self.round, &self.board.dice)
            .ok()
            .filter(|_| self.is_allowed)
    }

    /// Where the keyboard's focus should start. If no die can be used, it goes to a command
    /// without a control, which hides it.
    pub fn first_gesture(self, suggested: Option<DieId>) -> Gesture {
        let ids = || self.board.dice.all().into_iter().map(|die| die.id);
        let flippable = ids().find(|&id| matches!(self.move_with(id), Some(Move::Flip(_))));
        let usable = ids().find(|&id| self.move_with(id).is_some());
        suggested.or(flippable).or(usable).map_or(Gesture::Flip, Gesture::Touch)
    }

    /// The die that was played, while a person chooses change for it.
    pub fn change_for(self) -> Option<Face> {
        self.round.state().change_for.filter(|_| self.is_allowed)
    }

    /// The dice, their keys, and the buttons for change if the bar under the middle is free.
    pub fn commands(
        self,
        layout: &TableLayout,
        setup: &Setup,
        has_bar: bool,
    ) -> Vec<Command<Gesture>> {
        let shortcut = |gesture, label: &str| {
            Command::new(gesture, label).enabled(self.is_allowed).keyboard_only()
        };
        let middle = speech::middle(self.round.state().position.middle);
        let middle = Command::area(Gesture::Middle).described(Role::Board, middle);
        let mut commands = vec![middle.at(layout.middle).pointer_only()];
        // The host's focus ring would cover the tags, so it is hidden and the board draws its own.
        commands.extend(self.board.dice.all().into_iter().map(|die| {
            let area = Command::area(Gesture::Touch(die.id)).enabled(!self.round.state().is_over());
            let area = area.described(Role::Piece, self.label(die.id, setup));
            let area = match die.pile == Pile::Middle && self.change_for().is_some() {
                true => area.selected(self.board.input.picked().contains(&die.id)),
                false => area,
            };
            area.at(clickable_area(die.home(layout))).themed(ON_CLOTH, 0.0)
        }));
        commands.extend(Face::ALL.into_iter().zip('1'..).map(|(face, digit)| {
            shortcut(Gesture::Number(face), text!("turn-number-help")).key(digit)
        }));
        commands.push(shortcut(Gesture::Flip, text!("turn-flip-help")).key('f'));

        commands.extend(self.change_buttons(layout, has_bar && self.change_for().is_some()));
        commands.into_iter().map(Command::keeping_arrows).collect()
    }

    /// A die's name, with what its tags can show.
    fn label(self, id: DieId, setup: &Setup) -> String {
        let die = self.board.dice.label(id, setup);
        match self.move_with(id) {
            Some(Move::Take(_)) | None => die,
            Some(choice) => {
                let label = text!("die-with-use", die = die, effect = self.preview(choice));
                match self.spoken_value(choice) {
                    Some(value) => text!("die-with-use", die = label, effect = value),
                    None => label,
                }
            }
        }
    }

    /// A move's tag in words.
    fn spoken_value(self, choice: Move) -> Option<String> {
        let &(_, value) = self.values.iter().find(|rated| rated.0 == choice)?;
        let outcome = if value > 0 { "wins" } else { "loses" };
        let rank = if self.value_tag(choice)?.is_starred { "best" } else { "other" };
        Some(text!("spoken-move-value", outcome = outcome, points = value.abs(), rank = rank))
    }

    /// What a flip or a play would do.
    fn preview(self, choice: Move) -> String {
        match choice {
            Move::Flip(face) => text!("tag-flip", face = face.opposite().pips()),
            Move::Play { face, .. } => {
                text!("tag-play-change", most = self.round.state().most_change(face))
            }
            Move::Take(_) => String::new(),
        }
    }

    fn change_buttons(self, layout: &TableLayout, is_due: bool) -> Vec<Command<Gesture>> {
        let label = |change| match change {
            Dice::NONE if self.round.state().position.mover.is_empty() => {
                text!("change-lose").into()
            }
            Dice::NONE => text!("change-take-nothing").into(),
            _ => text!("change-take", dice = wording::dice(change)),
        };
        let change = self.board.input.ready_change(self.round).unwrap_or(self.change());
        let confirm = Command::new(Gesture::ConfirmChange, label(change)).key(Key::Enter);
        let nothing = Command::new(Gesture::TakeNothing, label(Dice::NONE)).key('0');
        let mut buttons = vec![
            confirm.primary(!change.is_empty()).help(text!("change-take-help")),
            nothing.help(text!("change-lose-help")),
        ];
        let places = if is_due { self.bar(layout).buttons } else { Vec::new() };
        buttons.extend(places.iter().filter_map(|&(gesture, _)| match gesture {
            Gesture::Take(change) => Some(Command::new(gesture, label(change))),
            _ => None,
        }));
        let placed = buttons.into_iter().map(|button| {
            let place = places.iter().find(|(gesture, _)| gesture == button.action());
            button.enabled(is_due).at(place.map(|&(_, place)| place))
        });
        placed.collect()
    }

    /// Until a die is picked, each of the fullest choices has a button, if they all fit.
    fn bar(self, layout: &TableLayout) -> ChangeBar {
        const TOTAL_WIDTH: f32 = 136.0;
        const NARROWEST_BUTTON: f32 = 132.0;
        let mut total = layout.bar.centered(layout.bar.width.min(680.0), layout.bar.height);
        let (ready, room) = (self.board.input.ready_change(self.round), total.width - TOTAL_WIDTH);
        let mut gestures = match ready {
            Some(_) => vec![Gesture::TakeNothing, Gesture::ConfirmChange],
            None => vec![Gesture::ConfirmChange],
        };
        let mut others = self.round.state().fullest_changes();
        others.retain(|&change| Some(change) != ready && self.change().is_empty());
        others.sort_by_key(|change| (change.len(), change.pips()));
        if (gestures.len() + others.len()) as f32 * NARROWEST_BUTTON <= room {
            gestures.splice(1..1, others.into_iter().map(Gesture::Take));
        }
        // The first button has the longest label.
        let width = ((room - 32.0) / gestures.len() as f32).min(layout.room.length(176.0, 200.0));
        let buttons = gestures.into_iter().enumerate().rev().map(|(index, gesture)| {
            let mut place = total.cut_right(width.floor() + if index == 0 { 32.0 } else { 0.0 });
            place.cut_left(GAP / 2.0);
            (gesture, place)
        });
        ChangeBar { buttons: buttons.collect(), total }
    }

    /// What to do next.
    pub fn prompt(self, setup: &Setup, by_keyboard: bool, page: Page) -> String {
        let (state, name) = (self.round.state(), setup.shown_name(self.round.chooser()));
        let key = page.key_name(Key::Space);
        if let Some(ready) = self.board.input.ready_change(self.round).filter(|_| self.is_allowed) {
            return match self.has_choice_of_change() {
                true => text!("turn-ready-change", name = name, dice = wording::dice(ready)),
                false => text!("turn-only-change", name = name, dice = wording::dice(ready)),
            };
        }
        match state.change_for.map(Face::pips) {
            _ if self.board.input.is_flipping() => text!("turn-flip-prompt").into(),
            _ if !self.is_allowed => text!("turn-wait", name = name),
            Some(played) if by_keyboard => {
                text!("turn-keys-change", name = name, key = key, played = played)
            }
            Some(played) => text!("turn-click-change", name = name, played = played),
            None if by_keyboard => {
                text!("turn-keys", name = name, key = key, device = page.device())
            }
            None if state.position.mover.flippable.is_empty() => {
                text!("turn-click-only-play", name = name)
            }
            None => text!("turn-click", name = name),
        }
    }

    /// For a screen reader, while change is being chosen: what there is or what has been picked,
    /// and the keys.
    pub fn spoken_change(self) -> Option<String> {
        let (played, picked) = (self.change_for()?.pips(), self.change());
        let ready = self.board.input.ready_change(self.round);
        let middle = speech::middle(self.round.state().position.middle);
        let said = match ready {
            _ if !picked.is_empty() => {
                let total = text!("change-total", taken = picked.pips(), most = played - 1);
                vec![text!("spoken-picked", dice = wording::dice(picked), total = total)]
            }
            Some(ready) if !self.has_choice_of_change() => {
                vec![middle, text!("spoken-only-change", dice = wording::dice(ready))]
            }
            Some(ready) => vec![middle, text!("spoken-ready-change", dice = wording::dice(ready))],
            None => vec![middle, text!("spoken-pick-change", played = played)],
        };
        let value = self.spoken_value(Move::Take(ready.unwrap_or(picked)));
        Some(speech::sentences(said.into_iter().chain(value)))
    }

    /// The line under the middle: the change picked so far, or else `caption`.
    pub fn draw_bar(self, canvas: &mut Canvas, caption: &str) {
        match self.change_for() {
            Some(played) => self.draw_running_total(canvas, &self.board.layout(), played),
            None => draw_caption(canvas, &self.board.layout(), caption),
        }
    }

    /// `3 of 4 pips`, in words and as a row of dots, and the value of that choice.
    fn draw_running_total(self, canvas: &mut Canvas, layout: &TableLayout, played: Face) {
        let (taken, most) = (self.change().pips(), played.pips() - 1);
        let text = text!("change-total", taken = taken, most = most);
        let (mut area, tag) = (self.bar(layout).total, self.value_tag(Move::Take(self.change())));
        let tag = tag.map(|tag| (tag, area.cut_right(52.0)));
        let style = layout.room.text(ON_CLOTH.heading()).tabular().fitted(&text, area.width);
        let (step, mut at) = (style.size * 0.7, area.at(0.0, 0.5));
        if style.width(&text) + step * (most as f32 + 0.5) <= area.width {
            at.x += step / 2.0;
            for pip in 0..most {
                let color = if pip < taken { ON_CLOTH.accent } else { Color::WHITE.faded(0.2) };
                canvas.fill_circle(at, step * 0.36, color);
                at.x += step;
            }
        }
        canvas.text_left(&text, at, style);
        if let Some((tag, place)) = tag {
            tag.draw(canvas, place.centered(place.width - GAP, Tag::HEIGHT));
        }
    }

    fn value_tag(self, choice: Move) -> Option<Tag> {
        let &(_, value) = self.values.iter().find(|rated| rated.0 == choice)?;
        // Where all moves are equal, none stands out.
        let (best, worst) = (self.values.first()?.1, self.values.last()?.1);
        Some(Tag { is_starred: value == best && best != worst, ..Tag::value(value) })
    }

    /// Draws the dice with `marks`, their values, and what the die that is pointed at would do.
    /// `gesture` picks out the scene's actions that are gestures.
    pub fn draw_dice<A>(
        self,
        canvas: &mut Canvas,
        mut marks: Marks,
        highlight: &Highlight<A>,
        gesture: fn(&A) -> Option<Gesture>,
    ) {
        let die_of = |action: Option<&A>| match gesture(action?)? {
            Gesture::Touch(id) => Some(id),
            _ => None,
        };
        let (state, focused) = (self.round.state(), die_of(highlight.focused.as_ref()));
        let pointed = focused.or(die_of(highlight.hovered.as_ref()));
        let previewed = match pointed.and_then(|id| self.move_with(id)) {
            Some(Move::Play { face, .. }) => Some(face),
            _ => None,
        };
        marks.focused = focused.filter(|_| !state.is_over());
        if let Some(ready) = self.board.input.ready_change(self.round).filter(|_| self.is_allowed) {
            marks.raised.extend(self.board.dice.moved_by(self.round.chooser(), Move::Take(ready)));
        }
        for die in self.board.dice.all() {
            let (id, usage) = (die.id, self.move_with(die.id));
            let is_pointed = usage.is_some() && pointed == Some(id);
            let is_out_of_reach = self.change_for().is_some() && usage.is_none()
                || previewed.is_some_and(|played| die.face >= played);
            marks.dimmed.extend((die.pile == Pile::Middle && is_out_of_reach).then_some(id));
            marks.raised.extend(is_pointed.then_some(id));
            if state.change_for.is_some() {
                continue;
            }
            marks
                .above
                .extend(usage.and_then(|choice| self.value_tag(choice)).map(|tag| (id, tag)));
            let is_ringed = marks.ringed.contains(&id);
            if is_pointed || is_ringed || marks.picked.contains(&id) {
                let text = match self.board.input.move_with(id, self.round, &self.board.dice) {
                    Move::Play { .. } if !is_pointed => text!("tag-play").to_owned(),
                    choice => self.preview(choice),
                };
                let tag = Tag::new(text, if is_ringed { ON_CLOTH.gold } else { ON_CLOTH.text });
                // If two tags overlap, the first is shown.
                marks.below.insert(if is_pointed { 0 } else { marks.below.len() }, (id, tag));
            }
        }
        // The first padlock in each hand says what it means, unless the tag would cover it.
        let mut padlocked = self.board.dice.all();
        let has_room = self.board.layout().room.length(0.0, 1.0) > 0.0;
        padlocked.retain(|die| has_room && matches!(die.pile, Pile::Hand { flipped: true, .. }));
        padlocked.dedup_by_key(|die| die.pile);
        let tag = || Tag::new(text!("tag-unflippable"), ON_CLOTH.muted);
        marks.below.extend(padlocked.iter().map(|die| (die.id, tag())));
        draw_dice(canvas, &self.board.layout(), &self.board.dice, &marks);
    }
}

/// The parts of the line under the middle while change is being chosen.
struct ChangeBar {
    total: Rect,
    buttons: Vec<(Gesture, Rect)>,
}

/// A die with its edge, and room for it to rise.
fn clickable_area(die: Rect) -> Rect {
    die.inset_by(-0.04 * die.width, -0.09 * die.width)
}
