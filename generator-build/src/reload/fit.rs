//! Holds a new catalog to a running program's types, and swaps it in.

use generator_core::__private::Replaceable;

use super::interface::Interface;
use crate::compiler::check_agreement;
use crate::finding::Summary;
use crate::native;
use crate::pipeline::{Checked, Compiled};
use crate::shapes;
use crate::{Loader, Report};

/// Checks what a build would, and the types too; then gives each item the index that it had.
pub(super) fn finish(
    loaders: &[Loader],
    built: &[Checked],
    mut checked: Vec<Checked>,
) -> Vec<Compiled> {
    let options: Vec<_> = loaders.iter().map(|it| it.options.clone()).collect();
    let interface = Interface::of(built);
    // The program's plain functions still have no way to fail.
    for language in &mut checked {
        native::require_proofs(
            &mut language.documents,
            built.iter().map(|it| &it.documents),
        );
    }
    // One mistake, one finding: a half-written file also lacks much that the program has.
    if !checked.iter().any(|it| it.findings.has_errors()) {
        for language in &mut checked {
            interface.check(language);
        }
    }
    if !checked.iter().any(|it| it.findings.has_errors()) {
        check_agreement(&options, &mut checked);
    }
    let built: Vec<_> = built.iter().map(|it| &it.documents).collect();
    let finished = checked.into_iter().zip(&options).map(|(checked, options)| {
        let order = shapes::shared_order(built[0], &built[1..], &checked.documents);
        checked.finish(options, &order)
    });
    finished.collect()
}

pub(super) fn summary(compiled: &[Compiled]) -> Summary {
    let mut summary = Summary::default();
    for language in compiled {
        summary.absorb(&language.summary);
    }
    summary
}

/// Unless some language has an error, the typed handles draw from `compiled` from now on.
pub(super) fn swap_in<L: Replaceable>(loaders: &[Loader], compiled: Vec<Compiled>) -> Report {
    let (summary, mut default) = (summary(&compiled), None);
    if summary.errors == 0 {
        for ((locale, loader), compiled) in L::ALL.iter().zip(loaders).zip(compiled) {
            if let Some(lowered) = compiled.lowered {
                let catalog = &*Box::leak(Box::new(loader.link(lowered)));
                locale.reloaded().replace(catalog);
                default.get_or_insert(catalog);
            }
        }
    }
    Report::new(summary, default.cloned())
}
