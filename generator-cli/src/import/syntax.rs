//! The bits of the template language that an import writes.

pub fn print(expression: &str) -> String {
    format!("{{{{ {expression} }}}}")
}

pub fn assigned(name: &str, expression: &str) -> String {
    format!("{{% set {name} = {expression} %}}")
}

pub fn captured(name: &str, tags: &str) -> String {
    format!("{{% set {name} %}}{tags}{{% endset %}}")
}

/// `text` as a template that prints it.
pub fn escaped(text: &str) -> String {
    // A brace at an end could join what stands beside it.
    let is_safe = !["{{", "{%", "{#", "%}", "#}"]
        .iter()
        .any(|mark| text.contains(mark))
        && !text.ends_with('{')
        && !text.starts_with('}');
    if is_safe {
        text.into()
    } else {
        print(&quoted(text))
    }
}

/// `text` as a literal of the template language.
pub fn quoted(text: &str) -> String {
    let text = text
        .replace('\\', r"\\")
        .replace('\n', r"\n")
        .replace('\r', r"\r")
        .replace('\t', r"\t");
    if text.contains("#{") || text.contains('"') {
        format!("'{}'", text.replace('\'', r"\'"))
    } else {
        format!("\"{text}\"")
    }
}

/// `expression` as an operand: in parentheses if it has an operator of its own.
pub fn operand(expression: &str) -> String {
    let (mut depth, mut quote, mut is_escaped) = (0_usize, None, false);
    let has_operator = expression.chars().any(|character| {
        match (quote, character) {
            _ if is_escaped => is_escaped = false,
            (Some(_), '\\') => is_escaped = true,
            (Some(mark), _) => quote = (character != mark).then_some(mark),
            (None, '"' | '\'') => quote = Some(character),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') => depth = depth.saturating_sub(1),
            (None, ' ' | '-') => return depth == 0,
            _ => {}
        }
        false
    });
    if has_operator {
        format!("({expression})")
    } else {
        expression.into()
    }
}

/// `template` for `whitespace: keep`, which drops a line break after `%}`, and one at the very end.
pub fn kept(template: &str, may_end_in_break: bool) -> String {
    let end = if may_end_in_break { "\n" } else { "" };
    format!("{template}{end}").replace("%}\n", "%}\n\n")
}
