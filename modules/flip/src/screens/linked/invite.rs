//! Shows the invitation, lets the host choose the address in it, and waits for the friend.

use std::net::IpAddr;
use std::time::Duration;

use flip_core::rules::Seat;
use flipstack_host::draw::{Align, Canvas, Color, Rect};
use flipstack_host::input::Key;
use flipstack_host::messages::counted;
use flipstack_host::module::{Context, Next, Scene};
use flipstack_host::ui::{Command, GAP, Highlight, Sheet, Theme, row, spread};

use crate::link::{self, Hosting, Link, Machine, PartialAddress, Presence, Terms};
use crate::screens::destination::Destination;
use crate::screens::felt::{ON_FELT, draw_cloth_patch};
use crate::screens::form::Form;
use crate::screens::help;

const MOST_OFFERED: usize = 3;
/// Of an invitation that holds a long name.
const MOST_SHOWN: usize = 119;

pub struct Invite {
    /// None once it has been handed on to the table.
    link: Option<Link>,
    offered: Vec<IpAddr>,
    typed: String,
    complaint: Option<String>,
    is_copied: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Copy,
    Offered(usize),
    Type(String),
    UseTyped,
}

struct Layout {
    cloth: Rect,
    heading: Rect,
    code: Rect,
    copy: Rect,
    form: Form<Action>,
    explanation: Rect,
}

impl Invite {
    pub fn new(link: Link, context: &Context) -> Self {
        let current = link.linked().listens_at().map(|at| at.ip());
        let mut offered = link::addresses_to_offer(&*context.network(), current);
        // The others can be typed.
        offered.truncate(MOST_OFFERED);
        Self { link: Some(link), offered, typed: String::new(), complaint: None, is_copied: false }
    }

    fn layout(&self, link: &Link, context: &Context) -> Layout {
        let (page, mut form) = (context.page(), Form::new(context.theme(), context.page().room));
        let (room, control) = (page.room, page.room.control_height());
        let mut body = page.body.centered(page.body.width.min(720.0), page.body.height.min(520.0));
        let cloth = body.cut_top((body.height * 0.4).round());
        body.cut_top(room.gap());
        let mut code = cloth.inset(room.length(12.0, 24.0));
        let (heading, copy) = (code.cut_top(24.0), code.cut_bottom(control));

        let mut area = form.section(body, "The address in it");
        let mut inside = form.captioned(&mut area, "On one network, or over a VPN");
        let chosen = &link.linked().invitation().address.machine;
        let buttons = self.offered.iter().enumerate().map(|(index, &own)| {
            let note = if link::is_private(own) { "" } else { " (public)" };
            Command::new(Action::Offered(index), format!("{own}{note}"))
                .choice(*chosen == Machine::Ip(own))
        });
        form.commands.extend(spread(inside.columns(MOST_OFFERED, GAP / 2.0), buttons));
        if self.offered.is_empty() {
            form.note(&mut inside, "This machine has no such address.");
        }
        area.cut_top(room.length(0.0, GAP));
        let mut field = form.captioned(&mut area, "Through a forwarded port");
        let button = field.cut_right(room.length(96.0, 128.0));
        field.cut_right(GAP);
        let example = "Your router's address, as ADDRESS or ADDRESS:PORT";
        form.commands.extend([
            Command::field(Action::Type, example, &self.typed, Machine::LONGEST_NAME).at(field),
            (Command::new(Action::UseTyped, "Use")
                .key(Key::Enter)
                .help("Put the typed address in the invitation"))
            .enabled(!self.typed.trim().is_empty())
            .at(button),
        ]);
        area.cut_top(room.length(GAP, 2.0 * GAP));
        Layout { cloth, heading, code, copy, form, explanation: area }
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
                self.complaint = Some(error.to_string());
                Link::start(linked, context)
            }
        });
        self.is_copied = false;
    }

    fn prompt(&self, link: &Link, theme: &Theme) -> (String, Color) {
        match (&self.complaint, link.presence()) {
            (Some(complaint), _) => (complaint.clone(), theme.bad),
            (_, Presence::Stopped(trouble)) => (trouble.to_string(), theme.bad),
            (_, Presence::Away(Some(trouble))) => {
                (format!("{trouble} Still waiting."), theme.warning)
            }
            _ if self.is_copied => (
                "Copied. Send it to your friend, and play begins when they join.".into(),
                theme.text,
            ),
            _ => (
                "Waiting for your friend, who opens Flip, chooses Join and pastes the invitation."
                    .into(),
                theme.text,
            ),
        }
    }
}

fn draw_code(canvas: &mut Canvas, code: &str, area: Rect) {
    let mut spaced = code.replace('-', " ");
    if spaced.len() > MOST_SHOWN {
        spaced = format!("{} and more: use Copy", &spaced[..MOST_SHOWN]);
    }
    let style = ON_FELT.title().tabular().colored(ON_FELT.gold);
    let one_line = style.fitted(code, area.width);
    if one_line.width(code) <= area.width {
        return canvas.label(code, area, Align::Center, one_line);
    }
    let style = style.shrunk_until(|style| style.height(&spaced, area.width) <= area.height);
    canvas.paragraph(
        &spaced,
        area.centered(area.width, style.height(&spaced, area.width)),
        Align::Center,
        style,
    );
}

impl Scene for Invite {
    type Action = Action;

    fn title(&self) -> String {
        "Flip".into()
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        let Some(layout) = self.link.as_ref().map(|link| self.layout(link, context)) else {
            return Vec::new();
        };
        let copy = Command::new(
            Action::Copy,
            if self.is_copied { "Copied ✓" } else { "Copy the invitation" },
        );
        let copy =
            copy.primary(true).key('c').key(Key::Char('c').ctrl()).help("Copy the invitation");
        let mut commands = row(layout.copy, 0.5, [copy.themed(ON_FELT, 1.0)]);
        commands.extend(layout.form.commands);
        commands
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        self.complaint = None;
        match action {
            Action::Copy => {
                self.link
                    .iter()
                    .for_each(|link| context.copy(link.linked().invitation().to_string()));
                self.is_copied = true;
            }
            Action::Offered(index) => self.move_to(&self.offered[index].into(), context),
            Action::Type(text) => self.typed = text,
            Action::UseTyped => match self.typed.parse() {
                Ok(named) => self.move_to(&named, context),
                Err(error) => self.complaint = Some(format!("{error}")),
            },
        }
        Next::Stay
    }

    fn advance(&mut self, _: Duration, _: &mut Context) -> Next {
        let has_begun = |link: &mut Link| {
            let had_begun = link.series().game().is_some();
            while link.next_news().is_some() {}
            // A host who came here from the table goes back to it when the friend does.
            link.series().game().is_some() && (!had_begun || *link.presence() == Presence::Here)
        };
        self.link.take_if(has_begun).map_or(Next::Stay, |link| Destination::from(link).into())
    }

    fn draw(&self, canvas: &mut Canvas, _: &Highlight<Action>, context: &Context) {
        let Some(link) = &self.link else { return };
        let (theme, page, layout) = (context.theme(), context.page(), self.layout(link, context));
        page.draw_title(canvas, "Flip · Invite a friend", theme);
        draw_cloth_patch(canvas, layout.cloth, theme);
        if let Some(Terms { dice, target }) = link.series().terms() {
            let name = link::words::name(link.series(), Seat::One);
            let heading = format!(
                "{name} hosts, with {dice} dice each and {} to win",
                counted(target, "point")
            );
            canvas.label(
                &heading,
                layout.heading,
                Align::Center,
                ON_FELT.body().colored(ON_FELT.muted),
            );
        }
        draw_code(canvas, &link.linked().invitation().to_string(), layout.code);
        layout.form.draw(canvas);
        let mut area = layout.explanation;
        let (reach, style) =
            (link::words::reach(link.linked()), page.room.text(theme.body()).bold());
        canvas.label(
            &reach,
            area.cut_top(page.room.length(20.0, 26.0)),
            Align::Left,
            style.fitted(&reach, area.width),
        );
        canvas.paragraph(link::words::WHAT_IT_TAKES, area, Align::Left, theme.small());
        let (prompt, color) = self.prompt(link, theme);
        page.draw_prompt(canvas, &prompt, color, theme);
    }

    fn help(&self) -> Sheet {
        help::linking(Sheet::new())
    }
}
