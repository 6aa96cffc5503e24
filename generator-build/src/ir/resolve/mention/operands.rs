//! The texts that are names: what draws are from, their tags and variables, and compared ids.

use generator_core::__private::Builtin;

use super::super::Resolver;
use crate::document::{GeneratorId, InputType, ListId};
use crate::ir::{
    ComputedName, Dice, Expr, ExprKind, Generate, GenerateParameter, Link, Location, Mention,
    Mentions, Name, Namespace, Pattern, Pick, PickParameter, Roll, Shape, Statement, StepKind,
    Symbol, Usage,
};

impl Resolver<'_, '_> {
    pub(in super::super) fn mention_operands(&mut self, kind: &ExprKind) {
        self.noting(|this, mentions| {
            if let ExprKind::Pick(pick) = kind {
                this.pick_mentions(pick, mentions);
            } else if let ExprKind::Generate(call) = kind {
                this.call_mentions(call, mentions);
            } else if let ExprKind::Roll(roll) = kind {
                roll_mentions(roll, mentions);
            } else if let ExprKind::Deal(draw) | ExprKind::Drops(draw) = kind {
                let name = draw.arguments.first().map(|it| &it.value);
                target_mentions(&Namespace::List, name, &draw.target, mentions);
            } else if let ExprKind::Binary { head, links } = kind {
                this.comparison_mentions(head, &links[0], mentions);
            } else if let ExprKind::Mapping(pairs) = kind {
                let short = pairs.iter().filter(|(key, value)| {
                    matches!(value.kind, ExprKind::Read { .. })
                        && is_same(&key.location, &value.location)
                        && key.location.extent.start > 0
                        && !key.location.text().starts_with('@')
                });
                (mentions.shorthands).extend(short.map(|(key, _)| key.location.clone()));
            }
        });
    }

    fn pick_mentions(&self, pick: &Pick, mentions: &mut Mentions) {
        let name = pick.argument(PickParameter::List);
        target_mentions(&Namespace::List, name, &pick.target.list, mentions);
        let Some(list) = name.and_then(Expr::as_text) else {
            return;
        };
        for (key, values) in pairs(pick.argument(PickParameter::Where)) {
            let Some(tag) = key.as_text() else { continue };
            mentions.add(
                Symbol::new(Namespace::Tag, list, tag),
                Usage::Key,
                &key.location,
            );
            for (value, location) in alternatives(values).into_iter().filter_map(literal) {
                let symbol = Symbol::new(Namespace::TagValue(tag.into()), list, &value);
                mentions.add(symbol, Usage::Use, location);
            }
        }
        let fields = [PickParameter::Weight, PickParameter::Distinct].map(|it| pick.argument(it));
        for (field, location) in fields.into_iter().flatten().filter_map(literal) {
            let symbol = Symbol::new(Namespace::Member, "", &field);
            mentions.written.push(Mention {
                subject: Some(Shape::picked_from(Some(list), self.documents)),
                ..Mention::new(symbol, Usage::Use, location.clone())
            });
        }
    }

    fn call_mentions(&self, call: &Generate, mentions: &mut Mentions) {
        let name = call.argument(GenerateParameter::Name);
        target_mentions(&Namespace::Generator, name, &call.target, mentions);
        let Some(with) = call.argument(GenerateParameter::With) else {
            return;
        };
        let callee = name.and_then(Expr::as_text);
        let among = match (&call.target, callee) {
            (Name::Computed { among }, _) => among.clone(),
            (_, callee) => Vec::from_iter(callee.map(|it| Pattern::Exactly(it.into()))),
        };
        let compute = |name: Pattern, at: &Expr, mentions: &mut Mentions| {
            mentions
                .computed
                .extend(among.iter().map(|owner| ComputedName {
                    namespace: Namespace::Variable,
                    owner: owner.clone(),
                    name: name.clone(),
                    location: at.location.clone(),
                }));
        };
        if !matches!(with.kind, ExprKind::Mapping(_)) {
            compute(Pattern::ANY, with, mentions);
        }
        // What a row hands on has the place of the call, since nobody wrote it.
        for (key, value) in pairs(Some(with))
            .iter()
            .filter(|(key, _)| !is_same(&key.location, &call.location))
        {
            match (callee, key.as_text()) {
                (Some(callee), Some(name)) => {
                    let symbol = Symbol::new(Namespace::Variable, callee, name);
                    mentions.add(symbol, Usage::Key, &key.location);
                    self.input_mentions(callee, name, value, mentions);
                }
                (None, Some(name)) => compute(Pattern::Exactly(name.into()), key, mentions),
                (_, None) => compute(Pattern::ANY, key, mentions),
            }
        }
    }

    /// A text that is passed for an entry is that entry's id.
    fn input_mentions(&self, callee: &str, name: &str, value: &Expr, mentions: &mut Mentions) {
        let documents = self.documents;
        let callee = documents.generator_names.index_of(callee).map(GeneratorId);
        let mut inputs = callee.iter().flat_map(|&id| &documents[id].inputs);
        let (namespace, owner) = match inputs
            .find(|it| it.name.as_str() == name)
            .map(|it| &it.kind)
        {
            Some(InputType::Entry(list)) => (Namespace::Id, list),
            Some(InputType::Values(of)) => (Namespace::Value, of),
            _ => return,
        };
        for value in alternatives(value) {
            if let Some((id, location)) = literal(value) {
                mentions.add(
                    Symbol::new(namespace.clone(), owner, &id),
                    Usage::Use,
                    location,
                );
            } else if self.list_of(printed(value)).is_none() {
                mentions.compute(namespace.clone(), Some(owner), None, &value.location);
            }
        }
    }

    /// The list whose entries `value` is one or several of.
    fn list_of(&self, value: &Expr) -> Option<ListId> {
        let shape = self.signatures().expand(&self.shape(value));
        [shape.present().clone(), self.item_of(&shape)]
            .into_iter()
            .find_map(|shape| match shape {
                Shape::Entry(list) => Some(list),
                _ => None,
            })
    }

    /// An id that is only compared with written ones gets into no result.
    fn comparison_mentions(&self, head: &Expr, link: &Link, mentions: &mut Mentions) {
        let sides = match link.operator {
            Builtin::Equal | Builtin::NotEqual => {
                vec![(head, &link.operand), (&link.operand, head)]
            }
            Builtin::In | Builtin::NotIn if matches!(link.operand.kind, ExprKind::Sequence(_)) => {
                vec![(head, &link.operand)]
            }
            _ => return,
        };
        for (read, other) in sides {
            let ExprKind::Chain { head, steps } = &read.kind else {
                continue;
            };
            let ids: Option<Vec<_>> = alternatives(other).into_iter().map(literal).collect();
            let (Some((last, before)), Some(ids)) = (steps.split_last(), ids) else {
                continue;
            };
            let subject = (before.iter()).fold(self.shape(head), |it, step| self.after(&it, step));
            if let StepKind::Member { key, .. } = &last.kind
                && key.as_text() == Some("id")
                && let &Shape::Entry(list) = self.signatures().expand(&subject).present()
            {
                let computed = &mut mentions.computed;
                if let Some(at) = computed
                    .iter()
                    .rposition(|it| is_same(&it.location, &key.location))
                {
                    computed.remove(at);
                }
                let ids = ids.iter().map(|(id, at)| self.id_mention(list, id, at));
                mentions.written.extend(ids);
            }
        }
    }
}

fn roll_mentions(roll: &Roll, mentions: &mut Mentions) {
    let formula = roll
        .arguments
        .iter()
        .find(|it| it.parameter == crate::ir::RollParameter::Formula);
    match (&roll.target, formula.map(|it| &it.value)) {
        (Dice::Named(name), formula) => target_mentions(&Namespace::Roll, formula, name, mentions),
        (Dice::Formula(_), Some(formula)) => {
            let symbol = Symbol::new(
                Namespace::Formula,
                "",
                formula.as_text().unwrap_or_default(),
            );
            mentions.add(symbol, Usage::Use, &formula.location);
        }
        (Dice::Formula(_) | Dice::Held, _) => {}
    }
}

/// `name` is what a draw is from, and `target` what the build knows of it.
fn target_mentions<T>(
    namespace: &Namespace,
    name: Option<&Expr>,
    target: &Name<T>,
    mentions: &mut Mentions,
) {
    let Some(name) = name else { return };
    for (text, location) in alternatives(name).into_iter().filter_map(literal) {
        mentions.add(
            Symbol::new(namespace.clone(), "", &text),
            Usage::Use,
            location,
        );
    }
    if let Name::Computed { among } = target {
        // An exact name is written: here, or in a `like` field.
        let open = among.iter().filter(|it| !matches!(it, Pattern::Exactly(_)));
        mentions.computed.extend(open.map(|pattern| ComputedName {
            namespace: namespace.clone(),
            owner: Pattern::ANY,
            name: pattern.clone(),
            location: name.location.clone(),
        }));
    }
}

/// The items of a sequence, the values of a choice, or else `value` alone.
fn alternatives(value: &Expr) -> Vec<&Expr> {
    if let ExprKind::Sequence(items) = &value.kind {
        items.iter().flat_map(alternatives).collect()
    } else if let ExprKind::Conditional { arms, otherwise } = &value.kind {
        let values = arms
            .iter()
            .map(|arm| arm.value.as_ref().unwrap_or(&arm.condition));
        values
            .chain([&**otherwise])
            .flat_map(alternatives)
            .collect()
    } else {
        vec![value]
    }
}

/// A text that is written out, in an expression or as a whole template.
fn literal(value: &Expr) -> Option<(String, &Location)> {
    let text = if let ExprKind::Template(template) = &value.kind {
        template.literal()?
    } else {
        value.as_text()?.to_owned()
    };
    Some((text, &value.location))
}

/// All that a template prints, or else `value` itself.
fn printed(value: &Expr) -> &Expr {
    if let ExprKind::Template(template) = &value.kind
        && let [Statement::Print(only)] = template.statements()
    {
        return only;
    }
    value
}

fn pairs(mapping: Option<&Expr>) -> &[(Expr, Expr)] {
    match mapping.map(|it| &it.kind) {
        Some(ExprKind::Mapping(pairs)) => pairs,
        _ => &[],
    }
}

fn is_same(left: &Location, right: &Location) -> bool {
    left.scalar.span == right.scalar.span && left.extent == right.extent
}
