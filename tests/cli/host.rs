use crate::support::Sandbox;

const MODULES: [&str; 4] = ["flip", "create-blocks", "block-game", "pack"];

#[test]
fn help_lists_every_module_and_each_has_its_own() {
    let sandbox = Sandbox::new();
    let help = sandbox.run(&["--help"]);
    assert_eq!((help.status, help.stderr.as_str()), (Some(0), ""));
    for module in MODULES {
        assert!(help.stdout.contains(&format!("\n  {module} ")), "{module}");
        let own = sandbox.run(&[module, "--help"]);
        assert!(
            own.status == Some(0) && own.stdout.contains(&format!("flipstack {module}")),
            "{own:?}"
        );
    }
}

#[test]
fn version_is_the_package_s() {
    let expected = format!("flipstack {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(Sandbox::new().run(&["--version"]).stdout, expected);
}

#[test]
fn a_name_matches_in_any_case_with_or_without_dashes() {
    let sandbox = Sandbox::new();
    let expected = sandbox.run(&["create-blocks", "--help"]).stdout;
    for name in ["CreateBlocks", "create_blocks", "CREATE-BLOCKS"] {
        assert_eq!(sandbox.run(&[name, "--help"]).stdout, expected);
    }
}

#[test]
fn an_unknown_name_lists_the_known_ones() {
    let outcome = Sandbox::new().run(&["chess"]);
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(2), ""));
    assert_eq!(
        outcome.stderr,
        format!("Unknown module: chess\nKnown modules: {}\n", MODULES.join(", "))
    );
}

#[test]
fn an_unknown_flag_is_a_usage_error() {
    let outcome = Sandbox::new().run(&["--loud"]);
    assert!(outcome.status == Some(2) && outcome.stderr.contains("--loud"), "{outcome:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_launcher_says_when_there_is_no_display() {
    let outcome = Sandbox::new().run(&[] as &[&str]);
    assert_eq!(outcome.status, Some(1));
    assert!(outcome.stderr.starts_with("There is no display"), "{outcome:?}");
}

#[test]
fn completions_and_the_manual_know_the_modules_flags() {
    let sandbox = Sandbox::new();
    for shell in ["bash", "zsh", "fish"] {
        assert!(sandbox.run(&["completions", shell]).stdout.contains("no-window"), "{shell}");
    }
    let manual = sandbox.run(&["manual"]).stdout;
    assert!(manual.contains(".TH flipstack 6") && manual.contains(r"\-\-no\-window"), "{manual}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_data_folder_is_private_unless_the_user_named_one_that_exists() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    for (variable, folder, exists, expected) in [
        ("FLIPSTACK_HOME", "data", false, 0o700),
        ("FLIPSTACK_HOME", "data", true, 0o755),
        ("XDG_DATA_HOME", "data/flipstack", false, 0o700),
        ("XDG_DATA_HOME", "data/flipstack", true, 0o700),
    ] {
        let sandbox = Sandbox::new();
        let folder = sandbox.path(folder);
        if exists {
            fs::create_dir_all(&folder).unwrap();
            fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
        }
        sandbox.write("moves", "resign\n");
        let mut command = sandbox.command(&["flip", "--text", "--seed", "7"]);
        command.env_remove("FLIPSTACK_HOME").env(variable, sandbox.path("data"));
        command.stdin(fs::File::open(sandbox.path("moves")).unwrap()).output().unwrap();
        assert!(folder.join("flip/records.json").exists());
        assert_eq!(folder.metadata().unwrap().permissions().mode() & 0o777, expected, "{variable}");
    }
}
