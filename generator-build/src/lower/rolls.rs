//! Turns named rolls and classes into their rows.

use generator_core::__private::dice::{Compiled, Row};
use generator_core::__private::layout;

use super::data::Data;
use crate::document::{Class, Clause, Roll};

/// The offset of each roll.
pub(super) fn write_rolls(rolls: &[Roll], data: &mut Data<'_>) -> Option<Vec<u32>> {
    let write = |roll: &Roll| {
        let record = layout::Roll {
            name: data.text(&roll.header.name),
            rows: data.compiled(&roll_rows(roll)?),
        };
        Some(data.writer.record(record))
    };
    rolls.iter().map(write).collect()
}

/// Their offset; 0 reads as no class.
pub(super) fn write_classes(classes: &[Class], data: &mut Data<'_>) -> u32 {
    if classes.is_empty() {
        0
    } else {
        data.compiled(&class_rows(classes))
    }
}

/// `None` only for a broken roll.
fn roll_rows(roll: &Roll) -> Option<Compiled> {
    let mut rows = vec![Row::Formula(
        &roll.header.name,
        roll.formula.as_ref()?.program(),
    )];
    rows.extend(
        roll.target
            .iter()
            .map(|target| Row::Target(target.program())),
    );
    rows.extend(roll.clauses.iter().map(|&(clause, _)| clause_row(clause)));
    rows.extend(
        roll.bands
            .iter()
            .map(|band| Row::Band(&band.name, band.value.low, band.value.high)),
    );
    for side in &roll.compare {
        rows.push(Row::Compare(
            &side.name,
            side.value.word.as_deref().unwrap_or_default(),
        ));
        rows.extend(
            side.value
                .effects
                .iter()
                .map(|effect| Row::Effect(&side.name, effect)),
        );
    }
    rows.extend(
        roll.aliases
            .iter()
            .map(|alias| Row::Alias(&alias.name, alias.value.program())),
    );
    rows.extend(
        roll.defaults
            .iter()
            .map(|default| Row::Default(&default.name, default.value)),
    );
    rows.extend(roll.dice_variables().into_iter().map(Row::DieSize));
    rows.extend(
        roll.opposed
            .iter()
            .map(|target| Row::Opposed(&target.name, target.value.program())),
    );
    rows.extend(
        roll.flags
            .iter()
            .map(|flag| Row::Flag(&flag.name, flag.value.program())),
    );
    Some(written(rows))
}

fn clause_row(clause: Clause) -> Row<'static> {
    match clause {
        Clause::Under => Row::Under,
        Clause::HighestDie => Row::HighestDie,
        Clause::Steps(margin) => Row::Steps(margin),
        Clause::Shift { up, down } => Row::Shift(up, down),
        Clause::Critical(face) => Row::Critical(face),
        Clause::Fumble(face) => Row::Fumble(face),
        Clause::Matching { least } => Row::Matching(least),
        Clause::DoubleOnes => Row::DoubleOnes,
    }
}

fn class_rows(classes: &[Class]) -> Compiled {
    let mut rows = Vec::new();
    for class in classes {
        rows.push(Row::Class(&class.name));
        rows.extend(class.own.iter().map(|own| Row::Own(&own.name, own.value)));
        rows.extend(
            class
                .values
                .iter()
                .map(|value| Row::Value(&value.name, value.value.program())),
        );
        rows.extend(class.mastered_at.map(Row::MasteredAt));
    }
    written(rows)
}

fn written(rows: Vec<Row<'_>>) -> Compiled {
    let mut out = Compiled::default();
    for row in rows {
        row.write(&mut out);
    }
    out
}
