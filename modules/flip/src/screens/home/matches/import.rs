//! Imports match files into the list of matches: from a drop, from the clipboard, or by their path.

use std::mem;
use std::path::Path;

use flip_core::match_file::{self, LoadError, MatchFile};
use flipstack_host::input::Key;
use flipstack_host::job::Job;
use flipstack_host::messages::{Message, printable, without_error_codes};
use flipstack_host::module::Context;
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Popup, Role, Sound, Text, Theme};

use crate::storage::archive::{self, Import, MatchId};
use crate::wording;

#[derive(Default)]
pub struct Importer {
    /// The path in the pop-up, while that is open.
    path: Option<String>,
    /// Why the last thing that was tried in the pop-up failed.
    error: Option<Message>,
    waiting: Vec<MatchFile>,
    /// Looking for a match among thousands takes a moment.
    job: Option<Job<Vec<Import>>>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Open,
    Close,
    Path(String),
    ImportPath,
    AskForPaste,
    Paste(String),
}

impl Importer {
    pub fn commands(&self) -> (Command<Action>, Command<Action>) {
        let open = Command::new(Action::Open, text!("import")).help(text!("import-heading"));
        (open.key('i'), paste())
    }

    pub fn popup<'a>(&self, theme: &Theme) -> Option<Popup<'a, Action>> {
        let (path, label) = (self.path.as_ref()?, text!("import-path"));
        let import = Command::new(Action::ImportPath, text!("import")).key(Key::Enter);
        let buttons = Layout::row()
            .push(Command::new(Action::AskForPaste, text!("import-paste")))
            .space()
            .push(Command::new(Action::Close, text!("import-cancel")).key(Key::Escape))
            .push(import.primary(true).enabled(!path.trim().is_empty()));
        let error = self
            .error
            .as_ref()
            .map(|it| Text::paragraph(it.to_string(), theme.small().colored(theme.bad)));
        let card = Layout::column()
            .gap(1.5 * GAP)
            .heading(text!("import-heading"))
            .paragraph(text!("import-text"))
            .push(Command::field(Action::Path, label, path, 1000).described(Role::Field, label))
            .push(error)
            .push(buttons)
            .keys([paste()]);
        Some(Popup::card(card))
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        self.error = None;
        match action {
            Action::Open => self.path = Some(String::new()),
            Action::Close => self.path = None,
            Action::Path(path) => self.path = Some(path),
            Action::ImportPath => {
                let typed = self.path.clone().unwrap_or_default();
                self.import_file(bare_path(&typed), context);
            }
            Action::AskForPaste => context.paste(),
            Action::Paste(text) if bare_path(&text).is_file() => {
                self.import_file(bare_path(&text), context)
            }
            Action::Paste(text) => {
                let read = text.replace("\r\n", "\n").replace('\r', "\n").parse();
                let refusal = |why| {
                    Message::new(move || text!("import-bad-text", reason = wording::misread(&why)))
                };
                self.add(read.map_err(refusal), context);
            }
        }
    }

    pub fn import_file(&mut self, path: &Path, context: &mut Context) {
        let name = printable(path.file_name().unwrap_or(path.as_os_str()).display());
        let read = match_file::load(path).map_err(|error| match error {
            LoadError::Unreadable(_, why) => {
                let why = Message::of_system(&why);
                Message::new(move || {
                    text!("import-unreadable", file = name, reason = without_error_codes(&why))
                })
            }
            LoadError::Malformed(_, why) => Message::new(move || {
                text!("import-bad-file", file = name, reason = wording::misread(&why))
            }),
        });
        self.add(read, context);
    }

    fn add(&mut self, read: Result<MatchFile, Message>, context: &mut Context) {
        match read {
            Ok(file) => {
                self.waiting.push(file);
                self.path = None;
            }
            Err(why) => {
                context.play(Sound::Refuse);
                if self.path.is_some() { self.error = Some(why) } else { context.notify(why) }
            }
        }
    }

    /// Once some matches are in the archive, says so and gives the last of them.
    pub fn advance(&mut self, context: &mut Context) -> Option<MatchId> {
        let done = self.job.as_ref().and_then(|job| job.reports().next());
        self.job.take_if(|job| done.is_some() || job.has_failed());
        if self.job.is_none() && !self.waiting.is_empty() {
            let (files, open) =
                (mem::take(&mut self.waiting), context.store().for_another_thread());
            self.job = Some(context.spawn(move |reporter| {
                let store = open();
                let imports = archive::import(files, &store);
                reporter.send(if store.flush() { imports } else { Vec::new() });
            }));
        }
        let imports = done?;
        context.notify(match imports.iter().filter(|it| it.is_new).count() {
            _ if imports.is_empty() => text!("import-unsaved").into(),
            count => text!("import-done", count = count),
        });
        imports.last().map(|import| import.id)
    }
}

fn paste() -> Command<Action> {
    Command::paste(Action::Paste, text!("import-paste-help"))
}

/// File managers copy a path with quotes around it, or as a URL.
fn bare_path(text: &str) -> &Path {
    let text = text.trim().trim_matches(['"', '\'']);
    Path::new(text.strip_prefix("file://").unwrap_or(text))
}
