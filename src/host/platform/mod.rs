//! Starts SDL and runs the main loop. Only this folder uses SDL.

mod audio;
#[cfg(windows)]
mod console;
mod error;
mod folders;
mod gamepads;
mod input;
mod native;
#[cfg(feature = "screen-reader")]
mod screen_reader;
mod texture;
mod typing;
mod window;

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use sdl2::event::{Event, WindowEvent};
use sdl2::{EventPump, EventSubsystem, Sdl, VideoSubsystem};

use crate::catalogue::Language;
use crate::module::{Context, Effect, Next, Registry, Screen};
use crate::shell::Shell;
use crate::signals::on_stop_request;
use audio::Speaker;
pub use error::PlatformError;
use error::quietly;
use gamepads::Gamepads;
use input::Translator;
#[cfg(feature = "screen-reader")]
use screen_reader::ScreenReader;
use typing::Typing;
use window::Window;

/// Shows `scene`, or the launcher, until the player quits. Hands the context back.
pub fn run(
    registry: &Registry,
    scene: Option<Screen>,
    mut context: Context,
) -> Result<Context, PlatformError> {
    #[cfg(windows)]
    console::close_unless_shared();
    let (sdl, video) = start_sdl()?;
    let events = sdl.event().map_err(PlatformError::Sdl)?;
    end_on_signals(&events);
    let pump = sdl.event_pump().map_err(PlatformError::Sdl)?;
    #[cfg(feature = "screen-reader")]
    let mut screen_reader = None;
    let window = Window::open(&video, context.settings().window, |_window| {
        #[cfg(feature = "screen-reader")]
        (screen_reader = ScreenReader::new(_window, context.inbox.clone()));
    })?;
    (context.desktop_language, context.use_language) =
        (Language::of_desktop(), Language::use_in_window);
    context.viewport = window.viewport(&pump)?;

    *context.inbox.waker.lock() = Some(waker(&events)?);
    let gamepads = Gamepads::new(sdl.clone(), context.inbox.clone());
    let mut main_loop = MainLoop {
        shell: Shell::new(registry, scene, context),
        translator: Translator::default(),
        typing: Typing::new(video.text_input()),
        gamepads,
        speaker: Speaker::new(sdl),
        #[cfg(feature = "screen-reader")]
        screen_reader,
        new_size: None,
        window,
        video,
        pump,
    };
    let ended = main_loop.run();
    let mut context = main_loop.shell.context;
    context.use_language = |_| {};
    Language::ENGLISH.use_in_window();
    *context.inbox.waker.lock() = None;
    if let Some(size) = main_loop.new_size {
        context.change_settings(move |settings| settings.window = Some(size));
    }
    ended.map(|()| context)
}

fn start_sdl() -> Result<(Sdl, VideoSubsystem), PlatformError> {
    sdl2::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
    sdl2::hint::set("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
    sdl2::hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    sdl2::hint::set("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
    // We do the scaling. SDL's own leaves the window's surface too small for the window.
    sdl2::hint::set("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    Typing::set_hints();
    let sdl = sdl2::init().map_err(PlatformError::Sdl)?;
    // sdl2-compat has just turned this on, which would make every point a single pixel.
    sdl2::hint::set("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0");
    let video = quietly(|| sdl.video()).map_err(|error| {
        log::info!("no video: {error}");
        PlatformError::NoDisplay
    })?;

    // With no display SDL falls back on a driver that shows nothing and waits for ever.
    let driver = video.current_video_driver();
    let asked_for = std::env::var("SDL_VIDEODRIVER").is_ok_and(|names| names.contains(driver));
    if matches!(driver, "offscreen" | "dummy" | "evdev") && !asked_for {
        return Err(PlatformError::NoDisplay);
    }
    if driver == "x11" {
        // X11 takes pixels as they are. Loading OpenGL to pass them on costs time and memory.
        sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    }
    log::debug!("SDL {} with {driver}", sdl2::version::version());
    Ok((sdl, video))
}

/// A signal quits as the window's close button does, but with no question about unsaved work.
static IS_SIGNALLED: AtomicBool = AtomicBool::new(false);

/// SDL's own handler can miss a loop that is asleep, and lets a hang-up interrupt a save.
fn end_on_signals(events: &EventSubsystem) {
    let sender = events.event_sender();
    let handler = move || {
        IS_SIGNALLED.store(true, Ordering::Relaxed);
        _ = sender.push_event(Event::Quit { timestamp: 0 });
    };
    if let Err(error) = on_stop_request(handler) {
        log::warn!("signals keep their present handler: {error}");
    }
}

fn waker(events: &EventSubsystem) -> Result<Box<dyn Fn() + Send>, PlatformError> {
    struct Wake;
    events.register_custom_event::<Wake>().map_err(PlatformError::Sdl)?;
    let sender = events.event_sender();
    // A full queue wakes the loop just as well.
    Ok(Box::new(move || _ = sender.push_custom_event(Wake)))
}

/// How often a hidden window looks for events, where it cannot sleep until one comes.
const HIDDEN_POLL: Duration = Duration::from_millis(100);

struct MainLoop {
    shell: Shell,
    translator: Translator,
    typing: Typing,
    gamepads: Gamepads,
    speaker: Speaker,
    #[cfg(feature = "screen-reader")]
    screen_reader: Option<ScreenReader>,
    /// Saved once, at the end, since a drag of the window's corner gives hundreds.
    new_size: Option<(u32, u32)>,
    window: Window,
    video: VideoSubsystem,
    pump: EventPump,
}

impl MainLoop {
    fn run(&mut self) -> Result<(), PlatformError> {
        let mut last_frame = Instant::now();
        loop {
            let now = Instant::now();
            #[cfg(feature = "screen-reader")]
            self.screen_reader.iter_mut().for_each(|reader| reader.receive(&mut self.shell));
            let is_visible = self.window.is_visible();
            if is_visible {
                self.shell.context.viewport = self.window.viewport(&self.pump)?;
                self.shell.advance(now - last_frame);
            } else {
                self.shell.context.workers.interrupt();
            }
            if self.shell.has_ended() {
                return Ok(());
            }
            if is_visible {
                self.window.show(&self.shell.draw(), &self.shell.title(), &self.pump)?;
                #[cfg(feature = "screen-reader")]
                if let Some(reader) = &mut self.screen_reader {
                    reader.send(&self.shell, &self.window.window);
                }
            }
            last_frame = now;
            self.apply_effects();
            let scale = self.window.points_per_pixel(&self.shell.context);
            self.typing.follow(self.shell.caret(), scale);

            let first = self.wait(self.shell.next_frame().filter(|_| is_visible));
            // Nothing else limits the rate of frames, and a mouse can report a thousand times a second.
            thread::sleep(self.window.frame_time().saturating_sub(now.elapsed()));
            let events: Vec<Event> = first.into_iter().chain(self.pump.poll_iter()).collect();
            // Of several pointer moves in a row, only the last matters.
            let both_move = |a: &Event, b: &Event| {
                matches!((a, b), (Event::MouseMotion { .. }, Event::MouseMotion { .. }))
            };
            events.chunk_by(both_move).flat_map(<[_]>::last).for_each(|event| self.handle(event));
        }
    }

    fn wait(&mut self, next_frame: Option<Duration>) -> Option<Event> {
        let limit = next_frame.into_iter().chain(self.speaker.close_when_idle()).min();
        let interval =
            if self.window.is_visible() { self.window.frame_time() } else { HIDDEN_POLL };
        self.gamepads.wait(&mut self.pump, limit, interval)
    }

    fn handle(&mut self, event: &Event) {
        match event {
            Event::Quit { .. }
                if self.window.is_visible() && !IS_SIGNALLED.load(Ordering::Relaxed) =>
            {
                self.shell.go(Next::Quit)
            }
            Event::Quit { .. } => self.shell.end(),
            Event::Window { win_event: WindowEvent::Exposed, .. } => self.window.repaint(),
            Event::Window { win_event: WindowEvent::SizeChanged(..), .. } => {
                self.window.repaint();
                self.new_size = self.window.size_to_remember().or(self.new_size);
            }
            _ => {}
        }
        if let Some((event, brand)) = self.gamepads.translate(event) {
            self.shell.pad(event, brand);
        }
        let typing = self.typing.translate(event).filter(|_| self.shell.caret().is_some());
        let points_per_pixel = self.window.points_per_pixel(&self.shell.context);
        let input = self.translator.translate(event, points_per_pixel, &self.video.clipboard());
        for input in input.into_iter().chain(typing) {
            self.shell.input(input, Duration::from_millis(event.get_timestamp().into()));
        }
    }

    fn apply_effects(&mut self) {
        for effect in std::mem::take(&mut self.shell.context.effects) {
            let context = &self.shell.context;
            match effect {
                Effect::Play(sound) => self.speaker.play(sound, context.settings().volume),
                Effect::Copy(text) => {
                    let text = text.replace('\0', "");
                    if let Err(error) = self.video.clipboard().set_clipboard_text(&text) {
                        log::warn!("could not copy: {error}");
                    }
                }
                Effect::Paste => {
                    context.inbox.wake();
                    let text = input::clipboard_text(&self.video.clipboard()).unwrap_or_default();
                    self.shell.input(crate::input::Input::Pasted(text), Duration::ZERO);
                }
                Effect::ShowFolder(folder) => folders::show(folder, context.inbox.clone()),
                Effect::ToggleFullScreen => self.window.toggle_full_screen(),
            }
        }
    }
}
