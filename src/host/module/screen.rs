//! Runs one scene: lays it out, draws it, turns input into its actions and writes its help.

use std::time::Duration;

use super::action::AnyAction;
use super::{Context, Global, Header, Next, Payload, Scene, Screen};
use crate::draw::{Canvas, Point, Rect};
use crate::input::{Input, Key, Keystroke, PadButton, PadPress};
use crate::text;
use crate::ui::{
    Command, ControlRequest, Controls, Description, Element, GAP, Highlight, KeyLine, PadKeys,
    PadMap, PadOverlay, Picked, Placed, Popup, Role, Sheet, Sound, View, focus_keys, key_lines,
    row, show_button, stick_action,
};

/// The actions of the controls that the host adds to a view.
#[derive(Clone, Copy, PartialEq)]
enum ViewAction {
    OpenMenu,
    CloseMenu,
    /// An explained term, which only takes the focus.
    Term(usize),
}

impl Header {
    pub fn over<S: Scene>(self, scene: S) -> Screen {
        Screen {
            scene: Box::new(Erased(scene)),
            type_name: std::any::type_name::<S>(),
            header: self,
            controls: Controls::default(),
            is_menu_open: false,
            placed_for: None.into(),
            overlay: None,
        }
    }

    fn commands(self, has_menu: bool, context: &Context) -> Vec<Command<AnyAction>> {
        let back = (self != Self::Bare).then(|| Global::Back.command().quiet());
        let help = (self == Self::BackAndHelp).then(|| Global::Help.command().quiet());
        // The smallest window has no room for both, and F1 works without its button.
        let unsaved = context.store().failure().map(|_| Global::Unsaved.command());
        let [back, help] = [back, unsaved.or(help)].map(|it| Some(it?.map(AnyAction::new)));
        let more = has_menu.then(|| {
            let more = Command::new(AnyAction::new(ViewAction::OpenMenu), text!("more"));
            more.opens_menu().key(Key::Function(10)).help(text!("more-help")).keyboard_only()
        });
        let mut commands = row(context.page().header, 0.0, back);
        commands.extend(row(context.page().header, 1.0, help.into_iter().chain(more)));
        commands
    }
}

impl<S: Scene> From<S> for Screen {
    fn from(scene: S) -> Self {
        Header::BackAndHelp.over(scene)
    }
}

fn place<'a>(view: View<'a, AnyAction>, context: &Context) -> Placed<'a, AnyAction> {
    let term = |index| AnyAction::new(ViewAction::Term(index));
    Placed::new(view, context.page(), context.theme(), term)
}

/// The scene's commands come before the header's, so that it can have Esc when it needs it.
fn lay_out<'a>(
    scene: &'a dyn Scene<Action = AnyAction>,
    header: Header,
    is_menu_open: bool,
    context: &'a Context,
) -> Placed<'a, AnyAction> {
    let mut view = scene.view(context);
    let mut menu = std::mem::take(&mut view.menu);
    let header = header.commands(!menu.is_empty(), context);
    if is_menu_open && !menu.is_empty() && view.popup.is_none() {
        let lines = menu.drain(..).chain([Global::Settings.command().map(AnyAction::new)]);
        let corner = context.page().body.at(1.0, 0.0).offset(GAP, 0.0);
        view.popup = Some(Popup::menu(corner, lines, AnyAction::new(ViewAction::CloseMenu)));
    }
    menu.extend(header);
    let mut placed = place(view.between(scene.commands(context), menu), context);
    if let Some(keys) = context.pad {
        placed.commands.iter_mut().for_each(|command| show_button(command, keys));
    }
    placed
}

impl Screen {
    fn placed<'a>(&'a self, context: &'a Context) -> Placed<'a, AnyAction> {
        self.placed_for.set(Some(context.size()));
        lay_out(&*self.scene, self.header, self.is_menu_open, context)
    }

    fn commands(&self, context: &Context) -> Vec<Command<AnyAction>> {
        self.placed(context).commands
    }

    /// The scene's commands, and those whose keys work on every screen.
    fn all_commands(&self, context: &Context) -> Vec<Command<AnyAction>> {
        let everywhere = Global::EVERYWHERE.map(|global| global.command().map(AnyAction::new));
        self.commands(context).into_iter().chain(everywhere).collect()
    }

    fn pad_map<'a>(&'a self, commands: &'a [Command<AnyAction>]) -> PadMap<'a, AnyAction> {
        PadMap { controls: &self.controls, commands }
    }

    fn act(&mut self, action: AnyAction, context: &mut Context) -> Next {
        self.is_menu_open = action.get() == Some(&ViewAction::OpenMenu);
        match (action.get::<Global>(), action.get::<ViewAction>()) {
            (Some(global), _) => global.act(context),
            (_, Some(_)) => Next::Stay,
            _ => self.call_scene(context, |scene, context| scene.act(action, context)),
        }
    }

    fn press_on_overlay(&mut self, picked: Picked<AnyAction>, context: &mut Context) -> Next {
        match picked {
            Picked::Nothing => {}
            Picked::Close => self.overlay = None,
            Picked::Typing(input) => return self.input(&input, context).unwrap_or(Next::Stay),
            Picked::Action(action) => {
                self.overlay = None;
                // The scene may have changed while the list was open.
                let commands = self.all_commands(context);
                if commands.iter().any(|it| it.is_enabled() && *it.action() == action) {
                    return self.act(action, context);
                }
            }
        }
        Next::Stay
    }

    /// Updates each `Place` of the scene, calls the scene, and moves the focus where it asks.
    fn call_scene<T>(
        &mut self,
        context: &mut Context,
        call: impl FnOnce(&mut dyn Scene<Action = AnyAction>, &mut Context) -> T,
    ) -> T {
        if self.placed_for.take() != Some(context.size()) {
            place(self.scene.view(context), context);
        }
        let result = call(self.scene.as_mut(), context);
        if let Some(action) = self.scene.move_focus(self.controls.shown_focus()) {
            self.controls.focus(Some(action));
        }
        result
    }

    pub(crate) fn title(&self) -> String {
        self.scene.title()
    }

    /// `more` is added to the list of keys.
    pub(crate) fn help(&self, more: Vec<KeyLine>, context: &Context) -> Sheet {
        let everywhere = key_lines(&Global::EVERYWHERE.map(Global::command));
        let mut lines = key_lines(&self.commands(context));
        lines.retain(|line| !everywhere.contains(line));
        lines.extend(focus_keys().map(|(keys, meaning)| KeyLine {
            heading: text!("every-screen-heading"),
            triggers: keys.map(Into::into).into(),
            meaning: meaning.into(),
        }));
        lines.extend(everywhere.into_iter().chain(more));
        let mut sheet = self.scene.help();
        if let Some(PadKeys { brand, .. }) = context.pad {
            sheet = sheet.heading(text!("pad-heading")).paragraph(PadKeys::summary(brand));
        }
        sheet.keys(lines)
    }

    pub(crate) fn enter(&mut self, context: &mut Context) -> Next {
        self.call_scene(context, |scene, context| scene.enter(context))
    }

    pub(crate) fn leave(&mut self, context: &mut Context) {
        // The scene is leaving anyway, so its answer is ignored.
        _ = self.input(&Input::FocusLost, context);
        self.is_menu_open = false;
        self.placed_for.take();
        self.scene.leave(context);
    }

    pub(crate) fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        self.call_scene(context, |scene, context| scene.receive(result, context))
    }

    /// None if neither the scene nor a command used it.
    pub(crate) fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        // Some desktops pass on the keys that an input method uses, such as Enter and Esc.
        if input.keystroke().is_some()
            && self.controls.is_composing()
            && self.caret(context).is_some()
        {
            return Some(Next::Stay);
        }
        if let &Input::Key(stroke) = input
            && let Some(global) = Global::EVERYWHERE.iter().find(|g| g.command().has_key(stroke))
        {
            return Some(global.act(context));
        }
        if self.is_for_scene(input, context)
            && let Some(next) =
                self.call_scene(context, |scene, context| scene.input(input, context))
        {
            return Some(next);
        }
        let is_up_or_down =
            input.keystroke().is_some_and(|it| matches!(it.key, Key::Up | Key::Down));
        let focus_before = self.controls.shown_focus().cloned();
        if let Some(focused) = focus_before.as_ref().filter(|_| is_up_or_down) {
            self.placed(context).uncover_next_row(focused, input);
        }
        let placed = lay_out(&*self.scene, self.header, self.is_menu_open, context);
        // Scrolling would move what was just placed.
        self.placed_for.take();
        let is_typing = self.controls.field_taking(input, &placed.commands).is_some();
        if !is_typing && placed.scroll(input) {
            return Some(Next::Stay);
        }
        if !self.controls.is_dragging(&placed.commands) && placed.drag_content(input) {
            // The control under the press must not be pressed at the release.
            self.controls.input(&Input::FocusLost, &[]);
            return Some(Next::Stay);
        }
        let copied = self.controls.copied_by(input, &placed.commands);
        let chosen = self.controls.input(input, &placed.commands);
        let new_focus = self.controls.shown_focus().filter(|&it| Some(it) != focus_before.as_ref());
        match new_focus {
            Some(focus) => placed.reveal(focus),
            None => self.placed_for.set(Some(context.size())),
        }
        drop(placed);
        copied.into_iter().for_each(|text| context.copy(text));
        let chosen = chosen?;
        if chosen.clicks {
            context.play(Sound::Click);
        }
        Some(self.act(chosen.action, context))
    }

    /// A pop-up keeps presses and keys from the scene, and a field keeps keys. The scene always
    /// hears what ends a drag.
    fn is_for_scene(&mut self, input: &Input, context: &Context) -> bool {
        let is_pointer =
            matches!(input, Input::PointerDown(..) | Input::Wheel(..) | Input::WheelContinued(..));
        let is_typing = matches!(input, Input::Typed(_) | Input::Pasted(_) | Input::Composing(..));
        if !is_pointer && !is_typing && input.keystroke().is_none() {
            return true;
        }
        let placed = lay_out(&*self.scene, self.header, self.is_menu_open, context);
        self.placed_for.set(Some(context.size()));
        if let Input::PointerDown(at, _) = *input {
            self.controls.leave_field(at, &placed.commands);
        }
        !placed.has_popup() && self.controls.field_taking(input, &placed.commands).is_none()
    }

    pub(crate) fn press(&mut self, press: PadPress, context: &mut Context) -> Next {
        let PadPress { button, is_repeat, shift, ctrl } = press;
        if let Some(overlay) = &mut self.overlay {
            let picked = overlay.press(button, context.size().into());
            return self.press_on_overlay(picked, context);
        }
        let commands = self.commands(context);
        self.controls.show_focus(&commands);
        let map = self.pad_map(&commands);
        let is_in_field = self.controls.focused(&commands).and_then(Command::as_field).is_some();
        let key = match (button, map.command(button)) {
            (_, Some(command)) if is_repeat && !command.repeats() => None,
            (_, Some(command)) => return self.act(command.action().clone(), context),
            (PadButton::Start, _) => {
                self.overlay = Some(PadOverlay::of_commands(&self.all_commands(context)));
                None
            }
            (PadButton::A, _) if is_in_field => {
                self.overlay = Some(PadOverlay::of_letters());
                None
            }
            (PadButton::A, _) => Some(map.key_of_a()),
            _ => PadKeys::fixed(button).map(|key| match key.key.direction() {
                Some(_) => Keystroke { shift, ctrl, ..key },
                None => key,
            }),
        };
        let input = key.map(if is_repeat { Input::KeyRepeated } else { Input::Key });
        input.and_then(|input| self.input(&input, context)).unwrap_or(Next::Stay)
    }

    /// Whether a gamepad's stick has something to move.
    pub(crate) fn is_steered(&self, context: &Context) -> bool {
        self.overlay.is_none() && stick_action(&self.commands(context), Point::default()).is_some()
    }

    pub(crate) fn steer(&mut self, by: Point, context: &mut Context) -> Next {
        let action = stick_action(&self.commands(context), by);
        action.map_or(Next::Stay, |action| self.act(action, context))
    }

    /// The place of the caret, if a text field has the focus.
    pub(crate) fn caret(&self, context: &Context) -> Option<Rect> {
        self.controls.caret(&self.commands(context))
    }

    /// What it holds, for a screen reader, and the action of the control that has the focus.
    pub(crate) fn outline(
        &self,
        context: &Context,
    ) -> (Vec<Element<AnyAction>>, Option<AnyAction>) {
        let placed = self.placed(context);
        let focused = self.controls.focused(&placed.commands).map(|it| it.action().clone());
        (placed.outline(&self.controls, context.page()), focused)
    }

    pub(crate) fn places_read_whole(&self, context: &Context) -> Vec<Rect> {
        self.placed(context).places_read_whole()
    }

    /// Does what a screen reader asks of the control with this action.
    pub(crate) fn request(
        &mut self,
        action: &AnyAction,
        request: &ControlRequest,
        context: &mut Context,
    ) -> Next {
        let placed = lay_out(&*self.scene, self.header, self.is_menu_open, context);
        let chosen = self.controls.request(action, request, &placed.commands);
        placed.reveal(action);
        drop(placed);
        self.placed_for.take();
        chosen.map_or(Next::Stay, |chosen| self.act(chosen.action, context))
    }

    /// Whether the second press of a double click counts here.
    pub(crate) fn accept_second_press(&mut self, at: Point, context: &Context) -> bool {
        let commands = self.commands(context);
        self.controls.accept_second_press(at, &commands)
    }

    pub(crate) fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        let next = self.call_scene(context, |scene, context| scene.advance(elapsed, context));
        self.overlay.take_if(|_| context.pad.is_none());
        if let Some(PadKeys { brand, .. }) = context.pad {
            let commands = self.commands(context);
            self.controls.show_focus(&commands);
            context.pad = Some(self.pad_map(&commands).keys(brand));
        }
        next
    }

    pub(crate) fn is_animating(&self) -> bool {
        self.scene.is_animating()
    }

    /// With `for_layout_test`, it draws only what must not overlap: the pop-up alone if there is one, and
    /// no explanation.
    /// It leaves `notice_place` empty.
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas,
        for_layout_test: bool,
        notice_place: Option<Rect>,
        context: &Context,
    ) {
        let (mut placed, page) = (self.placed(context), context.page());
        placed.share_type_sizes();
        let commands = &placed.commands;
        if !(for_layout_test && placed.has_popup()) {
            self.scene.draw(canvas, &self.controls.highlight(commands), context);
            placed.draw(canvas, &self.controls, page, context.theme());
            self.scene.draw_above(canvas, context);
            notice_place.inspect(|&place| canvas.fill_rect(place, context.theme().ground));
        }
        placed.draw_popup(canvas, &self.controls);
        if !for_layout_test {
            self.controls.draw_explanation(
                canvas,
                commands,
                page.whole().inset(GAP),
                context.theme(),
            );
        }

        let Some(PadKeys { brand, .. }) = context.pad else { return };
        let (mut legend, theme) = (Rect::from(canvas.size()), context.theme());
        let screen = legend.cut_top(context.size().height);
        let map = self.pad_map(commands);
        match &self.overlay {
            Some(overlay) => {
                let field = self.controls.focused(commands).and_then(Command::as_field);
                overlay.draw(canvas, screen, field.unwrap_or_default().1, theme);
                overlay.draw_legend(canvas, legend, brand, theme);
            }
            None => map.draw_legend(canvas, legend, brand, theme),
        }
    }

    /// The places of the controls that the host draws.
    pub(crate) fn control_places(&self, context: &Context) -> Vec<Rect> {
        let uncovered = self
            .commands(context)
            .into_iter()
            .filter(|it| !it.is_covered() && self.overlay.is_none());
        uncovered.filter_map(|command| command.drawn_place()).collect()
    }

    /// What a notice must not cover: the controls that the host draws, and explained figures.
    pub(crate) fn taken_places(&self, context: &Context) -> Vec<Rect> {
        let place = |command: &Command<AnyAction>| match command.description()? {
            Description { role: Role::Term, place, .. } => Some(place),
            _ => command.drawn_place(),
        };
        self.commands(context).iter().filter_map(place).collect()
    }

    pub(crate) fn controls(&self, context: &Context) -> Vec<Description> {
        let commands = self.commands(context);
        commands.iter().filter(|it| !it.is_covered()).filter_map(Command::description).collect()
    }

    pub(crate) fn focused_label(&self, context: &Context) -> Option<String> {
        match &self.overlay {
            Some(overlay) => overlay.focused_label(context.size().into()),
            None => self.controls.focused(&self.commands(context)).map(|it| it.label().into()),
        }
    }
}

/// A scene whose actions are wrapped in [`AnyAction`].
struct Erased<S>(S);

#[deny(clippy::missing_trait_methods, reason = "a default would hide the scene's own method")]
impl<S: Scene> Scene for Erased<S> {
    type Action = AnyAction;

    fn title(&self) -> String {
        self.0.title()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, AnyAction> {
        self.0.view(context).map(AnyAction::new)
    }

    fn commands(&self, context: &Context) -> Vec<Command<AnyAction>> {
        self.0.commands(context).into_iter().map(|command| command.map(AnyAction::new)).collect()
    }

    fn act(&mut self, action: AnyAction, context: &mut Context) -> Next {
        action.get().cloned().map_or(Next::Stay, |action| self.0.act(action, context))
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<AnyAction>, context: &Context) {
        let [hovered, focused] =
            [&highlight.hovered, &highlight.focused].map(|action| action.as_ref()?.get().cloned());
        self.0.draw(canvas, &Highlight { hovered, focused }, context);
    }

    fn draw_above(&self, canvas: &mut Canvas, context: &Context) {
        self.0.draw_above(canvas, context);
    }

    fn help(&self) -> Sheet {
        self.0.help()
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        self.0.input(input, context)
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        self.0.advance(elapsed, context)
    }

    fn is_animating(&self) -> bool {
        self.0.is_animating()
    }

    fn move_focus(&mut self, shown: Option<&AnyAction>) -> Option<AnyAction> {
        self.0.move_focus(shown.and_then(AnyAction::get)).map(AnyAction::new)
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.0.enter(context)
    }

    fn leave(&mut self, context: &mut Context) {
        self.0.leave(context);
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        self.0.receive(result, context)
    }
}
