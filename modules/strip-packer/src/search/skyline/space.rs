//! Divides a bin into the sections that the skyline search fills one after another.

use super::poses::Axis;
use super::segments::{Segment, Skyline, free_area, narrowest_valley};
use crate::budget::{Stopped, WorkCounter};
use crate::search::Bin;
use crate::{Placement, Size};

/// With more obstacles overhead than this, one skyline for the whole bin is too slow.
const MOST_OVERHEAD: usize = 48;

/// How a search divides the bin.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Division {
    /// Not at all: one skyline meets the obstacles as it rises.
    Whole,
    /// Into a section beneath each obstacle, and columns above them. It suits many small pieces.
    Sections,
}

impl Division {
    /// One attempt in five takes the whole bin, as pieces of a few sizes may fill its width exactly
    /// but no column's.
    pub fn choose(bin: &Bin, failures: u64) -> Self {
        let fewest = if bin.obstacles.is_empty() { 100 } else { Bin::MANY };
        if bin.sizes.len() > fewest && failures % 5 != 4 { Self::Sections } else { Self::Whole }
    }
}

/// The free part of a bin.
pub struct Space {
    /// In the order in which they are filled.
    pub sections: Vec<Section>,
    /// The obstacles that have room beneath them, lowest first.
    pub overhead: Vec<Placement>,
    pub gaps: Vec<ObstacleGap>,
}

/// The gap from an obstacle to the next one, or to the ceiling. The pieces that fit it well are
/// worth keeping until the skyline gets there.
#[derive(Clone, Copy)]
pub struct ObstacleGap {
    pub place: Placement,
    /// The direction from one side of the gap to the other.
    pub axis: Axis,
}

/// A part of the bin with a flat ceiling.
pub struct Section {
    pub floor: Vec<Segment>,
    /// The area of all later sections, and the width of the widest of them.
    pub area_after: f64,
    pub widest_after: f64,
}

impl Space {
    pub fn new(bin: &Bin, division: Division, work: &mut WorkCounter) -> Result<Self, Stopped> {
        if division == Division::Sections {
            return Self::in_sections(bin, work);
        }
        let mut skyline = Skyline::new(bin.slack);
        skyline.load_floor(bin.width, bin.height, bin.least());
        let mut overhead = Vec::new();
        for obstacle in &bin.obstacles {
            work.spend(skyline.segments().len())?;
            skyline.cover_reached(&[*obstacle]);
            if !skyline.has_covered(obstacle) {
                overhead.push(*obstacle);
            }
        }
        if overhead.len() > MOST_OVERHEAD {
            return Self::in_sections(bin, work);
        }
        let floor = skyline.segments().to_vec();
        let sections = vec![Section { floor, area_after: 0.0, widest_after: 0.0 }];
        Ok(Self { sections, gaps: obstacle_gaps(&overhead, bin), overhead })
    }

    /// Makes a section of what lies beneath each obstacle and each column's top, so that no
    /// obstacle is overhead.
    fn in_sections(bin: &Bin, work: &mut WorkCounter) -> Result<Self, Stopped> {
        let (mut skyline, mut beneath) = (Skyline::new(bin.slack), Skyline::new(bin.slack));
        skyline.load_floor(bin.width, bin.height, Size { width: 0.0, height: 0.0 });
        let (least, mut floors) = (bin.least(), Vec::new());
        for obstacle in bin.obstacles.iter().chain(&column_tops(bin)) {
            work.spend(skyline.segments().len())?;
            beneath.load_beneath(skyline.segments(), obstacle, least);
            if narrowest_valley(beneath.segments()).is_some() || floors.is_empty() {
                floors.push((free_area(beneath.segments(), &[]), beneath.segments().to_vec()));
            }
            skyline.cover(obstacle);
        }
        // From the last section to the first. Small ones are filled first, while there is most
        // choice.
        floors.reverse();
        if !bin.obstacles.is_empty() {
            floors.sort_by(|a, b| b.0.total_cmp(&a.0));
        }
        let (mut sections, mut area_after, mut widest_after) = (Vec::new(), 0.0, 0.0);
        for (area, floor) in floors {
            let width = floor[floor.len().saturating_sub(2)].right - floor[0].right;
            sections.push(Section { floor, area_after, widest_after });
            (area_after, widest_after) = (area_after + area, width.max(widest_after));
        }
        sections.reverse();
        Ok(Self { sections, overhead: Vec::new(), gaps: Vec::new() })
    }
}

fn obstacle_gaps(overhead: &[Placement], bin: &Bin) -> Vec<ObstacleGap> {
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
    (up.map(|place| ObstacleGap { place, axis: Axis::Up }))
        .chain(across.map(|place| ObstacleGap { place: place.transposed(), axis: Axis::Across }))
        .collect()
}

/// The share of the pieces' area that counts as unusually wide. The first column is kept for it.
const WIDE_SHARE: f64 = 0.05;

/// Divides a wide bin into columns, and gives the stretch of ceiling over each, from left to right.
/// A column's skyline has few segments, so each step is quick, and the last pieces need to meet
/// only a short stretch of the ceiling.
fn column_tops(bin: &Bin) -> Vec<Placement> {
    let mut poses: Vec<Size> = (0..bin.sizes.len()).flat_map(|piece| bin.poses(piece)).collect();
    poses.sort_unstable_by(|a, b| b.width.total_cmp(&a.width).then(b.height.total_cmp(&a.height)));
    let mut wide_area = WIDE_SHARE * poses.iter().map(|pose| pose.area()).sum::<f64>();
    let usual = poses.iter().find(|pose| {
        wide_area -= pose.area();
        wide_area < 0.0
    });
    let [widest, usual] =
        [poses.first(), usual].map(|pose| pose.map_or(bin.width, |pose| pose.width));

    // A multiple of a piece's width, so that whole numbers can still fill it.
    let width = 3.0 * usual;
    let first = (1.5 * widest).max(3.0 * WIDE_SHARE * bin.width).max(width);
    // However wide the bin, a column is worth having only with pieces to put in it.
    let narrow_columns = (((bin.width - first) / width) as usize).min(bin.sizes.len() / 50);
    let edge = |column: usize| match column {
        0 => 0.0,
        _ => bin.width - (narrow_columns + 1 - column) as f64 * width,
    };
    let top = |column| {
        Size { width: edge(column + 1) - edge(column), height: 0.0 }.at(edge(column), bin.height)
    };
    (0..=narrow_columns).map(top).collect()
}
