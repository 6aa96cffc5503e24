//! What each written name stands for: the table behind an editor's requests.

use std::rc::Rc;

use super::{Location, Pattern, Shape};
use crate::document::normalize;

/// A word that an editor puts at the cursor, so that the name being typed is one that was written.
pub(crate) const CURSOR: &str = "_cursor_";

/// What sort of thing a name is for. Some sorts have an owner, within which a name is unique.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Namespace {
    List,
    Generator,
    Roll,
    Type,
    /// Of a list's entry. Where the list has no `ids`, that is its text.
    Id,
    /// A generator's input, one of its `vars`, or what its callers pass.
    Variable,
    /// Of a generator's record. Later fields read it as a variable.
    Field,
    /// A value of a generator's state.
    State,
    /// Of a `set`, a loop or an arrow function, by the first place that binds it.
    Local(crate::source::Span, usize),
    /// Any other member of a value. The mention has the value's shape.
    Member,
    LoopField,
    /// Of a list.
    Tag,
    /// Of the tag of this name, in a list.
    TagValue(Rc<str>),
    /// Of a `values` type.
    Value,
    /// Dice that are written in place. Their text is the name.
    Formula,
}

/// A thing that can be named. It need not exist. It holds no index, so it is the same in every language.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Symbol {
    pub namespace: Namespace,
    pub owner: Rc<str>,
    pub name: Rc<str>,
}

impl Symbol {
    pub fn new(namespace: Namespace, owner: &str, name: &str) -> Self {
        Self {
            namespace,
            owner: normalize(owner).into(),
            name: normalize(name).into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Usage {
    Definition,
    /// The key of a mapping, such as that of a `with:`.
    Key,
    Use,
}

/// One written name.
#[derive(Clone, Debug)]
pub(crate) struct Mention {
    pub symbol: Symbol,
    pub usage: Usage,
    /// It may hold more than the name, such as quotes.
    pub location: Location,
    /// Of the value that it names.
    pub shape: Shape,
    /// Of the value that it is a member of.
    pub subject: Option<Shape>,
}

impl Mention {
    pub const fn new(symbol: Symbol, usage: Usage, location: Location) -> Self {
        Self {
            symbol,
            usage,
            location,
            shape: Shape::Unknown,
            subject: None,
        }
    }
}

/// A place where a draw may use a name that is not written there.
#[derive(Clone, Debug)]
pub(crate) struct ComputedName {
    pub namespace: Namespace,
    pub owner: Pattern,
    pub name: Pattern,
    pub location: Location,
}

#[derive(Debug, Default)]
pub(crate) struct Mentions {
    /// A place that is resolved twice is here twice.
    pub written: Vec<Mention>,
    pub computed: Vec<ComputedName>,
    /// Variables that must have one name, since a table hands the first on as the second.
    pub linked: Vec<[Symbol; 2]>,
    /// Each `{rank}` that is short for `{rank: rank}`.
    pub shorthands: Vec<Location>,
    /// The variables that may be read at the [`CURSOR`].
    pub in_scope: Vec<(Rc<str>, Shape)>,
}
