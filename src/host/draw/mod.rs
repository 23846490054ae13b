//! An anti-aliased canvas that needs no window.
//!
//! A scene describes its whole picture to a [`Canvas`] every frame. The host compares that with
//! the frame before, and paints only the tiles that differ.
//!
//! ```
//! # use flipstack_host as flipstack;
//! use flipstack::draw::{Align, Canvas, Rect, World};
//! use flipstack::ui::Theme;
//!
//! fn draw_target(canvas: &mut Canvas, mut area: Rect, theme: &Theme) {
//!     canvas.label("Aim here", area.cut_top(32.0), Align::Center, theme.heading());
//!     let world = World::within(area);
//!     canvas.outline_rect(world.square(), 2.0, theme.line);
//!     canvas.fill_rect(world.rect(0.5, 0.25, 0.2, 0.2), theme.accent);
//! }
//! ```

mod canvas;
mod color;
mod geometry;
mod image;
mod mark;
mod painter;
mod pixels;
mod text;

pub use canvas::Canvas;
pub(crate) use canvas::DrawnText;
pub use color::Color;
pub use geometry::{Point, Rect, Size, World};
pub use image::Image;
pub use painter::Cache;
pub(crate) use painter::Painter;
pub(crate) use pixels::{PixelRect, Pixels};
pub use text::{Align, TextStyle};
