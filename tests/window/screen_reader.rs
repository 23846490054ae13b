//! A real AT-SPI client, on a bus of the test's own.

use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdout, Stdio};

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::support::{Desktop, Process, wait_for_some};

/// Knows only what AT-SPI tells it.
pub struct ScreenReader {
    client: Process,
    answers: BufReader<ChildStdout>,
    /// How many announcements have been taken.
    taken: usize,
    _bus: Process,
}

#[derive(Debug, Deserialize)]
pub struct Node {
    pub name: String,
    pub role: String,
    pub description: String,
    pub states: Vec<String>,
}

impl Node {
    pub fn is(&self, state: &str) -> bool {
        self.states.iter().any(|it| it == state)
    }
}

impl ScreenReader {
    pub fn start(desktop: &Desktop) -> Self {
        let mut bus = desktop.command("dbus-daemon");
        bus.args(["--session", "--print-address", "--address", &desktop.bus_address()]);
        let bus = bus.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut bus = Process(bus.expect("D-Bus is needed; scripts/test installs it"));
        BufReader::new(bus.0.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();

        let mut enable = desktop.command("dbus-send");
        enable.args(["--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus"]);
        enable.args(["org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status"]);
        let enabled = enable.args(["string:IsEnabled", "variant:boolean:true"]).output().unwrap();
        assert!(enabled.status.success(), "{enabled:?}");

        // The system's Python is the one that has the system's packages.
        let mut client = desktop.command("/usr/bin/python3");
        client.args(["-c", include_str!("atspi_client.py")]);
        let mut client =
            Process(client.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        let answers = BufReader::new(client.0.stdout.take().unwrap());
        let mut reader = Self { client, answers, taken: 0, _bus: bus };
        // Its first answer shows that it is listening.
        reader.read();
        reader
    }

    /// Every text and control in the window.
    pub fn read(&mut self) -> Vec<Node> {
        wait_for_some(|| self.ask("read")).expect("the window holds still")
    }

    /// Waits for the first node that `is_it` accepts.
    #[track_caller]
    pub fn find(&mut self, is_it: impl Fn(&Node) -> bool) -> Node {
        let found = wait_for_some(|| self.read().into_iter().find(&is_it));
        found.unwrap_or_else(|| panic!("waited in vain, with {:#?}", self.read()))
    }

    /// Waits for an enabled control of this name, and presses it.
    #[track_caller]
    pub fn press(&mut self, name: &str) {
        let pressed = wait_for_some(|| self.ask::<bool>(&format!("press {name}")));
        assert_eq!(pressed, Some(true), "no {name:?} in {:#?}", self.read());
    }

    #[track_caller]
    pub fn focus(&mut self, name: &str) {
        wait_for_some(|| self.ask::<bool>(&format!("focus {name}")));
        self.find(|node| node.name == name && node.is("focused"));
    }

    /// Waits for an announcement that holds `text`. Returns it with the earlier ones that have not
    /// been returned yet.
    #[track_caller]
    pub fn listen_for(&mut self, text: &str) -> Vec<String> {
        let (taken, mut heard) = (self.taken, Vec::new());
        let last = wait_for_some(|| {
            heard = self.ask::<Vec<String>>("announcements")?.split_off(taken);
            heard.iter().position(|it| it.contains(text))
        });
        let last = last.unwrap_or_else(|| panic!("no {text:?} in {heard:#?}"));
        heard.truncate(last + 1);
        self.taken += heard.len();
        heard
    }

    fn ask<T: DeserializeOwned>(&mut self, request: &str) -> Option<T> {
        writeln!(self.client.0.stdin.as_ref().unwrap(), "{request}").unwrap();
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        serde_json::from_str(&answer).expect("pyatspi is needed; scripts/test installs it")
    }
}

#[test]
fn the_settings_are_read_and_changed_with_their_roles_and_states() {
    let desktop = Desktop::new();
    let mut reader = ScreenReader::start(&desktop);
    let window = desktop.start(&[]);
    assert_eq!(reader.listen_for("Choose a game").len(), 1);
    reader.press("Settings");
    reader.listen_for("Changes take effect");
    assert_eq!(reader.find(|node| node.name == "Volume").role, "slider");

    reader.press("Dark");
    let dark = reader.find(|node| node.name == "Dark" && node.is("checked"));
    assert_eq!([dark.role, dark.description], ["radio button", "Appearance"]);
    reader.focus("Reduced motion");
    window.keys("space");
    reader.find(|node| node.name == "Reduced motion" && node.is("pressed"));
}
