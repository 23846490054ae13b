//! The card that announces the end of a round. It lies where the loser's dice were.

use flip_core::rules::{Match, Seat};
use flipstack_host::draw::{Align, Canvas, Color, Rect};
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Tween};

use crate::screens::board::{ON_CLOTH, TableLayout, draw_headline};

pub struct RoundResult {
    pub headline: String,
    pub detail: String,
    /// Whether it gets stars and a gold edge.
    pub is_festive: bool,
}

impl RoundResult {
    pub fn new(headline: impl Into<String>, detail: impl Into<String>, is_festive: bool) -> Self {
        Self { headline: headline.into(), detail: detail.into(), is_festive }
    }

    /// For a round of a full match. `is_person` says whether the winner is at this machine.
    pub fn of_match(game: &Match, winner: Seat, is_person: bool) -> Self {
        let (setup, is_over) = (game.setup(), game.winner().is_some());
        let [first, second] = Seat::BOTH.map(|seat| setup.name(seat));
        let [one, two] = Seat::BOTH.map(|seat| game.score(seat));
        let result = match game.resigned() {
            Some(seat) => text!("result-resigned", name = setup.name(seat)),
            None => text!(
                "result-scores",
                first = first,
                first_score = one,
                second = second,
                second_score = two
            ),
        };
        let headline = match is_over {
            true => text!("result-match", name = setup.name(winner)),
            false => text!("result-round", name = setup.name(winner)),
        };
        match is_over && is_person {
            true => Self::new(headline, text!("result-congratulations", result = result), true),
            false => Self::new(headline, result, false),
        }
    }

    pub(super) fn view<'a, A: 'static>(
        self,
        buttons: Vec<Command<A>>,
        layout: TableLayout,
        loser: Seat,
        fade: Tween,
    ) -> Layout<'a, A> {
        // The loser's name and score stay in view.
        let (side, mut card) = (layout.side(loser), layout.side(loser).whole);
        match loser {
            Seat::One => card.cut_bottom(side.whole.bottom() - side.hand.bottom()),
            Seat::Two => card.cut_top(side.hand.y - side.whole.y),
        };
        let mut text = card.centered(card.width - 2.0 * GAP, (card.height - 1.5 * GAP).min(124.0));
        let row = text.cut_bottom((text.height / 3.0).round().max(30.0));
        let opacity = 3.0 * fade.progress() - 2.0;
        let buttons = buttons.into_iter().map(|button| button.themed(ON_CLOTH, opacity));
        Layout::row().justify(0.5).extend(buttons).at(row).background(move |canvas, _, _| {
            canvas.faded(opacity, |canvas| self.draw(canvas, card, text, &layout));
        })
    }

    fn draw(&self, canvas: &mut Canvas, card: Rect, mut text: Rect, layout: &TableLayout) {
        canvas.fill_rounded(card, 12.0, Color::hex(0x0a2624));
        let edge = if self.is_festive { ON_CLOTH.gold } else { Color::WHITE.faded(0.15) };
        canvas.outline_rounded(card, 12.0, 1.0, edge);
        let (top, style) =
            (text.cut_top((text.height * 0.5).round()), layout.room.text(ON_CLOTH.title()));
        draw_headline(canvas, &self.headline, top, style, self.is_festive);
        let style = ON_CLOTH.body().fitted(&self.detail, text.width);
        canvas.label(&self.detail, text.offset(0.0, -2.0), Align::Center, style);
    }
}
