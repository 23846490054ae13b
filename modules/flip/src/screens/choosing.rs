//! A person's choice on the cloth, as the table and the analysis board both offer and show it.

use flip_core::rules::{Dice, Face, Match, Move, Round, Setup};
use flip_core::solver::Value;
use flip_core::words;
use flipstack_host::draw::{Canvas, Color, Rect};
use flipstack_host::input::Key;
use flipstack_host::messages::counted;
use flipstack_host::ui::{Command, GAP, Highlight, Sound};

use super::felt::{self, DieId, Felt, Marks, ON_FELT, Place, Tableau, Tag};
use super::handling::{Gesture, Handling};

#[derive(Clone, Copy)]
pub struct Choosing<'a> {
    pub round: &'a Round,
    pub tableau: &'a Tableau,
    pub handling: &'a Handling,
    /// False while the choice is not a person's.
    pub is_allowed: bool,
    /// The values to show, the best move first.
    pub values: &'a [(Move, Value)],
}

/// The dice that show the keyboard's focus, and that lie under the pointer.
#[derive(Clone, Copy)]
pub struct Pointing {
    focused: Option<DieId>,
    hovered: Option<DieId>,
}

impl Pointing {
    pub fn of<A>(highlight: &Highlight<A>, gesture: impl Fn(&A) -> Option<Gesture>) -> Self {
        let die = |action: &Option<A>| match gesture(action.as_ref()?)? {
            Gesture::Touch(id) => Some(id),
            _ => None,
        };
        Self { focused: die(&highlight.focused), hovered: die(&highlight.hovered) }
    }
}

impl Choosing<'_> {
    /// The change that has been picked so far.
    fn change(self) -> Dice {
        self.tableau.faces(self.handling.picked())
    }

    /// What a person would do with this die, if they can use it now.
    fn use_of(self, id: DieId) -> Option<Move> {
        self.handling.legal_move_with(id, self.round, self.tableau).ok().filter(|_| self.is_allowed)
    }

    /// Where the keyboard should start. With no die to use, that is a key which has no control,
    /// and so shows nowhere.
    pub fn first_gesture(self, suggested: Option<DieId>) -> Gesture {
        let ids = || self.tableau.dice().into_iter().map(|die| die.id);
        let flippable = ids().find(|&id| matches!(self.use_of(id), Some(Move::Flip(_))));
        let usable = ids().find(|&id| self.use_of(id).is_some());
        suggested.or(flippable).or(usable).map_or(Gesture::Flip, Gesture::Touch)
    }

    /// The die that was played, while a person chooses change for it.
    pub fn change_for(self) -> Option<Face> {
        self.round.state().change_for.filter(|_| self.is_allowed)
    }

    /// The dice, their keys, and the buttons for change if the bar under the middle is free.
    pub fn commands(self, felt: &Felt, has_bar: bool) -> Vec<Command<Gesture>> {
        let shortcut = |gesture, label: &str| {
            Command::new(gesture, label).enabled(self.is_allowed).keyboard_only()
        };
        let dice = self.tableau.dice().into_iter().filter(|_| !self.round.state().is_over());
        // The host's focus ring would lie over the tags, so it is faded out and the cloth has its own.
        let mut commands: Vec<_> = dice
            .map(|die| {
                Command::area(Gesture::Touch(die.id)).at(reach(die.home(felt))).themed(ON_FELT, 0.0)
            })
            .collect();
        commands.extend(Face::ALL.into_iter().zip('1'..).map(|(face, digit)| {
            shortcut(Gesture::Number(face), "Play a die of that number, or pick one as change")
                .key(digit)
        }));
        commands.push(
            shortcut(Gesture::Flip, "Followed by a number, flip your die of that number").key('f'),
        );

        let (is_due, bar) = (has_bar && self.change_for().is_some(), self.bar(felt));
        let change = self.handling.rescue(self.round).unwrap_or(self.change());
        let label = if change.is_empty() {
            "Take nothing".into()
        } else {
            format!("Take {}", change.spaced())
        };
        let confirm = Command::new(Gesture::ConfirmChange, label).primary(!change.is_empty());
        let confirm = confirm.key(Key::Enter).help("Confirm the change").enabled(is_due);
        commands.push(confirm.at(is_due.then_some(bar.confirm)).themed(ON_FELT, 1.0));
        let nothing = Command::new(Gesture::TakeNothing, "Take nothing and lose")
            .key('0')
            .help("Take no change");
        commands
            .push(nothing.enabled(is_due).at(bar.give_up.filter(|_| is_due)).themed(ON_FELT, 1.0));
        commands.into_iter().map(Command::keeping_arrows).collect()
    }

    fn bar(self, felt: &Felt) -> ChangeBar {
        let can_lose = self.handling.rescue(self.round).is_some();
        let mut total = felt
            .bar
            .centered(felt.bar.width.min(if can_lose { 600.0 } else { 480.0 }), felt.bar.height);
        let width =
            if can_lose { (total.width * 0.3).round() } else { felt.room.length(176.0, 232.0) };
        let confirm = total.cut_right(width);
        let give_up = can_lose.then(|| total.cut_right(width + 3.0 * GAP).offset(-GAP, 0.0));
        total.cut_right(if can_lose { GAP } else { 0.0 });
        ChangeBar { total, give_up, confirm }
    }

    /// What to do next.
    pub fn prompt(self, setup: &Setup, by_keyboard: bool) -> String {
        let (state, chooser) = (self.round.state(), self.round.chooser());
        let (name, other) = (setup.name(chooser), setup.name(chooser.other()));
        match state.change_for {
            _ if self.handling.is_flipping() => "Press the number of the die to flip.".into(),
            _ if !self.is_allowed => format!("Wait for {name}."),
            Some(played) => {
                let how = if by_keyboard {
                    "pick change with the arrows and Space"
                } else {
                    "click dice in the middle as change"
                };
                format!("{name}: {how}, less than {played} in all, then confirm.")
            }
            None if by_keyboard => format!(
                "{name}: choose a die with the arrows. Space flips your own, or plays {other}'s."
            ),
            None if state.position.mover.flippable.is_empty() => {
                format!("{name}: your dice are all flipped, so click one of {other}'s to play it.")
            }
            None => format!("{name}: click your own die to flip it, or {other}'s to play it."),
        }
    }

    /// The line under the middle: the change so far, or else what happened last.
    pub fn draw_bar(self, canvas: &mut Canvas, felt: &Felt, game: &Match) {
        match (self.change_for(), self.round.steps().last()) {
            (Some(played), _) => self.draw_running_total(canvas, felt, played),
            (None, Some(&step)) => felt::draw_caption(canvas, felt, &words::step(game, step)),
            (None, None) => felt::draw_caption(canvas, felt, &words::opening(game)),
        }
    }

    /// `3 of 4 pips`, in words and as a row of dots, and the value of that choice.
    pub fn draw_running_total(self, canvas: &mut Canvas, felt: &Felt, played: Face) {
        let (taken, most) = (self.change().pips(), played.pips() - 1);
        let text = format!("{taken} of {}", counted(most, "pip"));
        let (mut area, tag) = (self.bar(felt).total, self.value_tag(Move::Take(self.change())));
        let tag = tag.map(|tag| (tag, area.cut_right(52.0)));
        let style = felt.room.text(ON_FELT.heading()).tabular().fitted(&text, area.width);
        let (step, mut at) = (style.size * 0.7, area.at(0.0, 0.5));
        if style.width(&text) + step * (most as f32 + 0.5) <= area.width {
            at.x += step / 2.0;
            for pip in 0..most {
                let color = if pip < taken { ON_FELT.accent } else { Color::WHITE.faded(0.2) };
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

    /// Adds the values, and what the die that is pointed at would do, to the `marks` so far.
    pub fn draw_dice(self, canvas: &mut Canvas, felt: &Felt, mut marks: Marks, pointing: Pointing) {
        let (state, pointed) = (self.round.state(), pointing.focused.or(pointing.hovered));
        let previewed = match pointed.and_then(|id| self.use_of(id)) {
            Some(Move::Play { face, .. }) => Some(face),
            _ => None,
        };
        marks.focused = pointing.focused.filter(|_| !state.is_over());
        for die in self.tableau.dice() {
            let (id, usage) = (die.id, self.use_of(die.id));
            let is_pointed = usage.is_some() && pointed == Some(id);
            let is_out_of_reach = self.change_for().is_some() && usage.is_none()
                || previewed.is_some_and(|played| die.face >= played);
            marks.dimmed.extend((die.place == Place::Middle && is_out_of_reach).then_some(id));
            marks.raised.extend(is_pointed.then_some(id));
            if state.change_for.is_some() {
                continue;
            }
            marks
                .above
                .extend(usage.and_then(|choice| self.value_tag(choice)).map(|tag| (id, tag)));
            let is_ringed = marks.ringed.contains(&id);
            if is_pointed || is_ringed || marks.picked.contains(&id) {
                let text = match self.handling.move_with(id, self.round, self.tableau) {
                    Move::Flip(face) => format!("Flip to {}", face.opposite()),
                    _ if !is_pointed => "Play".to_owned(),
                    _ => match state.most_change(die.face) {
                        0 => "Play: no change".to_owned(),
                        most => format!("Play: up to {most} in change"),
                    },
                };
                let tag = Tag::new(text, if is_ringed { ON_FELT.gold } else { ON_FELT.text });
                // Of two that meet, the first is shown.
                marks.below.insert(if is_pointed { 0 } else { marks.below.len() }, (id, tag));
            }
        }
        felt::draw_dice(canvas, felt, self.tableau, &marks);
    }
}

/// `is_won` is for a move that ends the round: whether someone at this machine has won it.
pub fn sound_of(choice: Move, is_won: Option<bool>) -> Sound {
    match (choice, is_won) {
        (_, Some(false)) => Sound::Lose,
        (_, Some(true)) => Sound::Win,
        (Move::Flip(_), None) => Sound::Turn,
        (Move::Play { .. }, None) => Sound::Place,
        (Move::Take(_), None) => Sound::Lift,
    }
}

struct ChangeBar {
    total: Rect,
    give_up: Option<Rect>,
    confirm: Rect,
}

/// What counts as a die for the pointer: its edge, and room for it to rise.
fn reach(die: Rect) -> Rect {
    die.inset_by(-0.04 * die.width, -0.09 * die.width)
}
