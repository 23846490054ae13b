//! What the play screen shows around the box: the height, the level's card with its stars and its
//! next goal, the buttons and menus, and the line that says what to do next.

use std::f32::consts::PI;

use block_ui::handling::{self, Device, Gesture, MAX_SELECTED, Surface};
use blocks::{BlockKind, Obstacle};
use flipstack_host::draw::{Align, Canvas, Color, Rect};
use flipstack_host::input::{Key, PadButton};
use flipstack_host::module::Context;
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Page, Popup, Role, Text, View};

use super::state::{Action, BOX, Improvement, Overlay, Play, Rejection, Step};
use crate::board::Author;
use crate::hints::{Hint, Placing};
use crate::score::{MAX_STARS, Medal, Overflow, Progress, SAME_HEIGHT, height_text, waste};
use crate::screens::pictures::draw_rating;
use crate::tools::{ToolError, Wall};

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
    let height = body.height - if under_box.is_some() { 5.0 * GAP } else { 0.0 };
    let side = height.min(body.width - panel - shelf - 2.0 * gap).floor();
    let frame = Layout::stack().track(&play.frame).at_most(side - 2.0 * RIM, side - 2.0 * RIM);
    let card = level_card(play, in_card, context);
    let left = Layout::column().grow(1.0, card).push(buttons(play, context));
    let is_heap = play.stats().overlapping > 0 && !play.session.can_undo();
    let clear = command(Action::Clear, text!("clear")).key('c').primary(is_heap);
    let clear = clear.help(text!("clear-help")).explained(text!("clear-help"));
    let right = Layout::column()
        .grow(1.0, Layout::stack().track(&play.shelf.tray))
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
    let height =
        move |_| Layout::stack().explained(text!("height-help")).at(height_area(play, context));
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
    let (words, color) = match urgent_prompt(play, context) {
        Some((words, _)) => (words, theme.on_accent),
        None => (next_step(play, context.page()), theme.muted),
    };
    View::new("", layout).prompt(words, color).menu(level_menu(play)).popup(popup)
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
pub fn box_commands(play: &Play) -> Vec<Command<Action>> {
    let (is_holding, is_zoomed) = (play.is_holding(), play.camera.is_zoomed());
    let area = Command::area(BOX).described(Role::Board, text!("box"));
    let mut commands = vec![area.at(play.frame().inset(-4.0))];
    commands.extend(handling::commands(is_holding).into_iter().map(|it| it.map(Action::Blocks)));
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
        drag.pointer_only().at(next(96.0)),
        Command::paste(Action::OpenCode, text!("paste-help")).under(text!("level-heading")),
    ]);
    commands.extend(Key::ARROWS.into_iter().filter_map(|key| {
        let pan = look(Action::Pan(key.direction()?), text!("pan-help")).key(key.plain().shift());
        Some(pan.repeating().enabled(is_zoomed && !is_holding))
    }));
    commands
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
    let caption = Text::paragraph(session.level.caption(), theme.small()).centered();
    let result =
        result(play).map(|it| Text::paragraph(it, body.bold().colored(theme.good)).centered());
    Layout::column()
        .gap(room.length(2.0, 12.0))
        .push(Layout::column().gap(0.0).push(name).push(caption))
        .fixed(room.length(30.0, 52.0), stars.explained(text!("stars-help")))
        .push(result)
        .push(goal(play).map(|goal| Text::paragraph(goal, body).centered()))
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
    let figure = |height: Option<f64>| height.map(|height| height_text(height, session.unit));
    // The waste is as it would be with the blocks in hand put down, if they fit there.
    let area = play.stats().area + play.held().map(|block| block.area()).sum::<f64>();
    let fits = play.handling.hand().and_then(|hand| hand.obstacle).is_none();
    let waste = (fits && play.stats().overlapping == 0 && area > 0.0)
        .then(|| format!("{:.1}%", 100.0 * waste(play.height(), area, &session.fixed)));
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
                false => Layout::column().gap(0.0).push(row).push(Text::line(help, theme.small())),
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
    let status = match (play.stats().overlapping, obstacle) {
        (count @ 1.., _) => Some((text!("overlapping", count = count), theme.bad)),
        (_, Some(Obstacle::Block)) => Some((text!("overlaps-here").into(), theme.bad)),
        _ if play.stats().score().is_some() => Some((text!("no-overlaps").into(), theme.good)),
        _ => None,
    };
    let style = room.text(theme.body()).bold();
    let chip = area.cut_right(status.as_ref().map_or(0.0, |it| style.width(&it.0) + 2.0 * GAP));
    let height = text!("height", height = height_text(play.height(), play.session.unit));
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

/// An urgent prompt stands on a coloured background.
pub fn draw_prompt_background(canvas: &mut Canvas, play: &Play, context: &Context) {
    if let Some((words, fill)) = urgent_prompt(play, context) {
        let (footer, width) = (context.page().footer, context.theme().body().width(&words));
        let pill =
            footer.centered((width + 4.0 * GAP).min(footer.width + GAP), footer.height * 0.75);
        canvas.fill_rounded(pill, pill.height / 2.0, fill);
    }
}

/// The words of a prompt that must be noticed, and the colour behind them.
fn urgent_prompt(play: &Play, context: &Context) -> Option<(String, Color)> {
    let (page, theme) = (context.page(), context.theme());
    if play.handling.is_over_shelf(play) {
        return Some((text!("over-shelf").into(), theme.accent));
    }
    let guidance = || {
        selecting(play, page)
            .or_else(|| hinting(play, page))
            .or_else(|| tutorial(play, page))
            .or_else(|| new_kinds(play))
    };
    let refusal = rejection(play, page).map(|words| (words, theme.bad));
    refusal
        .or_else(|| Some((guidance()?, theme.accent)))
        .or_else(|| Some((overflow(play)?, theme.warning)))
}

/// "pointer", "keys" or "pad": what the blocks are being moved with.
fn device(play: &Play, page: Page) -> &'static str {
    let is_pointer = play.handling.device == Device::Pointer && !page.uses_gamepad();
    if is_pointer { "pointer" } else { page.device() }
}

fn rejection(play: &Play, page: Page) -> Option<String> {
    let words = match play.rejection.as_ref()? {
        Rejection::Tool(ToolError::Shelved) => text!("refused-shelved"),
        Rejection::Tool(ToolError::Fixed) => text!("refused-fixed"),
        Rejection::Tool(ToolError::Unturnable) => text!("refused-unturnable"),
        Rejection::Tool(ToolError::Square) => text!("refused-square"),
        Rejection::Tool(ToolError::NoRoom) => text!("refused-no-room"),
        Rejection::Tool(ToolError::RowIsTight) => text!("refused-row"),
        Rejection::Tool(ToolError::Settled) => text!("refused-settled"),
        Rejection::Tool(ToolError::Overlaps) => text!("refused-overlaps"),
        Rejection::NoBlock => text!("refused-no-block"),
        Rejection::DoesNotFit => {
            let device = device(play, page);
            return Some(match play.handling.hand()?.obstacle? {
                Obstacle::Block => text!("refused-overlap", device = device),
                Obstacle::Frame => text!("refused-outside", device = device),
            });
        }
    };
    Some(words.into())
}

fn overflow(play: &Play) -> Option<String> {
    let figure = |height| height_text(height, play.session.unit);
    Some(match play.session.overflow.filter(|_| !play.is_holding())? {
        Overflow::LongBlock => text!("overflow-long").into(),
        Overflow::Area(height) | Overflow::Bound(height) => {
            text!("overflow", height = figure(height))
        }
        Overflow::Doubtful(height) => text!("overflow-doubtful", height = figure(height)),
    })
}

fn tutorial(play: &Play, page: Page) -> Option<String> {
    let (device, enter) = (device(play, page), page.key_name(Key::Enter));
    Some(match play.tutorial? {
        Step::Put if play.is_holding() => text!("step-put", device = device, key = enter),
        Step::Put => text!("step-lift", device = device, key = enter),
        Step::Turn => text!("step-turn").into(),
        Step::Undo => text!("step-undo").into(),
        Step::Pack => text!("step-pack").into(),
    })
}

/// Explains the kinds of block that are new to the player, until the first move.
fn new_kinds(play: &Play) -> Option<String> {
    let words = match play.session.new_kinds[..] {
        _ if play.session.can_undo() || play.session.level.is_trial() => return None,
        [] => return None,
        [BlockKind::Fixed] => text!("new-fixed"),
        [_] => text!("new-unturnable"),
        _ => text!("new-both-kinds"),
    };
    Some(words.into())
}

fn selecting(play: &Play, page: Page) -> Option<String> {
    let (selection, device, key) = (&play.selection, device(play, page), page.key_name(Key::Enter));
    Some(match selection.members.len() {
        _ if play.is_holding() || play.overlay.is_some() => return None,
        _ if selection.wants_menu => text!("choose-for-menu").into(),
        _ if selection.swapping.is_some() => text!("choose-for-swap", device = device, key = key),
        0 => return None,
        MAX_SELECTED => text!("selected-most", count = MAX_SELECTED),
        count => text!("selected", count = count, key = page.key_name(Key::Escape)),
    })
}

fn hinting(play: &Play, page: Page) -> Option<String> {
    if play.hints.is_searching() {
        return Some(text!("hint-searching").into());
    }
    let key = page.key_name('h');
    Some(match play.hints.hint()? {
        Hint::Place(placing) if play.hints.placing().is_none() => {
            text!("hint-block", count = placing.to_move, key = key)
        }
        Hint::Place(Placing { in_the_way, .. }) if !in_the_way.is_empty() => {
            text!("hint-in-the-way", count = in_the_way.len(), key = key)
        }
        Hint::Place(Placing { block, target, .. }) => {
            let held = play.handling.hand().filter(|hand| hand.index == *block);
            let must_turn =
                held.map_or(play.block(*block), |hand| hand.block).width() != target.width();
            if must_turn { text!("hint-turn") } else { text!("hint-move") }.into()
        }
        Hint::Finished => text!("hint-finished").into(),
        Hint::NoRoom => text!("hint-no-room").into(),
    })
}

fn next_step(play: &Play, page: Page) -> String {
    let (session, device, enter) = (&play.session, device(play, page), page.key_name(Key::Enter));
    let friend = session.level.challenge.as_ref().map(|challenge| challenge.height);
    let is_above = |other: Option<f64>| other.is_some_and(|it| play.height() > it + SAME_HEIGHT);
    let words = match (play.stats().score(), play.board().author()) {
        _ if play.held().any(|block| !block.can_turn()) => {
            let drop = page.key_name(Key::Char('d'));
            return text!("next-holding-unturnable", device = device, drop = drop, put = enter);
        }
        _ if play.is_holding() => {
            let [turn, drop] = [Key::Space, Key::Char('d')].map(|key| page.key_name(key));
            return text!("next-holding", device = device, turn = turn, drop = drop, put = enter);
        }
        _ if play.camera.follows_any_drag => text!("next-dragging-view"),
        _ if play.camera.is_zoomed() => return text!("next-zoomed", device = device),
        (_, Author::Another) => text!("next-shown"),
        (None, _) if device != "pointer" => {
            return text!("next-choose", device = device, key = enter);
        }
        (None, _) if play.stats().overlapping > 0 => text!("next-heap"),
        (None, _) => text!("next-shelf"),
        (_, Author::File(_)) if play.board().earned_score().is_none() => text!("next-file"),
        (Some(height), _) if friend.is_some_and(|it| height < it - SAME_HEIGHT) => {
            text!("next-beat-friend")
        }
        _ if friend.is_some() && !is_above(friend) => text!("next-equal-friend"),
        _ if is_above(session.best_height()) && session.best_packing.is_some() => {
            text!("next-behind")
        }
        _ if session.best_rating().stars == MAX_STARS && session.has_next => text!("next-go-on"),
        _ if session.best_rating().stars == MAX_STARS => text!("next-share"),
        _ => text!("next-lower"),
    };
    words.into()
}
