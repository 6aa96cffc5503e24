//! What a script gives, and how it is printed or computed with.

use super::Reader;
use super::text::{constant, is_numeral};
use super::tree::{NodeId, ROOT};
use crate::import::Remark;
use crate::import::rules::{Call, Formula, Home, Piece, SymbolId};
use crate::import::syntax::quoted;

/// What stands between the items of a selection, unless `joinItems` says.
pub const GLUE: &str = ", ";

/// JavaScript's `+` adds numbers and joins anything else, so the two must be told apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Text,
    Number,
    Boolean,
}

pub enum Value {
    Printed(Vec<Piece>, Kind),
    Computed(Formula, Kind),
    /// A list, or an item that has members.
    Node(Key, Nodes),
    /// Several items of a list.
    Selection {
        call: Call,
        count: Formula,
        unique: bool,
    },
}

/// What tells which of several nodes a value is.
pub enum Key {
    /// There is only one.
    Needless,
    /// It draws, so it can be used only once.
    Drawn(Formula),
    Held(SymbolId),
}

/// The nodes that a value may be.
#[derive(Clone, Default, PartialEq)]
pub struct Nodes {
    pub by_key: Vec<(String, NodeId)>,
    /// The members that led here from what the keys name: `.names.male`.
    pub trail: String,
    /// Whether the key may be none of those.
    pub is_partial: bool,
    /// The list of which the key is an entry, with the items' constant properties as its fields.
    pub entries_of: Option<NodeId>,
    pub is_consumable: bool,
}

/// What a variable holds.
#[derive(Clone, PartialEq)]
pub enum Type {
    Scalar(Kind),
    Nodes(Nodes),
}

impl Kind {
    pub fn or(self, other: Self) -> Self {
        if self == other { self } else { Self::Text }
    }
}

impl Nodes {
    /// The node, if there is no doubt about it.
    pub fn only(&self) -> Option<NodeId> {
        match self.by_key[..] {
            [(_, id)] if !self.is_partial => Some(id),
            _ => None,
        }
    }

    pub fn ids(&self) -> impl Iterator<Item = NodeId> {
        self.by_key.iter().map(|&(_, id)| id)
    }
}

impl Key {
    pub fn into_formula(self, nodes: &Nodes, at: usize) -> Formula {
        match self {
            Self::Needless => {
                Formula::atom(quoted(nodes.by_key.first().map_or("", |(key, _)| key)))
            }
            Self::Drawn(formula) => formula,
            Self::Held(variable) => Formula::variable(variable, at),
        }
    }
}

impl Reader<'_> {
    pub(super) fn node(&self, id: NodeId) -> Value {
        Value::Node(
            Key::Needless,
            Nodes {
                by_key: vec![(self.tree.path(id), id)],
                ..Nodes::default()
            },
        )
    }

    /// The one text that a node prints, if it has no other.
    pub(super) fn constant(&self, id: NodeId) -> Option<String> {
        let node = &self.tree.nodes[id];
        match node.value {
            Some(value) => constant(value),
            None => (!node.has_content() && node.parent != ROOT).then(|| constant(node.name))?,
        }
    }

    /// The same as a literal.
    pub(super) fn literal(&self, id: NodeId) -> Option<(String, Kind)> {
        Some(match self.constant(id)? {
            text if is_numeral(&text) => (text, Kind::Number),
            text if text == "true" || text == "false" => (text, Kind::Boolean),
            text => (quoted(&text), Kind::Text),
        })
    }

    /// The kind of what the `nodes` print.
    pub(super) fn kind(&self, nodes: impl Iterator<Item = NodeId>) -> Kind {
        let kind = |id| match self.literal(id) {
            Some((_, kind)) => kind,
            None if self.known.numeric.contains(&id) => Kind::Number,
            None => Kind::Text,
        };
        nodes.map(kind).reduce(Kind::or).unwrap_or(Kind::Text)
    }

    /// The pieces that print `value`. What must come before them goes to `setup`.
    pub(super) fn printed(
        &mut self,
        value: Value,
        at: usize,
        setup: &mut Vec<Piece>,
    ) -> Result<(Vec<Piece>, Kind), Remark> {
        Ok(match value {
            Value::Printed(pieces, kind) => (pieces, kind),
            Value::Computed(formula, Kind::Boolean) => {
                let [yes, no] = ["true", "false"].map(|word| Formula::atom(quoted(word)));
                (
                    vec![Piece::Print(Formula::choice(formula, yes, no))],
                    Kind::Text,
                )
            }
            Value::Computed(formula, kind) => (vec![Piece::Print(formula)], kind),
            Value::Selection {
                call,
                count,
                unique,
            } => (
                vec![Piece::Several {
                    call,
                    count,
                    unique,
                    glue: GLUE.into(),
                }],
                Kind::Text,
            ),
            Value::Node(key, nodes) => {
                let kind = Some(self.kind(nodes.ids()))
                    .filter(|&kind| kind == Kind::Number)
                    .unwrap_or(Kind::Text);
                (vec![self.printed_node(key, &nodes, at, setup)?], kind)
            }
        })
    }

    fn printed_node(
        &mut self,
        key: Key,
        nodes: &Nodes,
        at: usize,
        setup: &mut Vec<Piece>,
    ) -> Result<Piece, Remark> {
        let prints_key = nodes
            .by_key
            .iter()
            .all(|(key, id)| self.constant(*id).as_ref() == Some(key));
        if prints_key && !matches!(key, Key::Needless) && nodes.trail.is_empty() {
            return Ok(Piece::Print(key.into_formula(nodes, at)));
        }
        if !matches!(key, Key::Needless)
            && nodes.trail.is_empty()
            && nodes
                .ids()
                .any(|id| self.tree.nodes[id].parent != ROOT && self.tree.nodes[id].has_content())
        {
            self.tell(at, "a selected item that has items of its own prints one of those; `.getName` prints its name");
        }
        let Some(id) = nodes.only() else {
            return self
                .dispatch(key, nodes, Table::Whole, at, setup)
                .map(Piece::Call);
        };
        let node = &self.tree.nodes[id];
        if node.parent == ROOT && !node.has_content() {
            return Err(Remark::new(at, self.lacks_entries(id)));
        }
        if node.output.is_none()
            && node.items.iter().any(|&item| {
                self.tree.nodes[item].output.is_none() && self.tree.nodes[item].has_content()
            })
        {
            self.tell(at, "a list of lists prints the name of one of them; with `.selectOne` it prints an item of that one");
        }
        if nodes.is_consumable {
            return self.dealt(id, at).map(|call| {
                Piece::Call(Call {
                    is_fresh: true,
                    ..call
                })
            });
        }
        Ok(Piece::Call(Call::new(at, self.table(Table::Whole(id)))))
    }

    /// `value` as an operand. An item stands for its name there.
    pub(super) fn computed(
        &mut self,
        value: Value,
        at: usize,
        setup: &mut Vec<Piece>,
    ) -> Result<(Formula, Kind), Remark> {
        match value {
            Value::Computed(formula, kind) => Ok((formula, kind)),
            Value::Node(key, nodes) => {
                if let Some((literal, kind)) = nodes.only().and_then(|id| self.literal(id)) {
                    return Ok((Formula::atom(literal), kind));
                }
                let value = match key {
                    Key::Drawn(_) | Key::Held(_)
                        if nodes.trail.is_empty()
                            && nodes.ids().all(|id| self.tree.nodes[id].parent != ROOT) =>
                    {
                        return Ok((self.name_of(key, &nodes, at), self.kind(nodes.ids())));
                    }
                    _ => Value::Node(key, nodes),
                };
                self.printed(value, at, setup)
                    .map(|(pieces, kind)| (Formula::printed(pieces), kind))
            }
            _ => self
                .printed(value, at, setup)
                .map(|(pieces, kind)| (Formula::printed(pieces), kind)),
        }
    }

    /// A variable that holds `key`.
    pub(super) fn hold(
        &mut self,
        key: Key,
        nodes: &Nodes,
        at: usize,
        setup: &mut Vec<Piece>,
    ) -> SymbolId {
        if let Key::Held(variable) = key {
            return variable;
        }
        let variable = self.grammar.add("chosen", at, Home::Inline);
        setup.push(Piece::set(
            variable,
            vec![Piece::Print(key.into_formula(nodes, at))],
        ));
        variable
    }

    /// A call of the `table` of whichever of the `nodes` has the `key`.
    pub(super) fn dispatch(
        &mut self,
        key: Key,
        nodes: &Nodes,
        table: fn(NodeId) -> Table,
        at: usize,
        setup: &mut Vec<Piece>,
    ) -> Result<Call, Remark> {
        if nodes.is_consumable {
            return Err(Remark::new(
                at,
                "a consumable list must be one list, and this could be several",
            ));
        }
        let cases = nodes
            .by_key
            .iter()
            .map(|(key, id)| (key.clone(), table(*id)))
            .collect();
        let variable = self.hold(key, nodes, at, setup);
        let table = Table::Dispatch {
            variable,
            cases,
            trail: nodes.trail.clone(),
            is_partial: nodes.is_partial,
        };
        Ok(Call::new(at, self.table(table)))
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Table {
    /// What a node prints.
    Whole(NodeId),
    /// One of a list's items, whatever its `$output`.
    Items(NodeId),
    /// The key of one of a list's items. It starts with the list's path if that `is_qualified`.
    Keys { list: NodeId, is_qualified: bool },
    /// All of a list's items, with this between them.
    Joined(NodeId, String),
    /// The table whose key a variable holds.
    Dispatch {
        variable: SymbolId,
        cases: Vec<(String, Table)>,
        trail: String,
        is_partial: bool,
    },
    /// Another file's generator.
    Import(String),
}
