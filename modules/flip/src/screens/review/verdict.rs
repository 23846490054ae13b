//! What the solver makes of a move, in words and on the dice.

use flip_core::review::{Mistake, Review, for_seat};
use flip_core::rules::Step;
use flip_core::words;

use crate::screens::felt::{Marks, ON_FELT, Tableau, Tag};
use crate::screens::mistake::mistake_color;

/// A best move is ticked. A mistake is crossed, and a better move is ringed.
pub fn marks(review: &Review, steps: &[Step], index: usize, tableau: &Tableau) -> Marks {
    let mut marks = Marks::default();
    let Some(step) = steps.get(index) else { return marks };
    let dice = |choice| tableau.handled_by(step.seat, choice);
    // Change may be several dice or none, so it gets no tag.
    let tagged = |choice, tag| {
        Some((*dice(choice).first().filter(|_| step.before.change_for.is_none())?, tag))
    };
    marks.above.extend(tagged(step.choice, Tag::value(review.values[index + 1])));
    match review.mistake_at(index) {
        None => marks.picked = dice(step.choice),
        Some(mistake) => {
            let color = mistake_color(mistake, ON_FELT);
            marks.crossed = dice(step.choice).into_iter().map(|id| (id, color)).collect();
            marks.ringed = dice(mistake.better);
            let best =
                Tag { color: ON_FELT.gold, is_starred: true, ..Tag::value(review.values[index]) };
            marks.above.extend(tagged(mistake.better, best));
        }
    }
    marks
}

pub fn sentence(review: &Review, steps: &[Step], index: usize) -> String {
    let Some(step) = steps.get(index) else {
        return "The round ends here. Step back with the arrows, or click the graph.".to_owned();
    };
    let Some(mistake) = review.mistake_at(index) else {
        let value = for_seat(step.seat, review.values[index]);
        return format!("A best move: with perfect play it {}.", words::result(value));
    };
    let fault = match review.turning_point() {
        Some(decisive) if decisive == mistake => "lost the round, and cost",
        _ if mistake.threw_away_a_win() => "threw away a win, and cost",
        _ => "cost",
    };
    let (cost, better) = (mistake.cost(), words::advice(mistake.better));
    format!("This move {fault} {cost}. Better: {better}, which {}.", words::result(mistake.before))
}

/// For its row in the list, the longest first.
pub fn notes(review: &Review, mistake: Mistake) -> [String; 2] {
    let lead = match review.turning_point() == Some(mistake) {
        true => "Lost it here".to_owned(),
        false => format!("Move {}", mistake.index + 1),
    };
    let better = format!("Better: {}", words::advice(mistake.better));
    [format!("{lead}. {better}"), better]
}
