//! The derives that the user adds to generated types.

use super::code::{Code, put};

/// Paths of derive macros, by the kind of type that gets them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Derives {
    /// Also for states, and for what else holds results: properties and kinds.
    pub records: Vec<String>,
    pub entries: Vec<String>,
    /// For the enums whose variants are texts of the documents.
    pub enums: Vec<String>,
}

impl Derives {
    pub fn paths(&self) -> impl Iterator<Item = &String> {
        self.records.iter().chain(&self.entries).chain(&self.enums)
    }
}

/// The attribute that derives `own`, then those of `extra` that the type lacks.
pub(super) fn attribute(own: &[&str], extra: &[String], code: &mut Code) {
    let mut all = own.to_vec();
    for path in extra {
        let name = path.rsplit("::").next().unwrap_or(path);
        // Every type has `Debug`, though not always from a derive.
        if !all.contains(&path.as_str()) && !own.contains(&name) && name != "Debug" {
            all.push(path);
        }
    }
    put!(code, "#[derive({})]", all.join(", "));
}
