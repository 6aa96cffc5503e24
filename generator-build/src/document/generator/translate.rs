//! Gives a generator its words in another language.

use std::mem::{replace, take};

use crate::document::{
    Body, DocumentId, Field, GeneratorId, Keys, Reader, TemplateId, Text, Whitespace,
};
use crate::finding::Code;
use crate::yaml::{Node, Pair};

const KEYS: &[&str] = &["templates", "filters", "vars", "fields"];

impl Reader<'_> {
    /// It then follows the grammar of `document`.
    pub(in crate::document) fn translate_generator(
        &mut self,
        id: GeneratorId,
        document: DocumentId,
        node: &Node,
    ) {
        let Some(keys) = Some(node)
            .filter(|it| !it.is_null())
            .and_then(|it| self.keys(it, "a generator's translation", KEYS))
        else {
            return;
        };
        let first_template = self.documents.templates.len();
        let generator = &mut self.documents.generators[id.0];
        let name = generator.header.name.clone();
        let (mut vars, mut body) = (
            take(&mut generator.vars),
            replace(&mut generator.body, Body::Broken),
        );
        self.translate_vars(&mut vars, &keys);
        self.translate_templates(&name, &mut body, &keys);
        for pair in self
            .pairs_of(&keys, "fields")
            .iter()
            .filter(|it| !it.value.is_null())
        {
            self.translate_text_field(&name, &mut body, pair);
        }
        let own = (first_template..self.documents.templates.len()).map(TemplateId);
        let generator = &mut self.documents.generators[id.0];
        (generator.vars, generator.body) = (vars, body);
        if own.len() == 0 && keys.optional("filters").is_none() {
            return;
        }
        (generator.header.document, generator.locale) = (document, None);
        if generator.style.whitespace == Whitespace::Lines {
            self.documents.lined.extend(own.clone());
        }
        self.documents.translated.templates.extend(own);
        self.documents.translated.generators.insert(id);
    }

    /// Each keeps its place, which is when it spends the seed. A new one comes before the next that
    /// the source has, or else last.
    fn translate_vars(&mut self, vars: &mut Vec<Field>, keys: &Keys<'_>) {
        let mut added = Vec::new();
        for Pair { key, value } in self
            .pairs_of(keys, "vars")
            .iter()
            .filter(|it| !it.value.is_null())
        {
            added.push(Field {
                name: key.clone(),
                form: self.form(value, "a field"),
            });
            if let Some(at) = vars.iter().position(|it| it.name.value == key.value) {
                vars.splice(at..=at, take(&mut added));
            }
        }
        vars.append(&mut added);
    }

    fn translate_templates(&mut self, name: &Text, body: &mut Body, keys: &Keys<'_>) {
        let given = |key| keys.pair(key).filter(|it| !it.value.is_null());
        let Body::Templates {
            choices,
            filters,
            rows,
        } = body
        else {
            for pair in ["templates", "filters"].into_iter().filter_map(given) {
                self.report_stale(&pair.key, format!("`{name}` has no templates to translate"));
            }
            return;
        };
        if let Some(pair) = given("filters") {
            *filters = self.texts(&pair.value, "a filter's name");
        }
        let translated =
            given("templates").and_then(|pair| self.templates(pair, &Keys::none(keys.span)));
        let Some(Body::Templates {
            choices: own,
            rows: own_rows,
            ..
        }) = translated
        else {
            return;
        };
        if own.len() == choices.len() {
            choices
                .iter_mut()
                .zip(own)
                .for_each(|(choice, own)| choice.template = own.template);
        } else {
            (*choices, *rows) = (own, own_rows);
        }
    }

    fn translate_text_field(&mut self, name: &Text, body: &mut Body, Pair { key, value }: &Pair) {
        let field = match body {
            Body::Fields(fields) => fields.iter_mut().find(|it| it.name.value == key.value),
            _ => None,
        };
        let Some(field) = field else {
            return self.report_stale(key, format!("`{name}` has no field `{key}` to translate"));
        };
        if field.form.text_template().is_none() {
            let message =
                format!("a translation holds only words, and `{key}` is no template of a text");
            (self.findings.report(Code::UnknownKey, key, message))
                .help("remove it, and translate the list or the generator that it draws from");
        } else if let Some(template) = self.template(value, "a field's translation") {
            field.form.replace_template(template);
        }
    }

    fn report_stale(&mut self, key: &Text, message: String) {
        (self.findings.report(Code::StaleTranslation, key, message))
            .help("remove it, or follow the source");
    }
}
