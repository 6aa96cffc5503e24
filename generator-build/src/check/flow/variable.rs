//! Reads of variables.

use std::collections::{HashMap, HashSet};

use super::Flow;
use super::value::Value;
use crate::check::survey::Survey;
use crate::check::wording::quoted;
use crate::document::{Body, Documents, GeneratorId, TemplateId, Text, templates_of};
use crate::finding::Code;
use crate::syntax::Extent;

impl<'a> Flow<'a, '_> {
    /// The value of a variable, which may be missing.
    pub(super) fn lookup(&mut self, name: &str) -> Value {
        match self.scope.read(name) {
            Some(value) if self.budget.spend(value.weight()) => value,
            Some(costly) => {
                let mut value = Value::unknown().derived_from(&costly);
                value.missing = costly.missing;
                value
            }
            None if self.generator().header.broken || self.survey.may_pass(self.current, name) => {
                let mut value = Value::unknown().or_missing();
                // Whatever callers pass may be related.
                value.origins = self.passed_origin;
                value
            }
            None => Value::absent(),
        }
    }

    /// The value of a variable that must be there.
    pub(super) fn variable(&mut self, name: &'a str, extent: Extent) -> Value {
        let mut value = self.lookup(name);
        if value.cases().is_empty() {
            if !self.is_trying && self.undefined.insert(name) {
                self.undefined_variable(name, extent);
            }
            return Value::unknown();
        }
        if self.scope.read(name).is_none()
            && !self.scope.is_under_test()
            && !self.generator().header.broken
        {
            let place = self.at(extent);
            self.awaited[self.current.0].entry(name).or_insert(place);
        }
        value.missing = false;
        value
    }

    fn undefined_variable(&mut self, name: &'a str, extent: Extent) {
        let (place, shown) = (self.at(extent), quoted(name));
        let definitions = self
            .definitions
            .get_or_insert_with(|| Definitions::new(self.documents, self.survey, self.current));
        let (listed, assigned) = (
            definitions.listed.get(name).copied(),
            definitions.assigned.get(&(name, self.template)).copied(),
        );
        let is_assigned_elsewhere = definitions.names.contains(name);
        let later = match (listed, assigned) {
            (Some(definition), _) => Some(definition.into()),
            (None, Some(assignment)) if assignment.start > extent.start => {
                Some(self.at(assignment))
            }
            _ => None,
        };
        if let Some(definition) = later {
            self.report(
                Code::UsedTooEarly,
                place,
                format!("{shown} is read before it has a value"),
            )
            .also(definition, "it gets its value here")
            .help("state values come first, then `vars`, then fields, each in written order");
            return;
        }
        let help = match name {
            "loop" => "`loop` exists only inside `{% for %}`",
            "state" | "previous" => "this generator has no `state`",
            "_context" => "templates have no `_context`; name each variable, as in `{rank, home}`",
            "True" | "False" | "None" | "Null" => "write it in lower case",
            _ if assigned.is_some() => {
                "its `set` is inside a loop, or in a branch that is not taken; set it before that too"
            }
            _ if is_assigned_elsewhere => {
                "a `set` lasts only to the end of its template; define it under `vars`"
            }
            _ if self.documents.find_list(name).found().is_some() => {
                "to draw from the list of that name, call `pick` with the name in quotes"
            }
            _ if self.documents.find_generator(name).found().is_some() => {
                "to use the generator of that name, call `generate` with the name in quotes"
            }
            _ => "define it under `vars` or `inputs`, or guard it with `default`",
        };
        let Self {
            findings, scope, ..
        } = self;
        findings
            .report(
                Code::UnknownVariable,
                place,
                format!("there is no variable {shown}"),
            )
            .help(help)
            .suggest(name, scope.names());
    }
}

/// Where a generator defines its variables. It is gathered only to explain an error.
pub(super) struct Definitions<'a> {
    /// Its `vars` and fields.
    listed: HashMap<&'a str, &'a Text>,
    /// The first `set` of a name in a template.
    assigned: HashMap<(&'a str, TemplateId), Extent>,
    /// The names of all its `set`s.
    names: HashSet<&'a str>,
}

impl<'a> Definitions<'a> {
    fn new(documents: &'a Documents, survey: &Survey<'a>, generator: GeneratorId) -> Self {
        let generator = &documents[generator];
        let fields = match &generator.body {
            Body::Fields(fields) => fields.as_slice(),
            _ => &[],
        };
        let listed = fields
            .iter()
            .chain(&generator.vars)
            .map(|field| (field.name.as_str(), &field.name));
        let mut assigned = HashMap::new();
        for template in templates_of(generator) {
            for name in &survey.template(template).assignments {
                assigned
                    .entry((name.text.as_str(), template))
                    .or_insert(name.extent);
            }
        }
        let names = assigned.keys().map(|&(name, _)| name).collect();
        Self {
            listed: listed.collect(),
            assigned,
            names,
        }
    }
}
