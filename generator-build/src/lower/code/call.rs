//! `pick`, `generate`, `roll` and the other functions, with their literal arguments resolved.

use generator_core::__private::layout::PlainDice;
use generator_core::__private::{Builtin, Opcode};

use super::Coder;
use crate::document::{Body, Lookup, compile_formula, normalize};
use crate::lower::lists::{Filter, StoredPool};
use crate::syntax::{Call, Expr, ExprKind, Literal};

/// Which argument of a function the parameter called `name` is.
pub(super) fn position(builtin: Builtin, name: &str) -> u8 {
    let mut parameters = (0..).zip(builtin.signature().parameters);
    parameters
        .find(|(_, parameter)| parameter.name == name)
        .map_or(0, |(index, _)| index)
}

/// A call that one op can make.
struct Direct {
    operand: u32,
    pushing: Opcode,
    /// The op that writes it to the output instead, if one can.
    printing: Option<Opcode>,
}

impl<'a> Coder<'_, 'a> {
    /// Prints `call` and rewrites it with `filters`, if that needs no value.
    pub(super) fn print_call(&mut self, call: &'a Call, filters: &[Builtin]) -> bool {
        if call.builtin == Builtin::Roll && !filters.is_empty() {
            return false;
        }
        let Some(Direct {
            operand,
            printing: Some(code),
            ..
        }) = self.direct(call)
        else {
            return false;
        };
        self.code.op(code, 0, operand);
        for &filter in filters {
            self.code
                .op(Opcode::Rewrite, self.catalog.data.builtin_index(filter), 0);
        }
        true
    }

    pub(super) fn function(&mut self, call: &'a Call) {
        if let Some(direct) = self.direct(call) {
            return self.code.op(direct.pushing, 0, direct.operand);
        }
        let mut builtin = match call.argument("weight") {
            Some(_) => Builtin::PickWeighed,
            None => self.builtin_for(call.builtin),
        };
        let mut positions = Vec::new();
        for argument in &call.arguments {
            let parameter = call.builtin.signature().parameters[argument.position].name;
            match (parameter, argument.value.as_text()) {
                ("list", Some(name)) => self.list_name(name),
                ("name", Some(name)) => self.generator_name(name),
                ("formula", Some(formula)) => builtin = self.formula(formula),
                ("where", _) if let Some(pool) = self.pool_of(call) => self.code.reference(pool.at),
                ("weight", Some(field)) => self.weight(call, field),
                ("where" | "with", _) => self.named_values(&argument.value),
                _ => self.value(&argument.value),
            }
            positions.push(position(call.builtin, parameter));
        }
        self.code.call_with(builtin, positions);
    }

    fn direct(&mut self, call: &'a Call) -> Option<Direct> {
        let name = call
            .arguments
            .iter()
            .find(|argument| argument.position == 0)?
            .value
            .as_text()?;
        let others = call.arguments.len() - 1;
        let (operand, pushing, printing) = match call.builtin {
            Builtin::Pick
                if others
                    == ["where", "weight"]
                        .iter()
                        .filter_map(|name| call.argument(name))
                        .count() =>
            {
                let Lookup::Found(id) = self.catalog.documents.find_list(name) else {
                    return None;
                };
                let pool = match call.argument("weight") {
                    Some(field) => self.weighed_pool(call, field.as_text()?),
                    None => self.pool_of(call),
                };
                let pool = pool.filter(|pool| self.is_direct(name, *pool))?;
                (
                    pool.at,
                    Opcode::Pick,
                    self.catalog
                        .lists
                        .is_printable(id)
                        .then_some(Opcode::PrintPick),
                )
            }
            Builtin::Generate if others == 0 => {
                let (at, is_text) = self.find_generator(name)?;
                (at, Opcode::Call, is_text.then_some(Opcode::PrintCall))
            }
            Builtin::Roll if others == 0 => (
                self.plain_dice(name)?,
                Opcode::Dice,
                Some(Opcode::PrintDice),
            ),
            _ => return None,
        };
        Some(Direct {
            operand,
            pushing,
            printing,
        })
    }

    /// A generator's offset, and whether it gives a text.
    pub(super) fn find_generator(&self, name: &str) -> Option<(u32, bool)> {
        let Lookup::Found(id) = self.catalog.documents.find_generator(name) else {
            return None;
        };
        let is_text = matches!(self.catalog.documents[id].body, Body::Templates { .. });
        Some((self.catalog.generators[id.0], is_text))
    }

    pub(super) fn generator_name(&mut self, name: &str) {
        match self.find_generator(name) {
            Some((at, _)) => self.code.reference(at),
            None => self.code.constant(name),
        }
    }

    pub(super) fn list_name(&mut self, name: &str) {
        match self.catalog.documents.find_list(name) {
            Lookup::Found(id) => self.code.reference(self.catalog.lists.offset(id)),
            _ => self.code.constant(name),
        }
    }

    pub(super) fn pool(&mut self, list: &str, filter: &Filter) -> Option<StoredPool> {
        let Lookup::Found(id) = self.catalog.documents.find_list(list) else {
            return None;
        };
        self.catalog.lists.pool(id, filter, &mut self.catalog.data)
    }

    /// The pool of a pick whose list and `where:` are literal.
    fn pool_of(&mut self, call: &Call) -> Option<StoredPool> {
        let filter = call
            .argument("where")
            .map_or(Some(Filter::new()), literal_filter)?;
        self.pool(call.argument("list")?.as_text()?, &filter)
    }

    /// Pushes a mapping whose keys are names, which the catalog holds with composed accents.
    fn named_values(&mut self, expr: &'a Expr) {
        let ExprKind::Mapping(pairs) = &expr.kind else {
            return self.value(expr);
        };
        for (key, value) in pairs {
            match key.as_text() {
                Some(name) => self.code.constant(&*normalize(name)),
                None => self.value(key),
            }
            self.value(value);
        }
        self.make(Builtin::MakeMapping, pairs.len());
    }

    fn plain_dice(&mut self, formula: &str) -> Option<u32> {
        let plain = compile_formula(formula).ok()?.program().as_plain()?;
        let dice = PlainDice {
            source: self.catalog.data.text(formula),
            count: plain.count,
            sides: plain.sides,
            bonus: plain.bonus.into(),
        };
        Some(self.catalog.data.writer.record(dice))
    }

    /// Pushes a literal formula, and gives the built-in that rolls it.
    pub(super) fn formula(&mut self, formula: &str) -> Builtin {
        if let Lookup::Found(roll) = self.catalog.documents.find_roll(formula) {
            self.code.reference(self.catalog.rolls[roll.0]);
            return Builtin::RollNamed;
        }
        if let Ok(compiled) = compile_formula(formula) {
            self.code.reference(self.catalog.data.formula(&compiled));
            return if compiled.program().has_variables() {
                Builtin::RollWithVariables
            } else {
                Builtin::RollCompiled
            };
        }
        self.code.constant(formula);
        Builtin::Roll
    }

    /// Pushes the total of a literal formula that is given no variables.
    pub(super) fn roll(&mut self, formula: &str) {
        if let Some(dice) = self.plain_dice(formula) {
            return self.code.op(Opcode::Dice, 0, dice);
        }
        let builtin = self.formula(formula);
        self.code.call(builtin, 1);
    }
}

pub(super) fn literal_filter(expr: &Expr) -> Option<Filter> {
    let ExprKind::Mapping(pairs) = &expr.kind else {
        return None;
    };
    let mut filter = std::collections::BTreeMap::new();
    for (tag, asked) in pairs {
        let values = match &asked.kind {
            ExprKind::Sequence(values) => values.iter().map(literal_text).collect::<Option<_>>()?,
            _ => vec![literal_text(asked)?],
        };
        filter.insert(normalize(&literal_text(tag)?).into_owned(), values);
    }
    Some(filter.into_iter().collect())
}

fn literal_text(expr: &Expr) -> Option<String> {
    match &expr.kind {
        ExprKind::Literal(Literal::Text(text)) => Some(text.clone()),
        ExprKind::Literal(Literal::Int(number)) => Some(number.to_string()),
        _ => None,
    }
}
