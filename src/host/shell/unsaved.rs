//! Asks whether to quit while some progress is not on disk.

use std::time::Duration;

use crate::input::Key;
use crate::messages::without_error_codes;
use crate::module::{Context, Global, Header, Next, Scene, Screen};
use crate::text;
use crate::ui::{Command, GAP, Layout, Text, View};

/// The player did ask to quit, so the question does not wait for ever.
const TIME_TO_ANSWER: Duration = Duration::from_secs(5);

pub struct UnsavedWarning {
    time_left: Duration,
}

impl UnsavedWarning {
    pub fn screen() -> Screen {
        Header::Bare.over(Self { time_left: TIME_TO_ANSWER })
    }
}

impl Scene for UnsavedWarning {
    type Action = Global;

    fn title(&self) -> String {
        text!("not-saved").into()
    }

    fn view(&self, context: &Context) -> View<'_, Global> {
        let theme = context.theme();
        let heading = Text::line(text!("not-saved-heading"), theme.heading().colored(theme.bad));
        let reason = without_error_codes(context.store().failure().unwrap_or_default());
        let advice = text!("not-saved-advice", reason = reason);
        let stay =
            Command::new(Global::Back, text!("not-saved-stay")).primary(true).key(Key::Escape);
        let card = Layout::column()
            .gap(2.0 * GAP)
            .push(heading.centered())
            .grow(1.0, Text::paragraph(advice, theme.body()).centered())
            .push(Layout::row().justify(0.5).push(stay).push(Global::Quit.command()))
            .panel()
            .padding(4.0 * GAP, 4.0 * GAP);
        let prompt =
            text!("not-saved-prompt", seconds = self.time_left.as_secs_f32().ceil() as u32);
        View::new("", card.at_most(560.0, 256.0)).prompt(prompt, theme.text)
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
}
