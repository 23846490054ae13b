//! Measures a [`View`], gives each of its parts a place, and draws them.

use std::ops::Range;

use super::layout::{Background, Content, Direction, Font, Length, List};
use super::{
    Command, Controls, GAP, Layout, Page, Role, Room, Scroll, ScrollBy, Text, Theme, View, look,
};
use crate::draw::{Canvas, Color, Rect, Size, TextStyle};
use crate::input::{Input, Key};

/// What a scroll bar takes from the width of a list.
const BAR_ROOM: f32 = 2.0 * GAP;

/// A view with everything in its place.
pub struct Placed<'a, A> {
    pub commands: Vec<Command<A>>,
    /// In the order of drawing.
    pub(super) items: Vec<Item<'a>>,
    /// Each with the commands that move with it.
    scrolls: Vec<(&'a Scroll, Range<usize>)>,
    pub(super) title: String,
    pub(super) prompt: Option<(String, Color)>,
    pub(super) spoken_prompt: Option<String>,
    /// The index of the first item of the pop-up, if there is one.
    pub(super) popup_start: Option<usize>,
    /// Explained parts that are not among the commands yet.
    terms: Vec<(String, Rect, Environment)>,
}

pub(super) struct Item<'a> {
    pub rect: Rect,
    pub env: Environment,
    pub kind: ItemKind<'a>,
}

pub(super) enum ItemKind<'a> {
    Text(Text),
    /// Is only for a screen reader.
    Reading(String),
    /// With the commands that lie on it.
    Backgrounds(Vec<Background<'a>>, Range<usize>),
    Control(usize),
    Bar(&'a Scroll),
    /// Darkens the screen under a pop-up.
    Shade,
}

/// What a part inherits from those around it.
#[derive(Clone, Copy)]
pub(super) struct Environment {
    room: Room,
    theme: &'static Theme,
    pub clip: Option<Rect>,
    pub is_announced: bool,
    /// It lies in a part that a screen reader reads as one text.
    pub is_read_whole: bool,
}

impl<'a, A: Clone + PartialEq + 'static> Placed<'a, A> {
    /// `term` makes an action for each explained part, so that the focus can rest on it.
    pub fn new(view: View<'a, A>, page: Page, theme: &'static Theme, term: fn(usize) -> A) -> Self {
        let View { title, body, prompt, spoken_prompt, popup, .. } = view;
        let (commands, items, scrolls, terms) = Default::default();
        let mut placed = Self {
            commands,
            items,
            scrolls,
            title,
            prompt,
            spoken_prompt,
            popup_start: None,
            terms,
        };
        let (room, is_announced, is_read_whole) = (page.room, false, false);
        let env = Environment { room, theme, clip: None, is_announced, is_read_whole };
        placed.add(body, page.body, env);
        placed.add_terms(term);
        if let Some(popup) = popup {
            placed.commands.iter_mut().for_each(|command| command.common.is_covered = true);
            placed.scrolls.clear();
            placed.popup_start = Some(placed.items.len());
            if popup.dims_screen {
                placed.add_item(page.whole(), env, ItemKind::Shade);
            }
            placed.add(popup.layout, page.whole(), env);
            placed.add_terms(term);
        }
        placed
    }

    /// Terms come after the controls, so that Tab reaches those first.
    fn add_terms(&mut self, term: fn(usize) -> A) {
        for (index, (text, rect, env)) in std::mem::take(&mut self.terms).into_iter().enumerate() {
            let area = Command::area(term(index)).described(Role::Term, &text).explained(text);
            self.add_item(rect, env, ItemKind::Control(self.commands.len()));
            self.add_command(area.at(rect), env);
        }
    }

    pub fn places_read_whole(&self) -> Vec<Rect> {
        let readings = self.items.iter().filter(|item| matches!(item.kind, ItemKind::Reading(_)));
        readings.map(|item| item.rect).collect()
    }

    pub fn has_popup(&self) -> bool {
        self.popup_start.is_some()
    }

    /// Handles the wheel, the scroll bars, and page keys that no command has. Returns whether it used the input.
    pub fn scroll(&self, input: &Input) -> bool {
        let mut scrolls: Vec<&Scroll> = self.scrolls.iter().map(|(scroll, _)| *scroll).collect();
        if let Input::Wheel(at, _) | Input::WheelContinued(at, _) = *input {
            // Away from every list, the wheel moves the first, unless a command has the wheel.
            let is_free = !self.commands.iter().any(Command::has_wheel);
            scrolls.sort_by_key(|scroll| !scroll.view().contains(at));
            scrolls.retain(|scroll| is_free || scroll.view().contains(at));
        }
        if let Some(stroke) = input.keystroke()
            && let Key::PageUp | Key::PageDown = stroke.key
            && !self.commands.iter().any(|command| command.has_key(stroke))
            && let Some(scroll) = scrolls.iter().find(|scroll| scroll.can_scroll())
        {
            scroll.step(ScrollBy::Pages(if stroke.key == Key::PageUp { -1.0 } else { 1.0 }));
            return true;
        }
        scrolls.iter().any(|scroll| scroll.input(input))
    }

    /// Lets the pointer drag whatever scrolls. Returns whether it used the input.
    pub fn drag_content(&self, input: &Input) -> bool {
        self.scrolls.iter().any(|(scroll, _)| scroll.drag_content(input))
    }

    /// A list describes only the rows in view. So before an arrow takes the focus past the last of
    /// them, this scrolls the list by a row.
    pub fn uncover_next_row(&self, focused: &A, input: &Input) {
        let is_free = |&stroke: &_| !self.commands.iter().any(|command| command.has_key(stroke));
        let direction = input.keystroke().filter(is_free).and_then(|stroke| stroke.key.direction());
        if let Some(((scroll, control), direction)) = self.scroll_of(focused).zip(direction) {
            scroll.uncover_row_after(control, direction.y);
        }
    }

    /// Scrolls until the control of this action is in view.
    pub fn reveal(&self, action: &A) {
        if let Some((scroll, control)) = self.scroll_of(action).filter(|it| !it.0.is_list()) {
            let (rect, top) = (control.inset(-GAP), scroll.view().y - scroll.offset());
            scroll.reveal(rect.y - top..rect.bottom() - top);
        }
    }

    /// What the control of this action scrolls with, and its place.
    fn scroll_of(&self, action: &A) -> Option<(&Scroll, Rect)> {
        self.scrolls.iter().find_map(|(scroll, range)| {
            let command = self.commands[range.clone()].iter().find(|it| it.action == *action)?;
            Some((*scroll, command.rect()))
        })
    }

    /// Call it before drawing.
    pub fn share_type_sizes(&mut self) {
        look::share_type_sizes(&mut self.commands);
    }

    /// Draws all but the pop-up.
    pub fn draw(&self, canvas: &mut Canvas, controls: &Controls<A>, page: Page, theme: &Theme) {
        if !self.title.is_empty() {
            let buttons = self.commands.iter().filter_map(Command::drawn_place);
            page.draw_title_between(canvas, &self.title, buttons, theme);
        }
        if let Some((prompt, color)) = &self.prompt {
            page.draw_prompt(canvas, prompt, *color, theme);
        }
        self.draw_items(
            canvas,
            controls,
            &self.items[..self.popup_start.unwrap_or(self.items.len())],
        );
    }

    pub fn draw_popup(&self, canvas: &mut Canvas, controls: &Controls<A>) {
        self.draw_items(
            canvas,
            controls,
            &self.items[self.popup_start.unwrap_or(self.items.len())..],
        );
    }

    fn draw_items(&self, canvas: &mut Canvas, controls: &Controls<A>, items: &[Item]) {
        let highlight = controls.highlight(&self.commands);
        for Item { rect, env, kind } in items {
            let draw = |canvas: &mut Canvas| match kind {
                ItemKind::Text(text) => text.draw(canvas, *rect, *env),
                ItemKind::Reading(_) => {}
                ItemKind::Control(index) => {
                    controls.draw_one(canvas, &self.commands[*index], &highlight, env.theme);
                }
                ItemKind::Bar(scroll) => scroll.draw(canvas, env.theme),
                ItemKind::Shade => canvas.fill_rect(*rect, Color::BLACK.faded(0.45)),
                ItemKind::Backgrounds(backgrounds, range) => {
                    let mut commands = self.commands[range.clone()].iter();
                    let is_lit = commands.any(|it| highlight.includes(&it.action));
                    backgrounds.iter().for_each(|it| it.draw(canvas, *rect, is_lit, env.theme));
                }
            };
            match env.clip {
                Some(clip) => canvas.clipped(clip, draw),
                None => draw(canvas),
            }
        }
    }

    fn add(&mut self, layout: Layout<'a, A>, slot: Rect, env: Environment) {
        let env = Environment {
            theme: layout.style.theme.unwrap_or(env.theme),
            is_announced: env.is_announced || layout.style.is_announced,
            is_read_whole: env.is_read_whole || layout.style.reading.is_some(),
            ..env
        };
        let (rect, padding) = (layout.rect_in(slot, env), layout.padding_in(env));
        let inside = rect.inset_by(padding.width, padding.height);
        let slots = layout.slots(inside, env);
        let Layout { content, control, style } = layout;
        style.place.inspect(|place| place.0.set(rect));
        self.terms.extend(style.explanation.map(|text| (text, rect, env)));

        let (first_item, first_command) = (self.items.len(), self.commands.len());
        let has_control = control.map(|it| self.add_command(it.at(rect), env)).is_some();
        if let Some(text) = style.reading {
            self.add_item(rect, env, ItemKind::Reading(text));
        }
        match content {
            Content::Absent => {}
            Content::Text(text) => self.add_item(inside, env, ItemKind::Text(text)),
            Content::Keys(commands) => {
                for command in commands {
                    self.add_item(rect, env, ItemKind::Control(self.commands.len()));
                    self.add_command(command, env);
                }
            }
            Content::Parts(_, parts) => {
                parts.into_iter().zip(slots).for_each(|(part, slot)| self.add(part, slot, env));
            }
            Content::Sized(describe) => self.add(describe(inside, env.room), inside, env),
            Content::Scrolling(scroll, content) => {
                let height = content.needed_height(inside.width, env);
                let y = inside.y - scroll.fit(inside, height).offset();
                let clip = Some(env.clip.map_or(inside, |clip| clip.intersection(inside)));
                self.add(*content, Rect { y, height, ..inside }, Environment { clip, ..env });
                self.add_bar(scroll, first_command..self.commands.len(), env);
            }
            Content::List(list) => self.add_list(&list, inside, env),
        }
        // Its focus ring goes over its parts, and its backgrounds under them.
        if has_control {
            self.add_item(rect, env, ItemKind::Control(first_command));
        }
        if !style.backgrounds.is_empty() {
            let kind = ItemKind::Backgrounds(style.backgrounds, first_command..self.commands.len());
            self.items.insert(first_item, Item { rect, env, kind });
        }
    }

    fn add_list(&mut self, list: &List<'a, A>, area: Rect, env: Environment) {
        let rows = list.scroll.fit_rows(area, list.count, list.row_height).rows_in_view();
        let width = area.width - if rows.len() < list.count { BAR_ROOM } else { 0.0 };
        let (mut rest, first) = (Rect { width, ..area }, self.commands.len());
        rows.for_each(|index| self.add((list.row)(index), rest.cut_top(list.row_height), env));
        self.add_bar(list.scroll, first..self.commands.len(), env);
    }

    fn add_bar(&mut self, scroll: &'a Scroll, commands: Range<usize>, env: Environment) {
        self.scrolls.push((scroll, commands));
        self.add_item(scroll.view(), env, ItemKind::Bar(scroll));
    }

    fn add_item(&mut self, rect: Rect, env: Environment, kind: ItemKind<'a>) {
        self.items.push(Item { rect, env, kind });
    }

    fn add_command(&mut self, mut command: Command<A>, env: Environment) {
        command.common.theme.get_or_insert(env.theme);
        command.common.clip = env.clip;
        self.commands.push(command);
    }
}

impl<A> Layout<'_, A> {
    fn takes_room(&self) -> bool {
        !matches!(self.content, Content::Absent | Content::Keys(_)) && self.style.absolute.is_none()
    }

    fn padding_in(&self, env: Environment) -> Size {
        let is_panel = self.style.backgrounds.iter().any(|it| matches!(it, Background::Panel));
        let usual = if is_panel { env.room.length(12.0, 16.0) } else { 0.0 };
        self.style.padding.unwrap_or(Size::new(usual, usual))
    }

    /// The part of `slot` that it takes.
    fn rect_in(&self, slot: Rect, env: Environment) -> Rect {
        let (style, slot) = (&self.style, self.style.absolute.unwrap_or(slot));
        let most = if style.fits_width { self.needed_width(env) } else { style.largest.width };
        let width = slot.width.min(most);
        let height = slot.height.min(match style.fits_height {
            true => self.needed_height(width, env),
            false => style.largest.height,
        });
        let x = slot.x + ((slot.width - width) * style.anchor.x).round();
        Rect::new(x, slot.y + ((slot.height - height) * style.anchor.y).round(), width, height)
    }

    fn needed_width(&self, env: Environment) -> f32 {
        let content = match &self.content {
            Content::Text(text) => text.style(env).width(&text.text).ceil(),
            Content::Scrolling(_, content) => content.needed_width(env),
            Content::Parts(Direction::Across, parts) => {
                self.total(parts, |part| part.needed_width(env))
            }
            Content::Parts(_, parts) => largest(parts, |_, part| part.needed_width(env)),
            _ => 0.0,
        };
        let control = self.control.as_deref().map_or(0.0, look::natural_width);
        (content.max(control) + 2.0 * self.padding_in(env).width).min(self.style.largest.width)
    }

    fn needed_height(&self, width: f32, env: Environment) -> f32 {
        let padding = self.padding_in(env);
        let width = width.min(self.style.largest.width) - 2.0 * padding.width;
        let content = match &self.content {
            Content::Text(text) if text.wraps => text.style(env).height(&text.text, width),
            Content::Text(text) => text.style(env).line_height(),
            Content::Scrolling(_, content) => content.needed_height(width, env),
            Content::List(list) => list.count as f32 * list.row_height,
            Content::Parts(Direction::Down, parts) => {
                self.total(parts, |part| part.needed_height(width, env))
            }
            Content::Parts(_, parts) => {
                let slots = self.slots(Rect::new(0.0, 0.0, width, 0.0), env);
                largest(parts, |index, part| part.needed_height(slots[index].width, env))
            }
            _ => 0.0,
        };
        let control = self.control.as_deref().map_or(0.0, |it| look::natural_height(it, env.room));
        (content.max(control) + 2.0 * padding.height).min(self.style.largest.height)
    }

    /// The length of its parts and of the gaps between them.
    fn total(&self, parts: &[Self], needed: impl Fn(&Self) -> f32) -> f32 {
        let length = |part: &Self| match part.style.length {
            Length::Fixed(length) => length,
            _ => needed(part),
        };
        let parts = parts.iter().filter(|part| part.takes_room());
        (parts.map(|part| length(part) + self.style.gap).sum::<f32>() - self.style.gap).max(0.0)
    }

    /// The room that each of its parts gets.
    fn slots(&self, area: Rect, env: Environment) -> Vec<Rect> {
        let Content::Parts(direction, parts) = &self.content else { return Vec::new() };
        let is_row = *direction == Direction::Across;
        if *direction == Direction::Stacked {
            return vec![area; parts.len()];
        }
        let claim = |part: &Self| match (part.style.length, is_row) {
            (Length::Fixed(length), _) => Claim::Fixed(length),
            (Length::Needed, true) => Claim::Needed(part.needed_width(env)),
            (Length::Needed, false) => Claim::Needed(part.needed_height(area.width, env)),
            (Length::Share(share), true) => Claim::Share(share, part.style.largest.width),
            (Length::Share(share), false) => Claim::Share(share, part.style.largest.height),
        };
        let claims: Vec<Claim> = parts.iter().filter(|part| part.takes_room()).map(claim).collect();
        let gaps = self.style.gap * claims.len().saturating_sub(1) as f32;
        let room = if is_row { area.width } else { area.height } - gaps;
        let lengths = divide(room, &claims);
        let mut start = (room - lengths.iter().sum::<f32>()).max(0.0) * self.style.justify;
        let mut lengths = lengths.into_iter();
        let slot = |part: &Self| {
            let Some(length) = part.takes_room().then(|| lengths.next()).flatten() else {
                return area;
            };
            let (from, to) = (start.round(), (start + length).round());
            start += length + self.style.gap;
            match direction {
                Direction::Across => Rect { x: area.x + from, width: to - from, ..area },
                _ => Rect { y: area.y + from, height: to - from, ..area },
            }
        };
        parts.iter().map(slot).collect()
    }
}

fn largest<A>(parts: &[Layout<A>], length: impl Fn(usize, &Layout<A>) -> f32) -> f32 {
    let parts = parts.iter().enumerate().filter(|(_, part)| part.takes_room());
    parts.map(|(index, part)| length(index, part)).fold(0.0, f32::max)
}

/// What a part asks of the length of its row or column.
#[derive(Clone, Copy)]
enum Claim {
    Fixed(f32),
    Needed(f32),
    /// A share of what is left, up to a limit.
    Share(f32, f32),
}

/// Fixed lengths come first, and then needed ones, which shrink together if they must.
fn divide(room: f32, claims: &[Claim]) -> Vec<f32> {
    let (mut left, mut needed, mut growing) = (room, 0.0, Vec::new());
    for (index, claim) in claims.iter().enumerate() {
        match *claim {
            Claim::Fixed(length) => left -= length,
            Claim::Needed(length) => needed += length,
            Claim::Share(share, limit) => growing.push((index, share, limit)),
        }
    }
    let scale = if needed > left.max(0.0) { left.max(0.0) / needed } else { 1.0 };
    let length = |claim: &Claim| match *claim {
        Claim::Fixed(length) => length,
        Claim::Needed(length) => length * scale,
        Claim::Share(..) => 0.0,
    };
    let mut lengths: Vec<f32> = claims.iter().map(length).collect();
    // Those that reach their limit soonest go first, so that the others get what they leave.
    growing.sort_by(|a, b| (a.2 / a.1).total_cmp(&(b.2 / b.1)));
    let (mut left, mut shares) =
        ((left - needed).max(0.0), growing.iter().map(|it| it.1).sum::<f32>());
    for (index, share, limit) in growing {
        lengths[index] = (left * share / shares.max(f32::EPSILON)).min(limit);
        (left, shares) = (left - lengths[index], shares - share);
    }
    lengths
}

impl Text {
    fn style(&self, env: Environment) -> TextStyle {
        match self.font {
            Font::Given(style) => style,
            Font::OfTheme(style) => style(env.theme, env.room),
        }
    }

    fn draw(&self, canvas: &mut Canvas, rect: Rect, env: Environment) {
        let (text, style) = (&self.text, self.style(env));
        if !self.wraps {
            return canvas.label(text, rect, self.align, style.fitted(text, rect.width));
        }
        // Its place was rounded to whole pixels, so it may be one short.
        let style = style.shrunk_until(|it| it.height(text, rect.width) <= rect.height + 1.0);
        let mut lines = style.wrap(text, rect.width);
        let fitting = (((rect.height + 3.0) / style.line_height()) as usize).max(1);
        // What does not fit joins the last line that does, which is then cut short.
        let last = lines.split_off(fitting.min(lines.len()).saturating_sub(1)).join(" ");
        let last = style.elide(&last, rect.width);
        lines.push(&last);
        canvas.clipped(rect.inset(-2.0), |canvas| {
            canvas.paragraph(&lines.join("\n"), rect, self.align, style);
        });
    }
}

impl Background<'_> {
    fn draw(&self, canvas: &mut Canvas, rect: Rect, is_lit: bool, theme: &Theme) {
        match self {
            Self::Panel => look::panel(canvas, rect, theme),
            Self::Highlight { is_selected: true } => canvas.fill_rounded(rect, 6.0, theme.sunken),
            Self::Highlight { .. } if is_lit => {
                canvas.fill_rounded(rect, 6.0, theme.sunken.faded(0.5));
            }
            Self::Highlight { .. } => {}
            Self::Custom(draw) => draw(canvas, rect, is_lit),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Point;
    use crate::ui::Popup;

    const AREA: Rect = Rect::new(0.0, 0.0, 300.0, 200.0);

    fn button(number: usize) -> Command<usize> {
        Command::new(number, "Go")
    }

    fn placed(layout: Layout<'_, usize>) -> Placed<'_, usize> {
        let view = View::new("", Layout::stack().push(layout.at(AREA)));
        Placed::new(view, Page::new(Size::new(1100.0, 760.0)), &Theme::LIGHT, |index| 1000 + index)
    }

    /// The action of each control, with its top and its height.
    fn rows(layout: Layout<'_, usize>) -> Vec<(usize, f32, f32)> {
        let commands = placed(layout).commands.into_iter();
        commands.map(|it| (it.action, it.rect().y, it.rect().height)).collect()
    }

    #[test]
    fn space_moves_later_parts_to_the_end_and_an_absent_part_leaves_no_gap() {
        let column = Layout::column().push(button(1)).push(None::<Text>).fixed(20.0, button(2));
        let expected = [(1, 0.0, 40.0), (2, 48.0, 20.0), (3, 160.0, 40.0)];
        assert_eq!(rows(column.space().push(button(3))), expected);
    }

    #[test]
    fn needed_lengths_shrink_and_fixed_ones_do_not() {
        use Claim::*;
        let claims = [Fixed(40.0), Needed(80.0), Share(1.0, 99.0), Needed(40.0)];
        assert_eq!(divide(100.0, &claims), [40.0, 40.0, 0.0, 20.0]);
        assert_eq!(divide(10.0, &claims), [40.0, 0.0, 0.0, 0.0]);
    }

    #[test]
    fn what_one_share_may_not_take_goes_to_the_others() {
        let claims = [(1.0, f32::INFINITY), (1.0, 10.0), (2.0, f32::INFINITY)];
        let claims = claims.map(|(share, limit)| Claim::Share(share, limit));
        assert_eq!(divide(100.0, &claims), [30.0, 10.0, 60.0]);
    }

    #[test]
    fn a_fold_has_its_content_only_while_it_is_open() {
        let fold = |is_open| rows(Layout::column().fold(button(1), is_open, button(2).into()));
        assert_eq!([fold(false).len(), fold(true).len()], [1, 2]);
    }

    #[test]
    fn a_menu_stays_inside_its_area() {
        let menu = Popup::menu(Point::new(290.0, 190.0), (1..=2).map(button), 0);
        assert_eq!(rows(menu.layout), [(0, 0.0, 200.0), (1, 112.0, 36.0), (2, 148.0, 36.0)]);
    }

    #[test]
    fn a_list_describes_only_the_rows_in_view_and_follows_the_wheel() {
        let scroll = Scroll::default();
        let list = || Layout::list(&scroll, 1_000_000, 90.0, |index| button(index).into());
        scroll.show_row(7);
        assert_eq!(rows(list()), [(6, 0.0, 90.0), (7, 90.0, 90.0)]);
        assert!(placed(list()).scroll(&Input::Wheel(Point::new(5.0, 5.0), -1)));
        assert_eq!(scroll.rows_in_view(), 7..9);
    }

    #[test]
    fn a_control_that_is_scrolled_away_takes_no_click_until_it_is_revealed() {
        let scroll = Scroll::default();
        let page = || Layout::scrolling(&scroll, Layout::column().extend((0..9).map(button)));
        let is_hit =
            |placed: Placed<usize>| placed.commands[8].is_at(placed.commands[8].rect().center());
        assert!(!is_hit(placed(page())));
        placed(page()).reveal(&8);
        assert!(is_hit(placed(page())));
    }
}
