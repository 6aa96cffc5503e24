//! The module `types`, and the accessors of declared fields.

use std::collections::BTreeSet;

use super::code::{Code, put};
use super::lists::method;
use super::types::{OPTION, borrowed, members};
use super::{Emitter, enums, escape};
use crate::document::{
    Body, FieldShape, GeneratorId, ItemType, Kind, Named, Text, TypeDefinition, TypeId,
};
use crate::ir::StackType;
use crate::rust_names::{ItemNames, Scope, camel, snake};

impl Emitter<'_> {
    pub(super) fn named_types(&self, code: &mut Code) {
        if self.documents.types.is_empty() {
            return;
        }
        let tables = self
            .documents
            .generators
            .iter()
            .filter_map(|it| match &it.body {
                Body::Table(table) => StackType::of(table, self.documents)?.props,
                _ => None,
            });
        let props: BTreeSet<TypeId> = tables.collect();
        code.item(None, "The named types.");
        code.line("pub mod types {");
        for (index, (named, names)) in self
            .documents
            .types
            .iter()
            .zip(&self.names.types)
            .enumerate()
        {
            let Some(names) = names else { continue };
            let header = &named.header;
            let about = |what: &str, code: &mut Code| {
                code.item(
                    header.description.as_deref(),
                    format!("{}: {what}.", self.origin("type", header)),
                );
            };
            match &named.definition {
                TypeDefinition::Values {
                    values,
                    rust,
                    renamed,
                } => {
                    about("one of its values, which are ordered as written", code);
                    self.values_type(&names.type_name, values, renamed, rust.as_deref(), code);
                }
                TypeDefinition::Fields(fields) => {
                    about("a value that an entry holds", code);
                    self.fields_type(&names.type_name, fields, code);
                    if props.contains(&TypeId(index)) {
                        self.props(names, &header.name, fields, code);
                    }
                }
                TypeDefinition::Kinds(kinds) if !kinds.is_empty() => {
                    about("the item of a stack", code);
                    self.kinds_type(&names.type_name, kinds, code);
                }
                TypeDefinition::Kinds(_) | TypeDefinition::Broken => {}
            }
        }
        code.line("}");
    }

    fn values_type(
        &self,
        name: &str,
        values: &[Text],
        renamed: &[(Text, usize)],
        own: Option<&str>,
        code: &mut Code,
    ) {
        let texts: Vec<&str> = values.iter().map(Text::as_str).collect();
        let renamed = renamed
            .iter()
            .map(|(former, index)| (former.as_str(), *index))
            .collect();
        self.patched_enum(
            name,
            &texts,
            &enums::Patches {
                renamed,
                is_open: false,
            },
            code,
        );
        put!(code, "{}::ordered!({name});", self.private);
        // A path that is not absolute starts where the catalog is included.
        let Some(own) = own else { return };
        let is_absolute = own.starts_with("::") || own.starts_with("crate::");
        let own = format!(
            "{}{}",
            if is_absolute { "" } else { "super::" },
            own.strip_prefix("self::").unwrap_or(own)
        );
        for (from, to) in [(name, own.as_str()), (&own, name)] {
            code.gap();
            code.line("#[automatically_derived]");
            put!(code, "impl ::core::convert::From<{from}> for {to} {{");
            code.line("#[inline]");
            put!(code, "fn from(value: {from}) -> Self {{");
            code.line("match value {");
            for variant in enums::variants(&texts) {
                put!(code, "{from}::{variant} => Self::{variant},");
            }
            (0..3).for_each(|_| code.line("}"));
        }
    }

    fn fields_type(&self, name: &str, fields: &[Named<FieldShape>], code: &mut Code) {
        code.line("#[derive(Clone, Copy, PartialEq)]");
        put!(code, "pub struct {name} {{");
        put!(code, "entry: {}::RawStructure,", self.private);
        code.line("}");
        code.gap();
        put!(code, "{}::structure!({name});", self.private);
        code.gap();
        put!(code, "impl {name} {{");
        let mut scope = Scope::new(&["clone"]);
        for field in fields {
            self.field_accessor(
                &field.name,
                &field.value,
                &scope.claim(snake(&field.name)),
                "",
                code,
            );
        }
        code.line("}");
    }

    /// `place` is what comes before the field's name among the arguments of its read.
    pub(super) fn field_accessor(
        &self,
        field: &str,
        shape: &FieldShape,
        name: &str,
        place: &str,
        code: &mut Code,
    ) {
        let core = self.core;
        let mut stand_in = None;
        let one = match &shape.item {
            ItemType::Scalar(scalar) => Some(borrowed(*scalar).to_owned()),
            ItemType::Dice => Some(format!("{core}::dice::Formula")),
            ItemType::Entry(list) => self.entry_type(list, "super"),
            ItemType::Named(name) => self.named_type(name, "super"),
            ItemType::Like(model) => {
                let model = self
                    .documents
                    .generator_names
                    .index_of(model)
                    .filter(|&it| self.names.generators[it].is_some());
                stand_in = model.map(|index| format!("super::__stand_ins::like_{index}"));
                model.map(|index| self.handle_type(GeneratorId(index), "super"))
            }
        };
        // Its type has no Rust name, which has been reported.
        let Some(one) = one else { return };
        let read = if shape.optional {
            "optional_field"
        } else {
            "field"
        };
        let mut body = format!("self.entry.{read}({place}{})", escape::literal(field));
        let rust_type = match (&stand_in, shape.many) {
            (_, false) => one,
            (None, true) => format!("{core}::typed::Values<{one}>"),
            (Some(_), true) => format!("impl ::core::iter::ExactSizeIterator<Item = {one}>"),
        };
        if let Some(convert) = stand_in {
            let convert = if shape.many {
                format!(
                    "|all: {core}::typed::Values<_>| ::core::iter::Iterator::map(all, {convert})"
                )
            } else {
                convert
            };
            body = if shape.optional {
                format!("{body}.map({convert})")
            } else {
                format!("({convert})({body})")
            };
        }
        let rust_type = if shape.optional {
            format!("{OPTION}<{rust_type}>")
        } else {
            rust_type
        };
        method(
            &format!("Its field {}.", escape::quoted(field)),
            &format!("{name}(self) -> {rust_type}"),
            &body,
            code,
        );
    }

    /// For each model of a `like` field, the function that gives the handle of a name.
    pub(super) fn stand_ins(&self, code: &mut Code) {
        if self.models.is_empty() {
            return;
        }
        code.gap();
        code.allow_lints();
        code.line("mod __stand_ins {");
        for &index in &self.models {
            let (Some(names), private) = (&self.names.generators[index], &self.private) else {
                continue;
            };
            put!(
                code,
                "pub(super) fn like_{index}(named: {private}::Named) -> {} {{",
                self.handle_type(GeneratorId(index), "super")
            );
            // Written as an argument, the match has a type that its closures can use.
            let model = &names.constant;
            put!(
                code,
                "{private}::stand_in(super::{model}, named, match named.name {{"
            );
            self.native_stand_ins(GeneratorId(index), code);
            put!(code, "_ => {private}::native::Native::None,");
            code.line("})");
            code.line("}");
        }
        code.line("}");
    }

    fn props(&self, names: &ItemNames, name: &str, fields: &[Named<FieldShape>], code: &mut Code) {
        code.item(
            None,
            format_args!("What a table with `props: {name}` needs."),
        );
        put!(code, "pub mod {} {{", names.module);
        code.item(
            None,
            "The properties of one stack. One that no row set is `None`.",
        );
        self.derive(&["Clone", "Debug", "Default", "PartialEq"], code);
        code.line("pub struct Props {");
        let members = members(fields.iter().map(|field| field.name.as_str()));
        for (field, member) in fields.iter().zip(&members) {
            code.doc(format_args!(
                "The property {}.",
                escape::quoted(&field.name)
            ));
            put!(
                code,
                "pub {member}: {},",
                self.rust_type(&self.results.of_property(&field.value), "super::super")
            );
        }
        code.line("}");
        self.member_impls(
            "record",
            "Props",
            &members,
            fields.iter().map(|it| it.name.as_str()),
            code,
        );
        code.line("}");
    }

    fn kinds_type(&self, name: &str, kinds: &[Named<Kind>], code: &mut Code) {
        let variants = kind_variants(kinds);
        let types: Vec<_> = kinds
            .iter()
            .map(|kind| self.results.of_kind(&kind.value))
            .collect();
        self.derive(&["Clone", "Debug", "PartialEq"], code);
        put!(code, "pub enum {name} {{");
        for ((kind, variant), item) in kinds.iter().zip(&variants).zip(&types) {
            code.doc(format_args!(
                "The kind {}: {item}.",
                escape::quoted(&kind.name)
            ));
            put!(code, "{variant}({}),", self.rust_type(item, "super"));
        }
        code.line("}");
        self.member_impls(
            "kinds",
            name,
            &variants,
            kinds.iter().map(|it| it.name.as_str()),
            code,
        );
        if types.iter().all(crate::shapes::Type::has_text) {
            code.gap();
            code.line("#[automatically_derived]");
            put!(code, "impl ::core::fmt::Display for {name} {{");
            code.line("fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {");
            code.line("match self {");
            for variant in &variants {
                put!(
                    code,
                    "Self::{variant}(item) => ::core::fmt::Display::fmt(item, formatter),"
                );
            }
            (0..3).for_each(|_| code.line("}"));
        }
    }
}

pub(super) fn kind_variants(kinds: &[Named<Kind>]) -> Vec<String> {
    let mut scope = Scope::new(&[]);
    kinds
        .iter()
        .map(|kind| scope.claim(camel(&kind.name)))
        .collect()
}

/// The index of each generator that a `like` field names as its model.
pub(super) fn models(documents: &crate::document::Documents) -> BTreeSet<usize> {
    let lists = documents
        .lists
        .iter()
        .flat_map(|list| &list.fields)
        .filter_map(|it| it.declared.as_ref());
    let types = documents
        .types
        .iter()
        .flat_map(|it| it.fields().unwrap_or_default())
        .map(|it| &it.value);
    let models = lists.chain(types).filter_map(|shape| match &shape.item {
        ItemType::Like(model) => documents.generator_names.index_of(model),
        _ => None,
    });
    models.collect()
}
