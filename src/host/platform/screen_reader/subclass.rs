//! AccessKit's adapters for Windows and macOS, which attach themselves to SDL's window.

use accesskit::TreeUpdate;
use sdl2::video::Window;

use super::handler::Handler;
use crate::platform::native::window_info;

#[cfg(windows)]
pub struct Adapter(accesskit_windows::SubclassingAdapter);

#[cfg(windows)]
impl Adapter {
    pub fn new(window: &Window, handler: Handler) -> Option<Self> {
        let handle = accesskit_windows::HWND(native_handle(window)?);
        Some(Self(accesskit_windows::SubclassingAdapter::new(handle, handler.clone(), handler)))
    }

    pub fn update(&mut self, _: &Window, update: impl FnOnce() -> TreeUpdate) {
        self.0.update_if_active(update).into_iter().for_each(|events| events.raise());
    }
}

#[cfg(target_os = "macos")]
pub struct Adapter(accesskit_macos::SubclassingAdapter);

#[cfg(target_os = "macos")]
impl Adapter {
    pub fn new(window: &Window, handler: Handler) -> Option<Self> {
        let handle = native_handle(window)?;
        // SAFETY: SDL's window is an NSWindow of this class with a content view. The program opens
        // one window, and its code is never unloaded.
        unsafe {
            accesskit_macos::add_focus_forwarder_to_window_class("SDLWindow");
            let adapter = accesskit_macos::SubclassingAdapter::for_window;
            Some(Self(adapter(handle, handler.clone(), handler)))
        }
    }

    pub fn update(&mut self, window: &Window, update: impl FnOnce() -> TreeUpdate) {
        let changes = self.0.update_if_active(update);
        let focus = self.0.update_view_focus_state(window.has_input_focus());
        changes.into_iter().chain(focus).for_each(|events| events.raise());
    }
}

impl Adapter {
    /// Every screen reader here hears announcements.
    pub fn announces_by_name(&self) -> bool {
        false
    }
}

/// The window's HWND or NSWindow.
fn native_handle(window: &Window) -> Option<*mut std::ffi::c_void> {
    let info = window_info(window)?;
    // SAFETY: on both systems the union starts with that pointer.
    Some(unsafe { std::ptr::from_ref(&info.info).cast::<*mut std::ffi::c_void>().read() })
}
