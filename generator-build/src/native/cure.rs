//! What a writer can do about a generator that is not proven infallible.

use std::rc::Rc;

use crate::document::{Generator, InputType, ScalarType, StateType};

/// A parameter goes by its index among the inputs, and then the state values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cure {
    /// The proof does not follow what the generator does.
    OptOut,
    /// An operation fails on some of its values.
    RuleOut,
    Fallback,
    PassInput,
    AddEntry,
    AddRow,
    AddValue,
    Divisor,
    /// A number has too wide a range. It may have been made from a parameter.
    Clamp(Option<usize>),
    /// A text must be a number.
    Number(usize),
    /// A text must be one of few.
    Values(usize),
    NoFloat,
    Limit(&'static str),
    RustName,
}

impl Cure {
    /// What gives a parameter of `generator` what an operation wants of it.
    pub fn of_hint(generator: &Generator, index: usize, wanted: &Wanted) -> Self {
        let kind = match generator.inputs.get(index).map(|input| &input.kind) {
            Some(&InputType::Scalar(kind)) => kind,
            Some(_) => return Self::OptOut,
            None => match generator.state[index - generator.inputs.len()].kind {
                StateType::Scalar(kind) => kind,
                StateType::Values(_) => return Self::OptOut,
            },
        };
        match (kind, wanted) {
            (ScalarType::Int, _) => Self::Clamp(Some(index)),
            (_, Wanted::Number) => Self::Number(index),
            (_, Wanted::Among(_)) => Self::Values(index),
        }
    }

    pub fn help(self, generator: &Generator) -> String {
        let parameter = |index: usize| match generator.inputs.get(index) {
            Some(input) => format!("the input `{}`", input.name),
            None => format!(
                "the state value `{}`",
                generator.state[index - generator.inputs.len()].name
            ),
        };
        match self {
            Self::OptOut => format!(
                "write this another way, or give `{}` `infallible: false` and draw it by its handle",
                generator.header.name
            ),
            Self::RuleOut => "keep such values from it, with an `if` or a narrower `clamp`".into(),
            Self::Fallback => "give it a fallback with `??`".into(),
            Self::PassInput => "pass it in `with`, or give it a `default`".into(),
            Self::AddEntry => "add an entry that the pick can always give".into(),
            Self::AddRow => "add a row without `when`, whose weight is above 0".into(),
            Self::AddValue => "add each text that it may be to `values`".into(),
            Self::Divisor => "keep the divisor above 0, with an `if` or a `clamp`".into(),
            Self::Clamp(Some(index)) => format!(
                "give {} a `clamp`, such as `clamp: 1..20`",
                parameter(index)
            ),
            Self::Clamp(None) => {
                "give it fewer values to work on, as a narrower `clamp` does".into()
            }
            Self::Number(index) => format!("give {} `type: int` and a `clamp`", parameter(index)),
            Self::Values(index) if index < generator.inputs.len() => {
                format!("give {} a type that has `values`", parameter(index))
            }
            Self::Values(index) => format!("give {} its `values`", parameter(index)),
            Self::NoFloat => "make it an `int`, and count in smaller units".into(),
            Self::Limit(name) => format!("raise `{name}` in the catalog's `limits`"),
            Self::RustName => "give whatever has no accessor another name with `rust_name:`".into(),
        }
    }
}

/// What an operation needs a parameter to be.
#[derive(Clone, Debug)]
pub(super) enum Wanted {
    Number,
    /// One of few values, of which these are known to be of use.
    Among(Vec<Rc<str>>),
}
