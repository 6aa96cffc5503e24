//! The arguments of a call, and the checks of those that only some values fit.

use std::rc::Rc;

use generator_core::__private::Builtin;

use super::Flow;
use super::value::{Case, Constant, Value};
use crate::check::wording::{listed, quoted};
use crate::finding::{Code, Place};
use crate::syntax::{Call, Expr, ExprKind};

/// A value with the place where it is written.
#[derive(Clone)]
pub(super) struct Operand {
    pub value: Value,
    pub place: Place,
}

pub(super) struct Arguments<'a> {
    pub call: &'a Call,
    /// By parameter.
    operands: Vec<Option<Operand>>,
}

impl Arguments<'_> {
    /// The argument for a parameter. A literal `null` is as good as none.
    pub fn get(&self, parameter: &str) -> Option<&Operand> {
        let parameters = self.call.builtin.signature().parameters;
        let position = parameters
            .iter()
            .position(|known| known.name == parameter)?;
        self.operands[position].as_ref().filter(|operand| {
            parameters[position].required
                || parameter == "default"
                || operand.value.as_constant() != Some(&Constant::Null)
        })
    }

    /// The argument for the first parameter, which is required.
    pub fn first(&self) -> Operand {
        let unknown = || Operand {
            value: Value::unknown(),
            place: Place::Nowhere,
        };
        self.operands[0].clone().unwrap_or_else(unknown)
    }

    pub fn values(&self) -> impl Iterator<Item = Option<&Value>> {
        self.operands
            .iter()
            .map(|operand| Some(&operand.as_ref()?.value))
    }
}

/// The known texts of a value that fail a check.
pub(super) struct Failures {
    /// At least one.
    pub texts: Vec<Rc<str>>,
    /// The value can be nothing else.
    pub always: bool,
}

impl Failures {
    /// `None` if no text is known to fail. `texts` comes from [`Flow::texts`].
    pub fn among(texts: &Value, mut fails: impl FnMut(&Rc<str>) -> bool) -> Option<Self> {
        let failing: Vec<Rc<str>> = texts
            .known_texts()
            .filter(|text| fails(text))
            .cloned()
            .collect();
        let always = failing.len() == texts.cases().len();
        (!failing.is_empty() && (always || !texts.loose)).then_some(Self {
            texts: failing,
            always,
        })
    }

    pub fn listed(&self) -> String {
        listed(self.texts.iter().map(|text| &**text))
    }
}

/// A `with:` or a `where:`, as far as it is known.
pub(super) struct Pair {
    pub key: Rc<str>,
    pub key_place: Place,
    pub value: Value,
    pub value_place: Place,
    /// Of each item, where the value is written as a sequence.
    pub item_places: Vec<Place>,
}

impl<'a> Flow<'a, '_> {
    pub(super) fn arguments(&mut self, call: &'a Call) -> Arguments<'a> {
        let mut operands = vec![None; call.builtin.signature().parameters.len()];
        for argument in &call.arguments {
            operands[argument.position] = Some(Operand {
                value: self.expression(&argument.value),
                place: self.at(self.words(&argument.value)),
            });
        }
        Arguments { call, operands }
    }

    pub(super) fn filter_arguments(&mut self, arguments: &Arguments<'a>) {
        match arguments.call.builtin {
            Builtin::Trim => self.one_of(
                arguments.get("side"),
                "a side",
                &["left", "right", "both"],
                Code::WrongArguments,
            ),
            Builtin::Round => self.one_of(
                arguments.get("method"),
                "a way to round",
                &["common", "ceil", "floor"],
                Code::WrongArguments,
            ),
            Builtin::Slice => {
                for bound in ["start", "length"]
                    .into_iter()
                    .filter_map(|name| arguments.get(name))
                {
                    self.number(&bound.value, &bound.place);
                }
            }
            Builtin::Replace => _ = self.pairs(arguments, "from", "{'old': 'new'}"),
            _ => {}
        }
    }

    /// Checks that an argument is one of some words.
    pub(super) fn one_of(
        &mut self,
        operand: Option<&Operand>,
        noun: &str,
        allowed: &[&str],
        code: Code,
    ) {
        let Some(Operand { value, place }) = operand else {
            return;
        };
        let texts = self.texts(&value.retaining(|case| *case != Case::Constant(Constant::Null)));
        let Some(failures) = Failures::among(&texts, |text| !allowed.contains(&&**text)) else {
            return;
        };
        let help = format!("the choices are {}", listed(allowed.iter().copied()));
        let may_be_null = value.cases().contains(&Case::Constant(Constant::Null));
        if failures.always && !may_be_null {
            let first = &failures.texts[0];
            self.report(
                code,
                place.clone(),
                format!("{} is not {noun}", quoted(first)),
            )
            .help(help)
            .suggest(first, allowed.iter().copied());
        } else if !value.loose {
            self.report(
                Code::SometimesFails,
                place.clone(),
                format!("on some draws this is not {noun}: {}", failures.listed()),
            )
            .help(help);
        }
    }

    /// The pairs of an argument that must be a mapping: none if it is left out, and `None` if they
    /// are not known.
    pub(super) fn pairs(
        &mut self,
        arguments: &Arguments<'a>,
        parameter: &str,
        example: &str,
    ) -> Option<Vec<Pair>> {
        let Some(Operand { value, place }) = arguments.get(parameter) else {
            return Some(Vec::new());
        };
        let is_plain = |case: &Case| {
            matches!(case, Case::Constant(constant) if *constant != Constant::Null)
                || matches!(case, Case::Scalar | Case::Entry(_) | Case::Word(_))
        };
        if value.cases().iter().all(is_plain) {
            self.report(
                Code::WrongArguments,
                place.clone(),
                format!("the argument `{parameter}` must be a mapping"),
            )
            .help(format!("write it as `{example}`"));
        }
        let [Case::Mapping(pairs)] = value.cases() else {
            return None;
        };
        let written = match arguments.call.argument(parameter).map(|expr| &expr.kind) {
            Some(ExprKind::Mapping(written)) if written.len() == pairs.len() => written.as_slice(),
            _ => &[],
        };
        let place_of = |expr: Option<&Expr>| {
            expr.map_or_else(|| place.clone(), |expr| self.at(self.words(expr)))
        };
        let pair = |(index, (key, member)): (usize, &(Rc<str>, Value))| {
            let (written_key, written_value) =
                written.get(index).map(|(key, value)| (key, value)).unzip();
            let items = match written_value.map(|expr| &expr.kind) {
                Some(ExprKind::Sequence(items)) => items.as_slice(),
                _ => &[],
            };
            Pair {
                key: key.clone(),
                key_place: place_of(written_key),
                value: member.clone().loosened(value.loose),
                value_place: place_of(written_value),
                item_places: items.iter().map(|item| place_of(Some(item))).collect(),
            }
        };
        Some(pairs.iter().enumerate().map(pair).collect())
    }
}
