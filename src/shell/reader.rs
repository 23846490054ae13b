//! Shows a sheet, such as the help or the records, until the player goes back.

use crate::draw::{Canvas, Rect};
use crate::input::Input;
use crate::module::{Context, Header, Next, Scene, Screen};
use crate::ui::{Command, GAP, Highlight, Scroll, ScrollBy, Sheet, panel};

pub struct Reader {
    title: String,
    sheet: Sheet,
    scroll: Scroll,
}

struct Layout {
    card: Rect,
    view: Rect,
    column: Rect,
    height: f32,
}

impl Reader {
    pub fn screen(title: String, sheet: Sheet) -> Screen {
        Header::Back.over(Self { title, sheet, scroll: Scroll::default() })
    }

    fn layout(&self, context: &Context) -> Layout {
        const MARGIN: f32 = 3.0 * GAP;
        let body = context.page().body;
        let card = body.centered(body.width.min(760.0), body.height);
        let column = card.inset_by(4.0 * GAP, MARGIN);
        let text_height = self.sheet.height(column, context.theme());
        let card = Rect { height: card.height.min(text_height + 2.0 * MARGIN), ..card };
        let height = text_height + 2.0 * (MARGIN - GAP) - 0.5;
        Layout { card, view: card.inset(GAP), column, height }
    }
}

impl Scene for Reader {
    type Action = ScrollBy;

    fn title(&self) -> String {
        self.title.clone()
    }

    fn commands(&self, _: &Context) -> Vec<Command<ScrollBy>> {
        Scroll::commands()
    }

    fn act(&mut self, by: ScrollBy, context: &mut Context) -> Next {
        let Layout { view, height, .. } = self.layout(context);
        self.scroll.step(by, view, height);
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        let Layout { view, height, .. } = self.layout(context);
        self.scroll.input(input, view, height).then_some(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Highlight<ScrollBy>, context: &Context) {
        let (theme, page) = (context.theme(), context.page());
        let Layout { card, view, column, height } = self.layout(context);
        page.draw_title(canvas, &self.title, theme);
        panel(canvas, card, theme);
        let column = column.offset(0.0, -self.scroll.offset(view, height));
        canvas.clipped(view, |canvas| self.sheet.draw(canvas, column, theme));
        self.scroll.draw(canvas, view, height, theme);
        let prompt = if height > view.height {
            "Scroll with the wheel or the arrow keys. Esc goes back."
        } else {
            "Esc goes back."
        };
        page.draw_prompt(canvas, prompt, theme.muted, theme);
    }
}
