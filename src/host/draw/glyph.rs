//! Rasterises glyphs, and keeps the result.

use std::cell::RefCell;

use foldhash::HashMap;
use swash::GlyphId;
use swash::scale::image::{Content, Image};
use swash::scale::{Render, ScaleContext, Source, StrikeWith};
use swash::zeno::Vector;

use super::font::Font;
use super::{Color, PixelRect, Pixels, Point};

/// Glyphs are placed and sized to a quarter of a pixel, which keeps spacing even.
const STEPS_PER_PIXEL: f32 = 4.0;

/// A cache that reaches this size starts again. One screen needs a few hundred entries.
const CACHE_LIMIT: usize = 4096;

pub(super) struct Glyph {
    pub font: Font,
    pub id: GlyphId,
    /// From the left end of the baseline, in shares of the font size.
    pub offset: Point,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct GlyphKey {
    font: Font,
    id: GlyphId,
    size_steps: u32,
    shift_steps: u8,
}

thread_local! {
    static SCALER: RefCell<ScaleContext> = RefCell::default();
    static IMAGES: RefCell<HashMap<GlyphKey, Image>> = RefCell::default();
}

/// Paints what lies in `clip`. An emoji keeps its own colours, and takes only the opacity.
pub(super) fn paint(
    glyphs: &[Glyph],
    origin: Point,
    size: f32,
    color: Color,
    clip: PixelRect,
    pixels: &mut Pixels,
) {
    IMAGES.with_borrow_mut(|images| {
        if images.len() >= CACHE_LIMIT {
            images.clear();
        }
        for &Glyph { font, id, offset } in glyphs {
            let Point { x, y } = origin + offset * size;
            let key = GlyphKey {
                font,
                id,
                size_steps: (size * STEPS_PER_PIXEL).round() as u32,
                shift_steps: ((x - x.floor()) * STEPS_PER_PIXEL) as u8,
            };
            let image = images.entry(key).or_insert_with(|| render(key));
            let place = image.placement;
            let (left, top) = (x.floor() as i32 + place.left, y.round() as i32 - place.top);
            let place = PixelRect::sized(left, top, place.width, place.height);
            match image.content {
                Content::Color => pixels.overlay(&image.data, place, clip, color.alpha),
                _ => pixels.stencil(&image.data, place, clip, color),
            }
        }
    });
}

/// Whether `character` leaves any ink. Some fonts keep their glyphs in a form that we cannot draw.
pub(super) fn draws(font: Font, character: char) -> bool {
    let id = font.glyph(character);
    let key = GlyphKey { font, id, size_steps: 16 * STEPS_PER_PIXEL as u32, shift_steps: 0 };
    IMAGES.with_borrow_mut(|images| {
        images.entry(key).or_insert_with(|| render(key)).data.iter().any(|&ink| ink > 0)
    })
}

fn render(GlyphKey { font, id, size_steps, shift_steps }: GlyphKey) -> Image {
    const SOURCES: [Source; 3] =
        [Source::ColorOutline(0), Source::ColorBitmap(StrikeWith::BestFit), Source::Outline];
    let size = size_steps.max(1) as f32 / STEPS_PER_PIXEL;
    SCALER.with_borrow_mut(|context| {
        let mut scaler =
            context.builder(font.file.tables).size(size).variations(font.variations()).build();
        Render::new(&SOURCES)
            .offset(Vector::new(f32::from(shift_steps) / STEPS_PER_PIXEL, 0.0))
            .render(&mut scaler, id)
            .unwrap_or_default()
    })
}
