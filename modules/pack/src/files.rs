//! The files of `--out` and `--png`. They are checked before the search, and written after it.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, absolute};

use block_ui::{art, check_holds_level};
use blocks::TOLERANCE;
use blocks::files::{Instance, level_text};
use blocks::generate::Palette;
use blocks::par::block_at;
use flipstack_host::disk::{OutputFile, is_same_file, is_standard_output};
use flipstack_host::messages::{Failure, printable, warn};
use strip_packer::Packing;

use crate::input::Arguments;

/// An open file, with its name for messages.
type Named = (OutputFile, String);

/// Refuses an output that would replace a file of another kind.
type Check = fn(&OutputFile, &Path) -> io::Result<()>;

pub struct OutputFiles {
    level: Option<Named>,
    picture: Option<Named>,
}

impl OutputFiles {
    pub fn open(arguments: &Arguments) -> Result<Self, Failure> {
        let (level, picture) = (arguments.out.as_deref(), arguments.png.as_deref());
        if let (Some(level), Some(picture)) = (level, picture)
            && (is_same_file(level, picture) || absolute(level).ok() == absolute(picture).ok())
        {
            let name = printable(level.display());
            return Err(Failure::Usage(format!("--out and --png name the same file: {name}")));
        }
        Ok(Self {
            level: level.map(|path| open(path, check_holds_level, arguments)).transpose()?,
            picture: picture.map(|path| open(path, check_holds_png, arguments)).transpose()?,
        })
    }

    /// Writes each file, even if the other fails.
    pub fn write(self, instance: &Instance, packing: &Packing) -> Result<(), Failure> {
        let spare_colors = Palette::Carnival.colors().iter().cycle();
        let places = packing.placements.iter().zip(&instance.rectangles).zip(spare_colors);
        let blocks = places.map(|((place, rectangle), &spare)| match rectangle.block {
            Some(block) => block_at(place, block.color()).with_kind(block.kind()),
            None => block_at(place, spare),
        });
        let blocks: Vec<_> = blocks.collect();
        let read_a_level = instance.source.is_none();
        if self.level.is_some() && read_a_level && packing.height > 1.0 + TOLERANCE {
            warn("the packing is higher than 1, so it sticks out of the box.");
        }
        let png = || art::png(&blocks, instance.strip_width, packing.height);
        let level = self.level.map_or(Ok(()), |file| write(file, Ok(level_text(&blocks))));
        level.and(self.picture.map_or(Ok(()), |file| write(file, png())))
    }
}

fn open(path: &Path, check: Check, arguments: &Arguments) -> Result<Named, Failure> {
    let name = printable(path.display());
    if is_same_file(path, &arguments.file) {
        return Err(Failure::Usage(format!("The output would overwrite the input: {name}")));
    }
    if arguments.json && is_standard_output(path) {
        return Err(Failure::Usage(format!("--json needs standard output to itself: {name}")));
    }
    let failure = |error| Failure::Runtime(format!("Failed to open output file: {name}\n{error}"));
    let file = OutputFile::open(path).map_err(failure)?;
    if !arguments.force {
        check(&file, path).map_err(failure)?;
    }
    Ok((file, name))
}

fn write((file, name): Named, contents: io::Result<Vec<u8>>) -> Result<(), Failure> {
    contents.and_then(|contents| file.write(&contents)).map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => Failure::Terminal(error),
        _ => Failure::Runtime(format!("Failed to write output file: {name}\n{error}")),
    })
}

fn check_holds_png(output: &OutputFile, path: &Path) -> io::Result<()> {
    output.check_old_contents("a PNG picture", || {
        let mut start = [0; 8];
        let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
        read.is_ok() && start == *b"\x89PNG\r\n\x1a\n"
    })
}
