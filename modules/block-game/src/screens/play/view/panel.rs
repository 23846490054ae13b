//! The figures: the height above the box, and the card beside it.

use block_ui::handling::Hand;
use blocks::{Obstacle, Rounded};
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::ui::{GAP, panel, star};

use super::lines::Line;
use crate::board::Standing;
use crate::score::{MOST_STARS, Medal, waste};
use crate::screens::play::snapshot::Snapshot;
use crate::screens::stars::{draw_crown, draw_medal, draw_stars};

/// A height in about five characters, though a level that cannot fit may have any.
fn figure(height: f64) -> String {
    match height {
        ..10.0 => Rounded(height).to_string(),
        ..1000.0 => format!("{:.1}", Rounded(height)),
        _ => format!("{height:.1e}"),
    }
}

/// The height, and whether it is a score.
pub fn draw_readout(canvas: &mut Canvas, play: &Snapshot) {
    let Snapshot { layout, theme, .. } = play;
    let style = layout.page.room.text(theme.title());
    let height = format!("Height: {}", Rounded(play.height()));
    canvas.label(&height, layout.readout, Align::Left, style.tabular());

    let Standing { overlapping, shelved, .. } = *play.standing;
    let (words, color) = match (overlapping, shelved, play.handling.hand().map(Hand::obstacle)) {
        (1.., ..) => (format!("{overlapping} overlapping"), theme.bad),
        (_, 1.., _) => (format!("{shelved} on the shelf"), theme.warning),
        (.., Some(Some(Obstacle::Block))) => ("Overlaps here".into(), theme.bad),
        (.., Some(Some(Obstacle::Frame))) => ("Sticks out".into(), theme.bad),
        (.., Some(None)) => ("No overlaps".into(), theme.muted),
        (.., None) => ("✓ No overlaps".into(), theme.good),
    };
    let style = layout.page.room.text(theme.body());
    let (style, mut room) = (style.bold().colored(color), layout.readout);
    let chip = room.cut_right(style.width(&words) + 3.0 * GAP).inset_by(0.0, 4.0);
    canvas.outline_rounded(chip, chip.height / 2.0, 1.0, color.faded(0.6));
    canvas.text(&words, chip.center(), style);
}

pub fn draw_figures(canvas: &mut Canvas, play: &Snapshot) {
    let Snapshot { layout, theme, session, .. } = play;
    let room = layout.page.room;
    panel(canvas, layout.figures, theme);
    let mut rest = layout.figures.inset_by(room.length(GAP, 14.0), room.length(6.0, 12.0));
    draw_name(canvas, play, rest.cut_top(room.length(38.0, 46.0)));
    draw_prizes(canvas, play, rest.cut_top((rest.height * 0.35).round()));

    let style = room.text(theme.body());
    let fourth = if session.level.challenge.is_some() { Line::Friend } else { Line::Bound };
    let figures = ([Line::Height, Line::Best, Line::Par, fourth].into_iter())
        .map(|line| (Some(line), line.name(), line.reading(play).map(figure)))
        .chain([(None, "Waste", wasted(play).map(|share| format!("{:.1}%", 100.0 * share)))]);
    for ((line, name, figure), mut row) in figures.zip(rest.rows(5, 0.0)) {
        let key = row.cut_left(room.length(20.0, 28.0));
        if let Some(line) = line {
            line.draw(canvas, key.at(0.0, 0.5), key.at(0.75, 0.5), theme);
        }
        let is_coming = line == Some(Line::Par) && session.par_search().is_running();
        let figure = figure.unwrap_or(if is_coming { "…" } else { "–" }.into());
        canvas.label(name, row, Align::Left, style.colored(theme.muted));
        canvas.label(&figure, row, Align::Right, style.colored(theme.text).bold().tabular());
    }
}

/// A name that is too long for one line takes its caption's too.
fn draw_name(canvas: &mut Canvas, play: &Snapshot, mut area: Rect) {
    let (theme, heading) = (play.theme, play.session.level.heading());
    let style = play.layout.page.room.text(theme.heading()).fitted(&heading, area.width);
    let second = area.cut_bottom(18.0).inset_by(-4.0, 0.0);
    let first = style.wrap(&heading, area.width).first().copied().unwrap_or_default();
    canvas.label(first, area, Align::Center, style);
    match heading.strip_prefix(first).unwrap_or_default().trim_start() {
        "" => canvas.label(&play.session.level.caption(), second, Align::Center, theme.small()),
        rest => canvas.label(rest, second, Align::Center, style),
    }
}

/// As it would be with the blocks in hand put down, if they can be.
fn wasted(play: &Snapshot) -> Option<f64> {
    let area = play.standing.area + play.held().map(|block| block.area()).sum::<f64>();
    let fits = play.handling.hand().and_then(Hand::obstacle).is_none();
    (fits && play.standing.overlapping == 0 && area > 0.0).then(|| waste(play.height(), area))
}

/// Each star over what earns it. Once all three are won, they make room for the medals.
fn draw_prizes(canvas: &mut Canvas, play: &Snapshot, area: Rect) {
    let (theme, rating) = (play.theme, play.session.scorecard().rating());
    let mut area = area.inset_by(0.0, area.height / 12.0);
    let captions = area.cut_bottom(18.0);
    let radius = (area.height / 2.0).min(18.0);
    for (number, (place, caption)) in (0..).zip(area.columns(3, 0.0).zip(captions.columns(3, 0.0)))
    {
        let center = place.at(0.5, 1.0).offset(0.0, -radius);
        let text = match (rating.stars, number) {
            (MOST_STARS, 0) => {
                draw_stars(canvas, center, (place.width / 7.0).min(9.0), rating, theme);
                "Stars".into()
            }
            (MOST_STARS, 1) => {
                draw_medal(canvas, center, radius, Medal::Par, rating.has(Medal::Par), theme);
                if rating.beats_par {
                    draw_crown(canvas, center.offset(radius, -0.6 * radius), 0.5 * radius, theme);
                }
                "Par".into()
            }
            (MOST_STARS, _) => {
                let is_earned = rating.has(Medal::Unaided);
                draw_medal(canvas, center, radius, Medal::Unaided, is_earned, theme);
                "Unaided".into()
            }
            _ => {
                star(canvas, center, radius, number < rating.stars, theme);
                let Some(goals) = play.session.goals() else { continue };
                let text = goals.stars[usize::from(number)].to_string();
                let is_tight = theme.small().width(&text) + GAP > caption.width;
                if is_tight { text.trim_start_matches('0').replace("1.000", "1") } else { text }
            }
        };
        canvas.text(&text, caption.center(), theme.small());
    }
}
