//! Two processes on loopback, each with a data folder of its own. The waits fail a hung test.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Child;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use crate::support::Sandbox;

/// One of these is legal at every choice.
const ANY_MOVE: &str = "play 6\nplay 5\nplay 4\nplay 3\nplay 2\nplay 1\ntake\n";

/// Dropping it is `kill -9`.
struct Player {
    child: Child,
    /// Standard output, and standard error.
    printed: [Arc<Mutex<String>>; 2],
    readers: Vec<thread::JoinHandle<()>>,
}

impl Player {
    fn start(sandbox: &Sandbox, arguments: &[&str]) -> Self {
        let mut child =
            sandbox.command(&[&["flip", "--text"], arguments].concat()).spawn().unwrap();
        let pipes: [Box<dyn Read + Send>; 2] =
            [Box::new(child.stdout.take().unwrap()), Box::new(child.stderr.take().unwrap())];
        let printed: [Arc<Mutex<String>>; 2] = Default::default();
        let readers = pipes.into_iter().zip(printed.clone()).map(|(mut pipe, text)| {
            thread::spawn(move || {
                let mut bytes = [0; 4096];
                while let Ok(count @ 1..) = pipe.read(&mut bytes) {
                    text.lock().unwrap().push_str(&String::from_utf8_lossy(&bytes[..count]));
                }
            })
        });
        Self { child, readers: readers.collect(), printed }
    }

    fn host(sandbox: &Sandbox, arguments: &[&str]) -> (Self, String) {
        let host = Self::start(
            sandbox,
            &[&["--host", "127.0.0.1:0", "--name", "Ann"], arguments].concat(),
        );
        host.wait_for("Waiting for your friend.");
        let code = host.text().lines().next().unwrap().strip_prefix("Invitation: ").unwrap().into();
        (host, code)
    }

    fn text(&self) -> String {
        self.printed.iter().map(|text| text.lock().unwrap().clone()).collect()
    }

    fn type_in(&mut self, lines: &str) {
        self.child.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
    }

    #[track_caller]
    fn wait_for(&self, text: &str) {
        self.wait_for_times(1, text);
    }

    #[track_caller]
    fn wait_for_times(&self, times: usize, text: &str) {
        let start = Instant::now();
        while self.text().matches(text).count() < times {
            assert!(
                start.elapsed().as_secs() < 120,
                "waited in vain for {text:?} in {}",
                self.text()
            );
            thread::sleep(Duration::from_millis(20));
        }
    }

    /// Ends its input, and returns the last line of its output.
    fn finish(mut self) -> String {
        assert!(self.child.wait().unwrap().success(), "{}", self.text());
        self.readers.drain(..).for_each(|reader| reader.join().unwrap());
        self.printed[0].lock().unwrap().lines().last().unwrap().into()
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn at_the_table([ann, bob]: &[Sandbox; 2], terms: &[&str]) -> ([Player; 2], String) {
    let (host, code) = Player::host(ann, terms);
    let guest = Player::start(bob, &["--join", &code, "--name", "Bob"]);
    [&host, &guest].into_iter().for_each(|player| player.wait_for("Middle"));
    ([host, guest], code)
}

#[track_caller]
fn assert_one_record(sandboxes: &[Sandbox; 2]) -> String {
    let [hosts, guests] =
        sandboxes.each_ref().map(|it| it.run(&["flip", "review", "--text"]).stdout);
    assert!(hosts.starts_with("Ann against Bob"), "{hosts}");
    assert_eq!(hosts, guests);
    for sandbox in sandboxes {
        assert_eq!(
            sandbox.run(&["flip", "--continue", "--text"]).stderr,
            "There is no unfinished match.\n"
        );
    }
    hosts
}

#[test]
fn two_scripts_play_a_match_of_several_rounds_and_write_the_same_file() {
    let sandboxes = [Sandbox::new(), Sandbox::new()];
    let (host, code) =
        Player::host(&sandboxes[0], &["--dice", "2", "--target", "19", "--record", "match.flip"]);
    let mut players = [
        host,
        Player::start(&sandboxes[1], &["--join", &code, "--name", "Bob", "--record", "match.flip"]),
    ];
    players.iter_mut().for_each(|player| player.type_in(&ANY_MOVE.repeat(1000)));
    players[1].wait_for("Flip, to 19 points. You are Bob, against Ann.");
    players.iter().for_each(|player| player.wait_for("wins the match"));
    let [hosts, guests] = players.map(Player::finish);
    assert!(hosts.contains("wins the match") && hosts == guests, "{hosts}\n{guests}");
    assert_one_record(&sandboxes);
    assert_eq!(sandboxes[0].read("match.flip"), sandboxes[1].read("match.flip"));
}

#[test]
fn both_sides_go_on_in_their_match_files() {
    let sandboxes = [Sandbox::new(), Sandbox::new()];
    let (host, code) = Player::host(&sandboxes[0], &["--dice", "2", "--record", "m"]);
    let join = || Player::start(&sandboxes[1], &["--join", &code, "--record", "m"]);
    let mut players = [host, join()];
    players.iter_mut().for_each(|player| player.type_in(&ANY_MOVE.repeat(3)));
    players.iter().for_each(|player| player.wait_for("plays a"));
    players.iter_mut().for_each(|player| player.type_in("quit\n"));
    _ = players.map(Player::finish);
    assert!(sandboxes.iter().all(|sandbox| sandbox.read("m").contains("play")));

    let players = [Player::start(&sandboxes[0], &["--continue", "--record", "m"]), join()];
    players.iter().for_each(|player| player.wait_for("Flip, to 50 points."));
}

#[test]
fn neither_side_writes_over_the_file_of_another_match() {
    let (sandbox, hosts) = (Sandbox::new(), Sandbox::new());
    sandbox.run(&["flip", "--text", "--seed", "1", "--record", "m"]);
    let (before, (_host, code)) = (sandbox.read("m"), Player::host(&hosts, &[]));
    for side in [["--host", "127.0.0.1:0"], ["--join", &code]] {
        let outcome = sandbox.run(&[&["flip", "--text", "--record", "m"], &side[..]].concat());
        assert!(outcome.status == Some(1) && outcome.stderr.contains("--force"), "{outcome:?}");
        assert_eq!(sandbox.read("m"), before);
    }
}

#[test]
fn each_side_is_killed_in_mid_match_and_no_move_is_lost() {
    let sandboxes = [Sandbox::new(), Sandbox::new()];
    let ([mut host, mut guest], code) =
        at_the_table(&sandboxes, &["--dice", "2", "--target", "40"]);
    // The side that is to be killed has too few lines to get to the end of the match.
    host.type_in(&ANY_MOVE.repeat(1000));
    guest.type_in(&ANY_MOVE.repeat(3));
    guest.wait_for("Bob plays a");
    host.wait_for("Bob plays a");
    drop(guest);
    host.wait_for("Bob is away.");
    let mut guest = Player::start(&sandboxes[1], &["--join", &code]);
    guest.wait_for("Ann is here.");
    #[cfg(unix)]
    {
        let folder = sandboxes[1].path("home/flip/linked").metadata().unwrap();
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&folder) & 0o077, 0);
    }
    let told = host.text();
    drop(host);
    guest.wait_for("Ann is away.");

    let mut host = Player::start(&sandboxes[0], &["--continue", "--record", "match.flip"]);
    [&mut host, &mut guest].into_iter().for_each(|player| player.type_in(&ANY_MOVE.repeat(1000)));
    [&host, &guest].into_iter().for_each(|player| player.wait_for("wins the match"));
    assert_eq!(host.finish(), guest.finish());
    assert_one_record(&sandboxes);
    let after = |text: &str, words: &str| {
        text.split(words).skip(1).map(|rest| rest[..1].to_owned()).collect::<Vec<_>>()
    };
    assert!(
        after(&sandboxes[0].read("match.flip"), "play ").starts_with(&after(&told, "plays a "))
    );
}

#[test]
fn offers_are_answered_by_word_and_the_coach_is_off() {
    let sandboxes = [Sandbox::new(), Sandbox::new()];
    let ([mut host, mut guest], _) = at_the_table(&sandboxes, &["--dice", "6"]);
    guest.type_in("hint\nundo\naccept\nrematch\n");
    for answer in [
        "The coach is off",
        "no move in this round",
        "no offer to answer",
        "once both have the result",
    ] {
        guest.wait_for(answer);
    }
    guest.type_in("resign\nrematch\n");
    host.wait_for("Bob resigns, and Ann wins the match.");
    host.wait_for("Bob offers a rematch. Type accept or decline.");
    host.type_in("decline\nrematch\n");
    guest.wait_for("Ann declines the rematch.");
    guest.wait_for("Ann offers a rematch.");
    guest.type_in("accept\n");
    [&host, &guest].into_iter().for_each(|player| player.wait_for_times(2, "You are "));
    host.type_in("resign\n");
    guest.wait_for("Ann resigns");
    assert_eq!(host.finish(), guest.finish());
    assert!(assert_one_record(&sandboxes).contains("Ann resigns, and Bob wins the match."));
}

#[test]
fn a_stray_and_a_wrong_invitation_are_turned_away_and_the_wait_goes_on() {
    let [ann, bob, eve] = [(); 3].map(|()| Sandbox::new());
    let (mut host, code) = Player::host(&ann, &[]);
    let address =
        host.text().split("can reach ").nth(1).unwrap().split(".\n").next().unwrap().to_owned();
    TcpStream::connect(&address).unwrap().write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
    host.wait_for("A stray connection was turned away.");

    let (_other, wrong) = Player::host(&eve, &["--address", &address]);
    let refused = bob.run(&["flip", "--text", "--join", &wrong]);
    assert_eq!(refused.status, Some(1));
    assert!(refused.stderr.contains("does not know this invitation"), "{refused:?}");

    let guest = Player::start(&bob, &["--join", &code]);
    host.wait_for("You are Ann, against Player 2.");
    let late = eve.run(&["flip", "--text", "--join", &code]);
    assert!(
        late.status == Some(1) && late.stderr.contains("the invitation has been used"),
        "{late:?}"
    );
    host.type_in("quit\n");
    guest.wait_for("Ann has left.");
}

#[test]
fn the_invitation_and_then_the_moves_come_on_standard_input() {
    let [ann, bob] = [Sandbox::new(), Sandbox::new()];
    let (mut host, code) = Player::host(&ann, &["--dice", "2", "--target", "1"]);
    let moves = ANY_MOVE.repeat(100);
    host.type_in(&moves);
    let mut guest = Player::start(&bob, &["--join", "-", "--name", "B\u{202e}ob"]);
    guest.type_in(&format!("\nInvitation: {code}\r\n{moves}"));
    [&host, &guest].into_iter().for_each(|player| player.wait_for("wins the match"));
    assert_eq!(host.finish(), guest.finish());
    assert_one_record(&[ann, bob]);
}

#[test]
fn a_routers_address_does_not_move_a_match_from_where_it_was_told_to_listen() {
    let sandboxes = [Sandbox::new(), Sandbox::new()];
    drop(at_the_table(&sandboxes, &[]));
    let mut host =
        Player::start(&sandboxes[0], &["--continue", "--host", "--address", "127.0.0.2:1"]);
    host.wait_for("Waiting for Bob at 127.0.0.2:1.");
    host.type_in("quit\n");
    host.finish();
    let file = sandboxes[0].path("home/flip/linked").read_dir().unwrap().next().unwrap().unwrap();
    let saved = std::fs::read_to_string(file.path()).unwrap();
    assert!(saved.contains("127.0.0.2") && saved.contains(r#""listens_at":"127.0.0.1:"#));
}

#[test]
fn what_cannot_work_is_said_at_once() {
    let (sandbox, taken) = (Sandbox::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (taken, (_, nobodys)) =
        (taken.local_addr().unwrap().to_string(), Player::host(&Sandbox::new(), &[]));
    for (arguments, status, message) in [
        (&["--join", &nobodys][..], 1, "refused the connection"),
        (&["--join", &nobodys[1..]], 2, "That is not an invitation."),
        (&["--join", "-"], 2, "There is no invitation on standard input."),
        (&["--host", &taken], 1, "is in use on this machine."),
        (&["--host", "127.0.0.1:99999"], 2, "A port is a number"),
        (&["--host", "127.0.0.1:0", "--seed", "1"], 2, "cannot be used with"),
        (&["--host", "127.0.0.1:0", "--name", ""], 2, "A name is 1 to 16 characters"),
        (&["--join", &nobodys, "--dice", "3"], 2, "cannot be used with"),
        (&["--address", "127.0.0.1"], 2, "--host"),
    ] {
        let outcome = sandbox.run(&[&["flip", "--text"], arguments].concat());
        assert!(outcome.status == Some(status) && outcome.stderr.contains(message), "{outcome:?}");
    }
}
