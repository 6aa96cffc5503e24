//! What an editor shows of a whole file: its outline, its colours and its chances.

use generator_build::__private::editor::{Class, Heading};
use lsp_types::{
    DocumentSymbol, DocumentSymbolParams, DocumentSymbolResponse, InlayHint, InlayHintParams,
    Position, SemanticToken, SemanticTokens, SemanticTokensParams, SemanticTokensResult,
    SymbolKind,
};

use super::client::path_of;
use super::places::Places;
use super::{Answer, Server};
use crate::results::percent;

pub const TOKEN_TYPES: [(Class, &str); 10] = [
    (Class::Keyword, "keyword"),
    (Class::Function, "function"),
    (Class::Argument, "parameter"),
    (Class::Variable, "variable"),
    (Class::Member, "property"),
    (Class::Definition, "type"),
    (Class::Value, "enumMember"),
    (Class::Text, "string"),
    (Class::Number, "number"),
    (Class::Sign, "operator"),
];

impl Server {
    pub(super) fn symbols(
        &mut self,
        params: &DocumentSymbolParams,
    ) -> Answer<Option<DocumentSymbolResponse>> {
        let headings = self.workspace.outline(&path_of(&params.text_document.uri));
        Ok(Some(symbols(headings, &mut self.places()).into()))
    }

    pub(super) fn semantic_tokens(
        &mut self,
        params: &SemanticTokensParams,
    ) -> Answer<Option<SemanticTokensResult>> {
        let highlights = self
            .workspace
            .highlights(&path_of(&params.text_document.uri));
        let (mut places, mut data, mut last) = (self.places(), Vec::new(), Position::default());
        for (site, class) in highlights {
            let token_type = (0..)
                .zip(TOKEN_TYPES)
                .find(|(_, it)| it.0 == class)
                .map_or(0, |it| it.0);
            let mut line_start = site.range.start;
            // Few editors take a token of several lines.
            for line in site.written().split_inclusive('\n') {
                let ends = [line.len() - line.trim_start().len(), line.trim_end().len()];
                let [start, end] = ends.map(|it| places.position(&site, line_start + it));
                line_start += line.len();
                if start < end {
                    data.push(SemanticToken {
                        delta_line: start.line - last.line,
                        delta_start: start.character
                            - if start.line == last.line {
                                last.character
                            } else {
                                0
                            },
                        length: end.character - start.character,
                        token_type,
                        token_modifiers_bitset: 0,
                    });
                    last = start;
                }
            }
        }
        Ok(Some(
            SemanticTokens {
                result_id: None,
                data,
            }
            .into(),
        ))
    }

    pub(super) fn inlay_hints(
        &mut self,
        params: &InlayHintParams,
    ) -> Answer<Option<Vec<InlayHint>>> {
        let hints = self.workspace.hints(&path_of(&params.text_document.uri));
        let (mut places, shown) = (self.places(), params.range.start..=params.range.end);
        let hints = hints
            .iter()
            .map(|it| (places.position(&it.site, it.site.range.end), it));
        let hints =
            hints
                .filter(|(position, _)| shown.contains(position))
                .map(|(position, hint)| InlayHint {
                    position,
                    label: format!(
                        "{}{}",
                        if hint.is_least { "≥ " } else { "" },
                        percent(hint.chance)
                    )
                    .into(),
                    kind: None,
                    text_edits: None,
                    tooltip: None,
                    padding_left: Some(true),
                    padding_right: None,
                    data: None,
                });
        Ok(Some(hints.collect()))
    }
}

#[expect(deprecated, reason = "the protocol's type has the field")]
fn symbols(headings: Vec<Heading>, places: &mut Places<'_>) -> Vec<DocumentSymbol> {
    let symbol = |heading: Heading| DocumentSymbol {
        name: heading.name,
        detail: None,
        kind: match heading.sort {
            "lists" => SymbolKind::ARRAY,
            "generators" => SymbolKind::FUNCTION,
            "rolls" => SymbolKind::NUMBER,
            "types" => SymbolKind::ENUM,
            "classes" => SymbolKind::CLASS,
            "fields" => SymbolKind::FIELD,
            _ => SymbolKind::VARIABLE,
        },
        tags: None,
        deprecated: None,
        range: places.range(&heading.whole),
        selection_range: places.range(&heading.site),
        children: Some(symbols(heading.parts, places)),
    };
    headings.into_iter().map(symbol).collect()
}
