//! Rewrites a text word by word, for `elide`.

use alloc::borrow::Cow;
use alloc::string::String;
use core::borrow::Borrow;

use super::extra::Extra;
use super::letters::{self, Short, first, is_apostrophe, is_letter, is_space, last};
use crate::text::Sink;

/// A text to elide, which knows the words in it that must stay as written.
///
/// ```
/// use generator_core::grammar::{Change, Passage};
///
/// let mut out = String::new();
/// Passage::new("De el mar, de ^el Toro").rewrite(&mut out, &|word| {
///     (word.is("de") && word.following()?.is("el")).then(|| Change::contract("del"))
/// });
/// assert_eq!(out, "Del mar, de el Toro");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Passage<'a> {
    pub(crate) text: &'a str,
    /// For each byte, whether it is part of a name. Empty if none is.
    pub(crate) in_name: &'a [bool],
    pub(crate) extra: Extra<'a>,
}

/// A word of a [`Passage`]: a run of letters and digits.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    passage: &'a Passage<'a>,
    start: usize,
    end: usize,
}

/// What a rule writes in place of a word, or of two.
///
/// Give the text in small letters: it takes the capitals of what it replaces. A text that ends with
/// `'` is joined to the next word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    text: Cow<'static, str>,
    takes_two: bool,
    may_be_all_capitals: bool,
}

impl Change {
    /// Replaces the word.
    #[must_use]
    pub fn replace(text: impl Into<Cow<'static, str>>) -> Self {
        Self {
            text: text.into(),
            takes_two: false,
            may_be_all_capitals: true,
        }
    }

    /// Replaces the word and the [following](Token::following) one.
    #[must_use]
    pub fn contract(text: impl Into<Cow<'static, str>>) -> Self {
        Self {
            takes_two: true,
            ..Self::replace(text)
        }
    }

    /// Gives the text one capital at most.
    pub(super) fn before_initialism(self) -> Self {
        Self {
            may_be_all_capitals: false,
            ..self
        }
    }
}

impl<'a> Passage<'a> {
    /// A passage that holds no names.
    #[must_use]
    pub const fn new(text: &'a str) -> Self {
        Self {
            text,
            in_name: &[],
            extra: Extra::NONE,
        }
    }

    /// The text as written, `^` marks included.
    #[must_use]
    pub const fn text(&self) -> &'a str {
        self.text
    }

    /// Appends the text to `out`, with the changes that `rule` asks for and without its `^` marks.
    ///
    /// The rule sees each word in turn, as it was written. A change is dropped if it would touch
    /// a name, a marked word, the word before a marked one, or a part of a hyphenated word.
    pub fn rewrite(&self, out: &mut String, rule: &dyn Fn(Token<'_>) -> Option<Change>) {
        self.rewrite_into(out, rule);
    }

    #[inline]
    pub(super) fn rewrite_into<C: Borrow<Change>>(
        &self,
        out: &mut impl Sink,
        rule: &dyn Fn(Token<'_>) -> Option<C>,
    ) {
        let (mut copied, mut at) = (0, 0);
        while let Some(range) = letters::next_word(self.text, at) {
            let word = Token {
                passage: self,
                start: range.start,
                end: range.end,
            };
            at = word.end;
            if word.is_marked() {
                out.push_str(&self.text[copied..word.start - 1]);
                copied = word.start;
            } else if let Some(change) = rule(word)
                && let Some(end) = word.end_of(change.borrow())
            {
                out.push_str(&self.text[copied..word.start]);
                word.write(change.borrow(), out);
                (copied, at) = (end, end);
            }
        }
        out.push_str(&self.text[copied..]);
    }
}

impl<'a> Token<'a> {
    /// The word as written.
    #[must_use]
    pub fn text(self) -> &'a str {
        &self.passage.text[self.start..self.end]
    }

    /// Whether this is `word`, which is given in small letters. The case of the letters of
    /// Latin-1 and of Œ is ignored.
    #[must_use]
    pub fn is(self, word: &str) -> bool {
        self.text().chars().map(letters::lower).eq(word.chars())
    }

    /// The next word, if only whitespace lies between.
    #[must_use]
    pub fn following(self) -> Option<Self> {
        let start = letters::skip(self.passage.text, self.end, is_space);
        let end = letters::skip(self.passage.text, start, is_letter);
        (start < end).then_some(Self { start, end, ..self })
    }

    /// The word before, if only whitespace lies between.
    #[must_use]
    pub fn preceding(self) -> Option<Self> {
        let end = letters::skip_back(self.passage.text, self.start, is_space);
        let start = letters::skip_back(self.passage.text, end, is_letter);
        (start < end).then_some(Self { start, end, ..self })
    }

    pub(super) fn short(self) -> Short {
        Short::new(self.text())
    }

    /// All the text after the word.
    pub(super) fn rest(self) -> &'a str {
        &self.passage.text[self.end..]
    }

    pub(super) fn extra(self) -> Extra<'a> {
        self.passage.extra
    }

    fn is_marked(self) -> bool {
        is_mark_before(self.passage.text, self.start)
    }

    fn is_kept(self) -> bool {
        let text = self.passage.text;
        let is_before_mark = letters::next_word(text, self.end).is_some_and(|next| {
            letters::skip(text, self.end, is_space) + 1 == next.start
                && is_mark_before(text, next.start)
        });
        let is_after_hyphen =
            last(&text[..self.start]) == '-' && is_letter(last(&text[..self.start - 1]));
        is_before_mark
            || is_after_hyphen
            || first(self.rest()) == '-'
            || self.passage.in_name.get(self.start) == Some(&true)
    }

    /// Where the text that `change` replaces ends, if it may be replaced.
    #[cfg_attr(target_os = "none", inline(never))]
    fn end_of(self, change: &Change) -> Option<usize> {
        let final_word = if change.takes_two {
            self.following()?
        } else {
            self
        };
        if self.is_kept() || final_word.is_kept() {
            return None;
        }
        let after = first(final_word.rest());
        Some(match last(&change.text) {
            '\'' if is_apostrophe(after) => final_word.end + after.len_utf8(),
            '\'' => letters::skip(self.passage.text, final_word.end, is_space),
            _ => final_word.end,
        })
    }

    /// Whether the word is part of a text in capitals. A lone capital needs its neighbours to tell.
    fn is_all_capitals(self) -> bool {
        let mut word = self;
        for _ in 0..3 {
            let text = word.text();
            if !letters::is_capitalised(text) || text.len() > first(text).len_utf8() {
                return letters::is_all_capitals(text);
            }
            let Some(next) = letters::next_word(self.passage.text, word.end) else {
                break;
            };
            word = Self {
                start: next.start,
                end: next.end,
                ..self
            };
        }
        false
    }

    fn write(self, change: &Change, out: &mut impl Sink) {
        let all_capitals = change.may_be_all_capitals && self.is_all_capitals();
        let mut capital = letters::is_capitalised(self.text());
        for c in change.text.chars() {
            out.push(if capital { letters::upper(c) } else { c });
            capital = all_capitals;
        }
    }
}

/// Whether a `^` marks the word that starts at `start`. The one in `2^3` does not.
fn is_mark_before(text: &str, start: usize) -> bool {
    start > 0 && text.as_bytes()[start - 1] == b'^' && !is_letter(last(&text[..start - 1]))
}
