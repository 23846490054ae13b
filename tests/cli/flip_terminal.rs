//! Flip as a person sees it, through a pseudo-terminal. The waits fail a hung test.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::FromRawFd;
use std::process::Child;
use std::ptr::null_mut;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::support::Sandbox;

struct Terminal {
    child: Child,
    keyboard: File,
    output: Receiver<String>,
    unread: String,
}

impl Terminal {
    fn start(sandbox: &Sandbox, arguments: &[&str]) -> Self {
        let (mut ours, mut theirs) = (0, 0);
        // SAFETY: openpty fills in two new descriptors, and each is given one owner.
        let [keyboard, theirs] = unsafe {
            assert_eq!(
                libc::openpty(&mut ours, &mut theirs, null_mut(), null_mut(), null_mut()),
                0
            );
            [ours, theirs].map(|descriptor| {
                libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC);
                File::from_raw_fd(descriptor)
            })
        };
        let mut command = sandbox.command(&[&["flip", "--text"], arguments].concat());
        let child = command.stdin(theirs.try_clone().unwrap()).stdout(theirs).spawn().unwrap();
        let (mut screen, (sender, output)) = (keyboard.try_clone().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut bytes) {
                sender.send(String::from_utf8_lossy(&bytes[..count]).into_owned()).ok();
            }
        });
        Self { child, keyboard, output, unread: String::new() }
    }

    /// Returns what was printed since the last wait, up to `text`.
    #[track_caller]
    fn wait_for(&mut self, text: &str) -> String {
        while !self.unread.contains(text) {
            match self.output.recv_timeout(Duration::from_secs(120)) {
                Ok(more) => self.unread.push_str(&more),
                Err(_) => panic!("waited in vain for {text:?} in {}", self.unread),
            }
        }
        let (before, after) = self.unread.split_once(text).unwrap();
        let before = before.to_owned();
        self.unread = after.to_owned();
        before
    }

    #[track_caller]
    fn answer(&mut self, question: &str, line: &str) -> String {
        let before = self.wait_for(question);
        writeln!(self.keyboard, "{line}").unwrap();
        before
    }

    #[track_caller]
    fn quit_at(mut self, question: &str) {
        self.answer(question, "quit");
        assert!(self.child.wait().unwrap().success());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

const TURN: &str = "your turn (flip or play): ";
const RESIGN: &str = "Resign? Type yes or no: ";
const END: &str = "Type rematch, review or quit: ";

#[test]
fn resigning_is_confirmed_and_the_end_offers_a_review_and_a_rematch() {
    let sandbox = Sandbox::new();
    let options =
        ["--computer", "easy", "--dice", "2", "--seed", "1", "--name", "Zoë", "--record", "m"];
    let mut terminal = Terminal::start(&sandbox, &options);
    terminal.answer("Zoë, ", "resign");
    terminal.answer(RESIGN, "no");
    assert!(!terminal.answer("Zoë, ", "resign").contains("wins"));
    terminal.answer(RESIGN, "Y");
    let result = terminal.answer(END, "review");
    assert!(result.contains("Zoë resigns") && result.contains("(provisional)."), "{result}");
    let review = terminal.answer(END, "rematch");
    assert!(review.contains("Points lost") && review.contains("A position in quotes"), "{review}");
    let record = sandbox.read("m");
    terminal.wait_for("Recording has ended: m keeps the first match, and not this one.");
    terminal.wait_for("Round 1. ");
    terminal.quit_at("Zoë, ");
    assert!(record.contains("Zoë") && sandbox.read("m") == record, "{record}");
}

#[test]
fn a_forced_move_makes_itself_for_a_person_and_is_undone_with_their_choice() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, &["--position", "55 4 3"]);
    terminal.answer(TURN, "play 4");
    assert!(terminal.answer(TURN, "undo").contains("Player 2 takes 3. The move was forced."));
    assert!(terminal.answer(TURN, "redo").ends_with("Player 1, "));
    terminal.quit_at(&format!("Player 2, {TURN}"));
}

#[test]
fn a_resumed_match_tells_a_person_its_last_move_and_a_script_nothing_new() {
    let sandbox = Sandbox::new();
    sandbox.run_with_input(&["flip", "--text", "--position", "12 56 3"], "flip 1\n");
    assert!(!sandbox.run(&["flip", "--text", "--continue"]).stdout.contains("resumed"));
    let mut terminal = Terminal::start(&sandbox, &["--continue"]);
    terminal.wait_for("Match resumed in round 1. The last move: Player 1 flips a 1 to a 6.");
    terminal.quit_at(TURN);
}

#[test]
fn a_linked_match_confirms_resigning_and_ends_the_offer_of_a_friend_who_leaves() {
    let [ann, bob] = [Sandbox::new(), Sandbox::new()];
    let mut host = Terminal::start(&ann, &["--host", "127.0.0.1:0", "--name", "Ann"]);
    host.wait_for("Invitation: ");
    let code = host.wait_for("\n");
    let mut guest = Terminal::start(&bob, &["--join", code.trim(), "--name", "Bob"]);
    guest.answer("Middle", "resign");
    guest.answer(RESIGN, "no\nresign");
    assert!(!guest.answer(RESIGN, "yes").contains("wins"));
    // Once both have the result, neither has the match to continue.
    host.wait_for("Bob resigns");
    assert!((0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(20));
        bob.path("home/flip/linked").read_dir().unwrap().next().is_none()
    }));
    guest.answer(END, "rematch");
    host.wait_for("Bob offers a rematch.");
    guest.quit_at("Wait for the answer.");
    host.wait_for("The offer has ended, because Bob has left.");
    host.answer(END, "accept");
    host.quit_at("Your friend is not here.");
}
