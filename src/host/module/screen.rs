//! Runs one scene: lays it out, draws it, turns input into its actions and writes its help.

use std::time::Duration;

use super::action::AnyAction;
use super::{Context, Global, Header, Next, Payload, Scene, Screen};
use crate::draw::{Canvas, Point, Rect};
use crate::input::{Input, Keystroke, PadButton, PadPress};
use crate::ui::{Command, Controls, FOCUS_KEYS, Highlight, KeyLine, Sheet, Sound, key_lines, row};
use crate::ui::{
    Description, PadKeys, PadMap, PadOverlay, Picked, Placed, View, show_button, stick_action,
};

impl Header {
    pub fn over<S: Scene>(self, scene: S) -> Screen {
        Screen {
            scene: Box::new(Erased(scene)),
            type_name: std::any::type_name::<S>(),
            header: self,
            controls: Controls::default(),
            overlay: None,
        }
    }

    fn commands(self, context: &Context) -> Vec<Command<Global>> {
        let back = (self != Self::Bare).then(|| Global::Back.command().quiet());
        let help = (self == Self::BackAndHelp).then(|| Global::Help.command().quiet());
        // The smallest window has no room for both, and F1 works without its button.
        let unsaved = context.store().failure().map(|_| Global::Unsaved.command());
        let mut commands = row(context.page().header, 0.0, back);
        commands.extend(row(context.page().header, 1.0, unsaved.or(help)));
        commands
    }
}

impl<S: Scene> From<S> for Screen {
    fn from(scene: S) -> Self {
        Header::BackAndHelp.over(scene)
    }
}

/// The scene's commands come before the header's, so that it can have Esc when it needs it.
fn lay_out<'a>(
    scene: &'a dyn Scene<Action = AnyAction>,
    header: Header,
    context: &'a Context,
) -> Placed<'a, AnyAction> {
    let header = header.commands(context).into_iter().map(|command| command.map(AnyAction::new));
    let view = scene.view(context).between(scene.commands(context), header.collect());
    let mut placed = Placed::new(view, context.page(), context.theme());
    if let Some(keys) = context.pad {
        placed.commands.iter_mut().for_each(|command| show_button(command, keys));
    }
    placed
}

impl Screen {
    fn commands(&self, context: &Context) -> Vec<Command<AnyAction>> {
        lay_out(&*self.scene, self.header, context).commands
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
        match action.get::<Global>() {
            Some(global) => global.act(context),
            None => self.call_scene(context, |scene, context| scene.act(action, context)),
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
        Placed::new(self.scene.view(context), context.page(), context.theme());
        let result = call(self.scene.as_mut(), context);
        if let Some(action) = self.scene.move_focus(self.controls.shown_focus()) {
            self.controls.focus(Some(action));
        }
        result
    }

    pub(crate) fn title(&self) -> String {
        self.scene.title()
    }

    pub(crate) fn help(&self, context: &Context) -> Sheet {
        let everywhere = key_lines(&Global::EVERYWHERE.map(Global::command));
        let mut lines = key_lines(&self.commands(context));
        lines.retain(|line| !everywhere.contains(line));
        lines.extend(FOCUS_KEYS.map(|(keys, meaning)| KeyLine {
            heading: Global::HEADING,
            triggers: keys.map(Into::into).into(),
            meaning: meaning.into(),
        }));
        lines.extend(everywhere);
        let mut sheet = self.scene.help();
        if let Some(PadKeys { brand, .. }) = context.pad {
            sheet = sheet.heading("With a gamepad").paragraph(PadKeys::summary(brand));
        }
        sheet.keys(lines)
    }

    pub(crate) fn enter(&mut self, context: &mut Context) -> Next {
        self.call_scene(context, |scene, context| scene.enter(context))
    }

    pub(crate) fn leave(&mut self, context: &mut Context) {
        // The scene is leaving anyway, so its answer is ignored.
        _ = self.input(&Input::FocusLost, context);
        self.scene.leave(context);
    }

    pub(crate) fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        self.call_scene(context, |scene, context| scene.receive(result, context))
    }

    /// None if neither the scene nor a command used it.
    pub(crate) fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        if let &Input::Key(stroke) = input
            && let Some(global) = Global::EVERYWHERE.iter().find(|g| g.command().has_key(stroke))
        {
            return Some(global.act(context));
        }
        if let Some(next) = self.call_scene(context, |scene, context| scene.input(input, context)) {
            return Some(next);
        }
        let placed = lay_out(&*self.scene, self.header, context);
        if placed.scroll(input) {
            return Some(Next::Stay);
        }
        let focus_before = self.controls.shown_focus().cloned();
        let chosen = self.controls.input(input, &placed.commands);
        let new_focus = self.controls.shown_focus().filter(|&it| Some(it) != focus_before.as_ref());
        new_focus.inspect(|focus| placed.reveal(focus));
        drop(placed);
        let chosen = chosen?;
        if chosen.clicks {
            context.play(Sound::Click);
        }
        Some(self.act(chosen.action, context))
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

    /// The place of the text field that has the focus.
    pub(crate) fn field(&self, context: &Context) -> Option<Rect> {
        Some(self.controls.focused(&self.commands(context))?.as_field()?.0)
    }

    pub(crate) fn repeats_at(&self, at: Point, context: &Context) -> bool {
        Controls::repeats_at(at, &self.commands(context))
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

    pub(crate) fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let placed = lay_out(&*self.scene, self.header, context);
        let commands = &placed.commands;
        self.scene.draw(canvas, &self.controls.highlight(commands), context);
        placed.draw(canvas, &self.controls, context.page(), context.theme());
        self.scene.draw_above(canvas, context);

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
        let uncovered = self.commands(context).into_iter().filter(|_| self.overlay.is_none());
        uncovered.filter_map(|command| command.drawn_place()).collect()
    }

    pub(crate) fn controls(&self, context: &Context) -> Vec<Description> {
        self.commands(context).iter().filter_map(Command::description).collect()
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
