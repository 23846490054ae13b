//! What can be done in the workshop, and where each control is.

use blocks::generate::{Kind, Palette, Recipe, Side};
use flipstack_host::draw::Rect;
use flipstack_host::input::Key;
use flipstack_host::module::Context;
use flipstack_host::ui::{Command, GAP, choices, row};

use super::draft::{Draft, Edit, counts, hundredths};
use super::preview::Preview;
use crate::screens::frame::{Frame, label_value_button, stack};
use crate::screens::tabs::{self, Tab};

pub const LONGEST_CODE: usize = 80;
const LONGEST_SEED: usize = 20;
/// The end of the size sliders, in hundredths.
const LONGEST_SIDE: i32 = 90;
const SLIDER_HEIGHT: f32 = 40.0;

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Edit(Edit),
    Shuffle,
    TogglePacked,
    Copy,
    Paste(String),
    Watch,
    Save,
    Play,
    /// Takes the level to the editor.
    Rework,
    Tab(Tab),
}

pub struct Layout {
    pub frame: Frame,
    pub palette_name: Rect,
    pub swatches: Vec<(Palette, Rect)>,
    pub field_labels: [(&'static str, Rect); 2],
    pub commands: Vec<Command<Action>>,
}

impl Layout {
    pub fn new(draft: &Draft, preview: &Preview, context: &Context) -> Self {
        let frame = Frame::new(context);
        let height = frame.control_height;
        let palettes_height = 24.0 + 2.0 * height - GAP / 2.0;
        let actions_height = 2.0 * height + GAP;
        let [kind, count, sizes, suit, mut palettes, seed, actions] = stack(
            frame.controls,
            [height, SLIDER_HEIGHT, SLIDER_HEIGHT, 32.0, palettes_height, height, actions_height],
        );

        let recipe = &draft.design.recipe;
        let kinds = Kind::ALL.map(|kind| (kind, kind.title()));
        let mut commands =
            choices(kind, &kinds, recipe.kind, |kind| Action::Edit(Edit::Kind(kind)));
        commands.extend(sliders(recipe, count, sizes));
        let toggle = Action::Edit(Edit::ToggleSuitedSizes);
        commands.push(
            Command::new(toggle, "Suit sizes to the count").switch(draft.suits_sizes).at(suit),
        );

        let palette_name = palettes.cut_top(24.0).inset_by(GAP / 2.0, 0.0).cut_top(20.0);
        let places = palettes.rows(2, 2.0).flat_map(|row| row.columns(Palette::ALL.len() / 2, 2.0));
        let swatches: Vec<_> = Palette::ALL.into_iter().zip(places).collect();
        let swatch =
            |&(palette, rect): &_| Command::area(Action::Edit(Edit::Palette(palette))).at(rect);
        commands.extend(swatches.iter().map(swatch));

        let seed_field = Command::field(
            |text| Action::Edit(Edit::TypeSeed(text)),
            "Any number",
            &draft.seed_text,
            LONGEST_SEED,
        );
        let code_field = Command::field(
            |text| Action::Edit(Edit::TypeCode(text)),
            "Type or paste",
            &draft.code_text,
            LONGEST_CODE,
        );
        let [seed_label, field, button] = label_value_button(seed);
        commands.push(seed_field.at(field));
        commands.push(Command::new(Action::Shuffle, "New").key('n').help("A new seed").at(button));
        commands.extend(action_buttons(actions));

        let packed = Command::new(Action::TogglePacked, "Packed").switch(preview.is_packed());
        let corner = frame.figures.centered(frame.code.width, 32.0);
        commands.extend(row(corner, 1.0, [packed.key('p').help("Show the blocks packed to par")]));
        let [code_label, field, button] = label_value_button(frame.code);
        commands.push(code_field.at(field));
        commands.push(Command::new(Action::Copy, "Copy").key('c').help("Copy the code").at(button));
        commands.push(Command::paste(Action::Paste, "Paste a code"));
        commands.extend(tabs::commands(Tab::Workshop, frame.page, Action::Tab));
        let field_labels = [("Seed", seed_label), ("Code", code_label)];
        Self { frame, palette_name, swatches, field_labels, commands }
    }
}

fn sliders(recipe: &Recipe, count: Rect, mut sizes: Rect) -> [Command<Action>; 3] {
    let last_stop = counts().count() as i32 - 1;
    let stop = (counts().take_while(|&count| count < recipe.count).count() as i32).min(last_stop);
    let size = |label, side: Side, changed| {
        let reading = format!("{:.3}", side.get());
        let reading = reading.strip_suffix('0').unwrap_or(&reading);
        Command::slider(changed, label, reading, hundredths(side), 1..=LONGEST_SIDE)
    };
    let width = sizes.width / 2.0 - GAP;
    [
        Command::slider(
            |stop| Action::Edit(Edit::Count(stop)),
            "Blocks",
            recipe.count.to_string(),
            stop,
            0..=last_stop,
        )
        .at(count),
        size("Min size", recipe.sizes.min(), (|n| Action::Edit(Edit::Min(n))) as fn(i32) -> Action)
            .at(sizes.cut_left(width)),
        size("Max size", recipe.sizes.max(), |n| Action::Edit(Edit::Max(n)))
            .at(sizes.cut_right(width)),
    ]
}

fn action_buttons(mut area: Rect) -> [Command<Action>; 4] {
    let height = (area.height - GAP) / 2.0;
    let [(upper, save), (lower, rework)] =
        [area.cut_top(height), area.cut_bottom(height)].map(|mut row| {
            let button = row.cut_right(84.0);
            row.cut_right(GAP);
            (row, button)
        });
    [
        Command::new(Action::Watch, "Watch it made")
            .key('w')
            .help("Watch the level being made")
            .at(upper),
        Command::new(Action::Save, "Save").key('s').help("Save it among your own levels").at(save),
        Command::new(Action::Play, "Play this level").primary(true).key(Key::Enter).at(lower),
        Command::new(Action::Rework, "Edit")
            .key('e')
            .help("Take this level to the editor")
            .at(rework),
    ]
}
