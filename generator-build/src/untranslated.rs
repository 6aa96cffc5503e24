//! What a translator has left to do, for the command line.

use std::path::Path;

use crate::document::{Gap, gaps};
use crate::{Loader, Report, pipeline};

/// Words that a translation lacks.
#[derive(Debug)]
pub struct Untranslated {
    /// The keys that lead to them, under `translate`.
    pub path: Vec<String>,
    /// The source's text, or each of several.
    pub source: Vec<String>,
}

/// All that the translation into `language` lacks, in the source's order.
///
/// # Errors
///
/// The findings, if the documents have an error.
pub fn untranslated(loader: &Loader, language: &str) -> Result<Vec<Untranslated>, Box<Report>> {
    let Loader {
        inputs, options, ..
    } = loader.clone().language(language);
    let (mut documents, findings) =
        pipeline::read_as_far_as_translated(Path::new(""), &inputs, &options);
    if findings.has_errors() {
        return Err(Report::new(findings.finish(&documents.sources, false), None).into());
    }
    pipeline::settle_forms(&mut documents, &options);
    let mut all = Vec::new();
    for (section, definitions) in ["lists", "generators"]
        .into_iter()
        .zip(gaps(&documents, language))
    {
        for (name, gaps) in definitions {
            all.extend(gaps.into_iter().map(|Gap { path, source }| {
                Untranslated {
                    path: [section, name]
                        .into_iter()
                        .chain(path)
                        .map(Into::into)
                        .collect(),
                    source: source.into_iter().map(Into::into).collect(),
                }
            }));
        }
    }
    Ok(all)
}
