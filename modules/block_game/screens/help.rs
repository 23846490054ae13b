//! What F1 shows above the keys.

use crate::ui::Sheet;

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
             than the bound. The closer you come to par, the more stars you earn, and beating it \
             earns a crown. Hints are free. What Show me has packed earns nothing until you undo \
             it, restart or clear the box.",
        )
}
