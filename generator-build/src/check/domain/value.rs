//! What the compiler knows of a value: the cases that it may be.

use std::rc::Rc;

use super::handles::{Column, PoolId};
use super::lengths::Lengths;
use crate::document::{GeneratorId, Scalar, ScalarValue};
use crate::ir::Literal;

/// A value with more possibilities than this is unknown.
pub const MOST_CASES: usize = 256;
/// A computed text that is longer than this is unknown.
pub const LONGEST_TEXT: usize = 4096;
/// A value that weighs more is unknown. A collection weighs twice its items, so this also keeps
/// values shallow enough to compare and to drop by recursion.
const MOST_WEIGHT: usize = 16_384;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value {
    /// Sorted and distinct. Every value that can come is one of them.
    cases: Rc<[Case]>,
    weight: usize,
    /// It may not be there at all. Only a guarded read gives such a value.
    pub missing: bool,
    /// Some cases may be impossible, so that one that fails proves nothing unless all do.
    pub loose: bool,
    /// A bit for each variable that it was made from. Values that share one vary together.
    pub origins: u64,
    /// Its cases include every value of these columns.
    pub held: Option<Rc<[Held]>>,
}

/// A column of some entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Held {
    pub pool: PoolId,
    pub column: Column,
    /// A fallback may have replaced its false values.
    pub is_sifted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Case {
    Constant(Constant),
    /// Some text, number or boolean.
    Scalar,
    /// Any one of these entries.
    Entry(PoolId),
    /// The `tags` of any one of these entries.
    Tags(PoolId),
    /// A word that a Markov list invented, with the tags that were asked for.
    Word(TagNames),
    /// The `tags` of such a word.
    WordTags(Rc<[Rc<str>]>),
    Record(GeneratorId),
    Map(GeneratorId),
    Sequence(Rc<[Value]>),
    /// A sequence whose length is not known.
    SequenceOf {
        item: Value,
        never_empty: bool,
        lengths: Lengths,
    },
    /// Its keys are distinct.
    Mapping(Rc<[(Rc<str>, Value)]>),
    /// A nested table's stack, which has a text.
    Stack(Rc<[(Rc<str>, Value)]>),
    /// `state` or `previous`, of which the first `given` values are sure to be there.
    State {
        generator: GeneratorId,
        given: usize,
    },
    /// `previous` on a first draw.
    NoState(GeneratorId),
    Unknown,
}

/// `None` where they are not known.
pub type TagNames = Option<Rc<[Rc<str>]>>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Constant {
    Null,
    Bool(bool),
    Int(i64),
    /// The bits of a float, which have an order.
    Float(u64),
    Text(Rc<str>),
}

impl Value {
    pub fn unknown() -> Self {
        Case::Unknown.into()
    }

    pub fn scalar() -> Self {
        Case::Scalar.into()
    }

    pub fn text(text: impl Into<Rc<str>>) -> Self {
        Constant::Text(text.into()).into()
    }

    /// What is certainly not there.
    pub fn absent() -> Self {
        Self::of([]).or_missing()
    }

    pub fn of(cases: impl IntoIterator<Item = Case>) -> Self {
        let mut union = Union::default();
        for case in cases {
            union.add_case(case);
        }
        union.finish()
    }

    fn from_sorted(cases: Rc<[Case]>) -> Self {
        let weight = cases.iter().map(Case::weight).sum();
        if weight > MOST_WEIGHT {
            return Self::unknown();
        }
        Self {
            cases,
            weight,
            missing: false,
            loose: false,
            origins: 0,
            held: None,
        }
    }

    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// What it costs to handle.
    pub fn weight(&self) -> usize {
        self.weight
    }

    /// The constant that it always is.
    pub fn as_constant(&self) -> Option<&Constant> {
        match self.cases() {
            [Case::Constant(constant)] if !self.missing => Some(constant),
            _ => None,
        }
    }

    /// Whether it is always `[]`.
    pub fn is_empty_sequence(&self) -> bool {
        matches!(self.cases(), [Case::Sequence(items)] if items.is_empty())
    }

    /// The cases that are known texts.
    pub fn known_texts(&self) -> impl Iterator<Item = &Rc<str>> {
        self.cases.iter().filter_map(|case| match case {
            Case::Constant(Constant::Text(text)) => Some(text),
            _ => None,
        })
    }

    pub fn or_missing(mut self) -> Self {
        self.missing = true;
        self
    }

    pub fn loosened(mut self, loose: bool) -> Self {
        self.loose |= loose;
        self
    }

    /// Notes that it was made from `source`.
    pub fn derived_from(mut self, source: &Self) -> Self {
        self.origins |= source.origins;
        self.loosened(source.loose)
    }

    /// Notes that it was made from each case of each of `sources` with each of the others'.
    pub fn combining<'v>(mut self, sources: impl IntoIterator<Item = &'v Self>) -> Self {
        let mut origins = 0;
        for source in sources
            .into_iter()
            .filter(|source| source.as_constant().is_none())
        {
            self.loose |= source.loose || origins & source.origins != 0;
            origins |= source.origins;
        }
        self.origins |= origins;
        self
    }

    /// The same value without the cases that `keep` refuses, where it is there.
    pub fn retaining(&self, keep: impl Fn(&Case) -> bool) -> Self {
        let kept = self
            .cases
            .iter()
            .filter(|case| keep(case))
            .cloned()
            .collect();
        let sifted = |&held: &Held| Held {
            is_sifted: true,
            ..held
        };
        Self {
            held: (self.held.as_ref()).map(|held| held.iter().map(sifted).collect()),
            ..Self::from_sorted(kept).derived_from(self)
        }
    }

    /// The same value with more cases than one may keep: only for a check to look through.
    pub fn with_examples(&self, examples: impl Iterator<Item = Case>) -> Self {
        let mut cases: Vec<Case> = examples.chain(self.cases.iter().cloned()).collect();
        cases.sort();
        cases.dedup();
        Self {
            cases: cases.into(),
            ..self.clone()
        }
    }

    /// A value with at most `most` cases: some of its constants, and `Scalar` for the others.
    ///
    /// A check fails at the ends of a range or near zero, so those are the ones that are kept.
    pub fn sampled(&self, most: usize) -> Self {
        let cases = self.cases();
        let known = cases.partition_point(|case| matches!(case, Case::Constant(_)));
        if cases.len() <= most || known == 0 {
            return self.clone();
        }
        let is_small = |case: &&Case| matches!(case, Case::Constant(Constant::Int(-1..=2)));
        let small = cases.iter().filter(is_small).take(most / 4);
        let end = (most / 3).clamp(1, known);
        let ends = cases[..end].iter().chain(&cases[known - end..]);
        Self::of(small.chain(ends).cloned().chain([Case::Scalar])).derived_from(self)
    }

    /// Any of these numbers, which can all come. With `has_others`, so can more.
    pub fn of_numbers(numbers: impl Iterator<Item = i64>, has_others: bool) -> Self {
        let cases = numbers.map(|number| Case::Constant(Constant::Int(number)));
        let all = Self::of(has_others.then_some(Case::Scalar)).with_examples(cases);
        let kept = if all.cases.len() > MOST_CASES {
            all.sampled(MOST_CASES / 8)
        } else {
            all
        };
        Self::from_sorted(kept.cases)
    }
}

impl From<Case> for Value {
    fn from(case: Case) -> Self {
        Self::from_sorted(Rc::new([case]))
    }
}

impl From<Constant> for Value {
    fn from(constant: Constant) -> Self {
        Case::Constant(constant).into()
    }
}

impl FromIterator<Value> for Value {
    /// Any one of the values.
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> Self {
        let mut union = Union::default();
        for value in values {
            union.add(&value);
        }
        union.finish()
    }
}

impl Case {
    /// If it is a sequence.
    pub fn lengths(&self) -> Option<Lengths> {
        match self {
            Self::Sequence(items) => Some(Lengths::exactly(items.len())),
            Self::SequenceOf { lengths, .. } => Some(*lengths),
            _ => None,
        }
    }

    fn weight(&self) -> usize {
        1 + match self {
            Self::Constant(Constant::Text(text)) => text.len().min(LONGEST_TEXT) / 64,
            Self::Sequence(items) => 2 * items.iter().map(Value::weight).sum::<usize>(),
            Self::Word(Some(tags)) | Self::WordTags(tags) => tags.len(),
            Self::SequenceOf { item, .. } => 2 * item.weight,
            Self::Mapping(pairs) | Self::Stack(pairs) => {
                2 * pairs.iter().map(|(_, value)| value.weight).sum::<usize>()
            }
            _ => 0,
        }
    }
}

impl Constant {
    /// How it prints. A float is left to the engine.
    pub fn printed(&self) -> Option<Rc<str>> {
        match self {
            Self::Null | Self::Bool(false) => Some("".into()),
            Self::Bool(true) => Some("1".into()),
            Self::Int(whole) => Some(whole.to_string().into()),
            Self::Float(_) => None,
            Self::Text(text) => Some(text.clone()),
        }
    }

    pub fn is_true(&self) -> bool {
        match self {
            Self::Null => false,
            Self::Bool(truth) => *truth,
            Self::Int(whole) => *whole != 0,
            Self::Float(bits) => f64::from_bits(*bits) != 0.0,
            Self::Text(text) => !matches!(&**text, "" | "0"),
        }
    }
}

impl From<&Literal> for Constant {
    fn from(literal: &Literal) -> Self {
        match literal {
            Literal::Null => Self::Null,
            Literal::Bool(truth) => Self::Bool(*truth),
            Literal::Int(whole) => Self::Int(*whole),
            Literal::Float(number) => Self::Float(number.to_bits()),
            Literal::Text(text) => Self::Text(text.as_str().into()),
        }
    }
}

impl From<&Scalar> for Constant {
    fn from(scalar: &Scalar) -> Self {
        match scalar.value {
            ScalarValue::Text
            | ScalarValue::Dice
            | ScalarValue::Entry { .. }
            | ScalarValue::Structure(_) => Self::Text(scalar.text.value.clone()),
            ScalarValue::Int(whole) => Self::Int(whole),
            ScalarValue::Float(number) => Self::Float(number.to_bits()),
            ScalarValue::Bool(truth) => Self::Bool(truth),
        }
    }
}

/// Gathers values into one that may be any of them, in bounded memory.
#[derive(Default)]
pub struct Union {
    cases: Vec<Case>,
    /// What replaced the cases when they were too many: `Scalar`, or `Unknown`.
    overflow: Option<Case>,
    missing: bool,
    loose: bool,
    origins: u64,
    held: Vec<Held>,
}

impl Union {
    pub fn add(&mut self, value: &Value) {
        self.missing |= value.missing;
        self.loose |= value.loose;
        self.origins |= value.origins;
        if let Some(held) = &value.held {
            self.held
                .extend(held.iter().take(MOST_CASES - self.held.len()));
        }
        for case in value.cases() {
            self.add_case(case.clone());
        }
    }

    pub fn add_case(&mut self, case: Case) {
        match (&self.overflow, &case) {
            (Some(Case::Unknown), _) | (Some(_), Case::Constant(_)) => {}
            _ if self.cases.last() == Some(&case) => {}
            _ => self.cases.push(case),
        }
        if self.cases.len() > 2 * MOST_CASES {
            self.compact();
        }
    }

    fn compact(&mut self) {
        self.cases.sort();
        self.cases.dedup();
        if self.cases.len() > MOST_CASES {
            self.cases.retain(|case| !matches!(case, Case::Constant(_)));
            self.overflow = Some(Case::Scalar);
        }
        if self.cases.len() > MOST_CASES {
            self.cases.clear();
            self.overflow = Some(Case::Unknown);
        }
    }

    pub fn finish(mut self) -> Value {
        self.compact();
        if let Some(overflow) = self.overflow
            && let Err(place) = self.cases.binary_search(&overflow)
        {
            self.cases.insert(place, overflow);
        }
        Value {
            missing: self.missing,
            loose: self.loose,
            origins: self.origins,
            held: (!self.held.is_empty()).then(|| self.held.into()),
            ..Value::from_sorted(self.cases.into())
        }
    }
}

/// Every way to take one item of each of `choices`, unless there are too many ways.
pub fn combinations<T: Clone>(choices: &[Vec<T>]) -> Option<Vec<Vec<T>>> {
    let count = choices.iter().try_fold(1, |count, items| {
        Some(count * items.len()).filter(|&count| count <= MOST_CASES)
    })?;
    let combination = |mut number: usize| {
        let take = |items: &Vec<T>| {
            let item = items[number % items.len()].clone();
            number /= items.len();
            item
        };
        choices.iter().map(take).collect()
    };
    Some((0..count).map(combination).collect())
}
