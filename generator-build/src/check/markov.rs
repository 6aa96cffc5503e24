//! Proves that a Markov chain can invent no word.

use std::collections::{BTreeSet, HashMap, HashSet};

use generator_core::__private::fold_case;

use crate::document::{List, Markov};
use crate::finding::{Code, Findings, Place};

/// The last letters of a word, as many as the chain's order, with `None` before its start.
type Ngram = [Option<char>; 6];

/// The words of a Markov list, in lower case.
pub(super) struct Words<'a> {
    settings: &'a Markov,
    entries: Vec<String>,
    forbidden: HashSet<String>,
}

impl<'a> Words<'a> {
    pub fn new(list: &List, settings: &'a Markov) -> Self {
        let entries: Vec<String> = list
            .entries
            .iter()
            .map(|entry| fold_case(&entry.text))
            .collect();
        let forbidden = if settings.allow_entries {
            HashSet::new()
        } else {
            entries.iter().cloned().collect()
        };
        Self {
            settings,
            entries,
            forbidden,
        }
    }

    /// Whether the chain of these entries, of which there is at least one, gives no word.
    pub fn is_barren(&self, members: &[usize]) -> bool {
        // More entries only add words, so a few usually settle it.
        let mut chain = Chain::default();
        let mut learnt = 0;
        while learnt < members.len() {
            let end = members.len().min(learnt * 2 + 32);
            for &member in &members[learnt..end] {
                chain.learn(&self.entries[member], self.settings.order);
            }
            learnt = end;
            let mut search = Search {
                words: self,
                chain: &chain,
                word: String::new(),
                dead_ends: HashSet::new(),
            };
            if search.from(Ngram::default(), 0) == Found::NewWord {
                return false;
            }
        }
        true
    }
}

pub(super) fn report_barren(place: Place, subject: &str, findings: &mut Findings) {
    findings
        .report(Code::BarrenMarkov, place, format!("{subject} can invent no word"))
        .help("add entries, lower `order`, widen `min_length` and `max_length`, or set `allow_entries: true`");
}

/// What can follow each n-gram. `None` is the end of the word.
#[derive(Default)]
struct Chain(HashMap<Ngram, BTreeSet<Option<char>>>);

impl Chain {
    fn learn(&mut self, word: &str, order: u8) {
        let mut ngram = Ngram::default();
        for letter in word.chars().map(Some).chain([None]) {
            self.0.entry(ngram).or_default().insert(letter);
            ngram = after(ngram, letter, order);
        }
    }
}

fn after(mut ngram: Ngram, letter: Option<char>, order: u8) -> Ngram {
    let order = usize::from(order);
    ngram.copy_within(1..order, 0);
    ngram[order - 1] = letter;
    ngram
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Found {
    Nothing,
    OnlyEntries,
    NewWord,
}

/// Every path that the search follows spells an entry or meets a dead end for the first time, so
/// its cost is bound by the size of the list.
struct Search<'s> {
    words: &'s Words<'s>,
    chain: &'s Chain,
    word: String,
    dead_ends: HashSet<(Ngram, u8)>,
}

impl Search<'_> {
    /// Recurses once for each letter, which is at most 64 times.
    fn from(&mut self, ngram: Ngram, length: u8) -> Found {
        if self.dead_ends.contains(&(ngram, length)) {
            return Found::Nothing;
        }
        let settings = self.words.settings;
        let mut found = Found::Nothing;
        for &next in self.chain.0.get(&ngram).into_iter().flatten() {
            found = found.max(match next {
                None if length < settings.min_length => Found::Nothing,
                None if self.words.forbidden.contains(&self.word) => Found::OnlyEntries,
                None => Found::NewWord,
                Some(_) if length >= settings.max_length => Found::Nothing,
                Some(letter) => {
                    self.word.push(letter);
                    let further = self.from(after(ngram, next, settings.order), length + 1);
                    self.word.pop();
                    further
                }
            });
            if found == Found::NewWord {
                break;
            }
        }
        if found == Found::Nothing {
            self.dead_ends.insert((ngram, length));
        }
        found
    }
}
