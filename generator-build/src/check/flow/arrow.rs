//! Follows arrow functions.

use generator_core::__private::Builtin;

use super::Flow;
use crate::check::domain::lengths::Lengths;
use crate::check::domain::pools::Pools;
use crate::check::domain::value::{Case, Value};
use crate::check::ops::{arithmetic, members, rows};
use crate::finding::Code;
use crate::ir::{Arrow, Call, ExprKind, Location, Pick};

impl<'a> Flow<'a, '_> {
    pub(super) fn apply(&mut self, arrow: &'a Arrow, item: Value) -> Value {
        let mark = self.env.mark();
        self.env.assign(arrow.parameters[0].into(), item);
        self.env.assign(arrow.parameters[1].into(), Value::scalar());
        let answer = self.expression(&arrow.body);
        self.env.undo(mark);
        answer
    }

    /// Follows the arrow functions of a pick, on the entries that each is given.
    pub(super) fn sift(&mut self, pick: &'a Pick) {
        let mut entry = pick
            .target
            .list
            .known()
            .map_or_else(Value::unknown, |list| {
                Case::Entry(Pools::whole(list)).into()
            });
        // A filter may keep from the weight the entries that it could not read.
        let is_filtered = pick.argument(crate::ir::PickParameter::Where).is_some();
        let mut is_empty = false;
        for argument in &pick.arguments {
            let ExprKind::Arrow(arrow) = &argument.value.kind else {
                continue;
            };
            let is_weight = argument.parameter == crate::ir::PickParameter::Weight;
            entry.loose = is_weight && is_filtered;
            let (answer, place) = (
                self.apply(arrow, entry.clone()),
                arrow.body.location.place(),
            );
            if is_weight {
                arithmetic::number(&mut self.cx, &answer, &place);
            } else if answer
                .cases()
                .iter()
                .all(|case| matches!(case, Case::Constant(it) if !it.is_true()))
            {
                is_empty = true;
                self.cx
                    .report(Code::EmptyPick, place, "this holds for no entry")
                    .help("change the condition, or add an entry");
            }
        }
        if !is_empty {
            self.check_entries_left(pick);
        }
        rows::sifted_pick(&mut self.cx, pick);
    }

    /// What a filter that works on a whole sequence gives, or none for any other.
    pub(super) fn over_items(
        &mut self,
        subject: &Value,
        at: &Location,
        call: &'a Call,
    ) -> Option<Value> {
        use Builtin::{Filter, Map, Max, Min, Sum};
        if !call.builtin.takes_items() {
            return None;
        }
        rows::collection(&mut self.cx, call.builtin, subject, at);
        let item = subject
            .cases()
            .iter()
            .map(members::any_member)
            .collect::<Value>()
            .derived_from(subject);
        let item = if item.cases().is_empty() {
            Value::unknown()
        } else {
            item
        };
        let answer = match call.arguments.first().map(|it| &it.value.kind) {
            Some(ExprKind::Arrow(arrow)) => self.apply(arrow, item.clone()),
            _ => Value::unknown(),
        };
        let is_sequence = subject
            .cases()
            .iter()
            .all(|case| matches!(case, Case::Sequence(_) | Case::SequenceOf { .. }));
        let sequence = |item: Value| {
            Case::SequenceOf {
                item: item.loosened(true),
                never_empty: false,
                lengths: Lengths::UNKNOWN,
            }
            .into()
        };
        Some(match call.builtin {
            Filter if is_sequence => sequence(item),
            Map if is_sequence => sequence(answer),
            Filter | Map => Value::unknown(),
            Min | Max => item.loosened(true),
            Sum => {
                arithmetic::number(&mut self.cx, &item, &at.place());
                Value::scalar()
            }
            _ => Value::scalar(),
        })
    }
}
