//! A routine's numbers and texts, as Rust expressions.

use super::Writer;
use crate::emit::escape::literal;
use crate::native::routine::{Borrow, Buffer, Local, Operator, Scalar, Slot, Str};

pub(super) fn local(local: Local) -> String {
    format!("n{}", local.0)
}

pub(super) fn borrow(borrow: Borrow) -> String {
    format!("text{}", borrow.0)
}

pub(super) fn slot(slot: Slot) -> String {
    if slot == Slot::OUT {
        return "out".into();
    }
    format!("items{}", slot.0)
}

pub(super) fn buffer(buffer: Buffer) -> String {
    match buffer {
        Buffer::OUT => "out".into(),
        Buffer(number) => format!("buffer{number}"),
    }
}

/// The buffer as a `&mut String`.
pub(super) fn target(target: Buffer) -> String {
    let reference = if target == Buffer::OUT { "" } else { "&mut " };
    format!("{reference}{}", buffer(target))
}

impl Writer<'_> {
    /// An `i64`, which needs no brackets to be an argument or an operand of `as`.
    pub(super) fn number(&mut self, scalar: &Scalar) -> String {
        match scalar {
            Scalar::Constant(number @ 0..) => format!("{number}_i64"),
            Scalar::Constant(number) => format!("({number}_i64)"),
            Scalar::Local(it) => local(*it),
            Scalar::Lookup(cells, index) => {
                format!(
                    "(rt::at({}, {}) as i64)",
                    self.tables.numbers(cells),
                    self.number(index)
                )
            }
            Scalar::Binary(operator, operands) => {
                let (left, right) = (self.number(&operands[0]), self.number(&operands[1]));
                // The build has proven that none wraps, so a check would only add a panic.
                match operator {
                    Operator::Add => format!("{left}.wrapping_add({right})"),
                    Operator::Subtract => format!("{left}.wrapping_sub({right})"),
                    Operator::Multiply => format!("{left}.wrapping_mul({right})"),
                    Operator::FloorDivide => format!("rt::floor_divide({left}, {right})"),
                    Operator::Remainder => format!("rt::remainder({left}, {right})"),
                    Operator::Max => format!("rt::max({left}, {right})"),
                    Operator::Min => format!("rt::min({left}, {right})"),
                    Operator::Equal => format!("(({left} == {right}) as i64)"),
                    Operator::Less => format!("(({left} < {right}) as i64)"),
                }
            }
            Scalar::TextIs(text, other) => {
                format!("(({} == {}) as i64)", self.text(text), literal(other))
            }
            Scalar::Len(it) if self.holds_stacks() => format!("({}.count() as i64)", slot(*it)),
            Scalar::Len(it) => format!("({}.len() as i64)", slot(*it)),
        }
    }

    pub(super) fn numbers(&mut self, scalars: &[Scalar]) -> String {
        let numbers: Vec<String> = scalars.iter().map(|it| self.number(it)).collect();
        numbers.join(", ")
    }

    /// A `&str`.
    pub(super) fn text(&mut self, text: &Str) -> String {
        match text {
            Str::Literal(text) => literal(text),
            Str::Lookup(texts, index) => format!(
                "rt::at({}, {})",
                self.tables.texts(texts),
                self.number(index)
            ),
            Str::Buffer(it) => format!("{}.as_str()", buffer(*it)),
            Str::Borrow(it) => borrow(*it),
            Str::Item(it, index) => format!("rt::item(&{}, {index})", slot(*it)),
        }
    }
}
