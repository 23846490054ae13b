//! The file or code to be packed, as a problem for the packer.

use std::path::Path;

use crate::messages::Failure;
use crate::messages::{printable, warn};
use crate::modules::blocks::Block;
use crate::modules::blocks::code::Parcel;
use crate::modules::blocks::files::{Instance, InstanceHints, Rectangle, read_instance};
use crate::modules::blocks::generate::Palette;
use crate::modules::blocks::packer::{Packing, Piece, Problem, ProblemError, Rotation, Size};
use crate::modules::blocks::par::block_at;

pub struct Input {
    pub problem: Problem,
    /// Whether the file is a level, which belongs in the unit box.
    pub is_level: bool,
    pub rectangles: Vec<Rectangle>,
}

impl Input {
    pub fn read(path: &Path, hints: InstanceHints, rotation: Rotation) -> Result<Self, Failure> {
        let missing = || format!("Could not find file: {}", printable(path.display()));
        let instance = match Parcel::in_place_of(path) {
            Some(Ok(parcel)) => Ok(of_level(&parcel.level.blocks(), hints)),
            Some(Err(error)) => Err(format!("{}\n{error}", missing())),
            None => read_instance(path, hints)
                .map_err(|error| if error.is_not_found() { missing() } else { error.to_string() }),
        };
        let instance = instance.map_err(Failure::Runtime)?;
        for warning in &instance.warnings {
            warn(format_args!("{}: {warning}.", path.display()));
        }
        let Instance { strip_width, rectangles, .. } = &instance;
        let pieces =
            rectangles.iter().map(|r| Piece::Free(Size { width: r.width, height: r.height }));
        let problem = Problem::new(*strip_width, pieces, rotation)
            .map_err(|error| refusal(path, &instance, error))?;

        let is_level = rectangles.iter().any(|rectangle| rectangle.block.is_some());
        Ok(Self { problem, is_level, rectangles: instance.rectangles })
    }

    pub fn blocks(&self, packing: &Packing) -> Vec<Block> {
        let spare_colors = Palette::Carnival.colors().iter().cycle();
        let colors = (self.rectangles.iter().zip(spare_colors))
            .map(|(rectangle, &spare)| rectangle.block.map_or(spare, |block| block.color()));
        packing.placements.iter().zip(colors).map(|(place, color)| block_at(place, color)).collect()
    }
}

/// As if the blocks had been read from a level file.
fn of_level(blocks: &[Block], hints: InstanceHints) -> Instance {
    let rectangle = |(&block, line): (&Block, _)| Rectangle {
        width: block.width(),
        height: block.height(),
        line,
        block: Some(block),
    };
    Instance {
        strip_width: hints.strip_width.unwrap_or(1.0),
        rectangles: blocks.iter().zip(1..).map(rectangle).collect(),
        warnings: Vec::new(),
    }
}

/// Names a rectangle by its line, where the packer knows only its index.
fn refusal(path: &Path, instance: &Instance, error: ProblemError) -> Failure {
    let (path, strip) = (printable(path.display()), instance.strip_width);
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
        _ => format!("{path}: {error}"),
    })
}
