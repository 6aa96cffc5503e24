//! A generator's `Inputs`: the required ones in `new`, and a method for each of the others.

use super::code::{Code, put};
use super::types::{OPTION, borrowed};
use super::{Emitter, escape};
use crate::document::{Generator, Input, InputType, ScalarType};
use crate::rust_names::{Scope, snake};

/// One input, as the struct holds it.
struct Member<'a> {
    input: &'a Input,
    name: String,
    rust_type: String,
    /// That of each item of a sequence.
    item_type: String,
    passing: Passing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Passing {
    AsItIs,
    /// As anything that converts into it.
    Converted,
    /// As items that each convert into this type.
    Each,
}

impl Member<'_> {
    const fn is_required(&self) -> bool {
        self.input.is_required()
    }

    fn parameter(&self) -> String {
        let Self {
            name, rust_type, ..
        } = self;
        match self.passing {
            Passing::Converted => format!("{name}: impl ::core::convert::Into<{rust_type}>"),
            Passing::Each => format!(
                "{name}: impl ::core::iter::IntoIterator<Item = impl ::core::convert::Into<{}>>",
                self.item_type
            ),
            Passing::AsItIs => format!("{name}: {rust_type}"),
        }
    }

    fn argument(&self, private: &str) -> String {
        match self.passing {
            Passing::Converted => format!("{private}::convert({})", self.name),
            Passing::Each => format!("{private}::convert_all({})", self.name),
            Passing::AsItIs => self.name.clone(),
        }
    }
}

/// The Rust name of each input.
pub(super) fn input_members(generator: &Generator) -> Vec<String> {
    let mut scope = Scope::new(&["new", "default", "clone"]);
    let inputs = generator.inputs.iter();
    inputs
        .map(|input| scope.claim(snake(&input.name)))
        .collect()
}

impl Emitter<'_> {
    pub(super) fn inputs(&self, generator: &Generator, code: &mut Code) {
        let inputs = generator.inputs.iter().zip(input_members(generator));
        let members: Vec<_> = inputs
            .map(|(input, name)| self.member(input, name))
            .collect();
        let are_optional = !members.iter().any(Member::is_required);

        code.item(
            None,
            format_args!("The inputs of `{}`.", generator.header.name),
        );
        let default = if are_optional { " Default," } else { "" };
        put!(code, "#[derive(Clone, Debug,{default} PartialEq)]");
        code.line("pub struct Inputs {");
        for member @ Member {
            name, rust_type, ..
        } in &members
        {
            if member.is_required() {
                put!(code, "pub(super) {name}: {rust_type},");
            } else {
                put!(code, "pub(super) {name}: {OPTION}<{rust_type}>,");
            }
        }
        code.line("}");

        code.gap();
        code.line("impl Inputs {");
        constructor(&members, &self.private, code);
        for member in &members {
            setter(member, &self.private, code);
        }
        code.line("}");

        let is_model = self
            .documents
            .generator_names
            .index_of(&generator.header.name)
            .is_some_and(|it| self.models.contains(&it));
        self.supply(&members, is_model, code);
        if are_optional {
            code.gap();
            put!(code, "impl {}::Optional for Inputs {{}}", self.private);
        }
    }

    fn member<'i>(&self, input: &'i Input, name: String) -> Member<'i> {
        let (core, private) = (self.core, &self.private);
        let (rust_type, passing) = match &input.kind {
            InputType::Scalar(ScalarType::Text) => {
                (format!("{private}::String"), Passing::Converted)
            }
            InputType::Scalar(other) => (borrowed(*other).into(), Passing::AsItIs),
            InputType::Name => (format!("{core}::typed::Name"), Passing::Converted),
            InputType::Entry(list) => match self.entry_type(list, "super") {
                Some(entry) => (entry, Passing::AsItIs),
                None => (format!("{core}::Value"), Passing::Converted),
            },
            InputType::Values(name) => match self.named_type(name, "super") {
                Some(values) => (values, Passing::Converted),
                None => (format!("{private}::String"), Passing::Converted),
            },
        };
        let item_type = rust_type.clone();
        let (rust_type, passing) = if input.many {
            (format!("{private}::Vec<{rust_type}>"), Passing::Each)
        } else {
            (rust_type, passing)
        };
        Member {
            input,
            name,
            rust_type,
            item_type,
            passing,
        }
    }

    fn supply(&self, members: &[Member<'_>], is_model: bool, code: &mut Code) {
        let private = &self.private;
        code.gap();
        code.line("#[automatically_derived]");
        put!(code, "impl {private}::Supply for Inputs {{");
        code.line("#[inline]");
        put!(
            code,
            "fn supply(&self, to: &mut {private}::Supplier<'_, '_, '_>) {{"
        );
        if is_model {
            code.line("to.drop_unknown();");
        }
        for Member { name, input, .. } in members {
            put!(
                code,
                "{private}::Give::give(&self.{name}, {}, to);",
                escape::literal(&input.name)
            );
        }
        code.line("}");
        code.line("}");
    }
}

fn constructor(members: &[Member<'_>], private: &str, code: &mut Code) {
    let required = members.iter().filter(|member| member.is_required());
    let parameters: Vec<String> = required.map(Member::parameter).collect();
    code.item(
        None,
        "Takes the required inputs. The others keep their defaults.",
    );
    code.line("#[inline]");
    code.line("#[must_use]");
    put!(code, "pub fn new({}) -> Self {{", parameters.join(", "));
    code.line("Self {");
    for member in members {
        match (member.is_required(), member.passing) {
            (true, Passing::Converted | Passing::Each) => {
                put!(code, "{}: {},", member.name, member.argument(private));
            }
            (true, _) => put!(code, "{},", member.name),
            (false, _) => put!(code, "{}: {OPTION}::None,", member.name),
        }
    }
    code.line("}");
    code.line("}");
}

fn setter(member: &Member<'_>, private: &str, code: &mut Code) {
    if member.is_required() {
        return;
    }
    let input = escape::quoted(&member.input.name);
    let default = member
        .input
        .default
        .as_ref()
        .map_or_else(|| "none".into(), |it| escape::quoted(&it.text).clone());
    code.item(
        None,
        format_args!("Sets {input}, whose default is {default}."),
    );
    code.line("#[inline]");
    code.line("#[must_use]");
    put!(
        code,
        "pub fn {}(mut self, {}) -> Self {{",
        member.name,
        member.parameter()
    );
    put!(
        code,
        "self.{} = {OPTION}::Some({});",
        member.name,
        member.argument(private)
    );
    code.line("self");
    code.line("}");
}
