//! What can be done while a level is played.

use block_ui::handling::{self as block_handling, Gesture, Surface};
use flipstack_host::draw::{Point, Rect};
use flipstack_host::input::{Key, PadButton};
use flipstack_host::ui::{Command, GAP, spread};

use super::menu::Subject;
use super::snapshot::Snapshot;
use crate::lesson::Skill;
use crate::score::Progress;
use crate::sweep::Wall;

/// A column of buttons that is shorter than this puts Undo and Redo side by side.
const TALL_COLUMN: f32 = 240.0;
const LEVEL: &str = "The level";
const IMPROVING: &str = "Improving a packing";
const LOOKING: &str = "Looking closer";

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Blocks(Gesture),
    Improve(Improvement),
    Look(Look),
    Clear,
    Hint,
    Undo,
    Redo,
    Restart,
    BackToBest,
    ShowPar,
    ShowChallenge,
    More,
    CloseMenu,
    Leave(Exit),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Improvement {
    Turn,
    Swap,
    Push(Wall),
    Settle,
    Select,
    SelectAll,
    Deselect,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Look {
    Closer,
    Further,
    Whole,
    Towards(Point),
}

/// To another screen.
#[derive(Debug, Clone, PartialEq)]
pub enum Exit {
    Save,
    Share,
    NextLevel,
    OtherGame,
    Code(String),
}

type Commands = Vec<Command<Action>>;

pub fn commands(play: &Snapshot) -> Commands {
    let mut commands = Vec::new();
    let close = Command::new(Action::CloseMenu, "Close the menu").key(Key::Escape).under(LEVEL);
    commands.extend(play.menu.map(|_| close));
    commands.extend(under_a_menu(play, blocks(play), |command| command.enabled(false)));
    for subject in [Subject::Block, Subject::Level] {
        let lines = menu_lines(play, subject);
        match menu_card(play).filter(|_| play.menu.is_some_and(|menu| menu.subject == subject)) {
            Some(card) => {
                let places = card.inset(GAP).rows(lines.len(), 0.0);
                commands.extend(spread(places, lines.into_iter().map(Command::listed)));
            }
            None => commands.extend(lines),
        }
    }
    commands.extend(under_a_menu(play, buttons(play), Command::pointer_only));
    commands
}

fn under_a_menu(
    play: &Snapshot,
    commands: Commands,
    change: fn(Command<Action>) -> Command<Action>,
) -> Commands {
    if play.menu.is_some() { commands.into_iter().map(change).collect() } else { commands }
}

pub fn menu_card(play: &Snapshot) -> Option<Rect> {
    let (menu, layout) = (play.menu?, &play.layout);
    Some(menu.card(menu_lines(play, menu.subject).len(), layout.frame, layout.page.room))
}

/// It shows, over the box, only while the view is zoomed.
pub fn whole_box_button(play: &Snapshot) -> Option<Rect> {
    let place = play.layout.frame.inset(GAP).cut_top(32.0).cut_left(124.0);
    (play.camera.is_zoomed() && play.menu.is_none()).then_some(place)
}

/// The box as a stop for the focus, and the keys that have no control.
fn blocks(play: &Snapshot) -> Commands {
    let (is_holding, is_zoomed) = (play.is_holding(), play.camera.is_zoomed());
    let area = Command::area(Gesture::Focus).at(play.layout.frame.inset(-4.0));
    let handling = [area].into_iter().chain(block_handling::commands(is_holding));
    let mut commands: Vec<_> = handling.map(|command| command.map(Action::Blocks)).collect();

    let improve = |what, help| Command::new(Action::Improve(what), help).under(IMPROVING);
    let look = |how, help| Command::new(Action::Look(how), help).under(LOOKING);
    commands.extend([
        improve(Improvement::SelectAll, "Select every block in the box")
            .key(Key::Char('a').ctrl())
            .enabled(!is_holding),
        improve(Improvement::Deselect, "Select nothing")
            .key(Key::Escape)
            .enabled(!play.places.selection.is_empty()),
        look(Look::Whole, "Whole box").key('0').enabled(is_zoomed).at(whole_box_button(play)),
        Command::paste(|code| Action::Leave(Exit::Code(code)), "Open a level's code").under(LEVEL),
    ]);
    commands.extend(Key::ARROWS.into_iter().filter_map(|key| {
        let pan = look(Look::Towards(key.direction()?), "Move the view").key(key.plain().shift());
        Some(pan.repeating().enabled(is_zoomed && !is_holding))
    }));
    commands
}

/// Their keys work whether or not the menu is open.
fn menu_lines(play: &Snapshot, subject: Subject) -> Commands {
    let (session, is_free) = (play.session, !play.is_holding());
    let improve =
        |what, label| Command::new(Action::Improve(what), label).under(IMPROVING).enabled(is_free);
    if subject == Subject::Block {
        let (selection, pointed) = (play.places.selection, play.pointed_at());
        let is_shelved = pointed.is_some_and(|index| play.places.is_shelved(index));
        let in_box = |what, label| improve(what, label).enabled(is_free && !is_shelved);
        let push = |wall, label, key: Key| {
            in_box(Improvement::Push(wall), label).key(key.ctrl()).help("Push its row aside")
        };
        let swap = if selection.members().len() == 2 { "Swap these two" } else { "Swap with…" };
        let is_selected = pointed.is_some_and(|index| selection.has(index));
        return vec![
            in_box(Improvement::Turn, "Turn in place")
                .key('t')
                .help("Turn a block in place")
                .button(PadButton::X, "Turn"),
            improve(Improvement::Swap, swap).key('w').help("Swap a block with another"),
            push(Wall::Left, "Push row left", Key::Left),
            push(Wall::Right, "Push row right", Key::Right),
            in_box(Improvement::Select, if is_selected { "Deselect" } else { "Select" })
                .key('x')
                .help("Select a block, to move several together"),
        ];
    }
    let look = |how, label| Command::new(Action::Look(how), label).under(LOOKING).repeating();
    let level = |action, label| Command::new(action, label).under(LEVEL);
    let challenge = level(Action::ShowChallenge, "Your friend's packing").key('f');
    let mut lines = vec![
        improve(Improvement::Settle, "Let everything settle").key('g'),
        (Command::new(Action::BackToBest, "Back to my best").key('b').under(IMPROVING))
            .enabled(session.scorecard().best().is_some()),
        look(Look::Closer, "Zoom in").key('z'),
        look(Look::Further, "Zoom out").key(Key::Char('z').plain().shift()),
        level(Action::Leave(Exit::Share), "Share…")
            .key(Key::Char('c').ctrl())
            .help("Share the level or your packing"),
        (level(Action::ShowPar, "Show me").key('m').help("Show me the computer's packing"))
            .enabled(session.par().is_some()),
    ];
    lines.extend(session.level.challenge.as_ref().map(|_| challenge));
    lines
}

fn buttons(play: &Snapshot) -> Commands {
    let Snapshot { session, standing, layout, adviser, .. } = play;
    let history = session.history();
    let is_asked = |skill| play.lesson.is_some_and(|lesson| lesson.asks_for(skill));
    let button = |action, label| Command::new(action, label).under(LEVEL);
    let [s, y, z] = ['s', 'y', 'z'].map(|letter| Key::Char(letter).ctrl());

    let is_heap = standing.overlapping > 0 && !history.can_undo();
    let is_guided = play.lesson.is_some() || adviser.block().is_some();
    let clear = (button(Action::Clear, "Clear").key('c').help("Clear the box onto the shelf"))
        .primary(is_heap && !is_guided)
        .enabled(standing.shelved < standing.overlaps.len());
    let hint = match (adviser.block(), adviser.placing()) {
        (Some(_), None) => "Where?",
        _ if !adviser.blocks_in_the_way().is_empty() => "Make way",
        _ => "Hint",
    };
    let hint = (button(Action::Hint, hint).key('h').primary(is_asked(Skill::Hint)))
        .help("Hint at a block, then at its place, then shelve what is in the way")
        .enabled(session.par().is_some() || session.par_search().is_running());
    let undo = (button(Action::Undo, "Undo").key(z).repeating())
        .enabled(history.can_undo() || play.is_holding());
    let redo =
        button(Action::Redo, "Redo").key(y).key(z.shift()).repeating().enabled(history.can_redo());
    let save = (button(Action::Leave(Exit::Save), "Save…").key(s))
        .help("Save the arrangement as a level or a picture");
    let more = button(Action::More, "More…").key(Key::Function(10)).help("Open the menu");
    let is_packed = matches!(standing.progress(), Some(Progress::Packed(_)));
    let next = (button(Action::Leave(Exit::NextLevel), "Next level").key('n'))
        .help("Go to the next level")
        .primary(is_packed && play.rating().is_some_and(|rating| rating.stars > 0));
    let other = (button(Action::Leave(Exit::OtherGame), "Other game").key('o'))
        .help("Switch to the game of this level that another copy of Flipstack left");

    let mut rows = vec![vec![hint], vec![undo]];
    if layout.buttons.height < TALL_COLUMN {
        rows[1].push(redo)
    } else {
        rows.push(vec![redo])
    }
    let rest = [button(Action::Restart, "Restart").key('r'), save, more].into_iter();
    let rest =
        rest.chain(session.has_next.then_some(next)).chain(session.has_other_game.then_some(other));
    rows.extend(rest.map(|button| vec![button]));

    let mut commands = vec![clear.at(layout.clear)];
    let gap = if layout.buttons.height < 300.0 { GAP / 2.0 } else { 6.0 };
    for (place, row) in layout.buttons.rows(rows.len(), gap).zip(rows) {
        commands.extend(spread(place.columns(row.len(), gap), row));
    }
    commands
}
