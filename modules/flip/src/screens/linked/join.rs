//! The guest's waiting screen. It takes a friend's invitation, and connects.

use std::time::Duration;

use flip_core::rules::{Player, Seat};
use flipstack_host::draw::Color;
use flipstack_host::input::Key;
use flipstack_host::messages::{Message, without_error_codes};
use flipstack_host::module::{Context, Next, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Role, Sheet, Sound, Text, Theme, View};

use crate::link::{Invitation, InvitationError, Link, Presence};
use crate::screens::destination::Destination;
use crate::screens::help;
use crate::screens::parts::{captioned, section};
use crate::storage::preferences::Preferences;
use crate::wording;

#[derive(Default)]
pub struct Join {
    code: String,
    name: String,
    /// The attempt that is under way.
    link: Option<Link>,
    /// Why the last one failed.
    failure: Option<Message>,
    has_focused: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Code(String),
    Paste(String),
    AskForPaste,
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

    fn status(&self, theme: &Theme) -> (String, Color) {
        match (self.link.as_ref().map(Link::presence), &self.failure, self.invitation()) {
            (Some(Presence::Away(Some(problem))), ..) => {
                (text!("join-trying-again", problem = without_error_codes(problem)), theme.warning)
            }
            (Some(_), _, Ok(Invitation { address, .. })) => {
                (text!("join-connecting", address = address.to_string()), theme.accent)
            }
            (_, Some(failure), _) => (failure.to_string(), theme.bad),
            (.., Ok(Invitation { address, .. })) => {
                (text!("join-leads-to", address = address.to_string()), theme.muted)
            }
            _ => (String::new(), theme.muted),
        }
    }
}

impl Scene for Join {
    type Action = Action;

    fn title(&self) -> String {
        text!("flip").into()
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
        let (page, paste) = (context.page(), Key::Char('v').ctrl());
        let example = text!("join-example", device = page.device(), key = page.key_name(paste));
        let code = Command::field(Action::Code, example, &self.code, Invitation::MOST_CHARACTERS);
        let unnamed = wording::default_name(Seat::Two);
        let name = Command::field(Action::Name, unnamed, &self.name, Player::LONGEST_NAME);
        let name = name.described(Role::Field, text!("options-name")).enabled(is_idle);
        let join = Command::new(Action::Join, text!("friend-join")).primary(true).key(Key::Enter);
        let cancel = Command::new(Action::Cancel, text!("join-cancel"))
            .key(Key::Escape)
            .help(text!("join-cancel-help"));
        let (status, color) = self.status(theme);
        let form = section(text!("join-heading"))
            .gap(GAP)
            .push(captioned(
                text!("join-invitation"),
                Layout::row()
                    .grow(
                        1.0,
                        code.described(Role::Field, text!("join-invitation")).enabled(is_idle),
                    )
                    .push(
                        Command::new(Action::AskForPaste, text!("join-paste-button"))
                            .enabled(is_idle),
                    ),
            ))
            .fixed(
                48.0,
                Layout::from(Text::paragraph(status, theme.body().colored(color))).announced(),
            )
            .push(captioned(text!("options-name"), Layout::row().grow(1.0, name).space()))
            .note(text!("network-needs"))
            .keys([Command::paste(Action::Paste, text!("join-paste")).enabled(is_idle)])
            .push(if is_idle { join.enabled(!self.code.is_empty()) } else { cancel });
        let prompt = match (is_idle, self.code.is_empty()) {
            (false, _) => text!("join-prompt-waiting"),
            (_, true) => {
                text!("join-prompt-empty")
            }
            (_, false) => text!("join-prompt"),
        };
        let form = form.at_most(640.0, f32::INFINITY).fit_height();
        View::new(text!("flip-screen", name = text!("join-title")), form).prompt(prompt, theme.text)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        self.failure = None;
        match action {
            Action::Code(code) => self.code = code,
            Action::Paste(code) => {
                let code = code.trim().replace(char::is_control, " ");
                self.code = code.chars().take(Invitation::MOST_CHARACTERS).collect();
            }
            Action::AskForPaste => context.paste(),
            Action::Name(name) => self.name = name,
            Action::Cancel => self.link = None,
            Action::Join => match self.invitation() {
                Ok(invitation) => self.link = Some(Link::join(&self.name, invitation, context)),
                Err(error) => {
                    self.failure = Some(Message::new(move || error.to_string()));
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
            let problem = problem.clone();
            self.failure = Some(Message::new(move || without_error_codes(&problem)));
            self.link = None;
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
