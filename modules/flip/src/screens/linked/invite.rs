//! The host's waiting screen. It shows the invitation, and lets the host change its address.

use std::net::IpAddr;
use std::time::Duration;

use flip_core::rules::Seat;
use flipstack_host::draw::Color;
use flipstack_host::input::Key;
use flipstack_host::messages::{Message, without_error_codes};
use flipstack_host::module::{Context, Next, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Command, Layout, Sheet, Text, Theme, View};

use crate::link::{self, Hosting, Link, Machine, PartialAddress, Presence, Terms};
use crate::screens::board::{ON_CLOTH, draw_cloth_patch};
use crate::screens::destination::Destination;
use crate::screens::help;
use crate::screens::parts::{button_row, captioned};

const MOST_OFFERED: usize = 3;
/// How many characters of a long invitation are shown.
const MOST_SHOWN: usize = 119;

pub struct Invite {
    /// None once it has been handed on to the table.
    link: Option<Link>,
    offered: Vec<IpAddr>,
    typed: String,
    error: Option<Message>,
    is_copied: bool,
    shows_addresses: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Copy,
    Fold,
    Offered(usize),
    Type(String),
    UseTyped,
}

impl Invite {
    pub fn new(link: Link, context: &Context) -> Self {
        let current = link.linked().listens_at().map(|at| at.ip());
        let mut offered = link::addresses_to_offer(&*context.network(), current);
        // The others can be typed.
        offered.truncate(MOST_OFFERED);
        // They start open where the address is likely to need changing.
        let is_loopback = current.is_none_or(|ip| ip.is_loopback());
        let shows_addresses = is_loopback || link.series().game().is_some();
        let (typed, error, is_copied) = Default::default();
        Self { link: Some(link), offered, typed, error, is_copied, shows_addresses }
    }

    fn invitation_panel<'a>(&self, link: &Link, context: &Context) -> Layout<'a, Action> {
        let (theme, padding) = (context.theme(), context.page().room.length(12.0, 24.0));
        let terms = link.series().terms().map(|Terms { dice, target }| {
            let name = link::words::name(link.series(), Seat::One);
            let text = text!("invite-terms", name = name, dice = dice, target = target);
            Text::line(text, ON_CLOTH.body().colored(ON_CLOTH.muted)).centered()
        });
        let code = link.linked().invitation().to_string();
        let label = if self.is_copied { text!("invite-copied") } else { text!("invite-copy") };
        let copy = Command::new(Action::Copy, label).primary(true).help(text!("invite-copy"));
        let heading = match is_for_this_machine(link) {
            true => text!("invite-heading-here"),
            false => text!("invite-heading"),
        };
        Layout::column()
            .gap(0.0)
            .push(Text::line(heading, ON_CLOTH.heading()).centered())
            .push(terms)
            .grow(1.0, Layout::sized(move |rect| code_text(code, rect.width)))
            .push(Layout::from(copy.key('c').key(Key::Char('c').ctrl())).fit_width())
            .padding(padding, padding)
            .themed(ON_CLOTH)
            .background(|canvas, rect, _| draw_cloth_patch(canvas, rect, theme))
    }

    fn address_panel<'a>(&self, link: &Link, context: &Context) -> Layout<'a, Action> {
        let (room, chosen) = (context.page().room, &link.linked().invitation().address.machine);
        let addresses = self.offered.iter().enumerate().map(|(index, &own)| {
            let label = match link::is_private(own) {
                true => own.to_string(),
                false => text!("invite-public", address = own.to_string()),
            };
            Command::new(Action::Offered(index), label).choice(*chosen == Machine::Ip(own))
        });
        let addresses = match self.offered.len() {
            0 => Layout::column().note(text!("invite-no-address")),
            count => (count..MOST_OFFERED).fold(button_row(addresses), |row, _| row.space()),
        };
        let example = text!("invite-example");
        let field = Command::field(Action::Type, example, &self.typed, Machine::LONGEST_NAME);
        let button = Command::new(Action::UseTyped, text!("invite-use"))
            .key(Key::Enter)
            .help(text!("invite-use-help"))
            .enabled(!self.typed.trim().is_empty());
        let typed = Layout::row().grow(1.0, field).fixed(room.length(96.0, 128.0), button);
        let reach = link::words::reach(link.linked());
        let choices = Layout::column()
            .gap(room.length(4.0, 10.0))
            .push(captioned(text!("invite-own-address"), addresses))
            .push(captioned(text!("invite-forwarded"), typed));
        let fold = Command::new(Action::Fold, text!("invite-change-address"));
        Layout::column()
            .gap(room.length(2.0, 8.0))
            .push(Text::paragraph(reach, room.text(context.theme().body())))
            .fold(fold, self.shows_addresses, choices)
            .panel()
    }

    fn move_to(&mut self, named: &PartialAddress, context: &Context) {
        // The port must be free before it can be taken again.
        let Some(linked) = self.link.take().map(|mut link| link.stop()) else { return };
        let (network, mut own) = (context.network(), linked.restriction());
        // Only another address of this machine changes where it listens.
        if named.machine.as_ref().is_some_and(|it| link::own_address(&*network, it).is_some()) {
            own = PartialAddress { port: named.port.or(own.port), ..named.clone() };
        }
        self.link = Some(match Hosting::open(&*network, &own, named) {
            Ok(hosting) => Link::host(linked, hosting, context),
            Err(error) => {
                self.error = Some(Message::new(move || without_error_codes(&error)));
                Link::start(linked, context)
            }
        });
        self.is_copied = false;
    }

    fn prompt(&self, link: &Link, theme: &Theme) -> (String, Color) {
        match (&self.error, link.presence()) {
            (Some(error), _) => (error.to_string(), theme.bad),
            (_, Presence::Stopped(problem)) => (without_error_codes(problem), theme.bad),
            (_, Presence::Away(Some(problem))) => (
                text!("invite-still-waiting", problem = without_error_codes(problem)),
                theme.warning,
            ),
            _ if is_for_this_machine(link) => (text!("invite-prompt-here").into(), theme.warning),
            _ if self.is_copied => (text!("invite-prompt-copied").into(), theme.text),
            _ => (text!("invite-prompt").into(), theme.text),
        }
    }
}

/// Whether no other machine can reach the invitation's address.
fn is_for_this_machine(link: &Link) -> bool {
    matches!(link.linked().invitation().address.machine, Machine::Ip(ip) if ip.is_loopback())
}

/// The invitation on one line if it fits, and otherwise in groups that wrap.
fn code_text<'a>(code: String, width: f32) -> Layout<'a, Action> {
    let style = ON_CLOTH.title().tabular().colored(ON_CLOTH.gold);
    if style.fitted(&code, width).width(&code) <= width {
        return Text::line(code, style).centered().into();
    }
    let mut spaced = code.replace('-', " ");
    if spaced.len() > MOST_SHOWN {
        spaced = text!("invite-long", start = &spaced[..MOST_SHOWN]);
    }
    Layout::from(Text::paragraph(spaced, style).centered()).fit_height()
}

impl Scene for Invite {
    type Action = Action;

    fn title(&self) -> String {
        text!("flip").into()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let Some(link) = &self.link else { return View::new("", Layout::stack()) };
        let body = Layout::column()
            .gap(context.page().room.gap())
            .grow(1.0, self.invitation_panel(link, context))
            .push(self.address_panel(link, context));
        let (prompt, color) = self.prompt(link, context.theme());
        View::new(text!("flip-screen", name = text!("invite-title")), body.at_most(720.0, 480.0))
            .prompt(prompt, color)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        self.error = None;
        match action {
            Action::Copy => {
                self.link
                    .iter()
                    .for_each(|link| context.copy(link.linked().invitation().to_string()));
                self.is_copied = true;
            }
            Action::Fold => self.shows_addresses = !self.shows_addresses,
            Action::Offered(index) => self.move_to(&self.offered[index].into(), context),
            Action::Type(text) => self.typed = text,
            Action::UseTyped => match self.typed.parse() {
                Ok(named) => self.move_to(&named, context),
                Err(error) => self.error = Some(Message::new(move || format!("{error}"))),
            },
        }
        Next::Stay
    }

    fn advance(&mut self, _: Duration, _: &mut Context) -> Next {
        let has_begun = |link: &mut Link| {
            let had_begun = link.series().game().is_some();
            while link.next_event().is_some() {}
            // A host who came here from the table goes back to it when the friend does.
            link.series().game().is_some() && (!had_begun || *link.presence() == Presence::Here)
        };
        self.link.take_if(has_begun).map_or(Next::Stay, |link| Destination::from(link).into())
    }

    fn help(&self) -> Sheet {
        help::linking(Sheet::new())
    }
}
