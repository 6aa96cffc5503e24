//! Parts a template's text from its code, before it is parsed.

/// Each run of text, with the code of the tag that follows it. A comment has none.
pub(super) fn pieces(template: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut left = Some(template);
    std::iter::from_fn(move || {
        let rest = left.take()?;
        let mut braces = rest.match_indices('{').map(|(at, _)| at);
        let Some(at) = braces.find(|at| rest[at + 1..].starts_with(['{', '%', '#'])) else {
            return Some((rest, ""));
        };
        let end = match &rest[at..at + 2] {
            "{{" => "}}",
            "{%" => "%}",
            _ => "#}",
        };
        let (code, after) = rest[at + 2..].split_once(end).unwrap_or_default();
        left = Some(after);
        Some((&rest[..at], if end == "#}" { "" } else { code }))
    })
}
