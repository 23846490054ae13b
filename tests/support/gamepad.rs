//! Presses a gamepad's buttons in tests.

use flipstack_host::harness::Harness;
use flipstack_host::input::PadButton::{A, RightBumper};
use flipstack_host::input::{PadButton, PadEvent};

pub fn press(game: &mut Harness, buttons: &[PadButton]) {
    for &button in buttons {
        game.pad(PadEvent::Down(button));
        game.pad(PadEvent::Up(button));
        game.settle();
        // What a pad opens lies over the screen's own text.
        let faults = game.layout_faults();
        assert!(faults.iter().all(|fault| fault.contains("overlaps")), "{faults:?}");
    }
}

/// Goes through the controls until the one with this label has the focus, and presses it.
#[track_caller]
pub fn choose(game: &mut Harness, label: &str) {
    for _ in 0..60 {
        if game.focused_label().is_some_and(|focused| focused.contains(label)) {
            return press(game, &[A]);
        }
        press(game, &[RightBumper]);
    }
    panic!("the focus never came to {label:?} in {:?}", game.text());
}
