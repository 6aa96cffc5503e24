//! Nested tables, choices among rows, and the code that a built-in runs for each item.

use generator_core::__private::layout::{self, StackShape};
use generator_core::__private::{Builtin, Opcode};

use super::Codegen;
use super::assembler::Label;
use crate::ir::{Action, Arrow, Choose, Expr, Table, Times};
use crate::lower::narrow;

impl<'a> Codegen<'_, 'a> {
    /// Writes code that runs only when a built-in asks, and gives where it starts.
    fn subroutine(&mut self, value: &'a Expr) -> Label {
        let (start, end) = (self.code.label(), self.code.label());
        self.code.toward(Opcode::Jump, end);
        self.code.place(start);
        self.value(value);
        self.code.op(Opcode::Return, 0, 0);
        self.code.place(end);
        start
    }

    pub(super) fn arrow(&mut self, arrow: &'a Arrow) {
        let code = self.subroutine(&arrow.body);
        self.code.reference(self.frame.slot(arrow.parameters[0]));
        self.code.toward(Opcode::Reference, code);
        self.code.call(Builtin::Arrow, 2);
    }

    pub(super) fn probe(&mut self, pick: &'a Expr) {
        let code = self.subroutine(pick);
        self.code.toward(Opcode::Reference, code);
        self.code.call(Builtin::Probe, 1);
    }

    /// Notes where the values that follow start, and gives the slot of that mark.
    fn mark(&mut self) -> u32 {
        let slot = self.frame.reserve(1);
        self.code.call(Builtin::Mark, 0);
        self.code.store(slot);
        slot
    }

    fn gather(&mut self, mark: u32) {
        self.code.try_load(mark);
        self.code.call(Builtin::Gather, 1);
    }

    /// Runs `body` for as long as `step` gives true for the slots from `slots`.
    fn each_turn(&mut self, step: Builtin, slots: u32, body: impl FnOnce(&mut Self)) {
        let (turn, done) = (self.code.label(), self.code.label());
        self.code.place(turn);
        self.code.reference(slots);
        self.code.call(step, 1);
        self.code.toward(Opcode::JumpUnless, done);
        body(self);
        self.code.toward(Opcode::Jump, turn);
        self.code.place(done);
    }

    fn repeat(&mut self, times: &'a Expr, body: impl FnOnce(&mut Self)) {
        let left = self.frame.reserve(1);
        self.value(times);
        self.code.store(left);
        self.each_turn(Builtin::CountDown, left, body);
    }

    pub(super) fn times(&mut self, times: &'a Times) {
        for (variable, value) in &times.bindings {
            self.value(value);
            self.assign(*variable);
        }
        let mark = self.mark();
        self.repeat(&times.count, |this| this.value(&times.value));
        self.gather(mark);
    }

    pub(super) fn choose_template(&mut self, choice: &'a Choose<Expr>) {
        let none = |this: &mut Self| this.fail(choice.why_no_template());
        self.choose(choice, &mut |this, text| this.value(text), none);
    }

    fn choose<T>(
        &mut self,
        choice: &'a Choose<T>,
        run: &mut dyn FnMut(&mut Self, &'a T),
        none: impl FnOnce(&mut Self),
    ) {
        self.row_index(choice);
        let (index, empty, end) = (self.frame.reserve(1), self.code.label(), self.code.label());
        self.code.store(index);
        self.unless_index(index, Builtin::GreaterOrEqual, 0, empty);
        self.dispatch(&choice.rows, 0, (index, end), &mut |this, index, row| {
            this.locate(row.span);
            this.code.reference(narrow(index));
            this.code.effect(Builtin::NoteRow, 1);
            run(this, &row.body);
        });
        self.code.place(empty);
        none(self);
        self.code.place(end);
    }

    /// Pushes the index of a row, or -1.
    fn row_index<T>(&mut self, choice: &'a Choose<T>) {
        if let Some(tickets) = choice.fixed_tickets() {
            let weights = self.catalog.data.writer.weights(&tickets);
            self.code
                .reference(self.catalog.data.writer.record(weights));
            return self.code.call(Builtin::ChooseStoredRow, 1);
        }
        let shares = choice.shares();
        for (index, row) in choice.rows.iter().enumerate() {
            self.locate(row.span);
            let (left_out, end) = (self.code.label(), self.code.label());
            row.when.iter().for_each(|when| self.test(when, left_out));
            match (&choice.dice, &shares) {
                (_, Some(shares)) => self.code.constant(shares[index].cast_signed()),
                (Some(_), None) => self.code.constant(true),
                (None, None) => self.value(&row.odds),
            }
            if row.when.is_some() {
                self.code.toward(Opcode::Jump, end);
                self.code.place(left_out);
                self.code.constant(0);
                self.code.place(end);
            }
        }
        let Some(dice) = &choice.dice else {
            self.code.reference(narrow(choice.rows.len()));
            return self.code.call(Builtin::ChooseRow, 1);
        };
        self.locate(dice.location.scalar.span);
        let rows = choice
            .totals()
            .0
            .into_iter()
            .map(|(low, index)| layout::Row {
                low,
                entry: narrow(index),
            });
        let (rows, code) = (
            self.catalog.data.writer.table(&rows.collect::<Vec<_>>()),
            self.subroutine(dice),
        );
        self.code.reference(rows);
        self.code.toward(Opcode::Reference, code);
        self.code.call(Builtin::RollRow, 2);
    }

    fn unless_index(&mut self, slot: u32, comparison: Builtin, bound: usize, failed: Label) {
        self.code.try_load(slot);
        self.code.constant(narrow(bound));
        self.code.call(comparison, 2);
        self.code.toward(Opcode::JumpUnless, failed);
    }

    /// Finds the chosen row by halves. `rows` start at the index `first`.
    pub(super) fn dispatch<T>(
        &mut self,
        rows: &'a [T],
        first: usize,
        (index, end): (u32, Label),
        run: &mut dyn FnMut(&mut Self, usize, &'a T),
    ) {
        match rows {
            [] => {}
            [row] => {
                run(self, first, row);
                self.code.toward(Opcode::Jump, end);
            }
            _ => {
                let ((lower, upper), later) = (rows.split_at(rows.len() / 2), self.code.label());
                self.unless_index(index, Builtin::Less, first + lower.len(), later);
                self.dispatch(lower, first, (index, end), run);
                self.code.place(later);
                self.dispatch(upper, first + lower.len(), (index, end), run);
            }
        }
    }

    pub(super) fn table(&mut self, table: &'a Table) {
        let (documents, data) = (self.catalog.documents, &mut self.catalog.data);
        let [kind, item, amount, props] =
            ["kind", "item", "amount", "props"].map(|key| data.text(key));
        let fields = table.stacks.props.and_then(|id| documents[id].fields());
        let properties = fields.map_or(0, |fields| {
            data.texts(fields.iter().map(|it| it.name.as_str()))
        });
        let shape = data.writer.record(StackShape {
            kind,
            item,
            amount,
            props,
            properties,
        });
        let mark = self.mark();
        self.actions(&table.actions, shape);
        if table.merges {
            self.code.try_load(mark);
            self.code.reference(shape);
            self.code.effect(Builtin::Merge, 2);
        }
        self.gather(mark);
    }

    fn actions(&mut self, actions: &'a [Action], shape: u32) {
        for action in actions {
            match action {
                Action::First(arms) => self.first(arms, shape),
                Action::Choose(choice) => {
                    self.choose(choice, &mut |this, body| this.actions(body, shape), |_| ());
                }
                Action::Repeat { times, body } => {
                    self.locate(times.location.scalar.span);
                    self.repeat(times, |this| this.actions(body, shape));
                }
                Action::Give {
                    kind,
                    item,
                    is_each,
                    amount,
                } => self.give(kind.as_deref(), item, *is_each, amount, shape),
                Action::Adopt { stacks, kinds } => {
                    self.locate(stacks.location.scalar.span);
                    self.value(stacks);
                    let data = &mut self.catalog.data;
                    let named = kinds.iter().filter(|(_, own)| !own.is_empty());
                    let rows = named
                        .map(|(theirs, own)| (&**theirs, data.text(own)))
                        .collect();
                    self.code.reference(data.keyed(rows));
                    self.code.reference(shape);
                    self.code.effect(Builtin::Adopt, 3);
                }
                Action::Equip { body, properties } => self.equip(body, properties, shape),
            }
        }
    }

    fn first(&mut self, arms: &'a [(Expr, Vec<Action>)], shape: u32) {
        let end = self.code.label();
        for (condition, body) in arms {
            let next = self.code.label();
            self.locate(condition.location.scalar.span);
            self.test(condition, next);
            self.actions(body, shape);
            self.code.toward(Opcode::Jump, end);
            self.code.place(next);
        }
        self.code.place(end);
    }

    fn give(
        &mut self,
        kind: Option<&str>,
        item: &'a Expr,
        is_each: bool,
        amount: &'a Expr,
        shape: u32,
    ) {
        let finish = |this: &mut Self| {
            this.value(amount);
            match kind {
                Some(kind) => this.code.constant(kind),
                None => this.code.undefined(),
            }
            this.code.reference(shape);
            this.code.effect(Builtin::Give, 4);
        };
        self.locate(item.location.scalar.span);
        self.value(item);
        if !is_each {
            return finish(self);
        }
        // As for a loop: the sequence, the turns, the key and the item.
        let slots = self.frame.reserve(4);
        self.code.store(slots);
        self.code.constant(0);
        self.code.store(slots + 1);
        self.each_turn(Builtin::Next, slots, |this| {
            this.code.try_load(slots + 3);
            finish(this);
        });
    }

    fn equip(&mut self, body: &'a [Action], properties: &'a [(usize, Expr)], shape: u32) {
        let mark = self.mark();
        self.actions(body, shape);
        let values = properties.iter().map(|(index, value)| {
            self.locate(value.location.scalar.span);
            (narrow(*index), self.subroutine(value))
        });
        let values = values.collect();
        self.code.try_load(mark);
        self.code.properties(values);
        self.code.reference(shape);
        self.code.effect(Builtin::Equip, 3);
    }
}
