//! Reads the files' documents, section by section.

use super::names::Lost;
use super::{
    Document, DocumentId, Documents, Keys, Reader, generator, grammar, list, rolls, style,
};
use crate::finding::{Code, Findings, Place};
use crate::source::{FileId, Node, Pair, Sources, Span};
use crate::yaml;

type Section = (&'static str, fn(&mut Reader<'_>, &Node));

/// The sections that hold definitions.
const SECTIONS: &[Section] = &[
    ("lists", list::read_section),
    ("generators", generator::read_section),
    ("rolls", rolls::read_section),
    ("classes", rolls::classes::read_section),
    ("types", super::types::read_section),
    ("translate", |reader, section| reader.translation(section)),
];

/// The sections that any document may have, even one that is a single list or generator.
const SETTINGS: &[Section] = &[("locale", read_locale), ("grammar", grammar::read_section)];

/// Only the `translate` sections for `target` are applied.
pub(crate) fn read(
    sources: &Sources,
    target: Option<super::Target<'_>>,
    parse: yaml::Parser<'_>,
    findings: &mut Findings,
) -> Documents {
    let mut reader = Reader {
        findings,
        documents: Documents {
            sources: sources.clone(),
            ..Documents::default()
        },
        document: DocumentId(0),
        lost: Lost {
            any: sources.is_incomplete,
            ..Lost::default()
        },
        damaged: Vec::new(),
        broken_nodes: 0,
        extensions: list::Extensions::new(),
        mappings: Vec::new(),
        target,
        pending: super::pending::Pending::default(),
    };
    let files = sources.files();
    let is_empty: Vec<_> = files
        .map(|(id, file)| !file.garbled && !reader.file(sources, id, parse))
        .collect();
    reader.apply_extensions();
    for group in &sources.groups {
        if group.files.iter().all(|file| is_empty[file.index()]) {
            reader.lost.any = true;
            let message = format!("`{}` holds no document", group.name);
            reader
                .findings
                .report(Code::NoDocuments, Place::Nowhere, message)
                .help(
                    "documents are `.yaml`, `.yml` or `.json` files with `lists:` or `generators:`",
                );
        }
    }
    let Reader {
        documents, lost, ..
    } = &mut reader;
    documents.list_names.excuse(lost);
    documents.generator_names.excuse(lost);
    documents.roll_names.excuse(lost);
    documents.class_names.excuse(lost);
    documents.type_names.excuse(lost);
    reader.apply_translations();
    super::spellings::unify(&mut reader.documents);
    reader.link();
    super::cost::within_limit(reader.documents, findings)
}

impl Reader<'_> {
    /// Reads a file, and tells whether there was anything in it.
    fn file(&mut self, sources: &Sources, file: FileId, parse: yaml::Parser<'_>) -> bool {
        let parsed = parse(sources, file, self.findings);
        let has_content = !(parsed.documents.is_empty() && parsed.dropped.is_empty());
        let mut dropped = parsed.dropped;
        dropped.sort_by_key(|span| (span.range().start, std::cmp::Reverse(span.range().end)));
        dropped.dedup_by(|inner, outer| outer.contains(*inner));
        for span in dropped {
            self.lose(span);
        }
        self.damaged = parsed.damaged;
        self.damaged.sort();
        for root in parsed.documents {
            self.document = DocumentId(self.documents.documents.len());
            self.documents.documents.push(Document {
                locale: None,
                grammar: super::GrammarSection::default(),
                style: super::TextStyle::default(),
                infallible: None,
            });
            self.root(&root);
            super::cut::report(&root, sources, self.findings);
            self.findings.add_document(root);
        }
        has_content
    }

    /// Notes that the definitions in `span` were not read.
    pub(super) fn lose(&mut self, span: Span) {
        self.lost.add_from(self.documents.sources.text(span));
    }

    /// The definitions of a section, by name.
    pub fn definitions<'n>(&mut self, section: &'n Node, what: &str) -> &'n [Pair] {
        self.mapping(section, what).unwrap_or_else(|| {
            self.lose(section.span());
            &[]
        })
    }

    fn root(&mut self, root: &Node) {
        let Node::Mapping(span, pairs) = root else {
            let help =
                "start it with `lists:` or `generators:`, or with `list: NAME` and `entries:`";
            if !matches!(root, Node::Sequence(_, items) if items.is_empty()) {
                self.wrong_type_with::<()>(root, "a document", "a mapping", help);
            }
            return self.lose(root.span());
        };
        let has = |key: &str| pairs.iter().any(|pair| pair.key.eq_ignore_ascii_case(key));
        let mut known = Vec::new();
        let (what, single) = if has("list") && !has("lists") && !has("generators") {
            known.extend(list::KEYS.concat());
            ("a list's document", Some("list"))
        } else if has("generator") && !has("lists") && !has("generators") {
            known.extend(
                generator::KEYS
                    .concat()
                    .into_iter()
                    .filter(|key| *key != "locale" && !style::KEYS.contains(key)),
            );
            ("a generator's document", Some("generator"))
        } else {
            known.extend(SECTIONS.iter().map(|(key, _)| *key).chain(["infallible"]));
            ("a document", None)
        };
        known.extend(
            single
                .into_iter()
                .chain(SETTINGS.iter().map(|(key, _)| *key))
                .chain(style::KEYS.iter().copied()),
        );

        if self.is_misnamed(pairs, single) {
            return self.lose(*span);
        }
        let mistakes = self.mistakes();
        let meant = pairs
            .iter()
            .filter(|pair| pair.key.as_str() != "$schema" && !pair.key.starts_with("x-"));
        let keys = self.keys_among(meant, *span, what, &known);
        if keys.has_unknown {
            self.lose(*span);
        }
        if self.is_other_translation(&keys) {
            return;
        }
        // A document that is one generator has these keys read with it.
        if single != Some("generator") {
            self.documents.documents[self.document.0].style =
                self.style(&keys, super::TextStyle::default());
        }
        if single.is_none() {
            self.documents.documents[self.document.0].infallible = self.infallible(&keys);
        }
        for (key, read) in SETTINGS.iter().chain(SECTIONS) {
            if let Some(node) = keys.optional(key) {
                read(self, node);
            }
        }
        if let Some(kind) = single {
            self.single(kind, root, &keys, mistakes);
        }
    }

    /// Reports a document that lacks its `list:` or `generator:`, or has one for `lists:` or
    /// `generators:`: every other key would be unknown because of that one mistake.
    fn is_misnamed(&mut self, pairs: &[Pair], single: Option<&str>) -> bool {
        let find = |key: &str| pairs.iter().find(|pair| pair.key.eq_ignore_ascii_case(key));
        if let Some(kind) = single {
            let Some(
                pair @ Pair {
                    value: Node::Mapping(..),
                    ..
                },
            ) = find(kind)
            else {
                return false;
            };
            self.findings
                .report(
                    Code::WrongType,
                    &pair.key,
                    format!("`{kind}` must be a name, but this is a mapping"),
                )
                .help(format!("did you mean `{kind}s`?"));
            return true;
        }
        if SECTIONS
            .iter()
            .any(|(key, _)| find(key).is_some_and(|pair| !matches!(pair.value, Node::Scalar(_))))
        {
            return false;
        }
        let bodies = [
            ("entries", "list"),
            ("templates", "generator"),
            ("fields", "generator"),
            ("map", "generator"),
        ];
        let Some((pair, kind)) = bodies
            .into_iter()
            .find_map(|(key, kind)| Some((find(key)?, kind)))
        else {
            return false;
        };
        self.findings
            .report(
                Code::MissingKey,
                &pair.key,
                format!("a document with `{}` needs `{kind}`", pair.key),
            )
            .help(format!("name the {kind} with `{kind}: NAME`"));
        true
    }

    /// Reads a document that is one list or one generator.
    fn single(&mut self, kind: &str, root: &Node, keys: &Keys<'_>, mistakes: usize) {
        let Some(name) = keys
            .get(kind)
            .and_then(|node| self.text(node, &format!("`{kind}`")))
        else {
            self.lost.any = true;
            return;
        };
        let definition = super::header::Definition {
            name: &name,
            node: root,
            mistakes,
        };
        if kind == "list" {
            self.list(&definition, keys);
        } else {
            self.generator(&definition, keys);
        }
    }
}

fn read_locale(reader: &mut Reader<'_>, node: &Node) {
    let locale = reader.text(node, "`locale`");
    reader.documents.documents[reader.document.0].locale = locale;
}
