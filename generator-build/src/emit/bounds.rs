//! The proven lengths of texts, as constants. One that is not used is not linked.

use std::collections::HashMap;

use super::code::{Code, put};
use super::types::OPTION;
use super::{CompiledLanguage, Emitter, escape};
use crate::document::{Body, Documents, GeneratorId, Text};
use crate::ir::Field;
use crate::rust_names::Scope;

/// The bound of each generator's text, and of each text field by name, in every language.
#[derive(Default)]
pub(super) struct Lengths<'a>(HashMap<(GeneratorId, Option<&'a str>), Option<u32>>);

impl<'a> Lengths<'a> {
    pub fn prove(default: &Documents, languages: &[CompiledLanguage<'a>]) -> Self {
        let mut lengths = HashMap::new();
        for language in languages {
            for (index, generator) in default.generators.iter().enumerate() {
                let names = &language.documents.generator_names;
                let Some(own) = names.index_of(&generator.header.name) else {
                    continue;
                };
                for bound in &language.types[GeneratorId(own)].bounds {
                    let key = (GeneratorId(index), bound.field.as_ref().map(Text::as_str));
                    let longest: &mut Option<u32> = lengths.entry(key).or_insert(Some(0));
                    *longest = longest.zip(bound.bytes).map(|(a, b)| a.max(b));
                }
            }
        }
        Self(lengths)
    }
}

fn spelled(bytes: Option<u32>) -> String {
    match bytes {
        Some(bytes) => format!("{OPTION}::Some({bytes})"),
        None => format!("{OPTION}::None"),
    }
}

impl Emitter<'_> {
    /// An associated constant for each text field of a record.
    pub(super) fn field_lengths(
        &self,
        id: GeneratorId,
        record: &str,
        fields: &[Field],
        members: &[String],
        code: &mut Code,
    ) {
        let texts = fields.iter().zip(members).filter_map(|(field, member)| {
            Some((
                field,
                member,
                *self.lengths.0.get(&(id, Some(&field.name)))?,
            ))
        });
        let texts: Vec<_> = texts.collect();
        if texts.is_empty() {
            return;
        }
        code.gap();
        code.allow_lints();
        put!(code, "impl {record} {{");
        let mut scope = Scope::new(&[]);
        for (field, member, bytes) in texts {
            let name = scope.claim(format!(
                "{}_MAX_LENGTH",
                member.trim_end_matches('_').to_uppercase()
            ));
            let field = escape::quoted(&field.name);
            code.doc(format_args!(
                "The most bytes in the field {field}, if that is proven."
            ));
            put!(
                code,
                "pub const {name}: {OPTION}<usize> = {};",
                spelled(bytes)
            );
        }
        code.line("}");
    }

    /// The table that a handle's `max_length` reads. It holds 0 for no bound, else one more.
    pub(super) fn generator_lengths(&self, code: &mut Code) {
        code.line("const MAX_LENGTHS: &'static [u32] = &[");
        let lengths = (0..).zip(&self.documents.generators).map(|(index, it)| {
            let bytes = self.lengths.0.get(&(GeneratorId(index), None));
            let bytes = bytes.filter(|_| matches!(it.body, Body::Templates { .. } | Body::Broken));
            let stored = bytes.and_then(|bytes| (*bytes)?.checked_add(1));
            format!("{},", stored.unwrap_or(0))
        });
        for line in lengths.collect::<Vec<_>>().chunks(16) {
            code.line(&line.join(" "));
        }
        code.line("];");
    }
}
