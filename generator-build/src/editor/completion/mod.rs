//! What may be written at the cursor.
//!
//! A word is put there, and the catalog is read as if that had been typed. The name that holds the
//! word then tells what sort of name is wanted.

mod code;
mod names;
mod repair;

use std::collections::HashSet;
use std::path::Path;

use super::diagnostics::is_safe_anywhere;
use super::files::{Site, is_in_word};
use super::highlight::Class;
use super::index::Index;
use super::workspace::Workspace;
use crate::ir::{CURSOR, Namespace, Shape, Usage};
use crate::source::FileId;
use crate::syntax::{Role, TokenKind};
pub use repair::YamlPlace;

/// What may stand in the place of what is typed so far.
#[derive(Debug)]
pub struct Completions {
    /// That text. It ends at the cursor, on one line.
    pub typed: Site,
    /// The catalog's own names, and the words of templates.
    pub candidates: Vec<Candidate>,
    /// Where the cursor is in its document, if a key or a setting may stand there.
    pub place: Option<YamlPlace>,
}

/// One thing that may be written.
#[derive(Debug)]
pub struct Candidate {
    /// What to write.
    pub name: String,
    /// What sort of word it is.
    pub class: Class,
    /// A few words about it.
    pub detail: String,
}

impl Candidate {
    fn new(name: &str, class: Class, detail: impl Into<String>) -> Self {
        let (name, detail) = (name.into(), detail.into());
        Self {
            name,
            class,
            detail,
        }
    }
}

impl Workspace {
    /// At `offset`, however little of the line is typed.
    pub fn complete(&mut self, file: &Path, offset: usize) -> Option<Completions> {
        let whole = self.file(file)?;
        let before = whole.text().get(..offset)?;
        let (text, place) = repair::with_cursor(whole.text(), offset)?;
        let reading = self.supposing([(file.into(), text.into())], |it| {
            let config = it.config_of(file);
            it.read(config)
        });
        // In a folder of tables, a new file is ours before its first key is.
        if !reading.is_ours() && reading.config.paths == [file] {
            return None;
        }
        let index = Index::new(reading);
        let id = index.files.find(file)?;
        let word = before.trim_end_matches(is_in_word).len();
        let (start, mut candidates) = index
            .candidates(id, offset, before, &place)
            .unwrap_or((word, Vec::new()));
        let start =
            Some(start).filter(|&it| before.get(it..).is_some_and(|typed| !typed.contains('\n')));
        let mut seen = HashSet::new();
        candidates.retain(|it| {
            !it.name.contains(CURSOR) && is_safe_anywhere(&it.name) && seen.insert(it.name.clone())
        });
        Some(Completions {
            typed: whole.with_range(start.unwrap_or(word)..offset),
            candidates,
            place: Some(place).filter(|it| it.is_word),
        })
    }
}

impl Index {
    /// With the offset where the name starts.
    fn candidates(
        &self,
        file: FileId,
        offset: usize,
        before: &str,
        place: &YamlPlace,
    ) -> Option<(usize, Vec<Candidate>)> {
        let word = before.trim_end_matches(is_in_word).len();
        if let Some(candidates) = self.in_formula(&before[..word], place) {
            return Some((word, candidates));
        }
        let name = self
            .at(file, offset)
            .filter(|(_, it)| it.symbol.name.contains(CURSOR));
        let token = self.token_at(file, offset);
        if let Some((tokens, at)) = &token {
            let is_member =
                |(_, it): &&(_, crate::ir::Mention)| it.usage == Usage::Key || it.subject.is_some();
            match &tokens.all[*at].kind {
                TokenKind::Quoted(_) if name.is_none() => {
                    return Some((word, code::choices(tokens, *at)));
                }
                TokenKind::Word(_)
                    if !name.as_ref().is_some_and(is_member) && tokens.before(*at, 1) != "." =>
                {
                    let is_named = name.is_some_and(|(_, it)| it.usage == Usage::Definition);
                    return (!is_named).then(|| (word, self.in_code(tokens, *at)));
                }
                _ => {}
            }
        }
        match name {
            Some((span, mention)) if mention.usage != Usage::Definition => {
                let mut candidates = self.names_for(mention);
                let key = match &token {
                    Some((tokens, at)) => Some(tokens.before(*at, 2)),
                    None => place.path.last().and_then(Option::as_deref),
                };
                match (key, &mention.subject) {
                    (Some("of"), _) => candidates.extend(self.definitions_of(&Namespace::Type)),
                    (Some("distinct"), Some(Shape::Entry(list))) => {
                        candidates.extend(names::tags(&self.documents[*list]));
                    }
                    _ => {}
                }
                Some((span.range().start, candidates))
            }
            _ if place
                .path
                .iter()
                .flatten()
                .last()
                .is_some_and(|it| it == "filters") =>
            {
                Some((word, code::builtins(Role::Filter)))
            }
            _ => Some((word, self.in_entry(place)?)),
        }
    }
}
