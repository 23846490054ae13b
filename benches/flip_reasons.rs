//! How many mistakes have a reason, and how often each idea picks the better move.
//!
//! `cargo bench --bench flip_reasons`

use flip_core::ideas::survey::Survey;
use flip_core::ideas::{Idea, reason};
use flip_core::opponent::tournament::{Entrant, play};
use flip_core::review::Review;
use flip_core::rules::{ComputerLevel, Setup};
use flip_core::solver::Solver;
use flipstack::Seed;

const LEVELS: [u32; 6] = [1, 6, 12, 20, 26, 30];
/// For each level. The ideas were chosen on other seeds.
const MATCHES: u64 = 40;

fn main() {
    let (solver, mut survey) = (&mut Solver::default(), Survey::default());
    let mut given = [0; Idea::ALL.len()];
    println!("| Level | Wins given away | With a reason | With an idea for the mistake too |");
    println!("| --- | --- | --- | --- |");
    for level in LEVELS {
        let entrants = [Entrant::Computer(ComputerLevel::from_number(level).unwrap()); 2];
        let (mut thrown, mut explained, mut tempting) = (0, 0, 0);
        for seed in (0..MATCHES).map(|index| 100_000 * u64::from(level) + index) {
            for round in play(Setup::new(Seed(seed), None), entrants, solver).rounds() {
                let mistakes = Review::of(round, solver).mistakes;
                for it in mistakes.into_iter().filter(|it| it.threw_away_a_win()) {
                    let why = reason(solver, it.state, it.made, it.better);
                    let tempts = |idea: &Idea| idea.prefers(it.state, it.made, it.better);
                    why.inspect(|why| given[why.idea() as usize] += 1);
                    thrown += 1;
                    explained += u32::from(why.is_some());
                    tempting += u32::from(Idea::ALL.iter().any(tempts));
                }
                for step in round.steps() {
                    survey.add(step.before, &solver.move_values(step.before));
                }
            }
        }
        let [explained, tempting] = [explained, tempting].map(|count| percent(count, thrown));
        println!("| {level} | {thrown} | {explained:.1}% | {tempting:.0}% |");
    }

    println!("\n| Idea | Share of reasons | Pairs | Right | Sensible pairs | Right |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for idea in Idea::ALL {
        let share = percent(given[idea as usize], given.iter().sum());
        let [all, sensible] = [survey.all[&idea], survey.sensible[&idea]]
            .map(|score| format!("{} | {}%", score.pairs, score.percent()));
        println!("| `{}` | {share:.0}% | {all} | {sensible} |", idea.name());
    }
}

fn percent(part: u32, whole: u32) -> f64 {
    100.0 * f64::from(part) / f64::from(whole)
}
