//! The window's title on X11, where SDL drops one that the C library's locale cannot spell.
//!
//! A Rust program's locale is ASCII. Under a UTF-8 locale SDL gives `WM_NAME` a type that tools
//! such as xdotool cannot read, so the title is set here, with no locale.

use std::ffi::{CStr, c_char, c_int, c_ulong, c_void};
use std::mem;

use sdl2::sys::{
    SDL_GetVersion, SDL_GetWindowWMInfo, SDL_LoadFunction, SDL_LoadObject, SDL_SysWMinfo,
    SDL_UnloadObject, SDL_bool,
};
use sdl2::video::Window;

type Display = *mut c_void;
type Atom = c_ulong;
type InternAtom = unsafe extern "C" fn(Display, *const c_char, c_int) -> Atom;
type ChangeProperty =
    unsafe extern "C" fn(Display, c_ulong, Atom, Atom, c_int, c_int, *const u8, c_int) -> c_int;

/// Does nothing under another driver. The title is sent with the next frame.
pub(super) fn set_x11_title(window: &Window, title: &str) {
    const BITS: c_int = 8;
    const REPLACE: c_int = 0;
    if window.subsystem().current_video_driver() != "x11" {
        return;
    }
    // SAFETY: under this driver SDL fills in the union's `x11`, whose display outlives the call.
    // The types are those of Xlib.h, and a function that is missing is None.
    unsafe {
        let mut info: SDL_SysWMinfo = mem::zeroed();
        SDL_GetVersion(&mut info.version);
        if SDL_GetWindowWMInfo(window.raw(), &mut info) == SDL_bool::SDL_FALSE {
            return;
        }
        let (display, id): (Display, _) = (info.info.x11.display.cast(), info.info.x11.window);
        let library = SDL_LoadObject(c"libX11.so.6".as_ptr());
        if library.is_null() {
            return;
        }
        let function = |name: &CStr| SDL_LoadFunction(library, name.as_ptr());
        let intern = mem::transmute::<*mut c_void, Option<InternAtom>>(function(c"XInternAtom"));
        let change =
            mem::transmute::<*mut c_void, Option<ChangeProperty>>(function(c"XChangeProperty"));
        if let Some((intern, change)) = intern.zip(change) {
            let atom = |name: &CStr| intern(display, name.as_ptr(), 0);
            let (utf8, length) = (atom(c"UTF8_STRING"), title.len() as c_int);
            for property in [c"WM_NAME", c"_NET_WM_NAME"].map(atom) {
                change(display, id, property, utf8, BITS, REPLACE, title.as_ptr(), length);
            }
        }
        SDL_UnloadObject(library);
    }
}
