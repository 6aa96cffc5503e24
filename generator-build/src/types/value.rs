//! All that a value can be. Each operation here takes bounded time, and rounds up.

use std::collections::BTreeMap;
use std::rc::Rc;

use generator_core::__private::{is_tidy, number_key};

use super::Type;
use super::number::Number;
use super::size::Size;
use crate::document::ListId;

/// More possible texts than this are not told apart.
pub(super) const MOST_TEXTS: usize = 256;
/// Nothing is known of what lies deeper in collections than this.
const DEEPEST: u8 = 8;
/// The members that one join may compare.
const JOINED_MEMBERS: usize = 256;

/// The default is no value at all: what a failure gives, or a variable that is not there.
#[derive(Clone, Default)]
pub(super) struct Value<'a> {
    pub kind: Type,
    /// What it prints, unless it is a collection.
    pub own: Size,
    pub number: Number,
    pub texts: Texts<'a>,
    pub may_be_null: bool,
    pub parts: Parts<'a>,
}

/// What a value may print, for when it stands for a name or a formula.
#[derive(Clone, Default)]
pub(super) enum Texts<'a> {
    #[default]
    None,
    Among(Rc<[&'a str]>),
    Any,
}

/// What can be read out of a value.
#[derive(Clone, Default)]
pub(super) enum Parts<'a> {
    #[default]
    None,
    Known(Rc<Members<'a>>),
    /// Those of an entry of this list. They may lead back here, so they are looked up when read.
    Referred(ListId),
    Unknown,
}

/// The inside of a sequence, a mapping, an entry or a map.
#[derive(Clone, Default)]
pub(super) struct Members<'a> {
    /// The turns of a loop over it. An entry has none.
    pub len: u64,
    /// What it prints, if it is a sequence.
    pub printed: Size,
    /// Any of its keys.
    pub key: Value<'a>,
    /// Any of its members.
    pub item: Value<'a>,
    /// Every member, if their names are known.
    pub named: Option<BTreeMap<&'a str, Value<'a>>>,
    pub depth: u8,
}

impl<'a> Value<'a> {
    pub fn unknown() -> Self {
        Self {
            may_be_null: true,
            parts: Parts::Unknown,
            ..Self::text(Size::ENDLESS)
        }
    }

    pub fn text(own: Size) -> Self {
        Self {
            kind: Type::Dynamic,
            own,
            number: Number::Any,
            texts: Texts::Any,
            ..Self::default()
        }
    }

    pub fn literal(text: &'a str) -> Self {
        Self {
            kind: number_key(text).map_or(Type::Dynamic, |_| Type::Numeral),
            own: Size::of(text),
            number: Number::of_text(text),
            // A template that prints any other would tidy it.
            texts: if is_tidy(text) {
                Texts::Among([text].into())
            } else {
                Texts::Any
            },
            ..Self::default()
        }
    }

    pub fn number(number: Number) -> Self {
        Self {
            kind: match number {
                Number::Never => Type::Never,
                Number::Whole(..) => Type::Int,
                Number::Any => Type::Dynamic,
            },
            number,
            ..Self::text(number.printed())
        }
    }

    pub fn boolean() -> Self {
        Self {
            kind: Type::Dynamic,
            ..Self::number(Number::Whole(0, 1))
        }
    }

    /// `null` or `false`.
    pub fn nothing() -> Self {
        Self {
            number: Number::Whole(0, 0),
            may_be_null: true,
            ..Self::literal("")
        }
    }

    pub fn holding(mut members: Members<'a>) -> Self {
        let named = members.named.iter_mut().flat_map(BTreeMap::values_mut);
        for member in named.chain([&mut members.item, &mut members.key]) {
            match &member.parts {
                Parts::Known(inner) if inner.depth == DEEPEST => member.parts = Parts::Unknown,
                Parts::Known(inner) => members.depth = members.depth.max(inner.depth + 1),
                Parts::None | Parts::Referred(_) | Parts::Unknown => {}
            }
        }
        Self {
            kind: Type::Dynamic,
            texts: Texts::Any,
            parts: Parts::Known(members.into()),
            ..Self::default()
        }
    }

    pub fn sequence(len: u64, item: Self) -> Self {
        Self::holding(Members {
            len,
            printed: item.printed().joined(len, Size::of(", ")),
            key: Self::number(Number::up_to(len)),
            item,
            ..Members::default()
        })
    }

    /// A mapping. A name that is given twice has either value.
    pub fn record(fields: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        Self::holding(Members::named(fields))
    }

    /// The same, with members that can be read but not looped over, as an entry has.
    pub fn with_members(self, fields: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        let members = Members {
            len: 0,
            ..Members::named(fields)
        };
        let parts = Self::holding(members).parts;
        Self { parts, ..self }
    }

    pub fn members(&self) -> Option<Rc<Members<'a>>> {
        match &self.parts {
            Parts::None => None,
            Parts::Known(members) => Some(members.clone()),
            Parts::Referred(_) => Some(Rc::new(Members {
                item: Self::unknown(),
                ..Members::default()
            })),
            Parts::Unknown => Some(Rc::new(Members {
                len: u64::MAX,
                printed: Size::ENDLESS,
                key: Self::unknown(),
                item: Self::unknown(),
                ..Members::default()
            })),
        }
    }

    /// Its members, if a loop over it can have a turn.
    pub fn collection(&self) -> Option<Rc<Members<'a>>> {
        self.members().filter(|members| members.len > 0)
    }

    pub fn any_member(&self) -> Self {
        (self.members().map(|members| members.item.clone())).unwrap_or_default()
    }

    pub fn member(&self, name: &str) -> Self {
        match self.members().as_deref() {
            Some(Members {
                named: Some(named), ..
            }) => named.get(name).cloned().unwrap_or_default(),
            _ => self.any_member(),
        }
    }

    pub fn printed(&self) -> Size {
        self.members()
            .map_or(self.own, |members| self.own.max(members.printed))
    }

    /// The text that printing it gives.
    pub fn to_text(&self) -> Self {
        match self.collection() {
            Some(_) => Self::text(self.printed()),
            None => Self {
                kind: match self.kind {
                    Type::Never => Type::Never,
                    Type::Int | Type::Numeral => Type::Numeral,
                    Type::Entry(_) | Type::Dynamic => Type::Dynamic,
                },
                may_be_null: false,
                parts: Parts::None,
                ..self.clone()
            },
        }
    }

    pub fn join(&self, other: &Self) -> Self {
        self.join_within(other, &mut { JOINED_MEMBERS })
    }

    fn join_within(&self, other: &Self, budget: &mut usize) -> Self {
        let parts = match (&self.parts, &other.parts) {
            (Parts::None, only) | (only, Parts::None) => only.clone(),
            (Parts::Known(a), Parts::Known(b)) if Rc::ptr_eq(a, b) => self.parts.clone(),
            (Parts::Referred(a), Parts::Referred(b)) if a == b => self.parts.clone(),
            (Parts::Known(a), Parts::Known(b)) if *budget > 0 => {
                Parts::Known(a.join(b, budget).into())
            }
            _ => Parts::Unknown,
        };
        Self {
            kind: self.kind.join(other.kind),
            own: self.own.max(other.own),
            number: self.number.join(other.number),
            texts: self.texts.join(&other.texts),
            may_be_null: self.may_be_null || other.may_be_null,
            parts,
        }
    }
}

impl FromIterator<Self> for Value<'_> {
    /// Any one of the values.
    fn from_iter<Values: IntoIterator<Item = Self>>(values: Values) -> Self {
        let any = values.into_iter().reduce(|any, next| any.join(&next));
        any.unwrap_or_default()
    }
}

impl<'a> Members<'a> {
    fn named(fields: impl IntoIterator<Item = (&'a str, Value<'a>)>) -> Self {
        let (mut named, mut key) = (BTreeMap::<_, Value<'a>>::new(), Size::default());
        for (name, value) in fields {
            key = key.max(Size::of(name));
            let known = named.entry(name).or_default();
            *known = known.join(&value);
        }
        Self {
            len: named.len() as u64,
            key: Value::text(key),
            item: named.values().cloned().collect(),
            named: Some(named),
            ..Self::default()
        }
    }

    fn join(&self, other: &Self, budget: &mut usize) -> Self {
        *budget -= 1;
        let both = self.named.as_ref().zip(other.named.as_ref());
        let named = both.and_then(|(ours, theirs)| {
            *budget = budget.checked_sub(ours.len() + theirs.len())?;
            let mut named = ours.clone();
            for (name, value) in theirs {
                let known = named.entry(name).or_default();
                *known = known.join_within(value, budget);
            }
            Some(named)
        });
        Self {
            len: self.len.max(other.len),
            printed: self.printed.max(other.printed),
            key: self.key.join_within(&other.key, budget),
            item: self.item.join_within(&other.item, budget),
            named,
            depth: self.depth.max(other.depth),
        }
    }
}

impl Texts<'_> {
    fn join(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::None, only) | (only, Self::None) => only.clone(),
            (Self::Among(a), Self::Among(b)) => {
                let mut all = [&**a, &**b].concat();
                all.sort_unstable();
                all.dedup();
                if all.len() > MOST_TEXTS {
                    return Self::Any;
                }
                Self::Among(all.into())
            }
            _ => Self::Any,
        }
    }
}

/// A filter's arguments, by the names of its parameters.
pub(super) type Arguments<'a> = [(&'static str, Value<'a>)];
