//! The build's findings, and the edits that mend them.

use std::collections::HashSet;
use std::path::Path;

use super::files::{Files, Site, find_word};
use super::reading::Reading;
use super::workspace::Workspace;
use crate::finding::{Code, Cure, Located};
use crate::pipeline;
use crate::source::Span;
use crate::{Severity, syntax};

/// A finding of the build.
#[derive(Debug)]
#[expect(missing_docs, reason = "they are those of `Finding`")]
pub struct Diagnostic {
    pub site: Site,
    pub code: &'static str,
    pub severity: Severity,
    pub message: String,
    pub help: Option<String>,
    pub related: Vec<(Site, String)>,
    pub fix: Option<Fix>,
}

/// An edit that mends a finding.
#[derive(Debug)]
pub struct Fix {
    /// What a menu calls it.
    pub title: String,
    /// What it replaces.
    pub site: Site,
    /// What it writes there.
    pub text: String,
}

impl Workspace {
    /// Gives `publish` the findings of the catalog that `file` is in, in all its languages.
    /// What led to them is freed afterwards, so that nobody waits for that.
    pub fn check(&mut self, file: &Path, publish: impl FnOnce(Vec<Diagnostic>)) {
        let (mut diagnostics, mut spent) = (Vec::new(), Vec::new());
        let readings = self.read_all(file);
        if readings.iter().any(Reading::is_ours) {
            for Reading {
                options,
                files,
                documents,
                findings,
                ..
            } in readings
            {
                let mut checked = pipeline::diagnose(documents, findings, &options);
                let located = std::mem::take(&mut checked.findings).into_located(&files.sources);
                diagnostics.extend(
                    located
                        .into_iter()
                        .filter_map(|it| diagnostic(it, &files, file)),
                );
                spent.push(checked);
            }
        }
        let mut seen = HashSet::new();
        diagnostics.retain(|it| seen.insert((it.site.key(), it.code, it.message.clone())));
        publish(diagnostics);
    }
}

/// A finding that is in no file of the writer's goes to the top of `home`.
fn diagnostic(finding: Located, files: &Files, home: &Path) -> Option<Diagnostic> {
    let own = finding.span.and_then(|span| files.site(span));
    let top = || {
        files
            .find(home)
            .or(files.sources.files().last().map(|it| it.0))
    };
    let related = finding.related.into_iter();
    Some(Diagnostic {
        fix: own
            .as_ref()
            .and_then(|site| fix(site, finding.code, finding.cure)),
        site: own.or_else(|| files.site(Span::new(top()?, 0..0)))?,
        code: finding.code.name(),
        severity: finding.severity,
        message: finding.message,
        help: finding.help,
        related: related
            .filter_map(|(span, label)| Some((files.site(span)?, label)))
            .collect(),
    })
}

fn fix(site: &Site, code: Code, cure: Option<Cure>) -> Option<Fix> {
    let (written, start) = (site.written(), site.range.start);
    let (title, range, text) = match cure {
        Some(Cure::Respell { word, near }) if is_safe_anywhere(&near) => {
            let found = find_word(written, &word)?;
            (
                format!("Change to `{near}`"),
                start + found.start..start + found.end,
                near,
            )
        }
        Some(Cure::Quote) if !written.contains('\n') => (
            "Put it in quotes".into(),
            site.range.clone(),
            quoted(written),
        ),
        None if code == Code::CurlyQuotes => {
            let (range, text) = straightened(site)?;
            ("Use straight quotes".into(), range, text)
        }
        _ => return None,
    };
    Some(Fix {
        title,
        site: site.with_range(range),
        text,
    })
}

/// Whether `name` means itself in every style of scalar, and in a template's quotes.
pub(super) fn is_safe_anywhere(name: &str) -> bool {
    let is_plain = |it: char| {
        it == ' ' || !(it.is_ascii_punctuation() || it.is_control()) || "-_./+()".contains(it)
    };
    !name.is_empty() && name.chars().all(is_plain)
}

fn quoted(text: &str) -> String {
    if text.contains(['"', '\\']) {
        format!("'{}'", text.replace('\'', "''"))
    } else {
        format!("\"{text}\"")
    }
}

/// The curly quote at `site`, with the one that closes it if it opens a text.
fn straightened(site: &Site) -> Option<(std::ops::Range<usize>, String)> {
    let (text, start) = (site.text(), site.range.start);
    let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
    let code_start = text[..start].rfind(['{', '\n']).map_or(0, |at| at + 1);
    let rest = text[site.range.end..].split(['}', '\n']).next()?;
    // YAML's single quotes would end at a straight one, and so may an open quote of the template's.
    let scalar_quote = text[line_start..code_start]
        .chars()
        .find(|it| matches!(it, '\'' | '"'));
    let quote = if scalar_quote == Some('\'') {
        "\""
    } else {
        "'"
    };
    if text[code_start..start].matches(['\'', '"']).count() % 2 == 1 {
        let open = text[code_start..start]
            .chars()
            .rfind(|it| matches!(it, '\'' | '"'))?;
        return Some((site.range.clone(), open.into()));
    }
    let (at, closing) = rest
        .char_indices()
        .find(|(_, it)| syntax::is_curly_quote(*it))?;
    let end = site.range.end + at + closing.len_utf8();
    Some((start..end, format!("{quote}{}{quote}", &rest[..at])))
}
