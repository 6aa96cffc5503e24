//! Every name of a catalog in one language, with its place in the files.

use std::collections::HashSet;

use super::config::CatalogConfig;
use super::declared;
use super::files::{Files, find_word};
use super::reading::Reading;
use crate::document::{Documents, ListId, Text};
use crate::finding::Findings;
use crate::ir::{self, Location, Mention, Mentions, Namespace, Program, Signatures, Symbol, Usage};
use crate::source::{FileId, Locator, Node, Sources, Span, Style};
use crate::syntax::{self, OnError};

pub(super) struct Index {
    pub config: CatalogConfig,
    pub files: Files,
    pub roots: Vec<Node>,
    pub documents: Documents,
    pub program: Program,
    /// Each written name with its very bytes, in file order.
    pub names: Vec<(Span, Mention)>,
    /// Its `written` are in `names`.
    pub mentions: Mentions,
}

impl Index {
    pub fn new(
        Reading {
            config,
            files,
            roots,
            documents,
            ..
        }: Reading,
    ) -> Self {
        let templates = syntax::parse(&documents, OnError::Recover, &mut Findings::default());
        let (program, mut mentions) = ir::resolve_mentions(&documents, &templates);
        let mut written = std::mem::take(&mut mentions.written);
        written.extend(declared::mentions(&documents, &roots));
        written.sort_by_key(|it| it.location.scalar.span);
        let mut names = Vec::with_capacity(written.len());
        let mut last: Option<(Text, Locator)> = None;
        for mention in written {
            let scalar = &*mention.location.scalar;
            last.take_if(|(text, _)| text.span != scalar.span || text.value != scalar.value);
            let (_, locator) =
                last.get_or_insert_with(|| (scalar.clone(), Locator::new(&files.sources, scalar)));
            let span = span_of(
                &mention.symbol.name,
                &mention.location,
                locator,
                &files.sources,
            );
            names.push((span, mention));
        }
        names.sort_by_key(|(span, mention)| (*span, mention.usage));
        names.dedup_by(|next, kept| next.0 == kept.0 && next.1.symbol == kept.1.symbol);
        Self {
            config,
            files,
            roots,
            documents,
            program,
            names,
            mentions,
        }
    }

    pub fn signatures(&self) -> Signatures<'_> {
        Signatures {
            documents: &self.documents,
            functions: &self.program.functions,
        }
    }

    pub fn list(&self, name: &str) -> Option<&crate::document::List> {
        Some(&self.documents[ListId(self.documents.list_names.index_of(name)?)])
    }

    /// The innermost name that the cursor is in, or just after.
    pub fn at(&self, file: FileId, offset: usize) -> Option<&(Span, Mention)> {
        let cursor = Span::new(file, offset..offset);
        let around = self.names.iter().filter(|(span, _)| span.contains(cursor));
        around.min_by_key(|(span, _)| span.range().len())
    }

    /// `symbols`, and all that must have the same name.
    pub fn with_linked(&self, symbols: &mut HashSet<Symbol>) {
        let mut open: Vec<Symbol> = symbols.iter().cloned().collect();
        while let Some(symbol) = open.pop() {
            for pair in self
                .mentions
                .linked
                .iter()
                .filter(|it| it.contains(&symbol))
            {
                open.extend(
                    pair.iter()
                        .filter(|&it| symbols.insert(it.clone()))
                        .cloned(),
                );
            }
        }
    }

    /// Where `symbol` is defined; or where nothing declares it, where callers give it.
    pub fn definitions(&self, symbol: &Symbol) -> Vec<Span> {
        let with = |usage| -> Vec<Span> {
            let found = self
                .names
                .iter()
                .filter(|(_, it)| it.usage == usage && it.symbol == *symbol);
            found.map(|(span, _)| *span).collect()
        };
        let (declared, list) = (with(Usage::Definition), self.list(&symbol.owner));
        match (&symbol.namespace, list) {
            _ if !declared.is_empty() => declared,
            (Namespace::Variable, _) => with(Usage::Key),
            (Namespace::Id, Some(list)) => Vec::from_iter(
                list.find(&symbol.name)
                    .map(|it| list.entries[it].source_text().span),
            ),
            (Namespace::Tag, Some(list)) => {
                (list.tags.iter().filter(|it| it.name.value == symbol.name))
                    .map(|it| it.name.span)
                    .collect()
            }
            _ => Vec::new(),
        }
    }
}

/// Where `name` was typed within `location`.
fn span_of(name: &str, location: &Location, locator: &Locator, sources: &Sources) -> Span {
    let (scalar, extent, text) = (&location.scalar, location.extent, location.text());
    if text.len() == scalar.len() && text == name {
        // The reader may have composed its accents, or taken a `?` off it.
        let quote = usize::from(matches!(
            scalar.style,
            Style::SingleQuoted | Style::DoubleQuoted
        ));
        let typed = sources.text(scalar.span);
        let inside = quote..typed.trim_end().len().saturating_sub(quote).max(quote);
        let (range, start) = (
            find_word(typed, name).unwrap_or(inside),
            scalar.span.range().start,
        );
        return Span::new(scalar.span.file, start + range.start..start + range.end);
    }
    let quote = usize::from(text.len() > 1 && text.starts_with(['\'', '"']));
    let range = find_word(text, name).unwrap_or(quote..text.len() - quote);
    locator.locate(extent.start + range.start..extent.start + range.end)
}
