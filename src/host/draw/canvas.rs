//! The canvas, which records the shapes, images and text of one frame.

use std::mem;

use tiny_skia::{Path, PathBuilder, Transform};

use super::mark::{Figure, Finish, Mark, Rounded, Shape, Text};
use super::text::{CAP_HEIGHT, Line};
use super::{Align, Color, Image, PixelRect, Point, Rect, Size, TextStyle};

/// What a scene draws on, in interface pixels with y down. Whatever is drawn later lies on top.
pub struct Canvas {
    pub(super) frame: PixelRect,
    pub(super) scale: f32,
    pen: Pen,
    pub(super) marks: Vec<Mark>,
}

#[derive(Clone, Copy)]
struct Pen {
    to_device: Transform,
    clip: PixelRect,
    opacity: f32,
}

impl Canvas {
    /// A canvas of `width` by `height` device pixels, with `scale` in each interface pixel.
    pub(crate) fn new(width: u32, height: u32, scale: f32) -> Self {
        let frame = PixelRect::sized(0, 0, width, height);
        let pen = Pen { to_device: Transform::from_scale(scale, scale), clip: frame, opacity: 1.0 };
        Self { frame, scale, pen, marks: Vec::new() }
    }

    /// In interface pixels.
    pub fn size(&self) -> Size {
        Size::new(self.frame.width() as f32 / self.scale, self.frame.height() as f32 / self.scale)
    }

    /// Draws only inside `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        self.with_pen(Pen { clip: self.snap(area).intersection(self.pen.clip), ..self.pen }, draw);
    }

    /// Multiplies the opacity of each shape drawn.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let opacity = self.pen.opacity * opacity.clamp(0.0, 1.0);
        self.with_pen(Pen { opacity, ..self.pen }, draw);
    }

    /// Stretches about `pivot`, then turns clockwise about it. Text and shadows stay upright.
    pub fn transformed(
        &mut self,
        pivot: Point,
        degrees: f32,
        stretch: (f32, f32),
        draw: impl FnOnce(&mut Self),
    ) {
        let to_device = (self.pen.to_device.pre_translate(pivot.x, pivot.y))
            .pre_rotate(degrees)
            .pre_scale(stretch.0, stretch.1)
            .pre_translate(-pivot.x, -pivot.y);
        self.with_pen(Pen { to_device, ..self.pen }, draw);
    }

    /// Fills the whole canvas. A translucent colour dims what is there.
    pub fn clear(&mut self, color: Color) {
        self.push(self.frame, color, Shape::Solid);
    }

    /// Edges fall on whole device pixels, so rectangles that touch leave no seam.
    pub fn fill_rect(&mut self, rect: Rect, color: Color) {
        if self.is_upright() {
            self.push(self.snap(rect), color, Shape::Solid);
        } else {
            self.figure(rounded_path(rect, 0.0), None, color);
        }
    }

    /// A filled rectangle with an edge of `width` inside it.
    pub fn edged_rect(&mut self, rect: Rect, fill: Color, edge: Color, width: f32) {
        if self.is_upright() {
            let outside = self.snap(rect);
            let inside = outside.inset(self.line_width(width) as i32);
            self.push(outside, edge, Shape::Edged { inside, fill: fill.faded(self.pen.opacity) });
        } else {
            self.fill_rect(rect, fill);
            self.outline_rounded(rect, 0.0, width, edge);
        }
    }

    /// A line of `width` inside the rectangle's edge.
    pub fn outline_rect(&mut self, rect: Rect, width: f32, color: Color) {
        self.edged_rect(rect, color.faded(0.0), color, width);
    }

    /// Diagonal stripes. Where two hatched areas meet, their stripes line up.
    pub fn hatch(&mut self, rect: Rect, spacing: f32, width: f32, color: Color) {
        let [period, width] = [spacing, width].map(|length| self.line_width(length) as i32);
        self.push(self.snap(rect), color, Shape::Hatched { period, width });
    }

    /// A rectangle with round corners.
    pub fn fill_rounded(&mut self, rect: Rect, radius: f32, color: Color) {
        if self.is_upright() {
            self.rounded(self.snap(rect).into(), radius, Finish::Filled, color);
        } else {
            self.figure(rounded_path(rect, radius), None, color);
        }
    }

    /// A line of `width` inside the rounded rectangle's edge.
    pub fn outline_rounded(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        if self.is_upright() {
            let finish = Finish::Outline(self.line_width(width));
            self.rounded(self.snap(rect).into(), radius, finish, color);
        } else {
            let path = rounded_path(rect.inset(width / 2.0), radius - width / 2.0);
            self.figure(path, Some(width), color);
        }
    }

    /// A rounded rectangle whose edge fades out over `blur` to either side.
    pub fn shadow(&mut self, rect: Rect, radius: f32, blur: f32, color: Color) {
        let finish = Finish::Blurred((blur * self.zoom()).max(0.5));
        self.rounded(self.place(rect), radius + blur / 2.0, finish, color);
    }

    /// A disc.
    pub fn fill_circle(&mut self, center: Point, radius: f32, color: Color) {
        let rect = Rect::around(center, 2.0 * radius, 2.0 * radius);
        if self.is_upright() {
            self.rounded(self.place(rect), radius, Finish::Filled, color);
        } else {
            self.figure(rounded_path(rect, radius), None, color);
        }
    }

    /// The shape inside these corners.
    pub fn fill_polygon(&mut self, corners: &[Point], color: Color) {
        self.figure(path_through(corners), None, color);
    }

    /// A line through `points`, with round ends and corners.
    pub fn polyline(&mut self, points: &[Point], width: f32, color: Color) {
        self.figure(path_through(points), Some(width), color);
    }

    /// A horizontal or vertical line is drawn on whole device pixels, and so is sharp.
    pub fn line(&mut self, from: Point, to: Point, width: f32, color: Color) {
        let (middle, span) = (from.lerp(to, 0.5), to - from);
        let crisp = self.line_width(width) / self.zoom();
        match span {
            Point { x, y: 0.0 } => self.fill_rect(Rect::around(middle, x.abs(), crisp), color),
            Point { x: 0.0, y } => self.fill_rect(Rect::around(middle, crisp, y.abs()), color),
            _ => self.polyline(&[from, to], width, color),
        }
    }

    /// A line of dashes and gaps, each `dash` long.
    pub fn dashed_line(&mut self, from: Point, to: Point, width: f32, dash: f32, color: Color) {
        const MOST_STEPS: f32 = 4096.0;
        let steps = (from.distance(to) / dash).min(MOST_STEPS);
        let at = |step: u32| from.lerp(to, (step as f32 / steps).min(1.0));
        for step in (0..steps.ceil() as u32).step_by(2) {
            self.line(at(step), at(step + 1), width, color);
        }
    }

    /// A dashed line along each of the rectangle's edges.
    pub fn dashed_outline(&mut self, rect: Rect, width: f32, dash: f32, color: Color) {
        let corners = rect.corners();
        for (side, &from) in corners.iter().enumerate() {
            self.dashed_line(from, corners[(side + 1) % 4], width, dash, color);
        }
    }

    /// One line of text, centred on `at`.
    pub fn text(&mut self, text: &str, at: Point, style: TextStyle) {
        self.aligned_text(text, at, Align::Center, style);
    }

    /// One line of text that starts at `at`, centred on its height.
    pub fn text_left(&mut self, text: &str, at: Point, style: TextStyle) {
        self.aligned_text(text, at, Align::Left, style);
    }

    /// One line of text halfway down `area`, cut short if it is too wide.
    pub fn label(&mut self, text: &str, area: Rect, align: Align, style: TextStyle) {
        let text = style.elide(text, area.width);
        self.aligned_text(&text, area.at(align.share(), 0.5), align, style);
    }

    /// Text wrapped to the width of `area`, from its top down. Returns the height that it took.
    pub fn paragraph(&mut self, text: &str, area: Rect, align: Align, style: TextStyle) -> f32 {
        let mut height = 0.0;
        for line in style.wrap(text, area.width) {
            let at = area.at(align.share(), 0.0).offset(0.0, height + style.line_height() / 2.0);
            self.aligned_text(line, at, align, style);
            height += style.line_height();
        }
        height
    }

    /// Draws `image` stretched over `rect`. It stays upright under [`Self::transformed`].
    pub fn image(&mut self, image: &Image, rect: Rect) {
        let place =
            if self.is_upright() { self.snap(rect) } else { PixelRect::covering(self.place(rect)) };
        if !image.frame().is_empty() {
            self.push(place, Color::BLACK, Shape::Picture(Box::new((image.clone(), place))));
        }
    }

    pub(super) fn copy(&mut self, image: &Image, area: Rect) {
        self.push(self.snap(area), Color::BLACK, Shape::Copied(Box::new(image.clone())));
    }

    /// Each line of text that shows, in the order of drawing.
    pub(crate) fn texts(&self) -> impl Iterator<Item = DrawnText<'_>> {
        self.marks.iter().enumerate().filter_map(|(index, mark)| {
            let Shape::Text(text) = &mark.shape else { return None };
            let (width, height) = (text.line.width * text.size, CAP_HEIGHT * text.size);
            let letters = Rect::new(text.origin.x, text.origin.y - height, width, height);
            let (shown, above) =
                (letters.intersection(mark.bounds.into()), &self.marks[index + 1..]);
            Some(DrawnText { text: &text.line.text, letters, shown, above })
        })
    }

    fn with_pen(&mut self, pen: Pen, draw: impl FnOnce(&mut Self)) {
        let outer = mem::replace(&mut self.pen, pen);
        draw(self);
        self.pen = outer;
    }

    fn push(&mut self, bounds: PixelRect, color: Color, shape: Shape) {
        let bounds = bounds.intersection(self.pen.clip);
        if !bounds.is_empty() && self.pen.opacity > 0.0 {
            self.marks.push(Mark { bounds, color: color.faded(self.pen.opacity), shape });
        }
    }

    fn rounded(&mut self, rect: Rect, radius: f32, finish: Finish, color: Color) {
        let radius = (radius * self.zoom()).min(rect.width.min(rect.height) / 2.0).max(0.0);
        let reach = if let Finish::Blurred(blur) = finish { rect.inset(-blur) } else { rect };
        let shape = Shape::Rounded(Box::new(Rounded { rect, radius, finish }));
        self.push(PixelRect::covering(reach), color, shape);
    }

    fn figure(&mut self, path: Option<Path>, stroke_width: Option<f32>, color: Color) {
        let Some(path) = path.and_then(|path| path.transform(self.pen.to_device)) else { return };
        let stroke_width = stroke_width.map(|width| width * self.zoom());
        let hull = path.bounds();
        let reach = Rect::new(hull.x(), hull.y(), hull.width(), hull.height())
            .inset(-stroke_width.unwrap_or(0.0) / 2.0 - 1.0);
        self.push(
            PixelRect::covering(reach),
            color,
            Shape::Figure(Box::new(Figure { path, stroke_width })),
        );
    }

    fn aligned_text(&mut self, text: &str, at: Point, align: Align, style: TextStyle) {
        let (line, size) = (Line::cached(text, style.face), style.size * self.zoom());
        let width = line.width * size;
        let origin = self.locate(at).offset(-width * align.share(), CAP_HEIGHT * size / 2.0);
        let reach =
            Rect::new(origin.x, origin.y - size, width, 1.2 * size).inset(-line.overhang() * size);
        self.push(
            PixelRect::covering(reach),
            style.color,
            Shape::Text(Box::new(Text { line, origin, size })),
        );
    }

    fn is_upright(&self) -> bool {
        let Transform { sx, sy, kx, ky, .. } = self.pen.to_device;
        kx == 0.0 && ky == 0.0 && sx == sy && sx > 0.0
    }

    /// The number of device pixels in an interface pixel, under the present transform.
    fn zoom(&self) -> f32 {
        let Transform { sx, sy, kx, ky, .. } = self.pen.to_device;
        (sx * sy - kx * ky).abs().sqrt()
    }

    fn line_width(&self, width: f32) -> f32 {
        (width * self.zoom()).round().max(1.0)
    }

    fn locate(&self, point: Point) -> Point {
        let Transform { sx, sy, kx, ky, tx, ty } = self.pen.to_device;
        Point::new(sx * point.x + kx * point.y + tx, ky * point.x + sy * point.y + ty)
    }

    fn place(&self, rect: Rect) -> Rect {
        let (across, down) = self.pen.to_device.get_scale();
        Rect::around(self.locate(rect.center()), rect.width * across, rect.height * down)
    }

    /// Rounds each edge to a device pixel. Anything with a size keeps at least one.
    pub(super) fn snap(&self, rect: Rect) -> PixelRect {
        // Not 0.5, so that an edge on a half pixel rounds one way despite float errors.
        let round = |edge: f32| (edge + 0.51).floor() as i32;
        let (from, to) = (self.locate(rect.at(0.0, 0.0)), self.locate(rect.at(1.0, 1.0)));
        let (left, top) = (round(from.x), round(from.y));
        PixelRect {
            left,
            top,
            right: round(to.x).max(left.saturating_add(i32::from(rect.width > 0.0))),
            bottom: round(to.y).max(top.saturating_add(i32::from(rect.height > 0.0))),
        }
    }
}

/// A line of text on a canvas, in device pixels, for logs and tests.
pub struct DrawnText<'a> {
    pub text: &'a str,
    /// From the baseline up to the top of a capital.
    pub letters: Rect,
    /// The part of `letters` that was not clipped.
    pub shown: Rect,
    /// The marks that were drawn after it.
    above: &'a [Mark],
}

impl DrawnText<'_> {
    /// Whether something opaque, such as a card, lies over all of it.
    pub fn is_covered(&self) -> bool {
        let hides = |mark: &&Mark| match &mark.shape {
            Shape::Rounded(it) => matches!(it.finish, Finish::Filled) && mark.color.is_opaque(),
            _ => mark.is_opaque(),
        };
        let mut areas = self.above.iter().filter(hides).map(|mark| Rect::from(mark.bounds));
        areas.any(|area| self.shown.corners().iter().all(|&corner| area.contains(corner)))
    }
}

fn path_through(points: &[Point]) -> Option<Path> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.x, first.y);
    rest.iter().for_each(|point| path.line_to(point.x, point.y));
    path.finish()
}

fn rounded_path(rect: Rect, radius: f32) -> Option<Path> {
    /// How far towards the corner a cubic's handles reach to follow a quarter circle.
    const HANDLE: f32 = 0.552_285;
    let radius = radius.min(rect.width.min(rect.height) / 2.0).max(0.0);
    let mut heading = Point::new(radius, 0.0);
    let mut path = PathBuilder::new();
    path.move_to(rect.x + radius, rect.y);
    for corner in [rect.at(1.0, 0.0), rect.at(1.0, 1.0), rect.at(0.0, 1.0), rect.at(0.0, 0.0)] {
        let from = corner - heading;
        heading = Point::new(-heading.y, heading.x);
        let to = corner + heading;
        let (first, second) = (from.lerp(corner, HANDLE), to.lerp(corner, HANDLE));
        path.line_to(from.x, from.y);
        path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
    }
    path.close();
    path.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: Color = Color::hex(0xc81e28);

    fn picture(scale: f32, draw: impl FnOnce(&mut Canvas)) -> Image {
        let mut canvas = Canvas::new(100, 100, scale);
        canvas.clear(Color::WHITE);
        draw(&mut canvas);
        Image::of(&canvas)
    }

    #[test]
    fn an_edged_rectangle_has_exactly_its_colours_at_any_scale() {
        let rect = Rect::new(10.0, 10.0, 20.0, 20.0);
        let image = picture(2.0, |canvas| canvas.edged_rect(rect, RED, Color::BLACK, 1.0));
        let row = [19, 20, 21, 22].map(|x| image.color_at(x, 40));
        assert_eq!(row, [Color::WHITE, Color::BLACK, Color::BLACK, RED]);
    }

    #[test]
    fn curves_are_anti_aliased_whether_upright_or_turned() {
        let center = Point::new(50.0, 50.0);
        for degrees in [0.0, 30.0] {
            let image = picture(1.0, |canvas| {
                canvas.transformed(center, degrees, (1.0, 1.0), |canvas| {
                    canvas.fill_circle(center, 30.5, RED)
                });
            });
            assert_eq!((image.color_at(50, 50), image.color_at(90, 50)), (RED, Color::WHITE));
            assert!(![RED, Color::WHITE].contains(&image.color_at(80, 50)));
        }
    }

    #[test]
    fn nothing_is_drawn_outside_a_clip() {
        let image = picture(1.0, |canvas| {
            canvas.clipped(Rect::new(0.0, 0.0, 50.0, 100.0), |canvas| canvas.clear(RED));
        });
        assert_eq!((image.color_at(49, 5), image.color_at(50, 5)), (RED, Color::WHITE));
    }

    #[test]
    fn shapes_far_away_or_without_a_number_leave_the_picture_alone() {
        let image = picture(1.0, |canvas| {
            for far in [1e12, -1e30, f32::INFINITY] {
                let rect = Rect::new(far, far, 10.0, 10.0);
                canvas.edged_rect(rect, RED, RED, 1.0);
                canvas.fill_rounded(rect, 4.0, RED);
                canvas.shadow(rect, 4.0, 4.0, RED);
                canvas.text("far", rect.center(), TextStyle::new(16.0, RED));
                canvas.polyline(&[rect.center(), Point::new(f32::NAN, 0.0)], 2.0, RED);
            }
        });
        assert_eq!(image.color_at(50, 50), Color::WHITE);
    }
}
