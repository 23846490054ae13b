//! Lists what a screen holds, in the order of reading, for a screen reader.

use std::ops::RangeInclusive;

use super::command::Kind;
use super::placement::{Item, ItemKind};
use super::{Command, Controls, Page, Placed, Role};
use crate::draw::Rect;

/// A text or a control, as a screen reader presents it.
#[derive(Clone, PartialEq)]
pub struct Element<A> {
    pub kind: ElementKind,
    pub label: String,
    /// Said after the label: the other text on the control, and its explanation.
    pub details: Vec<String>,
    /// In interface pixels.
    pub place: Rect,
    pub control: Option<Control<A>>,
    /// The texts to announce when they appear or change.
    pub announced: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum ElementKind {
    Text,
    Slider {
        value: i32,
        range: RangeInclusive<i32>,
        reading: String,
    },
    /// The ends of the selection count characters.
    Field {
        text: String,
        anchor: usize,
        caret: usize,
    },
    /// Whether it is on, open or selected, if it can be.
    Other(Role, Option<bool>),
}

#[derive(Clone, PartialEq)]
pub struct Control<A> {
    pub action: A,
    pub key: Option<String>,
    pub is_enabled: bool,
    pub takes_focus: bool,
}

impl<A> Element<A> {
    fn text(text: &str, place: Rect, is_announced: bool) -> Self {
        let announced = Vec::from_iter(is_announced.then(|| text.into()));
        Self {
            kind: ElementKind::Text,
            label: text.into(),
            details: Vec::new(),
            place,
            control: None,
            announced,
        }
    }
}

impl<A: Clone + PartialEq + 'static> Placed<'_, A> {
    /// While a pop-up is open, it is all that is listed.
    pub fn outline(&self, controls: &Controls<A>, page: Page) -> Vec<Element<A>> {
        let items = &self.items[self.popup_start.unwrap_or(0)..];
        let has_title = !self.has_popup() && !self.title.is_empty();
        let title = Element::text(&self.title, page.header, false);
        let mut elements = Vec::from_iter(has_title.then_some(title));
        let mut is_listed = vec![false; self.commands.len()];
        let mut caption = None;
        for item in items {
            let index = match (&item.kind, self.text_of(item)) {
                (&ItemKind::Control(index), _) => index,
                (_, None) => continue,
                (_, Some(text)) => {
                    let Some(owner) = self.owner_of(item) else {
                        let is_announced = item.env.is_announced || self.has_popup();
                        elements.push(Element::text(text, item.rect, is_announced));
                        caption = Some(text);
                        continue;
                    };
                    owner
                }
            };
            if std::mem::replace(&mut is_listed[index], true) {
                continue;
            }
            // "Light" and "Dark" mean little without the "Appearance" before them.
            let kind = &self.commands[index].kind;
            let its_caption =
                caption.filter(|_| matches!(kind, Kind::Choice { .. } | Kind::Field(_)));
            caption = caption.filter(|_| matches!(kind, Kind::Choice { .. }));
            elements.extend(self.control(index, items, its_caption, controls));
        }
        let prompt = self.prompt.as_ref().filter(|it| !self.has_popup() && !it.0.is_empty());
        elements.extend(prompt.map(|(text, _)| Element {
            announced: vec![self.spoken_prompt.as_ref().unwrap_or(text).clone()],
            ..Element::text(text, page.footer, false)
        }));
        elements
    }

    fn text_of<'i>(&self, item: &'i Item) -> Option<&'i str> {
        let text = match &item.kind {
            ItemKind::Text(text) if !item.env.is_read_whole => &text.text,
            ItemKind::Reading(text) => text,
            _ => return None,
        };
        Some(text.as_str()).filter(|text| !text.trim().is_empty())
    }

    /// The index of the smallest tile, row or term that a text lies on.
    fn owner_of(&self, item: &Item) -> Option<usize> {
        let owns = |(_, command): &(usize, &Command<A>)| {
            let is_board = matches!(command.common.description, Some((Role::Board, _)));
            let is_area = matches!(command.kind, Kind::Area) && !command.common.is_pointer_only;
            let holds =
                |rect: Rect| item.rect.inset(1.0).corners().iter().all(|&it| rect.contains(it));
            let is_alike = command.common.clip == item.env.clip && !command.is_covered();
            is_area && !is_board && is_alike && command.common.place.is_some_and(holds)
        };
        let size = |command: &Command<A>| command.rect().width * command.rect().height;
        let owners = self.commands.iter().enumerate().filter(owns);
        owners.min_by(|a, b| size(a.1).total_cmp(&size(b.1))).map(|(index, _)| index)
    }

    fn control(
        &self,
        index: usize,
        items: &[Item],
        caption: Option<&str>,
        controls: &Controls<A>,
    ) -> Option<Element<A>> {
        let command = &self.commands[index];
        let (description, common) = (command.description()?, &command.common);
        let is_on_it = |item: &&Item| {
            let is_near = description.place.contains(item.rect.center());
            is_near && self.text_of(item).is_some() && self.owner_of(item) == Some(index)
        };
        let inner: Vec<&Item> = items.iter().filter(is_on_it).collect();
        let texts = || inner.iter().filter_map(|item| self.text_of(item));
        let label = match description.role {
            Role::Term if !inner.is_empty() => Vec::from_iter(texts()).join(" "),
            _ => description.label,
        };
        let placeholder = command.as_field().filter(|it| it.1.is_empty()).map(|_| command.label());
        let details = caption.into_iter().chain(texts()).chain(placeholder);
        let details = details.chain(common.explanation.as_deref());
        let details = details.filter(|text| !label.contains(text)).map(String::from).collect();
        let announced = inner.iter().filter(|item| item.env.is_announced);
        let announced = announced.filter_map(|item| Some(self.text_of(item)?.into())).collect();
        let kind = match &command.kind {
            Kind::Slider(it) => ElementKind::Slider {
                value: it.value,
                range: it.range.clone(),
                reading: it.reading.clone(),
            },
            Kind::Field(field) => {
                let [anchor, caret] = controls.selection_in(command, &field.text);
                ElementKind::Field { text: field.text.clone(), anchor, caret }
            }
            &(Kind::Choice { selected: is_on }
            | Kind::Switch { on: is_on }
            | Kind::Fold { is_open: is_on }) => ElementKind::Other(description.role, Some(is_on)),
            _ => ElementKind::Other(description.role, common.is_selected),
        };
        let control = Some(Control {
            action: command.action.clone(),
            key: common.triggers.first().map(ToString::to_string),
            is_enabled: command.is_enabled(),
            takes_focus: command.takes_focus(),
        });
        Some(Element { kind, label, details, place: description.place, control, announced })
    }
}
