//! A noun or an adjective, with what is known of it.

use alloc::string::String;

use super::extra::Extra;
use super::table::Table;
use super::{Case, Declension, Gender, letters};

/// A noun, an adjective or a short phrase, with the form that is asked of it.
///
/// The VM makes these. Make one yourself to test a [`Grammar`](super::Grammar):
///
/// ```
/// use generator_core::grammar::{Gender, Word};
///
/// let sword = Word::new("épée").with_gender(Gender::Feminine);
/// assert_eq!(sword.gender(), Some(Gender::Feminine));
/// assert!(!sword.is_plural());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub(crate) text: &'a str,
    pub(crate) gender: Option<Gender>,
    pub(crate) plural: bool,
    pub(crate) case: Option<Case>,
    pub(crate) declension: Option<Declension>,
    pub(crate) marked: bool,
    pub(crate) extra: Extra<'a>,
}

impl<'a> Word<'a> {
    /// A singular word of unknown gender.
    #[must_use]
    pub const fn new(text: &'a str) -> Self {
        Self {
            text,
            gender: None,
            plural: false,
            case: None,
            declension: None,
            marked: false,
            extra: Extra::NONE,
        }
    }

    /// Another text in the same form.
    #[must_use]
    pub const fn with_text(self, text: &'a str) -> Self {
        Self { text, ..self }
    }

    /// The word with a gender.
    #[must_use]
    pub const fn with_gender(self, gender: Gender) -> Self {
        Self {
            gender: Some(gender),
            ..self
        }
    }

    /// The word with a number.
    #[must_use]
    pub const fn with_plural(self, plural: bool) -> Self {
        Self { plural, ..self }
    }

    /// The word with a case.
    #[must_use]
    pub const fn with_case(self, case: Case) -> Self {
        Self {
            case: Some(case),
            ..self
        }
    }

    /// The adjective after a kind of article.
    #[must_use]
    pub const fn with_declension(self, declension: Declension) -> Self {
        Self {
            declension: Some(declension),
            ..self
        }
    }

    /// Its text, without a leading `^`.
    #[must_use]
    pub const fn text(&self) -> &'a str {
        self.text
    }

    /// Its gender, if the template or the entry gives one.
    #[must_use]
    pub const fn gender(&self) -> Option<Gender> {
        self.gender
    }

    /// Whether it goes in the plural.
    #[must_use]
    pub const fn is_plural(&self) -> bool {
        self.plural
    }

    /// Its case, if the template gives one.
    #[must_use]
    pub const fn case(&self) -> Option<Case> {
        self.case
    }

    /// The endings that an adjective takes, if the template says.
    #[must_use]
    pub const fn declension(&self) -> Option<Declension> {
        self.declension
    }

    /// Whether it was written after a `^`, so that its article keeps the plain form.
    #[must_use]
    pub const fn is_marked(&self) -> bool {
        self.marked
    }

    pub(super) fn is_feminine(&self) -> bool {
        self.gender == Some(Gender::Feminine)
    }

    /// The word whose sound the article follows: empty if the mark hides it.
    pub(super) fn first_word(&self) -> &'a str {
        if self.marked {
            ""
        } else {
            letters::leading_word(self.text)
        }
    }

    /// Writes the word alone if it starts with one of `articles`, as `The Pale King` does.
    pub(super) fn write_if_it_has(&self, articles: &Table<'_>, out: &mut String) -> bool {
        let word = self.first_word();
        let after = letters::first(&self.text[word.len()..]);
        // A row with `=` is an elided article.
        let has_article = (letters::is_space(after) || letters::is_apostrophe(after))
            && (articles.get(word)).is_some_and(|row| row.replaces != letters::is_space(after));
        if has_article {
            out.push_str(self.text);
        }
        has_article
    }

    /// Chooses among the masculine, the feminine, and the plural of each.
    pub(super) fn choose(&self, forms: &[&'static str; 4]) -> &'static str {
        forms[usize::from(self.is_feminine()) + 2 * usize::from(self.plural)]
    }

    /// Writes the word after an article, which may be empty or elided.
    pub(super) fn write_after(&self, article: &str, out: &mut String) {
        out.push_str(article);
        if !matches!(article.as_bytes().last(), None | Some(b'\'')) {
            out.push(' ');
        }
        out.push_str(self.text);
    }
}
