//! Calls of `pick`, `generate`, `roll` and the other functions, with their targets looked up.

use std::rc::Rc;

use generator_core::__private::Builtin;

use super::Resolver;
use crate::document::{GeneratorId, ListId, Lookup, compile_formula, normalize};
use crate::finding::Code;
use crate::ir::walk::{self, Node};
use crate::ir::{
    Argument, Dice, Draw, Expr, ExprKind, GenerateParameter, Literal, Name, Parameter, Pattern,
    Pick, PickParameter, Pool, Role, RollParameter, Shape, Spelling, Step, StepKind, Tags, Times,
    VariableId,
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
            Builtin::Pick => {
                let mut pick = with_tags(self.called(call, self.pool(name)));
                pick.target.is_joint = pick
                    .argument(PickParameter::List)
                    .is_some_and(|it| self.may_be_several(it));
                self.repeatable(pick, PickParameter::Times, ExprKind::Pick)
            }
            Builtin::Generate => {
                let mut draw = self.called(call, self.callee(name));
                let name = draw
                    .argument(GenerateParameter::Name)
                    .filter(|_| self.catalog.has_typed_data);
                if let Some((target, _)) = name.and_then(|name| self.stand_ins(name)) {
                    draw.target = target;
                }
                if let Some(callee) = draw.target.known() {
                    self.require_inherited(
                        callee,
                        draw.argument(GenerateParameter::With),
                        &draw.location,
                    );
                }
                self.repeatable(draw, GenerateParameter::Times, ExprKind::Generate)
            }
            Builtin::Roll => {
                let dice = self.dice(name);
                let mut roll = self.called(call, dice);
                if let Some(held) = roll
                    .argument(RollParameter::Formula)
                    .and_then(|it| self.held_dice(it))
                {
                    roll.target = held;
                }
                ExprKind::Roll(roll.into())
            }
            Builtin::Between => ExprKind::Between(self.called(call, ()).into()),
            Builtin::Random => ExprKind::Random(self.called(call, ()).into()),
            Builtin::Range => self.range(call, first),
            Builtin::Deal => ExprKind::Deal(self.called(call, self.list(name)).into()),
            Builtin::Drops => ExprKind::Drops(self.called(call, self.list(name)).into()),
            _ => ExprKind::Invalid,
        }
    }

    /// It draws nothing, so it is a filter on its first end.
    fn range(&mut self, call: &'a syntax::Call, low: &'a syntax::Argument) -> ExprKind {
        let (head, location) = (
            self.expression(&low.value).into(),
            self.template.at(call.extent),
        );
        let mut filter = self.bare_call(Builtin::CountTo, location.clone());
        for argument in &call.arguments {
            if let Some(parameter) = argument.position.checked_sub(1) {
                let value = self.expression(&argument.value);
                filter.arguments.push(Argument { parameter, value });
            }
        }
        let kind = StepKind::Filter(filter);
        ExprKind::Chain {
            head,
            steps: vec![Step { kind, location }],
        }
    }

    /// Whether `names` is known to be, or to be in some branch, a sequence of several.
    fn may_be_several(&self, names: &Expr) -> bool {
        if let ExprKind::Sequence(items) = &names.kind {
            items.len() > 1
        } else if let ExprKind::Conditional { arms, otherwise } = &names.kind {
            let mut values = arms.iter().flat_map(|arm| &arm.value).chain([&**otherwise]);
            values.any(|value| self.may_be_several(value))
        } else {
            matches!(self.shape(names).present(), Shape::Several(_))
        }
    }

    fn called<T, P: Parameter>(&mut self, call: &'a syntax::Call, target: T) -> Draw<T, P> {
        let list = call
            .arguments
            .iter()
            .find(|it| it.position == 0)
            .and_then(|it| it.value.as_text());
        let list = list
            .filter(|_| call.builtin == Builtin::Pick)
            .and_then(|name| self.documents.find_list(name).found());
        let arguments = call.arguments.iter().map(|argument| {
            let parameter = P::ALL[argument.position];
            let mut value = match (call.builtin, parameter.name()) {
                (Builtin::Pick, "where" | "weight") => {
                    self.argument(&argument.value, &list.map_or(Shape::Unknown, Shape::Entry))
                }
                _ => self.expression(&argument.value),
            };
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

    /// The draw, or with the argument `times` a sequence of such draws.
    fn repeatable<T, P: Parameter>(
        &mut self,
        mut draw: Draw<T, P>,
        times: P,
        wrap: fn(Box<Draw<T, P>>) -> ExprKind,
    ) -> ExprKind {
        let Some(place) = draw.arguments.iter().position(|it| it.parameter == times) else {
            return wrap(draw.into());
        };
        let mut bindings = Vec::new();
        for argument in &mut draw.arguments {
            self.hoist(&mut argument.value, &mut bindings);
        }
        let count = draw.arguments.remove(place).value;
        if draw
            .arguments
            .iter()
            .any(|it| it.parameter.name() == "count")
        {
            self.findings
                .report(
                    Code::WrongArguments,
                    count.location.place(),
                    "a call cannot have both `count` and `times`",
                )
                .help("keep one: `count` gives different results, and `times` allows repeats");
        }
        let location = draw.location.clone();
        let value = self.node(wrap(draw.into()), location);
        ExprKind::Times(
            Times {
                bindings,
                count,
                value,
            }
            .into(),
        )
    }

    /// Moves what draws in an argument to a variable, so that it draws once.
    fn hoist(&mut self, value: &mut Expr, bindings: &mut Vec<(VariableId, Expr)>) {
        if let ExprKind::Mapping(pairs) = &mut value.kind
            && pairs.iter().all(|(key, _)| first_draw(key).is_none())
        {
            for (_, value) in pairs {
                self.hoist(value, bindings);
            }
        } else if first_draw(value).is_some() && !matches!(value.kind, ExprKind::Arrow(_)) {
            let variable = self.scope.declare("argument", Role::Shared);
            self.note_assigned(variable, value);
            let read = self.node(
                ExprKind::Read {
                    variable,
                    is_guarded: false,
                },
                value.location.clone(),
            );
            bindings.push((variable, std::mem::replace(value, read)));
        }
    }

    /// `what` is like "a condition".
    pub(super) fn refuse_draws(&mut self, expr: &Expr, what: &str) {
        if let Some(draw) = first_draw(expr) {
            self.findings
                .report(
                    Code::WrongArguments,
                    draw.location.place(),
                    format!("{what} draws nothing, but this draws"),
                )
                .help("draw it under `vars`, and read that variable here");
        }
    }

    fn list(&self, name: Naming<'_>) -> Name<ListId> {
        name.find(|name| self.documents.find_list(name))
    }

    /// [`with_tags`] completes it.
    pub(super) fn pool(&self, name: Naming<'_>) -> Pool {
        let list = self.list(name);
        Pool {
            list,
            tags: None,
            is_joint: false,
        }
    }

    pub(super) fn callee(&self, name: Naming<'_>) -> Name<GeneratorId> {
        name.find(|name| self.documents.find_generator(name))
    }

    pub(super) fn dice(&mut self, name: Naming<'_>) -> Dice {
        let named = name.find(|name| self.documents.find_roll(name));
        let (Naming::Literal(text), Name::Missing) = (name, &named) else {
            return Dice::Named(named);
        };
        let formula = self.catalog.formulas.entry(text.into());
        let formula = formula.or_insert_with(|| compile_formula(text).ok().map(Rc::new));
        formula.clone().map_or(Dice::Named(named), Dice::Formula)
    }
}

fn first_draw(expr: &Expr) -> Option<&Expr> {
    let mut first = None;
    walk::expression(expr, &mut |node| {
        if let Node::Expr(expr) = node
            && expr.kind.draws()
        {
            first.get_or_insert(expr);
        }
    });
    first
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
