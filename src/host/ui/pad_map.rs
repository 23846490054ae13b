//! Maps a gamepad's buttons to a screen's commands, and draws the strip that names them.
//!
//! A presses what has the focus, and X, Y and Select are the commands with Enter, H and Ctrl+Z,
//! unless a command asks for one of them by name.

use super::command::{Cap, Kind};
use super::pad_keys::{ASSIGNED, PadKeys};
use super::{Command, Controls, GAP, Theme, Trigger, look};
use crate::draw::{Canvas, Point, Rect};
use crate::input::{Key, Keystroke, PadBrand, PadButton};
use crate::text;

pub struct PadMap<'a, A> {
    pub controls: &'a Controls<A>,
    pub commands: &'a [Command<A>],
}

impl<'a, A: Clone + PartialEq> PadMap<'a, A> {
    /// The command that a button triggers. None if the button stands for a key instead.
    pub fn command(&self, button: PadButton) -> Option<&'a Command<A>> {
        let asks = |command: &&Command<A>| {
            command.common.button.is_some_and(|(asked, _)| asked == button)
                && self.controls.is_live(command, self.commands)
        };
        let usual = match button {
            PadButton::X => Some(Key::Enter.plain()),
            PadButton::Y => Some('h'.into()),
            PadButton::Select => Some(Key::Char('z').ctrl()),
            _ => None,
        };
        let by_key = || self.controls.triggered(usual?.into(), self.commands);
        self.commands.iter().find(asks).or_else(|| by_key().filter(|c| c.common.button.is_none()))
    }

    /// Space presses what has the focus, but an area's own Enter comes before that.
    pub fn key_of_a(&self) -> Keystroke {
        let enter = self.controls.triggered(Key::Enter.into(), self.commands);
        let is_enter = enter.is_some_and(|command| command.scope.is_some())
            || self.controls.focused(self.commands).is_none();
        if is_enter { Key::Enter.plain() } else { Key::Space.plain() }
    }

    pub fn keys(&self, brand: PadBrand) -> PadKeys {
        PadKeys { brand, assigned: ASSIGNED.map(|button| first_key(self.command(button)?)) }
    }

    /// A row of the buttons that do something here, each with a word for what.
    pub fn draw_legend(&self, canvas: &mut Canvas, area: Rect, brand: PadBrand, theme: &Theme) {
        let is_field = self.controls.focused(self.commands).and_then(Command::as_field).is_some();
        let verb = |button| {
            let command = &self.command(button)?.common;
            Some(command.button.map_or(command.label.as_str(), |(_, verb)| verb))
        };
        let has_controls = self.commands.iter().filter(|c| c.takes_focus()).count() > 1;
        let can_go_back = self.commands.iter().any(|command| command.has_key(Key::Escape.plain()));
        let entries = [
            (
                PadButton::A,
                verb(PadButton::A).or(Some(if is_field {
                    text!("pad-type")
                } else {
                    text!("pad-choose")
                })),
            ),
            (PadButton::B, verb(PadButton::B).or(can_go_back.then_some(text!("pad-back")))),
            (PadButton::X, verb(PadButton::X)),
            (PadButton::Y, verb(PadButton::Y)),
            (PadButton::Select, verb(PadButton::Select)),
            (PadButton::RightBumper, has_controls.then_some(text!("pad-next"))),
            (PadButton::Start, Some(text!("pad-commands"))),
        ];
        let entries = entries.into_iter().filter_map(|(button, verb)| Some((button, verb?)));
        draw_legend(canvas, area, brand, &Vec::from_iter(entries), theme);
    }
}

pub fn draw_legend(
    canvas: &mut Canvas,
    area: Rect,
    brand: PadBrand,
    entries: &[(PadButton, &str)],
    theme: &Theme,
) {
    canvas.fill_rect(area, theme.sunken);
    let width = |&(button, verb): &(PadButton, &str)| {
        look::key_cap_width(brand.name(button)) + GAP / 2.0 + theme.small().width(verb)
    };
    let total = |entries: &[_]| entries.iter().map(width).sum::<f32>() + GAP * entries.len() as f32;
    // If room is short, the last entry stays, because it lists every command.
    let mut entries = entries.to_vec();
    while total(&entries) > area.width && entries.len() > 1 {
        entries.remove(entries.len() - 2);
    }
    let gap = GAP + ((area.width - total(&entries)) / entries.len() as f32).min(2.0 * GAP);
    let used = entries.iter().map(|entry| width(entry) + gap).sum::<f32>() - gap;
    let mut at = area.center().offset(-used / 2.0, 0.0);
    for entry @ &(button, verb) in &entries {
        let cap = look::key_cap(canvas, brand.name(button), at, theme.text);
        canvas.text_left(verb, at.offset(cap + GAP / 2.0, 0.0), theme.small());
        at.x += width(entry) + gap;
    }
}

pub(super) fn first_key<A>(command: &Command<A>) -> Option<Keystroke> {
    command.common.triggers.iter().find_map(|trigger| match *trigger {
        Trigger::Key(stroke) => Some(stroke),
        _ => None,
    })
}

/// Makes a control show its gamepad button in place of its key.
pub fn show_button<A>(command: &mut Command<A>, keys: PadKeys) {
    let name = first_key(command).and_then(|key| keys.name(key));
    command.common.cap = name.map_or(Cap::None, Cap::Button);
}

/// The action for the stick, if there is something for it to move.
pub fn stick_action<A>(commands: &[Command<A>], by: Point) -> Option<A> {
    commands.iter().find_map(|command| match &command.kind {
        Kind::Stick(moved) if command.is_enabled() => Some(moved(by)),
        _ => None,
    })
}
