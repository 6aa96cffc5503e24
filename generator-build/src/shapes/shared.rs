//! What the languages of a catalog share.

use super::list::{self, ListShape};
use crate::document::{Documents, GeneratorId, ListId};
use crate::lower::Order;

/// The lists that every language has, in the default one's order: the order of [`shared_order`].
pub(crate) struct Shapes<'a> {
    pub lists: Vec<ListShape<'a>>,
}

impl<'a> Shapes<'a> {
    pub fn infer(default: &'a Documents, others: &[&'a Documents]) -> Self {
        let ids = (0..default.lists.len()).map(ListId);
        Self {
            lists: ids
                .filter_map(|id| ListShape::infer(id, default, others))
                .collect(),
        }
    }

    /// Takes away the names of the default language's own helper lists, which have no types.
    pub fn forget_unshared<T>(&self, names: &mut [Option<T>]) {
        let mut shared = self.lists.iter().map(|list| list.id.0).peekable();
        for (index, name) in names.iter_mut().enumerate() {
            if shared.next_if_eq(&index).is_none() {
                *name = None;
            }
        }
    }
}

/// The order that gives each shared item the same index in every language's image.
///
/// An item is missing from it only where there is an error, and then no image is made.
pub(crate) fn shared_order(default: &Documents, others: &[&Documents], of: &Documents) -> Order {
    let lists = default
        .lists
        .iter()
        .filter(|list| list::versions(list, others).is_some());
    let generators = default.generators.iter();
    let find = |name: &str| -> Option<GeneratorId> { of.find_generator(name).found() };
    Order {
        lists: lists
            .filter_map(|list| of.find_list(&list.header.name).found())
            .collect(),
        generators: generators
            .filter_map(|item| find(&item.header.name))
            .collect(),
    }
}
