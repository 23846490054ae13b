//! Keeps each match in a file of its own, named by its time, and lists those files.
//!
//! There is no index. A list reads the names, and then only the files that it shows. The launcher
//! reads only a small file of bookmarks.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

use flip_core::match_file::MatchFile;
use flipstack_host::store::{Store, Stored};
use flipstack_host::{disk, history};
use serde::{Deserialize, Serialize};

const UNFINISHED: &str = "flip/unfinished";
const LINKED: &str = "flip/linked";
const FINISHED: &str = "flip/finished";
/// Apart from the player's own, so that nothing that counts results can find them.
const IMPORTED: &str = "flip/imported";

/// The microsecond at which a match was first saved, or at which it ended or was imported.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MatchId(pub u64);

impl MatchId {
    pub fn fresh() -> Self {
        static LAST: AtomicU64 = AtomicU64::new(0);
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        LAST.fetch_max(now.as_micros() as u64, Ordering::Relaxed);
        Self(LAST.fetch_add(1, Ordering::Relaxed) + 1)
    }

    /// The name of its journal while it is unfinished. Opening a journal lists its folder, so they
    /// are spread over 61 folders. A prime spreads them evenly even if the clock counts in tens.
    pub fn journal(self) -> String {
        format!("{UNFINISHED}/{}/{}", self.0 % 61, self.0)
    }

    /// The name of its journal while it is played between two machines.
    pub fn ledger(self) -> String {
        format!("{LINKED}/{}", self.0)
    }

    fn file(self) -> String {
        format!("{FINISHED}/{}", self.0)
    }

    fn imported_file(self) -> String {
        format!("{IMPORTED}/{}", self.0)
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Bookmarks {
    /// The unfinished match that was played last.
    pub latest: Option<MatchId>,
    /// Finished matches that have yet to be analysed for the player's records.
    pub unanalysed: Vec<MatchId>,
}

impl Stored for Bookmarks {}

crate::storage::kept_in_file!(Bookmarks, "flip/bookmarks");

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Lines", try_from = "Lines")]
struct Finished(MatchFile);

/// A finished match is kept as the lines of its match file.
#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
enum Lines {
    /// The player at this machine is player 1 in the file.
    Own(Vec<String>),
    AsGuest {
        as_guest: Vec<String>,
    },
}

impl Stored for Finished {}
impl Stored for Lines {}

impl Lines {
    /// Equal for two files with the same date, players, terms, rolls and moves.
    fn fingerprint(&self) -> u64 {
        const IGNORED: [&str; 5] = ["Seed:", "Swapped:", "Aided:", "Copy:", "#"];
        let (Self::Own(lines) | Self::AsGuest { as_guest: lines }) = self;
        let mut hasher = DefaultHasher::new();
        let counts = |line: &&String| !IGNORED.iter().any(|start| line.starts_with(start));
        lines.iter().filter(counts).for_each(|line| line.hash(&mut hasher));
        hasher.finish()
    }
}

impl From<Finished> for Lines {
    fn from(Finished(file): Finished) -> Self {
        let lines = file.to_string().lines().map(String::from).collect();
        if file.guest_is_first { Self::AsGuest { as_guest: lines } } else { Self::Own(lines) }
    }
}

impl TryFrom<Lines> for Finished {
    type Error = <MatchFile as std::str::FromStr>::Err;

    fn try_from(lines: Lines) -> Result<Self, Self::Error> {
        Ok(Self(match lines {
            Lines::Own(lines) => lines.join("\n").parse()?,
            Lines::AsGuest { as_guest } => {
                as_guest.join("\n").parse::<MatchFile>()?.seen_from_other_seat()
            }
        }))
    }
}

/// Replaces any match with this id.
pub fn save_finished(id: MatchId, file: MatchFile, store: &Store) {
    let _transaction = store.transaction();
    let counts = !file.is_copy;
    store.save(&id.file(), Finished(file));
    if counts {
        Bookmarks::update(store, move |bookmarks| bookmarks.unanalysed.push(id));
    }
}

pub fn load_finished(id: MatchId, store: &Store) -> Option<MatchFile> {
    store.load(&id.file()).map(|Finished(file)| file)
}

pub fn delete_finished(id: MatchId, store: &Store) {
    store.remove::<Finished>(&id.file());
}

/// Where the archive has a match that was to be imported.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Import {
    pub id: MatchId,
    /// False if it was there already, as an imported match or a finished one of the player's own.
    pub is_new: bool,
}

/// Adds the matches that the archive lacks. It reads every finished and imported one to know.
pub fn import(files: Vec<MatchFile>, store: &Store) -> Vec<Import> {
    let own = ids_in(FINISHED, store).map(|id| (id, id.file()));
    let all = own.chain(ids_in(IMPORTED, store).map(|id| (id, id.imported_file())));
    let mut known: HashMap<_, _> = all
        .filter_map(|(id, name)| Some((store.load::<Lines>(&name)?.fingerprint(), id)))
        .collect();
    let add = |file| {
        let (file, fresh) = (Finished(file), MatchId::fresh());
        let id = *known.entry(Lines::from(file.clone()).fingerprint()).or_insert(fresh);
        if id == fresh {
            store.save(&id.imported_file(), file);
        }
        Import { id, is_new: id == fresh }
    };
    files.into_iter().map(add).collect()
}

pub fn load_imported(id: MatchId, store: &Store) -> Option<MatchFile> {
    store.load(&id.imported_file()).map(|Finished(file)| file)
}

pub fn delete_imported(id: MatchId, store: &Store) {
    store.remove::<Finished>(&id.imported_file());
}

/// The imported matches, the latest first.
pub fn imported(store: &Store) -> Vec<MatchId> {
    newest_first(ids_in(IMPORTED, store).collect())
}

/// Whether any match is finished, without reading all their names.
pub fn has_finished(store: &Store) -> bool {
    ids_in(FINISHED, store).next().is_some()
}

/// The finished matches, newest first.
pub fn finished(store: &Store) -> Vec<MatchId> {
    newest_first(ids_in(FINISHED, store).collect())
}

/// The unfinished local matches, newest first.
pub fn unfinished(store: &Store) -> Vec<MatchId> {
    let folders = store.names_in(UNFINISHED).map(|name| format!("{UNFINISHED}/{name}"));
    newest_first(folders.flat_map(|folder| ids_in(&folder, store)).collect())
}

/// A ledger holds secrets, so on Unix its folder is closed to other users. Any failure shows when
/// the ledger itself is written.
pub fn prepare_for_ledgers(store: &Store) {
    store.create_folder(LINKED).iter().for_each(|folder| disk::make_private(folder));
}

/// The unfinished matches between two machines, newest first.
pub fn linked(store: &Store) -> Vec<MatchId> {
    newest_first(ids_in(LINKED, store).collect())
}

/// Moves the bookmark to another match, if it is on this one, which has ended or been deleted.
pub fn forget_unfinished(id: MatchId, store: &Store) {
    // Another copy of the program may have left a version of its own.
    if Bookmarks::load(store).latest == Some(id)
        && history::count_versions(store, &id.journal()) < 2
    {
        let next = unfinished(store).into_iter().find(|&other| other != id);
        Bookmarks::update(store, move |bookmarks| {
            if bookmarks.latest == Some(id) {
                bookmarks.latest = next;
            }
        });
    }
}

fn ids_in(folder: &str, store: &Store) -> impl Iterator<Item = MatchId> + use<> {
    store.names_in(folder).filter_map(|name| name.parse().ok().map(MatchId))
}

fn newest_first(mut ids: Vec<MatchId>) -> Vec<MatchId> {
    ids.sort_unstable_by(|a, b| b.cmp(a));
    ids.dedup();
    ids
}
