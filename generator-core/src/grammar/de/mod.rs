//! German.

mod cases;
mod nouns;
mod plural;
mod words;

use alloc::string::String;
use core::ops::Range;

use super::inflect::{self, Rule};
use super::letters::{self, is_capitalised, is_space};
use super::{Article, Change, Declension, Grammar, Passage, Token, Word};

pub(super) struct German;

impl Grammar for German {
    fn plural(&self, noun: &Word<'_>, out: &mut String) {
        let form = Word {
            plural: true,
            case: None,
            declension: Some(Declension::Strong),
            ..*noun
        };
        inflect_phrase(&form, plural::noun, out);
    }

    fn article(&self, noun: &Word<'_>, kind: Article, out: &mut String) {
        if kind == Article::Definite && noun.write_if_it_has(&words::DEFINITE_ARTICLES, out) {
            return;
        }
        let (article, declension) = cases::article(noun, kind);
        noun.with_text("").write_after(article, out);
        inflect_phrase(&noun.with_declension(declension), cases::noun, out);
    }

    fn elide(&self, text: &Passage<'_>, out: &mut String) {
        text.rewrite(out, &contraction);
    }

    fn adjective_plural(&self, adjective: &Word<'_>, out: &mut String) {
        out.push_str(adjective.text);
    }

    fn agree(&self, adjective: &Word<'_>, out: &mut String) {
        let text = adjective.text;
        let start = letters::skip_back(text, text.len(), letters::is_letter);
        if start == text.len() || (adjective.case.is_none() && adjective.declension.is_none()) {
            return out.push_str(text);
        }
        out.push_str(&text[..start]);
        inflect::apply(cases::adjective, &adjective.with_text(&text[start..]), out);
    }

    fn has_neuter(&self) -> bool {
        true
    }

    fn conjunction(&self, _: &Word<'_>) -> &'static str {
        " und "
    }
}

pub(super) fn contraction(word: Token<'_>) -> Option<Change> {
    let preposition = word.short();
    if !matches!(preposition.bytes(), b"an" | b"bei" | b"in" | b"von" | b"zu") {
        return None;
    }
    let article = word.following()?;
    let form = match (preposition.bytes(), article.short().bytes()) {
        (b"an", b"dem") => "am",
        (b"an", b"das") => "ans",
        (b"bei", b"dem") => "beim",
        (b"in", b"dem") => "im",
        (b"in", b"das") => "ins",
        (b"von", b"dem") => "vom",
        (b"zu", b"dem") => "zum",
        (b"zu", b"der") => "zur",
        _ => return None,
    };
    let is_relative = article
        .following()
        .is_some_and(|next| words::PRONOUNS.contains(next.text()));
    (!is_relative).then(|| Change::contract(form))
}

/// Applies `rule` to the head of a phrase, and makes the adjectives before it agree.
fn inflect_phrase(phrase: &Word<'_>, rule: Rule, out: &mut String) {
    let text = phrase.text;
    let Some(head) = head(text) else {
        return out.push_str(text);
    };
    let mut copied = 0;
    while let Some(range) = letters::next_word(text, copied).filter(|word| word.start < head.start)
    {
        out.push_str(&text[copied..range.start]);
        copied = range.end;
        let word = &text[range];
        let may_be_adjective = !is_capitalised(word) || words::is_adjective(word);
        if may_be_adjective && letters::first(&text[copied..]) != '-' {
            inflect::apply(cases::declined_adjective, &phrase.with_text(word), out);
        } else {
            out.push_str(word);
        }
    }
    out.push_str(&text[copied..head.start]);
    inflect::apply(rule, &phrase.with_text(&text[head.clone()]), out);
    out.push_str(&text[head.end..]);
}

/// The first noun, or the last part of a hyphenated one. Without capitals, the last word before a
/// complement.
fn head(text: &str) -> Option<Range<usize>> {
    let mut head = letters::next_word(text, 0)?;
    while let Some(next) = letters::next_word(text, head.end) {
        let (word, gap) = (&text[head.clone()], &text[head.end..next.start]);
        let is_noun = is_capitalised(word) && !words::is_adjective(word);
        let is_apart = !gap.chars().all(|c| is_space(c) || matches!(c, ',' | '^'));
        let following = &text[next.clone()];
        let ends_here = is_noun || is_apart || words::LINKS.contains(following);
        if (ends_here && gap != "-") || letters::first(following).is_ascii_digit() {
            break;
        }
        head = next;
    }
    Some(head)
}
