//! The form that sets a match up.

use std::net::{IpAddr, Ipv4Addr};

use flip_core::opponent;
use flip_core::rules::{ComputerLevel, Player, Seat, Setup};
use flipstack_host::draw::Rect;
use flipstack_host::input::Key;
use flipstack_host::module::Context;
use flipstack_host::seed::Seed;
use flipstack_host::store::Store;
use flipstack_host::ui::{Command, GAP, choices, spread};

use crate::choices::Choices;
use crate::link::{Hosting, Link, PartialAddress, Terms};
use crate::screens::form::Form;

/// The buttons beside the target move it to the next multiple of this.
const TARGET_STEP: u32 = 5;

#[derive(Default)]
pub struct NewMatch {
    choices: Choices,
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
        self.choices = Choices::load(store);
        self.target = self.choices.target.to_string();
    }

    /// Keeps the choices, for the screens above and for the next run.
    pub fn save(&mut self, store: &Store) {
        self.choices.target = self.target().unwrap_or(self.choices.target);
        if self.choices != Choices::load(store) {
            let chosen = self.choices.clone();
            Choices::update(store, move |choices| *choices = chosen.clone());
        }
    }

    pub fn target(&self) -> Option<u32> {
        self.target.parse().ok().filter(|target| Setup::TARGETS.contains(target))
    }

    /// The seed that was typed, which serves once.
    pub fn take_seed(&mut self) -> Option<Seed> {
        std::mem::take(&mut self.seed).parse().ok()
    }

    /// The match as it is chosen now.
    pub fn setup(&mut self, context: &mut Context) -> Setup {
        self.save(context.store());
        let seed = self.take_seed().unwrap_or_else(|| context.fresh_seed());
        self.choices.setup(seed)
    }

    /// The match to start, if that is what was asked for.
    pub fn act(&mut self, action: Action, context: &mut Context) -> Option<Start> {
        let digits = |text: String| text.chars().filter(char::is_ascii_digit).collect();
        let target = self.target().unwrap_or(self.choices.target);
        let stepped = |steps: u32| {
            (steps * TARGET_STEP).clamp(*Setup::TARGETS.start(), *Setup::TARGETS.end()).to_string()
        };
        match action {
            Action::Opponent(computer) => self.choices.computer = computer,
            Action::Level(number) => {
                self.choices.computer = ComputerLevel::from_number(number as u32)
            }
            Action::Suggested(level) => self.choices.computer = Some(level),
            Action::Name(seat, name) => self.choices.names[seat.index()] = name,
            Action::Dice(dice) => self.choices.dice = dice,
            Action::Target(text) => self.target = digits(text),
            Action::LowerTarget => self.target = stepped((target - 1) / TARGET_STEP),
            Action::RaiseTarget => self.target = stepped(target / TARGET_STEP + 1),
            Action::Seed(text) => self.seed = digits(text),
            Action::Start => return Some(Start::Here(self.setup(context))),
            Action::StartShort => {
                return Some(Start::Here(Setup {
                    target: Setup::SHORT_TARGET,
                    ..self.setup(context)
                }));
            }
            Action::Invite => return self.invite(target, context).map(Start::Hosting),
            Action::Join => return Some(Start::Joining),
        }
        None
    }

    fn invite(&self, target: u32, context: &mut Context) -> Option<Box<Link>> {
        let (terms, anywhere) =
            (Terms { dice: self.choices.dice, target }, PartialAddress::default());
        let network = context.network();
        let open = |own| Hosting::open(&*network, own, &anywhere);
        let loopback = IpAddr::from(Ipv4Addr::LOCALHOST).into();
        let hosting = open(&anywhere).or_else(|_| {
            context.notify("Choose the address at which your friend can reach you.".to_owned());
            open(&loopback)
        });
        let hosting = hosting.inspect_err(|error| context.notify(error.to_string())).ok()?;
        Some(Box::new(Link::invite(&self.choices.names[0], terms, hosting, context)))
    }

    pub fn form(&self, rect: Rect, suggested: ComputerLevel, context: &Context) -> Form<Action> {
        let mut form = Form::new(context.theme(), context.page().room);
        let (mut area, gap) = (form.section(rect, "New match"), form.room.length(0.0, GAP));
        area.cut_top(gap);
        self.add_opponent(&mut form, &mut area, suggested);
        area.cut_top(gap / 2.0);
        self.add_names(&mut form, &mut area);
        area.cut_top(gap);
        self.add_length(&mut form, &mut area);
        area.cut_top(gap);

        let mut row = form.captioned(&mut area, "Seed");
        let field = row.cut_left(((row.width - GAP) / 2.0).round());
        row.cut_left(GAP);
        let mut lines = row.centered(row.width, 32.0);
        for line in ["Optional. The same number", "always rolls the same dice."] {
            form.note(&mut lines.cut_top(16.0), line);
        }
        let mut start = area.cut_bottom(form.room.control_height() + gap);
        let short = start.cut_right((start.width * 0.4).round());
        start.cut_right(GAP);
        form.commands.extend([
            Command::field(Action::Seed, "Random", &self.seed, 19).at(field),
            (Command::new(Action::Start, "Start the match").primary(true).key(Key::Enter))
                .enabled(self.target().is_some())
                .at(start),
            (Command::new(Action::StartShort, format!("Short match, to {}", Setup::SHORT_TARGET)))
                .key('s')
                .at(short),
        ]);
        self.add_linking(&mut form, rect);
        form
    }

    /// Beside the heading.
    fn add_linking(&self, form: &mut Form<Action>, panel: Rect) {
        let (margin, height) = (form.room.length(8.0, 12.0), form.room.length(28.0, 32.0));
        let mut strip = Rect { y: panel.y + margin, height, ..panel.inset_by(margin + 4.0, 0.0) };
        let places = strip.cut_right(form.room.length(176.0, 192.0)).columns(2, GAP / 2.0);
        let invite =
            Command::new(Action::Invite, "Invite").key('i').enabled(self.target().is_some());
        let join = Command::new(Action::Join, "Join").key('j');
        form.commands.extend(spread(
            places,
            [
                invite.help("Invite a friend at another machine to a match"),
                join.help("Join a friend's match with their invitation"),
            ],
        ));
        if strip.width > 240.0 {
            form.note(&mut strip.cut_right(108.0).centered(108.0, 24.0), "On two machines");
        }
    }

    fn add_opponent(&self, form: &mut Form<Action>, area: &mut Rect, suggested: ComputerLevel) {
        let named = ComputerLevel::NAMED.map(|level| (Some(level), level.to_string()));
        let options: Vec<_> = [(None, "Friend".to_owned())].into_iter().chain(named).collect();
        let row = form.captioned(area, "Opponent");
        form.commands.extend(choices(row, &options, self.choices.computer, Action::Opponent));
        let Some(level) = self.choices.computer else {
            return form.note(area, "Two people take turns at this computer.");
        };
        area.cut_top(form.room.length(6.0, 10.0));
        let (mut row, top) = (area.cut_top(40.0), ComputerLevel::PERFECT.number() as i32);
        let button = row.cut_right((row.width * 0.4).round());
        row.cut_right(GAP);
        let reading = format!("{} of {top}", level.number());
        form.commands.extend([
            Command::slider(Action::Level, "Level", reading, level.number() as i32, 1..=top)
                .at(row),
            Command::new(Action::Suggested(suggested), format!("Suggested: {suggested}"))
                .choice(level == suggested)
                .at(button.centered(button.width, form.room.control_height())),
        ]);
        form.note(area, opponent::describe(level));
    }

    fn add_names(&self, form: &mut Form<Action>, area: &mut Rect) {
        let (caption, count) =
            if self.choices.computer.is_some() { ("Your name", 1) } else { ("Names", 2) };
        let row = form.captioned(area, caption);
        for (seat, place) in Seat::BOTH.into_iter().zip(row.columns(2, GAP)).take(count) {
            let (name, changed) =
                (&self.choices.names[seat.index()], move |name| Action::Name(seat, name));
            form.commands.push(
                Command::field(changed, Player::default_name(seat), name, Player::LONGEST_NAME)
                    .at(place),
            );
        }
    }

    fn add_length(&self, form: &mut Form<Action>, area: &mut Rect) {
        let mut beside = *area;
        beside.cut_left((area.width + GAP) / 2.0);
        let row = Rect { width: beside.width, ..form.captioned(area, "Dice each") };
        let counts: Vec<_> = Setup::DICE.map(|count| (count, count.to_string())).collect();
        form.commands.extend(choices(row, &counts, self.choices.dice, Action::Dice));

        let mut row = form.captioned(&mut beside, "Points to win");
        let (lower, raise) = (row.cut_left(row.height), row.cut_right(row.height));
        form.commands.extend([
            Command::new(Action::LowerTarget, "−").at(lower),
            Command::field(Action::Target, "", &self.target, 4).at(row.inset_by(GAP / 2.0, 0.0)),
            Command::new(Action::RaiseTarget, "+").at(raise),
        ]);
    }
}
