//! Reads numbers, which are dice formulas, and conditions, which are expressions.

use std::rc::Rc;

use generator_core::__private::dice::{Slip, is_variable_name};

use crate::document::reader::whole_number;
use crate::document::{
    Count, Exact, Keys, Reader, Rule, Spanned, TemplateId, Text, compile_formula,
};
use crate::finding::{Code, Findings};
use crate::source::Node;

impl Reader<'_> {
    /// Reads those of `when`, `chance` and `weight` that `keys` has.
    pub(super) fn rule(&mut self, keys: &Keys<'_>) -> Rule {
        Rule {
            when: keys
                .optional("when")
                .and_then(|node| self.expression(node, "`when`")),
            chance: keys.optional("chance").and_then(|node| self.chance(node)),
            weight: keys
                .optional("weight")
                .and_then(|node| self.exact_weight(node)),
            roll: None,
        }
    }

    /// An expression without braces.
    pub(super) fn expression(&mut self, node: &Node, what: &str) -> Option<TemplateId> {
        let text = self.text(node, what)?;
        if let Some(inside) = text.trim().strip_prefix("{{") {
            let bare = inside.strip_suffix("}}").unwrap_or(inside).trim();
            self.findings
                .report(
                    Code::TemplateSyntax,
                    &text,
                    format!("{what} is an expression, without braces"),
                )
                .help(format!("write `{bare}`"));
            return None;
        }
        let id = self.add_template(text);
        self.documents.expressions.insert(id);
        Some(id)
    }

    /// A whole number or a formula, in a key where a slip is an error.
    pub(super) fn quantity(&mut self, keys: &Keys<'_>, key: &str) -> Option<Count> {
        let text = self.text(keys.optional(key)?, &format!("`{key}`"))?;
        let whole = whole_number(&text);
        if let Some(value) = whole.and_then(|it| it.try_into().ok()) {
            return Some(Count::Fixed(Spanned {
                value,
                span: text.span,
            }));
        }
        let is_fraction = whole.is_none() && text.contains('.') && text.parse::<f64>().is_ok();
        if is_fraction || key != "modifier" && whole.is_some_and(i64::is_negative) {
            self.findings
                .report(Code::BadValue, &text, format!("`{key}` cannot be `{text}`"))
                .help(
                    "write a whole number or dice; for what comes only sometimes, add a `chance`",
                );
            return None;
        }

        is_spelled_as_formula(&text, Code::BadDice, self.findings).then_some(Count::Dice(text))
    }

    fn exact_weight(&mut self, node: &Node) -> Option<Exact> {
        let text = self.text(node, "a weight")?;
        // A formula's numbers end at a billion, and a plain weight does not.
        let whole = whole_number(&text).filter(|&it| it > 0);
        let formula = whole.map_or_else(|| text.to_string(), spelled_large);
        self.exact(&text, &formula, "a weight", Code::BadWeight)
    }

    pub(super) fn chance(&mut self, node: &Node) -> Option<Exact> {
        let text = self.text(node, "a chance")?;
        let percentage = text.trim_end().strip_suffix('%').map(str::trim_end);
        let formula = match percentage {
            None if text.eq_ignore_ascii_case("always") => "1",
            _ => percentage.unwrap_or(&text),
        };
        let mut chance = self.exact(&text, formula, "a chance", Code::BadChance)?;
        if percentage.is_some() {
            chance = self.exact(
                &text,
                &format!("({formula}) / 100"),
                "a chance",
                Code::BadChance,
            )?;
        }
        if let Ok(value) = chance.compiled.program().exact(&mut |_| None)
            && !(0.into()..=1.into()).contains(&value)
        {
            self.findings
                .report(
                    Code::BadChance,
                    &text,
                    format!("a chance is from 0 to 1, but this is `{text}`"),
                )
                .help("write it like `5%`, `1/200`, `0.3` or `always`");
            return None;
        }
        Some(chance)
    }

    /// Compiles `formula`, which is all of `text` or stands for it.
    pub(super) fn exact(
        &mut self,
        text: &Text,
        formula: &str,
        what: &str,
        code: Code,
    ) -> Option<Exact> {
        if !is_spelled_as_formula(text, code, self.findings) {
            return None;
        }
        let (place, message, help) = match compile_formula(formula) {
            Err(error) => {
                let respelled = with_at_signs(formula);
                let help = match compile_formula(&respelled) {
                    _ if formula.contains("=>") => {
                        "to weigh the entries of a pick, write `weight_by`".to_owned()
                    }
                    Ok(_) => format!("a formula's variables start with `@`: write `{respelled}`"),
                    Err(_) => error.help().to_owned(),
                };
                let place = if text.starts_with(formula) {
                    text.at(error.range())
                } else {
                    text.into()
                };
                (place, format!("{what} cannot be `{text}`: {error}"), help)
            }
            Ok(compiled) if compiled.program().has_dice() => (
                text.into(),
                format!("{what} draws nothing, so it cannot have dice or a range"),
                "roll them under `vars`, and read that variable here with `@`".to_owned(),
            ),
            Ok(compiled) => match compiled.program().exact(&mut |_| None) {
                Err(error) if !compiled.program().has_variables() => (
                    text.into(),
                    format!("{what} cannot be `{text}`: {error}"),
                    "write a smaller or simpler number".to_owned(),
                ),
                _ => {
                    return Some(Exact {
                        text: text.clone(),
                        compiled: Rc::new(compiled),
                    });
                }
            },
        };
        self.findings.report(code, place, message).help(help);
        None
    }
}

/// An expression as a formula would spell it: `luck + 1` gives `@luck + 1`.
pub(crate) fn with_at_signs(expression: &str) -> String {
    let is_of_a_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '.' | '@');
    let mut respelled = String::new();
    for piece in expression
        .trim()
        .split_inclusive(|letter| !is_of_a_word(letter))
    {
        let word = piece.trim_end_matches(|letter| !is_of_a_word(letter));
        let is_variable = word.starts_with(char::is_alphabetic)
            && is_variable_name(word)
            && !piece.ends_with('(')
            && !matches!(word, "and" | "or" | "not")
            && compile_formula(word).is_err();
        respelled.extend([if is_variable { "@" } else { "" }, piece]);
    }
    respelled
}

fn spelled_large(number: i64) -> String {
    const BILLION: i64 = 1_000_000_000;
    match number / BILLION {
        0 => number.to_string(),
        billions => format!(
            "({}) * {BILLION} + {}",
            spelled_large(billions),
            number % BILLION
        ),
    }
}

/// Reports a template or a range with a dash. Other mistakes are the formula's own.
pub(crate) fn is_spelled_as_formula(text: &Text, code: Code, findings: &mut Findings) -> bool {
    let compiled = compile_formula(text).ok();
    let (message, help) = match compiled.as_ref().and_then(|it| it.program().slip()) {
        Some(Slip::Range(low, high)) => (
            format!("`{text}` is a subtraction, and not a range"),
            format!("write `{low}..{high}`"),
        ),
        _ if text.contains("{{") => (
            "a number is a dice formula, and not a template".to_owned(),
            format!(
                "write `{}`",
                with_at_signs(&text.replace("{{", "").replace("}}", ""))
            ),
        ),
        _ => return true,
    };
    findings.report(code, text, message).help(help);
    false
}
