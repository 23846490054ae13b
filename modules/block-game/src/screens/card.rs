//! BlockGame on the launcher and on the records screen.

use block_ui::PlayLevel;
use block_ui::art::{draw_block, draw_blocks, draw_box, place};
use blocks::{Block, Rgb};
use flipstack_host::draw::{Canvas, Rect, World};
use flipstack_host::messages::Failure;
use flipstack_host::module::{Context, Game, Offer, Payload, Receiver, Request, Screen};
use flipstack_host::ui::{Sheet, Theme};

use super::chooser::Chooser;
use super::play::Play;
use super::progress;
use crate::level::Level;
use crate::records::Records;
use crate::unfinished::Unfinished;

pub struct BlockGameCard;

/// What the card's offer asks for.
struct TodaysLevel;

impl Game for BlockGameCard {
    fn title(&self) -> &str {
        "BlockGame"
    }

    fn blurb(&self) -> &str {
        "Drag, turn and drop the blocks to pack them as low as you can."
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        let block = |left, bottom, width, height, hex| {
            Block::new(0.0, 0.0, width, height, Rgb::from_hex(hex)).with_corner(left, bottom)
        };
        let stack = [
            block(0.0, 0.0, 0.42, 0.24, 0xee6352),
            block(0.42, 0.0, 0.22, 0.32, 0xf7c548),
            block(0.64, 0.0, 0.36, 0.18, 0x4f86d9),
            block(0.0, 0.24, 0.18, 0.32, 0x8a6fd1),
            block(0.18, 0.24, 0.24, 0.32, 0x6cc17a),
            block(0.64, 0.18, 0.36, 0.14, 0xf79d3c),
            block(0.76, 0.32, 0.24, 0.24, 0xe87ea1),
        ];
        let last = block(0.42, 0.32, 0.34, 0.24, 0x2fb3b0);
        let world = World::within(area.inset(area.square().width * 0.1));
        draw_box(canvas, world, theme);
        draw_blocks(canvas, world, &stack);
        canvas.fill_rect(place(world, &last), Theme::LIGHT.accent.faded(0.15));
        let par = |x| world.point(x, last.top());
        canvas.dashed_line(par(0.0), par(1.0), 2.0, 6.0, Theme::LIGHT.accent);
        let held = place(world, &last.centered_at(last.x(), 0.79));
        canvas.shadow(held.offset(0.0, 5.0), 0.0, 7.0, Theme::LIGHT.shadow);
        draw_block(canvas, held, last.color());
    }

    fn open(&self, request: Request, context: &mut Context) -> Result<Screen, Failure> {
        let level = match request {
            Request::Continue => Unfinished::load(context.store()).latest_level(context.store()),
            Request::File(path) => Some(Level::read(&path)?),
            Request::Value(value) => {
                value.take().map(|TodaysLevel| Level::of_the_day(context.today()))
            }
            _ => None,
        };
        Ok(match level {
            Some(level) => Play::new(level, context).into(),
            None => Chooser::new(context).into(),
        })
    }

    fn receivers(&self) -> Vec<Receiver> {
        vec![Receiver::new(|level: PlayLevel, context| {
            Ok(Play::new(level.try_into()?, context).into())
        })]
    }

    fn start_label(&self, beside_continue: bool) -> &str {
        if beside_continue { "Choose a level" } else { "Play" }
    }

    fn unfinished(&self, context: &Context) -> Option<String> {
        Unfinished::load(context.store())
            .latest_title()
            .map(|title| format!("{title}, as you left it"))
    }

    fn offers(&self, context: &Context) -> Vec<Offer> {
        let is_won = Records::load(context.store()).daily.includes(context.today());
        let label = if is_won { "Today's level ✓" } else { "Today's level" };
        vec![Offer::new(label, Request::Value(Payload::new(TodaysLevel)))]
    }

    fn opens_files(&self) -> bool {
        true
    }

    fn records(&self, sheet: Sheet, context: &Context) -> Sheet {
        progress::add_to(sheet.heading(self.title()), context)
    }
}
