//! The Rust names of a catalog's items.
//!
//! Every way in runs this, so that `generator check` sees a clash before a build does.

mod case;
#[cfg(feature = "emit")]
mod scope;

use std::collections::HashMap;

pub(crate) use case::{camel, shouted, snake};
#[cfg(feature = "emit")]
pub(crate) use scope::Scope;

use crate::document::{Body, Documents, GeneratorId, Header, Text};
use crate::finding::{Code, Findings};

/// The types and modules that stand beside the generators. The last is there only if it has any.
static FIXED: [&str; 4] = ["Locale", "lists", "rolls", "types"];

/// What one generator, list or roll is called. It may have no use for its type or its module.
#[derive(Debug)]
pub(crate) struct ItemNames {
    pub constant: String,
    pub type_name: String,
    pub module: String,
}

/// The names of each item, by its id. An item whose names were taken has none, and no accessor.
#[derive(Debug)]
#[cfg_attr(
    not(feature = "emit"),
    expect(dead_code, reason = "only the emitter reads them")
)]
pub(crate) struct RustNames {
    pub generators: Vec<Option<ItemNames>>,
    pub lists: Vec<Option<ItemNames>>,
    pub rolls: Vec<Option<ItemNames>>,
    pub types: Vec<Option<ItemNames>>,
}

/// Names every item, and warns of each clash. The first in file order keeps a name.
pub(crate) fn assign(
    documents: &Documents,
    has_decks: impl Fn(GeneratorId) -> bool,
    findings: &mut Findings,
) -> RustNames {
    let fixed: &[&str] = if documents.types.is_empty() {
        &FIXED[..3]
    } else {
        &FIXED
    };
    let mut top = Module::new("generator", fixed);
    let generators = documents
        .generators
        .iter()
        .enumerate()
        .map(|(index, generator)| {
            let fields = match &generator.body {
                Body::Fields(fields) => fields.as_slice(),
                _ => &[],
            };
            check_members(fields.iter().map(|field| &field.name), findings);
            check_members(generator.state.iter().map(|value| &value.name), findings);
            check_members(generator.inputs.iter().map(|input| &input.name), findings);
            let has_module = !generator.state.is_empty()
                || !generator.inputs.is_empty()
                || generator.is_infallible()
                || has_decks(GeneratorId(index));
            top.claim(&generator.header, !fields.is_empty(), has_module, findings)
        });
    let generators = generators.collect();

    let mut module = Module::new("list", &[]);
    let lists = documents.lists.iter().map(|list| {
        check_members(list.own_fields().iter().map(|field| &field.name), findings);
        check_members(list.tags.iter().map(|tag| &tag.name), findings);
        module.claim(
            &list.header,
            true,
            list.ids || !list.tags.is_empty(),
            findings,
        )
    });
    let lists = lists.collect();

    let mut module = Module::new("type", &[]);
    let types = documents.types.iter().map(|named| {
        check_members(
            named
                .fields()
                .unwrap_or_default()
                .iter()
                .map(|field| &field.name),
            findings,
        );
        module.claim(&named.header, true, named.fields().is_some(), findings)
    });
    let types = types.collect();

    let mut module = Module::new("roll", &[]);
    let rolls = documents.rolls.iter();
    let rolls = rolls.map(|roll| module.claim(&roll.header, false, true, findings));
    RustNames {
        generators,
        lists,
        rolls: rolls.collect(),
        types,
    }
}

/// The names taken in one Rust module, each with its owner. Types and modules share a namespace.
struct Module<'a> {
    kind: &'static str,
    fixed: &'static [&'static str],
    constants: HashMap<String, &'a Text>,
    types: HashMap<String, &'a Text>,
}

impl<'a> Module<'a> {
    fn new(kind: &'static str, fixed: &'static [&'static str]) -> Self {
        Self {
            kind,
            fixed,
            constants: HashMap::new(),
            types: HashMap::new(),
        }
    }

    fn claim(
        &mut self,
        header: &'a Header,
        has_type: bool,
        has_module: bool,
        findings: &mut Findings,
    ) -> Option<ItemNames> {
        let (kind, name) = (self.kind, &header.name);
        let source = header.rust_name.as_ref().unwrap_or(name);
        let names = ItemNames {
            constant: shouted(source),
            type_name: camel(source),
            module: snake(source),
        };
        let types = [(has_type, &names.type_name), (has_module, &names.module)];
        let types = types
            .iter()
            .filter(|(is_used, _)| *is_used)
            .map(|(_, name)| *name);

        let constant = self.constants.get_key_value(&names.constant);
        let taken = constant.or_else(|| {
            types
                .clone()
                .find_map(|name| self.types.get_key_value(name))
        });
        let fixed = types
            .clone()
            .find(|name| self.fixed.contains(&name.as_str()));
        let (rust_name, owner) = match (taken, fixed) {
            (Some((rust_name, owner)), _) => (rust_name, format!("the {kind} `{owner}`")),
            (None, Some(rust_name)) => (rust_name, "an item that every catalog has".into()),
            (None, None) if has_type && has_module && names.type_name == names.module => {
                (&names.module, "its own module".into())
            }
            (None, None) => {
                self.constants.insert(names.constant.clone(), name);
                self.types.extend(types.map(|taken| (taken.clone(), name)));
                return Some(names);
            }
        };
        if !header.broken {
            let message = format!(
                "the {kind} `{name}` gets no accessor: its Rust name `{rust_name}` is that of {owner}"
            );
            let mut finding = findings.report(Code::RustNameClash, source, message);
            finding.help("give it another with `rust_name:`");
            if let Some((_, owner)) = taken {
                finding.also(*owner, "the name is taken here");
            }
        }
        None
    }
}

/// Members that Rust spells alike stay usable, since a record or a state needs them all.
fn check_members<'a>(names: impl Iterator<Item = &'a Text>, findings: &mut Findings) {
    let mut taken: HashMap<String, &Text> = HashMap::new();
    for name in names {
        let rust_name = snake(name);
        if let Some(&first) = taken.get(&rust_name) {
            let message = format!("`{first}` and `{name}` are both `{rust_name}` in Rust");
            findings
                .report(Code::RustNameClash, name, message)
                .also(first, "the name is taken here")
                .help("rename one of them; until then, the later one has a suffix");
        } else {
            taken.insert(rust_name, name);
        }
    }
}
