//! The habits that the host gives every screen, tried on a scene that has one of each control.

use crate::Registry;
use crate::draw::Point;
use crate::harness::Harness;
use crate::input::{Button, Input, Key};
use crate::module::{Context, Effect, Next, Scene};
use crate::ui::{Command, Layout, Popup, Role, Scroll, Text, View};

#[derive(Default)]
struct Sample {
    count: u32,
    name: String,
    is_asking: bool,
    keys_seen: u32,
    scroll: Scroll,
}

#[derive(Clone, PartialEq)]
enum Action {
    Add,
    Die,
    Row(usize),
    Name(String),
    Ask(bool),
    Reset,
}

impl Scene for Sample {
    type Action = Action;

    fn title(&self) -> String {
        format!("Count {}, keys {}.", self.count, self.keys_seen)
    }

    fn view(&self, context: &Context) -> View<'_, Action> {
        let text = |text| Layout::from(Text::line(text, context.theme().body()));
        let row = |index| Command::new(Action::Row(index), format!("Row {index}.")).into();
        let body = Layout::column()
            .push(Command::new(Action::Add, "Add").key('a').key(Key::Char('z').ctrl()))
            .push(text("Die").clickable(Command::area(Action::Die).described(Role::Piece, "Die")))
            .push(Command::field(Action::Name, "Name", &self.name, 40))
            .push(text("Par").explained("The best height known."))
            .fixed(120.0, Layout::list(&self.scroll, 50, 40.0, row));
        let reset = Command::new(Action::Reset, "Reset").key(Key::Enter);
        let question = || Popup::question("Sure?", "It is lost.", [reset], Action::Ask(false));
        View::new(self.title(), body)
            .menu([Command::new(Action::Ask(true), "Start again").key('s')])
            .popup(self.is_asking.then(question))
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Next {
        match action {
            Action::Add | Action::Die | Action::Row(_) => self.count += 1,
            Action::Name(name) => self.name = name,
            Action::Ask(is_asking) => self.is_asking = is_asking,
            Action::Reset => (self.count, self.is_asking) = (0, false),
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Option<Next> {
        self.keys_seen += u32::from(input.keystroke().is_some());
        None
    }
}

fn sample() -> Harness {
    let mut harness = Harness::new(&Registry::default());
    harness.show(Sample::default());
    harness
}

#[test]
fn a_double_click_counts_twice_on_a_button_and_once_on_a_board() {
    let mut harness = sample();
    harness.double_click(harness.find("Add"));
    harness.assert_shows("Count 2,");
    harness.double_click(harness.find("Die"));
    harness.assert_shows("Count 3,");
}

#[test]
fn the_second_click_does_not_land_on_the_next_screen() {
    let mut harness = sample();
    harness.show(Sample::default());
    harness.double_click(harness.find("← Back"));
    harness.assert_shows("Count 0,");
}

#[test]
fn esc_closes_a_menu_or_a_question_before_it_leaves_the_screen() {
    let mut harness = sample();
    harness.click_on("More");
    harness.assert_shows("Start again");
    assert_eq!(harness.layout_faults(), [""; 0]);
    harness.key(Key::Escape);
    assert!(!harness.text().contains("Start again"));
    harness.key('s');
    harness.assert_shows("Sure?");
    harness.key(Key::Escape);
    assert!(harness.text().contains("Count 0,") && !harness.text().contains("Sure?"));
    harness.key(Key::Escape);
    harness.assert_shows("Choose a game");
}

#[test]
fn nothing_under_a_question_acts() {
    let mut harness = sample();
    harness.key('a');
    harness.click_on("More");
    harness.click_on("Start again");
    harness.key('a');
    harness.click_on("Add");
    harness.assert_shows("Count 1, keys 1.");
    harness.key(Key::Enter);
    harness.assert_shows("Count 0,");
}

#[test]
fn while_a_field_has_the_focus_no_key_acts_elsewhere() {
    let mut harness = sample();
    harness.click_on("Name");
    [Key::Char('a').plain(), Key::Char('z').ctrl(), Key::PageDown.plain()]
        .into_iter()
        .for_each(|key| harness.key(key));
    harness.assert_shows("Count 0, keys 0.");
    harness.assert_shows("Row 0.");
    harness.click(Point::new(500.0, 600.0));
    harness.key('a');
    harness.assert_shows("Count 1, keys 1.");
}

#[test]
fn the_pointer_selects_text_to_copy() {
    let mut harness = sample();
    let copy = |harness: &mut Harness| {
        harness.key(Key::Char('c').ctrl());
        harness.effects().pop()
    };
    harness.click_on("Name");
    harness.send(&Input::Typed("left middle right".into()));
    let middle = harness.find("middle");
    harness.double_click(middle);
    assert_eq!(copy(&mut harness), Some(Effect::Copy("middle".into())));
    harness.press(middle.offset(400.0, 0.0));
    harness.release(middle.offset(-400.0, 0.0));
    assert_eq!(copy(&mut harness), Some(Effect::Copy("left middle right".into())));
}

#[test]
fn a_term_explains_itself_on_hover_and_on_focus() {
    let mut harness = sample();
    assert!(!harness.text().contains("best height"));
    harness.point_at(harness.find("Par"));
    harness.assert_shows("The best height known.");
    harness.point_at(Point::new(500.0, 600.0));
    harness.key(Key::Tab.plain().shift());
    harness.assert_shows("The best height known.");
}

#[test]
fn dragging_a_list_scrolls_it_and_presses_no_row() {
    let mut harness = sample();
    let start = harness.find("Row 2.");
    harness.press(start);
    harness.release(start.offset(0.0, -80.0));
    harness.assert_shows("Row 2. Row 3. Row 4.");
    harness.assert_shows("Count 0,");
    harness.send(&Input::PointerMoved(start));
    harness.send(&Input::PointerUp(start, Button::Left));
    harness.assert_shows("Row 2. Row 3. Row 4.");
}

#[test]
fn the_arrows_take_the_focus_through_a_whole_list() {
    let mut harness = sample();
    harness.click_on("Row 0.");
    (0..=10).for_each(|_| harness.key(Key::Down));
    assert_eq!(harness.focused_label().as_deref(), Some("Row 10."));
    (0..9).for_each(|_| harness.key(Key::Up));
    assert_eq!(harness.focused_label().as_deref(), Some("Row 1."));
}
