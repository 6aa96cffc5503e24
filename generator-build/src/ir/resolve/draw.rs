//! Calls of `pick`, `generate`, `roll` and the other functions, with their targets looked up.

use std::rc::Rc;

use generator_core::__private::Builtin;

use super::Resolver;
use crate::document::{GeneratorId, ListId, Lookup, compile_formula, normalize};
use crate::ir::{
    Argument, Dice, Draw, Expr, ExprKind, Literal, Name, Parameter, Pattern, Pick, PickParameter,
    Pool, Spelling, Tags,
};
use crate::syntax;

/// What names a draw's target.
#[derive(Clone, Copy)]
pub(super) enum Naming<'n> {
    Literal(&'n str),
    Computed(&'n syntax::Expr),
}

impl Naming<'_> {
    fn find<T>(self, find: impl FnOnce(&str) -> Lookup<T>) -> Name<T> {
        match self {
            Self::Literal(name) => find(name).found().map_or(Name::Missing, Name::Known),
            Self::Computed(name) => Name::Computed {
                among: Pattern::of(name),
            },
        }
    }
}

impl<'a> Resolver<'a, '_> {
    pub(super) fn draw(&mut self, call: &'a syntax::Call) -> ExprKind {
        let Some(first) = call.arguments.iter().find(|it| it.position == 0) else {
            return ExprKind::Invalid;
        };
        let name = (first.value.as_text()).map_or(Naming::Computed(&first.value), Naming::Literal);
        match call.builtin {
            Builtin::Pick => ExprKind::Pick(with_tags(self.called(call, self.pool(name))).into()),
            Builtin::Generate => ExprKind::Generate(self.called(call, self.callee(name)).into()),
            Builtin::Roll => {
                let dice = self.dice(name);
                ExprKind::Roll(self.called(call, dice).into())
            }
            Builtin::Between => ExprKind::Between(self.called(call, ()).into()),
            Builtin::Deal => ExprKind::Deal(self.called(call, self.list(name)).into()),
            Builtin::Drops => ExprKind::Drops(self.called(call, self.list(name)).into()),
            _ => ExprKind::Invalid,
        }
    }

    fn called<T, P: Parameter>(&mut self, call: &'a syntax::Call, target: T) -> Draw<T, P> {
        let arguments = call.arguments.iter().map(|argument| {
            let parameter = P::ALL[argument.position];
            let mut value = self.expression(&argument.value);
            if matches!(parameter.name(), "where" | "with") {
                compose_keys(&mut value);
            }
            Argument { parameter, value }
        });
        Draw {
            target,
            arguments: arguments.collect(),
            location: self.template.at(call.extent),
            spelling: Spelling::Call,
        }
    }

    fn list(&self, name: Naming<'_>) -> Name<ListId> {
        name.find(|name| self.documents.find_list(name))
    }

    /// [`with_tags`] completes it.
    pub(super) fn pool(&self, name: Naming<'_>) -> Pool {
        let list = self.list(name);
        Pool { list, tags: None }
    }

    pub(super) fn callee(&self, name: Naming<'_>) -> Name<GeneratorId> {
        name.find(|name| self.documents.find_generator(name))
    }

    pub(super) fn dice(&mut self, name: Naming<'_>) -> Dice {
        let named = name.find(|name| self.documents.find_roll(name));
        let (Naming::Literal(text), Name::Missing) = (name, &named) else {
            return Dice::Named(named);
        };
        let formula = self.formulas.entry(text.into());
        let formula = formula.or_insert_with(|| compile_formula(text).ok().map(Rc::new));
        formula.clone().map_or(Dice::Named(named), Dice::Formula)
    }
}

/// Notes a pick's `where:` in its pool, if all of it is written out.
pub(super) fn with_tags(mut pick: Pick) -> Pick {
    let filter = pick.argument(PickParameter::Where);
    pick.target.tags = filter.map_or(Some(Tags::new()), literal_tags);
    pick
}

fn literal_tags(filter: &Expr) -> Option<Tags> {
    let ExprKind::Mapping(pairs) = &filter.kind else {
        return None;
    };
    let tags = pairs.iter().map(|(tag, asked)| {
        let values = if let ExprKind::Sequence(values) = &asked.kind {
            values.as_slice()
        } else {
            std::slice::from_ref(asked)
        };
        let values = values.iter().map(literal_text).collect::<Option<_>>()?;
        Some((literal_text(tag)?, values))
    });
    tags.collect()
}

fn literal_text(expr: &Expr) -> Option<String> {
    if let ExprKind::Template(template) = &expr.kind {
        template.literal()
    } else if let ExprKind::Literal(Literal::Int(number)) = expr.kind {
        Some(number.to_string())
    } else {
        expr.as_text().map(String::from)
    }
}

/// The keys of a `where:` or a `with:` are names, which the catalog holds with composed accents.
fn compose_keys(mapping: &mut Expr) {
    if let ExprKind::Mapping(pairs) = &mut mapping.kind {
        for (key, _) in pairs {
            if let ExprKind::Literal(Literal::Text(name)) = &mut key.kind {
                *name = normalize(name).into_owned();
            }
        }
    }
}
