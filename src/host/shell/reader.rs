//! Shows a sheet, such as the help or the records, until the player goes back.

use crate::input::Key;
use crate::module::{Context, Header, Next, Scene, Screen};
use crate::text;
use crate::ui::{Command, GAP, Layout, Scroll, ScrollBy, Sheet, Text, View};

type Write = dyn Fn(&Context) -> (String, Sheet);

pub struct Reader {
    write: Box<Write>,
    title: String,
    sheet: Sheet,
    scroll: Scroll,
}

impl Reader {
    /// `write` gives the title and the sheet. It is called again after the settings were open, since
    /// the language may have changed.
    pub fn screen(write: impl Fn(&Context) -> (String, Sheet) + 'static) -> Screen {
        let (title, sheet, scroll) = Default::default();
        Header::Back.over(Self { write: Box::new(write), title, sheet, scroll })
    }
}

impl Scene for Reader {
    type Action = ScrollBy;

    fn title(&self) -> String {
        self.title.clone()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        (self.title, self.sheet) = (self.write)(context);
        Next::Stay
    }

    fn view(&self, context: &Context) -> View<'_, ScrollBy> {
        let text = self.sheet.layout(context.theme()).padding(3.0 * GAP, 2.0 * GAP);
        let card = Layout::scrolling(&self.scroll, text.keys(Scroll::commands()));
        let card = card.panel().padding(GAP, GAP).at_most(760.0, f32::INFINITY).fit_height();
        let (device, back) = (context.page().device(), context.page().key_name(Key::Escape));
        let prompt = match self.scroll.can_scroll() {
            true => text!("reader-prompt-scroll", device = device, back = back),
            false => text!("reader-prompt", back = back),
        };
        View::new(&self.title, card.anchor(0.5, 0.0)).prompt(prompt, context.theme().muted)
    }

    fn act(&mut self, by: ScrollBy, _: &mut Context) -> Next {
        self.scroll.step(by);
        Next::Stay
    }
}

/// Shows in place of the records while there are none.
pub struct NoRecords;

impl Scene for NoRecords {
    type Action = ();

    fn title(&self) -> String {
        text!("records").into()
    }

    fn view(&self, context: &Context) -> View<'_, ()> {
        let choose = Command::new((), text!("records-choose-game")).key(Key::Enter).primary(true);
        let card = Layout::column()
            .gap(3.0 * GAP)
            .push(Text::paragraph(text!("records-empty"), context.theme().body()).centered())
            .push(Layout::from(choose).fit_width())
            .panel()
            .padding(4.0 * GAP, 4.0 * GAP);
        View::new(self.title(), card.at_most(440.0, f32::INFINITY).fit_height())
    }

    fn act(&mut self, (): (), _: &mut Context) -> Next {
        Next::Back
    }
}
