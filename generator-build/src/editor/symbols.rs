//! The outline of one file.

use std::path::Path;

use super::declared::{SECTIONS, definitions, pairs};
use super::files::{Files, Site};
use super::workspace::Workspace;
use crate::source::{Node, Text};

/// The keys under which a generator names things.
const PARTS: [&str; 4] = ["inputs", "state", "vars", "fields"];

/// A definition, or a named part of one.
#[derive(Debug)]
pub struct Heading {
    /// The key that it stands under, as `lists` or `inputs`.
    pub sort: &'static str,
    /// Its name.
    pub name: String,
    /// Where that is written.
    pub site: Site,
    /// All of it.
    pub whole: Site,
    /// In file order.
    pub parts: Vec<Heading>,
}

impl Workspace {
    /// What a file defines, changes or translates, in its order.
    pub fn outline(&mut self, file: &Path) -> Vec<Heading> {
        let Some((id, index)) = self.indexed(file) else {
            return Vec::new();
        };
        let roots = index.roots.iter().filter(|root| root.span().file == id);
        let mut headings = Vec::new();
        for root in roots.flat_map(|root| [root].into_iter().chain(root.get("translate"))) {
            let sections = SECTIONS.map(|(section, lone, _)| (section, lone));
            for (section, lone) in sections.into_iter().chain([("classes", "")]) {
                let all = definitions(root, section, lone).into_iter();
                headings.extend(
                    all.filter_map(|(name, body)| heading(section, name, body, &index.files)),
                );
            }
        }
        headings.sort_by_key(|it| it.site.range.start);
        headings
    }
}

fn heading(sort: &'static str, name: &Text, body: &Node, files: &Files) -> Option<Heading> {
    let mut parts = Vec::new();
    for key in PARTS.into_iter().filter(|_| sort == "generators") {
        // An alias's parts are written elsewhere.
        let own = pairs(body.get(key))
            .iter()
            .filter(|it| it.key.span > name.span || body.span().contains(name.span));
        parts.extend(own.filter_map(|it| heading(key, &it.key, &it.value, files)));
    }
    parts.sort_by_key(|it: &Heading| it.site.range.start);
    let is_alias = body.span() < name.span && !body.span().contains(name.span);
    Some(Heading {
        sort,
        name: Some(name.to_string()).filter(|it| !it.trim().is_empty())?,
        site: files.site(name.span)?,
        whole: files.site(if is_alias {
            name.span
        } else {
            name.span.to(body.span())
        })?,
        parts,
    })
}
