//! The layout that the screens share: the box, figures under it, and a panel beside it.

use block_ui::art as block_art;
use blocks::{Rounded, TOLERANCE};
use flipstack_host::draw::{Align, Canvas, Color, Rect, World};
use flipstack_host::module::Context;
use flipstack_host::ui::{GAP, Page, Theme, panel};

use super::live_par::LivePar;

pub struct Frame {
    pub page: Page,
    pub world: World,
    /// Under the box.
    pub figures: Rect,
    /// Under the figures.
    pub code: Rect,
    panel: Rect,
    /// The panel, less its margins.
    pub controls: Rect,
    pub control_height: f32,
}

impl Frame {
    pub fn new(context: &Context) -> Self {
        /// Room around the box for its frame.
        const MOUNT: f32 = 6.0;
        let (page, room) = (context.page(), context.page().room);
        let (panel_width, gap, margin) =
            (room.length(272.0, 344.0), 2.0 * room.gap(), 1.5 * room.gap());
        let control_height = room.control_height();
        let below = 48.0 + control_height + gap / 2.0;
        let side = (page.body.height - below).min(page.body.width - panel_width - gap);
        let mut whole = page.body.centered(side + gap + panel_width, side + below);
        let panel = whole.cut_right(panel_width);
        whole.cut_right(gap);
        let world = World::within(whole.cut_top(side).inset(MOUNT));
        let code = whole.cut_bottom(control_height);
        let figures = whole.centered(side - GAP, 46.0);
        Self { page, world, figures, code, panel, controls: panel.inset(margin), control_height }
    }

    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme) {
        block_art::draw_box(canvas, self.world, theme);
        panel(canvas, self.panel, theme);
    }

    /// A dashed line across the box with a label at its end, unless `height` is above the box.
    pub fn draw_level_line(&self, canvas: &mut Canvas, height: f64, label: &str) {
        if height > 1.0 {
            return;
        }
        let (ink, paper) = (Theme::LIGHT.text, Theme::LIGHT.board);
        let (from, to) = (self.world.point(0.0, height), self.world.point(1.0, height));
        // On a pale line, the dashes show over blocks of any colour.
        canvas.line(from, to, 2.0, paper.faded(0.8));
        canvas.dashed_line(from, to, 2.0, 6.0, ink);
        let style = Theme::LIGHT.small().tabular().colored(paper);
        let width = style.width(label) + 2.0 * GAP;
        let is_under_the_lid = to.y - 28.0 < self.world.square().y;
        let top = if is_under_the_lid { to.y + 5.0 } else { to.y - 25.0 };
        let tag = Rect::new(to.x - width - 5.0, top, width, 20.0);
        canvas.fill_rounded(tag, 10.0, ink);
        canvas.text(label, tag.center(), style);
    }
}

/// Cuts a row into places for a label, a value and a button.
pub fn label_value_button(mut row: Rect) -> [Rect; 3] {
    row.cut_left(GAP / 2.0);
    let (label, button) = (row.cut_left(44.0), row.cut_right(84.0));
    row.cut_right(GAP);
    [label, row, button]
}

/// A figure under its caption.
pub fn draw_figure(
    canvas: &mut Canvas,
    mut area: Rect,
    figure: [&str; 2],
    ink: Color,
    theme: &Theme,
) {
    let [caption, value] = figure;
    canvas.label(caption, area.cut_top(20.0), Align::Left, theme.small());
    canvas.label(value, area.cut_top(26.0), Align::Left, theme.heading().tabular().colored(ink));
}

/// The area and the par, cut from the left of `figures`.
pub fn draw_area_and_par(
    canvas: &mut Canvas,
    figures: &mut Rect,
    width: f32,
    area: f64,
    par: &LivePar,
    theme: &Theme,
) {
    // Three decimals, or none for a level that is many boxes high.
    let short = |height: f64| format!("{:.*}", if height < 100.0 { 3 } else { 0 }, Rounded(height));
    let ink = |height: f64| if overflows(height) { theme.warning } else { theme.text };
    draw_figure(canvas, figures.cut_left(width), ["Area", &short(area)], ink(area), theme);
    let is_searching = par.is_searching();
    let (caption, value, ink) = match par.best().map(|par| par.height) {
        None if is_searching => ("Par", "…".into(), theme.muted),
        None => ("Par", "None".into(), theme.muted),
        Some(par) if is_searching => ("Par so far", short(par), theme.muted),
        Some(par) => ("Par", short(par), ink(par)),
    };
    draw_figure(canvas, figures.cut_left(width), [caption, &value], ink, theme);
}

pub fn overflows(height: f64) -> bool {
    height > 1.0 + TOLERANCE
}

/// Rows of these heights, with the spare room shared evenly between them.
pub fn stack<const N: usize>(mut area: Rect, heights: [f32; N]) -> [Rect; N] {
    let gap = (area.height - heights.iter().sum::<f32>()).max(0.0) / (N - 1) as f32;
    heights.map(|height| {
        let row = area.cut_top(height);
        area.cut_top(gap);
        row
    })
}
