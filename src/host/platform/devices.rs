//! Hears of new devices from Linux, so that the program need not keep waking to look for a gamepad.

use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// How long after a change a gamepad may still turn up. udev has to give access to it, and SDL's
/// slowest way of finding it looks every three seconds.
const SETTLING: Duration = Duration::from_secs(5);

pub(super) struct DeviceWatch {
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

    /// Whether the next change will be heard of.
    pub fn is_running(&self) -> bool {
        Arc::strong_count(&self.changed_at) > 1
    }

    /// Whether a gamepad may be about to turn up.
    pub fn is_settling(&self, now: Instant) -> bool {
        self.changed_at.lock().is_ok_and(|at| at.is_some_and(|at| now < at + SETTLING))
    }
}

#[cfg(test)]
#[cfg(target_os = "linux")]
mod tests {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn each_step_of_plugging_in_wakes_the_loop_and_then_it_may_sleep_again() {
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
