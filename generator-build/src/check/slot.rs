//! What an expression reads, as the checks tell variables apart.

use crate::ir::{Expr, ExprKind, Function, Moment, Role, VariableId};

/// A variable, or one of the mappings that templates read as variables.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Slot {
    Variable(VariableId),
    /// All of `state`. Its values are there or missing together, so they have no slot each.
    State,
    /// All of `previous`.
    Previous,
    /// The innermost `loop`.
    Loop,
}

/// What an expression is by itself, whatever its operands are.
pub(super) enum Source {
    Read(Slot),
    Draw,
    Operands,
}

impl Source {
    pub fn of(expr: &Expr, function: &Function) -> Self {
        match expr.kind {
            ExprKind::Read { variable, .. } => Self::Read(Slot::of(variable, function)),
            ExprKind::State(moment) => Self::Read(moment.into()),
            ExprKind::Loop(_) | ExprKind::LoopField(..) => Self::Read(Slot::Loop),
            ExprKind::Pick(_)
            | ExprKind::Generate(_)
            | ExprKind::Roll(_)
            | ExprKind::Between(_)
            | ExprKind::Random(_)
            | ExprKind::Deal(_)
            | ExprKind::Chance(_)
            | ExprKind::Choose(_)
            | ExprKind::Probe(_)
            | ExprKind::Times(_)
            | ExprKind::Drops(_) => Self::Draw,
            ExprKind::Literal(_)
            | ExprKind::Sequence(_)
            | ExprKind::Mapping(_)
            | ExprKind::Template(_)
            | ExprKind::Convert { .. }
            | ExprKind::Unary { .. }
            | ExprKind::Binary { .. }
            | ExprKind::Power(_)
            | ExprKind::Concat(_)
            | ExprKind::And(_)
            | ExprKind::Or(_)
            | ExprKind::Coalesce(_)
            | ExprKind::Conditional { .. }
            | ExprKind::Chain { .. }
            | ExprKind::Entry { .. }
            | ExprKind::Exact(_)
            | ExprKind::Arrow(_)
            | ExprKind::Invalid => Self::Operands,
        }
    }
}

impl Slot {
    pub fn of(variable: VariableId, function: &Function) -> Self {
        match function[variable].role {
            Role::State(moment, _) => moment.into(),
            Role::Input | Role::Passed | Role::Reserved | Role::Shared | Role::Local => {
                Self::Variable(variable)
            }
        }
    }

    pub fn name(self, function: &Function) -> &str {
        match self {
            Self::Variable(variable) => &function[variable].name,
            Self::State => Moment::Current.name(),
            Self::Previous => Moment::Previous.name(),
            Self::Loop => "loop",
        }
    }
}

impl From<VariableId> for Slot {
    /// For a variable that is assigned.
    fn from(variable: VariableId) -> Self {
        Self::Variable(variable)
    }
}

impl From<Moment> for Slot {
    fn from(moment: Moment) -> Self {
        match moment {
            Moment::Current => Self::State,
            Moment::Previous => Self::Previous,
        }
    }
}
