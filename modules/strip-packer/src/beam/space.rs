//! Where the pieces may go: a series of rooms, each a skyline under a flat ceiling.

use super::super::bin::Bin;
use super::super::geometry::{Placement, Size};
use super::super::meter::{Meter, Stopped};
use super::catalogue::Axis;
use super::lanes;
use super::skyline::{Ledge, Skyline, Span, free_area, narrowest_valley};

/// With more obstacles overhead than this, it is too slow to steer round them.
const MOST_OVERHEAD: usize = 48;

/// How a search takes the bin.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Division {
    /// As one skyline, which meets the obstacles as it rises.
    Whole,
    /// As a pocket beneath each obstacle and lanes above them. It suits many small pieces.
    Rooms,
}

impl Division {
    /// Pieces of a few sizes may fill the whole width and no lane, so that has its turns too.
    pub fn for_turn(bin: &Bin, turn: u64) -> Self {
        let fewest = if bin.obstacles.is_empty() { 100 } else { Bin::MANY };
        if bin.sizes.len() > fewest && turn % 5 != 4 { Self::Rooms } else { Self::Whole }
    }
}

pub struct Space {
    /// In the order in which they are filled.
    rooms: Vec<Room>,
    /// The obstacles that have room beneath them, lowest first.
    pub overhead: Vec<Placement>,
    pub channels: Vec<Channel>,
}

/// The gap from an obstacle to the next, or to the ceiling. The pieces that suit it are worth
/// keeping until the skyline gets there.
#[derive(Clone, Copy)]
pub struct Channel {
    pub place: Placement,
    /// The direction from one side of the gap to the other.
    pub axis: Axis,
}

struct Room {
    floor: Vec<Ledge>,
    /// The area of all the rooms after it, and the width of the widest.
    area_after: f64,
    widest_after: f64,
}

/// A skyline, and the room that it is in.
pub struct Front {
    pub skyline: Skyline,
    pub room: usize,
}

impl Space {
    pub fn new(bin: &Bin, division: Division, meter: &mut Meter) -> Result<Self, Stopped> {
        let least = bin.least();
        match division {
            Division::Whole => Self::whole(bin, least, meter),
            Division::Rooms => Self::in_rooms(bin, least, meter),
        }
    }

    fn whole(bin: &Bin, least: Size, meter: &mut Meter) -> Result<Self, Stopped> {
        let mut skyline = Skyline::new(bin.slack);
        skyline.load(&Skyline::floor(bin.width, bin.height), least);
        let mut overhead = Vec::new();
        for obstacle in &bin.obstacles {
            meter.spend(skyline.ledges().len())?;
            skyline.swallow(&[*obstacle]);
            if !skyline.has_swallowed(obstacle) {
                overhead.push(*obstacle);
            }
        }
        if overhead.len() > MOST_OVERHEAD {
            return Self::in_rooms(bin, least, meter);
        }
        let rooms =
            vec![Room { floor: skyline.ledges().to_vec(), area_after: 0.0, widest_after: 0.0 }];
        Ok(Self { rooms, channels: channels(&overhead, bin), overhead })
    }

    /// Makes a room of what lies beneath each obstacle and each lane's lid, so that nothing is
    /// overhead.
    fn in_rooms(bin: &Bin, least: Size, meter: &mut Meter) -> Result<Self, Stopped> {
        let (mut skyline, mut pocket) = (Skyline::new(bin.slack), Skyline::new(bin.slack));
        skyline.load(&Skyline::floor(bin.width, bin.height), Size { width: 0.0, height: 0.0 });
        let mut floors = Vec::new();
        for obstacle in bin.obstacles.iter().chain(&lanes::lids(bin)) {
            meter.spend(skyline.ledges().len())?;
            pocket.load_beneath(skyline.ledges(), obstacle, least);
            if narrowest_valley(pocket.ledges()).is_some() || floors.is_empty() {
                floors.push((free_area(pocket.ledges(), &[]), pocket.ledges().to_vec()));
            }
            skyline.cover(obstacle);
        }
        // From the last room to the first. Small pockets come first, while there is most choice.
        floors.reverse();
        if !bin.obstacles.is_empty() {
            floors.sort_by(|a, b| b.0.total_cmp(&a.0));
        }
        let rooms = floors.into_iter().scan((0.0, 0.0), |after, (area, floor)| {
            let (area_after, widest_after) = *after;
            let width = floor[floor.len().saturating_sub(2)].right - floor[0].right;
            *after = (area_after + area, width.max(widest_after));
            Some(Room { floor, area_after, widest_after })
        });
        let mut rooms: Vec<Room> = rooms.collect();
        rooms.reverse();
        Ok(Self { rooms, overhead: Vec::new(), channels: Vec::new() })
    }

    /// The front before any piece is placed.
    pub fn start(&self, bin: &Bin) -> Front {
        let mut skyline = Skyline::new(bin.slack);
        skyline.load(&self.rooms[0].floor, bin.least());
        Front { skyline, room: 0 }
    }

    /// The valley to fill next. When one room is full, the front moves on to another.
    #[inline]
    pub fn next_valley(&self, front: &mut Front, least: Size) -> Option<Span> {
        loop {
            if let Some(valley) = narrowest_valley(front.skyline.ledges()) {
                return Some(valley);
            }
            front.skyline.load(&self.rooms.get(front.room + 1)?.floor, least);
            front.room += 1;
        }
    }

    /// The width of the widest room after this one.
    #[inline]
    pub fn widest_after(&self, room: usize) -> f64 {
        self.rooms[room].widest_after
    }

    /// The area above a skyline that no obstacle takes, and that of all the rooms after its own.
    #[inline]
    pub fn free_area(&self, skyline: &Skyline, room: usize, overhead: &[Placement]) -> f64 {
        free_area(skyline.ledges(), overhead) + self.rooms[room].area_after
    }
}

fn channels(overhead: &[Placement], bin: &Bin) -> Vec<Channel> {
    let gap_above = |own: &Placement, others: &[Placement]| {
        let gaps = others.iter().map(|other| {
            let (left, right) = (own.left.max(other.left), own.right().min(other.right()));
            Size { width: right - left, height: other.bottom - own.top() }.at(left, own.top())
        });
        gaps.filter(|gap| gap.width > bin.slack && gap.height > -bin.slack)
            .min_by(|a, b| a.height.total_cmp(&b.height))
    };
    let upright =
        [overhead, &[Size { width: bin.width, height: 0.0 }.at(0.0, bin.height)]].concat();
    let sideways: Vec<Placement> = overhead.iter().map(Placement::transposed).collect();
    let up = overhead.iter().filter_map(|own| gap_above(own, &upright));
    let across = sideways.iter().filter_map(|own| gap_above(own, &sideways));
    (up.map(|place| Channel { place, axis: Axis::Up }))
        .chain(across.map(|place| Channel { place: place.transposed(), axis: Axis::Across }))
        .collect()
}
