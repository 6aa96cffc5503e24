//! Steps through a formula's characters. There are no tokens, because a space changes what a
//! comparison means and `4d6kh3` is one word.

use core::ops::Range;

use super::{ParseError, Parsed};
use crate::dice::operator::Binary;
use crate::dice::{MAX_NUMBER, Number};

const MAX_DECIMALS: usize = 9;

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub(super) text: &'a str,
    pub(super) place: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, place: 0 }
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.place..]
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub(super) fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !wanted(c)).unwrap_or(rest.len())];
        self.place += taken.len();
        taken
    }

    pub(super) fn skip_space(&mut self) -> &mut Self {
        self.take_while(char::is_whitespace);
        self
    }

    /// Takes `expected`, in either case, if it comes next.
    pub(super) fn eat(&mut self, expected: &str) -> bool {
        let next = self.rest().as_bytes().get(..expected.len());
        let found = next.is_some_and(|next| next.eq_ignore_ascii_case(expected.as_bytes()));
        self.place += if found { expected.len() } else { 0 };
        found
    }

    /// Takes the first of `choices` that comes next.
    pub(super) fn eat_any<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        choices
            .iter()
            .find(|(text, _)| self.eat(text))
            .map(|&(_, meaning)| meaning)
    }

    /// Takes a whole word and the space before it, or nothing.
    pub(super) fn eat_word(&mut self, word: &str) -> bool {
        let mut ahead = *self;
        let found = ahead.skip_space().eat(word) && !ahead.peek().is_some_and(char::is_alphabetic);
        if found {
            *self = ahead;
        }
        found
    }

    /// Takes a hyphen, or the en dash or the minus sign of a book.
    pub(super) fn eat_minus(&mut self) -> bool {
        self.eat("-") || self.eat("–") || self.eat("−")
    }

    pub(super) fn sum_sign(&mut self) -> Option<Binary> {
        if self.eat_minus() {
            return Some(Binary::Subtract);
        }
        self.eat("+").then_some(Binary::Add)
    }

    pub(super) fn product_sign(&mut self) -> Option<Binary> {
        if self.at_times() && self.eat("x") {
            return Some(Binary::Multiply);
        }
        self.eat_any(&[
            ("*", Binary::Multiply),
            ("×", Binary::Multiply),
            ("/", Binary::Divide),
            ("÷", Binary::Divide),
            ("%", Binary::Remainder),
        ])
    }

    /// Whether an `x` that multiplies comes next. It neither starts a word nor, as it does where it
    /// means an explosion, stands without a factor: `d6x + 1`.
    pub(super) fn at_times(mut self) -> bool {
        if !self.eat("x") {
            return false;
        }
        let touches_word = self.peek().is_some_and(char::is_alphabetic) && !self.at_dice();
        let starts_factor = |c: char| c.is_alphanumeric() || matches!(c, '(' | '@');
        !touches_word && self.skip_space().peek().is_some_and(starts_factor)
    }

    /// Whether dice without a count come next, and not a word that starts with `d`.
    pub(super) fn at_dice(mut self) -> bool {
        self.eat("d") && (self.eat("f") || !self.peek().is_some_and(char::is_alphabetic))
    }

    pub(super) fn comparison(&mut self) -> Option<Binary> {
        self.eat_any(&[
            (">=", Binary::AtLeast),
            ("<=", Binary::AtMost),
            ("==", Binary::Equal),
            (">", Binary::Greater),
            ("<", Binary::Less),
        ])
    }

    /// Takes a name in parts joined by dots.
    pub(super) fn name(&mut self) -> Option<Range<usize>> {
        let start = self.place;
        self.take_while(is_name_part);
        while self.place > start
            && self
                .rest()
                .strip_prefix('.')
                .is_some_and(|next| next.starts_with(is_name_part))
        {
            self.place += 1;
            self.take_while(is_name_part);
        }
        (self.place > start).then_some(start..self.place)
    }

    pub(super) fn at_digit(&self) -> bool {
        self.peek().is_some_and(|c| c.is_ascii_digit())
    }

    /// Takes the number that comes next.
    pub(super) fn number(&mut self) -> Parsed<Number> {
        let start = self.place;
        self.take_while(|c| c.is_ascii_digit());
        let mut ahead = *self;
        if ahead.eat(".") && ahead.at_digit() {
            let decimals = ahead.take_while(|c| c.is_ascii_digit());
            *self = ahead;
            if decimals.len() > MAX_DECIMALS {
                return Err(self
                    .refuse(start, "a number may have at most 9 decimals")
                    .cured_by("round it, or write a fraction such as `1/3`"));
            }
        }
        let number = self.text[start..self.place].parse().ok();
        number
            .filter(|&number: &Number| number <= MAX_NUMBER.into())
            .ok_or_else(|| {
                self.refuse(start, "a number may be at most 1,000,000,000")
                    .cured_by("write it as a product of smaller numbers")
            })
    }

    /// The word or the sign that comes next.
    pub(super) fn next_piece(mut self) -> Range<usize> {
        let start = self.skip_space().place;
        let sign = self.peek().map_or(0, char::len_utf8);
        self.eat("@");
        self.name();
        start..self.place.max(start + sign)
    }

    /// Refuses what was read since `start`.
    pub(super) fn refuse(
        &self,
        start: usize,
        sentence: impl Into<alloc::string::String>,
    ) -> ParseError {
        ParseError::new(
            start..self.text[..self.place].trim_end().len().max(start),
            sentence,
        )
    }
}

fn is_name_part(c: char) -> bool {
    const COMBINING_ACCENTS: Range<char> = '\u{300}'..'\u{370}';
    c.is_alphanumeric() || c == '_' || COMBINING_ACCENTS.contains(&c)
}
