//! The lists or generators that a name may stand for, and how many results are asked.

use super::Flow;
use super::arguments::{Failures, Operand};
use super::value::{Case, Constant, Value};
use crate::check::names::{Usage, Wanted};
use crate::check::wording::quoted;
use crate::document::Lookup;
use crate::finding::{Code, Place};

pub(super) struct Targets {
    /// Indexes of lists, or of generators.
    pub found: Vec<usize>,
    /// It may stand for others too.
    pub is_open: bool,
    /// The texts of the name.
    pub name: Value,
}

/// A count of results.
pub(super) struct Quantity {
    /// The fewest that may be asked for, or 0 where that is not known.
    pub least: usize,
    pub place: Place,
}

impl Flow<'_, '_> {
    pub(super) fn targets(&mut self, wanted: Wanted, operand: &Operand, usage: Usage) -> Targets {
        let name = self.texts(&operand.value);
        let mut found = Vec::new();
        let mut is_open = name.known_texts().count() < name.cases().len();
        let failures = Failures::among(&name, |text| {
            let lookup = wanted.find(self.documents, text);
            found.extend(lookup.found());
            is_open |= lookup == Lookup::Broken;
            lookup == Lookup::Unknown
        });
        let place = operand.place.clone();
        match failures {
            Some(failures) if failures.always => wanted.report(
                self.documents,
                &failures.texts[0],
                usage,
                place,
                self.findings,
            ),
            Some(failures) => {
                let noun = wanted.noun();
                self.report(Code::SometimesFails, place, format!("on some draws this names no {noun}: {}", failures.listed()))
                    .help(format!("add the missing {noun}s, or keep those values away with `where:` or a condition"));
            }
            None => {}
        }
        is_open |= found.is_empty();
        Targets {
            found,
            is_open,
            name,
        }
    }

    pub(super) fn quantity(&mut self, count: &Operand) -> Quantity {
        let number = |text: &str| text.trim_ascii().parse::<f64>().ok();
        let texts = self.texts(&count.value);
        let is_given =
            |case: &Case| !matches!(case, Case::Constant(Constant::Null | Constant::Bool(_)));
        if count.value.cases().iter().all(is_given)
            && let Some(failures) = Failures::among(&texts, |text| number(text).is_none())
        {
            let (code, message) = if failures.always {
                (
                    Code::WrongArguments,
                    format!("the count {} is not a number", quoted(&failures.texts[0])),
                )
            } else {
                (
                    Code::SometimesFails,
                    format!(
                        "on some draws this count is not a number: {}",
                        failures.listed()
                    ),
                )
            };
            self.report(code, count.place.clone(), message)
                .help("give a whole number; for dice, write `roll('1d4')`");
        }
        let is_mapping = |case: &Case| matches!(case, Case::Mapping(_));
        if count.value.cases().iter().all(is_mapping) {
            self.report(
                Code::WrongArguments,
                count.place.clone(),
                "the second argument is a count, and this is a mapping",
            )
            .help("name the argument: `where: {…}` on `pick`, `with: {…}` on `generate`");
        }
        let wholes = texts.cases().iter().map(|case| match case {
            Case::Constant(Constant::Text(text)) => text.parse().unwrap_or(0),
            _ => 0,
        });
        Quantity {
            least: wholes.min().unwrap_or(0),
            place: count.place.clone(),
        }
    }
}
