//! The variables of a function that is being followed.

use std::ops::{Index, IndexMut};

use generator_core::__private::Datum;

use crate::ir::{LoopId, VariableId};

/// Each holds its value, or a [view](super::query) of it.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Variables {
    pub values: Vec<Datum>,
    /// Each loop that is running, with its length and its turn.
    pub loops: Vec<(LoopId, usize, usize)>,
}

impl Variables {
    pub fn new(count: usize) -> Self {
        Self {
            values: vec![Datum::Undefined; count],
            loops: Vec::new(),
        }
    }
}

impl Index<VariableId> for Variables {
    type Output = Datum;

    fn index(&self, id: VariableId) -> &Datum {
        &self.values[id.0]
    }
}

impl IndexMut<VariableId> for Variables {
    fn index_mut(&mut self, id: VariableId) -> &mut Datum {
        &mut self.values[id.0]
    }
}
