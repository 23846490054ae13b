//! Which control the keyboard goes to next.

use super::Command;
use crate::draw::{Point, Rect};

/// The enabled control after or before `from`, going round.
pub(super) fn in_order<A>(
    commands: &[Command<A>],
    from: Option<usize>,
    backwards: bool,
) -> Option<&Command<A>> {
    let count = commands.len();
    let start = from.unwrap_or(if backwards { 0 } else { count.checked_sub(1)? });
    (1..=count)
        .map(|step| &commands[(start + if backwards { count - step } else { step }) % count])
        .find(|command| command.takes_focus())
}

/// The nearest enabled control that lies in `direction`, favouring those in line with `from`.
pub(super) fn towards<'c, A>(
    commands: &'c [Command<A>],
    from: &Command<A>,
    direction: Point,
) -> Option<&'c Command<A>> {
    let (keeps_arrows, from) = (from.common.keeps_arrows, from.rect());
    let cost = |to: Rect| {
        let offset = to.center() - from.center();
        let gap_x = offset.x.abs() - (from.width + to.width) / 2.0;
        let gap_y = offset.y.abs() - (from.height + to.height) / 2.0;
        let (ahead, aside) = if direction.y == 0.0 { (gap_x, gap_y) } else { (gap_y, gap_x) };
        let is_ahead = offset.x * direction.x + offset.y * direction.y > 0.0 && ahead > -1.0;
        is_ahead.then(|| ahead + 3.0 * aside.max(0.0) + 0.01 * offset.x.hypot(offset.y))
    };
    (commands.iter().filter(|command| command.takes_focus()))
        .filter(|command| command.common.keeps_arrows || !keeps_arrows)
        .filter_map(|command| Some((command, cost(command.rect())?)))
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(command, _)| command)
}
