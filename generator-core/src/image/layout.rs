//! The records of an image. Each field is a number, or the offset of what its comment names.

use alloc::vec::Vec;

use super::Word;
pub use super::encoding::Layout;

macro_rules! records {
    ($($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $kind:ty,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default)]
        pub struct $name {
            $($(#[$field_doc])* pub $field: $kind,)*
        }

        impl Layout for $name {
            const WORDS: u32 = 0 $(+ <$kind>::WORDS)*;

            #[inline]
            fn read(words: &[Word]) -> Self {
                let mut words = &words[..Self::WORDS as usize];
                let record = Self {$($field: {
                    let field = <$kind>::read(words);
                    words = &words[<$kind>::WORDS as usize..];
                    field
                },)*};
                let _ = words;
                record
            }

            fn write(self, words: &mut Vec<u32>) {
                $(self.$field.write(words);)*
            }
        }
    )*};
}

records! {
    /// Where everything else is.
    Header {
        /// Table of [`List`] offsets; generated code indexes it.
        lists: u32,
        /// The same offsets in name order.
        lists_by_name: u32,
        /// Table of [`Generator`] offsets; generated code indexes it.
        generators: u32,
        /// The same offsets in name order.
        generators_by_name: u32,
        /// Table of [`Roll`] offsets in name order.
        rolls_by_name: u32,
        /// The rows of every class, as a [`Formula`].
        classes: u32,
        /// Table of [`Credit`].
        credits: u32,
        /// Table of [`Location`], in code order.
        locations: u32,
        /// The built-in that prints a float, if one can arise.
        float_printer: Option<u32>,
        /// The built-in that reads a member of a map, if one can arise.
        map_reader: Option<u32>,
        /// The built-in that prints a stack, if one can arise.
        stack_printer: Option<u32>,
    }

    /// A list.
    List {
        /// Text.
        name: u32,
        /// Its entries, as consecutive texts.
        texts: u32,
        /// The [`Pool`] of all its entries.
        pool: u32,
        /// The [`Pool`] of those that are not retired.
        candidates: u32,
        /// Packed entry indexes, ordered by text and then by index.
        by_text: u32,
        /// How a pick tells its entries apart: [`BY_INDEX`], [`BY_TEXT`], or for a stable list,
        /// which goes by index too, its [`Stable`].
        identity: u32,
        /// Declared ids and then former ones, as consecutive texts.
        ids: Option<u32>,
        /// Packed indexes into `ids`, in their order. The words before it hold the entry of each
        /// former id.
        by_id: u32,
        /// Table of [`Column`] offsets, in written order.
        fields: u32,
        /// The same offsets in name order.
        fields_by_name: u32,
        /// Table of [`Column`] offsets, in written order.
        tags: u32,
        /// The same offsets in name order.
        tags_by_name: u32,
        /// The memory units of the largest entry's fields and tags, and one for each column.
        largest_entry: u32,
        /// Index of its credit.
        credit: Option<u32>,
        /// Packed, if any entry has a credit: one more than its index, or 0.
        credits: u32,
        /// The built-in that picks from a Markov or dice list.
        picker: Option<u32>,
        /// Its [`Chain`], or 0.
        chain: u32,
        /// Its [`DiceTable`], or 0.
        dice: u32,
    }

    /// What the picks of a stable list need.
    Stable {
        /// Table of [`StableKey`], by entry.
        keys: u32,
        /// Whether a template asks `fresh` of it.
        is_remembered: bool,
    }

    /// How one entry of a stable list scores.
    StableKey {
        /// The hash of its oldest id.
        key: u64,
        /// The list's least weight over its own, times `u32::MAX` and rounded down.
        reciprocal: u32,
    }

    /// Running totals of weights.
    Weights {
        /// How many weights.
        len: u32,
        /// How many tickets a choice is among: their sum, or 1 for a lone candidate.
        tickets: u64,
        /// The totals, or 0 when every weight is 1.
        totals: u32,
        /// Whether a total takes two words.
        wide: bool,
        /// Packed, for a long list: the first index of each bucket of tickets, or 0.
        guide: u32,
        /// A ticket's bucket is the ticket shifted right by this.
        shift: u32,
    }

    /// Entries of one list that a pick may give.
    Pool {
        /// The [`List`].
        list: u32,
        /// The list's entries, as consecutive texts.
        texts: u32,
        /// Packed entry indexes, ascending, or 0 for the whole list.
        members: u32,
        /// The members' weights.
        weights: Weights,
    }

    /// One field or tag, across a list.
    Column {
        /// Text.
        name: u32,
        /// Packed indexes of the entries that have it, or 0 when `cells` covers every entry.
        holders: u32,
        /// Packed constants.
        cells: u32,
        /// For a field of mixed types, which Rust reads as texts: `cells` as they were typed.
        written: u32,
        /// For a tag, a table of [`TagValue`] in text order.
        values: u32,
    }

    /// One value of a tag.
    TagValue {
        /// Text.
        text: u32,
        /// The [`Pool`] of the entries that have it.
        pool: u32,
    }

    /// A Markov chain. Entries with the same tags and credit form a class, and
    /// each transition is counted by class, so any filter's chain is a sum.
    Chain {
        /// The fewest letters.
        min_length: u32,
        /// The most letters.
        max_length: u32,
        /// Table of texts, sorted: the lower-cased words that may not come.
        refused: u32,
        /// Table of [`Class`].
        classes: u32,
        /// Packed: where each state's transitions start, then where the last ones end.
        states: u32,
        /// Packed, by transition: 0 for the end, else one more than the letter. Ascends in a state.
        letters: u32,
        /// Packed, by transition: the state that follows.
        targets: u32,
        /// Packed, by transition: its class.
        owners: u32,
        /// Packed, by transition: the low half of its count.
        counts_low: u32,
        /// Packed, by transition: the high half of its count.
        counts_high: u32,
    }

    /// The chain of a list that has a `block`, or that a template asks `fresh` of.
    GuardedChain {
        /// It comes first, so this reads as a [`Chain`] too.
        chain: Chain,
        /// The [`Blocklist`], or 0.
        blocklist: u32,
    }

    /// The words of a `block`, in lower case and without accents.
    Blocklist {
        /// Table of texts, sorted. None starts with another.
        words: u32,
        /// Packed, ascending: the lower-case letters that stand for letters of those words.
        accented: u32,
        /// Packed: the text that each of them stands for.
        bare: u32,
    }

    /// Entries of a Markov list that every filter takes or leaves together.
    Class {
        /// One of them.
        entry: u32,
        /// Where each has capitals, as bits of [`capital_bit`].
        capitals: u32,
    }

    /// How a dice list is read.
    DiceTable {
        /// The [`Formula`].
        formula: u32,
        /// Table of [`Row`], ascending.
        rows: u32,
        /// Table of [`Outcome`].
        outcomes: u32,
    }

    /// The totals that give one entry of a dice list.
    Row {
        /// The least of them; they go on to the next row's.
        low: i64,
        /// The entry.
        entry: u32,
    }

    /// A total that a dice list's formula can give.
    Outcome {
        /// The total.
        total: i64,
        /// In how many ways.
        ways: u64,
    }

    /// A named roll.
    Roll {
        /// Text.
        name: u32,
        /// Its rows, as a [`Formula`].
        rows: u32,
    }

    /// Compiled dice: a formula, or the rows of a roll or of the classes.
    Formula {
        /// Text that the code points into; for a formula, as it was written.
        source: u32,
        /// Table of words.
        code: u32,
    }

    /// `NdS+K`, which the VM rolls without the dice evaluator.
    PlainDice {
        /// Text: the formula as written.
        source: u32,
        /// N.
        count: u32,
        /// S.
        sides: u32,
        /// K.
        bonus: i64,
    }

    /// A generator. Its slots start with the incoming state, then the new state.
    ///
    /// Its fingerprint follows it, as a `u64`.
    Generator {
        /// Text.
        name: u32,
        /// Its first instruction.
        code: u32,
        /// How many variables its frame holds.
        slots: u32,
        /// Whether it writes a text to the output. If not, it leaves a value on the stack.
        is_text: bool,
        /// Table of [`Variable`] offsets in name order: what a caller may pass.
        variables: u32,
        /// Table of texts: the names of its state values.
        state: u32,
        /// Index of its grammar.
        grammar: u32,
        /// Text: the words that its document adds to that grammar.
        words: u32,
    }

    /// A variable that a caller may pass.
    Variable {
        /// Text.
        name: u32,
        /// Its slot.
        slot: u32,
    }

    /// What an input, a state value or a typed field must be.
    Declaration {
        /// Text.
        name: u32,
        /// A `Role`.
        role: u32,
        /// A `Conversion`, a [`List`], or a table of the texts allowed.
        target: u32,
    }

    /// One row of a table that is searched by text.
    Keyed {
        /// Text.
        key: u32,
        /// A constant, or a [`Formula`].
        value: u32,
    }

    /// A mapping of constants, as one place reads it.
    ConstantMapping {
        /// Table of [`Keyed`] constants, in key order.
        rows: u32,
        /// Whether a missing key gives nothing, and does not fail.
        is_guarded: bool,
    }

    /// A field or a tag of a list, as one place reads it.
    ColumnUse {
        /// The [`List`].
        list: u32,
        /// The [`Column`].
        column: u32,
        /// Whether a missing field gives nothing, and does not fail.
        is_guarded: bool,
    }

    /// What one call of a grammar filter gives for each entry of a list.
    Forms {
        /// The built-in of that filter.
        filter: u32,
        /// The [`List`].
        list: u32,
        /// Consecutive texts, or 0 if the build could not work them out. Each class of nouns has a
        /// run of them, with one for each entry.
        texts: u32,
        /// For an `agree` with an entry: that entry's [`List`]. Else 0.
        nouns: u32,
        /// Packed, by entry of `nouns`: where the run of its class starts among `texts`.
        runs: u32,
    }

    /// An entry, a formula or a structure that a field holds.
    Reference {
        /// A [`List`], a [`Formula`], or a table of [`Keyed`].
        at: u32,
        /// The entry's index, or a mark for either of the others.
        index: u32,
    }

    /// The keys of a nested table's stacks.
    StackShape {
        /// Text.
        kind: u32,
        /// Text.
        item: u32,
        /// Text.
        amount: u32,
        /// Text.
        props: u32,
        /// Table of texts: the names of its properties. 0 without `props`.
        properties: u32,
    }

    /// One property that a row sets.
    Property {
        /// Its place among the table's.
        index: u32,
        /// The first instruction of its value.
        code: u32,
    }

    /// A choice among templates.
    Choice {
        /// Table of the first instruction of each.
        targets: u32,
        /// Their weights.
        weights: Weights,
    }

    /// A credit. A part that was not given is the empty text.
    Credit {
        /// Text.
        source: u32,
        /// Text.
        licence: u32,
        /// Text.
        attribution: u32,
    }

    /// Where the code from one instruction on was written.
    Location {
        /// That instruction.
        pc: u32,
        /// Text.
        file: u32,
        /// From 1.
        line: u32,
    }
}

/// The [`List::identity`] of a list in which no two entries count as one.
pub const BY_INDEX: u32 = 0;
/// That of a list in which some entries do, since they have one text.
pub const BY_TEXT: u32 = 1;

/// The bit of [`Class::capitals`] for a letter that follows `before`, or that starts the text. It is 0
/// inside a word.
#[must_use]
pub const fn capital_bit(before: Option<char>) -> u32 {
    match before {
        None => 1,
        Some(space) if space.is_whitespace() => 2,
        Some('-') => 4,
        Some('\'' | '’') => 8,
        Some(_) => 0,
    }
}
