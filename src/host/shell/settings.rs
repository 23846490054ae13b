//! The settings screen. Each change takes effect at once.

use crate::module::{Context, Global, Next, Registry, Scene, Setting};
use crate::store::{Appearance, InterfaceSize};
use crate::ui::{Command, GAP, Layout, Scroll, Sheet, Sound, Text, View};

/// One step of the volume slider, in percent.
const VOLUME_STEP: u8 = 10;
const APPEARANCES: [(Appearance, &str); 2] =
    [(Appearance::Light, "Light"), (Appearance::Dark, "Dark")];
const SIZES: [(InterfaceSize, &str); 4] = [
    (InterfaceSize::Small, "Small"),
    (InterfaceSize::Normal, "Normal"),
    (InterfaceSize::Large, "Large"),
    (InterfaceSize::Largest, "Largest"),
];

pub struct SettingsScene {
    of_modules: Vec<&'static Setting>,
    scroll: Scroll,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Appearance(Appearance),
    Size(InterfaceSize),
    Volume(i32),
    ReducedMotion,
    Switch(&'static Setting),
    Global(Global),
}

impl SettingsScene {
    pub fn new(registry: &Registry) -> Self {
        Self {
            of_modules: registry.iter().flat_map(|(_, module)| module.settings()).collect(),
            scroll: Scroll::default(),
        }
    }
}

impl Scene for SettingsScene {
    type Action = Action;

    fn title(&self) -> String {
        "Settings".into()
    }

    fn view(&self, context: &Context) -> View<'_, Action> {
        let (settings, theme) = (context.settings(), context.theme());
        let labelled = |label, choices| {
            let label = Layout::from(Text::line(label, theme.body())).padding(GAP / 2.0, 0.0);
            Layout::row().fixed(128.0, label).grow(1.0, choices)
        };
        let appearance =
            Layout::stack().choices(&APPEARANCES, settings.appearance, Action::Appearance);
        let size = Layout::stack().choices(&SIZES, settings.interface_size, Action::Size);
        let reading =
            if settings.volume == 0 { "Off".into() } else { format!("{}%", settings.volume) };
        let steps = |percent: u8| i32::from(percent / VOLUME_STEP);
        let switch = |&setting: &&'static Setting| {
            Command::new(Action::Switch(setting), setting.label).switch(context.is_on(setting))
        };
        let rows = Layout::column()
            .gap(context.page().room.length(3.0 * GAP, 3.5 * GAP))
            .push(labelled("Appearance", appearance))
            .push(labelled("Interface size", size))
            .push(Command::slider(
                Action::Volume,
                "Volume",
                reading,
                steps(settings.volume),
                0..=steps(100),
            ))
            .push(
                Command::new(Action::ReducedMotion, "Reduced motion")
                    .switch(settings.reduced_motion),
            )
            .extend(self.of_modules.iter().map(switch))
            .push(Global::FullScreen.command().map(Action::Global))
            .padding(3.0 * GAP, context.page().room.length(2.0 * GAP, 3.0 * GAP));
        let card = Layout::scrolling(&self.scroll, rows).panel().padding(GAP, GAP);
        let prompt = "Click a setting, or use the arrow keys and Enter. Changes are kept.";
        View::new("Settings", card.at_most(560.0, f32::INFINITY).fit_height())
            .prompt(prompt, theme.muted)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let reduced = !context.reduces_motion();
        let is_on = matches!(action, Action::Switch(setting) if context.is_on(setting));
        match action {
            Action::Appearance(choice) => {
                context.change_settings(move |all| all.appearance = choice)
            }
            Action::Size(choice) => context.change_settings(move |all| all.interface_size = choice),
            Action::Volume(steps) => {
                context.change_settings(move |all| all.volume = steps as u8 * VOLUME_STEP);
                context.play(Sound::Lift);
            }
            Action::ReducedMotion => {
                context.change_settings(move |all| all.reduced_motion = reduced)
            }
            Action::Switch(setting) => context.change_settings(move |all| {
                all.of_modules.insert(setting.key.into(), (!is_on).into());
            }),
            Action::Global(global) => return global.act(context),
        }
        Next::Stay
    }

    fn help(&self) -> Sheet {
        let sheet = Sheet::new().paragraph(
            "Reduced motion puts dice and blocks in place at once, without tumbling or sliding.",
        );
        (self.of_modules.iter().fold(sheet, |sheet, setting| sheet.paragraph(setting.help)))
            .paragraph(
                "A larger interface needs room: in a small window it grows only as far as fits.",
            )
    }
}
