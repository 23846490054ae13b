//! How large an interface pixel is.

use crate::draw::Size;
use crate::store::InterfaceSize;

/// The size that screens are designed at, and that the window first opens at.
pub const USUAL_SIZE: (u32, u32) = (1100, 760);
/// The smallest size that every screen fits.
pub const LEAST_SIZE: (u32, u32) = (640, 480);

/// The pixels of a window.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Viewport {
    pub width: u32,
    pub height: u32,
    /// Device pixels to one of the desktop's: 2 on a typical HiDPI screen.
    pub density: f32,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { width: USUAL_SIZE.0, height: USUAL_SIZE.1, density: 1.0 }
    }
}

impl Viewport {
    /// Device pixels to an interface pixel. A window above the usual size magnifies the interface
    /// rather than spreading it thin, and none leaves a screen less than the least size.
    pub fn scale(self, preference: InterfaceSize) -> f32 {
        let times = |(width, height): (u32, u32)| {
            (self.width.max(1) as f32 / width as f32).min(self.height.max(1) as f32 / height as f32)
        };
        // Eighths keep the 8-pixel grid on whole pixels.
        let magnification = (times(USUAL_SIZE) * 8.0).floor() / 8.0;
        (magnification.max(self.density) * preference.factor()).min(times(LEAST_SIZE))
    }

    pub fn size(self, preference: InterfaceSize) -> Size {
        let scale = self.scale(preference);
        Size::new(self.width as f32 / scale, self.height as f32 / scale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dense_screen_gets_the_same_layout_in_more_pixels() {
        let viewport = Viewport { width: 1600, height: 1200, density: 2.0 };
        assert_eq!(viewport.size(InterfaceSize::Normal), Size::new(800.0, 600.0));
    }

    #[test]
    fn a_large_interface_never_leaves_less_than_the_least_size() {
        let viewport = Viewport { width: 640, height: 480, density: 1.0 };
        assert_eq!(viewport.size(InterfaceSize::Largest), Size::new(640.0, 480.0));
        assert_eq!(Viewport::default().scale(InterfaceSize::Largest), 1.5);
    }
}
