//! Turns the pointer and the keys into commands, and keeps track of hover, press and focus.

use super::command::{Kind, Slider};
use super::look::{self, ControlLook};
use super::text_field::Selection;
use super::{Command, Description, Role, Theme, Trigger};
use crate::draw::{Canvas, Point, Rect};
use crate::input::{Button, Input, Key, Keystroke};
use crate::text;

/// The keys that [`Controls`] itself answers to, for the help.
pub fn focus_keys() -> [([Keystroke; 2], &'static str); 2] {
    [
        ([Key::Tab.plain(), Key::Tab.plain().shift()], text!("move-focus-help")),
        ([Key::Enter.plain(), Key::Space.plain()], text!("press-focus-help")),
    ]
}

/// The controls that a scene may want to light up as it draws, by their actions.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Highlight<A> {
    /// The one under the pointer.
    pub hovered: Option<A>,
    /// The one that shows the keyboard's focus.
    pub focused: Option<A>,
}

impl<A> Highlight<A> {
    /// The one with the focus, or else the one under the pointer.
    pub fn either(&self) -> Option<&A> {
        self.focused.as_ref().or(self.hovered.as_ref())
    }

    /// Whether this control has the focus or is under the pointer.
    pub fn includes(&self, action: &A) -> bool
    where
        A: PartialEq,
    {
        self.focused.as_ref() == Some(action) || self.hovered.as_ref() == Some(action)
    }
}

/// What a screen reader can ask of a control.
#[cfg_attr(
    not(feature = "screen-reader"),
    allow(dead_code, reason = "only AccessKit asks for most")
)]
pub enum ControlRequest {
    Press,
    Focus,
    /// Move a slider by this many steps.
    Step(i32),
    SetNumber(i32),
    SetText(String),
}

/// A command that the player has chosen.
pub struct Chosen<A> {
    pub action: A,
    /// Whether it has a button, and so makes a click sound.
    pub clicks: bool,
}

impl<A> Chosen<A> {
    fn silently(action: A) -> Self {
        Self { action, clicks: false }
    }
}

/// Tab and the arrows move the focus, and Space presses what has it. So does Enter, though a
/// command with Enter as its key comes first unless a button has the focus.
pub struct Controls<A> {
    pointer: Option<Point>,
    pressed: Option<A>,
    focused: Option<A>,
    /// Focus is shown to someone using the keyboard, and hidden from someone using the mouse.
    shows_focus: bool,
    /// The control of the last press, which a quick second press may press again.
    last_pressed: Option<Description>,
    selection: Selection,
    /// Where in a field's text the pointer went down, while it is down.
    pressed_position: Option<usize>,
    is_double_click: bool,
    is_shift_down: bool,
    is_on_popup: bool,
}

impl<A> Default for Controls<A> {
    fn default() -> Self {
        Self {
            pointer: None,
            pressed: None,
            focused: None,
            shows_focus: false,
            last_pressed: None,
            selection: Selection::default(),
            pressed_position: None,
            is_double_click: false,
            is_shift_down: false,
            is_on_popup: false,
        }
    }
}

impl<A: Clone + PartialEq> Controls<A> {
    pub fn input(&mut self, input: &Input, commands: &[Command<A>]) -> Option<Chosen<A>> {
        if let Some(field) = self.field_taking(input, commands) {
            return self.type_in(field, input, commands);
        }
        match input {
            &Input::PointerMoved(at) => {
                self.pointer = Some(at);
                self.drag(at, commands)
            }
            &Input::PointerDown(at, Button::Left) => self.press(at, commands),
            &Input::PointerUp(at, Button::Left) => {
                let pressed = self.pressed.take()?;
                under(commands, at).filter(|command| command.action == pressed).and_then(activate)
            }
            Input::PointerDown(_, Button::Right) => {
                self.triggered(Trigger::RightClick, commands).and_then(activate)
            }
            Input::Wheel(..) => self.triggered(Trigger::Wheel, commands).and_then(activate),
            &Input::Key(stroke) => self.key(stroke, false, commands),
            &Input::KeyRepeated(stroke) => self.key(stroke, true, commands),
            Input::Pasted(text) => commands.iter().find_map(|command| match &command.kind {
                Kind::Paste(pasted) if command.is_enabled() => {
                    Some(Chosen::silently(pasted(text.clone())))
                }
                _ => None,
            }),
            &Input::Shift(is_down) => {
                self.is_shift_down = is_down;
                None
            }
            Input::FocusLost => {
                (self.pointer, self.pressed, self.last_pressed) = (None, None, None);
                self.is_shift_down = false;
                self.selection.stop_composing();
                None
            }
            _ => None,
        }
    }

    pub fn request(
        &mut self,
        action: &A,
        request: &ControlRequest,
        commands: &[Command<A>],
    ) -> Option<Chosen<A>> {
        let is_it = |it: &&Command<A>| it.action == *action && it.common.place.is_some();
        let command = commands.iter().filter(is_it).find(|it| it.is_enabled())?;
        if command.takes_focus() && self.focused.as_ref() != Some(action) {
            self.focus(Some(action.clone()));
        }
        self.shows_focus |= matches!(request, ControlRequest::Focus);
        match (request, &command.kind) {
            (ControlRequest::Press, _) => activate(command),
            (ControlRequest::Step(by), Kind::Slider(slider)) => slider.set(slider.value + by),
            (ControlRequest::SetNumber(value), Kind::Slider(slider)) => slider.set(*value),
            (ControlRequest::SetText(text), Kind::Field(_)) => {
                self.selection = Selection::default();
                self.type_in(command, &Input::Pasted(text.clone()), commands)
            }
            _ => None,
        }
    }

    /// The place of the caret, if a field has the focus.
    pub fn caret(&self, commands: &[Command<A>]) -> Option<Rect> {
        let (field, text) = self.focused(commands)?.as_field()?;
        let x = self.selection.lay_out(text, look::text_area(field)).caret;
        Some(Rect { x, width: 1.0, ..field })
    }

    /// The anchor and the caret in a field.
    pub(super) fn selection_in(&self, field: &Command<A>, text: &str) -> [usize; 2] {
        if self.focused.as_ref() == Some(&field.action) {
            self.selection.ends(text)
        } else {
            [0; 2]
        }
    }

    /// Whether an input method has unfinished text in the field that has the focus.
    pub fn is_composing(&self) -> bool {
        self.selection.is_composing()
    }

    /// The field that has the focus, if `input` is for it alone. That is every key but those that
    /// leave a field, and those of commands [within](Command::within) it.
    pub fn field_taking<'c>(
        &self,
        input: &Input,
        commands: &'c [Command<A>],
    ) -> Option<&'c Command<A>> {
        let is_for_field = match input.keystroke() {
            Some(stroke) => {
                !matches!(stroke.key, Key::Tab | Key::Enter | Key::Escape | Key::Function(_))
            }
            None => matches!(input, Input::Typed(_) | Input::Pasted(_) | Input::Composing(..)),
        };
        let shortcut = input.keystroke().and_then(|stroke| self.triggered(stroke.into(), commands));
        let is_its_own = shortcut.is_some_and(|it| it.scope.is_some() && it.scope == self.focused);
        let is_for_field = is_for_field && !is_its_own;
        self.focused(commands).filter(|command| is_for_field && command.as_field().is_some())
    }

    /// What Ctrl+C or Ctrl+X takes from the field that has the focus.
    pub fn copied_by(&self, input: &Input, commands: &[Command<A>]) -> Option<String> {
        let (_, text) = self.focused(commands)?.as_field()?;
        let copies = ['c', 'x'].iter().any(|&key| *input == Input::Key(Key::Char(key).ctrl()));
        Some(self.selection.selected_text(text)).filter(|text| copies && !text.is_empty())
    }

    /// A press anywhere else takes the focus from a field, even if the scene uses that press.
    pub fn leave_field(&mut self, at: Point, commands: &[Command<A>]) {
        if self.focused(commands).is_some_and(|it| it.as_field().is_some() && !it.is_at(at)) {
            self.focus(None);
        }
    }

    /// Whether the second press of a double click counts. It does on the control that the first
    /// one pressed, unless that is part of a board.
    pub fn accept_second_press(&mut self, at: Point, commands: &[Command<A>]) -> bool {
        let target = under(commands, at).and_then(Command::description);
        let is_on_board = |it: &Description| matches!(it.role, Role::Board | Role::Piece);
        self.is_double_click = target.filter(|it| !is_on_board(it)).is_some_and(|target| {
            self.last_pressed.as_ref().is_some_and(|last| last.label == target.label)
        });
        self.is_double_click
    }

    /// Whether the pointer is dragging a slider or selecting text.
    pub fn is_dragging(&self, commands: &[Command<A>]) -> bool {
        let pressed = self.pressed_command(commands);
        pressed.is_some_and(|it| matches!(it.kind, Kind::Slider(_) | Kind::Field(_)))
    }

    /// Draws the explanation of what has the focus, or else of what is pointed at.
    pub fn draw_explanation(
        &self,
        canvas: &mut Canvas,
        commands: &[Command<A>],
        bounds: Rect,
        theme: &Theme,
    ) {
        let is_subject = |command: &&Command<A>| match self.shown_focus() {
            Some(focused) => command.action == *focused,
            None => self.pointer.is_some_and(|at| command.is_at(at)),
        };
        let mut explained =
            commands.iter().filter(|it| it.common.explanation.is_some() && !it.is_covered());
        if let Some(subject) = explained.rfind(is_subject).filter(|it| it.common.place.is_some()) {
            let text = subject.common.explanation.as_deref().unwrap_or_default();
            look::explanation(canvas, text, subject.rect(), bounds, theme);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, commands: &[Command<A>], theme: &Theme) {
        let highlight = self.highlight(commands);
        commands.iter().for_each(|command| self.draw_one(canvas, command, &highlight, theme));
    }

    /// Draws a control, or the focus ring of an area. The scene draws the area itself first.
    pub(super) fn draw_one(
        &self,
        canvas: &mut Canvas,
        command: &Command<A>,
        highlight: &Highlight<A>,
        theme: &Theme,
    ) {
        if command.common.place.is_none() {
            return;
        }
        let is_it =
            |action: &Option<A>| command.is_enabled() && action.as_ref() == Some(&command.action);
        let has_focus = command.takes_focus() && is_it(&self.focused);
        let look = ControlLook {
            command,
            theme: command.common.theme.unwrap_or(theme),
            hovered: is_it(&highlight.hovered),
            pressed: is_it(&highlight.hovered) && is_it(&self.pressed),
            focused: has_focus && self.shows_focus,
            selection: has_focus.then_some(&self.selection),
        };
        canvas.faded(1.0 - command.common.fade, |canvas| look.draw(canvas));
    }

    pub fn highlight(&self, commands: &[Command<A>]) -> Highlight<A> {
        let hovered = self.pointer.and_then(|at| under(commands, at));
        let hovered = hovered.map(|command| command.action.clone());
        Highlight { hovered, focused: self.shown_focus().cloned() }
    }

    pub fn shown_focus(&self) -> Option<&A> {
        self.focused.as_ref().filter(|_| self.shows_focus)
    }

    /// Moves the focus, which shows if the player is using the keyboard.
    pub fn focus(&mut self, action: Option<A>) {
        (self.focused, self.selection) = (action, Selection::default());
    }

    /// Shows the focus, for a gamepad. It goes to the first control if nothing has had it yet,
    /// or if a pop-up has opened or closed over the control that had it.
    pub fn show_focus(&mut self, commands: &[Command<A>]) {
        self.shows_focus = true;
        let has_popup = commands.iter().any(Command::is_covered);
        let was_on_popup = std::mem::replace(&mut self.is_on_popup, has_popup);
        if self.focused.is_none() || has_popup != was_on_popup && self.focused(commands).is_none() {
            self.focus(next_in_order(commands, None, false).map(|first| first.action.clone()));
        }
    }

    /// The control that has the focus, whether or not it shows.
    pub fn focused<'c>(&self, commands: &'c [Command<A>]) -> Option<&'c Command<A>> {
        self.focused_index(commands).map(|index| &commands[index])
    }

    /// Whether it is enabled, and the focus is not outside the control that it belongs to.
    pub(super) fn is_live(&self, command: &Command<A>, commands: &[Command<A>]) -> bool {
        let shown = || self.focused_index(commands).and(self.shown_focus());
        let is_in_scope = |scope: &A| shown().is_none_or(|focused| focused == scope);
        command.is_enabled() && command.scope.as_ref().is_none_or(is_in_scope)
    }

    fn pressed_command<'c>(&self, commands: &'c [Command<A>]) -> Option<&'c Command<A>> {
        commands.iter().find(|it| it.is_enabled() && Some(&it.action) == self.pressed.as_ref())
    }

    fn type_in(
        &mut self,
        command: &Command<A>,
        input: &Input,
        commands: &[Command<A>],
    ) -> Option<Chosen<A>> {
        let Kind::Field(field) = &command.kind else { return None };
        let direction = input.keystroke().and_then(|stroke| stroke.key.direction());
        if let Some(direction) = direction.filter(|direction| direction.y != 0.0) {
            let next = nearest_towards(commands, command, direction)?;
            self.shows_focus = true;
            self.focus(Some(next.action.clone()));
            return None;
        }
        let text = self.selection.edit(&field.text, field.limit, input);
        (text != field.text).then(|| Chosen::silently((field.changed)(text)))
    }

    fn focused_index(&self, commands: &[Command<A>]) -> Option<usize> {
        commands.iter().position(|command| {
            command.takes_focus() && Some(&command.action) == self.focused.as_ref()
        })
    }

    fn press(&mut self, at: Point, commands: &[Command<A>]) -> Option<Chosen<A>> {
        let target = under(commands, at);
        self.pointer = Some(at);
        self.shows_focus = false;
        self.pressed = target.map(|command| command.action.clone());
        self.last_pressed = target.and_then(Command::description);
        let is_double_click = std::mem::take(&mut self.is_double_click);
        let had_focus = self.focused == self.pressed;
        if !had_focus {
            self.focus(self.pressed.clone());
        }
        let Some((rect, text)) = target.and_then(Command::as_field) else {
            return self.drag(at, commands);
        };
        let position = self.selection.position_at(text, look::text_area(rect), at.x);
        self.pressed_position = Some(position);
        match had_focus {
            // All is selected, unless this press turns into a drag.
            false => {}
            true if is_double_click => self.selection.select_word(text, position),
            true if self.is_shift_down => self.selection.extend_to(position),
            true => self.selection.select(position, position),
        }
        None
    }

    fn drag(&mut self, at: Point, commands: &[Command<A>]) -> Option<Chosen<A>> {
        let pressed = self.pressed_command(commands)?;
        if let Some((rect, text)) = pressed.as_field() {
            let position = self.selection.position_at(text, look::text_area(rect), at.x);
            match self.pressed_position.take_if(|start| *start != position) {
                Some(start) if !self.is_shift_down => self.selection.select(start, position),
                _ if self.pressed_position.is_none() => self.selection.extend_to(position),
                _ => {}
            }
        }
        let Kind::Slider(slider) = &pressed.kind else { return None };
        let track = look::track(pressed.rect());
        let (least, most) = (*slider.range.start() as f32, *slider.range.end() as f32);
        slider.set((least + (at.x - track.x) / track.width * (most - least)).round() as i32)
    }

    pub(super) fn triggered<'c>(
        &self,
        trigger: Trigger,
        commands: &'c [Command<A>],
    ) -> Option<&'c Command<A>> {
        commands
            .iter()
            .find(|command| command.answers_to(trigger) && self.is_live(command, commands))
    }

    fn key(
        &mut self,
        stroke: Keystroke,
        repeated: bool,
        commands: &[Command<A>],
    ) -> Option<Chosen<A>> {
        let index = self.focused_index(commands);
        let focused = index.map(|index| &commands[index]);
        if let Some(Command { kind: Kind::Slider(slider), .. }) = focused
            && let Some(value) = slider.value_after(stroke)
        {
            self.shows_focus = true;
            return slider.set(value);
        }

        let shown = focused.filter(|_| self.shows_focus);
        let strokes = [stroke, Keystroke { shift: false, ..stroke }];
        let shortcut = strokes.into_iter().find_map(|key| self.triggered(key.into(), commands));
        let target = match (stroke.key, shown) {
            _ if shortcut.is_some_and(|command| command.scope.is_some()) => shortcut,
            (Key::Space, Some(_))
            | (Key::Enter, Some(Command { kind: Kind::Button(_) | Kind::Fold { .. }, .. })) => {
                shown
            }
            (Key::Enter, _) => shortcut.or(shown),
            _ => shortcut,
        };
        if let Some(command) = target {
            return activate(command).filter(|_| !repeated || command.common.repeats);
        }

        let is_on_a_button = |command: &Command<A>| {
            command.common.place.is_some() && command.common.triggers.contains(&stroke.into())
        };
        let next = match (stroke.key.direction(), focused) {
            _ if stroke.key == Key::Tab => next_in_order(commands, index, stroke.shift),
            // With nothing to press, Enter shows the focus, so that a second Enter can press it.
            _ if stroke.key == Key::Enter && !repeated => {
                focused.or_else(|| next_in_order(commands, None, false))
            }
            (None, _) => return None,
            // An arrow that is a button's key never moves the focus, even while that is disabled.
            _ if commands.iter().any(is_on_a_button) => return None,
            (Some(_), None) => next_in_order(commands, None, false),
            (Some(direction), Some(from)) if self.shows_focus => {
                nearest_towards(commands, from, direction).or(focused)
            }
            // The first arrow only reveals where the focus is.
            (Some(_), Some(_)) => focused,
        };
        self.shows_focus = true;
        self.focus(next.map(|command| command.action.clone()));
        None
    }
}

/// The enabled control at a point. Later ones lie on top, but a term hides no other control.
fn under<A>(commands: &[Command<A>], at: Point) -> Option<&Command<A>> {
    let is_term = |it: &Command<A>| matches!(it.common.description, Some((Role::Term, _)));
    let here = commands.iter().filter(|command| command.is_enabled() && command.is_at(at));
    here.max_by_key(|command| !is_term(command))
}

fn activate<A: Clone>(command: &Command<A>) -> Option<Chosen<A>> {
    let takes_a_value = matches!(command.kind, Kind::Slider(_) | Kind::Field(_) | Kind::Paste(_));
    let clicks = command.drawn_place().is_some();
    (!takes_a_value).then(|| Chosen { action: command.action.clone(), clicks })
}

impl<A> Slider<A> {
    fn set(&self, value: i32) -> Option<Chosen<A>> {
        let value = value.min(*self.range.end()).max(*self.range.start());
        (value != self.value).then(|| Chosen::silently((self.changed)(value)))
    }

    fn value_after(&self, stroke: Keystroke) -> Option<i32> {
        let step = if stroke.shift { 10 } else { 1 };
        match stroke.key {
            Key::Left => Some(self.value.saturating_sub(step)),
            Key::Right => Some(self.value.saturating_add(step)),
            Key::Home => Some(*self.range.start()),
            Key::End => Some(*self.range.end()),
            _ => None,
        }
    }
}

/// The enabled control after or before `from`, wrapping around.
fn next_in_order<A>(
    commands: &[Command<A>],
    from: Option<usize>,
    backwards: bool,
) -> Option<&Command<A>> {
    let count = commands.len();
    let start = from.unwrap_or(if backwards { 0 } else { count.checked_sub(1)? });
    (1..=count)
        .map(|step| &commands[(start + if backwards { count - step } else { step }) % count])
        .find(|command| command.takes_focus())
}

/// The nearest enabled control that lies in `direction`, favouring those in line with `from`.
fn nearest_towards<'c, A>(
    commands: &'c [Command<A>],
    from: &Command<A>,
    direction: Point,
) -> Option<&'c Command<A>> {
    let (keeps_arrows, from) = (from.common.keeps_arrows, from.rect());
    let cost = |to: Rect| {
        let offset = to.center() - from.center();
        let gap_x = offset.x.abs() - (from.width + to.width) / 2.0;
        let gap_y = offset.y.abs() - (from.height + to.height) / 2.0;
        let (ahead, aside) = if direction.y == 0.0 { (gap_x, gap_y) } else { (gap_y, gap_x) };
        let is_ahead = offset.x * direction.x + offset.y * direction.y > 0.0 && ahead > -1.0;
        is_ahead.then(|| ahead + 3.0 * aside.max(0.0) + 0.01 * offset.x.hypot(offset.y))
    };
    (commands.iter().filter(|command| command.takes_focus()))
        .filter(|command| command.common.keeps_arrows || !keeps_arrows)
        .filter_map(|command| Some((command, cost(command.rect())?)))
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(command, _)| command)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::spread;

    #[derive(Debug, Clone, PartialEq)]
    enum Action {
        Die,
        Turn,
        Closed,
        Confirm,
        Hint,
        Count(i32),
        Name(String),
    }

    /// The controls stand in a column, each 100 wide and 50 below the last.
    fn actions(inputs: &[Input]) -> Vec<Action> {
        let controls = [
            Command::area(Action::Die),
            Command::new(Action::Closed, "Closed").key('c').enabled(false),
            Command::new(Action::Confirm, "Confirm").key(Key::Enter),
            Command::new(Action::Hint, "Hint").key('h'),
            Command::slider(Action::Count, "Count", "5", 5, 1..=9),
            Command::field(Action::Name, "Name", "", 8),
        ];
        let turn = Command::new(Action::Turn, "Turn").key('t').within(Action::Die);
        let places = Rect::new(0.0, 0.0, 100.0, 290.0).rows(6, 10.0);
        let commands: Vec<_> = spread(places, controls).chain([turn]).collect();
        let mut controls = Controls::default();
        inputs.iter().filter_map(|input| Some(controls.input(input, &commands)?.action)).collect()
    }

    #[test]
    fn a_key_that_belongs_to_an_area_rests_while_another_control_shows_the_focus() {
        let (turn, tab) = (Key::Char('t'), Key::Tab);
        assert_eq!(actions(&keys(&[turn, tab, turn, tab, turn])), [Action::Turn, Action::Turn]);
    }

    #[test]
    fn a_key_still_acts_while_shift_is_held() {
        assert_eq!(actions(&[Input::Key(Key::Char('h').plain().shift())]), [Action::Hint]);
    }

    fn keys(keys: &[Key]) -> Vec<Input> {
        keys.iter().map(|key| Input::Key(key.plain())).collect()
    }

    fn down(y: f32) -> Input {
        Input::PointerDown(Point::new(50.0, y), Button::Left)
    }

    fn up(y: f32) -> Input {
        Input::PointerUp(Point::new(50.0, y), Button::Left)
    }

    #[test]
    fn a_click_must_start_and_end_on_one_enabled_control() {
        assert_eq!(actions(&[down(110.0), up(120.0)]), [Action::Confirm]);
        assert_eq!(actions(&[down(110.0), up(160.0), down(60.0), up(60.0)]), []);
        assert_eq!(actions(&[down(110.0), Input::FocusLost, up(110.0)]), []);
    }

    #[test]
    fn space_presses_the_focus_and_enter_prefers_its_shortcut_to_an_area() {
        use Key::*;
        assert_eq!(actions(&keys(&[Tab, Space, Enter])), [Action::Die, Action::Confirm]);
        assert_eq!(actions(&keys(&[Tab, Down, Down, Enter])), [Action::Hint]);
    }

    #[test]
    fn a_shortcut_acts_once_while_held_and_not_when_disabled() {
        let inputs =
            [Input::Key('h'.into()), Input::KeyRepeated('h'.into()), Input::Key('c'.into())];
        assert_eq!(actions(&inputs), [Action::Hint]);
    }

    #[test]
    fn a_slider_follows_a_drag_to_its_end_and_then_the_arrows() {
        let inputs = [
            down(220.0),
            Input::PointerMoved(Point::new(900.0, 0.0)),
            up(0.0),
            Input::Key(Key::Left.into()),
        ];
        assert_eq!(actions(&inputs), [Action::Count(9), Action::Count(4)]);
    }

    #[test]
    fn typing_in_a_field_sets_off_no_shortcut() {
        let inputs = [down(270.0), up(270.0), Input::Key('h'.into()), Input::Typed("h".into())];
        assert_eq!(actions(&inputs), [Action::Name("h".into())]);
    }
}
