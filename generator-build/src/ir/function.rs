//! A generator as a function, and its variables.

use std::ops::Index;
use std::rc::Rc;

use generator_core::__private::Markup;

use super::{Call, Expr, Shape, Table, Template};
use crate::document::{ListId, Text};
use crate::source::Span;

/// A draw runs its parts in the order in which they stand here.
#[derive(Debug)]
pub(crate) struct Function {
    pub variables: Vec<Variable>,
    /// One for each input that the generator declares.
    pub inputs: Vec<Input>,
    /// One for each state value that it declares.
    pub state: Vec<StateValue>,
    pub vars: Vec<Field>,
    pub body: Body,
    /// Where the `after` of a state value sees what the body gave, if there is any `after`.
    pub result: Option<VariableId>,
    /// The variables that are escaped first, where the program gives them and no other generator.
    pub escaped: Vec<(VariableId, Markup)>,
}

/// An index into [`Function::variables`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct VariableId(pub usize);

impl Index<VariableId> for Function {
    type Output = Variable;

    fn index(&self, id: VariableId) -> &Variable {
        &self.variables[id.0]
    }
}

impl Function {
    /// Whether its result is no text, or one whose whitespace is collapsed.
    pub fn is_collapsed(&self) -> bool {
        let Body::Text { choices, .. } = &self.body else {
            return true;
        };
        choices.first().is_none_or(|it| it.template.is_collapsed)
    }

    /// The variables that a caller's `with:` can set, with their names.
    pub fn parameters(&self) -> impl Iterator<Item = (VariableId, &str)> {
        let variables = self.variables.iter().enumerate();
        variables
            .filter(|(_, variable)| matches!(variable.role, Role::Input | Role::Passed))
            .map(|(index, variable)| (VariableId(index), &*variable.name))
    }
}

/// It is undefined until something assigns it.
#[derive(Debug)]
pub(crate) struct Variable {
    /// As a template reads it: `who`, or `state.day`. Several variables may share one.
    pub name: Rc<str>,
    pub role: Role,
}

/// What gives a variable its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// The caller, as a declared input.
    Input,
    /// A caller's `with:`, if anything does: the name is read where nothing has defined it.
    Passed,
    /// Nothing: it is `loop`, `state` or `previous`, where there is none.
    Reserved,
    /// The state value at this index.
    State(Moment, usize),
    /// One of `vars`, a field, a cell's place, or an arrow's parameter. It lasts until the result is made.
    Shared,
    /// A `set` or a loop. It ends with its template.
    Local,
}

/// Which of a result's two states is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    /// `previous`: what the caller gave.
    Previous,
    /// `state`: the same, overlaid with the values made so far.
    Current,
}

impl Moment {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Previous => "previous",
            Self::Current => "state",
        }
    }
}

#[derive(Debug)]
pub(crate) struct Input {
    pub variable: VariableId,
    /// The list that it is an entry of, if it is declared as one and the list exists.
    pub list: Option<ListId>,
}

#[derive(Debug)]
pub(crate) struct StateValue {
    pub previous: VariableId,
    pub current: VariableId,
    pub start: Template,
    pub next: Option<Template>,
    pub after: Option<Template>,
}

impl StateValue {
    pub const fn variable(&self, moment: Moment) -> VariableId {
        match moment {
            Moment::Previous => self.previous,
            Moment::Current => self.current,
        }
    }
}

/// A field of a record, or one of `vars`.
#[derive(Debug)]
pub(crate) struct Field {
    pub name: Text,
    pub variable: VariableId,
    pub value: Expr,
    pub shape: Shape,
}

#[derive(Debug)]
pub(crate) enum Body {
    /// One template, chosen by weight, and then the filters on its text.
    Text {
        choices: Vec<Choice>,
        filters: Vec<Call>,
    },
    Record(Vec<Field>),
    Map(Box<Map>),
    Value(Expr, Shape),
    Table(Table),
    Invalid,
}

impl Body {
    /// Those of a record, or else none.
    pub fn fields(&self) -> &[Field] {
        match self {
            Self::Record(fields) => fields,
            Self::Text { .. } | Self::Map(_) | Self::Value(..) | Self::Table(_) | Self::Invalid => {
                &[]
            }
        }
    }
}

#[derive(Debug)]
pub(crate) struct Choice {
    pub weight: u64,
    pub template: Template,
}

#[derive(Debug)]
pub(crate) struct Map {
    /// The `map` key.
    pub span: Span,
    pub layout: Layout,
    /// Where a cell sees its place: `x` and `y`, and so on.
    pub place: Vec<VariableId>,
    pub cell: Expr,
    pub shape: Shape,
}

#[derive(Debug)]
pub(crate) enum Layout {
    Grid {
        is_hex: bool,
        width: u32,
        height: u32,
    },
    Graph {
        nodes: Expr,
        extra_edges: u32,
    },
}
