//! Finds the built-in that a name stands for, and binds its arguments.

use generator_core::__private::{Builtin, Kind, Signature};

use super::{Parsed, Parser};
use crate::finding::Code;
use crate::syntax::lexer::TokenKind;
use crate::syntax::{Argument, Call, Expr, ExprKind, Extent, Fault, Literal, Step, StepKind};

/// Where a name is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Function,
    Filter,
    Test,
}

impl Role {
    /// The built-ins that may be written here.
    pub(crate) fn builtins(self) -> impl Iterator<Item = Builtin> {
        Builtin::ALL
            .iter()
            .copied()
            .filter(move |builtin| match builtin.signature().kind {
                Kind::Function => self == Self::Function,
                Kind::Filter | Kind::Grammar => self == Self::Filter,
                Kind::Test => self == Self::Test,
                Kind::Operator | Kind::Internal => false,
            })
    }

    pub(crate) fn find(self, name: &str) -> Option<Builtin> {
        self.builtins()
            .find(|builtin| builtin.signature().name == name)
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Function => "function",
            Self::Filter => "filter",
            Self::Test => "test",
        }
    }

    /// The fault of writing here a name that [`Self::find`] does not know.
    pub(crate) fn unknown(self, name: &str, extent: Extent) -> Fault {
        let code = match self {
            Self::Function => Code::UnknownFunction,
            Self::Filter => Code::UnknownFilter,
            Self::Test => Code::UnknownTest,
        };
        let noun = self.noun();
        let fault = Fault::new(code, extent, format!("there is no {noun} `{name}`"));
        if Self::Function.find(name).is_some() {
            fault.help(format!("`{name}` is a function: write `{name}(…)`"))
        } else if Self::Filter.find(name).is_some() {
            fault.help(format!("`{name}` is a filter: write `value|{name}`"))
        } else if Self::Test.find(name).is_some() {
            fault.help(format!("`{name}` is a test: write `value is {name}`"))
        } else {
            let names = self
                .builtins()
                .map(|builtin| builtin.signature().name)
                .filter(|name| self != Self::Filter || !name.contains(' '));
            fault.allowed(name, &format!("the {noun}s are"), names.collect())
        }
    }
}

/// An argument that is not bound yet.
pub(super) struct Written<'a> {
    pub(super) name: Option<(&'a str, Extent)>,
    pub(super) value: Expr,
}

impl<'a> Parser<'a> {
    pub(super) fn function(&mut self) -> Parsed<ExprKind> {
        let (name, extent) = self.word("a function's name")?;
        let arguments = self.arguments()?;
        if let Some(builtin @ (Builtin::Min | Builtin::Max)) = Role::Filter.find(name) {
            return Self::extreme(builtin, extent, arguments);
        }
        let call = self.resolve(Role::Function, name, extent, arguments);
        Ok(call.map_or_else(|values| invalid_call(values, extent), ExprKind::Call))
    }

    /// The arguments in parentheses, or none where no parenthesis follows.
    pub(super) fn arguments(&mut self) -> Parsed<Vec<Written<'a>>> {
        if self.eat("(") {
            self.separated(")", Self::argument)
        } else {
            Ok(Vec::new())
        }
    }

    fn argument(&mut self) -> Parsed<Written<'a>> {
        let token = self.peek();
        let name = match &token.kind {
            TokenKind::Word(name) if matches!(self.sign(1), ":" | "=") => {
                self.next += 2;
                Some((name.as_str(), token.extent))
            }
            _ => None,
        };
        let value = self.inner_expression()?;
        Ok(Written { name, value })
    }

    /// The call, or else its arguments' values, once its fault is noted.
    pub(super) fn resolve(
        &mut self,
        role: Role,
        name: &str,
        extent: Extent,
        written: Vec<Written<'_>>,
    ) -> Result<Call, Vec<Expr>> {
        let bound = role
            .find(name)
            .ok_or_else(|| role.unknown(name, extent))
            .and_then(|builtin| Ok((builtin, positions(builtin.signature(), extent, &written)?)));
        let values = written.into_iter().map(|argument| argument.value);
        match bound {
            Ok((builtin, positions)) => Ok(Call {
                builtin,
                extent,
                arguments: values
                    .zip(positions)
                    .map(|(value, position)| Argument { position, value })
                    .collect(),
            }),
            Err(fault) => {
                self.faults.push(fault);
                Err(values.collect())
            }
        }
    }
}

fn invalid_call(values: Vec<Expr>, extent: Extent) -> ExprKind {
    let kind = StepKind::Invalid(values);
    ExprKind::Postfix {
        head: Box::new(Expr::new(ExprKind::Literal(Literal::Null), extent)),
        steps: vec![Step { kind, extent }],
    }
}

/// The parameter that each argument is for.
fn positions(
    signature: &Signature,
    call: Extent,
    written: &[Written<'_>],
) -> Result<Vec<usize>, Fault> {
    let Signature {
        name: callee,
        parameters,
        ..
    } = *signature;
    let wrong = |extent, message: String| {
        Fault::new(Code::WrongArguments, extent, message).help(usage(signature))
    };
    let mut positions = Vec::new();
    for (index, argument) in written.iter().enumerate() {
        let (position, extent) = match argument.name {
            Some((name, extent)) => (named_position(signature, name, extent)?, extent),
            None if index > 0 && written[index - 1].name.is_some() => {
                let message = "an argument without a name cannot follow one with a name";
                return Err(wrong(argument.value.extent, message.to_owned()));
            }
            None if index >= parameters.len() => {
                return Err(wrong(
                    argument.value.extent,
                    format!("`{callee}` is given too many arguments"),
                ));
            }
            None => (index, argument.value.extent),
        };
        if positions.contains(&position) {
            let name = parameters[position].name;
            return Err(wrong(
                extent,
                format!("the argument `{name}` is given twice"),
            ));
        }
        positions.push(position);
    }
    for (position, parameter) in parameters.iter().enumerate() {
        if parameter.required && !positions.contains(&position) {
            return Err(wrong(
                call,
                format!("`{callee}` needs the argument `{}`", parameter.name),
            ));
        }
    }
    Ok(positions)
}

fn named_position(signature: &Signature, name: &str, extent: Extent) -> Result<usize, Fault> {
    let names = signature.parameters.iter().map(|parameter| parameter.name);
    // The PHP library's name for it.
    let is_alias = signature.name == Builtin::Roll.signature().name && name == "expression";
    let name = if is_alias { "formula" } else { name };
    names
        .clone()
        .position(|known| known == name)
        .ok_or_else(|| {
            let message = format!("`{}` has no argument `{name}`", signature.name);
            let fault = Fault::new(Code::WrongArguments, extent, message);
            if signature.parameters.is_empty() {
                fault.help(usage(signature))
            } else {
                fault.allowed(name, "its arguments are", names.collect())
            }
        })
}

fn usage(signature: &Signature) -> String {
    let name = signature.name;
    if signature.parameters.is_empty() {
        return format!("`{name}` takes no arguments");
    }
    if name == Builtin::Replace.signature().name {
        return "`replace` takes one mapping: `replace({'old': 'new'})`".to_owned();
    }
    format!("it is called as `{}`", spelling(signature))
}

/// As `join(glue?, and?)`.
pub(crate) fn spelling(signature: &Signature) -> String {
    let parameters: Vec<String> = signature
        .parameters
        .iter()
        .map(|parameter| {
            format!(
                "{}{}",
                parameter.name,
                if parameter.required { "" } else { "?" }
            )
        })
        .collect();
    format!("{}({})", signature.name, parameters.join(", "))
}
