//! Embeds every file under `levels/`, tells the linker where Homebrew keeps SDL2, and has it pack
//! relocations on Linux.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "macos") {
        link_homebrew();
    }
    pack_relocations();
    embed_levels()
}

/// Unpacked, they are a table of over 200 kB that every start reads from end to end.
fn pack_relocations() {
    /// The first whose loader can unpack them.
    const LEAST_GLIBC: (u32, u32) = (2, 36);
    let is_native =
        |target: String| target.ends_with("-linux-gnu") && env::var("HOST") == Ok(target);
    if env::var("TARGET").is_ok_and(is_native) && glibc_version() >= Some(LEAST_GLIBC) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}

fn glibc_version() -> Option<(u32, u32)> {
    let answer = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout;
    let mut numbers = str::from_utf8(&answer).ok()?.trim().strip_prefix("glibc ")?.split('.');
    Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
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
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("levels.rs"), code)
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
