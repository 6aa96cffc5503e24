//! Reports the names of lists, generators, entries and values that do not exist.

use super::{Documents, ListId, Lookup, NamedType, Text, normalize};
use crate::finding::{Code, Findings, Place, quoted};

/// What a name should stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    List,
    Generator,
}

/// How a name is used, which decides how the right use is spelt.
#[derive(Clone, Copy)]
pub(crate) enum Usage {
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

impl Wanted {
    /// The index of what a setting names.
    pub fn require(
        self,
        documents: &Documents,
        name: &Text,
        findings: &mut Findings,
    ) -> Option<usize> {
        let found = self.find(documents, name);
        if found == Lookup::Unknown {
            self.report(documents, name, Usage::Setting, name.into(), findings);
        }
        found.found()
    }
}

impl Documents {
    /// The index of the entry with this id. In a list without `ids`, that is its text.
    pub fn require_entry(&self, id: ListId, name: &Text, findings: &mut Findings) -> Option<usize> {
        let list = &self[id];
        let (list_name, found) = (&list.header.name, list.find(&normalize(name)));
        if list.markov.is_some() {
            let message = format!("`{list_name}` invents its words, so it has no entries to name");
            findings
                .report(Code::WrongType, name, message)
                .help("name a list without `markov`");
            return None;
        }
        if found.is_none() && !list.header.broken {
            let noun = if list.ids { "id" } else { "text" };
            findings
                .report(
                    Code::UnknownId,
                    name,
                    format!("no entry of `{list_name}` has the {noun} {}", quoted(name)),
                )
                .suggest(
                    name,
                    list.entries
                        .iter()
                        .map(|entry| entry.id().unwrap_or(&entry.text).as_str()),
                )
                .help(format!(
                    "add such an entry to `{list_name}`, or name one that it has"
                ));
        }
        found
    }
}

impl NamedType {
    pub fn report_no_value(&self, text: &str, place: Place, findings: &mut Findings) {
        let values = || self.values().unwrap_or_default().iter().map(Text::as_str);
        let message = format!(
            "the type `{}` has no value {}",
            self.header.name,
            quoted(text)
        );
        findings
            .report(Code::BadValue, place, message)
            .suggest(text, values())
            .help(format!(
                "its values are {}",
                crate::finding::listed(values())
            ));
    }
}
