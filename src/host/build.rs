//! Tells the linker where Homebrew keeps SDL2, and Cargo to look out for new translations.

use std::env;
use std::path::Path;

fn main() {
    println!("cargo::rerun-if-changed=text");
    println!("cargo::rerun-if-env-changed=HOMEBREW_PREFIX");
    let is_apple_silicon = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "aarch64");
    let usual = if is_apple_silicon { "/opt/homebrew" } else { "/usr/local" };
    let prefix = env::var("HOMEBREW_PREFIX").unwrap_or_else(|_| usual.to_owned());
    let libraries = Path::new(&prefix).join("lib");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "macos") && libraries.is_dir() {
        println!("cargo::rustc-link-search=native={}", libraries.display());
    }
}
