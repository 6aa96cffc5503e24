//! A client of the protocol. In its texts, `‸` marks the cursor.

use std::collections::BTreeMap;
use std::io::BufReader;
use std::process::{Child, ChildStdout, Stdio};

use lsp_server::{Message, Notification, Request, ResponseError};
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};

use crate::support::Folder;

pub struct Editor {
    pub folder: Folder,
    pub server: Child,
    replies: BufReader<ChildStdout>,
    pub encoding: String,
    pub texts: BTreeMap<String, String>,
    version: i32,
    /// What was last published for each file.
    published: BTreeMap<String, Value>,
    pub messages: Vec<String>,
}

impl Editor {
    pub fn with(files: &[(&str, &str)]) -> Self {
        Self::configured(files, "utf-16", Value::Null)
    }

    pub fn configured(files: &[(&str, &str)], encoding: &str, options: Value) -> Self {
        let folder = Folder::new();
        for (name, text) in files {
            folder.write(name, text);
        }
        let mut command = folder.command("lsp --stdio");
        let mut server = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut editor = Self {
            replies: BufReader::new(server.stdout.take().unwrap()),
            folder,
            server,
            encoding: encoding.into(),
            texts: BTreeMap::new(),
            version: 0,
            published: BTreeMap::new(),
            messages: Vec::new(),
        };
        let mut params = json!({
            "rootUri": editor.uri(""),
            "capabilities": {
                "general": { "positionEncodings": ["ebcdic", encoding] },
                "textDocument": { "hover": { "contentFormat": ["markdown"] } },
            },
        });
        params["initializationOptions"] = options;
        let agreed = editor.request("initialize", params).unwrap();
        assert_eq!(agreed["capabilities"]["positionEncoding"], encoding);
        editor.notify("initialized", json!({}));
        editor
    }

    pub fn uri(&self, name: &str) -> String {
        let path = self.folder.path(name).display().to_string();
        let path = path
            .replace('\\', "/")
            .replace(' ', "%20")
            .replace('é', "%c3%a9");
        format!("file:///{}", path.trim_start_matches('/'))
    }

    pub fn name(&self, uri: &str) -> String {
        let [uri, root] = [uri, &self.uri("")]
            .map(|it| percent_decode_str(it).decode_utf8().unwrap().into_owned());
        uri.strip_prefix(&root).unwrap().into()
    }

    fn send(&mut self, message: impl Into<Message>) {
        message
            .into()
            .write(self.server.stdin.as_mut().unwrap())
            .unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(Notification::new(method.into(), params));
    }

    fn receive(&mut self) -> Message {
        let message = Message::read(&mut self.replies)
            .unwrap()
            .expect("the server runs");
        match &message {
            Message::Notification(it) if it.method == "window/showMessage" => {
                self.messages.push(it.params["message"].to_string());
            }
            Message::Notification(it) => {
                let name = self.name(it.params["uri"].as_str().unwrap());
                self.published.insert(name, it.params.clone());
            }
            _ => {}
        }
        message
    }

    pub fn request(&mut self, method: &str, params: Value) -> Result<Value, ResponseError> {
        self.send(Request::new(1.into(), method.into(), params));
        loop {
            if let Message::Response(response) = self.receive() {
                return response.response_result;
            }
        }
    }

    /// Opens or changes a file, without saving it.
    pub fn open(&mut self, name: &str, text: &str) {
        self.version += 1;
        let (uri, version) = (self.uri(name), self.version);
        if self.texts.insert(name.into(), text.into()).is_none() {
            let document =
                json!({ "uri": uri, "languageId": "yaml", "version": version, "text": text });
            self.notify("textDocument/didOpen", json!({ "textDocument": document }));
        } else {
            let params = json!({ "textDocument": { "uri": uri, "version": version }, "contentChanges": [{ "text": text }] });
            self.notify("textDocument/didChange", params);
        }
    }

    pub fn close(&mut self, name: &str) {
        self.texts.remove(name);
        self.notify(
            "textDocument/didClose",
            json!({ "textDocument": { "uri": self.uri(name) } }),
        );
    }

    pub fn text(&self, name: &str) -> String {
        self.texts
            .get(name)
            .cloned()
            .unwrap_or_else(|| self.folder.read(name))
    }

    /// Types `text`, and gives the diagnostics that answer it.
    pub fn check(&mut self, name: &str, text: &str) -> Vec<Value> {
        self.open(name, text);
        let version = self.version;
        self.await_published(name, |it| it["version"] == version)
    }

    pub fn await_published(
        &mut self,
        name: &str,
        is_wanted: impl Fn(&Value) -> bool,
    ) -> Vec<Value> {
        while !self.published.get(name).is_some_and(&is_wanted) {
            self.receive();
        }
        items(&self.published[name]["diagnostics"])
    }

    fn width(&self, text: &str) -> usize {
        match self.encoding.as_str() {
            "utf-8" => text.len(),
            "utf-16" => text.encode_utf16().count(),
            _ => text.chars().count(),
        }
    }

    pub fn position(&self, before: &str) -> Value {
        let line = before.rsplit('\n').next().unwrap();
        json!({ "line": before.matches('\n').count(), "character": self.width(line) })
    }

    /// It must be a place in the text.
    pub fn offset(&self, text: &str, position: &Value) -> usize {
        let [line, column] = ["line", "character"]
            .map(|it| usize::try_from(position[it].as_u64().unwrap()).unwrap());
        let start: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
        let own = text.split('\n').nth(line).unwrap();
        let mut ends = own.char_indices().map(|it| it.0).chain([own.len()]);
        start
            + ends
                .find(|&end| self.width(&own[..end]) == column)
                .unwrap_or_else(|| panic!("{position} in {text:?}"))
    }

    pub fn span(&self, text: &str, range: &Value) -> std::ops::Range<usize> {
        self.offset(text, &range["start"])..self.offset(text, &range["end"])
    }

    pub fn written(&self, name: &str, range: &Value) -> String {
        let text = self.text(name);
        text[self.span(&text, range)].into()
    }

    /// As `tables/a.yaml:3 word`.
    pub fn place(&self, location: &Value) -> String {
        let name = self.name(location["uri"].as_str().unwrap());
        let line = location["range"]["start"]["line"].as_u64().unwrap() + 1;
        format!("{name}:{line} {}", self.written(&name, &location["range"]))
    }

    pub fn ask_at(
        &mut self,
        method: &str,
        name: &str,
        position: Value,
        mut params: Value,
    ) -> Result<Value, ResponseError> {
        params["textDocument"] = json!({ "uri": self.uri(name) });
        params["position"] = position;
        self.request(&format!("textDocument/{method}"), params)
    }

    /// `near` is some of the file's text, with the cursor in it.
    pub fn ask(
        &mut self,
        method: &str,
        name: &str,
        near: &str,
        params: Value,
    ) -> Result<Value, ResponseError> {
        let text = self.text(name);
        let start = text
            .find(&near.replace('‸', ""))
            .unwrap_or_else(|| panic!("{near} in {text}"));
        let position = self.position(&text[..start + near.find('‸').unwrap_or(0)]);
        self.ask_at(method, name, position, params)
    }

    pub fn edited(&self, name: &str, edits: &[Value]) -> String {
        let original = self.text(name);
        let mut edits: Vec<_> = edits
            .iter()
            .map(|it| {
                (
                    self.span(&original, &it["range"]),
                    it["newText"].as_str().unwrap(),
                )
            })
            .collect();
        edits.sort_by_key(|it| std::cmp::Reverse(it.0.start));
        let mut text = original;
        for (range, new) in edits {
            text.replace_range(range, new);
        }
        text
    }

    /// Each file's text after a workspace edit.
    pub fn after(&self, edit: &Value) -> BTreeMap<String, String> {
        let changes = edit["changes"].as_object().unwrap().iter();
        changes
            .map(|(uri, edits)| (self.name(uri), self.edited(&self.name(uri), &items(edits))))
            .collect()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}

pub fn items(array: &Value) -> Vec<Value> {
    array.as_array().cloned().unwrap_or_default()
}

pub fn codes(diagnostics: &[Value]) -> Vec<&str> {
    diagnostics
        .iter()
        .map(|it| it["code"].as_str().unwrap())
        .collect()
}

/// One template in every style of scalar, after wide characters, with both line ends.
pub fn in_every_style(template: &str) -> Vec<String> {
    let folded = template.replacen(' ', "\n      ", 1);
    let scalars = [
        format!("é🐺 {template}"),
        format!("é🐺\n      {folded}"),
        format!("!!str é🐺 {template}"),
        format!("'é🐺 {}'", template.replace('\'', "''")),
        format!("'l''é🐺\n\n      {}'", folded.replace('\'', "''")),
        format!("\"é🐺 {template}\""),
        format!("\"\\\"\\u00e9\\U0001F43A\\t\\\n      {folded}\""),
        format!("|\n      é🐺\n      {template}"),
        format!(">- # é\n      é🐺\n\n      {folded}"),
        format!("|+2\n        é🐺 {template}\n"),
        format!("&a [\"é🐺 {template}\", b]"),
    ];
    let documents = scalars
        .map(|it| format!("lists: {{ bête: [loup] }}\ngenerators:\n  g:\n    templates: {it}\n"));
    documents
        .into_iter()
        .flat_map(|it| [it.replace('\n', "\r\n"), it])
        .collect()
}
