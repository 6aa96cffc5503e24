//! A random value, described by its parts.
//!
//! The parts are independent, even where they are one node. The chances of a lottery's values add
//! up to its weight, and what is missing to 1 is the chance that the draw fails.

use std::rc::Rc;

use generator_core::__private::{Builtin, Compound, Datum, Markup};

use super::weight::Weight;
use crate::document::GeneratorId;
use crate::source::Span;

/// A chain as short as this is copied into one that holds it, which keeps lotteries low.
const SHORT_CHAIN: usize = 256;

#[derive(Clone)]
pub(super) enum Lottery {
    Sure(Datum),
    Random(Rc<Node>),
}

#[expect(
    clippy::struct_excessive_bools,
    reason = "each is a fact about all its values"
)]
pub(super) struct Node {
    pub form: Form,
    /// The row or the template that gives it.
    pub row: Option<Span>,
    weight: Weight,
    height: u32,
    is_text: bool,
    may_be_null: bool,
    is_sequence: bool,
    /// Whether its own items may be merged.
    has_merging: bool,
}

pub(super) type Branch = (Weight, Lottery);

pub(super) enum Form {
    /// With no branch, the draw fails. No other lottery holds such a one.
    Choice(Vec<Branch>),
    Record {
        is_stack: bool,
        fields: Vec<(Datum, Lottery)>,
    },
    /// A sequence of one item.
    One(Lottery),
    /// Sequences, end to end.
    Chain(Vec<Lottery>),
    /// As many of a sequence, each drawn afresh.
    Repeat(Lottery, u64),
    /// A sequence of stacks, with the equal ones added up.
    Merged(Lottery),
    /// A sequence of texts, joined.
    Joined(Lottery),
    Filtered(Lottery, TextFilter),
}

/// One that takes any text and gives a text.
#[derive(Clone, Copy)]
pub(super) struct TextFilter {
    pub builtin: Builtin,
    pub markup: Option<Markup>,
    /// Whose language it follows.
    pub generator: GeneratorId,
}

impl Lottery {
    pub fn failed() -> Self {
        Self::new(Form::Choice(Vec::new()), None)
    }

    pub fn sure_or_failed(datum: Option<Datum>) -> Self {
        datum.map_or_else(Self::failed, Self::Sure)
    }

    pub fn empty() -> Self {
        Self::Sure(Datum::Sequence([].into()))
    }

    pub fn choice(mut branches: Vec<Branch>) -> Self {
        branches.retain(|(_, it)| !it.is_failed());
        match branches.pop_if(|_| true) {
            Some((Weight::ONE, only)) if branches.is_empty() => only,
            last => {
                branches.extend(last);
                Self::new(Form::Choice(branches), None)
            }
        }
    }

    pub fn scaled(self, weight: Weight) -> Self {
        Self::choice(vec![(weight, self)])
    }

    pub fn in_row(self, row: Span) -> Self {
        if self.is_failed() {
            return self;
        }
        Self::new(Form::Choice(vec![(Weight::ONE, self)]), Some(row))
    }

    pub fn record(fields: Vec<(Datum, Self)>) -> Self {
        let pairs = fields
            .iter()
            .map(|(key, value)| Some([key.clone(), value.as_sure()?.clone()]));
        match pairs.collect() {
            Some(pairs) => Self::Sure(Datum::Mapping(pairs)),
            None => Self::new(
                Form::Record {
                    is_stack: false,
                    fields,
                },
                None,
            ),
        }
    }

    pub fn stack(fields: Vec<(Datum, Self)>, row: Option<Span>) -> Self {
        Self::new(
            Form::Record {
                is_stack: true,
                fields,
            },
            row,
        )
    }

    pub fn one(self) -> Self {
        match self {
            Self::Sure(item) => Self::Sure(Datum::Sequence([item].into())),
            random @ Self::Random(_) => Self::new(Form::One(random), None),
        }
    }

    pub fn chain(sequences: impl IntoIterator<Item = Self>) -> Self {
        let mut parts = Vec::new();
        for sequence in sequences {
            match sequence.form() {
                Some(Form::Chain(inner)) if inner.len() <= SHORT_CHAIN => {
                    parts.extend_from_slice(inner);
                }
                _ if sequence.is_empty() => {}
                _ => parts.push(sequence),
            }
        }
        if parts.len() == 1 {
            return parts.remove(0);
        }
        match parts.iter().map(Self::as_sure).collect::<Option<Vec<_>>>() {
            Some(sure) => Self::Sure(Datum::Sequence(
                sure.into_iter().flat_map(items_of).cloned().collect(),
            )),
            None => Self::new(Form::Chain(parts), None),
        }
    }

    pub fn repeated(self, times: u64) -> Self {
        match times {
            0 => Self::empty(),
            1 => self,
            _ => Self::new(Form::Repeat(self, times), None),
        }
    }

    pub fn of(form: Form) -> Self {
        Self::new(form, None)
    }

    fn new(form: Form, row: Option<Span>) -> Self {
        let product = |parts: &mut dyn Iterator<Item = &Self>| {
            parts.fold(Weight::ONE, |all, it| all * it.weight())
        };
        let weight = match &form {
            Form::Choice(branches) => {
                Weight::sum(branches.iter().map(|(weight, it)| *weight * it.weight()))
                    .unwrap_or(Weight::of(0.0))
            }
            Form::Repeat(each, times) => each.weight().pow(*times),
            _ => product(&mut form.parts()),
        };
        let (mut height, is_choice) = (0, matches!(form, Form::Choice(_)));
        let (mut is_text, mut is_sequence, mut may_be_null) = (is_choice, is_choice, false);
        let mut has_merging = matches!(form, Form::Merged(_));
        for part in form.parts() {
            if part.is_failed() {
                return Self::failed();
            }
            height = height.max(part.height() + 1);
            is_text &= part.is_text();
            is_sequence &= part.is_sequence();
            has_merging |= !matches!(form, Form::One(_)) && part.has_merging();
            may_be_null |= is_choice && part.may_be_null();
        }
        is_text |= matches!(form, Form::Joined(_) | Form::Filtered(..));
        is_sequence |= matches!(
            form,
            Form::One(_) | Form::Chain(_) | Form::Repeat(..) | Form::Merged(_)
        );
        Self::Random(Rc::new(Node {
            form,
            row,
            weight,
            height,
            is_text,
            may_be_null,
            is_sequence,
            has_merging,
        }))
    }

    pub fn form(&self) -> Option<&Form> {
        self.node().map(|node| &node.form)
    }

    pub fn node(&self) -> Option<&Rc<Node>> {
        match self {
            Self::Sure(_) => None,
            Self::Random(node) => Some(node),
        }
    }

    pub const fn as_sure(&self) -> Option<&Datum> {
        match self {
            Self::Sure(datum) => Some(datum),
            Self::Random(_) => None,
        }
    }

    pub fn weight(&self) -> Weight {
        self.node().map_or(Weight::ONE, |node| node.weight)
    }

    pub fn height(&self) -> u32 {
        self.node().map_or(0, |node| node.height)
    }

    pub fn is_failed(&self) -> bool {
        matches!(self.form(), Some(Form::Choice(branches)) if branches.is_empty())
    }

    /// Whether it is sure to be a sequence with no item.
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Sure(Datum::Sequence(items)) if items.is_empty())
    }

    pub fn is_text(&self) -> bool {
        self.node()
            .map_or(matches!(self, Self::Sure(Datum::Text(_))), |node| {
                node.is_text
            })
    }

    pub fn is_sequence(&self) -> bool {
        self.node()
            .map_or(matches!(self, Self::Sure(Datum::Sequence(_))), |node| {
                node.is_sequence
            })
    }

    pub fn has_merging(&self) -> bool {
        self.node().is_some_and(|node| node.has_merging)
    }

    fn may_be_null(&self) -> bool {
        self.node()
            .map_or(self.as_sure().is_some_and(|it| !it.is_set()), |node| {
                node.may_be_null
            })
    }

    /// What is left of it where it is neither null nor undefined, and the weight of the rest.
    pub fn by_presence(&self) -> (Self, Option<Weight>) {
        match self.form() {
            _ if !self.may_be_null() => (self.clone(), None),
            Some(Form::Choice(branches)) => {
                let (mut present, mut absent) = (Vec::new(), Vec::new());
                for (weight, branch) in branches {
                    let (set, unset) = branch.by_presence();
                    present.push((*weight, set));
                    absent.extend(unset.map(|it| *weight * it));
                }
                (Self::choice(present), Weight::sum(absent))
            }
            _ => (Self::failed(), Some(Weight::ONE)),
        }
    }

    /// The same with the likeliest branch of each choice, so that it has one value.
    pub fn likeliest(&self) -> Self {
        let Some(form) = self.form() else {
            return self.clone();
        };
        match form {
            Form::Choice(branches) => {
                let chance = |(weight, it): &&Branch| weight.chance * it.weight().chance;
                let best = branches
                    .iter()
                    .rev()
                    .max_by(|a, b| chance(a).total_cmp(&chance(b)));
                best.map_or_else(Self::failed, |(_, it)| it.likeliest())
            }
            Form::Record { is_stack, fields } => Self::of(Form::Record {
                is_stack: *is_stack,
                fields: fields
                    .iter()
                    .map(|(key, it)| (key.clone(), it.likeliest()))
                    .collect(),
            }),
            Form::One(item) => item.likeliest().one(),
            Form::Chain(parts) => Self::chain(parts.iter().map(Self::likeliest)),
            Form::Repeat(each, times) => each.likeliest().repeated(*times),
            Form::Merged(stacks) => Self::of(Form::Merged(stacks.likeliest())),
            Form::Joined(texts) => Self::of(Form::Joined(texts.likeliest())),
            Form::Filtered(text, filter) => Self::of(Form::Filtered(text.likeliest(), *filter)),
        }
    }
}

impl Form {
    fn parts(&self) -> Box<dyn Iterator<Item = &Lottery> + '_> {
        match self {
            Self::Choice(branches) => Box::new(branches.iter().map(|(_, it)| it)),
            Self::Record { fields, .. } => Box::new(fields.iter().map(|(_, it)| it)),
            Self::Chain(parts) => Box::new(parts.iter()),
            Self::One(only)
            | Self::Repeat(only, _)
            | Self::Merged(only)
            | Self::Joined(only)
            | Self::Filtered(only, _) => Box::new(std::iter::once(only)),
        }
    }
}

/// Those of a sequence, or else none.
pub(super) fn items_of(datum: &Datum) -> &[Datum] {
    match datum {
        Datum::Sequence(items) => items,
        _ => &[],
    }
}

/// The keys and values of a mapping or a stack.
pub(super) fn pairs_of(datum: &Datum) -> Option<&[[Datum; 2]]> {
    match datum {
        Datum::Mapping(pairs) => Some(pairs),
        Datum::Compound(Compound::Stack, items) => Some(items.as_chunks().0),
        _ => None,
    }
}

/// Each key and value that a loop over `datum` meets.
pub(super) fn turns_of(datum: &Datum) -> Vec<[Datum; 2]> {
    let numbered = || {
        (0..)
            .zip(items_of(datum))
            .map(|(key, item)| [Datum::Int(key), item.clone()])
            .collect()
    };
    pairs_of(datum).map_or_else(numbered, <[_]>::to_vec)
}

pub(super) fn is_named(key: &Datum, name: &str) -> bool {
    matches!(key, Datum::Text(text) if **text == *name)
}

pub(super) fn text(text: &str) -> Datum {
    Datum::Text(text.into())
}
