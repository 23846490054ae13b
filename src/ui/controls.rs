//! Hover, press and keyboard focus, once for every screen.

use super::editor::Caret;
use super::look::{self, State};
use super::widget::{Kind, Slider};
use super::{Theme, Widget, focus};
use crate::draw::{Canvas, Point};
use crate::input::{Button, Input, Key, Keystroke};
use crate::module::Context;
use crate::ui::Sound;

/// What the widgets made of an input.
#[derive(Debug, Clone, PartialEq)]
pub enum Response<A> {
    Act(A),
    /// It was theirs, and there is nothing to do.
    Consumed,
    /// It is left for the scene.
    Ignored,
}

impl<A> Response<A> {
    pub fn action(self) -> Option<A> {
        match self {
            Self::Act(action) => Some(action),
            Self::Consumed | Self::Ignored => None,
        }
    }
}

/// Tab and the arrows move the focus, and Space presses what has it. So does Enter, though a widget
/// with Enter as its shortcut comes first unless a button has the focus.
pub struct Controls<A> {
    pointer: Option<Point>,
    pressed: Option<A>,
    focused: Option<A>,
    /// Focus is shown to someone using the keyboard, and hidden from someone using the mouse.
    shows_focus: bool,
    caret: Caret,
}

impl<A> Default for Controls<A> {
    fn default() -> Self {
        Self { pointer: None, pressed: None, focused: None, shows_focus: false, caret: Caret::All }
    }
}

impl<A: Clone + PartialEq> Controls<A> {
    pub fn input(
        &mut self,
        input: &Input,
        widgets: &[Widget<A>],
        context: &mut Context,
    ) -> Response<A> {
        if let Some(response) = self.edit(input, widgets) {
            return response;
        }
        match *input {
            Input::PointerMoved(at) => {
                self.pointer = Some(at);
                self.drag(at, widgets)
            }
            Input::PointerDown(at, Button::Left) => self.press(at, widgets),
            Input::PointerUp(at, Button::Left) => match (self.pressed.take(), under(widgets, at)) {
                (Some(pressed), Some(widget)) if widget.action == pressed => {
                    activate(widget, context)
                }
                (Some(_), _) => Response::Consumed,
                (None, _) => Response::Ignored,
            },
            Input::Key(stroke) => self.key(stroke, false, widgets, context),
            Input::KeyRepeated(stroke) => self.key(stroke, true, widgets, context),
            Input::FocusLost => {
                (self.pointer, self.pressed) = (None, None);
                Response::Ignored
            }
            _ => Response::Ignored,
        }
    }

    /// Draws the widgets, and the focus ring of an area. The scene draws the area itself first.
    pub fn draw(&self, canvas: &mut Canvas, widgets: &[Widget<A>], theme: &Theme) {
        let hovered = self.hovered(widgets);
        for widget in widgets {
            let action = Some(&widget.action);
            let has_focus = widget.takes_focus() && self.focused.as_ref() == action;
            let state = State {
                hovered: hovered == action,
                pressed: hovered == action && self.pressed.as_ref() == action,
                focused: has_focus && self.shows_focus,
                caret: has_focus.then_some(self.caret),
            };
            look::widget(canvas, widget, state, theme);
        }
    }

    /// The action of the enabled widget under the pointer.
    pub fn hovered<'w>(&self, widgets: &'w [Widget<A>]) -> Option<&'w A> {
        Some(&under(widgets, self.pointer?)?.action)
    }

    /// The action of the widget that shows the keyboard's focus.
    pub fn focused(&self) -> Option<&A> {
        self.focused.as_ref().filter(|_| self.shows_focus)
    }

    /// Moves the focus, which shows if the player is using the keyboard. A field is named by its
    /// action for an empty text, and a slider by its action for the least value.
    pub fn focus(&mut self, action: Option<A>) {
        (self.focused, self.caret) = (action, Caret::All);
    }

    fn focused_index(&self, widgets: &[Widget<A>]) -> Option<usize> {
        widgets.iter().position(|widget| {
            widget.takes_focus() && Some(&widget.action) == self.focused.as_ref()
        })
    }

    fn edit(&mut self, input: &Input, widgets: &[Widget<A>]) -> Option<Response<A>> {
        let Kind::Field(field) = &widgets[self.focused_index(widgets)?].kind else { return None };
        let text = self.caret.edit(&field.text, field.limit, input)?;
        Some(if text == field.text {
            Response::Consumed
        } else {
            Response::Act((field.changed)(text))
        })
    }

    fn press(&mut self, at: Point, widgets: &[Widget<A>]) -> Response<A> {
        let target = under(widgets, at);
        self.pointer = Some(at);
        self.shows_focus = false;
        self.pressed = target.map(|widget| widget.action.clone());
        match target {
            Some(widget @ Widget { kind: Kind::Field(field), .. })
                if self.focused == self.pressed =>
            {
                self.caret = Caret::At(look::character_at(widget.rect, &field.text, at.x));
            }
            _ => self.focus(self.pressed.clone()),
        }
        self.drag(at, widgets)
    }

    fn drag(&self, at: Point, widgets: &[Widget<A>]) -> Response<A> {
        match widgets.iter().find(|widget| Some(&widget.action) == self.pressed.as_ref()) {
            Some(widget @ Widget { kind: Kind::Slider(slider), .. }) => {
                let track = look::track(widget.rect);
                let (least, most) = (*slider.range.start() as f32, *slider.range.end() as f32);
                slider.set((least + (at.x - track.x) / track.width * (most - least)).round() as i32)
            }
            Some(_) => Response::Consumed,
            None => Response::Ignored,
        }
    }

    fn key(
        &mut self,
        stroke: Keystroke,
        repeated: bool,
        widgets: &[Widget<A>],
        context: &mut Context,
    ) -> Response<A> {
        let index = self.focused_index(widgets);
        let focused = index.map(|index| &widgets[index]);
        if let Some(Widget { kind: Kind::Slider(slider), .. }) = focused
            && let Some(value) = slider.value_after(stroke)
        {
            self.shows_focus = true;
            return slider.set(value);
        }

        let shown = focused.filter(|_| self.shows_focus);
        let shortcut = widgets.iter().find(|widget| widget.enabled && widget.key == Some(stroke));
        let target = match (stroke.key, shown) {
            (Key::Space, Some(_)) | (Key::Enter, Some(Widget { kind: Kind::Button(_), .. })) => {
                shown
            }
            (Key::Enter, _) => shortcut.or(shown),
            _ => shortcut,
        };
        if let Some(widget) = target {
            return if repeated && !widget.repeats {
                Response::Consumed
            } else {
                activate(widget, context)
            };
        }

        let next = match (stroke.key.direction(), focused) {
            _ if stroke.key == Key::Tab => focus::in_order(widgets, index, stroke.shift),
            // With nothing to press, Enter shows what a second one would.
            _ if stroke.key == Key::Enter && !repeated => {
                focused.or_else(|| focus::in_order(widgets, None, false))
            }
            (None, _) => return Response::Ignored,
            (Some(_), None) => focus::in_order(widgets, None, false),
            (Some(direction), Some(from))
                if self.shows_focus || matches!(from.kind, Kind::Field(_)) =>
            {
                focus::towards(widgets, from.rect, direction).or(focused)
            }
            // The first arrow only reveals where the focus is.
            (Some(_), Some(_)) => focused,
        };
        self.shows_focus = true;
        self.focus(next.map(|widget| widget.action.clone()));
        Response::Consumed
    }
}

/// Later widgets lie on top.
fn under<A>(widgets: &[Widget<A>], at: Point) -> Option<&Widget<A>> {
    widgets.iter().rev().find(|widget| widget.enabled && widget.rect.contains(at))
}

fn activate<A: Clone>(widget: &Widget<A>, context: &mut Context) -> Response<A> {
    match widget.kind {
        Kind::Slider(_) | Kind::Field(_) => return Response::Consumed,
        Kind::Button(_) | Kind::Choice { .. } | Kind::Switch { .. } => context.play(Sound::Click),
        Kind::Area => {}
    }
    Response::Act(widget.action.clone())
}

impl<A> Slider<A> {
    fn set(&self, value: i32) -> Response<A> {
        let value = value.min(*self.range.end()).max(*self.range.start());
        if value == self.value { Response::Consumed } else { Response::Act((self.changed)(value)) }
    }

    fn value_after(&self, stroke: Keystroke) -> Option<i32> {
        let step = if stroke.shift { 10 } else { 1 };
        match stroke.key {
            Key::Left => Some(self.value.saturating_sub(step)),
            Key::Right => Some(self.value.saturating_add(step)),
            Key::Home => Some(*self.range.start()),
            Key::End => Some(*self.range.end()),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Rect;
    use crate::harness::Harness;
    use crate::seed::Seed;

    #[derive(Debug, Clone, PartialEq)]
    enum Action {
        Die,
        Closed,
        Confirm,
        Hint,
        Count(i32),
        Name(String),
    }

    /// The widgets stand in a column, each 100 wide and 50 below the last.
    fn actions(inputs: &[Input]) -> Vec<Action> {
        let widgets = [
            Widget::area(Action::Die),
            Widget::button("Closed", Action::Closed).key('c').enabled(false),
            Widget::primary("Confirm", Action::Confirm).key(Key::Enter),
            Widget::button("Hint", Action::Hint).key('h'),
            Widget::slider("Count", "5", 5, 1..=9, Action::Count),
            Widget::field("Name", "", 8, Action::Name),
        ];
        let places = Rect::new(0.0, 0.0, 100.0, 290.0).rows(6, 10.0);
        let widgets: Vec<_> =
            widgets.into_iter().zip(places).map(|(widget, rect)| widget.at(rect)).collect();
        let (mut controls, mut context) =
            (Controls::default(), Context::new(None, || Seed(0), || Harness::TODAY));
        inputs
            .iter()
            .filter_map(|input| controls.input(input, &widgets, &mut context).action())
            .collect()
    }

    fn keys(keys: &[Key]) -> Vec<Input> {
        keys.iter().map(|key| Input::Key(key.plain())).collect()
    }

    fn down(y: f32) -> Input {
        Input::PointerDown(Point::new(50.0, y), Button::Left)
    }

    fn up(y: f32) -> Input {
        Input::PointerUp(Point::new(50.0, y), Button::Left)
    }

    #[test]
    fn a_click_must_start_and_end_on_one_enabled_widget() {
        assert_eq!(actions(&[down(110.0), up(120.0)]), [Action::Confirm]);
        assert_eq!(actions(&[down(110.0), up(160.0), down(60.0), up(60.0)]), []);
        assert_eq!(actions(&[down(110.0), Input::FocusLost, up(110.0)]), []);
    }

    #[test]
    fn space_presses_the_focus_and_enter_prefers_its_shortcut_to_an_area() {
        use Key::*;
        assert_eq!(actions(&keys(&[Tab, Space, Enter])), [Action::Die, Action::Confirm]);
        assert_eq!(actions(&keys(&[Tab, Down, Down, Enter])), [Action::Hint]);
    }

    #[test]
    fn a_shortcut_acts_once_while_held_and_not_when_disabled() {
        let inputs =
            [Input::Key('h'.into()), Input::KeyRepeated('h'.into()), Input::Key('c'.into())];
        assert_eq!(actions(&inputs), [Action::Hint]);
    }

    #[test]
    fn a_slider_follows_a_drag_to_its_end_and_then_the_arrows() {
        let inputs = [
            down(220.0),
            Input::PointerMoved(Point::new(900.0, 0.0)),
            up(0.0),
            Input::Key(Key::Left.into()),
        ];
        assert_eq!(actions(&inputs), [Action::Count(9), Action::Count(4)]);
    }

    #[test]
    fn typing_in_a_field_sets_off_no_shortcut() {
        let inputs = [down(270.0), up(270.0), Input::Key('h'.into()), Input::Typed("h".into())];
        assert_eq!(actions(&inputs), [Action::Name("h".into())]);
    }
}
