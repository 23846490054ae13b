//! Runs the packer: first the fast methods, then a plan's attempts on several threads.
//!
//! The result is the one that a single thread would get. Nearly all attempts fail, so later ones
//! start early on that assumption, and outcomes are taken in the plan's order. When one is a lower
//! packing, the attempts after it are withdrawn and their work is not counted.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::best::BestSoFar;
use crate::budget::WorkCounter;
use crate::plan::Plan;
use crate::search::{Attempt, Bin, Outcome};
use crate::{Budget, Packing, Problem, heuristics};

/// The address space for the largest search, a stack and the allocator's own reserve.
const BYTES_FOR_A_WORKER: usize = 200 << 20;

/// The settings for [`pack`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Options {
    /// When to give up.
    pub budget: Budget,
    /// The most threads to search on.
    pub threads: NonZeroUsize,
    /// Decides the search's random choices.
    pub seed: u64,
    /// A height that is good enough. The search tries for nothing higher, and ends once it is there
    /// or knows that it cannot get there. If it fails, its packing may be a poor one.
    pub goal: Option<f64>,
}

impl Options {
    /// On every core, with seed 0 and no goal.
    pub fn new(budget: Budget) -> Self {
        let threads = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self { budget, threads, seed: 0, goal: None }
    }
}

/// Packs until the budget is spent, `cancel` is set, the height is proven optimal or the goal is
/// decided.
///
/// `on_better` is called on this thread with the first packing, at once, and then with each
/// lower one.
pub fn pack(
    problem: &Problem,
    options: &Options,
    cancel: &AtomicBool,
    mut on_better: impl FnMut(&Packing),
) -> Packing {
    if problem.gap() == 0.0 {
        return pack_touching(problem, options, cancel, &mut on_better);
    }
    let options = Options { goal: options.goal.map(|goal| goal + problem.gap()), ..*options };
    let report = &mut |packing: &Packing| on_better(&problem.unpadded(packing));
    problem.unpadded(&pack_touching(&problem.padded(), &options, cancel, report))
}

/// Packs a problem that has no gap. The searches know of none.
fn pack_touching(
    problem: &Problem,
    options: &Options,
    cancel: &AtomicBool,
    on_better: &mut dyn FnMut(&Packing),
) -> Packing {
    let mut work = WorkCounter::new(options.budget, cancel);
    let mut best = BestSoFar::new(problem, options.goal, on_better);
    best.offer(heuristics::best_fit(problem));
    if problem.free().count() > Bin::MANY && !best.is_final() {
        heuristics::shelves(&mut best, &mut work).ok();
    }
    if !best.is_final() && !work.is_stopped() {
        improve(&mut best, options.seed, worker_count(options.threads.get()), &mut work);
    }
    best.packing
}

/// How many worker threads to start. With none, the calling thread does the work.
///
/// More than there are cores would only slow the first attempt in the queue. A failed allocation
/// aborts the program, so the memory for them is asked for first, in a way that can fail.
fn worker_count(threads: usize) -> usize {
    let has_memory = |&workers: &usize| {
        let mut probe = Vec::<u8>::new();
        let granted = probe.try_reserve_exact(workers.saturating_mul(BYTES_FOR_A_WORKER)).is_ok();
        // The optimiser may otherwise assume that an unused allocation succeeds.
        std::hint::black_box(probe);
        granted
    };
    let cores = thread::available_parallelism().map_or(threads, NonZeroUsize::get);
    (2..=threads.min(cores)).rev().find(has_memory).unwrap_or(0)
}

/// Runs attempts until the best packing is final or the work stops. Gives how many of the worker
/// threads could be started.
pub fn improve(best: &mut BestSoFar, seed: u64, workers: usize, work: &mut WorkCounter) -> usize {
    let problem = best.problem;
    let (jobs, queue) = channel::<Box<dyn FnOnce() + Send + '_>>();
    let queue = Mutex::new(queue);
    let run_jobs = || std::iter::from_fn(|| queue.lock().ok()?.recv().ok()).for_each(|job| job());
    thread::scope(|scope| {
        // Owned here, so that the workers see the queue close however this ends.
        let jobs = jobs;
        let spawn = || thread::Builder::new().spawn_scoped(scope, run_jobs).ok();
        let workers = std::iter::from_fn(spawn).take(workers).count();

        let (mut plan, mut pending) = (Plan::new(problem, seed), VecDeque::new());
        // A later outcome may be ready when the work stops, but is not taken: a run with more time
        // could have withdrawn it.
        while !best.is_final() && !work.is_stopped() {
            while wants_more(&pending, workers, work) {
                let (attempt, rest) = (plan.next(best), work.rest());
                let (withdrawn, (sender, reply)) = (Arc::new(AtomicBool::new(false)), channel());
                let flag = Arc::clone(&withdrawn);
                pending.push_back(Pending { attempt, plan: plan.clone(), withdrawn, reply });
                let job = move || {
                    let mut work = rest;
                    work.withdrawn = Some(&flag);
                    // Nobody receives the outcome of a withdrawn attempt.
                    sender.send(attempt.run(problem, work)).ok();
                };
                match workers {
                    0 => job(),
                    _ => jobs.send(Box::new(job)).expect("the queue outlives the scope"),
                }
            }
            let Some(first) = pending.pop_front() else { break };
            // A worker that panics gives no reply, and the scope passes its panic on.
            let Ok((outcome, spent)) = first.reply.recv() else { break };
            work.charge(spent);
            match outcome {
                _ if work.steps_left() == 0 => break,
                Outcome::Impossible => best.rule_out(first.attempt.ceiling),
                Outcome::Packed(placements) => {
                    if best.offer(placements) {
                        pending.clear();
                        plan = first.plan.clone();
                        plan.succeeded(&first.attempt);
                    }
                }
                Outcome::NotFound => {}
            }
        }
        workers
    })
}

/// Whether to start another attempt: enough to keep the workers busy, and none that the budget
/// is unlikely to reach.
fn wants_more(pending: &VecDeque<Pending>, workers: usize, work: &WorkCounter) -> bool {
    let promised: f64 = pending.iter().map(|each| each.attempt.effort).sum();
    pending.len() <= 2 * workers && promised < work.steps_left() as f64 && !work.is_stopped()
}

/// An attempt whose outcome has not been taken yet. Dropping it withdraws the attempt.
struct Pending {
    attempt: Attempt,
    /// The plan as it was just after this attempt.
    plan: Plan,
    withdrawn: Arc<AtomicBool>,
    reply: Receiver<(Outcome, u64)>,
}

impl Drop for Pending {
    fn drop(&mut self) {
        self.withdrawn.store(true, Ordering::Relaxed);
    }
}
