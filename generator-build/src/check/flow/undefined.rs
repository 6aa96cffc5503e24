//! Reports the reads of undefined variables, and tells why each is undefined.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::Subject;
use super::environment::Environment;
use crate::check::ops::Context;
use crate::document::Text;
use crate::finding::Code;
use crate::finding::quoted;
use crate::ir::{Body, Location};

#[derive(Default)]
pub(super) struct Undefined<'a> {
    /// So that each is reported once.
    reported: HashSet<&'a str>,
    /// Gathered at the first report.
    definitions: Option<Definitions<'a>>,
}

impl<'a> Undefined<'a> {
    pub fn report(
        &mut self,
        cx: &mut Context<'_, '_>,
        subject: &Subject<'a>,
        env: &Environment,
        name: &'a str,
        at: &Location,
    ) {
        if cx.is_speculating() || !self.reported.insert(name) {
            return;
        }
        let shown = quoted(name);
        let definitions = self
            .definitions
            .get_or_insert_with(|| Definitions::new(subject));
        let assignment = definitions.assignments.get(&(name, Rc::as_ptr(&at.scalar)));
        let later = match (definitions.fields.get(name), assignment) {
            (Some(&field), _) => Some(field.into()),
            (None, Some(set)) if set.extent.start > at.extent.start => Some(set.place()),
            (None, _) => None,
        };
        if let Some(definition) = later {
            cx.report(
                Code::UsedTooEarly,
                at.place(),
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
            _ if assignment.is_some() => {
                "its `set` is inside a loop, or in a branch that is not taken; set it before that too"
            }
            _ if definitions.assigned_names.contains(name) => {
                "a `set` lasts only to the end of its template; define it under `vars`"
            }
            _ if cx.documents.find_list(name).found().is_some() => {
                "to draw from the list of that name, call `pick` with the name in quotes"
            }
            _ if cx.documents.find_generator(name).found().is_some() => {
                "to use the generator of that name, call `generate` with the name in quotes"
            }
            _ => "define it under `vars` or `inputs`, or guard it with `default`",
        };
        cx.report(
            Code::UnknownVariable,
            at.place(),
            format!("there is no variable {shown}"),
        )
        .help(help)
        .suggest(name, env.bound().map(|slot| slot.name(subject.function)));
    }
}

/// Where a generator defines its variables.
struct Definitions<'a> {
    /// Its `vars` and fields.
    fields: HashMap<&'a str, &'a Text>,
    /// The first `set` of a name in each template.
    assignments: HashMap<(&'a str, *const Text), &'a Location>,
    assigned_names: HashSet<&'a str>,
}

impl<'a> Definitions<'a> {
    fn new(subject: &Subject<'a>) -> Self {
        let function = subject.function;
        let record = match &function.body {
            Body::Record(fields) => fields.as_slice(),
            Body::Text { .. } | Body::Map(_) | Body::Value(..) | Body::Table(_) | Body::Invalid => {
                &[]
            }
        };
        let fields = record.iter().chain(&function.vars);
        let mut assignments = HashMap::new();
        for mentions in subject.survey.templates(function) {
            for target in &mentions.assignments {
                let name = &*function[target.variable].name;
                let template = Rc::as_ptr(&target.location.scalar);
                assignments
                    .entry((name, template))
                    .or_insert(&target.location);
            }
        }
        Self {
            fields: fields.map(|it| (it.name.as_str(), &it.name)).collect(),
            assigned_names: assignments.keys().map(|&(name, _)| name).collect(),
            assignments,
        }
    }
}
