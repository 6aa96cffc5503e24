//! Nested tables, and what their rows share with templates and fields.

use std::rc::Rc;

use generator_core::__private::dice::Compiled;

use super::{Count, Field, Form, RollRange, Spanned, TemplateId, Text};
use crate::source::Span;

#[derive(Debug)]
pub(crate) struct Table {
    /// The name of a list or of a `kinds` type.
    pub of: Text,
    /// The name of a `fields` type.
    pub props: Option<Text>,
    pub merges: bool,
    pub times: Option<Count>,
    pub group: Group,
    /// An empty template at its key, which stands for its rows in the IR.
    pub template: TemplateId,
}

/// `all`, `one_of` or `first`.
#[derive(Debug)]
pub(crate) struct Group {
    pub selection: Selection,
    /// At least one.
    pub rows: Vec<Row>,
}

#[derive(Debug)]
pub(crate) enum Selection {
    All,
    First,
    ByWeight,
    /// A formula, not yet parsed. Every row has a `roll`.
    ByDice(Text),
}

#[derive(Debug)]
pub(crate) struct Row {
    pub span: Span,
    pub rule: Rule,
    pub times: Option<Count>,
    pub amount: Option<Count>,
    pub set: Vec<Field>,
    pub gives: Gives,
}

#[derive(Debug)]
pub(crate) enum Gives {
    Nothing,
    /// An entry of the table's own list.
    Id(Text),
    /// A pick, an entry or a call.
    Form(Form),
    Group(Group),
}

/// When a row, a template or a field comes.
#[derive(Debug, Default)]
pub(crate) struct Rule {
    pub when: Option<TemplateId>,
    pub chance: Option<Exact>,
    pub weight: Option<Exact>,
    pub roll: Option<Spanned<RollRange>>,
}

/// A formula without dice, whose value is kept as a fraction.
#[derive(Debug)]
pub(crate) struct Exact {
    pub text: Text,
    /// With any final `%` worked in.
    pub compiled: Rc<Compiled>,
}

impl Group {
    /// Its rows and those of the groups inside it, in written order.
    pub fn all_rows(&self) -> Vec<&Row> {
        let (mut rows, mut open) = (Vec::new(), vec![self.rows.iter()]);
        while let Some(level) = open.last_mut() {
            let Some(row) = level.next() else {
                open.pop();
                continue;
            };
            rows.push(row);
            if let Gives::Group(inner) = &row.gives {
                open.push(inner.rows.iter());
            }
        }
        rows
    }
}
