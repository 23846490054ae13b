//! Places commands by arithmetic, for a scene that does not use a layout.

use super::{Command, GAP, look};
use crate::draw::Rect;

/// Sets buttons side by side at their natural widths, narrowing them if `area` is too small.
/// `align` is 0 for its left end, 0.5 for the middle and 1 for the right.
pub fn row<A: 'static>(
    area: Rect,
    align: f32,
    commands: impl IntoIterator<Item = Command<A>>,
) -> Vec<Command<A>> {
    let commands: Vec<_> = commands.into_iter().collect();
    let natural: f32 = commands.iter().map(look::natural_width).sum();
    let spare = area.width - natural - GAP * commands.len().saturating_sub(1) as f32;
    let mut left = area.x + spare.max(0.0) * align;
    let place = |command: Command<A>| {
        let width = look::natural_width(&command) * (1.0 + spare.min(0.0) / natural);
        let x = left;
        left += width + GAP;
        command.at(Rect { x, width, ..area })
    };
    commands.into_iter().map(place).collect()
}

/// Gives each command the next of `places`, such as the columns of a rectangle.
pub fn spread<A: 'static>(
    places: impl IntoIterator<Item = Rect>,
    commands: impl IntoIterator<Item = Command<A>>,
) -> impl Iterator<Item = Command<A>> {
    commands.into_iter().zip(places).map(|(command, place)| command.at(place))
}

/// A choice of one among `options`, as equal buttons across `area`.
pub fn choices<A: 'static, T: Copy + PartialEq>(
    area: Rect,
    options: &[(T, impl AsRef<str>)],
    selected: T,
    action: impl Fn(T) -> A,
) -> Vec<Command<A>> {
    let buttons = options.iter().map(|(option, label)| {
        Command::new(action(*option), label.as_ref()).choice(*option == selected)
    });
    spread(area.columns(options.len(), GAP / 2.0), buttons).collect()
}
