//! Keeps the cheapest of a stream of candidates, no two alike.

use std::cmp::Ordering;
use std::collections::hash_map::Entry;

use foldhash::HashMap;

struct Entrant<T> {
    cost: f64,
    /// Breaks ties, so that the result does not depend on the standard library's sort.
    signature: u64,
    item: T,
}

pub struct Shortlist<T> {
    length: usize,
    entrants: Vec<Entrant<T>>,
    index_by_signature: HashMap<u64, usize>,
    cutoff: f64,
}

impl<T> Shortlist<T> {
    pub fn new(length: usize) -> Self {
        Self {
            length,
            entrants: Vec::new(),
            index_by_signature: HashMap::default(),
            cutoff: f64::INFINITY,
        }
    }

    /// A candidate that costs this much or more is not wanted.
    pub fn cutoff(&self) -> f64 {
        self.cutoff
    }

    pub fn has_any(&self) -> bool {
        !self.entrants.is_empty()
    }

    pub fn offer(&mut self, cost: f64, signature: u64, item: T) {
        let entrant = Entrant { cost, signature, item };
        match self.index_by_signature.entry(signature) {
            Entry::Occupied(known) => {
                let rival = &mut self.entrants[*known.get()];
                if cost < rival.cost {
                    *rival = entrant;
                }
            }
            Entry::Vacant(place) => {
                place.insert(self.entrants.len());
                self.entrants.push(entrant);
                if self.entrants.len() >= 2 * self.length {
                    self.halve();
                }
            }
        }
    }

    /// The winners, cheapest first.
    pub fn finish(mut self) -> Vec<T> {
        self.entrants.sort_unstable_by(Self::order);
        self.entrants.into_iter().take(self.length).map(|entrant| entrant.item).collect()
    }

    fn halve(&mut self) {
        self.cutoff = self.entrants.select_nth_unstable_by(self.length - 1, Self::order).1.cost;
        self.entrants.truncate(self.length);
        self.index_by_signature.clear();
        let signatures = self.entrants.iter().map(|entrant| entrant.signature);
        self.index_by_signature.extend(signatures.zip(0..));
    }

    fn order(a: &Entrant<T>, b: &Entrant<T>) -> Ordering {
        a.cost.total_cmp(&b.cost).then(a.signature.cmp(&b.signature))
    }
}
