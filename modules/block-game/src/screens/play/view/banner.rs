//! The result, in the empty top of the box. It takes no input, and goes when a block is lifted.

use block_ui::art::BOX_THEME;
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::ui::{GAP, ease_out, panel, star};

use super::lines::LINES;
use super::tags::Tags;
use crate::level::Origin;
use crate::score::{MOST_STARS, Medal, Progress, Rating, SAME_HEIGHT};
use crate::screens::play::snapshot::Snapshot;
use crate::screens::stars::{draw_crown, draw_medal};

/// Where it is, while it shows. It covers blocks, or an unfinished game, only for its fanfare.
pub fn card(play: &Snapshot) -> Option<Rect> {
    play.rating().filter(|rating| rating.stars > 0 && play.menu.is_none())?;
    let (frame, room) = (play.layout.frame, play.layout.page.room);
    let (width, height) = (room.length(312.0, 440.0), room.length(56.0, 88.0));
    let card = Rect { y: frame.y + room.length(GAP, 3.0 * GAP), ..frame.centered(width, height) };
    let is_in_the_way = card.bottom() > play.places.world.point(0.0, play.height()).y
        || play.standing.shelved > 0
        || play.camera.is_zoomed()
        || play.adviser.block().is_some();
    (!is_in_the_way || play.motion.is_celebrating()).then_some(card)
}

pub fn draw(canvas: &mut Canvas, play: &Snapshot) {
    let (Some(card), Some(rating)) = (card(play), play.rating()) else { return };
    let (theme, room, seconds) = (play.theme, play.layout.page.room, play.motion.fanfare_seconds());
    let arrival = |start: f32| ease_out((seconds - start) / 0.3);
    let card = card.offset(0.0, (arrival(0.0) - 1.0) * (card.y - play.layout.frame.y));
    canvas.faded(arrival(0.0), |canvas| {
        panel(canvas, card, theme);
        let mut rest = card.inset_by(card.height / 5.0, card.height / 6.0);
        let radius = card.height / 4.0;
        for (number, place) in (0..MOST_STARS).zip(rest.cut_left(6.8 * radius).columns(3, 0.0)) {
            star(canvas, place.center(), radius, false, theme);
            let growth = arrival(0.2 + 0.22 * f32::from(number));
            if number < rating.stars && growth > 0.0 {
                let swell = 1.0 + 1.6 * growth * (1.0 - growth);
                star(canvas, place.center(), radius * growth * swell, true, theme);
            }
        }
        if let Some(medal) = rating.medal {
            let (place, radius) = (rest.cut_right(2.0 * radius).center(), radius * arrival(0.9));
            match rating.beats_par {
                true => draw_crown(canvas, place, 0.8 * radius, theme),
                false => draw_medal(canvas, place, radius, medal, true, theme),
            }
        }
        rest.cut_left(card.height / 6.0);
        let (headline, detail) = verdict(play, rating);
        let [large, small] =
            [theme.heading(), theme.body().colored(theme.muted)].map(|style| room.text(style));
        canvas.label(headline, rest.cut_top(rest.height * 0.55), Align::Left, large);
        canvas.label(&detail, rest, Align::Left, small.fitted(&detail, rest.width));
    });
}

fn verdict(play: &Snapshot, rating: Rating) -> (&'static str, String) {
    let (session, height) = (play.session, play.height());
    let (Some(par), Some(goals)) = (session.par(), session.goals()) else { return ("", "".into()) };
    let from_par = 100.0 * (height / par.height - 1.0).abs();
    let unless_unaided = |words: &str| match rating.has(Medal::Unaided) {
        true => format!("{words}, and unaided"),
        false => words.into(),
    };
    let next = match goals.after(rating) {
        Progress::Packed(1.0..) => "Next star: all in the box".into(),
        next => format!("Next star at {next}"),
    };
    match rating.stars {
        MOST_STARS if play.standing.shelved > 0 => {
            ("Three stars!", "As full as par gets it".into())
        }
        _ if play.standing.shelved > 0 => ("Filling up!", next),
        _ if session.is_perfect_fit() => ("A perfect fit!", unless_unaided("No waste")),
        _ if rating.beats_par => ("You beat par!", format!("{from_par:.2}% below it")),
        _ if height < par.lower_bound + SAME_HEIGHT => {
            ("Unbeatable!", unless_unaided("None is lower"))
        }
        _ if rating.medal.is_some() => ("Right on par!", "Can you beat it?".into()),
        MOST_STARS => ("Three stars!", format!("{from_par:.1}% above par")),
        1 => ("Packed!", next),
        _ => ("Well packed!", next),
    }
}

/// A classic's story, in the highest band of the box that has no block, line or tag in it.
pub fn draw_credit(canvas: &mut Canvas, play: &Snapshot, tags: &Tags) {
    let Origin::BuiltIn(level) = play.session.level.origin else { return };
    let Some(credit) = &level.credit else { return };
    let (style, room) =
        (BOX_THEME.small().colored(BOX_THEME.text), play.layout.frame.inset(2.0 * GAP));
    let band = Rect { height: style.height(credit, room.width), ..room };
    let stack = play.places.world.point(0.0, play.height()).y;
    let is_clear = |band: &Rect| {
        let crosses = |y: f32| (band.y - GAP..band.bottom() + GAP).contains(&y);
        tags.is_free(*band) && !LINES.iter().filter_map(|(line, _)| line.level(play)).any(crosses)
    };
    let bands = (0..40u8).map(|step| band.offset(0.0, f32::from(step) * GAP));
    let is_still = !play.motion.flight.is_running() && !play.places.is_zoomed();
    if let Some(band) = bands.take_while(|band| is_still && band.bottom() < stack).find(is_clear) {
        canvas.paragraph(credit, band, Align::Center, style);
    }
}
