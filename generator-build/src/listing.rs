//! Prints the IR and the bytecode that a catalog compiles to.

use generator_core::__private::disassemble;

use crate::ir::print::print;
use crate::load::{Loader, Report};

/// What [`Loader::check`] finds, and every generator's IR. It is empty after an error.
#[must_use]
pub fn ir(loader: &Loader) -> (Report, String) {
    let compiled = loader.compile();
    let is_sound = compiled.lowered.is_some();
    let listing = is_sound.then(|| print(&compiled.program, &compiled.documents));
    (loader.report(compiled), listing.unwrap_or_default())
}

/// What [`Loader::check`] finds, and every generator's instructions. They are empty after an error.
#[must_use]
pub fn bytecode(loader: &Loader) -> (Report, String) {
    let compiled = loader.compile();
    let builtins = compiled
        .lowered
        .as_ref()
        .map(|lowered| lowered.builtins.clone());
    let report = loader.report(compiled);
    let linked = report.clone().into_catalog().ok().zip(builtins);
    let listing = linked.map(|(catalog, builtins)| disassemble(&catalog, &builtins));
    (report, listing.unwrap_or_default())
}
