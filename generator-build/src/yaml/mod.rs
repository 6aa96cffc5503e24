//! YAML and JSON as a tree of located nodes.

#[cfg(feature = "__cli")]
mod cache;
mod diagnose;
mod events;
mod mapping;
mod mistake;
mod pasted;
#[cfg(test)]
mod tests;
mod tree;

use std::borrow::Cow;

#[cfg(feature = "__cli")]
pub(crate) use cache::Cache;

use crate::finding::{Cure, Findings, Place};
use crate::source::{FileId, Node, Sources, Span};

/// After a mistake in one value, the file is parsed again without that value, to find the other
/// mistakes in the same run. This many bytes, and this many passes, may be spent on that.
const RETRY_BYTES: usize = 1 << 20;
const RETRIES: usize = 100;

/// What a file holds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Parsed {
    /// Its documents, without the empty ones.
    pub documents: Vec<Node>,
    /// The keys whose values are not all that was meant, since a mistake beside them was dropped.
    pub damaged: Vec<Span>,
    /// What was dropped, which may be the whole file.
    pub dropped: Vec<Span>,
    /// The memory that its nodes count for, with aliases expanded.
    units: u64,
}

/// [`parse`], or something that remembers what it gave.
pub(crate) type Parser<'a> = &'a mut dyn FnMut(&Sources, FileId, &mut Findings) -> Parsed;

pub(crate) fn parse(sources: &Sources, file: FileId, findings: &mut Findings) -> Parsed {
    let original = sources.file(file).text.as_str();
    let lost = || Parsed {
        dropped: vec![Span::new(file, 0..original.len())],
        ..Parsed::default()
    };
    if sources.meter().is_spent() {
        return lost();
    }
    let mut text = Cow::Borrowed(original);
    let mut blanked = Vec::new();
    let mut budget = RETRY_BYTES;
    loop {
        let mut attempt = Findings::default();
        let mistake = match tree::build(&text, file, sources, &blanked, &mut attempt) {
            Ok(parsed) => {
                findings.absorb(attempt);
                sources.meter().hold(parsed.units, Place::Nowhere, findings);
                return parsed;
            }
            Err(mistake) => mistake,
        };
        let range = mistake.range.clone();
        let is_new = !blanked.contains(&range.start);
        if is_new {
            findings
                .report(
                    mistake.code,
                    Span::new(file, range.clone()),
                    mistake.message,
                )
                .help(mistake.help)
                .cure(mistake.needs_quotes.then_some(Cure::Quote));
        }
        let can_afford = range.end <= budget && blanked.len() < RETRIES;
        if !(is_new && mistake.is_whole_value && can_afford) {
            return lost();
        }
        budget -= range.end;
        blanked.push(range.start);
        text.to_mut()
            .replace_range(range.clone(), &"_".repeat(range.len()));
    }
}
