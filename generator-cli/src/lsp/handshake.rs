//! What the editor and the server tell each other first.

use std::error::Error;
use std::path::PathBuf;

use generator_build::__private::editor::Settings;
use line_index::WideEncoding;
use lsp_server::{Connection, Notification, Request};
use lsp_types::notification::{DidChangeWatchedFiles, Notification as _, ShowMessage};
use lsp_types::request::{RegisterCapability, Request as _};
use lsp_types::{MessageType, ShowMessageParams, TextDocumentSyncKind};
use serde::Deserialize;
use serde_json::{Value, json};

use super::client::{Client, path_of};
use super::display::TOKEN_TYPES;

const ENCODINGS: [(&str, Option<WideEncoding>); 3] = [
    ("utf-8", None),
    ("utf-16", Some(WideEncoding::Utf16)),
    ("utf-32", Some(WideEncoding::Utf32)),
];

/// The editor's initialization options.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    paths: Vec<PathBuf>,
    locale: Option<String>,
    ready_tables: bool,
}

/// It reads only what it needs of the editor's request, so that nothing else there can fail it.
pub fn initialize(connection: &Connection) -> Result<(Client, Settings), Box<dyn Error>> {
    let (id, params) = connection.initialize_start()?;
    let can = &params["capabilities"];
    let mut offered = can["general"]["positionEncodings"]
        .as_array()
        .into_iter()
        .flatten();
    let agreed = offered.find_map(|name| ENCODINGS.into_iter().find(|it| name == it.0));
    let (encoding_name, encoding) = agreed.unwrap_or(ENCODINGS[1]);
    let server = json!({ "name": "generator", "version": env!("CARGO_PKG_VERSION") });
    connection.initialize_finish(
        id,
        json!({ "capabilities": capabilities(encoding_name), "serverInfo": server }),
    )?;

    if can["workspace"]["didChangeWatchedFiles"]["dynamicRegistration"] == true {
        let watchers = json!({ "watchers": [{ "globPattern": "**/*.{yaml,yml,json}" }] });
        let watch = json!({ "id": "files", "method": DidChangeWatchedFiles::METHOD, "registerOptions": watchers });
        let request = Request::new(
            0.into(),
            RegisterCapability::METHOD.into(),
            json!({ "registrations": [watch] }),
        );
        connection.sender.send(request.into())?;
    }
    let show = |message| {
        let shown = ShowMessageParams {
            typ: MessageType::ERROR,
            message,
        };
        _ = connection
            .sender
            .send(Notification::new(ShowMessage::METHOD.into(), shown).into());
    };
    let settings = settings(&params).unwrap_or_else(|error| {
        show(format!(
            "generator ignores its initialization options: {error}"
        ));
        Settings::default()
    });
    for path in settings.paths.iter().filter(|it| !it.exists()) {
        show(format!(
            "generator's `paths` has `{}`, which does not exist",
            path.display()
        ));
    }
    let formats = can["textDocument"]["hover"]["contentFormat"].as_array();
    let client = Client {
        encoding,
        shows_markdown: formats.is_some_and(|it| it.contains(&"markdown".into())),
        documents: [].into(),
    };
    Ok((client, settings))
}

/// Relative paths start at the editor's first folder.
fn settings(params: &Value) -> Result<Settings, Box<dyn Error>> {
    let options =
        Option::<Options>::deserialize(&params["initializationOptions"])?.unwrap_or_default();
    let folders = [&params["workspaceFolders"][0]["uri"], &params["rootUri"]];
    let folder = folders.into_iter().find_map(|it| it.as_str()?.parse().ok());
    let root = folder.map_or_else(std::env::current_dir, |uri| Ok(path_of(&uri)))?;
    Ok(Settings {
        paths: options
            .paths
            .iter()
            .map(|it| root.join(it).components().collect())
            .collect(),
        locale: options.locale.filter(|it| !it.is_empty()),
        ready_tables: options.ready_tables,
    })
}

fn capabilities(encoding: &str) -> Value {
    json!({
        "positionEncoding": encoding,
        "textDocumentSync": { "openClose": true, "change": TextDocumentSyncKind::FULL, "save": true },
        "codeActionProvider": { "codeActionKinds": ["quickfix"] },
        "completionProvider": { "triggerCharacters": ["'", "\"", ".", "|", "(", "@"] },
        "definitionProvider": true,
        "documentSymbolProvider": true,
        "hoverProvider": true,
        "inlayHintProvider": true,
        "referencesProvider": true,
        "renameProvider": { "prepareProvider": true },
        "semanticTokensProvider": {
            "full": true,
            "legend": { "tokenTypes": TOKEN_TYPES.map(|it| it.1), "tokenModifiers": [] },
        },
    })
}
