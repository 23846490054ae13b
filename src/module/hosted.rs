//! Runs a scene from its table of commands: controls, keys and help.

use std::time::Duration;

use super::next::AnyScene;
use super::{Context, Global, Next, Payload, Scene, Screen};
use crate::draw::{Canvas, Point, Rect};
use crate::input::Input;
use crate::ui::{Command, Controls, FOCUS_KEYS, Highlight, KeyLine, Sheet, Sound, key_lines, row};

/// The host's buttons above a scene.
#[derive(Clone, Copy, PartialEq)]
pub enum Header {
    Bare,
    Back,
    BackAndHelp,
}

impl Header {
    pub fn over<S: Scene>(self, scene: S) -> Screen {
        Screen(Box::new(Hosted { scene, header: self, controls: Controls::default() }))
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

struct Hosted<S: Scene> {
    scene: S,
    header: Header,
    controls: Controls<Routed<S::Action>>,
}

#[derive(Clone, PartialEq)]
enum Routed<A> {
    Scene(A),
    Host(Global),
}

impl<A: Clone> Routed<A> {
    fn for_scene(&self) -> Option<A> {
        if let Self::Scene(action) = self { Some(action.clone()) } else { None }
    }
}

impl<S: Scene> Hosted<S> {
    /// The scene's come first, so that it can have Esc when it needs it.
    fn commands(&self, context: &Context) -> Vec<Command<Routed<S::Action>>> {
        let own = self.scene.commands(context).into_iter().map(|own| own.map(Routed::Scene));
        let header = self.header.commands(context).into_iter();
        own.chain(header.map(|command| command.map(Routed::Host))).collect()
    }

    fn then_focus<T>(&mut self, call: impl FnOnce(&mut S) -> T) -> T {
        let result = call(&mut self.scene);
        let shown = self.controls.shown_focus().and_then(Routed::for_scene);
        if let Some(action) = self.scene.move_focus(shown.as_ref()) {
            self.controls.focus(Some(Routed::Scene(action)));
        }
        result
    }
}

impl<S: Scene> AnyScene for Hosted<S> {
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
        self.scene.help().keys(lines)
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.then_focus(|scene| scene.enter(context))
    }

    fn leave(&mut self, context: &mut Context) {
        // Where it wants to go no longer matters.
        _ = self.input(&Input::FocusLost, context);
        self.scene.leave(context);
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        self.then_focus(|scene| scene.receive(result, context))
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        if let &Input::Key(stroke) = input
            && let Some(global) = Global::EVERYWHERE.iter().find(|g| g.command().has_key(stroke))
        {
            return Some(global.act(context));
        }
        if let Some(next) = self.then_focus(|scene| scene.input(input, context)) {
            return Some(next);
        }
        let chosen = self.controls.input(input, &self.commands(context))?;
        if chosen.clicks {
            context.play(Sound::Click);
        }
        Some(match chosen.action {
            Routed::Scene(action) => self.then_focus(|scene| scene.act(action, context)),
            Routed::Host(global) => global.act(context),
        })
    }

    fn repeats_at(&self, at: Point, context: &Context) -> bool {
        Controls::repeats_at(at, &self.commands(context))
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        self.then_focus(|scene| scene.advance(elapsed, context))
    }

    fn is_animating(&self) -> bool {
        self.scene.is_animating()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let commands = self.commands(context);
        let Highlight { hovered, focused } = self.controls.highlight(&commands);
        let [hovered, focused] = [hovered, focused].map(|action| action?.for_scene());
        self.scene.draw(canvas, &Highlight { hovered, focused }, context);
        self.controls.draw(canvas, &commands, context.theme());
        self.scene.draw_above(canvas, context);
    }

    fn control_places(&self, context: &Context) -> Vec<Rect> {
        self.commands(context).iter().filter_map(Command::drawn_place).collect()
    }

    #[cfg(test)]
    fn type_name(&self) -> &'static str {
        std::any::type_name::<S>()
    }
}
