use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use flipstack_base::testing::seeded_cases;
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::*;
use crate::draws;
use crate::seed::Seed;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct Tally(Vec<u32>);

impl Stored for Tally {
    fn is_valid(&self) -> bool {
        self.0.is_sorted()
    }
}

fn store(root: &Path) -> Store {
    Store::new(Some(root.into()), Inbox::default())
}

fn notices(store: &Store) -> Vec<String> {
    store.writer.folder.inbox.take_notices()
}

fn count_one(store: &Store) -> usize {
    store.update("tally", |tally: &mut Tally| tally.0.push(tally.0.len() as u32)).0.len()
}

#[test]
fn a_value_is_there_at_once_and_in_the_next_run() {
    let home = TempDir::new().unwrap();
    let first = store(home.path());
    first.save("game/tally", Tally(vec![1, 2]));
    assert_eq!(first.load("game/tally"), Some(Tally(vec![1, 2])));
    drop(first);

    let second = store(home.path());
    assert_eq!(second.load("game/tally"), Some(Tally(vec![1, 2])));
    second.remove::<Tally>("game/tally");
    assert_eq!(second.load::<Tally>("game/tally"), None);
    second.flush();
    assert_eq!(fs::read_dir(home.path().join("game")).unwrap().count(), 0);
}

#[test]
fn damaged_files_are_set_aside_whole_with_a_notice() {
    let home = TempDir::new().unwrap();
    let damaged = [
        "",
        "{\"version\": 1, \"data\": [1,",
        "{\"version\": 1, \"data\": [2, 1]}",
        "{\"version\": 0, \"data\": []}",
    ];
    for (text, number) in damaged.into_iter().zip(1..) {
        fs::write(home.path().join("tally.json"), text).unwrap();
        let store = store(home.path());
        assert_eq!(store.load::<Tally>("tally"), None);
        let aside = format!("tally.damaged-{number}.json");
        assert!(matches!(&notices(&store)[..], [notice] if notice.contains(&aside)));
        assert_eq!(fs::read_to_string(home.path().join(aside)).unwrap(), text);
    }
}

#[test]
fn saving_over_a_damaged_file_sets_it_aside_too() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("tally.json"), "precious").unwrap();
    store(home.path()).save("tally", Tally(vec![1]));
    assert_eq!(fs::read_to_string(home.path().join("tally.damaged-1.json")).unwrap(), "precious");
}

#[test]
fn a_newer_file_is_never_touched() {
    let home = TempDir::new().unwrap();
    let newer = "{\"version\": 2, \"data\": {\"shape\": \"unknown\"}}";
    fs::write(home.path().join("tally.json"), newer).unwrap();
    let store = store(home.path());
    assert_eq!([count_one(&store), count_one(&store)], [1, 2]);
    store.save("tally", Tally(vec![]));
    store.flush();
    store.remove::<Tally>("tally");
    store.flush();
    assert!(matches!(&notices(&store)[..], [notice] if notice.contains("newer")));
    assert_eq!(fs::read_to_string(home.path().join("tally.json")).unwrap(), newer);
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice_and_play_goes_on() {
    // Permissions would not stop root, and a file in the folder's way stops everyone.
    let obstacle = tempfile::NamedTempFile::new().unwrap();
    for store in [store(&obstacle.path().join("home")), Store::new(None, Inbox::default())] {
        assert_eq!([count_one(&store), count_one(&store)], [1, 2]);
        store.save("other", Tally(vec![5]));
        store.flush();
        assert_eq!(store.load("other"), Some(Tally(vec![5])));
        assert!(matches!(&notices(&store)[..], [notice] if notice.contains("cannot be saved")));
    }
}

#[test]
fn an_older_file_is_migrated_and_rewritten_only_when_it_changes() {
    #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
    struct Total(u32);

    impl Stored for Total {
        const VERSION: u32 = 2;

        fn migrate(older: &Older) -> Option<Self> {
            older.read().map(|Tally(counts)| Self(counts.iter().sum()))
        }
    }

    let home = TempDir::new().unwrap();
    store(home.path()).save("tally", Tally(vec![3, 4]));
    assert_eq!(store(home.path()).load("tally"), Some(Total(7)));
    assert_eq!(store(home.path()).load("tally"), Some(Tally(vec![3, 4])));
    store(home.path()).update("tally", |total: &mut Total| total.0 += 1);
    assert_eq!(store(home.path()).load("tally"), Some(Total(8)));
}

#[test]
fn a_file_that_fails_holds_up_no_other_and_catches_up_later() {
    let home = TempDir::new().unwrap();
    let (store, obstacle) = (store(home.path()), home.path().join("game"));
    fs::write(&obstacle, "").unwrap();
    store.save("game/tally", Tally(vec![1]));
    count_one(&store);
    assert!(!store.flush() && store.failure().is_some());
    assert_eq!(self::store(home.path()).load("tally"), Some(Tally(vec![0])));

    fs::remove_file(obstacle).unwrap();
    assert!(store.flush() && store.failure().is_none());
    assert_eq!(self::store(home.path()).load("game/tally"), Some(Tally(vec![1])));
}

#[test]
fn two_copies_keep_each_other_s_records() {
    let home = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let store = store(home.path());
                (0..25).for_each(|_| _ = count_one(&store));
            });
        }
    });
    assert_eq!(store(home.path()).load("tally"), Some(Tally((0..50).collect())));
}

fn count_in(names: &[&str], store: &Store) {
    let _transaction = store.transaction();
    for name in names {
        store.update(name, |tally: &mut Tally| tally.0.push(tally.0.len() as u32));
    }
}

fn counts<const N: usize>(names: [&str; N], store: &Store) -> [usize; N] {
    names.map(|name| store.load(name).map_or(0, |Tally(counts)| counts.len()))
}

#[test]
fn a_transaction_is_whole_even_if_finishing_it_is_interrupted_too() {
    for (first, second) in (0..6).flat_map(|first| (0..6).map(move |second| (first, second))) {
        let home = TempDir::new().unwrap();
        for writes in [first, second] {
            let store = store(home.path());
            store.set_fault(Some(Fault::after(writes, FaultKind::AllFiles)));
            count_in(&["a", "game/b", "a"], &store);
            store.flush();
        }
        let [a, b] = counts(["a", "game/b"], &store(home.path()));
        assert!(a == 2 * b && b >= usize::from(first > 0), "{a} and {b} after {first}, {second}");
        assert!(!home.path().join("pending.json").exists());
    }
}

#[test]
fn a_transaction_that_cannot_begin_holds_up_only_later_changes_to_its_files() {
    let home = TempDir::new().unwrap();
    let store = store(home.path());
    store.set_fault(Some(Fault::after(0, FaultKind::OneFile)));
    [&["a", "b"][..], &["b"], &["c"]].iter().for_each(|names| count_in(names, &store));
    assert!(!store.flush());
    assert_eq!(counts(["a", "b", "c"], &self::store(home.path())), [0, 0, 1]);
    store.set_fault(None);
    assert!(store.flush());
    assert_eq!(counts(["a", "b", "c"], &self::store(home.path())), [1, 2, 1]);
}

#[test]
fn a_file_that_cannot_be_written_keeps_its_changes_from_run_to_run() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("game"), "").unwrap();
    for names in [&["a", "game/b"][..], &["game/b"], &["a"]] {
        let store = store(home.path());
        count_in(names, &store);
        assert!(!store.flush() && store.failure().unwrap().contains("b.json"));
    }
    fs::remove_file(home.path().join("game")).unwrap();
    assert_eq!(counts(["a", "game/b"], &store(home.path())), [2, 2]);
    assert!(home.path().join("game/b.json").exists());
}

#[test]
fn a_listing_has_the_files_that_are_committed_and_not_yet_in_place() {
    let home = TempDir::new().unwrap();
    let names = |store: &Store| Vec::from_iter(BTreeSet::from_iter(store.names_in("game")));
    let first = store(home.path());
    count_in(&["game/a", "game/old", "game/inner/c", "games/d"], &first);
    assert_eq!(names(&first), ["a", "inner", "old"]);
    first.flush();
    for stray in [".flipstack-1.tmp", "e.damaged-1.json"] {
        fs::write(home.path().join("game").join(stray), "").unwrap();
    }

    // Only the list is written, in this run and the next.
    first.set_fault(Some(Fault::after(1, FaultKind::AllFiles)));
    let transaction = first.transaction();
    first.save("game/b", Tally(vec![1]));
    first.remove::<Tally>("game/old");
    drop(transaction);
    assert!(!first.flush() && !home.path().join("game/b.json").exists());
    let second = store(home.path());
    second.set_fault(Some(Fault::after(0, FaultKind::AllFiles)));
    assert_eq!([names(&first), names(&second)], [["a", "b", "inner"]; 2]);
}

#[test]
fn a_newer_file_does_not_hold_up_the_rest_of_its_transaction() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("a.json"), r#"{"version": 2}"#).unwrap();
    let store = store(home.path());
    (0..2).for_each(|_| count_in(&["a", "b"], &store));
    assert!(!store.flush());
    assert_eq!(counts(["a", "b"], &self::store(home.path())), [0, 2]);
}

#[test]
fn a_list_that_leads_out_of_the_folder_is_set_aside() {
    let outer = TempDir::new().unwrap();
    let (home, precious) = (outer.path().join("home"), outer.path().join("precious"));
    let edit = (std::ffi::OsString::from("../precious"), "remove");
    let list = serde_json::json!({ "version": 1, "data": [edit] });
    fs::create_dir(&home).unwrap();
    fs::write(home.join("pending.json"), list.to_string()).unwrap();
    fs::write(&precious, "").unwrap();
    count_one(&store(&home));
    assert!(precious.exists() && home.join("pending.damaged-1.json").exists());
}

#[test]
fn a_file_over_its_limit_is_named_and_left_untouched() {
    let home = TempDir::new().unwrap();
    let (path, length) = (home.path().join("settings.json"), Settings::MAX_BYTES + 1);
    fs::File::create(&path).unwrap().set_len(length).unwrap();
    let store = store(home.path());
    assert_eq!(store.load::<Settings>(Settings::FILE), None);
    store.save(Settings::FILE, Settings::default());
    assert!(!store.flush());
    let words = "settings.json is over its limit of 1 MiB";
    assert!(matches!(&notices(&store)[..], [notice] if notice.contains(words)));
    assert_eq!(path.metadata().unwrap().len(), length);
}

/// The test runs itself again as the process to be killed.
#[test]
fn a_kill_at_any_moment_loses_no_finished_save() {
    const VICTIM_HOME: &str = "FLIPSTACK_TEST_VICTIM_HOME";
    if let Some(home) = std::env::var_os(VICTIM_HOME) {
        let store = store(home.as_ref());
        loop {
            let count = count_one(&store);
            store.flush();
            eprintln!("{count}");
        }
    }

    let home = TempDir::new().unwrap();
    store(home.path()).save("tally", Tally((0..5000).collect()));
    let mut rng = Seed(1).rng();
    for _ in 0..25 {
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["a_kill_at_any_moment_loses_no_finished_save", "--nocapture"])
            .env(VICTIM_HOME, home.path())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut reports = BufReader::new(victim.stderr.take().unwrap()).lines().map(Result::unwrap);
        let first = reports.next();
        std::thread::sleep(Duration::from_micros(draws::below(20_000, &mut rng).into()));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let saved: usize =
            first.into_iter().chain(reports).filter_map(|line| line.parse().ok()).max().unwrap();
        let store = store(home.path());
        assert!(store.load::<Tally>("tally").unwrap().0.len() >= saved);
        assert!(notices(&store).is_empty());
    }
}

proptest! {
    #![proptest_config(seeded_cases(128))]

    #[test]
    fn a_garbled_file_is_read_or_kept(at: prop::sample::Index, junk in prop::collection::vec(any::<u8>(), 0..4)) {
        let home = TempDir::new().unwrap();
        let envelope = serde_json::json!({ "version": 1, "data": Settings::default() });
        let mut bytes = envelope.to_string().into_bytes();
        let at = at.index(bytes.len());
        bytes.splice(at..=at, junk);
        fs::write(home.path().join("settings.json"), &bytes).unwrap();

        let store = store(home.path());
        prop_assert_eq!(store.load::<Settings>(Settings::FILE).is_none(), notices(&store).len() == 1);
        let kept = |name| fs::read(home.path().join(name)).is_ok_and(|kept| kept == bytes);
        prop_assert!(kept("settings.json") || kept("settings.damaged-1.json"));
    }
}
