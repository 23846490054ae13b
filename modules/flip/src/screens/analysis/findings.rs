//! The panel beside the summary's graph: each player's accuracy, what decided the match, and the
//! idea and the mistakes that cost most.

use flip_core::ideas::Idea;
use flip_core::review::Analysis;
use flip_core::rules::Seat;
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Role, Room, Text, Theme};

use super::chance_graph::draw_rank;
use super::parts::{mistake_label, mistake_row};
use crate::wording::{self, Names};
use crate::{reasons, verdict};

/// Both players' accuracy, and a verdict on luck and play.
pub fn standing<'a, A: 'static>(analysis: &Analysis, room: Room, theme: &Theme) -> Layout<'a, A> {
    let style = room.text(theme.body());
    let player = |seat: Seat| {
        let (name, color) = (analysis.game.setup().shown_name(seat), theme.players[seat.index()]);
        let accuracy = analysis.accuracy(seat);
        let figure = accuracy.map_or("–".into(), wording::percent);
        let figure = Layout::row()
            .gap(6.0)
            .push(Text::line(figure, room.text(theme.title()).colored(color)))
            .grow(1.0, accuracy.map(|it| Text::line(verdict::grade(it), style.bold())));
        Layout::column()
            .gap(0.0)
            .push(Text::paragraph(text!("summary-accuracy", name = name), theme.small()))
            .push(figure)
            .push(Text::paragraph(
                text!("summary-lost", points = analysis.points_lost(seat)),
                theme.small(),
            ))
            .explained(text!("summary-accuracy-explained"))
    };
    let verdict = Layout::from(Text::paragraph(verdict::luck_and_play(analysis), style));
    Layout::column()
        .gap(room.length(4.0, 12.0))
        .push(Layout::row().equal(Seat::BOTH.map(player)))
        .push(verdict.explained(text!("analysis-luck-explained")))
}

/// The idea that cost a person most, and a button to practise it.
pub fn costliest_idea<'a>(
    analysis: &Analysis,
    room: Room,
    theme: &'a Theme,
) -> Option<Layout<'a, Idea>> {
    let (idea, cost) = verdict::costliest_idea(analysis)?;
    let words = Layout::column()
        .gap(0.0)
        .push(Text::paragraph(reasons::title(idea), room.text(theme.body()).bold()))
        .push(Text::paragraph(cost, theme.small()));
    let practise =
        Command::new(idea, text!("summary-practise")).help(text!("summary-practise-help"));
    let practise = Layout::from(practise.key('l')).fit_height();
    let padding = room.length(6.0, 12.0);
    let card = Layout::row().grow(1.0, words).push(practise).padding(padding, padding);
    Some(card.background(|canvas, rect, _| canvas.fill_rounded(rect, GAP, theme.gold.faded(0.18))))
}

/// A click gives a mistake's rank, from 0.
pub fn costliest<'a>(analysis: &Analysis, room: Room, theme: &'a Theme) -> Layout<'a, usize> {
    let (costliest, setup) = (analysis.costliest(), analysis.game.setup());
    let style = room.text(theme.body());
    let heading = (!costliest.is_empty()).then(|| {
        Layout::from(Text::line(text!("summary-costliest"), style.bold()))
            .explained(text!("summary-costliest-explained"))
    });
    let rows =
        costliest.into_iter().zip('1'..).enumerate().map(|(rank, ((round, mistake), key))| {
            let [before, after] =
                [0, 1].map(|made| wording::percent(analysis.chance(round, mistake.index + made)));
            let (round, number, cost) = (round + 1, mistake.index + 1, mistake.cost());
            let note = text!("summary-mistake-note", round = round, number = number, points = cost);
            let idea = mistake.reason.map(|reason| reasons::heading(reason).to_owned());
            let note = Vec::from_iter([note].into_iter().chain(idea)).join(" · ");
            let badge = Layout::picture(move |canvas, rect| {
                draw_rank(canvas, rank, rect.at(0.55, 0.5), theme)
            });
            let name = setup.shown_name(Seat::One);
            let area = Command::area(rank)
                .described(Role::ListItem, mistake_label(mistake, setup))
                .explained(text!(
                    "summary-mistake-explained",
                    name = name,
                    before = before,
                    after = after
                ))
                .help(text!("summary-costliest-help"));
            let row = Layout::row().gap(0.0).fixed(22.0, badge);
            let row = row.grow(1.0, mistake_row(mistake, setup, note, style, theme));
            row.highlight(false).clickable(area.key(key)).padding(0.0, room.length(0.0, 2.0))
        });
    Layout::column().gap(2.0).push(heading).extend(rows)
}
