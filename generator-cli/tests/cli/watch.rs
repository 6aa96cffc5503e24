//! `--watch`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::support::Folder;

/// A running command, with the lines of both its streams.
struct Watching(Child, Receiver<String>);

impl Watching {
    fn start(folder: &Folder, arguments: &str) -> Self {
        let (reader, writer) = std::io::pipe().unwrap();
        let child = folder
            .command(arguments)
            .stdout(writer.try_clone().unwrap())
            .stderr(writer)
            .spawn()
            .unwrap();
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(reader)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self(child, lines)
    }

    /// Waits for a run that prints `words` to end.
    #[track_caller]
    fn sees(&self, words: &str) {
        for words in [words, "watching"] {
            while !self
                .1
                .recv_timeout(Duration::from_mins(1))
                .expect(words)
                .contains(words)
            {}
        }
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn check_follows_a_folder_through_mistakes_and_new_files() {
    let folder = Folder::new();
    folder.write("tables/a.yaml", "lists: {a: [x]}");
    let watching = Watching::start(&folder, "check tables --watch");
    watching.sees("1 list");
    folder.write("tables/more/b.yaml", "lists: {b: []}");
    watching.sees("empty-list");
    folder.write("tables/more/b.yaml", "lists: {b: [y]}");
    watching.sees("2 lists");
    fs::remove_file(folder.path("tables/a.yaml")).unwrap();
    watching.sees("1 list");
}

#[test]
fn draw_follows_a_file_that_an_editor_replaces() {
    let folder = Folder::with("lists: {a: [first]}");
    let watching = Watching::start(&folder, "draw a t.yaml --watch");
    watching.sees("first");
    for text in ["second", "third"] {
        folder.write("t.tmp", format!("lists: {{a: [{text}]}}"));
        fs::rename(folder.path("t.tmp"), folder.path("t.yaml")).unwrap();
        watching.sees(text);
    }
    // On a busy machine, one save can be seen as two.
    while watching.1.recv_timeout(Duration::from_millis(400)).is_ok() {}
    folder.write("other.yaml", "not watched");
    assert!(
        watching.1.recv_timeout(Duration::from_millis(400)).is_err(),
        "nothing of its own changed"
    );
}
