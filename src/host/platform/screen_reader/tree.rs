//! Turns the narration into AccessKit's tree of nodes.

use accesskit::{
    Action, Affine, Live, Node, NodeId, Role as NodeRole, TextDirection, TextPosition,
    TextSelection, TreeId, TreeInfo, TreeUpdate,
};
use foldhash::HashMap;

use crate::catalogue::Language;
use crate::module::AnyAction;
use crate::shell::Narration;
use crate::ui::{Element, ElementKind, Role};

const WINDOW: NodeId = NodeId(0);

#[derive(Default)]
pub struct Tree {
    /// As the screen reader last got them.
    nodes: HashMap<NodeId, Node>,
    announcement: Option<(NodeId, String)>,
    /// The window's title, and the announcement that stands in for it as the window's name.
    spoken_name: Option<(String, String)>,
}

impl Tree {
    pub fn is_new(&self) -> bool {
        self.nodes.is_empty()
    }

    /// Takes the narration's announcement, if it is a new one. `by_name` says whether the screen
    /// reader hears it only as a new name of the window.
    pub fn announce(&mut self, narration: &Narration, title: &str, by_name: impl FnOnce() -> bool) {
        let latest = narration.announcement.clone().map(|(id, text)| (NodeId(id), text));
        let Some((_, text)) = latest.as_ref().filter(|_| latest != self.announcement) else {
            return;
        };
        let name = match &self.spoken_name {
            // A name is said only if it differs from the last.
            Some((old, name)) if old == title && name == text => format!("{text} "),
            Some((old, _)) if old == title => text.clone(),
            _ => format!("{title}. {text}"),
        };
        self.spoken_name = by_name().then(|| (title.into(), name));
        self.announcement = latest;
    }

    /// The nodes that have changed. `scale` is the number of device pixels in an interface pixel.
    pub fn update(&mut self, narration: &Narration, title: &str, scale: f32) -> TreeUpdate {
        let (mut window, mut nodes) = (Node::new(NodeRole::Window), HashMap::default());
        for (id, element) in &narration.elements {
            let mut node = node(element);
            if let ElementKind::Field { text, anchor, caret } = &element.kind {
                // Elements count up from 1, so these ids stay free.
                let run = NodeId(!id);
                let [anchor, focus] =
                    [*anchor, *caret].map(|it| TextPosition { node: run, character_index: it });
                node.set_text_selection(TextSelection { anchor, focus });
                node.push_child(run);
                nodes.insert(run, text_run(text));
            }
            window.push_child(NodeId(*id));
            nodes.insert(NodeId(*id), node);
        }
        if let Some((id, text)) = &self.announcement {
            let mut node = Node::new(NodeRole::Label);
            node.set_value(text.as_str());
            node.set_live(Live::Polite);
            node.add_action(Action::Focus);
            window.push_child(*id);
            nodes.insert(*id, node);
        }
        let focus = narration.focus().map_or(WINDOW, NodeId);
        if focus != WINDOW {
            // A control that has gone leaves a silent node to hold the focus.
            nodes.entry(focus).or_insert_with(|| {
                window.push_child(focus);
                Node::new(NodeRole::Label)
            });
        }
        let spoken_name = self.spoken_name.as_ref().filter(|(of, _)| of == title);
        window.set_label(spoken_name.map_or(title, |(_, name)| name));
        window.set_language(Language::current().code());
        window.set_transform(Affine::scale(scale.into()));
        nodes.insert(WINDOW, window);

        let changed = nodes.iter().filter(|&(id, node)| self.nodes.get(id) != Some(node));
        let update = TreeUpdate {
            nodes: changed.map(|(id, node)| (*id, node.clone())).collect(),
            tree: self.is_new().then(|| TreeInfo::new(WINDOW)),
            tree_id: TreeId::ROOT,
            focus,
        };
        self.nodes = nodes;
        update
    }
}

fn node(element: &Element<AnyAction>) -> Node {
    let Element { kind, label, details, place, control, .. } = element;
    let mut node = Node::new(role(kind));
    let [left, top, right, bottom] =
        [place.x, place.y, place.right(), place.bottom()].map(f64::from);
    node.set_bounds(accesskit::Rect::new(left, top, right, bottom));
    match node.role() {
        NodeRole::Label => node.set_value(label.as_str()),
        _ => node.set_label(label.as_str()),
    }
    if !details.is_empty() {
        node.set_description(details.join(", "));
    }
    match *kind {
        ElementKind::Slider { value, ref range, ref reading } => {
            node.set_numeric_value(value.into());
            node.set_min_numeric_value((*range.start()).into());
            node.set_max_numeric_value((*range.end()).into());
            node.set_numeric_value_step(1.0);
            node.set_value(reading.as_str());
            let actions = [Action::SetValue, Action::Increment, Action::Decrement];
            actions.into_iter().for_each(|action| node.add_action(action));
        }
        ElementKind::Field { ref text, .. } => {
            node.set_value(text.as_str());
            node.add_action(Action::SetValue);
        }
        ElementKind::Other(Role::Fold, Some(is_open)) => {
            node.set_expanded(is_open);
            // Not every desktop passes on whether a control is expanded.
            node.set_toggled(is_open.into());
        }
        ElementKind::Other(_, Some(is_on)) => node.set_toggled(is_on.into()),
        _ => {}
    }
    if control.as_ref().is_none_or(|control| control.takes_focus) {
        node.add_action(Action::Focus);
    }
    if let Some(control) = control {
        control.key.as_deref().inspect(|&key| node.set_keyboard_shortcut(key));
        match kind {
            _ if !control.is_enabled => node.set_disabled(),
            ElementKind::Other(Role::Term, _) | ElementKind::Slider { .. } => {}
            _ => node.add_action(Action::Click),
        }
    }
    node
}

fn role(kind: &ElementKind) -> NodeRole {
    match kind {
        ElementKind::Text | ElementKind::Other(Role::Term, _) => NodeRole::Label,
        ElementKind::Slider { .. } => NodeRole::Slider,
        ElementKind::Field { .. } => NodeRole::TextInput,
        ElementKind::Other(Role::Choice, _) => NodeRole::RadioButton,
        ElementKind::Other(Role::Switch, _) => NodeRole::Switch,
        ElementKind::Other(Role::Board, _) => NodeRole::Canvas,
        ElementKind::Other(Role::ListItem, _) => NodeRole::ListItem,
        ElementKind::Other(..) => NodeRole::Button,
    }
}

/// The text of a field, in which a screen reader follows the caret.
fn text_run(text: &str) -> Node {
    let mut run = Node::new(NodeRole::TextRun);
    run.set_value(text);
    run.set_text_direction(TextDirection::LeftToRight);
    run.set_character_lengths(Vec::from_iter(text.chars().map(|it| it.len_utf8() as u8)));
    run
}
