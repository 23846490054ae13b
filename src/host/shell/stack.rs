//! The stack of open screens: passes input and time to the top one, and moves between them.

use std::time::Duration;

use super::launcher::Launcher;
use super::narration::{ElementId, Narration};
use super::notices::{self, Notices};
use super::reader::Reader;
use super::settings::SettingsScene;
use super::unsaved::UnsavedWarning;
use crate::draw::{Canvas, Rect};
use crate::input::{Gamepad, Gestures, Input, PadBrand, PadEvent, PadPress};
use crate::messages::{printable, without_error_codes};
use crate::module::{Context, Failure, Game, Header, Next, Registry, Request, Screen};
use crate::text;
use crate::ui::{ControlRequest, PadKeys};

/// After a stall, an animation goes on from where it was instead of jumping to its end.
const LONGEST_STEP: Duration = Duration::from_millis(100);

/// The whole program except its window.
pub struct Shell {
    pub context: Context,
    registry: Registry,
    /// The launcher comes first, and the screen that shows comes last.
    screens: Vec<(Screen, ScreenKind)>,
    gestures: Gestures,
    gamepad: Gamepad,
    notices: Notices,
    narration: Narration,
    /// As of the last frame.
    pub is_animating: bool,
}

/// Each kind but `Scene` is on the stack at most once.
#[derive(Clone, Copy, PartialEq)]
enum ScreenKind {
    Scene,
    Settings,
    Help,
    UnsavedWarning,
}

impl Shell {
    /// Shows `first` over the launcher, or the launcher itself.
    pub fn new(registry: &Registry, first: Option<Screen>, context: Context) -> Self {
        registry.iter().for_each(|(_, module)| module.migrate(context.store()));
        context.apply_language();
        let screens = [Header::Bare.over(Launcher::new(registry))].into_iter().chain(first);
        let mut shell = Self {
            context,
            registry: registry.clone(),
            screens: screens.map(|screen| (screen, ScreenKind::Scene)).collect(),
            gestures: Gestures::default(),
            gamepad: Gamepad::default(),
            notices: Notices::default(),
            narration: Narration::default(),
            is_animating: false,
        };
        shell.on_top(Screen::enter);
        shell
    }

    pub fn has_ended(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn top(&self) -> Option<&Screen> {
        self.screens.last().map(|(screen, _)| screen)
    }

    pub fn title(&self) -> String {
        match self.screens.as_slice() {
            [] | [_] => "Flipstack".into(),
            [.., (top, _)] => format!("{} – Flipstack", printable(top.title())),
        }
    }

    /// `time` is when it happened, counted from any fixed moment.
    pub fn input(&mut self, input: Input, time: Duration) {
        if matches!(input, Input::Key(_) | Input::PointerMoved(_) | Input::PointerDown(..)) {
            self.context.pad = None;
        }
        if self.context.has_screen_reader() && self.narration.input(&input) {
            return;
        }
        let (top, context) = (self.screens.last_mut(), &self.context);
        let counts_again = |at| top.is_some_and(|(top, _)| top.accept_second_press(at, context));
        for input in self.gestures.filter(input, time, counts_again) {
            self.deliver(input);
        }
    }

    pub fn pad(&mut self, event: PadEvent, brand: PadBrand) {
        let is_steered = self.top().is_some_and(|top| top.is_steered(&self.context));
        let press = self.gamepad.event(event, is_steered);
        if press.is_some() || is_steered && self.gamepad.steering().is_some() {
            self.context.pad = Some(PadKeys::new(brand));
        }
        self.press(press);
    }

    /// Where typing would go, in interface pixels.
    pub fn caret(&self) -> Option<Rect> {
        self.top()?.caret(&self.context)
    }

    pub fn set_screen_reader(&mut self, is_running: bool) {
        self.context.announcements = is_running.then(Vec::new);
        self.narration.forget_screen();
    }

    /// As of the last frame. None while no screen reader runs.
    pub fn narration(&self) -> Option<&Narration> {
        self.context.has_screen_reader().then_some(&self.narration)
    }

    /// Does what a screen reader asks of a control.
    pub fn request(&mut self, id: ElementId, request: &ControlRequest) {
        self.narration.read(id);
        if let Some(action) = self.narration.action_of(id) {
            self.on_top(|top, context| top.request(&action, request, context));
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let step = if self.is_animating { elapsed.min(LONGEST_STEP) } else { Duration::ZERO };
        let is_steered = self.is_steered();
        let repeat = self.gamepad.advance(step, is_steered);
        self.press(repeat);
        let steering = self.gamepad.steering().filter(|_| is_steered);
        if let Some(by) = steering.map(|strength| strength * step.as_secs_f32()) {
            self.on_top(|top, context| top.steer(by, context));
        }
        self.on_top(|top, context| top.advance(step, context));
        self.is_animating = self.top().is_some_and(|top| top.is_animating())
            || self.gamepad.has_repeat_due()
            || steering.is_some();
        self.notices.advance(elapsed);
        // Once the window is gone, notices are left for the terminal.
        let Some((top, _)) = self.screens.last() else { return };
        let notices = self.context.take_notices();
        self.notices.add(&notices);
        if let Some(mut events) = self.context.announcements.as_mut().map(std::mem::take) {
            events.extend(notices.iter().map(without_error_codes));
            self.narration.update(top, events, &self.context);
        }
    }

    /// How long until the next frame is due, if no input comes first. None if it can wait for ever.
    pub fn next_frame(&self) -> Option<Duration> {
        if self.is_animating {
            Some(Duration::ZERO)
        } else {
            self.notices.next_change(self.notice_place()?)
        }
    }

    pub fn draw(&self) -> Canvas {
        self.draw_for(false)
    }

    /// See [`Screen::draw`] for `for_layout_test`.
    pub fn draw_for(&self, for_layout_test: bool) -> Canvas {
        let viewport = self.context.viewport;
        let mut canvas = Canvas::new(viewport.width, viewport.height, self.context.scale());
        canvas.clear(self.context.theme().ground);
        let notice_place = self.notice_place();
        if let Some(top) = self.top() {
            top.draw(&mut canvas, for_layout_test, notice_place, &self.context);
        }
        if let Some(place) = notice_place {
            self.notices.draw(&mut canvas, place, self.context.theme());
        }
        canvas
    }

    /// None while there is no notice.
    fn notice_place(&self) -> Option<Rect> {
        let top = self.top().filter(|_| !self.notices.is_empty())?;
        Some(notices::place(self.context.page(), &top.taken_places(&self.context)))
    }

    pub fn go(&mut self, next: Next) {
        let Some(&(ref top, kind)) = self.screens.last() else { return };
        let depth = self.screens.len();
        match next {
            Next::Stay => {}
            Next::Push(screen) => self.open(depth, Some(Ok(screen))),
            Next::Replace(screen) => self.open(depth - 1, Some(Ok(screen))),
            Next::Open(name, request) => {
                let game = self.registry.find(&name).and_then(|(_, module)| module.game());
                let opened = game.map(|game| open_game(game, request, &mut self.context));
                self.open(depth, opened);
            }
            Next::HandOver(value) => {
                let receivers = self.registry.games().flat_map(|(_, game)| game.receivers());
                let receiver = { receivers }.find(|receiver| (receiver.accepts)(&value));
                let opened = receiver.map(|receiver| (receiver.open)(value, &mut self.context));
                self.open(depth, opened);
            }
            Next::Back => self.switch(depth - 1, None),
            Next::Return(result) => {
                self.switch(depth - 1, None);
                self.on_top(|top, context| top.receive(result, context));
            }
            Next::Help | Next::Settings if kind == ScreenKind::UnsavedWarning => {}
            Next::Help if kind == ScreenKind::Help => self.go(Next::Back),
            Next::Settings if kind == ScreenKind::Settings => self.go(Next::Back),
            Next::Help => {
                let more = self.context.has_screen_reader().then(Narration::key_lines);
                let sheet = top.help(more.into_iter().flatten().collect(), &self.context);
                let title = top.title();
                let help = Reader::screen(move |_| (title.clone(), sheet.clone()));
                self.switch(depth, Some((help, ScreenKind::Help)));
            }
            // The settings replace an open help, and any settings beneath it.
            Next::Settings => {
                let scenes = self.screens.iter().filter(|it| it.1 == ScreenKind::Scene).count();
                let settings = SettingsScene::new(&self.registry).into();
                self.switch(scenes, Some((settings, ScreenKind::Settings)));
            }
            Next::Quit if kind == ScreenKind::UnsavedWarning => self.end(),
            Next::Quit => {
                self.leave_top();
                if self.context.store().flush() {
                    self.screens.clear();
                } else {
                    self.screens.push((UnsavedWarning::screen(), ScreenKind::UnsavedWarning));
                    self.on_top(Screen::enter);
                }
            }
        }
    }

    /// Quits without asking, for a signal or a window that nobody can see.
    pub fn end(&mut self) {
        self.switch(0, None);
    }

    fn is_steered(&self) -> bool {
        self.context.pad.is_some() && self.top().is_some_and(|top| top.is_steered(&self.context))
    }

    fn press(&mut self, press: Option<PadPress>) {
        if let Some(press) = press {
            self.on_top(|top, context| top.press(press, context));
        }
    }

    /// Calls the top scene, and goes where it says.
    pub fn on_top(&mut self, call: impl FnOnce(&mut Screen, &mut Context) -> Next) {
        if let Some((top, _)) = self.screens.last_mut() {
            let next = call(top, &mut self.context);
            self.go(next);
        }
    }

    fn deliver(&mut self, input: Input) {
        let Some((top, _)) = self.screens.last_mut() else { return };
        match (top.input(&input, &mut self.context), input) {
            (Some(next), _) => self.go(next),
            (None, Input::FileDropped(path)) => {
                let games = || self.registry.games().map(|game| game.1);
                let game = games()
                    .find(|game| game.recognises(&path))
                    .or_else(|| games().find(|game| game.opens_files()));
                let opened = game.map(|it| open_game(it, Request::File(path), &mut self.context));
                // A scene left beneath could hold an older state of the same game.
                self.open(1, opened);
            }
            (None, _) => {}
        }
    }

    /// Puts a scene on the lowest `kept` screens, or shows why there is none. `opened` is None if
    /// no game was found to open it.
    fn open(&mut self, kept: usize, opened: Option<Result<Screen, Failure>>) {
        match opened {
            Some(Ok(screen)) => self.switch(kept, Some((screen, ScreenKind::Scene))),
            Some(Err(failure)) => self.context.notify(failure.to_string()),
            None => self.context.notify(text!("no-game-opens")),
        }
    }

    /// Keeps the lowest `kept` screens, and puts a new one on them if there is one.
    fn switch(&mut self, kept: usize, new: Option<(Screen, ScreenKind)>) {
        self.leave_top();
        self.screens.truncate(kept);
        self.screens.extend(new);
        self.narration.forget_screen();
        self.on_top(Screen::enter);
    }

    fn leave_top(&mut self) {
        if let Some((top, _)) = self.screens.last_mut() {
            top.leave(&mut self.context);
        }
    }
}

fn open_game(game: &dyn Game, request: Request, context: &mut Context) -> Result<Screen, Failure> {
    log::debug!("opening {}", game.title());
    game.open(request, context)
}
