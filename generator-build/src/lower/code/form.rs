//! The forms of a field, a variable or a cell. Each pushes its value.

use generator_core::__private::{Builtin, Opcode, Role};

use super::call::position;
use super::{Coder, narrow};
use crate::document::{Argument, Count, Form, ScalarType, TagFilter, Text};
use crate::lower::lists::Filter;

impl<'a> Coder<'_, 'a> {
    pub(super) fn form(&mut self, form: &'a Form, name: &str) {
        match form {
            Form::Template { template, read_as } => {
                self.template_value_or_int(*template, *read_as == ScalarType::Int);
                if *read_as != ScalarType::Text {
                    self.convert(Role::Field, name, *read_as);
                }
            }
            Form::Generate {
                generator,
                count,
                with,
            } => self.generate_form(generator, count.as_ref(), with),
            Form::Pick {
                list,
                count,
                filter,
            } => self.pick_form(list, count.as_ref(), filter),
            Form::Roll { formula, with } if with.is_empty() => self.roll(formula),
            Form::Roll { formula, with } => {
                let builtin = self.formula(formula);
                self.with(with);
                self.locate(formula.span);
                self.code.call(builtin, 2);
            }
            Form::Broken => self.fail("this field has a mistake"),
        }
    }

    pub(super) fn count(&mut self, count: &Count) {
        match count {
            Count::Fixed(count) => self.code.constant(count.value),
            Count::Dice(formula) => self.roll(formula),
        }
    }

    fn generate_form(&mut self, name: &'a Text, count: Option<&Count>, with: &'a [Argument]) {
        if let (Some((at, _)), None, []) = (self.find_generator(name), count, with) {
            return self.code.op(Opcode::Call, 0, at);
        }
        self.generator_name(name);
        let mut positions = vec![0];
        if let Some(count) = count {
            self.count(count);
            positions.push(position(Builtin::Generate, "count"));
        }
        if !with.is_empty() {
            self.with(with);
            positions.push(position(Builtin::Generate, "with"));
        }
        self.locate(name.span);
        self.code
            .call_with(self.builtin_for(Builtin::Generate), positions);
    }

    fn with(&mut self, arguments: &'a [Argument]) {
        for argument in arguments {
            self.code.constant(argument.name.as_str());
            self.template_value(argument.value);
        }
        self.make(Builtin::MakeRecord, arguments.len());
    }

    fn pick_form(&mut self, list: &'a Text, count: Option<&Count>, filter: &'a [TagFilter]) {
        let pool = self
            .literal_tags(filter)
            .and_then(|filter| self.pool(list, &filter));
        if let (Some(pool), None) = (pool.filter(|pool| self.is_direct(list, *pool)), count) {
            return self.code.op(Opcode::Pick, 0, pool.at);
        }
        self.list_name(list);
        let mut positions = vec![0];
        if let Some(count) = count {
            self.count(count);
            positions.push(position(Builtin::Pick, "count"));
        }
        if !filter.is_empty() {
            match pool {
                Some(pool) => self.code.reference(pool.at),
                None => self.computed_tags(filter),
            }
            positions.push(position(Builtin::Pick, "where"));
        }
        self.locate(list.span);
        self.code.call_with(Builtin::Pick, positions);
    }

    fn literal_tags(&self, filter: &[TagFilter]) -> Option<Filter> {
        let tags = filter.iter().map(|asked| {
            let values = asked.values.iter().map(|&value| self.literal_text(value));
            Some((asked.tag.to_string(), values.collect::<Option<_>>()?))
        });
        tags.collect()
    }

    fn computed_tags(&mut self, filter: &'a [TagFilter]) {
        for asked in filter {
            self.code.constant(asked.tag.as_str());
            for &value in &asked.values {
                self.template_value(value);
            }
            if asked.values.len() != 1 {
                self.make(Builtin::MakeSequence, asked.values.len());
            }
        }
        self.make(Builtin::MakeRecord, filter.len());
    }

    /// Gathers the last `count` values, or pairs, into a collection.
    pub(super) fn make(&mut self, builtin: Builtin, count: usize) {
        self.code.reference(narrow(count));
        self.code.call(builtin, 1);
    }
}
