//! What the editor can do, and the documents that it has open.

use std::collections::BTreeMap;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;

use generator_build::__private::editor::Workspace;
use line_index::WideEncoding;
use lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_')
    .remove(b'~');

#[derive(Clone)]
pub struct Client {
    /// What a column counts. `None` is bytes.
    pub encoding: Option<WideEncoding>,
    pub shows_markdown: bool,
    pub documents: BTreeMap<PathBuf, Document>,
}

#[derive(Clone)]
pub struct Document {
    pub uri: Uri,
    pub version: i32,
    pub text: Arc<str>,
}

impl Client {
    /// Opens, changes or closes a document, here and in `workspace`.
    pub fn set(&mut self, workspace: &mut Workspace, path: &Path, document: Option<Document>) {
        workspace.set_text(path, document.as_ref().map(|it| it.text.clone()));
        match document {
            Some(document) => self.documents.insert(path.into(), document),
            None => self.documents.remove(path),
        };
    }

    /// An open document's is the editor's own, which may be escaped otherwise than ours.
    pub fn uri_of(&self, path: &Path) -> Option<Uri> {
        if let Some(document) = self.documents.get(path) {
            return Some(document.uri.clone());
        }
        let path = path.to_str()?.replace(MAIN_SEPARATOR, "/");
        let escaped = utf8_percent_encode(path.trim_start_matches('/'), ESCAPED);
        format!("file:///{escaped}").parse().ok()
    }
}

/// A document that is in no file yet gets a path that no file has.
pub fn path_of(uri: &Uri) -> PathBuf {
    if !uri.scheme().is_some_and(|it| it.eq_lowercase("file")) {
        return uri.as_str().into();
    }
    let path = percent_decode_str(uri.path().as_str()).decode_utf8_lossy();
    let on_drive = path.strip_prefix('/').filter(|_| cfg!(windows));
    on_drive.unwrap_or(&path).into()
}
