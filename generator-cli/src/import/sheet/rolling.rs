//! `--roll`: a list whose texts hold dice or links becomes a generator that rolls and calls.

use std::collections::{HashMap, HashSet};

use super::inline::{self, Part};
use super::{Origin, Sheet};
use crate::import::Remarks;
use crate::import::document::{Document, Row, Table};
use crate::import::syntax::{escaped, print, quoted};

/// The lists of a file, by what a link may call them.
struct Targets {
    page: String,
    by_name: HashMap<String, String>,
}

/// The document of the `lists` that were read from the file `page`.
pub fn document(
    lists: Vec<(&Sheet, Table)>,
    page: &str,
    roll: bool,
    remarks: &mut Remarks,
) -> Document {
    let targets = Targets::new(&lists, page);
    let mut rolling = HashSet::new();
    for (_, list) in &lists {
        let Some(row) = list.rows.iter().find(|row| targets.is_live(&row.text)) else {
            continue;
        };
        if roll {
            rolling.insert(list.name.clone());
        } else {
            let text = inline::shown(&row.text).replace('\n', " ");
            remarks.note(row.at, format!("`{text}` is kept as text; --roll makes `{}` roll its dice and follow its links", list.name));
        }
    }
    let mut document = Document::default();
    let mut rows = lists.iter().flat_map(|(_, list)| &list.rows);
    if !rolling.is_empty() && rows.any(|row| row.text.contains('\n')) {
        document
            .settings
            .insert("whitespace".into(), "lines".into());
    }
    for (sheet, mut list) in lists {
        if rolling.contains(&list.name) {
            document
                .generators
                .push(generator(&list, &targets, &rolling, remarks));
            if list.rows.iter().all(|row| row.extra.is_empty()) {
                continue;
            }
            remarks.note(
                list.at,
                format!(
                    "a generator has no fields, so `{}` is also a list that keeps them",
                    list.name
                ),
            );
        }
        if sheet.origin == Origin::Markdown {
            for row in &mut list.rows {
                row.text = inline::shown(&row.text);
            }
        }
        document.lists.push(list);
    }
    document
}

fn generator(
    list: &Table,
    targets: &Targets,
    rolling: &HashSet<String>,
    remarks: &mut Remarks,
) -> Table {
    let mut rows = Vec::new();
    for row in &list.rows {
        let (mut template, mut text) = (String::new(), String::new());
        for part in inline::parts(&row.text) {
            let call = match part {
                Part::Text(words) => Err(words),
                Part::Dice { formula, .. } => Ok(format!("roll({})", quoted(&formula))),
                Part::Link { target, label } => match targets.find(target) {
                    Some(name) if rolling.contains(name) => {
                        Ok(format!("generate({})", quoted(name)))
                    }
                    Some(name) => Ok(format!("pick({})", quoted(name))),
                    None => {
                        remarks.note(row.at, format!("the link `{target}` leads to no table of this file, so its text stays"));
                        Err(label)
                    }
                },
            };
            match call {
                Ok(call) => template += &(escaped(&std::mem::take(&mut text)) + &print(&call)),
                Err(words) => text += words,
            }
        }
        rows.push(Row {
            roll: row.roll.clone(),
            ..Row::new(row.at, template + &escaped(&text), row.weight)
        });
    }
    let mut generator = Table::new(list.name.clone(), list.at, rows);
    if let Some(dice) = list.settings.get("dice") {
        generator.set("dice", dice.clone());
    }
    generator
}

impl Targets {
    fn new(lists: &[(&Sheet, Table)], page: &str) -> Self {
        let mut by_name = HashMap::new();
        for (sheet, list) in lists {
            let last_part = list.name.rsplit('.').next();
            for name in [sheet.title.as_deref(), sheet.anchor.as_deref(), last_part]
                .into_iter()
                .flatten()
            {
                by_name
                    .entry(letters(name))
                    .or_insert_with(|| list.name.clone());
            }
        }
        Self {
            page: letters(page),
            by_name,
        }
    }

    /// The list that `Finds`, `#finds` or `Page^finds` leads to.
    fn find(&self, target: &str) -> Option<&String> {
        let target = target.replace("%20", " ");
        let (page, name) = target.rsplit_once(['#', '^']).unwrap_or(("", &target));
        let page = page.split('#').next()?.rsplit('/').next()?;
        let page = letters(page.trim_end_matches(".md"));
        self.by_name
            .get(&letters(name))
            .filter(|_| page.is_empty() || page == self.page)
    }

    /// Whether `text` has anything to roll or to call.
    fn is_live(&self, text: &str) -> bool {
        inline::parts(text).iter().any(|part| match part {
            Part::Text(_) => false,
            Part::Dice { .. } => true,
            Part::Link { target, .. } => self.find(target).is_some(),
        })
    }
}

/// What is left of a heading in every site's form of its anchor.
fn letters(text: &str) -> String {
    text.to_lowercase()
        .replace(|c: char| !c.is_alphanumeric(), "")
}
