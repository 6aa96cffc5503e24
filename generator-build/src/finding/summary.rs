//! Turns what was gathered into what is shown.

use std::fmt;

use super::collector::{Record, SHOWN};
use super::excerpt::Excerpt;
use super::wording::printable;
use super::{Finding, Findings, Place, Severity};
use crate::source::{Node, Sources, Span};

/// The outcome of a run. `Display` shows each finding, then how many more there are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    /// At most 100, in file order. Warnings never crowd errors out.
    pub shown: Vec<Finding>,
    /// Shown or not, with the denied warnings.
    pub errors: usize,
    pub warnings: usize,
}

impl Findings {
    pub fn finish(mut self, sources: &Sources, deny_warnings: bool) -> Summary {
        self.prune();
        let held_errors = self
            .records
            .iter()
            .filter(|record| record.is_error())
            .count();
        let mut errors = held_errors + self.dropped_errors;
        let mut warnings = self.records.len() - held_errors + self.dropped_warnings;
        if deny_warnings {
            errors += std::mem::take(&mut warnings);
        }
        let mut room_for_warnings = SHOWN - held_errors;
        let mut shown = Vec::new();
        for record in &self.records {
            if !record.is_error() {
                let Some(room) = room_for_warnings.checked_sub(1) else {
                    continue;
                };
                room_for_warnings = room;
            }
            shown.push(self.publish(record, sources, deny_warnings));
        }
        Summary {
            shown,
            errors,
            warnings,
        }
    }

    fn publish(&self, record: &Record, sources: &Sources, deny_warnings: bool) -> Finding {
        let excerpt = |place: &Place| {
            let may_wrap = matches!(place, Place::Within(..));
            Some(Excerpt::new(sources, place.resolve(sources)?, may_wrap))
        };
        let related = record.related.iter();
        Finding {
            code: record.code,
            severity: if deny_warnings {
                Severity::Error
            } else {
                record.severity
            },
            message: printable(&record.message),
            excerpt: excerpt(&record.place),
            related: related
                .filter_map(|(place, label)| Some((excerpt(place)?, printable(label))))
                .collect(),
            path: record
                .place
                .span()
                .and_then(|span| path_to(&self.documents, span)),
            help: record.shown_help().as_deref().map(printable),
        }
    }
}

/// The keys and item numbers that lead to `span`.
fn path_to(documents: &[Node], span: Span) -> Option<String> {
    let mut node = documents.iter().find(|root| root.span().contains(span))?;
    let mut steps = Vec::new();
    loop {
        match node {
            Node::Sequence(_, items) => {
                let Some(at) = items.iter().position(|item| item.span().contains(span)) else {
                    break;
                };
                steps.push(format!("item {}", at + 1));
                node = &items[at];
            }
            Node::Mapping(_, pairs) => {
                let mut pairs = pairs.iter();
                let found = pairs
                    .find(|pair| pair.key.span.contains(span) || pair.value.span().contains(span));
                let Some(pair) = found else { break };
                steps.push(pair.key.to_string());
                node = &pair.value;
            }
            Node::Scalar(_) | Node::Broken(_) => break,
        }
    }
    (!steps.is_empty()).then(|| printable(&steps.join(" > ")))
}

impl Summary {
    /// Adds another language's findings. A file that both read gives its findings once.
    #[cfg(feature = "emit")]
    pub fn absorb(&mut self, other: &Self) {
        self.errors += other.errors;
        self.warnings += other.warnings;
        for finding in &other.shown {
            match (self.shown.contains(finding), finding.severity) {
                (false, _) => self.shown.push(finding.clone()),
                (true, Severity::Error) => self.errors -= 1,
                (true, Severity::Warning) => self.warnings -= 1,
            }
        }
        while self.shown.len() > SHOWN {
            let is_warning = |finding: &Finding| finding.severity == Severity::Warning;
            let last = self.shown.iter().rposition(is_warning);
            self.shown.remove(last.unwrap_or(self.shown.len() - 1));
        }
    }

    /// The findings in one file as errors, if it has any.
    pub fn denying_those_in(&self, file: &str) -> Option<Self> {
        let own = self.shown.iter().filter(|it| it.file() == Some(file));
        let severity = Severity::Error;
        let shown: Vec<_> = own
            .map(|it| Finding {
                severity,
                ..it.clone()
            })
            .collect();
        let errors = shown.len();
        (errors > 0).then_some(Self {
            shown,
            errors,
            warnings: 0,
        })
    }

    /// How many findings are counted but not shown.
    pub fn hidden(&self) -> usize {
        self.errors + self.warnings - self.shown.len()
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts: Vec<_> = self.shown.iter().map(Finding::to_string).collect();
        match self.hidden() {
            0 => {}
            1 => parts.push("and 1 more finding".to_owned()),
            more => parts.push(format!("and {more} more findings")),
        }
        f.write_str(&parts.join("\n\n"))
    }
}
