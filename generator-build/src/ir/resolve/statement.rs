//! Templates and their tags.

use std::collections::BTreeSet;

use super::Resolver;
use super::scope::{Binding, Layer};
use crate::document::TemplateId;
use crate::ir::{Block, Branch, Location, Loop, LoopId, Role, Shape, Statement, Target, Template};
use crate::syntax::{self, Node, NodeKind};

impl<'a> Resolver<'a, '_> {
    pub(super) fn template(&mut self, id: TemplateId) -> Template {
        self.template = Location::of(&self.documents[id]);
        self.scope.layers.push(Layer::new());
        let block = self.templates.get(id).map(|nodes| {
            let mut block = Vec::with_capacity(nodes.len());
            for node in nodes {
                self.inherit(node, &mut block);
                block.push(self.statement(node));
            }
            block
        });
        self.scope.layers.clear();
        Template {
            id,
            block,
            is_collapsed: true,
        }
    }

    /// A `set` must not reach the generator's other templates. One inside a tag may not run, so
    /// before the tag the template takes its own copy of each variable that the tag assigns.
    fn inherit(&mut self, tag: &'a Node, block: &mut Block) {
        for name in assigned(blocks(tag)) {
            if self.scope.local(name).is_none() {
                let hidden = self.variable(name, usize::MAX, true);
                let (value, variable) = (
                    self.node(hidden, self.template.at(tag.extent)),
                    self.scope.assigned(name),
                );
                self.mention_copy(variable, &value);
                if self.shape(&value) != Shape::Unknown {
                    self.note_assigned(variable, &value);
                }
                block.push(Statement::Inherit { variable, value });
            }
        }
    }

    pub(super) fn block(&mut self, nodes: &'a [Node]) -> Block {
        nodes.iter().map(|node| self.statement(node)).collect()
    }

    fn statement(&mut self, node: &'a Node) -> Statement {
        match &node.kind {
            NodeKind::Text(text) => Statement::Text(text.clone()),
            NodeKind::Print(value) => Statement::Print(self.expression(value)),
            NodeKind::Set { names, values } => {
                let values = self.expressions(values);
                let targets: Vec<_> = names.iter().map(|name| self.target(name)).collect();
                for (target, value) in targets.iter().zip(&values) {
                    self.note_assigned(target.variable, value);
                    self.mention_binding(target.variable, target.location.extent);
                }
                Statement::Set { targets, values }
            }
            NodeKind::Capture { name, body } => {
                let (body, target) = (self.captured(body), self.target(name));
                self.note_shape(target.variable, Shape::TEXT);
                self.mention_binding(target.variable, name.extent);
                Statement::Capture { target, body }
            }
            NodeKind::If {
                branches,
                otherwise,
            } => Statement::If {
                branches: branches.iter().map(|it| self.branch(it)).collect(),
                otherwise: self.block(otherwise),
            },
            NodeKind::For(repetition) => Statement::For(Box::new(self.repetition(repetition))),
            NodeKind::Apply { filters, body } => Statement::Apply {
                location: self.template.at(node.extent),
                body: self.captured(body),
                filters: self.steps(Shape::TEXT, filters, false),
            },
        }
    }

    fn branch(&mut self, branch: &'a syntax::Branch) -> Branch {
        Branch {
            condition: self.expression(&branch.condition),
            body: self.block(&branch.body),
        }
    }

    fn target(&mut self, name: &'a syntax::Name) -> Target {
        Target {
            variable: self.scope.assigned(&name.text),
            location: self.template.at(name.extent),
        }
    }

    fn repetition(&mut self, repetition: &'a syntax::Loop) -> Loop {
        let id = LoopId(self.loops);
        self.loops += 1;
        let sequence = self.expression(&repetition.sequence);
        let names = assigned(vec![&repetition.body, &repetition.otherwise]);
        let outer = names
            .iter()
            .filter_map(|name| match self.scope.local(name)? {
                Binding::Variable(variable) => Some(variable),
                Binding::Loop { .. } | Binding::State(_) => None,
            });
        let assigned = outer.collect();

        let outer_layers = self.scope.layers.len();
        let shadow = (names.contains("loop")).then(|| self.scope.declare("loop", Role::Local));
        let binding = shadow.map_or(Binding::Loop { id, outer_layers }, Binding::Variable);
        let mut layer = Layer::from([("loop", binding)]);
        let mut bind = |name: &'a syntax::Name| {
            let variable = self.scope.declare(&name.text, Role::Local);
            layer.insert(&name.text, Binding::Variable(variable));
            let location = self.template.at(name.extent);
            Target { variable, location }
        };
        let key = repetition.key.as_ref().map(&mut bind);
        let value = bind(&repetition.value);
        if self.catalog.has_typed_data {
            self.note_shape(value.variable, self.item_of(&self.shape(&sequence)));
        }
        for target in key.iter().chain([&value]) {
            self.mention_binding(target.variable, target.location.extent);
        }
        if key.is_some() {
            self.mention_any_member(&sequence);
        }
        self.scope.layers.push(layer);
        let body = self.block(&repetition.body);
        self.scope.layers.pop();
        Loop {
            id,
            sequence,
            key,
            value,
            shadow,
            body,
            otherwise: self.block(&repetition.otherwise),
            assigned,
        }
    }
}

/// The blocks directly inside a tag.
fn blocks(node: &Node) -> Vec<&[Node]> {
    match &node.kind {
        NodeKind::Text(_) | NodeKind::Print(_) | NodeKind::Set { .. } => Vec::new(),
        NodeKind::Capture { body, .. } | NodeKind::Apply { body, .. } => vec![body],
        NodeKind::For(repetition) => vec![&repetition.body, &repetition.otherwise],
        NodeKind::If {
            branches,
            otherwise,
        } => {
            let bodies = branches.iter().map(|branch| branch.body.as_slice());
            bodies.chain([otherwise.as_slice()]).collect()
        }
    }
}

/// The names that the `pending` blocks assign, at any depth.
fn assigned(mut pending: Vec<&[Node]>) -> BTreeSet<&str> {
    let mut found = BTreeSet::new();
    while let Some(block) = pending.pop() {
        for node in block {
            let names = match &node.kind {
                NodeKind::Set { names, .. } => names.as_slice(),
                NodeKind::Capture { name, .. } => std::slice::from_ref(name),
                _ => &[],
            };
            found.extend(names.iter().map(|name| name.text.as_str()));
            pending.extend(blocks(node));
        }
    }
    found
}
