use crate::support::{Desktop, Window};

/// Plays dice and takes no change on both sides, until both show `text`.
fn play_until(windows: [&Window; 2], text: &str) {
    windows[0].wait_until(text, |_| {
        let waiting: Vec<_> =
            windows.into_iter().filter(|window| !window.text().contains(text)).collect();
        for window in &waiting {
            match window.text() {
                screen if screen.contains("Next round") && !text.contains("round") => {
                    window.keys("Return")
                }
                screen if screen.contains("Your turn") => window.keys("6 5 4 3 2 1"),
                screen if screen.contains("Takes change") => window.keys("0"),
                _ => {}
            }
        }
        waiting.is_empty()
    });
}

#[test]
fn two_windows_finish_a_match_in_which_each_was_killed() {
    let (anns, bobs) = (Desktop::new(), Desktop::new());
    // No round of two dice each scores this much.
    let host = anns.start(&[
        "flip",
        "--host",
        "127.0.0.1:0",
        "--name",
        "Ann",
        "--dice",
        "2",
        "--target",
        "19",
    ]);
    host.wait_for("Only this machine can reach");
    let code =
        host.text().split(' ').find(|word| word.matches('-').count() == 7).unwrap().to_owned();
    let guest = bobs.start(&["flip", "--join", &code, "--name", "Bob"]);
    play_until([&host, &guest], "wins the round");

    drop(host);
    guest.wait_for("Ann is away");
    let host = anns.start(&[]);
    host.click_on("Continue");
    guest.wait_for("Ann is here");
    play_until([&host, &guest], "Round 2");

    drop(guest);
    host.wait_for("Bob is away");
    let guest = bobs.start(&["flip", "--continue"]);
    play_until([&host, &guest], "wins the match");
    for (window, name) in [(&host, "Ann"), (&guest, "Bob")] {
        window.click_on("Summary");
        window.wait_for(&format!("{name}'s chance of winning"));
        window.wait_for("Luck favoured");
    }
    assert_eq!(
        anns.output(&["flip", "review", "--json"]),
        bobs.output(&["flip", "review", "--json"])
    );
}
