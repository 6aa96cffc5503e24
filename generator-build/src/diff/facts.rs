//! What saves and Rust code rest on, in words. Two versions are compared by those words.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::Change;
use crate::document::{
    Body, GeneratorId, Header, Kind, List, ListId, Named, NamedType, Roll, StateType, TagShape,
    TypeDefinition,
};
use crate::pipeline::Checked;
use crate::shapes::agreement::{Part, fields, inputs, state};
use crate::shapes::{ListShape, Results};

/// An owner with more changes than this is not told them all.
const MOST_EACH: usize = 20;

/// For a definition's name and sort: each of its parts, with what that part is.
type Facts<'a> = BTreeMap<(&'a str, &'static str), BTreeMap<String, String>>;

/// Notes the facts of one definition.
#[derive(Default)]
struct Notes {
    /// What a save may hold. It fails to load, or loses it, if that goes or changes.
    saved: BTreeMap<String, String>,
    rust: BTreeMap<String, String>,
}

/// A catalog, and its infallible generators that need no heap.
type Version<'a> = (&'a Checked, &'a BTreeSet<GeneratorId>);

/// What breaks saves, and what changes the Rust.
pub(super) fn compare([old, new]: [Version<'_>; 2]) -> (Vec<Change>, Vec<Change>) {
    let ([old_saved, old_rust], [new_saved, new_rust]) = (facts(old), facts(new));
    let mut rust = changes(&old_rust, &new_rust);
    rust.extend(absent(&new_rust, &old_rust, "is new"));
    rust.sort_by(|one, other| one.name.cmp(&other.name));
    (changes(&old_saved, &new_saved), rust)
}

fn changes(old: &Facts<'_>, new: &Facts<'_>) -> Vec<Change> {
    let mut all = absent(old, new, "is gone");
    for (owner, parts) in old {
        let changed = parts.iter().filter_map(|(part, was)| {
            let now = new.get(owner)?.get(part).filter(|now| *now != was)?;
            Some(format!("{part} was {was}, and is now {now}"))
        });
        all.extend(told(owner.0, changed.collect()));
    }
    all.sort_by(|one, other| one.name.cmp(&other.name));
    all
}

/// What `ours` has and `theirs` lacks.
fn absent(ours: &Facts<'_>, theirs: &Facts<'_>, verdict: &str) -> Vec<Change> {
    let each = ours
        .iter()
        .filter(|(_, parts)| !parts.is_empty())
        .flat_map(|(owner, parts)| {
            let (name, sort) = owner;
            let Some(others) = theirs.get(owner) else {
                return told(name, vec![format!("the {sort} {verdict}")]);
            };
            let lacking = parts.keys().filter(|part| !others.contains_key(*part));
            told(
                name,
                lacking.map(|part| format!("{part} {verdict}")).collect(),
            )
        });
    each.collect()
}

pub(super) fn told(name: &str, mut messages: Vec<String>) -> Vec<Change> {
    if messages.len() > MOST_EACH + 1 {
        let more = messages.split_off(MOST_EACH).len();
        messages.push(format!("and {more} more of the kind"));
    }
    let change = |message| Change {
        name: name.into(),
        message,
    };
    messages.into_iter().map(change).collect()
}

/// Those of saves, and those of Rust.
fn facts<'a>((checked, heapless): Version<'a>) -> [Facts<'a>; 2] {
    let (documents, mut all) = (&checked.documents, [Facts::new(), Facts::new()]);
    let mut add = |sort, header: &'a Header, note: &dyn Fn(&mut Notes)| {
        let mut notes = Notes::default();
        note(&mut notes);
        let rust_name = header.rust_name.as_ref().unwrap_or(&header.name);
        notes.rust("its Rust name", format!("from `{rust_name}`"));
        all[0].insert((&header.name, sort), notes.saved);
        all[1].insert((&header.name, sort), notes.rust);
    };
    for (index, it) in documents.generators.iter().enumerate() {
        add("generator", &it.header, &|notes| {
            notes.generator(GeneratorId(index), checked);
            if heapless.contains(&GeneratorId(index)) {
                let is_table = matches!(it.body, Body::Table(_));
                let function = if is_table { "each" } else { "write" };
                notes.rust(format!("the function `{function}`"), "");
            }
        });
    }
    for (index, it) in documents.lists.iter().enumerate() {
        if let Some(shape) = ListShape::infer(ListId(index), documents, &[]) {
            add("list", &it.header, &|notes| notes.list(it, &shape));
        }
    }
    let props: Vec<_> = documents
        .generators
        .iter()
        .filter_map(|it| match &it.body {
            Body::Table(table) => table.props.as_deref(),
            _ => None,
        })
        .collect();
    for it in &documents.types {
        add("type", &it.header, &|notes| {
            notes.named_type(it, props.contains(&it.header.name.as_str()));
        });
    }
    for it in &documents.rolls {
        add("roll", &it.header, &|notes| notes.roll(it));
    }
    all
}

/// Formats without names, such as postcard, read a record's fields by their order.
fn in_order(
    parts: impl Iterator<Item = (impl std::fmt::Display, impl std::fmt::Display)>,
) -> String {
    let parts: Vec<_> = parts
        .map(|(name, shape)| format!("`{name}` ({shape})"))
        .collect();
    parts.join(", ")
}

impl Notes {
    fn saved(&mut self, part: impl Into<String>, shape: impl Into<String>) {
        self.saved.insert(part.into(), shape.into());
    }

    fn rust(&mut self, part: impl Into<String>, shape: impl Into<String>) {
        self.rust.insert(part.into(), shape.into());
    }

    fn both(&mut self, part: String, shape: String) {
        self.saved(&part, &shape);
        self.rust(part, shape);
    }

    fn generator(
        &mut self,
        id: GeneratorId,
        Checked {
            documents, program, ..
        }: &Checked,
    ) {
        let (generator, results) = (&documents[id], Results { documents, program });
        self.both("its result".into(), results.of_generator(id).to_string());
        let fields = fields(id, results);
        if !fields.is_empty() {
            let shapes = fields
                .iter()
                .map(|it| (it.name, it.shape.as_deref().unwrap_or("")));
            self.saved("its record", in_order(shapes));
        }
        for (noun, parts) in [
            ("field", fields),
            ("input", inputs(generator)),
            ("state value", state(generator)),
        ] {
            for Part { name, shape } in parts {
                self.rust(format!("the {noun} `{name}`"), shape.unwrap_or_default());
            }
        }
        for (value, Part { name, shape }) in generator.state.iter().zip(state(generator)) {
            let part = format!("the state value `{name}`");
            let (None, StateType::Values(values)) = (&value.type_name, &value.kind) else {
                self.saved(part, shape.unwrap_or_default());
                continue;
            };
            for value in values {
                self.saved(format!("the value `{value}` of `{name}`"), "");
            }
            self.saved(part, "one of its own values");
        }
        if generator.is_infallible() {
            self.rust("the proof that it cannot fail", "");
        }
        if program.calls.may_deal(id) {
            self.both("the deck in its state".into(), String::new());
        }
    }

    fn list(&mut self, list: &List, shape: &ListShape<'_>) {
        let gives = if list.markov.is_some() {
            "an invented word"
        } else {
            "an entry"
        };
        self.both("a pick".into(), gives.into());
        let mut repeats = HashMap::new();
        for entry in list.entries.iter().filter(|_| list.markov.is_none()) {
            let id = entry.id().unwrap_or(&entry.text).as_str();
            match *repeats
                .entry(id)
                .and_modify(|count| *count += 1)
                .or_insert(1)
            {
                1 => self.saved(format!("the entry `{id}`"), ""),
                count => self.saved(format!("the entry `{id}#{count}`"), ""),
            }
        }
        for (former, _) in &list.renamed {
            self.saved(format!("the entry `{former}`"), "");
        }
        for id in list.entries.iter().filter_map(|entry| entry.id()) {
            self.rust(format!("the id `{id}`"), "");
        }
        for (has, part) in [
            (list.is_open, "`Id::Other`"),
            (shape.is_drop_table, "`drops`"),
        ] {
            self.rust.extend(has.then(|| (part.into(), String::new())));
        }
        for field in &shape.fields {
            self.rust(
                format!("the field `{}`", field.name),
                field.shape.to_string(),
            );
        }
        for tag in &shape.tags {
            let (name, variants) = (tag.name, tag.variants());
            let count = match tag.shape {
                TagShape::One => "one",
                TagShape::Optional => "at most one",
                TagShape::Many => "any number",
            };
            let of = tag.type_name.unwrap_or(if variants.is_some() {
                "its enum"
            } else {
                "the texts"
            });
            self.rust(format!("the tag `{name}`"), format!("{count} of {of}"));
            for value in variants.unwrap_or_default() {
                self.both(
                    format!("the value `{value}` of the tag `{name}`"),
                    String::new(),
                );
            }
        }
    }

    fn named_type(&mut self, named: &NamedType, is_props: bool) {
        self.rust("it", named.definition.to_string());
        match &named.definition {
            TypeDefinition::Values {
                values,
                renamed,
                rust,
            } => {
                for value in values.iter().chain(renamed.iter().map(|it| &it.0)) {
                    self.saved(format!("the value `{value}`"), "");
                }
                if let Some(path) = rust {
                    self.rust("your own enum", path.as_str());
                }
            }
            TypeDefinition::Fields(fields) if is_props => {
                self.saved(
                    "its record",
                    in_order(fields.iter().map(|it| (&it.name, &it.value))),
                );
            }
            TypeDefinition::Kinds(kinds) => {
                for Named { name, value } in kinds {
                    self.saved(
                        format!("the kind `{name}`"),
                        match value {
                            Kind::Entry(list) => format!("an entry of `{list}`"),
                            Kind::Generate(generator) => format!("a result of `{generator}`"),
                        },
                    );
                }
            }
            TypeDefinition::Fields(_) | TypeDefinition::Broken => {}
        }
    }

    fn roll(&mut self, roll: &Roll) {
        let required = roll.required();
        let targets = roll.opposed.iter().map(|target| &target.value);
        for name in roll
            .variables()
            .into_iter()
            .chain(roll.variables_of(targets))
        {
            let need = if required.contains(&name) {
                "required"
            } else {
                "optional"
            };
            self.rust(format!("the variable `@{name}`"), need);
        }
        self.rust(
            "its band",
            if roll.has_open_bands() {
                "certain"
            } else {
                "optional"
            },
        );
        for band in &roll.bands {
            self.both(format!("the band `{}`", band.name), String::new());
        }
        for (noun, parts) in [("flag", &roll.flags), ("target", &roll.opposed)] {
            for Named { name, .. } in parts {
                self.rust(format!("the {noun} `{name}`"), "");
            }
        }
        for name in &roll.die_sizes {
            self.rust(format!("the die size `{name}`"), "");
        }
    }
}
