//! The habits that the host gives every screen, tried on a scene that has one of each control.

use crate::Registry;
use crate::catalogue::Language;
use crate::draw::Point;
use crate::harness::Harness;
use crate::input::{Button, Input, Key};
use crate::module::{Context, Effect, Next, Scene};
use crate::ui::{Command, ControlRequest, Layout, Popup, Role, Scroll, Text, View};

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

#[test]
fn unfinished_text_shows_at_the_caret_and_keeps_its_keys() {
    let mut harness = sample();
    harness.click_on("Name");
    harness.send(&Input::Typed("ab".into()));
    harness.key(Key::Left);
    harness.send(&Input::Composing("яя".into(), 1));
    [Key::Backspace, Key::Escape].into_iter().for_each(|key| harness.key(key));
    harness.assert_shows("aяяb");
    harness.send(&Input::Typed("Я".into()));
    harness.send(&Input::Composing("ю".into(), 1));
    harness.assert_shows("aЯюb");
    harness.send(&Input::Composing(String::new(), 0));
    harness.key(Key::Backspace);
    harness.assert_shows(" ab ");
}

#[test]
fn a_screen_reader_reads_and_works_every_control() {
    let mut harness = sample();
    harness.set_screen_reader(true);
    harness.press_named("Add");
    harness.press_named("Die");
    harness.request("Name", &ControlRequest::SetText("Zoë".into()));
    let controls = ["Add", "Die", "Name, Zoë", "Par, The best height known.", "Row 0."];
    assert_eq!(harness.read_screen()[..6], [&["Count 2, keys 0."][..], &controls].concat());
    assert_eq!(harness.read_focus().unwrap(), "Name, Zoë");

    harness.key(Key::Function(2));
    harness.request("Volume", &ControlRequest::SetNumber(3));
    harness.request("Volume", &ControlRequest::Step(1));
    assert_eq!(harness.read_focus().unwrap(), "Volume, 40%");
    harness.press_named("Dark");
    assert_eq!(harness.read_focus().unwrap(), "Dark, on, Appearance");
}

#[test]
fn screens_notices_and_questions_are_announced_once_each() {
    let mut harness = Harness::new(&Registry::default());
    harness.set_screen_reader(true);
    harness.settle();
    let greeting = "Choose a game, or drop a level file on the window.";
    assert_eq!(harness.take_announcements(), [greeting]);
    harness.show(Sample::default());
    for _ in 0..2 {
        harness.context().announce(|| "A six");
        harness.context().notify("Saved.");
        harness.settle();
    }
    harness.key('s');
    harness.key(Key::Tab);
    let heard = ["A six. Saved.", "A six. Saved.", "Sure? It is lost."];
    assert_eq!(harness.take_announcements(), heard);
    assert_eq!(harness.read_screen(), ["Sure?", "It is lost.", "Cancel", "Reset"]);

    let read = [3, 3, 3, 4, 5].map(|number| {
        harness.key(Key::Function(number));
        harness.read_focus().unwrap()
    });
    assert_eq!(read, ["Sure?", "It is lost.", "Sure?", "Sure? It is lost.", "Cancel"]);
}

#[test]
fn a_chosen_language_shows_at_once_and_outlasts_the_run() {
    let mut harness = Harness::new(&Registry::default());
    harness.click_on("Settings");
    harness.click_on("Deutsch");
    harness.assert_shows("Einstellungen");
    let mut harness = harness.restart();
    harness.assert_shows("Einstellungen");
    harness.key(Key::Function(2));
    harness.click_on("English");
    harness.set_language(Language::named("es").unwrap());
    harness.assert_shows("Ajustes");
}

#[test]
fn a_screen_readers_focus_does_not_move_when_its_control_goes() {
    let mut harness = sample();
    harness.set_screen_reader(true);
    harness.request("Row 0.", &ControlRequest::Focus);
    let focus = harness.narration().focus();
    harness.key(Key::PageDown);
    assert_eq!((harness.read_focus(), harness.narration().focus()), (None, focus));
    assert!(focus.is_some());
}
