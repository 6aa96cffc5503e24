//! Writes a list's fields and tags, a column each.

use std::collections::{BTreeMap, HashMap};
use std::mem::discriminant;

use generator_core::__private::layout::{Column, TagValue};
use generator_core::__private::{Constant, text_units};

use super::{Data, Pools};
use crate::document::{Documents, FieldValue, List, Scalar, ScalarValue};

/// A column that fewer than one entry in this many has lists its holders, and skips the rest.
const SPARSE: usize = 4;

/// The entries that have a field or a tag, ascending, with what they have.
type Held<T> = Vec<(u32, T)>;

/// The offset of each column, by its name.
pub(super) type Columns<'a> = HashMap<&'a str, u32>;

/// The table of field columns in written order, the same in name order, and the columns.
pub(super) fn write_fields<'a>(
    documents: &Documents,
    list: &'a List,
    data: &mut Data<'_>,
) -> (u32, u32, Columns<'a>) {
    let mut held: Vec<Held<&FieldValue>> = vec![Vec::new(); list.fields.len()];
    for (index, entry) in (0..).zip(&list.entries) {
        for field in &entry.fields {
            held[field.index].push((index, &field.value));
        }
    }
    let mut columns = Vec::new();
    for (field, held) in list.fields.iter().zip(&held) {
        let mut column = start(list, &field.name, held, data);
        column.cells = write_cells(list, held, data, |value, data| {
            data.field(value, &|data, scalar| data.scalar(scalar, documents))
        });
        if is_mixed(held) {
            let as_typed =
                |data: &mut Data<'_>, scalar: &Scalar| Constant::Text(data.text(&scalar.text));
            column.written =
                write_cells(list, held, data, |value, data| data.field(value, &as_typed));
        }
        columns.push((field.name.as_str(), data.writer.value(column)));
    }
    write_tables(columns, data)
}

/// The same for tags.
pub(super) fn write_tags<'a>(
    list: &'a List,
    pools: &mut Pools<'a>,
    data: &mut Data<'_>,
) -> (u32, u32, Columns<'a>) {
    let mut held = vec![Vec::new(); list.tags.len()];
    for (index, entry) in (0..).zip(&list.entries) {
        for tag in &entry.tags {
            held[tag.index].push((index, &tag.values));
        }
    }
    let mut columns = Vec::new();
    for (index, (tag, held)) in list.tags.iter().zip(&held).enumerate() {
        let mut members: BTreeMap<&str, Vec<u32>> = BTreeMap::new();
        for &(entry, values) in held {
            for value in values {
                members.entry(value.as_str()).or_default().push(entry);
            }
        }
        let mut alone = vec![Constant::Absent; list.entries.len().min(held.len() * SPARSE)];
        let mut values = Vec::new();
        for (value, members) in members {
            let text = data.text(value);
            let sequence = data.sequence(&[Constant::Text(text).encode()]);
            for &entry in &members {
                if let Some(cell) = alone.get_mut(entry as usize) {
                    *cell = sequence;
                }
            }
            let pool = pools.add_tagged(index, value, members, data);
            values.extend(pool.map(|pool| TagValue { text, pool }));
        }
        let held: Held<_> = held
            .iter()
            .map(|&(entry, values)| (entry, (entry, values)))
            .collect();
        let mut column = start(list, &tag.name, &held, data);
        column.values = data.writer.table(&values);
        column.cells = write_cells(list, &held, data, |(entry, values), data| {
            match alone.get(entry as usize) {
                // Most entries have one value, whose sequence needs no second look-up.
                Some(&sequence) if values.len() == 1 => sequence,
                _ => {
                    let texts = values
                        .iter()
                        .map(|value| Constant::Text(data.text(value)).encode());
                    let texts: Vec<u32> = texts.collect();
                    data.sequence(&texts)
                }
            }
        });
        columns.push((tag.name.as_str(), data.writer.value(column)));
    }
    write_tables(columns, data)
}

/// What copying any one entry's fields and tags can cost, in memory units.
pub(super) fn largest_entry(documents: &Documents, list: &List) -> u64 {
    /// Every column is searched for each entry, which takes about as long as copying this much.
    const COLUMN_UNITS: u64 = 16;
    let mut largest = 0;
    for entry in &list.entries {
        let mut size = entry.id().map_or(0, |id| text_units(id));
        for field in &entry.fields {
            size += text_units(&list.fields[field.index].name);
            size += units(documents, &field.value);
        }
        for tag in &entry.tags {
            size += text_units(&list.tags[tag.index].name);
            for value in &tag.values {
                size += text_units(value);
            }
        }
        largest = largest.max(size);
    }
    largest + (list.fields.len() + list.tags.len()) as u64 * COLUMN_UNITS
}

fn units(documents: &Documents, value: &FieldValue) -> u64 {
    let each = value.scalars().iter().map(|scalar| {
        let ScalarValue::Structure(index) = scalar.value else {
            return text_units(&scalar.text);
        };
        let structure = &documents.structures[index as usize];
        let declared = documents[structure.of].fields().unwrap_or_default();
        let fields = structure
            .fields
            .iter()
            .map(|it| text_units(&declared[it.index].name) + units(documents, &it.value));
        text_units("") + fields.sum::<u64>()
    });
    each.sum()
}

fn is_sparse<T>(list: &List, held: &Held<T>) -> bool {
    held.len() * SPARSE < list.entries.len()
}

fn start<T>(list: &List, name: &str, held: &Held<T>, data: &mut Data<'_>) -> Column {
    let mut column = Column {
        name: data.text(name),
        ..Column::default()
    };
    if is_sparse(list, held) {
        let holders: Vec<u32> = held.iter().map(|(entry, _)| *entry).collect();
        column.holders = data.writer.packed(&holders);
    }
    column
}

fn write_cells<'d, T: Copy>(
    list: &List,
    held: &Held<T>,
    data: &mut Data<'d>,
    constant: impl Fn(T, &mut Data<'d>) -> Constant,
) -> u32 {
    let is_sparse = is_sparse(list, held);
    let len = if is_sparse {
        held.len()
    } else {
        list.entries.len()
    };
    let mut cells = vec![Constant::Absent.encode(); len];
    for (position, &(entry, value)) in held.iter().enumerate() {
        cells[if is_sparse { position } else { entry as usize }] = constant(value, data).encode();
    }
    data.writer.packed(&cells)
}

/// Whether no one type but text fits every value. Whole numbers and floats go together.
fn is_mixed(held: &Held<&FieldValue>) -> bool {
    let scalars = held.iter().flat_map(|(_, value)| value.scalars());
    let mut kinds = scalars.map(|scalar| match scalar.value {
        ScalarValue::Int(_) => discriminant(&ScalarValue::Float(0.0)),
        value => discriminant(&value),
    });
    kinds
        .next()
        .is_some_and(|first| kinds.any(|kind| kind != first))
}

fn write_tables<'a>(columns: Vec<(&'a str, u32)>, data: &mut Data<'_>) -> (u32, u32, Columns<'a>) {
    let offsets: Vec<u32> = columns.iter().map(|(_, at)| *at).collect();
    let written = data.writer.table(&offsets);
    let by_name = data.name_index(columns.iter().copied());
    (written, by_name, columns.into_iter().collect())
}
