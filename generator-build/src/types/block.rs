//! Follows a template's text and tags.

use std::collections::BTreeMap;

use generator_core::__private::is_tidy;

use super::function::Interpreter;
use super::locals::{Locals, Setting};
use super::size::Size;
use super::value::Value;
use crate::ir::{Branch, Loop, Statement, Template, push_collapsed};

impl<'a> Interpreter<'_, 'a> {
    pub fn template(&mut self, template: &'a Template) -> Value<'a> {
        let block = template.block.as_ref();
        let setting = if template.is_collapsed {
            Setting::Template
        } else {
            Setting::Captured
        };
        let text = block.map(|block| self.block(block, setting));
        self.locals = Locals::default();
        text.unwrap_or_default()
    }

    /// The text that it prints. Where that is one value, what is known of the value holds.
    fn block(&mut self, block: &'a [Statement], setting: Setting) -> Value<'a> {
        if let [Statement::Text(text)] = block
            && is_tidy(text)
        {
            return Value::literal(text);
        }
        let (mut printed, mut stretch) = (Vec::new(), String::new());
        let (is_trimmed, inside) = match setting {
            Setting::Template => (true, Setting::Tag),
            Setting::Tag | Setting::Captured => (false, setting),
        };
        let written = |text: &str| (!text.is_empty()).then(|| Value::text(Size::of(text)));
        for statement in block {
            if let Statement::Text(text) = statement {
                if setting == Setting::Captured {
                    stretch.push_str(text);
                } else {
                    push_collapsed(&mut stretch, text);
                }
            } else if let Some(value) = self.statement(statement, inside) {
                printed.extend(written(&stretch));
                printed.push(value);
                stretch.clear();
            }
            if is_trimmed && printed.is_empty() && stretch.starts_with(' ') {
                stretch.remove(0);
            }
        }
        let trimmed = stretch.strip_suffix(' ').filter(|_| is_trimmed);
        printed.extend(written(trimmed.unwrap_or(&stretch)));
        let text = (printed.into_iter()).reduce(|before, next| Value::text(before.own + next.own));
        text.unwrap_or_else(|| Value::literal(""))
    }

    /// What it prints, unless it only assigns.
    fn statement(&mut self, statement: &'a Statement, setting: Setting) -> Option<Value<'a>> {
        match statement {
            Statement::Text(text) => return Some(Value::literal(text)),
            Statement::Print(value) => return Some(self.value(value).to_text()),
            Statement::If {
                branches,
                otherwise,
            } => return Some(self.branches(branches, otherwise, setting)),
            Statement::For(repetition) => return Some(self.repetition(repetition, setting)),
            Statement::Apply { filters, body, .. } => {
                let text = self.block(body, Setting::Captured);
                let filtered = filters.iter().fold(text, |text, it| self.step(&text, it));
                return Some(filtered.to_text());
            }
            Statement::Set { targets, values } => {
                let values: Vec<_> = values.iter().map(|value| self.value(value)).collect();
                for (target, value) in targets.iter().zip(values).rev() {
                    self.locals.set(target.variable, value);
                }
            }
            Statement::Capture { target, body } => {
                let text = self.block(body, Setting::Captured);
                self.locals.set(target.variable, text);
            }
            Statement::Inherit { variable, value } => {
                let hidden = self.value(value);
                self.locals.bind(*variable, hidden);
            }
        }
        None
    }

    fn branches(
        &mut self,
        branches: &'a [Branch],
        otherwise: &'a [Statement],
        setting: Setting,
    ) -> Value<'a> {
        for branch in branches {
            self.visit(&branch.condition);
        }
        let (start, mut text) = (self.locals.trail.len(), Value::default());
        let mut changed = BTreeMap::<_, (Value<'a>, usize)>::new();
        let bodies = branches.iter().map(|branch| branch.body.as_slice());
        for body in bodies.chain([otherwise]) {
            text = text.join(&self.block(body, setting));
            for (variable, value) in self.locals.rewind(start) {
                let (any, ways) = changed.entry(variable).or_default();
                (*any, *ways) = (any.join(&value), *ways + 1);
            }
        }
        for (variable, (mut value, ways)) in changed {
            // Some way through the tag leaves it as it was.
            if ways <= branches.len() {
                value = value.join(&self.locals.get(variable));
            }
            self.locals.bind(variable, value);
        }
        text
    }

    /// One pass stands for every turn, so it knows nothing of what an earlier turn may have set.
    fn repetition(&mut self, repetition: &'a Loop, setting: Setting) -> Value<'a> {
        let members = self.value(&repetition.sequence).collection();
        let (start, members) = (self.locals.trail.len(), members.unwrap_or_default());
        self.turns.insert(repetition.id, members.len);
        for &variable in &repetition.assigned {
            self.locals.bind(variable, Value::unknown());
        }
        if let Some(shadow) = repetition.shadow {
            self.locals.bind(shadow, self.whole_loop(repetition.id));
        }
        if let Some(key) = &repetition.key {
            self.locals.bind(key.variable, members.key.clone());
        }
        (self.locals).bind(repetition.value.variable, members.item.clone());
        let turn = self.block(&repetition.body, setting);
        self.locals.rewind(start);
        let otherwise = self.block(&repetition.otherwise, setting);
        self.locals.rewind(start);
        for &variable in &repetition.assigned {
            let ever = self.locals.ever.get(&variable).cloned().unwrap_or_default();
            (self.locals).bind(variable, self.locals.get(variable).join(&ever));
        }
        Value::text(turn.own.times(members.len).max(otherwise.own))
    }
}
