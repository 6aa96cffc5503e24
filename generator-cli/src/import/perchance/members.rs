//! Evaluates what follows a dot: sublists, properties, and methods without arguments.

use super::Reader;
use super::script::Script;
use super::text::{constant, is_numeral};
use super::tree::{NodeId, ROOT};
use super::value::{GLUE, Key, Kind, Nodes, Table, Value};
use crate::import::rules::{Binding, Call, Formula, Modifier, Piece};
use crate::import::syntax::quoted;
use crate::import::{Remark, names};

fn modifier(method: &str) -> Option<Modifier> {
    let filter = match method {
        "singularForm" => return Some(Modifier::Singular),
        "pluralForm" => "plural",
        "pastTense" => r#"verb(tense: "past")"#,
        "presentTense" => "verb",
        "titleCase" => "title",
        "upperCase" => "upper",
        "lowerCase" => "lower",
        "sentenceCase" => "upper_first",
        _ => return None,
    };
    Some(Modifier::Filter(filter.into()))
}

impl<'a> Reader<'a> {
    pub(super) fn member(
        &mut self,
        owner: Value,
        name: &'a str,
        setup: &mut Vec<Piece>,
    ) -> Result<Value, Remark> {
        let at = self.place(name);
        let owner = match owner {
            Value::Node(key, nodes)
                if nodes.ids().any(|id| self.tree.child(id, name).is_some()) =>
            {
                return Ok(self.child(key, &nodes, name, at));
            }
            Value::Node(key, nodes) => match (name, nodes.only()) {
                ("selectOne", _) if nodes.ids().any(|id| !self.tree.nodes[id].items.is_empty()) => {
                    return self.select_one(key, &nodes, at, setup);
                }
                ("getName", _) => {
                    return Ok(Value::Computed(self.name_of(key, &nodes, at), Kind::Text));
                }
                ("getLength", Some(id)) => {
                    return Ok(Value::Computed(
                        Formula::atom(self.tree.nodes[id].items.len().to_string()),
                        Kind::Number,
                    ));
                }
                ("getParent", Some(id)) => return Ok(self.node(self.tree.nodes[id].parent)),
                ("selectAll", _) => {
                    return self.join_items(Value::Node(key, nodes), GLUE.into(), at);
                }
                ("consumableList", _) => {
                    self.tell(at, "a consumable list becomes `fresh: true`, which also avoids what the result took from that list in other ways");
                    return Ok(Value::Node(
                        key,
                        Nodes {
                            is_consumable: true,
                            ..nodes
                        },
                    ));
                }
                _ => Value::Node(key, nodes),
            },
            owner => owner,
        };
        let (pieces, kind) = self.printed(owner, at, setup)?;
        match (name, modifier(name)) {
            ("selectOne" | "evaluateItem" | "getName", _) => Ok(Value::Printed(pieces, kind)),
            (_, Some(modifier)) => {
                if modifier == Modifier::Singular {
                    self.tell(at, "no filter gives a singular, so `modifier.singularForm` goes by a word's ending; check it on your words");
                }
                Ok(Value::Printed(
                    vec![self.grammar.modified(pieces, modifier, at)],
                    Kind::Text,
                ))
            }
            _ => Err(Remark::new(
                at,
                format!(
                    "`.{name}` is no sublist or property there, nor a method that can be carried over"
                ),
            )),
        }
    }

    /// The sublist or the property `name` of one of the `nodes`.
    fn child(&mut self, key: Key, nodes: &Nodes, name: &str, at: usize) -> Value {
        let by_key = nodes
            .by_key
            .iter()
            .filter_map(|(key, id)| Some((key.clone(), self.tree.child(*id, name)?)));
        let by_key: Vec<_> = by_key.collect();
        let is_partial = nodes.is_partial || by_key.len() < nodes.by_key.len();
        let children = Nodes {
            by_key,
            trail: format!("{}.{name}", nodes.trail),
            is_partial,
            ..Nodes::default()
        };
        let is_field =
            |id: NodeId| self.tree.nodes[id].value.is_some() && self.constant(id).is_some();
        let kind = self.kind(children.ids());
        match (children.only(), nodes.entries_of) {
            (_, Some(_)) if children.ids().all(is_field) => {
                let field = key
                    .into_formula(nodes, at)
                    .followed_by(&format!(".{}", names::field(name)));
                Value::Computed(or_nothing(field, is_partial, kind), kind)
            }
            (Some(id), _) => self.node(id),
            _ => self.looked_up(key, children, at),
        }
    }

    /// One of the `nodes`: from a mapping if they are all constants, since a condition cannot draw.
    fn looked_up(&mut self, key: Key, nodes: Nodes, at: usize) -> Value {
        let literal = |id: NodeId| {
            self.literal(id)
                .filter(|_| !self.tree.nodes[id].has_members())
                .map(|(literal, _)| literal)
        };
        let Some(literals) = nodes.ids().map(literal).collect::<Option<Vec<_>>>() else {
            return Value::Node(key, nodes);
        };
        let kind = self.kind(nodes.ids());
        Value::Computed(mapping(key, &nodes, literals, kind, at), kind)
    }

    pub(super) fn name_of(&self, key: Key, nodes: &Nodes, at: usize) -> Formula {
        let name = |id: NodeId| {
            constant(self.tree.nodes[id].name).unwrap_or_else(|| self.tree.nodes[id].name.into())
        };
        match nodes.only() {
            Some(id) => Formula::atom(quoted(&name(id))),
            None if nodes.by_key.iter().all(|(key, id)| *key == name(*id)) => {
                key.into_formula(nodes, at)
            }
            None => mapping(
                key,
                nodes,
                nodes.ids().map(|id| quoted(&name(id))).collect(),
                Kind::Text,
                at,
            ),
        }
    }

    /// `owner[key]`.
    pub(super) fn index(
        &mut self,
        owner: Value,
        key: &Script<'a>,
        at: usize,
        setup: &mut Vec<Piece>,
    ) -> Result<Value, Remark> {
        let list = match (owner, key) {
            (owner, Script::Text(name)) if constant(name).is_some() => {
                return self.member(owner, name, setup);
            }
            (Value::Node(_, nodes), _) => nodes.only(),
            _ => None,
        };
        let refusal = || {
            Remark::new(
                at,
                "square brackets after a name can be carried over only to choose a sublist of one list, by its name",
            )
        };
        let list = list.ok_or_else(refusal)?;
        let node = &self.tree.nodes[list];
        let members = node
            .items
            .iter()
            .chain(&node.properties)
            .map(|&id| (self.tree.nodes[id].name, id));
        let by_key: Vec<_> = members
            .filter(|&(name, id)| self.tree.child(list, name) == Some(id))
            .map(|(name, id)| (name.into(), id))
            .collect();
        let (formula, kind) = self.formula(key, at, setup)?;
        if by_key.is_empty()
            || list == ROOT
            || kind == Kind::Number
                && !by_key
                    .iter()
                    .any(|(name, _): &(String, _)| is_numeral(name))
        {
            return Err(refusal());
        }
        let nodes = Nodes {
            by_key,
            trail: format!(".{}", self.tree.path(list)),
            is_partial: true,
            ..Nodes::default()
        };
        let key = formula.as_variable().map_or(Key::Drawn(formula), Key::Held);
        Ok(self.looked_up(key, nodes, at))
    }

    fn select_one(
        &mut self,
        key: Key,
        lists: &Nodes,
        at: usize,
        setup: &mut Vec<Piece>,
    ) -> Result<Value, Remark> {
        let nodes = &self.tree.nodes;
        let items = || {
            lists
                .ids()
                .flat_map(|list| nodes[list].items.iter().copied())
        };
        let is_structured = items().any(|item| nodes[item].has_members());
        if !is_structured && items().any(|item| self.constant(item).is_none()) {
            self.tell(at, "`.selectOne` also settles the choices inside its item, which Perchance makes again each time that it is printed");
        }
        let Some(list) = lists.only() else {
            if lists.ids().any(|list| nodes[list].items.is_empty()) {
                return Err(Remark::new(
                    at,
                    "`.selectOne` cannot be carried over where only some of the items have items of their own",
                ));
            }
            if !is_structured {
                let call = self.dispatch(key, lists, Table::Items, at, setup)?;
                return Ok(Value::Printed(
                    vec![Piece::Call(call)],
                    self.kind(lists.ids()),
                ));
            }
            let by_key = lists.ids().flat_map(|list| self.keys(list, true)).collect();
            let call = self.dispatch(
                key,
                lists,
                |list| Table::Keys {
                    list,
                    is_qualified: true,
                },
                at,
                setup,
            )?;
            return Ok(Value::Node(
                drawn(call),
                Nodes {
                    by_key,
                    is_partial: lists.is_partial,
                    ..Nodes::default()
                },
            ));
        };
        let is_fresh = lists.is_consumable;
        if is_fresh {
            self.dealt(list, at)?;
        }
        if !is_structured {
            let kind = if nodes[list].output.is_some() {
                self.kind(items())
            } else {
                self.kind(lists.ids())
            };
            return Ok(Value::Printed(
                vec![Piece::Call(Call {
                    is_fresh,
                    ..Call::new(at, self.table(Table::Items(list)))
                })],
                kind,
            ));
        }
        let by_key = self.keys(list, false);
        let prints_keys = by_key.iter().all(|(key, item)| {
            nodes[*item].output.is_none() && constant(nodes[*item].name).as_ref() == Some(key)
        });
        let table = self.table(if prints_keys {
            Table::Items(list)
        } else {
            Table::Keys {
                list,
                is_qualified: false,
            }
        });
        let entries_of = (prints_keys && self.is_plain(list)).then_some(list);
        Ok(Value::Node(
            drawn(Call {
                is_fresh,
                ..Call::new(at, table)
            }),
            Nodes {
                by_key,
                entries_of,
                ..Nodes::default()
            },
        ))
    }
}

fn drawn(call: Call) -> Key {
    Key::Drawn(Formula::printed(vec![Piece::Call(call)]))
}

/// The one of the `literals`, which go with the `nodes`, that has the `key`.
fn mapping(key: Key, nodes: &Nodes, literals: Vec<String>, kind: Kind, at: usize) -> Formula {
    let members: Vec<_> = nodes
        .by_key
        .iter()
        .zip(literals)
        .map(|((key, _), literal)| format!("{}: {literal}", quoted(key)))
        .collect();
    let mapping = Formula::atom(format!("{{{}}}", members.join(", ")));
    or_nothing(
        mapping.indexed_by(key.into_formula(nodes, at)),
        nodes.is_partial,
        kind,
    )
}

/// `read`, with an empty value of its kind if it `may_be_missing`.
fn or_nothing(read: Formula, may_be_missing: bool, kind: Kind) -> Formula {
    let nothing = Formula::atom(match kind {
        Kind::Text => r#""""#,
        Kind::Number => "0",
        Kind::Boolean => "false",
    });
    if may_be_missing {
        Formula::binary(read, "??", Binding::Odd, nothing)
    } else {
        read
    }
}
