//! The text that F1 shows above the keys.

use flipstack_host::ui::Sheet;

use crate::level::{Level, Origin};

pub fn rules() -> Sheet {
    Sheet::new()
        .heading("Pack the blocks as low as you can")
        .paragraph(
            "The block in hand is filled where it can be put down, and an outline where it \
             overlaps another or sticks out of the box. A height is a score only when nothing \
             overlaps and the shelf is empty.",
        )
        .paragraph(
            "Par is the lowest height that the computer has found, and no packing can be lower \
             than the bound. The closer you come to par, the more stars you earn. Where the blocks \
             only just fit, the first stars are for getting most of them into the box.",
        )
        .paragraph(
            "Matching par earns a medal, and beating it a crown. A second medal is for matching it \
             with no help. After a hint or a look at another's packing, that one needs a fresh \
             start on another day. What was shown to you earns nothing until you undo it, restart \
             or clear the box.",
        )
}

/// The rules, the mouse, and the level's credit if it has one.
pub fn while_playing(level: &Level) -> Sheet {
    let sheet = rules()
        .heading("With the mouse")
        .paragraph(
            "Drag a block to move it. A magnet pulls it flush with its neighbors and the walls, \
             unless you hold Shift. Drag from an empty place to select several blocks, and then \
             drag any of them. Right-click a block to turn it in place, swap it or push its row.",
        )
        .paragraph(
            "Point at a gap to measure it. With nothing in hand the wheel zooms, and the right or \
             middle button drags the view.",
        );
    match level.origin {
        Origin::BuiltIn(level) => match &level.credit {
            Some(credit) => sheet.heading(&level.title).paragraph(credit),
            None => sheet,
        },
        _ => sheet,
    }
}
