//! What a scalar stands for where it has a type.

use generator_core::__private::parse_bool;

use super::{Scalar, ScalarType, ScalarValue, Text};
use crate::source::Style;

impl ScalarType {
    pub(super) const NAMES: [(&str, Self); 4] = [
        ("text", Self::Text),
        ("int", Self::Int),
        ("float", Self::Float),
        ("bool", Self::Bool),
    ];

    pub(super) fn named(word: &str) -> Option<Self> {
        Some(Self::NAMES.iter().find(|(name, _)| *name == word)?.1)
    }

    /// The type that holds both without spelling either as a text.
    pub(crate) fn common(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Int, Self::Float) | (Self::Float, Self::Int) => Some(Self::Float),
            _ => (self == other).then_some(self),
        }
    }

    /// What a message calls a value of this type.
    pub(crate) fn describe(self) -> &'static str {
        match self {
            Self::Text => "a text",
            Self::Int => "a whole number",
            Self::Float => "a number",
            Self::Bool => "`true` or `false`",
        }
    }
}

impl Scalar {
    /// A field's value: without quotes, `true`, `false` and plain decimals are not texts.
    pub(super) fn infer(text: &Text) -> Self {
        let value = if text.style == Style::Plain {
            ScalarValue::read(text)
        } else {
            ScalarValue::Text
        };
        Self {
            text: text.clone(),
            value,
        }
    }
}

impl ScalarValue {
    /// What `text` is when it has no quotes. A number too large to hold stays a text.
    pub(super) fn read(text: &str) -> Self {
        match text.as_bytes() {
            b"true" => Self::Bool(true),
            b"false" => Self::Bool(false),
            [b'-' | b'0'..=b'9', ..] => Self::decimal(text).unwrap_or(Self::Text),
            _ => Self::Text,
        }
    }

    /// The same where a type is `declared`, which lets a boolean have YAML's other spellings.
    pub(super) fn read_as(text: &str, declared: ScalarType) -> Option<Self> {
        match parse_bool(text) {
            Some(truth) if declared == ScalarType::Bool && text.len() > 1 => {
                Some(Self::Bool(truth))
            }
            _ => Self::read(text).fit(declared),
        }
    }

    fn decimal(text: &str) -> Option<Self> {
        let is_digits =
            |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        let is_whole = |part: &str| is_digits(part) && (part.len() == 1 || !part.starts_with('0'));
        let unsigned = text.strip_prefix('-').unwrap_or(text);
        if is_whole(unsigned) {
            return text.parse().ok().map(Self::Int);
        }
        let (whole, fraction) = unsigned.split_once('.')?;
        let number: f64 = text.parse().ok()?;
        (is_whole(whole) && is_digits(fraction) && number.is_finite())
            .then_some(Self::Float(number))
    }

    /// This value as a `declared` one, if it fits: anything is a text, and a whole number is a float.
    pub(super) fn fit(self, declared: ScalarType) -> Option<Self> {
        match (declared, self) {
            (ScalarType::Text, _) => Some(Self::Text),
            #[expect(
                clippy::cast_precision_loss,
                reason = "the nearest float is what was declared"
            )]
            (ScalarType::Float, Self::Int(whole)) => Some(Self::Float(whole as f64)),
            (ScalarType::Int, Self::Int(_))
            | (ScalarType::Float, Self::Float(_))
            | (ScalarType::Bool, Self::Bool(_)) => Some(self),
            _ => None,
        }
    }
}

impl From<ScalarType> for generator_core::__private::Declared {
    fn from(kind: ScalarType) -> Self {
        match kind {
            ScalarType::Text => Self::Text,
            ScalarType::Int => Self::Int,
            ScalarType::Float => Self::Float,
            ScalarType::Bool => Self::Bool,
        }
    }
}
