//! Gathers one generator's instructions, folds its constants, and places it in the image.

use generator_core::__private::layout::{Choice, Layout, Location, Property};
use generator_core::__private::{Builtin, Constant, Instruction, Opcode, Shortcut, fold};
use generator_core::Value;

use crate::ir::push_collapsed;
use crate::lower::data::Data;
use crate::lower::narrow;

/// A longer text is cheaper to make at the draw than to store.
const LONGEST_FOLDED: usize = 1024;

/// A place to jump to.
#[derive(Clone, Copy)]
pub(super) struct Label(usize);

/// How printed whitespace is treated.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    /// Runs become one space, as in a template's output.
    Tidied,
    /// It stays, as inside `set`, `apply` and `~`.
    Raw,
}

enum Pending {
    Ready(Instruction),
    Constant(Value),
    Text(String, Spacing),
    /// An op whose operand is where a label ends up.
    Toward(Opcode, u32, Label),
    Builtin(Opcode, Builtin, Vec<usize>),
    /// With its right operand, if that is a small constant.
    Operator(Builtin, Shortcut, Option<u32>),
    Choose(Vec<(Label, u64)>),
    /// Pushes a table of each property's place and code.
    Properties(Vec<(u32, Label)>),
}

#[derive(Default)]
pub(super) struct Assembler {
    instructions: Vec<Pending>,
    /// The instruction at each label.
    labels: Vec<usize>,
    /// Nothing is folded across this instruction, since a jump may land on it.
    barrier: usize,
    /// An instruction, with the file and line from there on.
    locations: Vec<(usize, u32, u32)>,
}

impl Assembler {
    pub fn op(&mut self, code: Opcode, small: u32, operand: u32) {
        self.instructions.push(Pending::Ready(Instruction {
            code,
            small,
            operand,
        }));
    }

    /// Pushes a value that is not a collection.
    pub fn constant(&mut self, value: impl Into<Value>) {
        self.instructions.push(Pending::Constant(value.into()));
    }

    pub fn undefined(&mut self) {
        self.op(Opcode::Constant, 0, Constant::Absent.encode());
    }

    pub fn reference(&mut self, number: u32) {
        self.op(Opcode::Reference, 0, number);
    }

    pub fn try_load(&mut self, slot: u32) {
        self.op(Opcode::TryLoad, slot, 0);
    }

    pub fn store(&mut self, slot: u32) {
        self.op(Opcode::Store, slot, 0);
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(0);
        Label(self.labels.len() - 1)
    }

    pub fn place(&mut self, label: Label) {
        self.barrier = self.instructions.len();
        self.labels[label.0] = self.barrier;
    }

    pub fn toward(&mut self, code: Opcode, label: Label) {
        let jump = match (self.foldable().last(), code) {
            (Some(&Pending::Ready(load)), Opcode::KeepIfSet) if load.code == Opcode::TryLoad => {
                self.instructions.pop();
                Pending::Toward(Opcode::LoadIfSet, load.small, label)
            }
            _ => Pending::Toward(code, 0, label),
        };
        self.instructions.push(jump);
    }

    pub fn choose(&mut self, targets: Vec<(Label, u64)>) {
        self.instructions.push(Pending::Choose(targets));
    }

    pub fn properties(&mut self, values: Vec<(u32, Label)>) {
        self.instructions.push(Pending::Properties(values));
    }

    pub fn locate(&mut self, file: u32, line: u32) {
        if self
            .locations
            .last()
            .is_none_or(|last| (last.1, last.2) != (file, line))
        {
            self.locations.push((self.instructions.len(), file, line));
        }
    }

    /// The instructions that can be folded with the next.
    fn foldable(&mut self) -> &mut [Pending] {
        &mut self.instructions[self.barrier..]
    }

    pub fn text(&mut self, text: &str, spacing: Spacing) {
        if !matches!(self.foldable().last(), Some(Pending::Text(_, last)) if *last == spacing) {
            self.instructions
                .push(Pending::Text(String::new(), spacing));
        }
        if let Some(Pending::Text(gathered, _)) = self.instructions.last_mut() {
            match spacing {
                Spacing::Raw => gathered.push_str(text),
                Spacing::Tidied => push_collapsed(gathered, text),
            }
        }
    }

    /// Pops a value, and prints it.
    pub fn print(&mut self, spacing: Spacing) {
        if let Some(Pending::Constant(value)) = self.foldable().last()
            && let Ok(Value::Text(text)) = match value {
                Value::Text(_) => Ok(value.clone()),
                _ => fold(Builtin::Concatenate, &[Some(value.clone())]),
            }
        {
            self.instructions.pop();
            return self.text(&text, spacing);
        }
        let builtin = match spacing {
            Spacing::Tidied => Builtin::Print,
            Spacing::Raw => Builtin::PrintRaw,
        };
        self.instructions
            .push(Pending::Builtin(Opcode::Effect, builtin, vec![0]));
    }

    /// Calls `builtin` on the last `count` values, which are its first arguments.
    pub fn call(&mut self, builtin: Builtin, count: usize) {
        self.call_with(builtin, (0..count).collect());
    }

    /// The same, for a built-in that gives nothing.
    pub fn effect(&mut self, builtin: Builtin, count: usize) {
        self.instructions.push(Pending::Builtin(
            Opcode::Effect,
            builtin,
            (0..count).collect(),
        ));
    }

    /// Calls `builtin` on the last values, which are the arguments at `positions`.
    pub fn call_with(&mut self, builtin: Builtin, positions: Vec<usize>) {
        match self.folded(builtin, &positions) {
            Some(value) => {
                self.instructions
                    .truncate(self.instructions.len() - positions.len());
                self.constant(value);
            }
            None => match builtin.shortcut() {
                Some(shortcut) => self.operate(builtin, shortcut),
                None => {
                    self.instructions.push(Pending::Builtin(
                        Opcode::CallBuiltin,
                        builtin,
                        positions,
                    ));
                }
            },
        }
    }

    fn operate(&mut self, builtin: Builtin, shortcut: Shortcut) {
        let right = match self.foldable().last() {
            Some(Pending::Constant(Value::Int(number))) => u32::try_from(*number).ok(),
            _ => None,
        };
        if right.is_some() {
            self.instructions.pop();
        }
        self.instructions
            .push(Pending::Operator(builtin, shortcut, right));
    }

    fn folded(&mut self, builtin: Builtin, positions: &[usize]) -> Option<Value> {
        let foldable = self.foldable();
        let operands = &foldable[foldable.len().checked_sub(positions.len())?..];
        let mut arguments = [const { None }; 16];
        for (operand, &position) in operands.iter().zip(positions) {
            let Pending::Constant(value) = operand else {
                return None;
            };
            arguments[position] = Some(value.clone());
        }
        let value = fold(builtin, &arguments).ok()?;
        let is_stored = match &value {
            Value::Text(text) => text.len() <= LONGEST_FOLDED,
            value => matches!(
                value,
                Value::Null | Value::Bool(_) | Value::Int(_) | Value::Float(_)
            ),
        };
        is_stored.then_some(value)
    }

    /// Writes the code, and gives its first op.
    pub fn finish(self, data: &mut Data<'_>) -> u32 {
        let start = data.writer.here();
        let pc =
            |index: usize| start.saturating_add(narrow(index).saturating_mul(Instruction::WORDS));
        let op = |code, operand| Instruction {
            code,
            small: 0,
            operand,
        };
        // Reserved first, because encoding an op can write the data that it points to.
        for _ in &self.instructions {
            data.writer.record(op(Opcode::Return, 0));
        }
        for (index, instruction) in self.instructions.into_iter().enumerate() {
            let encoded = match instruction {
                Pending::Ready(op) => op,
                Pending::Constant(value) => op(Opcode::Constant, data.constant(&value).encode()),
                Pending::Text(text, Spacing::Tidied) if text.starts_with(' ') => {
                    op(Opcode::SpacedText, data.text(&text))
                }
                Pending::Text(text, _) => op(Opcode::Text, data.text(&text)),
                Pending::Toward(code, small, label) => Instruction {
                    small,
                    ..op(code, pc(self.labels[label.0]))
                },
                Pending::Builtin(code, builtin, positions) => {
                    Instruction::call_builtin(code, data.builtin_index(builtin), &positions)
                }
                Pending::Operator(builtin, shortcut, right) => {
                    let code = right.map_or(Opcode::Operate, |_| Opcode::OperateWith);
                    Instruction::operator(
                        code,
                        shortcut,
                        data.builtin_index(builtin),
                        right.unwrap_or(0),
                    )
                }
                Pending::Properties(values) => {
                    let rows = values.into_iter().map(|(index, label)| Property {
                        index,
                        code: pc(self.labels[label.0]),
                    });
                    op(
                        Opcode::Reference,
                        data.writer.table(&rows.collect::<Vec<_>>()),
                    )
                }
                Pending::Choose(targets) => {
                    let (pcs, weights): (Vec<u32>, Vec<u64>) = targets
                        .iter()
                        .map(|&(label, weight)| (pc(self.labels[label.0]), weight))
                        .unzip();
                    let choice = Choice {
                        targets: data.writer.table(&pcs),
                        weights: data.writer.weights(&weights),
                    };
                    op(Opcode::Choose, data.writer.record(choice))
                }
            };
            data.writer.replace(pc(index), encoded);
        }
        let locations = self.locations.into_iter();
        data.locations
            .extend(locations.map(|(index, file, line)| Location {
                pc: pc(index),
                file,
                line,
            }));
        start
    }
}
