use std::fs;

use flipstack::{Block, Blocks};

use crate::support::{Desktop, Position, Window};

/// A built-in perfect fit, in colours by which each block can be found on the screen.
struct Puzzle {
    start: Vec<Block>,
    /// Each block's index and place, from the floor up and from the left.
    steps: Vec<(usize, Block)>,
}

fn color(index: usize) -> [u8; 3] {
    [201, 10 + 20 * index as u8, 77]
}

impl Puzzle {
    /// `index` is the level's place in Perfect fit.
    fn write(index: usize, desktop: &Desktop) -> Self {
        let level = &blocks::catalog::sets()[1].levels[index];
        let start = level.blocks.clone();
        let line = |(index, b): (usize, &Block)| {
            let [red, green, blue] = color(index);
            format!("{} {} {} {} {red} {green} {blue}\n", b.x(), b.y(), b.width(), b.height())
        };
        fs::write(
            desktop.path("level.txt"),
            start.iter().enumerate().map(line).collect::<String>(),
        )
        .unwrap();
        let mut steps: Vec<_> = level.solution.iter().copied().enumerate().collect();
        steps.sort_by_key(|(_, block)| (grain(block.bottom()), grain(block.left())));
        Self { start, steps }
    }

    fn must_turn(&self, index: usize, place: &Block) -> bool {
        self.start[index].width() != place.width()
    }
}

fn grain(length: f64) -> i64 {
    (length * 1e7).round() as i64
}

/// Opens the level with an empty box, and with blocks that jump instead of flying.
fn open_cleared(desktop: &Desktop) -> Window<'_> {
    let window = desktop.start(&["block-game", "level.txt"]);
    window.keys("F2");
    window.click_on("Reduce");
    window.keys("F2 c");
    window.wait_for("Height: 0.000");
    window
}

fn wait_for_shelf(window: &Window, count: usize) {
    window.wait_for(&if count == 0 { "✓".into() } else { format!("{count} on the shelf") });
}

/// Saves the arrangement, and measures the file.
fn assert_no_waste(window: &Window, desktop: &Desktop) {
    window.keys("i");
    window.wait_for("Waste 0.0%");
    window.keys("ctrl+s Return");
    window.wait_for("Saved as");
    let saved = fs::read_dir(desktop.path("home/levels")).unwrap().next().unwrap().unwrap();
    let mut packed = Blocks::new();
    for block in Blocks::load(saved.path()).unwrap() {
        assert!(packed.is_valid_place(&block));
        packed.add(block);
    }
    assert!((packed.height() - packed.area()).abs() < 1e-12);
}

#[test]
fn an_unsteady_mouse_finishes_a_perfect_fit_with_no_waste() {
    const ERRORS: [Position; 5] = [(5, -4), (-6, 3), (3, 6), (-4, -5), (6, 2)];
    let desktop = Desktop::new();
    let puzzle = Puzzle::write(4, &desktop);
    let window = open_cleared(&desktop);
    let ((left, _), (right, bottom)) = window.bounds_of([0, 0, 0]).expect("the black frame");
    let (left, bottom, side) = (left + 2, bottom - 1, f64::from(right - left - 3));

    let errors = ERRORS.into_iter().cycle();
    for (done, (&(index, place), (across, down))) in puzzle.steps.iter().zip(errors).enumerate() {
        window.wait_until("the block", |window| window.bounds_of(color(index)).is_some());
        let (from, to) = window.bounds_of(color(index)).unwrap();
        window.point_at(((from.0 + to.0) / 2, (from.1 + to.1) / 2));
        desktop.xdotool(&["mousedown", "1"]);
        let (x, y) = ((place.x() * side).round() as i32, (place.y() * side).round() as i32);
        window.point_at((left + x + across, bottom - y + down));
        if puzzle.must_turn(index, &place) {
            desktop.xdotool(&["click", "4"]);
        }
        desktop.xdotool(&["mouseup", "1"]);
        wait_for_shelf(&window, puzzle.steps.len() - done - 1);
    }
    assert_no_waste(&window, &desktop);
}

#[test]
fn the_keyboard_alone_finishes_a_perfect_fit_with_no_waste() {
    let desktop = Desktop::new();
    let puzzle = Puzzle::write(3, &desktop);
    let window = open_cleared(&desktop);
    let count = puzzle.steps.len();
    let slot = |index| {
        window.wait_until("the block", |window| window.bounds_of(color(index)).is_some());
        window.bounds_of(color(index)).map(|(from, to)| (from.0 + to.0, from.1 + to.1)).unwrap()
    };
    let slots: Vec<Position> = (0..count).map(slot).collect();
    window.keys("Page_Down");

    let mut chosen = count - 1;
    for (done, &(index, place)) in puzzle.steps.iter().enumerate() {
        // The places between the left wall and the block's own at which it lines up with an edge.
        let placed = puzzle.steps[..done].iter().map(|(_, block)| block);
        let edges = placed.flat_map(|other| [other.left() - place.width(), other.right()]);
        let mut stops: Vec<i64> = edges.map(grain).collect();
        stops.retain(|stop| (1..=grain(place.left())).contains(stop));
        stops.sort_unstable();
        stops.dedup();

        let keys = [
            ("Page_Down", (index + count - chosen) % count),
            ("Return", 1),
            ("space", puzzle.must_turn(index, &place).into()),
            ("ctrl+Up", 1),
            ("ctrl+Left", 2 * done + 1),
            ("ctrl+Right", stops.len()),
            ("d", 1),
        ];
        window.keys(&keys.map(|(key, times)| vec![key; times]).concat().join(" "));
        wait_for_shelf(&window, count - done - 1);
        // The choice goes back to the nearest block on the shelf.
        let distance = |&other: &usize| {
            (slots[other].0 - slots[index].0).pow(2) + (slots[other].1 - slots[index].1).pow(2)
        };
        let waiting = puzzle.steps[done + 1..].iter().map(|step| step.0);
        chosen = waiting.min_by_key(distance).unwrap_or(index);
    }
    assert_no_waste(&window, &desktop);
}

#[test]
fn a_killed_game_continues_from_the_launcher_though_its_file_is_gone() {
    let desktop = Desktop::new();
    let count = Puzzle::write(1, &desktop).steps.len();
    let window = desktop.start(&["block-game", "level.txt"]);
    window.keys("c");
    window.wait_until("the save", |_| {
        let is_json = |entry: fs::DirEntry| entry.path().extension().is_some_and(|e| e == "jsonl");
        let games = fs::read_dir(desktop.path("home/block-game/games"));
        desktop.path("home/block-game/latest.json").exists()
            && games.is_ok_and(|games| games.flatten().any(is_json))
    });
    drop(window);
    fs::remove_file(desktop.path("level.txt")).unwrap();

    let window = desktop.start(&[]);
    window.click_on("Continue");
    wait_for_shelf(&window, count);
}

#[test]
fn the_shelf_follows_a_resize_with_no_further_input() {
    let desktop = Desktop::new();
    Puzzle::write(1, &desktop);
    let window = open_cleared(&desktop);
    desktop.xdotool(&["windowsize", "--sync", &window.id, "700", "500"]);
    window.wait_until("the shelf and its blocks at the new right edge", |window| {
        let is_near_the_edge = |(x, _): Position| (550..700).contains(&x);
        window.find("on the shelf").is_some_and(is_near_the_edge)
            && window.bounds_of(color(0)).is_some_and(|(from, _)| is_near_the_edge(from))
    });
}
