//! Draws the editor.

use block_ui::art::{self as block_art, BOX_THEME, draw_block, place, size_text};
use block_ui::handling::slide::Axis;
use block_ui::handling::{draw_guides, guides};
use blocks::{Block, Rounded, Unit};
use flipstack_host::draw::{Align, Canvas, Color, Point, Rect};
use flipstack_host::input::PadButton;
use flipstack_host::module::Context;
use flipstack_host::ui::{Highlight, Theme};

use super::bench::{Bench, Proposal, Tool};
use super::commands::{Action, Layout};
use super::easel::Easel;
use super::keys::Tweak;
use super::pointer::Handle;
use super::sketch::{Knife, Start};
use super::tools::Tools;
use crate::screens::frame::{Frame, draw_area_and_par, draw_figure, overflows};
use crate::screens::glide::MOST_ANIMATED;

/// Among more blocks than this, hatching their overlaps would hide them.
const MOST_HATCHED: usize = 60;

pub fn draw(
    canvas: &mut Canvas,
    easel: &Easel,
    tools: &Tools,
    highlight: &Highlight<Action>,
    context: &Context,
) {
    let (theme, layout) = (context.theme(), Layout::new(easel, context));
    let (frame, bench) = (&layout.frame, tools.bench(easel, context));
    let proposal = tools.proposal(&bench);
    frame.draw(canvas, theme);
    if let Some(unit) = bench.grid.unit() {
        block_art::draw_grid(canvas, frame.world, unit);
    }
    let (blocks, front) = with_proposal(easel, &bench, proposal.as_ref());
    canvas.clipped(frame.world.square(), |canvas| draw_blocks(canvas, &blocks, front, &bench));
    if let Some(par) = easel.outlook().par.best() {
        let name = if easel.outlook().is_perfect() { "Perfect fit" } else { "Par" };
        frame.draw_level_line(canvas, par.height, &format!("{name} {}", Rounded(par.height)));
    }
    if let (Some(Proposal::Add(block) | Proposal::Replace(_, block)), None) =
        (&proposal, bench.grid.unit())
    {
        draw_guides(canvas, frame.world, &guides(block, bench.others(front)));
    }
    match bench.tool {
        Tool::Cut => {
            bench.selected.inspect(|&index| draw_ring(canvas, bench.place_of(index)));
            if let Some(Proposal::Cut(knife, indices)) = &proposal {
                draw_knife(canvas, *knife, indices, &bench);
            }
        }
        Tool::Draw => {
            if let Some(hovered) = tools.pointer.hovered(&bench) {
                canvas.outline_rect(bench.place_of(hovered), 2.0, BOX_THEME.text.faded(0.7));
            }
            let selected = front.map(|index| place(frame.world, &blocks[index]));
            selected.inspect(|&rect| draw_handles(canvas, rect, tools.pointer.handle(&bench)));
        }
    }
    if blocks.is_empty() && !tools.pointer.is_pressed() {
        let words = match frame.page.button_name(PadButton::Y) {
            Some(button) => &format!("Press {button} to add a block, or"),
            None => "Drag here to draw a block, or",
        };
        canvas.label(words, layout.welcome[0], Align::Center, BOX_THEME.body());
    }

    draw_figures(canvas, easel, frame, theme);
    draw_swatches(canvas, &layout, &bench, highlight, theme);
    canvas.label("Title", layout.title_label, Align::Left, theme.body());
    let (prompt, ink) =
        prompt(easel, tools, &bench, proposal.as_ref(), frame.page.uses_gamepad(), theme);
    frame.page.draw_prompt(canvas, &prompt, ink, theme);
}

/// The blocks as they would be, and the one that is being worked on.
fn with_proposal(
    easel: &Easel,
    bench: &Bench,
    proposal: Option<&Proposal>,
) -> (Vec<Block>, Option<usize>) {
    let mut blocks = easel.showing().into_owned();
    let front = match proposal {
        Some(&Proposal::Add(block)) => {
            blocks.push(block);
            Some(blocks.len() - 1)
        }
        Some(&Proposal::Replace(index, block)) => {
            blocks[index] = block;
            Some(index)
        }
        Some(Proposal::Cut(knife, indices)) => {
            for &index in indices {
                let [kept, offcut] = knife.pieces(bench.blocks[index], bench.grid);
                blocks[index] = kept;
                blocks.push(offcut);
            }
            indices.first().copied()
        }
        None => bench.selected,
    };
    (blocks, front)
}

/// Each with its size where that is whole cells and can be seen, and `front` above the others.
fn draw_blocks(canvas: &mut Canvas, blocks: &[Block], front: Option<usize>, bench: &Bench) {
    let order = (0..blocks.len()).filter(|&index| Some(index) != front).chain(front);
    let shown: Vec<(Rect, &Block)> =
        order.map(|index| (place(bench.world, &blocks[index]), &blocks[index])).collect();
    shown.iter().for_each(|&(rect, block)| draw_block(canvas, rect, block.color()));
    if shown.len() > MOST_ANIMATED {
        return;
    }
    let shown = &shown;
    let covers = |number: usize| {
        shown[number + 1..].iter().filter(move |(_, b)| b.intersects(shown[number].1))
    };
    for (number, &(rect, _)) in shown.iter().enumerate().filter(|_| shown.len() <= MOST_HATCHED) {
        for &(cover, _) in covers(number) {
            block_art::draw_overlap(canvas, rect, cover);
        }
    }
    for (number, &(rect, block)) in shown.iter().enumerate() {
        let unit = unit_of(block, bench);
        if unit.is_some() || front.is_some() && number + 1 == shown.len() {
            let taken: Vec<Rect> = covers(number).map(|&(cover, _)| cover).collect();
            let size = size_text(block.width(), block.height(), unit);
            block_art::draw_size(canvas, rect, block.color(), &size, &taken);
        }
    }
}

/// The grid's unit, if the block's sides are whole multiples of it.
fn unit_of(block: &Block, bench: &Bench) -> Option<Unit> {
    bench
        .grid
        .unit()
        .filter(|unit| unit.whole(block.width()).and(unit.whole(block.height())).is_some())
}

fn draw_ring(canvas: &mut Canvas, rect: Rect) {
    canvas.outline_rect(rect.inset(-2.0), 4.0, Color::WHITE);
    canvas.outline_rect(rect.inset(-2.0), 2.0, BOX_THEME.text);
}

fn draw_handles(canvas: &mut Canvas, rect: Rect, pointed_at: Option<Handle>) {
    draw_ring(canvas, rect);
    let sides = [(Some(0), 0.0), (None, 0.5), (Some(1), 1.0)];
    for ((across, x), (up, y)) in sides.into_iter().flat_map(|x| sides.map(|y| (x, y))) {
        let is_crowded =
            across.is_none() && rect.width < 40.0 || up.is_none() && rect.height < 40.0;
        let at = rect.inset(-1.0).at(x, 1.0 - y);
        if pointed_at == Some([across, up]) {
            canvas.edged_rect(Rect::around(at, 14.0, 14.0), BOX_THEME.accent, Color::WHITE, 2.0);
        } else if across.or(up).is_some() && !is_crowded {
            canvas.edged_rect(Rect::around(at, 10.0, 10.0), Color::WHITE, BOX_THEME.text, 2.0);
        }
    }
}

fn draw_knife(canvas: &mut Canvas, knife: Knife, indices: &[usize], bench: &Bench) {
    let point = |along: f64| match knife.axis {
        Axis::X => bench.world.point(knife.at, along),
        Axis::Y => bench.world.point(along, knife.at),
    };
    if indices.is_empty() {
        canvas.dashed_line(point(0.0), point(1.0), 1.0, 5.0, BOX_THEME.text);
    }
    for &index in indices {
        let ends: [Point; 2] = knife.axis.other().edges(&bench.blocks[index]).map(point);
        canvas.line(ends[0], ends[1], 4.0, Color::WHITE);
        canvas.dashed_line(ends[0], ends[1], 2.0, 6.0, BOX_THEME.text);
        for end in ends {
            canvas.fill_circle(end, 6.0, BOX_THEME.text);
            canvas.fill_circle(end, 3.5, Color::WHITE);
        }
    }
}

fn draw_figures(canvas: &mut Canvas, easel: &Easel, frame: &Frame, theme: &Theme) {
    let (outlook, mut figures) = (easel.outlook(), frame.figures);
    let width = ((figures.width - 84.0) / 3.0).min(116.0);
    let count = match outlook.level.len() {
        count @ ..10_000 => count.to_string(),
        count => format!("{}k", count / 1000),
    };
    draw_figure(canvas, figures.cut_left(width - 16.0), ["Blocks", &count], theme.text, theme);
    draw_area_and_par(canvas, &mut figures, width, outlook.area, &outlook.par, theme);
    if !outlook.level.is_empty() {
        let start = match outlook.start {
            Start::AsItLies => "As it lies",
            Start::Strewn => "Strewn",
        };
        draw_figure(canvas, figures, ["Starts", start], theme.text, theme);
    }
}

fn draw_swatches(
    canvas: &mut Canvas,
    layout: &Layout,
    bench: &Bench,
    highlight: &Highlight<Action>,
    theme: &Theme,
) {
    let own = bench.selection().map(|(_, block)| block.color());
    for &(color, place) in &layout.swatches {
        let rect = place.square();
        if own == Some(color) {
            canvas.outline_rounded(rect, 6.0, 2.0, theme.accent);
        } else if highlight.hovered == Some(Action::Tweak(Tweak::Paint(color))) {
            canvas.outline_rounded(rect, 6.0, 1.0, theme.muted);
        }
        let opacity = if own.is_some() { 1.0 } else { 0.45 };
        canvas.faded(opacity, |canvas| draw_block(canvas, rect.inset(4.0), color));
    }
}

fn prompt(
    easel: &Easel,
    tools: &Tools,
    bench: &Bench,
    proposal: Option<&Proposal>,
    has_pad: bool,
    theme: &Theme,
) -> (String, Color) {
    let outlook = easel.outlook();
    let par_overflows =
        !outlook.par.is_searching() && outlook.par.best().is_none_or(|par| overflows(par.height));
    let size = |block: &Block| size_text(block.width(), block.height(), unit_of(block, bench));
    let words = match (proposal, bench.tool) {
        (Some(Proposal::Add(block) | Proposal::Replace(_, block)), _) => {
            return (
                format!("Size {}. Let go to keep it, or press Esc.", size(block)),
                theme.muted,
            );
        }
        (Some(Proposal::Cut(_, indices)), _) if indices.is_empty() => {
            "This line cuts no block yet."
        }
        _ if tools.pointer.is_pressed() && bench.tool == Tool::Cut => {
            "Let go to cut, or press Esc."
        }
        _ if bench.blocks.is_empty() => {
            "Draw blocks, cut up a rectangle, or open any level to start from."
        }
        _ if overflows(outlook.area) => {
            return (
                "These cannot fit in the box. Delete or shrink some blocks.".into(),
                theme.warning,
            );
        }
        _ if par_overflows => {
            return (
                "No way was found to fit these in. Delete or shrink some blocks.".into(),
                theme.warning,
            );
        }
        (None, Tool::Cut) if bench.selected.is_some() => {
            "That block is too small to cut on this grid. Choose another, or a finer grid."
        }
        (Some(_), _) if has_pad => "Move the dashed line with the arrows, and press Enter to cut.",
        _ if has_pad && bench.selected.is_some() => {
            "The arrows move it, Shift+arrows resize it, and Ctrl+arrows choose another."
        }
        _ if has_pad => "Choose a block with the arrows.",
        (None, Tool::Cut) => "Drag across a block to cut it in two.",
        (Some(_), _) => {
            "Drag across a block to cut it, or move the dashed line with the arrows and press Enter."
        }
        _ if bench.selected.is_some() => {
            "Drag the block or its edges. The arrows move it, and with Shift resize it."
        }
        _ => "Drag where the box is empty to draw a block, or click one to change it.",
    };
    (words.into(), theme.muted)
}
