//! Inflects a phrase in a Romance language: its head and the adjectives around it, up to the first
//! complement (`épées longues de cérémonie`).

use alloc::string::String;

use super::Word;
use super::inflect::{self, Rule};
use super::letters::{self, first, is_apostrophe, is_capitalised, is_space};
use super::table::Table;

/// The little words that give a phrase its shape.
pub(super) struct Phrases {
    /// Prepositions, articles and relatives: a complement starts here.
    pub(super) links: Table<'static>,
    /// Adverbs, conjunctions and numbers, which never change. A row with `=` is an adjective
    /// when it comes last.
    pub(super) invariable: Table<'static>,
    /// First parts of hyphenated words that never change. Without this table, none does.
    pub(super) prefixes: Option<Table<'static>>,
    /// Whether the rest of a phrase is one that never changes.
    pub(super) is_frozen: fn(&str) -> bool,
}

impl Phrases {
    /// Writes the plural of a noun phrase.
    pub(super) fn plural(&self, phrase: &Word<'_>, noun: Rule, adjective: Rule, out: &mut String) {
        self.inflect(phrase, Some(noun), adjective, out);
    }

    /// Applies `rule` to each adjective of an adjective phrase.
    pub(super) fn adjectives(&self, phrase: &Word<'_>, rule: Rule, out: &mut String) {
        self.inflect(phrase, None, rule, out);
    }

    fn inflect(
        &self,
        phrase: &Word<'_>,
        mut noun: Option<Rule>,
        adjective: Rule,
        out: &mut String,
    ) {
        let text = phrase.text;
        let is_noun_phrase = noun.is_some();
        let mut copied = 0;
        while let Some(range) = letters::next_word(text, copied) {
            let (gap, word) = (&text[copied..range.start], &text[range.clone()]);
            let after = first(&text[range.end..]);
            let is_first = copied == 0;
            // Whatever starts a noun phrase is part of its head, and a lone word is no link.
            let may_end_here = !is_first || (!is_noun_phrase && after != '\0');
            let is_apart = !is_first && !gap.chars().all(joins_words);
            // Among small letters, a capital starts a name: `épée Durandal`.
            let is_name = is_capitalised(word) && !is_first && !is_capitalised(text);
            if is_apart || is_name || (may_end_here && self.starts_complement(&text[range.start..]))
            {
                break;
            }
            out.push_str(gap);
            copied = range.end;
            let word = phrase.with_text(word);
            if self.stays(word.text, after, is_first && is_noun_phrase) {
                out.push_str(word.text);
            } else if let Some(rule) = noun.take() {
                if !inflect::write_extra_plural(&word, out) {
                    inflect::apply(rule, &word, out);
                }
            } else {
                inflect::apply(adjective, &word, out);
            }
        }
        out.push_str(&text[copied..]);
    }

    fn starts_complement(&self, rest: &str) -> bool {
        let word = letters::leading_word(rest);
        let is_elided = word.len() <= 2 && is_apostrophe(first(&rest[word.len()..]));
        is_elided || self.links.contains(word) || (self.is_frozen)(rest)
    }

    fn stays(&self, word: &str, after: char, is_head: bool) -> bool {
        first(word).is_ascii_digit()
            || is_apostrophe(after)
            || (after == '-' && self.prefixes.is_none_or(|prefixes| prefixes.contains(word)))
            || (!is_head && self.is_invariable(word, after == ' '))
    }

    fn is_invariable(&self, word: &str, is_before_word: bool) -> bool {
        match self.invariable.get(word) {
            Some(row) => is_before_word || !row.replaces,
            None => is_before_word && is_adverb(word),
        }
    }
}

/// `richement`, `ricamente`. The adjectives with these endings are shorter: `dément`, `clemente`.
fn is_adverb(word: &str) -> bool {
    word.len() > "clemente".len() && (word.ends_with("ment") || word.ends_with("mente"))
}

fn joins_words(c: char) -> bool {
    is_space(c) || is_apostrophe(c) || matches!(c, '-' | '^')
}
