//! The files that a packing goes to, checked before the search starts.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, absolute};

use block_ui::{art as block_art, check_holds_level};
use blocks::TOLERANCE;
use blocks::files::level_text;
use flipstack_host::disk::{OutputFile, is_same_file, is_standard_output};
use flipstack_host::messages::{Failure, printable, warn};
use strip_packer::Packing;

use super::arguments::Arguments;
use super::input::Input;

pub struct Outputs<'a> {
    level: Option<OutputTarget<'a>>,
    picture: Option<OutputTarget<'a>>,
}

impl<'a> Outputs<'a> {
    pub fn open(arguments: &'a Arguments) -> Result<Self, Failure> {
        let (level, picture) = (arguments.out.as_deref(), arguments.png.as_deref());
        if let (Some(level), Some(picture)) = (level, picture)
            && (is_same_file(level, picture) || absolute(level).ok() == absolute(picture).ok())
        {
            let message =
                format!("--out and --png name the same file: {}", printable(level.display()));
            return Err(Failure::Usage(message));
        }
        let open = |path: Option<&'a Path>, check: Check| {
            path.map(|path| OutputTarget::open(path, check, arguments)).transpose()
        };
        Ok(Self {
            level: open(level, check_holds_level)?,
            picture: open(picture, check_holds_png)?,
        })
    }

    /// Writes each file, even if the other fails.
    pub fn write(self, input: &Input, packing: &Packing) -> Result<(), Failure> {
        let blocks = input.blocks(packing);
        if self.level.is_some() && input.is_level && packing.height > 1.0 + TOLERANCE {
            warn("the packing is higher than 1, so it sticks out of the box.");
        }
        let level = self.level.map_or(Ok(()), |output| output.write(Ok(level_text(&blocks))));
        let picture = self.picture.map_or(Ok(()), |output| {
            output.write(block_art::png(&blocks, input.problem.width(), packing.height))
        });
        level.and(picture)
    }
}

/// Refuses an output that would replace a file of another kind.
type Check = fn(&OutputFile, &Path) -> io::Result<()>;

fn check_holds_png(output: &OutputFile, path: &Path) -> io::Result<()> {
    output.check_old_contents("a PNG picture", || {
        let mut start = [0; 8];
        let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
        read.is_ok() && start == *b"\x89PNG\r\n\x1a\n"
    })
}

struct OutputTarget<'a> {
    path: &'a Path,
    file: OutputFile,
}

impl<'a> OutputTarget<'a> {
    fn open(path: &'a Path, check: Check, arguments: &Arguments) -> Result<Self, Failure> {
        let name = printable(path.display());
        if is_same_file(path, &arguments.file) {
            return Err(Failure::Usage(format!("The output would overwrite the input: {name}")));
        }
        if arguments.json && is_standard_output(path) {
            return Err(Failure::Usage(format!("--json needs standard output to itself: {name}")));
        }
        let refusal =
            |error| Failure::Runtime(format!("Failed to open output file: {name}\n{error}"));
        let file = OutputFile::open(path).map_err(refusal)?;
        if !arguments.force {
            check(&file, path).map_err(refusal)?;
        }
        Ok(Self { path, file })
    }

    fn write(self, contents: io::Result<Vec<u8>>) -> Result<(), Failure> {
        let name = printable(self.path.display());
        contents.and_then(|contents| self.file.write(&contents)).map_err(|error| {
            match error.kind() {
                io::ErrorKind::BrokenPipe => Failure::Terminal(error),
                _ => Failure::Runtime(format!("Failed to write output file: {name}\n{error}")),
            }
        })
    }
}
