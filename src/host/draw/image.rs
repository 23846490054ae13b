//! A picture in memory.

use std::io;
use std::ops::Range;

use tiny_skia::{IntSize, Pixmap};

use super::{PixelRect, Pixels};

/// A painted frame.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    width: u32,
    height: u32,
    data: Vec<u32>,
}

impl Image {
    /// A transparent image.
    pub(crate) fn new(width: u32, height: u32) -> Self {
        Self { width, height, data: vec![0; width as usize * height as usize] }
    }

    pub(super) fn frame(&self) -> PixelRect {
        PixelRect::sized(0, 0, self.width, self.height)
    }

    pub(super) fn span(&self, row: i32, columns: Range<i32>) -> &[u32] {
        let start = row as usize * self.width as usize;
        &self.data[start + columns.start as usize..start + columns.end as usize]
    }

    pub(crate) fn pixels(&mut self) -> Pixels<'_> {
        Pixels::new(&mut self.data, self.width as usize)
    }

    /// The colour of a pixel. Panics outside the image.
    pub fn color_at(&self, x: u32, y: u32) -> super::Color {
        super::Color::hex(self.data[(y * self.width + x) as usize])
    }

    /// Red, green, blue and alpha bytes, not premultiplied.
    pub(crate) fn to_rgba(&self) -> Vec<u8> {
        self.to_pixmap().map(Pixmap::take_demultiplied).unwrap_or_default()
    }

    /// The bytes of a PNG file.
    ///
    /// # Errors
    ///
    /// If the image has no pixels.
    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let pixmap = self.to_pixmap().ok_or_else(|| io::Error::other("the picture is empty"))?;
        pixmap.encode_png().map_err(io::Error::other)
    }

    fn to_pixmap(&self) -> Option<Pixmap> {
        let bytes = self.data.iter().flat_map(|argb| argb.rotate_left(8).to_be_bytes()).collect();
        Pixmap::from_vec(bytes, IntSize::from_wh(self.width, self.height)?)
    }
}
