//! Warns of fields that were meant as reserved keys.

use std::collections::HashSet;

use crate::document::{List, RESERVED_KEYS, read_range};
use crate::finding::{Code, Findings};

/// `read` holds the names of the fields that templates may read.
pub(super) fn check(list: &List, read: &HashSet<&str>, findings: &mut Findings) {
    for (index, field) in list.fields.iter().enumerate() {
        let name = &field.name;
        if field.declared.is_some() || read.contains(name.as_str()) {
            continue;
        }
        if name.as_str() == "roll" && holds_ranges(list, index) {
            let message =
                "this list has no `dice`, so `roll` is a plain field and does not choose the entry";
            let help =
                "add `dice`, such as `dice: d6`, or declare the field under the list's `fields`";
            findings.report(Code::MisspeltKey, name, message).help(help);
        } else if let Some(key) = RESERVED_KEYS.iter().find(|key| is_slip(name, key)) {
            let message = format!(
                "no template reads the field `{name}`, which looks like a slip for `{key}`"
            );
            findings
                .report(Code::MisspeltKey, name, message)
                .help(format!(
                    "write `{key}`, or declare the field under the list's `fields`"
                ));
        }
    }
}

/// Whether a field reads like the column of a printed table, with at least one `2-4` or `11+`.
fn holds_ranges(list: &List, field: usize) -> bool {
    let ranges = list.entries.iter().map(|entry| {
        let range = read_range(&entry.field(field)?.scalars().first()?.text)?;
        Some(range.high != Some(range.low))
    });
    !list.header.broken
        && ranges
            .collect::<Option<Vec<bool>>>()
            .is_some_and(|are_wide| are_wide.contains(&true))
}

/// One wrong keystroke. Another first letter (`height`), or another letter in a short word
/// (`tent`), more often makes a word of its own.
fn is_slip(name: &str, key: &str) -> bool {
    if name.len().abs_diff(key.len()) > 1 || strsim::osa_distance(name, key) != 1 {
        return false;
    }
    match strsim::hamming(name, key) {
        Ok(2) => true,
        Ok(_) if key.len() <= 4 => false,
        _ => name.as_bytes()[0] == key.as_bytes()[0],
    }
}

#[cfg(test)]
mod tests {
    use super::{RESERVED_KEYS, is_slip};

    #[test]
    fn slips_are_told_from_words() {
        let is_any_slip = |name| RESERVED_KEYS.iter().any(|key| is_slip(name, key));
        for slip in [
            "wieght", "ewight", "weigth", "weights", "tag", "txet", "sourse",
        ] {
            assert!(is_any_slip(slip), "{slip}");
        }
        for word in [
            "height", "eight", "next", "tent", "rags", "stags", "course", "price",
        ] {
            assert!(!is_any_slip(word), "{word}");
        }
    }
}
