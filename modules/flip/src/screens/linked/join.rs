//! Takes a friend's invitation, and waits for the first roll.

use std::time::Duration;

use flip_core::rules::{Player, Seat};
use flipstack_host::draw::{Align, Canvas, Color, Rect};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Scene};
use flipstack_host::ui::{Command, GAP, Highlight, Sheet, Sound, Theme};

use crate::choices::Choices;
use crate::link::{self, Invitation, InvitationError, Link, Presence};
use crate::screens::destination::Destination;
use crate::screens::form::Form;
use crate::screens::help;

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
    pub fn along(link: Link) -> Self {
        Self { code: link.linked().invitation().to_string(), link: Some(link), ..Self::default() }
    }

    fn invitation(&self) -> Result<Invitation, InvitationError> {
        self.code.parse()
    }

    /// With the places of the outcome and of the explanation.
    fn form(&self, context: &Context) -> (Form<Action>, [Rect; 2]) {
        let (page, mut form) = (context.page(), Form::new(context.theme(), context.page().room));
        let panel = page.body.centered(page.body.width.min(640.0), page.room.length(336.0, 376.0));
        let (mut area, is_idle) = (form.section(panel, "Your friend's match"), self.link.is_none());
        area.cut_top(GAP);
        let code = form.captioned(&mut area, "Invitation");
        area.cut_top(GAP);
        let outcome = area.cut_top(48.0);
        let name = form.captioned(&mut area, "Your name");
        let button = area.cut_bottom(page.room.control_height() + GAP);
        area.cut_top(2.0 * GAP);
        let example = "Paste it with Ctrl+V, or type it";
        form.commands.extend([
            Command::field(Action::Code, example, &self.code, Invitation::MOST_CHARACTERS)
                .enabled(is_idle)
                .at(code),
            Command::field(
                Action::Name,
                Player::default_name(Seat::Two),
                &self.name,
                Player::LONGEST_NAME,
            )
            .enabled(is_idle)
            .at(Rect { width: name.width / 2.0, ..name }),
            Command::paste(Action::Paste, "Paste the invitation").enabled(is_idle),
            match is_idle {
                true => Command::new(Action::Join, "Join")
                    .primary(true)
                    .key(Key::Enter)
                    .enabled(!self.code.is_empty()),
                false => Command::new(Action::Cancel, "Cancel")
                    .key(Key::Escape)
                    .help("Stop trying to join"),
            }
            .at(button),
        ]);
        (form, [outcome, area])
    }

    fn outcome(&self, theme: &Theme) -> (String, Color) {
        match (self.link.as_ref().map(Link::presence), &self.failure, self.invitation()) {
            (Some(Presence::Away(Some(trouble))), ..) => {
                (format!("{trouble} Trying again."), theme.warning)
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
        self.name = Choices::load(context.store()).names[0].clone();
        Next::Stay
    }

    fn leave(&mut self, context: &mut Context) {
        let name = self.name.clone();
        if name != Choices::load(context.store()).names[0] {
            Choices::update(context.store(), move |choices| choices.names[0] = name.clone());
        }
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        self.form(context).0.commands
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        self.failure = None;
        match action {
            Action::Code(code) => self.code = code,
            Action::Paste(code) => {
                self.code = code
                    .trim()
                    .replace(char::is_control, " ")
                    .chars()
                    .take(Invitation::MOST_CHARACTERS)
                    .collect();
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
        while link.next_news().is_some() {}
        if let Some(link) = self.link.take_if(|link| link.series().game().is_some()) {
            return Destination::from(link).into();
        }
        if let Some(Presence::Stopped(trouble)) = self.link.as_ref().map(Link::presence) {
            (self.failure, self.link) = (Some(trouble.to_string()), None);
        }
        Next::Stay
    }

    fn move_focus(&mut self, _: Option<&Action>) -> Option<Action> {
        (!std::mem::replace(&mut self.has_focused, true)).then(|| Action::Code(String::new()))
    }

    fn draw(&self, canvas: &mut Canvas, _: &Highlight<Action>, context: &Context) {
        let (theme, page, (form, [outcome, explanation])) =
            (context.theme(), context.page(), self.form(context));
        page.draw_title(canvas, "Flip · Join a friend", theme);
        form.draw(canvas);
        let (text, color) = self.outcome(theme);
        let style = theme
            .body()
            .colored(color)
            .shrunk_until(|style| style.height(&text, outcome.width) <= outcome.height);
        canvas.clipped(outcome, |canvas| _ = canvas.paragraph(&text, outcome, Align::Left, style));
        canvas.paragraph(link::words::WHAT_IT_TAKES, explanation, Align::Left, theme.small());
        let prompt = match (&self.link, self.code.is_empty()) {
            (Some(_), _) => "Wait for your friend's machine to answer.",
            (None, true) => {
                "Ask your friend to choose Invite in Flip, and to send you the invitation."
            }
            (None, false) => "Join while your friend has the invitation open.",
        };
        page.draw_prompt(canvas, prompt, theme.text, theme);
    }

    fn help(&self) -> Sheet {
        help::linking(Sheet::new())
    }
}
