//! Shows a sheet, such as the help or the records, until the player goes back.

use crate::module::{Context, Header, Next, Scene, Screen};
use crate::ui::{GAP, Layout, Scroll, ScrollBy, Sheet, View};

pub struct Reader {
    title: String,
    sheet: Sheet,
    scroll: Scroll,
}

impl Reader {
    pub fn screen(title: String, sheet: Sheet) -> Screen {
        Header::Back.over(Self { title, sheet, scroll: Scroll::default() })
    }
}

impl Scene for Reader {
    type Action = ScrollBy;

    fn title(&self) -> String {
        self.title.clone()
    }

    fn view(&self, context: &Context) -> View<'_, ScrollBy> {
        let text = self.sheet.layout(context.theme()).padding(3.0 * GAP, 2.0 * GAP);
        let card = Layout::scrolling(&self.scroll, text.keys(Scroll::commands()));
        let card = card.panel().padding(GAP, GAP).at_most(760.0, f32::INFINITY).fit_height();
        let prompt = match self.scroll.can_scroll() {
            true => "Scroll with the wheel or the arrow keys. Esc goes back.",
            false => "Esc goes back.",
        };
        View::new(&self.title, card.anchor(0.5, 0.0)).prompt(prompt, context.theme().muted)
    }

    fn act(&mut self, by: ScrollBy, _: &mut Context) -> Next {
        self.scroll.step(by);
        Next::Stay
    }
}
