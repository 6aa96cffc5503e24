//! Calls of generators.

use std::collections::HashSet;

use super::Flow;
use super::arguments::{Operand, Pair};
use super::target::Quantity;
use super::value::{Case, Constant, Value};
use crate::check::names::{Usage, Wanted};
use crate::check::wording::listed;
use crate::document::{Body, GeneratorId, Input, InputType, normalize};
use crate::finding::{Code, Place};
use crate::syntax::Call;

impl<'a> Flow<'a, '_> {
    pub(super) fn generate_call(&mut self, call: &'a Call) -> Value {
        let arguments = self.arguments(call);
        let count = arguments.get("count");
        let mut with = self.pairs(&arguments, "with", "with: {rank: 'captain'}");
        if count.is_some_and(|count| matches!(count.value.cases(), [Case::Mapping(_)])) {
            with = None;
        }
        for pair in with
            .iter()
            .flatten()
            .filter(|pair| matches!(&*pair.key, "loop" | "state" | "previous"))
        {
            self.report(
                Code::ReservedName,
                pair.key_place.clone(),
                format!("`{}` cannot be passed to a generator", pair.key),
            )
            .help("pass it under another name");
        }
        let count = count.map(|count| self.quantity(count));
        self.generate(
            &arguments.first(),
            Usage::Call,
            count.as_ref(),
            with.as_deref(),
        )
    }

    /// `with` is `None` where its names are not known.
    pub(super) fn generate(
        &mut self,
        name: &Operand,
        usage: Usage,
        count: Option<&Quantity>,
        with: Option<&[Pair]>,
    ) -> Value {
        let targets = self.targets(Wanted::Generator, name, usage);
        let callees: Vec<GeneratorId> = targets.found.iter().copied().map(GeneratorId).collect();
        if let Some(with) = with {
            self.missing_inputs(
                &callees,
                with,
                !targets.is_open,
                targets.name.loose,
                &name.place,
            );
        }
        if let ([callee], false, Some(with)) = (callees.as_slice(), targets.is_open, with) {
            self.misfit_inputs(*callee, with);
            self.unpassed_variables(*callee, with, &name.place);
        }
        let never_empty = count.is_none_or(|count| count.least > 0);
        if never_empty && !targets.is_open {
            let ways = callees
                .iter()
                .map(|&callee| vec![self.needs.call(callee, name.place.clone())])
                .collect();
            self.certain.extend(self.needs.either(ways));
        }
        let results = callees
            .iter()
            .map(|&callee| match self.documents[callee].body {
                Body::Templates { .. } => Case::Scalar,
                Body::Fields(_) => Case::Record(callee),
                Body::Map(_) => Case::Map(callee),
                Body::Broken => Case::Unknown,
            });
        let item = Value::of(results.chain(targets.is_open.then_some(Case::Unknown)))
            .derived_from(&targets.name);
        match count {
            Some(_) => Value::from(Case::Several { item, never_empty }).derived_from(&targets.name),
            None => item,
        }
    }

    fn misfit_inputs(&mut self, callee: GeneratorId, with: &[Pair]) {
        let inputs = &self.documents[callee].inputs;
        if !self.budget.spend(inputs.len() * with.len()) {
            return;
        }
        for pair in with {
            if let Some(Input {
                kind: InputType::Scalar(kind),
                ..
            }) = inputs.iter().find(|input| input.name.value == pair.key)
                && !pair.value.cases().contains(&Case::Constant(Constant::Null))
            {
                let texts = self.texts(&pair.value);
                self.typed(&texts, *kind, &pair.value_place);
            }
        }
    }

    /// A variable that another call passes is not unknown, so each call must be looked at.
    fn unpassed_variables(&mut self, callee: GeneratorId, with: &[Pair], place: &Place) {
        let awaited = &self.awaited[callee.0];
        if !self.budget.spend(awaited.len() * (1 + with.len())) {
            return;
        }
        let is_passed = |name: &str| with.iter().any(|pair| normalize(&pair.key) == name);
        let Some((&name, read)) = awaited.iter().find(|(name, _)| !is_passed(name)) else {
            return;
        };
        let (read, callee) = (read.clone(), &self.documents[callee].header.name);
        let message = format!("this calls `{callee}` without `{name}`, which it may read");
        self.report(Code::SometimesFails, place.clone(), message)
            .also(read, "it is read here")
            .help(format!(
                "pass it by `with: {{{name}: …}}`, or guard the read with `default`"
            ));
    }

    /// `are_all`: the call can reach no other generator.
    fn missing_inputs(
        &mut self,
        callees: &[GeneratorId],
        with: &[Pair],
        are_all: bool,
        loose: bool,
        place: &Place,
    ) {
        let passed: HashSet<_> = with.iter().map(|pair| normalize(&pair.key)).collect();
        let mut failures = Vec::new();
        for &callee in callees {
            let inputs = &self.documents[callee].inputs;
            if self.budget.spend(inputs.len()) {
                let left_out = inputs.iter().filter(|input| {
                    input.default.is_none() && !passed.contains(input.name.as_str())
                });
                let names: Vec<_> = left_out.map(|input| &input.name).collect();
                failures.extend((!names.is_empty()).then_some((callee, names)));
            }
        }
        let always = are_all && failures.len() == callees.len();
        let Some((callee, names)) = failures.first().filter(|_| always || !loose) else {
            return;
        };
        let callee = &self.documents[*callee].header.name;
        let (code, when) = if always {
            (Code::MissingInput, "")
        } else {
            (Code::SometimesFails, "on some draws ")
        };
        let inputs = if names.len() == 1 { "input" } else { "inputs" };
        let shown = listed(names.iter().map(|name| name.as_str()));
        self.report(
            code,
            place.clone(),
            format!("{when}this calls `{callee}` without its {inputs} {shown}"),
        )
        .also(names[0], "it is declared here")
        .help(format!(
            "pass it by `with: {{{}: …}}`, or give it a `default`",
            names[0]
        ));
    }
}
