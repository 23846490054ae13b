//! The result, in the empty top of the box. It takes no input, and goes when a block is lifted.

use crate::draw::{Align, Canvas, Rect};
use crate::modules::block_art::INK;
use crate::modules::block_game::level::Origin;
use crate::modules::block_game::score::{MOST_STARS, Rating, SAME_HEIGHT, star_heights, waste};
use crate::modules::block_game::screens::play::snapshot::Snapshot;
use crate::modules::block_game::screens::stars::draw_crown;
use crate::modules::blocks::par::Par;
use crate::ui::{GAP, ease_out, panel, star};

pub fn draw(canvas: &mut Canvas, play: &Snapshot) {
    let Snapshot { layout, theme, .. } = play;
    let (Some(rating @ Rating { stars: 1.., .. }), Some(par)) = (play.rating(), play.session.par())
    else {
        return draw_credit(canvas, play);
    };
    let (square, room) = (layout.world.square(), layout.page.room);
    let (width, height, margin) =
        (room.length(288.0, 416.0), room.length(56.0, 88.0), room.length(GAP, 3.0 * GAP));
    let card = Rect { y: square.y + margin, ..square.centered(width, height) };
    let covers_blocks = card.bottom() > layout.world.point(0.0, play.height()).y;
    if covers_blocks && !play.motion.is_celebrating() {
        return;
    }

    let seconds = play.motion.fanfare_seconds();
    let arrival = |start: f32| ease_out((seconds - start) / 0.3);
    let card = card.offset(0.0, (arrival(0.0) - 1.0) * margin);
    canvas.faded(arrival(0.0), |canvas| {
        panel(canvas, card, theme);
        let mut rest = card.inset_by(height / 5.0, height / 6.0);
        let radius = height / 4.0;
        for (number, place) in (0..MOST_STARS).zip(rest.cut_left(6.8 * radius).columns(3, 0.0)) {
            star(canvas, place.center(), radius, false, theme);
            let growth = arrival(0.2 + 0.22 * f32::from(number));
            if number < rating.stars && growth > 0.0 {
                let swell = 1.0 + 1.6 * growth * (1.0 - growth);
                star(canvas, place.center(), radius * growth * swell, true, theme);
            }
        }
        if rating.beats_par {
            let place = rest.cut_right(2.0 * radius).center();
            draw_crown(canvas, place, 0.8 * radius * arrival(0.9), theme);
        }
        rest.cut_left(height / 6.0);
        let (headline, detail) = verdict(play, rating, par);
        let [large, small] =
            [theme.heading(), theme.body().colored(theme.muted)].map(|style| room.text(style));
        canvas.label(headline, rest.cut_top(rest.height * 0.55), Align::Left, large);
        canvas.label(&detail, rest, Align::Left, small);
    });
}

fn verdict(play: &Snapshot, rating: Rating, par: &Par) -> (&'static str, String) {
    let height = play.height();
    let from_par = 100.0 * (height / par.height - 1.0).abs();
    match star_heights(par).get(usize::from(rating.stars)) {
        _ if waste(height, play.session.area) == 0.0 => {
            ("A perfect fit!", "No waste at all".into())
        }
        _ if rating.beats_par => ("You beat par!", format!("{from_par:.2}% below it")),
        _ if height < par.lower_bound + SAME_HEIGHT => {
            ("Unbeatable!", "No packing is lower".into())
        }
        _ if height < par.height + SAME_HEIGHT => ("Right on par!", "Can you beat it?".into()),
        None => ("Three stars!", format!("{from_par:.1}% above par")),
        Some(next) if rating.stars == 1 => ("Packed!", format!("Next star at {next:.3}")),
        Some(next) => ("Well packed!", format!("Next star at {next:.3}")),
    }
}

/// A classic's story, while the top of the box is free for it.
fn draw_credit(canvas: &mut Canvas, play: &Snapshot) {
    let Origin::BuiltIn(level) = play.session.level.origin else { return };
    let Some(credit) = &level.credit else { return };
    let (style, room) = (INK.small(), play.layout.world.square().inset(2.0 * GAP));
    let stack = play.layout.world.point(0.0, play.height()).y;
    if room.y + style.height(credit, room.width) < stack && !play.motion.flight.is_running() {
        canvas.paragraph(credit, room, Align::Center, style);
    }
}
