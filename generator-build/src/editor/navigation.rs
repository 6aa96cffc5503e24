//! From a name to its definition and its uses.

use std::collections::HashSet;
use std::path::Path;

use super::files::Site;
use super::index::Index;
use super::workspace::Workspace;
use crate::ir::{self, Mention, Namespace, Symbol, Usage};

impl Workspace {
    /// Where the name at `offset` is defined.
    pub fn definition(&mut self, file: &Path, offset: usize) -> Vec<Site> {
        let found = self.indexed(file).and_then(|(id, index)| {
            let (_, mention) = index.at(id, offset)?;
            let mut spans = index.definitions(&mention.symbol);
            if let Some(ir::Shape::Entry(list)) = mention.subject {
                let fields = index.documents[list].fields.iter().map(|it| &it.name);
                spans.extend(
                    fields
                        .filter(|it| it.value == mention.symbol.name)
                        .map(|it| it.span),
                );
            }
            Some(
                spans
                    .into_iter()
                    .filter_map(|it| index.files.site(it))
                    .collect(),
            )
        });
        found.unwrap_or_default()
    }

    /// Where the name at `offset` is written, in every language.
    pub fn references(&mut self, file: &Path, offset: usize, with_definitions: bool) -> Vec<Site> {
        let Some((_, mention)) = self.name_at(file, offset) else {
            return Vec::new();
        };
        let indexes = self.indexes(file);
        let symbols = linked(mention.symbol, &indexes);
        let mut sites = Vec::new();
        for index in &indexes {
            let found = index.names.iter().filter(|(_, it)| {
                symbols.contains(&it.symbol)
                    && (it.symbol.namespace != Namespace::Member || it.subject == mention.subject)
                    && (with_definitions || it.usage != Usage::Definition)
            });
            sites.extend(found.filter_map(|(span, _)| index.files.site(*span)));
        }
        sites.sort_by_key(Site::key);
        sites.dedup_by_key(|site| site.key());
        sites
    }

    pub(super) fn name_at(&mut self, file: &Path, offset: usize) -> Option<(Site, Mention)> {
        let (id, index) = self.indexed(file)?;
        let (span, mention) = index.at(id, offset)?;
        Some((index.files.site(*span)?, mention.clone()))
    }

    /// One for each language of the catalog that `file` is in.
    pub(super) fn indexes(&mut self, file: &Path) -> Vec<Index> {
        self.read_all(file).into_iter().map(Index::new).collect()
    }
}

/// `symbol`, and all that must have the same name in some language.
pub(super) fn linked(symbol: Symbol, indexes: &[Index]) -> HashSet<Symbol> {
    let mut symbols = HashSet::from([symbol]);
    for index in indexes {
        index.with_linked(&mut symbols);
    }
    symbols
}
