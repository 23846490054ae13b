//! Times the binary as it creates and checks levels of 100,000 blocks, an edit among as many in the
//! editor, and the counting of the solutions of twelve pieces.
//!
//! `cargo bench --bench big_levels`, with `-- commands`, `-- editor` or `-- solutions` for one part.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use block_ui::EditLevel;
use blocks::analysis::{self, Solutions};
use blocks::files::{MAX_BLOCKS, level_text};
use blocks::generate::{Count, Extras, Kind, Palette, Recipe, Sizes};
use blocks::testing::{block, cut_at_random};
use blocks::{BlockKind, RandomStream};
use flipstack::harness::Harness;
use flipstack::input::Key;
use flipstack::ui::Role;
use flipstack::{Block, Rgb, Seed};

const RUNS: usize = 9;

const FITS: u64 = 100;

fn main() -> std::io::Result<()> {
    let chosen: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let is_chosen = |part: &str| chosen.is_empty() || chosen.iter().any(|it| it == part);
    if is_chosen("editor") {
        editor();
    }
    if is_chosen("solutions") {
        solutions();
    }
    if is_chosen("commands") { commands() } else { Ok(()) }
}

fn commands() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    fs::write(folder.join("colors"), include_str!("../assets/colors.txt"))?;
    let write = |name: &str, shape: fn(f64) -> [f64; 4]| {
        let blocks = (0..MAX_BLOCKS).map(|index| {
            let [x, y, width, height] = shape((index as f64 + 0.5) / MAX_BLOCKS as f64);
            Block::new(x, y, width, height, Rgb::new(0, 128, 128))
        });
        fs::write(folder.join(name), level_text(&blocks.collect::<Vec<_>>()))
    };
    write("rows", |at| [0.5, at, 1.0, 1e-5])?;
    write("columns", |at| [at, 0.5, 1e-5, 1.0])?;

    println!("| 100,000 blocks | Median of {RUNS} runs |\n| --- | --- |");
    let create = "create-blocks --no-window --seed 1 colors";
    for (job, arguments) in [
        ("Create, heavily overlapping", format!("{create} heap 100000")),
        ("Create a perfect fit", format!("{create} pieces 100000 --kind perfect-fit")),
        ("Check, heavily overlapping", "block-game --check heap".to_owned()),
        ("Check, tiny pieces", "block-game --check pieces".to_owned()),
        ("Check, touching rows", "block-game --check rows".to_owned()),
        ("Check, touching columns", "block-game --check columns".to_owned()),
    ] {
        let mut times: Vec<Duration> = (0..RUNS).map(|_| time(folder, &arguments)).collect();
        times.sort();
        println!("| {job} | {} ms |", times[RUNS / 2].as_millis());
    }
    Ok(())
}

fn time(folder: &Path, arguments: &str) -> Duration {
    let mut command = Command::new(env!("CARGO_BIN_EXE_flipstack"));
    command.args(arguments.split(' ')).current_dir(folder).env("FLIPSTACK_HOME", folder);
    let start = Instant::now();
    let output = command.output().expect("the binary starts");
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    start.elapsed()
}

/// How long `work` takes in milliseconds: by the clock, and on Linux in this thread's CPU time.
fn measure(work: impl FnOnce()) -> [f64; 2] {
    let cpu = || {
        // The kernel brings the figure up to date when the thread yields.
        std::thread::yield_now();
        let statistics = fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
        statistics.split(' ').next().and_then(|it| it.parse().ok()).unwrap_or(f64::NAN) / 1e6
    };
    let (before, start) = (cpu(), Instant::now());
    work();
    [start.elapsed().as_secs_f64() * 1e3, cpu() - before]
}

/// The median and the slowest by the clock, and then in CPU time, as cells of a table.
fn summary(mut times: Vec<[f64; 2]>) -> String {
    let cells = [0, 1].map(|kind| {
        times.sort_by(|a, b| a[kind].total_cmp(&b[kind]));
        format!("{:.1} ms | {:.1} ms", times[times.len() / 2][kind], times[times.len() - 1][kind])
    });
    cells.join(" | ")
}

fn recipe(kind: Kind, count: usize, seed: u64) -> Recipe {
    let count = Count::new(count).expect("a count in range");
    let sizes = if kind == Kind::Scatter { Sizes::DEFAULT } else { Sizes::suited_to(count) };
    Recipe {
        kind,
        extras: Extras::None,
        count,
        sizes,
        palette: Palette::Carnival,
        seed: Seed(seed),
    }
}

/// Each time covers the input, the saving, the view and the painted frame.
fn editor() {
    println!("| Among 100,000 blocks | Edit | Median | Slowest | CPU: median | Slowest |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for (name, kind) in [("Overlapping", Kind::Scatter), ("A perfect fit", Kind::PerfectFit)] {
        // This leaves room for the blocks that the edits add.
        let level = recipe(kind, MAX_BLOCKS - 200, 1).generate();
        let mut editor = Harness::new(flipstack::registry());
        editor.resize(1280, 800);
        editor.hand_over(EditLevel::new(name, level.solution.unwrap_or(level.blocks)));
        let board =
            editor.controls().iter().find(|it| it.role == Role::Board).expect("a box").place;
        let at = |run: usize| board.at(0.3 + 0.04 * run as f32, 0.7);
        let keys = |keys: &'static [Key]| {
            move |editor: &mut Harness, _| keys.iter().for_each(|&key| editor.key(key))
        };
        let (undo, select_all) = (Key::Char('z').ctrl(), Key::Char('a').ctrl());
        let mut time = |edit: &str,
                        prepare: &dyn Fn(&mut Harness, usize),
                        act: &dyn Fn(&mut Harness, usize)| {
            let once = |run| {
                editor.key('d');
                editor.click(at(run));
                prepare(&mut editor, run);
                editor.frame();
                let time = measure(|| {
                    act(&mut editor, run);
                    editor.frame();
                });
                editor.key(undo);
                editor.assert_shows("Blocks 99,800");
                editor.advance(Duration::from_millis(600));
                time
            };
            println!("| {name} | {edit} | {} |", summary((0..RUNS).map(once).collect()));
        };
        let drag = |editor: &mut Harness, run| {
            editor.press(at(run));
            editor.point_at(at(run).offset(0.0, 60.0));
        };
        let release = |editor: &mut Harness, run| editor.release(at(run).offset(0.0, 60.0));
        time("Move by a key", &keys(&[]), &keys(&[Key::Up]));
        time("End a drag", &drag, &release);
        time("Colour", &keys(&[]), &keys(&[Key::Char('k')]));
        time("Add", &keys(&[]), &keys(&[Key::Char('a')]));
        time("Delete", &keys(&[]), &keys(&[Key::Delete]));
        time(
            "Cut across many",
            &|editor, run| {
                editor.key('x');
                drag(editor, run)
            },
            &release,
        );
        time("Delete 250", &|editor, _| editor.key(select_all), &keys(&[Key::Delete]));
        time("Undo", &keys(&[Key::Delete, Key::Char('a')]), &|editor, _| editor.key(undo));
        time("Repaint every block", &keys(&[]), &keys(&[Key::Char('l')]));
    }
    println!();
}

/// Each time covers the exact count and the search for straight cuts.
fn solutions() {
    println!("| {FITS} fits of twelve pieces | Median | Slowest | CPU: median | Slowest |");
    println!("| --- | --- | --- | --- | --- |");
    // The last fits no grid that the solver knows.
    let sizes = [
        [6, 5],
        [8, 8],
        [10, 9],
        [12, 12],
        [16, 10],
        [20, 16],
        [32, 32],
        [60, 40],
        [1000, 600],
        [999_983, 600_000],
    ];
    let cut = |count: usize, seed: u64, attempt: u64| -> Vec<Block> {
        let size = sizes[seed as usize % sizes.len()];
        let pieces = cut_at_random(size, count, &mut RandomStream::new(Seed(seed), attempt));
        let lengths = pieces.into_iter().map(|cells| cells.map(|it| it as f64 / size[0] as f64));
        lengths.map(|[x, y, width, height]| block(x, y, width, height)).collect()
    };
    // Equal pieces make the count quicker, so these have as few as can be found.
    let best_cut = |seed, cost: fn(&Block) -> f64| {
        let score = |blocks: &Vec<Block>| {
            let sides = |it: &Block| BTreeSet::from([it.width().to_bits(), it.height().to_bits()]);
            100.0 * (12 - BTreeSet::from_iter(blocks.iter().map(sides)).len()) as f64
                + blocks.iter().map(cost).sum::<f64>()
        };
        let cuts = (0..300).map(|attempt| cut(12, seed, attempt));
        cuts.min_by(|a, b| score(a).total_cmp(&score(b))).unwrap_or_default()
    };
    let time = |name: &str, make: &dyn Fn(u64) -> Vec<Block>| {
        let once = |seed| {
            let level = make(seed);
            measure(|| {
                assert!(matches!(
                    analysis::solutions(&level, &false.into()),
                    Solutions::Exactly(1..)
                ));
                assert!(analysis::straight_cuts_solve(&level, &false.into()).is_some());
            })
        };
        println!("| {name} | {} |", summary((1000..1000 + FITS).map(once).collect()));
    };
    time("Generated", &|seed| {
        recipe(Kind::PerfectFit, 12, seed).generate().solution.unwrap_or_default()
    });
    time("Cut at random", &|seed| cut(12, seed, 0));
    time("All different, and alike in area", &|seed| best_cut(seed, |it| it.area().powi(2)));
    time("All different, and most of them small", &|seed| best_cut(seed, |it| it.area().sqrt()));
    time("With two fixed blocks besides", &|seed| {
        let mut blocks = cut(14, seed, 0);
        for (at, kind) in [(0, BlockKind::Fixed), (5, BlockKind::Fixed), (9, BlockKind::Unturnable)]
        {
            blocks[at] = blocks[at].with_kind(kind);
        }
        blocks
    });
    println!();
}
