//! Runs a built-in at compile time, so that constants follow the VM's own rules.

use alloc::string::String;
use alloc::vec::Vec;

use crate::builtins::{Builtin, Kind, agreement};
use crate::error::{Result, error};
use crate::exchange::Drawn;
use crate::image::layout::Header;
use crate::image::{ListView, Writer};
use crate::random::Source;
use crate::vm::{Args, NO_ARGS, Val, Vm, owned_catalog};
use crate::{Catalog, Limits, Value};

struct NoRandomness;

impl Source for NoRandomness {
    fn below(&mut self, _bound: u64) -> u64 {
        0
    }
}

/// What a filter, test or operator gives for constants: its subject, then its parameters.
///
/// # Errors
///
/// Whatever the built-in would fail with at a draw; also if it is not one of those kinds.
pub fn fold(builtin: Builtin, arguments: &[Option<Value>]) -> Result<Value> {
    let signature = builtin.signature();
    let is_pure = matches!(signature.kind, Kind::Filter | Kind::Test | Kind::Operator);
    if !is_pure
        && !matches!(
            builtin,
            Builtin::Member | Builtin::TidyLines | Builtin::Chomp
        )
    {
        return Err(error!(
            FailedTemplate,
            "`{}` is not constant", signature.name
        ));
    }
    let header = Header {
        float_printer: Some(0),
        ..Header::default()
    };
    let (text, bytes) = Writer::default().finish(header).unwrap_or_default();
    let builtins = alloc::vec![Builtin::PrintFloat.function()];
    let catalog = owned_catalog(text, bytes, builtins, alloc::vec![], Limits::new());
    let (mut buffer, mut source) = (String::new(), NoRandomness);
    let mut vm = Vm::new(&catalog, catalog.limits(), &mut buffer, &mut source);
    let args = imported(&mut vm, arguments)?;
    let result = builtin.function()(&mut vm, &args)?;
    Ok(Drawn::new(&vm, result).get())
}

fn imported(vm: &mut Vm<'_, '_>, arguments: &[Option<Value>]) -> Result<Args> {
    let mut args = NO_ARGS;
    for (arg, argument) in args.iter_mut().zip(arguments) {
        if let Some(value) = argument {
            *arg = vm.import(value, 0)?;
        }
    }
    Ok(args)
}

/// A call of a grammar filter on any entry of a list.
#[derive(Debug)]
pub struct Inflection {
    /// The offset of a generator in whose language it is.
    pub generator: u32,
    /// The filter.
    pub filter: Builtin,
    /// The offset of the list.
    pub list: u32,
    /// For an `agree` with an entry: the offset of that entry's list.
    pub nouns: Option<u32>,
    /// The other arguments, placed as for [`fold`].
    pub arguments: Vec<Option<Value>>,
}

impl Inflection {
    /// The form of each entry, for each class of nouns in turn; and where each noun's forms start.
    ///
    /// # Errors
    ///
    /// Whatever the filter would fail with for any of them.
    pub fn forms(&self, catalog: &Catalog) -> Result<(Vec<String>, Vec<u32>)> {
        let (mut buffer, mut source) = (String::new(), NoRandomness);
        let mut vm = Vm::new(catalog, catalog.limits(), &mut buffer, &mut source);
        vm.generator = self.generator;
        let mut args = imported(&mut vm, &self.arguments)?;
        let image = catalog.image();
        let len = |at| ListView { image, at }.pool().len();
        let entries = |list| (0..len(list)).map(move |index| Val::Entry { list, index });
        let (mut classes, mut nouns, mut runs) = (Vec::new(), Vec::new(), Vec::new());
        for noun in self.nouns.into_iter().flat_map(entries) {
            let class = agreement(&mut vm, noun)?;
            if !classes.contains(&class) {
                classes.push(class);
                nouns.push(noun);
            }
            let earlier = classes.iter().take_while(|&&other| other != class);
            runs.push(earlier.map(|_| len(self.list)).sum());
        }
        nouns.extend(self.nouns.is_none().then_some(args[1]));
        let mut forms = Vec::new();
        for noun in nouns {
            for entry in entries(self.list) {
                (args[0], args[1]) = (entry, noun);
                let form = self.filter.function()(&mut vm, &args)?;
                forms.push(vm.heap.str(form).into());
            }
        }
        Ok((forms, runs))
    }
}
