//! Inflects a phrase in a Romance language: its head and the adjectives around it, up to the first
//! complement (`épées longues de cérémonie`).

use alloc::string::String;

use super::Word;
use super::inflect::{self, Rule};
use super::letters::{self, first, is_capitalised, is_space};
use super::table::Table;

/// The little words that give a phrase its shape.
pub(super) struct Phrases {
    /// Prepositions, articles and relatives: a complement starts here.
    pub(super) links: Table<'static>,
    /// Adverbs, conjunctions and numbers, which never change.
    pub(super) invariable: Table<'static>,
    /// First parts of hyphenated words that never change. Without this table, none does.
    pub(super) prefixes: Option<Table<'static>>,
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
            // In small letters, a capital starts a name: `épée Durandal`.
            let is_name = is_capitalised(word) && !is_first && !is_capitalised(text);
            let is_apart = !is_first && !gap.chars().all(|c| is_space(c) || matches!(c, '-' | '^'));
            let may_be_link = !is_first || (noun.is_none() && after != '\0');
            let is_elided = letters::is_apostrophe(after) && word.len() <= 2;
            if is_name || is_apart || (may_be_link && (is_elided || self.links.contains(word))) {
                break;
            }
            out.push_str(gap);
            copied = range.end;
            let word = phrase.with_text(word);
            if self.stays(word.text, after, is_first && is_noun_phrase) {
                out.push_str(word.text);
            } else {
                let rule = noun.take().unwrap_or(adjective);
                if !(is_noun_phrase && inflect::write_extra_plural(&word, out)) {
                    inflect::apply(rule, &word, out);
                }
            }
        }
        out.push_str(&text[copied..]);
    }

    fn stays(&self, word: &str, after: char, is_head: bool) -> bool {
        first(word).is_ascii_digit()
            || (after == '-' && self.prefixes.is_none_or(|prefixes| prefixes.contains(word)))
            || (!is_head && self.invariable.contains(word))
    }
}
