//! How controls and panels are drawn.

use std::f32::consts::PI;

use super::command::{Cap, Emphasis, Field, Kind, Slider};
use super::editor::Caret;
use super::{Command, GAP, Room, Theme};
use crate::draw::{Align, Canvas, Color, Point, Rect, TextStyle};

const RADIUS: f32 = 8.0;
const PANEL_RADIUS: f32 = 14.0;
const PADDING: f32 = 14.0;
const SWITCH_WIDTH: f32 = 36.0;

#[derive(Clone, Copy)]
pub(super) struct State {
    pub hovered: bool,
    pub pressed: bool,
    pub focused: bool,
    pub caret: Option<Caret>,
}

/// A raised card.
pub fn panel(canvas: &mut Canvas, rect: Rect, theme: &Theme) {
    canvas.shadow(rect.offset(0.0, 4.0).inset(3.0), PANEL_RADIUS, 10.0, theme.shadow);
    canvas.fill_rounded(rect, PANEL_RADIUS, theme.surface);
    canvas.outline_rounded(rect, PANEL_RADIUS, 1.0, theme.line.faded(0.6));
}

fn focus_ring(canvas: &mut Canvas, rect: Rect, theme: &Theme) {
    canvas.outline_rounded(rect.inset(-4.0), RADIUS + 4.0, 2.0, theme.text);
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
    let switch = if matches!(command.kind, Kind::Switch { .. }) { SWITCH_WIDTH } else { 0.0 };
    (Theme::LIGHT.body().bold().width(&command.common.label) + key + switch + 2.0 * PADDING).ceil()
}

pub(super) fn natural_height<A>(command: &Command<A>, room: Room) -> f32 {
    match command.kind {
        Kind::Area => 0.0,
        Kind::Slider(_) => 40.0,
        _ => room.control_height(),
    }
}

pub(super) fn control<A>(canvas: &mut Canvas, command: &Command<A>, state: State, theme: &Theme) {
    canvas.faded(if command.common.is_disabled { 0.45 } else { 1.0 }, |canvas| {
        match &command.kind {
            Kind::Button(emphasis) => button(canvas, command, *emphasis, state, theme),
            Kind::Choice { selected } => choice(canvas, command, *selected, state, theme),
            Kind::Switch { on } => switch(canvas, command, *on, state, theme),
            Kind::Fold { is_open } => fold(canvas, command, *is_open, state, theme),
            Kind::Slider(value) => slider(canvas, command, value, state, theme),
            Kind::Field(value) => field(canvas, command, value, state, theme),
            Kind::Paste(_) | Kind::Stick(_) | Kind::Area => {}
        }
    });
    if state.focused {
        focus_ring(canvas, command.rect(), theme);
    }
}

impl State {
    /// `fill`, moved towards the text colour as the control is pointed at and pressed.
    fn tint(self, fill: Color, theme: &Theme) -> Color {
        fill.mix(
            theme.text,
            if self.pressed {
                0.18
            } else if self.hovered {
                0.09
            } else {
                0.0
            },
        )
    }

    fn wash(self, canvas: &mut Canvas, rect: Rect, theme: &Theme) {
        if self.hovered {
            canvas.fill_rounded(rect, RADIUS, self.tint(theme.text.faded(0.0), theme));
        }
    }
}

fn button<A>(
    canvas: &mut Canvas,
    command: &Command<A>,
    emphasis: Emphasis,
    state: State,
    theme: &Theme,
) {
    let (rect, body) = (command.rect(), theme.body());
    match emphasis {
        Emphasis::Quiet => {
            state.wash(canvas, rect, theme);
            caption(canvas, command, rect, 0.5, body, theme.muted);
        }
        Emphasis::Listed => {
            state.wash(canvas, rect, theme);
            let (mut room, label) = (rect.inset_by(GAP, 0.0), &command.common.label);
            if let Some(key) = shown_key(command) {
                key_cap(
                    canvas,
                    &key,
                    room.cut_right(key_cap_width(&key)).at(0.0, 0.5),
                    theme.muted,
                );
            }
            canvas.label(label, room, Align::Left, body.fitted(label, room.width));
        }
        Emphasis::Normal => {
            canvas.fill_rounded(rect, RADIUS, state.tint(theme.surface, theme));
            canvas.outline_rounded(rect, RADIUS, 1.0, theme.line);
            caption(canvas, command, rect, 0.5, body, theme.muted);
        }
        Emphasis::Primary | Emphasis::Alarming => {
            let fill = if emphasis == Emphasis::Primary { theme.accent } else { theme.bad };
            canvas.fill_rounded(rect, RADIUS, state.tint(state.tint(fill, theme), theme));
            let style = body.bold().colored(theme.on_accent);
            caption(canvas, command, rect, 0.5, style, theme.on_accent);
        }
    }
}

fn choice<A>(
    canvas: &mut Canvas,
    command: &Command<A>,
    selected: bool,
    state: State,
    theme: &Theme,
) {
    if !selected {
        return button(canvas, command, Emphasis::Normal, state, theme);
    }
    canvas.fill_rounded(
        command.rect(),
        RADIUS,
        state.tint(theme.surface.mix(theme.accent, 0.13), theme),
    );
    canvas.outline_rounded(command.rect(), RADIUS, 2.0, theme.accent);
    caption(canvas, command, command.rect(), 0.5, theme.body().bold(), theme.text);
}

fn switch<A>(canvas: &mut Canvas, command: &Command<A>, on: bool, state: State, theme: &Theme) {
    state.wash(canvas, command.rect(), theme);
    let mut rest = command.rect();
    rest.cut_right(GAP / 2.0);
    let track = rest.cut_right(SWITCH_WIDTH).centered(SWITCH_WIDTH, 20.0);
    if on {
        canvas.fill_rounded(track, 10.0, theme.accent);
        canvas.fill_circle(track.center().offset(8.0, 0.0), 7.0, theme.on_accent);
    } else {
        canvas.outline_rounded(track, 10.0, 1.0, theme.muted);
        canvas.fill_circle(track.center().offset(-8.0, 0.0), 5.5, theme.muted);
    }
    caption(canvas, command, rest, 0.0, theme.body(), theme.muted);
}

fn fold<A>(canvas: &mut Canvas, command: &Command<A>, is_open: bool, state: State, theme: &Theme) {
    let mut rest = command.rect();
    state.wash(canvas, rest, theme);
    let middle = rest.cut_left(3.0 * GAP).center();
    let arrow = [(-2.0, -5.0), (3.0, 0.0), (-2.0, 5.0)]
        .map(|(x, y)| if is_open { middle.offset(y, x) } else { middle.offset(x, y) });
    canvas.polyline(&arrow, 1.5, theme.muted);
    caption(canvas, command, rest, 0.0, theme.body(), theme.muted);
}

/// The label and its key. Where room is short the type gets smaller, and then the key goes.
fn caption<A>(
    canvas: &mut Canvas,
    command: &Command<A>,
    rect: Rect,
    align: f32,
    style: TextStyle,
    key_color: Color,
) {
    let room = rect.inset_by(GAP / 2.0, 0.0);
    let (label, key) = (&command.common.label, shown_key(command));
    let key_width = |key: Option<&str>| key.map_or(0.0, |key| key_cap_width(key) + 6.0);
    let fits = |&key: &&str| style.smaller().width(label) + key_width(Some(key)) <= room.width;
    let key = key.as_deref().filter(fits);
    let style = style.fitted(label, room.width - key_width(key));

    let label = style.elide(label, room.width);
    let width = style.width(&label);
    let start = room.at(align, 0.5).offset(-(width + key_width(key)) * align, 0.0);
    canvas.text_left(&label, start, style);
    if let Some(key) = key {
        key_cap(canvas, key, start.offset(width + 6.0, 0.0), key_color);
    }
}

/// The line along which a slider's knob moves.
pub(super) fn track(rect: Rect) -> Rect {
    Rect::new(rect.x + 12.0, rect.bottom() - 13.0, rect.width - 24.0, 4.0)
}

fn slider<A>(
    canvas: &mut Canvas,
    command: &Command<A>,
    slider: &Slider<A>,
    state: State,
    theme: &Theme,
) {
    let heading = command.rect().inset_by(GAP / 2.0, 0.0).cut_top(20.0);
    canvas.label(&command.common.label, heading, Align::Left, theme.body());
    canvas.label(&slider.reading, heading, Align::Right, theme.body().bold());

    let (least, most) = (*slider.range.start() as f32, *slider.range.end() as f32);
    let share = ((slider.value as f32 - least) / (most - least).max(1.0)).clamp(0.0, 1.0);
    let knob = track(command.rect()).at(share, 0.5);
    let rail = track(command.rect()).inset_by(-GAP, 0.0);
    canvas.fill_rounded(rail, 2.0, theme.line);
    canvas.fill_rounded(Rect { width: knob.x - rail.x, ..rail }, 2.0, theme.accent);
    if state.hovered {
        canvas.fill_circle(knob, 12.0, theme.accent.faded(0.25));
    }
    canvas.fill_circle(knob, 8.0, theme.accent);
    canvas.fill_circle(knob, 3.5, theme.on_accent);
}

fn text_room(field: Rect) -> Rect {
    field.inset_by(12.0, 0.0)
}

/// How many of a field's characters come before the caret that a click at `x` places.
pub(super) fn character_at(field: Rect, text: &str, x: f32) -> usize {
    let distance = |stop: f32| (text_room(field).x + stop - x).abs();
    let stops = Theme::LIGHT.body().caret_stops(text).into_iter();
    stops.min_by(|a, b| distance(a.x).total_cmp(&distance(b.x))).map_or(0, |stop| stop.characters)
}

fn field<A>(
    canvas: &mut Canvas,
    command: &Command<A>,
    field: &Field<A>,
    state: State,
    theme: &Theme,
) {
    let (width, border) = match state.caret {
        Some(_) => (2.0, theme.accent),
        None => (1.0, if state.hovered { theme.muted } else { theme.line }),
    };
    canvas.fill_rounded(command.rect(), RADIUS, theme.ground.mix(theme.surface, 0.4));
    canvas.outline_rounded(command.rect(), RADIUS, width, border);

    let room = text_room(command.rect());
    if field.text.is_empty() {
        canvas.label(&command.common.label, room, Align::Left, theme.body().colored(theme.muted));
    }
    let caret_x = state.caret.map_or(0.0, |caret| caret.x(&field.text, theme.body()));
    // Text wider than the field slides left, to keep the caret in view.
    let line = room.centered(room.width, 20.0).offset((room.width - caret_x).min(0.0), 0.0);
    canvas.clipped(room.inset_by(-2.0, 0.0), |canvas| {
        if state.caret == Some(Caret::All) {
            canvas.fill_rect(Rect { width: caret_x, ..line }, theme.accent.faded(0.25));
        }
        canvas.text_left(&field.text, line.at(0.0, 0.5), theme.body());
        if state.caret.is_some() {
            canvas.fill_rect(Rect { x: line.x + caret_x, width: 1.5, ..line }, theme.text);
        }
    });
}
