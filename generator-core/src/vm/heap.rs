//! The arena that holds one result's texts and collections, freed all at once.

use alloc::string::String;
use alloc::vec::Vec;

use super::budget::{Budget, exceeded};
use super::{Node, Val};
use crate::error::Result;
use crate::image::layout::Formula;
use crate::image::{Constant, Image, ListView, Object};

/// Memory units for one value, with room for a vector's slack and the caller's copy.
pub const VALUE_UNITS: u64 = 48;
/// Memory units for one byte of text, likewise.
pub const BYTE_UNITS: u64 = 2;

/// Memory units for a copy of `text`. An allocator gives even one byte a whole block.
#[must_use]
pub fn text_units(text: &str) -> u64 {
    units_of_bytes(text.len())
}

fn units_of_bytes(len: usize) -> u64 {
    const SMALLEST_BLOCK: u64 = 32;
    VALUE_UNITS + (len as u64 * BYTE_UNITS).max(SMALLEST_BLOCK)
}

pub struct Heap<'c> {
    pub image: Image<'c>,
    text: String,
    items: Vec<Val>,
    runs: Vec<Run>,
}

#[derive(Clone, Copy)]
struct Run {
    start: u32,
    len: u32,
    nesting: u32,
    is_stack: bool,
    /// Memory units, with a shared value counted each time that it appears.
    size: u64,
}

/// How full the heap was at some moment.
#[derive(Clone, Copy, Default)]
pub struct Level {
    text: usize,
    items: usize,
    runs: usize,
}

/// How much room to add: doubling while small, by an eighth once doubling would waste much.
fn growth(len: usize, needed: usize) -> usize {
    const LARGE: usize = 1 << 22;
    needed.max(if len < LARGE { len } else { len / 8 })
}

fn offset(position: usize) -> Result<u32> {
    u32::try_from(position).map_err(|_| exceeded("memory_per_request", u32::MAX.into()))
}

impl<'c> Heap<'c> {
    #[inline]
    pub const fn new(image: Image<'c>) -> Self {
        Self {
            image,
            text: String::new(),
            items: Vec::new(),
            runs: Vec::new(),
        }
    }

    pub const fn list(&self, at: u32) -> ListView<'c> {
        let image = self.image;
        ListView { image, at }
    }

    /// The text of a value that acts as one.
    #[inline]
    pub fn text(&self, value: Val) -> Option<&str> {
        match value {
            Val::Literal(at) => Some(self.image.str(at)),
            Val::Text { start, len } => self.text.get(start as usize..(start + len) as usize),
            Val::Entry { .. } | Val::Word(_) => self.inner_text(value),
            _ => None,
        }
    }

    #[inline(never)]
    fn inner_text(&self, value: Val) -> Option<&str> {
        match value {
            Val::Entry { list, index } => Some(self.list(list).text(index)),
            Val::Word(node) => self.text(self.items(node)[0]),
            _ => None,
        }
    }

    /// The same for a value known to be a text.
    #[inline]
    pub fn str(&self, value: Val) -> &str {
        self.text(value).unwrap_or("")
    }

    /// The length of a text in the image, which cost nothing to make but is read like any other.
    pub fn literal_len(&self, value: Val) -> usize {
        match value {
            Val::Literal(at) => self.image.bytes(at).len(),
            _ => 0,
        }
    }

    /// A constant that is not a collection.
    #[inline]
    pub fn scalar(&self, constant: Constant) -> Val {
        let image = self.image;
        match constant {
            Constant::Absent | Constant::Sequence(_) => Val::Undefined,
            Constant::Null => Val::Null,
            Constant::Object(_) => self.object(constant),
            Constant::Bool(value) => Val::Bool(value),
            Constant::Small(number) => Val::Int(number.into()),
            Constant::Int(at) => Val::Int(image.read(at)),
            Constant::Float(at) => Val::Float(f64::from_bits(image.read(at))),
            Constant::Text(at) => Val::Literal(at),
        }
    }

    #[inline(never)]
    fn object(&self, constant: Constant) -> Val {
        match self.image.object(constant) {
            Some(Object::Entry { list, index }) => Val::Entry { list, index },
            Some(Object::Formula(at)) => Val::Literal(self.image.read::<Formula>(at).source),
            Some(Object::Structure(_)) | None => Val::Undefined,
        }
    }

    /// Makes a mapping a nested table's stack, which has a text.
    pub fn mark_stack(&mut self, node: Node) {
        self.runs[node.0 as usize].is_stack = true;
    }

    pub fn is_stack(&self, node: Node) -> bool {
        self.runs[node.0 as usize].is_stack
    }

    /// What a mapping has under a text.
    pub fn part(&self, mapping: Val, name: &str) -> Val {
        let Val::Mapping(node) = mapping else {
            return Val::Undefined;
        };
        let found = self
            .pairs(node)
            .iter()
            .find(|[key, _]| self.str(*key) == name);
        found.map_or(Val::Undefined, |pair| pair[1])
    }

    /// Whether Rust would find their copies equal. It adds what that took to `work`.
    pub fn is_same(&self, left: Val, right: Val, work: &mut u64) -> bool {
        *work += 1 + self.str(left).len() as u64 / 16;
        match (left, right) {
            (Val::Undefined | Val::Null, Val::Undefined | Val::Null) => true,
            (Val::Bool(left), Val::Bool(right)) => left == right,
            (Val::Int(left), Val::Int(right)) => left == right,
            (Val::Float(left), Val::Float(right)) => left.to_bits() == right.to_bits(),
            (
                Val::Entry { list, index },
                Val::Entry {
                    list: other,
                    index: place,
                },
            ) => (list, index) == (other, place),
            (Val::Literal(_) | Val::Text { .. }, Val::Literal(_) | Val::Text { .. }) => {
                self.str(left) == self.str(right)
            }
            (Val::Word(left), Val::Word(right))
            | (Val::Sequence(left), Val::Sequence(right))
            | (Val::Mapping(left), Val::Mapping(right))
            | (Val::Grid(left), Val::Grid(right))
            | (Val::Graph(left), Val::Graph(right)) => {
                let (left, right) = (self.items(left), self.items(right));
                left.len() == right.len()
                    && left
                        .iter()
                        .zip(right)
                        .all(|(&left, &right)| self.is_same(left, right, work))
            }
            _ => false,
        }
    }

    /// The memory that the fields and tags of the entries in `value` would hold, if copied.
    #[inline]
    pub fn entry_copies(&self, value: Val) -> u64 {
        match value {
            Val::Entry { list, .. } => self.list(list).record().largest_entry.into(),
            Val::Sequence(node) | Val::Mapping(node) | Val::Grid(node) | Val::Graph(node) => {
                self.entry_copies_in(node)
            }
            _ => 0,
        }
    }

    #[inline(never)]
    fn entry_copies_in(&self, node: Node) -> u64 {
        let copies = self.items(node).iter().map(|&item| self.entry_copies(item));
        copies.fold(0, u64::saturating_add)
    }

    pub fn items(&self, node: Node) -> &[Val] {
        let run = self.runs[node.0 as usize];
        &self.items[run.start as usize..][..run.len as usize]
    }

    /// A mapping's keys and values.
    pub fn pairs(&self, node: Node) -> &[[Val; 2]] {
        self.items(node).as_chunks().0
    }

    /// How many items a sequence or a mapping has.
    pub fn len(&self, value: Val) -> Option<usize> {
        match value {
            Val::Sequence(node) => Some(self.items(node).len()),
            Val::Mapping(node) => Some(self.pairs(node).len()),
            _ => None,
        }
    }

    /// The key and the value at `index` in a sequence or a mapping.
    pub fn nth(&self, collection: Val, index: usize) -> [Val; 2] {
        match collection {
            Val::Sequence(node) => [Val::count(index), self.items(node)[index]],
            Val::Mapping(node) => self.pairs(node)[index],
            _ => [Val::Undefined; 2],
        }
    }

    pub fn is_true(&self, value: Val) -> bool {
        match value {
            Val::Undefined | Val::Null => false,
            Val::Bool(value) => value,
            Val::Int(number) => number != 0,
            // Compares bits, which links no float routine: only the two zeros are false.
            Val::Float(number) => number.to_bits() << 1 != 0,
            Val::Sequence(node) | Val::Mapping(node) => !self.items(node).is_empty(),
            _ => !matches!(self.text(value), Some("" | "0")),
        }
    }

    fn run(&self, value: Val) -> Option<Run> {
        match value {
            Val::Word(node)
            | Val::Sequence(node)
            | Val::Mapping(node)
            | Val::Grid(node)
            | Val::Graph(node) => Some(self.runs[node.0 as usize]),
            _ => None,
        }
    }

    /// The memory that a copy of `value` would hold.
    #[inline]
    pub fn size(&self, value: Val) -> u64 {
        match value {
            Val::Literal(at) => units_of_bytes(self.image.bytes(at).len()),
            Val::Text { len, .. } => units_of_bytes(len as usize),
            Val::Entry { .. } => text_units(self.str(value)),
            _ => self.run(value).map_or(VALUE_UNITS, |run| run.size),
        }
    }

    pub fn keep_text(&mut self, text: &str, budget: &mut Budget<'_>) -> Result<Val> {
        const FIRST_CAPACITY: usize = 128;
        budget.hold(text.len() as u64 * BYTE_UNITS)?;
        let start = self.text.len();
        let end = offset(start + text.len())?;
        if self.text.capacity() < end as usize {
            let needed = text.len().max(FIRST_CAPACITY);
            self.text.reserve_exact(growth(start, needed));
        }
        self.text.push_str(text);
        let start = offset(start)?;
        let len = end - start;
        Ok(Val::Text { start, len })
    }

    /// Keeps `items` as one collection. The caller has counted their memory.
    pub fn keep_items(&mut self, items: &[Val], budget: &Budget<'_>) -> Result<Node> {
        let mut run = Run {
            start: offset(self.items.len())?,
            len: offset(items.len())?,
            nesting: 1,
            is_stack: false,
            size: VALUE_UNITS,
        };
        for &item in items {
            run.size = run.size.saturating_add(self.size(item));
            let inner = self.run(item).map_or(0, |inner| inner.nesting);
            run.nesting = run.nesting.max(inner + 1);
        }
        let limits = budget.limits;
        if run.nesting > limits.nesting {
            return Err(exceeded("nesting", limits.nesting.into()));
        }
        if self.items.spare_capacity_mut().len() < items.len() {
            let more = growth(self.items.len(), items.len().max(12));
            self.items.reserve_exact(more);
        }
        self.items.extend_from_slice(items);
        self.runs.push(run);
        Ok(Node(offset(self.runs.len() - 1)?))
    }

    pub const fn level(&self) -> Level {
        Level {
            text: self.text.len(),
            items: self.items.len(),
            runs: self.runs.len(),
        }
    }

    /// Frees everything kept since `level`.
    pub fn free_to(&mut self, level: Level) {
        self.text.truncate(level.text);
        self.items.truncate(level.items);
        self.runs.truncate(level.runs);
    }
}
