//! Values that a YAML comment cuts short, as in `Room #3`.

use super::Text;
use crate::finding::{Code, Findings};
use crate::source::{Node, Pair, Sources, Span, Style};

/// Warns of each in `node`. It comes after reading, which is when `allow` is known.
pub(super) fn report(node: &Node, sources: &Sources, findings: &mut Findings) {
    match node {
        Node::Scalar(text) if is_cut(text, sources) => {
            warn(text, "this text ends before the `#`", findings);
        }
        Node::Sequence(_, items) => items
            .iter()
            .for_each(|item| report(item, sources, findings)),
        Node::Mapping(_, pairs) => {
            for Pair { key, value } in pairs.iter() {
                let after_colon = after(key.span, sources).strip_prefix(':');
                if value.is_blank() && after_colon.is_some_and(is_meant_as_text) {
                    warn(key, "this key has no value before the `#`", findings);
                }
                report(value, sources, findings);
            }
        }
        Node::Scalar(_) | Node::Broken(_) => {}
    }
}

pub(super) fn is_cut(text: &Text, sources: &Sources) -> bool {
    text.style == Style::Plain && !text.is_empty() && is_meant_as_text(after(text.span, sources))
}

fn after(span: Span, sources: &Sources) -> &str {
    &sources.file(span.file).text[span.range().end..]
}

/// Whether `rest` starts with a comment that is a number, a template or a colour.
fn is_meant_as_text(rest: &str) -> bool {
    let Some(comment) = rest.strip_prefix(" #") else {
        return false;
    };
    let figures = comment
        .bytes()
        .take(9)
        .take_while(u8::is_ascii_hexdigit)
        .count();
    let ends_line = matches!(comment.as_bytes().get(figures), None | Some(b'\r' | b'\n'));
    matches!(
        comment.as_bytes(),
        [b'0'..=b'9', ..] | [b'{', b'{' | b'%', ..]
    ) || matches!(figures, 3 | 6 | 8) && ends_line
}

fn warn(place: &Text, loss: &str, findings: &mut Findings) {
    findings
        .report(
            Code::CutByComment,
            place,
            format!("{loss}, which YAML reads as a comment"),
        )
        .help("put the whole text in quotes, or a space after the `#` of a comment");
}
