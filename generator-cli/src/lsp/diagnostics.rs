//! Findings as diagnostics, and their cures as code actions.

use generator_build::__private::editor;
use generator_build::Severity;
use lsp_types::{
    CodeAction, CodeActionKind, CodeActionParams, CodeActionResponse, Diagnostic,
    DiagnosticRelatedInformation, DiagnosticSeverity, NumberOrString, TextEdit, WorkspaceEdit,
};
use serde::{Deserialize, Serialize};

use super::client::path_of;
use super::places::Places;
use super::{Answer, Server};

const SOURCE: &str = "generator";

/// It travels in its diagnostic, which the editor gives back when it asks for actions.
#[derive(Serialize, Deserialize)]
struct Fix {
    title: String,
    edit: TextEdit,
    /// What the edit replaces, unless the text has moved since.
    old_text: String,
}

pub fn convert(found: &editor::Diagnostic, places: &mut Places<'_>) -> Diagnostic {
    let fix = found.fix.as_ref().map(|fix| Fix {
        title: fix.title.clone(),
        edit: TextEdit::new(places.range(&fix.site), fix.text.clone()),
        old_text: fix.site.written().into(),
    });
    let related = found.related.iter().filter_map(|(site, label)| {
        let (location, message) = (places.location(site)?, label.clone());
        Some(DiagnosticRelatedInformation { location, message })
    });
    Diagnostic {
        related_information: Some(related.collect()).filter(|it: &Vec<_>| !it.is_empty()),
        range: places.range(&found.site),
        severity: Some(match found.severity {
            Severity::Error => DiagnosticSeverity::ERROR,
            _ => DiagnosticSeverity::WARNING,
        }),
        code: Some(NumberOrString::String(found.code.into())),
        source: Some(SOURCE.into()),
        message: match &found.help {
            Some(help) => format!("{}\nhelp: {help}", found.message),
            None => found.message.clone(),
        },
        data: fix.and_then(|it| serde_json::to_value(it).ok()),
        ..Diagnostic::default()
    }
}

impl Server {
    pub(super) fn code_actions(
        &mut self,
        params: &CodeActionParams,
    ) -> Answer<Option<CodeActionResponse>> {
        let (uri, mut places) = (&params.text_document.uri, self.places());
        let own = params
            .context
            .diagnostics
            .iter()
            .filter(|it| it.source.as_deref() == Some(SOURCE));
        let actions = own.filter_map(|diagnostic| {
            let Fix {
                title,
                edit,
                old_text,
            } = Fix::deserialize(diagnostic.data.as_ref()?).ok()?;
            let file = self.workspace.file(&path_of(uri))?;
            let [start, end] =
                [edit.range.start, edit.range.end].map(|it| places.offset(&file, it));
            (file.text().get(start..end)? == old_text).then_some(())?;
            let action = CodeAction {
                title,
                kind: Some(CodeActionKind::QUICKFIX),
                diagnostics: Some(vec![diagnostic.clone()]),
                edit: Some(WorkspaceEdit::new([(uri.clone(), vec![edit])].into())),
                is_preferred: Some(true),
                ..CodeAction::default()
            };
            Some(action.into())
        });
        Ok(Some(actions.collect()))
    }
}
