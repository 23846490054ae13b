//! The options of a new match, which are folded away until they are wanted.

use flip_core::rules::{ComputerLevel, Player, Seat, Setup};
use flipstack_host::module::Context;
use flipstack_host::store::Store;
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Role, Room, Theme, View};

use crate::screens::parts::captioned;
use crate::storage::preferences::Preferences;
use crate::wording;

/// The buttons beside the target move it to the next multiple of this.
const TARGET_STEP: u32 = 5;

#[derive(Default)]
pub struct Options {
    pub chosen: Preferences,
    /// The target and the seed, as typed.
    target: String,
    seed: String,
    is_open: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Fold,
    Name(Seat, String),
    Dice(u32),
    Target(String),
    LowerTarget,
    RaiseTarget,
    Seed(String),
}

impl Options {
    pub fn load(&mut self, store: &Store) {
        self.chosen = Preferences::load(store);
        self.target = self.chosen.target.to_string();
    }

    pub fn save(&self, store: &Store) {
        if self.chosen != Preferences::load(store) {
            let chosen = self.chosen.clone();
            Preferences::update(store, move |saved| *saved = chosen.clone());
        }
    }

    fn typed_target(&self) -> Option<u32> {
        self.target.parse().ok().filter(|target| Setup::TARGETS.contains(target))
    }

    pub fn are_valid(&self) -> bool {
        self.typed_target().is_some()
    }

    /// A match with these options. A seed that was typed is used only once.
    pub fn setup(&mut self, computer: Option<ComputerLevel>, context: &mut Context) -> Setup {
        let seed = std::mem::take(&mut self.seed).parse().unwrap_or_else(|_| context.fresh_seed());
        Preferences { computer, ..self.chosen.clone() }.setup(seed)
    }

    pub fn act(&mut self, action: Action, store: &Store) {
        let digits = |text: String| text.chars().filter(char::is_ascii_digit).collect();
        let stepped = |steps: u32| {
            (steps * TARGET_STEP).clamp(*Setup::TARGETS.start(), *Setup::TARGETS.end()).to_string()
        };
        match action {
            Action::Fold => self.is_open = !self.is_open,
            Action::Name(seat, name) => self.chosen.names[seat.index()] = name,
            Action::Dice(dice) => self.chosen.dice = dice,
            Action::Target(text) => self.target = digits(text),
            Action::LowerTarget => self.target = stepped((self.chosen.target - 1) / TARGET_STEP),
            Action::RaiseTarget => self.target = stepped(self.chosen.target / TARGET_STEP + 1),
            Action::Seed(text) => self.seed = digits(text),
        }
        self.chosen.target = self.typed_target().unwrap_or(self.chosen.target);
        self.save(store);
    }

    /// Gives `view` this prompt, unless an option must be put right first.
    pub fn prompt<'a, A: 'static>(
        &self,
        view: View<'a, A>,
        usual: &str,
        theme: &Theme,
    ) -> View<'a, A> {
        match self.are_valid() {
            true => view.prompt(usual, theme.text),
            false => view.prompt(text!("options-bad-target"), theme.bad),
        }
    }

    pub fn name_field(&self, seat: Seat) -> Layout<'_, Action> {
        let caption = [text!("options-name"), text!("options-friend-name")][seat.index()];
        let (name, changed) = (&self.chosen.names[seat.index()], move |it| Action::Name(seat, it));
        let field =
            Command::field(changed, wording::default_name(seat), name, Player::LONGEST_NAME);
        captioned(caption, field.described(Role::Field, caption))
    }

    /// The fold. `beside_seed` is one more option to put in it.
    pub fn view<'a>(&'a self, beside_seed: Layout<'a, Action>, room: Room) -> Layout<'a, Action> {
        let counts: Vec<_> = Setup::DICE.map(|count| (count, count.to_string())).collect();
        let dice = Layout::stack().choices(&counts, self.chosen.dice, Action::Dice);
        let step = |action, sign, label| Command::new(action, sign).described(Role::Button, label);
        let (usual, short) = (Setup::STANDARD_TARGET, Setup::SHORT_TARGET);
        let target = Command::field(Action::Target, "", &self.target, 4)
            .described(Role::Field, text!("options-target"))
            .explained(text!("options-target-explained", usual = usual, short = short));
        let target = Layout::row()
            .gap(GAP / 2.0)
            .fixed(room.control_height(), step(Action::LowerTarget, "−", text!("options-fewer")))
            .grow(1.0, target)
            .fixed(room.control_height(), step(Action::RaiseTarget, "+", text!("options-more")));
        let seed = Command::field(Action::Seed, text!("options-seed-random"), &self.seed, 19)
            .described(Role::Field, text!("options-seed"))
            .explained(text!("seed-explained"));
        let rows = [
            [captioned(text!("options-dice"), dice), captioned(text!("options-target"), target)],
            [captioned(text!("options-seed"), seed), beside_seed],
        ];
        let rows = Layout::column().extend(rows.map(|row| Layout::row().equal(row)));
        let label = text!("options", dice = self.chosen.dice, target = self.chosen.target);
        let toggle = Command::new(Action::Fold, label).help(text!("options-help"));
        Layout::column().gap(GAP / 2.0).fold(toggle, self.is_open, rows)
    }
}
