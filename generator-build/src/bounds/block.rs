//! Follows a template's text and tags.

use std::collections::{BTreeMap, HashMap};

use generator_core::__private::is_tidy;

use super::generator::Run;
use super::number::Number;
use super::size::Size;
use super::value::Value;
use crate::document::TemplateId;
use crate::syntax::walk::{self, Part};
use crate::syntax::{Branch, Loop, Node, NodeKind, Piece, Setting, pieces};

/// The variables that the current template has set.
#[derive(Default)]
pub(super) struct Locals<'a> {
    values: HashMap<&'a str, Value<'a>>,
    /// What each change replaced, so that a branch can be undone without a copy of the rest.
    trail: Vec<(&'a str, Option<Value<'a>>)>,
    /// All that a `set` has given to each.
    ever: HashMap<&'a str, Value<'a>>,
}

impl<'a> Locals<'a> {
    pub fn get(&self, name: &str) -> Option<&Value<'a>> {
        self.values.get(name)
    }

    fn bind(&mut self, name: &'a str, value: Value<'a>) {
        self.trail.push((name, self.values.insert(name, value)));
    }

    fn set(&mut self, name: &'a str, value: Value<'a>) {
        let ever = self.ever.entry(name).or_default();
        *ever = ever.join(&value);
        self.bind(name, value);
    }

    /// Undoes the changes past the first `kept`, and gives the values that they had left.
    fn rewind(&mut self, kept: usize) -> BTreeMap<&'a str, Value<'a>> {
        let mut left = BTreeMap::new();
        for (name, before) in self.trail.drain(kept..).rev() {
            let after = match before {
                Some(before) => self.values.insert(name, before),
                None => self.values.remove(name),
            };
            left.entry(name).or_insert(after.unwrap_or_default());
        }
        left
    }
}

impl<'a> Run<'_, 'a> {
    pub fn template(&mut self, id: TemplateId) -> Value<'a> {
        let tree = self.prover.templates.get(id);
        let text = tree.map(|tree| self.block(tree, Setting::Template));
        self.locals = Locals::default();
        text.unwrap_or_default()
    }

    /// The text that it prints. Where that is one value, what is known of the value holds.
    fn block(&mut self, block: &'a [Node], setting: Setting) -> Value<'a> {
        if let [
            Node {
                kind: NodeKind::Text(text),
                ..
            },
        ] = block
            && is_tidy(text)
        {
            return Value::literal(text);
        }
        let printed = pieces(block, setting).into_iter();
        let printed = printed.filter_map(|piece| match piece {
            Piece::Text(text) => Some(Value::text(Size::of(&text))),
            Piece::Node(node) => self.tag(node, setting.inside()),
        });
        let text = printed.reduce(|before, next| Value::text(before.own + next.own));
        text.unwrap_or_else(|| Value::literal(""))
    }

    /// What it prints, unless it is a `set`.
    fn tag(&mut self, node: &'a Node, setting: Setting) -> Option<Value<'a>> {
        match &node.kind {
            NodeKind::Text(text) => return Some(Value::literal(text)),
            NodeKind::Print(value) => return Some(self.value(value).to_text()),
            NodeKind::If {
                branches,
                otherwise,
            } => return Some(self.branches(branches, otherwise, setting)),
            NodeKind::For(repetition) => return Some(self.repetition(repetition, setting)),
            NodeKind::Apply { filters, body } => {
                let text = self.block(body, Setting::Captured);
                return Some(self.steps(text, filters).to_text());
            }
            NodeKind::Set { names, values } => {
                let values: Vec<_> = values.iter().map(|value| self.value(value)).collect();
                for (name, value) in names.iter().zip(values).rev() {
                    self.locals.set(&name.text, value);
                }
            }
            NodeKind::Capture { name, body } => {
                let text = self.block(body, Setting::Captured);
                self.locals.set(&name.text, text);
            }
        }
        None
    }

    fn branches(
        &mut self,
        branches: &'a [Branch],
        otherwise: &'a [Node],
        setting: Setting,
    ) -> Value<'a> {
        let (start, mut text) = (self.locals.trail.len(), Value::default());
        let mut changed = BTreeMap::<_, (Value<'a>, usize)>::new();
        let bodies = branches.iter().map(|branch| branch.body.as_slice());
        for body in bodies.chain([otherwise]) {
            text = text.join(&self.block(body, setting));
            for (name, value) in self.locals.rewind(start) {
                let (any, ways) = changed.entry(name).or_default();
                (*any, *ways) = (any.join(&value), *ways + 1);
            }
        }
        for (name, (mut value, ways)) in changed {
            // Some way through the tag leaves it as it was.
            if ways <= branches.len() {
                value = value.join(&self.variable(name));
            }
            self.locals.bind(name, value);
        }
        text
    }

    /// One pass stands for every turn, so it knows nothing of what an earlier turn may have set.
    fn repetition(&mut self, repetition: &'a Loop, setting: Setting) -> Value<'a> {
        let members = self.value(&repetition.sequence).collection();
        let (start, members) = (self.locals.trail.len(), members.unwrap_or_default());
        let mut assigned = Vec::new();
        for block in [&repetition.body, &repetition.otherwise] {
            walk::block(block, &mut |part| {
                if let Part::Assigned(name) = part {
                    assigned.push(name.text.as_str());
                }
            });
        }
        for name in &assigned {
            self.locals.bind(name, Value::unknown());
        }
        let count = Value::number(Number::up_to(members.len));
        let counts = ["index", "index0", "revindex", "revindex0", "length"];
        let about = counts.map(|name| (name, count.clone())).into_iter().chain([
            ("first", Value::boolean()),
            ("last", Value::boolean()),
            ("parent", Value::unknown()),
        ]);
        self.locals.bind("loop", Value::record(about));
        if let Some(key) = &repetition.key {
            self.locals.bind(&key.text, members.key.clone());
        }
        self.locals
            .bind(&repetition.value.text, members.item.clone());
        let turn = self.block(&repetition.body, setting);
        self.locals.rewind(start);
        let otherwise = self.block(&repetition.otherwise, setting);
        self.locals.rewind(start);
        for name in assigned {
            let ever = self.locals.ever.get(name).cloned().unwrap_or_default();
            self.locals.bind(name, self.variable(name).join(&ever));
        }
        Value::text(turn.own.times(members.len).max(otherwise.own))
    }
}
