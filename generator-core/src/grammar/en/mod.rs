//! English.

mod plural;
mod pronouns;
mod sound;
mod verb_tables;
mod verbs;
mod words;

use alloc::string::String;

use super::letters::{self, is_all_capitals, is_capitalised};
use super::{Article, Change, Grammar, Passage, Token, Word};

pub(super) use pronouns::pronoun;
pub(super) use verbs::conjugate;

pub(super) struct English;

impl Grammar for English {
    fn plural(&self, noun: &Word<'_>, out: &mut String) {
        plural::phrase(noun, out);
    }

    fn article(&self, noun: &Word<'_>, kind: Article, out: &mut String) {
        if noun.write_if_it_has(&words::DEFINITE_ARTICLES, out) {
            return;
        }
        let article = match (kind, noun.plural) {
            (Article::Definite, _) => "the",
            (Article::Indefinite, true) => "",
            (Article::Indefinite, false) => {
                let takes_an = !noun.marked && sound::takes_an(spoken_word(noun.text), noun.extra);
                if takes_an { "an" } else { "a" }
            }
            (Article::Partitive, _) => "some",
            (Article::Demonstrative, false) => "this",
            (Article::Demonstrative, true) => "these",
        };
        noun.write_after(article, out);
    }

    fn elide(&self, text: &Passage<'_>, out: &mut String) {
        text.rewrite(out, &a_or_an);
    }

    fn adjective_plural(&self, adjective: &Word<'_>, out: &mut String) {
        out.push_str(adjective.text);
    }

    fn conjunction(&self, _: &Word<'_>) -> &'static str {
        " and "
    }
}

pub(super) fn a_or_an(word: Token<'_>) -> Option<Change> {
    let is_an = match word.text().as_bytes() {
        [b'a' | b'A'] => false,
        [b'a' | b'A', b'n' | b'N'] => true,
        _ => return None,
    };
    let gap = letters::skip(word.rest(), 0, letters::is_space);
    let next = spoken_word(&word.rest()[gap..]);
    if gap == 0 || next.is_empty() || words::NEVER_AFTER_ARTICLE.contains(next) {
        return None;
    }
    // Inside a sentence, `Plan A ends` holds a letter and `General An rode` a name.
    if is_capitalised(word.text()) && !is_capitalised(next) && word.preceding().is_some() {
        return None;
    }
    if sound::takes_an(next, word.extra()) == is_an {
        return None;
    }
    let change = Change::replace(if is_an { "a" } else { "an" });
    let goes_on_in_capitals = || {
        let third = word.following().and_then(Token::following);
        third
            .or(word.preceding())
            .is_some_and(|other| is_all_capitals(other.text()))
    };
    let is_alone_in_capitals = sound::is_initialism(next) && !goes_on_in_capitals();
    Some(if is_alone_in_capitals {
        change.before_initialism()
    } else {
        change
    })
}

/// The first word of a text, which may open with a quotation mark, an apostrophe or emphasis.
fn spoken_word(text: &str) -> &str {
    let opens = |c| matches!(c, '"' | '\'' | '“' | '‘' | '’' | '*' | '_');
    letters::leading_word(&text[letters::skip(text, 0, opens)..])
}
