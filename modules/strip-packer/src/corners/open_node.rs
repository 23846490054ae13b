//! One node's region and stock, copied out of its layer to be worked on.

use crate::seed::SeededRng;
use rand::RngCore;

use super::super::bin::Bin;
use super::judge::Judge;
use super::layer::Node;
use super::region::{Region, Slab};
use super::sight::{self, Scale, Sight};
use super::stock::{Catalogue, Rack};

/// The most that is added to a piece's price at random, so that no two searches are the same.
const NOISE: f32 = 0.4;

pub struct OpenNode<'a> {
    pub bin: &'a Bin,
    pub judge: &'a Judge,
    catalogue: &'a Catalogue,
    /// The side of a square of the pieces' mean area.
    pub unit: f64,
    pub area_slack: f64,
    pub region: Region,
    pub rack: Rack<'a>,
    /// One for each piece.
    pub prices: Vec<f32>,
    noise: Vec<f32>,
    sight: Sight,
}

impl<'a> OpenNode<'a> {
    /// With the whole bin for its region, obstacles and all.
    pub fn new(
        bin: &'a Bin,
        judge: &'a Judge,
        catalogue: &'a Catalogue,
        rng: &mut SeededRng,
    ) -> Self {
        let area: f64 = bin.sizes.iter().map(|size| size.area()).sum();
        let noise = |_| NOISE * (rng.next_u32() as f32 / u32::MAX as f32);
        Self {
            bin,
            judge,
            catalogue,
            unit: (area / bin.sizes.len() as f64).sqrt(),
            area_slack: bin.area_slack(),
            region: Region::new(bin.width, bin.height, bin.slack),
            rack: Rack::new(catalogue),
            prices: vec![0.0; bin.sizes.len()],
            noise: bin.sizes.iter().map(noise).collect(),
            sight: Sight::default(),
        }
    }

    /// For the nodes with so many pieces left.
    pub fn set_prices(&mut self, left: usize) {
        for (piece, &size) in self.bin.sizes.iter().enumerate() {
            let price = self.judge.price(sight::lateness(left), sight::of_piece(size, self.unit));
            self.prices[piece] = price + self.noise[piece];
        }
    }

    /// Takes a rectangle from the region, and then [trims](Self::trimmed) it.
    pub fn without(&mut self, rectangle: Slab, node: Node) -> Option<Node> {
        self.region.remove(rectangle);
        self.trimmed(node)
    }

    /// Rids the region of what the node's pieces cannot use. Gives the node with the area that is
    /// then spare, unless too little is left.
    pub fn trimmed(&mut self, node: Node) -> Option<Node> {
        self.region.trim(self.catalogue.least(node.stock));
        let spare = self.region.area() - node.area;
        (spare >= -self.area_slack).then_some(Node { spare, ..node })
    }

    /// Puts the node's stock on the rack, and gives its measures.
    pub fn lay_out(&mut self, node: &Node) -> Scale {
        self.rack.load(node.stock);
        Scale::new(node, self.unit, &self.rack)
    }

    /// The node with its cost.
    pub fn judged(&mut self, node: Node) -> Node {
        let scale = self.lay_out(&node);
        if scale.left == 0 {
            return Node { cost: 0.0, ..node };
        }
        self.sight.take(&self.region, &scale, &self.rack);
        // Each piece has two poses.
        let price = self.rack.poses().iter().map(|pose| self.prices[pose.piece]).sum::<f32>() / 2.0;
        Node { cost: self.judge.cost(&self.sight) + price, ..node }
    }

    /// The inputs from which a node's cost comes: its sight, and those of its pieces.
    pub fn inputs(&mut self, node: Node) -> (Sight, Vec<[f32; 4]>) {
        self.judged(node);
        let mut pieces: Vec<usize> = self.rack.poses().iter().map(|pose| pose.piece).collect();
        pieces.sort_unstable();
        pieces.dedup();
        let inputs = pieces.iter().map(|&piece| sight::of_piece(self.bin.sizes[piece], self.unit));
        (self.sight.clone(), inputs.collect())
    }

    /// About how many steps it takes to change the region and judge it.
    pub fn steps(&self) -> usize {
        let slabs = self.region.slab_count();
        2 + (3 * slabs + self.bin.sizes.len()) / 2 + slabs * slabs / 64
    }
}
