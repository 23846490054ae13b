//! The modules that the host can start, found by name.

use crate::module::{Game, Module};

/// A set of modules with distinct names.
pub struct Registry {
    modules: Vec<(String, Box<dyn Module>)>,
}

impl Registry {
    /// Panics on two modules of one name, which no input can cause.
    pub(crate) fn new(modules: Vec<Box<dyn Module>>) -> Self {
        let mut registry = Self { modules: Vec::new() };
        for module in modules {
            let name = module.command().get_name().to_owned();
            assert!(registry.find(&name).is_none(), "two modules are called {name}");
            registry.modules.push((name, module));
        }
        registry
    }

    /// The module of this name, in any letter case, with or without `-` and `_`.
    pub(crate) fn find(&self, name: &str) -> Option<(&str, &dyn Module)> {
        self.iter().find(|(known, _)| letters(known).eq(letters(name)))
    }

    /// The modules that the launcher shows, with their names.
    pub(crate) fn games(&self) -> impl Iterator<Item = (&str, &dyn Game)> {
        self.iter().filter_map(|(name, module)| Some((name, module.game()?)))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &dyn Module)> {
        self.modules.iter().map(|(name, module)| (name.as_str(), module.as_ref()))
    }
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !matches!(c, '-' | '_')).map(|c| c.to_ascii_lowercase())
}
