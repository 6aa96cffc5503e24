//! A generator's `State`, and the enums of its values.

use super::code::{Code, put};
use super::types::{OPTION, members};
use super::{CompiledLanguage, Emitter, escape};
use crate::document::{Generator, GeneratorId, StateType, Text};
use crate::rust_names::{Scope, camel};
use crate::shapes::Type;

/// The names of the generators whose state has decks.
pub(super) fn dealers<'a>(
    language: &CompiledLanguage<'a>,
) -> impl Iterator<Item = &'a str> + use<'a> {
    let calls = &language.program.calls;
    let generators = language.documents.generators.iter().enumerate();
    generators
        .filter(move |&(index, _)| calls.may_deal(GeneratorId(index)))
        .map(|(_, generator)| generator.header.name.as_str())
}

impl Emitter<'_> {
    pub(super) fn has_state(&self, generator: &Generator) -> bool {
        !generator.state.is_empty() || self.has_decks(generator)
    }

    /// The member of its state that holds its decks, if it has any.
    pub(super) fn decks_member(&self, generator: &Generator) -> Option<String> {
        let names = generator.state.iter().map(|value| value.name.as_str());
        members(names.chain(["decks"]))
            .pop()
            .filter(|_| self.has_decks(generator))
    }

    fn has_decks(&self, generator: &Generator) -> bool {
        self.dealers.contains(generator.header.name.as_str())
    }

    pub(super) fn state(&self, generator: &Generator, code: &mut Code) {
        let mut type_names = Scope::new(&["State", "Inputs"]);
        let mut types = Vec::new();
        for value in &generator.state {
            let named = value.type_name.as_ref();
            if let Some(named) = named.and_then(|name| self.named_type(name, "super")) {
                types.push(named);
                continue;
            }
            types.push(match &value.kind {
                StateType::Scalar(scalar) => self.rust_type(&Type::Scalar(*scalar), "super"),
                StateType::Values(texts) => {
                    let name = type_names.claim(camel(&value.name));
                    let texts: Vec<&str> = texts.iter().map(Text::as_str).collect();
                    code.item(
                        None,
                        format_args!("What {} may be.", escape::quoted(&value.name)),
                    );
                    self.text_enum(&name, &texts, code);
                    name
                }
            });
        }

        let names = generator.state.iter().map(|value| value.name.as_str());
        let members = members(names.clone());
        let about = format!(
            "What `{}` carries from one result to the next. A value that is `None` starts afresh.",
            generator.header.name
        );
        code.item(None, about);
        self.derive(&["Clone", "Debug", "Default", "PartialEq"], code);
        code.line("pub struct State {");
        for ((name, member), rust_type) in names.clone().zip(&members).zip(types) {
            code.doc(format_args!("The value {}.", escape::quoted(name)));
            put!(code, "pub {member}: {OPTION}<{rust_type}>,");
        }
        let mut head = "State".to_owned();
        if let Some(member) = self.decks_member(generator) {
            code.doc(
                "The decks of `deal()`: that of the list `card` is the text called `deck:card`.",
            );
            put!(code, "pub {member}: {}::State,", self.core);
            head = format!("State with {member}");
        }
        code.line("}");
        self.member_impls("state", &head, &members, names, code);
    }
}
