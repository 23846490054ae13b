//! Checks a crate's catalogue against the `text!` calls in its code, and each translation against English.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use flipstack_host::catalogue::Language;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::{TokenStream, TokenTree};

use crate::files_below;

type Names = BTreeSet<String>;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// Messages whose keys start so are looked up with `Catalogue::find`, and have a test of their own.
const FOUND_BY_NAME: &str = "built-in-";

/// What a message needs, with all the messages that it includes.
#[derive(Default, Clone)]
struct Needs {
    arguments: Names,
    /// The arguments that show in its text, and do not only choose a variant.
    shown: Names,
    /// Each argument that chooses by a word, with each such word but the default.
    choices: BTreeSet<(String, String)>,
    /// Likewise for the defaults.
    defaults: BTreeSet<(String, String)>,
    includes: Names,
}

struct File {
    bundle: FluentBundle<FluentResource>,
    messages: BTreeMap<String, Needs>,
}

/// Fails on a message that is missing, unused, defined twice or given the wrong arguments, in any
/// language. `folder` is the crate's, and holds `text/en.ftl`.
#[track_caller]
pub fn assert_catalogue_matches_code(folder: &str) {
    let (folder, mut faults) = (Path::new(folder), BTreeSet::new());
    let (english, calls) = (File::read(folder, "en", &mut faults), calls_below(folder));
    for (key, given) in &calls {
        match english.messages.get(key).map(|it| &it.arguments) {
            Some(needed) if needed == given => {}
            Some(needed) => _ = faults.insert(format!("{key} takes {needed:?}, not {given:?}")),
            None => _ = faults.insert(format!("en: {key} is missing")),
        }
    }
    let found = english.messages.keys().filter(|key| key.starts_with(FOUND_BY_NAME)).cloned();
    let used: Names = calls.into_iter().map(|call| call.0).chain(found).collect();
    for code in Language::all().map(Language::code) {
        let file = File::read(folder, code, &mut faults);
        let is_included = |key| file.messages.values().any(|it| it.includes.contains(key));
        let unused = file.messages.keys().filter(|&key| !used.contains(key) && !is_included(key));
        faults.extend(unused.map(|key| format!("{code}: {key} is unused")));
        let mismatched = used.iter().filter_map(|key| Some((key, file.mismatch(key, &english)?)));
        faults.extend(mismatched.map(|(key, fault)| format!("{code}: {key} {fault}")));
    }
    for path in files_below(&folder.join("text")) {
        let code = path.file_stem().unwrap().to_string_lossy();
        faults.extend(
            Language::named(&code).is_none().then(|| format!("the host has no {code}.ftl")),
        );
    }
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

impl File {
    fn read(folder: &Path, code: &str, faults: &mut Names) -> Self {
        let source =
            fs::read_to_string(folder.join(format!("text/{code}.ftl"))).unwrap_or_default();
        let source = source.trim_start_matches('\u{feff}');
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(rest, errors)| {
            let line = |at: usize| source.as_bytes()[..at].split(|&it| it == b'\n').count();
            faults.extend(
                errors.iter().map(|it| format!("{code}: line {}: {it}", line(it.pos.start))),
            );
            rest
        });
        let mut patterns = BTreeMap::new();
        for entry in resource.entries() {
            let Entry::Message(message) = entry else { continue };
            if patterns.insert(message.id.name, message.value.as_ref()).is_some() {
                faults.insert(format!("{code}: {} is defined twice", message.id.name));
            }
        }
        let needs = |pattern: &Option<&Pattern<&str>>| {
            let mut needs = Needs::default();
            pattern.inspect(|pattern| needs.add(pattern, &patterns));
            needs
        };
        let messages = patterns.iter().map(|(&key, it)| (key.into(), needs(it))).collect();
        let mut bundle = FluentBundle::new(vec![code.parse().unwrap()]);
        bundle.add_resource_overriding(resource);
        Self { bundle, messages }
    }

    /// How its message differs from the English one.
    fn mismatch(&self, key: &str, english: &Self) -> Option<String> {
        let original = english.messages.get(key)?;
        let Some(needs) = self.messages.get(key) else { return Some("is missing".into()) };
        let known = &original.choices | &original.defaults;
        let covered = &needs.choices | &needs.defaults;
        let wrong_argument = (needs.arguments.difference(&original.arguments))
            .chain(original.shown.difference(&needs.shown))
            .next();
        let wrong_choice =
            needs.choices.difference(&known).chain(original.choices.difference(&covered)).next();
        if let Some(name) = wrong_argument {
            return Some(format!("differs from English in ${name}"));
        }
        if let Some((name, word)) = wrong_choice {
            return Some(format!("differs from English in the variant [{word}] of ${name}"));
        }
        // In Russian 21 takes the plural of 1, so that variant must show its number too.
        let numbers = || original.arguments.iter().zip((0..).map(|index| 721 + 10 * index));
        let [theirs, ours] = [english, self].map(|file| file.format(key, numbers().collect()));
        let Some(ours) = ours else { return Some("refers to something that is missing".into()) };
        let shows = |text: &str, number: i32| text.contains(&number.to_string());
        let lost = numbers()
            .find(|it| shows(theirs.as_deref().unwrap_or(""), it.1) && !shows(&ours, it.1));
        lost.map(|(name, number)| format!("does not show ${name} when it is {number}"))
    }

    fn format(&self, key: &str, values: FluentArgs) -> Option<String> {
        let (pattern, mut errors) = (self.bundle.get_message(key)?.value()?, Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
        errors.is_empty().then_some(text)
    }
}

impl Needs {
    fn add(&mut self, pattern: &Pattern<&str>, all: &BTreeMap<&str, Option<&Pattern<&str>>>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    self.arguments.insert(id.name.into());
                    self.shown.insert(id.name.into());
                }
                Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                    if self.includes.insert(id.name.into()) {
                        all.get(id.name).into_iter().flatten().for_each(|it| self.add(it, all));
                    }
                }
                Expression::Inline(_) => {}
                Expression::Select { selector, variants } => {
                    variants.iter().for_each(|variant| self.add(&variant.value, all));
                    let InlineExpression::VariableReference { id } = selector else { continue };
                    self.arguments.insert(id.name.into());
                    for variant in variants {
                        let VariantKey::Identifier { name } = variant.key else { continue };
                        let words =
                            if variant.default { &mut self.defaults } else { &mut self.choices };
                        words.extend(
                            (!PLURALS.contains(&name)).then(|| (id.name.into(), name.into())),
                        );
                    }
                }
            }
        }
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
