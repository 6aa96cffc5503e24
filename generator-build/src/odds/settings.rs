//! Every combination of the values that are given for inputs and the state.

use generator_core::__private::{DECK_PREFIX, Datum};

use super::case::Case;
use super::lottery::text;
use super::solver::Solver;
use crate::document::{GeneratorId, Text, normalize};
use crate::finding::{Code, Findings, Place};

const MOST_CASES: usize = 10_000;

/// The values to try for one input or state value.
pub(crate) struct Setting<'s> {
    /// That of a state value starts with `state.`.
    pub name: &'s str,
    /// It need not, unless an input has the name too.
    pub may_be_state: bool,
    /// Each is a value, or a range such as `1..20`.
    pub values: &'s [String],
    pub places: [Place; 2],
}

/// A range stops once it is too long.
fn alternatives(values: &[String]) -> Vec<String> {
    let expanded = values.iter().flat_map(|value| {
        let ends = value.split_once("..").and_then(|(low, high)| {
            Some(low.trim().parse::<i64>().ok()?..=high.trim().parse().ok()?)
        });
        let alone = ends.is_none().then(|| value.clone());
        ends.into_iter()
            .flatten()
            .map(|it| it.to_string())
            .chain(alone)
    });
    expanded.take(MOST_CASES + 1).collect()
}

/// `given` as the numbers or booleans that it stands for. A clamp does not hide what was asked.
fn as_read(given: &Datum, fitted: Option<Datum>) -> Datum {
    let whole = given.plain_text().and_then(|it| it.parse().ok());
    match (fitted, whole) {
        (Some(Datum::Int(_)) | None, Some(whole)) => Datum::Int(whole),
        (Some(fitted @ (Datum::Float(_) | Datum::Bool(_) | Datum::Sequence(_))), _) => fitted,
        _ => given.clone(),
    }
}

impl Solver<'_> {
    /// Every combination of `settings`, with the last changing fastest. None after a mistake.
    pub fn cases(
        &mut self,
        id: GeneratorId,
        settings: &[Setting<'_>],
        at: &Place,
        findings: &mut Findings,
    ) -> Option<Vec<Case>> {
        let (generator, mut cases) = (&self.documents[id], vec![Case::default()]);
        for setting in settings {
            cases = self.widen(id, &cases, setting, findings)?;
        }
        let is_given = |name: &str| cases[0].inputs.iter().any(|it| it.0 == name);
        if let Some(input) = generator
            .inputs
            .iter()
            .find(|it| it.is_required() && !is_given(&it.name))
        {
            let message = format!(
                "the odds of `{}` depend on its input `{}`",
                generator.header.name, input.name
            );
            (findings.report(Code::MissingInput, at.clone(), message))
                .help("give it a value, several values, or a range such as `1..20`");
            return None;
        }
        Some(cases)
    }

    fn widen(
        &mut self,
        id: GeneratorId,
        cases: &[Case],
        setting: &Setting<'_>,
        findings: &mut Findings,
    ) -> Option<Vec<Case>> {
        let (generator, written) = (&self.documents[id], normalize(setting.name));
        let [name_place, value_place] = setting.places.clone();
        let is_input = self.program[id]
            .parameters()
            .any(|(_, name)| name == written);
        let name = written.strip_prefix("state.").unwrap_or(&written);
        let input = generator
            .inputs
            .iter()
            .find(|it| is_input && it.name.as_str() == name);
        let is_state = !is_input && (setting.may_be_state || name != written);
        let state = (generator.state.iter()).find(|it| is_state && it.name.as_str() == name);
        if !(is_input
            || state.is_some()
            || is_state && name.starts_with(DECK_PREFIX) && self.program.calls.may_deal(id))
        {
            let known = generator
                .inputs
                .iter()
                .map(|it| &it.name)
                .chain(generator.state.iter().map(|it| &it.name));
            let message = format!(
                "`{}` has no {} `{name}`",
                generator.header.name,
                match (name == written, is_state) {
                    (true, true) => "input or state value",
                    (true, false) => "input",
                    (false, _) => "state value",
                }
            );
            (findings.report(Code::UnknownVariable, name_place, message))
                .suggest(name, known.map(Text::as_str).filter(|it| *it != name))
                .help("name one of its `inputs`, or of its `state`");
            return None;
        }
        let values: Vec<(String, Datum)> = if input.is_some_and(|it| it.many) {
            let items = alternatives(setting.values)
                .into_iter()
                .filter(|it| !it.is_empty());
            vec![(
                format!("[{}]", setting.values.join(", ")),
                Datum::Sequence(items.map(|it| text(&it)).collect()),
            )]
        } else {
            alternatives(setting.values)
                .into_iter()
                .map(|it| (it.clone(), text(&it)))
                .collect()
        };
        if !(1..=MOST_CASES).contains(&(values.len() * cases.len())) {
            let message = format!("`{name}` leaves no case, or makes more than {MOST_CASES}");
            (findings.report(Code::BadSize, value_place, message))
                .help("give it a few values, or a range from the least to the greatest");
            return None;
        }
        let mut typed = Vec::new();
        for (_, value) in &values {
            self.start(id, u64::MAX);
            let fitted = input
                .map(|it| self.input(it, value))
                .or_else(|| state.map(|it| self.fit_state(it, value)));
            if let Some(Ok(None)) = fitted {
                let cause = self.notes.failure.as_deref().unwrap_or("it does not fit");
                (findings.report(Code::BadValue, value_place, cause))
                    .help("give it a value of its type, or a range written like `1..5`");
                return None;
            }
            typed.push(as_read(value, fitted.and_then(Result::ok).flatten()));
        }
        let widened = (cases.iter()).flat_map(|case| {
            values
                .iter()
                .zip(&typed)
                .map(move |value| (case.clone(), value))
        });
        let widened = widened.map(|(mut case, ((shown, value), typed))| {
            if is_input {
                case.inputs.push((name.into(), value.clone()));
            } else {
                case.state = case
                    .state
                    .iter()
                    .cloned()
                    .chain([(name.into(), shown.clone())])
                    .collect();
            }
            case.given
                .push((written.to_string(), shown.clone(), typed.clone()));
            case
        });
        Some(widened.collect())
    }
}
