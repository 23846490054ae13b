//! AccessKit's adapter for AT-SPI, which is how Linux and the BSDs reach a screen reader.

use std::time::Duration;

use accesskit::TreeUpdate;
use futures_lite::future::block_on;
use sdl2::video::Window;
use zbus::connection::{Builder, Connection};

use super::handler::Handler;

/// A bus that does not answer must not hold up the window for long.
const TIMEOUT: Duration = Duration::from_millis(250);

pub struct Adapter {
    adapter: accesskit_unix::Adapter,
    /// Opened for the first announcement.
    bus: Option<Connection>,
}

impl Adapter {
    pub fn new(_: &Window, handler: Handler) -> Option<Self> {
        let adapter = accesskit_unix::Adapter::new(handler.clone(), handler.clone(), handler);
        Some(Self { adapter, bus: None })
    }

    pub fn update(&mut self, window: &Window, update: impl FnOnce() -> TreeUpdate) {
        let ((x, y), (width, height)) = (window.position(), window.size());
        let [x, y, width, height] = [x.into(), y.into(), width.into(), f64::from(height)];
        let place = accesskit::Rect::new(x, y, x + width, y + height);
        self.adapter.set_root_window_bounds(place, place);
        self.adapter.update_if_active(update);
        self.adapter.update_window_focus_state(window.has_input_focus());
    }

    /// Debian 12's Orca 43 does not listen for announcements, but says a window's new name.
    pub fn announces_by_name(&mut self) -> bool {
        let events = block_on(self.events_listened_for()).unwrap_or_else(|error| {
            log::info!("the screen reader could not be asked what it listens for: {error}");
            self.bus = None;
            Vec::new()
        });
        let is_heard = |name| events.iter().any(|(_, event)| event.contains(name));
        is_heard("AccessibleName") && !is_heard("Announcement")
    }

    /// Each client's address, with an event that it listens for.
    async fn events_listened_for(&mut self) -> zbus::Result<Vec<(String, String)>> {
        const LAUNCHER: Option<&str> = Some("org.a11y.Bus");
        const REGISTRY: Option<&str> = Some("org.a11y.atspi.Registry");
        let bus = match &self.bus {
            Some(bus) => bus,
            None => {
                let session = Builder::session()?.method_timeout(TIMEOUT).build().await?;
                let reply =
                    session.call_method(LAUNCHER, "/org/a11y/bus", LAUNCHER, "GetAddress", &());
                let address: String = reply.await?.body().deserialize()?;
                self.bus.insert(Builder::address(&*address)?.method_timeout(TIMEOUT).build().await?)
            }
        };
        let path = "/org/a11y/atspi/registry";
        let reply = bus.call_method(REGISTRY, path, REGISTRY, "GetRegisteredEvents", &()).await?;
        reply.body().deserialize()
    }
}
