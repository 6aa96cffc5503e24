//! What a generator's `expect` claims of its results.

use std::ops::RangeInclusive;

use super::{GeneratorId, TemplateId, Text};
use crate::source::Span;

/// An expression of a generator's results and its inputs.
#[derive(Debug)]
pub(crate) struct Question {
    pub generator: GeneratorId,
    pub expression: TemplateId,
    /// With these, it reads that many `results` in a row, and not one `result`.
    pub steps: Option<u32>,
    /// None if it was only asked.
    pub expectation: Option<Expectation>,
}

#[derive(Debug)]
pub(crate) struct Expectation {
    pub claim: Claim,
    pub given: Vec<Given>,
}

#[derive(Debug)]
pub(crate) enum Claim {
    Chance(RangeInclusive<f64>),
    Mean(RangeInclusive<f64>),
    Always,
}

/// An input, or a state value, which may be written `state.NAME`.
#[derive(Debug)]
pub(crate) struct Given {
    pub name: Text,
    pub span: Span,
    /// Each is a value or a range.
    pub values: Vec<String>,
}
