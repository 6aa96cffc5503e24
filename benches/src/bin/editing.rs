//! The language server on 10,000 entries and 1,000 generators in 100 files: how soon it answers an
//! edit, and whether it grows. It reads the server's memory from Linux's `/proc`.

use std::fs;
use std::io::BufReader;
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitCode, Stdio};
use std::time::Instant;

use generator_benches::{Result, Target, Verdicts, command_line, write_catalog};
use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};

const FILES: usize = 100;
const ENTRIES_EACH: usize = 100;
const ROUNDS: usize = 40;
const WARM_UP: usize = 100;
const EDITS: usize = 1000;
/// The start of a generator that a writer is adding, up to the cursor.
const TYPING: &str = "generators:\n  new:\n    templates: \"{{ pick('part";
/// Only a sample can decide this, which takes far longer than a completion.
const SLOW_TO_CHECK: &str = r#"generators:
  slow:
    result: { value: "pick('part1.folk', fresh: true, times: 10)|join" }
    expect: { chance: "'a' in result", at_least: 1% }
"#;

struct Editor {
    server: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    uri: String,
    saved: String,
    version: usize,
}

impl Editor {
    fn start(program: &Path, file: &Path) -> Result<Self> {
        let mut command = Command::new(program);
        let mut server = command
            .arg("lsp")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut editor = Self {
            input: server.stdin.take().ok_or("no input")?,
            output: BufReader::new(server.stdout.take().ok_or("no output")?),
            server,
            uri: format!("file://{}", file.display()),
            saved: fs::read_to_string(file)?,
            version: 0,
        };
        editor.request("initialize", json!({ "capabilities": {} }))?;
        editor.receive()?;
        editor.notify("initialized", json!({}))?;
        let document =
            json!({ "uri": editor.uri, "languageId": "yaml", "version": 0, "text": editor.saved });
        editor.notify("textDocument/didOpen", json!({ "textDocument": document }))?;
        editor.receive()?;
        Ok(editor)
    }

    fn notify(&mut self, method: &str, params: Value) -> Result<()> {
        Ok(Message::from(Notification::new(method.into(), params)).write(&mut self.input)?)
    }

    fn request(&mut self, method: &str, params: Value) -> Result<()> {
        Ok(Message::from(Request::new(1.into(), method.into(), params)).write(&mut self.input)?)
    }

    fn receive(&mut self) -> Result<Message> {
        Ok(Message::read(&mut self.output)?.ok_or("the server has ended")?)
    }

    /// Each edit is another text, in which a list's name is misspelt unless it `is_sound`.
    fn edit(&mut self, is_sound: bool) -> Result<()> {
        self.version += 1;
        let ending = if is_sound { "folk" } else { "flok" };
        let typed = format!("{TYPING}7.{ending}') }}}} {}\"\n", self.version);
        let document = json!({ "uri": self.uri, "version": self.version });
        let text = self.saved.replacen("generators:\n", &typed, 1);
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": [{ "text": text }] }),
        )
    }

    fn ask_for_completion(&mut self) -> Result<()> {
        let position = json!({ "line": 2, "character": TYPING.lines().last().map(str::len) });
        self.request(
            "textDocument/completion",
            json!({ "textDocument": { "uri": self.uri }, "position": position }),
        )
    }

    /// Whether the next message is the completion. Each must say what it should.
    fn is_completion_next(&mut self, findings: usize) -> Result<bool> {
        let length = |array: &Value| array.as_array().map(Vec::len);
        match self.receive()? {
            Message::Response(it)
                if it.response_result.as_ref().ok().and_then(length) == Some(2 * FILES) =>
            {
                Ok(true)
            }
            Message::Notification(it) if length(&it.params["diagnostics"]) == Some(findings) => {
                Ok(false)
            }
            other => Err(format!("the server said {other:?}").into()),
        }
    }

    /// The milliseconds from an edit to the completion that is asked for at once, and to its diagnostics.
    fn edit_and_complete(&mut self, is_sound: bool) -> Result<[f64; 2]> {
        let (start, mut times) = (Instant::now(), [0.0; 2]);
        self.edit(is_sound)?;
        self.ask_for_completion()?;
        for _ in 0..2 {
            let is_completion = self.is_completion_next(usize::from(!is_sound))?;
            times[usize::from(!is_completion)] = milliseconds(start);
        }
        Ok(times)
    }

    fn mebibytes(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.server.id()))?;
        let line = status.lines().find_map(|it| it.strip_prefix("VmRSS:"));
        let kibibytes: f64 = line
            .and_then(|it| it.split_whitespace().next())
            .ok_or("no VmRSS")?
            .parse()?;
        Ok(kibibytes / 1024.0)
    }
}

fn milliseconds(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1e3
}

fn time(work: impl FnOnce() -> Result<bool>) -> Result<f64> {
    // A writer pauses between keys, and the server frees the last check then.
    std::thread::sleep(std::time::Duration::from_millis(20));
    let start = Instant::now();
    work()?
        .then(|| milliseconds(start))
        .ok_or_else(|| "a wrong answer came".into())
}

fn main() -> Result<ExitCode> {
    let (program, folder) = (command_line()?, tempfile::tempdir()?);
    let tables = folder.path().join("tables");
    write_catalog(&tables, FILES, ENTRIES_EACH)?;
    let file = fs::read_dir(&tables)?.next().ok_or("no file")??.path();
    let (mut editor, mut verdicts) = (Editor::start(&program, &file)?, Verdicts::default());
    let mut check = Command::new(&program);
    check.arg("check").arg(&tables).stderr(Stdio::null());

    let mut best = [f64::INFINITY; 5];
    for _ in 0..ROUNDS {
        let times = [
            time(|| Ok(check.status()?.success()))?,
            time(|| {
                editor
                    .edit(false)
                    .and_then(|()| Ok(!editor.is_completion_next(1)?))
            })?,
            time(|| {
                editor
                    .edit(true)
                    .and_then(|()| Ok(!editor.is_completion_next(0)?))
            })?,
            time(|| {
                editor
                    .ask_for_completion()
                    .and_then(|()| editor.is_completion_next(0))
            })?,
            editor.edit_and_complete(true)?[0],
        ];
        best = std::array::from_fn(|at| best[at].min(times[at]));
    }
    let [command, mistaken, sound, idle, busy] = best;
    println!("check: {command:.1} ms; diagnostics: {sound:.1} ms, or {mistaken:.1} with a mistake");
    verdicts.judge(
        "diagnostics against `generator check`",
        sound.max(mistaken) / command,
        Target::AtMost(0.333),
    );
    println!("completion: {idle:.1} ms at rest, {busy:.1} ms straight after an edit");

    let mut peaks = [0.0_f64; 2];
    for edit in 0..WARM_UP + EDITS {
        editor.edit_and_complete(edit % 2 == 0)?;
        let peak = &mut peaks[usize::from(edit >= WARM_UP)];
        *peak = peak.max(editor.mebibytes()?);
    }
    println!(
        "memory: at most {:.1} MiB over {WARM_UP} edits, and {:.1} over the next {EDITS}",
        peaks[0], peaks[1]
    );
    verdicts.judge(
        "the later peak against the earlier",
        peaks[1] / peaks[0],
        Target::AtMost(1.05),
    );

    fs::write(tables.join("slow.yaml"), SLOW_TO_CHECK)?;
    let [completion, diagnostics] = editor.edit_and_complete(true)?;
    println!(
        "with an expectation: completion after {completion:.1} ms, diagnostics after {diagnostics:.1}"
    );
    verdicts.judge(
        "completion against slow diagnostics",
        completion / diagnostics,
        Target::AtMost(0.5),
    );
    editor.server.kill()?;
    editor.server.wait()?;
    Ok(verdicts.exit_code())
}
