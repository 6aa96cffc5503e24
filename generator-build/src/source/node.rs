//! The tree of a document, with aliases and `<<` resolved.

use std::rc::Rc;

use super::{Span, Style, Text};

/// A value in a document. An alias shares the node that it names, and so its spans.
#[derive(Clone, Debug)]
pub(crate) enum Node {
    Scalar(Text),
    Sequence(Span, Rc<[Node]>),
    /// Its keys are distinct, in NFC, and in written order.
    Mapping(Span, Rc<[Pair]>),
    /// A mistake that has been reported. Say no more about it.
    Broken(Span),
}

/// A key and its value.
#[derive(Clone, Debug)]
pub(crate) struct Pair {
    pub key: Text,
    pub value: Node,
}

impl Node {
    pub fn span(&self) -> Span {
        match self {
            Self::Scalar(Text { span, .. })
            | Self::Sequence(span, _)
            | Self::Mapping(span, _)
            | Self::Broken(span) => *span,
        }
    }

    /// Whether nothing was written, as after a bare `-` or `key:`.
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Scalar(text) if text.style == Style::Plain && text.is_empty())
    }

    /// Whether this is nothing, `~` or an unquoted `null`.
    pub fn is_null(&self) -> bool {
        matches!(self, Self::Scalar(text)
            if text.style == Style::Plain && matches!(text.as_str(), "" | "~" | "null"))
    }

    /// The items of a sequence, or else the node alone.
    pub fn one_or_many(&self) -> &[Self] {
        match self {
            Self::Sequence(_, items) => items,
            other => std::slice::from_ref(other),
        }
    }

    /// The value of a mapping's key.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let Self::Mapping(_, pairs) = self else {
            return None;
        };
        pairs
            .iter()
            .find(|pair| pair.key.as_str() == key)
            .map(|pair| &pair.value)
    }

    /// What a message calls this kind of node.
    pub fn describe(&self) -> &'static str {
        match self {
            Self::Scalar(_) if self.is_blank() => "nothing",
            Self::Scalar(_) => "a text",
            Self::Sequence(..) => "a sequence",
            Self::Mapping(..) => "a mapping",
            Self::Broken(_) => "a mistake",
        }
    }
}
