//! The screen that starts a match with a friend, at this machine or on two.

use std::net::{IpAddr, Ipv4Addr};

use flip_core::rules::Seat;
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Command, Layout, Sheet, View};

use super::options::{self, Options};
use crate::link::{Hosting, Link, PartialAddress, Terms};
use crate::screens::destination::Destination;
use crate::screens::help;
use crate::screens::linked::Join;
use crate::screens::parts::{button_row, section};
use crate::storage::session::{Kind, Session};

#[derive(Default)]
pub struct Friend(Options);

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Options(options::Action),
    Start,
    Invite,
    Join,
}

impl Friend {
    fn invite(&self, context: &mut Context) -> Option<Link> {
        let (chosen, network) = (&self.0.chosen, context.network());
        let anywhere = PartialAddress::default();
        let open = |own| Hosting::open(&*network, own, &anywhere);
        let loopback = IpAddr::from(Ipv4Addr::LOCALHOST).into();
        let hosting = open(&anywhere).or_else(|_| {
            context.notify(text!("friend-choose-address").to_owned());
            open(&loopback)
        });
        let hosting = hosting.inspect_err(|error| context.notify(error.to_string())).ok()?;
        let terms = Terms { dice: chosen.dice, target: chosen.target };
        Some(Link::invite(&chosen.names[0], terms, hosting, context))
    }
}

impl Scene for Friend {
    type Action = Action;

    fn title(&self) -> String {
        text!("flip").into()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.0.load(context.store());
        Next::Stay
    }

    fn receive(&mut self, destination: Payload, _: &mut Context) -> Next {
        Next::Return(destination)
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (options, room) = (&self.0, context.page().room);
        let start = Command::new(Action::Start, text!("friend-start")).key(Key::Enter);
        let invite = Command::new(Action::Invite, text!("friend-invite")).key('i');
        let join = Command::new(Action::Join, text!("friend-join")).key('j');
        let way = |heading, note, buttons| {
            section(heading).note(note).padding(16.0, 16.0).space().push(buttons)
        };
        let here = button_row([start.primary(true).enabled(options.are_valid())]);
        let apart = button_row([
            invite.help(text!("friend-invite-help")).enabled(options.are_valid()),
            join.help(text!("friend-join-help")),
        ]);
        let ways = Layout::row().gap(room.gap()).equal([
            way(text!("friend-here"), text!("friend-here-note"), here),
            way(text!("friend-apart"), text!("friend-apart-note"), apart),
        ]);
        let form = Layout::column()
            .push(Layout::row().equal(Seat::BOTH.map(|seat| options.name_field(seat))))
            .push(options.view(Layout::stack(), room));
        let body = Layout::column()
            .gap(room.gap())
            .fixed(room.length(128.0, 160.0), ways)
            .push(form.panel().map(Action::Options));
        let title = text!("flip-screen", name = text!("home-friend"));
        let view = View::new(title, body.at_most(760.0, 460.0));
        options.prompt(view, text!("friend-prompt"), context.theme())
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let destination: Option<Destination> = match action {
            Action::Options(action) => {
                self.0.act(action, context.store());
                None
            }
            Action::Start => Some(Session::new(self.0.setup(None, context), Kind::Match).into()),
            Action::Invite => self.invite(context).map(Destination::from),
            Action::Join => return Next::Push(Join::default().into()),
        };
        destination.map_or(Next::Stay, Next::from)
    }

    fn help(&self) -> Sheet {
        help::linking(help::rules())
    }
}
