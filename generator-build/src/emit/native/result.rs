//! A typed result, as a Rust expression.

use super::Writer;
use super::operands::{buffer, slot};
use crate::emit::code::put;
use crate::emit::named_types::kind_variants;
use crate::emit::types::members;
use crate::native::routine::Build;

impl Writer<'_> {
    /// Copies are made at once, so the expression reads no text, and can take any.
    pub(super) fn build(&mut self, build: &Build) -> String {
        match build {
            Build::Text(text) => {
                let (copy, text) = (format!("copy{}", self.copies), self.text(text));
                self.copies += 1;
                put!(self.code, "let {copy} = rt::copy({text});");
                copy
            }
            Build::Take(it) => format!("rt::take(&mut {})", buffer(*it)),
            Build::Int(number) => self.number(number),
            Build::Bool(truth) => format!("{} != 0", self.number(truth)),
            Build::Float(bits) => format!("f64::from_bits({} as u64)", self.number(bits)),
            Build::Entry(list, index) => {
                let entry = self.emitter.entry_type(list, "super").unwrap_or_default();
                format!(
                    "rt::entry::<{entry}>({}, {})",
                    self.catalog(),
                    self.number(index)
                )
            }
            Build::Record(name, fields) => {
                let members = members(fields.iter().map(|(name, _)| &**name));
                let fields = members
                    .iter()
                    .zip(fields)
                    .map(|(member, (_, it))| format!("{member}: {}", self.build(it)));
                let fields = fields.collect::<Vec<_>>().join(", ");
                format!(
                    "{} {{ {fields} }}",
                    self.emitter.record_type(name, "super").unwrap_or_default()
                )
            }
            Build::Vec(items, len) => {
                let items: Vec<String> = items.iter().map(|item| self.build(item)).collect();
                format!("rt::first([{}], {})", items.join(", "), self.number(len))
            }
            Build::Variant(name, position) => format!(
                "rt::sure_variant::<{}>({})",
                self.emitter.named_type(name, "super").unwrap_or_default(),
                self.number(position)
            ),
            Build::Kind(name, kind, item) => {
                let documents = self.emitter.documents;
                let kinds = documents
                    .find_type(name)
                    .found()
                    .and_then(|id| documents[id].kinds())
                    .unwrap_or_default();
                let variant = kinds
                    .iter()
                    .zip(kind_variants(kinds))
                    .find(|(it, _)| it.name.value == *kind);
                format!(
                    "{}::{}({})",
                    self.emitter.named_type(name, "super").unwrap_or_default(),
                    variant.map(|it| it.1).unwrap_or_default(),
                    self.build(item)
                )
            }
            Build::Optional(is_there, value) => format!(
                "if {} != 0 {{ rt::Some({}) }} else {{ rt::None }}",
                self.number(is_there),
                self.build(value)
            ),
            Build::Slot(it) => format!("rt::take(&mut {})", slot(*it)),
            Build::Grid {
                cells,
                is_hex,
                width,
            } => {
                let layout = if *is_hex { "Hex" } else { "Square" };
                format!(
                    "rt::new_grid(rt::GridLayout::{layout}, {width}, rt::take(&mut {}))",
                    slot(*cells)
                )
            }
            Build::Graph { nodes, edges } => {
                format!(
                    "rt::new_graph(rt::take(&mut {}), rt::take(&mut {}))",
                    slot(*nodes),
                    slot(*edges)
                )
            }
        }
    }

    pub(super) fn catalog(&self) -> String {
        format!(
            "rt::Locales::data(super::Locale::{})",
            self.emitter.locales[self.language]
        )
    }
}
