//! A pack of built-in levels.

use blocks::catalog::{BuiltInLevel, LevelSet};

use super::layout::PAGE;
use super::section::Section;
use super::tile::Source;
use crate::records::Records;
use crate::screens::progress::stars_of;

pub struct PackSection {
    pack: &'static LevelSet,
    page: usize,
}

impl PackSection {
    /// Open at the first level that has no star.
    pub fn new(pack: &'static LevelSet, records: &Records) -> Self {
        Self { pack, page: first_unstarred(&pack.levels, records).unwrap_or(0) / PAGE }
    }

    pub fn is_done(&self, records: &Records) -> bool {
        first_unstarred(&self.pack.levels, records).is_none()
    }

    fn levels(&self) -> &'static [BuiltInLevel] {
        self.pack.levels.chunks(PAGE).nth(self.page).unwrap_or_default()
    }
}

fn first_unstarred(levels: &[BuiltInLevel], records: &Records) -> Option<usize> {
    levels.iter().position(|level| records.rating(level.id).stars == 0)
}

impl Section for PackSection {
    fn title(&self) -> &str {
        &self.pack.title
    }

    fn sources(&self) -> Vec<Source> {
        self.levels().iter().map(Source::BuiltIn).collect()
    }

    fn suggestion(&self, records: &Records) -> usize {
        first_unstarred(self.levels(), records).unwrap_or(0)
    }

    fn caption(&self, records: &Records) -> String {
        format!("{}   ★ {}", self.pack.description, stars_of(&self.pack.levels, records))
    }

    fn turns(&self) -> Option<[(&'static str, bool); 2]> {
        let pages = self.pack.levels.len().div_ceil(PAGE);
        (pages > 1).then_some([("Easier", self.page > 0), ("Harder", self.page + 1 < pages)])
    }

    fn turn(&mut self, by: i8) {
        self.page = self.page.saturating_add_signed(by.into());
    }
}
