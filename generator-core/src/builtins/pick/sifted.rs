//! Picks with an arrow function, or with `distinct`.

use alloc::vec::Vec;

use super::weighed::{check, draw_weighed, field_candidates, too_heavy};
use super::{COUNT, DISTINCT, LIST, WEIGHT, WHERE, find_list};
use crate::builtins::arrow::apply;
use crate::error::{Quoted, Result, error};
use crate::image::layout::Column;
use crate::image::{Constant, ListView};
use crate::pool::{Candidates, add_candidate};
use crate::vm::{Args, Val, Vm};

/// A computed weight is kept to six decimals.
const MILLIONTHS: f64 = 1e6;

pub fn pick(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let list = find_list(vm, args[LIST])?;
    check(list, args)?;
    let candidates = candidates(vm, list, args)?;
    match args[DISTINCT].given().zip(args[COUNT].given()) {
        Some((name, count)) => distinct(vm, list, candidates, [name, count], args),
        None => draw_weighed(vm, list, &candidates, args),
    }
}

/// The entries that `where` leaves, with the weights that `weight` gives them.
pub(super) fn candidates<'c>(
    vm: &mut Vm<'_, '_>,
    list: ListView<'_>,
    args: &Args,
) -> Result<Candidates<'c>> {
    let [(condition, tags), (weight, field)] = [WHERE, WEIGHT].map(|at| match args[at] {
        arrow @ Val::Arrow { .. } => (Some(arrow), Val::Undefined),
        other => (None, other),
    });
    let field = field.given().map_or_else(|| vm.new_text("weight"), Ok)?;
    let candidates = field_candidates(vm, list, tags, field)?;
    reweigh(list, &candidates, |index, own| {
        let pair = [
            Val::Int(index.into()),
            Val::Entry {
                list: list.at,
                index,
            },
        ];
        if let Some(condition) = condition
            && !apply(vm, condition, pair).map(|it| vm.heap.is_true(it))?
        {
            return Ok(0);
        }
        weight.map_or(Ok(own), |weight| {
            apply(vm, weight, pair).and_then(|it| vm.millionths(it))
        })
    })
}

impl Vm<'_, '_> {
    /// What an arrow function gave, as a weight.
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "it is held between 0 and the most"
    )]
    pub(crate) fn millionths(&mut self, weight: Val) -> Result<u64> {
        Ok((self.number(weight)?.float() * MILLIONTHS + 0.5) as u64)
    }
}

/// The same entries with other weights.
fn reweigh<'c>(
    list: ListView<'_>,
    candidates: &Candidates<'_>,
    mut weigh: impl FnMut(u32, u64) -> Result<u64>,
) -> Result<Candidates<'c>> {
    let (mut built, mut room) = (Vec::new(), i64::MAX.cast_unsigned());
    for position in 0..candidates.len() {
        let entry = candidates.member(position);
        let weight = weigh(
            entry,
            candidates.sum(position + 1) - candidates.sum(position),
        )?;
        room = room.checked_sub(weight).ok_or_else(|| too_heavy(list))?;
        add_candidate(&mut built, entry, weight);
    }
    Ok(Candidates::Built(built))
}

/// Picks one at a time, and each time drops the entries that share a value with it.
fn distinct(
    vm: &mut Vm<'_, '_>,
    list: ListView<'_>,
    mut candidates: Candidates<'_>,
    [name, count]: [Val; 2],
    args: &Args,
) -> Result<Val> {
    let column = column_named(vm, list, name)?;
    let (start, mut one) = (vm.stack.len(), *args);
    one[COUNT] = Val::Int(1);
    for _ in 0..vm.count(count, "a count")? {
        let picked = draw_weighed(vm, list, &candidates, &one)?;
        if vm.heap.len(picked) != Some(1) {
            break;
        }
        let entry @ Val::Entry { index: taken, .. } = vm.heap.nth(picked, 0)[1] else {
            break;
        };
        vm.stack.push(entry);
        candidates = reweigh(list, &candidates, |other, weight| {
            Ok(
                if clash(vm, (list, column, taken), (list, column, other))? {
                    0
                } else {
                    weight
                },
            )
        })?;
    }
    vm.collect(start).map(Val::Sequence)
}

impl Vm<'_, '_> {
    /// For each entry of its list, whether `distinct: name` keeps it apart from `taken`.
    pub(crate) fn clashes(&mut self, taken: Val, name: Val) -> Result<Vec<bool>> {
        let Val::Entry { list, index } = taken else {
            return Err(self.mismatch(taken, "an entry"));
        };
        let list = self.heap.list(list);
        let column = column_named(self, list, name)?;
        (0..list.pool().len())
            .map(|other| clash(self, (list, column, index), (list, column, other)))
            .collect()
    }
}

pub(super) fn column_named(vm: &mut Vm<'_, '_>, list: ListView<'_>, name: Val) -> Result<Column> {
    let name = vm.as_text(name)?;
    let name = vm.heap.str(name);
    list.tag(name).or_else(|| list.field(name)).ok_or_else(|| {
        let (list, name) = (list.name(), Quoted(name));
        error!(
            FailedTemplate,
            "no entry of `{list}` has the tag or the field {name}"
        )
    })
}

/// Whether two entries share their text, or a value of the column.
pub(super) fn clash(
    vm: &mut Vm<'_, '_>,
    (list, column, one): (ListView<'_>, Column, u32),
    (their_list, their_column, other): (ListView<'_>, Column, u32),
) -> Result<bool> {
    let mut work = 1;
    let shares = values(list, column, one).any(|own| {
        let own = vm.heap.scalar(own);
        values(their_list, their_column, other)
            .any(|theirs| vm.heap.is_same(own, vm.heap.scalar(theirs), &mut work))
    });
    vm.budget.spend(work)?;
    Ok(shares || list.is_alike(one, their_list, other))
}

fn values(list: ListView<'_>, column: Column, entry: u32) -> impl Iterator<Item = Constant> {
    let (one, many) = match list.cell(column, entry) {
        Constant::Absent => (None, None),
        Constant::Sequence(table) => (None, Some(list.image.table::<u32>(table).iter())),
        one => (Some(one), None),
    };
    one.into_iter()
        .chain(many.into_iter().flatten().map(Constant::decode))
}
