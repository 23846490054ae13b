//! Installs three other solvers (the peers) in a Python environment under target/, and runs them.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use strip_packer::{Piece, Problem, check};

use crate::measure::{Allowance, Result};

pub struct Peers {
    python: PathBuf,
}

pub struct Answer {
    pub height: f64,
    pub proven: bool,
}

impl Peers {
    /// Those that are compared by height. CP-SAT is compared by its proofs.
    pub const NAMES: [&str; 2] = ["packingsolver", "spyrrow"];
    const PACKAGES: [&str; 3] =
        ["packingsolver==0.1.1412", "spyrrow==0.10.0", "ortools==9.15.6755"];

    pub fn install(python: &Path) -> Result<Self> {
        let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers");
        run(Command::new(python).args(["-m", "venv", "--clear"]).arg(&home))?;
        let python = home.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" });
        run(Command::new(&python).args(["-m", "pip", "install", "-q"]).args(Self::PACKAGES))?;
        Ok(Self { python })
    }

    /// `None` if the peer fails, takes three times its allowance, or gives a flawed packing.
    pub fn solve(
        &self,
        name: &str,
        problem: &Problem,
        allowance: Allowance,
    ) -> Result<Option<Answer>> {
        let sizes: Vec<_> = problem.pieces().iter().map(Piece::size).collect();
        let question = serde_json::json!({
            "strip": problem.width(),
            "sizes": sizes.iter().map(|size| [size.width, size.height]).collect::<Vec<_>>(),
            "rotate": !problem.pieces().iter().any(|piece| matches!(piece, Piece::Locked(_))),
            "seconds": allowance.time.as_secs(),
            "cores": allowance.threads,
        });
        let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/pack/peers.py");
        let folder = tempfile::tempdir()?;
        let files = ["question", "answer"].map(|name| folder.path().join(name));
        fs::write(&files[0], question.to_string())?;
        let mut command = Command::new(&self.python);
        let child = command.arg(script).arg(name).args(&files).stdout(Stdio::null()).spawn()?;
        if !succeeds_within(child, 3 * allowance.time)? {
            return Ok(None);
        }
        let (places, proven): (Vec<(f64, f64, bool)>, bool) =
            serde_json::from_slice(&fs::read(&files[1])?)?;
        let placements = places.into_iter().zip(sizes).map(|((left, bottom, turned), size)| {
            if turned { size.turned() } else { size }.at(left, bottom)
        });
        let verdict = check(problem, &placements.collect::<Vec<_>>());
        if let Err(flaw) = verdict {
            writeln!(io::stderr(), "{name}: {flaw}")?;
        }
        Ok(verdict.ok().map(|height| Answer { height, proven }))
    }
}

fn succeeds_within(mut child: Child, time: Duration) -> io::Result<bool> {
    let deadline = Instant::now() + time;
    while child.try_wait()?.is_none() {
        if Instant::now() >= deadline {
            child.kill()?;
            break;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    Ok(child.wait()?.success())
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    match command.stdout(Stdio::null()).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("{program} failed: {status}").into()),
        Err(error) => Err(format!("could not run {program}: {error}").into()),
    }
}
