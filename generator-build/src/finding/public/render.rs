//! Draws a finding as rustc would.

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

use crate::finding::excerpt::Excerpt;
use crate::finding::wording::{is_unprintable, printable};
use crate::finding::{Finding, Severity};

pub(in crate::finding) fn render(finding: &Finding, coloured: bool) -> String {
    let level = match finding.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
    };
    let mut group = Group::with_title(level.primary_title(&finding.message).id(finding.code()));
    if let Some(excerpt) = &finding.excerpt {
        group = group.element(show(
            excerpt,
            AnnotationKind::Primary.span(excerpt.underline.clone()),
        ));
    }
    for (excerpt, label) in &finding.related {
        let annotation = AnnotationKind::Context
            .span(excerpt.underline.clone())
            .label(label);
        group = group.element(show(excerpt, annotation));
    }
    if let Some(path) = &finding.path {
        group = group.element(Level::NOTE.with_name("at").message(path));
    }
    if let Some(help) = &finding.help {
        group = group.element(Level::HELP.message(help));
    }
    let renderer = if coloured {
        Renderer::styled()
    } else {
        Renderer::plain()
    };
    let mut shown = renderer.render(&[group]);
    let related = finding.related.iter().map(|(excerpt, _)| excerpt);
    for excerpt in finding.excerpt.iter().chain(related) {
        // The renderer counts columns from the start of the excerpt, which a long line lacks.
        let counted = excerpt.text[..excerpt.underline.start].chars().count() + 1;
        if counted != excerpt.column {
            let origin =
                |column| format!("{}:{}:{column}\n", printable(&excerpt.file), excerpt.line);
            shown = shown.replacen(&origin(counted), &origin(excerpt.column), 1);
        }
    }
    // In a line of source, the renderer replaces only the control characters of ASCII.
    shown.replace(|it: char| !it.is_ascii() && is_unprintable(it), "\u{FFFD}")
}

fn show<'a>(excerpt: &'a Excerpt, annotation: Annotation<'a>) -> Snippet<'a, Annotation<'a>> {
    Snippet::source(&excerpt.text)
        .path(printable(&excerpt.file))
        .line_start(excerpt.line)
        .annotation(annotation)
}
