//! Enums whose variants stand for texts.

use super::code::{Code, put};
use super::{Emitter, derives, escape};
use crate::rust_names::{Scope, camel};

/// The names that a variant cannot have.
pub(super) const RESERVED: &[&str] = &["ALL"];

pub(super) const DERIVES: &[&str] = &[
    "Clone",
    "Copy",
    "PartialEq",
    "Eq",
    "PartialOrd",
    "Ord",
    "Hash",
];

pub(super) fn variants(texts: &[&str]) -> Vec<String> {
    let mut scope = Scope::new(RESERVED);
    texts.iter().map(|text| scope.claim(camel(text))).collect()
}

/// The variant of an open enum for the texts that it does not know.
const OTHER: &str = "Other";

/// What lets an enum outlive a patch.
#[derive(Default)]
pub(super) struct Patches<'a> {
    /// Each former text, with the index of its variant.
    pub renamed: Vec<(&'a str, usize)>,
    pub is_open: bool,
}

impl Emitter<'_> {
    /// An enum with a variant for each of `texts`, which are distinct. Its rustdoc comes before.
    pub(super) fn text_enum(&self, name: &str, texts: &[&str], code: &mut Code) {
        self.patched_enum(name, texts, &Patches::default(), code);
    }

    pub(super) fn patched_enum(
        &self,
        name: &str,
        texts: &[&str],
        patches: &Patches<'_>,
        code: &mut Code,
    ) {
        let mut scope = Scope::new(RESERVED);
        let other = patches.is_open.then(|| scope.claim(OTHER.into()));
        let variants: Vec<_> = texts.iter().map(|text| scope.claim(camel(text))).collect();
        derives::attribute(DERIVES, &self.settings.derives.enums, code);
        put!(code, "pub enum {name} {{");
        for (variant, text) in variants.iter().zip(texts) {
            code.doc(escape::quoted(text));
            put!(code, "{variant},");
        }
        if let Some(other) = other {
            code.doc(
                "One that a mod or a reload added. Its text is empty, and it is not among `ALL`.",
            );
            put!(code, "{other},");
        }
        code.line("}");
        self.patched_impls(name, &variants, texts, patches, code);
    }

    pub(super) fn enum_impls(
        &self,
        name: &str,
        variants: &[String],
        texts: &[&str],
        code: &mut Code,
    ) {
        self.patched_impls(name, variants, texts, &Patches::default(), code);
    }

    fn patched_impls(
        &self,
        name: &str,
        variants: &[String],
        texts: &[&str],
        patches: &Patches<'_>,
        code: &mut Code,
    ) {
        code.gap();
        put!(
            code,
            "{}::variants!({name}, sorted: {}, {{",
            self.private,
            texts.is_sorted()
        );
        for (variant, text) in variants.iter().zip(texts) {
            put!(code, "{variant}: {},", escape::literal(text));
        }
        if !patches.renamed.is_empty() {
            code.line("}, renamed: {");
            for &(former, index) in &patches.renamed {
                put!(code, "{}: {},", escape::literal(former), variants[index]);
            }
        }
        if patches.is_open {
            put!(code, "}}, other: {OTHER});");
        } else {
            code.line("});");
        }
    }
}
