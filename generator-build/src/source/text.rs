//! A scalar's value, with its place in the file.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;
use std::rc::Rc;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::Span;

/// How a scalar was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Plain,
    /// Without quotes, but made a text by `!!str`.
    Tagged,
    SingleQuoted,
    DoubleQuoted,
    /// After `|` or `>`.
    Block,
}

/// A scalar as a text. It derefs to `str`, and clones share the text.
#[derive(Clone, Debug)]
pub(crate) struct Text {
    /// The value: escapes read, lines folded.
    pub value: Rc<str>,
    /// The whole scalar, quotes included.
    pub span: Span,
    pub style: Style,
}

impl Text {
    pub fn as_str(&self) -> &str {
        &self.value
    }

    /// The same text in NFC, as a name must be.
    pub fn normalized(self) -> Self {
        match normalize(&self) {
            Cow::Borrowed(_) => self,
            Cow::Owned(name) => Self {
                value: name.into(),
                ..self
            },
        }
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.value
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.value)
    }
}

/// A name in NFC, so that composed and decomposed accents are one name.
pub(crate) fn normalize(name: &str) -> Cow<'_, str> {
    if name.is_ascii() || is_nfc(name) {
        Cow::Borrowed(name)
    } else {
        Cow::Owned(name.nfc().collect())
    }
}
