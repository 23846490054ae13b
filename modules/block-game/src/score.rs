//! Scoring: the goals of a level, the stars and medals that they earn, and levels that cannot fit.

use block_ui::length_text;
use blocks::par::Par;
use blocks::{Block, TOLERANCE, Unit, measure};
use flipstack_host::text;
use serde::{Deserialize, Serialize};

pub const MAX_STARS: u8 = 3;
/// Heights this close are the same. Touching blocks may each sink by the tolerance.
pub const SAME_HEIGHT: f64 = 1e-7;

/// How far an arrangement with no overlaps has come. It also serves as a goal.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Progress {
    /// This share of the blocks' area is in the box.
    Filled(f64),
    /// Every block is in the box, to this height.
    Packed(f64),
}

impl Progress {
    pub fn reaches(self, goal: Self) -> bool {
        match (self, goal) {
            (Self::Filled(share), Self::Filled(least)) => share >= least,
            (Self::Packed(height), Self::Packed(most)) => height <= most,
            (own, _) => own.height().is_some(),
        }
    }

    /// Whether it is better than `other` by more than a rounding error.
    pub fn exceeds(self, other: Self) -> bool {
        self.reaches(match other {
            Self::Filled(share) => Self::Filled(share + SAME_HEIGHT),
            Self::Packed(height) => Self::Packed(height - SAME_HEIGHT),
        })
    }

    pub fn height(self) -> Option<f64> {
        if let Self::Packed(height) = self { Some(height) } else { None }
    }

    pub fn text(self, unit: Option<Unit>) -> String {
        match self {
            // Rounded down, so that a goal's figure shows only once it is reached.
            Self::Filled(share) => {
                text!("percent", number = (100.0 * (share + 2.0 * SAME_HEIGHT)) as u32)
            }
            Self::Packed(height) => length_text(height, unit),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub stars: u8,
    pub beats_par: bool,
    /// The best medal won. Unaided includes Par.
    pub medal: Option<Medal>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Medal {
    /// For matching par, which is a perfect fit where there is one.
    Par,
    /// For doing so with no help.
    Unaided,
}

impl Rating {
    /// The best of both ratings.
    pub fn merged(self, other: Self) -> Self {
        Self {
            stars: self.stars.max(other.stars),
            beats_par: self.beats_par || other.beats_par,
            medal: self.medal.max(other.medal),
        }
    }

    pub fn has(self, medal: Medal) -> bool {
        self.medal >= Some(medal)
    }

    /// As in "★★☆", or "★★★ and both medals".
    pub fn text(self) -> String {
        self.after((0..MAX_STARS).map(|n| if n < self.stars { '★' } else { '☆' }).collect())
    }

    /// For a screen reader, as in "3 stars and both medals".
    pub fn words(self) -> String {
        self.after(text!("say-stars", count = self.stars))
    }

    fn after(self, stars: String) -> String {
        match (self.beats_par, self.medal) {
            (true, Some(Medal::Unaided)) => text!("rating-crown-unaided", stars = stars),
            (true, _) => text!("rating-crown", stars = stars),
            (_, Some(Medal::Unaided)) => text!("rating-both-medals", stars = stars),
            (_, Some(Medal::Par)) => text!("rating-par-medal", stars = stars),
            (_, None) => stars,
        }
    }
}

/// The share of the space under the height line that neither `fixed` blocks nor `area` fill.
pub fn waste(height: f64, area: f64, fixed: &[Block]) -> f64 {
    let room = measure::room(fixed, height);
    if room > area + SAME_HEIGHT { 1.0 - area / room } else { 0.0 }
}

/// Why a level does not fit in the box.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Overflow {
    Area(f64),
    LongBlock,
    Bound(f64),
    Doubtful(f64),
}

impl Overflow {
    pub fn of(blocks: &[Block], par: Option<&Par>) -> Option<Self> {
        let exceeds = |length: f64| length > 1.0 + TOLERANCE;
        let area = measure::area_bound(blocks);
        match par {
            _ if blocks.iter().any(|b| exceeds(b.width().max(b.height()))) => Some(Self::LongBlock),
            _ if exceeds(area) => Some(Self::Area(area)),
            Some(par) if exceeds(par.lower_bound) => Some(Self::Bound(par.lower_bound)),
            Some(par) if exceeds(par.height) => Some(Self::Doubtful(par.height)),
            _ => None,
        }
    }
}

/// A height goal above this is no harder than getting every block into the box.
const NEAR_THE_TOP: f64 = 0.99;
/// The easier goals where blocks only just fit, as shares of the most that fits in the box.
const SHARES: [f64; 2] = [0.9, 0.75];
/// This many blocks can be stacked to nearly every height, so `column_heights` stops there.
const MAX_STACKED: usize = 200;

/// What earns each star on a level.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Goals {
    /// For one, two and three stars.
    pub stars: [Progress; 3],
    par: f64,
}

impl Goals {
    /// Goals are heights where those fit in the box. The next easier goal is to get every block in,
    /// and any after that are to get a share of them in.
    pub fn of(par: &Par) -> Self {
        let below_the_top = heights(par).into_iter().filter(|&height| height < NEAR_THE_TOP);
        let mut steps: Vec<Progress> = below_the_top.map(Progress::Packed).collect();
        if steps.len() < 3 {
            steps.extend(share_goals(&par.solution));
        }
        Self { stars: [steps[2], steps[1], steps[0]], par: par.height }
    }

    /// What `progress` earns, apart from the Unaided medal.
    pub fn rate(&self, progress: Progress) -> Rating {
        Rating {
            stars: self.stars.iter().filter(|&&goal| progress.reaches(goal)).count() as u8,
            beats_par: progress.reaches(Progress::Packed(self.par - SAME_HEIGHT)),
            medal: progress.reaches(self.par_goal()).then_some(Medal::Par),
        }
    }

    pub fn par_goal(&self) -> Progress {
        Progress::Packed(self.par + SAME_HEIGHT)
    }

    /// The goal of the next star. After the third star it is par, if par fits in the box.
    pub fn after(&self, rating: Rating) -> Progress {
        let fits = self.par <= 1.0 + SAME_HEIGHT;
        let last = if fits { self.par_goal() } else { self.stars[2] };
        self.stars.get(usize::from(rating.stars)).copied().unwrap_or(last)
    }
}

/// The greatest heights that earn three, two and one stars.
///
/// A few blocks can be tried every way, so the margin grows with the count. It stops at 10%, about
/// where patient retries of "large blocks first, each as low as it goes" arrive.
fn heights(par: &Par) -> [f64; 3] {
    let count = par.solution.iter().filter(|block| !block.is_fixed()).count();
    let margin = (0.01 * count as f64).clamp(0.02, 0.1);
    let loose = [0.0, 0.1, 0.25].map(|more| par.height * (1.0 + margin + more));
    let Some(unit) = Unit::of(&par.solution) else {
        let thousandths =
            spread_apart(loose.map(|height| (height * 1000.0).ceil() as u32), |_| true);
        // Any height that is shown rounded to this figure earns the star.
        return thousandths.map(|count| (f64::from(count) + 0.499) / 1000.0);
    };
    let columns = column_heights(&par.solution, unit);
    let is_possible = |count: u32| columns.get(count as usize).is_none_or(|&is_sum| is_sum);
    spread_apart(loose.map(|height| unit.within(height)), is_possible)
        .map(|count| unit.length(count) + SAME_HEIGHT)
}

/// Raises the counts until there is a possible count above each one and within the next.
fn spread_apart(counts: [u32; 3], is_possible: impl Fn(u32) -> bool) -> [u32; 3] {
    let mut least = 0;
    counts.map(|count| {
        let count = count.max((least..u32::MAX).find(|&next| is_possible(next)).unwrap_or(least));
        least = count.saturating_add(1);
        count
    })
}

/// For each height in units that fits in the box, whether some blocks stack to exactly that.
fn column_heights(blocks: &[Block], unit: Unit) -> Vec<bool> {
    let mut is_sum = vec![false; unit.across() as usize + 1];
    is_sum[0] = true;
    // A column can stand on a fixed block too.
    for top in blocks.iter().filter(|it| it.is_fixed()).map(|it| unit.within(it.top())) {
        is_sum[top.min(unit.across()) as usize] = true;
    }
    for block in blocks.iter().filter(|it| !it.is_fixed()).take(MAX_STACKED) {
        let turned = if block.can_turn() { block.width() } else { block.height() };
        let sides = [turned, block.height()].map(|side| unit.within(side) as usize);
        for total in (1..is_sum.len()).rev() {
            is_sum[total] |= sides.iter().any(|&side| side <= total && is_sum[total - side]);
        }
    }
    is_sum
}

/// Three goals, hardest first: all of the solution that fits in the box, and two smaller shares.
/// Unless there are too few blocks, some set of them reaches each goal but not the harder one.
fn share_goals(solution: &[Block]) -> [Progress; 3] {
    let total = measure::area(solution);
    let solution = Vec::from_iter(solution.iter().filter(|block| !block.is_fixed()));
    let inside = solution.iter().filter(|block| !block.sticks_out());
    let mut shares: Vec<f64> = inside.map(|block| block.area() / total).collect();
    shares.sort_unstable_by(|a, b| b.total_cmp(a));
    let sums = shares.iter().scan(0.0, |sum, share| {
        *sum += share;
        Some(*sum)
    });
    let percent = |share: f64| (100.0 * share + SAME_HEIGHT).floor();
    let reachable: Vec<f64> = sums.chain(shares.iter().copied()).map(percent).collect();

    let is_whole = shares.len() == solution.len();
    let most = reachable.iter().copied().fold(1.0, f64::max);
    let filled = |percent: f64| Progress::Filled(percent / 100.0 - SAME_HEIGHT);
    let mut goals = [if is_whole { Progress::Packed(1.0 + SAME_HEIGHT) } else { filled(most) }; 3];
    let mut above = most;
    for (index, share) in SHARES.into_iter().enumerate() {
        let lesser = reachable.iter().copied().filter(|&lesser| (1.0..above).contains(&lesser));
        let Some(lesser) = lesser.reduce(f64::max) else { break };
        above = lesser.min((share * most).ceil());
        goals[index + 1..].fill(filled(above));
    }
    goals
}

#[cfg(test)]
mod tests {

    use blocks::RandomStream;
    use blocks::catalog;
    use blocks::testing::block;
    use flipstack_host::history::Rules;
    use flipstack_host::seed::Seed;

    use super::*;
    use crate::board::{Board, Move};
    use crate::level::Level;
    use crate::tools::{Tool, Wall};

    #[test]
    fn a_level_can_fail_to_fit_by_area_by_length_or_by_shape() {
        let square = block(0.0, 0.0, 0.6, 0.6);
        let par = Par::perfect(vec![square, block(0.0, 0.6, 0.6, 0.6)]);
        assert!(matches!(Overflow::of(&[square; 3], None), Some(Overflow::Area(_))));
        assert_eq!(Overflow::of(&[block(0.0, 0.0, 1.1, 0.1)], None), Some(Overflow::LongBlock));
        assert!(matches!(Overflow::of(&[square; 2], Some(&par)), Some(Overflow::Bound(_))));
        assert_eq!(Overflow::of(&[block(0.0, 0.0, 1.0, 1.0)], None), None);
    }

    fn figures(par: &Par) -> [String; 3] {
        Goals::of(par).stars.map(|goal| goal.text(None))
    }

    fn built_in(set: usize, index: usize) -> Par {
        Level::from(&catalog::sets()[set].levels[index]).known_par.unwrap()
    }

    #[test]
    fn stars_and_the_medal_go_by_the_distance_from_par() {
        let goals = Goals::of(&Par::perfect(vec![block(0.0, 0.0, 0.65432, 0.5)]));
        let rate = |height| goals.rate(Progress::Packed(height));
        let stars = [0.5, 0.5104, 0.512, 0.55, 0.6, 0.64].map(|height| rate(height).stars);
        assert_eq!(stars, [3, 3, 2, 2, 1, 0]);
        assert!(rate(0.4999).beats_par && !rate(0.5 - 1e-9).beats_par);
        assert_eq!([0.5 + 1e-9, 0.5001].map(|height| rate(height).medal), [Some(Medal::Par), None]);
        assert_eq!(goals.rate(Progress::Filled(0.99)), Rating::default());
    }

    #[test]
    fn the_margin_grows_with_the_count_up_to_ten_blocks() {
        let three_stars = |count| {
            let solution = vec![block(0.0, 0.0, 0.1, 0.12345); count];
            figures(&Par { height: 0.501, lower_bound: 0.5, solution })[2].clone()
        };
        assert_eq!([5, 10, 36].map(three_stars), ["0.527", "0.552", "0.552"]);
    }

    #[test]
    fn where_the_box_leaves_no_room_for_heights_stars_go_by_the_share_in_the_box() {
        assert_eq!(figures(&built_in(2, 5)), ["75%", "90%", "1.000"]);
        assert_eq!(figures(&built_in(2, 6)), ["90%", "1.000", "0.957"]);
        let too_many = (0..5).map(|row| block(0.0, 0.3 * f64::from(row), 1.0, 0.3)).collect();
        assert_eq!(figures(&Par::perfect(too_many)), ["20%", "40%", "60%"]);
        let halves = vec![block(0.0, 0.0, 1.0, 0.6), block(0.0, 0.6, 1.0, 0.4)];
        assert_eq!(figures(&Par::perfect(halves)), ["40%", "60%", "1.000"]);
    }

    /// A walk from par's packing, a block at a time, with everything left to settle after each.
    /// Walls and unturnable blocks can rule a height out, so their levels are left out.
    #[test]
    fn built_in_levels_have_settled_arrangements_that_earn_exactly_one_and_two_stars() {
        let mut chance = RandomStream::new(Seed(1), 0);
        let all_free = catalog::levels().filter(|level| level.blocks.iter().all(Block::can_turn));
        for Level { known_par, title, .. } in all_free.map(Level::from) {
            let (par, mut missing) = (known_par.unwrap(), vec![1, 2]);
            let (goals, count) = (Goals::of(&par), par.solution.len());
            let mut board = Board::new(par.solution.clone().into());
            for step in 0..4000 {
                let [one, other] = [(); 2].map(|()| chance.below(count));
                let tool = [Tool::Turn(one), Tool::Swap(one, other), Tool::Push(one, Wall::Left)];
                let next = match chance.below(4) {
                    _ if step % 8 == 0 => Ok(Move::Restart),
                    3 => Ok(Move::Shelve(vec![one])),
                    kind => tool[kind].apply(&board),
                };
                next.iter().for_each(|next| _ = board.play(next));
                Tool::Settle(None).apply(&board).iter().for_each(|fall| _ = board.play(fall));
                missing
                    .retain(|&stars| goals.rate(board.stats().progress().unwrap()).stars != stars);
                if missing.is_empty() {
                    break;
                }
            }
            assert_eq!(missing, [0; 0], "{title}: {:?}", figures(&par));
        }
    }

    #[test]
    fn every_built_in_level_has_three_different_stars_that_par_earns() {
        for Level { known_par, title, .. } in catalog::levels().map(Level::from) {
            let par = known_par.unwrap();
            let ([one, two, three], goals) = (figures(&par), Goals::of(&par));
            assert!(one != two && two != three, "{title}");
            assert_eq!(goals.stars.map(|goal| goals.rate(goal).stars), [1, 2, 3], "{title}");
            assert_eq!(goals.rate(Progress::Packed(par.height)).stars, 3, "{title}");
        }
    }
}
