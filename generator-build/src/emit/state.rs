//! A generator's `State`, and the enums of its values.

use super::code::{Code, put};
use super::types::OPTION;
use super::{Emitter, escape};
use crate::document::{Generator, StateType, Text};
use crate::rust_names::{Scope, camel, snake};
use crate::shapes::Type;

impl Emitter<'_> {
    pub(super) fn state(&self, generator: &Generator, code: &mut Code) {
        let mut type_names = Scope::new(&["State", "Inputs"]);
        let mut types = Vec::new();
        for value in &generator.state {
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

        let mut scope = Scope::new(&[]);
        let names = generator.state.iter().map(|value| value.name.as_str());
        let members: Vec<String> = names.clone().map(|name| scope.claim(snake(name))).collect();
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
        code.line("}");
        self.member_impls("state", "State", &members, names, code);
    }
}
