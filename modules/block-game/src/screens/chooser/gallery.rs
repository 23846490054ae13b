//! The tiles on show. Levels that must be read or generated come in from another thread.

use flipstack_host::job::Job;
use flipstack_host::module::Context;

use super::tile::{Preview, Source, Tile};
use crate::level::Level;
use crate::records::Records;

#[derive(Default)]
pub struct Gallery {
    tiles: Vec<Tile>,
    reader: Option<Job<(usize, Option<Level>)>>,
}

impl Gallery {
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// A tile that was already on show keeps its picture until the new one is ready.
    pub fn show(&mut self, sources: Vec<Source>, records: &Records, context: &Context) {
        let tile = |source: Source| {
            let old = self.tiles.iter().find(|old| old.source == source);
            let preview = match source {
                Source::BuiltIn(level) => {
                    Some(Preview::of(&level.into(), records, context.store()))
                }
                _ => old.and_then(|old| old.preview.clone()),
            };
            Tile { source, preview }
        };
        self.tiles = sources.iter().cloned().map(tile).collect();

        let mut slow: Vec<(usize, Source)> = sources.into_iter().enumerate().collect();
        slow.retain(|(_, source)| !matches!(source, Source::BuiltIn(_)));
        self.reader = (!slow.is_empty()).then(|| {
            context.spawn(move |reporter| {
                for (index, source) in slow.iter().take_while(|_| !reporter.is_cancelled()) {
                    reporter.send((*index, source.open().ok()));
                }
            })
        });
    }

    pub fn poll(&mut self, records: &Records, context: &Context) {
        for (index, level) in self.reader.iter().flat_map(Job::reports) {
            let preview = level.map(|level| Preview::of(&level, records, context.store()));
            self.tiles[index].preview = preview;
        }
    }
}
