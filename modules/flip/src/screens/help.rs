//! The help text of Flip's screens, which F1 shows above the keys.

use flipstack_host::text;
use flipstack_host::ui::Sheet;

pub fn rules() -> Sheet {
    text!("help-rules-text")
        .lines()
        .fold(Sheet::new().heading(text!("help-rules")), Sheet::paragraph)
}

pub fn review() -> Sheet {
    Sheet::new()
        .heading("The review")
        .paragraph(
            "Each bar of the graph is a move, and shows who would win after it, and by how many \
             points, if both played perfectly. Only a mistake changes it. One that costs points is \
             marked ?, and one that turns a win into a loss is marked ??. Plus is always good for \
             the player at the bottom of the table.",
        )
        .paragraph(
            "On the table a best move is ticked. A mistake is crossed, and a better move has a \
             gold ring. Playing on starts a copy from the moment that is shown, and leaves the \
             match itself as it was.",
        )
}

pub fn board() -> Sheet {
    Sheet::new()
        .heading("The analysis board")
        .paragraph(
            "Move for either player, on the dice or from the list. A value is the points that the \
             player at the bottom wins (+) or concedes (−) if both then play perfectly. A star \
             marks the best moves, and the best line plays them out to the end.",
        )
        .paragraph(
            "A move that was not played starts a variation, and leaving it returns to where it \
             began. Nothing here changes a match or a record.",
        )
}

pub fn position() -> Sheet {
    Sheet::new().heading("Setting up a position").paragraph(
        "A position is written as the dice of the player to move, the other player's dice, and \
         the middle. Unflippable dice follow a slash, and an empty middle is a hyphen: \
         11355 346/6 2, or 12345 23456 -. It holds at most 12 dice.",
    )
}

pub fn summary() -> Sheet {
    Sheet::new()
        .heading("The summary")
        .paragraph(
            "The graph is the exact chance of winning the match at each moment, if both played \
             perfectly from then on. It jumps at a roll, which is luck, and at a mistake. Click it \
             anywhere to see the board.",
        )
        .paragraph(
            "Luck is the sum of what the rolls were worth with perfect play. Points lost are what \
             a player's mistakes gave away. A player's lead is their luck, less their own points \
             lost, plus the other's.",
        )
}

pub fn matches() -> Sheet {
    Sheet::new()
        .heading("Your matches")
        .paragraph(
            "Every match is kept from your first move until you delete it. Deleting one leaves \
             your records as they are. An aided match had hints, values, warnings or undo, and a \
             copy went on from a moment of another. Neither counts for your rating.",
        )
        .paragraph("Export saves a match as a text file. Drop one on the window to review it.")
}

pub fn linking(sheet: Sheet) -> Sheet {
    let sheet = sheet.heading(text!("help-linking")).paragraph(text!("network-needs"));
    text!("help-linking-text").lines().fold(sheet, Sheet::paragraph)
}
