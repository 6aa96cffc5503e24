//! What an entry may have.

use super::handles::Column;
use super::value::{Case, Constant};
use crate::document::{Entry, FieldValue, List, ScalarValue, Text};

impl Column {
    pub fn of(self, list: &List, entry: &Entry) -> Option<Case> {
        let text = |text: &Text| Case::Constant(Constant::Text(text.value.clone()));
        let credit = || entry.credit().or(list.header.credit.as_ref());
        match self {
            Self::Text => Some(text(&entry.text)),
            Self::Weight => Some(
                i64::try_from(entry.weight)
                    .map_or(Case::Scalar, |weight| Case::Constant(Constant::Int(weight))),
            ),
            Self::Id => entry.id().map(text),
            Self::Source => credit()?.source.as_ref().map(text),
            Self::Licence => credit()?.licence.as_ref().map(text),
            Self::Attribution => credit()?.attribution.as_ref().map(text),
            Self::Field(field) => Some(match entry.field(field)? {
                value
                    if value.scalars().iter().any(|it| {
                        matches!(
                            it.value,
                            ScalarValue::Entry { .. } | ScalarValue::Structure(_)
                        )
                    }) =>
                {
                    Case::Unknown
                }
                FieldValue::One(scalar) => Case::Constant(scalar.into()),
                FieldValue::Many(scalars) => Case::Sequence(
                    scalars
                        .iter()
                        .map(|scalar| Constant::from(scalar).into())
                        .collect(),
                ),
            }),
            Self::Tag(index) => {
                let tag = entry.tags.iter().find(|tag| tag.index == index)?;
                Some(Case::Sequence(
                    tag.values.iter().map(|value| text(value).into()).collect(),
                ))
            }
        }
    }
}
