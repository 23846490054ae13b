//! The last word before quitting, while some progress is not on disk.

use std::time::Duration;

use crate::draw::{Align, Canvas, Rect};
use crate::input::Key;
use crate::module::{Context, Global, Header, Next, Scene, Screen};
use crate::ui::{Command, GAP, Highlight, panel, row};

/// The player did ask to quit, so the question does not wait for ever.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct UnsavedWarning {
    time_left: Duration,
}

impl UnsavedWarning {
    pub fn screen() -> Screen {
        Header::Bare.over(Self { time_left: PATIENCE })
    }
}

/// The card, and the rows of its heading, its words and its buttons.
fn layout(context: &Context) -> [Rect; 4] {
    let card = context.page().body.centered(560.0, 256.0);
    let mut words = card.inset(4.0 * GAP);
    let (heading, buttons) = (words.cut_top(48.0).cut_top(28.0), words.cut_bottom(40.0));
    [card, heading, words, buttons]
}

impl Scene for UnsavedWarning {
    type Action = Global;

    fn title(&self) -> String {
        "Not saved".into()
    }

    fn commands(&self, context: &Context) -> Vec<Command<Global>> {
        let stay = Command::new(Global::Back, "Stay").primary(true).key(Key::Escape);
        row(layout(context)[3], 0.5, [stay, Global::Quit.command()])
    }

    fn act(&mut self, action: Global, context: &mut Context) -> Next {
        action.act(context)
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        self.time_left = self.time_left.saturating_sub(elapsed);
        let is_saved = context.store().failure().is_none();
        if is_saved || self.time_left.is_zero() { Next::Quit } else { Next::Stay }
    }

    fn is_animating(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, _: &Highlight<Global>, context: &Context) {
        let (theme, [card, heading, words, _]) = (context.theme(), layout(context));
        panel(canvas, card, theme);
        let style = theme.heading().colored(theme.bad);
        canvas.label("Your latest progress is not saved", heading, Align::Center, style);
        let text = format!(
            "It could not be written: {}.\nIf you stay and put that right, it is saved by itself.",
            context.store().failure().unwrap_or_default()
        );
        let style =
            theme.body().shrunk_until(|style| style.height(&text, words.width) <= words.height);
        canvas.clipped(words, |canvas| _ = canvas.paragraph(&text, words, Align::Center, style));
        let prompt = format!("Quitting without it in {} s.", self.time_left.as_secs_f32().ceil());
        context.page().draw_prompt(canvas, &prompt, theme.text, theme);
    }
}
