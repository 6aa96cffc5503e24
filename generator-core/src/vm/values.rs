//! Makes values, counting their work and memory.

use super::output::Enclosing;
use super::{Node, VALUE_UNITS, Val, Vm, exceeded};
use crate::error::{Result, error};
use crate::image::layout::Keyed;
use crate::image::{Constant, Object};

impl Vm<'_, '_> {
    /// Moves the text written since `open` from the output to the heap.
    pub(crate) fn close(&mut self, enclosing: Enclosing) -> Result<Val> {
        self.out.fit(0)?;
        self.budget.handle(self.out.text().len())?;
        let text = self.heap.keep_text(self.out.text(), &mut self.budget)?;
        self.out.close(enclosing);
        Ok(text)
    }

    /// The text that `write` puts on the output.
    pub(crate) fn build_text(
        &mut self,
        write: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Val> {
        let enclosing = self.out.open();
        write(self)?;
        self.close(enclosing)
    }

    /// A text from outside the VM.
    pub(crate) fn new_text(&mut self, text: &str) -> Result<Val> {
        self.out.fit_alone(text.len())?;
        self.budget.handle(text.len())?;
        self.heap.keep_text(text, &mut self.budget)
    }

    /// Turns the values on the stack from `start` up into one collection.
    pub(crate) fn collect(&mut self, start: usize) -> Result<Node> {
        let items = &self.stack[start..];
        let literals = items.iter().map(|&item| self.heap.literal_len(item));
        (self.budget).handle(literals.fold(items.len(), usize::saturating_add))?;
        self.budget.hold((items.len() as u64 + 1) * VALUE_UNITS)?;
        let node = self.heap.keep_items(items, &self.budget)?;
        self.stack.truncate(start);
        // Sharing makes a value cheap to build, but not to copy out.
        let limit = self.budget.limits.memory_per_request;
        if self.heap.size(Val::Sequence(node)) > limit {
            return Err(exceeded("memory_per_request", limit));
        }
        Ok(node)
    }

    pub(crate) fn new_node(&mut self, items: &[Val]) -> Result<Node> {
        let start = self.stack.len();
        self.stack.extend_from_slice(items);
        self.collect(start)
    }

    pub(crate) fn constant(&mut self, constant: Constant) -> Result<Val> {
        let image = self.heap.image;
        let start = self.stack.len();
        if let Constant::Sequence(table) = constant {
            for word in image.table::<u32>(table).iter() {
                let item = self.constant(Constant::decode(word))?;
                self.stack.push(item);
            }
            return self.collect(start).map(Val::Sequence);
        }
        match image.object(constant) {
            Some(Object::Structure(fields)) => {
                for Keyed { key, value } in image.table(fields).iter() {
                    let value = self.constant(Constant::decode(value))?;
                    self.stack.extend([Val::Literal(key), value]);
                }
                return self.collect(start).map(Val::Mapping);
            }
            Some(Object::Entry { list, index }) if self.credits.is_some() => {
                self.credit(self.heap.list(list).credit(index));
            }
            _ => {}
        }
        Ok(self.heap.scalar(constant))
    }

    /// Writes `value` as a template prints it, with its whitespace tidied or as it is.
    pub(crate) fn print(&mut self, value: Val, is_tidied: bool) -> Result<()> {
        let text = self.heap.text(value);
        self.budget.handle(1 + text.map_or(0, str::len))?;
        match value {
            Val::Null | Val::Undefined | Val::Bool(false) => Ok(()),
            Val::Bool(true) => self.out.push("1"),
            Val::Int(number) => self.out.push_int(number),
            Val::Float(_) => match self.heap.image.header().float_printer {
                Some(builtin) => self
                    .call_builtin_on(builtin, value, Val::Undefined)
                    .map(drop),
                None => Err(error!(FailedTemplate, "this catalog cannot print a float")),
            },
            Val::Sequence(node) => {
                for index in 0..self.heap.items(node).len() {
                    if index > 0 {
                        self.out.push(", ")?;
                    }
                    self.print(self.heap.items(node)[index], is_tidied)?;
                }
                Ok(())
            }
            Val::Mapping(node) if self.heap.is_stack(node) => {
                match self.heap.image.header().stack_printer {
                    Some(builtin) => self
                        .call_builtin_on(builtin, value, Val::Bool(is_tidied))
                        .map(drop),
                    None => Err(error!(FailedTemplate, "this catalog cannot print a stack")),
                }
            }
            _ => match text {
                Some(text) if is_tidied => self.out.push_tidied(text),
                Some(text) => self.out.push(text),
                None => {
                    let what = value.description();
                    Err(error!(
                        FailedTemplate,
                        "{what} has no text: use one of its fields"
                    ))
                }
            },
        }
    }

    /// `value` as one whose text the heap can give. Counts reading that text once.
    pub(crate) fn as_text(&mut self, value: Val) -> Result<Val> {
        match self.heap.text(value) {
            Some(text) => self.budget.handle(text.len()).map(|()| value),
            None => self.build_text(|vm| vm.print(value, false)),
        }
    }

    /// Pushes `value`, or what its sequences and mappings hold at any depth, onto the stack.
    pub(crate) fn push_flattened(&mut self, value: Val) -> Result<()> {
        let (node, first, stride) = match value {
            Val::Sequence(node) => (node, 0, 1),
            Val::Mapping(node) => (node, 1, 2),
            _ => {
                self.stack.push(value);
                return self.budget.hold(VALUE_UNITS);
            }
        };
        for index in (first..self.heap.items(node).len()).step_by(stride) {
            self.budget.spend(1)?;
            self.push_flattened(self.heap.items(node)[index])?;
        }
        Ok(())
    }
}
