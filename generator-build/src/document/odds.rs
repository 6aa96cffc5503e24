//! The fields that hold an entry's odds, read as a draw reads them.

use generator_core::__private::{DropChance, parse_whole};

use super::{FieldValue, ScalarValue};

/// The field as a weight for `weight:`: a whole number from 0.
pub(crate) fn weight_of(value: &FieldValue) -> Option<u64> {
    let FieldValue::One(scalar) = value else {
        return None;
    };
    match scalar.value {
        ScalarValue::Int(number) => number.try_into().ok(),
        ScalarValue::Text => parse_whole(&scalar.text)?.try_into().ok(),
        _ => None,
    }
}

/// The field as a `chance` for `drops`.
pub(crate) fn chance_of(value: &FieldValue) -> Option<DropChance> {
    let FieldValue::One(scalar) = value else {
        return None;
    };
    DropChance::parse(&scalar.text)
}

pub(crate) fn is_chance(value: &FieldValue) -> bool {
    chance_of(value).is_some()
}
