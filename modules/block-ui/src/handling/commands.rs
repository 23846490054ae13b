//! The keys that handle blocks.

use flipstack_host::draw::Point;
use flipstack_host::input::{Key, PadButton};
use flipstack_host::ui::{Command, Trigger};

use super::slide::StepSize;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Gesture {
    /// The blocks, as a stop for the keyboard's focus.
    Focus,
    Choose(Point),
    ChooseEarlier,
    ChooseLater,
    PickOrPut,
    Push(Point, StepSize),
    /// By a gamepad's stick.
    Steer(Point),
    Turn,
    Drop,
    Shelve,
    Return,
}

/// `Gesture::Focus` is left for the screen to place.
pub fn commands(is_holding: bool) -> Vec<Command<Gesture>> {
    const HANDLING: &str = "Handling a block";
    const KEYBOARD: &str = "With the keyboard alone";
    const ARROWS: &str = "Choose a block, or move the one in hand";
    let on_blocks = |gesture, help| Command::new(gesture, help).within(Gesture::Focus);
    let in_hand = |gesture, help| on_blocks(gesture, help).enabled(is_holding);
    let drop = Command::new(Gesture::Drop, "Drop it straight down, to where its ghost is").key('d');
    let handling = [
        in_hand(Gesture::Turn, "Turn the block in hand")
            .key(Key::Space)
            .key(Trigger::Wheel)
            .button(PadButton::X, "Turn"),
        if is_holding { drop.button(PadButton::Y, "Drop") } else { drop },
        Command::new(Gesture::Shelve, "Put it on the shelf").key('s'),
        in_hand(Gesture::Return, "Return it to where it was")
            .key(Key::Escape)
            .key(Trigger::RightClick)
            .button(PadButton::B, "Return"),
        Command::stick(Gesture::Steer).enabled(is_holding),
    ];
    let mut moves = Vec::new();
    for (key, way) in Key::ARROWS.into_iter().filter_map(|key| Some((key, key.direction()?))) {
        let push = |stride, help| in_hand(Gesture::Push(way, stride), help);
        moves.extend([
            on_blocks(Gesture::Choose(way), ARROWS).key(key).enabled(!is_holding),
            push(StepSize::Coarse, ARROWS).key(key),
            push(StepSize::Fine, "Move it by a hair").key(key.plain().shift()),
            push(StepSize::ToNextEdge, "Move it to the next edge").key(key.ctrl()),
        ]);
    }
    for (gesture, key) in
        [(Gesture::ChooseEarlier, Key::PageUp), (Gesture::ChooseLater, Key::PageDown)]
    {
        moves.push(
            on_blocks(gesture, "Go through all the blocks in turn").key(key).enabled(!is_holding),
        );
    }
    let pick = on_blocks(Gesture::PickOrPut, "Pick up the chosen block, or put it down")
        .key(Key::Enter)
        .button(PadButton::A, if is_holding { "Put down" } else { "Pick up" });
    let keyboard = moves.into_iter().map(Command::repeating).chain([pick]);
    let handling = handling.into_iter().map(|command| command.under(HANDLING));
    handling.chain(keyboard.map(|command| command.under(KEYBOARD))).collect()
}
