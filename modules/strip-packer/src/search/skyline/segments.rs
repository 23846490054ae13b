//! The skyline: the top of a partial packing, as horizontal segments. All that lies beneath it is
//! either a piece or waste.

use crate::geometry::{Placement, Size, greater, lesser};

/// A horizontal stretch of the skyline, from the end of the one before it to `right`.
#[derive(Debug, Clone, Copy)]
pub struct Segment {
    pub right: f64,
    pub level: f64,
}

/// A segment with both its ends. `walls` are the levels of its two neighbours.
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

/// Every segment but the first and the last, which lie at the ceiling and stand for the bin's
/// walls.
#[inline]
pub fn spans(segments: &[Segment]) -> impl Iterator<Item = Span> {
    let ceiling = segments[0].level;
    segments.windows(3).map(move |three| Span {
        left: three[0].right,
        right: three[1].right,
        level: three[1].level,
        walls: [three[0].level, three[2].level],
        ceiling,
    })
}

/// A valley is a segment that is lower than both its neighbours. The narrowest has the fewest ways
/// to fill it, so taking it first finds dead ends early.
pub fn narrowest_valley(segments: &[Segment]) -> Option<Span> {
    (spans(segments).filter(Span::is_valley))
        .reduce(|best, span| if span.width() < best.width() { span } else { best })
}

/// The area above the skyline that no obstacle takes.
#[inline]
pub fn free_area(segments: &[Segment], obstacles: &[Placement]) -> f64 {
    let mut room = 0.0;
    for span in spans(segments) {
        room += span.width() * span.headroom();
        for obstacle in obstacles {
            let width = obstacle.width_within(span.left, span.right);
            let height = obstacle.top() - greater(span.level, obstacle.bottom);
            room -= greater(width, 0.0) * greater(height, 0.0);
        }
    }
    room
}

/// A skyline that can be changed. Any gap that no piece could use is filled in at once.
#[derive(Debug, Default)]
pub struct Skyline {
    segments: Vec<Segment>,
    /// A second buffer, kept to save allocations.
    scratch: Vec<Segment>,
    /// A valley narrower than this is waste, and so is headroom lower than this.
    least_width: f64,
    least_height: f64,
    slack: f64,
}

impl Skyline {
    pub fn new(slack: f64) -> Self {
        Self { slack, ..Self::default() }
    }

    /// Becomes the floor of an empty bin.
    pub fn load_floor(&mut self, width: f64, ceiling: f64, least: Size) {
        let floor = [(0.0, ceiling), (width, 0.0), (f64::INFINITY, ceiling)];
        self.load(&floor.map(|(right, level)| Segment { right, level }), least);
    }

    pub fn segments(&self) -> &[Segment] {
        &self.segments
    }

    /// Becomes `segments`. No piece to come is narrower or lower than `least`.
    pub fn load(&mut self, segments: &[Segment], least: Size) {
        self.set_least(least);
        self.segments.clear();
        self.segments.extend_from_slice(segments);
    }

    /// Becomes `segments` with a piece on one of them.
    #[inline]
    pub fn load_with(&mut self, segments: &[Segment], place: &Placement, least: Size) {
        self.set_least(least);
        self.copy_raised(segments, place.left, place.right(), |_| place.top());
    }

    /// Becomes the part of `segments` that is beneath an obstacle, with that for its ceiling.
    pub fn load_beneath(&mut self, segments: &[Segment], obstacle: &Placement, least: Size) {
        let ceiling = obstacle.bottom;
        self.load(
            &[Segment { right: obstacle.left.max(segments[0].right), level: ceiling }],
            least,
        );
        for span in spans(segments) {
            if span.right > obstacle.left + self.slack && span.left < obstacle.right() - self.slack
            {
                self.push(span.right.min(obstacle.right()), span.level.min(ceiling), ceiling);
            }
        }
        self.push(f64::INFINITY, ceiling, ceiling);
    }

    /// Raises the skyline to the top of an obstacle, however much room is beneath it.
    pub fn cover(&mut self, obstacle: &Placement) {
        self.raise(obstacle.left, obstacle.right(), |level| level.max(obstacle.top()));
    }

    /// Wastes a valley: fills it up to its lower wall, or to the first obstacle above it.
    pub fn give_up(&mut self, valley: &Span, obstacles: &[Placement]) {
        let overhead = obstacles.iter().find(|obstacle| self.hangs_over(obstacle, valley));
        let level = overhead.map_or(f64::INFINITY, |obstacle| obstacle.bottom.max(valley.level));
        self.raise(valley.left, valley.right, |_| level.min(valley.lower_wall()));
        self.cover_reached(obstacles);
    }

    /// Raises the skyline to the tops of the obstacles, wherever no piece fits beneath them.
    #[inline]
    pub fn cover_reached(&mut self, obstacles: &[Placement]) {
        for obstacle in obstacles {
            let too_low = obstacle.bottom - self.least_height.max(self.slack);
            let reached = |span: Span| span.level > too_low && self.hangs_over(obstacle, &span);
            if spans(&self.segments).any(reached) {
                self.raise(obstacle.left, obstacle.right(), |level| {
                    if level > too_low { level.max(obstacle.top()) } else { level }
                });
            }
        }
    }

    /// Whether a piece fits anywhere between the skyline and the ceiling.
    #[inline]
    pub fn has_place_for(&self, size: Size) -> bool {
        let mut start = self.segments[0].right;
        spans(&self.segments).any(|span| {
            if span.headroom() < size.height - self.slack {
                start = span.right;
            }
            span.right - start >= size.width - self.slack
        })
    }

    pub fn has_entered(&self, place: &Placement) -> bool {
        spans(&self.segments).any(|span| {
            span.level > place.bottom - self.slack
                && place.width_within(span.left, span.right) > self.slack
        })
    }

    pub fn has_covered(&self, obstacle: &Placement) -> bool {
        !spans(&self.segments).any(|span| self.hangs_over(obstacle, &span))
    }

    fn set_least(&mut self, least: Size) {
        self.least_width = least.width - self.slack;
        self.least_height = least.height - self.slack;
    }

    pub fn hangs_over(&self, obstacle: &Placement, span: &Span) -> bool {
        obstacle.top() > span.level + self.slack
            && obstacle.width_within(span.left, span.right) > self.slack
    }

    fn raise(&mut self, left: f64, right: f64, new_level: impl Fn(f64) -> f64) {
        let old = std::mem::replace(&mut self.segments, std::mem::take(&mut self.scratch));
        self.copy_raised(&old, left, right, new_level);
        self.scratch = old;
    }

    #[inline]
    fn copy_raised(&mut self, old: &[Segment], left: f64, right: f64, new: impl Fn(f64) -> f64) {
        let (ceiling, slack) = (old[0].level, self.slack);
        self.segments.clear();
        self.segments.push(old[0]);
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
        while let [.., before, last] = &mut self.segments[..] {
            let is_valley = last.level < lesser(before.level, level - self.slack);
            if !is_valley || last.right - before.right >= self.least_width {
                break;
            }
            if before.level <= level {
                before.right = last.right;
            }
            self.segments.pop();
        }
        match self.segments.last_mut() {
            Some(last) if (last.level - level).abs() <= self.slack => {
                *last = Segment { right, level: lesser(greater(last.level, level), ceiling) };
            }
            _ => self.segments.push(Segment { right, level }),
        }
    }
}
