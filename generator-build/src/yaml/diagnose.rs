//! Turns the parser's complaint into the mistake that a person made.

use std::ops::Range;

use super::events::{Cause, SyntaxError};
use super::mistake::{BRACKETS_HELP, Mistake, QUOTE_IT, starts_like_template};
use super::pasted;
use crate::finding::Code;

/// What the parser was in the middle of.
#[derive(Clone, Copy)]
pub(super) struct Context {
    /// Where an unquoted template began, if it was inside one or had just left it.
    pub template: Option<usize>,
    pub in_brackets: bool,
}

pub(super) fn diagnose(
    text: &str,
    error: &SyntaxError,
    context: Context,
    nesting: usize,
) -> Mistake {
    let Context {
        template,
        in_brackets,
    } = context;
    let at = text.floor_char_boundary(error.at);
    let character = at..text.ceil_char_boundary(at + 1);
    if error.cause == Cause::TooDeep {
        return Mistake::too_deep(character, nesting);
    }
    let line = Line::around(text, template.unwrap_or(at));
    if let Some(mistake) = line.unquoted_template(template) {
        return mistake;
    }
    let tab = match error.cause {
        // The parser may point at the start of the scalar that runs on to the tab.
        Cause::Tab => first_indenting_tab(text, line.start).or(Some(character.clone())),
        Cause::Other if !in_brackets => line.indenting_tab(),
        _ => None,
    };
    if let Some(tab) = tab {
        let message = "this line is indented with a tab, which YAML does not allow";
        return Mistake::new(Code::TabIndentation, tab, message, "indent with spaces");
    }
    if let Some(mistake) = pasted::diagnose(text, at) {
        return mistake;
    }
    if !in_brackets && let Some(mistake) = line.unquoted_text(error.cause, at) {
        return mistake;
    }
    // The parser looks a line ahead, and may fail before it tells of a bracket on that line.
    let in_brackets = in_brackets || line.value().starts_with(['[', '{']);
    if in_brackets && let Some(mistake) = line.unquoted_formula(at) {
        return mistake;
    }
    let (message, help) = match error.cause {
        Cause::Colon if in_brackets => (
            "a key cannot start here, inside brackets that are still open",
            "close the `[` or `{` before it, or add a comma; a text that holds `: ` needs quotes",
        ),
        Cause::TextAfterQuote if in_brackets => (
            "there is more text after the closing quote",
            "add a comma; a quote inside the text is written `''` in single quotes, and `\\\"` in double quotes",
        ),
        Cause::Other if in_brackets => {
            let message = format!("this is not a valid `[…]` or `{{…}}`: {}", error.detail);
            return Mistake::new(Code::BadYaml, character, message, BRACKETS_HELP);
        }
        Cause::UnknownAlias => (
            "this alias names no anchor before it in the document",
            "define the anchor with `&name` first; a text that starts with `*` needs quotes",
        ),
        Cause::UnclosedQuote => ("a quote here or before is never closed", "close the quote"),
        Cause::TextAfterQuote => (
            "there is more text after the closing quote",
            "a quote inside the text is written `''` in single quotes, and `\\\"` in double quotes",
        ),
        Cause::Escape => (
            "this text holds a `\\` that starts no valid escape",
            "write `\\\\` for a backslash, or use single quotes",
        ),
        Cause::Bracket => (
            "the brackets and commas here do not make a sequence or a mapping",
            BRACKETS_HELP,
        ),
        Cause::Colon => (
            "a key cannot start here",
            "line the key up with the others of its mapping; a text that holds `: ` needs quotes",
        ),
        Cause::Tab | Cause::TooDeep | Cause::Other => {
            let message = format!("this is not valid YAML: {}", error.detail);
            let help = "check the indentation, and that a space follows each `-` and `:`";
            return Mistake::new(Code::BadYaml, character, message, help);
        }
    };
    Mistake::new(Code::BadYaml, character, message, help)
}

fn first_indenting_tab(text: &str, mut start: usize) -> Option<Range<usize>> {
    text[start..].split_inclusive('\n').find_map(|whole| {
        let line = Line {
            start,
            text: whole.trim_end(),
        };
        start += whole.len();
        line.indenting_tab()
    })
}

/// The line on which the parser stopped.
struct Line<'a> {
    start: usize,
    text: &'a str,
}

impl<'a> Line<'a> {
    fn around(text: &'a str, at: usize) -> Self {
        let start = text[..at].rfind('\n').map_or(0, |found| found + 1);
        let end = text[at..].find('\n').map_or(text.len(), |found| at + found);
        Self {
            start,
            text: text[start..end].trim_end(),
        }
    }

    /// The place of an ending of the line.
    fn range_of(&self, rest: &str) -> Range<usize> {
        let end = self.start + self.text.len();
        end - rest.len()..end
    }

    fn indenting_tab(&self) -> Option<Range<usize>> {
        let indent = self.text.len() - self.text.trim_start().len();
        let tab = self.text[..indent].find('\t')?;
        Some(self.start + tab..self.start + indent)
    }

    /// What follows the line's dashes and its key.
    fn value(&self) -> &'a str {
        let mut rest = self.text.trim_start();
        while let Some(item) = rest.strip_prefix("- ") {
            rest = item.trim_start();
        }
        match rest.split_once(": ") {
            Some((key, value)) if !key.contains(['{', '[', '"', '#']) && !key.starts_with('\'') => {
                value.trim_start()
            }
            _ => rest,
        }
    }

    fn unquoted_template(&self, known: Option<usize>) -> Option<Mistake> {
        let value = self.value();
        if starts_like_template(value) {
            return Some(Mistake::unquoted_template(self.range_of(value), value).of_whole_value());
        }
        let start =
            known.or_else(|| Some(self.range_of(value).start + template_in_flow(value)?))?;
        Some(Mistake::unquoted_template(start..start + 2, value))
    }

    /// A formula inside brackets, of which YAML takes the `@` at `at` as the start of a value.
    fn unquoted_formula(&self, at: usize) -> Option<Mistake> {
        let (before, rest) = self.text.split_at_checked(at.checked_sub(self.start)?)?;
        if !rest.starts_with('@') {
            return None;
        }
        let value = before.rfind([':', '[', '{']).map_or(0, |found| found + 1);
        let mut open = before[value..]
            .matches('(')
            .count()
            .saturating_sub(before[value..].matches(')').count());
        let has_comma = open > 0;
        let length = rest.find(|next| {
            match next {
                '(' => open += 1,
                ')' => open = open.saturating_sub(1),
                _ => {}
            }
            matches!(next, ']' | '}') || (next == ',' && open == 0)
        });
        let end = before.len() + length.unwrap_or(rest.len());
        let (code, start, cause) = if has_comma {
            (
                Code::UnquotedComma,
                value,
                "the comma ends this formula early",
            )
        } else {
            (
                Code::BadYaml,
                before.len(),
                "YAML lets no bare text start with `@`",
            )
        };
        let formula = self.text[start..end].trim_start();
        let (start, formula) = (self.start + end - formula.len(), formula.trim_end());
        let message = format!("{cause}: write {formula:?}");
        Some(Mistake::new(
            code,
            start..start + formula.len(),
            message,
            QUOTE_IT,
        ))
    }

    /// A value that needed quotes, because of a colon in it or of its first character.
    fn unquoted_text(&self, cause: Cause, at: usize) -> Option<Mistake> {
        let value = self.value();
        let range = self.range_of(value);
        let first = value.chars().next().filter(|_| range.contains(&at))?;
        let mistake = match (first, cause) {
            ('@' | '`' | '%' | ',', _) | ('>' | '|', Cause::Other) => {
                let message = format!("a text that starts with `{first}` needs quotes");
                Mistake::new(Code::BadYaml, range, message, QUOTE_IT)
            }
            ('"' | '\'' | '[' | '{', _) => return None,
            (_, Cause::Colon) if at > range.start && self.text.trim_start() != value => {
                let message = "this text holds a colon, which YAML reads as the end of a key";
                Mistake::new(Code::UnquotedColon, range, message, QUOTE_IT)
            }
            _ => return None,
        };
        Some(mistake.of_whole_value())
    }
}

/// Where a template starts outside quotes, in a `[…]` or a `{…}`.
fn template_in_flow(value: &str) -> Option<usize> {
    if !value.starts_with(['[', '{']) {
        return None;
    }
    let mut quote = None;
    let mut at_item = true;
    let mut bytes = value.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match (quote, byte) {
            (Some(b'"'), b'\\') => drop(bytes.next()),
            (Some(open), _) if byte == open => quote = None,
            (Some(_), _) | (None, b' ') => {}
            (None, b'"' | b'\'') if at_item => quote = Some(byte),
            (None, b'{') if starts_like_template(&value[at..]) => return Some(at),
            (None, _) => at_item = matches!(byte, b'[' | b'{' | b',' | b':'),
        }
    }
    None
}
