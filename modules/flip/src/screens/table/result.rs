//! The card that announces the end of a round, which lies where the loser's dice were, and the one
//! for a first win against a level.

use flip_core::rules::{ComputerLevel, Match, Seat};
use flipstack_host::draw::{Align, Canvas, Color, Point, Rect};
use flipstack_host::input::Key;
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Popup, Text, Theme, Tween, star};

use crate::screens::board::{ON_CLOTH, TableLayout, draw_cloth_patch, draw_headline};
use crate::screens::speech::sentences;
use crate::storage::session::FirstWin;
use crate::wording::{self, Names};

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
        let result = match game.resigned() {
            Some(seat) => text!("result-resigned", name = setup.shown_name(seat)),
            None => wording::scores(game),
        };
        let headline = match is_over {
            true => text!("result-match", name = setup.shown_name(winner)),
            false => text!("result-round", name = setup.shown_name(winner)),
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
        let buttons = Layout::row().justify(0.5).extend(buttons).at(row);
        let reading = sentences([self.headline.clone(), self.detail.clone()]);
        buttons.read_as(reading).announced().background(move |canvas, _, _| {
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

pub(super) fn first_win_card<'a, A: 'static>(win: FirstWin, proceed: A) -> Popup<'a, A> {
    let (level, top) = (wording::level(win.level), ComputerLevel::PERFECT.number());
    let medal = Layout::picture(move |canvas, area| draw_medal(canvas, area, win.level));
    let words = [
        (text!("first-win-heading", level = level), ON_CLOTH.title()),
        (text!("first-win-text", count = win.beaten, top = top), ON_CLOTH.body()),
    ];
    let cloth = Layout::column()
        .fixed(168.0, medal)
        .extend(words.map(|(text, style)| Text::paragraph(text, style).centered()))
        .padding(2.0 * GAP, 2.0 * GAP)
        .background(|canvas, area, _| draw_cloth_patch(canvas, area, &Theme::LIGHT));
    let proceed = Command::new(proceed, text!("first-win-continue")).primary(true);
    Popup::card(
        Layout::column().gap(2.0 * GAP).push(cloth).push(proceed.key(Key::Enter).key(Key::Escape)),
    )
}

/// The level's number on a gold star, among rays.
fn draw_medal(canvas: &mut Canvas, area: Rect, level: ComputerLevel) {
    const RAYS: u8 = 20;
    let (center, radius) = (area.center(), area.height / 2.0);
    for ray in 0..RAYS {
        let (sin, cos) = (f32::from(ray) * std::f32::consts::TAU / f32::from(RAYS)).sin_cos();
        let reach = if ray % 2 == 0 { 1.0 } else { 0.9 };
        let [from, to] = [0.8, reach].map(|share| center + Point::new(sin, cos) * (share * radius));
        canvas.line(from, to, 2.5, ON_CLOTH.gold.faded(0.6));
    }
    canvas.fill_circle(center, 0.72 * radius, ON_CLOTH.gold.faded(0.16));
    star(canvas, center, 0.72 * radius, true, ON_CLOTH);
    canvas.text(&level.number().to_string(), center, ON_CLOTH.title().colored(ON_CLOTH.on_accent));
}
