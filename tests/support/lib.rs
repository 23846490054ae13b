//! What the tests of the modules share.

pub mod by_ear;
mod catalogue;
pub mod gamepad;
mod inputs;
mod tour;

use std::fs;
use std::path::{Path, PathBuf};

pub use catalogue::assert_catalogue_matches_code;
use flipstack_host::Registry;
use flipstack_host::harness::Harness;
pub use inputs::any_input;
pub use tour::Tour;

pub fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

/// A run whose data folder has been filled since it began, so that nothing is migrated yet.
pub fn with_fixture(registry: &Registry, version: u32) -> Harness {
    let (harness, fixture) = (Harness::new(registry), fixture(version));
    for from in files_below(&fixture) {
        let to = harness.home().join(from.strip_prefix(&fixture).unwrap());
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
    }
    harness
}

/// Types letters and digits. A line end is Enter.
pub fn keys(harness: &mut Harness, keys: &str) {
    use flipstack_host::input::Key::{Char, Enter};
    keys.chars().for_each(|key| harness.key(if key == '\n' { Enter } else { Char(key) }));
}

/// Makes every write fail until it is dropped. Permissions would not stop root, but a file in the
/// data folder's place stops everyone.
pub struct FailingDisk(PathBuf);

impl FailingDisk {
    pub fn under(harness: &mut Harness) -> Self {
        harness.context().store().flush();
        fs::rename(harness.home(), harness.home().with_extension("away")).unwrap();
        fs::write(harness.home(), "").unwrap();
        Self(harness.home().into())
    }
}

impl Drop for FailingDisk {
    fn drop(&mut self) {
        // The writer makes the folder anew if it finds none, so the swap may take several tries.
        while fs::rename(self.0.with_extension("away"), &self.0).is_err() {
            fs::remove_file(&self.0).or_else(|_| fs::remove_dir_all(&self.0)).ok();
        }
    }
}

/// The data folder that a release stored in this format version.
pub fn fixture(version: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../fixtures/version-{version}"))
}

/// The launcher of a player whose data was saved in this format version.
pub fn returning_player(registry: &Registry, version: u32) -> Harness {
    with_fixture(registry, version).restart()
}
