//! Closes the gaps that a search leaves, so that every piece rests on something.

use super::geometry::Placement;
use super::outline::Outline;

/// Slides the loose pieces down, left and down again.
pub fn settle(loose: &mut [Placement], fixed: &[Placement], slack: f64) {
    let transpose = |places: &mut [Placement]| places.iter_mut().for_each(|p| *p = p.transposed());
    let mut fixed_sideways = fixed.to_vec();
    transpose(&mut fixed_sideways);

    drop_down(loose, fixed, slack);
    transpose(loose);
    drop_down(loose, &fixed_sideways, slack);
    transpose(loose);
    drop_down(loose, fixed, slack);
}

fn drop_down(loose: &mut [Placement], fixed: &[Placement], slack: f64) {
    let bottoms = loose.iter().chain(fixed).map(|place| place.bottom);
    let mut order: Vec<(f64, usize)> = bottoms.zip(0..).collect();
    order.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut outline = Outline::new(f64::INFINITY);
    for (bottom, index) in order {
        let mut place = loose.get(index).copied().unwrap_or_else(|| fixed[index - loose.len()]);
        // Neighbours that the searches count as flush may overlap by the slack.
        let (left, right) = (place.left + slack, place.right() - slack);
        let floor = outline.highest(left, right);
        if let Some(loose) = loose.get_mut(index) {
            place.bottom = floor.min(bottom.max(0.0));
            *loose = place;
        }
        outline.raise(left, right, place.top().max(floor));
    }
}
