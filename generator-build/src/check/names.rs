//! Reports the names of lists and generators that do not exist.

use super::wording::quoted;
use crate::document::{Documents, ListId, Lookup, Text};
use crate::finding::{Code, Findings, Place};

/// What a name should stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    List,
    Generator,
}

/// How a name is used, which decides how the right use is spelt.
#[derive(Clone, Copy)]
pub(super) enum Usage {
    /// `pick('x')`
    Call,
    /// `{pick: x}`
    Field,
    /// Anywhere else.
    Setting,
}

impl Wanted {
    pub fn noun(self) -> &'static str {
        match self {
            Self::List => "list",
            Self::Generator => "generator",
        }
    }

    pub fn find(self, documents: &Documents, name: &str) -> Lookup<usize> {
        match self {
            Self::List => documents.list_names.find(name),
            Self::Generator => documents.generator_names.find(name),
        }
    }

    /// Reports that there is no such thing of this name.
    pub fn report(
        self,
        documents: &Documents,
        name: &str,
        usage: Usage,
        place: Place,
        findings: &mut Findings,
    ) {
        let (other, verb, confused, unknown, names) = match self {
            Self::List => (
                Self::Generator,
                "generate",
                Code::GeneratorAsList,
                Code::UnknownList,
                &documents.list_names,
            ),
            Self::Generator => (
                Self::List,
                "pick",
                Code::ListAsGenerator,
                Code::UnknownGenerator,
                &documents.generator_names,
            ),
        };
        let (noun, shown) = (self.noun(), quoted(name));
        if other.find(documents, name).found().is_some() {
            let message = format!("{shown} is a {}, not a {noun}", other.noun());
            findings.report(confused, place, message).help(match usage {
                Usage::Call => format!("write `{verb}('{name}')`"),
                Usage::Field => format!("write `{verb}: {name}`"),
                Usage::Setting => format!("name a {noun} here"),
            });
        } else if name.contains("{{") {
            let verb = match self {
                Self::List => "pick",
                Self::Generator => "generate",
            };
            findings
                .report(unknown, place, format!("there is no {noun} {shown}"))
                .help(format!(
                    "a name is not a template; to compute one, write `{{{{ {verb}('prefix.' ~ variable) }}}}`"
                ));
        } else {
            findings
                .report(unknown, place, format!("there is no {noun} {shown}"))
                .help(format!(
                    "define it under `{noun}s`, or add the file that does to the catalog"
                ))
                .suggest(name, names.iter());
        }
    }
}

/// The list that a setting names.
pub(super) fn list(documents: &Documents, name: &Text, findings: &mut Findings) -> Option<ListId> {
    let list = documents.find_list(name);
    if list == Lookup::Unknown {
        Wanted::List.report(documents, name, Usage::Setting, name.into(), findings);
    }
    list.found()
}
