//! The panel under the analysis board. It explains a mistake with its two lines, or else lists the
//! value of every move and the best line.

use std::ops::Range;

use flip_core::review::{Mistake, for_seat};
use flip_core::rules::{Move, Seat, Step};
use flip_core::solver::Value;
use flipstack_host::draw::{Color, TextStyle};
use flipstack_host::input::Key;
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Role, Room, Text, Theme};

use super::parts::{brief, favoured, side_color, would_win, wrap};
use super::playback::Frame;
use super::study::Study;
use crate::reasons;
use crate::screens::board::signed;
use crate::screens::parts::two_ends;
use crate::screens::speech::unread;
use crate::wording::{Names, advice};

const SPACE: f32 = GAP / 2.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Choose(Move),
    /// Makes so many moves of the best line.
    Follow(usize),
    Show(Frame),
    Watch,
    /// From a mistake to every move of the position that is shown.
    Analyse,
}

/// A button as small as a word, with its width.
type Chip<'a> = (f32, Layout<'a, Action>);

#[derive(Clone, Copy)]
pub struct LinesPanel<'a> {
    pub study: &'a Study,
    pub width: f32,
    pub room: Room,
    pub theme: &'a Theme,
}

impl<'a> LinesPanel<'a> {
    /// What the move allowed, and the better move. A mistake with no reason gets only those.
    pub fn explanation(self, mistake: Mistake) -> Layout<'a, Action> {
        let (study, style) = (self.study, self.room.text(self.theme.body()));
        let name = study.shown().setup().shown_name(mistake.seat);
        let cost =
            text!("review-cost", number = mistake.index + 1, name = name, points = mistake.cost());
        let label = if study.is_playing() { text!("review-pause") } else { text!("review-watch") };
        let analyse = Command::new(Action::Analyse, text!("review-analyse"))
            .explained(text!("review-analyse-explained"));
        let title = match mistake.reason {
            Some(reason) => Layout::row()
                .gap(1.5 * GAP)
                .push(Text::line(reasons::heading(reason), style.bold()))
                .grow(1.0, self.is_wide().then(|| line_if_it_fits(cost, self.theme.small()))),
            None => Text::line(cost, style.bold()).into(),
        };
        let sentence = study.reason().map(|it| Text::paragraph(it, style));
        let heading = Layout::row().gap(SPACE).grow(1.0, title).push(watch(label)).push(
            self.is_wide().then(|| analyse.key('a').help(text!("review-analyse-menu")).quiet()),
        );
        let labels = [text!("review-line-made"), text!("review-line-better")];
        let labels = [(labels[0], mistake.after), (labels[1], mistake.before)];
        let digits = self.small().bold().width("+00") + GAP;
        let margin =
            labels.iter().map(|it| self.small().bold().width(it.0)).fold(0.0, f32::max) + GAP;
        let lines = study.lines().into_iter().flatten().zip(labels).enumerate();
        let lines = lines.map(|(line, (steps, (label, value)))| {
            let made = study.frame().filter(|it| it.line == line).map(|it| it.made);
            let chips = self.turns(steps, Some(label), mistake.index, made, |made| {
                Action::Show(Frame { line, made })
            });
            let value = for_seat(mistake.seat, value);
            let reading =
                text!("spoken-line", line = label, moves = would_win(study.shown().setup(), value));
            let label = Layout::row()
                .gap(0.0)
                .fixed(margin, Text::line(label, self.small().bold()))
                .push(self.value(value))
                .read_as(reading);
            Layout::row()
                .gap(0.0)
                .fixed(margin + digits, Layout::column().fixed(self.chip_height(), label))
                .grow(1.0, self.flow(chips, self.width - margin - digits))
        });
        self.column().fixed(self.heading_height(), heading).push(sentence).extend(lines)
    }

    /// Every move with its value, and perfect play to the end of the round.
    pub fn evaluation(self) -> Layout<'a, Action> {
        let (study, style) = (self.study, self.room.text(self.theme.body()).bold());
        let (setup, round) = (study.shown().setup(), study.shown().round());
        let best = study.values().first().map(|it| it.1);
        let heading = match best {
            Some(_) => text!("analysis-moves", name = setup.shown_name(round.chooser())),
            None if round.state().is_over() => text!("analysis-line-over").into(),
            None => String::new(),
        };
        let why = study.mistake().map(|it| text!("analysis-why", number = it.index + 1));
        // The second player's best move has the lowest value, which needs saying.
        let side = (best.is_some() && round.chooser() == Seat::Two)
            .then(|| text!("analysis-moves-side", name = setup.shown_name(Seat::One)));
        let button = why.as_ref().map_or(0.0, |why| style.width(why) + 8.0 * GAP);
        let free = self.width - style.width(&heading) - button - 2.0 * GAP;
        let (beside, below) = match side {
            Some(side) if self.small().width(&side) <= free => (Some(side), None),
            side => (None, side),
        };
        let heading = match beside {
            Some(side) => Layout::row()
                .gap(1.5 * GAP)
                .push(Text::line(heading, style))
                .grow(1.0, Text::line(side, self.small())),
            None => Text::line(heading, style).into(),
        };
        let heading = two_ends(heading, why.as_deref().map(watch));
        let below = below.map(|side| Text::paragraph(side, self.small()));
        let column = self.column().fixed(self.heading_height(), heading).push(below);
        let Some(best) = best else { return column };
        let moves =
            study.values().iter().map(|&(choice, value)| self.valued_move(choice, value, best));
        let result = text!("analysis-line", name = favoured(setup, best), points = best.abs());
        let line = self.turns(study.best_line(), None, round.steps().len(), None, Action::Follow);
        column
            .push(self.flow(moves.collect(), self.width))
            .push(Text::line(result, style))
            .push(self.flow(line, self.width))
    }

    fn column(self) -> Layout<'a, Action> {
        Layout::column().gap(self.room.length(3.0, 6.0))
    }

    fn is_wide(self) -> bool {
        self.width >= 560.0
    }

    fn small(self) -> TextStyle {
        self.theme.small().colored(self.theme.text)
    }

    fn heading_height(self) -> f32 {
        self.room.length(24.0, 30.0)
    }

    fn chip_height(self) -> f32 {
        self.room.length(20.0, 26.0)
    }

    fn value(self, value: Value) -> Text {
        Text::line(signed(value), self.small().bold().colored(side_color(value, self.theme)))
    }

    fn valued_move(self, choice: Move, value: Value, best: Value) -> Chip<'a> {
        let (study, theme, tree) = (self.study, self.theme, self.study.tree());
        let step = study.shown().round().step(choice);
        let mut made = tree.children(study.cursor()).iter().filter_map(|&id| tree.get(id));
        let was_made = made.any(|node| node.is_played && node.step == step);
        let marked =
            |text: String| if was_made { text!("analysis-was-made", move = text) } else { text };
        let text = marked(brief(step));
        let (name, points) = (favoured(study.shown().setup(), value), value.abs());
        let label =
            text!("analysis-move-label", move = advice(choice), name = name, points = points);
        let width = self.small().width(&text) + SPACE + self.small().bold().width(&signed(value));
        let content =
            Layout::row().gap(SPACE).push(Text::line(text, self.small())).push(self.value(value));
        let edge = if value == best { (2.0, theme.gold) } else { (1.0, theme.line) };
        chip(content.highlight(false), width, edge, Action::Choose(choice), marked(label))
    }

    /// A chip for each turn, with the change that was taken before it. `before` moves come before
    /// the `line`, and `made` of its own are on the board.
    fn turns(
        self,
        steps: &[Step],
        line: Option<&str>,
        before: usize,
        made: Option<usize>,
        action: impl Fn(usize) -> Action,
    ) -> Vec<Chip<'a>> {
        let (theme, setup) = (self.theme, self.study.shown().setup());
        let turn = |(index, range): (usize, Range<usize>)| {
            let (seat, number) = (steps[range.start].seat, before + range.start + 1);
            let moves = match steps[range.clone()] {
                [change, then] => {
                    text!("analysis-change-and-move", change = brief(change), move = brief(then))
                }
                _ => brief(steps[range.start]),
            };
            let label = text!(
                "analysis-line-turn",
                number = number,
                name = setup.shown_name(seat),
                moves = moves
            );
            // The players take turns, so each is named only once.
            let text = match index < 2 && self.is_wide() {
                true => label.clone(),
                false => text!("analysis-numbered", number = number, move = moves),
            };
            let style = self.small().colored(theme.players[seat.index()]);
            let is_shown = made.is_some_and(|made| range.start < made && made <= range.end);
            let edge = if is_shown { (2.0, theme.accent) } else { (1.0, theme.line) };
            let content = Layout::row().push(Text::line(&text, style)).highlight(is_shown);
            let label = match line {
                Some(line) => text!("spoken-line", line = line, moves = label),
                None => label,
            };
            chip(content, style.width(&text), edge, action(range.end), label)
        };
        let ranges = steps.chunk_by(|a, b| a.seat == b.seat).scan(0, |start, turn| {
            *start += turn.len();
            Some(*start - turn.len()..*start)
        });
        ranges.enumerate().map(turn).collect()
    }

    fn flow(self, chips: Vec<Chip<'a>>, width: f32) -> Layout<'a, Action> {
        let rows = wrap(chips, |chip| chip.0, width, SPACE).into_iter().map(|row| {
            row.into_iter()
                .fold(Layout::row().gap(SPACE), |row, (width, chip)| row.fixed(width, chip))
        });
        let column = Layout::column().gap(self.room.length(2.0, SPACE));
        rows.fold(column, |column, row| column.fixed(self.chip_height(), row))
    }
}

fn line_if_it_fits<'a>(text: String, style: TextStyle) -> Layout<'a, Action> {
    Layout::sized(move |rect| {
        (style.width(&text) <= rect.width).then(|| Text::line(text, style)).into()
    })
}

fn watch(label: &str) -> Command<Action> {
    Command::new(Action::Watch, label)
        .key('w')
        .key(Key::Space)
        .help(text!("review-watch-help"))
        .quiet()
}

fn chip<'a>(
    content: Layout<'a, Action>,
    text_width: f32,
    (thickness, color): (f32, Color),
    action: Action,
    label: String,
) -> Chip<'a> {
    let chip = unread(content)
        .justify(0.5)
        .clickable(Command::area(action).described(Role::Button, label))
        .background(move |canvas, rect, _| canvas.outline_rounded(rect, 6.0, thickness, color));
    (text_width.ceil() + 1.5 * GAP, chip)
}
