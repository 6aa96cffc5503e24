//! What a template does.

use generator_core::__private::is_space;

use super::{Expr, Location, Step, VariableId};
use crate::document::TemplateId;

#[derive(Debug)]
pub(crate) struct Template {
    pub id: TemplateId,
    /// None if it has bad syntax.
    pub block: Option<Block>,
    /// Whether its text has each run of whitespace as one space, and none at its ends.
    pub is_collapsed: bool,
}

impl Template {
    pub fn statements(&self) -> &[Statement] {
        self.block.as_deref().unwrap_or_default()
    }

    /// What it gives, if it is only text.
    pub fn literal(&self) -> Option<String> {
        let texts = self.statements().iter().map(|statement| match statement {
            Statement::Text(text) => Some(text.as_str()),
            Statement::Print(_)
            | Statement::Set { .. }
            | Statement::Capture { .. }
            | Statement::Inherit { .. }
            | Statement::If { .. }
            | Statement::For(_)
            | Statement::Apply { .. } => None,
        });
        Some(tidied(&texts.collect::<Option<String>>()?))
    }
}

pub(crate) type Block = Vec<Statement>;

#[derive(Debug)]
pub(crate) enum Statement {
    /// Never empty. Its runs of whitespace are not collapsed.
    Text(String),
    Print(Expr),
    /// Evaluates every value, then assigns them from the last to the first.
    Set {
        targets: Vec<Target>,
        values: Vec<Expr>,
    },
    /// Assigns what `body` prints, whitespace and all.
    Capture {
        target: Target,
        body: Block,
    },
    /// Starts a template's own variable from the one that it hides, which may be undefined.
    ///
    /// Nobody writes this. It stands before a tag that may or may not assign the variable.
    Inherit {
        variable: VariableId,
        value: Expr,
    },
    If {
        branches: Vec<Branch>,
        otherwise: Block,
    },
    For(Box<Loop>),
    /// Prints what `filters` make of what `body` prints.
    Apply {
        location: Location,
        filters: Vec<Step>,
        body: Block,
    },
}

impl Statement {
    /// Whether it is only whitespace.
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Text(text) if text.bytes().all(is_space))
    }
}

/// A variable, where it is assigned.
#[derive(Debug)]
pub(crate) struct Target {
    pub variable: VariableId,
    pub location: Location,
}

#[derive(Debug)]
pub(crate) struct Branch {
    pub condition: Expr,
    pub body: Block,
}

/// Tells one function's loops apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LoopId(pub usize);

#[derive(Debug)]
pub(crate) struct Loop {
    pub id: LoopId,
    pub sequence: Expr,
    pub key: Option<Target>,
    pub value: Target,
    /// Where the body assigns `loop`: the variable that starts each turn as [`Loop`](super::ExprKind::Loop).
    pub shadow: Option<VariableId>,
    pub body: Block,
    /// Runs if there is no turn.
    pub otherwise: Block,
    /// The variables from outside that it assigns. One that was undefined before it is so again after.
    pub assigned: Vec<VariableId>,
}

/// `text` with each run of whitespace as one space.
pub(crate) fn collapsed(text: &str) -> String {
    let mut collapsed = String::with_capacity(text.len());
    push_collapsed(&mut collapsed, text);
    collapsed
}

/// Appends `text`, with each run of whitespace as one space.
pub(crate) fn push_collapsed(gathered: &mut String, text: &str) {
    for letter in text.chars() {
        if !u8::try_from(letter).is_ok_and(is_space) {
            gathered.push(letter);
        } else if !gathered.ends_with(' ') {
            gathered.push(' ');
        }
    }
}

/// What a template that is only `text` gives.
pub(crate) fn tidied(text: &str) -> String {
    collapsed(text).trim_matches(' ').to_owned()
}
