//! French elisions and contractions.

use super::words;
use crate::grammar::extra::{Extra, Onset};
use crate::grammar::letters::{is_vowel, last, lower};
use crate::grammar::{Change, Token};

const A_GRAVE: &[u8] = "à".as_bytes();

/// Whether a word starts with a vowel or a mute h.
pub(super) fn starts_with_vowel(word: &str, extra: Extra<'_>) -> bool {
    if let Some(onset) = extra.onset(word) {
        return onset == Onset::Vowel;
    }
    let mut start = word.chars().map(lower);
    let by_spelling = match start.next() {
        Some('h') => start.next().is_some(),
        Some('y') => !start.next().is_some_and(is_vowel),
        Some('o' | 'u') => true,
        initial => return initial.is_some_and(is_vowel),
    };
    words::BEGINNINGS
        .longest(word)
        .map_or(by_spelling, |row| row.replaces)
}

pub(in crate::grammar) fn change(word: Token<'_>) -> Option<Change> {
    let short = word.short();
    let before_vowel = match short.bytes() {
        b"de" => return contraction(word, "du", "des").or_else(|| elision(word, "d'")),
        A_GRAVE => return contraction(word, "au", "aux"),
        b"le" | b"la" => return article_elides(word).then(|| Change::replace("l'")),
        b"si" => {
            let is_before_il = matches!(word.following()?.short().bytes(), b"il" | b"ils");
            return is_before_il.then(|| Change::replace("s'"));
        }
        b"ce" if words::AFTER_PRONOUN_CE.contains(word.following()?.text()) => "c'",
        b"ce" if is_before_noun(word) => "cet",
        b"ma" if is_before_noun(word) => "mon",
        b"ta" if is_before_noun(word) => "ton",
        b"sa" if is_before_noun(word) => "son",
        b"beau" if is_epithet(word) => "bel",
        b"nouveau" if is_epithet(word) => "nouvel",
        b"vieux" if is_epithet(word) && is_singular(word) => "vieil",
        b"je" => "j'",
        b"me" => "m'",
        b"te" => "t'",
        b"se" => "s'",
        b"ne" => "n'",
        b"que" => "qu'",
        b"jusque" => "jusqu'",
        b"lorsque" => "lorsqu'",
        b"puisque" => "puisqu'",
        b"quoique" => "quoiqu'",
        _ => return None,
    };
    elision(word, before_vowel)
}

fn is_before_vowel(word: Token<'_>) -> bool {
    word.following()
        .is_some_and(|next| starts_with_vowel(next.text(), word.extra()))
}

fn elision(word: Token<'_>, form: &'static str) -> Option<Change> {
    is_before_vowel(word).then(|| Change::replace(form))
}

/// It does not in `le ou la`.
fn article_elides(article: Token<'_>) -> bool {
    is_before_vowel(article)
        && article
            .following()
            .is_some_and(|next| !matches!(next.short().bytes(), b"ou" | b"et"))
}

fn contraction(word: Token<'_>, with_le: &'static str, with_les: &'static str) -> Option<Change> {
    let article = word.following()?;
    let form = match article.short().bytes() {
        b"le" if !article_elides(article) => with_le,
        b"les" => with_les,
        _ => return None,
    };
    Some(Change::contract(form))
}

fn is_before_noun(word: Token<'_>) -> bool {
    word.following()
        .is_some_and(|next| !words::NOT_NOUNS.contains(next.text()))
}

/// Whether an adjective goes with the next word, unlike in `de nouveau ouvert`.
fn is_epithet(adjective: Token<'_>) -> bool {
    is_before_noun(adjective)
        && !adjective
            .preceding()
            .is_some_and(|word| words::BEFORE_PREDICATE.contains(word.text()))
}

/// `vieux` is its own plural, so the words around it tell its number.
fn is_singular(adjective: Token<'_>) -> bool {
    match adjective
        .preceding()
        .and_then(|word| words::DETERMINERS.get(word.text()))
    {
        Some(determiner) => !determiner.replaces,
        None => adjective
            .following()
            .is_some_and(|noun| !matches!(lower(last(noun.text())), 's' | 'x') || noun.is("ours")),
    }
}
