//! How much larger than usual things should be, on desktops that leave scaling to the program.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::{mem, ptr};

use sdl2::VideoSubsystem;
use sdl2::sys::{SDL_LoadFunction, SDL_LoadObject, SDL_UnloadObject};

const USUAL_DPI: f32 = 96.0;

pub(super) enum DesktopScale {
    Fixed(f32),
    /// Each monitor has its own setting, which can change at any time.
    ByDisplay,
}

impl DesktopScale {
    pub fn of(video: &VideoSubsystem) -> Self {
        match video.current_video_driver() {
            "windows" => Self::ByDisplay,
            "x11" => {
                let setting = x_resources().as_deref().and_then(xft_dpi).map(from_setting);
                let measure = || dpi(video, 0).map(from_measure);
                Self::Fixed(setting.or_else(measure).unwrap_or(1.0))
            }
            // Elsewhere a window simply has more pixels than points.
            _ => Self::Fixed(1.0),
        }
    }

    pub fn on(&self, video: &VideoSubsystem, display: i32) -> f32 {
        match *self {
            Self::Fixed(scale) => scale,
            Self::ByDisplay => dpi(video, display).map_or(1.0, from_setting),
        }
    }
}

fn dpi(video: &VideoSubsystem, display: i32) -> Option<f32> {
    video.display_dpi(display).ok().map(|(_, across, _)| across).filter(|dpi| dpi.is_finite())
}

/// In eighths, which keep the 8-pixel grid on whole pixels.
fn from_setting(dpi: f32) -> f32 {
    ((dpi / USUAL_DPI * 8.0).round() / 8.0).clamp(1.0, 5.0)
}

/// In halves, rounding down, since screens report their size loosely.
fn from_measure(dpi: f32) -> f32 {
    ((dpi / USUAL_DPI * 2.0 + 0.1).floor() / 2.0).clamp(1.0, 3.0)
}

fn xft_dpi(resources: &str) -> Option<f32> {
    let value = resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:"))?;
    value.trim().parse().ok().filter(|dpi: &f32| dpi.is_normal() && *dpi > 0.0)
}

/// What `xrdb -query` prints. SDL before 2.30 reads it only if told to overlook the monitors.
fn x_resources() -> Option<String> {
    type Open = unsafe extern "C" fn(*const c_char) -> *mut c_void;
    type Read = unsafe extern "C" fn(*mut c_void) -> *const c_char;
    type Close = unsafe extern "C" fn(*mut c_void) -> c_int;
    // SAFETY: the types are those of Xlib.h, a function that is not found is null and so `None`,
    // and the text is copied before its display is closed.
    unsafe {
        let xlib = ptr::NonNull::new(SDL_LoadObject(c"libX11.so.6".as_ptr()))?.as_ptr();
        let find = |name: &CStr| SDL_LoadFunction(xlib, name.as_ptr());
        let read_all = || {
            let open = mem::transmute::<*mut c_void, Option<Open>>(find(c"XOpenDisplay"))?;
            let read =
                mem::transmute::<*mut c_void, Option<Read>>(find(c"XResourceManagerString"))?;
            let close = mem::transmute::<*mut c_void, Option<Close>>(find(c"XCloseDisplay"))?;
            let display = ptr::NonNull::new(open(ptr::null()))?.as_ptr();
            let text = read(display);
            let text = (!text.is_null()).then(|| CStr::from_ptr(text).to_string_lossy().into());
            close(display);
            text
        };
        let resources = read_all();
        SDL_UnloadObject(xlib);
        resources
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_setting_is_followed_closely_and_a_measure_loosely() {
        let dpis = [72.0, 96.0, 120.0, 144.0, 168.0, 192.0];
        assert_eq!(dpis.map(from_setting), [1.0, 1.0, 1.25, 1.5, 1.75, 2.0]);
        assert_eq!(dpis.map(from_measure), [1.0, 1.0, 1.0, 1.5, 1.5, 2.0]);
    }

    #[test]
    fn only_a_usable_xft_dpi_counts() {
        assert_eq!(xft_dpi("Xcursor.size:\t48\nXft.dpi:\t192\nXft.hinting:\t1\n"), Some(192.0));
        assert_eq!(xft_dpi("Xft.dpi: 143.5"), Some(143.5));
        for resources in ["", "Xft.dpi:\t", "Xft.dpi:\t0", "Xft.dpi:\t-1", "Xft.dpi:\tnan"] {
            assert_eq!(xft_dpi(resources), None, "{resources:?}");
        }
    }
}
