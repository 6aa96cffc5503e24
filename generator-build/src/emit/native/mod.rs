//! Writes the native routines, in a private module that sees none of the user's names.

mod body;
mod boundary;
mod operands;
mod proven;
mod result;
mod tables;
mod words;

use self::tables::Tables;
use super::Emitter;
use super::PROVEN;
use super::code::{Code, put};
use crate::document::{Generator, GeneratorId};
use crate::emit::escape;
use crate::emit::inputs::input_members;
use crate::emit::types::OPTION;
use crate::ir::{Body, Role};
use crate::native::routine::Buffer;
use crate::native::{Entry, Specialized, Storage};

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
    mode: Mode<'w>,
    /// The generator whose inputs and state it is given, unless it is a shared routine.
    generator: Option<&'w Generator>,
}

#[derive(Clone, Copy)]
enum Mode<'w> {
    /// It gives `None` if a guard fails.
    Guarded,
    /// It is a proof, and takes whatever it is given.
    Total,
    /// The same, with its texts and stacks on the stack.
    Heapless(&'w Storage),
}

/// The parts of the signature of a generator's routines.
struct Signature {
    /// The parameters `state` and `inputs`, each with its comma.
    given: String,
    /// The parameter `out` and then the argument, if it appends its result.
    output: String,
    out: &'static str,
    /// The type that it gives.
    made: String,
}

impl Signature {
    fn parameters(&self) -> String {
        format!("{}{}{RANDOMNESS}", self.given, self.output)
    }

    /// Turns an `Option` of what it makes into what a handle expects.
    const fn ending(&self) -> &'static str {
        if self.out.is_empty() {
            ""
        } else {
            ".is_some()"
        }
    }
}

/// The routines of one generator, by language.
type Versions<'p> = Vec<(usize, GeneratorId, &'p Entry, &'p Specialized)>;

fn shared_name(language: usize, id: GeneratorId) -> String {
    format!("shared_{language}_{}", id.0)
}

fn heapless_name(language: usize, id: GeneratorId) -> String {
    format!("shared_heapless_{language}_{}", id.0)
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

    /// The path of the function that its handle calls, from the catalog's module.
    fn entry_path(&self, id: GeneratorId) -> String {
        let module = if self.documents[id].is_infallible() {
            PROVEN
        } else {
            MODULE
        };
        format!("{module}::draw_{}", id.0)
    }

    /// The bytes to reserve for its text. None if it has no native code.
    fn capacity(&self, id: GeneratorId) -> Option<usize> {
        let proofs = self.proofs(id).filter(|_| self.writes_proofs());
        let guarded = self.versions(id).into_iter().map(|(.., it)| it);
        let versions = guarded.chain(proofs.map(|(_, it)| &it.specialized));
        versions
            .map(|it| it.routine.capacities[Buffer::OUT.0])
            .max()
    }

    /// What a generator's handle holds of its native code.
    pub(super) fn native_handle(&self, id: GeneratorId) -> String {
        let native = format!("{}::native::Native", self.private);
        let function = format!("self::{}", self.entry_path(id));
        match self.capacity(id) {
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
                is_plain && self.capacity(id).is_some(),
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
                format!("self::{}", self.entry_path(id)),
                format!(
                    "|locale, _, _given, {out}rng| super::{}(locale, &mut (), &{inputs}, {out}rng)",
                    self.entry_path(id)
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
        self.start_module(MODULE, code);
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
                self.writer(language, shared, Mode::Guarded, &mut tables, code)
                    .shared(shared);
                code.line("}");
            }
        }
        tables.write(code);
        code.line("}");
    }

    fn start_module(&self, name: &str, code: &mut Code) {
        code.gap();
        code.allow_lints();
        code.verbatim("#[allow(unused, clippy::restriction, reason = \"generated\")]");
        put!(code, "mod {name} {{");
        put!(code, "use {}::native as rt;", self.private);
    }

    /// None if the generator has no Rust name.
    fn signature(&self, id: GeneratorId) -> Option<Signature> {
        let (generator, names) = (&self.documents[id], self.names.generators[id.0].as_ref()?);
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
        let result = self.rust_type(&self.results.of_generator(id), "super");
        let (output, out, made) = if self.is_text(id) || self.is_table(id) {
            (format!("out: &mut {result}, "), "out, ", "()".into())
        } else {
            (String::new(), "", result)
        };
        let given = format!("state: &mut {state}, inputs: &{inputs}, ");
        Some(Signature {
            given,
            output,
            out,
            made,
        })
    }

    /// Opens the function that a handle calls.
    fn start_entry(&self, id: GeneratorId, signature: &Signature, code: &mut Code) {
        let result = match signature.out {
            "" => format!("rt::Option<{}>", signature.made),
            _ => "bool".into(),
        };
        start_function(&self.documents[id].header.name, code);
        put!(
            code,
            "pub(super) fn draw_{}(locale: super::Locale, {}) -> {result} {{",
            id.0,
            signature.parameters()
        );
    }

    /// The function that a handle calls, and each language's own routine.
    fn entry(&self, id: GeneratorId, tables: &mut Tables, code: &mut Code) {
        let (versions, generator) = (self.versions(id), &self.documents[id]);
        let Some(signature) = self.signature(id).filter(|_| !versions.is_empty()) else {
            return;
        };
        let Signature { out, made, .. } = &signature;
        let (parameters, ending) = (signature.parameters(), signature.ending());
        self.start_entry(id, &signature, code);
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
                self.writer(language, own, Mode::Guarded, tables, code)
                    .own(own, generator);
                code.line("}");
            }
        }
    }

    fn writer<'w>(
        &'w self,
        language: usize,
        of: &'w Specialized,
        mode: Mode<'w>,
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
            mode,
            generator: None,
        }
    }
}

/// It is inline so that only a routine that the program calls is compiled.
fn start_function(generator: &str, code: &mut Code) {
    code.gap();
    code.verbatim(format_args!("// {}", super::escape::literal(generator)));
    code.line("#[inline]");
}
