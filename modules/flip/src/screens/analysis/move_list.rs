//! The numbered list of a round's moves. A move of the main line has a row to itself, and
//! variations run on in indented rows under the move that they replace.

use std::cell::Cell;

use flip_core::move_tree::{MoveTree, Node, NodeId, Passage};
use flip_core::rules::{Seat, Setup};
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Role, Room, Scroll, Text, Theme};

use super::parts::{brief, draw_cross, favoured, side_color, wrap};
use crate::screens::board::signed;
use crate::screens::parts::named;
use crate::screens::speech::unread;
use crate::wording::{self, Names, advice};

const INDENT: f32 = 10.0;
/// Deeper variations are indented no further, so that their moves keep some room.
const DEEPEST: usize = 4;
const DELETE_WIDTH: f32 = 20.0;
/// A narrower list shows a player by an arrow towards their side of the table, and not by name.
const WIDTH_FOR_NAMES: f32 = 290.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Go(NodeId),
    /// The variation that starts with this move.
    Delete(NodeId),
}

#[derive(Default)]
pub struct MoveList {
    scroll: Scroll,
    /// The move that was last scrolled into view, and the list's height then.
    revealed: Cell<Option<(NodeId, f32)>>,
}

/// What the rows are made from.
#[derive(Clone, Copy)]
pub struct Listing<'a> {
    pub tree: &'a MoveTree,
    pub cursor: NodeId,
    pub setup: &'a Setup,
    pub room: Room,
    pub theme: &'a Theme,
}

impl MoveList {
    pub fn view<'a>(&'a self, listing: Listing<'a>) -> Layout<'a, Action> {
        Layout::sized(move |area| {
            let rows = listing.rows(area.width - 2.0 * GAP);
            if rows.is_empty() {
                return Layout::column().note(text!("log-empty")).padding(GAP, 0.0);
            }
            let height = listing.room.length(22.0, 26.0);
            let revealed = Some((listing.cursor, area.height));
            if self.revealed.replace(revealed) != revealed {
                let row = rows.iter().position(|row| row.moves.contains(&listing.cursor));
                let (row, in_view) = (row.unwrap_or(0), self.scroll.rows_in_view());
                // With the moves beside it, so that the player sees what comes next.
                let margin = (area.height / height / 3.0) as usize;
                self.scroll.show_row(match row < in_view.start + margin {
                    true => row.saturating_sub(margin),
                    false => (row + margin).min(rows.len() - 1),
                });
            }
            let has_names = area.width >= WIDTH_FOR_NAMES;
            Layout::list(&self.scroll, rows.len(), height, move |index| match &rows[index] {
                Passage { depth: 0, moves, .. } => listing.main_row(moves[0], has_names),
                row => listing.variation_row(row),
            })
        })
    }
}

fn indent(depth: usize) -> f32 {
    GAP + INDENT * depth.min(DEEPEST) as f32
}

impl<'a> Listing<'a> {
    /// The tree's passages, cut into rows.
    fn rows(self, width: f32) -> Vec<Passage> {
        let cut = |Passage { depth, line, moves }| {
            let room = if depth == 0 { 0.0 } else { width - indent(depth) - DELETE_WIDTH };
            let length = |&id: &NodeId| self.tree.get(id).map_or(0.0, |node| self.width_of(node));
            wrap(moves, length, room, 0.0).into_iter().map(move |moves| Passage {
                depth,
                line,
                moves,
            })
        };
        self.tree.passages().into_iter().flat_map(cut).collect()
    }

    fn width_of(self, node: &Node) -> f32 {
        let cross = if node.mistake.is_some() { 10.0 } else { 0.0 };
        self.theme.small().width(&numbered(node)).ceil() + GAP + cross
    }

    fn control(self, id: NodeId, node: &Node, content: Layout<'a, Action>) -> Layout<'a, Action> {
        let (number, name) = (node.number, self.setup.shown_name(node.step.seat));
        let choice = advice(node.step.choice);
        let label = match (node.mistake, node.value) {
            (Some(mistake), _) => {
                let points = mistake.cost();
                text!("analysis-list-mistake", number = number, name = name, move = choice, points = points)
            }
            (None, Some(value)) => {
                let (winner, points) = (favoured(self.setup, value), value.abs());
                text!("analysis-list-valued", number = number, name = name, move = choice, winner = winner, points = points)
            }
            (None, None) => {
                text!("analysis-list-move", number = number, name = name, move = choice)
            }
        };
        let area = Command::area(Action::Go(id)).described(Role::ListItem, label).pointer_only();
        let (is_current, theme) = (id == self.cursor, self.theme);
        unread(content).highlight(is_current).clickable(area.selected(is_current)).background(
            move |canvas, rect, _| {
                if is_current {
                    canvas.outline_rounded(rect, 6.0, 1.5, theme.accent);
                }
            },
        )
    }

    fn cross(self, node: &Node) -> Option<Layout<'a, Action>> {
        let draw = move |canvas: &mut Canvas, rect: Rect| {
            draw_cross(canvas, rect.center(), 3.0, self.theme)
        };
        node.mistake.map(|_| Layout::picture(draw))
    }

    fn main_row(self, id: NodeId, has_names: bool) -> Layout<'a, Action> {
        let Some(node) = self.tree.get(id) else { return Layout::stack() };
        let (theme, style, seat) = (self.theme, self.room.text(self.theme.body()), node.step.seat);
        let color = theme.players[seat.index()];
        let words = if has_names {
            named(
                self.setup,
                seat,
                wording::listed_move(self.setup, seat, node.step.choice),
                style,
                theme,
            )
        } else {
            let arrow = Layout::picture(move |canvas, rect| {
                let way = if seat == Seat::One { 3.0 } else { -3.0 };
                let corners = [(-4.0, -way), (4.0, -way), (0.0, way)];
                canvas.fill_polygon(&corners.map(|(x, y)| rect.center().offset(x, y)), color);
            });
            let words = Text::line(brief(node.step), style.colored(color));
            Layout::row().gap(4.0).fixed(GAP, arrow).grow(1.0, words)
        };
        let (numbers, digits) = (theme.small().tabular(), style.bold().tabular());
        let value = node.value.map(|value| {
            // Only a mistake changes the value, so only there does it stand out.
            let style = if node.mistake.is_some() { digits } else { style.tabular() };
            Text::line(signed(value), style.colored(side_color(value, theme))).right()
        });
        let row = Layout::row()
            .gap(4.0)
            .fixed(numbers.width("00") + 2.0, Text::line(node.number.to_string(), numbers))
            .grow(1.0, words)
            .fixed(GAP, self.cross(node))
            .fixed(digits.width("+00") + 2.0, value)
            .padding(6.0, 0.0);
        self.control(id, node, row)
    }

    fn variation_row(self, row: &Passage) -> Layout<'a, Action> {
        let (theme, depth) = (self.theme, row.depth.min(DEEPEST));
        let rules = Layout::picture(move |canvas, rect| {
            for level in 1..=depth {
                let x = rect.x + indent(level) - 5.0;
                canvas.fill_rect(Rect { x, width: 2.0, ..rect }, theme.line);
            }
        });
        let moves = row.moves.iter().filter_map(|&id| {
            let node = self.tree.get(id)?;
            let style = theme.small().colored(theme.players[node.step.seat.index()]);
            let words = Layout::row().gap(2.0).push(Text::line(numbered(node), style));
            Some(self.control(id, node, words.fixed(GAP, self.cross(node)).padding(GAP / 2.0, 0.0)))
        });
        let delete = (row.moves[0] == row.line).then(|| {
            let area = Command::area(Action::Delete(row.line)).pointer_only();
            let label = text!("analysis-delete");
            let bin = Layout::picture(move |canvas, rect| draw_bin(canvas, rect, theme));
            Layout::stack()
                .push(bin)
                .highlight(false)
                .clickable(area.described(Role::Button, label).explained(label))
        });
        Layout::row()
            .gap(0.0)
            .fixed(indent(depth), rules)
            .extend(moves)
            .space()
            .fixed(DELETE_WIDTH, delete)
    }
}

fn numbered(node: &Node) -> String {
    text!("analysis-numbered", number = node.number, move = brief(node.step))
}

fn draw_bin(canvas: &mut Canvas, rect: Rect, theme: &Theme) {
    let at = |(x, y)| rect.center().offset(x, y);
    canvas.polyline(
        &[(-3.5, -3.0), (-3.0, 5.0), (3.0, 5.0), (3.5, -3.0)].map(at),
        1.2,
        theme.muted,
    );
    canvas.line(at((-5.0, -3.0)), at((5.0, -3.0)), 1.2, theme.muted);
    canvas.line(at((-1.5, -5.0)), at((1.5, -5.0)), 1.2, theme.muted);
}
