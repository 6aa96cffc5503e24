//! Turns a sound catalog into an image: names become offsets, variables slots, templates bytecode.
//!
//! What the checks could not know, or let pass in a branch that never runs, becomes code that
//! fails if a draw reaches it. So this stage reports nothing.

mod blocklist;
mod code;
mod data;
mod forms;
mod lists;
mod rolls;

use std::collections::HashMap;

use generator_core::__private::layout::{self, Header};
use generator_core::__private::{Builtin, ResolvedLocale, Writer};

use crate::document::{Documents, GeneratorId, ListId};
use crate::ir::Program;
use crate::options::Options;
use crate::types::Types;
use data::Data;
use forms::FormTables;
use lists::Lists;

/// A compiled catalog.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lowered {
    pub text: String,
    pub bytes: Vec<u8>,
    /// The built-ins that its code calls, by index.
    pub builtins: Vec<Builtin>,
    /// The grammars that its generators use, by index.
    pub grammars: Vec<ResolvedLocale>,
}

/// The items that generated code reaches by index, in that order.
#[derive(Debug, Default)]
pub(crate) struct Order {
    pub lists: Vec<ListId>,
    pub generators: Vec<GeneratorId>,
}

impl Order {
    /// Every item, as written.
    pub fn written(documents: &Documents) -> Self {
        Self {
            lists: (0..documents.lists.len()).map(ListId).collect(),
            generators: (0..documents.generators.len()).map(GeneratorId).collect(),
        }
    }
}

/// What the lowering of every generator shares.
struct Lowering<'a> {
    documents: &'a Documents,
    program: &'a Program,
    types: &'a Types,
    options: &'a Options,
    data: Data<'a>,
    lists: Lists<'a>,
    forms: FormTables,
    /// The offset of each roll.
    rolls: Vec<u32>,
    /// The offset of each generator's record, reserved so that calls can go forward.
    generators: Vec<u32>,
    /// For each list that was asked about, whether it may hold tags.
    tagged: HashMap<ListId, bool>,
}

/// The image starts with all that `writer` holds. None if it is too large for its offsets.
pub(crate) fn lower(
    documents: &Documents,
    program: &Program,
    types: &Types,
    fingerprints: Vec<u64>,
    options: &Options,
    order: &Order,
    writer: &mut Writer,
) -> Option<Lowered> {
    let mut data = Data::new(std::mem::take(writer));
    let lists = Lists::write(documents, &program.calls, &mut data)?;
    let rolls = rolls::write_rolls(&documents.rolls, &mut data)?;
    let reserve = |fingerprint: u64| {
        let at = data.writer.record(layout::Generator::default());
        data.writer.record(fingerprint);
        at
    };
    let generators = fingerprints.into_iter().map(reserve).collect();
    let mut lowering = Lowering {
        documents,
        program,
        types,
        options,
        data,
        lists,
        forms: FormTables::default(),
        rolls,
        generators,
        tagged: HashMap::new(),
    };
    for id in 0..documents.generators.len() {
        code::write_generator(&mut lowering, GeneratorId(id))?;
    }
    let lowered;
    (lowered, *writer) = lowering.finish(order)?;
    Some(lowered)
}

impl Lowering<'_> {
    fn holds_tags(&mut self, list: ListId) -> bool {
        *self
            .tagged
            .entry(list)
            .or_insert_with(|| self.documents[list].may_hold_tags())
    }

    fn finish(mut self, order: &Order) -> Option<(Lowered, Writer)> {
        let lists: Vec<u32> = order
            .lists
            .iter()
            .map(|&id| self.lists.offset(id))
            .collect();
        let generators: Vec<u32> = order
            .generators
            .iter()
            .map(|id| self.generators[id.0])
            .collect();
        let list_names = self
            .documents
            .lists
            .iter()
            .map(|list| list.header.name.as_str());
        let list_offsets = (0..).map(|id| self.lists.offset(ListId(id)));
        let generator_names = self
            .documents
            .generators
            .iter()
            .map(|item| item.header.name.as_str());
        let roll_names = self
            .documents
            .rolls
            .iter()
            .map(|roll| roll.header.name.as_str());
        let header = Header {
            lists: self.data.writer.table(&lists),
            lists_by_name: self.data.name_index(list_names.zip(list_offsets)),
            generators: self.data.writer.table(&generators),
            generators_by_name: self.data.name_index(generator_names.zip(self.generators)),
            rolls_by_name: self.data.name_index(roll_names.zip(self.rolls)),
            classes: rolls::write_classes(&self.documents.classes, &mut self.data),
            ..Header::default()
        };
        self.forms.fill(&mut self.data);
        self.data.finish(header)
    }
}

/// A count or an index as the image holds it. It saturates: an image that large is refused.
pub(crate) fn narrow(number: usize) -> u32 {
    u32::try_from(number).unwrap_or(u32::MAX)
}
