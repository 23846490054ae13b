//! Embeds every file under `levels/`, tells the linker where Homebrew keeps SDL2, and on Linux has it
//! lay the program out for a light start.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "macos") {
        link_homebrew();
    }
    let is_native =
        |target: String| target.ends_with("-linux-gnu") && env::var("HOST") == Ok(target);
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    if is_release && env::var("TARGET").is_ok_and(is_native) {
        lighten_startup()?;
    }
    embed_levels()
}

fn lighten_startup() -> io::Result<()> {
    const ORDER: &str = "packaging/startup.ld";
    println!("cargo::rerun-if-changed={ORDER}");
    let arguments = [
        // Unpacked, relocations are a table of over 200 kB that every start reads from end to end.
        "-Wl,-z,pack-relative-relocs".to_owned(),
        // Linux maps the cached pages around each one that is used, so scattered code takes several
        // times its size in memory.
        format!("-T{}", env::current_dir()?.join(ORDER).display()),
    ];
    for argument in arguments {
        if works_with(&argument)? {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
    Ok(())
}

/// Whether an empty program links with this argument, and runs. That depends on the linker and the
/// C library.
fn works_with(argument: &str) -> io::Result<bool> {
    let [source, program] = ["trial.rs", "trial"].map(|name| out_dir().join(name));
    fs::write(&source, "fn main() {}")?;
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let mut rustc = Command::new(env::var_os("RUSTC").expect("Cargo sets RUSTC"));
    rustc
        .args(flags.split_terminator('\x1f'))
        .args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")))
        .arg(format!("-Clink-arg={argument}"))
        .arg("-o")
        .args([&program, &source]);
    let succeeds = |mut command: Command| command.output().is_ok_and(|end| end.status.success());
    Ok(succeeds(rustc) && succeeds(Command::new(program)))
}

fn out_dir() -> PathBuf {
    env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR").into()
}

fn link_homebrew() {
    println!("cargo::rerun-if-env-changed=HOMEBREW_PREFIX");
    let is_apple_silicon = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "aarch64");
    let usual = if is_apple_silicon { "/opt/homebrew" } else { "/usr/local" };
    let prefix = env::var("HOMEBREW_PREFIX").unwrap_or_else(|_| usual.to_owned());
    let libraries = Path::new(&prefix).join("lib");
    if libraries.is_dir() {
        println!("cargo::rustc-link-search=native={}", libraries.display());
    }
}

/// Writes a slice of names and contents, which `modules/blocks/catalog.rs` includes.
fn embed_levels() -> io::Result<()> {
    println!("cargo::rerun-if-changed=levels");
    let mut names = files_below(Path::new("levels"))?;
    names.sort();
    let mut code = String::from("&[\n");
    for name in names {
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/levels/", {name:?})"#);
        writeln!(code, "    ({name:?}, include_bytes!({path})),").map_err(io::Error::other)?;
    }
    code.push(']');
    fs::write(out_dir().join("levels.rs"), code)
}

/// Paths relative to `folder`, with `/` between their parts on every platform.
fn files_below(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            names.extend(files_below(&entry.path())?.iter().map(|file| format!("{name}/{file}")));
        } else {
            names.push(name);
        }
    }
    Ok(names)
}
