//! Filters that step over tags, and the escaping of inputs.

use alloc::string::String;

use crate::error::Result;
use crate::markup::{Markup, Stripped};
use crate::vm::{Args, Val, Vm};

/// Where a filter that steps over tags takes its [`Markup`], after the arguments of any filter.
pub const MARKUP_ARGUMENT: usize = 7;
/// Where `over_tags` takes the filter to apply.
pub const FILTER_ARGUMENT: usize = 6;

/// What a filter makes of tags. It is a type, so that a catalog without any links none of this.
pub trait Tags: Copy {
    /// `text` without its tags.
    fn strip(self, vm: &mut Vm<'_, '_>, text: Val) -> Result<Val>;

    /// What `rule` gives for `text`, which is a text or has one.
    fn step_over<'c, 'r>(
        self,
        vm: &mut Vm<'c, 'r>,
        text: Val,
        rule: impl FnOnce(&mut Vm<'c, 'r>, Val) -> Result<Val>,
    ) -> Result<Val>;
}

/// Reads a tag as any other text.
#[derive(Clone, Copy)]
pub struct NoTags;

impl Tags for NoTags {
    #[inline]
    fn strip(self, _: &mut Vm<'_, '_>, text: Val) -> Result<Val> {
        Ok(text)
    }

    #[inline]
    fn step_over<'c, 'r>(
        self,
        vm: &mut Vm<'c, 'r>,
        text: Val,
        rule: impl FnOnce(&mut Vm<'c, 'r>, Val) -> Result<Val>,
    ) -> Result<Val> {
        rule(vm, text)
    }
}

impl Tags for Markup {
    fn strip(self, vm: &mut Vm<'_, '_>, text: Val) -> Result<Val> {
        let plain = Stripped::new(self, vm.heap.str(text)).map(|it| it.plain);
        plain.map_or(Ok(text), |plain| vm.new_text(&plain))
    }

    fn step_over<'c, 'r>(
        self,
        vm: &mut Vm<'c, 'r>,
        text: Val,
        rule: impl FnOnce(&mut Vm<'c, 'r>, Val) -> Result<Val>,
    ) -> Result<Val> {
        /// Lining two texts up reads each word many times.
        const WORK_PER_BYTE: usize = 8;
        let printed = vm.as_text(text)?;
        if self.first_tag(vm.heap.str(printed)).is_none() {
            return rule(vm, text);
        }
        let tagged = String::from(vm.heap.str(printed));
        vm.budget
            .handle(tagged.len().saturating_mul(WORK_PER_BYTE))?;
        // `elide` must still know a name that has lost its escapes.
        let names = vm.names.len();
        for index in 0..names {
            let name = self.strip(vm, vm.names[index])?;
            vm.names.push(name);
        }
        let plain = self.strip(vm, printed)?;
        let filtered = rule(vm, plain)?;
        vm.names.truncate(names);
        vm.build_text(|vm| {
            let filtered = vm.heap.str(filtered);
            if let Some(tags) = Stripped::new(self, &tagged) {
                tags.restore(filtered, vm.out.buffer);
            }
            Ok(())
        })
    }
}

pub fn markup_of(value: Val) -> Markup {
    Markup::ALL[value.as_count()]
}

/// A filter that reads nothing but its subject's text.
pub fn over_tags(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let filter = vm.catalog.builtin(args[FILTER_ARGUMENT].reference());
    apply_over_tags(vm, filter, args)
}

pub fn apply_over_tags(
    vm: &mut Vm<'_, '_>,
    filter: crate::vm::BuiltinFn,
    args: &Args,
) -> Result<Val> {
    Tags::step_over(
        markup_of(args[MARKUP_ARGUMENT]),
        vm,
        args[0],
        |vm, plain| {
            let mut args = *args;
            args[0] = plain;
            filter(vm, &args)
        },
    )
}

/// A filter that counts, cuts or replaces in a text, and takes each escape for one character.
pub fn over_escapes(vm: &mut Vm<'_, '_>, args: &Args) -> Result<Val> {
    let filter = vm.catalog.builtin(args[FILTER_ARGUMENT].reference());
    apply_over_escapes(vm, filter, args)
}

pub fn apply_over_escapes(
    vm: &mut Vm<'_, '_>,
    filter: crate::vm::BuiltinFn,
    args: &Args,
) -> Result<Val> {
    let (escapes, mut args) = (markup_of(args[MARKUP_ARGUMENT]).escapes(), *args);
    if !escapes.iter().any(|it| vm.heap.str(args[0]).contains(it.0)) {
        return filter(vm, &args);
    }
    let swapped = |vm: &mut Vm<'_, '_>, value: Val, pairs: &[(&str, &str)]| {
        vm.build_text(|vm| {
            crate::text::replace(vm.heap.str(value), pairs, vm.out.buffer);
            Ok(())
        })
    };
    args[0] = swapped(vm, args[0], escapes)?;
    // A key of `replace` names an escape as it is written.
    if let Val::Mapping(node) = args[1] {
        let start = vm.stack.len();
        for index in 0..vm.heap.items(node).len() {
            let item = vm.heap.items(node)[index];
            let item = if vm.heap.text(item).is_some() {
                swapped(vm, item, escapes)?
            } else {
                item
            };
            vm.stack.push(item);
        }
        args[1] = Val::Mapping(vm.collect(start)?);
    }
    let (result, back) = (filter(vm, &args)?, escapes.iter().map(|it| (it.1, it.0)));
    match vm.heap.text(result) {
        Some(_) => swapped(vm, result, &back.collect::<alloc::vec::Vec<_>>()),
        None => Ok(result),
    }
}

/// Escapes the texts in an input, if the program gave it. What a template passes is let through.
pub fn escape(vm: &mut Vm<'_, '_>, &[value, markup, ..]: &Args) -> Result<Val> {
    if vm.is_called() {
        return Ok(value);
    }
    escaped(vm, markup_of(markup), value)
}

fn escaped(vm: &mut Vm<'_, '_>, markup: Markup, value: Val) -> Result<Val> {
    let (node, kind): (_, fn(_) -> Val) = match value {
        Val::Sequence(node) => (node, Val::Sequence),
        Val::Mapping(node) => (node, Val::Mapping),
        Val::Word(node) => (node, Val::Word),
        Val::Literal(_) | Val::Text { .. } => {
            return vm.build_text(|vm| {
                markup.escape(vm.heap.str(value), vm.out.buffer);
                Ok(())
            });
        }
        _ => return Ok(value),
    };
    let start = vm.stack.len();
    for index in 0..vm.heap.items(node).len() {
        let item = escaped(vm, markup, vm.heap.items(node)[index])?;
        vm.stack.push(item);
    }
    vm.collect(start).map(kind)
}
