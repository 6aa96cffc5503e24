//! A template's value, held outside the VM.

use alloc::rc::Rc;
use alloc::string::ToString;

use crate::error::{Result, error};
use crate::vm::{Val, Vm};

/// Unlike a [`Value`](crate::Value), it goes into the VM and comes back as exactly what it was.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Datum {
    Undefined,
    Null,
    Bool(bool),
    Int(i64),
    /// Its bits.
    Float(u64),
    Text(Rc<str>),
    /// `list` is an offset in the image.
    Entry {
        list: u32,
        index: u32,
    },
    Sequence(Rc<[Self]>),
    /// Keys and their values.
    Mapping(Rc<[[Self; 2]]>),
    /// Its items, as the VM holds them. Those of a stack are each key, then its value.
    Compound(Compound, Rc<[Self]>),
}

/// What only a draw can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Compound {
    Stack,
    Word,
    Grid,
    Graph,
}

impl Datum {
    /// Whether it is neither undefined nor null.
    #[must_use]
    pub const fn is_set(&self) -> bool {
        !matches!(self, Self::Undefined | Self::Null)
    }

    /// The number, if it is a whole one.
    #[must_use]
    pub const fn as_int(&self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(*number),
            _ => None,
        }
    }

    /// The text, if it is one and nothing more.
    #[must_use]
    pub fn plain_text(&self) -> Option<Rc<str>> {
        match self {
            Self::Text(text) => Some(text.clone()),
            _ => None,
        }
    }

    /// How a key is spelled.
    #[must_use]
    pub fn spelled(&self) -> Option<Rc<str>> {
        let digits = || Some(self.as_int()?.to_string().into());
        self.plain_text().or_else(digits)
    }

    pub(super) fn enter(&self, vm: &mut Vm<'_, '_>) -> Result<Val> {
        Ok(match self {
            Self::Undefined => Val::Undefined,
            Self::Null => Val::Null,
            Self::Bool(truth) => Val::Bool(*truth),
            Self::Int(number) => Val::Int(*number),
            Self::Float(bits) => Val::Float(f64::from_bits(*bits)),
            Self::Text(text) => vm.new_text(text)?,
            &Self::Entry { list, index } => Val::Entry { list, index },
            Self::Sequence(items) => {
                let start = push_all(items, vm)?;
                Val::Sequence(vm.collect(start)?)
            }
            Self::Mapping(pairs) => {
                let start = push_all(pairs.as_flattened(), vm)?;
                Val::Mapping(vm.collect(start)?)
            }
            Self::Compound(kind, items) => {
                let start = push_all(items, vm)?;
                let node = vm.collect(start)?;
                match kind {
                    Compound::Stack => {
                        vm.heap.mark_stack(node);
                        Val::Mapping(node)
                    }
                    Compound::Word => Val::Word(node),
                    Compound::Grid => Val::Grid(node),
                    Compound::Graph => Val::Graph(node),
                }
            }
        })
    }

    pub(super) fn leave(vm: &Vm<'_, '_>, value: Val) -> Result<Self> {
        let compound = |kind, node| {
            let items = vm.heap.items(node).iter().map(|&it| Self::leave(vm, it));
            Ok(Self::Compound(kind, items.collect::<Result<_>>()?))
        };
        Ok(match value {
            Val::Mapping(node) if vm.heap.is_stack(node) => return compound(Compound::Stack, node),
            Val::Word(node) => return compound(Compound::Word, node),
            Val::Grid(node) => return compound(Compound::Grid, node),
            Val::Graph(node) => return compound(Compound::Graph, node),
            Val::Undefined => Self::Undefined,
            Val::Null => Self::Null,
            Val::Bool(truth) => Self::Bool(truth),
            Val::Int(number) => Self::Int(number),
            Val::Float(number) => Self::Float(number.to_bits()),
            Val::Entry { list, index } => Self::Entry { list, index },
            Val::Sequence(_) | Val::Mapping(_) => {
                let pairs = (0..vm.heap.len(value).unwrap_or(0)).map(|index| {
                    let [key, item] = vm.heap.nth(value, index);
                    Ok([Self::leave(vm, key)?, Self::leave(vm, item)?])
                });
                if matches!(value, Val::Mapping(_)) {
                    Self::Mapping(pairs.collect::<Result<_>>()?)
                } else {
                    let items = pairs.map(|pair| pair.map(|[_, item]| item));
                    Self::Sequence(items.collect::<Result<_>>()?)
                }
            }
            Val::Literal(_) | Val::Text { .. } => Self::Text(vm.heap.str(value).into()),
            Val::Reference(_) | Val::Position(_) | Val::Arrow { .. } => {
                return Err(error!(FailedTemplate, "only a draw can make this value"));
            }
        })
    }
}

/// Pushes `items` onto the stack, and says where they start.
pub(super) fn push_all(items: &[Datum], vm: &mut Vm<'_, '_>) -> Result<usize> {
    let start = vm.stack.len();
    for item in items {
        let item = item.enter(vm)?;
        vm.stack.push(item);
    }
    Ok(start)
}
