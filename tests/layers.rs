//! Inside each crate, imports point one way. Between crates Cargo sees to that.
//!
//! These tests parse the source, and follow each path to the file that defines what it names. Test
//! code is left out.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemMod, ItemUse, Meta, UseTree, Visibility};

const HOST: &str = "src/host/lib.rs";

/// A path from the crate's root, such as `["draw", "canvas"]`, or from another crate's name.
type Name = Vec<String>;

/// What one file declares and mentions.
#[derive(Default)]
struct Source {
    children: Vec<ItemMod>,
    /// Each name that a `use` brings in, and where from.
    imports: BTreeMap<String, Name>,
    /// The paths that its own code depends on. A `pub use` alone is no dependency.
    mentions: Vec<Name>,
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        matches!(&attribute.meta, Meta::List(list) if list.path.is_ident("cfg") && list.tokens.to_string() == "test")
    })
}

impl Source {
    fn import(&mut self, tree: &UseTree, mut path: Name, is_dependency: bool) {
        let (last, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(&step.tree, path, is_dependency);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|tree| self.import(tree, path.clone(), is_dependency));
            }
            UseTree::Glob(_) => return self.mentions.push(path),
            UseTree::Name(leaf) => (leaf.ident.to_string(), None),
            UseTree::Rename(leaf) => (leaf.ident.to_string(), Some(leaf.rename.to_string())),
        };
        path.extend((last != "self").then_some(last));
        self.mentions.extend(is_dependency.then(|| path.clone()));
        self.imports.insert(name.unwrap_or(path[path.len() - 1].clone()), path);
    }
}

impl Visit<'_> for Source {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(ItemMod { attrs, .. })
            | Item::Use(ItemUse { attrs, .. })
            | Item::Impl(syn::ItemImpl { attrs, .. })
                if is_for_tests(attrs) => {}
            Item::Mod(child) if child.content.is_none() => self.children.push(child.clone()),
            Item::Use(import) => {
                self.import(&import.tree, Name::new(), matches!(import.vis, Visibility::Inherited));
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}

/// Every file, by the name of its module.
#[derive(Default)]
struct Crate(BTreeMap<Name, Source>);

impl Crate {
    fn read(&mut self, name: Name, file: &Path) {
        let mut source = Source::default();
        source.visit_file(&syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap());
        let is_folder = file.ends_with("mod.rs") || file.ends_with("lib.rs");
        let folder =
            if is_folder { file.parent().unwrap().into() } else { file.with_extension("") };
        for child in &source.children {
            let files = [format!("{}.rs", child.ident), format!("{}/mod.rs", child.ident)];
            let mut files = files.into_iter().map(|file| folder.join(file));
            self.read(
                [&name[..], &[child.ident.to_string()]].concat(),
                &files.find(|file| file.exists()).unwrap(),
            );
        }
        self.0.insert(name, source);
    }

    /// The module that defines what `path` names when it is written in `module`. Whatever is not
    /// found comes back as its first word after `extern`: another crate, or a local name.
    fn resolve(&self, module: &[String], path: &[String], is_first: bool) -> Name {
        let (Some((word, rest)), Some(source)) = (path.split_first(), self.0.get(module)) else {
            return module.into();
        };
        let child = [module, std::slice::from_ref(word)].concat();
        match (word.as_str(), source.imports.get(word)) {
            ("crate", _) => self.resolve(&[], rest, false),
            ("super", _) => self.resolve(&module[..module.len() - 1], rest, false),
            ("self", _) => self.resolve(module, rest, false),
            _ if self.0.contains_key(&child) && (!is_first || !rest.is_empty()) => {
                self.resolve(&child, rest, false)
            }
            (_, Some(from)) if from[0] != *word => {
                self.resolve(module, &[from, rest].concat(), true)
            }
            _ if is_first => vec!["extern".into(), word.clone()],
            _ => module.into(),
        }
    }

    /// Each file with each other one that it depends on, as `draw::canvas`.
    fn dependencies(&self) -> BTreeSet<(String, String)> {
        let of = |(name, source): (&Name, &Source)| -> Vec<_> {
            let targets = source.mentions.iter().map(|path| self.resolve(name, path, true));
            targets
                .filter(|target| target != name)
                .map(|target| (name.join("::"), target.join("::")))
                .collect()
        };
        self.0.iter().flat_map(of).collect()
    }
}

fn dependencies_in(root: &Path) -> BTreeSet<(String, String)> {
    let mut source = Crate::default();
    source.read(Name::new(), root);
    source.dependencies()
}

/// The steps that lie on a circle. A dependency counts between the two neighbours, files or
/// folders, that hold its ends, so that circles are found at every level.
fn circles(dependencies: &BTreeSet<(String, String)>) -> BTreeSet<(String, String)> {
    let between_neighbours = |(from, to): &(String, String)| {
        let [from, to] =
            [from, to].map(|name| name.split("::").chain(["(itself)"]).collect::<Vec<_>>());
        let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        (from[..=shared].join("::"), to[..=shared].join("::"))
    };
    let mut steps: BTreeSet<_> = dependencies.iter().map(between_neighbours).collect();
    loop {
        let (starts, ends): (BTreeSet<_>, BTreeSet<_>) = steps.iter().cloned().unzip();
        let before = steps.len();
        steps.retain(|(from, to)| ends.contains(from) && starts.contains(to));
        if steps.len() == before {
            return steps;
        }
    }
}

#[test]
fn there_is_no_circle_at_any_level() {
    let modules = fs::read_dir("modules").unwrap().map(|it| it.unwrap().path().join("src/lib.rs"));
    for root in modules.chain([HOST.into()]) {
        assert_eq!(circles(&dependencies_in(&root)), BTreeSet::new(), "in {}", root.display());
    }
}

#[test]
fn a_circle_is_found_through_a_re_export_and_an_inline_path() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("ui")).unwrap();
    for (file, code) in [
        ("lib.rs", "mod context; mod ui;"),
        ("context.rs", "use crate::ui::{Theme as Colors};"),
        ("ui/mod.rs", "mod controls; mod theme; pub use theme::Theme;"),
        ("ui/theme.rs", "pub struct Theme; #[cfg(test)] mod tests { use super::super::controls; }"),
        ("ui/controls.rs", "use super::Theme; fn click(_: &super::super::context::Context) {}"),
    ] {
        fs::write(folder.path().join(file), code).unwrap();
    }
    let circle = [("context", "ui"), ("ui", "context")].map(|(a, b)| (a.into(), b.into()));
    assert_eq!(circles(&dependencies_in(&folder.path().join("lib.rs"))), circle.into());
}

/// The dependencies of the files in a crate for which `is_wrong` holds.
fn wrong_in(root: &str, is_wrong: impl Fn(&str, &str) -> bool) -> Vec<(String, String)> {
    dependencies_in(root.as_ref()).into_iter().filter(|(from, to)| is_wrong(from, to)).collect()
}

fn is_within(name: &str, folders: &[&str]) -> bool {
    folders.iter().any(|folder| format!("{name}::").starts_with(&format!("{folder}::")))
}

#[test]
fn only_the_platform_names_sdl() {
    let users = wrong_in(HOST, |_, to| to == "extern::sdl2");
    assert!(
        !users.is_empty() && users.iter().all(|(from, _)| is_within(from, &["platform"])),
        "{users:?}"
    );
}

#[test]
fn drawing_and_controls_know_neither_scenes_nor_the_context() {
    let is_wrong = |from: &str, to: &str| {
        is_within(from, &["draw", "input", "ui"]) && is_within(to, &["module", "store"])
    };
    assert_eq!(wrong_in(HOST, is_wrong), []);
}
