//! The names under a generator's `filters`.

use super::{Extent, Role};
use crate::document::{Body, Documents, Text};
use crate::finding::{Code, Findings};

pub(super) fn check(documents: &Documents, findings: &mut Findings) {
    for generator in &documents.generators {
        if let Body::Templates { filters, .. } = &generator.body {
            for name in filters {
                filter(name, findings);
            }
        }
    }
}

fn filter(name: &Text, findings: &mut Findings) {
    let cure = "apply it in the templates, as `{% apply name(…) %}…{% endapply %}`";
    match Role::Filter.find(name) {
        Some(builtin) => {
            if let Some(parameter) = builtin
                .signature()
                .parameters
                .iter()
                .find(|parameter| parameter.required)
            {
                let message = format!(
                    "`{name}` needs the argument `{}`, and `filters` gives none",
                    parameter.name
                );
                findings
                    .report(Code::WrongArguments, name, message)
                    .help(cure);
            }
        }
        None if name.contains('(') => {
            findings
                .report(
                    Code::WrongArguments,
                    name,
                    "`filters` takes names without arguments",
                )
                .help(cure);
        }
        None => Role::Filter
            .unknown(name, Extent::new(0, name.len()))
            .report(name, findings),
    }
}
