//! The stack of scenes, and what happens on all of them alike.

use std::time::Duration;

use super::launcher::Launcher;
use super::notices::Notices;
use super::reader::Reader;
use super::settings::SettingsScene;
use super::unsaved::UnsavedWarning;
use crate::draw::{Canvas, Rect};
use crate::input::{Button, Gamepad, Gestures, Input, PadEvent, PadMake, PadPress};
use crate::messages::printable;
use crate::module::{Context, Failure, Game, Header, Next, Registry, Request, Screen};
use crate::ui::PadKeys;

/// After a stall, an animation goes on from where it was instead of jumping to its end.
const LONGEST_STEP: Duration = Duration::from_millis(100);

/// The whole program short of its window.
pub struct Shell {
    pub context: Context,
    registry: Registry,
    layers: Vec<Layer>,
    gestures: Gestures,
    gamepad: Gamepad,
    notices: Notices,
    was_animating: bool,
}

struct Layer {
    screen: Screen,
    role: Role,
}

/// Each of the host's own is on the stack at most once.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Scene,
    Settings,
    Help,
    UnsavedWarning,
}

/// When the next frame is due, if no input comes first.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pace {
    Animating,
    After(Duration),
    Asleep,
}

impl Shell {
    /// Shows `first` over the launcher, or the launcher itself.
    pub fn new(registry: &Registry, first: Option<Screen>, context: Context) -> Self {
        registry.iter().for_each(|(_, module)| module.migrate(context.store()));
        let screens = [Header::Bare.over(Launcher::new(registry))].into_iter().chain(first);
        let mut shell = Self {
            context,
            registry: registry.clone(),
            layers: screens.map(|screen| Layer { screen, role: Role::Scene }).collect(),
            gestures: Gestures::default(),
            gamepad: Gamepad::default(),
            notices: Notices::default(),
            was_animating: false,
        };
        shell.enter_top();
        shell
    }

    pub fn has_ended(&self) -> bool {
        self.layers.is_empty()
    }

    pub fn top(&self) -> Option<&Screen> {
        self.layers.last().map(|layer| &layer.screen)
    }

    pub fn title(&self) -> String {
        match self.layers.as_slice() {
            [] | [_] => "Flipstack".into(),
            [.., top] => format!("{} – Flipstack", printable(top.screen.0.title())),
        }
    }

    /// `time` is when it happened, counted from any fixed moment.
    pub fn input(&mut self, input: Input, time: Duration) {
        if matches!(input, Input::Key(_) | Input::PointerMoved(_) | Input::PointerDown(..)) {
            self.context.host.pad = None;
        }
        let (top, context) = (self.layers.last(), &self.context);
        let repeats = |at| top.is_some_and(|top| top.screen.0.repeats_at(at, context));
        for input in self.gestures.filter(input, time, repeats) {
            self.deliver(input);
        }
    }

    pub fn pad(&mut self, event: PadEvent, make: PadMake) {
        let is_steered = self.top().is_some_and(|top| top.0.is_steered(&self.context));
        let press = self.gamepad.event(event, is_steered);
        if press.is_some() || is_steered && self.gamepad.steering().is_some() {
            self.context.host.pad = Some(PadKeys::new(make));
        }
        self.press(press);
    }

    /// Where typing would go, in interface pixels.
    pub fn field(&self) -> Option<Rect> {
        self.top()?.0.field(&self.context)
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let step = if self.was_animating { elapsed.min(LONGEST_STEP) } else { Duration::ZERO };
        let is_steered = self.is_steered();
        let repeat = self.gamepad.advance(step, is_steered);
        self.press(repeat);
        let steering = self.gamepad.steering().filter(|_| is_steered);
        if let Some(by) = steering.map(|strength| strength * step.as_secs_f32()) {
            self.on_top(|top, context| top.0.steer(by, context));
        }
        self.on_top(|top, context| top.0.advance(step, context));
        self.was_animating = self.top().is_some_and(|top| top.0.is_animating())
            || self.gamepad.has_repeat_due()
            || steering.is_some();
        self.notices.advance(elapsed);
        // Once the window is gone, notices are left for the terminal.
        if !self.has_ended() {
            self.context.take_notices().iter().for_each(|notice| self.notices.add(notice));
        }
    }

    pub fn pace(&self) -> Pace {
        if self.was_animating {
            return Pace::Animating;
        }
        self.notices.next_change().map_or(Pace::Asleep, Pace::After)
    }

    pub fn draw(&self) -> Canvas {
        let host = &self.context.host;
        let mut canvas = Canvas::new(host.viewport.width, host.viewport.height, host.scale());
        canvas.clear(self.context.theme().ground);
        if let Some(top) = self.top() {
            top.0.draw(&mut canvas, &self.context);
        }
        self.notices.draw(&mut canvas, self.context.theme());
        canvas
    }

    pub fn go(&mut self, next: Next) {
        let Some(&Layer { role, .. }) = self.layers.last() else { return };
        let depth = self.layers.len();
        match next {
            Next::Stay => {}
            Next::Push(screen) => self.switch(depth, Some((screen, Role::Scene))),
            Next::Replace(screen) => self.switch(depth - 1, Some((screen, Role::Scene))),
            Next::Open(name, request) => {
                let game = self.registry.find(&name).and_then(|(_, module)| module.game());
                if let Some(screen) = open(game, request, &mut self.context) {
                    self.switch(depth, Some((screen, Role::Scene)));
                }
            }
            Next::HandOver(value) => {
                let mut receivers = self.registry.games().flat_map(|(_, game)| game.receivers());
                let receiver = receivers.find(|receiver| (receiver.accepts)(&value));
                drop(receivers);
                let opened = receiver.map(|receiver| (receiver.open)(value, &mut self.context));
                if let Some(screen) = or_notice(opened, &mut self.context) {
                    self.switch(depth, Some((screen, Role::Scene)));
                }
            }
            Next::Back => self.switch(depth - 1, None),
            Next::Return(result) => {
                self.switch(depth - 1, None);
                self.on_top(|top, context| top.0.receive(result, context));
            }
            Next::Help | Next::Settings if role == Role::UnsavedWarning => {}
            Next::Help if role == Role::Help => self.go(Next::Back),
            Next::Settings if role == Role::Settings => self.go(Next::Back),
            Next::Help => {
                let top = &self.layers[depth - 1].screen.0;
                let help = Reader::screen(top.title(), top.help(&self.context));
                self.switch(depth, Some((help, Role::Help)));
            }
            // The settings take the place of any help, and of themselves beneath it.
            Next::Settings => {
                let scenes = self.layers.iter().filter(|layer| layer.role == Role::Scene).count();
                self.switch(
                    scenes,
                    Some((SettingsScene::new(&self.registry).into(), Role::Settings)),
                );
            }
            Next::Quit if role == Role::UnsavedWarning => self.end(),
            Next::Quit => {
                self.leave_top();
                if self.context.store().flush() {
                    self.layers.clear();
                } else {
                    self.show(Some((UnsavedWarning::screen(), Role::UnsavedWarning)));
                }
            }
        }
    }

    /// Quits without a word, for a signal or a window that nobody can see.
    pub fn end(&mut self) {
        self.switch(0, None);
    }

    fn is_steered(&self) -> bool {
        self.context.host.pad.is_some()
            && self.top().is_some_and(|top| top.0.is_steered(&self.context))
    }

    fn press(&mut self, press: Option<PadPress>) {
        if let Some(press) = press {
            self.on_top(|top, context| top.0.press(press, context));
        }
    }

    /// Calls the top scene, and goes where it says.
    fn on_top(&mut self, call: impl FnOnce(&mut Screen, &mut Context) -> Next) {
        if let Some(top) = self.layers.last_mut() {
            let next = call(&mut top.screen, &mut self.context);
            self.go(next);
        }
    }

    fn deliver(&mut self, input: Input) {
        let Some(top) = self.layers.last_mut() else { return };
        if let Input::PointerDown(at, Button::Left) = input
            && self.notices.dismiss(at, self.context.size())
        {
            return;
        }
        match (top.screen.0.input(&input, &mut self.context), input) {
            (Some(next), _) => self.go(next),
            (None, Input::FileDropped(path)) => {
                let games = || self.registry.games().map(|game| game.1);
                let game = games()
                    .find(|game| game.recognises(&path))
                    .or_else(|| games().find(|game| game.opens_files()));
                if let Some(screen) = open(game, Request::File(path), &mut self.context) {
                    // A scene left beneath could hold an older state of the same game.
                    self.switch(1, Some((screen, Role::Scene)));
                }
            }
            (None, _) => {}
        }
    }

    /// Keeps the lowest `kept` layers, and puts a new one on them if there is one.
    fn switch(&mut self, kept: usize, new: Option<(Screen, Role)>) {
        self.leave_top();
        self.layers.truncate(kept);
        self.show(new);
    }

    fn show(&mut self, new: Option<(Screen, Role)>) {
        self.layers.extend(new.map(|(screen, role)| Layer { screen, role }));
        self.enter_top();
    }

    fn leave_top(&mut self) {
        if let Some(top) = self.layers.last_mut() {
            top.screen.0.leave(&mut self.context);
        }
    }

    fn enter_top(&mut self) {
        self.on_top(|top, context| top.0.enter(context));
    }
}

fn open(game: Option<&dyn Game>, request: Request, context: &mut Context) -> Option<Screen> {
    game.inspect(|game| log::debug!("opening {}", game.title()));
    or_notice(game.map(|game| game.open(request, context)), context)
}

/// `opened` is None if no game was found to open it.
fn or_notice(opened: Option<Result<Screen, Failure>>, context: &mut Context) -> Option<Screen> {
    let opened =
        opened.unwrap_or_else(|| Err(Failure::Runtime("No game here can open that.".into())));
    opened.inspect_err(|failure| context.notify(failure.to_string())).ok()
}
