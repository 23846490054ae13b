//! Opens gamepads as they are plugged in, reads them, and waits for events without polling.

use std::cell::OnceCell;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{io, thread};

use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::{Event, WindowEvent};
use sdl2::{EventPump, GameControllerSubsystem, Sdl};

use super::error::quietly;
use crate::input::{PadAxis, PadBrand, PadButton, PadEvent};
use crate::messages::Inbox;

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// The hint with which SDL reads the gamepads, and wakes every three seconds to look for more.
const AUTO_UPDATE: &str = "SDL_AUTO_UPDATE_JOYSTICKS";

pub(super) struct Gamepads {
    open: Vec<GameController>,
    /// Started by the first wait, so that the first picture does not wait for it. Pads that are
    /// already plugged in then arrive as events, as later ones do.
    subsystem: OnceCell<Option<GameControllerSubsystem>>,
    watch: Option<DeviceWatch>,
    sdl: Sdl,
}

impl Gamepads {
    pub fn new(sdl: Sdl, inbox: Inbox) -> Self {
        let watch = DeviceWatch::start(Path::new("/dev"), move || inbox.wake())
            .inspect_err(|error| log::debug!("SDL will keep looking for gamepads: {error}"));
        Self { open: Vec::new(), subsystem: OnceCell::new(), watch: watch.ok(), sdl }
    }

    fn subsystem(&self) -> Option<&GameControllerSubsystem> {
        let start = || quietly(|| self.sdl.game_controller());
        let warn = |error: &String| log::warn!("no gamepads: {error}");
        self.subsystem.get_or_init(|| start().inspect_err(warn).ok()).as_ref()
    }

    pub fn translate(&mut self, event: &Event) -> Option<(PadEvent, PadBrand)> {
        let (which, event) = match *event {
            Event::ControllerDeviceAdded { which, .. } => {
                match self.subsystem()?.open(which) {
                    Ok(pad) => self.open.push(pad),
                    Err(error) => log::warn!("could not open a gamepad: {error}"),
                }
                return None;
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.open.retain(|pad| pad.instance_id() != which && pad.attached());
                (which, PadEvent::Lost)
            }
            Event::Window { win_event: WindowEvent::FocusLost, .. } => (0, PadEvent::Lost),
            Event::ControllerButtonDown { which, button: pressed, .. } => {
                (which, PadEvent::Down(button(pressed)?))
            }
            Event::ControllerButtonUp { which, button: pressed, .. } => {
                (which, PadEvent::Up(button(pressed)?))
            }
            Event::ControllerAxisMotion { which, axis: moved, value, .. } => {
                (which, PadEvent::Moved(axis(moved)?, f32::from(value) / f32::from(i16::MAX)))
            }
            _ => return None,
        };
        let pad = self.open.iter().find(|pad| pad.instance_id() == which);
        let brand = match pad.and_then(GameController::vendor_id) {
            Some(SONY) => PadBrand::PlayStation,
            Some(NINTENDO) => PadBrand::Nintendo,
            _ => PadBrand::Xbox,
        };
        Some((event, brand))
    }

    /// The next event, within `limit` if there is one. With a joystick plugged in SDL cannot sleep,
    /// and would look a thousand times a second, so this looks once in each `interval`.
    pub fn wait(
        &self,
        pump: &mut EventPump,
        limit: Option<Duration>,
        interval: Duration,
    ) -> Option<Event> {
        let (start, subsystem) = (Instant::now(), self.subsystem());
        let left = || limit.map(|limit| limit.saturating_sub(start.elapsed()));
        loop {
            // This also finds new gamepads, so whatever wakes the loop is a chance to.
            if let event @ Some(_) = pump.poll_event() {
                return event;
            }
            if !subsystem.is_some_and(|pads| self.needs_polling(pads)) {
                return self.sleep(pump, left());
            }
            match left() {
                Some(Duration::ZERO) => return None,
                left => thread::sleep(left.unwrap_or(interval).min(interval)),
            }
        }
    }

    fn needs_polling(&self, pads: &GameControllerSubsystem) -> bool {
        pads.num_joysticks().is_ok_and(|count| count > 0)
            || self.watch.as_ref().is_some_and(|watch| watch.is_settling(Instant::now()))
    }

    fn sleep(&self, pump: &mut EventPump, limit: Option<Duration>) -> Option<Event> {
        if self.watch.as_ref().is_some_and(DeviceWatch::is_running) {
            sdl2::hint::set(AUTO_UPDATE, "0");
        }
        let event = match limit {
            Some(limit) => pump.wait_event_timeout(limit.as_millis() as u32),
            None => Some(pump.wait_event()),
        };
        sdl2::hint::set(AUTO_UPDATE, "1");
        event
    }
}

fn button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::A => PadButton::A,
        Button::B => PadButton::B,
        Button::X => PadButton::X,
        Button::Y => PadButton::Y,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::LeftShoulder => PadButton::LeftBumper,
        Button::RightShoulder => PadButton::RightBumper,
        Button::Back => PadButton::Select,
        Button::Start => PadButton::Start,
        _ => return None,
    })
}

fn axis(axis: Axis) -> Option<PadAxis> {
    match axis {
        Axis::LeftX => Some(PadAxis::Across),
        Axis::LeftY => Some(PadAxis::Down),
        Axis::RightX => None,
        Axis::RightY => Some(PadAxis::Page),
        Axis::TriggerLeft => Some(PadAxis::LeftTrigger),
        Axis::TriggerRight => Some(PadAxis::RightTrigger),
    }
}

/// How long after a change a gamepad may still turn up. udev has to give access to it, and SDL's
/// slowest way of finding it looks every three seconds.
const SETTLING: Duration = Duration::from_secs(5);

/// Learns of new devices from Linux, so that the program need not keep waking to look for them.
struct DeviceWatch {
    /// Shared with the watching thread for as long as that runs.
    changed_at: Arc<Mutex<Option<Instant>>>,
}

impl DeviceWatch {
    /// Calls `wake` when a file comes, or its access changes, in `devices` or its `input` folder.
    #[cfg(target_os = "linux")]
    pub fn start(devices: &Path, wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        use rustix::fs::inotify::{self, CreateFlags, WatchFlags};
        use rustix::io::{Errno, read, retry_on_intr};

        let changes = WatchFlags::CREATE | WatchFlags::MOVED_TO | WatchFlags::ATTRIB;
        let (queue, input) = (inotify::init(CreateFlags::CLOEXEC)?, devices.join("input"));
        // That folder comes with the first input device.
        let watch_input = move |queue: &_| match inotify::add_watch(queue, &input, changes) {
            Ok(_) | Err(Errno::NOENT) => Ok(()),
            Err(error) => Err(error),
        };
        inotify::add_watch(&queue, devices, changes)?;
        watch_input(&queue)?;

        let watch = Self { changed_at: Arc::default() };
        let changed_at = Arc::clone(&watch.changed_at);
        std::thread::Builder::new().spawn(move || {
            let next_change = || retry_on_intr(|| read(&queue, &mut [0; 1024]));
            while next_change().and_then(|_| watch_input(&queue)).is_ok()
                && let Ok(()) = changed_at.lock().map(|mut at| *at = Some(Instant::now()))
            {
                wake();
            }
            drop(changed_at);
            wake();
        })?;
        Ok(watch)
    }

    #[cfg(not(target_os = "linux"))]
    pub fn start(_devices: &Path, _wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Whether its thread is still watching.
    pub fn is_running(&self) -> bool {
        Arc::strong_count(&self.changed_at) > 1
    }

    /// Whether a gamepad may be about to turn up.
    pub fn is_settling(&self, now: Instant) -> bool {
        self.changed_at.lock().is_ok_and(|at| at.is_some_and(|at| now < at + SETTLING))
    }
}

#[cfg(test)]
mod tests {
    use sdl2::sys::{self, SDL_JoystickType};

    use super::*;
    use crate::draw::Point;
    use crate::harness::Harness;
    use crate::module::{Context, Next, Registry, Scene};
    use crate::ui::{Command, Layout, View};

    /// Shows how often X was pressed, and whether the stick has pushed down.
    #[derive(Default)]
    struct Probe {
        presses: u32,
        depth: f32,
    }

    impl Scene for Probe {
        /// How far the stick moved, or None for the button.
        type Action = Option<Point>;

        fn title(&self) -> String {
            format!("Presses: {}. Moved down: {}", self.presses, self.depth > 0.0)
        }

        fn view(&self, _: &Context) -> View<'_, Option<Point>> {
            let turn = Command::new(None, "Turn").button(PadButton::X, "Turn");
            View::new(self.title(), Layout::stack().keys([turn, Command::stick(Some)]))
        }

        fn act(&mut self, moved: Option<Point>, _: &mut Context) -> Next {
            match moved {
                Some(by) => self.depth += by.y,
                None => self.presses += 1,
            }
            Next::Stay
        }
    }

    /// SDL's virtual controller, and the game that it plays.
    struct Rig {
        pads: Gamepads,
        pump: EventPump,
        game: Harness,
    }

    impl Rig {
        /// The virtual one is the last that was plugged in.
        fn joystick(&self) -> *mut sys::SDL_Joystick {
            let id = self.pads.open.last().unwrap().instance_id();
            // SAFETY: SDL is running, and the result is only handed back to it.
            unsafe { sys::SDL_JoystickFromInstanceID(id as i32) }
        }

        fn deliver(&mut self) {
            while let Some(event) =
                self.pads.wait(&mut self.pump, Some(Duration::ZERO), Duration::ZERO)
            {
                self.pads.translate(&event).into_iter().for_each(|(event, _)| self.game.pad(event));
            }
        }

        fn press(&mut self, button: Button) {
            for state in [1, 0] {
                // SAFETY: the joystick is open.
                unsafe { sys::SDL_JoystickSetVirtualButton(self.joystick(), button as i32, state) };
                self.deliver();
            }
        }

        fn lean(&mut self, axis: Axis, value: i16) {
            // SAFETY: the joystick is open.
            unsafe { sys::SDL_JoystickSetVirtualAxis(self.joystick(), axis as i32, value) };
            self.deliver();
        }
    }

    #[test]
    fn a_virtual_controller_that_is_plugged_in_late_steers_and_can_be_pulled_out() {
        sdl2::hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
        sdl2::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
        let sdl = sdl2::init().unwrap();
        let (pads, pump) =
            (Gamepads::new(sdl.clone(), Inbox::default()), sdl.event_pump().unwrap());
        let mut rig = Rig { pads, pump, game: Harness::new(&Registry::default()) };
        rig.game.show(Probe::default());
        rig.deliver();

        let kind = SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        // SAFETY: SDL's joysticks are running.
        let device = unsafe { sys::SDL_JoystickAttachVirtual(kind, 6, 15, 0) };
        rig.deliver();
        // A trigger rests at the bottom of its axis.
        [Axis::TriggerLeft, Axis::TriggerRight].into_iter().for_each(|it| rig.lean(it, i16::MIN));
        [Button::X, Button::X].into_iter().for_each(|button| rig.press(button));
        rig.game.assert_shows("B Back X Turn");
        rig.lean(Axis::LeftY, i16::MAX);
        (0..30).for_each(|_| rig.game.advance(Duration::from_millis(50)));
        rig.game.assert_shows("Presses: 2. Moved down: true");

        // SAFETY: it is the device that was attached above.
        unsafe { sys::SDL_JoystickDetachVirtual(device) };
        let count = rig.pads.open.len();
        rig.deliver();
        assert_eq!(rig.pads.open.len(), count - 1);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn each_step_of_plugging_in_wakes_the_loop_and_then_it_may_sleep_again() {
        use std::fs::{self, Permissions};
        use std::os::unix::fs::PermissionsExt;
        use std::sync::mpsc;

        let devices = tempfile::tempdir().unwrap();
        let (input, (alarm, woken)) = (devices.path().join("input"), mpsc::channel());
        let watch = DeviceWatch::start(devices.path(), move || _ = alarm.send(())).unwrap();
        assert!(!watch.is_settling(Instant::now()));

        let steps: [&dyn Fn() -> io::Result<()>; 4] = [
            &|| fs::create_dir(&input),
            &|| fs::write(input.join("event7"), ""),
            &|| fs::set_permissions(input.join("event7"), Permissions::from_mode(0o660)),
            &|| fs::write(devices.path().join("hidraw0"), ""),
        ];
        for step in steps {
            let before = Instant::now();
            step().unwrap();
            woken.recv_timeout(Duration::from_secs(60)).unwrap();
            assert!(watch.is_settling(before + SETTLING));
        }
        assert!(watch.is_running() && !watch.is_settling(Instant::now() + SETTLING));
    }

    #[test]
    fn a_folder_that_cannot_be_watched_is_an_error() {
        let devices = tempfile::tempdir().unwrap();
        assert!(DeviceWatch::start(&devices.path().join("missing"), || {}).is_err());
    }
}
