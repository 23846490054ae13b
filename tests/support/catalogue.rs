//! Checks a crate's catalogue against the `text!` calls in its code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use crate::files_below;

type Names = BTreeSet<String>;

/// Fails on a message that is missing, unused, defined twice or given the wrong arguments.
/// `folder` is the crate's, and holds `text/en.ftl`.
#[track_caller]
pub fn assert_catalogue_matches_code(folder: &str) {
    let source = fs::read_to_string(Path::new(folder).join("text/en.ftl")).unwrap();
    let resource = fluent_syntax::parser::parse(source.as_str());
    let entries = resource.unwrap_or_else(|(_, errors)| panic!("{errors:?}")).body;
    let (mut messages, mut faults) = (BTreeMap::new(), BTreeSet::new());
    for entry in entries {
        let Entry::Message(message) = entry else { continue };
        let mut arguments = Names::new();
        message.value.inspect(|pattern| add_arguments(pattern, &mut arguments));
        if messages.insert(message.id.name, arguments).is_some() {
            faults.insert(format!("{} is defined twice", message.id.name));
        }
    }
    let calls = calls_below(folder.as_ref());
    for (key, given) in &calls {
        match messages.get(key.as_str()) {
            Some(needed) if needed == given => {}
            Some(needed) => _ = faults.insert(format!("{key} takes {needed:?}, not {given:?}")),
            None => _ = faults.insert(format!("{key} is missing")),
        }
    }
    let unused = messages.keys().filter(|&key| calls.iter().all(|call| call.0 != *key));
    faults.extend(unused.map(|key| format!("{key} is unused")));
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

fn add_arguments(pattern: &Pattern<&str>, names: &mut Names) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name.into());
        }
        variants.iter().for_each(|variant| add_arguments(&variant.value, names));
    }
}

/// The key and the names of the arguments of each call.
fn calls_below(folder: &Path) -> Vec<(String, Names)> {
    let mut calls = Vec::new();
    for path in files_below(folder).iter().filter(|path| path.extension() == Some("rs".as_ref())) {
        add_calls(fs::read_to_string(path).unwrap().parse().unwrap(), &mut calls);
    }
    calls
}

fn add_calls(tokens: TokenStream, calls: &mut Vec<(String, Names)>) {
    let tokens = Vec::from_iter(tokens);
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(mark)] = &tokens[..index]
            && name == "text"
            && mark.as_char() == '!'
        {
            let inner = Vec::from_iter(group.stream().into_iter().map(|token| token.to_string()));
            let names = inner.windows(3).filter(|it| it[0] == "," && it[2] == "=");
            calls
                .push((inner[0].trim_matches('"').into(), names.map(|it| it[1].clone()).collect()));
        }
        add_calls(group.stream(), calls);
    }
}
