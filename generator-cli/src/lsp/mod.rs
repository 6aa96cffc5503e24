//! The language server. It speaks the protocol, and the compiler has the answers.
//!
//! This thread answers requests. Another checks the catalog after each edit, with a workspace of
//! its own, so no request waits for diagnostics.

#![expect(clippy::unnecessary_wraps, reason = "all handlers have one signature")]

mod checker;
mod client;
mod completion;
mod diagnostics;
mod display;
mod handshake;
mod hover;
mod keys;
mod navigation;
mod places;

use std::error::Error;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use generator_build::__private::editor::Workspace;
use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{self, Notification as _};
use lsp_types::request::{self, Request as _};
use lsp_types::{TextDocumentPositionParams, Uri};
use serde_json::Value;

use self::checker::Checker;
use self::client::Client;
use self::places::Places;

/// A request's answer, or why it is refused.
type Answer<T> = Result<T, String>;

struct Server {
    client: Client,
    workspace: Workspace,
    checker: Checker,
    schema: Value,
}

/// Runs until the editor says so, or goes away.
pub fn serve(connection: Connection) -> Result<(), Box<dyn Error>> {
    let (client, settings) = handshake::initialize(&connection)?;
    let Connection { sender, receiver } = connection;
    let outbox = sender.clone();
    let mut server = Server {
        checker: Checker::start(client.clone(), settings.clone(), move |it| {
            _ = outbox.send(it);
        })?,
        workspace: Workspace::new(settings),
        schema: crate::schema::document(),
        client,
    };
    let mut is_shut_down = false;
    for message in receiver {
        match message {
            Message::Request(Request { id, .. }) if is_shut_down => {
                let reason = "the server was shut down".into();
                sender
                    .send(Response::new_err(id, ErrorCode::InvalidRequest as i32, reason).into())?;
            }
            Message::Request(request) => {
                is_shut_down = request.method == request::Shutdown::METHOD;
                sender.send(server.respond(request).into())?;
            }
            Message::Notification(it)
                if it.method == notification::Exit::METHOD && !is_shut_down =>
            {
                return Err("the editor said `exit` before `shutdown`".into());
            }
            Message::Notification(notification) => {
                if let Err(error) = server.hear(notification) {
                    crate::terminal::error(error);
                }
            }
            Message::Response(_) => {}
        }
    }
    Ok(())
}

impl Server {
    fn respond(&mut self, Request { id, method, params }: Request) -> Response {
        let answer = catch_unwind(AssertUnwindSafe(|| self.dispatch(&method, params)));
        match answer.unwrap_or_else(|_| {
            Err((
                ErrorCode::InternalError,
                format!("`{method}` met a fault of the server's own"),
            ))
        }) {
            Ok(value) => Response::new_ok(id, value),
            Err((code, reason)) => Response::new_err(id, code as i32, reason),
        }
    }

    fn dispatch(&mut self, method: &str, params: Value) -> Result<Value, (ErrorCode, String)> {
        macro_rules! requests {
            ($($request:ident => $handler:ident,)*) => {
                match method {
                    $(request::$request::METHOD => self.call::<request::$request>(params, Self::$handler),)*
                    request::Shutdown::METHOD => Ok(Value::Null),
                    _ => Err((ErrorCode::MethodNotFound, format!("there is no request `{method}`"))),
                }
            };
        }
        requests! {
            CodeActionRequest => code_actions,
            Completion => completion,
            DocumentSymbolRequest => symbols,
            GotoDefinition => definition,
            HoverRequest => hover,
            InlayHintRequest => inlay_hints,
            PrepareRenameRequest => prepare_rename,
            References => references,
            Rename => rename,
            SemanticTokensFullRequest => semantic_tokens,
        }
    }

    fn call<R: request::Request>(
        &mut self,
        params: Value,
        handler: fn(&mut Self, &R::Params) -> Answer<R::Result>,
    ) -> Result<Value, (ErrorCode, String)> {
        let params = serde_json::from_value(params)
            .map_err(|it| (ErrorCode::InvalidParams, it.to_string()))?;
        let result = handler(self, &params).map_err(|reason| (ErrorCode::RequestFailed, reason))?;
        serde_json::to_value(result).map_err(|it| (ErrorCode::InternalError, it.to_string()))
    }

    fn hear(&mut self, Notification { method, params }: Notification) -> serde_json::Result<()> {
        match method.as_str() {
            notification::DidOpenTextDocument::METHOD => {
                let it = serde_json::from_value::<lsp_types::DidOpenTextDocumentParams>(params)?
                    .text_document;
                self.edit(&it.uri, Some((it.version, it.text)));
            }
            notification::DidChangeTextDocument::METHOD => {
                let mut it: lsp_types::DidChangeTextDocumentParams =
                    serde_json::from_value(params)?;
                if let Some(whole) = it.content_changes.pop() {
                    self.edit(
                        &it.text_document.uri,
                        Some((it.text_document.version, whole.text)),
                    );
                }
            }
            notification::DidCloseTextDocument::METHOD => {
                let it: lsp_types::DidCloseTextDocumentParams = serde_json::from_value(params)?;
                self.edit(&it.text_document.uri, None);
                self.workspace.sweep();
            }
            notification::DidSaveTextDocument::METHOD
            | notification::DidChangeWatchedFiles::METHOD => {
                self.checker.check_all();
            }
            _ => {}
        }
        Ok(())
    }

    /// With no version and text, the document is closed.
    fn edit(&mut self, uri: &Uri, content: Option<(i32, String)>) {
        let document = content.map(|(version, text)| client::Document {
            uri: uri.clone(),
            version,
            text: text.into(),
        });
        let path = client::path_of(uri);
        self.client
            .set(&mut self.workspace, &path, document.clone());
        self.checker.check(path, document);
    }

    fn places(&self) -> Places<'_> {
        Places::new(&self.client)
    }

    /// The file and the offset of a request's position.
    fn cursor(&self, at: &TextDocumentPositionParams) -> Option<(PathBuf, usize)> {
        let path = client::path_of(&at.text_document.uri);
        let offset = self
            .places()
            .offset(&self.workspace.file(&path)?, at.position);
        Some((path, offset))
    }
}
