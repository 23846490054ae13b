//! The card that ends a round. It lies where the loser's dice were, and so hides none.

use flip_core::rules::Seat;
use flipstack_host::draw::{Align, Canvas, Color, Rect};
use flipstack_host::module::Context;
use flipstack_host::ui::{Command, GAP, Tween, row, star};

use super::felt::{Felt, ON_FELT};

pub struct RoundResult {
    pub headline: String,
    pub detail: String,
    /// Stars on both sides of the headline.
    pub festive: bool,
    /// For the line at the foot of the window.
    pub prompt: &'static str,
}

fn place(felt: &Felt, loser: Seat) -> Rect {
    let side = felt.side(loser);
    let mut card = side.whole;
    _ = if loser == Seat::One {
        card.cut_bottom(side.whole.bottom() - side.hand.bottom())
    } else {
        card.cut_top(side.hand.y - side.whole.y)
    };
    card
}

/// The headline, the detail and the buttons.
fn rows(card: Rect) -> [Rect; 3] {
    let mut content = card.centered(card.width - 2.0 * GAP, (card.height - 1.5 * GAP).min(124.0));
    let buttons = content.cut_bottom((content.height / 3.0).round().max(30.0));
    [content.cut_top((content.height * 0.5).round()), content, buttons]
}

/// The card fades in, once the last die has landed.
pub fn entrance(is_due: bool, context: &Context) -> Tween {
    Tween::new(context.motion(if is_due { 700 } else { 0 }))
}

fn opacity(entrance: Tween) -> f32 {
    3.0 * entrance.progress() - 2.0
}

/// Puts buttons on the card. Until there is a loser they are only listed in the help.
pub fn buttons<A: 'static>(
    commands: Vec<Command<A>>,
    felt: &Felt,
    loser: Option<Seat>,
    entrance: Tween,
) -> Vec<Command<A>> {
    let commands = commands.into_iter();
    match loser {
        Some(loser) => row(
            rows(place(felt, loser))[2],
            0.5,
            commands.map(|it| it.themed(ON_FELT, opacity(entrance))),
        ),
        None => commands.map(|command| command.enabled(false)).collect(),
    }
}

impl RoundResult {
    pub fn draw(&self, canvas: &mut Canvas, felt: &Felt, loser: Seat, entrance: Tween) {
        canvas.faded(opacity(entrance), |canvas| self.draw_card(canvas, felt, loser));
    }

    fn draw_card(&self, canvas: &mut Canvas, felt: &Felt, loser: Seat) {
        let card = place(felt, loser);
        let [headline, detail, _] = rows(card);
        canvas.fill_rounded(card, 12.0, Color::hex(0x0a2624));
        let edge = if self.festive { ON_FELT.gold } else { Color::WHITE.faded(0.15) };
        canvas.outline_rounded(card, 12.0, 1.0, edge);

        let style = felt
            .room
            .text(ON_FELT.title())
            .shrunk_until(|style| style.size * 1.2 <= headline.height)
            .fitted(&self.headline, headline.width - felt.room.length(0.0, 96.0));
        canvas.label(&self.headline, headline, Align::Center, style);
        let reach = style.width(&self.headline) / 2.0 + style.size;
        if self.festive && reach + style.size / 2.0 < headline.width / 2.0 {
            for side in [-reach, reach] {
                star(canvas, headline.center().offset(side, 0.0), style.size / 2.0, true, ON_FELT);
            }
        }
        let style = ON_FELT.body().fitted(&self.detail, detail.width);
        canvas.label(&self.detail, detail.offset(0.0, -2.0), Align::Center, style);
    }
}
