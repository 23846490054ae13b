//! The stack of scenes, and what happens on all of them alike.

use std::time::Duration;

use crate::draw::Canvas;
use crate::input::{Button, Input, Key, Keystroke};
use crate::module::Context;
use crate::module::Registry;
use crate::module::{Game, Next, Request, Scene};
use crate::shell::{Launcher, SettingsScene};
use crate::ui::{Notices, SheetScene};

const HELP: Keystroke = Key::Function(1).plain();
const SETTINGS: Keystroke = Key::Function(2).plain();
const FULL_SCREEN: Keystroke = Key::Function(11).plain();
const QUIT: Keystroke = Key::Char('q').ctrl();

/// After a stall, an animation goes on from where it was instead of jumping to its end.
const LONGEST_STEP: Duration = Duration::from_millis(100);

/// The whole program short of its window.
pub struct Stage {
    pub context: Context,
    registry: &'static Registry,
    layers: Vec<Layer>,
    notices: Notices,
    was_animating: bool,
}

struct Layer {
    scene: Box<dyn Scene>,
    /// The key that opened the scene, which closes it again.
    toggle: Option<Keystroke>,
}

/// When the next frame is due, if no input comes first.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pace {
    Animating,
    After(Duration),
    Asleep,
}

impl Stage {
    /// Shows `scene` over the launcher, or the launcher itself.
    pub fn new(
        registry: &'static Registry,
        scene: Option<Box<dyn Scene>>,
        context: Context,
    ) -> Self {
        let launcher: Box<dyn Scene> = Box::new(Launcher::new(registry));
        let layers = [launcher]
            .into_iter()
            .chain(scene)
            .map(|scene| Layer { scene, toggle: None })
            .collect();
        let mut stage =
            Self { context, registry, layers, notices: Notices::default(), was_animating: false };
        stage.enter_top();
        stage
    }

    pub fn has_ended(&self) -> bool {
        self.layers.is_empty()
    }

    pub fn title(&self) -> String {
        match self.layers.as_slice() {
            [] | [_] => "Flipstack".into(),
            [.., top] => format!("{} – Flipstack", top.scene.help().title()),
        }
    }

    pub fn input(&mut self, input: &Input) {
        let Some(top) = self.layers.last_mut() else { return };
        match *input {
            Input::Key(stroke) if top.toggle == Some(stroke) => self.go(Next::Back),
            Input::Key(HELP) => self.go(Next::Help),
            Input::Key(SETTINGS) => self.go(Next::Settings),
            Input::Key(FULL_SCREEN) => self.context.toggle_full_screen(),
            Input::Key(QUIT) => self.go(Next::Quit),
            Input::PointerDown(at, Button::Left)
                if self.notices.dismiss(at, self.context.size()) => {}
            Input::FileDropped(ref path) if !top.scene.takes_file(path) => {
                let game =
                    self.registry.games().map(|(_, game)| game).find(|game| game.opens_files());
                if let Some(scene) = self.open(game, Request::File(path.clone())) {
                    // A scene left beneath could hold an older state of the same game.
                    self.interrupt();
                    self.layers.truncate(1);
                    self.push(scene, None);
                }
            }
            _ => {
                let next = top.scene.input(input, &mut self.context);
                self.go(next);
            }
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let Some(top) = self.layers.last_mut() else { return };
        let step = if self.was_animating { elapsed.min(LONGEST_STEP) } else { Duration::ZERO };
        let next = top.scene.advance(step, &mut self.context);
        self.go(next);
        self.was_animating = self.layers.last().is_some_and(|top| top.scene.is_animating());
        self.notices.advance(elapsed);
        self.context.take_notices().iter().for_each(|notice| self.notices.add(notice));
    }

    pub fn pace(&self) -> Pace {
        if self.was_animating {
            return Pace::Animating;
        }
        self.notices.next_change().map_or(Pace::Asleep, Pace::After)
    }

    pub fn draw(&self) -> Canvas {
        let viewport = self.context.viewport();
        let mut canvas = Canvas::new(viewport.width, viewport.height, self.context.scale());
        canvas.clear(self.context.theme().ground);
        if let Some(top) = self.layers.last() {
            top.scene.draw(&mut canvas, &self.context);
        }
        self.notices.draw(&mut canvas, self.context.theme());
        canvas
    }

    pub fn go(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Push(scene) => self.push(scene, None),
            Next::Replace(scene) => {
                self.pop();
                self.layers.push(Layer { scene, toggle: None });
                self.enter_top();
            }
            Next::Open(name, request) => {
                let game = self.registry.find(name).and_then(|(_, module)| module.game());
                if let Some(scene) = self.open(game, request) {
                    self.push(scene, None);
                }
            }
            Next::Help => {
                let Some(top) = self.layers.last() else { return };
                let help = (top.scene.help().heading("On every screen"))
                    .key("Tab Shift+Tab", "Move between the controls")
                    .key("Enter Space", "Press the control that has the focus")
                    .key("F1", "Rules and keys")
                    .key("F2", "Settings")
                    .key("F11", "Full screen")
                    .key("Ctrl+Q", "Quit");
                self.push(Box::new(SheetScene::new(help)), Some(HELP));
            }
            Next::Settings => self.push(Box::new(SettingsScene::default()), Some(SETTINGS)),
            Next::Back => {
                self.pop();
                self.enter_top();
            }
            Next::Quit => {
                self.interrupt();
                self.layers.clear();
            }
        }
    }

    fn open(&mut self, game: Option<&dyn Game>, request: Request) -> Option<Box<dyn Scene>> {
        let Some(game) = game else {
            self.context.notify("No game here can open that.");
            return None;
        };
        log::debug!("opening {}", game.title());
        let opened = game.open(request, &mut self.context);
        opened.inspect_err(|failure| self.context.notify(failure.to_string())).ok()
    }

    fn push(&mut self, scene: Box<dyn Scene>, toggle: Option<Keystroke>) {
        self.interrupt();
        self.layers.push(Layer { scene, toggle });
        self.enter_top();
    }

    fn pop(&mut self) {
        self.interrupt();
        self.layers.pop();
    }

    /// Lets the top scene put down whatever it holds. Where it wants to go no longer matters.
    fn interrupt(&mut self) {
        if let Some(top) = self.layers.last_mut() {
            _ = top.scene.input(&Input::FocusLost, &mut self.context);
        }
    }

    fn enter_top(&mut self) {
        if let Some(top) = self.layers.last_mut() {
            top.scene.enter(&mut self.context);
        }
    }
}
