//! Recognises what comes along when a table is pasted from a web page, a chat or a program.

use super::mistake::Mistake;
use crate::finding::Code;

const NO_BREAK_SPACES: [char; 2] = ['\u{A0}', '\u{202F}'];

/// Looks at the line that holds `at` and at the two before it: the parser takes such a line for
/// the start of a text, and fails on a later one.
pub(super) fn diagnose(text: &str, at: usize) -> Option<Mistake> {
    let mut end = text[at..]
        .find('\n')
        .map_or(text.len(), |found| at + found + 1);
    let lines = text[..end].split_inclusive('\n').rev().map(|line| {
        end -= line.len();
        (end, line.trim_end_matches(['\r', '\n', ' ']))
    });
    let near = lines.filter(|(_, line)| !line.is_empty()).take(3);
    near.filter_map(|(start, line)| in_line(start, line)).last()
}

fn in_line(start: usize, line: &str) -> Option<Mistake> {
    let mistake = |from: usize, length: usize, message, help| {
        Some(Mistake::new(
            Code::BadYaml,
            start + from..start + from + length,
            message,
            help,
        ))
    };
    if line.starts_with("```") {
        let help = "remove this line, and the one like it at the other end";
        return mistake(
            0,
            line.len(),
            "this is a Markdown code fence, not YAML",
            help,
        );
    }
    let content = line.trim_start_matches([' ', '\t']);
    if content.starts_with("//") || content.starts_with("/*") {
        let message = "neither YAML nor JSON has this kind of comment";
        return mistake(
            line.len() - content.len(),
            2,
            message,
            "start a comment with `#`",
        );
    }
    let (at, space) = line.match_indices(NO_BREAK_SPACES).next()?;
    let before = line[..at].trim_start_matches([' ', '-']);
    let is_after_key = before
        .strip_suffix(':')
        .is_some_and(|key| !key.contains([':', '"', '\'', '#']));
    if before.is_empty() || is_after_key {
        let message = "this is a no-break space, which YAML takes for a letter";
        return mistake(
            at,
            space.len(),
            message,
            "replace it with an ordinary space",
        );
    }
    None
}
