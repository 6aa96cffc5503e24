//! Prints a catalog's bytecode. It shows names and labels, never offsets, so a generator's listing
//! changes only when its own code does.

mod arguments;
mod code;
mod operands;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use crate::Catalog;
use crate::builtins::{Builtin, LOOP_FIELDS};
use crate::image::layout::{Choice, Generator, PlainDice, Variable};
use crate::image::{Constant, Image, Instruction, Opcode, Weights};
use arguments::{Referent, parameter_name, referents};

/// Every generator's instructions, in name order. `builtins` are those that `catalog` was linked with.
#[must_use]
pub fn disassemble(catalog: &Catalog, builtins: &[Builtin]) -> String {
    let image = catalog.image();
    let generators = image.table(image.header().generators_by_name).iter();
    let listings =
        generators.map(|at| format!("{}", Listing::new(image, builtins, image.read(at))));
    listings.collect::<Vec<_>>().join("\n")
}

/// One generator, ready to print.
struct Listing<'a> {
    image: Image<'a>,
    builtins: &'a [Builtin],
    generator: Generator,
    code: Vec<(u32, Instruction)>,
    /// For each instruction, what its operand means if it is a `Reference`.
    referents: Vec<Referent>,
    /// The offset of each label, ascending.
    labels: Vec<u32>,
}

impl<'a> Listing<'a> {
    fn new(image: Image<'a>, builtins: &'a [Builtin], generator: Generator) -> Self {
        let code = code::read(image, generator.code);
        let referents = referents(image, builtins, &code);
        let mut labels = Vec::new();
        for (&(_, instruction), &referent) in code.iter().zip(&referents) {
            labels.extend(code::jump_targets(image, instruction));
            labels.extend((referent == Referent::Code).then_some(instruction.operand));
        }
        labels.sort_unstable();
        labels.dedup();
        Self {
            image,
            builtins,
            generator,
            code,
            referents,
            labels,
        }
    }

    fn label(&self, pc: u32) -> String {
        format!("L{}", self.labels.partition_point(|&other| other < pc))
    }

    fn builtin(&self, index: u32) -> Builtin {
        self.builtins[index as usize]
    }

    fn write_heading(&self, out: &mut impl Write) -> fmt::Result {
        let (image, generator) = (self.image, self.generator);
        let result = if generator.is_text { "text" } else { "value" };
        writeln!(out, "generator {} -> {result}", image.str(generator.name))?;
        if generator.slots > 0 {
            writeln!(out, "  .slots {}", generator.slots)?;
        }
        let state = image.table::<u32>(generator.state);
        for (slot, name) in (0..).zip(state.iter()) {
            let (name, new) = (image.str(name), slot + state.len());
            writeln!(out, "  .state {name} ${slot} -> ${new}")?;
        }
        for at in image.table(generator.variables).iter() {
            let Variable { name, slot } = image.read(at);
            writeln!(out, "  .passed {} ${slot}", image.str(name))?;
        }
        Ok(())
    }

    fn operands(&self, instruction: Instruction, referent: Referent) -> String {
        let (
            image,
            Instruction {
                code,
                small,
                operand,
            },
        ) = (self.image, instruction);
        match code {
            Opcode::Return | Opcode::Open => String::new(),
            Opcode::Close => if small == 1 { "trimmed" } else { "" }.into(),
            Opcode::Text | Opcode::SpacedText => format!("{:?}", image.str(operand)),
            Opcode::PrintPick | Opcode::Pick => operands::pool(image, operand),
            Opcode::PrintCall | Opcode::Call => operands::name(image, operand).into(),
            Opcode::PrintDice | Opcode::Dice => {
                image.str(image.read::<PlainDice>(operand).source).into()
            }
            Opcode::Rewrite | Opcode::RewriteAll => format!("{:?}", self.builtin(small)),
            Opcode::Choose => self.choice(image.read(operand)),
            Opcode::Jump | Opcode::JumpUnless | Opcode::KeepIfTrue | Opcode::KeepIfSet => {
                self.label(operand)
            }
            Opcode::LoadIfSet => format!("${small} {}", self.label(operand)),
            Opcode::Constant => operands::constant(image, Constant::decode(operand)),
            Opcode::Reference => self.reference(referent, operand),
            Opcode::Load => format!("${small} {}", image.str(operand)),
            Opcode::TryLoad | Opcode::Store => format!("${small}"),
            Opcode::CallBuiltin | Opcode::Effect => self.call(instruction),
            Opcode::Credit => operands::credit(image, operand),
            Opcode::Operate => format!("{:?}", self.builtin(instruction.operator_builtin())),
            Opcode::OperateWith => format!(
                "{:?} {operand}",
                self.builtin(instruction.operator_builtin())
            ),
            Opcode::Conform | Opcode::UnlessInt => match self.builtin(small) {
                Builtin::Tidy => "Tidy".into(),
                Builtin::LookUp => format!("LookUp {}", operands::mapping(image, operand)),
                builtin @ (Builtin::ReadField | Builtin::PickTagged) => {
                    format!("{builtin:?} {}", operands::column(image, operand))
                }
                builtin => operands::declaration(image, builtin, operand),
            },
        }
    }

    /// Each template's label, with its weight unless that is 1.
    fn choice(&self, choice: Choice) -> String {
        let weights = Weights {
            image: self.image,
            record: choice.weights,
        };
        let targets = (0..).zip(self.image.table(choice.targets).iter());
        operands::joined(
            targets.map(|(index, pc)| operands::weighted(self.label(pc), weights.weight(index))),
        )
    }

    /// The built-in, with the parameters that it is given, in the order that they were pushed.
    fn call(&self, instruction: Instruction) -> String {
        let builtin = self.builtin(instruction.small);
        let popped: Vec<usize> = instruction.popped_positions().collect();
        let names = popped
            .iter()
            .rev()
            .map(|&position| parameter_name(builtin, position).into());
        format!("{builtin:?}({})", operands::joined(names))
    }

    fn reference(&self, referent: Referent, operand: u32) -> String {
        let image = self.image;
        match referent {
            Referent::Number => format!("{operand}"),
            Referent::Slot => format!("${operand}"),
            Referent::Code => self.label(operand),
            Referent::Named(kind) => format!("{kind} {}", operands::name(image, operand)),
            Referent::Pool => format!("pool {}", operands::pool(image, operand)),
            Referent::Formula => format!("formula {}", image.program(operand).text()),
            Referent::Formulas => operands::formulas(image, operand),
            Referent::Forms => operands::forms(image, self.builtins, operand),
            Referent::Blocklist => operands::blocklist(image, operand),
            Referent::LoopField => format!("loop.{}", LOOP_FIELDS[operand as usize]),
        }
    }
}

impl fmt::Display for Listing<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_heading(out)?;
        for (&(pc, instruction), &referent) in self.code.iter().zip(&self.referents) {
            if self.labels.binary_search(&pc).is_ok() {
                writeln!(out, "  {}:", self.label(pc))?;
            }
            let opcode = format!("{:?}", instruction.code);
            match self.operands(instruction, referent).as_str() {
                "" => writeln!(out, "    {opcode}")?,
                operands => writeln!(out, "    {opcode:<12}{operands}")?,
            }
        }
        Ok(())
    }
}
