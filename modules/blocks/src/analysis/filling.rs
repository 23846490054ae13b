//! Counts a fit's solutions by filling the lowest gap in every way. It can keep to those that a
//! symmetry leaves unchanged, and it gives what it has found if the work runs out.

use foldhash::HashMap;

use super::fit::{Edges, Fit, Shape, Stock, Work, toggle};

/// A way to mirror or turn the space to fill. The default changes nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Symmetry {
    /// Left to right, and top to bottom.
    mirrors: [bool; 2],
    /// Whether x and y then change places.
    transposes: bool,
}

impl Symmetry {
    /// Those that turn each solution into a solution, the default first.
    pub fn all_of(fit: &Fit) -> Vec<Self> {
        let all = (0..8).map(|it| Self { mirrors: [it & 1 > 0, it & 2 > 0], transposes: it > 3 });
        let holds = |symmetry: &Self| {
            let mut difference = Vec::new();
            for edges in fit.fixed().chain([Edges([0, 0, fit.size[0], fit.size[1]])]) {
                toggle(&mut difference, edges);
                toggle(&mut difference, symmetry.place(edges, fit));
            }
            let has_image = |shape: &Shape| {
                let count = symmetry.shape(shape, fit).map(|image| image.count_in(fit.stock));
                shape.fixed_at.is_some() || count == Some(shape.count_in(fit.stock))
            };
            difference.is_empty() && fit.shapes.iter().all(has_image)
        };
        all.filter(holds).collect()
    }

    fn place(self, edges: Edges, fit: &Fit) -> Edges {
        let axes = (0..2).filter(|&axis| self.mirrors[axis]);
        let Edges([left, bottom, right, top]) = axes.fold(edges, |it, axis| fit.mirrored(it, axis));
        Edges(if self.transposes { [bottom, left, top, right] } else { [left, bottom, right, top] })
    }

    /// A piece that cannot be turned needs a partner that lies the other way.
    fn shape<'a>(self, shape: &'a Shape, fit: &'a Fit) -> Option<&'a Shape> {
        match shape.turns[..] {
            [[width, height]] if self.transposes => {
                fit.shapes.iter().find(|it| it.fixed_at.is_none() && it.turns == [[height, width]])
            }
            _ => Some(shape),
        }
    }
}

/// How many solutions `symmetry` leaves unchanged. The error has those found before the work ran out.
pub fn count(fit: &Fit, symmetry: Symmetry, work: &mut Work) -> Result<u64, u64> {
    let mut space = Vec::new();
    toggle(&mut space, Edges([0, 0, fit.size[0], fit.size[1]]));
    fit.fixed().for_each(|edges| toggle(&mut space, edges));
    let (laid, counts) = (fit.fixed().collect(), HashMap::default());
    let mut search = Search { fit, symmetry, space, laid, counts, found: 0 };
    let fixed: Stock = fit.shapes.iter().filter(|it| it.fixed_at.is_some()).map(|it| it.one).sum();
    search.fill(fit.stock - fixed, 0, work).map(|()| search.found).ok_or(search.found)
}

struct Search<'a> {
    fit: &'a Fit,
    symmetry: Symmetry,
    /// What is still to fill.
    space: Vec<[i64; 2]>,
    laid: Vec<Edges>,
    /// The number of ways to finish, by the stock and the hash of what is filled.
    counts: HashMap<(Stock, u64), u64>,
    found: u64,
}

impl Search<'_> {
    fn fill(&mut self, stock: Stock, hash: u64, work: &mut Work) -> Option<()> {
        let [[bottom, left], [_, end], ..] = self.space[..] else {
            self.found = self.found.checked_add(1)?;
            return Some(());
        };
        if let Some(&ways) = self.counts.get(&(stock, hash)) {
            self.found = self.found.checked_add(ways)?;
            return Some(());
        }
        let (fit, found_before) = (self.fit, self.found);
        let mut choices = Vec::new();
        for shape in fit.shapes_in(stock) {
            for &[across, up] in &shape.turns {
                let (right, top) = (fit.snap(left + across), fit.snap(bottom + up));
                if right <= end
                    && top <= fit.size[1]
                    && fit.sums(stock - shape.one).has(end - right)
                {
                    choices.push((shape, Edges([left, bottom, right, top])));
                }
            }
        }
        // Other solutions are likeliest near the known one.
        choices.sort_by_key(|(_, place)| !fit.known.contains(place));
        for (shape, place) in choices {
            work.step()?;
            let start = self.laid.len();
            if let Some(stock) = self.lay_with_images(shape, place, stock) {
                let new = &self.laid[start..];
                let hash = new.iter().fold(hash, |hash, edges| hash ^ edges.hash());
                new.iter().for_each(|&edges| toggle(&mut self.space, edges));
                self.fill(stock, hash, work)?;
                self.laid[start..].iter().for_each(|&edges| toggle(&mut self.space, edges));
            }
            self.laid.truncate(start);
        }
        self.counts.insert((stock, hash), self.found - found_before);
        Some(())
    }

    /// Returns the stock that is left, or None if there is no room or no piece for an image.
    fn lay_with_images(&mut self, shape: &Shape, first: Edges, mut stock: Stock) -> Option<Stock> {
        let (fit, mut shape, mut place) = (self.fit, shape, first);
        while shape.count_in(stock) > 0 && !self.laid.iter().any(|other| other.overlaps(place)) {
            self.laid.push(place);
            stock -= shape.one;
            (shape, place) = (self.symmetry.shape(shape, fit)?, self.symmetry.place(place, fit));
            if place == first {
                return Some(stock);
            }
        }
        None
    }
}
