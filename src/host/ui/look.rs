//! Draws buttons, switches, sliders, fields, panels and stars, and measures the controls.

use std::f32::consts::PI;
use std::ops::Range;

use super::command::{Cap, Emphasis, Kind, Slider};
use super::text_field::{Selection, ShownText};
use super::{Command, GAP, Room, Theme};
use crate::draw::{Align, Canvas, Color, Point, Rect, TextStyle};

const RADIUS: f32 = 8.0;
const PANEL_RADIUS: f32 = 14.0;
const PADDING: f32 = 14.0;
const SWITCH_WIDTH: f32 = 36.0;

/// A control, with all that decides how it looks.
pub(super) struct ControlLook<'a, A> {
    pub command: &'a Command<A>,
    pub theme: &'a Theme,
    pub hovered: bool,
    pub pressed: bool,
    pub focused: bool,
    /// In a field that has the focus.
    pub selection: Option<&'a Selection>,
}

/// A raised card.
pub fn panel(canvas: &mut Canvas, rect: Rect, theme: &Theme) {
    canvas.shadow(rect.offset(0.0, 4.0).inset(3.0), PANEL_RADIUS, 10.0, theme.shadow);
    canvas.fill_rounded(rect, PANEL_RADIUS, theme.surface);
    canvas.outline_rounded(rect, PANEL_RADIUS, 1.0, theme.line.faded(0.6));
}

/// A five-pointed star: solid when earned, and hollow when not.
pub fn star(canvas: &mut Canvas, center: Point, radius: f32, earned: bool, theme: &Theme) {
    let outline: Vec<Point> = (0..=10u8)
        .map(|corner| {
            let (sin, cos) = (f32::from(corner) * PI / 5.0).sin_cos();
            center + Point::new(sin, -cos) * (radius * if corner % 2 == 0 { 0.92 } else { 0.45 })
        })
        .collect();
    if earned {
        canvas.fill_polygon(&outline, theme.gold);
    }
    let color = if earned { theme.gold } else { theme.muted.faded(0.6) };
    canvas.polyline(&outline, (radius * 0.12).max(1.0), color);
}

/// The name of a key in a small frame that starts at `left`. Returns its width.
pub(super) fn key_cap(canvas: &mut Canvas, key: &str, left: Point, color: Color) -> f32 {
    let rect = Rect::new(left.x, left.y - 10.0, key_cap_width(key), 20.0);
    canvas.outline_rounded(rect, 5.0, 1.0, color.faded(0.45));
    canvas.text(key, rect.center(), Theme::LIGHT.small().colored(color));
    rect.width
}

pub(super) fn key_cap_width(key: &str) -> f32 {
    (Theme::LIGHT.small().width(key) + 10.0).max(20.0).round()
}

fn shown_key<A>(command: &Command<A>) -> Option<String> {
    match command.common.cap {
        _ if matches!(command.kind, Kind::Button(Emphasis::Menu)) => None,
        Cap::FirstKey => command.common.triggers.first().map(ToString::to_string),
        Cap::Button(name) => Some(name.into()),
        Cap::None => None,
    }
}

/// The width at which a button shows its label and key with room to spare.
pub(super) fn natural_width<A>(command: &Command<A>) -> f32 {
    if matches!(command.kind, Kind::Area) {
        return 0.0;
    }
    let key = shown_key(command).map_or(0.0, |key| key_cap_width(&key) + GAP);
    let label = Theme::LIGHT.body().bold().width(command.label());
    (label + key + mark_width(command) + 2.0 * PADDING).ceil()
}

/// The width of a switch's track, or of a menu's arrow.
fn mark_width<A>(command: &Command<A>) -> f32 {
    match command.kind {
        Kind::Switch { .. } => SWITCH_WIDTH + GAP,
        Kind::Button(Emphasis::Menu) => 2.0 * GAP,
        _ => 0.0,
    }
}

/// Gives the buttons that stand side by side the largest size of type that fits all of them.
pub(super) fn share_type_sizes<A>(commands: &mut [Command<A>]) {
    let is_button = |it: &&mut Command<A>| {
        it.common.place.is_some() && matches!(it.kind, Kind::Button(_) | Kind::Choice { .. })
    };
    let mut buttons: Vec<_> = commands.iter_mut().filter(is_button).collect();
    buttons.sort_by_key(|it| (it.is_covered(), it.rect().y as i32, it.rect().x as i32));
    let are_neighbours = |a: &&mut Command<A>, b: &&mut Command<A>| {
        let is_level = a.rect().y == b.rect().y && a.is_covered() == b.is_covered();
        is_level && b.rect().x - a.rect().right() <= 8.0 * GAP
    };
    for row in buttons.chunk_by_mut(are_neighbours) {
        let size = |it: &&mut Command<A>| {
            let is_bold = matches!(it.kind, Kind::Choice { .. } | Kind::Button(Emphasis::Primary));
            let style = if is_bold { Theme::LIGHT.body().bold() } else { Theme::LIGHT.body() };
            fitted_caption(it, it.rect().width - mark_width(it), style).0.size
        };
        let least = row.iter().map(size).reduce(f32::min);
        row.iter_mut().for_each(|it| it.common.type_size = least);
    }
}

/// The style of a label, and its key. Where room is short the type gets smaller, and then the key goes.
fn fitted_caption<A>(
    command: &Command<A>,
    width: f32,
    style: TextStyle,
) -> (TextStyle, Option<String>) {
    let (label, room) = (command.label(), width - GAP);
    let fits = |key: &String| style.smaller().width(label) + key_room(Some(key)) <= room;
    let key = shown_key(command).filter(fits);
    let style =
        style.shrunk_until(|it| command.common.type_size.is_none_or(|size| it.size <= size));
    (style.fitted(label, room - key_room(key.as_ref())), key)
}

fn key_room(key: Option<&String>) -> f32 {
    key.map_or(0.0, |key| key_cap_width(key) + 6.0)
}

/// A sentence on a small card below `subject`, or above it if `bounds` has no room there.
pub(super) fn explanation(
    canvas: &mut Canvas,
    text: &str,
    subject: Rect,
    bounds: Rect,
    theme: &Theme,
) {
    let style = theme.small().colored(theme.ground);
    let lines = style.wrap(text, 280.0);
    let width = lines.iter().map(|line| style.width(line)).fold(0.0, f32::max).ceil() + 3.0 * GAP;
    let height = lines.len() as f32 * style.line_height() + 2.0 * GAP;
    let below = subject.bottom() + GAP;
    let y = if below + height <= bounds.bottom() { below } else { subject.y - GAP - height };
    let x = (subject.center().x - width / 2.0).min(bounds.right() - width).max(bounds.x);
    let card = Rect::new(x.round(), y.max(bounds.y).round(), width, height);
    canvas.fill_rounded(card, RADIUS, theme.text);
    canvas.paragraph(text, card.inset_by(1.5 * GAP, GAP), Align::Left, style);
}

pub(super) fn natural_height<A>(command: &Command<A>, room: Room) -> f32 {
    match command.kind {
        Kind::Area => 0.0,
        Kind::Slider(_) => 40.0,
        _ => room.control_height(),
    }
}

/// The line along which a slider's knob moves.
pub(super) fn track(rect: Rect) -> Rect {
    Rect::new(rect.x + 16.0, rect.bottom() - 13.0, rect.width - 32.0, 4.0)
}

/// The part of a field that holds its text.
pub(super) fn text_area(field: Rect) -> Rect {
    field.inset_by(12.0, 0.0)
}

impl<A> ControlLook<'_, A> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (rect, opacity) =
            (self.command.rect(), if self.command.common.is_disabled { 0.45 } else { 1.0 });
        canvas.faded(opacity, |canvas| match &self.command.kind {
            Kind::Button(emphasis) => self.button(canvas, rect, *emphasis),
            Kind::Choice { selected: false } => self.button(canvas, rect, Emphasis::Normal),
            Kind::Choice { selected: true } => self.selected_choice(canvas, rect),
            Kind::Switch { on } => self.switch(canvas, rect, *on),
            Kind::Fold { is_open } => self.fold(canvas, rect, *is_open),
            Kind::Slider(slider) => self.slider(canvas, rect, slider),
            Kind::Field(field) => self.field(canvas, rect, &field.text),
            Kind::Paste(_) | Kind::Stick(_) | Kind::Area => {}
        });
        if self.focused {
            canvas.outline_rounded(rect.inset(-4.0), RADIUS + 4.0, 2.0, self.theme.text);
        }
    }

    /// `fill`, moved towards the text colour as the control is pointed at and pressed.
    fn tint(&self, fill: Color) -> Color {
        let share = if self.pressed { 0.18 } else { 0.09 };
        if self.hovered { fill.mix(self.theme.text, share) } else { fill }
    }

    /// For a control that has no fill of its own.
    fn shade_if_hovered(&self, canvas: &mut Canvas, rect: Rect) {
        if self.hovered {
            canvas.fill_rounded(rect, RADIUS, self.tint(self.theme.text.faded(0.0)));
        }
    }

    fn button(&self, canvas: &mut Canvas, rect: Rect, emphasis: Emphasis) {
        let (theme, body) = (self.theme, self.theme.body());
        match emphasis {
            Emphasis::Quiet => {
                self.shade_if_hovered(canvas, rect);
                self.caption(canvas, rect, 0.5, body, theme.muted);
            }
            Emphasis::Menu => {
                self.shade_if_hovered(canvas, rect);
                let label = Rect { width: rect.width - mark_width(self.command), ..rect };
                self.caption(canvas, label, 0.5, body, theme.muted);
                let middle = rect.at(1.0, 0.5).offset(-PADDING - 5.0, 0.0);
                let arrow =
                    [(-4.0, -2.0), (0.0, 2.0), (4.0, -2.0)].map(|(x, y)| middle.offset(x, y));
                canvas.polyline(&arrow, 1.5, theme.muted);
            }
            Emphasis::Listed => {
                self.shade_if_hovered(canvas, rect);
                self.line(canvas, rect);
            }
            Emphasis::Normal => {
                canvas.fill_rounded(rect, RADIUS, self.tint(theme.surface));
                canvas.outline_rounded(rect, RADIUS, 1.0, theme.line);
                self.caption(canvas, rect, 0.5, body, theme.muted);
            }
            Emphasis::Primary | Emphasis::Alarming => {
                let fill = if emphasis == Emphasis::Primary { theme.accent } else { theme.bad };
                canvas.fill_rounded(rect, RADIUS, self.tint(self.tint(fill)));
                let style = body.bold().colored(theme.on_accent);
                self.caption(canvas, rect, 0.5, style, theme.on_accent);
            }
        }
    }

    /// The label at the left, and its key at the right if there is room.
    fn line(&self, canvas: &mut Canvas, rect: Rect) {
        let mut rest = rect.inset_by(GAP, 0.0);
        let (style, key) = fitted_caption(self.command, rest.width + GAP, self.theme.body());
        if let Some(key) = key {
            let left = rest.cut_right(key_cap_width(&key)).at(0.0, 0.5);
            key_cap(canvas, &key, left, self.theme.muted);
        }
        canvas.label(self.command.label(), rest, Align::Left, style);
    }

    fn selected_choice(&self, canvas: &mut Canvas, rect: Rect) {
        let theme = self.theme;
        canvas.fill_rounded(rect, RADIUS, self.tint(theme.surface.mix(theme.accent, 0.13)));
        canvas.outline_rounded(rect, RADIUS, 2.0, theme.accent);
        self.caption(canvas, rect, 0.5, theme.body().bold(), theme.text);
    }

    fn switch(&self, canvas: &mut Canvas, mut rect: Rect, on: bool) {
        let theme = self.theme;
        self.shade_if_hovered(canvas, rect);
        let track = rect.cut_right(SWITCH_WIDTH + GAP).cut_left(SWITCH_WIDTH);
        let track = track.centered(SWITCH_WIDTH, 20.0);
        if on {
            canvas.fill_rounded(track, 10.0, theme.accent);
            canvas.fill_circle(track.center().offset(8.0, 0.0), 7.0, theme.on_accent);
        } else {
            canvas.outline_rounded(track, 10.0, 1.0, theme.muted);
            canvas.fill_circle(track.center().offset(-8.0, 0.0), 5.5, theme.muted);
        }
        self.line(canvas, rect);
    }

    fn fold(&self, canvas: &mut Canvas, mut rect: Rect, is_open: bool) {
        self.shade_if_hovered(canvas, rect);
        let middle = rect.cut_left(3.0 * GAP).center();
        let arrow = [(-2.0, -5.0), (3.0, 0.0), (-2.0, 5.0)]
            .map(|(x, y)| if is_open { middle.offset(y, x) } else { middle.offset(x, y) });
        canvas.polyline(&arrow, 1.5, self.theme.muted);
        self.caption(canvas, rect, 0.0, self.theme.body(), self.theme.muted);
    }

    /// The label and its key.
    fn caption(&self, canvas: &mut Canvas, rect: Rect, align: f32, style: TextStyle, cap: Color) {
        let room = rect.inset_by(GAP / 2.0, 0.0);
        let (style, key) = fitted_caption(self.command, rect.width, style);
        let label = style.elide(self.command.label(), room.width);
        let width = style.width(&label);
        let start = room.at(align, 0.5).offset(-(width + key_room(key.as_ref())) * align, 0.0);
        canvas.text_left(&label, start, style);
        if let Some(key) = key {
            key_cap(canvas, &key, start.offset(width + 6.0, 0.0), cap);
        }
    }

    fn slider(&self, canvas: &mut Canvas, rect: Rect, slider: &Slider<A>) {
        let theme = self.theme;
        let heading = rect.inset_by(GAP, 0.0).cut_top(20.0);
        canvas.label(self.command.label(), heading, Align::Left, theme.body());
        canvas.label(&slider.reading, heading, Align::Right, theme.body().bold());

        let (least, most) = (*slider.range.start() as f32, *slider.range.end() as f32);
        let share = ((slider.value as f32 - least) / (most - least).max(1.0)).clamp(0.0, 1.0);
        let knob = track(rect).at(share, 0.5);
        let rail = track(rect).inset_by(-GAP, 0.0);
        canvas.fill_rounded(rail, 2.0, theme.line);
        canvas.fill_rounded(Rect { width: knob.x - rail.x, ..rail }, 2.0, theme.accent);
        if self.hovered {
            canvas.fill_circle(knob, 12.0, theme.accent.faded(0.25));
        }
        canvas.fill_circle(knob, 8.0, theme.accent);
        canvas.fill_circle(knob, 3.5, theme.on_accent);
    }

    fn field(&self, canvas: &mut Canvas, rect: Rect, text: &str) {
        let theme = self.theme;
        let (width, border) = match self.selection {
            Some(_) => (2.0, theme.accent),
            None => (1.0, if self.hovered { theme.muted } else { theme.line }),
        };
        canvas.fill_rounded(rect, RADIUS, theme.ground.mix(theme.surface, 0.4));
        canvas.outline_rounded(rect, RADIUS, width, border);

        let room = text_area(rect);
        if text.is_empty() && !self.selection.is_some_and(Selection::is_composing) {
            canvas.label(
                self.command.label(),
                room,
                Align::Left,
                theme.body().colored(theme.muted),
            );
        }
        let line = room.centered(room.width, 20.0);
        let Some(selection) = self.selection else {
            return canvas.label(text, line, Align::Left, theme.body());
        };
        let ShownText { text, left, caret, selected, unfinished } = selection.lay_out(text, room);
        let across =
            |range: Range<f32>| Rect { x: range.start, width: range.end - range.start, ..line };
        canvas.clipped(room.inset_by(-2.0, 0.0), |canvas| {
            canvas.fill_rect(across(selected), theme.accent.faded(0.25));
            canvas.fill_rect(across(unfinished).cut_bottom(1.5), theme.accent);
            canvas.text_left(&text, Point::new(left, line.center().y), theme.body());
            canvas.fill_rect(Rect { x: caret, width: 1.5, ..line }, theme.text);
        });
    }
}
