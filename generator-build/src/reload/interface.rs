//! Checks that edited documents still fit the types of a program that is running.
//!
//! What the program has no Rust for may come and go: a new generator, list, field or tag.

use std::collections::{BTreeMap, HashSet};

use crate::document::{
    Documents, FieldShape, GeneratorId, ItemType, List, ListId, Roll, TagShape, Text,
};
use crate::finding::{Code, Findings, Place};
use crate::pipeline::Checked;
use crate::shapes::agreement::{Part, fields, inputs, state};
use crate::shapes::{ListShape, Results, Shapes, TagColumn};

const HELP: &str = "undo that edit, or build the program again";

/// What generated code rests on.
pub(crate) struct Interface<'a> {
    /// The default language.
    built: Results<'a>,
    lists: Vec<ListShape<'a>>,
    /// The generators whose states hold decks.
    dealers: HashSet<&'a str>,
}

impl<'a> Interface<'a> {
    /// That of a catalog's languages, of which there is at least one.
    pub fn of(languages: &'a [Checked]) -> Self {
        let all: Vec<_> = languages.iter().map(|it| &it.documents).collect();
        Self {
            built: results(&languages[0]),
            lists: Shapes::infer(all[0], &all[1..]).lists,
            dealers: languages.iter().flat_map(dealers).collect(),
        }
    }

    /// Reports each type that `edited`, which has no error, would change.
    pub fn check(&self, edited: &mut Checked) {
        let mut changes = Changes(Findings::default());
        let (built, documents) = (self.built.documents, &edited.documents);
        let dealers: HashSet<_> = dealers(edited).collect();
        for (index, old) in built.generators.iter().enumerate() {
            let name = &old.header.name;
            let Some(id) = documents.find_generator(name).found() else {
                changes.gone(Place::Nowhere, &format!("the generator `{name}`"));
                continue;
            };
            let (new, what) = (&documents[id], format!("the result of `{name}`"));
            let (at, sides) = (
                &new.header.name,
                [(GeneratorId(index), self.built), (id, results(edited))],
            );
            let results = sides.map(|(it, all)| all.of_generator(it).to_string());
            if changes.compare(at, &what, results) {
                changes.parts("field", at, sides.map(|(it, all)| fields(it, all)));
            }
            changes.parts("input", at, [old, new].map(inputs));
            changes.parts("state value", at, [old, new].map(state));
            if dealers.contains(name.as_str()) && !self.dealers.contains(name.as_str()) {
                changes.added(at, &format!("a deck in the state of `{name}`"));
            }
        }
        for shape in &self.lists {
            let name = &built[shape.id].header.name;
            match documents.find_list(name).found() {
                Some(id) => changes.list(&built[shape.id], shape, id, documents),
                None => changes.gone(Place::Nowhere, &format!("the list `{name}`")),
            }
        }
        for old in &built.types {
            let what = format!("the type `{}`", old.header.name);
            match documents
                .find_type(&old.header.name)
                .found()
                .map(|id| &documents[id])
            {
                Some(new) => {
                    _ = changes.compare(
                        &new.header.name,
                        &what,
                        [old, new].map(|it| it.definition.to_string()),
                    );
                }
                None => changes.gone(Place::Nowhere, &what),
            }
        }
        for old in &built.rolls {
            let name = &old.header.name;
            match documents.find_roll(name).found() {
                Some(id) => changes.roll([old, &documents[id]]),
                None => changes.gone(Place::Nowhere, &format!("the roll `{name}`")),
            }
        }
        edited.findings.absorb(changes.0);
    }
}

const fn results(language: &Checked) -> Results<'_> {
    Results {
        documents: &language.documents,
        program: &language.program,
    }
}

fn dealers(language: &Checked) -> impl Iterator<Item = &str> {
    let calls = &language.program.calls;
    let generators = (0..).zip(&language.documents.generators);
    generators
        .filter(move |&(index, _)| calls.may_deal(GeneratorId(index)))
        .map(|(_, generator)| generator.header.name.as_str())
}

struct Changes(Findings);

impl Changes {
    fn report(&mut self, place: impl Into<Place>, message: String) {
        self.0.report(Code::ChangedType, place, message).help(HELP);
    }

    fn gone(&mut self, place: impl Into<Place>, what: &str) {
        self.report(
            place,
            format!("{what} is gone, but the running program has it"),
        );
    }

    fn added(&mut self, place: impl Into<Place>, what: &str) {
        self.report(
            place,
            format!("{what} is new to the running program's types"),
        );
    }

    /// Whether they are the same.
    fn compare(&mut self, at: &Text, what: &str, [old, new]: [String; 2]) -> bool {
        if old != new {
            self.report(
                at,
                format!("{what} is now {new}, but {old} in the running program"),
            );
        }
        old == new
    }

    /// The old and the new parts of `owner` must be the same, in any order.
    fn parts(&mut self, kind: &str, owner: &Text, [old, new]: [Vec<Part<'_>>; 2]) {
        let what = |name: &str| format!("the {kind} `{name}` of `{owner}`");
        let old = old.into_iter().map(|part| (part.name.as_str(), part.shape));
        let mut old: BTreeMap<_, _> = old.collect();
        for Part { name, shape } in new {
            match old.remove(name.as_str()) {
                None => self.added(name, &what(name)),
                Some(old) => {
                    self.compare(
                        name,
                        &what(name),
                        [old, shape].map(Option::unwrap_or_default),
                    );
                }
            }
        }
        for name in old.into_keys() {
            self.gone(owner, &what(name));
        }
    }

    fn list(&mut self, old: &List, shape: &ListShape<'_>, id: ListId, documents: &Documents) {
        let (new, at) = (&documents[id], &documents[id].header.name);
        let Some(edited) = ListShape::infer(id, documents, &[]) else {
            return;
        };
        // Where the program lacks a method, the list may gain what it needs, and not the reverse.
        let kind = |list: &List, has_dice: bool, is_drop_table: bool| {
            let kind = match (&list.markov, has_dice && !shape.has_dice) {
                (Some(_), _) => "a Markov list",
                (None, _) if list.is_stable => "a stable list",
                (None, true) => "a dice list",
                (None, false) => "a list",
            };
            let ids = if list.ids { " with ids" } else { "" };
            let drops = is_drop_table && shape.is_drop_table;
            let drops = if drops {
                " whose entries each have a `chance`"
            } else {
                ""
            };
            format!("{kind}{ids}{drops}")
        };
        let kinds = [
            kind(old, shape.has_dice, shape.is_drop_table),
            kind(new, edited.has_dice, edited.is_drop_table),
        ];
        if !self.compare(at, &format!("`{at}`"), kinds) {
            return;
        }
        if old.is_open {
            let ids = old.entries.iter().filter_map(|it| it.id());
            for id in ids.filter(|id| new.find(id).is_none()) {
                self.gone(at, &format!("the id `{id}` of `{at}`"));
            }
        } else {
            let ids = [old, new].map(|it| plain(it.entries.iter().filter_map(|it| it.id())));
            self.parts("id", at, ids);
        }

        let fields: BTreeMap<_, _> = edited.fields.iter().map(|it| (it.name, it)).collect();
        for field in &shape.fields {
            let what = format!("the field `{}` of `{at}`", field.name);
            match fields.get(field.name) {
                None if field.shape.optional => {}
                None => self.gone(at, &what),
                Some(now) if holds(&field.shape, &now.shape) => {}
                Some(now) => {
                    let shapes = [&field.shape, &now.shape].map(FieldShape::to_string);
                    self.compare(&new.fields[now.place].name, &what, shapes);
                }
            }
        }
        let tags: BTreeMap<_, _> = edited.tags.iter().map(|it| (it.name, it)).collect();
        for tag in &shape.tags {
            match tags.get(tag.name) {
                Some(now) => self.tag(tag, now, new),
                None => self.gone(at, &format!("the tag `{}` of `{at}`", tag.name)),
            }
        }
    }

    fn tag(&mut self, old: &TagColumn<'_>, new: &TagColumn<'_>, list: &List) {
        let at = &list.tags[new.place].name;
        let what = format!("the tag `{at}` of `{}`", list.header.name);
        if old.shape != TagShape::Many && new.shape != TagShape::One {
            let shapes = [old.shape, new.shape].map(|shape| match shape {
                TagShape::One => "one value".into(),
                TagShape::Optional => "one value or none".into(),
                TagShape::Many => "several values".into(),
            });
            self.compare(at, &what, shapes);
        }
        let Some(variants) = old.variants() else {
            return;
        };
        let mut known: HashSet<&str> = variants.into_iter().collect();
        for value in list.entries.iter().flat_map(|entry| entry.tag(new.place)) {
            if known.insert(value) {
                self.added(value, &format!("the value `{value}` of {what}"));
            }
        }
    }

    fn roll(&mut self, rolls: [&Roll; 2]) {
        let at = &rolls[1].header.name;
        let kinds = rolls.map(|roll| {
            let defaults: HashSet<_> = roll.defaults.iter().map(|it| it.name.as_str()).collect();
            let targets = roll.opposed.iter().map(|target| &target.value);
            let variables = roll
                .variables()
                .into_iter()
                .chain(roll.variables_of(targets));
            let mut variables: Vec<_> = variables
                .map(|name| format!("@{name}{}", if defaults.contains(name) { "?" } else { "" }))
                .collect();
            variables.sort_unstable();
            variables.dedup();
            let bands = if roll.has_open_bands() {
                " that always has a band"
            } else {
                ""
            };
            format!("a roll of [{}]{bands}", variables.join(", "))
        });
        self.compare(at, &format!("`{at}`"), kinds);
        self.parts(
            "band",
            at,
            rolls.map(|it| plain(it.bands.iter().map(|it| &it.name))),
        );
        self.parts(
            "flag",
            at,
            rolls.map(|it| plain(it.flags.iter().map(|it| &it.name))),
        );
        self.parts(
            "target",
            at,
            rolls.map(|it| plain(it.opposed.iter().map(|it| &it.name))),
        );
        self.parts("die size", at, rolls.map(|it| plain(it.die_sizes.iter())));
    }
}

fn plain<'a>(names: impl Iterator<Item = &'a Text>) -> Vec<Part<'a>> {
    names.map(|name| Part { name, shape: None }).collect()
}

/// Whether an accessor of the shape `old` can read every value of the shape `new`.
fn holds(old: &FieldShape, new: &FieldShape) -> bool {
    let is_held = match (&old.item, &new.item) {
        (ItemType::Scalar(old), ItemType::Scalar(new)) => old.common(*new) == Some(*old),
        (old, new) => old.to_string() == new.to_string(),
    };
    is_held && (old.many || !new.many) && (old.optional || !new.optional)
}
