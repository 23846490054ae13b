//! Where the workshop's controls are.

use super::draft::{Edit, counts, hundredths};
use super::{Action, Workshop};
use crate::draw::Rect;
use crate::input::Key;
use crate::module::Context;
use crate::modules::blocks::generate::{Kind, Palette, Recipe, Side};
use crate::modules::create_blocks::screens::bench::{Bench, label_value_button};
use crate::ui::{GAP, Widget, choices, row};

pub const LONGEST_CODE: usize = 80;
const LONGEST_SEED: usize = 20;
/// The end of the size sliders, in hundredths.
const LONGEST_SIDE: i32 = 90;
const SLIDER_HEIGHT: f32 = 40.0;

pub struct Layout {
    pub bench: Bench,
    pub palette_name: Rect,
    pub swatches: Vec<(Palette, Rect)>,
    pub field_labels: [(&'static str, Rect); 2],
    pub widgets: Vec<Widget<Action>>,
}

impl Layout {
    pub fn new(workshop: &Workshop, context: &Context) -> Self {
        let bench = Bench::new(context);
        let (draft, height) = (&workshop.draft, bench.widget_height);
        let palettes_height = 24.0 + 2.0 * height - GAP / 2.0;
        let actions_height = 2.0 * height + GAP;
        let [kind, count, sizes, suit, mut palettes, seed, actions] = spread(
            bench.controls,
            [height, SLIDER_HEIGHT, SLIDER_HEIGHT, 32.0, palettes_height, height, actions_height],
        );

        let recipe = &draft.design.recipe;
        let kinds = Kind::ALL.map(|kind| (kind, kind.title()));
        let mut widgets = choices(kind, &kinds, recipe.kind, |kind| Action::Edit(Edit::Kind(kind)));
        widgets.extend(sliders(recipe, count, sizes));
        let toggle = Action::Edit(Edit::ToggleSuitedSizes);
        widgets.push(Widget::switch("Suit sizes to the count", draft.suits_sizes, toggle).at(suit));

        let palette_name = palettes.cut_top(24.0).inset_by(GAP / 2.0, 0.0).cut_top(20.0);
        let places = palettes.rows(2, 2.0).flat_map(|row| row.columns(Palette::ALL.len() / 2, 2.0));
        let swatches: Vec<_> = Palette::ALL.into_iter().zip(places).collect();
        let swatch =
            |&(palette, rect): &_| Widget::area(Action::Edit(Edit::Palette(palette))).at(rect);
        widgets.extend(swatches.iter().map(swatch));

        let seed_field = Widget::field("Any number", &draft.seed_text, LONGEST_SEED, |text| {
            Action::Edit(Edit::TypeSeed(text))
        });
        let code_field = Widget::field("Type or paste", &draft.code_text, LONGEST_CODE, |text| {
            Action::Edit(Edit::TypeCode(text))
        });
        let [seed_label, field, button] = label_value_button(seed);
        widgets.push(seed_field.at(field));
        widgets.push(Widget::button("New", Action::Shuffle).key('n').at(button));
        widgets.extend(action_buttons(actions));

        let packed = Widget::switch("Packed", workshop.preview.is_packed(), Action::TogglePacked);
        let corner = bench.figures.centered(bench.code.width, 32.0);
        widgets.extend(row(corner, 1.0, [packed.key('p')]));
        let [code_label, field, button] = label_value_button(bench.code);
        widgets.push(code_field.at(field));
        widgets.push(Widget::button("Copy", Action::Copy).key('c').at(button));
        widgets.extend(bench.page.navigation(Action::Back, Action::Help));
        let field_labels = [("Seed", seed_label), ("Code", code_label)];
        Self { bench, palette_name, swatches, field_labels, widgets }
    }
}

/// Rows of these heights, with the spare room shared evenly between them.
fn spread<const N: usize>(mut area: Rect, heights: [f32; N]) -> [Rect; N] {
    let gap = (area.height - heights.iter().sum::<f32>()).max(0.0) / (N - 1) as f32;
    heights.map(|height| {
        let row = area.cut_top(height);
        area.cut_top(gap);
        row
    })
}

fn sliders(recipe: &Recipe, count: Rect, mut sizes: Rect) -> [Widget<Action>; 3] {
    let last_stop = counts().count() as i32 - 1;
    let stop = (counts().take_while(|&count| count < recipe.count).count() as i32).min(last_stop);
    let size = |label, side: Side, changed| {
        let reading = format!("{:.3}", side.get());
        let reading = reading.strip_suffix('0').unwrap_or(&reading);
        Widget::slider(label, reading, hundredths(side), 1..=LONGEST_SIDE, changed)
    };
    let width = sizes.width / 2.0 - GAP;
    [
        Widget::slider("Blocks", recipe.count.to_string(), stop, 0..=last_stop, |stop| {
            Action::Edit(Edit::Count(stop))
        })
        .at(count),
        size("Min size", recipe.sizes.min(), (|n| Action::Edit(Edit::Min(n))) as fn(i32) -> Action)
            .at(sizes.cut_left(width)),
        size("Max size", recipe.sizes.max(), |n| Action::Edit(Edit::Max(n)))
            .at(sizes.cut_right(width)),
    ]
}

fn action_buttons(mut area: Rect) -> [Widget<Action>; 3] {
    let height = (area.height - GAP) / 2.0;
    let mut upper = area.cut_top(height);
    let save = upper.cut_right(84.0);
    upper.cut_right(GAP);
    [
        Widget::button("Watch it made", Action::Watch).key('w').at(upper),
        Widget::button("Save", Action::Save).key('s').at(save),
        Widget::primary("Play this level", Action::Play)
            .key(Key::Enter)
            .at(area.cut_bottom(height)),
    ]
}
