//! Copies results out of the VM.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::error::Result;
use crate::map::{Graph, Grid, GridLayout};
use crate::number::{parse_whole, push_int};
use crate::value::Record;
use crate::vm::{Heap, Val, Vm};
use crate::{Catalog, State, Value};

/// A type that a result can become. The compiler chose it, so the conversion cannot fail.
pub trait FromDrawn<'c>: Sized {
    /// How to make it from a whole text, if that is what it is; this saves a copy.
    const FROM_TEXT: Option<fn(String) -> Self> = None;

    /// Whether it holds its own copy of an entry's fields and tags.
    const COPIES_ENTRIES: bool = false;

    /// Copies it out.
    fn from_drawn(drawn: Drawn<'c, '_>) -> Self;
}

impl<'c> Vm<'c, '_> {
    /// Copies a result out, if the request has the memory for it.
    pub(crate) fn export<T: FromDrawn<'c>>(&mut self, value: Val) -> Result<T> {
        if T::COPIES_ENTRIES {
            self.budget
                .hold_for_request(self.heap.entry_copies(value))?;
        }
        Ok(Drawn::new(self, value).get())
    }
}

/// A value that is still in the VM.
#[derive(Clone, Copy)]
pub struct Drawn<'c, 'h> {
    catalog: &'c Catalog,
    heap: &'h Heap<'h>,
    value: Val,
}

impl<'c, 'h> Drawn<'c, 'h> {
    pub(crate) const fn new(vm: &'h Vm<'c, '_>, value: Val) -> Self {
        Self::in_heap(vm.catalog, &vm.heap, value)
    }

    pub(crate) const fn in_heap(catalog: &'c Catalog, heap: &'h Heap<'h>, value: Val) -> Self {
        Self {
            catalog,
            heap,
            value,
        }
    }

    /// The value as a `T`.
    #[must_use]
    pub fn get<T: FromDrawn<'c>>(self) -> T {
        T::from_drawn(self)
    }

    /// A record's field called `name`. It is at `place`, unless this language has another order.
    #[must_use]
    pub fn field<T: FromDrawn<'c>>(self, place: usize, name: &str) -> T {
        self.member(place, name).get()
    }

    pub(crate) fn member(self, place: usize, name: &str) -> Self {
        let pairs = match self.value {
            Val::Mapping(node) => self.heap.pairs(node),
            _ => &[],
        };
        let is_named = |[key, _]: &&[Val; 2]| match *key {
            Val::Int(number) => parse_whole(name) == Some(number),
            key => self.heap.str(key) == name,
        };
        let found = pairs.get(place).into_iter().chain(pairs).find(is_named);
        self.with(found.map_or(Val::Undefined, |pair| pair[1]))
    }

    /// Its text, if it is a text, an entry or an invented word; else the empty text.
    #[must_use]
    pub fn text(self) -> &'h str {
        self.heap.str(self.value)
    }

    /// Its catalog, the offset of its list and its index there, if it is an entry; else zeros.
    pub(crate) const fn entry(self) -> (&'c Catalog, u32, u32) {
        match self.value {
            Val::Entry { list, index } => (self.catalog, list, index),
            _ => (self.catalog, 0, 0),
        }
    }

    /// Appends a state value as it is saved.
    pub(crate) fn push_saved(self, text: &mut String) {
        match self.value {
            Val::Bool(value) => text.push_str(if value { "true" } else { "false" }),
            Val::Int(number) => push_int(text, number),
            Val::Float(number) => text.push_str(&number.to_string()),
            _ => text.push_str(self.text()),
        }
    }

    /// The tags of an invented word, each with its values.
    pub(crate) fn word_tags(self) -> impl Iterator<Item = (String, Vec<String>)> {
        let pairs = match self.items().get(1) {
            Some(&Val::Mapping(tags)) => self.heap.pairs(tags),
            _ => &[],
        };
        pairs
            .iter()
            .map(move |&[name, values]| (self.with(name).key(), self.with(values).get()))
    }

    const fn with(self, value: Val) -> Self {
        Self { value, ..self }
    }

    fn key(self) -> String {
        match self.value {
            Val::Int(number) => number.to_string(),
            _ => self.text().into(),
        }
    }

    fn items(self) -> &'h [Val] {
        match self.value {
            Val::Word(node) | Val::Sequence(node) | Val::Grid(node) | Val::Graph(node) => {
                self.heap.items(node)
            }
            _ => &[],
        }
    }

    fn all<T: FromDrawn<'c>>(self, items: &[Val]) -> Vec<T> {
        items.iter().map(|&item| self.with(item).get()).collect()
    }
}

impl<'c> FromDrawn<'c> for String {
    const FROM_TEXT: Option<fn(String) -> Self> = Some(|text| text);

    fn from_drawn(drawn: Drawn<'c, '_>) -> Self {
        drawn.text().into()
    }
}

impl<'c> FromDrawn<'c> for i64 {
    fn from_drawn(drawn: Drawn<'c, '_>) -> Self {
        if let Val::Int(number) = drawn.value {
            number
        } else {
            0
        }
    }
}

impl<'c> FromDrawn<'c> for f64 {
    fn from_drawn(drawn: Drawn<'c, '_>) -> Self {
        match drawn.value {
            Val::Float(number) => number,
            #[expect(clippy::cast_precision_loss, reason = "its field also holds floats")]
            Val::Int(number) => number as Self,
            _ => 0.0,
        }
    }
}

impl<'c> FromDrawn<'c> for bool {
    fn from_drawn(drawn: Drawn<'c, '_>) -> Self {
        matches!(drawn.value, Val::Bool(true))
    }
}

impl<'c> FromDrawn<'c> for () {
    fn from_drawn(_: Drawn<'c, '_>) -> Self {}
}

impl<'c, T: FromDrawn<'c>> FromDrawn<'c> for Option<T> {
    const COPIES_ENTRIES: bool = T::COPIES_ENTRIES;

    fn from_drawn(drawn: Drawn<'c, '_>) -> Self {
        drawn.value.is_set().then(|| drawn.get())
    }
}

impl<'c, T: FromDrawn<'c>> FromDrawn<'c> for Box<T> {
    const COPIES_ENTRIES: bool = T::COPIES_ENTRIES;

    fn from_drawn(drawn: Drawn<'c, '_>) -> Self {
        Self::new(drawn.get())
    }
}

impl<'c, T: FromDrawn<'c>> FromDrawn<'c> for Vec<T> {
    const COPIES_ENTRIES: bool = T::COPIES_ENTRIES;

    fn from_drawn(drawn: Drawn<'c, '_>) -> Self {
        drawn.all(drawn.items())
    }
}

impl<'c, T: FromDrawn<'c>> FromDrawn<'c> for Grid<T> {
    const COPIES_ENTRIES: bool = T::COPIES_ENTRIES;

    fn from_drawn(drawn: Drawn<'c, '_>) -> Self {
        let (head, cells) = drawn.items().split_at(3);
        let layout = GridLayout::new(drawn.heap.is_true(head[0]));
        Self::new(layout, head[1].as_count(), drawn.all(cells))
    }
}

impl<'c, T: FromDrawn<'c>> FromDrawn<'c> for Graph<T> {
    const COPIES_ENTRIES: bool = T::COPIES_ENTRIES;

    fn from_drawn(drawn: Drawn<'c, '_>) -> Self {
        let items = drawn.items();
        let (nodes, ends) = items[1..].split_at(items[0].as_count());
        let edges = ends
            .as_chunks()
            .0
            .iter()
            .map(|edge: &[Val; 2]| edge.map(Val::as_count));
        Self::new(drawn.all(nodes), edges.collect())
    }
}

impl<'c> FromDrawn<'c> for Value {
    const FROM_TEXT: Option<fn(String) -> Self> = Some(Self::Text);
    const COPIES_ENTRIES: bool = true;

    fn from_drawn(drawn: Drawn<'c, '_>) -> Self {
        match drawn.value {
            Val::Undefined
            | Val::Null
            | Val::Reference(_)
            | Val::Position(_)
            | Val::Arrow { .. } => Self::Null,
            Val::Bool(value) => Self::Bool(value),
            Val::Int(number) => Self::Int(number),
            Val::Float(number) => Self::Float(number),
            Val::Literal(_) | Val::Text { .. } => Self::Text(drawn.get()),
            Val::Entry { list, index } => Self::of_entry(drawn.heap.list(list), index),
            Val::Word(_) => {
                let parts = ["text", "tags"].into_iter().zip(drawn.all(drawn.items()));
                Self::Entry(Record::from_distinct(parts))
            }
            Val::Sequence(_) => Self::Sequence(drawn.get()),
            Val::Mapping(node) => {
                let pairs = drawn.heap.pairs(node).iter();
                let fields =
                    pairs.map(|&[key, value]| (drawn.with(key).key(), drawn.with(value).get()));
                let record = Record::from_distinct(fields);
                if drawn.heap.is_stack(node) {
                    Self::Stack(record)
                } else {
                    Self::Record(record)
                }
            }
            Val::Grid(_) => Self::Grid(drawn.get()),
            Val::Graph(_) => Self::Graph(drawn.get()),
        }
    }
}

/// The state that a result left, still in the VM.
#[derive(Clone, Copy)]
pub struct Carried<'c, 'h> {
    any: Drawn<'c, 'h>,
    names: u32,
    values: &'h [Val],
}

impl<'c, 'h> Carried<'c, 'h> {
    /// The new state of the VM's current generator.
    pub(crate) fn new(vm: &'h Vm<'c, '_>) -> Self {
        let names = vm.current().state;
        let len = vm.heap.image.table::<u32>(names).len() as usize;
        Self {
            any: Drawn::new(vm, Val::Undefined),
            names,
            values: &vm.stack[vm.frame + len..][..len],
        }
    }

    /// The decks, if the generator may deal.
    #[must_use]
    pub fn decks(self) -> State {
        let mut decks = State::default();
        // No value that a document declares is a mapping.
        if let Some(&Val::Mapping(node)) = self.values.last() {
            let heap = self.any.heap;
            for &[key, saved] in heap.pairs(node) {
                decks.set(heap.str(key), heap.str(saved));
            }
        }
        decks
    }

    fn at(self, index: usize) -> Drawn<'c, 'h> {
        self.any.with(self.values[index])
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = (&'h str, Drawn<'c, 'h>)> {
        let image = self.any.heap.image;
        let names = image.table::<u32>(self.names).iter().enumerate();
        names.map(move |(index, name)| (image.str(name), self.at(index)))
    }
}
