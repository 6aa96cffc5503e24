//! Gathers findings from every stage.

use super::{Code, Place, Severity, closest};

/// Looking for a near name scans all the names, so only this many findings get to.
const SUGGESTIONS: usize = 20;

/// The findings of one run.
///
/// A stage gives a code, a place and a sentence. The path in the document, `allow`, the order and
/// the dropping of repeats all follow from the place.
#[derive(Debug, Default)]
pub(crate) struct Findings {
    pub(super) records: Vec<Record>,
    errors: usize,
    searches: usize,
}

#[derive(Debug)]
pub(super) struct Record {
    pub code: Code,
    pub place: Place,
    pub message: String,
    pub help: Option<String>,
    pub suggestion: Option<String>,
    pub related: Vec<(Place, String)>,
}

impl Findings {
    /// Adds a finding. The message is one sentence, in lower case and without a full stop.
    pub fn report(
        &mut self,
        code: Code,
        place: impl Into<Place>,
        message: impl Into<String>,
    ) -> Draft<'_> {
        self.errors += usize::from(code.severity() == Severity::Error);
        let record = self.records.push_mut(Record {
            code,
            place: place.into(),
            message: message.into(),
            help: None,
            suggestion: None,
            related: Vec::new(),
        });
        Draft {
            record,
            searches: &mut self.searches,
        }
    }

    /// How many errors were reported so far, not counting warnings that will be denied.
    pub fn error_count(&self) -> usize {
        self.errors
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }
}

/// A finding that was just reported, to which more can be added.
pub(crate) struct Draft<'a> {
    record: &'a mut Record,
    searches: &'a mut usize,
}

impl Draft<'_> {
    /// Gives the cure. It is shown unless [`suggest`](Self::suggest) finds a near name.
    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.record.help = Some(help.into());
        self
    }

    /// Asks "did you mean …?" if a candidate is near `word`.
    ///
    /// Once the budget of suggestions is spent, `candidates` is not iterated.
    pub fn suggest<'c>(
        &mut self,
        word: &str,
        candidates: impl IntoIterator<Item = &'c str>,
    ) -> &mut Self {
        if *self.searches < SUGGESTIONS {
            *self.searches += 1;
            if let Some(near) = closest(word, candidates) {
                self.record.suggestion = Some(format!("did you mean `{near}`?"));
            }
        }
        self
    }

    /// Shows a second place, such as "first defined here".
    pub fn also(&mut self, place: impl Into<Place>, label: impl Into<String>) -> &mut Self {
        self.record.related.push((place.into(), label.into()));
        self
    }
}
