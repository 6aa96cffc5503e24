//! The nodes that spend randomness.

use std::collections::BTreeMap;
use std::rc::Rc;

use generator_core::__private::Builtin;
use generator_core::__private::dice::Compiled;

use crate::document::{GeneratorId, ListId, RollId};
use crate::ir::{Expr, Location, Pattern};

/// The parameters of one function, in the order of its signature in the table of built-ins.
pub(crate) trait Parameter: Copy + PartialEq + 'static {
    const FUNCTION: Builtin;
    const ALL: &[Self];

    /// Its place in the signature.
    fn position(self) -> usize;

    fn name(self) -> &'static str {
        Self::FUNCTION.signature().parameters[self.position()].name
    }
}

macro_rules! parameters {
    ($($name:ident of $function:ident { $($parameter:ident),* })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name {
            $($parameter,)*
        }

        impl Parameter for $name {
            const FUNCTION: Builtin = Builtin::$function;
            const ALL: &[Self] = &[$(Self::$parameter),*];

            fn position(self) -> usize {
                self as usize
            }
        }

        // A parameter that is added to the table must be added here, and then to each pass.
        const _: () = assert!($name::ALL.len() == Builtin::$function.signature().parameters.len());
    )*};
}

parameters! {
    PickParameter of Pick { List, Count, Where, Not, Modifier, Fresh, Weight, Distinct, Times }
    GenerateParameter of Generate { Name, Count, With, Times }
    RollParameter of Roll { Formula, With }
    BetweenParameter of Between { Min, Max }
    RandomParameter of Random { Values, Weights }
    WholeParameter of Deal { List }
}

impl PickParameter {
    /// Whether it only changes which entries come, and how often. The types ignore such an option.
    pub const fn only_changes_odds(self) -> bool {
        match self {
            Self::Not | Self::Modifier | Self::Fresh | Self::Weight | Self::Distinct => true,
            Self::List | Self::Count | Self::Where | Self::Times => false,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Argument<P> {
    pub parameter: P,
    pub value: Expr,
}

/// A call of a function. `T` is what it draws from, as far as the build knows it.
#[derive(Debug)]
pub(crate) struct Draw<T, P> {
    pub target: T,
    /// In written order, which is the order that spends the seed. What names the target is one.
    /// `times` is never one: it makes a [`Times`](super::Times) of the draw.
    pub arguments: Vec<Argument<P>>,
    /// The function's name in a template, or the value of the field's key.
    pub location: Location,
    pub spelling: Spelling,
}

impl<T, P: Parameter> Draw<T, P> {
    pub fn argument(&self, parameter: P) -> Option<&Expr> {
        let found = self.arguments.iter().find(|it| it.parameter == parameter);
        found.map(|argument| &argument.value)
    }
}

impl Pick {
    /// Whether it must look at each entry in turn.
    pub fn is_sifted(&self) -> bool {
        let is_arrow = |it: &Argument<_>| matches!(it.value.kind, super::ExprKind::Arrow(_));
        self.arguments.iter().any(is_arrow) || self.argument(PickParameter::Distinct).is_some()
    }
}

impl Random {
    /// Its values, if they are written out. Only the chosen one is then evaluated.
    pub fn written_values(&self) -> Option<&[Expr]> {
        let super::ExprKind::Sequence(items) = &self.argument(RandomParameter::Values)?.kind else {
            return None;
        };
        Some(items.as_slice()).filter(|items| !items.is_empty())
    }
}

/// How a draw was written. It means the same either way; a message shows the right spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    /// `pick('gem')`
    Call,
    /// `{ pick: gem }`
    Field,
    /// The dice after `count:` or `nodes:`.
    Count,
}

pub(crate) type Pick = Draw<Pool, PickParameter>;
pub(crate) type Generate = Draw<Name<GeneratorId>, GenerateParameter>;
pub(crate) type Roll = Draw<Dice, RollParameter>;
pub(crate) type Between = Draw<(), BetweenParameter>;
pub(crate) type Random = Draw<(), RandomParameter>;
/// `deal` or `drops`, which take a whole list.
pub(crate) type Whole = Draw<Name<ListId>, WholeParameter>;

/// What a name stands for.
#[derive(Debug)]
pub(crate) enum Name<T> {
    Known(T),
    /// Only the draw knows it. It matches one of these.
    Computed {
        among: Vec<Pattern>,
    },
    /// It is written out, and nothing sound has it. A draw that gets here fails.
    Missing,
}

impl<T: Copy> Name<T> {
    pub const fn known(&self) -> Option<T> {
        match self {
            Self::Known(id) => Some(*id),
            Self::Computed { .. } | Self::Missing => None,
        }
    }
}

/// The entries that a pick may give.
#[derive(Debug)]
pub(crate) struct Pool {
    pub list: Name<ListId>,
    /// Its `where:`, unless the draw computes it. Empty if there is none.
    pub tags: Option<Tags>,
    /// Whether the name may be a sequence of names, whose lists are then taken together.
    pub is_joint: bool,
}

/// Each tag of a `where:`, with the values asked.
pub(crate) type Tags = BTreeMap<String, Vec<String>>;

#[derive(Debug)]
pub(crate) enum Dice {
    Formula(Rc<Compiled>),
    /// A named roll; where the name is computed, it may also turn out to be a formula.
    Named(Name<RollId>),
    /// One of the formulas that `dice` fields hold.
    Held,
}
