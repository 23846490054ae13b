//! What the play screen shows around the box: the height, the level's card with its stars and its
//! next goal, and the buttons and menus.

use std::f32::consts::PI;

use block_ui::handling::slide::StepSize;
use block_ui::handling::{self, Gesture, Surface};
use block_ui::length_text;
use blocks::Obstacle;
use flipstack_host::catalogue::Decimal;
use flipstack_host::draw::{Align, Canvas, Point, Rect};
use flipstack_host::input::{Key, PadButton};
use flipstack_host::module::Context;
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Page, Popup, Role, Text, View};

use super::state::{Action, BOX, Improvement, Overlay, Play, Reading, Step};
use super::{prompt, speech};
use crate::score::{MAX_STARS, Medal, Progress, SAME_HEIGHT, waste};
use crate::screens::pictures::draw_rating;
use crate::tools::Wall;

/// The width of the box's frame and of the light border around it.
const RIM: f32 = 6.0;
/// In a lower body, the level's card has no room for the credit, which then goes under the box.
const TALL_BODY: f32 = 600.0;

type Part<'a> = Layout<'a, Action>;

/// The host asks for this often, so nothing here may do work for each block.
pub fn describe<'a>(play: &'a Play, context: &'a Context) -> View<'a, Action> {
    let (Page { body, room, .. }, theme) = (context.page(), context.theme());
    let size = play.session.unit.map(|unit| text!("box-cells", count = unit.across()));
    let size = size.unwrap_or_else(|| text!("box-plain").into());
    let about = play.session.level.note().map_or(size.clone(), |it| format!("{size} {it}"));
    let about = Text::paragraph(about, theme.small()).centered();
    let (in_card, under_box) =
        if body.height < TALL_BODY { (None, Some(about)) } else { (Some(about), None) };

    // The box gets all the room that the sides can spare.
    let (gap, panel, shelf) = (room.gap(), room.length(152.0, 216.0), room.length(104.0, 176.0));
    let labels = [text!("hint"), text!("share"), text!("undo"), text!("redo")];
    let button =
        labels.into_iter().map(|it| theme.small().width(it)).fold(0.0, f32::max) + 1.5 * GAP;
    let panel = panel.max((2.0 * button + gap / 2.0).ceil());
    let height = body.height - if under_box.is_some() { 5.0 * GAP } else { 0.0 };
    let side = height.min(body.width - panel - shelf - 2.0 * gap).floor();
    let frame = Layout::stack().track(&play.frame).at_most(side - 2.0 * RIM, side - 2.0 * RIM);
    let frame = frame.read_as(speech::about_box(play));
    let on_shelf = text!("shelf", count = play.stats().shelved);
    let card = level_card(play, in_card, context);
    let left = Layout::column().grow(1.0, card).push(buttons(play, context));
    let is_heap = play.stats().overlapping > 0 && !play.session.can_undo();
    let clear = command(Action::Clear, text!("clear")).key('c').primary(is_heap);
    let clear = clear.help(text!("clear-help")).explained(text!("clear-help"));
    let right = Layout::column()
        .grow(1.0, Layout::stack().track(&play.shelf.tray).read_as(on_shelf))
        .push(clear.enabled(play.stats().shelved < play.board().movable_count()));
    let row = Layout::row()
        .gap(gap)
        .justify(0.5)
        .grow(panel, left.at_most(panel + 32.0, f32::INFINITY))
        .fixed(side, frame)
        .grow(shelf, right.at_most((0.9 * side).floor(), f32::INFINITY))
        .at_most(f32::INFINITY, side.max(room.length(392.0, 560.0)));
    let layout = Layout::column().gap(GAP / 2.0).grow(1.0, row).fixed(4.5 * GAP, under_box);

    // Being explained also keeps notices from covering the height.
    let height = move |_| {
        let reading = Layout::stack().read_as(speech::state(play));
        reading.explained(text!("height-help")).at(height_area(play, context))
    };
    let layout = Layout::stack().push(layout).push(Layout::sized(height));

    let popup = play.overlay.as_ref().map(|overlay| match *overlay {
        Overlay::Menu(at, None) => Popup::menu(at, level_menu(play), Action::CloseOverlay),
        Overlay::Menu(at, block) => Popup::menu(at, block_menu(play, block), Action::CloseOverlay),
        Overlay::Question(ref asked) => {
            let label = if *asked == Action::Hint { text!("aid-hint") } else { text!("aid-show") };
            let yes = Command::new(Action::AcceptAid, label).key(Key::Enter).primary(true);
            Popup::question(
                text!("aid-heading"),
                text!("aid-question"),
                [yes],
                Action::CloseOverlay,
            )
        }
    });
    let (words, color) = prompt::shown(play, context);
    let view = View::new("", layout).prompt(words, color).menu(level_menu(play)).popup(popup);
    match context.has_screen_reader() {
        true => view.spoken_prompt(prompt::spoken(play, context.page())),
        false => view,
    }
}

fn command(action: Action, label: &str) -> Command<Action> {
    Command::new(action, label).under(text!("level-heading"))
}

fn look(action: Action, label: &str) -> Command<Action> {
    Command::new(action, label).under(text!("looking-heading"))
}

fn improvement(play: &Play, what: Improvement, label: &str) -> Command<Action> {
    let command = Command::new(Action::Improve(what), label).under(text!("improving-heading"));
    command.enabled(!play.is_holding())
}

/// The box's own control and keys, and the buttons that lie on it while it is zoomed.
pub fn box_commands(play: &Play, context: &Context) -> Vec<Command<Action>> {
    let (is_holding, is_zoomed) = (play.is_holding(), play.camera.is_zoomed());
    let area = Command::area(BOX).described(Role::Board, text!("box"));
    // The blocks' controls lie under the box's, which so gets the pointer's clicks.
    let mut commands =
        if context.has_screen_reader() { for_screen_reader(play) } else { Vec::new() };
    commands.push(area.at(play.frame().inset(-4.0)));
    commands.extend(handling::commands(is_holding).into_iter().map(|it| it.map(Action::Blocks)));
    commands.extend(long_steps(play));
    commands.extend(block_tools(play, None));

    let mut bar = play.zoom_bar();
    let mut next = |width: f32| Some(bar.as_mut()?.cut_left(width).inset_by(2.0, 0.0));
    let drag = look(Action::DragView, text!("drag-view")).choice(play.camera.follows_any_drag);
    let zoom = |by, sign, name| look(Action::Zoom(by), sign).described(Role::Button, name);
    let none = improvement(play, Improvement::Deselect, text!("select-none")).key(Key::Escape);
    commands.extend([
        improvement(play, Improvement::SelectAll, text!("select-all")).key(Key::Char('a').ctrl()),
        none.enabled(!play.selection.is_empty()),
        look(Action::ShowWholeBox, text!("whole-box")).key('0').enabled(is_zoomed).at(next(100.0)),
        zoom(2.0, "+", text!("zoom-in")).pointer_only().at(next(36.0)),
        zoom(0.5, "−", text!("zoom-out")).pointer_only().at(next(36.0)),
        drag.pointer_only().at(next(108.0)),
        Command::paste(Action::OpenCode, text!("paste-help")).under(text!("level-heading")),
    ]);
    commands.extend(Key::ARROWS.into_iter().filter_map(|key| {
        let pan = look(Action::Pan(key.direction()?), text!("pan-help")).key(key.plain().shift());
        Some(pan.repeating().enabled(is_zoomed && !is_holding))
    }));
    commands
}

/// The keys that read the box, and in a small level a control for each block. Tab passes over
/// those, since the box has keys that choose a block.
fn for_screen_reader(play: &Play) -> Vec<Command<Action>> {
    let listed = (0..play.count()).take_while(|_| play.count() <= speech::MAX_LISTED);
    let blocks = listed.map(|index| {
        let block = Command::area(Action::Block(index)).pointer_only();
        let block = block.described(Role::Piece, speech::block(play, index));
        let block = if play.selection.has(index) { block.selected(true) } else { block };
        let container = if play.is_shelved(index) { play.shelf.view() } else { play.frame() };
        block.at(play.rect_of(index).intersection(container))
    });
    let readings = [
        (Reading::Skyline, text!("read-skyline"), 'k'),
        (Reading::AllBlocks, text!("read-blocks"), 'l'),
        (Reading::CurrentBlock, text!("read-current"), 'a'),
    ];
    let keys = readings.map(|(reading, label, key)| {
        Command::new(Action::Read(reading), label).key(key).under(text!("screen-reader-heading"))
    });
    blocks.chain(keys).collect()
}

/// The keys that move the block in hand to a wall, or by whole cells.
fn long_steps(play: &Play) -> impl Iterator<Item = Command<Action>> {
    let step = |way, size, label| {
        let step = Command::new(Action::Blocks(Gesture::Step(way, size)), label).within(BOX);
        step.under(handling::keyboard_heading()).enabled(play.is_holding()).keyboard_only()
    };
    let walls = [
        step(Point::new(-1.0, 0.0), StepSize::ToWall, text!("left-wall-help")).key(Key::Home),
        step(Point::new(1.0, 0.0), StepSize::ToWall, text!("right-wall-help")).key(Key::End),
    ];
    let cells = Key::ARROWS.into_iter().filter_map(move |key| {
        let size = StepSize::ToNextLine(play.session.unit?);
        Some(
            step(key.direction()?, size, text!("cell-step-help"))
                .key(key.ctrl().shift())
                .repeating(),
        )
    });
    walls.into_iter().chain(cells)
}

fn block_tools(play: &Play, block: Option<usize>) -> [Command<Action>; 4] {
    let is_enabled = !play.is_holding() && !block.is_some_and(|index| play.is_shelved(index));
    let in_box = |what, label| improvement(play, what, label).enabled(is_enabled);
    let push = |wall, label, key: Key| in_box(Improvement::Push(wall), label).key(key.ctrl());
    let swap = if play.selection.members.len() == 2 { text!("swap-these") } else { text!("swap") };
    let is_selected = block.is_some_and(|index| play.selection.has(index));
    let select = if is_selected { text!("deselect") } else { text!("select") };
    [
        improvement(play, Improvement::Swap, swap).key('w'),
        push(Wall::Left, text!("push-left"), Key::Left),
        push(Wall::Right, text!("push-right"), Key::Right),
        in_box(Improvement::Select, select).key('x').help(text!("select-help")),
    ]
}

fn block_menu(play: &Play, block: Option<usize>) -> impl Iterator<Item = Command<Action>> {
    let lines = [
        command(Action::Improve(Improvement::Turn), text!("turn-in-place")).key('t'),
        command(Action::Blocks(Gesture::Drop), text!("drop")).key('d'),
        command(Action::Blocks(Gesture::Shelve), text!("shelve")).key('s'),
    ];
    let is_in_box = block.is_some_and(|index| !play.is_shelved(index));
    lines.map(|line| line.enabled(is_in_box)).into_iter().chain(block_tools(play, block))
}

fn level_menu(play: &Play) -> Vec<Command<Action>> {
    let session = &play.session;
    let best = command(Action::BackToBest, text!("back-to-best")).key('b');
    let mut lines = vec![
        improvement(play, Improvement::Settle, text!("settle")).key('g'),
        best.enabled(session.best_packing.is_some()),
        command(Action::Restart, text!("restart")).key('r'),
        command(Action::ShowPar, text!("show-par")).key('m').enabled(session.par().is_some()),
    ];
    let challenge = command(Action::ShowChallenge, text!("show-challenge")).key('f');
    lines.extend(session.level.challenge.as_ref().map(|_| challenge));
    lines.extend([
        look(Action::Zoom(2.0), text!("zoom-in")).key('z').repeating(),
        look(Action::Zoom(0.5), text!("zoom-out")).key(Key::Char('z').plain().shift()).repeating(),
        look(Action::Details, text!("details")).key('i').switch(play.shows_details),
        command(Action::Save, text!("save")).key(Key::Char('s').ctrl()),
    ]);
    let skip = command(Action::NextLevel, text!("skip-level")).key('n');
    lines.extend((session.has_next && session.best_rating().stars == 0).then_some(skip));
    lines
}

fn buttons<'a>(play: &'a Play, context: &Context) -> Part<'a> {
    let (session, is_holding) = (&play.session, play.is_holding());
    let [c, y, z] = ['c', 'y', 'z'].map(|letter| Key::Char(letter).ctrl());
    let turn = command(Action::Turn, text!("turn")).key('t').button(PadButton::X, text!("turn"));
    let turn = turn.help(text!("turn-help")).primary(play.tutorial == Some(Step::Turn));
    let menu_or_back = match is_holding {
        true => command(Action::PutBack, text!("put-back")),
        false => (command(Action::BlockMenu, text!("block-menu"))
            .choice(play.selection.wants_menu))
        .explained(text!("block-menu-help")),
    };
    let hint = match (play.hints.block(), play.hints.placing()) {
        (Some(_), None) => text!("hint-where"),
        _ if !play.hints.blocks_in_the_way().is_empty() => text!("hint-make-way"),
        _ => text!("hint"),
    };
    let hint = command(Action::Hint, hint).key('h').help(text!("hint-help"));
    let hint = hint.enabled(session.par().is_some() || session.par_search().is_running());
    let undo = command(Action::Undo, text!("undo")).key(z).repeating();
    let undo = undo.primary(play.tutorial == Some(Step::Undo));
    let redo = command(Action::Redo, text!("redo")).key(y).key(z.shift()).repeating();
    let undo_and_redo = [
        undo.enabled(session.can_undo() || is_holding),
        redo.enabled(session.history().can_redo()),
    ];
    let is_won = session.rating().is_some_and(|it| it.stars > 0) && play.stats().shelved == 0;
    let next = command(Action::NextLevel, text!("next-level")).key('n').primary(is_won);
    let other = command(Action::OtherGame, text!("other-game")).key('o');

    let gap = context.page().room.gap() / 2.0;
    let for_hand = Layout::row()
        .gap(gap)
        .grow(2.0, turn.pointer_only())
        .grow(3.0, menu_or_back.pointer_only());
    let pair = |buttons: [Command<Action>; 2]| Layout::row().gap(gap).equal(buttons);
    Layout::column()
        .gap(gap)
        .push((session.has_next && session.best_rating().stars > 0).then_some(next))
        .push(session.has_other_game.then(|| other.explained(text!("other-game-help"))))
        .push(pair([hint, command(Action::Share, text!("share")).key(c)]))
        .push(pair(undo_and_redo))
        .push(for_hand.track(&play.hand_buttons))
}

/// The level's name, its stars, the result on the board and the next goal.
fn level_card<'a>(play: &'a Play, about: Option<Text>, context: &'a Context) -> Part<'a> {
    let (theme, room, session) = (context.theme(), context.page().room, &play.session);
    let (rating, body) = (session.best_rating(), room.text(theme.body()));
    let stars = Layout::picture(move |canvas, area| {
        let swell = (PI * play.animation.celebration_seconds().min(0.5) / 0.5).sin();
        draw_rating(canvas, area.inset(4.0 - GAP * swell), rating, theme);
    });
    let about = about.filter(|_| !play.shows_details);
    let name = Text::paragraph(session.level.heading(), room.text(theme.heading())).centered();
    let has_caption = !play.shows_details || context.page().body.height >= TALL_BODY;
    let caption =
        has_caption.then(|| Text::paragraph(session.level.caption(), theme.small()).centered());
    let result = result(play).map(|it| {
        Layout::from(Text::paragraph(it, body.bold().colored(theme.good)).centered()).announced()
    });
    let goal = goal(play).map(|it| Layout::from(Text::paragraph(it, body).centered()).announced());
    Layout::column()
        .gap(room.length(2.0, 12.0))
        .push(Layout::column().gap(0.0).push(name).push(caption))
        .fixed(
            room.length(30.0, 52.0),
            stars.read_as(rating.words()).explained(text!("stars-help")),
        )
        .push(result)
        .push(goal)
        .push(play.shows_details.then(|| details(play, context)))
        .grow(1.0, about.is_some().then(Layout::stack))
        .push(about)
        .panel()
        .padding(room.length(GAP, 14.0), room.length(6.0, 16.0))
}

/// What the arrangement on the board has earned, if anything.
fn result(play: &Play) -> Option<String> {
    let rating = play.session.rating().filter(|rating| rating.stars > 0)?;
    Some(match rating.medal {
        _ if play.session.is_perfect_fit() => text!("result-perfect").into(),
        _ if rating.beats_par => text!("result-beat-par").into(),
        Some(_) => text!("result-par").into(),
        None => text!("result-stars", count = rating.stars),
    })
}

fn goal(play: &Play) -> Option<String> {
    let (session, best) = (&play.session, play.session.best_rating());
    let Some((goals, par)) = session.goals.zip(session.par()) else {
        return session.par_search().is_running().then(|| text!("goal-coming").into());
    };
    let (next, number) = (goals.after(best), best.stars + 1);
    let goal = next.text(session.unit);
    Some(match (next, best.medal) {
        (_, Some(Medal::Par)) => text!("goal-unaided").into(),
        (_, Some(_)) if best.beats_par => text!("goal-crown-won").into(),
        (_, Some(_)) if par.height - par.lower_bound < SAME_HEIGHT => text!("goal-lowest").into(),
        (_, Some(_)) => text!("goal-crown", goal = goal),
        (Progress::Filled(_), _) if best.stars == MAX_STARS => text!("goal-none").into(),
        _ if best.stars == MAX_STARS => text!("goal-par", goal = goal),
        (Progress::Filled(_), _) => {
            let now = play.board().earned_progress().map_or("none".into(), |it| it.text(None));
            text!("goal-share", number = number, goal = goal, now = now)
        }
        (Progress::Packed(1.0..), _) => text!("goal-all", number = number),
        (Progress::Packed(_), _) => text!("goal-height", number = number, goal = goal),
    })
}

fn details<'a>(play: &Play, context: &Context) -> Part<'a> {
    let (session, par, theme) = (&play.session, play.session.par(), context.theme());
    let figure = |height: Option<f64>| height.map(|height| length_text(height, session.unit));
    // The waste is as it would be with the blocks in hand put down, if they fit there.
    let area = play.stats().area + play.held().map(|block| block.area()).sum::<f64>();
    let fits = play.handling.hand().and_then(|hand| hand.obstacle).is_none();
    let waste = (fits && play.stats().overlapping == 0 && area > 0.0)
        .then(|| Decimal::rounded(100.0 * waste(play.height(), area, &session.fixed), 1))
        .map(|number| text!("percent", number = number));
    let bound = par.map_or(session.area_bound, |par| par.lower_bound);
    let rows = [
        (text!("best"), figure(session.best_height()), text!("best-help")),
        (text!("par"), figure(par.map(|par| par.height)), text!("par-help")),
        (text!("bound"), figure(Some(bound)), text!("bound-help")),
        (text!("waste"), waste, text!("waste-help")),
    ];
    let style = context.page().room.text(theme.body());
    Layout::column().gap(context.page().room.length(0.0, 6.0)).extend(rows.map(
        |(name, figure, help)| {
            let figure = Text::line(figure.unwrap_or("–".into()), style.bold().tabular()).right();
            let row = Layout::stack().push(Text::line(name, style)).push(figure);
            match context.page().body.height < TALL_BODY {
                true => row.explained(help),
                false => {
                    Layout::column().gap(0.0).push(row).push(Text::paragraph(help, theme.small()))
                }
            }
        },
    ))
}

/// Above the box, between the header's buttons.
fn height_area(play: &Play, context: &Context) -> Rect {
    let header = context.page().header;
    let right = play.frame().right().min(header.right() - 208.0);
    Rect { x: play.frame().x, width: right - play.frame().x, ..header }
}

/// The height, and whether blocks overlap.
pub fn draw_height(canvas: &mut Canvas, play: &Play, context: &Context) {
    let (room, theme, mut area) =
        (context.page().room, context.theme(), height_area(play, context));
    let obstacle = play.handling.hand().and_then(|hand| hand.obstacle);
    let height = text!("height", height = length_text(play.height(), play.session.unit));
    let style = room.text(theme.body()).bold();
    let chip_width = |words: &str| style.width(words) + 2.0 * GAP;
    let status = match (play.stats().overlapping, obstacle) {
        (count @ 1.., _) => Some((text!("overlapping", count = count), theme.bad)),
        (_, Some(Obstacle::Block)) => Some((text!("overlaps-here").into(), theme.bad)),
        _ if play.stats().score().is_some() => {
            let (words, least) = (text!("no-overlaps"), style.tabular().width(&height));
            Some((
                if least + chip_width(words) <= area.width { words } else { "✓" }.into(),
                theme.good,
            ))
        }
        _ => None,
    };
    let chip = area.cut_right(status.as_ref().map_or(0.0, |it| chip_width(&it.0)));
    let large = room.text(theme.title()).tabular().fitted(&height, area.width);
    canvas.label(&height, area, Align::Left, large);
    if let Some((words, color)) = status {
        canvas.outline_rounded(
            chip.inset_by(0.0, 4.0),
            chip.height / 2.0 - 4.0,
            1.0,
            color.faded(0.6),
        );
        canvas.text(&words, chip.center(), style.colored(color));
    }
}
