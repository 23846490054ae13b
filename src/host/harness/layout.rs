//! Finds text that a player could not read.

use crate::draw::{Canvas, Rect, Writing, writing};

/// `controls` are in interface pixels, `scale` device pixels each.
pub fn faults(canvas: &Canvas, controls: &[Rect], scale: f32) -> Vec<String> {
    let to_device = |Rect { x, y, width, height }| {
        Rect::new(x * scale, y * scale, width * scale, height * scale)
    };
    // Rounding to pixels can move an edge by this much.
    let slack = 0.75 * scale;
    let meet = |a: Rect, b: Rect| a.intersection(b).width.min(a.intersection(b).height) > slack;
    let holds = |outer: Rect, inner: Rect| {
        inner.corners().iter().all(|&at| outer.inset(-slack).contains(at))
    };

    let is_seen = |line: &Writing| {
        !line.text.trim().is_empty() && meet(line.shown, line.shown) && !line.is_covered()
    };
    let lines: Vec<Writing> = writing(canvas).filter(is_seen).collect();
    let mut faults = Vec::new();
    for (index, Writing { text, letters, shown, .. }) in lines.iter().enumerate() {
        // A page that scrolls may cut a line off at its top or bottom, but not at the window's.
        let window = to_device(canvas.size().into());
        if !holds(window, *letters) || shown.width < letters.width - slack {
            faults.push(format!("{text:?} is cut off"));
        }
        if controls
            .iter()
            .map(|&place| to_device(place))
            .any(|place| meet(place, *shown) && !holds(place, *shown))
        {
            faults.push(format!("{text:?} crosses the edge of a control"));
        }
        let overlapping = lines[..index].iter().filter(|other| meet(other.shown, *shown));
        faults.extend(overlapping.map(|other| format!("{text:?} overlaps {:?}", other.text)));
    }
    faults
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{Color, Point, TextStyle};

    #[test]
    fn each_kind_of_fault_is_found_and_covered_text_is_none() {
        let mut canvas = Canvas::new(600, 400, 2.0);
        let style = TextStyle::new(15.0, Color::BLACK);
        canvas.text("hidden", Point::new(50.0, 20.0), style);
        canvas.fill_rounded(Rect::new(0.0, 0.0, 100.0, 40.0), 8.0, Color::WHITE);
        for (text, x, y) in [
            ("fine", 50.0, 20.0),
            ("one", 50.0, 80.0),
            ("two", 60.0, 85.0),
            ("wide", 100.0, 120.0),
            ("edge", 295.0, 20.0),
        ] {
            canvas.text(text, Point::new(x, y), style);
        }
        let controls = [Rect::new(0.0, 0.0, 100.0, 40.0), Rect::new(0.0, 100.0, 100.0, 40.0)];
        let expected = [
            r#""two" overlaps "one""#,
            r#""wide" crosses the edge of a control"#,
            r#""edge" is cut off"#,
        ];
        assert_eq!(faults(&canvas, &controls, 2.0), expected);
    }
}
