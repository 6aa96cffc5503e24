//! What a nested table gives.

use core::fmt;

use super::entry::ListEntry;
use crate::exchange::{Drawn, FromDrawn};

/// Some number of one thing, from a nested table. It displays as `3 × arrow`, or `arrow` for one.
///
/// ```
/// # mod tables { generator_macros::include_catalog!("../examples/tables/loot.yaml"); }
/// let inputs = tables::chest::Inputs::new(7);
/// let stacks = tables::CHEST.with(inputs).draw(&mut generator_core::seeded("crypt"))?;
/// assert_eq!(stacks[0].item.id(), tables::lists::item::Id::Gold);
/// assert_eq!(stacks[0].to_string(), format!("{} × gold coin", stacks[0].amount));
/// # Ok::<(), generator_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stack<T, P = ()> {
    /// An entry of the table's list, or a variant of its `kinds` type.
    pub item: T,
    /// How many: 1 or more.
    pub amount: i64,
    /// Its properties, if the table has `props`.
    pub props: P,
}

impl<T: fmt::Display, P> fmt::Display for Stack<T, P> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.amount {
            1 => self.item.fmt(formatter),
            amount => formatter.pad(&alloc::format!(
                "{amount}{}{}",
                crate::text::TIMES,
                self.item
            )),
        }
    }
}

/// The type of a stack's item.
pub trait Item: Sized {
    /// The names of its kinds; none for an entry.
    const KINDS: &'static [&'static str] = &[];

    /// Copies out an item of the kind at an index.
    fn from_item(kind: usize, item: Drawn<'static, '_>) -> Self;
}

impl<E: ListEntry> Item for E {
    fn from_item(_: usize, item: Drawn<'static, '_>) -> Self {
        item.get()
    }
}

impl<T: Item, P: FromDrawn<'static>> FromDrawn<'static> for Stack<T, P> {
    fn from_drawn(drawn: Drawn<'static, '_>) -> Self {
        let kind = drawn.member(0, "kind").text();
        let kind = T::KINDS
            .iter()
            .position(|other| *other == kind)
            .unwrap_or(0);
        Self {
            item: T::from_item(kind, drawn.member(0, "item")),
            amount: drawn.field(1, "amount"),
            props: drawn.field(2, "props"),
        }
    }
}
