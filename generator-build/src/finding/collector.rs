//! Gathers findings from every stage.

use std::collections::BTreeSet;

use super::allow::Allowances;
use super::{Code, Place, Severity, closest};
use crate::source::{Node, Span};

/// Looking for a near name scans all the names, so only this many findings get to.
const SUGGESTIONS: usize = 20;
/// Past this many, findings are only counted.
pub(super) const SHOWN: usize = 100;
/// How many findings are held before those that can no longer be shown are dropped.
const HELD: usize = 4096;

/// The findings of one run.
///
/// A stage gives a code, a place and a sentence. The path in the document, `allow`, the order and
/// the dropping of repeats all follow from the place.
#[derive(Debug, Default)]
pub(crate) struct Findings {
    pub(super) records: Vec<Record>,
    pub(super) dropped_errors: usize,
    pub(super) dropped_warnings: usize,
    /// The trees in which a place's path is looked up.
    pub(super) documents: Vec<Node>,
    allowances: Allowances,
    errors: usize,
    searches: usize,
    /// Where something was reported, allowed or not.
    places: BTreeSet<(Option<Span>, usize, usize)>,
    voice: Voice,
}

/// How much the reports of a stage count for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Voice {
    /// Each stands as it is.
    #[default]
    Plain,
    /// An error becomes the warning `always-fails`, and a place that has a finding gets no other.
    Advisory,
    /// The same for one draw among many: only failures count, and as those of some draws.
    Example,
    /// An error is a warning, under its own code.
    Lenient,
    /// None counts.
    Silent,
}

#[derive(Debug)]
pub(super) struct Record {
    pub code: Code,
    pub severity: Severity,
    pub place: Place,
    pub message: String,
    pub help: Option<String>,
    pub cure: Option<Cure>,
    pub related: Vec<(Place, String)>,
}

/// An edit that mends a finding.
#[derive(Debug)]
pub(crate) enum Cure {
    Respell {
        #[cfg_attr(
            not(feature = "__cli"),
            expect(dead_code, reason = "an editor reads it")
        )]
        word: String,
        near: String,
    },
    /// Put its whole place in YAML's quotes.
    Quote,
}

impl Record {
    /// The near name if there is one, and else its own help.
    pub fn shown_help(&self) -> Option<String> {
        match &self.cure {
            Some(Cure::Respell { near, .. }) => Some(format!("did you mean `{near}`?")),
            Some(Cure::Quote) | None => self.help.clone(),
        }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl Findings {
    /// Adds a finding. The message is one sentence, in lower case and without a full stop.
    pub fn report(
        &mut self,
        code: Code,
        place: impl Into<Place>,
        message: impl Into<String>,
    ) -> Draft<'_> {
        let place = place.into();
        let (mut code, mut message) = (code, message.into());
        let is_failure = code.severity() == Severity::Error || code == Code::AlwaysFails;
        let mut is_heeded = true;
        match self.voice {
            Voice::Advisory if is_failure => code = Code::AlwaysFails,
            Voice::Plain | Voice::Advisory | Voice::Lenient => {}
            Voice::Silent => is_heeded = false,
            Voice::Example => {
                code = if is_failure {
                    Code::SometimesFails
                } else {
                    code
                };
                is_heeded = matches!(code, Code::SometimesFails | Code::BadArithmetic);
                if !message.starts_with("on some draws") {
                    message.insert_str(0, "on some draws ");
                }
            }
        }
        is_heeded = is_heeded && (self.places.insert(place.order()) || self.voice == Voice::Plain);
        let is_allowed =
            !is_heeded || (place.span()).is_some_and(|span| self.allowances.covers(code, span));
        if !is_allowed {
            let severity = if self.voice == Voice::Lenient {
                Severity::Warning
            } else {
                code.severity()
            };
            self.errors += usize::from(severity == Severity::Error);
            self.push(Record {
                code,
                severity,
                place,
                message,
                help: None,
                cure: None,
                related: Vec::new(),
            });
        }
        Draft {
            record: self.records.last_mut().filter(|_| !is_allowed),
            searches: &mut self.searches,
        }
    }

    pub fn set_voice(&mut self, voice: Voice) {
        self.voice = voice;
    }

    /// How many errors were reported so far, not counting warnings that will be denied.
    pub fn error_count(&self) -> usize {
        self.errors
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// Silences the warnings of `code` that are reported within `span` from now on.
    pub fn allow(&mut self, code: Code, span: Span) {
        self.allowances.add(code, span);
    }

    /// Keeps a document's tree, to tell the path of the findings in it.
    pub fn add_document(&mut self, root: Node) {
        self.documents.push(root);
    }

    /// Takes over what was reported to `other`.
    pub fn absorb(&mut self, other: Self) {
        self.errors += other.errors;
        self.dropped_errors += other.dropped_errors;
        self.dropped_warnings += other.dropped_warnings;
        for record in other.records {
            self.push(record);
        }
    }

    pub fn has_warnings(&self) -> bool {
        self.records.iter().any(|record| !record.is_error())
    }

    /// Drops each warning that `other`, which read the same first files, has too.
    pub fn drop_warnings_of(&mut self, other: &Self) {
        let key = |record: &Record| (record.code, record.place.order(), record.message.clone());
        let known: BTreeSet<_> = other.records.iter().map(key).collect();
        let is_new = |record: &Record| record.is_error() || !known.contains(&key(record));
        self.records.retain(is_new);
        self.dropped_warnings = self.dropped_warnings.saturating_sub(other.dropped_warnings);
    }

    fn push(&mut self, record: Record) {
        if self.records.len() >= HELD {
            self.prune();
        }
        self.records.push(record);
    }

    /// Puts the records in file order, drops the repeats that aliases make, and keeps the first
    /// [`SHOWN`] errors and the first [`SHOWN`] warnings.
    pub(super) fn prune(&mut self) {
        self.records.sort_by(|left, right| {
            let by_words = || (left.code, &left.message).cmp(&(right.code, &right.message));
            left.place
                .order()
                .cmp(&right.place.order())
                .then_with(by_words)
        });
        self.records.dedup_by(|next, kept| {
            next.code == kept.code
                && next.place.order() == kept.place.order()
                && next.message == kept.message
        });
        let (mut errors, mut warnings) = (0, 0);
        self.records.retain(|record| {
            let seen = if record.is_error() {
                &mut errors
            } else {
                &mut warnings
            };
            *seen += 1;
            *seen <= SHOWN
        });
        self.dropped_errors += errors.saturating_sub(SHOWN);
        self.dropped_warnings += warnings.saturating_sub(SHOWN);
    }
}

/// A finding that was just reported, to which more can be added.
pub(crate) struct Draft<'a> {
    /// `None` for a silenced warning.
    record: Option<&'a mut Record>,
    searches: &'a mut usize,
}

impl Draft<'_> {
    /// Gives the cure. It is shown unless [`suggest`](Self::suggest) finds a near name.
    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        if let Some(record) = &mut self.record {
            record.help = Some(help.into());
        }
        self
    }

    pub fn cure(&mut self, cure: Option<Cure>) -> &mut Self {
        if let Some(record) = &mut self.record {
            record.cure = cure;
        }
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
        if let Some(record) = &mut self.record
            && *self.searches < SUGGESTIONS
        {
            *self.searches += 1;
            if let Some(near) = closest(word, candidates) {
                let (word, near) = (word.into(), near.into());
                record.cure = Some(Cure::Respell { word, near });
            }
        }
        self
    }

    /// Shows a second place, such as "first defined here".
    pub fn also(&mut self, place: impl Into<Place>, label: impl Into<String>) -> &mut Self {
        if let Some(record) = &mut self.record {
            record.related.push((place.into(), label.into()));
        }
        self
    }
}
