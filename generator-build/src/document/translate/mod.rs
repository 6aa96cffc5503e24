//! Reads `translate`, which gives the definitions of another language their words.

mod gaps;
mod list;
pub(super) mod numbers;
mod pieces;

use std::collections::BTreeMap;

use generator_core::__private::normalise_locale;

pub(crate) use gaps::{Gap, gaps, report_gaps};
pub(crate) use list::{FORMS, GRAMMAR_FIELDS};

use super::{Documents, Header, Keys, Lookup, Reader, Text};
use crate::finding::{Code, Place};
use crate::source::{Node, Pair};

/// Whether a definition follows the grammar of `target`.
pub(crate) fn is_translators(header: &Header, documents: &Documents, target: &str) -> bool {
    let locale = documents[header.document].locale.as_ref();
    locale.is_some_and(|it| serves(it, target))
}

/// Whether a document in `locale` serves `target`, as `fr` does `fr-CA`.
fn serves(locale: &str, target: &str) -> bool {
    let (locale, target) = (normalise_locale(locale), normalise_locale(target));
    let rest = target.strip_prefix(&*locale);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('_'))
}

impl Reader<'_> {
    /// Whether the document is a translation into some other language, and so not to be read.
    pub(super) fn is_other_translation(&mut self, keys: &Keys<'_>) -> bool {
        if keys.optional("translate").is_none() {
            return false;
        }
        let locale = match keys.optional("locale") {
            Some(Node::Scalar(locale)) => Some(locale.as_str()),
            _ => None,
        };
        let is_wanted =
            (self.target).is_some_and(|target| locale.is_none_or(|it| serves(it, target.locale)));
        if !is_wanted {
            self.documents
                .translated
                .others
                .insert(locale.unwrap_or_default().into());
        }
        !is_wanted
    }

    pub(super) fn translation(&mut self, section: &Node) {
        let Some(target) = self.target else { return };
        let locale = &mut self.documents.documents[self.document.0].locale;
        let locale = locale.get_or_insert_with(|| Text {
            value: target.locale.into(),
            span: section.span(),
            style: crate::source::Style::Plain,
        });
        self.documents.translated.sections.push(locale.clone());
        let Some(keys) = self.keys(section, "`translate`", &["lists", "generators"]) else {
            return;
        };
        let lists = self.pairs_of(&keys, "lists");
        self.pending.lists.extend_from_slice(lists);
        for pair in self.pairs_of(&keys, "generators") {
            // At once where it can be, so that rows which a mod adds later keep their places.
            match self.documents.find_generator(&pair.key).found() {
                Some(id) => self.translate_generator(id, self.document, &pair.value),
                None => self.pending.generators.push((self.document, pair.clone())),
            }
        }
    }

    pub(super) fn apply_translations(&mut self) {
        let translated = &self.documents.translated;
        let (Some(target), Some(first)) = (self.target, translated.sections.first().cloned())
        else {
            if !translated.others.is_empty()
                && self.documents.lists.is_empty()
                && self.documents.generators.is_empty()
            {
                let message = "these documents hold only a translation";
                (self.findings.report(Code::NoDocuments, Place::Nowhere, message))
                    .help("add the documents that it translates, and name its language, as with `--language`");
            }
            return;
        };
        let lists = std::mem::take(&mut self.pending.lists);
        let generators = std::mem::take(&mut self.pending.generators);
        // Many sections may speak of one long list, which is then indexed only once.
        let mut entries = BTreeMap::<_, Vec<&Pair>>::new();
        for Pair { key, value } in &lists {
            match self.documents.find_list(key) {
                Lookup::Unknown => self.report_stale_definition("list", key),
                found => {
                    if let Some(id) = found.found().filter(|_| !value.is_null()) {
                        let pairs = self
                            .mapping(value, "a list's translation")
                            .unwrap_or_default();
                        entries.entry(id).or_default().extend(pairs);
                    }
                }
            }
        }
        for (id, pairs) in entries {
            self.translate_list(id, &pairs);
        }
        for (document, Pair { key, value }) in &generators {
            match self.documents.find_generator(key) {
                Lookup::Unknown => self.report_stale_definition("generator", key),
                found => found
                    .found()
                    .into_iter()
                    .for_each(|id| self.translate_generator(id, *document, value)),
            }
        }
        self.follow_translated_texts();
        for document in &mut self.documents.documents {
            let value = target.source.into();
            document.locale.get_or_insert_with(|| Text {
                value,
                ..first.clone()
            });
        }
    }

    fn report_stale_definition(&mut self, noun: &str, name: &Text) {
        let documents = &self.documents;
        let names = if noun == "list" {
            &documents.list_names
        } else {
            &documents.generator_names
        };
        let message = format!("there is no {noun} `{name}` to translate");
        (self.findings.report(Code::StaleTranslation, name, message))
            .suggest(name, names.iter())
            .help("remove it, or give it the name that the source now has");
    }
}
