//! Gives a refusal its place, and the values with which a draw gets there.

use generator_core::__private::Datum;

use super::Specializer;
use crate::finding::Place;
use crate::native::facts::Fact;
use crate::native::refusal::Refusal;
use crate::native::routine::Range;
use crate::native::value::Value;

/// More would hide the rest of the message.
const MOST_VALUES: usize = 4;
const MOST_LETTERS: usize = 40;

impl Specializer<'_> {
    /// Nothing changes if an operation inside has been blamed already.
    pub(super) fn blame(&mut self, mut refusal: Refusal, place: impl Into<Place>) -> Refusal {
        if self.context.is_total && refusal.trace.place.is_none() {
            let known = self.builder.facts.len();
            let witness = refusal.trace.witness.iter();
            (self.builder.facts)
                .extend(witness.map(|&(local, it)| Fact::Within(local, Range::new(it, it))));
            refusal.trace.values = self.pinned_variables();
            self.builder.facts.truncate(known);
        }
        refusal.at(place)
    }

    /// Each variable that varies from draw to draw, and has one value here.
    fn pinned_variables(&mut self) -> Vec<String> {
        let mut pinned: Vec<(&Value, String)> = Vec::new();
        let (function, variables) = (self.frame.function, self.frame.variables.clone());
        for (&variable, value) in &variables {
            let name = &function[variable].name;
            let is_told = pinned.iter().any(|(other, _)| *other == value);
            if value.as_constant().is_none()
                && !is_told
                && !name.is_empty()
                && let Ok(settled) = self.settle(value)
                && let Some(spelled) = settled.as_constant().and_then(|it| self.spell_datum(it))
            {
                pinned.push((value, format!("`{name}` is {spelled}")));
            }
        }
        pinned
            .into_iter()
            .take(MOST_VALUES)
            .map(|(_, it)| it)
            .collect()
    }

    fn spell_datum(&self, datum: &Datum) -> Option<String> {
        let quoted = |text: &str| match text.char_indices().nth(MOST_LETTERS) {
            Some((end, _)) => format!("{:?}…", &text[..end]),
            None => format!("{text:?}"),
        };
        Some(match datum {
            Datum::Undefined | Datum::Null => "left out".into(),
            Datum::Bool(truth) => truth.to_string(),
            &Datum::Entry { list, index } => quoted(self.evaluator().entry_text(list, index)),
            other => (other.as_int().map(|it| it.to_string()))
                .or_else(|| Some(quoted(&other.plain_text()?)))?,
        })
    }
}
