//! A generator's handle, its record, and its module.

use super::code::{Code, put};
use super::types::{OPTION, members};
use super::{Emitter, escape};
use crate::document::GeneratorId;
use crate::ir::{Body, Field};
use crate::rust_names::ItemNames;
use crate::shapes::{Cycles, Type};

impl Emitter<'_> {
    pub(super) fn generators(&self, code: &mut Code) {
        let cycles = Cycles::find(self.results);
        for (index, names) in self.names.generators.iter().enumerate() {
            let Some(names) = names else { continue };
            let id = GeneratorId(index);
            let generator = &self.documents[id];
            self.handle(id, names, code);
            if let Body::Record(fields) = &self.results.program[id].body {
                self.record(id, fields, &names.type_name, &cycles, code);
            }
            if self.has_state(generator)
                || !generator.inputs.is_empty()
                || generator.is_infallible()
            {
                self.generator_module(id, names, code);
            }
        }
    }

    /// The type of a generator that has names. `root` is the path of the catalog's module.
    pub(super) fn handle_type(&self, id: GeneratorId, root: &str) -> String {
        let (generator, names) = (&self.documents[id], self.names.generators[id.0].as_ref());
        let module = names.map_or("", |names| &names.module);
        let mut types = vec![
            format!("{root}::Locale"),
            self.rust_type(&self.results.of_generator(id), root),
        ];
        if self.has_state(generator) {
            types.push(format!("{root}::{module}::State"));
        }
        if !generator.inputs.is_empty() {
            types.resize(3, "()".into());
            types.push(format!("{root}::{module}::Inputs"));
        }
        format!("{}::typed::Generator<{}>", self.core, types.join(", "))
    }

    fn handle(&self, id: GeneratorId, names: &ItemNames, code: &mut Code) {
        let generator = &self.documents[id];
        let result = self.results.of_generator(id);
        let (has_state, has_inputs) = (self.has_state(generator), !generator.inputs.is_empty());
        let (constant, module) = (&names.constant, &names.module);

        let mut about = vec![format!(
            "{}: {result}.",
            self.origin("generator", &generator.header)
        )];
        if has_state {
            about.push(format!("It steps a [`State`](self::{module}::State)."));
        }
        if has_inputs {
            about.push(format!("It takes [`Inputs`](self::{module}::Inputs)."));
        }
        if generator.is_infallible() {
            about.push(format!(
                "[`draw`](self::{module}::draw) gives the same with no `Result`."
            ));
        }
        code.item(generator.header.description.as_deref(), about.join(" "));
        put!(
            code,
            "pub const {constant}: {} =",
            self.handle_type(id, "self")
        );
        put!(
            code,
            "    {}::generator(self::Locale::{}, {}, {});",
            self.private,
            self.locales[0],
            id.0,
            self.native_handle(id)
        );
    }

    fn record(
        &self,
        id: GeneratorId,
        fields: &[Field],
        name: &str,
        cycles: &Cycles<'_>,
        code: &mut Code,
    ) {
        let header = &self.documents[id].header;
        let members = members(fields.iter().map(|field| field.name.as_str()));

        let about = format!("{}: one result.", self.origin("generator", header));
        code.item(header.description.as_deref(), about);
        self.derive(&["Clone", "Debug", "PartialEq"], code);
        put!(code, "pub struct {name} {{");
        for (field, member) in fields.iter().zip(&members) {
            let shape = self.results.of_field(field);
            let mut rust_type = self.rust_type(&shape, "self");
            if cycles.needs_box(id, field) {
                let boxed = |record: &str| format!("{}::Box<{record}>", self.private);
                rust_type = match &shape {
                    Type::Optional(record) => {
                        format!("{OPTION}<{}>", boxed(&self.rust_type(record, "self")))
                    }
                    _ => boxed(&rust_type),
                };
            }
            code.doc(format_args!(
                "The field {}: {shape}.",
                escape::quoted(&field.name)
            ));
            put!(code, "pub {member}: {rust_type},");
        }
        code.line("}");
        self.field_lengths(id, name, fields, &members, code);
        let names = fields.iter().map(|field| field.name.as_str());
        self.member_impls("record", name, &members, names, code);
    }

    /// Calls the core's macro `kind`, with each member's place and its name in the documents.
    pub(super) fn member_impls<'n>(
        &self,
        kind: &str,
        type_name: &str,
        members: &[String],
        names: impl Iterator<Item = &'n str>,
        code: &mut Code,
    ) {
        code.gap();
        put!(code, "{}::{kind}!({type_name} {{", self.private);
        for (place, (member, name)) in members.iter().zip(names).enumerate() {
            put!(code, "{member}: {place} {},", escape::literal(name));
        }
        code.line("});");
    }

    fn generator_module(&self, id: GeneratorId, names: &ItemNames, code: &mut Code) {
        let generator = &self.documents[id];
        let name = &generator.header.name;
        if generator.is_infallible() {
            code.item(
                None,
                format_args!("The generator `{name}`, as functions that cannot fail."),
            );
        } else {
            code.item(None, format_args!("What the generator `{name}` takes."));
        }
        put!(code, "pub mod {} {{", names.module);
        if self.has_state(generator) {
            self.state(generator, code);
        }
        if !generator.inputs.is_empty() {
            self.inputs(generator, code);
        }
        if generator.is_infallible() {
            self.plain_functions(id, names, code);
        }
        code.line("}");
    }
}
