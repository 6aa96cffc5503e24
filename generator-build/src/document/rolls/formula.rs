//! Reads formulas, and the variables that they name.

use std::borrow::Cow;
use std::collections::HashSet;
use std::ops::Range;

use generator_core::__private::dice::{Compiled, compile, is_variable_name};
use generator_core::dice::{Number, ParseError};

use crate::document::{Formula, Keys, Named, Reader, Text, normalize};
use crate::finding::Code;
use crate::source::Node;

/// Compiles a formula with its names in NFC, as keys are. An error's range is in `text` as typed.
pub(crate) fn compile_formula(text: &str) -> Result<Compiled, ParseError> {
    let as_typed = compile(text)?;
    Ok(match normalize(text) {
        Cow::Borrowed(_) => as_typed,
        Cow::Owned(composed) => compile(&composed).unwrap_or(as_typed),
    })
}

impl Reader<'_> {
    pub(super) fn formula(&mut self, node: &Node) -> Option<Formula> {
        let text = self.text(node, "a formula")?;
        self.formula_within(&text, 0..text.trim_end().len())
    }

    pub(super) fn formula_within(&mut self, text: &Text, range: Range<usize>) -> Option<Formula> {
        match compile_formula(&text[range.clone()]) {
            Ok(compiled) => Some(Formula {
                text: text.clone(),
                range,
                compiled,
            }),
            Err(error) => {
                let within = range.start + error.range().start..range.start + error.range().end;
                self.findings
                    .report(Code::BadDice, text.at(within), error.to_string())
                    .help(error.help());
                None
            }
        }
    }

    /// A formula, or a variable without its `@`.
    pub(super) fn alias(&mut self, node: &Node) -> Option<Formula> {
        if let Node::Scalar(text) = node
            && is_variable_name(text)
            && !starts_as_formula(text)
            && let Ok(compiled) = compile_formula(&format!("@{text}"))
        {
            return Some(Formula {
                text: text.clone(),
                range: 0..text.len(),
                compiled,
            });
        }
        self.formula(node)
    }

    pub(super) fn number(&mut self, node: &Node) -> Option<Number> {
        let Node::Scalar(text) = node else {
            return self.wrong_type(node, "this value", "a number");
        };
        match text.as_str() {
            "true" => Some(true.into()),
            "false" => Some(false.into()),
            _ => text.parse().ok().or_else(|| {
                self.wrong_type_with(
                    node,
                    "this value",
                    "a number",
                    "write it like `2`, `-1.5` or `2/3`",
                )
            }),
        }
    }

    /// A variable's name, which may be written with its `@`.
    pub(super) fn variable_name(&mut self, text: &Text) -> Option<Text> {
        let name = normalize(text.strip_prefix('@').unwrap_or(text));
        if is_variable_name(&name) {
            return Some(Text {
                value: name.into(),
                ..text.clone()
            });
        }
        self.findings
            .report(
                Code::BadName,
                text,
                format!("`{text}` cannot be a formula's variable"),
            )
            .help("such a name is letters, digits and `_`, in parts joined by dots");
        None
    }

    /// The mapping under `key`, whose keys are variables. `gear: {bonus: 1}` is `gear.bonus: 1`.
    pub(super) fn by_variable<T>(
        &mut self,
        keys: &Keys<'_>,
        key: &str,
        read: fn(&mut Self, &Node) -> Option<T>,
    ) -> Vec<Named<T>> {
        let mut open = vec![(String::new(), self.pairs_of(keys, key).iter())];
        let (mut found, mut seen) = (Vec::new(), HashSet::new());
        while let Some((prefix, pairs)) = open.last_mut() {
            let Some(pair) = pairs.next() else {
                open.pop();
                continue;
            };
            let Some(part) = self.variable_name(&pair.key) else {
                continue;
            };
            let name = Text {
                value: format!("{prefix}{part}").into(),
                ..part
            };
            if let Node::Mapping(_, inner) = &pair.value {
                open.push((format!("{name}."), inner.iter()));
            } else if !seen.insert(name.value.clone()) {
                self.findings
                    .report(
                        Code::DuplicateKey,
                        &name,
                        format!("`{key}` gives `{name}` twice"),
                    )
                    .help("keep one of them");
            } else if let Some(value) = read(self, &pair.value) {
                found.push(Named { name, value });
            }
        }
        found
    }
}

/// Whether a word is meant as a number or as dice, so that `d0` is refused and not read as `@d0`.
fn starts_as_formula(word: &str) -> bool {
    let sides = word.strip_prefix(['d', 'D']).unwrap_or(word);
    sides.starts_with(|c: char| c.is_ascii_digit()) || is_reserved(word)
}

/// Whether a name reads as a formula. One that needs `x` as a sign, such as `d6x10`, is free to be a name.
pub(super) fn is_reserved(name: &str) -> bool {
    compile(name).is_ok() && !name.to_ascii_lowercase().replace("max", "").contains('x')
}
