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
    // A last brace would join the tag that follows.
    if !["{{", "{%", "{#"]
        .iter()
        .any(|opening| text.contains(opening))
        && !text.ends_with('{')
    {
        return text.into();
    }
    print(&quoted(text))
}

/// `text` as a literal of the template language.
pub fn quoted(text: &str) -> String {
    let text = text.replace('\\', r"\\");
    if text.contains("#{") || text.contains('"') {
        format!("'{}'", text.replace('\'', r"\'"))
    } else {
        format!("\"{text}\"")
    }
}
