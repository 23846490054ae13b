//! What a screen reader is told: the top screen's outline, the focus, and what to announce.

use crate::input::{Input, Key, Keystroke};
use crate::module::{AnyAction, Context, Screen};
use crate::text;
use crate::ui::{Element, KeyLine};

const NEXT_TEXT: Keystroke = Key::Function(3).plain();
const PREVIOUS_TEXT: Keystroke = NEXT_TEXT.shift();
const SAY_AGAIN: Keystroke = Key::Function(4).plain();

/// Identifies an element for as long as it stays on the screen. It is never 0.
pub type ElementId = u64;

#[derive(Default)]
pub struct Narration {
    pub elements: Vec<(ElementId, Element<AnyAction>)>,
    /// The latest. Each gets a new id, so that the same words can be said twice.
    pub announcement: Option<(ElementId, String)>,
    /// It stays when its control goes, as the dice do for the opponent's turn. If the focus went to
    /// the window, a screen reader would say the title each time.
    control_with_focus: Option<ElementId>,
    /// The text that a key has asked for. It has the focus until any other input.
    text_with_focus: Option<ElementId>,
    last_text_read: Option<ElementId>,
    last_id: ElementId,
}

impl Narration {
    /// For the help.
    pub fn key_lines() -> [KeyLine; 2] {
        let lines = [
            (vec![NEXT_TEXT.into(), PREVIOUS_TEXT.into()], text!("read-text-help")),
            (vec![SAY_AGAIN.into()], text!("say-again-help")),
        ];
        let heading = text!("screen-reader-heading");
        lines.map(|(triggers, meaning)| KeyLine { heading, triggers, meaning: meaning.into() })
    }

    /// The id may belong to a control that has left the screen.
    pub fn focus(&self) -> Option<ElementId> {
        self.text_with_focus.or(self.control_with_focus)
    }

    /// Call it when another screen comes to the top.
    pub fn forget_screen(&mut self) {
        self.elements.clear();
        (self.control_with_focus, self.text_with_focus) = (None, None);
    }

    pub fn action_of(&self, id: ElementId) -> Option<AnyAction> {
        let (_, element) = self.elements.iter().find(|it| it.0 == id)?;
        Some(element.control.as_ref()?.action.clone())
    }

    /// Follows the screen. It announces `events`, and the announced texts that were not there before.
    pub fn update(&mut self, screen: &Screen, events: Vec<String>, context: &Context) {
        let (outline, focused) = screen.outline(context);
        let old = std::mem::take(&mut self.elements);
        let was_there = |text: &&String| old.iter().any(|(_, it)| it.announced.contains(text));
        let appeared = outline.iter().flat_map(|it| &it.announced).filter(|it| !was_there(it));
        self.announce(events.into_iter().chain(appeared.cloned()).collect());

        // A control is known by its action, and a text by how many texts come before it.
        let mut old_texts = old.iter().filter(|(_, it)| it.control.is_none());
        let had_focus = self.control_with_focus.take();
        for element in outline {
            let action = element.control.as_ref().map(|it| &it.action);
            let is_free = |id| self.elements.iter().all(|it| it.0 != id);
            let same = match action {
                Some(action) => old.iter().find(|(id, it)| {
                    it.control.as_ref().is_some_and(|it| it.action == *action) && is_free(*id)
                }),
                None => old_texts.next(),
            };
            let id = same.map_or_else(|| self.new_id(), |it| it.0);
            if action.is_some() && action == focused.as_ref() {
                self.control_with_focus.get_or_insert(id);
            }
            self.elements.push((id, element));
        }
        self.control_with_focus = self.control_with_focus.or(had_focus);
        let mut ids = self.elements.iter().map(|it| it.0).chain(self.announcement_id());
        self.text_with_focus = self.text_with_focus.filter(|&id| ids.any(|it| it == id));
    }

    /// Answers to the keys that read text. Returns whether it used the input.
    pub fn input(&mut self, input: &Input) -> bool {
        let texts = self.elements.iter().filter(|(_, it)| it.control.is_none()).map(|it| it.0);
        let mut texts: Vec<ElementId> = texts.collect();
        match input.keystroke() {
            Some(SAY_AGAIN) => self.text_with_focus = self.announcement_id(),
            Some(stroke @ (NEXT_TEXT | PREVIOUS_TEXT)) => {
                if stroke == PREVIOUS_TEXT {
                    texts.reverse();
                }
                let mut later = texts.iter().skip_while(|&&id| Some(id) != self.last_text_read);
                self.last_text_read = later.nth(1).or(texts.first()).copied();
                self.text_with_focus = self.last_text_read;
            }
            _ => {
                if matches!(input, Input::Key(_) | Input::PointerDown(..)) {
                    self.text_with_focus = None;
                }
                return false;
            }
        }
        true
    }

    /// Gives the focus to this element if it is a text, and otherwise back to the controls.
    pub fn read(&mut self, id: ElementId) {
        self.text_with_focus = self.action_of(id).is_none().then_some(id);
    }

    /// What happens at one time is said together, since one announcement may cut another short.
    fn announce(&mut self, texts: Vec<String>) {
        let mut sentences: Vec<String> = Vec::new();
        for text in texts.iter().map(|text| text.trim()).filter(|text| !text.is_empty()) {
            let stop = if text.ends_with(['.', '!', '?', '…', ':']) { "" } else { "." };
            let sentence = format!("{text}{stop}");
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        if !sentences.is_empty() {
            self.announcement = Some((self.new_id(), sentences.join(" ")));
        }
    }

    fn announcement_id(&self) -> Option<ElementId> {
        self.announcement.as_ref().map(|it| it.0)
    }

    fn new_id(&mut self) -> ElementId {
        self.last_id += 1;
        self.last_id
    }
}
