//! `generate`, `roll` and the other functions, with their targets as offsets.

use generator_core::__private::layout::PlainDice;
use generator_core::__private::{Builtin, Opcode};

use super::Codegen;
use crate::document::ListId;
use crate::ir::{
    Between, BetweenParameter, Body, Dice, Draw, Expr, ExprKind, Generate, GenerateParameter, Name,
    Parameter, Roll, RollParameter, Spelling, Whole, WholeParameter,
};

/// A draw that one instruction can make.
pub(super) struct Direct {
    pub operand: u32,
    pub pushing: Opcode,
    /// The instruction that writes it to the output instead, if one can.
    pub printing: Option<Opcode>,
}

impl<'a> Codegen<'_, 'a> {
    /// Prints a draw and rewrites it with `filters`, if that needs no value.
    pub(super) fn print_draw(&mut self, draw: &'a Expr, filters: &[Builtin]) -> bool {
        let direct = if let ExprKind::Pick(pick) = &draw.kind {
            self.direct_pick(pick)
        } else if let ExprKind::Generate(call) = &draw.kind {
            self.direct_call(call)
        } else if let (ExprKind::Roll(roll), []) = (&draw.kind, filters) {
            self.direct_roll(roll)
        } else {
            None
        };
        let Some((code, operand)) = direct.and_then(|it| Some((it.printing?, it.operand))) else {
            return false;
        };
        self.code.op(code, 0, operand);
        for &filter in filters {
            let builtin = self.catalog.data.builtin_index(filter);
            self.code.op(Opcode::Rewrite, builtin, 0);
        }
        true
    }

    pub(super) fn generate(&mut self, call: &'a Generate) {
        if let Some(direct) = self.direct_call(call) {
            return self.code.op(direct.pushing, 0, direct.operand);
        }
        for argument in &call.arguments {
            match (argument.parameter, call.target.known()) {
                (GenerateParameter::Name, Some(id)) => {
                    self.code.reference(self.catalog.generators[id.0]);
                }
                (
                    GenerateParameter::Name | GenerateParameter::Count | GenerateParameter::Times,
                    _,
                ) => {
                    self.value(&argument.value);
                }
                (GenerateParameter::With, _) => self.named_values(&argument.value, call.spelling),
            }
        }
        let builtin = if self.catalog.program.calls.has_history() {
            Builtin::GenerateUndoing
        } else {
            Builtin::Generate
        };
        self.locate_field(call);
        self.code.call_with(builtin, positions(call));
    }

    fn direct_call(&self, call: &Generate) -> Option<Direct> {
        let id = call.target.known().filter(|_| call.arguments.len() == 1)?;
        let callee = &self.catalog.program[id];
        let is_tidy = matches!(callee.body, Body::Text { .. }) && callee.is_collapsed();
        Some(Direct {
            operand: self.catalog.generators[id.0],
            pushing: Opcode::Call,
            printing: is_tidy.then_some(Opcode::PrintCall),
        })
    }

    pub(super) fn roll(&mut self, roll: &'a Roll) {
        if let Some(direct) = self.direct_roll(roll) {
            return self.code.op(direct.pushing, 0, direct.operand);
        }
        let mut builtin = Builtin::Roll;
        for argument in &roll.arguments {
            match argument.parameter {
                RollParameter::Formula => builtin = self.dice(&roll.target, &argument.value),
                RollParameter::With => {
                    self.named_values(&argument.value, roll.spelling);
                    self.locate_field(roll);
                }
            }
        }
        let mut positions = positions(roll);
        let formula = roll.argument(RollParameter::Formula);
        if let Dice::Held = roll.target {
            self.code
                .reference(self.catalog.data.held_formulas(self.catalog.documents));
            positions.push(RollParameter::ALL.len());
        } else if let Some(formulas) = formula.and_then(|formula| self.formulas(formula)) {
            self.code.reference(formulas);
            positions.push(RollParameter::ALL.len());
            builtin = Builtin::RollAmong;
        }
        self.code.call_with(builtin, positions);
    }

    pub(super) fn exact(&mut self, expr: &Expr, roll: &'a Roll) {
        if let Some(whole) = expr.as_fraction().filter(|it| it.denominator() == 1) {
            return self.code.constant(whole.floor());
        }
        for argument in &roll.arguments {
            match argument.parameter {
                RollParameter::Formula => _ = self.dice(&roll.target, &argument.value),
                RollParameter::With => self.named_values(&argument.value, roll.spelling),
            }
        }
        self.code.call_with(Builtin::Exact, positions(roll));
    }

    fn direct_roll(&mut self, roll: &Roll) -> Option<Direct> {
        let (Dice::Formula(formula), [written]) = (&roll.target, &roll.arguments[..]) else {
            return None;
        };
        let plain = formula.program().as_plain()?;
        let dice = PlainDice {
            source: self.catalog.data.text(written.value.as_text()?),
            count: plain.count,
            sides: plain.sides,
            bonus: plain.bonus.into(),
        };
        Some(Direct {
            operand: self.catalog.data.writer.record(dice),
            pushing: Opcode::Dice,
            printing: Some(Opcode::PrintDice),
        })
    }

    /// Pushes what is rolled, and gives the built-in that rolls it.
    fn dice(&mut self, dice: &Dice, written: &'a Expr) -> Builtin {
        match dice {
            Dice::Held => {
                self.value(written);
                Builtin::RollHeld
            }
            Dice::Formula(formula) => {
                self.code.reference(self.catalog.data.formula(formula));
                if formula.program().has_variables() {
                    Builtin::RollWithVariables
                } else {
                    Builtin::RollCompiled
                }
            }
            Dice::Named(Name::Known(roll)) => {
                self.code.reference(self.catalog.rolls[roll.0]);
                Builtin::RollNamed
            }
            Dice::Named(Name::Computed { .. } | Name::Missing) => {
                self.value(written);
                Builtin::Roll
            }
        }
    }

    pub(super) fn between(&mut self, call: &'a Between) {
        for argument in &call.arguments {
            match argument.parameter {
                BetweenParameter::Min | BetweenParameter::Max => self.value(&argument.value),
            }
        }
        self.code.call_with(Builtin::Between, positions(call));
    }

    /// `deal` or `drops`.
    pub(super) fn whole_list(&mut self, builtin: Builtin, call: &'a Whole) {
        for argument in &call.arguments {
            match argument.parameter {
                WholeParameter::List => self.list(&call.target, &argument.value),
            }
        }
        self.code.call_with(builtin, positions(call));
    }

    /// Pushes a list's offset, or else the name that the draw must look up.
    pub(super) fn list(&mut self, list: &Name<ListId>, written: &'a Expr) {
        match list {
            Name::Known(id) => self.code.reference(self.catalog.lists.offset(*id)),
            Name::Computed { .. } | Name::Missing => self.value(written),
        }
    }

    /// Pushes a `where:` or a `with:`. The keys of a field's are texts, even if they spell numbers.
    pub(super) fn named_values(&mut self, mapping: &'a Expr, spelling: Spelling) {
        let (ExprKind::Mapping(pairs), Spelling::Field) = (&mapping.kind, spelling) else {
            return self.value(mapping);
        };
        for (key, value) in pairs {
            self.value(key);
            self.value(value);
        }
        self.make(Builtin::MakeRecord, pairs.len());
    }

    /// A field's arguments are templates, each on its own line. The draw is on the line of its key.
    pub(super) fn locate_field<T, P>(&mut self, draw: &Draw<T, P>) {
        if draw.spelling == Spelling::Field {
            self.locate(draw.location.scalar.span);
        }
    }
}

/// Which parameter each argument is.
pub(super) fn positions<T, P: Parameter>(draw: &Draw<T, P>) -> Vec<usize> {
    let arguments = draw.arguments.iter();
    arguments.map(|it| it.parameter.position()).collect()
}
