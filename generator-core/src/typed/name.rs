//! An input of type `name`.

use alloc::string::String;
use alloc::vec;
use core::fmt;

use super::Word;
use crate::grammar::{Gender, Pronoun};
use crate::{Record, Value};

/// An input of type `name`: a text that `elide` never rewrites, with an optional gender and pronoun.
///
/// ```
/// use generator_core::grammar::Gender;
/// use generator_core::typed::Name;
///
/// let anne = Name::from("Anne").with_gender(Gender::Feminine);
/// assert_eq!((anne.text(), anne.gender()), ("Anne", Some(Gender::Feminine)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name {
    text: String,
    gender: Option<Gender>,
    pronoun: Option<Pronoun>,
}

impl Name {
    /// Gives it the gender that `article` and `agree` read.
    #[must_use]
    pub const fn with_gender(mut self, gender: Gender) -> Self {
        self.gender = Some(gender);
        self
    }

    /// Gives it the pronoun that the filter `pronoun` reads before its gender.
    #[must_use]
    pub const fn with_pronoun(mut self, pronoun: Pronoun) -> Self {
        self.pronoun = Some(pronoun);
        self
    }

    /// What it prints.
    #[must_use]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its gender, if it was given one.
    #[must_use]
    pub const fn gender(&self) -> Option<Gender> {
        self.gender
    }

    /// Its pronoun, if it was given one.
    #[must_use]
    pub const fn pronoun(&self) -> Option<Pronoun> {
        self.pronoun
    }

    /// What a template sees as its tags.
    pub(super) fn tags(&self) -> [(&'static str, Option<&'static str>); 2] {
        [
            ("gender", self.gender.map(Gender::name)),
            ("pronoun", self.pronoun.map(Pronoun::name)),
        ]
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self {
            text,
            gender: None,
            pronoun: None,
        }
    }
}

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        String::from(text).into()
    }
}

/// An invented word keeps the `gender` and the `pronoun` that its pick asked for.
impl From<Word> for Name {
    fn from(word: Word) -> Self {
        let gender = word.tag("gender").next().and_then(Gender::from_name);
        let pronoun = word.tag("pronoun").next().and_then(Pronoun::from_name);
        let text = word.into();
        Self {
            text,
            gender,
            pronoun,
        }
    }
}

impl From<Name> for Value {
    fn from(name: Name) -> Self {
        if name.gender.is_none() && name.pronoun.is_none() {
            return Self::Text(name.text);
        }
        let given =
            |(tag, value): (_, Option<&str>)| Some((tag, Self::Sequence(vec![value?.into()])));
        let tags = Record::from_distinct(name.tags().into_iter().filter_map(given));
        let parts = [
            ("text", Self::Text(name.text)),
            ("tags", Self::Record(tags)),
        ];
        Self::Entry(Record::from_distinct(parts))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.text)
    }
}
