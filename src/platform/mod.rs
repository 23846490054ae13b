//! The main loop. Only this folder names SDL.

mod audio;
mod events;
mod keys;
mod window;

use std::thread;
use std::time::{Duration, Instant};

use sdl2::event::{Event, WindowEvent};
use sdl2::{EventPump, EventSubsystem, Sdl, VideoSubsystem};

use crate::module::Registry;
use crate::module::{Context, Effect};
use crate::module::{Next, Scene};
use crate::shell::{Pace, Stage};
use audio::Speaker;
use events::Translator;
use window::Window;

#[derive(Debug, thiserror::Error)]
pub enum PlatformError {
    #[error("There is no display to open a window on.")]
    NoDisplay,
    #[error("The window failed: {0}")]
    Sdl(String),
}

impl PlatformError {
    fn sdl(error: impl ToString) -> Self {
        Self::Sdl(error.to_string())
    }
}

/// Shows `scene`, or the launcher, until the player quits. Hands the context back.
pub fn run(
    registry: &'static Registry,
    scene: Option<Box<dyn Scene>>,
    mut context: Context,
) -> Result<Context, PlatformError> {
    let (sdl, video) = start_sdl()?;
    let events = sdl.event().map_err(PlatformError::Sdl)?;
    quit_on_signals(&events);
    let pump = sdl.event_pump().map_err(PlatformError::Sdl)?;
    let window = Window::open(&video, context.settings().window)?;
    context.set_viewport(window.viewport(&pump)?);

    let waker = context.workers().waker();
    waker.set_alarm(Some(alarm(&events)?));
    let mut main_loop = MainLoop {
        stage: Stage::new(registry, scene, context),
        translator: Translator::default(),
        speaker: Speaker::new(sdl),
        window,
        video,
        pump,
    };
    let ended = main_loop.run();
    waker.set_alarm(None);
    ended.map(|()| main_loop.stage.context)
}

fn start_sdl() -> Result<(Sdl, VideoSubsystem), PlatformError> {
    sdl2::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
    sdl2::hint::set("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
    sdl2::hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    sdl2::hint::set("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
    sdl2::hint::set("SDL_WINDOWS_DPI_SCALING", "1");
    let sdl = sdl2::init().map_err(PlatformError::Sdl)?;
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

/// Hides what system libraries print while SDL tries them, unless the user asked for logs.
fn quietly<T>(attempt: impl FnOnce() -> T) -> T {
    let _gag = (log::max_level() < log::Level::Info).then(gag::Gag::stderr);
    attempt()
}

/// SDL's own handler can miss a loop that is asleep, and leaves a hang-up to kill a save.
fn quit_on_signals(events: &EventSubsystem) {
    let sender = events.event_sender();
    if let Err(error) =
        ctrlc::set_handler(move || _ = sender.push_event(Event::Quit { timestamp: 0 }))
    {
        log::warn!("signals keep their present handler: {error}");
    }
}

fn alarm(events: &EventSubsystem) -> Result<Box<dyn Fn() + Send>, PlatformError> {
    struct Wake;
    events.register_custom_event::<Wake>().map_err(PlatformError::Sdl)?;
    let sender = events.event_sender();
    // A full queue wakes the loop just as well.
    Ok(Box::new(move || _ = sender.push_custom_event(Wake)))
}

struct MainLoop {
    stage: Stage,
    translator: Translator,
    speaker: Speaker,
    window: Window,
    video: VideoSubsystem,
    pump: EventPump,
}

impl MainLoop {
    fn run(&mut self) -> Result<(), PlatformError> {
        let mut last_frame = Instant::now();
        loop {
            let now = Instant::now();
            let is_visible = self.window.is_visible();
            if is_visible {
                self.stage.advance(now - last_frame);
            }
            if self.stage.has_ended() {
                return Ok(());
            }
            if is_visible {
                self.stage.context.set_viewport(self.window.viewport(&self.pump)?);
                self.window.show(&self.stage.draw(), &self.stage.title(), &self.pump)?;
            }
            last_frame = now;
            self.apply_effects();

            let first = self.wait(if is_visible { self.stage.pace() } else { Pace::Asleep });
            // Nothing else limits the rate of frames, and a mouse can report a thousand times a second.
            thread::sleep(self.window.frame_time().saturating_sub(now.elapsed()));
            let events: Vec<Event> = first.into_iter().chain(self.pump.poll_iter()).collect();
            // Of a run of pointer moves only the last would be seen.
            let both_move = |a: &Event, b: &Event| {
                matches!((a, b), (Event::MouseMotion { .. }, Event::MouseMotion { .. }))
            };
            events.chunk_by(both_move).flat_map(<[_]>::last).for_each(|event| self.handle(event));
        }
    }

    fn wait(&mut self, pace: Pace) -> Option<Event> {
        let next_frame = match pace {
            Pace::Animating => Some(Duration::ZERO),
            Pace::After(delay) => Some(delay),
            Pace::Asleep => None,
        };
        match next_frame.into_iter().chain(self.speaker.close_when_idle()).min() {
            Some(delay) => self.pump.wait_event_timeout(delay.as_millis() as u32),
            None => Some(self.pump.wait_event()),
        }
    }

    fn handle(&mut self, event: &Event) {
        match event {
            Event::Quit { .. } => self.stage.go(Next::Quit),
            Event::Window { win_event: WindowEvent::Exposed, .. } => self.window.repaint(),
            Event::Window { win_event: WindowEvent::SizeChanged(..), .. } => {
                self.window.repaint();
                if let Some(size) = self.window.size_to_remember() {
                    self.stage
                        .context
                        .change_settings(move |settings| settings.window = Some(size));
                }
            }
            _ => {}
        }
        let points_per_pixel = self.window.points_per_pixel(&self.stage.context);
        if let Some(input) =
            self.translator.translate(event, points_per_pixel, &self.video.clipboard())
        {
            self.stage.input(&input);
        }
    }

    fn apply_effects(&mut self) {
        for effect in self.stage.context.take_effects() {
            match effect {
                Effect::Play(sound) => {
                    self.speaker.play(sound, self.stage.context.settings().volume)
                }
                Effect::Copy(text) => {
                    if let Err(error) =
                        self.video.clipboard().set_clipboard_text(&text.replace('\0', ""))
                    {
                        log::warn!("could not copy: {error}");
                    }
                }
                Effect::ToggleFullScreen => self.window.toggle_full_screen(),
            }
        }
    }
}
