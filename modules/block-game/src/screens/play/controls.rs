//! The layout of the play screen: its buttons, keys and menus, and the figures beside the box.

use block_ui::handling::{self, Surface};
use blocks::{Obstacle, Rounded};
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::input::{Key, PadButton};
use flipstack_host::module::Context;
use flipstack_host::ui::{Command, GAP, Layout, Role, Room, Text, Theme, Trigger, star};

use super::labels::Line;
use super::state::{Action, BOX, Improvement, Menu, Play};
use crate::board::BoardStats;
use crate::score::{MAX_STARS, Medal, waste};
use crate::screens::pictures::{draw_crown, draw_medal, draw_stars};
use crate::tools::Wall;
use crate::tutorial::Skill;

/// The width of the box's frame and of the light border around it.
const RIM: f32 = 6.0;
/// A column of buttons that is shorter than this puts Undo and Redo side by side.
const TALL_COLUMN: f32 = 240.0;

// Headings in the help.
const LEVEL: &str = "The level";
const IMPROVING: &str = "Improving a packing";
const LOOKING: &str = "Looking closer";

impl Play {
    /// The host asks for this often, so nothing here may do work for each block.
    pub fn layout<'a>(&'a self, context: &'a Context) -> Layout<'a, Action> {
        let (body, room) = (context.page().body, context.page().room);
        // The box gets all the room that the sides can spare.
        let (gap, panel, shelf) = (room.gap(), room.length(128.0, 192.0), room.length(96.0, 176.0));
        let side = (body.width - panel - shelf - 2.0 * gap).min(body.height).floor();
        let frame = Layout::stack().track(&self.frame).at_most(side - 2.0 * RIM, side - 2.0 * RIM);
        let left = Layout::column()
            .gap(gap)
            .grow(1.0, self.figures(room, context.theme()))
            .grow(1.0, Layout::sized(|area| self.buttons(area.height)));
        let right = Layout::column()
            .grow(1.0, Layout::stack().track(&self.shelf.tray))
            .fixed(room.control_height(), Layout::stack().track(&self.clear));
        let row = Layout::row()
            .gap(gap)
            .justify(0.5)
            .grow(panel, left.at_most(panel + 32.0, f32::INFINITY))
            .fixed(side, frame)
            .grow(shelf, right.at_most((0.9 * side).floor(), f32::INFINITY))
            .at_most(f32::INFINITY, side.max(room.length(392.0, 516.0)));
        Layout::stack().push(row).push(self.menu.map(|menu| self.menu_layout(menu)))
    }

    /// The menu stays over the box, and a click anywhere beside it only closes it.
    fn menu_layout(&self, Menu { corner, block }: Menu) -> Layout<'_, Action> {
        let close = Command::area(Action::CloseMenu).described(Role::Button, "Close the menu");
        let close = close.key(Key::Escape).key(Trigger::RightClick).help("Close the menu");
        let lines = if block.is_some() { self.block_menu(block) } else { self.level_menu() };
        Layout::sized(move |_| Layout::menu(corner, lines).at(self.frame()))
            .clickable(close.under(LEVEL).pointer_only())
    }

    /// The box's own control and keys, the keys of the menus that are closed, and Clear.
    pub fn box_commands(&self) -> Vec<Command<Action>> {
        let (is_holding, is_zoomed) = (self.is_holding(), self.camera.is_zoomed());
        let area = Command::area(BOX).described(Role::Board, "The box and its blocks");
        let mut commands = vec![area.at(self.frame().inset(-4.0))];
        commands
            .extend(handling::commands(is_holding).into_iter().map(|it| it.map(Action::Blocks)));

        let all = self.improvement(Improvement::SelectAll, "Select every block in the box");
        let none = self.improvement(Improvement::Deselect, "Select nothing");
        let look = |action, help| Command::new(action, help).under(LOOKING);
        let whole = look(Action::ShowWholeBox, "Whole box").key('0').enabled(is_zoomed);
        commands.extend([
            all.key(Key::Char('a').ctrl()),
            none.key(Key::Escape).enabled(!self.selection.is_empty()),
            whole.at(self.whole_box_button()),
            Command::paste(Action::OpenCode, "Open a level's code").under(LEVEL),
        ]);
        commands.extend(Key::ARROWS.into_iter().filter_map(|key| {
            let pan = look(Action::Pan(key.direction()?), "Move the view").key(key.plain().shift());
            Some(pan.repeating().enabled(is_zoomed && !is_holding))
        }));
        if self.menu.is_some() {
            commands = commands.into_iter().map(|command| command.enabled(false)).collect();
        }
        if self.menu.is_none_or(|menu| menu.block.is_none()) {
            commands.extend(self.block_menu(self.pointed_at()));
        }
        if self.menu.is_none_or(|menu| menu.block.is_some()) {
            commands.extend(self.level_menu());
        }
        // It comes here, and not in the layout, so that Tab reaches it first from the box.
        commands.push(self.clear_button().at(self.clear.rect()));
        commands
    }

    fn improvement(&self, what: Improvement, label: &str) -> Command<Action> {
        Command::new(Action::Improve(what), label).under(IMPROVING).enabled(!self.is_holding())
    }

    fn block_menu(&self, block: Option<usize>) -> Vec<Command<Action>> {
        let is_enabled = !self.is_holding() && !block.is_some_and(|index| self.is_shelved(index));
        let in_box = |what, label| self.improvement(what, label).enabled(is_enabled);
        let push = |wall, label, key: Key| {
            in_box(Improvement::Push(wall), label).key(key.ctrl()).help("Push its row aside")
        };
        let turn = in_box(Improvement::Turn, "Turn in place").key('t').button(PadButton::X, "Turn");
        let swap =
            if self.selection.members.len() == 2 { "Swap these two" } else { "Swap with…" };
        let is_selected = block.is_some_and(|index| self.selection.has(index));
        let select = in_box(Improvement::Select, if is_selected { "Deselect" } else { "Select" });
        vec![
            turn.help("Turn a block in place"),
            self.improvement(Improvement::Swap, swap).key('w').help("Swap a block with another"),
            push(Wall::Left, "Push row left", Key::Left),
            push(Wall::Right, "Push row right", Key::Right),
            select.key('x').help("Select a block, to move several together"),
        ]
    }

    fn level_menu(&self) -> Vec<Command<Action>> {
        let zoom = |by, label| Command::new(Action::Zoom(by), label).under(LOOKING).repeating();
        let best = Command::new(Action::BackToBest, "Back to my best").key('b').under(IMPROVING);
        let share = Command::new(Action::Share, "Share…").key(Key::Char('c').ctrl()).under(LEVEL);
        let par = Command::new(Action::ShowPar, "Show me").key('m').under(LEVEL);
        let mut lines = vec![
            self.improvement(Improvement::Settle, "Let everything settle").key('g'),
            best.enabled(self.session.best_packing.is_some()),
            zoom(2.0, "Zoom in").key('z'),
            zoom(0.5, "Zoom out").key(Key::Char('z').plain().shift()),
            share.help("Share the level or your packing"),
            par.help("Show me the computer's packing").enabled(self.session.par().is_some()),
        ];
        let challenge = Command::new(Action::ShowChallenge, "Your friend's packing").key('f');
        lines.extend(self.session.level.challenge.as_ref().map(|_| challenge.under(LEVEL)));
        lines
    }

    /// While a menu is open, the keyboard's focus stays in the menu.
    fn button(&self, action: Action, label: &str) -> Command<Action> {
        let button = Command::new(action, label).under(LEVEL);
        if self.menu.is_some() { button.pointer_only() } else { button }
    }

    fn clear_button(&self) -> Command<Action> {
        let is_heap = self.stats().overlapping > 0 && !self.session.history().can_undo();
        let is_guided = self.tutorial.is_some() || self.hints.block().is_some();
        let clear = self.button(Action::Clear, "Clear").key('c').primary(is_heap && !is_guided);
        clear.help("Clear the box onto the shelf").enabled(self.stats().shelved < self.count())
    }

    fn buttons(&self, height: f32) -> Layout<'_, Action> {
        let (session, history) = (&self.session, self.session.history());
        let [s, y, z] = ['s', 'y', 'z'].map(|letter| Key::Char(letter).ctrl());
        let hint = match (self.hints.block(), self.hints.placing()) {
            (Some(_), None) => "Where?",
            _ if !self.hints.blocks_in_the_way().is_empty() => "Make way",
            _ => "Hint",
        };
        let hint = (self.button(Action::Hint, hint).key('h'))
            .primary(self.tutorial.as_ref().is_some_and(|it| it.asks_for(Skill::Hint)))
            .help("Hint at a block, then at its place, then shelve what is in the way")
            .enabled(session.par().is_some() || session.par_search().is_running());
        let can_undo = history.can_undo() || self.is_holding();
        let undo = self.button(Action::Undo, "Undo").key(z).repeating().enabled(can_undo);
        let redo = self.button(Action::Redo, "Redo").key(y).key(z.shift()).repeating();
        let redo = redo.enabled(history.can_redo());
        let restart = self.button(Action::Restart, "Restart").key('r');
        let save = (self.button(Action::Save, "Save…").key(s))
            .help("Save the arrangement as a level or a picture");
        let more = self.button(Action::More, "More…").key(Key::Function(10)).help("Open the menu");
        let is_won = self.stats().score().is_some() && self.rating().is_some_and(|it| it.stars > 0);
        let next = self.button(Action::NextLevel, "Next level").key('n').primary(is_won);
        let other = (self.button(Action::OtherGame, "Other game").key('o'))
            .help("Switch to the game of this level that another copy of Flipstack left");

        let gap = if height < 300.0 { GAP / 2.0 } else { 6.0 };
        let column = Layout::column().gap(gap).equal([hint]);
        let column = match height < TALL_COLUMN {
            true => column.equal([Layout::row().gap(gap).equal([undo, redo])]),
            false => column.equal([undo, redo]),
        };
        column
            .equal([restart, save, more])
            .equal(session.has_next.then(|| next.help("Go to the next level")))
            .equal(session.has_other_game.then_some(other))
    }

    /// The card with the level's name, its stars and its figures.
    fn figures<'a>(&'a self, room: Room, theme: &'a Theme) -> Layout<'a, Action> {
        let (level, style) = (&self.session.level, room.text(theme.body()));
        // A name that is too long for one line takes the caption's line too.
        let name = Layout::sized(move |area| {
            let heading = level.heading();
            let style = room.text(theme.heading()).fitted(&heading, area.width);
            if style.width(&heading) > area.width {
                return Text::paragraph(heading, style).centered().into();
            }
            let caption = Layout::from(Text::line(level.caption(), theme.small()).centered());
            Layout::column()
                .gap(0.0)
                .grow(1.0, Text::line(heading, style).centered())
                .fixed(18.0, caption.padding(-4.0, 0.0))
        });
        let row = |line: Option<Line>, name: &str, figure: Option<String>| {
            let sample = Layout::picture(move |canvas, area| {
                line.inspect(|it| it.draw(canvas, area.at(0.0, 0.5), area.at(0.75, 0.5), theme));
            });
            let is_coming = line == Some(Line::Par) && self.session.par_search().is_running();
            let figure = figure.unwrap_or(if is_coming { "…" } else { "–" }.into());
            let texts = Layout::stack()
                .push(Text::line(name, style.colored(theme.muted)))
                .push(Text::line(figure, style.bold().tabular()).right());
            Layout::row().gap(0.0).fixed(room.length(20.0, 28.0), sample).grow(1.0, texts)
        };
        let fourth = if level.challenge.is_some() { Line::Friend } else { Line::Bound };
        let heights = [Line::Height, Line::Best, Line::Par, fourth]
            .map(|line| row(Some(line), line.name(), line.height(self).map(short_figure)));
        let waste = self.waste().map(|share| format!("{:.1}%", 100.0 * share));
        Layout::column()
            .gap(0.0)
            .fixed(room.length(38.0, 46.0), name)
            .grow(2.7, Layout::picture(|canvas, area| draw_prizes(canvas, self, area, theme)))
            .equal(heights)
            .equal([row(None, "Waste", waste)])
            .panel()
            .padding(room.length(GAP, 14.0), room.length(6.0, 12.0))
    }

    /// The waste as it would be with the blocks in hand put down, if they fit there.
    fn waste(&self) -> Option<f64> {
        let area = self.stats().area + self.held().map(|block| block.area()).sum::<f64>();
        let fits = self.handling.hand().and_then(|hand| hand.obstacle).is_none();
        (fits && self.stats().overlapping == 0 && area > 0.0).then(|| waste(self.height(), area))
    }
}

/// A height in about five characters, however large it is.
fn short_figure(height: f64) -> String {
    match height {
        ..10.0 => Rounded(height).to_string(),
        ..1000.0 => format!("{:.1}", Rounded(height)),
        _ => format!("{height:.1e}"),
    }
}

/// Above the box: the height, and what keeps it from being a score.
pub fn draw_height(canvas: &mut Canvas, play: &Play, context: &Context) {
    let (page, theme) = (context.page(), context.theme());
    let mut area = Rect { y: page.header.y, height: page.header.height, ..play.frame() };
    let style = page.room.text(theme.title());
    let height = format!("Height: {}", Rounded(play.height()));
    canvas.label(&height, area, Align::Left, style.tabular());

    let BoardStats { overlapping, shelved, .. } = *play.stats();
    let (words, color) =
        match (overlapping, shelved, play.handling.hand().map(|hand| hand.obstacle)) {
            (1.., ..) => (format!("{overlapping} overlapping"), theme.bad),
            (_, 1.., _) => (format!("{shelved} on the shelf"), theme.warning),
            (.., Some(Some(Obstacle::Block))) => ("Overlaps here".into(), theme.bad),
            (.., Some(Some(Obstacle::Frame))) => ("Sticks out".into(), theme.bad),
            (.., Some(None)) => ("No overlaps".into(), theme.muted),
            (.., None) => ("✓ No overlaps".into(), theme.good),
        };
    let style = page.room.text(theme.body()).bold().colored(color);
    let chip = area.cut_right(style.width(&words) + 3.0 * GAP).inset_by(0.0, 4.0);
    canvas.outline_rounded(chip, chip.height / 2.0, 1.0, color.faded(0.6));
    canvas.text(&words, chip.center(), style);
}

/// Each star above its goal. Once all three are won, the medals show in their place.
fn draw_prizes(canvas: &mut Canvas, play: &Play, area: Rect, theme: &Theme) {
    let rating = play.session.best_rating();
    let mut area = area.inset_by(0.0, area.height / 12.0);
    let captions = area.cut_bottom(18.0);
    let radius = (area.height / 2.0).min(18.0);
    for (number, (place, caption)) in (0..).zip(area.columns(3, 0.0).zip(captions.columns(3, 0.0)))
    {
        let center = place.at(0.5, 1.0).offset(0.0, -radius);
        let text = match (rating.stars, number) {
            (MAX_STARS, 0) => {
                draw_stars(canvas, center, (place.width / 7.0).min(9.0), rating, theme);
                "Stars".into()
            }
            (MAX_STARS, 1) => {
                draw_medal(canvas, center, radius, Medal::Par, rating.has(Medal::Par), theme);
                if rating.beats_par {
                    draw_crown(canvas, center.offset(radius, -0.6 * radius), 0.5 * radius, theme);
                }
                "Par".into()
            }
            (MAX_STARS, _) => {
                let is_earned = rating.has(Medal::Unaided);
                draw_medal(canvas, center, radius, Medal::Unaided, is_earned, theme);
                "Unaided".into()
            }
            _ => {
                star(canvas, center, radius, number < rating.stars, theme);
                let Some(goals) = play.session.goals else { continue };
                let text = goals.stars[usize::from(number)].to_string();
                let is_tight = theme.small().width(&text) + GAP > caption.width;
                if is_tight { text.trim_start_matches('0').replace("1.000", "1") } else { text }
            }
        };
        canvas.text(&text, caption.center(), theme.small());
    }
}
