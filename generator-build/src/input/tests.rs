use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::Input;
use crate::finding::{Finding, Findings};
use crate::source::{CompileLimits, Sources};

impl Sources {
    /// One text, named `t.yaml`.
    pub(crate) fn of_text(text: &str, findings: &mut Findings) -> Self {
        let input = Input::Text {
            name: "t.yaml".to_owned(),
            text: text.to_owned(),
        };
        Self::read(Path::new(""), &[input], CompileLimits::default(), findings)
    }
}

fn folder_with(names: &[&str]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in names {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "lists:").unwrap();
    }
    folder
}

fn read(base: &TempDir, paths: &[&str], limits: CompileLimits) -> (Sources, Vec<Finding>) {
    let inputs: Vec<_> = paths.iter().map(|path| Input::Path(path.into())).collect();
    let mut findings = Findings::default();
    let sources = Sources::read(base.path(), &inputs, limits, &mut findings);
    let shown = findings.finish(&sources, false).shown;
    (sources, shown)
}

fn names_and_codes(base: &TempDir, paths: &[&str]) -> (Vec<String>, Vec<&'static str>) {
    let (sources, findings) = read(base, paths, CompileLimits::default());
    let names = sources.files().map(|(_, file)| file.name.clone());
    (
        names.collect(),
        findings.iter().map(Finding::code).collect(),
    )
}

#[test]
fn a_folder_is_read_in_the_byte_order_of_whole_paths() {
    // `-` and `.` sort before `/`, and `0` after it.
    let sorted = [
        "t/B.YAML",
        "t/a-b.yml",
        "t/a.yaml",
        "t/a/z.Json",
        "t/a0.yaml",
        "t/é.yaml",
    ];
    let (names, codes) = names_and_codes(&folder_with(&sorted), &["./t/"]);
    assert_eq!(names, sorted);
    assert!(codes.is_empty());
}

#[test]
fn hidden_files_backups_and_other_kinds_are_skipped() {
    let base = folder_with(&[
        "a.yaml",
        ".a.yaml",
        ".git/b.yaml",
        "a.yaml~",
        "#a.yaml#",
        "a.yaml.bak",
        "~$a.yaml",
        "old~/a.yaml",
        "notes.txt",
    ]);
    assert_eq!(names_and_codes(&base, &["."]).0, ["a.yaml"]);
    assert_eq!(names_and_codes(&base, &["notes.txt"]).0, ["notes.txt"]);
}

#[test]
fn a_file_reached_twice_is_read_once() {
    let base = folder_with(&["t/a.yaml", "t/b.yaml"]);
    let (names, _) = names_and_codes(&base, &["t/b.yaml", "t", "t/../t/a.yaml"]);
    assert_eq!(names, ["t/b.yaml", "t/a.yaml"]);
}

#[test]
fn an_absolute_path_under_the_base_is_shown_from_it() {
    let base = folder_with(&["t/a.yaml"]);
    let absolute = base.path().join("t");
    assert_eq!(
        names_and_codes(&base, &[absolute.to_str().unwrap()]).0,
        ["t/a.yaml"]
    );
}

#[test]
fn what_was_read_is_listed_for_rebuilds() {
    let base = folder_with(&["t/a.yaml", "t/empty/notes.txt"]);
    let (sources, _) = read(&base, &["t"], CompileLimits::default());
    assert_eq!(sources.files_read, [base.path().join("t/a.yaml")]);
    assert_eq!(
        sources.folders_read,
        [base.path().join("t"), base.path().join("t/empty")]
    );
}

#[test]
fn a_missing_path_is_an_error_and_the_rest_is_read() {
    let (names, codes) = names_and_codes(&folder_with(&["a.yaml"]), &["gone", "a.yaml"]);
    assert_eq!(names, ["a.yaml"]);
    assert_eq!(codes, ["unreadable-path"]);
}

#[test]
fn the_size_limit_is_exact() {
    let base = folder_with(&["a.yaml"]);
    let within = |bytes| {
        read(
            &base,
            &["a.yaml"],
            CompileLimits {
                file_bytes: bytes,
                ..CompileLimits::new()
            },
        )
        .1
    };
    assert_eq!(within(6), []);
    assert_eq!(
        within(5)[0].message(),
        "`a.yaml` is larger than the limit of 5 bytes for one file"
    );
}

#[test]
fn bytes_that_are_not_text_are_shown_where_they_are() {
    let cases: [(&[u8], &str, (u32, u32)); 6] = [
        (
            b"a: b\nc: for\xEAt\n",
            "not UTF-8: it holds the byte 0xEA",
            (2, 7),
        ),
        (b"a: b\n\0c: d\n", "NUL", (2, 1)),
        (b"a\0:\0 \0b\0", "without a byte-order mark", (1, 1)),
        (b"\xFF\xFEa\0:\0\x3C\xD8a\0", "half a character", (1, 3)),
        (b"\xFF\xFEa\0:", "in the middle of a character", (1, 2)),
        (b"\xFF\xFE\0\0a\0\0\0", "UTF-32", (1, 1)),
    ];
    let base = folder_with(&[]);
    for (bytes, cause, (line, column)) in cases {
        fs::write(base.path().join("a.yaml"), bytes).unwrap();
        let (_, findings) = read(&base, &["a.yaml"], CompileLimits::default());
        let [finding] = &findings[..] else {
            panic!("{findings:?}")
        };
        assert_eq!(finding.code(), "bad-encoding");
        assert!(finding.message().contains(cause), "{finding}");
        assert_eq!(
            (finding.line(), finding.column()),
            (Some(line), Some(column)),
            "{finding}"
        );
    }
}

#[cfg(unix)]
mod links {
    use super::{TempDir, folder_with, names_and_codes};

    fn with_link(link: &str, target: &str) -> TempDir {
        let base = folder_with(&["t/a.yaml", "t/sub/b.yaml", "other/c.yaml"]);
        std::os::unix::fs::symlink(target, base.path().join(link)).unwrap();
        base
    }

    #[test]
    fn a_link_that_loops_is_an_error() {
        for (link, target) in [
            ("t/sub/up", ".."),
            ("t/sub/top", "../.."),
            ("t/me.yaml", "me.yaml"),
            ("t/me", "me"),
        ] {
            let (names, codes) = names_and_codes(&with_link(link, target), &["t"]);
            assert_eq!(codes, ["link-loop"], "{link}");
            assert_eq!(names, ["t/a.yaml", "t/sub/b.yaml"], "{link}");
        }
    }

    #[test]
    fn other_links_are_followed_once() {
        let names = |link, target| names_and_codes(&with_link(link, target), &["t"]).0;
        assert_eq!(
            names("t/more", "../other"),
            ["t/a.yaml", "t/more/c.yaml", "t/sub/b.yaml"]
        );
        assert_eq!(names("t/same", "sub"), ["t/a.yaml", "t/same/b.yaml"]);
        assert_eq!(names("t/z.yaml", "a.yaml"), ["t/a.yaml", "t/sub/b.yaml"]);
    }

    #[test]
    fn a_dangling_link_matters_only_if_it_is_named_like_a_document() {
        let codes = |link| names_and_codes(&with_link(link, "gone"), &["t"]).1;
        assert_eq!(codes("t/z.yaml"), ["unreadable-path"]);
        assert!(codes("t/z.png").is_empty());
    }
}
