//! A screen of panels as it is being put together: what can be pressed, and what is only read.

use flipstack_host::draw::{Align, Canvas, Rect, TextStyle};
use flipstack_host::ui::{Command, Room, Theme, panel};

pub struct Form<A> {
    pub room: Room,
    pub commands: Vec<Command<A>>,
    theme: &'static Theme,
    labels: Vec<(String, Rect, TextStyle)>,
    panels: Vec<Rect>,
}

impl<A> Form<A> {
    pub fn new(theme: &'static Theme, room: Room) -> Self {
        Self { room, commands: Vec::new(), theme, labels: Vec::new(), panels: Vec::new() }
    }

    /// A panel with a heading. Returns the room under it.
    pub fn section(&mut self, rect: Rect, heading: &str) -> Rect {
        self.panels.push(rect);
        let mut inside = rect.inset(self.padding());
        let style = self.room.text(self.theme.heading());
        self.labels.push((heading.to_owned(), inside.cut_top(style.size + 6.0), style));
        inside
    }

    /// How much of a section's height its heading and its padding take.
    pub fn section_margins(&self) -> f32 {
        2.0 * self.padding() + self.room.text(self.theme.heading()).size + 6.0
    }

    fn padding(&self) -> f32 {
        self.room.length(12.0, 16.0)
    }

    pub fn note(&mut self, area: &mut Rect, text: impl Into<String>) {
        self.labels.push((text.into(), area.cut_top(24.0), self.theme.small()));
    }

    /// A caption, and the row under it.
    pub fn captioned(&mut self, area: &mut Rect, caption: &str) -> Rect {
        self.labels.push((caption.to_owned(), area.cut_top(24.0), self.theme.small().bold()));
        area.cut_top(self.room.control_height())
    }

    /// Draws all but the controls.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.panels.iter().for_each(|&rect| panel(canvas, rect, self.theme));
        for (text, rect, style) in &self.labels {
            canvas.label(text, *rect, Align::Left, *style);
        }
    }
}
