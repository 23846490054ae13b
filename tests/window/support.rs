//! A display of its own for each test, and eyes and hands for the window on it.
//!
//! Positions are in the window's pixels. The waits are there to fail a hung test, not to time one.

use std::cell::Cell;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(60);
/// Two clicks this far apart, in time or in place, are no double click.
const CLICK_PAUSE: Duration = Duration::from_millis(500);
const CLICK_DISTANCE: i32 = 10;

pub type Position = (i32, i32);

/// Asks again and again, until there is an answer or the test seems to hang.
pub fn wait_for_some<T>(mut ask: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        let answer = ask();
        if answer.is_some() || start.elapsed() > PATIENCE {
            return answer;
        }
        thread::sleep(Duration::from_millis(10));
    }
}

/// A child process that ends with the test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// An X server, a working folder, and a data folder within it.
pub struct Desktop {
    server: Child,
    display: String,
    folder: TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1280x800x24",
                "-nolisten",
                "tcp",
                "-noreset",
                "-fbdir",
            ])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is needed; scripts/test installs it");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { server, display: format!(":{}", number.trim()), folder }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Nothing listens there unless the test starts a bus.
    pub fn bus_address(&self) -> String {
        format!("unix:path={}", self.path("bus").display())
    }

    /// A program that sees this desktop, and nothing of the one that runs the tests.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            .env("DBUS_SESSION_BUS_ADDRESS", self.bus_address())
            .env("XDG_RUNTIME_DIR", self.folder.path())
            .env("GSETTINGS_BACKEND", "memory")
            .env_remove("AT_SPI_BUS_ADDRESS");
        command
    }

    /// Starts Flipstack in English, and waits for its first picture.
    pub fn start(&self, arguments: &[&str]) -> Window<'_> {
        self.start_in("en_GB.UTF-8", arguments)
    }

    pub fn start_in(&self, locale: &str, arguments: &[&str]) -> Window<'_> {
        // A test run in the background inherits an ignored SIGINT, which the program would keep.
        let mut child = self
            .command("env")
            .args(["--default-signal=INT", "-uLANGUAGE", "-uLC_ALL", "-uLC_MESSAGES"])
            .arg(env!("CARGO_BIN_EXE_flipstack"))
            .args(arguments)
            .env("FLIPSTACK_HOME", self.path("home"))
            .env("SDL_VIDEODRIVER", "x11")
            .env("SDL_AUDIODRIVER", "dummy")
            .env("LANG", locale)
            .env("RUST_LOG", "flipstack::screen=trace")
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let texts = Arc::new(Mutex::new(Vec::new()));
        let (log, latest) = (BufReader::new(child.stderr.take().unwrap()), Arc::clone(&texts));
        thread::spawn(move || {
            for line in log.lines().map_while(Result::ok) {
                match line
                    .split_once("flipstack::screen] ")
                    .map(|(_, frame)| serde_json::from_str(frame))
                {
                    Some(Ok(frame)) => *latest.lock().unwrap() = frame,
                    _ => eprintln!("{line}"),
                }
            }
        });
        let (process, last_click) = (Process(child), Cell::default());
        let mut window = Window { desktop: self, process, texts, last_click, id: String::new() };
        window.wait_until("a first picture", |window| !window.text().is_empty());
        window.id = self.xdotool(&["search", "--sync", "--name", "Flipstack"]).trim().into();
        self.xdotool(&["windowfocus", "--sync", &window.id]);
        window
    }

    /// What a command with no window prints, given this data folder.
    pub fn output(&self, arguments: &[&str]) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_flipstack"));
        let output =
            command.args(arguments).env("FLIPSTACK_HOME", self.path("home")).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let output = Command::new("xdotool").args(arguments).env("DISPLAY", &self.display).output();
        let output = output.expect("xdotool is needed; scripts/test installs it");
        assert!(
            output.status.success(),
            "xdotool {arguments:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // Asked to end, the server clears away its socket.
        signal(&self.server, "TERM");
        self.server.wait().ok();
    }
}

fn signal(child: &Child, name: &str) {
    Command::new("sh").args(["-c", &format!("kill -s {name} {}", child.id())]).status().ok();
}

/// Dropping it kills the program as `kill -9` does.
pub struct Window<'a> {
    desktop: &'a Desktop,
    process: Process,
    texts: Arc<Mutex<Vec<(String, i32, i32)>>>,
    last_click: Cell<Option<Position>>,
    pub id: String,
}

impl Window<'_> {
    /// All the text on screen, joined by spaces.
    pub fn text(&self) -> String {
        self.texts.lock().unwrap().iter().map(|line| line.0.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// The centre of the topmost line that is `text`, or failing that of one that contains it.
    pub fn find(&self, text: &str) -> Option<Position> {
        let texts = self.texts.lock().unwrap();
        let exact = texts.iter().rfind(|line| line.0 == text);
        exact
            .or_else(|| texts.iter().rfind(|line| line.0.contains(text)))
            .map(|line| (line.1, line.2))
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, mut holds: impl FnMut(&Self) -> bool) {
        let has_held = wait_for_some(|| holds(self).then_some(())).is_some();
        assert!(has_held, "waited in vain for {what}, with {:?} on screen", self.text());
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        self.wait_until(text, |window| window.text().contains(text));
    }

    /// Presses each of these keys in turn, named as xdotool names them: `"Tab ctrl+z Return"`.
    pub fn keys(&self, keys: &str) {
        self.desktop.xdotool(&["key"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>());
    }

    pub fn point_at(&self, (x, y): Position) {
        self.desktop.xdotool(&[
            "mousemove",
            "--window",
            &self.id,
            "--",
            &x.to_string(),
            &y.to_string(),
        ]);
    }

    pub fn click(&self, at: Position) {
        // A double click does not press a button that took the place of the first one. Moving the
        // pointer away and back is no help, since the moves within one frame count as one.
        let is_near = |(x, y): Position| (x - at.0).abs().max((y - at.1).abs()) < CLICK_DISTANCE;
        if self.last_click.replace(Some(at)).is_some_and(is_near) {
            thread::sleep(CLICK_PAUSE);
        }
        self.point_at(at);
        self.desktop.xdotool(&["click", "1"]);
    }

    #[track_caller]
    pub fn click_on(&self, text: &str) {
        self.wait_until(text, |window| window.find(text).is_some());
        self.click(self.find(text).unwrap());
    }

    /// The window's place on the screen, and its size.
    pub fn geometry(&self) -> (Position, Position) {
        let report = self.desktop.xdotool(&["getwindowgeometry", "--shell", &self.id]);
        let value =
            |name| report.lines().find_map(|line| line.strip_prefix(name)?.parse().ok()).unwrap();
        ((value("X="), value("Y=")), (value("WIDTH="), value("HEIGHT=")))
    }

    /// The upper left and lower right of all the pixels of exactly this colour.
    pub fn bounds_of(&self, [red, green, blue]: [u8; 3]) -> Option<(Position, Position)> {
        // The server keeps its screen in this file, in the XWD format.
        let dump = std::fs::read(self.desktop.path("Xvfb_screen0")).unwrap();
        let field =
            |index: usize| u32::from_be_bytes(dump[4 * index..][..4].try_into().unwrap()) as usize;
        let (pixels, row_bytes) = (&dump[field(0) + 12 * field(19)..], field(12));
        let ((left, top), (width, height)) = self.geometry();
        let has_color = |&(x, y): &Position| {
            pixels[(top + y) as usize * row_bytes + 4 * (left + x) as usize..][..3]
                == [blue, green, red]
        };
        (0..height)
            .flat_map(|y| (0..width).map(move |x| (x, y)))
            .filter(has_color)
            .map(|at| (at, at))
            .reduce(|(from, to), ((x, y), _)| {
                ((from.0.min(x), from.1.min(y)), (to.0.max(x), to.1.max(y)))
            })
    }

    pub fn signal(&self, name: &str) {
        signal(&self.process.0, name);
    }

    #[track_caller]
    pub fn wait_for_exit(mut self) -> ExitStatus {
        wait_for_some(|| self.process.0.try_wait().unwrap()).expect("the program ends")
    }
}
