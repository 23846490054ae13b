//! The play screen's animations: blocks flying to their places, a block turning, and the banner and
//! confetti that celebrate a result. None of them delays input.

use std::f32::consts::PI;
use std::time::Duration;

use block_ui::art::{color, place};
use block_ui::handling::Surface;
use flipstack_host::draw::{Align, Canvas, Color, Point, Rect};
use flipstack_host::module::Context;
use flipstack_host::ui::{GAP, Page, Theme, Tween, ease_in_out, ease_out, panel, star};

use super::Play;
use crate::board::Spot;
use crate::score::{MAX_STARS, Medal, Progress, Rating, SAME_HEIGHT};
use crate::screens::pictures::{draw_crown, draw_medal};

/// If more blocks than this move, they jump, since no frame could be drawn in time.
const MAX_FLYING: usize = 20_000;
/// A perfect fit of more blocks than this does not flash, since they are too small to see it.
const MAX_LIT: usize = 2000;
const CONFETTI_PIECES: u16 = 110;
const CELEBRATION_MILLISECONDS: u64 = 3200;

#[derive(Default)]
pub struct Animation {
    pub flight: Flight,
    spin: Tween,
    celebration: Tween,
}

impl Animation {
    pub fn turn(&mut self, context: &Context) {
        self.spin = Tween::new(context.motion(150));
    }

    pub fn celebrate(&mut self, context: &Context) {
        self.celebration = Tween::new(context.motion(CELEBRATION_MILLISECONDS));
    }

    pub fn advance(&mut self, elapsed: Duration) {
        for tween in [&mut self.flight.tween, &mut self.spin, &mut self.celebration] {
            tween.advance(elapsed);
        }
    }

    pub fn is_running(&self) -> bool {
        self.flight.is_running() || self.spin.is_running() || self.is_celebrating()
    }

    /// How much of its last turn the block in hand has made, from 0 to 1.
    pub fn turned(&self) -> f32 {
        self.spin.eased()
    }

    pub fn is_celebrating(&self) -> bool {
        self.celebration.is_running()
    }

    /// The time since the celebration began, up to its whole length.
    pub fn celebration_seconds(&self) -> f32 {
        self.celebration.progress() * CELEBRATION_MILLISECONDS as f32 / 1000.0
    }
}

/// How the blocks travel after a move.
#[derive(Clone, Copy)]
pub enum Travel {
    Together,
    /// One after another, from the floor up.
    InTurn,
}

/// Blocks on their way to where a move has already put them.
#[derive(Default)]
pub struct Flight {
    /// In order of departure: each block, and where it leaves from.
    starts: Vec<(usize, Rect)>,
    carries: Vec<bool>,
    /// The share of the time over which the departures are spread.
    stagger: f32,
    tween: Tween,
}

impl Flight {
    pub fn new(
        mut starts: Vec<(usize, Rect)>,
        travel: Travel,
        spots: &[Spot],
        context: &Context,
    ) -> Self {
        if !(1..=MAX_FLYING).contains(&starts.len()) {
            return Self::default();
        }
        let (waiting, moving) = match travel {
            Travel::Together => (0, 220),
            Travel::InTurn => {
                starts.sort_by(|a, b| {
                    spots[a.0].block.bottom().total_cmp(&spots[b.0].block.bottom())
                });
                ((starts.len() as u64 * 140).min(2800), 400)
            }
        };
        let mut carries = vec![false; spots.len()];
        starts.iter().for_each(|&(index, _)| carries[index] = true);
        let stagger = waiting as f32 / (waiting + moving) as f32;
        Self { starts, carries, stagger, tween: Tween::new(context.motion(waiting + moving)) }
    }

    pub fn is_running(&self) -> bool {
        self.tween.is_running()
    }

    pub fn carries(&self, index: usize) -> bool {
        self.is_running() && self.carries.get(index) == Some(&true)
    }

    /// Each block and where it is now, with those that are under way last.
    pub fn places(&self, destination: impl Fn(usize) -> Rect) -> Vec<(usize, Rect)> {
        let starts = self.starts.iter().enumerate().filter(|_| self.is_running());
        let ease = if self.stagger > 0.0 { ease_in_out } else { ease_out };
        let mut places: Vec<(bool, usize, Rect)> = starts
            .map(|(turn, &(index, from))| {
                let departure = self.stagger * turn as f32 / self.starts.len() as f32;
                let share = ease((self.tween.progress() - departure) / (1.0 - self.stagger));
                let to = destination(index);
                let size = |from: f32, to: f32| from + (to - from) * share;
                let center = from.center().lerp(to.center(), share);
                let rect =
                    Rect::around(center, size(from.width, to.width), size(from.height, to.height));
                (share > 0.0, index, rect)
            })
            .collect();
        // Those that wait keep the order in which they lay on each other.
        places.sort_by_key(|&(has_left, index, _)| if has_left { usize::MAX } else { index });
        places.into_iter().map(|(_, index, rect)| (index, rect)).collect()
    }
}

/// Where the banner with the result is, if it shows. If it is in the way, it goes after the
/// celebration.
pub fn banner_rect(play: &Play, page: Page) -> Option<Rect> {
    play.rating().filter(|rating| rating.stars > 0 && play.menu.is_none())?;
    let (frame, room) = (play.frame(), page.room);
    let (width, height) = (room.length(312.0, 440.0), room.length(56.0, 88.0));
    let card = Rect { y: frame.y + room.length(GAP, 3.0 * GAP), ..frame.centered(width, height) };
    let is_in_the_way = card.bottom() > play.world().point(0.0, play.height()).y
        || play.stats().shelved > 0
        || play.camera.is_zoomed()
        || play.hints.block().is_some();
    (!is_in_the_way || play.animation.is_celebrating()).then_some(card)
}

pub fn draw_banner(canvas: &mut Canvas, play: &Play, context: &Context) {
    let (page, theme) = (context.page(), context.theme());
    let (Some(card), Some(rating)) = (banner_rect(play, page), play.rating()) else { return };
    let (room, seconds) = (page.room, play.animation.celebration_seconds());
    let arrival = |start: f32| ease_out((seconds - start) / 0.3);
    let card = card.offset(0.0, (arrival(0.0) - 1.0) * (card.y - play.frame().y));
    canvas.faded(arrival(0.0), |canvas| {
        panel(canvas, card, theme);
        let mut rest = card.inset_by(card.height / 5.0, card.height / 6.0);
        let radius = card.height / 4.0;
        for (number, place) in (0..MAX_STARS).zip(rest.cut_left(6.8 * radius).columns(3, 0.0)) {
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

/// The banner's headline and its second line.
fn verdict(play: &Play, rating: Rating) -> (&'static str, String) {
    let (session, height) = (&play.session, play.height());
    let (Some(par), Some(goals)) = (session.par(), session.goals) else { return ("", "".into()) };
    let from_par = 100.0 * (height / par.height - 1.0).abs();
    let with_unaided = |words: &str| match rating.has(Medal::Unaided) {
        true => format!("{words}, and unaided"),
        false => words.into(),
    };
    let next = match goals.after(rating) {
        Progress::Packed(1.0..) => "Next star: all in the box".into(),
        next => format!("Next star at {next}"),
    };
    match rating.stars {
        MAX_STARS if play.stats().shelved > 0 => ("Three stars!", "As full as par gets it".into()),
        _ if play.stats().shelved > 0 => ("Filling up!", next),
        _ if session.is_perfect_fit() => ("A perfect fit!", with_unaided("No waste")),
        _ if rating.beats_par => ("You beat par!", format!("{from_par:.2}% below it")),
        _ if height < par.lower_bound + SAME_HEIGHT => {
            ("Unbeatable!", with_unaided("None is lower"))
        }
        _ if rating.medal.is_some() => ("Right on par!", "Can you beat it?".into()),
        MAX_STARS => ("Three stars!", format!("{from_par:.1}% above par")),
        1 => ("Packed!", next),
        _ => ("Well packed!", next),
    }
}

fn shows_perfect_fit(play: &Play) -> bool {
    !play.is_holding() && play.session.is_perfect_fit() && !play.is_magnified()
}

/// Surrounds a perfect fit for as long as it lasts.
pub fn draw_gold_rim(canvas: &mut Canvas, play: &Play, theme: &Theme) {
    if shows_perfect_fit(play) {
        let height = play.stats().height;
        let stack = play.world().rect(0.5, height / 2.0, 1.0, height);
        let arrival = ease_out((play.animation.celebration_seconds() - 0.7) / 0.5);
        let gold = theme.gold.faded(arrival);
        canvas.outline_rect(stack.inset(-6.0 - 24.0 * (1.0 - arrival)), 4.0, gold);
    }
}

/// For a perfect fit, a flash runs across the blocks and confetti flies up.
pub fn draw_celebration(canvas: &mut Canvas, play: &Play, theme: &Theme) {
    if !play.animation.is_celebrating() || !shows_perfect_fit(play) {
        return;
    }
    let (seconds, height) = (play.animation.celebration_seconds(), play.stats().height);
    for (_, block) in play.board().boxed().filter(|_| play.count() <= MAX_LIT) {
        let arrival = 0.15 + 0.4 * (block.x() + block.y() / height) as f32;
        let glow = (((seconds - arrival) / 0.45).clamp(0.0, 1.0) * PI).sin().max(0.0);
        canvas.fill_rect(place(play.world(), block), Color::WHITE.faded(0.7 * glow));
    }
    (0..CONFETTI_PIECES)
        .for_each(|number| draw_confetti(canvas, play, number, seconds - 0.7, theme));
}

fn draw_confetti(canvas: &mut Canvas, play: &Play, number: u16, seconds: f32, theme: &Theme) {
    // Multiples of different irrationals spread the pieces evenly, and the same way each time.
    let spread = |step: f32| (f32::from(number) * step).fract();
    let time = seconds - 0.25 * spread(0.754_878);
    if time <= 0.0 {
        return;
    }
    let (frame, side) = (play.frame(), f32::from(number % 2));
    let across = (1.0 - 2.0 * side) * (0.15 + 1.5 * spread(0.618_034));
    let thrown = Point::new(across, -1.6 - 1.7 * spread(0.414_214));
    // Air resistance soon stops the throw, and then the piece sinks at a steady speed.
    let flight = thrown * ((1.0 - (-2.4 * time).exp()) / 2.4) + Point::new(0.0, 0.3 * time);
    let at = frame.at(side, 1.0) + flight * frame.width;
    let block = play.block(usize::from(number) % play.count());
    let fill = if number.is_multiple_of(3) { theme.gold } else { color(block.color()) };
    let spin = time * (200.0 + 500.0 * spread(0.302_776));
    canvas.faded((2.3 - seconds) / 0.5, |canvas| {
        canvas.transformed(at, spin, (1.0, (spin / 40.0).cos()), |canvas| {
            canvas.fill_rect(Rect::around(at, 13.0, 8.0), fill);
        });
    });
}

#[cfg(test)]
mod tests {

    use blocks::testing::block;
    use flipstack_host::harness::Harness;
    use flipstack_host::module::Registry;

    use super::*;

    #[test]
    fn blocks_that_travel_in_turn_leave_lowest_first_and_all_arrive() {
        let spots =
            [0.5, 0.0].map(|bottom| Spot { block: block(0.0, bottom, 0.1, 0.1), shelved: false });
        let (from, to) = (Rect::new(0.0, 0.0, 10.0, 10.0), Rect::new(90.0, 0.0, 10.0, 10.0));
        let mut harness = Harness::new(&Registry::default());
        let flight =
            Flight::new(vec![(0, from), (1, from)], Travel::InTurn, &spots, harness.context());
        let mut animation = Animation { flight, ..Animation::default() };
        animation.advance(Duration::from_millis(100));
        let places = animation.flight.places(|_| to);
        assert!(
            matches!(places[..], [(0, waiting), (1, moving)] if waiting == from && moving.x > 0.0)
        );
        animation.advance(Duration::from_millis(600));
        assert!(!animation.is_running() && !animation.flight.carries(0));
    }
}
