//! Draws the workshop.

use block_ui::art as block_art;
use blocks::Rounded;
use blocks::generate::Palette;
use flipstack_host::draw::{Align, Canvas, Color, Rect};
use flipstack_host::module::Context;
use flipstack_host::ui::{Highlight, Theme};

use super::commands::{Action, Layout};
use super::draft::{Draft, Edit};
use super::preview::Preview;
use crate::screens::frame::{Frame, draw_area_and_par, overflows};

pub fn draw(
    canvas: &mut Canvas,
    draft: &Draft,
    preview: &Preview,
    highlight: &Highlight<Action>,
    context: &Context,
) {
    let (theme, layout) = (context.theme(), Layout::new(draft, preview, context));
    let frame = &layout.frame;
    frame.draw(canvas, theme);
    draw_level(canvas, preview, frame, theme);
    draw_palettes(canvas, draft, highlight, &layout, theme);
    for (label, place) in layout.field_labels {
        canvas.label(label, place, Align::Left, theme.body());
    }
    let (prompt, ink) = prompt(draft, preview, theme);
    frame.page.draw_prompt(canvas, &prompt, ink, theme);
}

fn draw_level(canvas: &mut Canvas, preview: &Preview, frame: &Frame, theme: &Theme) {
    canvas.clipped(frame.world.square(), |canvas| {
        block_art::draw_blocks(canvas, frame.world, &preview.showing());
    });
    if let Some(par) = preview.par().best() {
        frame.draw_level_line(canvas, par.height, &format!("Par {}", Rounded(par.height)));
    }
    let (mut figures, width) = (frame.figures, frame.page.room.length(80.0, 128.0));
    draw_area_and_par(canvas, &mut figures, width, preview.area(), preview.par(), theme);
}

fn draw_palettes(
    canvas: &mut Canvas,
    draft: &Draft,
    highlight: &Highlight<Action>,
    layout: &Layout,
    theme: &Theme,
) {
    let design = &draft.design;
    let chosen = design.own_colors.is_none().then_some(design.recipe.palette);
    let palette_of = |action: Option<&Action>| match action {
        Some(Action::Edit(Edit::Palette(palette))) => Some(*palette),
        _ => None,
    };
    let hovered = palette_of(highlight.hovered.as_ref());
    let named = hovered.or(palette_of(highlight.focused.as_ref())).or(chosen);
    let style = if named == chosen { theme.body().bold() } else { theme.body() };
    canvas.label("Palette", layout.palette_name, Align::Left, theme.body());
    canvas.label(
        named.map_or("Your own", Palette::title),
        layout.palette_name,
        Align::Right,
        style,
    );

    for &(palette, rect) in &layout.swatches {
        if chosen == Some(palette) {
            canvas.outline_rounded(rect, 6.0, 2.0, theme.accent);
        } else if hovered == Some(palette) {
            canvas.outline_rounded(rect, 6.0, 1.0, theme.muted);
        }
        draw_swatch(canvas, rect.inset(4.0), palette);
    }
}

/// Eight colours, taken from all along the palette.
fn draw_swatch(canvas: &mut Canvas, area: Rect, palette: Palette) {
    let colors = palette.colors();
    let cells = area.rows(2, 0.0).flat_map(|row| row.columns(4, 0.0));
    for (index, cell) in cells.enumerate() {
        canvas.fill_rect(cell, block_art::color(colors[(2 * index + 1) * colors.len() / 16]));
    }
}

fn prompt(draft: &Draft, preview: &Preview, theme: &Theme) -> (String, Color) {
    let par_overflows = preview.par().best().is_some_and(|par| overflows(par.height));
    if let Some(complaint) = draft.complaint {
        (complaint.to_string(), theme.bad)
    } else if overflows(preview.area()) {
        ("These cannot fit in the box. Choose fewer or smaller blocks.".into(), theme.warning)
    } else if par_overflows && !preview.par().is_searching() {
        ("No way was found to fit these in. Choose fewer or smaller blocks.".into(), theme.warning)
    } else if draft.design.own_colors.is_some() {
        ("Save or Play keeps your colors. The code gives built-in ones.".into(), theme.muted)
    } else {
        (
            "Shape a level with the controls, or open the Editor to draw and cut one by hand."
                .into(),
            theme.muted,
        )
    }
}
