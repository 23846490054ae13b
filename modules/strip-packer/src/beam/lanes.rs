//! Divides a wide bin into lanes, to be filled one after another.
//!
//! A lane's skyline has few ledges, so each step is quick and the beam's nodes differ where it
//! matters. And the last pieces meet only the last lane's short stretch of the ceiling.

use super::super::bin::Bin;
use super::super::geometry::{Placement, Size};

/// The share of the pieces' area that counts as unusually wide. The first lane is kept for it.
const WIDE_SHARE: f64 = 0.05;

/// The stretch of ceiling over each lane, from left to right.
pub fn lids(bin: &Bin) -> Vec<Placement> {
    let mut poses: Vec<Size> = (0..bin.sizes.len()).flat_map(|piece| bin.poses(piece)).collect();
    poses.sort_unstable_by_key(|pose| {
        std::cmp::Reverse((pose.width.to_bits(), pose.height.to_bits()))
    });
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
    // However wide the bin, a lane is worth having only with pieces to put in it.
    let narrow_lanes = (((bin.width - first) / width) as usize).min(bin.sizes.len() / 50);
    let edge = |lane: usize| match lane {
        0 => 0.0,
        _ => bin.width - (narrow_lanes + 1 - lane) as f64 * width,
    };
    let lid =
        |lane| Size { width: edge(lane + 1) - edge(lane), height: 0.0 }.at(edge(lane), bin.height);
    (0..=narrow_lanes).map(lid).collect()
}
