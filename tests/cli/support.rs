//! Runs the binary in a folder of its own.

use std::ffi::OsStr;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

/// An empty working folder with its own data folder and no display.
pub struct Sandbox(TempDir);

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &[impl AsRef<OsStr>]) -> Command {
        self.program(env!("CARGO_BIN_EXE_flipstack"), arguments)
    }

    pub fn program(&self, program: &str, arguments: &[impl AsRef<OsStr>]) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env("FLIPSTACK_HOME", self.path("home"))
            .env("XDG_RUNTIME_DIR", self.0.path())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("SDL_VIDEODRIVER")
            .env_remove("RUST_LOG")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        if !cfg!(target_os = "linux") {
            // Windows and macOS always have a display, so SDL is asked for a driver that it lacks.
            command.env("SDL_VIDEODRIVER", "none");
        }
        command
    }

    pub fn run(&self, arguments: &[impl AsRef<OsStr>]) -> Outcome {
        self.run_with_input(arguments, "")
    }

    /// Runs under the shell's `ulimit`, with options such as `-v 500000`.
    #[cfg(target_os = "linux")]
    pub fn run_limited(&self, limit: &str, arguments: &[&str]) -> Outcome {
        let script = format!(r#"ulimit -c 0; ulimit {limit}; exec "$0" "$@""#);
        let mut shell = self.program("sh", &["-c", &script, env!("CARGO_BIN_EXE_flipstack")]);
        shell.args(arguments).output().unwrap().into()
    }

    pub fn run_with_input(
        &self,
        arguments: &[impl AsRef<OsStr>],
        input: impl AsRef<[u8]>,
    ) -> Outcome {
        let mut child = self.command(arguments).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
        let output = std::thread::scope(|scope| {
            // The program may rightly stop reading early.
            scope.spawn(move || stdin.write_all(input).ok());
            child.wait_with_output().unwrap()
        });
        output.into()
    }
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }
}
