//! The documents of a catalog in one language.

use super::config::{CatalogConfig, is_ours, looks_like_ours};
use super::files::Files;
use crate::document::Documents;
use crate::finding::Findings;
use crate::options::Options;
use crate::source::{Node, Span};

pub(super) struct Reading {
    pub config: CatalogConfig,
    pub options: Options,
    pub files: Files,
    pub roots: Vec<Node>,
    pub documents: Documents,
    pub findings: Findings,
}

impl Reading {
    pub fn is_ours(&self) -> bool {
        let is_file = |span: Span| self.files.site(span).is_some();
        let has_tree = |id| self.roots.iter().any(|root| root.span().file == id);
        let mut files = self.files.sources.files();
        (self.roots.iter()).any(|root| is_ours(root) && is_file(root.span()))
            || files.any(|(id, file)| !has_tree(id) && looks_like_ours(&file.text))
    }
}
