use crate::support::Desktop;

const DARK_GROUND: [u8; 3] = [0x19, 0x1d, 0x24];

#[test]
fn settings_and_the_window_size_outlast_a_run() {
    let desktop = Desktop::new();
    let window = desktop.start(&[]);
    window.click_on("Settings");
    window.click_on("Dark");
    desktop.xdotool(&["windowsize", "--sync", &window.id, "800", "600"]);
    window.wait_until("a dark 800 by 600", |window| {
        window.bounds_of(DARK_GROUND) == Some(((0, 0), (799, 599)))
    });
    window.keys("ctrl+q");
    assert!(window.wait_for_exit().success());

    let window = desktop.start(&[]);
    assert_eq!(window.geometry().1, (800, 600));
    window.wait_until("a dark ground", |window| window.bounds_of(DARK_GROUND).is_some());
}

#[test]
fn f1_opens_and_closes_the_help() {
    let desktop = Desktop::new();
    let window = desktop.start(&[]);
    window.keys("F1");
    window.wait_for("James Ernest");
    window.keys("F1");
    window.wait_for("Choose a game");
}

#[test]
fn ctrl_c_and_sigterm_end_a_sleeping_loop_cleanly() {
    let desktop = Desktop::new();
    for signal in ["INT", "TERM"] {
        let window = desktop.start(&[]);
        window.signal(signal);
        assert!(window.wait_for_exit().success(), "{signal}");
    }
}

#[test]
fn resizing_writes_nothing_until_the_program_ends() {
    let desktop = Desktop::new();
    let window = desktop.start(&[]);
    for width in [700, 800, 900] {
        desktop.xdotool(&["windowsize", "--sync", &window.id, &width.to_string(), "600"]);
        let is_centred = |(x, _): (i32, i32)| (x - width / 2).abs() < 3;
        window.wait_until("the new layout", |w| w.find("Choose a game").is_some_and(is_centred));
    }
    assert!(!desktop.path("home").exists());
    window.signal("TERM");
    assert!(window.wait_for_exit().success() && desktop.path("home/settings.json").exists());
}

#[test]
fn sigterm_ends_the_program_and_saves_though_another_copy_holds_the_lock() {
    let desktop = Desktop::new();
    std::fs::create_dir(desktop.path("home")).unwrap();
    let lock = std::fs::File::create(desktop.path("home/.lock")).unwrap();
    lock.lock().unwrap();
    let window = desktop.start(&["flip", "--position", "12 56 3"]);
    window.keys("f 1");
    window.wait_for("Not saved");
    window.signal("TERM");
    assert!(window.wait_for_exit().success());
    let only_entry = |folder| std::fs::read_dir(folder).unwrap().next().unwrap().unwrap().path();
    let save = only_entry(only_entry(desktop.path("home/flip/unfinished")));
    assert!(std::fs::read_to_string(save).unwrap().contains("flip 1"));
}

#[test]
fn the_title_names_the_level_and_spells_out_its_control_characters() {
    let (desktop, name) = (Desktop::new(), "Mörk 积木\x1b\u{202e}.txt");
    std::fs::write(desktop.path(name), "0.5 0.25 0.2 0.5 255 127 80\n").unwrap();
    let window = desktop.start(&["block-game", name]);
    let title = desktop.xdotool(&["getwindowname", &window.id]);
    assert!(
        title.contains(r"Mörk 积木\u{1b}\u{202e}") && title.ends_with(" – Flipstack\n"),
        "{title}"
    );
}

#[test]
fn the_desktops_language_is_used_though_its_locale_is_not_installed() {
    let desktop = Desktop::new();
    let window = desktop.start_in("es_MX.UTF-8", &[]);
    window.click_on("Ajustes");
    window.click_on("Русский");
    window.wait_for("Настройки");
}
