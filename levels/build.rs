//! Lists the index and the files in each folder here, for `lib.rs` to embed.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut names = vec!["index.json".to_owned()];
    for folder in fs::read_dir(".")? {
        let folder = folder?.file_name();
        for file in fs::read_dir(&folder).into_iter().flatten() {
            let path = Path::new(&folder).join(file?.file_name());
            if path.extension().is_some_and(|kind| kind == "txt" || kind == "solution") {
                names.push(path.to_string_lossy().replace('\\', "/"));
            }
        }
    }
    names.sort();
    let entry = |name: &String| {
        format!(
            r#"({name:?}, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {name:?}))),"#
        )
    };
    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(
        Path::new(&out).join("files.rs"),
        format!("&[{}]", String::from_iter(names.iter().map(entry))),
    )
}
