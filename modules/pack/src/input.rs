//! The file or code to be packed, as a problem for the packer.

use std::path::Path;

use blocks::Block;
use blocks::code::CodeContents;
use blocks::files::{Instance, InstanceHints, Rectangle, read_instance};
use blocks::generate::Palette;
use blocks::par::block_at;
use flipstack_host::messages::{Failure, printable, warn};
use strip_packer::{Packing, Piece, Problem, ProblemError, Rotation, Size};

use super::report;

pub struct Input {
    pub problem: Problem,
    /// Whether the file is a level, which belongs in the unit box.
    pub is_level: bool,
    pub rectangles: Vec<Rectangle>,
}

impl Input {
    pub fn read(path: &Path, hints: InstanceHints, rotation: Rotation) -> Result<Self, Failure> {
        let missing = || format!("Could not find file: {}", printable(path.display()));
        let instance = match CodeContents::from_argument(path) {
            Some(Ok(parcel)) => {
                Ok(Instance::of_level(parcel.level.blocks().iter().copied().zip(1..), &hints))
            }
            Some(Err(error)) => Err(format!("{}\n{error}", missing())),
            None => read_instance(path, &hints)
                .map_err(|error| if error.is_not_found() { missing() } else { error.to_string() }),
        };
        let instance = instance.map_err(Failure::Runtime)?;
        for warning in &instance.warnings {
            warn(format_args!("{}: {warning}.", path.display()));
        }
        let Instance { strip_width, rectangles, .. } = &instance;
        let pieces = rectangles.iter().map(|&Rectangle { width, height, is_locked, .. }| {
            let size = Size { width, height };
            if is_locked { Piece::Locked(size) } else { Piece::Free(size) }
        });
        let problem = Problem::new(*strip_width, pieces, rotation)
            .map_err(|error| refusal(path, &instance, error))?;

        report::what_was_read(&instance);
        let is_level = instance.source.is_none();
        Ok(Self { problem, is_level, rectangles: instance.rectangles })
    }

    pub fn blocks(&self, packing: &Packing) -> Vec<Block> {
        let spare_colors = Palette::Carnival.colors().iter().cycle();
        let colors = (self.rectangles.iter().zip(spare_colors))
            .map(|(rectangle, &spare)| rectangle.block.map_or(spare, |block| block.color()));
        packing.placements.iter().zip(colors).map(|(place, color)| block_at(place, color)).collect()
    }
}

/// Names a rectangle by its line, where the packer knows only its index.
fn refusal(path: &Path, instance: &Instance, error: ProblemError) -> Failure {
    let (path, strip) = (printable(path.display()), instance.strip_width);
    Failure::Runtime(match error {
        ProblemError::TooWide { piece } => {
            let rectangle = instance.rectangles[piece];
            let (line, width, height) = (rectangle.line, rectangle.width, rectangle.height);
            let how = if height > strip {
                "either way"
            } else if rectangle.is_locked {
                "as it is oriented"
            } else {
                "with --no-rotate"
            };
            format!(
                "{path}, line {line}: a rectangle of {width} by {height} is too wide {how} \
                 for a strip of width {strip}"
            )
        }
        ProblemError::Size { piece } => {
            let line = instance.rectangles[piece].line;
            format!("{path}, line {line}: sides must be between 1e-100 and 1e100")
        }
        _ => format!("{path}: {error}"),
    })
}
