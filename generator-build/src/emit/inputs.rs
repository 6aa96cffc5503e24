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
    passing: Passing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Passing {
    AsItIs,
    /// As anything that converts into it.
    Converted,
    Entry,
}

impl Member<'_> {
    const fn is_required(&self) -> bool {
        self.input.default.is_none()
    }

    fn parameter(&self) -> String {
        let Self {
            name, rust_type, ..
        } = self;
        match self.passing {
            Passing::Converted => format!("{name}: impl ::core::convert::Into<{rust_type}>"),
            Passing::AsItIs | Passing::Entry => format!("{name}: {rust_type}"),
        }
    }

    fn argument(&self, private: &str) -> String {
        match self.passing {
            Passing::Converted => format!("{private}::convert({})", self.name),
            Passing::AsItIs | Passing::Entry => self.name.clone(),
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

        self.supply(&members, code);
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
                Some(entry) => (entry, Passing::Entry),
                None => (format!("{core}::Value"), Passing::Converted),
            },
        };
        Member {
            input,
            name,
            rust_type,
            passing,
        }
    }

    fn supply(&self, members: &[Member<'_>], code: &mut Code) {
        let private = &self.private;
        code.gap();
        code.line("#[automatically_derived]");
        put!(code, "impl {private}::Supply for Inputs {{");
        code.line("#[inline]");
        put!(
            code,
            "fn supply(&self, to: &mut {private}::Supplier<'_, '_, '_>) {{"
        );
        for member @ Member { name, input, .. } in members {
            let value = match (member.passing, member.is_required()) {
                (Passing::Entry, true) => format!("{private}::ListEntry::raw(self.{name})"),
                (Passing::Entry, false) => format!("self.{name}.map({private}::ListEntry::raw)"),
                _ => format!("self.{name}"),
            };
            put!(
                code,
                "{private}::Give::give(&{value}, {}, to);",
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
            (true, Passing::Converted) => {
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
    let Some(default) = &member.input.default else {
        return;
    };
    let (input, default) = (
        escape::quoted(&member.input.name),
        escape::quoted(&default.text),
    );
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
