//! The instruction set.

use alloc::vec::Vec;

use super::Word;
use super::layout::Layout;

macro_rules! opcodes {
    ($($(#[$doc:meta])* $name:ident = $number:literal,)*) => {
        /// What an instruction does. Anything that a catalog may not need is a built-in instead.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Opcode {
            /// Ends a generator or a map's cell.
            Return = 0,
            $($(#[$doc])* $name = $number,)*
        }

        impl Opcode {
            #[inline]
            const fn decode(number: u32) -> Self {
                match number {
                    $($number => Self::$name,)*
                    0 => Self::Return,
                    _ => unreachable!(),
                }
            }
        }
    };
}

opcodes! {
    /// Writes the text `operand` as it is.
    Text = 1,
    /// Writes the text `operand`, less its leading space where none is wanted.
    SpacedText = 2,
    /// Writes an entry of the pool `operand`, whose texts need no tidying.
    PrintPick = 3,
    /// Writes the text of the generator `operand`.
    PrintCall = 4,
    /// Writes the total of the plain dice `operand`.
    PrintDice = 5,
    /// Runs the built-in `small` in place, on what the last `Print…` instruction wrote.
    Rewrite = 6,
    /// Jumps to one template of the choice `operand`.
    Choose = 7,
    /// Jumps to `operand`.
    Jump = 8,
    /// Runs the built-in `small` in place, on the generator's whole text.
    RewriteAll = 9,
    /// Pops a value, and jumps to `operand` if it is false.
    JumpUnless = 10,
    /// Jumps to `operand` if the top value is true, and else pops it.
    KeepIfTrue = 11,
    /// Jumps to `operand` if the top value is defined and not null, and else pops it.
    KeepIfSet = 12,
    /// Starts a text of its own.
    Open = 13,
    /// Pushes the text written since `Open`; without a trailing space if `small` is 1.
    Close = 14,
    /// Pushes the constant `operand`.
    Constant = 15,
    /// Pushes the offset `operand`, for a built-in to read.
    Reference = 16,
    /// Pushes the slot `small`, and fails with the name `operand` if it is undefined.
    Load = 17,
    /// Pushes the slot `small`, defined or not.
    TryLoad = 18,
    /// Pops into the slot `small`.
    Store = 19,
    /// Pushes an entry of the pool `operand`.
    Pick = 20,
    /// Pushes the result of the generator `operand`.
    Call = 21,
    /// Pushes the total of the plain dice `operand`.
    Dice = 22,
    /// Pops arguments and pushes what a built-in gives; see [`Instruction::call_builtin`].
    CallBuiltin = 23,
    /// The same, but pushes nothing.
    Effect = 24,
    /// Notes the credit `operand`.
    Credit = 25,
    /// Applies a binary operator to the top two values; see [`Instruction::operator`].
    Operate = 26,
    /// The same, with the whole number `operand` on the right.
    OperateWith = 27,
    /// Replaces the top value by what the built-in `small` gives for it and the offset `operand`.
    Conform = 28,
    /// The same, unless the top value is a whole number.
    UnlessInt = 29,
    /// If the slot `small` is defined and not null, pushes it and jumps to `operand`.
    LoadIfSet = 30,
}

macro_rules! shortcuts {
    ($($name:ident),*) => {
        /// The operators that the VM applies to whole numbers itself.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[expect(missing_docs, reason = "each is the built-in of the same name")]
        pub enum Shortcut {
            $($name,)*
        }

        impl Shortcut {
            #[inline]
            const fn decode(number: u32) -> Self {
                match number {
                    $(_ if number == Self::$name as u32 => Self::$name,)*
                    _ => unreachable!(),
                }
            }
        }
    };
}

shortcuts! {
    Add, Subtract, Multiply, FloorDivide, Remainder,
    Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual
}

/// One instruction, in two words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    /// What it does.
    pub code: Opcode,
    /// An operand below [`Instruction::SMALL_LIMIT`].
    pub small: u32,
    /// An operand of a whole word.
    pub operand: u32,
}

impl Instruction {
    /// The first number that `small` cannot hold.
    pub const SMALL_LIMIT: u32 = 1 << 24;

    /// A call of a built-in. `positions` says which argument each pushed value is, in pushing order.
    #[must_use]
    pub fn call_builtin(code: Opcode, builtin: u32, positions: &[usize]) -> Self {
        let digits = positions
            .iter()
            .map(|&it| u32::try_from(it + 1).unwrap_or(0));
        let operand = digits.fold(0, |packed, digit| packed << 4 | digit);
        Self {
            code,
            small: builtin,
            operand,
        }
    }

    /// A binary operator: `shortcut` where both sides are whole numbers, and else the built-in.
    #[must_use]
    pub const fn operator(code: Opcode, shortcut: Shortcut, builtin: u32, operand: u32) -> Self {
        let small = builtin << 4 | shortcut as u32;
        Self {
            code,
            small,
            operand,
        }
    }

    pub(crate) const fn operator_builtin(self) -> u32 {
        self.small >> 4
    }

    #[inline]
    pub(crate) const fn shortcut(self) -> Shortcut {
        Shortcut::decode(self.small % 16)
    }

    /// The argument that each popped value is.
    pub(crate) fn popped_positions(self) -> impl Iterator<Item = usize> {
        let mut packed = self.operand;
        core::iter::from_fn(move || {
            let position = (packed & 0xF).checked_sub(1)?;
            packed >>= 4;
            Some(position as usize)
        })
    }
}

impl Layout for Instruction {
    const WORDS: u32 = 2;

    #[inline]
    fn read(words: &[Word]) -> Self {
        let [first, operand] = <[u32; 2]>::read(words);
        Self {
            code: Opcode::decode(first & 0xFF),
            small: first >> 8,
            operand,
        }
    }

    fn write(self, words: &mut Vec<u32>) {
        [self.small << 8 | self.code as u32, self.operand].write(words);
    }
}
