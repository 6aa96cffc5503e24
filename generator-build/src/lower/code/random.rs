//! `random`.

use generator_core::__private::Builtin;

use super::Codegen;
use super::draw::positions;
use crate::ir::{Random, RandomParameter};
use crate::lower::narrow;

impl<'a> Codegen<'_, 'a> {
    pub(super) fn random(&mut self, call: &'a Random) {
        let (items, mut builtin) = (call.written_values(), Builtin::Random);
        for argument in &call.arguments {
            match (argument.parameter, items) {
                (RandomParameter::Values, Some(items)) => self.code.reference(narrow(items.len())),
                (RandomParameter::Values, None) => self.value(&argument.value),
                (RandomParameter::Weights, _) => {
                    builtin = Builtin::RandomWeighed;
                    self.value(&argument.value);
                }
            }
        }
        self.code.call_with(builtin, positions(call));
        if let Some(items) = items {
            let (index, end) = (self.frame.reserve(1), self.code.label());
            self.code.store(index);
            self.dispatch(items, 0, (index, end), &mut |this, _, item| {
                this.value(item);
            });
            self.code.place(end);
        }
    }
}
