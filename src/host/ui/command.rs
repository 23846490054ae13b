//! One thing that can be done on a screen: its keys, its control and its line of help.

use std::fmt;
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::Theme;
use crate::draw::{Point, Rect};
use crate::input::{Key, Keystroke, PadButton};
use crate::text;

/// Something that the player can do on a screen.
///
/// `A` is the scene's own type of action. A command has keys if it is given any, and a control if
/// it is given a place. The action tells one control from another between frames, so no two
/// controls of a scene have equal actions.
///
/// ```
/// # use flipstack_host as flipstack;
/// use flipstack::draw::Rect;
/// use flipstack::ui::Command;
///
/// #[derive(Clone, PartialEq)]
/// enum Action {
///     Hint,
/// }
///
/// # let (is_finished, place) = (false, Rect::default());
/// let hint = Command::new(Action::Hint, "Hint")
///     .key('h')
///     .help("Show where one block goes")
///     .enabled(!is_finished)
///     .at(place);
/// ```
#[must_use]
pub struct Command<A> {
    pub(super) action: A,
    pub(super) kind: Kind<A>,
    /// The area whose keys these are.
    pub(super) scope: Option<A>,
    pub(super) common: Common,
}

/// What does not depend on the type of action.
#[derive(Default)]
pub(super) struct Common {
    pub label: String,
    /// Given with [`Command::described`].
    pub description: Option<(Role, String)>,
    pub help: Option<String>,
    pub explanation: Option<String>,
    pub heading: Option<&'static str>,
    pub triggers: Vec<Trigger>,
    /// The gamepad's button that it asks for, and a word for what it does.
    pub button: Option<(PadButton, &'static str)>,
    pub cap: Cap,
    pub place: Option<Rect>,
    /// The visible part of the scrolling content that it lies in.
    pub clip: Option<Rect>,
    pub theme: Option<&'static Theme>,
    /// From 0, fully shown, to 1.
    pub fade: f32,
    /// The largest size of type that fits every button in its row.
    pub type_size: Option<f32>,
    /// Given with [`Command::selected`].
    pub is_selected: Option<bool>,
    pub repeats: bool,
    pub is_disabled: bool,
    /// A pop-up lies over it. It looks as before, and does nothing.
    pub is_covered: bool,
    pub is_pointer_only: bool,
    pub is_keyboard_only: bool,
    pub keeps_arrows: bool,
}

/// What a control shows beside its label.
#[derive(Clone, Copy, Default)]
pub(super) enum Cap {
    #[default]
    FirstKey,
    Button(&'static str),
    None,
}

/// What triggers a command, other than its control. A `char`, a [`Key`] or a [`Keystroke`]
/// converts to one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trigger {
    /// With Shift too, unless another command has that.
    Key(Keystroke),
    /// One roll of the wheel, or one swipe, either way.
    Wheel,
    /// The right button, anywhere.
    RightClick,
}

/// What kind of thing a control is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Does something when it is pressed.
    Button,
    /// One of several, of which one is selected.
    Choice,
    /// On or off.
    Switch,
    /// Opens and closes a part of the screen.
    Fold,
    /// A number on a track.
    Slider,
    /// A line of text to edit.
    Field,
    /// A row or a tile of a list.
    ListItem,
    /// A playing area, or a graph.
    Board,
    /// Something on a board, such as a die.
    Piece,
    /// A word or a figure that has an explanation, and does nothing when it is pressed.
    Term,
}

/// A control, as it would be described to someone who cannot see it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Description {
    /// What kind of thing it is.
    pub role: Role,
    /// Its name.
    pub label: String,
    /// In interface pixels.
    pub place: Rect,
}

pub(super) enum Kind<A> {
    Button(Emphasis),
    Choice { selected: bool },
    Switch { on: bool },
    Fold { is_open: bool },
    Slider(Slider<A>),
    Field(Field<A>),
    Paste(Rc<dyn Fn(String) -> A>),
    Stick(Rc<dyn Fn(Point) -> A>),
    Area,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Emphasis {
    Quiet,
    Listed,
    /// Opens a menu.
    Menu,
    Normal,
    Primary,
    Alarming,
}

pub(super) struct Slider<A> {
    pub value: i32,
    pub range: RangeInclusive<i32>,
    pub reading: String,
    pub changed: Rc<dyn Fn(i32) -> A>,
}

pub(super) struct Field<A> {
    pub text: String,
    pub limit: usize,
    pub changed: Rc<dyn Fn(String) -> A>,
}

impl<A: 'static> Command<A> {
    /// A command with this label. If it is given a place, its control is a button.
    pub fn new(action: A, label: impl Into<String>) -> Self {
        let common = Common { label: label.into(), ..Common::default() };
        Self { action, kind: Kind::Button(Emphasis::Normal), scope: None, common }
    }

    /// Something that can be clicked and focused, which the scene draws itself. Say what it is with
    /// [`Self::described`].
    pub fn area(action: A) -> Self {
        Self { kind: Kind::Area, ..Self::new(action, "") }
    }

    /// Gives a role and a label to a control that shows no label: an area, a sign such as "+", or
    /// a field whose placeholder is only an example.
    pub fn described(self, role: Role, label: impl Into<String>) -> Self {
        self.with(|common| common.description = Some((role, label.into())))
    }

    /// Tells a screen reader whether an area, which the scene draws itself, is selected.
    pub fn selected(self, is_selected: bool) -> Self {
        self.with(|common| common.is_selected = Some(is_selected))
    }

    /// A track under `label` and `reading`, the value in words. It needs a height of 40, and is
    /// known by its action for the least value.
    pub fn slider(
        changed: impl Fn(i32) -> A + 'static,
        label: impl Into<String>,
        reading: impl Into<String>,
        value: i32,
        range: RangeInclusive<i32>,
    ) -> Self {
        let command = Self::new(changed(*range.start()), label);
        let slider = Slider { value, range, reading: reading.into(), changed: Rc::new(changed) };
        Self { kind: Kind::Slider(slider), ..command }
    }

    /// A line of at most `limit` characters to edit, showing `placeholder` while it is empty. It
    /// is known by its action for an empty text.
    pub fn field(
        changed: impl Fn(String) -> A + 'static,
        placeholder: impl Into<String>,
        text: &str,
        limit: usize,
    ) -> Self {
        let command = Self::new(changed(String::new()), placeholder);
        let field = Field { text: text.into(), limit, changed: Rc::new(changed) };
        Self { kind: Kind::Field(field), ..command }
    }

    /// Takes the clipboard's text on Ctrl+V, unless a field has the focus.
    pub fn paste(pasted: impl Fn(String) -> A + 'static, help: impl Into<String>) -> Self {
        let command = Self::new(pasted(String::new()), help).key(Key::Char('v').ctrl());
        Self { kind: Kind::Paste(Rc::new(pasted)), ..command }
    }

    /// Takes a gamepad's stick, which then no longer acts as the arrows. `moved` gets how far it
    /// was pushed, with y down, times the seconds since the last frame.
    pub fn stick(moved: impl Fn(Point) -> A + 'static) -> Self {
        let command = Self::new(moved(Point::default()), "");
        Self { kind: Kind::Stick(Rc::new(moved)), ..command }
    }

    /// Gives it a gamepad's button, whose legend then says `verb`.
    pub fn button(self, button: PadButton, verb: &'static str) -> Self {
        self.with(|common| common.button = Some((button, verb)))
    }

    /// The button for the step that most players want next, if `is_next` holds.
    pub fn primary(self, is_next: bool) -> Self {
        if is_next { Self { kind: Kind::Button(Emphasis::Primary), ..self } } else { self }
    }

    /// A button with no border until it is pointed at.
    pub fn quiet(self) -> Self {
        Self { kind: Kind::Button(Emphasis::Quiet), ..self }
    }

    /// A line of a menu: the label at the left, and the key at the right.
    pub fn listed(self) -> Self {
        Self { kind: Kind::Button(Emphasis::Listed), ..self }
    }

    /// A red button, for a step that cannot be undone.
    pub fn alarming(self) -> Self {
        Self { kind: Kind::Button(Emphasis::Alarming), ..self }
    }

    /// A button that stays down while it is selected.
    pub fn choice(self, selected: bool) -> Self {
        Self { kind: Kind::Choice { selected }, ..self }
    }

    /// A switch beside the label.
    pub fn switch(self, on: bool) -> Self {
        Self { kind: Kind::Switch { on }, ..self }
    }

    pub(super) fn fold(self, is_open: bool) -> Self {
        Self { kind: Kind::Fold { is_open }, ..self }
    }

    /// Adds a key, or another trigger. The control shows the first.
    pub fn key(self, trigger: impl Into<Trigger>) -> Self {
        self.with(|common| common.triggers.push(trigger.into()))
    }

    /// What the help says beside its keys, if more than the label. Commands that say the same
    /// share a line.
    pub fn help(self, help: impl Into<String>) -> Self {
        self.with(|common| common.help = Some(help.into()))
    }

    /// A sentence that shows beside its control while that is pointed at or has the focus.
    pub fn explained(self, explanation: impl Into<String>) -> Self {
        self.with(|common| common.explanation = Some(explanation.into()))
    }

    /// The heading in the help, if not "Keys".
    pub fn under(self, heading: &'static str) -> Self {
        self.with(|common| common.heading = Some(heading))
    }

    /// Where its control is. With `None` it has none, and its keys still work.
    pub fn at(self, place: impl Into<Option<Rect>>) -> Self {
        self.with(|common| common.place = place.into())
    }

    /// A disabled command does nothing and its control is dimmed. The help still lists it.
    pub fn enabled(self, enabled: bool) -> Self {
        self.with(|common| common.is_disabled = !enabled)
    }

    /// Holding its key acts again and again.
    pub fn repeating(self) -> Self {
        self.with(|common| common.repeats = true)
    }

    /// Left out when the focus moves, because the keyboard has another way to the same action.
    pub fn pointer_only(self) -> Self {
        self.with(|common| common.is_pointer_only = true)
    }

    /// Left out of a gamepad's list of commands, because the focus can reach the same action.
    pub fn keyboard_only(self) -> Self {
        self.with(|common| common.is_keyboard_only = true)
    }

    /// Its keys belong to the control with this action: they come before all else there, and do
    /// nothing while another control shows the focus.
    pub fn within(self, control: A) -> Self {
        Self { scope: Some(control), ..self }
    }

    /// From this control, the arrows move the focus only to others that are marked so.
    pub fn keeping_arrows(self) -> Self {
        self.with(|common| common.keeps_arrows = true)
    }

    /// Draws its control in another theme, and with this opacity.
    pub fn themed(self, theme: &'static Theme, opacity: f32) -> Self {
        self.with(|common| (common.theme, common.fade) = (Some(theme), 1.0 - opacity))
    }

    /// The same command for a scene whose action wraps this one's, so that a part of a screen can
    /// have an action type of its own.
    pub fn map<B>(self, wrap: impl Fn(A) -> B + 'static) -> Command<B> {
        let (action, scope) = (wrap(self.action), self.scope.map(&wrap));
        let kind = match self.kind {
            Kind::Button(emphasis) => Kind::Button(emphasis),
            Kind::Choice { selected } => Kind::Choice { selected },
            Kind::Switch { on } => Kind::Switch { on },
            Kind::Fold { is_open } => Kind::Fold { is_open },
            Kind::Area => Kind::Area,
            Kind::Paste(pasted) => Kind::Paste(Rc::new(move |text| wrap(pasted(text)))),
            Kind::Stick(moved) => Kind::Stick(Rc::new(move |by| wrap(moved(by)))),
            Kind::Slider(Slider { value, range, reading, changed }) => {
                let changed = Rc::new(move |value| wrap(changed(value)));
                Kind::Slider(Slider { value, range, reading, changed })
            }
            Kind::Field(Field { text, limit, changed }) => Kind::Field(Field {
                text,
                limit,
                changed: Rc::new(move |text| wrap(changed(text))),
            }),
        };
        Command { action, kind, scope, common: self.common }
    }

    fn with(mut self, change: impl FnOnce(&mut Common)) -> Self {
        change(&mut self.common);
        self
    }
}

impl<A> Command<A> {
    pub(crate) fn has_key(&self, stroke: Keystroke) -> bool {
        self.answers_to(stroke.into())
    }

    /// The place of a control that the host draws.
    pub fn drawn_place(&self) -> Option<Rect> {
        let place = self.common.place.filter(|_| !matches!(self.kind, Kind::Area))?;
        Some(self.common.clip.map_or(place, |clip| clip.intersection(place)))
    }

    /// None if it has no control.
    pub(crate) fn description(&self) -> Option<Description> {
        let role = match self.kind {
            Kind::Choice { .. } => Role::Choice,
            Kind::Switch { .. } => Role::Switch,
            Kind::Fold { .. } => Role::Fold,
            Kind::Slider(_) => Role::Slider,
            Kind::Field(_) => Role::Field,
            _ => Role::Button,
        };
        let (role, label) = self.common.description.clone().unwrap_or((role, self.label().into()));
        Some(Description { role, label, place: self.common.place? })
    }

    pub(super) fn is_at(&self, point: Point) -> bool {
        self.rect().contains(point) && self.common.clip.is_none_or(|clip| clip.contains(point))
    }

    pub(super) fn has_wheel(&self) -> bool {
        self.answers_to(Trigger::Wheel)
    }

    /// What it asks for.
    pub fn action(&self) -> &A {
        &self.action
    }

    pub(crate) fn label(&self) -> &str {
        &self.common.label
    }

    pub(crate) fn is_enabled(&self) -> bool {
        !self.common.is_disabled && !self.is_covered()
    }

    pub(crate) fn is_covered(&self) -> bool {
        self.common.is_covered
    }

    pub(crate) fn repeats(&self) -> bool {
        self.common.repeats
    }

    /// The place and text of a field.
    pub(crate) fn as_field(&self) -> Option<(Rect, &str)> {
        if let Kind::Field(field) = &self.kind { Some((self.rect(), &field.text)) } else { None }
    }

    pub(super) fn answers_to(&self, trigger: Trigger) -> bool {
        self.is_enabled() && self.common.triggers.contains(&trigger)
    }

    pub(super) fn takes_focus(&self) -> bool {
        self.common.place.is_some() && self.is_enabled() && !self.common.is_pointer_only
    }

    pub(super) fn rect(&self) -> Rect {
        self.common.place.unwrap_or_default()
    }
}

impl<K: Into<Keystroke>> From<K> for Trigger {
    fn from(key: K) -> Self {
        Self::Key(key.into())
    }
}

impl fmt::Display for Trigger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(stroke) => stroke.fmt(f),
            Self::Wheel => f.write_str(text!("key-wheel")),
            Self::RightClick => f.write_str(text!("key-right-click")),
        }
    }
}
