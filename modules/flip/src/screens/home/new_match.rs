//! The form that sets a match up.

use std::net::{IpAddr, Ipv4Addr};

use flip_core::opponent;
use flip_core::rules::{ComputerLevel, Player, Seat, Setup};
use flipstack_host::input::Key;
use flipstack_host::module::Context;
use flipstack_host::seed::Seed;
use flipstack_host::store::Store;
use flipstack_host::ui::{Command, GAP, Layout, Role, Room};

use crate::link::{Hosting, Link, PartialAddress, Terms};
use crate::screens::parts::captioned;
use crate::storage::preferences::Preferences;

/// The buttons beside the target move it to the next multiple of this.
const TARGET_STEP: u32 = 5;

#[derive(Default)]
pub struct NewMatch {
    chosen: Preferences,
    /// The target and the seed, as typed.
    target: String,
    seed: String,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Opponent(Option<ComputerLevel>),
    /// By its number.
    Level(i32),
    Suggested(ComputerLevel),
    Name(Seat, String),
    Dice(u32),
    Target(String),
    LowerTarget,
    RaiseTarget,
    Seed(String),
    Start,
    StartShort,
    Invite,
    Join,
}

/// How a match is to begin.
pub enum Start {
    Here(Setup),
    Hosting(Box<Link>),
    Joining,
}

impl NewMatch {
    pub fn load(&mut self, store: &Store) {
        self.chosen = Preferences::load(store);
        self.target = self.chosen.target.to_string();
    }

    /// Keeps the choices, for the screens above and for the next run.
    pub fn save(&mut self, store: &Store) {
        self.chosen.target = self.target().unwrap_or(self.chosen.target);
        if self.chosen != Preferences::load(store) {
            let chosen = self.chosen.clone();
            Preferences::update(store, move |choices| *choices = chosen.clone());
        }
    }

    pub fn target(&self) -> Option<u32> {
        self.target.parse().ok().filter(|target| Setup::TARGETS.contains(target))
    }

    /// The seed that was typed, which is used only once.
    pub fn take_seed(&mut self) -> Option<Seed> {
        std::mem::take(&mut self.seed).parse().ok()
    }

    /// The match as it is chosen now.
    pub fn setup(&mut self, context: &mut Context) -> Setup {
        self.save(context.store());
        let seed = self.take_seed().unwrap_or_else(|| context.fresh_seed());
        self.chosen.setup(seed)
    }

    /// The match to start, if that is what was asked for.
    pub fn act(&mut self, action: Action, context: &mut Context) -> Option<Start> {
        let digits = |text: String| text.chars().filter(char::is_ascii_digit).collect();
        let target = self.target().unwrap_or(self.chosen.target);
        let stepped = |steps: u32| {
            (steps * TARGET_STEP).clamp(*Setup::TARGETS.start(), *Setup::TARGETS.end()).to_string()
        };
        match action {
            Action::Opponent(computer) => self.chosen.computer = computer,
            Action::Level(number) => {
                self.chosen.computer = ComputerLevel::from_number(number as u32)
            }
            Action::Suggested(level) => self.chosen.computer = Some(level),
            Action::Name(seat, name) => self.chosen.names[seat.index()] = name,
            Action::Dice(dice) => self.chosen.dice = dice,
            Action::Target(text) => self.target = digits(text),
            Action::LowerTarget => self.target = stepped((target - 1) / TARGET_STEP),
            Action::RaiseTarget => self.target = stepped(target / TARGET_STEP + 1),
            Action::Seed(text) => self.seed = digits(text),
            Action::Start => return Some(Start::Here(self.setup(context))),
            Action::StartShort => {
                let setup = Setup { target: Setup::SHORT_TARGET, ..self.setup(context) };
                return Some(Start::Here(setup));
            }
            Action::Invite => return self.invite(target, context).map(Start::Hosting),
            Action::Join => return Some(Start::Joining),
        }
        None
    }

    fn invite(&self, target: u32, context: &mut Context) -> Option<Box<Link>> {
        let (terms, anywhere) =
            (Terms { dice: self.chosen.dice, target }, PartialAddress::default());
        let network = context.network();
        let open = |own| Hosting::open(&*network, own, &anywhere);
        let loopback = IpAddr::from(Ipv4Addr::LOCALHOST).into();
        let hosting = open(&anywhere).or_else(|_| {
            context.notify("Choose the address at which your friend can reach you.".to_owned());
            open(&loopback)
        });
        let hosting = hosting.inspect_err(|error| context.notify(error.to_string())).ok()?;
        Some(Box::new(Link::invite(&self.chosen.names[0], terms, hosting, context)))
    }

    pub fn view(&self, suggested: ComputerLevel, room: Room) -> Layout<'_, Action> {
        let has_target = self.target().is_some();
        let seed =
            Command::field(Action::Seed, "Random", &self.seed, 19).described(Role::Field, "Seed");
        let seed_note =
            Layout::column().note("Optional. The same number always rolls the same dice.");
        let seed = Layout::row().grow(1.0, seed).grow(1.0, seed_note.justify(0.5));
        let start = Command::new(Action::Start, "Start the match").primary(true).key(Key::Enter);
        let short =
            Command::new(Action::StartShort, format!("Short match, to {}", Setup::SHORT_TARGET));
        let start = Layout::row().grow(0.6, start.enabled(has_target)).grow(0.4, short.key('s'));
        let form = Layout::column()
            .gap(room.length(4.0, 10.0))
            .fixed(28.0, Layout::row().heading("New match"))
            .push(self.opponent(suggested, room))
            .push(self.names())
            .push(self.length(room))
            .push(captioned("Seed", Layout::column().fixed(room.control_height(), seed)))
            .space()
            .fixed(room.length(32.0, 48.0), start);

        let invite = Command::new(Action::Invite, "Invite").key('i').enabled(has_target);
        let join = Command::new(Action::Join, "Join").key('j');
        let linking = Layout::row()
            .gap(GAP / 2.0)
            .push(invite.help("Invite a friend at another machine to a match"))
            .push(join.help("Join a friend's match with their invitation"));
        let note = Layout::column().justify(0.5).caption("On two machines");
        let linking =
            Layout::row().push((room.length(0.0, 2.0) > 0.0).then_some(note)).push(linking);
        // These lie beside the heading, but come last for the keyboard.
        let linking = linking.at_most(f32::INFINITY, room.length(28.0, 32.0)).fit_width();
        Layout::stack().push(form).push(linking.anchor(1.0, 0.0)).panel()
    }

    fn opponent(&self, suggested: ComputerLevel, room: Room) -> Layout<'_, Action> {
        let named = ComputerLevel::NAMED.map(|level| (Some(level), level.to_string()));
        let options: Vec<_> = [(None, "Friend".to_owned())].into_iter().chain(named).collect();
        let choices = Layout::stack().choices(&options, self.chosen.computer, Action::Opponent);
        let rows = Layout::column().gap(room.length(4.0, 8.0)).push(captioned("Opponent", choices));
        let Some(level) = self.chosen.computer else {
            return rows.note("Two people take turns at this computer.");
        };
        let (number, top) = (level.number() as i32, ComputerLevel::PERFECT.number() as i32);
        let slider =
            Command::slider(Action::Level, "Level", format!("{number} of {top}"), number, 1..=top);
        let button = Command::new(Action::Suggested(suggested), format!("Suggested: {suggested}"));
        let button = Layout::from(button.choice(level == suggested)).fit_height();
        rows.push(Layout::row().grow(0.6, slider).grow(0.4, button)).note(opponent::describe(level))
    }

    fn names(&self) -> Layout<'_, Action> {
        let [first, second] = Seat::BOTH.map(|seat| {
            let (name, changed) =
                (&self.chosen.names[seat.index()], move |it| Action::Name(seat, it));
            Command::field(changed, Player::default_name(seat), name, Player::LONGEST_NAME)
        });
        match self.chosen.computer {
            Some(_) => captioned("Your name", Layout::row().grow(1.0, first).space()),
            None => captioned("Names", Layout::row().equal([first, second])),
        }
    }

    /// The number of dice, and the points to win.
    fn length(&self, room: Room) -> Layout<'_, Action> {
        let counts: Vec<_> = Setup::DICE.map(|count| (count, count.to_string())).collect();
        let dice = Layout::stack().choices(&counts, self.chosen.dice, Action::Dice);
        let step = |action, sign, label| Command::new(action, sign).described(Role::Button, label);
        let field = Command::field(Action::Target, "", &self.target, 4);
        let target = Layout::row()
            .gap(GAP / 2.0)
            .fixed(room.control_height(), step(Action::LowerTarget, "−", "Fewer points"))
            .grow(1.0, field.described(Role::Field, "Points to win"))
            .fixed(room.control_height(), step(Action::RaiseTarget, "+", "More points"));
        Layout::row().equal([captioned("Dice each", dice), captioned("Points to win", target)])
    }
}
