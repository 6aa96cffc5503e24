//! Completion: the compiler's names, and the schema's keys and words.

use generator_build::__private::editor::{Candidate, Class};
use lsp_types::{
    CompletionItem, CompletionItemKind, CompletionParams, CompletionResponse, TextEdit,
};

use super::{Answer, Server, keys};

impl Server {
    pub(super) fn completion(
        &mut self,
        params: &CompletionParams,
    ) -> Answer<Option<CompletionResponse>> {
        let cursor = self.cursor(&params.text_document_position);
        let Some(found) = cursor.and_then(|(file, offset)| self.workspace.complete(&file, offset))
        else {
            return Ok(None);
        };
        let (range, mut candidates) = (self.places().range(&found.typed), found.candidates);
        let mut colon = "";
        if let Some(place) = &found.place {
            let known = keys::candidates(&self.schema, place);
            candidates.retain(|own| known.iter().all(|it| it.name != own.name));
            candidates.extend(known);
            candidates.retain(|it| !place.siblings.contains(&it.name));
            colon = if place.is_key && !place.has_colon {
                ": "
            } else {
                ""
            };
        }
        let item = |Candidate {
                        name,
                        class,
                        detail,
                    }| {
            let ending = if class == Class::Argument {
                ": "
            } else {
                colon
            };
            CompletionItem {
                text_edit: Some(TextEdit::new(range, format!("{name}{ending}")).into()),
                label: name,
                kind: Some(kind(class)),
                detail: Some(detail).filter(|it| !it.is_empty()),
                ..CompletionItem::default()
            }
        };
        Ok(Some(CompletionResponse::Array(
            candidates.into_iter().map(item).collect(),
        )))
    }
}

const fn kind(class: Class) -> CompletionItemKind {
    match class {
        Class::Keyword => CompletionItemKind::KEYWORD,
        Class::Function => CompletionItemKind::FUNCTION,
        Class::Argument => CompletionItemKind::PROPERTY,
        Class::Variable => CompletionItemKind::VARIABLE,
        Class::Member => CompletionItemKind::FIELD,
        Class::Definition => CompletionItemKind::CLASS,
        Class::Value | Class::Text | Class::Number | Class::Sign => CompletionItemKind::ENUM_MEMBER,
    }
}
