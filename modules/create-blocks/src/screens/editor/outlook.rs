//! What the sketch comes to as a level: its area, its start and its par.

use blocks::par::Par;
use blocks::{Block, LevelId, TOLERANCE, catalog, measure, scrambling};
use flipstack_host::module::Context;

use super::sketch::{Sketch, Start, paint};
use crate::screens::live_par::LivePar;

pub struct Outlook {
    /// As it would be saved and played. The par is searched for in these, so it is the game's.
    pub level: Vec<Block>,
    pub start: Start,
    pub area: f64,
    pub par: LivePar,
    /// The height of a packing that comes with the level, if one does.
    carried: Option<f64>,
}

impl Outlook {
    pub fn of(sketch: &Sketch) -> Self {
        let (level, start) = sketch.level();
        let built_in = catalog::find(LevelId::of(&level)).map(|level| Par {
            height: level.par,
            lower_bound: level.lower_bound,
            solution: level.solution.clone(),
        });
        let packing = scrambling::unscramble(&level);
        let carried =
            built_in.as_ref().map(|par| par.height).or(packing.as_deref().map(measure::height));
        let perfect = packing.filter(|packing| measure::is_perfect(packing)).map(Par::perfect);
        let par =
            if level.is_empty() { LivePar::default() } else { LivePar::new(built_in.or(perfect)) };
        Self { area: measure::area(&level), level, start, par, carried }
    }

    /// Keeps the par if nothing has changed that it depends on.
    pub fn update(&mut self, sketch: &Sketch) {
        let old = std::mem::replace(self, Self::of(sketch));
        let size = |block: &Block| (block.width(), block.height());
        if old.carried == self.carried && old.level.iter().map(size).eq(self.level.iter().map(size))
        {
            self.par = old.par;
        }
    }

    pub fn advance(&mut self, is_at_rest: bool, context: &Context) {
        self.par.advance(is_at_rest.then_some(&self.level), context);
    }

    pub fn is_perfect(&self) -> bool {
        self.par.best().is_some_and(|par| par.height - self.area <= TOLERANCE)
    }

    /// The blocks packed to par, if that is inside the box.
    pub fn packed(&self) -> Option<impl Iterator<Item = Block>> {
        let par = self.par.best().filter(|par| par.height <= 1.0 + TOLERANCE)?;
        let places = par.solution.iter().zip(&self.level);
        Some(places.map(|(&place, block)| paint::painted(place, block.color())))
    }
}
