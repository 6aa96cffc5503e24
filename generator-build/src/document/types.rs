//! Reads the section `types`, and the types that fields declare.

use super::header::Definition;
use super::{
    FieldShape, ItemType, Keys, Kind, Named, NamedType, Reader, ScalarType, Text, TypeDefinition,
};
use crate::finding::Code;
use crate::source::{Node, Pair};

const DEFINITIONS: [&str; 3] = ["values", "fields", "kinds"];
const KEYS: &[&str] = &[
    "values",
    "fields",
    "kinds",
    "rust",
    "renamed",
    "description",
    "rust_name",
];

/// The words that stand where a type's name does, and mean something else.
pub(super) const BUILT_IN: [&str; 8] = [
    "text", "int", "float", "bool", "dice", "name", "one", "many",
];

/// A type as it is written: `int`, `int?`, `[int]`, and `[int?]` or `"[int]?"` for a sequence that
/// may be absent.
pub(super) struct Spelled {
    pub word: Text,
    /// The key before it, as in `{ entry: item }`.
    pub key: Option<&'static str>,
    pub many: bool,
    pub optional: bool,
}

pub(super) fn read_section(reader: &mut Reader<'_>, section: &Node) {
    for pair in reader.definitions(section, "`types`") {
        let definition = reader.begin(pair);
        let keys = reader.keys(&pair.value, "a type", KEYS);
        reader.named_type(&definition, &keys.unwrap_or(Keys::none(pair.value.span())));
    }
}

impl Reader<'_> {
    fn named_type(&mut self, written: &Definition<'_>, keys: &Keys<'_>) {
        let mut header = self.header(written, keys);
        let name = &header.name;
        if BUILT_IN.contains(&name.as_str()) {
            self.findings
                .report(
                    Code::ReservedName,
                    name,
                    format!("a type cannot be called `{name}`"),
                )
                .help("give it another name");
        }
        let definition = self
            .type_definition(name, keys)
            .unwrap_or(TypeDefinition::Broken);
        header.broken = self.is_broken(written);
        let (names, index) = (&mut self.documents.type_names, self.documents.types.len());
        if names.define("type", &header.name, index, header.broken, self.findings) {
            self.documents.types.push(NamedType { header, definition });
        }
    }

    fn type_definition(&mut self, name: &Text, keys: &Keys<'_>) -> Option<TypeDefinition> {
        let (key, pair) = self.one_key(keys, &DEFINITIONS, &format!("the type `{name}`"))?;
        if let Some(rust) = keys.pair("rust").filter(|_| key != "values") {
            self.findings
                .report(
                    Code::UnknownKey,
                    &rust.key,
                    "only a type with `values` can have `rust`",
                )
                .help("remove it; to rename the generated type, use `rust_name`");
        }
        if key != "values" {
            let message = "only a type with `values` can have `renamed`";
            self.refuse(keys, "renamed", message, "remove it");
        }
        if key == "values" {
            let rust = keys.optional("rust").and_then(|node| self.rust_path(node));
            let values = self.distinct_values(&pair.value)?;
            let (pairs, names) = (self.renames(keys), Vec::from_iter(&values));
            let renamed = self.follow_renames(&pairs, &names, "value", name);
            return Some(TypeDefinition::Values {
                values,
                rust,
                renamed,
            });
        }
        let pairs = self.mapping(&pair.value, &format!("`{key}`"))?;
        if pairs.is_empty() {
            self.findings
                .report(Code::BadValue, &pair.key, format!("`{key}` is empty"))
                .help("give it at least one");
        }
        Some(if key == "fields" {
            TypeDefinition::Fields(self.each_named(pairs, Self::field_shape))
        } else {
            TypeDefinition::Kinds(self.each_named(pairs, Self::kind))
        })
    }

    fn each_named<T>(
        &mut self,
        pairs: &[Pair],
        read: fn(&mut Self, &Node) -> Option<T>,
    ) -> Vec<Named<T>> {
        let named = pairs.iter().filter_map(|pair| {
            let (name, value) = (pair.key.clone(), read(self, &pair.value)?);
            Some(Named { name, value })
        });
        named.collect()
    }

    fn kind(&mut self, node: &Node) -> Option<Kind> {
        const SORTS: [&str; 2] = ["entry", "generate"];
        let keys = self.keys(node, "a kind", &SORTS)?;
        let (key, pair) = self.one_key(&keys, &SORTS, "a kind")?;
        let name = self.text(&pair.value, &format!("`{key}`"))?.normalized();
        Some(if key == "entry" {
            Kind::Entry(name)
        } else {
            Kind::Generate(name)
        })
    }

    /// It is written into Rust source, so it must be a path and nothing more.
    fn rust_path(&mut self, node: &Node) -> Option<Text> {
        let path = self.text(node, "`rust`")?;
        if super::is_rust_path(&path) {
            return Some(path);
        }
        self.findings
            .report(
                Code::BadValue,
                &path,
                format!("`{path}` is not the path of a Rust type"),
            )
            .help("write it like `crate::Rarity`");
        None
    }

    pub(super) fn field_shape(&mut self, node: &Node) -> Option<FieldShape> {
        let Spelled {
            word,
            key,
            many,
            optional,
        } = self.spelled(node, "a field's shape", &["entry", "like"])?;
        let item = match (key, ScalarType::named(&word)) {
            (Some("entry"), _) => ItemType::Entry(word),
            (Some(_), _) => ItemType::Like(word),
            (None, Some(scalar)) => ItemType::Scalar(scalar),
            (None, None) if word.as_str() == "dice" => ItemType::Dice,
            (None, None) => ItemType::Named(word),
        };
        Some(FieldShape {
            item,
            many,
            optional,
        })
    }

    /// `known` are the keys that may stand before a name.
    pub(super) fn spelled(
        &mut self,
        node: &Node,
        what: &str,
        known: &[&'static str],
    ) -> Option<Spelled> {
        let (inner, in_sequence) = match node {
            Node::Sequence(_, items) if items.len() == 1 => (&items[0], true),
            other => (other, false),
        };
        let (key, text) = match inner {
            Node::Scalar(text) if !inner.is_blank() => (None, text.clone()),
            Node::Mapping(..) if !known.is_empty() => {
                let keys = self.keys(inner, what, known)?;
                let (key, pair) = self.one_key(&keys, known, what)?;
                (Some(key), self.text(&pair.value, &format!("`{key}`"))?)
            }
            _ => return self.wrong_type(node, what, "a type, like `int`, `text?` or `[text]`"),
        };
        Some(Spelled {
            key,
            ..Spelled::of(&text, in_sequence)
        })
    }
}

impl Spelled {
    pub fn of(text: &Text, in_sequence: bool) -> Self {
        let required = text.strip_suffix('?').unwrap_or(text);
        let in_brackets = required
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'));
        let value = in_brackets
            .filter(|_| !in_sequence)
            .unwrap_or(required)
            .into();
        Self {
            word: Text {
                value,
                ..text.clone()
            }
            .normalized(),
            key: None,
            many: in_sequence || in_brackets.is_some(),
            optional: text.ends_with('?'),
        }
    }
}
