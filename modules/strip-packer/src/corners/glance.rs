//! What the glance network is told about a move, without making it.

use super::super::geometry::{Size, lesser};
use super::corner::{Corner, Profile};
use super::network::squashed;
use super::region::Region;
use super::sight::Scale;
use super::stock::{Pose, Rack};

/// One corner of one node, as a place for pieces.
pub struct Site<'a> {
    pub rack: &'a Rack<'a>,
    pub scale: &'a Scale,
    pub profiles: &'a [Profile; 2],
    /// For each piece, what [`needs`] gives.
    pub needs: &'a [f64],
    pub slack: f64,
    /// The most that a piece may waste.
    pub spare: f64,
}

impl Site<'_> {
    /// The inputs that its moves share. `rank` is 0 for the node's most cramped corner.
    pub fn shared(&self, corner: &Corner, rank: usize) -> [f32; 12] {
        let Self { rack, scale, profiles: [across, up], .. } = *self;
        let misfit = |profile: &Profile| {
            let best = rack.best_fit(profile.gap());
            0.3 * (profile.gap() - best.size.width) * scale.along(profile.wall) - 1.0
        };
        let own = squashed([
            rank as f64,
            corner.square * scale.per_unit - 1.0,
            across.gap() * scale.per_unit - 1.5,
            up.gap() * scale.per_unit - 1.5,
            misfit(across),
            misfit(up),
            0.25 * across.wall * scale.along(across.gap()) - 1.0,
            0.25 * up.wall * scale.along(up.gap()) - 1.0,
        ]);
        std::array::from_fn(|index| if index < 4 { scale.shared[index] } else { own[index - 4] })
    }

    /// The inputs for a pose, unless it does not fit or would waste too much.
    #[inline]
    pub fn own(&self, pose: &Pose) -> Option<[f32; 16]> {
        let (across, waste_across) = self.along_axis(0, pose.size, pose)?;
        let (up, waste_up) = self.along_axis(1, pose.size.turned(), pose)?;
        let waste = waste_across + waste_up;
        if waste > self.spare {
            return None;
        }
        let mut measures = [0.0; 16];
        measures[..7].copy_from_slice(&across);
        measures[7..14].copy_from_slice(&up);
        measures[14] = 0.3 * waste * self.scale.per_waste - 0.5;
        measures[15] = 0.3 * self.needs[pose.piece];
        Some(squashed(measures))
    }

    /// The measures of what a piece leaves along one axis, and the area that is surely wasted.
    #[inline(always)]
    fn along_axis(&self, axis: usize, size: Size, pose: &Pose) -> Option<([f64; 7], f64)> {
        let Self { rack, scale, slack, .. } = *self;
        let profile = &self.profiles[axis];
        let tread = profile.tread(size.height - slack)?;
        let rest = tread.reach - size.width;
        if rest < -slack {
            return None;
        }
        let (across, along) = (scale.along(size.height - tread.low), scale.along(size.width));
        let next = rack.best_fit_but(pose, rest);
        let is_sliver = rest < scale.least - slack;
        let sliver = rest * (lesser(size.height, tread.far_wall) - tread.low);
        let far_level = 0.25 * (size.height - tread.far_wall).abs() * along - 1.0;
        let measures = [
            2.0 * rest * scale.per_unit - 1.0,
            0.25 * rest * across - 1.0,
            0.4 * (rest - next.size.width) * across - 1.0,
            // How nearly it is level with the corner's wall, and with the far one if it gets there.
            0.25 * (size.height - profile.wall).abs() * along - 1.0,
            3.0 * (size.height - profile.wall) * scale.per_unit,
            if is_sliver { far_level } else { 5.0 },
            4.0 * tread.low * scale.per_unit,
        ];
        Some((measures, if is_sliver { sliver } else { 0.0 }))
    }
}

/// Makes `needs` the waste that each piece's loss would add, in the gaps that it fits best.
pub fn needs(region: &Region, scale: &Scale, rack: &Rack, needs: &mut [f64]) {
    needs.fill(0.0);
    for slab in region.slabs().into_iter().flatten() {
        let best = rack.best_fit(slab.gap());
        let next = rack.best_fit_but(best, slab.gap());
        let across = scale.along(slab.thickness());
        let waste = |pose: &Pose| lesser((slab.gap() - pose.size.width) * across, 8.0);
        if let Some(need) = needs.get_mut(best.piece) {
            *need += waste(next) - waste(best);
        }
    }
}
