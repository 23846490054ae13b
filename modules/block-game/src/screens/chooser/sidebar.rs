//! The chooser's list of tabs at the left, and the open tab's heading with its buttons.

use flipstack_host::draw::Rect;
use flipstack_host::input::Key;
use flipstack_host::module::Context;
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Role, Scroll, Text};

use super::tabs::{Action, Part, Tab, Tabs};
use crate::sets::Set;

/// The sets, which scroll if there are many, and below them the other tabs.
pub fn sidebar<'a>(tabs: &'a Tabs, scroll: &'a Scroll, context: &'a Context) -> Part<'a> {
    const OTHERS: [Tab; 3] = [Tab::Own, Tab::Calendar, Tab::Ladder];
    let (theme, height) = (context.theme(), context.page().room.length(30.0, 42.0));
    let column = move |area: Rect| {
        let (heading, rule) = (3.0 * GAP, 2.0 * GAP);
        let room = ((area.height - heading - rule) / height) as usize;
        let rows = tabs.sets.len().min(room.saturating_sub(OTHERS.len()).max(1));
        let sets = Layout::list(scroll, tabs.sets.len(), height, |index| {
            line(tabs, Tab::Set(index), context)
        });
        let divider = Layout::picture(|canvas, area| {
            canvas.fill_rect(area.centered(area.width - 2.0 * GAP, 1.0), theme.line)
        });
        let column = Layout::column()
            .gap(0.0)
            .fixed(
                heading,
                Layout::column().justify(0.5).caption(text!("sets")).padding(1.5 * GAP, 0.0),
            )
            .fixed(rows as f32 * height, sets)
            .fixed(rule, divider);
        OTHERS
            .into_iter()
            .fold(column, |column, tab| column.fixed(height, line(tabs, tab, context)))
    };
    let sets = || (0..tabs.sets.len()).map(Tab::Set);
    let keys =
        sets().take(3).chain(OTHERS).chain(sets().skip(3)).zip('1'..='9').map(|(tab, digit)| {
            Command::new(Action::Tab(tab), tabs.title(tab)).key(digit).help(text!("tab-help"))
        });
    Layout::stack().push(Layout::sized(column)).keys(keys)
}

fn line<'a>(tabs: &'a Tabs, tab: Tab, context: &'a Context) -> Part<'a> {
    let (theme, is_open) = (context.theme(), tab == tabs.open);
    let style = context.page().room.text(theme.body());
    let name = Text::line(tabs.title(tab), if is_open { style.bold() } else { style });
    let set = if let Tab::Set(index) = tab { tabs.sets.get(index) } else { None };
    let stars = set.map(|set| tabs.records.star_count(&set.ids).0).filter(|&count| count > 0);
    let stars = stars.map(|count| {
        let figure = Layout::from(Text::line(format!("★ {count}"), theme.small()).right());
        figure.read_as(text!("say-stars", count = count))
    });
    let row = Layout::row().gap(GAP / 2.0).grow(1.0, name).push(stars).padding(1.5 * GAP, 0.0);
    row.highlight(is_open).clickable(
        Command::area(Action::Tab(tab))
            .described(Role::ListItem, tabs.title(tab))
            .selected(is_open),
    )
}

/// The open tab's title and buttons, above its caption. `undo` goes first among the buttons.
pub fn heading<'a>(
    tabs: &'a Tabs,
    undo: Option<Command<Action>>,
    context: &'a Context,
) -> Part<'a> {
    let (theme, room, set) = (context.theme(), context.page().room, tabs.open_set());
    let share = |set: &Set| {
        Command::new(Action::ShareSet, text!("share"))
            .key('s')
            .help(text!("share-set"))
            .enabled(!set.ids.is_empty())
    };
    let buttons = match set.and_then(|set| Some((set, set.stored()?.is_own()))) {
        Some((set, true)) => vec![
            Command::new(Action::EditSet, text!("edit-set")).key('e').primary(set.ids.is_empty()),
            share(set),
        ],
        Some((set, false)) => vec![share(set)],
        None if tabs.open == Tab::Own => {
            vec![Command::new(Action::NewSet, text!("new-set")).key('n')]
        }
        None => Vec::new(),
    };
    let title = match set.and_then(|set| set.author.as_ref()) {
        Some(author) => text!("set-by", title = tabs.title(tabs.open), author = author),
        None => tabs.title(tabs.open),
    };
    let stars = set
        .map(|set| tabs.records.star_count(&set.ids))
        .filter(|&(_, most)| most > 0 && context.size().width >= 860.0);
    let stars = stars.map(|(count, most)| {
        Text::line(text!("set-stars", count = count, most = most), theme.small())
    });
    let row = Layout::row()
        .grow(1.0, Layout::from(Text::line(title, room.text(theme.heading()))).announced())
        .push(stars)
        .push(undo)
        .extend(buttons);
    // A long note is cut short, and shows whole when it is pointed at.
    let (caption, style) = (tabs.caption(), room.text(theme.body()).colored(theme.muted));
    let note = Layout::sized(move |area| {
        let line = Layout::from(Text::line(&caption, style));
        if style.smaller().width(&caption) > area.width { line.explained(caption) } else { line }
    });
    Layout::column()
        .gap(0.0)
        .fixed(room.length(30.0, 36.0), row)
        .fixed(room.length(22.0, 28.0), note.announced())
}

/// What is rarely wanted for the open tab.
pub fn menu(tabs: &Tabs) -> Vec<Command<Action>> {
    match tabs.open_set().and_then(Set::stored) {
        Some(_) => vec![
            Command::new(Action::CopySet, text!("copy-set-to-edit")),
            Command::new(Action::RemoveSet, text!("remove-set")).key(Key::Delete.ctrl()),
        ],
        None if tabs.open == Tab::Own => {
            vec![Command::new(Action::ShowFolder, text!("show-folder")).key('f')]
        }
        None => Vec::new(),
    }
}
