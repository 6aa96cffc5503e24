//! Checks that two languages of a catalog can stand behind one set of types.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{Results, Type};
use crate::document::{
    Documents, Entry, FieldShape, Generator, GeneratorId, InputType, List, Lookup, Roll,
    ScalarValue, StateType, Text,
};
use crate::finding::{Code, Findings};
use crate::ir::Program;

/// One language of a catalog. A finding goes to the language in whose files it points.
pub(crate) struct Language<'a> {
    pub locale: &'a str,
    pub documents: &'a Documents,
    pub program: &'a Program,
    pub findings: &'a mut Findings,
}

/// A named part of a definition.
pub(crate) struct Part<'a> {
    pub name: &'a Text,
    /// What it is, in words that differ whenever its Rust type does. None if a mistake hides that.
    pub shape: Option<String>,
}

impl<'a> Part<'a> {
    fn typed(name: &'a Text, shape: &Type<'_>) -> Self {
        let shape = shape.is_known().then(|| shape.to_string());
        Self { name, shape }
    }

    const fn plain(name: &'a Text) -> Self {
        Self { name, shape: None }
    }
}

/// Reports every difference between the `default` language and an `other`.
pub(crate) fn check_agreement<'a>(default: Language<'a>, other: Language<'a>) {
    let (ours, theirs) = (default.documents, other.documents);
    let mut pair = Pair([default, other]);
    pair.report_missing_items(0);
    pair.report_missing_items(1);
    for (index, generator) in ours.generators.iter().enumerate() {
        if let Some(id) = theirs.find_generator(&generator.header.name).found()
            && !generator.header.broken
        {
            pair.compare_generators([GeneratorId(index), id]);
        }
    }
    for list in ours.lists.iter().filter(|item| !item.header.broken) {
        if let Some(id) = theirs.find_list(&list.header.name).found() {
            pair.compare_lists([list, &theirs[id]]);
        }
    }
    pair.compare_parts("type", "types", [ours, theirs].map(types));
    for roll in ours.rolls.iter().filter(|item| !item.header.broken) {
        if let Some(id) = theirs.find_roll(&roll.header.name).found() {
            pair.compare_rolls([roll, &theirs[id]]);
        }
    }
}

fn former_ids(list: &List) -> Vec<Part<'_>> {
    let parts = list.renamed.iter().map(|(name, entry)| Part {
        name,
        shape: list.entries[*entry].id().map(|id| format!("now `{id}`")),
    });
    parts.collect()
}

/// An entry's weight, its totals and its fields of numbers, by their keys and types. A field whose
/// type differs between languages is taken to differ on purpose.
fn numbers<'a>(list: &'a List, entry: &Entry) -> BTreeMap<(&'a str, &'static str), Vec<String>> {
    let mut numbers = BTreeMap::<_, Vec<_>>::new();
    let mut add = |key, kind, number: String| numbers.entry((key, kind)).or_default().push(number);
    for field in &entry.fields {
        let name = list.fields[field.index].name.as_str();
        for scalar in field.value.scalars() {
            match scalar.value {
                ScalarValue::Int(number) => add(name, "int", number.to_string()),
                ScalarValue::Float(number) => add(name, "float", number.to_string()),
                ScalarValue::Dice => add(name, "dice", scalar.text.replace(' ', "")),
                _ => {}
            }
        }
    }
    add("weight", "int", entry.weight.to_string());
    if let Some(roll) = entry.roll() {
        add("roll", "range", format!("{:?}", roll.value));
    }
    numbers
}

struct Pair<'a>([Language<'a>; 2]);

impl<'a> Pair<'a> {
    /// The items of `side` that the other side must have, and lacks.
    fn report_missing_items(&mut self, side: usize) {
        let (ours, theirs) = (self.0[side].documents, self.0[1 - side].documents);
        for name in ours.generators.iter().map(|item| &item.header.name) {
            if theirs.find_generator(name) == Lookup::Unknown {
                self.report_missing(side, &format!("the generator `{name}`"), name);
            }
        }
        for name in ours
            .lists
            .iter()
            .filter(|list| list.ids)
            .map(|list| &list.header.name)
        {
            if theirs.find_list(name) == Lookup::Unknown {
                self.report_missing(side, &format!("the list `{name}`, which has ids,"), name);
            }
        }
        for name in ours.rolls.iter().map(|item| &item.header.name) {
            if theirs.find_roll(name) == Lookup::Unknown {
                self.report_missing(side, &format!("the roll `{name}`"), name);
            }
        }
    }

    fn compare_generators(&mut self, ids: [GeneratorId; 2]) {
        let sides = [0, 1].map(|side| {
            let Language {
                documents, program, ..
            } = self.0[side];
            (ids[side], Results { documents, program })
        });
        let generators = sides.map(|(id, all)| &all.documents[id]);
        let owner = &generators[0].header.name;
        let results = sides
            .map(|(id, all)| Part::typed(&all.documents[id].header.name, &all.of_generator(id)));
        if self.compare(
            &format!("the result of `{owner}`"),
            [&results[0], &results[1]],
        ) {
            self.compare_parts("field", owner, sides.map(|(id, all)| fields(id, all)));
        }
        self.compare_parts("input", owner, generators.map(inputs));
        self.compare_parts("state value", owner, generators.map(state));
    }

    fn compare_lists(&mut self, lists: [&'a List; 2]) {
        if lists.iter().all(|list| !list.ids) {
            return;
        }
        let owner = &lists[0].header.name;
        let kinds = lists.map(|list| {
            let kind = if list.markov.is_some() {
                "a Markov list"
            } else if list.is_stable {
                "a stable list"
            } else {
                "a list"
            };
            let ids = match (list.ids, list.is_open) {
                (true, true) => "with open ids",
                (true, false) => "with ids",
                (false, _) => "without ids",
            };
            let (name, shape) = (&list.header.name, Some(format!("{kind} {ids}")));
            Part { name, shape }
        });
        if self.compare(&format!("`{owner}`"), [&kinds[0], &kinds[1]]) {
            let ids = |list: &'a List| {
                let ids = list.entries.iter().filter_map(|entry| entry.id());
                ids.map(Part::plain).collect()
            };
            self.compare_parts("id", owner, lists.map(ids));
            self.compare_parts("former id", owner, lists.map(former_ids));
            self.compare_shared("field", owner, &lists.map(declared_fields));
            self.compare_numbers(lists);
        }
    }

    /// Warns of the first number that one id has otherwise in each language.
    fn compare_numbers(&mut self, [ours, theirs]: [&List; 2]) {
        let differing = ours.entries.iter().find_map(|entry| {
            let other = &theirs.entries[theirs.find(entry.id()?)?];
            let (own, others) = (numbers(ours, entry), numbers(theirs, other));
            let (key, _) = own
                .iter()
                .find(|(key, own)| others.get(*key).is_some_and(|it| it != *own))?;
            Some((entry.id()?, other.id()?, key.0))
        });
        let (Some((id, at, key)), [default, other]) = (differing, &mut self.0) else {
            return;
        };
        let (file, line) = default.documents.sources.file_and_line(id.span);
        let (owner, first, second) = (&ours.header.name, default.locale, other.locale);
        let message = format!(
            "the `{key}` of `{id}` in `{owner}` is not the same in `{second}` as in `{first}`"
        );
        (other.findings.report(Code::LanguageDrift, at, message)).help(format!(
            "make it agree with {file}:{line}, or keep only the words, under `translate`"
        ));
    }

    fn compare_rolls(&mut self, rolls: [&'a Roll; 2]) {
        let owner = &rolls[0].header.name;
        let variables = rolls.map(|roll| {
            let bands = if roll.has_open_bands() {
                " with open bands"
            } else {
                ""
            };
            let mut names = roll.required();
            names.sort_unstable();
            let (name, shape) = (
                &roll.header.name,
                Some(format!("a roll of [{}]{bands}", names.join(", "))),
            );
            Part { name, shape }
        });
        self.compare(&format!("`{owner}`"), [&variables[0], &variables[1]]);
        let bands = |roll: &'a Roll| roll.bands.iter().map(|it| Part::plain(&it.name)).collect();
        let flags = |roll: &'a Roll| roll.flags.iter().map(|it| Part::plain(&it.name)).collect();
        self.compare_parts("band", owner, rolls.map(bands));
        self.compare_parts("flag", owner, rolls.map(flags));
        let opposed = |roll: &'a Roll| {
            let targets = roll.opposed.iter().map(|target| {
                let mut names = roll.variables_of([&target.value]);
                names.sort_unstable();
                Part {
                    name: &target.name,
                    shape: Some(format!("a target of [{}]", names.join(", "))),
                }
            });
            targets.collect()
        };
        self.compare_parts("opposed target", owner, rolls.map(opposed));
    }

    /// Both sides must have the same parts, in any order.
    fn compare_parts(&mut self, kind: &str, owner: &str, parts: [Vec<Part<'a>>; 2]) {
        self.compare_shared(kind, owner, &parts);
        let names = parts.map(|parts| parts.into_iter().map(|part| part.name).collect::<Vec<_>>());
        for side in [0, 1] {
            let theirs: HashSet<&str> = names[1 - side].iter().map(|name| name.as_str()).collect();
            for name in names[side]
                .iter()
                .filter(|name| !theirs.contains(name.as_str()))
            {
                self.report_missing(side, &format!("the {kind} `{name}` of `{owner}`"), name);
            }
        }
    }

    /// The parts that both sides have must have one shape.
    fn compare_shared(&mut self, kind: &str, owner: &str, [ours, theirs]: &[Vec<Part<'a>>; 2]) {
        let theirs: HashMap<_, _> = theirs
            .iter()
            .map(|part| (part.name.as_str(), part))
            .collect();
        for part in ours.iter().filter(|part| part.shape.is_some()) {
            if let Some(other) = theirs.get(part.name.as_str()) {
                self.compare(
                    &format!("the {kind} `{}` of `{owner}`", part.name),
                    [part, other],
                );
            }
        }
    }

    /// Whether they agree.
    fn compare(&mut self, what: &str, [ours, theirs]: [&Part<'_>; 2]) -> bool {
        let (Some(our_shape), Some(their_shape)) = (&ours.shape, &theirs.shape) else {
            return true;
        };
        if our_shape != their_shape {
            let [default, other] = &mut self.0;
            let (file, line) = default.documents.sources.file_and_line(ours.name.span);
            let (first, second) = (default.locale, other.locale);
            let message =
                format!("{what} is {their_shape} in `{second}`, but {our_shape} in `{first}`");
            other
                .findings
                .report(Code::LanguagesDisagree, theirs.name, message)
                .help(format!("make it agree with {file}:{line}"));
        }
        our_shape == their_shape
    }

    fn report_missing(&mut self, side: usize, what: &str, name: &Text) {
        let (has, lacks) = (self.0[side].locale, self.0[1 - side].locale);
        self.0[side]
            .findings
            .report(
                Code::LanguagesDisagree,
                name,
                format!("{what} is in `{has}`, but not in `{lacks}`"),
            )
            .help(format!(
                "add it to `{lacks}`: every language has the same types"
            ));
    }
}

pub(crate) fn fields(id: GeneratorId, results: Results<'_>) -> Vec<Part<'_>> {
    let fields = results.program[id].body.fields().iter();
    let parts = fields.map(|field| Part::typed(&field.name, &results.of_field(field)));
    parts.collect()
}

pub(crate) fn inputs(generator: &Generator) -> Vec<Part<'_>> {
    let parts = generator.inputs.iter().map(|input| {
        let kind = match &input.kind {
            InputType::Scalar(scalar) => Type::Scalar(*scalar).to_string(),
            InputType::Name => "a name".into(),
            InputType::Entry(list) => Type::Entry(list).to_string(),
            InputType::Values(name) => Type::Variant(name).to_string(),
        };
        let kind = if input.many {
            format!("a sequence (each {kind})")
        } else {
            kind
        };
        let default = if input.is_required() {
            "without"
        } else {
            "with"
        };
        let (name, shape) = (&input.name, Some(format!("{kind} {default} a default")));
        Part { name, shape }
    });
    parts.collect()
}

pub(crate) fn state(generator: &Generator) -> Vec<Part<'_>> {
    let parts = generator
        .state
        .iter()
        .map(|value| match (&value.type_name, &value.kind) {
            (Some(name), _) => Part::typed(&value.name, &Type::Variant(name)),
            (None, StateType::Scalar(scalar)) => Part::typed(&value.name, &Type::Scalar(*scalar)),
            (None, StateType::Values(values)) => {
                let mut values: Vec<String> =
                    values.iter().map(|text| format!("`{text}`")).collect();
                values.sort_unstable();
                let (name, shape) = (&value.name, Some(format!("one of {}", values.join(", "))));
                Part { name, shape }
            }
        });
    parts.collect()
}

fn declared_fields(list: &List) -> Vec<Part<'_>> {
    let parts = list.fields.iter().map(|field| Part {
        name: &field.name,
        shape: field.declared.as_ref().map(FieldShape::to_string),
    });
    parts.collect()
}

pub(crate) fn types(documents: &Documents) -> Vec<Part<'_>> {
    let parts = documents.types.iter().map(|named| Part {
        name: &named.header.name,
        shape: (!named.header.broken).then(|| named.definition.to_string()),
    });
    parts.collect()
}
