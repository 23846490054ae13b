//! Runs a plan's attempts on several threads, with the result that one thread would get.
//!
//! Nearly all attempts fail, so later ones start early on that assumption. Findings are taken in
//! the plan's order. When one is a lower packing, the attempts after it are withdrawn, their work
//! is not counted, and the plan goes on from there.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread;

use super::attempt::{Attempt, Finding};
use super::meter::Meter;
use super::options::Options;
use super::plan::Plan;
use super::problem::Problem;
use super::record::Record;

/// The address space for the largest search, a stack and the allocator's own reserve.
const BYTES_FOR_A_WORKER: usize = 200 << 20;

/// Improves the record until it is final or the meter stops.
pub fn improve(record: &mut Record, options: &Options, meter: &mut Meter) {
    if record.is_final() || meter.is_stopped() {
        return;
    }
    let problem = record.problem();
    let (jobs, queue) = channel();
    let queue = Mutex::new(queue);
    thread::scope(|scope| {
        // Owned here, so that the workers see the queue close however this ends.
        let jobs = jobs;
        let hire = || thread::Builder::new().spawn_scoped(scope, || work(problem, &queue)).ok();
        let workers = std::iter::from_fn(hire).take(affordable(options.threads.get())).count();

        let mut plan = Plan::new(problem, options.seed);
        let mut ahead: VecDeque<Ticket> = VecDeque::new();
        while !record.is_final() {
            while has_room(&ahead, workers, meter) {
                let attempt = plan.next(record);
                let (job, ticket) = Job::new(attempt, plan.clone(), meter.rest());
                ahead.push_back(ticket);
                match workers {
                    0 => job.run(problem),
                    _ => jobs.send(job).expect("the queue outlives the scope"),
                }
            }
            let Some(ticket) = ahead.pop_front() else { break };
            // A worker that panics gives no reply, and the scope passes its panic on.
            let Ok((finding, spent)) = ticket.reply.recv() else { break };
            meter.charge(spent);
            if meter.steps_left() == 0 {
                break;
            }
            match finding {
                Finding::Proof => record.rule_out(ticket.attempt.ceiling),
                Finding::Packing(placements) => {
                    if record.offer(placements) {
                        ahead.clear();
                        plan = ticket.plan.clone();
                        plan.succeeded(&ticket.attempt);
                    }
                }
                Finding::Nothing => {}
            }
            // A later finding may be ready, but a run with more time could have withdrawn it.
            if meter.is_stopped() {
                break;
            }
        }
    });
}

/// How many workers to start. With none, the calling thread does the work.
///
/// More than there are cores would only slow the attempt that counts. And since a failed
/// allocation aborts the program, the memory for them is asked for first, in a way that can fail.
fn affordable(threads: usize) -> usize {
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

/// Whether to start another attempt: enough to keep the workers busy, and none that the budget
/// is unlikely to reach.
fn has_room(ahead: &VecDeque<Ticket>, workers: usize, meter: &Meter) -> bool {
    let promised: f64 = ahead.iter().map(|ticket| ticket.attempt.effort).sum();
    ahead.len() <= 2 * workers && promised < meter.steps_left() as f64 && !meter.is_stopped()
}

fn work(problem: &Problem, queue: &Mutex<Receiver<Job>>) {
    let next = || queue.lock().ok()?.recv().ok();
    while let Some(job) = next() {
        job.run(problem);
    }
}

struct Job<'a> {
    attempt: Attempt,
    meter: Meter<'a>,
    withdrawn: Arc<AtomicBool>,
    reply: Sender<(Finding, u64)>,
}

/// The claim to a job's finding. Dropping it withdraws the job.
struct Ticket {
    attempt: Attempt,
    /// The plan as it was just after this attempt.
    plan: Plan,
    withdrawn: Arc<AtomicBool>,
    reply: Receiver<(Finding, u64)>,
}

impl<'a> Job<'a> {
    fn new(attempt: Attempt, plan: Plan, meter: Meter<'a>) -> (Self, Ticket) {
        let withdrawn = Arc::new(AtomicBool::new(false));
        let (sender, receiver) = channel();
        let job = Self { attempt, meter, withdrawn: withdrawn.clone(), reply: sender };
        (job, Ticket { attempt, plan, withdrawn, reply: receiver })
    }

    fn run(self, problem: &Problem) {
        let result = self.attempt.run(problem, self.meter.until(&self.withdrawn));
        // Nobody listens for a withdrawn job.
        self.reply.send(result).ok();
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.withdrawn.store(true, Ordering::Relaxed);
    }
}
