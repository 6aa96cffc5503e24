//! The code for decks, blocked words, `fresh` and `weight`. A generator without them gets none.

use generator_core::__private::{Builtin, Opcode};

use super::call::literal_filter;
use super::{Coder, narrow};
use crate::document::normalize;
use crate::lower::blocklist;
use crate::lower::lists::{Filter, StoredPool};
use crate::syntax::Call;

impl Coder<'_, '_> {
    /// How many values the state has. Its decks are one more, after those that it declares.
    pub(super) fn state_len(&self) -> u32 {
        narrow(self.generator.state.len()) + u32::from(self.has_decks)
    }

    /// Reserves the state's slots, and moves its decks in and out around `body`.
    pub(super) fn with_decks(&mut self, body: impl FnOnce(&mut Self)) {
        // The engine expects the incoming state in the first slots, and the new one after it.
        let len = self.state_len();
        self.scope.reserve(len * 2);
        if !self.has_decks {
            return body(self);
        }
        self.code.reference(len - 1);
        self.code.effect(Builtin::OpenDecks, 1);
        body(self);
        self.code.reference(len * 2 - 1);
        self.code.effect(Builtin::CloseDecks, 1);
    }

    /// Runs `body` until its text has no blocked word.
    pub(super) fn with_block(&mut self, body: impl FnOnce(&mut Self)) {
        let Some(block) = &self.generator.block else {
            return body(self);
        };
        let (attempt, end) = (self.code.label(), self.code.label());
        self.code.reference(blocklist::write(
            self.catalog.documents,
            block,
            &mut self.catalog.data,
        ));
        self.code.toward(Opcode::Reference, attempt);
        self.code.effect(Builtin::DrawClean, 2);
        self.code.toward(Opcode::Jump, end);
        self.code.place(attempt);
        body(self);
        self.code.op(Opcode::Return, 0, 0);
        self.code.place(end);
    }

    /// The built-in that serves for a function in this catalog.
    pub(super) fn builtin_for(&self, function: Builtin) -> Builtin {
        match function {
            Builtin::Generate if self.catalog.calls.has_history() => Builtin::GenerateUndoing,
            _ => function,
        }
    }

    /// Whether one op can pick from `pool`: it cannot fail, and nothing need remember it.
    pub(super) fn is_direct(&self, list: &str, pool: StoredPool) -> bool {
        let list = self.catalog.documents.find_list(list).found();
        !pool.is_empty && list.is_some_and(|list| !self.catalog.calls.is_remembered(list))
    }

    /// The pool of a pick whose list, `where:` and `weight:` are literal.
    pub(super) fn weighed_pool(&mut self, call: &Call, field: &str) -> Option<StoredPool> {
        let filter = call
            .argument("where")
            .map_or(Some(Filter::new()), literal_filter)?;
        let list = self
            .catalog
            .documents
            .find_list(call.argument("list")?.as_text()?)
            .found()?;
        self.catalog
            .lists
            .weighed(list, &filter, field, &mut self.catalog.data)
    }

    /// Pushes a literal `weight:`.
    pub(super) fn weight(&mut self, call: &Call, field: &str) {
        match self.weighed_pool(call, field) {
            Some(pool) => self.code.reference(pool.at),
            None => self.code.constant(&*normalize(field)),
        }
    }
}
