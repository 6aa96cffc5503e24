//! Why a generator stays on bytecode, or is not proven infallible.

use std::rc::Rc;

use super::cure::{Cure, Wanted};
use super::routine::Local;
use crate::document::{Documents, GeneratorId};
use crate::finding::{Code, Findings, Place};
use crate::source::Sources;

pub(crate) type Outcome<T> = Result<T, Refusal>;

/// Starts the reason of a refusal that has found a failure, not only something that it cannot follow.
const MAY_FAIL: &str = "it may fail: ";

#[derive(Clone, Debug)]
pub(crate) struct Refusal {
    /// A clause about the generator: "it deals from a deck".
    reason: String,
    /// What would help: to know more of the parameter at this index.
    pub(super) hint: Option<(usize, Wanted)>,
    pub(super) cure: Cure,
    pub(super) trace: Box<Trace>,
}

/// How a draw gets to the operation.
#[derive(Clone, Debug, Default)]
pub(super) struct Trace {
    pub place: Option<Place>,
    /// What some locals are in one draw that fails.
    pub witness: Vec<(Local, i64)>,
    /// The same in the template's words: "`depth` is 0".
    pub values: Vec<String>,
    /// Each call and its callee, the innermost first.
    calls: Vec<(Place, GeneratorId)>,
}

impl Refusal {
    pub(super) fn new(reason: impl Into<String>) -> Self {
        Self {
            reason: reason.into(),
            hint: None,
            cure: Cure::OptOut,
            trace: Box::default(),
        }
    }

    /// `failure` says what may happen: "a pick may have no entry left".
    pub(super) fn failing(failure: impl std::fmt::Display, cure: Cure) -> Self {
        Self::new(format!("{MAY_FAIL}{failure}")).cured_by(cure)
    }

    pub(super) fn cured_by(self, cure: Cure) -> Self {
        Self { cure, ..self }
    }

    pub(super) fn hinting(self, parameter: Option<usize>, wanted: Wanted) -> Self {
        let hint = parameter.map(|parameter| (parameter, wanted));
        Self { hint, ..self }
    }

    /// Adds values that the parameter of its hint is likely to have.
    pub(super) fn suggesting<T: Into<Rc<str>>>(
        mut self,
        likely: impl IntoIterator<Item = T>,
    ) -> Self {
        if let Some((_, Wanted::Among(values))) = &mut self.hint {
            values.extend(likely.into_iter().map(Into::into));
        }
        self
    }

    /// The innermost place is the one that stays.
    pub(super) fn at(mut self, place: impl Into<Place>) -> Self {
        self.trace.place.get_or_insert_with(|| place.into());
        self
    }

    /// It came from inside `callee`.
    pub(super) fn through(mut self, call: Place, callee: GeneratorId) -> Self {
        self.trace.calls.push((call, callee));
        self
    }

    pub fn explain(&self, sources: &Sources) -> String {
        let span = self.trace.place.as_ref().and_then(Place::span);
        match span.map(|span| sources.file_and_line(span)) {
            Some((file, line)) => format!("{} ({file}:{line})", self.reason),
            None => self.reason.clone(),
        }
    }

    /// Reports it as what keeps the generator `id` from being infallible.
    pub(super) fn report(&self, id: GeneratorId, documents: &Documents, findings: &mut Findings) {
        let (generator, trace) = (&documents[id], &self.trace);
        let name = |id: GeneratorId| format!("`{}`", documents[id].header.name);
        let (verdict, values, cause) = match self.reason.strip_prefix(MAY_FAIL) {
            Some(failure) => ("may fail", &trace.values[..], failure),
            None => ("is not proven infallible", &[][..], self.reason.as_str()),
        };
        let listed = |start: &str, glue: &str, parts: &[String]| match parts {
            [] => String::new(),
            _ => format!("{start}{}", parts.join(glue)),
        };
        let callees: Vec<_> = trace.calls.iter().rev().map(|&(_, it)| name(it)).collect();
        let message = format!(
            "{} {verdict}{}{}: {cause}",
            name(id),
            listed(" in ", " > ", &callees),
            listed(" when ", " and ", values),
        );
        let cure = match &self.hint {
            Some((index, wanted)) => Cure::of_hint(generator, *index, wanted),
            None => self.cure,
        };
        let place = trace
            .place
            .clone()
            .unwrap_or_else(|| (&generator.header.name).into());
        let mut finding = findings.report(Code::MayFail, place, message);
        finding.help(cure.help(generator));
        for (call, callee) in trace.calls.iter().rev() {
            finding.also(call.clone(), format!("{} is called here", name(*callee)));
        }
    }
}

pub(super) fn refuse<T>(reason: impl Into<String>) -> Outcome<T> {
    Err(Refusal::new(reason))
}
