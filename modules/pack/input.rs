//! The file to be packed, as a problem for the packer.

use std::path::Path;

use crate::messages::Failure;
use crate::messages::warn;
use crate::modules::blocks::files::{Instance, read_instance};
use crate::modules::blocks::generate::Palette;
use crate::modules::blocks::packer::{Packing, Piece, Problem, ProblemError, Rotation, Size};
use crate::modules::blocks::par::block_at;
use crate::modules::blocks::{Block, Rgb};

pub struct Input {
    pub problem: Problem,
    /// Whether the file is a level, which belongs in the unit box.
    pub is_level: bool,
    colors: Vec<Rgb>,
}

impl Input {
    pub fn read(path: &Path, rotation: Rotation) -> Result<Self, Failure> {
        let instance = read_instance(path).map_err(|error| {
            Failure::Runtime(match error.is_not_found() {
                true => format!("Could not find file: {}", path.display()),
                false => error.to_string(),
            })
        })?;
        for warning in &instance.warnings {
            warn(format_args!("{}: {warning}.", path.display()));
        }
        let Instance { strip_width, rectangles, .. } = &instance;
        let pieces =
            rectangles.iter().map(|r| Piece::Free(Size { width: r.width, height: r.height }));
        let problem = Problem::new(*strip_width, pieces, rotation)
            .map_err(|error| refusal(path, &instance, error))?;

        let spare_colors = Palette::Carnival.colors().iter().cycle();
        let colors = (rectangles.iter().zip(spare_colors))
            .map(|(rectangle, &spare)| rectangle.block.map_or(spare, |block| block.color()))
            .collect();
        let is_level = rectangles.iter().any(|rectangle| rectangle.block.is_some());
        Ok(Self { problem, is_level, colors })
    }

    pub fn blocks(&self, packing: &Packing) -> Vec<Block> {
        (packing.placements.iter().zip(&self.colors))
            .map(|(place, &color)| block_at(place, color))
            .collect()
    }
}

/// Names a rectangle by its line, where the packer knows only its index.
fn refusal(path: &Path, instance: &Instance, error: ProblemError) -> Failure {
    let (path, strip) = (path.display(), instance.strip_width);
    Failure::Runtime(match error {
        ProblemError::TooWide { piece } => {
            let rectangle = instance.rectangles[piece];
            let (line, width, height) = (rectangle.line, rectangle.width, rectangle.height);
            let how = if height > strip { "either way" } else { "with --no-rotate" };
            format!(
                "{path}, line {line}: a rectangle of {width} by {height} is too wide {how} \
                 for a strip of width {strip}"
            )
        }
        ProblemError::Size { piece } => {
            let line = instance.rectangles[piece].line;
            format!("{path}, line {line}: sides must be between 1e-100 and 1e100")
        }
        ProblemError::Width | ProblemError::Fixed(_) => format!("{path}: {error}"),
    })
}
