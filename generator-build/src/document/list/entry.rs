//! Reads a list's entries, and holds them to its declared shapes.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::columns::Columns;
use crate::document::{
    Entry, EntryField, EntryTag, FieldShape, FieldValue, ListField, ListTag, RareKeys, Reader,
    Scalar, ScalarValue, TagShape, Text, normalize,
};
use crate::finding::{Code, closest};
use crate::source::Span;
use crate::yaml::{Node, Pair};

/// The key of an entry that `key` is, unless it is a field.
pub(super) fn reserved_key(key: &str, ids: bool, dice: bool) -> Option<&'static str> {
    Some(match key {
        "text" => "text",
        "weight" => "weight",
        "tags" => "tags",
        "source" => "source",
        "licence" => "licence",
        "license" => "license",
        "attribution" => "attribution",
        "id" if ids => "id",
        "roll" if dice => "roll",
        _ => return None,
    })
}

pub(super) struct EntryReader<'r, 'a> {
    reader: &'r mut Reader<'a>,
    fields: Columns<FieldShape>,
    tags: Columns<TagShape>,
    /// With `ids: true`, the ids so far.
    ids: Option<HashMap<Rc<str>, Span>>,
    dice: bool,
    total_weight: u64,
}

impl<'r, 'a> EntryReader<'r, 'a> {
    pub fn new(
        reader: &'r mut Reader<'a>,
        fields: Columns<FieldShape>,
        tags: Columns<TagShape>,
        ids: bool,
        dice: bool,
    ) -> Self {
        Self {
            reader,
            fields,
            tags,
            ids: ids.then(HashMap::new),
            dice,
            total_weight: 0,
        }
    }

    /// Counts the ids and weights of entries that the list has already.
    pub fn follow(&mut self, earlier: &[Entry]) {
        self.total_weight = earlier.iter().map(|entry| entry.weight).sum();
        if let Some(ids) = &mut self.ids {
            let earlier = earlier.iter().filter_map(Entry::id);
            ids.extend(earlier.map(|id| (id.value.clone(), id.span)));
        }
    }

    pub fn finish(self) -> (Vec<ListField>, Vec<ListTag>) {
        let (fields, tags) = (self.fields.all.into_iter(), self.tags.all.into_iter());
        (
            fields
                .map(|(name, declared)| ListField { name, declared })
                .collect(),
            tags.map(|(name, declared)| ListTag { name, declared })
                .collect(),
        )
    }

    pub fn entry(&mut self, node: &Node) -> Option<Entry> {
        let mistakes = self.reader.mistakes();
        let (text, pairs) = match node {
            Node::Mapping(_, pairs) => (self.text_of(node, pairs)?, &**pairs),
            _ => (self.reader.item_text(node, "an entry")?, &[][..]),
        };
        let mut entry = Entry {
            text,
            weight: 1,
            tags: Vec::new(),
            fields: Vec::new(),
            rare: None,
        };
        for pair in pairs {
            self.add_key(&mut entry, node, pair);
        }
        self.reader
            .add_weight(&mut self.total_weight, entry.weight, node.span());
        // A key with a mistake may be the one that seems to be missing.
        if self.reader.mistakes() == mistakes {
            self.check_complete(&entry, node.span());
        }
        if let Some(at) = entry.text.find("{{") {
            let message = "an entry's text is not a template, so this `{{` will be printed";
            self.reader
                .findings
                .report(Code::TemplateInEntry, entry.text.at(at..at + 2), message)
                .help("move the text to a generator's `templates`, or add `allow: [template-in-entry]`");
        }
        Some(entry)
    }

    fn text_of(&mut self, node: &Node, pairs: &[Pair]) -> Option<Text> {
        let in_any_case = || {
            pairs
                .iter()
                .find(|pair| pair.key.eq_ignore_ascii_case("text"))
        };
        if let Some(text) = node.get("text").or_else(|| Some(&in_any_case()?.value)) {
            return self.reader.text(text, "`text`");
        }
        let slip = pairs
            .iter()
            .find(|pair| closest(&pair.key, ["text"]).is_some());
        if let Some(Pair { key, .. }) =
            slip.filter(|pair| !pair.key.starts_with(char::is_uppercase))
        {
            self.reader
                .findings
                .report(Code::MissingKey, key, "an entry needs `text`")
                .help("did you mean `text`?");
        } else if self.reader.is_lone_pair(node) && self.reserved(&pairs[0].key).is_none() {
            self.reader.report_colon(node);
        } else {
            self.reader.report_missing(node.span(), "text", "an entry");
        }
        None
    }

    fn reserved(&self, key: &str) -> Option<&'static str> {
        reserved_key(key, self.ids.is_some(), self.dice)
    }

    /// `Weight` is a slip for `weight`, unless it is a declared field or stands beside `weight`.
    fn miscased(&mut self, entry: &Node, key: &Text) -> Option<&'static str> {
        if self.fields.position(key).is_some() {
            return None;
        }
        let meant = self
            .reserved(&key.to_ascii_lowercase())
            .filter(|meant| entry.get(meant).is_none())?;
        self.reader.check_case(key, meant);
        Some(meant)
    }

    fn add_key(&mut self, entry: &mut Entry, node: &Node, pair: &Pair) {
        let value = &pair.value;
        match self
            .reserved(&pair.key)
            .or_else(|| self.miscased(node, &pair.key))
        {
            Some("text") => {}
            _ if value.is_null() && pair.key.as_str() != "id" => {}
            None => entry.fields.extend(self.field(pair)),
            Some("weight") if self.dice => {
                self.reader
                    .findings
                    .report(
                        Code::BadWeight,
                        &pair.key,
                        "an entry of a dice list cannot have a `weight`",
                    )
                    .help("its chance comes from its `roll`: widen that instead");
            }
            Some("weight") => entry.weight = self.reader.weight(Some(value)),
            Some("tags") => {
                for pair in self.reader.mapping(value, "`tags`").unwrap_or_default() {
                    entry.tags.extend(self.tag(pair));
                }
            }
            Some("id") => rare(entry).id = self.id(value),
            Some("roll") => rare(entry).roll = self.reader.roll_range(value),
            Some(part) => self.reader.add_credit(&mut rare(entry).credit, part, pair),
        }
    }

    fn id(&mut self, node: &Node) -> Option<Text> {
        let id = self.reader.text(node, "`id`")?.normalized();
        let findings = &mut *self.reader.findings;
        if id.is_empty() {
            findings
                .report(Code::BadName, &id, "an id cannot be empty")
                .help("give it a short name");
        } else if let Some(other) = self.ids.as_mut()?.insert(id.value.clone(), id.span) {
            findings
                .report(
                    Code::DuplicateId,
                    &id,
                    format!("two entries have the id `{id}`"),
                )
                .also(other, "the other is here")
                .help("give each entry its own");
        }
        Some(id)
    }

    fn field(&mut self, Pair { key, value }: &Pair) -> Option<EntryField> {
        if value.is_null() {
            return None;
        }
        let Some((index, shape)) = self.fields.find_or_add(key) else {
            return undeclared(self.reader, "field", key, &self.fields);
        };
        let value = match value {
            Node::Scalar(text) if shape.is_some_and(|shape| shape.many) => {
                FieldValue::Many(vec![self.scalar(text, key, shape)?])
            }
            Node::Scalar(text) => FieldValue::One(self.scalar(text, key, shape)?),
            Node::Sequence(span, _) if shape.is_some_and(|shape| !shape.many) => {
                let message = format!("`{key}` is declared as one value, but this is a sequence");
                self.mismatch(
                    *span,
                    message,
                    "give one value, or put the declared type in `[ ]`",
                );
                return None;
            }
            Node::Sequence(_, items) => {
                let present = items
                    .iter()
                    .filter(|item| item.is_blank() || !item.is_null());
                let scalars = present.filter_map(|item| {
                    let text = self.reader.item_text(item, "a field's item")?;
                    self.scalar(&text, key, shape)
                });
                FieldValue::Many(scalars.collect())
            }
            _ => {
                let help = "make each of its parts a field, or put the whole text in quotes";
                return self.reader.wrong_type_with(
                    value,
                    "a field",
                    "a scalar or a sequence of scalars",
                    help,
                );
            }
        };
        Some(EntryField { index, value })
    }

    fn scalar(&mut self, text: &Text, key: &Text, shape: Option<FieldShape>) -> Option<Scalar> {
        let scalar = Scalar::infer(text);
        let Some(FieldShape {
            scalar: declared, ..
        }) = shape
        else {
            return Some(scalar);
        };
        let fitted = scalar.value.fit(declared);
        if fitted.is_none() {
            let help = match ScalarValue::read(text).fit(declared) {
                Some(_) => "remove the quotes, which make it a text",
                None => "change the value, or the type in the list's `fields`",
            };
            let typed = self.reader.documents.sources.text(text.span);
            let message = format!(
                "`{key}` is declared as {}, but this is `{typed}`",
                declared.describe()
            );
            self.mismatch(text.span, message, help);
        }
        Some(Scalar {
            value: fitted?,
            ..scalar
        })
    }

    fn tag(&mut self, Pair { key, value }: &Pair) -> Option<EntryTag> {
        let Some((index, shape)) = self.tags.find_or_add(key) else {
            return undeclared(self.reader, "tag", key, &self.tags);
        };
        let mut values = match value {
            Node::Scalar(text) if !value.is_blank() => vec![text.clone()],
            _ => self.reader.texts(value, "a tag's value"),
        };
        match values.as_slice() {
            [] | [_] => {}
            [first, second] if normalize(first) != normalize(second) => {}
            _ => {
                let mut seen = HashSet::new();
                values.retain(|value| seen.insert(value.clone().normalized().value));
            }
        }
        if values.len() > 1 && matches!(shape, Some(TagShape::One | TagShape::Optional)) {
            let message = format!(
                "the tag `{key}` is declared with one value, but has {}",
                values.len()
            );
            self.mismatch(
                value.span(),
                message,
                "give one value, or declare the tag as `many`",
            );
        }
        Some(EntryTag { index, values })
    }

    fn check_complete(&mut self, entry: &Entry, span: Span) {
        if self.ids.is_some() && entry.id().is_none() {
            self.reader
                .report_missing(span, "id", "an entry of a list with `ids`");
        }
        if self.dice && entry.roll().is_none() {
            self.reader
                .report_missing(span, "roll", "an entry of a dice list");
        }
        if let Some(name) = self
            .fields
            .first_missing(entry.fields.iter().map(|field| field.index))
        {
            let message = format!("this entry lacks the declared field `{name}`");
            self.mismatch(
                span,
                message,
                "add it, or put `?` after its type in the list's `fields`",
            );
        }
        let tags = entry.tags.iter().filter(|tag| !tag.values.is_empty());
        if let Some(name) = self.tags.first_missing(tags.map(|tag| tag.index)) {
            let message = format!("this entry lacks the declared tag `{name}`");
            self.mismatch(span, message, "add it, or declare the tag as `one?`");
        }
    }

    fn mismatch(&mut self, span: Span, message: String, help: &str) {
        self.reader
            .findings
            .report(Code::ShapeMismatch, span, message)
            .help(help);
    }
}

fn rare(entry: &mut Entry) -> &mut RareKeys {
    entry.rare.get_or_insert_default()
}

fn undeclared<T>(
    reader: &mut Reader<'_>,
    kind: &str,
    key: &Text,
    declared: &Columns<impl Copy>,
) -> Option<T> {
    reader
        .findings
        .report(
            Code::ShapeMismatch,
            key,
            format!("the list declares no {kind} `{key}`"),
        )
        .suggest(key, declared.names())
        .help(format!("add it to the list's `{kind}s`, or remove it here"));
    None
}
