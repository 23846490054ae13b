//! A picture in memory, and reading and writing it as PNG.

use std::io;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tiny_skia::{IntSize, Pixmap, PremultipliedColorU8};

use super::pixels::{FULL, mix, weight};
use super::{Color, PixelRect, Pixels, Size};

/// A picture, for [`Canvas::image`](super::Canvas::image). Clones share their pixels.
///
/// ```
/// # use flipstack_host as flipstack;
/// use flipstack::draw::{Canvas, Color, Image, Rect};
///
/// # let png = Image::drawn(2, 2, |canvas| canvas.clear(Color::BLACK)).to_png()?;
/// // Decode it once, and keep it in the scene.
/// let card = Image::from_png(&png)?;
/// let draw = |canvas: &mut Canvas| canvas.image(&card, Rect::new(8.0, 8.0, 64.0, 96.0));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone)]
pub struct Image {
    width: u32,
    height: u32,
    data: Arc<Vec<u32>>,
    /// Changes whenever the pixels may have, so that the painter need not compare them.
    pub(super) version: u64,
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        self.frame() == other.frame() && self.data == other.data
    }
}

impl Image {
    /// Decodes the bytes of a PNG file.
    ///
    /// # Errors
    ///
    /// If they are not a whole PNG file, or a side is longer than 8,192 pixels.
    pub fn from_png(bytes: &[u8]) -> io::Result<Self> {
        // The width and height come first, and the decoder would allocate whatever they claim.
        let sides = bytes.get(16..24).filter(|_| bytes.starts_with(b"\x89PNG")).unwrap_or_default();
        if sides.as_chunks().0.iter().any(|&side| u32::from_be_bytes(side) > 8192) {
            return Err(io::Error::other("the picture has a side of more than 8,192 pixels"));
        }
        let pixmap = Pixmap::decode_png(bytes).map_err(io::Error::other)?;
        let pixel = |it: &PremultipliedColorU8| {
            u32::from_be_bytes([it.alpha(), it.red(), it.green(), it.blue()])
        };
        let data = Arc::new(pixmap.pixels().iter().map(pixel).collect());
        Ok(Self { width: pixmap.width(), height: pixmap.height(), data, version: new_version() })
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

    /// In its own pixels.
    pub fn size(&self) -> Size {
        Size::new(self.width as f32, self.height as f32)
    }

    /// The colour of a pixel. Panics outside the image.
    pub fn color_at(&self, x: u32, y: u32) -> Color {
        Color::hex(self.data[(y * self.width + x) as usize])
    }

    /// A transparent image.
    pub(crate) fn new(width: u32, height: u32) -> Self {
        let data = Arc::new(vec![0; width as usize * height as usize]);
        Self { width, height, data, version: new_version() }
    }

    pub(crate) fn pixels(&mut self) -> Pixels<'_> {
        self.version = new_version();
        Pixels::new(Arc::make_mut(&mut self.data).as_mut_slice(), self.width as usize)
    }

    /// Red, green, blue and alpha bytes, not premultiplied.
    pub(crate) fn to_rgba(&self) -> Vec<u8> {
        self.to_pixmap().map(Pixmap::take_demultiplied).unwrap_or_default()
    }

    pub(super) fn frame(&self) -> PixelRect {
        PixelRect::sized(0, 0, self.width, self.height)
    }

    pub(super) fn span(&self, row: i32, columns: Range<i32>) -> &[u32] {
        let start = row as usize * self.width as usize;
        &self.data[start + columns.start as usize..start + columns.end as usize]
    }

    /// Paints the part that lies in `clip`, with the whole image stretched over `place`.
    pub(super) fn paint(&self, place: PixelRect, clip: PixelRect, alpha: u8, pixels: &mut Pixels) {
        // The two pixels of the image that are nearest to one of the screen, and the second's weight.
        let nearest = |at: i32, span: Range<i32>, length: u32| {
            let share = (at.abs_diff(span.start) as f32 + 0.5) / span.len() as f32;
            let at = (share * length as f32 - 0.5).clamp(0.0, length as f32 - 1.0);
            (at as u32, at.ceil() as u32, (at.fract() * FULL as f32) as u32)
        };
        let pixel = |x: u32, y: u32| self.data[(y * self.width + x) as usize];
        for row in clip.rows() {
            let (top, bottom, down) = nearest(row, place.rows(), self.height);
            for (under, column) in pixels.span(row, clip.columns()).iter_mut().zip(clip.columns()) {
                let (left, right, across) = nearest(column, place.columns(), self.width);
                let [upper, lower] =
                    [top, bottom].map(|y| mix(pixel(left, y), pixel(right, y), across));
                let over = mix(0, mix(upper, lower, down), weight(alpha, u8::MAX));
                *under = over + mix(*under, 0, weight((over >> 24) as u8, u8::MAX));
            }
        }
    }

    fn to_pixmap(&self) -> Option<Pixmap> {
        let bytes = self.data.iter().flat_map(|argb| argb.rotate_left(8).to_be_bytes()).collect();
        Pixmap::from_vec(bytes, IntSize::from_wh(self.width, self.height)?)
    }
}

fn new_version() -> u64 {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    COUNT.fetch_add(1, Ordering::Relaxed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Rect;

    const RED: Color = Color::hex(0xc81e28);

    /// Red on the left, and transparent on the right.
    fn png() -> Vec<u8> {
        let left = Rect::new(0.0, 0.0, 2.0, 2.0);
        Image::drawn(4, 2, |canvas| canvas.fill_rect(left, RED)).to_png().unwrap()
    }

    #[test]
    fn a_png_is_drawn_stretched_with_its_transparency_and_can_fade() {
        let picture = Image::from_png(&png()).unwrap();
        assert_eq!(picture.size(), Size::new(4.0, 2.0));
        let screen = Image::drawn(50, 40, |canvas| {
            canvas.clear(Color::WHITE);
            canvas.image(&picture, Rect::new(10.0, -5.0, 40.0, 20.0));
            canvas.faded(0.5, |canvas| canvas.image(&picture, Rect::new(10.0, 20.0, 40.0, 20.0)));
            canvas.image(&Image::new(0, 0), Rect::new(0.0, 0.0, 50.0, 40.0));
        });
        assert_eq!(
            [9, 10, 20, 45].map(|x| screen.color_at(x, 5)),
            [Color::WHITE, RED, RED, Color::WHITE]
        );
        assert!(![RED, Color::WHITE].contains(&screen.color_at(30, 5)));
        assert!(screen.color_at(15, 30).green.abs_diff(RED.mix(Color::WHITE, 0.5).green) <= 1);
    }

    #[test]
    fn bytes_that_are_no_whole_png_or_claim_a_huge_size_are_an_error() {
        for bytes in [&b""[..], b"not a picture, only some words", &png()[..40]] {
            assert!(Image::from_png(bytes).is_err());
        }
        let mut huge = png();
        huge[17] = 1;
        assert!(Image::from_png(&huge).err().unwrap().to_string().contains("8,192"));
    }
}
