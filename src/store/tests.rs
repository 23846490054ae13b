use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use proptest::prelude::*;
use rand::Rng;
use serde::Deserialize;
use tempfile::TempDir;

use super::*;
use crate::harness::seeded_cases;
use crate::seed::Seed;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct Tally(Vec<u32>);

impl Stored for Tally {
    fn is_valid(&self) -> bool {
        self.0.is_sorted()
    }
}

fn store(root: &Path) -> Store {
    Store::new(Some(root.into()), Waker::default())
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
        assert!(matches!(&store.take_notices()[..], [notice] if notice.contains(&aside)));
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
    assert!(matches!(&store.take_notices()[..], [notice] if notice.contains("newer")));
    assert_eq!(fs::read_to_string(home.path().join("tally.json")).unwrap(), newer);
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice_and_play_goes_on() {
    // Permissions would not stop root, and a file in the folder's way stops everyone.
    let obstacle = tempfile::NamedTempFile::new().unwrap();
    for store in [store(&obstacle.path().join("home")), Store::new(None, Waker::default())] {
        assert_eq!([count_one(&store), count_one(&store)], [1, 2]);
        store.save("other", Tally(vec![5]));
        store.flush();
        assert_eq!(store.load("other"), Some(Tally(vec![5])));
        assert!(
            matches!(&store.take_notices()[..], [notice] if notice.contains("cannot be saved"))
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_keeps_the_old_file_and_catches_up_once_there_is_room() {
    let home = TempDir::new().unwrap();
    let store = store(home.path());
    let on_disk = || self::store(home.path()).load::<Tally>("tally").unwrap().0.len();
    count_one(&store);
    store.flush();

    let temporary = home.path().join("tally.tmp");
    std::os::unix::fs::symlink("/dev/full", &temporary).unwrap();
    assert_eq!([count_one(&store), count_one(&store)], [2, 3]);
    store.flush();
    assert_eq!((on_disk(), store.take_notices().len()), (1, 1));

    fs::remove_file(temporary).unwrap();
    store.flush();
    assert_eq!(on_disk(), 3);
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
        std::thread::sleep(Duration::from_micros(rng.random_range(0..20_000)));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let saved: usize =
            first.into_iter().chain(reports).filter_map(|line| line.parse().ok()).max().unwrap();
        let store = store(home.path());
        assert!(store.load::<Tally>("tally").unwrap().0.len() >= saved);
        assert!(store.take_notices().is_empty());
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
        prop_assert_eq!(store.load::<Settings>(Settings::FILE).is_none(), store.take_notices().len() == 1);
        let kept = |name| fs::read(home.path().join(name)).is_ok_and(|kept| kept == bytes);
        prop_assert!(kept("settings.json") || kept("settings.damaged-1.json"));
    }
}
