//! The help's lines about keys, made from a table of commands.

use super::{Command, Trigger};
use crate::input::{Key, Keystroke};

#[derive(Debug, Clone, PartialEq)]
pub struct KeyLine {
    pub heading: &'static str,
    pub triggers: Vec<Trigger>,
    pub meaning: String,
}

/// A line for each meaning, in the table's order.
pub fn key_lines<A>(commands: &[Command<A>]) -> Vec<KeyLine> {
    let mut lines: Vec<KeyLine> = Vec::new();
    for command in commands.iter().map(|command| &command.common) {
        let meaning = command.help.as_ref().unwrap_or(&command.label);
        for &trigger in &command.triggers {
            match lines.iter_mut().find(|line| line.meaning == *meaning) {
                Some(line) if line.triggers.contains(&trigger) => {}
                Some(line) => line.triggers.push(trigger),
                None => lines.push(KeyLine {
                    heading: command.heading.unwrap_or("Keys"),
                    triggers: vec![trigger],
                    meaning: meaning.clone(),
                }),
            }
        }
    }
    lines
}

impl KeyLine {
    /// What is written on each key. Modified arrows, and a long run of digits, share one.
    pub fn caps(&self) -> Vec<String> {
        let caps: Vec<String> = self.triggers.iter().map(Trigger::to_string).collect();
        let is_arrow = |trigger: &Trigger| matches!(trigger, Trigger::Key(stroke) if stroke.key.direction().is_some());
        let is_digit = |trigger: &Trigger| {
            matches!(trigger, Trigger::Key(Keystroke { key: Key::Char('0'..='9'), .. }))
        };
        match (&caps[..], caps[0].rsplit_once('+')) {
            ([_, _, _, _], Some((modifier, _))) if self.triggers.iter().all(is_arrow) => {
                vec![format!("{modifier}+Arrow")]
            }
            ([first, _, _, _, .., last], _) if self.triggers.iter().all(is_digit) => {
                vec![format!("{first}–{last}")]
            }
            _ => caps,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_that_say_the_same_share_a_line_and_one_without_keys_has_none() {
        let mut commands = vec![
            Command::new((), "Turn").key(Key::Space).key(Trigger::Wheel).enabled(false),
            Command::new((), "Only a button"),
        ];
        commands.extend(Key::ARROWS.map(|key| Command::new((), "Jump").key(key.ctrl())));
        commands.extend(('1'..='6').map(|digit| Command::new((), digit).key(digit).help("Play")));
        let line = |line: &KeyLine| format!("{}: {}", line.caps().join(" "), line.meaning);
        let lines: Vec<_> = key_lines(&commands).iter().map(line).collect();
        assert_eq!(lines, ["Space Wheel: Turn", "Ctrl+Arrow: Jump", "1–6: Play"]);
    }
}
