//! Tells Cargo to look out for new translations.

fn main() {
    println!("cargo::rerun-if-changed=text");
}
