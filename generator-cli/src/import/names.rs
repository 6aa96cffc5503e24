//! Names for what is imported: the source's own wherever the format allows them.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Words that a template does not read as a variable.
const RESERVED: &[&str] = &[
    "and",
    "divisible",
    "else",
    "ends",
    "false",
    "if",
    "in",
    "is",
    "loop",
    "matches",
    "none",
    "not",
    "null",
    "or",
    "previous",
    "same",
    "starts",
    "state",
    "true",
    "xor",
];

const ENTRY_KEYS: &[&str] = &[
    "attribution",
    "chance",
    "gender",
    "licence",
    "license",
    "source",
    "tags",
    "text",
    "weight",
];

/// Hands out names, no two alike.
#[derive(Default)]
pub struct Names {
    prefix: String,
    /// Each name that is taken, with the last number that was put after it.
    taken: HashMap<String, usize>,
}

impl Names {
    pub fn new(prefix: Option<&str>) -> Self {
        let prefix = prefix
            .map(|prefix| format!("{prefix}."))
            .unwrap_or_default();
        Self {
            prefix,
            taken: HashMap::new(),
        }
    }

    /// The name of a list or generator that the source calls `wanted`.
    pub fn table(&mut self, wanted: &str) -> String {
        let name = format!("{}{}", self.prefix, table_name(wanted));
        self.claim(&name)
    }

    /// The name of a variable that the source calls `wanted`.
    pub fn variable(&mut self, wanted: &str) -> String {
        let mut name = identifier(wanted);
        if !name.starts_with(|c: char| c.is_alphabetic() || c == '_') {
            name.insert(0, '_');
        }
        if RESERVED.contains(&name.to_lowercase().as_str()) {
            name.push('_');
        }
        self.claim(&name)
    }

    /// `name`, with a number after it if it is taken.
    pub fn claim(&mut self, name: &str) -> String {
        let mut free = name.to_owned();
        let mut number = self.taken.get(name).copied().unwrap_or(1);
        while self.taken.contains_key(&free) {
            number += 1;
            free = format!("{name}_{number}");
        }
        self.taken.insert(free.clone(), 1);
        self.taken.insert(name.into(), number);
        free
    }
}

/// Reads `--prefix`.
pub fn prefix(argument: &str) -> Result<String, String> {
    let name = argument.strip_suffix('.').unwrap_or(argument);
    if is_table_name(name) {
        Ok(name.into())
    } else {
        Err("a name is letters, digits, `_` and `-`, in parts joined by dots".into())
    }
}

pub fn is_table_name(text: &str) -> bool {
    table_name(text) == text
}

/// The name of an entry's field that the source calls `wanted`, and to which it gives no meaning.
pub fn field(wanted: &str) -> String {
    let name = Names::default().variable(wanted);
    if is_entry_key(&name) {
        name + "_"
    } else {
        name
    }
}

/// Whether an entry reads `name` as something other than a field.
pub fn is_entry_key(name: &str) -> bool {
    ENTRY_KEYS.contains(&name.to_lowercase().as_str())
}

/// The words of `text`, joined by `_`.
pub fn identifier(text: &str) -> String {
    join_words(text, &['_'])
}

pub fn table_name(text: &str) -> String {
    let parts = text.split('.').map(|part| join_words(part, &['_', '-']));
    let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
    if parts.is_empty() {
        "table".into()
    } else {
        parts.join(".")
    }
}

fn join_words(text: &str, signs: &[char]) -> String {
    let text: String = text.nfc().collect();
    let fits = |c: char| c.is_alphanumeric() || is_combining_mark(c) || signs.contains(&c);
    let words = text.split(|c| !fits(c)).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_")
}
