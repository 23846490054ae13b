//! The guest's waiting screen. It takes a friend's invitation, and connects.

use std::time::Duration;

use flip_core::rules::{Player, Seat};
use flipstack_host::draw::Color;
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Scene};
use flipstack_host::ui::{Command, GAP, Layout, Role, Sheet, Sound, Text, Theme, View};

use crate::link::{self, Invitation, InvitationError, Link, Presence};
use crate::screens::destination::Destination;
use crate::screens::help;
use crate::screens::parts::{captioned, section};
use crate::storage::preferences::Preferences;

#[derive(Default)]
pub struct Join {
    code: String,
    name: String,
    /// The attempt that is under way.
    link: Option<Link>,
    /// Why the last one failed.
    failure: Option<String>,
    has_focused: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Code(String),
    Paste(String),
    Name(String),
    Join,
    Cancel,
}

impl Join {
    /// For a link that has been opened already.
    pub fn with_link(link: Link) -> Self {
        Self { code: link.linked().invitation().to_string(), link: Some(link), ..Self::default() }
    }

    fn invitation(&self) -> Result<Invitation, InvitationError> {
        self.code.parse()
    }

    fn outcome(&self, theme: &Theme) -> (String, Color) {
        match (self.link.as_ref().map(Link::presence), &self.failure, self.invitation()) {
            (Some(Presence::Away(Some(problem))), ..) => {
                (format!("{problem} Trying again."), theme.warning)
            }
            (Some(_), _, Ok(Invitation { address, .. })) => {
                (format!("Connecting to {address}."), theme.accent)
            }
            (_, Some(failure), _) => (failure.clone(), theme.bad),
            (.., Ok(Invitation { address, .. })) => {
                (format!("It leads to {address}."), theme.muted)
            }
            _ => (String::new(), theme.muted),
        }
    }
}

impl Scene for Join {
    type Action = Action;

    fn title(&self) -> String {
        "Flip".into()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.name = Preferences::load(context.store()).names[0].clone();
        Next::Stay
    }

    fn leave(&mut self, context: &mut Context) {
        let name = self.name.clone();
        if name != Preferences::load(context.store()).names[0] {
            Preferences::update(context.store(), move |choices| choices.names[0] = name.clone());
        }
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (theme, is_idle) = (context.theme(), self.link.is_none());
        let example = "Paste it with Ctrl+V, or type it";
        let code = Command::field(Action::Code, example, &self.code, Invitation::MOST_CHARACTERS);
        let unnamed = Player::default_name(Seat::Two);
        let name = Command::field(Action::Name, unnamed, &self.name, Player::LONGEST_NAME);
        let name = name.described(Role::Field, "Your name").enabled(is_idle);
        let join = Command::new(Action::Join, "Join").primary(true).key(Key::Enter);
        let cancel =
            Command::new(Action::Cancel, "Cancel").key(Key::Escape).help("Stop trying to join");
        let (outcome, color) = self.outcome(theme);
        let form = section("Your friend's match")
            .gap(GAP)
            .push(captioned(
                "Invitation",
                code.described(Role::Field, "Invitation").enabled(is_idle),
            ))
            .fixed(48.0, Text::paragraph(outcome, theme.body().colored(color)))
            .push(captioned("Your name", Layout::row().grow(1.0, name).space()))
            .note(link::words::NETWORK_NEEDS)
            .keys([Command::paste(Action::Paste, "Paste the invitation").enabled(is_idle)])
            .push(if is_idle { join.enabled(!self.code.is_empty()) } else { cancel });
        let prompt = match (is_idle, self.code.is_empty()) {
            (false, _) => "Wait for your friend's machine to answer.",
            (_, true) => {
                "Ask your friend to choose Invite in Flip, and to send you the invitation."
            }
            (_, false) => "Join while your friend has the invitation open.",
        };
        let form = form.at_most(640.0, f32::INFINITY).fit_height();
        View::new("Flip · Join a friend", form).prompt(prompt, theme.text)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        self.failure = None;
        match action {
            Action::Code(code) => self.code = code,
            Action::Paste(code) => {
                let code = code.trim().replace(char::is_control, " ");
                self.code = code.chars().take(Invitation::MOST_CHARACTERS).collect();
            }
            Action::Name(name) => self.name = name,
            Action::Cancel => self.link = None,
            Action::Join => match self.invitation() {
                Ok(invitation) => self.link = Some(Link::join(&self.name, invitation, context)),
                Err(error) => {
                    self.failure = Some(error.to_string());
                    context.play(Sound::Refuse);
                }
            },
        }
        Next::Stay
    }

    fn advance(&mut self, _: Duration, _: &mut Context) -> Next {
        let Some(link) = &mut self.link else { return Next::Stay };
        while link.next_event().is_some() {}
        if let Some(link) = self.link.take_if(|link| link.series().game().is_some()) {
            return Destination::from(link).into();
        }
        if let Some(Presence::Stopped(problem)) = self.link.as_ref().map(Link::presence) {
            (self.failure, self.link) = (Some(problem.to_string()), None);
        }
        Next::Stay
    }

    fn move_focus(&mut self, _: Option<&Action>) -> Option<Action> {
        (!std::mem::replace(&mut self.has_focused, true)).then(|| Action::Code(String::new()))
    }

    fn help(&self) -> Sheet {
        help::linking(Sheet::new())
    }
}
