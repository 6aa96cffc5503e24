//! The thread that checks catalogs after edits, and publishes their diagnostics.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::{io, iter, thread};

use generator_build::__private::editor::{Settings, Workspace};
use lsp_server::{Message, Notification};
use lsp_types::notification::{Notification as _, PublishDiagnostics};
use lsp_types::{Diagnostic, PublishDiagnosticsParams};

use super::client::{Client, Document};
use super::diagnostics;
use super::places::Places;

/// As much as a main thread has, for which the limits on nesting are set.
const STACK: usize = 8 << 20;

enum Event {
    /// With no document, the file was closed.
    Edited(PathBuf, Option<Document>),
    ChangedOnDisk,
}

/// The thread ends when this is dropped.
pub struct Checker(Sender<Event>);

impl Checker {
    pub fn start(
        client: Client,
        settings: Settings,
        send: impl Fn(Message) + Send + 'static,
    ) -> io::Result<Self> {
        let (events, inbox) = channel();
        thread::Builder::new().stack_size(STACK).spawn(move || {
            let mut publisher = Publisher {
                client,
                shown: BTreeMap::new(),
                send: &send,
            };
            publisher.run(&inbox, &mut Workspace::new(settings));
        })?;
        Ok(Self(events))
    }

    pub fn check(&self, path: PathBuf, document: Option<Document>) {
        _ = self.0.send(Event::Edited(path, document));
    }

    pub fn check_all(&self) {
        _ = self.0.send(Event::ChangedOnDisk);
    }
}

/// A catalog is known by its paths.
type CatalogKey = Vec<PathBuf>;

struct Publisher<'a> {
    client: Client,
    /// The files that have diagnostics in the editor.
    shown: BTreeMap<CatalogKey, BTreeSet<PathBuf>>,
    send: &'a dyn Fn(Message),
}

impl Publisher<'_> {
    fn run(&mut self, inbox: &Receiver<Event>, workspace: &mut Workspace) {
        while let Ok(first) = inbox.recv() {
            // Edits that came during the last check get one check between them.
            let (mut edited, mut is_all) = (BTreeSet::new(), false);
            for event in iter::once(first).chain(inbox.try_iter()) {
                match event {
                    Event::Edited(path, document) => {
                        is_all |= document.is_none();
                        self.client.set(workspace, &path, document);
                        edited.insert(path);
                    }
                    Event::ChangedOnDisk => is_all = true,
                }
            }
            // The fault is printed, and the next edit gets its check.
            _ = catch_unwind(AssertUnwindSafe(|| self.check(workspace, &edited, is_all)));
        }
    }

    fn check(&mut self, workspace: &mut Workspace, edited: &BTreeSet<PathBuf>, is_all: bool) {
        let mut catalogs = BTreeMap::<CatalogKey, Vec<PathBuf>>::new();
        for path in self
            .client
            .documents
            .keys()
            .filter(|it| is_all || edited.contains(*it))
        {
            catalogs
                .entry(workspace.catalog_of(path))
                .or_default()
                .push(path.clone());
        }
        if is_all {
            let closed = self
                .shown
                .extract_if(.., |key, _| !catalogs.contains_key(key));
            let files: Vec<_> = closed.flat_map(|(_, files)| files).collect();
            for file in &files {
                self.publish(file, Vec::new());
            }
        }
        for (key, files) in catalogs {
            workspace.check(&files[0], |found| {
                let stale = self.shown.remove(&key).unwrap_or_default();
                let mut by_file: BTreeMap<_, _> = stale
                    .into_iter()
                    .chain(files.clone())
                    .map(|it| (it, Vec::new()))
                    .collect();
                let mut places = Places::new(&self.client);
                for diagnostic in &found {
                    let own = by_file.entry(diagnostic.site.path().into()).or_default();
                    own.push(diagnostics::convert(diagnostic, &mut places));
                }
                for (file, own) in by_file {
                    self.publish(&file, own);
                }
                self.shown
                    .insert(key, found.iter().map(|it| it.site.path().into()).collect());
            });
        }
        if is_all {
            workspace.sweep();
        }
    }

    fn publish(&self, file: &Path, diagnostics: Vec<Diagnostic>) {
        if let Some(uri) = self.client.uri_of(file) {
            let version = self.client.documents.get(file).map(|it| it.version);
            let params = PublishDiagnosticsParams::new(uri, diagnostics, version);
            (self.send)(Notification::new(PublishDiagnostics::METHOD.into(), params).into());
        }
    }
}
