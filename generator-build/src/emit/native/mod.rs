//! Writes the native routines, in a private module that sees none of the user's names.

mod body;
mod boundary;
mod operands;
mod result;
mod tables;
mod words;

use self::tables::Tables;
use super::Emitter;
use super::code::{Code, put};
use crate::document::GeneratorId;
use crate::emit::escape;
use crate::emit::inputs::input_members;
use crate::emit::types::OPTION;
use crate::ir::{Body, Role};
use crate::native::routine::Buffer;
use crate::native::{Entry, Specialized};

const MODULE: &str = "__native";
const OUTPUT: &str = "out: &mut rt::String, ";
const RANDOMNESS: &str = "rng: &mut dyn rt::Source";

/// Writes one routine as a function.
struct Writer<'w> {
    emitter: &'w Emitter<'w>,
    /// The index of its language.
    language: usize,
    capacities: &'w [usize],
    tables: &'w mut Tables,
    code: &'w mut Code,
    /// How many parts of results have been copied.
    copies: usize,
}

/// The routines of one generator, by language.
type Versions<'p> = Vec<(usize, GeneratorId, &'p Entry, &'p Specialized)>;

fn shared_name(language: usize, id: GeneratorId) -> String {
    format!("shared_{language}_{}", id.0)
}

impl Emitter<'_> {
    fn versions(&self, id: GeneratorId) -> Versions<'_> {
        let name = &self.documents[id].header.name;
        let versions = self
            .plans
            .iter()
            .enumerate()
            .filter_map(|(language, (documents, plan))| {
                let id = documents.find_generator(name).found()?;
                Some((
                    language,
                    id,
                    plan.entries.get(&id)?.as_ref().ok()?,
                    plan.routine(id)?,
                ))
            });
        versions.collect()
    }

    fn is_text(&self, id: GeneratorId) -> bool {
        matches!(self.results.program[id].body, Body::Text { .. })
    }

    /// What a generator's handle holds of its native code.
    pub(super) fn native_handle(&self, id: GeneratorId) -> String {
        let (native, function) = (
            format!("{}::native::Native", self.private),
            format!("self::{MODULE}::draw_{}", id.0),
        );
        let capacity =
            |&(.., version): &(_, _, _, &Specialized)| version.routine.capacities[Buffer::OUT.0];
        match self.versions(id).iter().map(capacity).max() {
            None => format!("{native}::None"),
            Some(capacity) if self.is_text(id) => format!("{native}::Text({function}, {capacity})"),
            Some(_) if self.is_table(id) => {
                format!("{native}::Stacks({function}, {}::Vec::new)", self.private)
            }
            Some(_) => format!("{native}::Value({function})"),
        }
    }

    fn is_table(&self, id: GeneratorId) -> bool {
        matches!(self.results.program[id].body, Body::Table(_))
    }

    /// An arm for each native generator that stands in for `model`, which hands it the inputs that it has.
    pub(super) fn native_stand_ins(&self, model: GeneratorId, code: &mut Code) {
        let (documents, given) = (self.documents, &self.documents[model].inputs);
        let given: Vec<_> = given.iter().zip(input_members(&documents[model])).collect();
        for &id in documents
            .stand_ins
            .get(&model)
            .into_iter()
            .flat_map(|targets| targets.keys())
        {
            let (target, function) = (&documents[id], &self.results.program[id]);
            // Only the bytecode can hand over a state, or a variable that is no input.
            let is_passed = |name: &str| {
                function
                    .variables
                    .iter()
                    .any(|it| it.role == Role::Passed && *it.name == *name)
            };
            let is_plain =
                !self.has_state(target) && !given.iter().any(|(input, _)| is_passed(&input.name));
            let (Some(names), true) = (
                &self.names.generators[id.0],
                is_plain && !self.versions(id).is_empty(),
            ) else {
                continue;
            };
            let fields = target
                .inputs
                .iter()
                .zip(input_members(target))
                .map(|(input, member)| {
                    let own = given
                        .iter()
                        .find(|(own, _)| own.name.value == input.name.value);
                    let value = own.map_or_else(
                        || format!("{OPTION}::None"),
                        |(own, name)| {
                            let copy = format!("::core::clone::Clone::clone(&_given.{name})");
                            if own.is_required() && !input.is_required() {
                                format!("{OPTION}::Some({copy})")
                            } else {
                                copy
                            }
                        },
                    );
                    format!("{member}: {value}")
                });
            let inputs = if target.inputs.is_empty() {
                "()".into()
            } else {
                format!(
                    "super::{}::Inputs {{ {} }}",
                    names.module,
                    fields.collect::<Vec<_>>().join(", ")
                )
            };
            let out = if self.is_text(id) || self.is_table(id) {
                "out, "
            } else {
                ""
            };
            let (own, adapter) = (
                format!("self::{MODULE}::draw_{}", id.0),
                format!(
                    "|locale, _, _given, {out}rng| super::{MODULE}::draw_{}(locale, &mut (), &{inputs}, {out}rng)",
                    id.0
                ),
            );
            code.verbatim(format_args!(
                "{} => {},",
                escape::literal(&target.header.name),
                self.native_handle(id).replace(&own, &adapter)
            ));
        }
    }

    pub(super) fn native(&self, code: &mut Code) {
        if self
            .plans
            .iter()
            .all(|(_, plan)| plan.entries.values().all(Result::is_err))
        {
            return;
        }
        let mut tables = Tables::default();
        code.gap();
        code.allow_lints();
        code.verbatim("#[allow(unused, clippy::restriction, reason = \"generated\")]");
        put!(code, "mod {MODULE} {{");
        put!(code, "use {}::native as rt;", self.private);
        for id in (0..self.documents.generators.len()).map(GeneratorId) {
            self.entry(id, &mut tables, code);
        }
        for (language, (documents, plan)) in self.plans.iter().enumerate() {
            for (&id, shared) in &plan.shared {
                start_function(&documents[id].header.name, code);
                put!(
                    code,
                    "fn {}({OUTPUT}{RANDOMNESS}) {{",
                    shared_name(language, id)
                );
                self.writer(language, shared, &mut tables, code)
                    .shared(shared);
                code.line("}");
            }
        }
        tables.write(code);
        code.line("}");
    }

    /// The function that a handle calls, and each language's own routine.
    fn entry(&self, id: GeneratorId, tables: &mut Tables, code: &mut Code) {
        let (versions, generator) = (self.versions(id), &self.documents[id]);
        let Some(names) = self.names.generators[id.0]
            .as_ref()
            .filter(|_| !versions.is_empty())
        else {
            return;
        };
        let own_type = |has_it: bool, name: &str| {
            if has_it {
                format!("super::{}::{name}", names.module)
            } else {
                "()".into()
            }
        };
        let (state, inputs) = (
            own_type(self.has_state(generator), "State"),
            own_type(!generator.inputs.is_empty(), "Inputs"),
        );
        let appends = self.is_text(id) || self.is_table(id);
        let stacks = format!(
            "out: &mut {}, ",
            self.rust_type(&self.results.of_generator(id), "super")
        );
        let (output, out) = match (appends, self.is_table(id)) {
            (_, true) => (stacks.as_str(), "out, "),
            (true, _) => (OUTPUT, "out, "),
            _ => ("", ""),
        };
        let parameters = format!("state: &mut {state}, inputs: &{inputs}, {output}{RANDOMNESS}");
        let made = if appends {
            "()".into()
        } else {
            self.rust_type(&self.results.of_generator(id), "super")
        };
        let (result, ending) = if appends {
            ("bool".into(), ".is_some()")
        } else {
            (format!("rt::Option<{made}>"), "")
        };

        start_function(&generator.header.name, code);
        put!(
            code,
            "pub(super) fn draw_{}(locale: super::Locale, {parameters}) -> {result} {{",
            id.0
        );
        code.line("match locale {");
        for &(language, own_id, entry, _) in &versions {
            let call = match entry {
                Entry::Shared => format!("rt::Some({}(out, rng))", shared_name(language, own_id)),
                Entry::Own(_) => format!("own_{language}_{}(state, inputs, {out}rng)", id.0),
            };
            put!(code, "super::Locale::{} => {call},", self.locales[language]);
        }
        code.line("_ => rt::None,");
        put!(code, "}}{ending}");
        code.line("}");

        for (language, _, entry, _) in versions {
            if let Entry::Own(own) = entry {
                start_function(&generator.header.name, code);
                put!(
                    code,
                    "fn own_{language}_{}({parameters}) -> rt::Option<{made}> {{",
                    id.0
                );
                self.writer(language, own, tables, code).own(own, generator);
                code.line("}");
            }
        }
    }

    fn writer<'w>(
        &'w self,
        language: usize,
        of: &'w Specialized,
        tables: &'w mut Tables,
        code: &'w mut Code,
    ) -> Writer<'w> {
        Writer {
            emitter: self,
            language,
            capacities: &of.routine.capacities,
            tables,
            code,
            copies: 0,
        }
    }
}

/// It is inline so that only a routine that the program calls is compiled.
fn start_function(generator: &str, code: &mut Code) {
    code.gap();
    code.verbatim(format_args!("// {}", super::escape::literal(generator)));
    code.line("#[inline]");
}
