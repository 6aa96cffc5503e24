//! The inputs and the incoming state of a draw, and every combination of several.

use std::rc::Rc;

use generator_core::__private::Datum;

/// A state, as its saved texts.
pub(super) type Carried = Rc<[(String, String)]>;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Case {
    pub(super) inputs: Vec<(String, Datum)>,
    pub(super) state: Carried,
    /// Each setting's name, its value as it was given, and that as its type reads it.
    pub(super) given: Vec<(String, String, Datum)>,
}

impl Case {
    /// Like " with depth = 7", or empty.
    pub(super) fn describe(&self) -> String {
        let pairs: Vec<_> = self
            .given
            .iter()
            .map(|(name, value, _)| format!("{name} = {value}"))
            .collect();
        if pairs.is_empty() {
            String::new()
        } else {
            format!(" with {}", pairs.join(", "))
        }
    }
}
