//! Runs a scene from its view and its commands: layout, controls, keys and help.

use std::time::Duration;

use super::erased::{AnyAction, Erased};
use super::next::AnyScene;
use super::{Context, Global, Next, Payload, Scene, Screen};
use crate::draw::{Canvas, Point, Rect};
use crate::input::{Input, Keystroke, PadButton, PadPress};
use crate::ui::{Command, Controls, FOCUS_KEYS, Highlight, KeyLine, Sheet, Sound, key_lines, row};
use crate::ui::{Description, PadKeys, PadMap, PadOverlay, Picked, Placed, show_button};

/// The host's buttons above a scene.
#[derive(Clone, Copy, PartialEq)]
pub enum Header {
    Bare,
    Back,
    BackAndHelp,
}

impl Header {
    pub fn over<S: Scene>(self, scene: S) -> Screen {
        Screen(Box::new(Hosted {
            scene: Box::new(Erased(scene)),
            type_name: std::any::type_name::<S>(),
            header: self,
            controls: Controls::default(),
            overlay: None,
        }))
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

struct Hosted {
    scene: Box<dyn Scene<Action = AnyAction>>,
    type_name: &'static str,
    header: Header,
    controls: Controls<Routed>,
    overlay: Option<PadOverlay<Routed>>,
}

#[derive(Clone, PartialEq)]
enum Routed {
    Scene(AnyAction),
    Host(Global),
}

impl Routed {
    fn for_scene(&self) -> Option<AnyAction> {
        if let Self::Scene(action) = self { Some(action.clone()) } else { None }
    }
}

/// The scene's commands come before the header's, so that it can have Esc when it needs it.
fn lay_out<'a>(
    scene: &'a dyn Scene<Action = AnyAction>,
    header: Header,
    context: &'a Context,
) -> Placed<'a, Routed> {
    let view = Placed::new(scene.view(context).map(Routed::Scene), context.page(), context.theme());
    let own = scene.commands(context).into_iter().map(|own| own.map(Routed::Scene));
    let header = header.commands(context).into_iter().map(|command| command.map(Routed::Host));
    let mut placed = view.between(own.collect(), header.collect());
    if let Some(keys) = context.host.pad {
        placed.commands.iter_mut().for_each(|command| show_button(command, keys));
    }
    placed
}

impl Hosted {
    fn commands(&self, context: &Context) -> Vec<Command<Routed>> {
        lay_out(&*self.scene, self.header, context).commands
    }

    /// With those whose keys work on every screen.
    fn all_commands(&self, context: &Context) -> Vec<Command<Routed>> {
        let everywhere = Global::EVERYWHERE.map(|global| global.command().map(Routed::Host));
        self.commands(context).into_iter().chain(everywhere).collect()
    }

    fn act(&mut self, action: Routed, context: &mut Context) -> Next {
        match action {
            Routed::Scene(action) => {
                self.call_scene(context, |scene, context| scene.act(action, context))
            }
            Routed::Host(global) => global.act(context),
        }
    }

    fn press_on_overlay(&mut self, picked: Picked<Routed>, context: &mut Context) -> Next {
        match picked {
            Picked::Nothing => {}
            Picked::Close => self.overlay = None,
            Picked::Typing(input) => return self.input(&input, context).unwrap_or(Next::Stay),
            Picked::Action(action) => {
                self.overlay = None;
                // The scene has gone on beneath the list.
                let commands = self.all_commands(context);
                if commands.iter().any(|it| it.is_enabled() && *it.action() == action) {
                    return self.act(action, context);
                }
            }
        }
        Next::Stay
    }

    /// Brings the scene's places up to date, calls it, and moves the focus where it asks.
    fn call_scene<T>(
        &mut self,
        context: &mut Context,
        call: impl FnOnce(&mut dyn Scene<Action = AnyAction>, &mut Context) -> T,
    ) -> T {
        Placed::new(self.scene.view(context).map(Routed::Scene), context.page(), context.theme());
        let result = call(self.scene.as_mut(), context);
        let shown = self.controls.shown_focus().and_then(Routed::for_scene);
        if let Some(action) = self.scene.move_focus(shown.as_ref()) {
            self.controls.focus(Some(Routed::Scene(action)));
        }
        result
    }
}

impl AnyScene for Hosted {
    fn title(&self) -> String {
        self.scene.title()
    }

    fn help(&self, context: &Context) -> Sheet {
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
        if let Some(PadKeys { make, .. }) = context.host.pad {
            sheet = sheet.heading("With a gamepad").paragraph(PadKeys::summary(make));
        }
        sheet.keys(lines)
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.call_scene(context, |scene, context| scene.enter(context))
    }

    fn leave(&mut self, context: &mut Context) {
        // Where it wants to go no longer matters.
        _ = self.input(&Input::FocusLost, context);
        self.scene.leave(context);
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        self.call_scene(context, |scene, context| scene.receive(result, context))
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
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

    fn press(&mut self, press: PadPress, context: &mut Context) -> Next {
        let PadPress { button, is_repeat, shift, ctrl } = press;
        if let Some(overlay) = &mut self.overlay {
            let picked = overlay.press(button, context.size().into());
            return self.press_on_overlay(picked, context);
        }
        let commands = self.commands(context);
        self.controls.show_focus(&commands);
        let map = PadMap { controls: &self.controls, commands: &commands };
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

    fn is_steered(&self, context: &Context) -> bool {
        let map = PadMap { controls: &self.controls, commands: &self.commands(context) };
        self.overlay.is_none() && map.steer(Point::default()).is_some()
    }

    fn steer(&mut self, by: Point, context: &mut Context) -> Next {
        let action =
            PadMap { controls: &self.controls, commands: &self.commands(context) }.steer(by);
        action.map_or(Next::Stay, |action| self.act(action, context))
    }

    fn field(&self, context: &Context) -> Option<Rect> {
        Some(self.controls.focused(&self.commands(context))?.as_field()?.0)
    }

    fn repeats_at(&self, at: Point, context: &Context) -> bool {
        Controls::repeats_at(at, &self.commands(context))
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        let next = self.call_scene(context, |scene, context| scene.advance(elapsed, context));
        self.overlay.take_if(|_| context.host.pad.is_none());
        if let Some(PadKeys { make, .. }) = context.host.pad {
            let commands = self.commands(context);
            self.controls.show_focus(&commands);
            context.host.pad =
                Some(PadMap { controls: &self.controls, commands: &commands }.keys(make));
        }
        next
    }

    fn is_animating(&self) -> bool {
        self.scene.is_animating()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let placed = lay_out(&*self.scene, self.header, context);
        let commands = &placed.commands;
        let Highlight { hovered, focused } = self.controls.highlight(commands);
        let [hovered, focused] = [hovered, focused].map(|action| action?.for_scene());
        self.scene.draw(canvas, &Highlight { hovered, focused }, context);
        placed.draw(canvas, &self.controls, context.page(), context.theme());
        self.scene.draw_above(canvas, context);

        let Some(PadKeys { make, .. }) = context.host.pad else { return };
        let (mut legend, theme) = (Rect::from(canvas.size()), context.theme());
        let screen = legend.cut_top(context.size().height);
        let map = PadMap { controls: &self.controls, commands };
        match &self.overlay {
            Some(overlay) => {
                let field = self.controls.focused(commands).and_then(Command::as_field);
                overlay.draw(canvas, screen, field.unwrap_or_default().1, theme);
                overlay.draw_legend(canvas, legend, make, theme);
            }
            None => map.draw_legend(canvas, legend, make, theme),
        }
    }

    fn control_places(&self, context: &Context) -> Vec<Rect> {
        let uncovered = self.commands(context).into_iter().filter(|_| self.overlay.is_none());
        uncovered.filter_map(|command| command.drawn_place()).collect()
    }

    fn controls(&self, context: &Context) -> Vec<Description> {
        self.commands(context).iter().filter_map(Command::description).collect()
    }

    fn focused_label(&self, context: &Context) -> Option<String> {
        match &self.overlay {
            Some(overlay) => overlay.focused_label(context.size().into()),
            None => self.controls.focused(&self.commands(context)).map(|it| it.label().into()),
        }
    }

    fn type_name(&self) -> &'static str {
        self.type_name
    }
}
