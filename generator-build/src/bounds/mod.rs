//! Proves how long each generator's text can be.
//!
//! Templates are run on [`Value`]s, each of which stands for all that a value can be. Both ways of
//! every choice are taken, and what cannot be followed becomes unknown, so a bound may be too high
//! but never too low. What fails at a draw, or has a mistake, gives no text and counts for nothing.

mod block;
mod call;
mod expression;
mod filter;
mod generator;
mod grammar;
mod lists;
mod number;
mod prover;
mod size;
mod value;

use crate::document::{Body, Documents, Form, Generator, GeneratorId, ScalarType, Text};
use crate::finding::{Code, Findings};
use crate::options::Options;
use crate::syntax::Templates;
pub(crate) use prover::Prover;

/// One text of a generator's result.
pub(crate) struct Bound<'a> {
    /// None for the whole result, or for each cell of a map.
    pub field: Option<&'a Text>,
    /// The most bytes that it can have, if that is proven.
    pub bytes: Option<u32>,
}

impl<'a> Prover<'a> {
    /// The bound of a generator's text, of each of its text fields, or of its cells if they are texts.
    pub fn bounds(&mut self, id: GeneratorId) -> Vec<Bound<'a>> {
        let (documents, result) = (self.documents, self.result(id));
        let bound = |field, text: value::Value<'_>| Bound {
            field,
            bytes: text.printed().bound(),
        };
        match &documents[id].body {
            Body::Templates { .. } | Body::Broken => vec![bound(None, result)],
            Body::Fields(fields) => (fields.iter())
                .filter(|field| is_text(&field.form, documents))
                .map(|field| bound(Some(&field.name), result.member(&field.name)))
                .collect(),
            Body::Map(map) if is_text(&map.cell, documents) => {
                let places = result.member("cells").join(&result.member("nodes"));
                vec![bound(None, places.any_member().member("value"))]
            }
            Body::Map(_) => Vec::new(),
        }
    }
}

fn is_text(form: &Form, documents: &Documents) -> bool {
    match form {
        Form::Template { read_as, .. } => *read_as == ScalarType::Text,
        Form::Generate {
            generator,
            count: None,
            ..
        } => (documents.find_generator(generator).found())
            .is_none_or(|id| matches!(documents[id].body, Body::Templates { .. })),
        Form::Broken => true,
        _ => false,
    }
}

/// Holds each generator to its `max_length`.
pub(crate) fn check(
    documents: &Documents,
    templates: &Templates,
    options: &Options,
    findings: &mut Findings,
) {
    let mut prover = None;
    for (index, generator) in documents.generators.iter().enumerate() {
        if generator.max_length.is_some() && !generator.header.broken {
            let prover = prover.get_or_insert_with(|| Prover::new(documents, templates, options));
            report(generator, &prover.bounds(GeneratorId(index)), findings);
        }
    }
}

fn report(generator: &Generator, bounds: &[Bound<'_>], findings: &mut Findings) {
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
        let what = match (bound.field, &generator.body) {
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
        if let Some(field) = bound.field {
            finding.also(field, "the field is here");
        }
    }
}
