//! How a built-in is described to the parser, the checker and the manual.

/// Where a built-in is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `name(arguments)`. Functions spend randomness, so they are never folded.
    Function,
    /// `subject|name(arguments)`.
    Filter,
    /// A filter whose result depends on the generator's language, so it is never folded.
    Grammar,
    /// `subject is name(arguments)`.
    Test,
    /// A symbol or a word beside its operands.
    Operator,
    /// Called only by code that the compiler writes.
    Internal,
}

/// What a built-in gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// A text.
    Text,
    /// A whole number.
    Int,
    /// A whole number or a float.
    Number,
    /// A boolean.
    Bool,
    /// It depends on the arguments.
    Any,
}

/// One argument that a built-in takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// Its name, for `name: value`.
    pub name: &'static str,
    /// Whether every call must give it.
    pub required: bool,
}

/// The description of a built-in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature {
    /// What templates call it.
    pub name: &'static str,
    /// Where it is written.
    pub kind: Kind,
    /// Its arguments in order, without the subject of a filter or a test.
    pub parameters: &'static [Parameter],
    /// What it gives.
    pub result: Type,
}
