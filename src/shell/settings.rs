//! The settings screen. Each change takes effect at once.

use crate::draw::{Align, Canvas, Rect};
use crate::input::{Input, Key};
use crate::module::Context;
use crate::module::{Next, Scene};
use crate::store::{Appearance, InterfaceSize};
use crate::ui::Sound;
use crate::ui::{Controls, GAP, Page, Sheet, WIDGET_HEIGHT, Widget, choices, panel};

/// Percent to a step of the volume slider.
const VOLUME_STEP: u8 = 10;

#[derive(Default)]
pub struct SettingsScene {
    controls: Controls<Action>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Action {
    Appearance(Appearance),
    Size(InterfaceSize),
    Volume(i32),
    ReducedMotion,
    FullScreen,
    Back,
    Help,
}

struct Layout {
    page: Page,
    card: Rect,
    labels: [(&'static str, Rect); 2],
    widgets: Vec<Widget<Action>>,
}

impl Layout {
    fn new(context: &Context) -> Self {
        const APPEARANCES: [(Appearance, &str); 2] =
            [(Appearance::Light, "Light"), (Appearance::Dark, "Dark")];
        const SIZES: [(InterfaceSize, &str); 4] = [
            (InterfaceSize::Small, "Small"),
            (InterfaceSize::Normal, "Normal"),
            (InterfaceSize::Large, "Large"),
            (InterfaceSize::Largest, "Largest"),
        ];
        let (page, settings) = (Page::new(context.size()), context.settings());
        let card = page.body.centered(560.0, page.body.height.min(400.0));
        let mut rows = card
            .inset_by(4.0 * GAP, 2.0 * GAP)
            .rows(5, 0.0)
            .map(|row| row.centered(row.width, WIDGET_HEIGHT));
        let [mut appearance, mut size, volume, motion, screen] =
            [(); 5].map(|()| rows.next().unwrap_or_default());
        let labels =
            [("Appearance", appearance.cut_left(136.0)), ("Interface size", size.cut_left(136.0))];

        let reading =
            if settings.volume == 0 { "Off".into() } else { format!("{}%", settings.volume) };
        let steps = |percent: u8| i32::from(percent / VOLUME_STEP);
        let mut widgets =
            choices(appearance, &APPEARANCES, settings.appearance, Action::Appearance);
        widgets.extend(choices(size, &SIZES, settings.interface_size, Action::Size));
        widgets.extend([
            Widget::slider(
                "Volume",
                reading,
                steps(settings.volume),
                0..=steps(100),
                Action::Volume,
            )
            .at(volume),
            Widget::switch("Reduced motion", settings.reduced_motion, Action::ReducedMotion)
                .at(motion),
            Widget::button("Enter or leave full screen", Action::FullScreen)
                .key(Key::Function(11))
                .at(screen),
        ]);
        widgets.extend(page.navigation(Action::Back, Action::Help));
        Self { page, card, labels, widgets }
    }
}

impl Scene for SettingsScene {
    fn input(&mut self, input: &Input, context: &mut Context) -> Next {
        let Some(action) =
            self.controls.input(input, &Layout::new(context).widgets, context).action()
        else {
            return Next::Stay;
        };
        match action {
            Action::Appearance(choice) => {
                context.change_settings(move |settings| settings.appearance = choice)
            }
            Action::Size(choice) => {
                context.change_settings(move |settings| settings.interface_size = choice)
            }
            Action::Volume(steps) => {
                context
                    .change_settings(move |settings| settings.volume = steps as u8 * VOLUME_STEP);
                context.play(Sound::Lift);
            }
            Action::ReducedMotion => {
                let reduced = !context.settings().reduced_motion;
                context.change_settings(move |settings| settings.reduced_motion = reduced);
            }
            Action::FullScreen => context.toggle_full_screen(),
            Action::Back => return Next::Back,
            Action::Help => return Next::Help,
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (theme, Layout { page, card, labels, widgets }) =
            (context.theme(), Layout::new(context));
        page.draw_title(canvas, "Settings", theme);
        panel(canvas, card, theme);
        for (label, place) in labels {
            canvas.label(label, place.inset_by(GAP / 2.0, 0.0), Align::Left, theme.body());
        }
        self.controls.draw(canvas, &widgets, theme);
        page.draw_prompt(
            canvas,
            "Click a setting, or use the arrow keys and Enter. Changes are kept.",
            theme.muted,
            theme,
        );
    }

    fn help(&self) -> Sheet {
        Sheet::new("Settings")
            .paragraph("Reduced motion puts dice and blocks in place at once, without tumbling or sliding.")
            .paragraph("A larger interface needs room: in a small window it grows only as far as fits.")
            .heading("Keys")
            .key("↑ ↓ ← →", "Move between settings, and change the volume")
    }
}
