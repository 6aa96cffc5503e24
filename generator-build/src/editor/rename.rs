//! Renames a thing in every language, and only if the catalog then means what it did.

use std::collections::{BTreeMap, HashSet};
use std::mem::discriminant;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::declared::{definitions, pairs};
use super::diagnostics::Diagnostic;
use super::files::{Site, is_in_word};
use super::index::Index;
use super::navigation::linked;
use super::workspace::Workspace;
use crate::Severity;
use crate::document::{is_name, normalize};
use crate::finding::Code;
use crate::ir::{Namespace, Symbol, Usage};
use crate::source::{Span, locate};

type Edit = (Site, String);

impl Workspace {
    /// The name at `offset`, if it is of a sort that can be renamed.
    pub fn renameable(&mut self, file: &Path, offset: usize) -> Option<Site> {
        let (site, mention) = self.name_at(file, offset)?;
        is_renameable(&mention.symbol).then_some(site)
    }

    /// The edits that give the name at `offset` a new one, in file order.
    ///
    /// # Errors
    ///
    /// With the reason, if the catalog might then check or draw otherwise.
    pub fn rename(&mut self, file: &Path, offset: usize, name: &str) -> Result<Vec<Edit>, String> {
        let found = self.name_at(file, offset).map(|(_, it)| it.symbol);
        let symbol = found.filter(is_renameable).ok_or(
            "only a list, a generator, a roll, a type, an id or a variable can be renamed",
        )?;
        let (old, new) = (symbol.name.clone(), &*normalize(name.trim()));
        require_spelling(&symbol, new)?;
        let before = self.findings(file);
        if let Some(error) = before.iter().find(|it| may_hide_uses(it)) {
            return Err(format!(
                "mend the error at {} first, since it may hide a use of `{old}`",
                place(&error.site)
            ));
        }
        if *old == *new {
            return Ok(Vec::new());
        }
        let indexes = self.indexes(file);
        require_definition(&symbol, &indexes)?;
        let symbols = linked(symbol, &indexes);
        let mut edits = Vec::new();
        for index in &indexes {
            refuse_computed(index, &symbols)?;
            refuse_stable(index, &symbols)?;
            edits.extend(edits_in(index, &symbols, new)?);
        }
        edits.sort_by_key(|(site, _)| site.key());
        edits.dedup_by_key(|(site, _)| site.key());

        self.supposing(applied(&edits), |edited| {
            let after = edited.findings(file);
            let count = |all: &[Diagnostic], code| all.iter().filter(|it| it.code == code).count();
            if let Some(added) = after
                .iter()
                .find(|it| count(&after, it.code) > count(&before, it.code))
            {
                return Err(format!(
                    "after that, {} ({})",
                    added.message,
                    place(&added.site)
                ));
            }
            let mut pairs = indexes.iter().zip(edited.indexes(file));
            if pairs.all(|(before, after)| means_the_same(before, &after, &symbols)) {
                Ok(edits)
            } else {
                Err(format!(
                    "`{new}` already means something where `{old}` is used"
                ))
            }
        })
    }

    fn findings(&mut self, file: &Path) -> Vec<Diagnostic> {
        let mut findings = Vec::new();
        self.check(file, |all| findings = all);
        findings
    }
}

const fn is_renameable(symbol: &Symbol) -> bool {
    use Namespace::{Field, Generator, Id, List, Local, Roll, State, Type, Variable};
    matches!(
        symbol.namespace,
        List | Generator | Roll | Type | Id | Variable | Field | State | Local(..)
    )
}

fn require_spelling(symbol: &Symbol, name: &str) -> Result<(), String> {
    use Namespace::{Generator, Id, List, Roll, Type};
    let (is_valid, rule) = if matches!(symbol.namespace, List | Generator | Roll | Type | Id) {
        (
            is_name(name),
            "letters, digits, `_` and `-`, in parts joined by dots",
        )
    } else {
        let starts_well = name.starts_with(|it| it == '_' || unicode_ident::is_xid_start(it));
        (
            starts_well && name.chars().all(is_in_word),
            "letters, digits and `_`, with no digit first",
        )
    };
    is_valid.then_some(()).ok_or_else(|| {
        format!(
            "`{}` cannot be its name, which must be {rule}",
            name.escape_debug()
        )
    })
}

/// All but these two come before the names are all resolved.
fn may_hide_uses(finding: &Diagnostic) -> bool {
    let harmless = [Code::ExpectationFailed, Code::MayFail].map(Code::name);
    finding.severity == Severity::Error && !harmless.contains(&finding.code)
}

fn require_definition(symbol: &Symbol, indexes: &[Index]) -> Result<(), String> {
    let Symbol { owner, name, .. } = symbol;
    let is_own = |it: &crate::ir::Mention| it.symbol == *symbol && it.usage != Usage::Use;
    if indexes
        .iter()
        .flat_map(|it| &it.names)
        .any(|(_, it)| is_own(it))
    {
        Ok(())
    } else if symbol.namespace == Namespace::Id {
        Err(format!(
            "`{name}` is not an id that `{owner}` declares, but a text or a former id"
        ))
    } else {
        Err(format!("`{name}` is built in, or comes from the program"))
    }
}

fn refuse_computed(index: &Index, symbols: &HashSet<Symbol>) -> Result<(), String> {
    for computed in &index.mentions.computed {
        let reached = symbols.iter().find(|it| {
            it.namespace == computed.namespace
                && computed.owner.matches(&it.owner)
                && computed.name.matches(&it.name)
        });
        if let Some(Symbol {
            name, namespace, ..
        }) = reached
        {
            let (sources, location) = (&index.files.sources, &computed.location);
            let span = locate(sources, &location.scalar, location.extent.range());
            let (file, line) = sources.file_and_line(span);
            let reach = if *namespace == Namespace::Id {
                "read as a text"
            } else {
                "reached by a computed name"
            };
            return Err(format!("`{name}` may be {reach}, at {file}:{line}"));
        }
    }
    Ok(())
}

fn refuse_stable(index: &Index, symbols: &HashSet<Symbol>) -> Result<(), String> {
    let lists = symbols.iter().filter(|it| it.namespace == Namespace::List);
    match lists
        .filter_map(|it| index.list(&it.name))
        .find(|it| it.is_stable)
    {
        Some(list) => Err(format!(
            "`{}` is stable, and its name is part of what each seed picks",
            list.header.name
        )),
        None => Ok(()),
    }
}

fn edits_in(index: &Index, symbols: &HashSet<Symbol>, new: &str) -> Result<Vec<Edit>, String> {
    let sources = &index.files.sources;
    let shorthands = index.mentions.shorthands.iter();
    let shorthands: HashSet<Span> = shorthands
        .map(|it| locate(sources, &it.scalar, it.extent.range()))
        .collect();
    let mut edits = Vec::new();
    for names in index.names.chunk_by(|left, right| left.0 == right.0) {
        let own = || {
            names
                .iter()
                .map(|(_, it)| it)
                .filter(|it| symbols.contains(&it.symbol))
        };
        let (span, Some(first)) = (names[0].0, own().next()) else {
            continue;
        };
        let old = &first.symbol.name;
        let site = index
            .files
            .site(span)
            .ok_or_else(|| format!("`{old}` is part of the ready tables"))?;
        // `{rank}` is both a key and a variable. No space follows the colon, which plain YAML could not hold.
        let text = match [true, false].map(|key| own().any(|it| (it.usage == Usage::Key) == key)) {
            [true, false] if shorthands.contains(&span) => format!("{new}:{old}"),
            [false, true] if shorthands.contains(&span) => format!("{old}:{new}"),
            _ => new.to_owned(),
        };
        edits.push((site, text));
    }
    edits.extend(symbols.iter().filter_map(|it| former_id(index, it, new)));
    Ok(edits)
}

/// A stable pick scores an entry by its first id, so its list gets `renamed: { old: new }`.
fn former_id(index: &Index, symbol: &Symbol, new: &str) -> Option<Edit> {
    let list = index
        .list(&symbol.owner)
        .filter(|it| symbol.namespace == Namespace::Id && it.is_stable)?;
    let mut lists = index
        .roots
        .iter()
        .flat_map(|root| definitions(root, "lists", "list"));
    let (_, body) = lists.find(|(name, _)| name.span == list.header.name.span)?;
    let pair = format!("{}: {new}", symbol.name);
    let (mapping, text) = match body.get("renamed") {
        Some(renamed) => (renamed, pair),
        None => (body, format!("renamed: {{ {pair} }}")),
    };
    let last_key = index.files.site(pairs(Some(mapping)).last()?.key.span)?;
    let (file, start) = (last_key.text(), last_key.range.start);
    let line = &file[file[..start].rfind('\n').map_or(0, |at| at + 1)..start];
    let separator = if index.files.sources.text(mapping.span()).starts_with('{') {
        ", ".to_owned()
    } else {
        format!(
            "{}{line}",
            if file.contains("\r\n") { "\r\n" } else { "\n" }
        )
    };
    Some((last_key.with_range(start..start), text + &separator))
}

/// Each edited file's new text.
fn applied(edits: &[Edit]) -> Vec<(PathBuf, Arc<str>)> {
    let mut texts = BTreeMap::<PathBuf, String>::new();
    for (site, text) in edits.iter().rev() {
        let whole = texts
            .entry(site.path().into())
            .or_insert_with(|| site.text().into());
        whole.replace_range(site.range.clone(), text);
    }
    texts
        .into_iter()
        .map(|(path, text)| (path, text.into()))
        .collect()
}

/// Whether the names that were `symbols` are still those things, and no other name has joined them.
fn means_the_same(before: &Index, after: &Index, symbols: &HashSet<Symbol>) -> bool {
    let pairs = || {
        before
            .names
            .iter()
            .zip(&after.names)
            .map(|(old, new)| (&old.1.symbol, &new.1.symbol))
    };
    let renamed: HashSet<&Symbol> = pairs()
        .filter(|(old, _)| symbols.contains(old))
        .map(|it| it.1)
        .collect();
    let sizes = |index: &Index| {
        [
            index.names.len(),
            index.mentions.linked.len(),
            index.mentions.computed.len(),
        ]
    };
    let present: HashSet<&Symbol> = pairs()
        .map(|it| it.0)
        .filter(|it| symbols.contains(it))
        .collect();
    sizes(before) == sizes(after)
        && renamed.len() == present.len()
        && pairs().all(|(old, new)| {
            discriminant(&old.namespace) == discriminant(&new.namespace)
                && symbols.contains(old) == renamed.contains(new)
        })
}

fn place(site: &Site) -> String {
    let line = site
        .text()
        .bytes()
        .take(site.range.start)
        .filter(|&it| it == b'\n')
        .count();
    format!("{}:{}", site.path().display(), line + 1)
}
