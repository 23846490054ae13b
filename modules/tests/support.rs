use std::fs;
use std::path::{Path, PathBuf};

use crate::harness::Harness;
use crate::module::{Payload, Request};
use crate::modules::blocks::TitledLevel;
use crate::modules::blocks::files::parse_level;
use crate::modules::registry;

pub fn first_run() -> Harness {
    Harness::new(registry())
}

pub fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

/// The launcher of a player whose data was saved in this format version.
pub fn returning_player(version: u32) -> Harness {
    with_fixture(version).restart()
}

/// A run whose data folder has been filled since it began, so that nothing is migrated yet.
pub fn with_fixture(version: u32) -> Harness {
    let (harness, fixture) = (first_run(), format!("tests/fixtures/version-{version}"));
    for from in files_below(fixture.as_ref()) {
        let to = harness.home().join(from.strip_prefix(&fixture).unwrap());
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
    }
    harness
}

/// The launcher of a player who has a rating, and five mistakes from an earlier day to retry.
pub fn practised_player() -> Harness {
    let harness = first_run();
    fs::create_dir_all(harness.home().join("flip")).unwrap();
    for file in ["flip/progress.json", "flip/mistakes.json", "flip/puzzle-rating.json"] {
        fs::copy(Path::new("tests/fixtures/version-2").join(file), harness.home().join(file))
            .unwrap();
    }
    harness.restart()
}

/// Opens a level in BlockGame, and waits for its par.
pub fn play_level(harness: &mut Harness, title: &str, text: &str) {
    let level = TitledLevel::new(title, parse_level(text.as_bytes()).unwrap());
    harness.open("block-game", Request::Value(Payload::new(level)));
    harness.settle();
}

/// Types letters and digits. A line end is Enter.
pub fn keys(harness: &mut Harness, keys: &str) {
    use crate::input::Key::{Char, Enter};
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
