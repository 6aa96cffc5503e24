//! What values refer to: a set of entries, and a part of each.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Column {
    Text,
    Weight,
    Id,
    Source,
    Licence,
    Attribution,
    Field(usize),
    Tag(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PoolId(pub(super) usize);
