//! The module `lists`: each list's handle, its entry type, and the enums of its ids and tags.

use super::code::{Code, put};
use super::enums::Patches;
use super::types::OPTION;
use super::{Emitter, derives, escape};
use crate::document::{List, TagShape, Text};
use crate::rust_names::{ItemNames, Scope, camel, snake};
use crate::shapes::{ListShape, TagColumn};

/// A tag's enum: its name, and its values in order.
type TagEnum<'a> = Option<(String, Vec<&'a str>)>;

impl Emitter<'_> {
    pub(super) fn lists(&self, shapes: &[ListShape<'_>], code: &mut Code) {
        code.item(None, "The lists, and the types of their entries.");
        code.line("pub mod lists {");
        for (index, shape) in shapes.iter().enumerate() {
            let Some(names) = &self.names.lists[shape.id.0] else {
                continue;
            };
            let list = &self.documents[shape.id];
            let mut scope = Scope::new(if list.ids { &["Id"] } else { &[] });
            let enums = shape.tags.iter().map(|tag| {
                let values = tag.variants()?;
                Some((scope.claim(camel(tag.name)), values))
            });
            let enums: Vec<TagEnum<'_>> = enums.collect();

            self.list_handle(list, names, code);
            self.entry_struct(index, shape, names, code);
            if list.ids || !shape.fields.is_empty() || !shape.tags.is_empty() {
                self.accessors(shape, names, &enums, code);
            }
            self.typed_tags(shape, &names.type_name, code);
            if list.ids || enums.iter().any(Option::is_some) {
                self.list_module(shape, names, &enums, code);
            }
        }
        code.line("}");
    }

    fn list_handle(&self, list: &List, names: &ItemNames, code: &mut Code) {
        let (core, entry) = (self.core, &names.type_name);
        let (picks, word) = match (&list.markov, &list.dice) {
            (Some(_), _) => (
                "invents a word like its entries",
                format!(", {core}::typed::Word"),
            ),
            (None, Some(_)) => ("rolls its dice for an entry", String::new()),
            (None, None) => ("gives an entry by weight", String::new()),
        };
        let about = format!("{}: a pick {picks}.", self.origin("list", &list.header));
        code.item(list.header.description.as_deref(), about);
        put!(
            code,
            "pub const {}: {core}::typed::List<{entry}{word}> =",
            names.constant
        );
        put!(
            code,
            "    {}::list(super::Locale::{});",
            self.private,
            self.locales[0]
        );
    }

    fn entry_struct(
        &self,
        index: usize,
        shape: &ListShape<'_>,
        names: &ItemNames,
        code: &mut Code,
    ) {
        let (private, entry, has_dice) = (&self.private, &names.type_name, shape.has_dice);
        let header = &self.documents[shape.id].header;
        let about = format!(
            "{}: one entry. It displays as its text.",
            self.origin("list", header)
        );
        code.item(header.description.as_deref(), about);
        let own = ["Clone", "Copy", "PartialEq", "Eq", "Hash"];
        derives::attribute(&own, &self.settings.derives.entries, code);
        put!(code, "pub struct {entry} {{");
        put!(code, "entry: {private}::RawEntry,");
        code.line("}");
        code.gap();
        let stable = if self.documents[shape.id].is_stable {
            ", stable: true"
        } else {
            ""
        };
        put!(
            code,
            "{private}::entry!({entry}, locale: super::Locale, list: {index}, dice: {has_dice}{stable});"
        );
        if shape.is_drop_table {
            put!(code, "impl {private}::DropTable for {entry} {{}}");
        }
    }

    fn accessors(
        &self,
        shape: &ListShape<'_>,
        names: &ItemNames,
        enums: &[TagEnum<'_>],
        code: &mut Code,
    ) {
        let module = &names.module;
        let mut scope = Scope::new(&["text", "weight", "named", "clone"]);
        code.gap();
        put!(code, "impl {} {{", names.type_name);
        if self.documents[shape.id].ids {
            let [id, locale] = ["id", "locale"].map(|name| scope.claim(name.into()));
            let signature = format!("{id}(self) -> self::{module}::Id");
            method("Its id.", &signature, "self.entry.id()", code);
            let signature = format!("{locale}(self, locale: super::Locale) -> Self");
            let about = "The entry that has the same id in another language.";
            method(about, &signature, "self.entry.in_locale(locale)", code);
        }
        for field in &shape.fields {
            self.field_accessor(
                field.name,
                &field.shape,
                &scope.claim(snake(field.name)),
                &format!("{}, ", field.place),
                code,
            );
        }
        for (tag, tag_enum) in shape.tags.iter().zip(enums) {
            let value = match tag_enum {
                Some((name, _)) => format!("self::{module}::{name}"),
                None => tag
                    .type_name
                    .and_then(|name| self.named_type(name, "super"))
                    .unwrap_or_else(|| "&'static str".into()),
            };
            self.tag_accessor(tag, &scope.claim(snake(tag.name)), value, code);
        }
        code.line("}");
    }

    fn tag_accessor(&self, tag: &TagColumn<'_>, name: &str, value: String, code: &mut Code) {
        let column = format!("({}, {})", tag.place, escape::literal(tag.name));
        let (rust_type, body) = match tag.shape {
            TagShape::One => (value, format!("self.entry.tag{column}")),
            TagShape::Optional => (
                format!("{OPTION}<{value}>"),
                format!("self.entry.optional_tag{column}"),
            ),
            TagShape::Many => (
                format!("{}::typed::Values<{value}>", self.core),
                format!("self.entry.tags{column}"),
            ),
        };
        let about = format!("Its tag {}.", escape::quoted(tag.name));
        method(&about, &format!("{name}(self) -> {rust_type}"), &body, code);
    }

    fn list_module(
        &self,
        shape: &ListShape<'_>,
        names: &ItemNames,
        enums: &[TagEnum<'_>],
        code: &mut Code,
    ) {
        let entry = &names.type_name;
        let list = &self.documents[shape.id];
        code.item(
            None,
            format_args!("The enums of the list `{}`.", list.header.name),
        );
        put!(code, "pub mod {} {{", names.module);
        if list.ids {
            self.id_enum(list, names, code);
        }
        for (tag, tag_enum) in shape.tags.iter().zip(enums) {
            let Some((name, values)) = tag_enum else {
                continue;
            };
            code.item(
                None,
                format_args!("The values of the tag {}.", escape::quoted(tag.name)),
            );
            self.text_enum(name, values, code);
            self.tag_impl(name, &format!("super::{entry}"), tag.name, code);
        }
        code.line("}");
    }

    fn tag_impl(&self, values: &str, entry: &str, tag: &str, code: &mut Code) {
        code.gap();
        code.line("#[automatically_derived]");
        put!(code, "impl {}::Tag<{entry}> for {values} {{", self.private);
        put!(code, "const NAME: &'static str = {};", escape::literal(tag));
        code.line("}");
    }

    /// A type's values filter the list, unless two of its tags have that type.
    fn typed_tags(&self, shape: &ListShape<'_>, entry: &str, code: &mut Code) {
        let mut tags = std::collections::BTreeMap::<&str, Vec<&str>>::new();
        for tag in &shape.tags {
            tag.type_name
                .inspect(|name| tags.entry(name).or_default().push(tag.name));
        }
        for (name, tags) in tags {
            if let (Some(values), [tag]) = (self.named_type(name, "super"), &tags[..]) {
                self.tag_impl(&values, entry, tag, code);
            }
        }
    }

    fn id_enum(&self, list: &List, names: &ItemNames, code: &mut Code) {
        let ids = list.entries.iter().filter_map(|entry| entry.id());
        let mut ids: Vec<&str> = ids.map(Text::as_str).collect();
        ids.sort_unstable();
        ids.dedup();
        code.item(None, "The id of each entry.");
        let renamed = list.renamed.iter().filter_map(|(former, entry)| {
            let id = list.entries[*entry].id()?.as_str();
            Some((former.as_str(), ids.binary_search(&id).ok()?))
        });
        let patches = Patches {
            renamed: renamed.collect(),
            is_open: list.is_open,
        };
        self.patched_enum("Id", &ids, &patches, code);
        code.gap();
        code.line("impl Id {");
        let ItemNames {
            type_name: entry,
            constant,
            ..
        } = names;
        let (signature, body) = if list.is_open {
            (
                format!("entry(self) -> {OPTION}<super::{entry}>"),
                format!("super::{constant}.get(self.as_str())"),
            )
        } else {
            (
                format!("entry(self) -> super::{entry}"),
                format!("{}::entry_with_id(self.as_str())", self.private),
            )
        };
        method(
            "The entry that has this id, in the default language.",
            &signature,
            &body,
            code,
        );
        code.line("}");
    }
}

pub(super) fn method(about: &str, signature: &str, body: &str, code: &mut Code) {
    code.item(None, about);
    code.line("#[inline]");
    code.line("#[must_use]");
    put!(code, "pub fn {signature} {{");
    code.line(body);
    code.line("}");
}
