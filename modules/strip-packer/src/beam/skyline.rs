//! The top of a partial packing. Everything beneath it is either a piece or waste.

use super::super::geometry::{Placement, Size, greater, lesser};

/// A level stretch, from the ledge before it to `right`.
#[derive(Debug, Clone, Copy)]
pub struct Ledge {
    pub right: f64,
    pub level: f64,
}

/// A ledge with its neighbours' levels.
#[derive(Debug, Clone, Copy)]
pub struct Span {
    pub left: f64,
    pub right: f64,
    pub level: f64,
    pub walls: [f64; 2],
    pub ceiling: f64,
}

impl Span {
    pub fn width(&self) -> f64 {
        self.right - self.left
    }

    pub fn headroom(&self) -> f64 {
        self.ceiling - self.level
    }

    pub fn is_valley(&self) -> bool {
        self.level < self.lower_wall()
    }

    pub fn lower_wall(&self) -> f64 {
        lesser(self.walls[0], self.walls[1])
    }
}

/// Every ledge but the first and the last, which stand at the ceiling for the bin's walls.
#[inline]
pub fn spans(ledges: &[Ledge]) -> impl Iterator<Item = Span> {
    let ceiling = ledges[0].level;
    ledges.windows(3).map(move |three| Span {
        left: three[0].right,
        right: three[1].right,
        level: three[1].level,
        walls: [three[0].level, three[2].level],
        ceiling,
    })
}

/// The valley with the fewest ways to fill it: dealing with it first finds dead ends early.
pub fn narrowest_valley(ledges: &[Ledge]) -> Option<Span> {
    (spans(ledges).filter(Span::is_valley))
        .reduce(|best, span| if span.width() < best.width() { span } else { best })
}

/// The area above the skyline that no obstacle takes.
#[inline]
pub fn free_area(ledges: &[Ledge], obstacles: &[Placement]) -> f64 {
    let mut room = 0.0;
    for span in spans(ledges) {
        room += span.width() * span.headroom();
        for obstacle in obstacles {
            let width = lesser(span.right, obstacle.right()) - greater(span.left, obstacle.left);
            let height = obstacle.top() - greater(span.level, obstacle.bottom);
            room -= greater(width, 0.0) * greater(height, 0.0);
        }
    }
    room
}

/// A skyline that can be changed. It fills in, at once, whatever no piece could use.
#[derive(Debug, Default)]
pub struct Skyline {
    ledges: Vec<Ledge>,
    /// Last time's ledges, kept for their memory.
    scratch: Vec<Ledge>,
    /// A valley narrower than this is waste, and so is headroom lower than this.
    least_width: f64,
    least_height: f64,
    slack: f64,
}

impl Skyline {
    pub fn new(slack: f64) -> Self {
        Self { slack, ..Self::default() }
    }

    pub fn floor(width: f64, ceiling: f64) -> [Ledge; 3] {
        [(0.0, ceiling), (width, 0.0), (f64::INFINITY, ceiling)]
            .map(|(right, level)| Ledge { right, level })
    }

    pub fn ledges(&self) -> &[Ledge] {
        &self.ledges
    }

    /// Becomes `ledges`. No piece to come is narrower or lower than `least`.
    pub fn load(&mut self, ledges: &[Ledge], least: Size) {
        self.expect(least);
        self.ledges.clear();
        self.ledges.extend_from_slice(ledges);
    }

    /// Becomes `ledges` with a piece on one of them.
    #[inline]
    pub fn load_with(&mut self, ledges: &[Ledge], place: &Placement, least: Size) {
        self.expect(least);
        self.copy_raised(ledges, place.left, place.right(), |_| place.top());
    }

    /// Becomes the part of `ledges` that is beneath an obstacle, with that for its ceiling.
    pub fn load_beneath(&mut self, ledges: &[Ledge], obstacle: &Placement, least: Size) {
        let ceiling = obstacle.bottom;
        self.load(&[Ledge { right: obstacle.left.max(ledges[0].right), level: ceiling }], least);
        for span in spans(ledges) {
            if span.right > obstacle.left + self.slack && span.left < obstacle.right() - self.slack
            {
                self.push(span.right.min(obstacle.right()), span.level.min(ceiling), ceiling);
            }
        }
        self.push(f64::INFINITY, ceiling, ceiling);
    }

    /// Rises over an obstacle, however much room is beneath it.
    pub fn cover(&mut self, obstacle: &Placement) {
        self.raise(obstacle.left, obstacle.right(), |level| level.max(obstacle.top()));
    }

    /// One of the places for a piece in a valley, by its number: at one end, at the other, and
    /// then against each side of each obstacle.
    ///
    /// The first is beside the lower wall if the piece is about level with it. Otherwise it is
    /// beside the taller, so that the rest of the valley can join the lower.
    #[inline]
    pub fn seat(
        &self,
        valley: &Span,
        size: Size,
        number: u16,
        overhead: &[Placement],
    ) -> Option<Placement> {
        let (first, last) = (valley.left, valley.right - size.width);
        if number < 2 {
            let is_level =
                (valley.lower_wall() - valley.level - size.height).abs() < 0.03 * size.height;
            let on_left = (valley.walls[0] >= valley.walls[1]) != is_level;
            return Some(
                size.at(if on_left == (number == 0) { first } else { last }, valley.level),
            );
        }
        let obstacle = &overhead[usize::from(number / 2 - 1)];
        let left =
            if number.is_multiple_of(2) { obstacle.left - size.width } else { obstacle.right() };
        let touches = valley.level + size.height > obstacle.bottom + self.slack
            && valley.level < obstacle.top();
        (touches && first < left && left < last).then(|| size.at(left, valley.level))
    }

    /// Fills a valley up to its lower wall, or to the first obstacle above it.
    pub fn give_up(&mut self, valley: &Span, obstacles: &[Placement]) {
        let overhead = obstacles.iter().find(|obstacle| self.hangs_over(obstacle, valley));
        let level = overhead.map_or(f64::INFINITY, |obstacle| obstacle.bottom.max(valley.level));
        self.raise(valley.left, valley.right, |_| level.min(valley.lower_wall()));
        self.swallow(obstacles);
    }

    /// Rises over the obstacles wherever no piece can pass beneath them.
    #[inline]
    pub fn swallow(&mut self, obstacles: &[Placement]) {
        for obstacle in obstacles {
            let too_low = obstacle.bottom - self.least_height.max(self.slack);
            let reached = |span: Span| span.level > too_low && self.hangs_over(obstacle, &span);
            if spans(&self.ledges).any(reached) {
                self.raise(obstacle.left, obstacle.right(), |level| {
                    if level > too_low { level.max(obstacle.top()) } else { level }
                });
            }
        }
    }

    /// Whether a piece fits anywhere between the skyline and the ceiling.
    #[inline]
    pub fn has_place_for(&self, size: Size) -> bool {
        let mut start = self.ledges[0].right;
        spans(&self.ledges).any(|span| {
            if span.headroom() < size.height - self.slack {
                start = span.right;
            }
            span.right - start >= size.width - self.slack
        })
    }

    pub fn has_entered(&self, place: &Placement) -> bool {
        spans(&self.ledges).any(|span| {
            span.level > place.bottom - self.slack
                && lesser(span.right, place.right()) - greater(span.left, place.left) > self.slack
        })
    }

    pub fn has_swallowed(&self, obstacle: &Placement) -> bool {
        !spans(&self.ledges).any(|span| self.hangs_over(obstacle, &span))
    }

    fn expect(&mut self, least: Size) {
        self.least_width = least.width - self.slack;
        self.least_height = least.height - self.slack;
    }

    pub fn hangs_over(&self, obstacle: &Placement, span: &Span) -> bool {
        obstacle.top() > span.level + self.slack
            && lesser(span.right, obstacle.right()) - greater(span.left, obstacle.left) > self.slack
    }

    fn raise(&mut self, left: f64, right: f64, new_level: impl Fn(f64) -> f64) {
        let old = std::mem::replace(&mut self.ledges, std::mem::take(&mut self.scratch));
        self.copy_raised(&old, left, right, new_level);
        self.scratch = old;
    }

    #[inline]
    fn copy_raised(&mut self, old: &[Ledge], left: f64, right: f64, new: impl Fn(f64) -> f64) {
        let (ceiling, slack) = (old[0].level, self.slack);
        self.ledges.clear();
        self.ledges.push(old[0]);
        for span in spans(old) {
            if span.right <= left + slack || span.left >= right - slack {
                self.push(span.right, span.level, ceiling);
                continue;
            }
            if left > span.left + slack {
                self.push(left, span.level, ceiling);
            }
            if right < span.right - slack {
                self.push(right, new(span.level), ceiling);
                self.push(span.right, span.level, ceiling);
            } else {
                self.push(span.right, new(span.level), ceiling);
            }
        }
        self.push(f64::INFINITY, ceiling, ceiling);
    }

    #[inline(always)]
    fn push(&mut self, right: f64, level: f64, ceiling: f64) {
        let level = if ceiling - level < self.least_height { ceiling } else { level };
        while let [.., before, last] = &mut self.ledges[..] {
            let is_valley = last.level < lesser(before.level, level - self.slack);
            if !is_valley || last.right - before.right >= self.least_width {
                break;
            }
            if before.level <= level {
                before.right = last.right;
            }
            self.ledges.pop();
        }
        match self.ledges.last_mut() {
            Some(last) if (last.level - level).abs() <= self.slack => {
                *last = Ledge { right, level: lesser(greater(last.level, level), ceiling) };
            }
            _ => self.ledges.push(Ledge { right, level }),
        }
    }
}
