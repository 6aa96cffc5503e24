//! Draws a finding as rustc would.

use annotate_snippets::{
    Annotation, AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet,
};

use super::excerpt::Excerpt;
use super::{Finding, Severity};

pub(super) fn render(finding: &Finding, coloured: bool) -> String {
    let level = match finding.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
    };
    let mut group = Group::with_title(level.primary_title(&finding.message).id(finding.code()));
    if let Some(excerpt) = &finding.excerpt {
        group = group.elements(show(
            excerpt,
            AnnotationKind::Primary.span(excerpt.underline.clone()),
        ));
    }
    for (excerpt, label) in &finding.related {
        let annotation = AnnotationKind::Context
            .span(excerpt.underline.clone())
            .label(label);
        group = group.elements(show(excerpt, annotation));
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
    renderer.render(&[group])
}

fn show<'a>(excerpt: &'a Excerpt, annotation: Annotation<'a>) -> Vec<Element<'a>> {
    let snippet = Snippet::source(&excerpt.text)
        .line_start(excerpt.line)
        .annotation(annotation);
    if excerpt.is_clipped {
        // The renderer would count the column from the start of what is left of the line.
        let origin = Origin::path(&excerpt.file)
            .line(excerpt.line)
            .char_column(excerpt.column);
        vec![origin.into(), snippet.into()]
    } else {
        vec![snippet.path(&excerpt.file).into()]
    }
}
