//! Checks a roll's `reads`.

use std::collections::HashMap;

use generator_core::__private::dice::{MAX_ALIAS_DEPTH, alias_depth};

use crate::document::{Formula, Named, Roll};
use crate::finding::{Code, Findings};

type Alias = Named<Formula>;

pub(super) fn check(roll: &Roll, findings: &mut Findings) {
    let mut search = Search {
        aliases: roll.aliases_by_name(),
        depths: HashMap::new(),
        path: Vec::new(),
    };
    for default in &roll.defaults {
        if let Some(alias) = search.aliases.get(default.name.as_str()) {
            findings
                .report(
                    Code::BadDice,
                    &default.name,
                    format!(
                        "`@{}` is an alias, so its default is never used",
                        default.name
                    ),
                )
                .also(&alias.name, "the alias")
                .help("give the default to the variable that the alias reads");
        }
    }
    for alias in &roll.aliases {
        if let Err(fault) = search.depth(alias) {
            return report(fault, &search.path, findings);
        }
    }
}

#[derive(Clone, Copy)]
enum Fault {
    /// The path leads back to its alias at this index.
    Cycle(usize),
    TooDeep,
}

struct Search<'a> {
    aliases: HashMap<&'a str, &'a Alias>,
    depths: HashMap<&'a str, usize>,
    path: Vec<&'a Alias>,
}

impl<'a> Search<'a> {
    /// How deep reading `alias` goes. After a fault, `path` leads to it.
    fn depth(&mut self, alias: &'a Alias) -> Result<usize, Fault> {
        if let Some(&depth) = self.depths.get(alias.name.as_str()) {
            return Ok(depth);
        }
        if let Some(start) = self.path.iter().position(|&open| std::ptr::eq(open, alias)) {
            return Err(Fault::Cycle(start));
        }
        self.path.push(alias);
        if self.path.len() > MAX_ALIAS_DEPTH {
            return Err(Fault::TooDeep);
        }
        let mut deepest = 0;
        for name in alias.value.program().variables() {
            if let Some(&inner) = self.aliases.get(name) {
                deepest = deepest.max(self.depth(inner)?);
            }
        }
        let depth = deepest + alias_depth(alias.value.program());
        if depth > MAX_ALIAS_DEPTH {
            return Err(Fault::TooDeep);
        }
        self.path.pop();
        self.depths.insert(&alias.name, depth);
        Ok(depth)
    }
}

fn report(fault: Fault, path: &[&Alias], findings: &mut Findings) {
    match fault {
        Fault::Cycle(start) => {
            let first = &path[start].name;
            let cycle: Vec<&str> = path[start..]
                .iter()
                .map(|alias| alias.name.as_str())
                .collect();
            findings
                .report(
                    Code::BadDice,
                    first,
                    format!(
                        "`@{first}` is read as itself: {} > {first}",
                        cycle.join(" > ")
                    ),
                )
                .help("end the chain at a variable that the caller gives");
        }
        Fault::TooDeep => {
            let first = &path[0].name;
            findings
                .report(
                    Code::BadDice,
                    first,
                    format!("reading `@{first}` goes more than {MAX_ALIAS_DEPTH} levels deep"),
                )
                .help("each alias and each parenthesis on the way is a level: merge some");
        }
    }
}
