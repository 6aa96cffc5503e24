//! Filters that step over tags, and the escaping of inputs.

use generator_core::__private::{Builtin, Markup};

use super::Specializer;
use super::text::grown;
use crate::native::refusal::Outcome;
use crate::native::routine::Write;
use crate::native::value::{Value, shape_of};

/// The bytes of the longest escape, which stands for one.
const ESCAPE_GROWTH: u64 = 6;

impl Specializer<'_> {
    pub(super) fn apply_over_tags(
        &mut self,
        filter: Builtin,
        markup: Markup,
        arguments: &[Value],
        is_small: bool,
    ) -> Outcome<Value> {
        let at_the_draw = match (filter, arguments) {
            _ if is_small => None,
            (Builtin::Enumerate, [sequence]) => self.enumerated(sequence, Some(markup))?,
            (_, [Value::Text(pieces), ..]) => {
                // The bytecode also keeps the text without its tags.
                let bytes = shape_of(pieces).bytes;
                self.effects.steps(bytes);
                self.effects.node(bytes);
                match arguments {
                    [_] => self.work_on_text(filter, Some(markup), arguments)?,
                    _ => self.inflect(filter, Some(markup), arguments)?,
                }
            }
            _ => None,
        };
        if let Some(value) = at_the_draw {
            return Ok(value);
        }
        let tables = self.tabulate_all(arguments)?;
        let table = self.evaluate(
            &tables.iter().collect::<Vec<_>>(),
            |evaluator, arguments| Ok(evaluator.apply_over_tags(filter, markup, arguments)?),
        );
        table.map(Value::Table)
    }

    pub(super) fn escape_inputs(&mut self) -> Outcome<()> {
        for &(variable, markup) in &self.frame.function.escaped {
            let given = self.read(variable, true)?;
            let escaped = self.escaped(&given, markup)?;
            self.account(&escaped)?;
            self.assign(variable, escaped);
        }
        Ok(())
    }

    fn escaped(&mut self, value: &Value, markup: Markup) -> Outcome<Value> {
        match self.settle(value)? {
            Value::Maybe(is_given, inner, absent) => self.branch(&is_given, |this, is_given| {
                if is_given {
                    this.escaped(&inner, markup)
                } else {
                    Ok(Value::constant(absent.clone()))
                }
            }),
            Value::Text(pieces) => {
                let write = Write::Escaped(markup, self.contiguous(&pieces));
                Ok(self.rewritten(&pieces, vec![write], grown(&pieces, ESCAPE_GROWTH), true))
            }
            value => self.apply(Builtin::Escape, &[value, Value::int(markup as i64)]),
        }
    }
}
