//! The modules that the host can start, found by name.

use std::sync::Arc;

use super::{Game, Module};

/// A set of modules with distinct names. The default one is empty.
#[derive(Clone, Default)]
pub struct Registry {
    modules: Vec<(String, Arc<dyn Module>)>,
}

/// A module cannot be told from one that is registered already.
#[derive(Debug, thiserror::Error)]
#[error("two modules are called {0}")]
pub struct NameTaken(String);

impl Registry {
    /// These modules and one more, which gets its command, and its card if it is a game.
    ///
    /// # Errors
    ///
    /// If the name is taken, in any letter case and with or without `-` and `_`.
    pub fn with(&self, module: impl Module) -> Result<Self, NameTaken> {
        let name = module.name();
        let is_the_hosts = ["help", "completions", "manual"].contains(&name.as_str());
        if is_the_hosts || self.find(&name).is_some() {
            return Err(NameTaken(name));
        }
        let mut registry = self.clone();
        registry.modules.push((name, Arc::new(module)));
        Ok(registry)
    }

    /// The module of this name, in any letter case, with or without `-` and `_`.
    pub(crate) fn find(&self, name: &str) -> Option<(&str, &dyn Module)> {
        self.iter().find(|(known, _)| letters(known).eq(letters(name)))
    }

    /// The modules that the launcher shows, with their names.
    pub(crate) fn games(&self) -> impl Iterator<Item = (&str, &dyn Game)> {
        self.iter().filter_map(|(name, module)| Some((name, module.game()?)))
    }

    /// Each module with its name, in the order in which they were added.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &dyn Module)> {
        self.modules.iter().map(|(name, module)| (name.as_str(), module.as_ref()))
    }
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !matches!(c, '-' | '_')).map(|c| c.to_ascii_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Named(&'static str);

    impl Module for Named {
        fn command_line(&self) -> clap::Command {
            clap::Command::new(self.0)
        }
    }

    #[test]
    fn a_name_can_be_registered_only_once() {
        let registry = Registry::default().with(Named("my-game")).unwrap();
        for name in ["MyGame", "manual"] {
            let error = registry.with(Named(name)).err().unwrap();
            assert_eq!(error.to_string(), format!("two modules are called {name}"));
        }
    }
}
