//! The settings screen. Each change takes effect at once.

use crate::catalogue::Language;
use crate::module::{Context, Global, Next, Registry, Scene, Setting};
use crate::store::{Appearance, InterfaceSize};
use crate::text;
use crate::ui::{Command, GAP, Layout, Scroll, Sheet, Sound, Text, View};

/// One step of the volume slider, in percent.
const VOLUME_STEP: u8 = 10;

pub struct SettingsScene {
    of_modules: Vec<&'static Setting>,
    scroll: Scroll,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Language(Language),
    Appearance(Appearance),
    Size(InterfaceSize),
    Volume(i32),
    ReducedMotion,
    /// An index into the modules' settings.
    Switch(usize),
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
        text!("settings").into()
    }

    fn view(&self, context: &Context) -> View<'_, Action> {
        let (settings, theme) = (context.settings(), context.theme());
        let labelled = |label, choices| {
            let label = Layout::from(Text::line(label, theme.body())).padding(GAP, 0.0);
            let label = label.at_most(f32::INFINITY, context.page().room.control_height());
            Layout::row().fixed(152.0, label.anchor(0.0, 0.0)).grow(1.0, choices)
        };
        let languages: Vec<_> = Language::all().map(|it| (it, it.name())).collect();
        let rows = languages
            .chunks(4)
            .map(|row| Layout::stack().choices(row, Language::current(), Action::Language));
        let language = Layout::column().gap(GAP / 2.0).extend(rows);
        let appearances = [
            (Appearance::Light, text!("appearance-light")),
            (Appearance::Dark, text!("appearance-dark")),
        ];
        let sizes = [
            (InterfaceSize::Small, text!("size-small")),
            (InterfaceSize::Normal, text!("size-normal")),
            (InterfaceSize::Large, text!("size-large")),
            (InterfaceSize::Largest, text!("size-largest")),
        ];
        let appearance =
            Layout::stack().choices(&appearances, settings.appearance, Action::Appearance);
        let size = Layout::stack().choices(&sizes, settings.interface_size, Action::Size);
        let reading = if settings.volume == 0 {
            text!("volume-off").into()
        } else {
            text!("volume-percent", percent = settings.volume)
        };
        let steps = |percent: u8| i32::from(percent / VOLUME_STEP);
        let switch = |(index, &setting): (usize, &&Setting)| {
            let switch = Command::new(Action::Switch(index), (setting.label)());
            switch.switch(context.is_on(setting)).explained((setting.help)())
        };
        let rows = Layout::column()
            .gap(context.page().room.length(1.5 * GAP, 3.0 * GAP))
            .push(labelled(text!("language"), language.note(text!("language-note"))))
            .push(labelled(text!("appearance"), appearance))
            .push(labelled(text!("interface-size"), size))
            .push(Command::slider(
                Action::Volume,
                text!("volume"),
                reading,
                steps(settings.volume),
                0..=steps(100),
            ))
            .push(
                Command::new(Action::ReducedMotion, text!("reduced-motion"))
                    .explained(text!("reduced-motion-help"))
                    .switch(settings.reduced_motion),
            )
            .extend(self.of_modules.iter().enumerate().map(switch))
            .push(Global::FullScreen.command().map(Action::Global))
            .padding(3.0 * GAP, context.page().room.length(2.0 * GAP, 3.0 * GAP));
        let card = Layout::scrolling(&self.scroll, rows).panel().padding(GAP, GAP);
        let prompt = text!("settings-prompt");
        View::new(self.title(), card.at_most(620.0, f32::INFINITY).fit_height())
            .prompt(prompt, theme.muted)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let reduced = !context.reduces_motion();
        match action {
            Action::Language(language) => context.choose_language(language),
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
            Action::Switch(index) => {
                let setting = self.of_modules[index];
                let is_on = context.is_on(setting);
                context.change_settings(move |all| {
                    all.of_modules.insert(setting.key.into(), (!is_on).into());
                });
            }
            Action::Global(global) => return global.act(context),
        }
        Next::Stay
    }

    fn help(&self) -> Sheet {
        let sheet = Sheet::new().paragraph(text!("reduced-motion-help"));
        (self.of_modules.iter().fold(sheet, |sheet, setting| sheet.paragraph((setting.help)())))
            .paragraph(text!("interface-size-help"))
    }
}
