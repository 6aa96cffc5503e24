//! The arguments of a call, and the checks of those that only some values fit.

use std::rc::Rc;

use generator_core::__private::Builtin;

use super::{Context, arithmetic, text};
use crate::check::domain::value::{Case, Constant, Value};
use crate::finding::{Code, Place};
use crate::finding::{listed, quoted};
use crate::ir::{Expr, ExprKind, Parameter, Spelling};

/// A value with the place where it is written.
#[derive(Clone)]
pub struct Operand {
    pub value: Value,
    pub place: Place,
}

/// The evaluated arguments of a draw, a filter or a test.
pub struct Arguments<'a> {
    pub builtin: Builtin,
    pub spelling: Spelling,
    /// By parameter.
    operands: Vec<Option<(&'a Expr, Operand)>>,
}

impl<'a> Arguments<'a> {
    pub fn new(builtin: Builtin, spelling: Spelling) -> Self {
        let operands = vec![None; builtin.signature().parameters.len()];
        Self {
            builtin,
            spelling,
            operands,
        }
    }

    pub fn set(&mut self, position: usize, expr: &'a Expr, value: Value) {
        let place = if position == 0 {
            expr.unquoted()
        } else {
            self.place_of(expr)
        };
        self.operands[position] = Some((expr, Operand { value, place }));
    }

    /// In a field, each option is a YAML scalar of its own.
    fn place_of(&self, expr: &Expr) -> Place {
        match self.spelling {
            Spelling::Call => expr.unquoted(),
            Spelling::Field | Spelling::Count => (&*expr.location.scalar).into(),
        }
    }

    /// The argument for a parameter of a draw.
    pub fn of(&self, parameter: impl Parameter) -> Option<&Operand> {
        self.get(parameter.name())
    }

    /// The argument for a parameter. A literal `null` is as good as none.
    pub fn get(&self, parameter: &str) -> Option<&Operand> {
        self.written(parameter).map(|(_, operand)| operand)
    }

    /// The same, with its expression.
    pub fn written(&self, parameter: &str) -> Option<&(&'a Expr, Operand)> {
        let parameters = self.builtin.signature().parameters;
        let position = parameters
            .iter()
            .position(|known| known.name == parameter)?;
        self.operands[position].as_ref().filter(|(_, operand)| {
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
        self.operands[0]
            .as_ref()
            .map_or_else(unknown, |(_, operand)| operand.clone())
    }

    pub fn values(&self) -> impl Iterator<Item = Option<&Value>> {
        self.operands
            .iter()
            .map(|operand| Some(&operand.as_ref()?.1.value))
    }
}

/// The known texts of a value that fail a check.
pub struct Failures {
    /// At least one.
    pub texts: Vec<Rc<str>>,
    /// The value can be nothing else.
    pub always: bool,
}

impl Failures {
    /// `None` if no text is known to fail. `texts` comes from [`texts`](super::text::texts).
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
pub struct Pair {
    pub key: Rc<str>,
    pub key_place: Place,
    pub value: Value,
    pub value_place: Place,
    /// Of each item, where the value is written as a sequence.
    pub item_places: Vec<Place>,
}

pub fn filter_arguments(cx: &mut Context<'_, '_>, arguments: &Arguments<'_>) {
    match arguments.builtin {
        Builtin::Trim => one_of(
            cx,
            arguments.get("side"),
            "a side",
            &["left", "right", "both"],
            Code::WrongArguments,
        ),
        Builtin::Round => {
            one_of(
                cx,
                arguments.get("method"),
                "a way to round",
                &["common", "ceil", "floor"],
                Code::WrongArguments,
            );
            if let Some(precision) = arguments.get("precision") {
                arithmetic::number(cx, &precision.value, &precision.place);
            }
        }
        Builtin::Slice => {
            for bound in ["start", "length"]
                .into_iter()
                .filter_map(|name| arguments.get(name))
            {
                arithmetic::number(cx, &bound.value, &bound.place);
            }
        }
        Builtin::Replace => _ = pairs(cx, arguments, "from", "{'old': 'new'}"),
        _ => {}
    }
}

/// An optional argument, where it is given.
pub fn without_null(value: &Value) -> Value {
    let mut given = value.retaining(|case| *case != Case::Constant(Constant::Null));
    given.held.clone_from(&value.held);
    given
}

/// Checks that an argument is one of some words.
pub fn one_of(
    cx: &mut Context<'_, '_>,
    operand: Option<&Operand>,
    noun: &str,
    allowed: &[&str],
    code: Code,
) {
    let Some(Operand { value, place }) = operand else {
        return;
    };
    let texts = text::all_texts(cx, &without_null(value));
    let Some(failures) = Failures::among(&texts, |text| !allowed.contains(&&**text)) else {
        return;
    };
    let help = format!("the choices are {}", listed(allowed.iter().copied()));
    let may_be_null = value.cases().contains(&Case::Constant(Constant::Null));
    if failures.always && !may_be_null {
        let first = &failures.texts[0];
        cx.report(
            code,
            place.clone(),
            format!("{} is not {noun}", quoted(first)),
        )
        .help(help)
        .suggest(first, allowed.iter().copied());
    } else if !value.loose {
        cx.report(
            Code::SometimesFails,
            place.clone(),
            format!("on some draws this is not {noun}: {}", failures.listed()),
        )
        .help(help);
    }
}

/// The pairs of an argument that must be a mapping: none if it is left out, and `None` if they
/// are not known.
pub fn pairs(
    cx: &mut Context<'_, '_>,
    arguments: &Arguments<'_>,
    parameter: &str,
    example: &str,
) -> Option<Vec<Pair>> {
    let Some((expr, Operand { value, place })) = arguments.written(parameter) else {
        return Some(Vec::new());
    };
    let is_plain = |case: &Case| {
        matches!(case, Case::Constant(constant) if *constant != Constant::Null)
            || matches!(case, Case::Scalar | Case::Entry(_) | Case::Word(_))
    };
    if value.cases().iter().all(is_plain) {
        cx.report(
            Code::WrongArguments,
            place.clone(),
            format!("the argument `{parameter}` must be a mapping"),
        )
        .help(format!("write it as `{example}`"));
    }
    let [Case::Mapping(pairs)] = value.cases() else {
        return None;
    };
    let written = if let ExprKind::Mapping(written) = &expr.kind
        && written.len() == pairs.len()
    {
        written.as_slice()
    } else {
        &[]
    };
    let place_of =
        |expr: Option<&Expr>| expr.map_or_else(|| place.clone(), |expr| arguments.place_of(expr));
    let pair = |(index, (key, member)): (usize, &(Rc<str>, Value))| {
        let (written_key, mut written_value) =
            written.get(index).map(|(key, value)| (key, value)).unzip();
        let mut items: &[Expr] = &[];
        if let Some(ExprKind::Sequence(written)) = written_value.map(|expr| &expr.kind) {
            items = written;
            // A YAML sequence has no scalar of its own to point at.
            if arguments.spelling != Spelling::Call {
                written_value = items.first();
            }
        }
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
