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

#[test]
fn a_folder_may_be_moved_away_or_made_again() {
    let folder = Folder::new();
    folder.write("tables/a.yaml", "lists: {a: [x]}");
    folder.write("tables/v1.2/b.yaml", "lists: {b: [x]}");
    folder.write("more/c.yaml", "lists: {c: [x]}");
    let watching = Watching::start(&folder, "check tables more/c.yaml --watch");
    watching.sees("3 lists");
    fs::rename(folder.path("tables/v1.2"), folder.path("old")).unwrap();
    watching.sees("2 lists");
    fs::remove_dir_all(folder.path("more")).unwrap();
    watching.sees("no file or folder");
    folder.write("more/c.yaml", "lists: {c: [x], d: [x], e: [x]}");
    watching.sees("4 lists");
    fs::rename(folder.path("more"), folder.path("less")).unwrap();
    watching.sees("no file or folder");
    folder.write("more/c.yaml", "lists: {c: [x], d: [x]}");
    watching.sees("3 lists");
    folder.write("more/c.yaml", "lists: {c: [x]}");
    watching.sees("2 lists");
}

#[cfg(unix)]
#[test]
fn links_are_followed_to_where_they_lead_now() {
    use std::os::unix::fs::symlink;

    let folder = Folder::new();
    folder.write("tables/other.yaml", "lists: {other: [x]}");
    folder.write("v1/a.yaml", "lists: {a: [first]}");
    folder.write("v2/a.yaml", "lists: {a: [fourth]}");
    symlink("v1", folder.path("current")).unwrap();
    symlink("../current/a.yaml", folder.path("tables/a.yaml")).unwrap();
    let watching = Watching::start(&folder, "draw a tables --watch");
    watching.sees("first");
    folder.write("v1/a.yaml", "lists: {a: [second]}");
    watching.sees("second");
    fs::remove_file(folder.path("v1/a.yaml")).unwrap();
    watching.sees("leads nowhere");
    folder.write("v1/a.yaml", "lists: {a: [third]}");
    watching.sees("third");
    symlink("v2", folder.path("next")).unwrap();
    fs::rename(folder.path("next"), folder.path("current")).unwrap();
    watching.sees("fourth");
}
