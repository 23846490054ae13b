//! Shows pixels through a renderer, where the window's own surface has too low a resolution.
//!
//! On Wayland, SDL 2.26 measures that surface in points and stretches it. The `sdl2` crate's
//! textures borrow from their renderer, so no struct can hold both; hence the raw calls.

use std::ptr::{self, NonNull};

use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::render::TextureAccess;
use sdl2::surface::SurfaceRef;
use sdl2::sys;

use super::error::PlatformError;

pub(super) struct WindowTexture {
    renderer: NonNull<sys::SDL_Renderer>,
    texture: Option<(NonNull<sys::SDL_Texture>, (u32, u32))>,
    /// A handle that keeps the window open for as long as the renderer needs it.
    _window: sdl2::video::Window,
}

impl WindowTexture {
    pub const FORMAT: PixelFormatEnum = PixelFormatEnum::RGB888;

    pub fn new(window: &sdl2::video::Window) -> Result<Self, PlatformError> {
        // SAFETY: the window is open.
        let renderer = non_null(unsafe { sys::SDL_CreateRenderer(window.raw(), -1, 0) })?;
        Ok(Self { renderer, texture: None, _window: window.clone() })
    }

    /// The window's size in pixels.
    pub fn size(&self) -> (u32, u32) {
        let (mut width, mut height) = (1, 1);
        // SAFETY: the renderer lives until `drop`.
        unsafe { sys::SDL_GetRendererOutputSize(self.renderer.as_ptr(), &mut width, &mut height) };
        (width.max(1) as u32, height.max(1) as u32)
    }

    /// Shows `picture`, which differs from the last one only in `changed`.
    pub fn show(&mut self, picture: &SurfaceRef, changed: &[Rect]) -> Result<(), PlatformError> {
        assert_eq!(picture.pixel_format_enum(), Self::FORMAT);
        let (renderer, texture) = (self.renderer.as_ptr(), self.texture(picture.size())?.as_ptr());
        let pitch = picture.pitch() as usize;
        picture.with_lock(|bytes| {
            for area in changed.iter().filter_map(|area| area.intersection(picture.rect())) {
                let first = &bytes[area.y as usize * pitch + area.x as usize * size_of::<u32>()..];
                // SAFETY: the area lies within the picture, which has the texture's size and format.
                unsafe {
                    sys::SDL_UpdateTexture(texture, area.raw(), first.as_ptr().cast(), pitch as i32)
                };
            }
        });
        // SAFETY: the texture is this renderer's, and null stands for the whole.
        unsafe {
            sys::SDL_RenderCopy(renderer, texture, ptr::null(), ptr::null());
            sys::SDL_RenderPresent(renderer);
        }
        Ok(())
    }

    fn texture(&mut self, size: (u32, u32)) -> Result<NonNull<sys::SDL_Texture>, PlatformError> {
        if let Some((old_texture, _)) = self.texture.take_if(|(_, old)| *old != size) {
            // SAFETY: this was the only pointer to it.
            unsafe { sys::SDL_DestroyTexture(old_texture.as_ptr()) };
        }
        if let Some((texture, _)) = self.texture {
            return Ok(texture);
        }
        let (format, access) = (Self::FORMAT as u32, TextureAccess::Static as i32);
        let (width, height) = (size.0 as i32, size.1 as i32);
        // SAFETY: the renderer lives until `drop`.
        let texture = non_null(unsafe {
            sys::SDL_CreateTexture(self.renderer.as_ptr(), format, access, width, height)
        })?;
        self.texture = Some((texture, size));
        Ok(texture)
    }
}

impl Drop for WindowTexture {
    fn drop(&mut self) {
        // SAFETY: nothing uses the renderer after this, nor the texture, which goes with it.
        unsafe { sys::SDL_DestroyRenderer(self.renderer.as_ptr()) };
    }
}

fn non_null<T>(pointer: *mut T) -> Result<NonNull<T>, PlatformError> {
    NonNull::new(pointer).ok_or_else(|| PlatformError::Sdl(sdl2::get_error()))
}
