//! Checks that each level with fixed or unturnable blocks needs the idea that it was built around,
//! by listing every stack that reaches its par. The search shares no code with the packer.

use super::*;
use crate::BlockKind::{self, *};
use crate::par::{self, Par};

/// A block in cells.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Piece {
    left: u32,
    bottom: u32,
    right: u32,
    top: u32,
    kind: BlockKind,
}

impl Piece {
    fn size(self) -> (u32, u32) {
        (self.right - self.left, self.top - self.bottom)
    }

    fn stands(self) -> bool {
        self.size().1 > self.size().0
    }

    /// Each way that it may lie with its lower left corner here, the flat one first.
    fn poses(self, left: u32, bottom: u32) -> Vec<Self> {
        let (width, height) = self.size();
        let sizes = match self.kind {
            Free if width != height => {
                vec![(width.max(height), width.min(height)), (width.min(height), width.max(height))]
            }
            _ => vec![(width, height)],
        };
        let pose = |(w, h)| Self { left, bottom, right: left + w, top: bottom + h, ..self };
        sizes.into_iter().map(pose).collect()
    }
}

/// The blocks of a stack that are not fixed.
struct Stack<'a>(&'a [Piece]);

impl Stack<'_> {
    /// The only block of this kind with these sides, either way round.
    fn block(&self, kind: BlockKind, a: u32, b: u32) -> Piece {
        let is_it = |it: &&Piece| it.kind == kind && [(a, b), (b, a)].contains(&it.size());
        let found: Vec<_> = self.0.iter().filter(is_it).collect();
        assert_eq!(found.len(), 1, "{a} x {b}");
        *found[0]
    }

    fn at(&self, x: u32, y: u32) -> Option<Piece> {
        self.0
            .iter()
            .copied()
            .find(|it| (it.left..it.right).contains(&x) && (it.bottom..it.top).contains(&y))
    }

    /// Whether some straight line from side to side divides the blocks and cuts none.
    fn has_straight_cut(&self) -> bool {
        type Span = fn(&Piece) -> (u32, u32);
        let spans: [Span; 2] = [|it| (it.left, it.right), |it| (it.bottom, it.top)];
        spans.into_iter().any(|span| {
            let is_clean =
                |cut| self.0.iter().map(span).all(|(start, end)| end <= cut || start >= cut);
            self.0.iter().map(|it| span(it).0).any(|cut| cut > 0 && is_clean(cut))
        })
    }
}

type Idea = fn(&Stack) -> bool;

/// What the player has to discover in each level.
#[rustfmt::skip]
const IDEAS: [(&str, Idea); 24] = [
    // The block that lies neatly to the right of the pillar has to stand to its left.
    ("The Pillar", |s| s.block(Free, 3, 4).right <= 3),
    // The largest block goes in the narrower room.
    ("The Wall", |s| s.block(Free, 4, 5).right <= 4),
    // The block under the ledge sticks out from under it.
    ("The Ledge", |s| s.at(0, 0).is_some_and(|it| it.right > 4)),
    // Two blocks share the cellar, and the one that nearly fills it stays outside.
    ("The Cellar", |s| s.block(Free, 3, 4).top > 3 || s.block(Free, 3, 4).left > 5),
    // The blocks wind around the island.
    ("The Island", |s| !s.has_straight_cut()),
    // The largest block goes in last, over the top step.
    ("The Steps", |s| s.block(Free, 8, 2).bottom == 5),
    // The well takes a block that sticks out of it, and not the one that fits.
    ("The Well", |s| s.at(3, 0).is_some_and(|it| it.top > 3)),
    // Three blocks could stand in the hole, but it has to be bridged.
    ("The Pothole", |s| s.at(4, 0).is_none() && s.at(5, 0).is_none()),
    // The longest block stands beside the beam.
    ("The Beam", |s| s.block(Free, 2, 7).stands()),
    // The longest block reaches from the bottle's body up into its neck.
    ("The Bottle", |s| s.block(Free, 2, 7).top > 5),
    // The largest block goes in the closed room, and another joins the two open ones.
    ("Three Rooms", |s| s.block(Free, 4, 6).right <= 4 && s.at(9, 5).is_some_and(|it| it.size().0 > 1)),
    // The largest block touches neither wall.
    ("The Pegs", |s| s.block(Free, 5, 6).left > 0 && s.block(Free, 5, 6).right < 14),
    // The block that is as long as the unturnable one lies flat with it.
    ("This Way Up", |s| !s.block(Free, 4, 6).stands()),
    // The twin that can turn lies the other way.
    ("Twins", |s| s.block(Free, 2, 5).stands() != s.block(Unturnable, 2, 5).stands()),
    // The best stack has gaps, and one more row than the area asks for.
    ("Room to Spare", |s| s.0.iter().any(|it| it.top == 7)),
    // Four blocks wind around the fifth.
    ("Roundabout", |s| !s.has_straight_cut()),
    // The two that would make a full row must not share one.
    ("False Friends", |s| {
        let (long, short) = (s.block(Unturnable, 7, 2), s.block(Unturnable, 3, 2));
        long.top <= short.bottom || short.top <= long.bottom
    }),
    // The two that would make a full column must not share one.
    ("Tall Order", |s| {
        let (tall, short) = (s.block(Unturnable, 4, 5), s.block(Unturnable, 4, 3));
        tall.right <= short.left || short.right <= tall.left
    }),
    // The largest unturnable block touches no side of the stack.
    ("Lamp Post", |s| {
        let post = s.block(Unturnable, 3, 5);
        post.left > 0 && post.right < 12 && post.bottom > 0 && post.top < 8
    }),
    // The one free block stands.
    ("Odd One Out", |s| s.block(Free, 2, 9).stands()),
    // No one block fills the slot.
    ("The Letterbox", |s| s.at(0, 0).is_some_and(|it| it.right < 5)),
    // All the unturnable blocks share one room.
    ("Neighbours", |s| {
        [0, 4].contains(&s.0.iter().filter(|it| it.kind == Unturnable && it.left > 6).count())
    }),
    // No unturnable block goes up the chimney, though one has just its width.
    ("The Chimney", |s| s.0.iter().all(|it| it.kind == Free || it.top <= 6)),
    // The largest block goes on top, away from the wall.
    ("Removal Van", |s| s.block(Unturnable, 8, 4).top == 10 && s.block(Unturnable, 8, 4).right < 15),
];

/// The box below some height, with a bit for each cell that is taken.
struct Cells {
    across: u32,
    rows: Vec<u32>,
}

impl Cells {
    fn mask(piece: Piece) -> u32 {
        (1 << piece.right) - (1 << piece.left)
    }

    fn fits(&self, piece: Piece) -> bool {
        let rows = self.rows.get(piece.bottom as usize..piece.top as usize);
        piece.right <= self.across
            && rows.is_some_and(|it| it.iter().all(|row| row & Self::mask(piece) == 0))
    }

    fn toggle(&mut self, piece: Piece) {
        let rows = self.rows.iter_mut().take(piece.top as usize).skip(piece.bottom as usize);
        rows.for_each(|row| *row ^= Self::mask(piece));
    }

    /// Fills the first empty cell with each piece in turn, or leaves it empty while `spare` allows.
    fn fill(
        &mut self,
        pieces: &mut [Piece],
        placed: usize,
        spare: u32,
        stacks: &mut Vec<Vec<Piece>>,
    ) {
        if placed == pieces.len() {
            return stacks.push(pieces.to_vec());
        }
        let mut gaps = self.rows.iter().map(|row| row.trailing_ones()).zip(0..);
        let Some((x, y)) = gaps.find(|&(x, _)| x < self.across) else { return };
        for index in placed..pieces.len() {
            pieces.swap(placed, index);
            let piece = pieces[placed];
            for pose in piece.poses(x, y) {
                if self.fits(pose) {
                    pieces[placed] = pose;
                    self.toggle(pose);
                    self.fill(pieces, placed + 1, spare, stacks);
                    self.toggle(pose);
                }
            }
            pieces[placed] = piece;
            pieces.swap(placed, index);
        }
        if spare > 0 {
            let gap = Piece { left: x, bottom: y, right: x + 1, top: y + 1, kind: Fixed };
            self.toggle(gap);
            self.fill(pieces, placed, spare - 1, stacks);
            self.toggle(gap);
        }
    }
}

struct Puzzle {
    across: u32,
    par: u32,
    fixed: Vec<Piece>,
    /// Largest first.
    movable: Vec<Piece>,
}

impl Puzzle {
    fn of(level: &BuiltInLevel) -> Self {
        let cells = |length| level.grid.unwrap().whole(length).unwrap();
        let piece = |it: &Block| {
            let [left, bottom, right, top] =
                [it.left(), it.bottom(), it.right(), it.top()].map(cells);
            Piece { left, bottom, right, top, kind: it.kind() }
        };
        let (fixed, movable) = level.solution.iter().map(piece).partition(|it| it.kind == Fixed);
        Self { across: cells(1.0), par: cells(level.par), fixed, movable }
    }

    fn empty_box(&self, height: u32) -> Cells {
        let mut cells = Cells { across: self.across, rows: vec![0; height as usize] };
        self.fixed.iter().for_each(|&piece| cells.toggle(piece));
        cells
    }

    /// Every stack of `pieces` that is no higher than `height`.
    fn stacks(&self, mut pieces: Vec<Piece>, height: u32) -> Vec<Vec<Piece>> {
        let (mut cells, mut stacks) = (self.empty_box(height), Vec::new());
        let room: u32 = cells.rows.iter().map(|row| self.across - row.count_ones()).sum();
        let area: u32 = pieces.iter().map(|it| it.size().0 * it.size().1).sum();
        if let Some(spare) = room.checked_sub(area) {
            cells.fill(&mut pieces, 0, spare, &mut stacks);
        }
        stacks
    }

    /// Whether par is reached by taking the largest block first, and laying each as low as it goes.
    fn is_solved_greedily(&self) -> bool {
        let mut cells = self.empty_box(self.par);
        self.movable.iter().all(|piece| {
            let poses = (0..self.par).flat_map(|y| piece.poses(0, y));
            let mut places = poses.flat_map(|pose| {
                (0..self.across).map(move |x| Piece { left: x, right: x + pose.right, ..pose })
            });
            places.find(|&place| cells.fits(place)).map(|place| cells.toggle(place)).is_some()
        })
    }

    /// Whether the level could be solved without its idea if every block could turn.
    fn is_avoidable_by_turning(&self, idea: Idea) -> bool {
        let unturnable = self.movable.iter().enumerate().filter(|(_, it)| it.kind == Unturnable);
        let indices: Vec<usize> = unturnable.map(|(index, _)| index).collect();
        (1..1u32 << indices.len()).any(|turns| {
            let mut pieces = self.movable.clone();
            for (_, &index) in indices.iter().enumerate().filter(|&(bit, _)| turns >> bit & 1 == 1)
            {
                let (width, height) = self.movable[index].size();
                pieces[index] =
                    Piece { left: 0, bottom: 0, right: height, top: width, kind: Unturnable };
            }
            self.stacks(pieces, self.par).iter().any(|stack| !idea(&Stack(stack)))
        })
    }
}

fn designed_levels() -> impl Iterator<Item = &'static BuiltInLevel> {
    sets()[3..].iter().flat_map(|set| &set.levels)
}

#[test]
fn par_is_the_lowest_and_is_never_reached_without_the_levels_idea() {
    assert!(designed_levels().map(|level| &*level.title).eq(IDEAS.map(|(title, _)| title)));
    for (level, (title, idea)) in designed_levels().zip(IDEAS) {
        let puzzle = Puzzle::of(level);
        let stacks = puzzle.stacks(puzzle.movable.clone(), puzzle.par);
        assert!(!stacks.is_empty() && stacks.iter().all(|it| idea(&Stack(it))), "{title}");
        assert!(puzzle.stacks(puzzle.movable.clone(), puzzle.par - 1).is_empty(), "{title}");
        assert_eq!(level.lower_bound, level.par, "{title}");
        assert!(!puzzle.is_solved_greedily(), "{title}");
    }
}

#[test]
fn it_is_the_unturnable_blocks_that_make_their_levels_ideas_necessary() {
    for (level, (title, idea)) in designed_levels().zip(IDEAS).skip(12) {
        assert!(Puzzle::of(level).is_avoidable_by_turning(idea), "{title}");
    }
}

#[test]
fn the_packer_finds_the_same_pars_without_the_solutions() {
    for level in designed_levels() {
        let heaped = |it: &Block| if it.is_fixed() { *it } else { it.with_corner(0.0, 0.0) };
        let blocks: Vec<Block> = level.blocks.iter().map(heaped).collect();
        let par = Par::search(&blocks, par::WORK, &false.into(), |_| {}).unwrap();
        assert!(measure::is_solution(&blocks, &par.solution), "{}", level.title);
        assert!((par.height - level.par).abs() < TOLERANCE, "{}: {}", level.title, par.height);
        assert_eq!(par.lower_bound, par.height, "{}", level.title);
    }
}
