//! What is kept while one query is answered.

use std::rc::Rc;

use generator_core::__private::Datum;
use rustc_hash::FxHashMap;

use super::lottery::{Lottery, text};
use super::parts::{Keeping, Parts};
use super::query::{End, Query, VIEW};
use super::variables::Variables;

/// Which outcomes of the folds matter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Folding {
    All,
    /// No proof may rest on these.
    Likely,
    /// The least and the greatest of the only fold, which is a sum.
    Extremes,
}

/// What one fold has made of some items.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Sum {
    /// They change nothing.
    Neutral,
    Value(Datum),
    /// A `has` fails here, unless an earlier item has decided it.
    FailsIfReached,
    Fails,
}

impl Sum {
    /// That of a sum or a length, unless it fails.
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Neutral => Some(0.0),
            Self::Value(value) => number(value),
            Self::FailsIfReached | Self::Fails => None,
        }
    }
}

/// One for each fold of a query.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Sums(pub Rc<[Sum]>);

impl Sums {
    pub fn neutral(query: &Query<'_>) -> Self {
        Self(query.folds.iter().map(|_| Sum::Neutral).collect())
    }

    /// That of a sequence with these sums. A fold that fails is undefined in it.
    pub fn view(&self, query: &Query<'_>) -> Datum {
        let mut pairs = vec![[VIEW, Datum::Null]];
        for (fold, sum) in query.folds.iter().zip(&*self.0) {
            let value = match (sum, fold.end) {
                (Sum::Neutral, End::Has(..) | End::List { .. } | End::Set) if fold.key == VIEW => {
                    return Datum::Sequence([].into());
                }
                (Sum::Neutral, End::Join) => return text(""),
                (Sum::Value(whole), End::List { .. } | End::Join | End::Set) => {
                    return whole.clone();
                }
                (Sum::Value(value), _) => value.clone(),
                (Sum::Neutral, End::Has(truth, _)) => Datum::Bool(!truth),
                (Sum::Neutral, End::Sum | End::Length) => Datum::Int(0),
                (Sum::Neutral | Sum::Fails | Sum::FailsIfReached, _) => Datum::Undefined,
            };
            pairs.push([fold.key.clone(), value]);
        }
        Datum::Mapping(pairs.into())
    }
}

#[expect(clippy::cast_precision_loss, reason = "a mean is a float")]
pub(super) const fn number(datum: &Datum) -> Option<f64> {
    match *datum {
        Datum::Int(whole) => Some(whole as f64),
        Datum::Float(bits) => Some(f64::from_bits(bits)),
        _ => None,
    }
}

/// What holds while one query is answered. Its tables are by the addresses of a node and a query.
pub(super) struct Lens<'v> {
    /// For the arrow functions of the folds.
    pub variables: &'v mut Variables,
    pub keeping: Keeping,
    pub folding: Folding,
    pub views: FxHashMap<[usize; 2], (Lottery, Parts<Datum>)>,
    pub folded: FxHashMap<[usize; 2], (Lottery, Parts<Sums>)>,
    /// By a query's address, and the view of an item.
    pub terms: FxHashMap<(usize, Datum), Sums>,
}

impl<'v> Lens<'v> {
    pub fn new(variables: &'v mut Variables, keeping: Keeping) -> Self {
        Self {
            variables,
            keeping,
            folding: Folding::All,
            views: FxHashMap::default(),
            folded: FxHashMap::default(),
            terms: FxHashMap::default(),
        }
    }
}
