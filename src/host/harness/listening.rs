//! Plays as someone with a screen reader does, knowing only what it would say.

use std::time::Duration;

use super::Harness;
use crate::module::AnyAction;
use crate::shell::Narration;
use crate::ui::{ControlRequest, Element, ElementKind};

impl Harness {
    /// Starts or stops a screen reader. The other methods that speak of one need it.
    pub fn set_screen_reader(&mut self, is_running: bool) {
        self.shell.set_screen_reader(is_running);
        self.advance(Duration::ZERO);
    }

    /// What the screen reader has announced since the last call.
    pub fn take_announcements(&mut self) -> Vec<String> {
        std::mem::take(&mut self.announcements)
    }

    /// What the screen reader says of each text and control: its label, value, state and details.
    pub fn read_screen(&self) -> Vec<String> {
        self.narration().elements.iter().map(|(_, element)| reading(element)).collect()
    }

    /// What the screen reader says of the text or control that has its focus.
    pub fn read_focus(&self) -> Option<String> {
        let narration = self.narration();
        let focus = narration.focus()?;
        let element = narration.elements.iter().find(|it| it.0 == focus).map(|it| reading(&it.1));
        element.or_else(|| narration.announcement.clone().filter(|it| it.0 == focus).map(|it| it.1))
    }

    /// Has the screen reader press the first enabled control whose label starts with `label`.
    #[track_caller]
    pub fn press_named(&mut self, label: &str) {
        self.request(label, &ControlRequest::Press);
    }

    #[track_caller]
    pub(crate) fn request(&mut self, label: &str, request: &ControlRequest) {
        let is_it = |(_, it): &&(_, Element<AnyAction>)| {
            it.label.starts_with(label) && it.control.as_ref().is_some_and(|it| it.is_enabled)
        };
        let Some(&(id, _)) = self.narration().elements.iter().find(is_it) else {
            panic!("no {label:?} in {:#?}", self.read_screen())
        };
        self.shell.request(id, request);
        self.advance(Duration::ZERO);
    }

    /// The lines of words on screen that a screen reader is not told about.
    pub fn unread_text(&self) -> Vec<String> {
        let context = &self.shell.context;
        let Some(top) = self.shell.top() else { return Vec::new() };
        let (elements, canvas) = (top.outline(context).0, self.draw_scene(top));
        let keys = elements.iter().filter_map(|it| it.control.as_ref()?.key.clone());
        let told = elements.iter().map(reading).chain(keys).collect::<Vec<_>>().join(" ");
        let told = told.to_lowercase();
        let replaced = top.places_read_whole(context);
        let lines = canvas.texts().filter(|line| {
            let middle = line.letters.center() * context.scale().recip();
            line.text.chars().filter(|it| it.is_alphabetic()).count() > 2
                && !told.contains(&line.text.trim_end_matches('…').to_lowercase())
                && !replaced.iter().any(|place| place.contains(middle))
        });
        lines.map(|line| line.text.into()).collect()
    }

    /// Keeps the last frame's announcement, if it is a new one.
    pub(super) fn listen(&mut self) {
        let latest = self.shell.narration().and_then(|it| it.announcement.clone());
        if let Some(latest) = latest.filter(|it| it.0 != self.last_announcement) {
            self.last_announcement = latest.0;
            self.announcements.push(latest.1);
        }
    }

    #[track_caller]
    pub(crate) fn narration(&self) -> &Narration {
        self.shell.narration().expect("the test has started a screen reader")
    }
}

fn reading(element: &Element<AnyAction>) -> String {
    let state = match &element.kind {
        ElementKind::Slider { reading: value, .. } | ElementKind::Field { text: value, .. } => {
            Some(value.as_str())
        }
        ElementKind::Other(_, is_on) => is_on.map(|is_on| if is_on { "on" } else { "off" }),
        _ => None,
    };
    let disabled = element.control.as_ref().filter(|it| !it.is_enabled).map(|_| "disabled");
    let parts = [element.label.as_str()].into_iter().chain(state).chain(disabled);
    Vec::from_iter(parts.chain(element.details.iter().map(String::as_str))).join(", ")
}
