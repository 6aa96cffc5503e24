//! What a typed list can be filtered by.

use super::variants::{Tag, Variants};

/// What [`Selection::filter`](super::Selection::filter) takes for a list of `E`s: a value of one
/// of its tags' enums, or an array or a slice of them, of which an entry must have one.
///
/// The trait is sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a tag of the list of `{E}`",
    note = "to filter by texts, use `.tagged(\"kind\", [\"spice\"])`"
)]
pub trait Filter<E>: TagValues<Tag: Tag<E>> {}

#[diagnostic::do_not_recommend]
impl<E, F: TagValues<Tag: Tag<E>>> Filter<E> for F {}

/// The side of [`Filter`] that only this crate can name.
pub trait TagValues {
    type Tag: Variants;

    fn values(&self) -> &[Self::Tag];
}

impl<T: Variants> TagValues for T {
    type Tag = T;

    fn values(&self) -> &[T] {
        core::slice::from_ref(self)
    }
}

impl<T: Variants, const N: usize> TagValues for [T; N] {
    type Tag = T;

    fn values(&self) -> &[T] {
        self
    }
}

impl<T: Variants> TagValues for &[T] {
    type Tag = T;

    fn values(&self) -> &[T] {
        self
    }
}
