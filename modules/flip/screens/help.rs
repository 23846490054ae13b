//! What F1 shows above the keys.

use crate::ui::Sheet;

pub fn rules() -> Sheet {
    Sheet::new()
        .heading("Rules")
        .paragraph(
            "Each player rolls five dice, and the lower total moves first. You win the round by \
             leaving the other player with no dice, and score the pips on your own. The first to \
             50 points wins the match. On your turn you must flip or play.",
        )
        .paragraph(
            "Flip: turn one of your own dice to its opposite face, which is 7 minus its value. \
             It is then unflippable, and carries a padlock, until you next play.",
        )
        .paragraph(
            "Play: put one of the other player's dice in the middle. They take change: any dice \
             from the middle, or none, that add up to less than the die played. Then it is their \
             turn, unless they are left with no dice.",
        )
}

pub fn review() -> Sheet {
    Sheet::new()
        .heading("The review")
        .paragraph(
            "Each bar of the graph shows who would win from that moment, and by how many points, \
             if both played perfectly. Only a mistake changes it. One that costs points is marked \
             ?, and one that turns a win into a loss is marked ??.",
        )
        .paragraph(
            "On the table, the dice of the move that was chosen are ticked, and those of a better \
             move have a gold ring. Playing on takes the match back to the moment that is shown.",
        )
}
