//! States and inputs to draw a generator with.

use crate::chooser::Chooser;
use crate::lists::THING_IDS;
use crate::template::Type;
use crate::words::{NAMES, ODD_TEXTS, PLACES};
use crate::{Generator, Parameter};

#[rustfmt::skip]
const ODD_NUMBERS: &[&str] = &[
    "9223372036854775807", "-9223372036854775808", "9223372036854775808", "4294967296", "2147483648", "-100000",
    "1e308", "NaN", "-0", "+4", " 4", "4 ", "4.0", "0.1", "3 rats", "true",
];
const ODD_WORDS: &[&str] = &["Forest", "forest ", "desert", "tRUE", "yes", "null"];

/// Names with their values, as texts: what `--state` and `--input` take.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sample {
    /// The incoming state.
    pub state: Vec<(String, String)>,
    /// The inputs.
    pub inputs: Vec<(String, String)>,
}

impl Generator {
    /// Values that its templates expect. Some that may be left out are.
    #[must_use]
    pub fn valid_sample(&self, seed: u64) -> Sample {
        let mut chooser = Chooser::new(seed, &format!("valid {}", self.name));
        let mut values = |parameters: &[Parameter]| {
            let values = parameters.iter().filter_map(|parameter| {
                let is_given = !parameter.is_optional || !chooser.one_in(4);
                is_given.then(|| (parameter.name.clone(), valid(&mut chooser, parameter)))
            });
            values.collect()
        };
        Sample {
            state: values(&self.state),
            inputs: values(&self.inputs),
        }
    }

    /// A valid sample in which one or two values are missing, huge or unexpected. They may not
    /// even fit their declared types.
    #[must_use]
    pub fn odd_sample(&self, seed: u64) -> Sample {
        let mut chooser = Chooser::new(seed, &format!("odd {}", self.name));
        let mut sample = self.valid_sample(seed);
        let parameters = self.state.iter().chain(&self.inputs);
        let parameters: Vec<_> = parameters.enumerate().collect();
        let count = chooser.between(1, 2);
        for (index, parameter) in chooser.several(count, &parameters) {
            let values = if index < self.state.len() {
                &mut sample.state
            } else {
                &mut sample.inputs
            };
            values.retain(|(name, _)| *name != parameter.name);
            values.extend(odd(&mut chooser, parameter).map(|it| (parameter.name.clone(), it)));
        }
        sample
    }
}

fn valid(chooser: &mut Chooser, parameter: &Parameter) -> String {
    let choices: &[&str] = match parameter.used_as {
        Type::Int => &["0", "1", "2", "3", "5", "6", "9", "12", "40", "-1", "-7"],
        Type::Float => &["0", "0.5", "1", "2.25", "-1.5", "10.1"],
        Type::Bool => &["true", "false"],
        Type::Place => PLACES,
        Type::Thing => THING_IDS,
        Type::Name => NAMES,
        _ => &["owl", "old harbour", "épée", "Hydre", "an heir"],
    };
    chooser.one_of(choices).into()
}

fn odd(chooser: &mut Chooser, parameter: &Parameter) -> Option<String> {
    let is_number = matches!(parameter.used_as, Type::Int | Type::Float);
    Some(match chooser.between(0, 9) {
        0 => return None,
        1 => "long ".repeat(chooser.one_of(&[60, 204, 205])),
        2..4 => chooser.one_of(ODD_WORDS).into(),
        4 => chooser.one_of(ODD_NUMBERS).into(),
        5..9 if is_number => chooser.one_of(ODD_NUMBERS).into(),
        _ => chooser.one_of(ODD_TEXTS).into(),
    })
}
