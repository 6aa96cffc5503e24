//! An input of type `name`.

use alloc::string::String;
use alloc::vec;
use core::fmt;

use super::Word;
use crate::grammar::Gender;
use crate::{Record, Value};

/// An input of type `name`: a text that `elide` never rewrites, with an optional gender.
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
}

impl Name {
    /// Gives it the gender that `article` and `agree` read.
    #[must_use]
    pub const fn with_gender(mut self, gender: Gender) -> Self {
        self.gender = Some(gender);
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
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self { text, gender: None }
    }
}

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        String::from(text).into()
    }
}

/// An invented word keeps the `gender` that its pick asked for.
impl From<Word> for Name {
    fn from(word: Word) -> Self {
        let gender = word.tag("gender").next().and_then(Gender::from_name);
        let text = word.into();
        Self { text, gender }
    }
}

impl From<Name> for Value {
    fn from(name: Name) -> Self {
        let Some(gender) = name.gender else {
            return Self::Text(name.text);
        };
        let tags = Record::from_distinct([("gender", Self::Sequence(vec![gender.name().into()]))]);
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
