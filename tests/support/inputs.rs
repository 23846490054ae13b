//! Random input, for property tests.

use proptest::prelude::*;
use proptest::sample::select;

use flipstack_host::draw::Point;
use flipstack_host::input::{Button, Input, Key};

/// One gesture or stray event, in and around a window of the usual size.
pub fn any_input() -> impl Strategy<Value = Vec<Input>> {
    use Key::*;
    let point = || (-40.0..1140f32, -40.0..800f32).prop_map(|(x, y)| Point::new(x, y));
    let button = || select(&[Button::Left, Button::Left, Button::Right][..]);
    let named = [
        Enter, Space, Escape, Tab, Backspace, Delete, Left, Right, Up, Down, Home, End, PageUp,
        PageDown,
    ];
    let characters: Vec<Key> = ('a'..='z').chain('0'..='9').map(Char).collect();
    let key = prop_oneof![select(named.to_vec()), select(characters)];
    let stroke = (key, prop::bool::weighted(0.15), prop::bool::weighted(0.15)).prop_map(
        |(key, ctrl, shift)| {
            let mut stroke = key.plain();
            (stroke.ctrl, stroke.shift) = (ctrl, shift);
            stroke
        },
    );
    let single = prop_oneof![
        12 => stroke.clone().prop_map(Input::Key),
        1 => stroke.prop_map(Input::KeyRepeated),
        3 => point().prop_map(Input::PointerMoved),
        2 => (point(), button()).prop_map(|(at, button)| Input::PointerDown(at, button)),
        2 => (point(), button()).prop_map(|(at, button)| Input::PointerUp(at, button)),
        1 => (point(), -3..=3).prop_map(|(at, notches)| Input::Wheel(at, notches)),
        1 => any::<bool>().prop_map(Input::Shift),
        1 => ".".prop_map(Input::Typed),
        1 => (".{0,3}", 0..5usize).prop_map(|(text, caret)| Input::Composing(text, caret)),
        1 => ".{0,20}".prop_map(Input::Pasted),
        1 => Just(Input::FocusLost),
    ];
    let drag = |from, to| {
        vec![
            Input::PointerDown(from, Button::Left),
            Input::PointerMoved(to),
            Input::PointerUp(to, Button::Left),
        ]
    };
    prop_oneof![
        4 => single.prop_map(|input| vec![input]),
        2 => point().prop_map(move |at| drag(at, at)),
        1 => (point(), point()).prop_map(move |(from, to)| drag(from, to)),
    ]
}
