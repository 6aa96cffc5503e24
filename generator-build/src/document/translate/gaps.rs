//! Finds the words that a translation lacks.

use generator_core::__private::{Builtin, Kind};

use super::is_translators;
use super::list::{FORMS, GRAMMAR_FIELDS, text_fields};
use super::pieces::pieces;
use crate::document::{
    Body, Documents, Field, FieldValue, GeneratorId, Header, ListId, ScalarValue, TemplateId, Text,
    compile_formula,
};
use crate::finding::{Code, Findings, listed};

/// Something to translate.
pub(crate) struct Gap<'a> {
    /// The keys that lead to it, under its list or its generator.
    pub path: Vec<&'a str>,
    pub source: Vec<&'a str>,
}

/// The gaps of each list that has some, then those of each generator.
pub(crate) fn gaps<'a>(
    documents: &'a Documents,
    target: &str,
) -> [Vec<(&'a Text, Vec<Gap<'a>>)>; 2] {
    let is_own = |header: &Header| is_translators(header, documents, target);
    let lists = documents.lists.iter().zip((0..).map(ListId));
    let lists = lists
        .filter(|(list, _)| !is_own(&list.header) && list.markov.is_none())
        .map(|(list, id)| (&list.header.name, of_list(documents, id)));
    let generators = documents.generators.iter().zip((0..).map(GeneratorId));
    let generators = generators
        .filter(|(it, id)| !is_own(&it.header) || documents.translated.generators.contains(id))
        .map(|(it, id)| (&it.header.name, of_generator(documents, id)));
    let has_some = |it: &(&Text, Vec<Gap<'_>>)| !it.1.is_empty();
    [
        lists.filter(has_some).collect(),
        generators.filter(has_some).collect(),
    ]
}

pub(crate) fn report_gaps(documents: &Documents, target: &str, findings: &mut Findings) {
    for (all, depth) in gaps(documents, target).into_iter().zip([0, 1]) {
        for (name, gaps) in all {
            let mut parts: Vec<_> = gaps
                .iter()
                .map(|it| it.path[depth.min(it.path.len() - 1)])
                .collect();
            parts.dedup();
            let message = format!(
                "`{name}` has words that are not in `{target}`: {}",
                listed(parts)
            );
            findings.report(Code::Untranslated, name, message).help(format!(
                "`generator translate PATH --to {target}` prints what to add; until then the source's words are used"
            ));
        }
    }
}

fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

fn of_list(documents: &Documents, id: ListId) -> Vec<Gap<'_>> {
    let (list, given) = (&documents[id], &documents.translated.fields);
    // One word may be a key, such as `rare`. A phrase is for players, as is what a translator gave.
    let is_phrase = |text: &Text| {
        text.trim().contains(' ') && has_letters(text) && compile_formula(text).is_err()
    };
    let fields = text_fields(list).into_iter().zip(&list.fields).enumerate();
    let wanted = fields.filter(|&(index, (is_text, field))| {
        let name = field.name.as_str();
        if FORMS.contains(&name) {
            let is_required = field.declared.as_ref().is_some_and(|it| !it.optional);
            let is_read = documents.translated.read_forms.contains(&(id, index));
            return is_text && (is_required || is_read);
        }
        let mut values = list
            .entries
            .iter()
            .filter_map(|it| it.field(index))
            .flat_map(FieldValue::scalars);
        let is_grammar = GRAMMAR_FIELDS.contains(&name);
        is_text
            && !is_grammar
            && (given.contains_key(&(id, index)) || values.any(|it| is_phrase(&it.text)))
    });
    let wanted: Vec<_> = wanted
        .map(|(index, (_, field))| (index, field.name.as_str()))
        .collect();
    let (mut gaps, mut seen) = (Vec::new(), std::collections::HashSet::new());
    for (index, entry) in list.entries.iter().enumerate() {
        let key = entry.key().as_str();
        if !seen.insert(key) {
            continue;
        }
        if !entry.is_translated() && has_letters(&entry.text) {
            gaps.push(Gap {
                path: vec![key, "text"],
                source: vec![&entry.text],
            });
        }
        for &(field, name) in &wanted {
            let values = entry.field(field).map_or(&[][..], FieldValue::scalars);
            if !documents.translated.has_field(id, field, index)
                && values
                    .iter()
                    .any(|it| it.value == ScalarValue::Text && has_letters(&it.text))
            {
                let source = values.iter().map(|it| it.text.as_str()).collect();
                gaps.push(Gap {
                    path: vec![key, name],
                    source,
                });
            }
        }
    }
    gaps
}

fn of_generator<'a>(documents: &'a Documents, id: GeneratorId) -> Vec<Gap<'a>> {
    let generator = &documents[id];
    let is_source = |id: &TemplateId| !documents.translated.templates.contains_key(id);
    let is_missing = |id: &TemplateId| is_source(id) && has_words(&documents[*id]);
    let of_fields = |key, fields: &'a [Field]| {
        fields.iter().filter_map(move |field| {
            let template = field.form.text_template().filter(is_missing)?;
            Some(Gap {
                path: vec![key, &field.name],
                source: vec![&documents[template]],
            })
        })
    };
    let mut gaps: Vec<_> = of_fields("vars", &generator.vars).collect();
    if let Body::Fields(fields) = &generator.body {
        gaps.extend(of_fields("fields", fields));
    } else if let Body::Templates {
        choices, filters, ..
    } = &generator.body
    {
        let is_inflected = filters.iter().any(|it| is_grammar_filter(it))
            && !documents.translated.generators.contains(&id);
        if is_inflected || choices.iter().any(|it| is_missing(&it.template)) {
            let source = choices
                .iter()
                .map(|it| documents[it.template].as_str())
                .collect();
            gaps.push(Gap {
                path: vec!["templates"],
                source,
            });
        }
    }
    gaps
}

fn is_grammar_filter(name: &str) -> bool {
    let mut all = Builtin::ALL.iter().map(|it| it.signature());
    all.any(|it| it.kind == Kind::Grammar && it.name == name)
}

/// Whether a template seems to print words of its own, or to inflect some.
fn has_words(template: &str) -> bool {
    pieces(template).any(|(text, code)| has_letters(text) || code_has_words(code))
}

/// Most literals are names or tags' values. One that is joined, or chosen by a condition, is printed.
fn code_has_words(code: &str) -> bool {
    let mut filters = code
        .split('|')
        .skip(1)
        .filter_map(|it| it.trim_start().split(|it: char| !it.is_alphabetic()).next());
    let pieces: Vec<_> = code.split(['\'', '"']).collect();
    let mut literals = pieces.as_chunks().0.iter();
    filters.any(is_grammar_filter)
        || literals.any(|[before, literal]| {
            let before = before.trim_end();
            has_letters(literal)
                && (before.ends_with(['?', '~'])
                    || before.ends_with(" :")
                    || before.ends_with("random(["))
        })
}
