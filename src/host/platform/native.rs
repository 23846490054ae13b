//! Reaches past SDL: to the system's own window, and to Xlib for the desktop's DPI and the title.

use std::ffi::{CStr, c_char, c_int, c_ulong, c_void};
use std::{mem, ptr};

use sdl2::sys::{self, SDL_SysWMinfo, SDL_bool};
use sdl2::video::Window;

type Display = *mut c_void;
type Atom = c_ulong;
type OpenDisplay = unsafe extern "C" fn(*const c_char) -> Display;
type ResourceString = unsafe extern "C" fn(Display) -> *const c_char;
type CloseDisplay = unsafe extern "C" fn(Display) -> c_int;
type InternAtom = unsafe extern "C" fn(Display, *const c_char, c_int) -> Atom;
type ChangeProperty =
    unsafe extern "C" fn(Display, c_ulong, Atom, Atom, c_int, c_int, *const u8, c_int) -> c_int;

/// # Safety
///
/// `F` must be the function's type in Xlib.h.
unsafe fn function<F>(name: &CStr) -> Option<F> {
    // SAFETY: the library is never unloaded, and a function that is not found is null, or None.
    unsafe {
        let xlib = ptr::NonNull::new(sys::SDL_LoadObject(c"libX11.so.6".as_ptr()))?.as_ptr();
        mem::transmute_copy(&sys::SDL_LoadFunction(xlib, name.as_ptr()))
    }
}

pub fn window_info(window: &Window) -> Option<SDL_SysWMinfo> {
    // SAFETY: zeros are valid in every field, and SDL asks only that the version be filled in.
    unsafe {
        let mut info: SDL_SysWMinfo = mem::zeroed();
        sys::SDL_GetVersion(&mut info.version);
        (sys::SDL_GetWindowWMInfo(window.raw(), &mut info) == SDL_bool::SDL_TRUE).then_some(info)
    }
}

/// What `xrdb -query` prints. SDL before 2.30 reads it only if told to ignore the monitors.
pub fn x11_resources() -> Option<String> {
    // SAFETY: the types are those of Xlib.h, and the text is copied before its display is closed.
    unsafe {
        let open: OpenDisplay = function(c"XOpenDisplay")?;
        let read: ResourceString = function(c"XResourceManagerString")?;
        let close: CloseDisplay = function(c"XCloseDisplay")?;
        let display = ptr::NonNull::new(open(ptr::null()))?.as_ptr();
        let text = read(display);
        let text = (!text.is_null()).then(|| CStr::from_ptr(text).to_string_lossy().into());
        close(display);
        text
    }
}

/// SDL drops a title that is not ASCII, because that is a Rust program's locale. Under a UTF-8
/// locale it would give the title a type that tools such as xdotool cannot read.
///
/// The title is sent with the next frame. Returns None under another driver.
pub fn set_x11_title(window: &Window, title: &str) -> Option<()> {
    const BITS: c_int = 8;
    const REPLACE: c_int = 0;
    (window.subsystem().current_video_driver() == "x11").then_some(())?;
    let info = window_info(window)?;
    // SAFETY: under this driver SDL fills in the union's `x11`, whose display outlives the call.
    // The types are those of Xlib.h.
    unsafe {
        let (display, id): (Display, _) = (info.info.x11.display.cast(), info.info.x11.window);
        let intern: InternAtom = function(c"XInternAtom")?;
        let change: ChangeProperty = function(c"XChangeProperty")?;
        let atom = |name: &CStr| intern(display, name.as_ptr(), 0);
        let (utf8, length) = (atom(c"UTF8_STRING"), title.len() as c_int);
        for property in [c"WM_NAME", c"_NET_WM_NAME"].map(atom) {
            change(display, id, property, utf8, BITS, REPLACE, title.as_ptr(), length);
        }
    }
    Some(())
}
