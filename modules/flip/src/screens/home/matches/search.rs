//! Searches the player's matches by names, level, date and result.
//!
//! There is no stored index. The first search reads every match on another thread, newest first,
//! and results appear as they are found. Later searches use what it read.

use std::collections::HashMap;

use flipstack_host::catalogue::Language;
use flipstack_host::job::Job;
use flipstack_host::module::Context;

use super::entry::Entry;

/// How many matches are read between two reports.
const BATCH: usize = 100;

/// Reports matches with the words by which they are found.
type Reader = Job<Vec<(Entry, String)>>;

#[derive(Default)]
pub struct Search {
    query: String,
    terms: Vec<String>,
    /// The words by which each match that has been read is found.
    index: HashMap<Entry, String>,
    /// The language of those words.
    language: Option<Language>,
    /// With how many matches it has yet to report.
    reader: Option<(Reader, usize)>,
}

impl Search {
    pub fn query(&self) -> &str {
        &self.query
    }

    pub fn is_active(&self) -> bool {
        !self.terms.is_empty()
    }

    /// Whether more results may come.
    pub fn is_reading(&self) -> bool {
        self.is_active() && self.reader.is_some()
    }

    pub fn set_query(&mut self, query: String) {
        (self.terms, self.query) = (terms(&query), query);
    }

    /// Forgets what was read in another language.
    pub fn follow_language(&mut self) {
        if self.language.replace(Language::current()) != Some(Language::current()) {
            (self.index, self.reader) = Default::default();
        }
    }

    pub fn finds(&self, entry: Entry) -> bool {
        self.terms
            .iter()
            .all(|term| self.index.get(&entry).is_some_and(|text| has_term(text, term)))
    }

    /// Reads those of `all` that a search needs. Says whether more have been read since the last call.
    pub fn advance(&mut self, all: &[Entry], context: &Context) -> bool {
        let known = self.index.len();
        if let Some((job, left)) = &mut self.reader {
            for batch in job.reports() {
                *left -= batch.len();
                self.index.extend(batch);
            }
        }
        self.reader.take_if(|(_, left)| *left == 0);
        if self.is_active() && self.reader.is_none() {
            let unread =
                Vec::from_iter(all.iter().copied().filter(|it| !self.index.contains_key(it)));
            self.reader = (!unread.is_empty())
                .then_some(unread.len())
                .map(|count| (read(unread, context), count));
        }
        self.index.len() > known
    }
}

fn read(entries: Vec<Entry>, context: &Context) -> Reader {
    let (open, language) = (context.store().for_another_thread(), Language::current());
    context.spawn(move |reporter| {
        let store = open();
        let words = |&entry: &Entry| {
            let words = entry.load(&store).map(|file| entry.keywords(&file)).unwrap_or_default();
            (entry, words.join(" | ").to_lowercase())
        };
        for batch in entries.chunks(BATCH).take_while(|_| !reporter.is_cancelled()) {
            reporter.send(language.apply_to(|| batch.iter().map(words).collect()));
        }
    })
}

/// A number that could be a level, and not a year.
fn is_small_number(word: &str) -> bool {
    word.len() <= 2 && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The words of a query. A small number stays with the word before it, so that `level 1` does not
/// find Player 1 against level 7.
fn terms(query: &str) -> Vec<String> {
    let mut terms: Vec<String> = Vec::new();
    for word in query.to_lowercase().replace(',', " ").split_whitespace() {
        match terms.last_mut().filter(|_| is_small_number(word)) {
            Some(last) => last.extend([" ", word]),
            None => terms.push(word.into()),
        }
    }
    terms
}

/// Whether a word of `text` starts with `term`. A small number must be there whole.
fn has_term(text: &str, term: &str) -> bool {
    let is_whole = term.rsplit(' ').next().is_some_and(is_small_number);
    text.match_indices(term).any(|(at, _)| {
        let runs_on = text[at + term.len()..].starts_with(|next: char| next.is_ascii_digit());
        !(text[..at].ends_with(char::is_alphanumeric) || is_whole && runs_on)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_must_start_a_word_and_a_level_is_matched_whole() {
        let text = "player 1 against level 12 | 2027-01-31 | won";
        let finds = |query: &&str| terms(query).iter().all(|term| has_term(text, term));
        assert!(["", "PLAY", "won,  level 12", "2027-01", "202", "01-31", "12"].iter().all(finds));
        assert!(!["level 1", "layer", "won lost", "2027-02", "2"].iter().any(finds));
    }
}
