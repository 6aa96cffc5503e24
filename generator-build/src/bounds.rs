//! Holds each generator to its `max_length`.

use crate::document::{Body, Documents, Generator, GeneratorId};
use crate::finding::{Code, Findings};
use crate::types::{Bound, Types};

pub(crate) fn check(documents: &Documents, types: &Types, findings: &mut Findings) {
    for (index, generator) in documents.generators.iter().enumerate() {
        if !generator.header.broken {
            report(generator, &types[GeneratorId(index)].bounds, findings);
        }
    }
}

fn report(generator: &Generator, bounds: &[Bound], findings: &mut Findings) {
    let (name, Some(limit)) = (&generator.header.name, generator.max_length) else {
        return;
    };
    if bounds.is_empty() {
        let message = format!("`{name}` has no text of its own for `max_length` to bound");
        findings
            .report(Code::BadValue, limit.span, message)
            .help("move it to the generators that make the texts");
    }
    for bound in bounds {
        let what = match (&bound.field, &generator.body) {
            (Some(field), _) => format!("the field `{field}` of `{name}`"),
            (None, Body::Map(_)) => format!("a cell of `{name}`"),
            (None, _) => format!("`{name}`"),
        };
        let most = limit.value;
        let (message, help) = match bound.bytes {
            Some(bytes) if u64::from(bytes) <= most => continue,
            Some(bytes) => (
                format!("{what} may take {bytes} bytes, and its `max_length` is {most}"),
                "shorten its longest template or entries, or raise `max_length`",
            ),
            None => (
                format!("{what} has no proven length, and its `max_length` is {most}"),
                "cut what has no bound, as with `|slice(0, 20)`: a text from the caller, a call \
                 that leads back here, a text that grows in a loop, or a custom grammar's text",
            ),
        };
        let mut finding = findings.report(Code::TooLong, limit.span, message);
        finding.help(help);
        if let Some(field) = &bound.field {
            finding.also(field, "the field is here");
        }
    }
}
