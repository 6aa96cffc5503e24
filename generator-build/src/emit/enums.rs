//! Enums whose variants stand for texts.

use super::code::{Code, put};
use super::{Emitter, escape};
use crate::rust_names::{Scope, camel};

/// The names that a variant cannot have.
pub(super) const RESERVED: &[&str] = &["ALL"];

pub(super) const DERIVE: &str = "#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]";

pub(super) fn variants(texts: &[&str]) -> Vec<String> {
    let mut scope = Scope::new(RESERVED);
    texts.iter().map(|text| scope.claim(camel(text))).collect()
}

impl Emitter<'_> {
    /// An enum with a variant for each of `texts`, which are distinct. Its rustdoc comes before.
    pub(super) fn text_enum(&self, name: &str, texts: &[&str], code: &mut Code) {
        let variants = variants(texts);
        code.line(DERIVE);
        put!(code, "pub enum {name} {{");
        for (variant, text) in variants.iter().zip(texts) {
            code.doc(escape::quoted(text));
            put!(code, "{variant},");
        }
        code.line("}");
        self.enum_impls(name, &variants, texts, code);
    }

    pub(super) fn enum_impls(
        &self,
        name: &str,
        variants: &[String],
        texts: &[&str],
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
        code.line("});");
    }
}
