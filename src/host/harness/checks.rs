//! Checks for tests: that a change is saved whole or not at all, and that all text is readable.

use std::fmt::Debug;

use super::Harness;
use crate::draw::{Canvas, DrawnText, Rect};
use crate::module::Screen;
use crate::store::{Fault, FaultKind};

impl Harness {
    /// A sentence for each text that overlaps another, or leaves its control or the window.
    pub fn layout_faults(&self) -> Vec<String> {
        let context = &self.shell.context;
        let controls = self.shell.top().map(|top| top.control_places(context));
        layout_faults(&self.shell.draw_for(true), &controls.unwrap_or_default(), context.scale())
    }

    /// Each line that the top scene shows, and each label and explanation that it gives a screen
    /// reader. Notices are left out.
    pub fn scene_texts(&self) -> Vec<String> {
        let Some(top) = self.shell.top() else { return Vec::new() };
        let elements = top.outline(&self.shell.context).0.into_iter();
        let told = elements.flat_map(|element| element.details.into_iter().chain([element.label]));
        self.draw_scene(top).texts().map(|line| line.text.into()).chain(told).collect()
    }

    /// The lines that end in an ellipsis for lack of room.
    pub fn lines_cut_short(&self) -> Vec<String> {
        let Some(top) = self.shell.top() else { return Vec::new() };
        let (whole, canvas) = (top.outline(&self.shell.context).0, self.draw_scene(top));
        let is_meant = |line: &str| {
            let mut texts = whole.iter().flat_map(|it| it.details.iter().chain([&it.label]));
            texts.any(|text| text.contains(line))
        };
        let lines = canvas.texts().map(|line| line.text);
        lines.filter(|line| line.ends_with('…') && !is_meant(line)).map(String::from).collect()
    }

    pub(super) fn draw_scene(&self, top: &Screen) -> Canvas {
        let context = &self.shell.context;
        let mut canvas =
            Canvas::new(context.viewport.width, context.viewport.height, context.scale());
        top.draw(&mut canvas, true, None, context);
        canvas
    }

    /// Fails unless `change` is saved whole or not at all, wherever it is interrupted.
    ///
    /// For every N, a run from `prepare` makes the change, and the store's writes fail after the
    /// Nth: all of them, as after a kill, or those to one file. In the next run, `state` must find
    /// what it finds with no change or with the whole change. If the disk works again before the
    /// run ends, it must find the whole change. Returns the states before and after.
    #[track_caller]
    pub fn assert_all_or_nothing<S: PartialEq + Debug>(
        prepare: impl Fn() -> Self,
        change: impl Fn(&mut Self),
        state: impl Fn(&mut Self) -> S,
    ) -> [S; 2] {
        let run = |fault: Option<Fault>, recovers: bool| {
            let mut harness = prepare();
            harness.context().store().flush();
            harness.context().store().set_fault(fault);
            change(&mut harness);
            let store = harness.context().store();
            store.flush();
            let has_failed = store.has_fault_happened();
            if recovers {
                store.set_fault(None);
                assert!(store.flush(), "the store has not caught up");
            }
            (state(&mut harness.restart()), has_failed)
        };
        let (before, (after, _)) = (state(&mut prepare().restart()), run(None, false));
        for (kind, recovers) in
            [(FaultKind::AllFiles, false), (FaultKind::OneFile, false), (FaultKind::OneFile, true)]
        {
            for writes in 0.. {
                let (found, has_failed) = run(Some(Fault::after(writes, kind)), recovers);
                assert!(
                    found == after || found == before && has_failed && !recovers,
                    "{kind:?} failed after {writes} writes (recovers: {recovers})\n\
                     before: {before:?}\n after: {after:?}\n found: {found:?}"
                );
                if !has_failed {
                    assert!(writes > 0, "the change writes nothing");
                    break;
                }
            }
        }
        [before, after]
    }
}

/// `controls` are in interface pixels, and `scale` converts them to device pixels.
fn layout_faults(canvas: &Canvas, controls: &[Rect], scale: f32) -> Vec<String> {
    let to_device = |Rect { x, y, width, height }| {
        Rect::new(x * scale, y * scale, width * scale, height * scale)
    };
    // Rounding to pixels can move an edge by this much.
    let slack = 0.75 * scale;
    let meet = |a: Rect, b: Rect| a.intersection(b).width.min(a.intersection(b).height) > slack;
    let holds = |outer: Rect, inner: Rect| {
        inner.corners().iter().all(|&at| outer.inset(-slack).contains(at))
    };

    let is_seen = |line: &DrawnText| {
        !line.text.trim().is_empty() && meet(line.shown, line.shown) && !line.is_covered()
    };
    let lines: Vec<DrawnText> = canvas.texts().filter(is_seen).collect();
    let mut faults = Vec::new();
    for (index, DrawnText { text, letters, shown, .. }) in lines.iter().enumerate() {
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
        assert_eq!(layout_faults(&canvas, &controls, 2.0), expected);
    }
}
