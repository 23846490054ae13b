//! The archive and the desktop entry that the scripts make.

use crate::support::{Outcome, Sandbox};

/// What `script` prints, given the functions of share.sh and `argument` as `$1`.
fn bash(sandbox: &Sandbox, script: &str, argument: &str) -> String {
    let library = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/lib/share.sh");
    let script = format!("set -euo pipefail; source \"$0\"; {script}");
    let mut bash = sandbox.program("bash", &["-c", &script, library, argument]);
    let outcome = Outcome::from(bash.env("HOME", sandbox.path(".")).output().unwrap());
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
    outcome.stdout
}

#[test]
fn unpacking_the_archive_leaves_links_and_private_folders_as_they_are() {
    let mut quoted = include_str!("../../README.md").split('`');
    let documented = quoted.find(|text| text.starts_with("tar ")).unwrap();
    assert!(include_str!("../../docs/platforms.md").contains(documented));
    let script = r#"
        umask 077
        mkdir -p stage/flipstack-1/{bin,share/doc} tools .local/share
        install /dev/null stage/flipstack-1/bin/flipstack
        touch stage/flipstack-1/share/doc/README.md
        write_archive flipstack-1.tar.gz stage flipstack-1
        ln -s ../tools .local/bin
        umask 022
        eval "$1"
        readlink .local/bin
        stat -c %a .local/share tools tools/flipstack .local/share/doc/README.md"#;
    for line in [documented, "tar -xf flipstack-1.tar.gz --strip-components=1 -C ~/.local"] {
        assert_eq!(bash(&Sandbox::new(), script, line), "../tools\n700\n700\n755\n644\n", "{line}");
    }
}

#[test]
fn the_desktop_entry_quotes_any_path() {
    for (path, command) in [
        ("/a b/c'd&", r#""/a b/c'd&""#),
        (r#"/"$`"#, r#""/\\"\\$\\`""#),
        ("/a\\b\n\t", r#""/a\\\\b\n\t""#),
        ("/100%", r#"sh -c "exec \\"\\$0\\"" "/100%%""#),
        ("/a=b", r#"sh -c "exec \\"\\$0\\"" "/a=b""#),
    ] {
        assert_eq!(bash(&Sandbox::new(), r#"desktop_command "$1""#, path).trim_end(), command);
    }
}
