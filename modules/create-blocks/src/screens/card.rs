//! CreateBlocks on the launcher.

use block_ui::EditLevel;
use block_ui::art as block_art;
use blocks::Block;
use blocks::generate::Palette;
use flipstack_host::draw::{Canvas, Rect, World};
use flipstack_host::messages::Failure;
use flipstack_host::module::{Context, Game, Offer, Receiver, Request, Screen};
use flipstack_host::ui::Theme;

use super::editor::{Editor, Unsaved};
use super::tabs::Tab;
use super::workshop::Workshop;

/// Centre, size, and place in the palette.
const PICTURE: [(f64, f64, f64, f64, usize); 6] = [
    (0.26, 0.34, 0.36, 0.26, 5),
    (0.23, 0.68, 0.22, 0.28, 2),
    (0.42, 0.52, 0.24, 0.20, 0),
    (0.52, 0.22, 0.26, 0.18, 3),
    (0.80, 0.28, 0.18, 0.22, 6),
    (0.71, 0.66, 0.34, 0.30, 4),
];

pub struct CreateBlocksCard;

impl Game for CreateBlocksCard {
    fn title(&self) -> &str {
        "CreateBlocks"
    }

    fn blurb(&self) -> &str {
        "Design a level of your own: draw and cut it by hand, or have one made."
    }

    fn start_label(&self, _beside_continue: bool) -> &str {
        "Create"
    }

    /// A few strewn blocks, the last of them still being drawn.
    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        let world = World::within(area);
        let colors = Palette::Carnival.colors();
        let [made @ .., newest] = PICTURE
            .map(|(x, y, width, height, color)| Block::new(x, y, width, height, colors[color]));
        block_art::draw_blocks(canvas, world, &made);

        let rect = block_art::place(world, &newest);
        canvas.fill_rect(rect, block_art::color(newest.color()).faded(0.3));
        canvas.dashed_outline(rect, 2.0, 5.0, theme.accent);
        let handle = (rect.width / 8.0).max(6.0);
        for corner in rect.corners() {
            canvas.edged_rect(
                Rect::around(corner, handle, handle),
                theme.surface,
                theme.accent,
                2.0,
            );
        }
    }

    fn open(&self, request: Request, context: &mut Context) -> Result<Screen, Failure> {
        let tab = if matches!(request, Request::Continue) { Tab::Editor } else { Tab::Workshop };
        Ok(door(tab, None, context))
    }

    fn receivers(&self) -> Vec<Receiver> {
        vec![Receiver::new(|level: EditLevel, context| Ok(door(Tab::Editor, Some(level), context)))]
    }

    /// Create leads to the workshop, and Continue, when it shows, to the editor.
    fn offers(&self, context: &Context) -> Vec<Offer> {
        let editor = || Offer::new("Open the editor", Request::Continue);
        self.unfinished(context).is_none().then(editor).into_iter().collect()
    }

    fn unfinished(&self, context: &Context) -> Option<String> {
        Unsaved::load(context.store()).map(|Unsaved { title }| format!("{title}, in the editor"))
    }
}

fn door(tab: Tab, level: Option<EditLevel>, context: &mut Context) -> Screen {
    match tab {
        Tab::Workshop => Workshop::new(door, context).into(),
        Tab::Editor => Editor::new(level, door, context).into(),
    }
}
