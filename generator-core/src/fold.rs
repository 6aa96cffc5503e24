//! Runs a built-in at compile time, so that constants follow the VM's own rules.

use alloc::string::String;

use crate::builtins::{Builtin, Kind};
use crate::error::{Result, error};
use crate::exchange::Drawn;
use crate::image::Writer;
use crate::image::layout::Header;
use crate::random::Source;
use crate::vm::{NO_ARGS, Vm, owned_catalog};
use crate::{Limits, Value};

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
    if !is_pure && builtin != Builtin::Member {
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
    let mut args = NO_ARGS;
    for (arg, argument) in args.iter_mut().zip(arguments) {
        if let Some(value) = argument {
            *arg = vm.import(value, 0)?;
        }
    }
    let result = builtin.function()(&mut vm, &args)?;
    Ok(Drawn::new(&vm, result).get())
}
