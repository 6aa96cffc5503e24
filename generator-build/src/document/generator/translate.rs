//! Gives a generator its words in another language.

use std::mem::{replace, take};

use crate::document::translate::numbers::Numbers;
use crate::document::{
    Body, Choice, DocumentId, Field, Form, GeneratorId, Keys, Reader, TemplateId, Text, Whitespace,
};
use crate::finding::Code;
use crate::source::{Node, Pair};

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
        let moved = self.translate_vars(&mut vars, &keys);
        self.translate_templates((id, &name), &mut body, &keys, &moved);
        for pair in self
            .pairs_of(&keys, "fields")
            .iter()
            .filter(|it| !it.value.is_null())
        {
            self.translate_text_field(&name, &mut body, pair, &moved);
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
        for template in own {
            self.documents
                .translated
                .templates
                .entry(template)
                .or_default();
        }
        self.documents.translated.generators.insert(id);
    }

    /// Each keeps its place, which is when it spends the seed. A new one comes before the next that
    /// the source has, or else last. It gives the numbers of the new ones.
    fn translate_vars(&mut self, vars: &mut Vec<Field>, keys: &Keys<'_>) -> Numbers {
        let (mut added, mut replaced, mut moved) = (Vec::new(), Vec::new(), Numbers::default());
        for Pair { key, value } in self
            .pairs_of(keys, "vars")
            .iter()
            .filter(|it| !it.value.is_null())
        {
            let (name, form) = (key.clone(), self.form(value, "a field"));
            let at = vars.iter().position(|it| it.name.value == key.value);
            match at {
                Some(_) if matches!(form, Form::Broken) => {}
                Some(at) => {
                    let both = [&vars[at].form, &form];
                    replaced.push((key, both.map(|it| Numbers::of_form(it, &self.documents))));
                }
                None => moved.add_form(&form, &self.documents),
            }
            added.push(Field { name, form });
            if let Some(at) = at {
                vars.splice(at..=at, take(&mut added));
            }
        }
        vars.append(&mut added);
        for (key, [source, own]) in replaced {
            self.report_other_numbers(key, [&source, &own, &moved]);
        }
        moved
    }

    fn translate_templates(
        &mut self,
        (id, name): (GeneratorId, &Text),
        body: &mut Body,
        keys: &Keys<'_>,
        moved: &Numbers,
    ) {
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
        let Some(pair) = given("templates") else {
            return;
        };
        let Some(Body::Templates { choices: own, .. }) =
            self.templates(pair, &Keys::none(keys.span))
        else {
            return;
        };
        // The rows that it is for: all, or those from before some mod added more.
        let changes = self.pending.changes.entry(id).or_default();
        let mut counts = vec![choices.len()];
        for added in changes.added.iter().rev() {
            counts.push(counts[counts.len() - 1].saturating_sub(*added));
        }
        if counts.contains(&own.len()) {
            for ((choice, own), node) in choices.iter_mut().zip(own).zip(pair.value.one_or_many()) {
                self.report_other_odds(choice, &own, node);
                self.compare_numbers(choice.template, own.template, moved);
                let sources = &mut self.documents.translated.templates;
                let source = sources.get(&choice.template).copied();
                sources.insert(own.template, source.unwrap_or(Some(choice.template)));
                choice.template = own.template;
            }
        } else if changes.replaced == Some(own.len()) {
            let message = format!("the templates of `{name}` that this translates were replaced");
            self.report_stale(&pair.key, message);
        } else {
            let added = choices.split_off(counts[counts.len() - 1]);
            *choices = own;
            let mut total = choices
                .iter()
                .map(|it| it.weight)
                .fold(0, u64::saturating_add);
            for mut choice in added {
                // The dice went with the source's rows.
                choice
                    .rule
                    .take_if(|it| it.roll.take().is_some() && it.when.is_none());
                self.add_weight(&mut total, choice.weight, pair.key.span);
                choices.push(choice);
            }
            *rows = self.template_rows(choices, None, &pair.key);
        }
    }

    /// Warns of a weight or a condition that a row's translation gives in vain.
    fn report_other_odds(&mut self, source: &Choice, own: &Choice, node: &Node) {
        let Node::Mapping(_, pairs) = node else {
            return;
        };
        let [source, own] = [source, own].map(|Choice { weight, rule, .. }| {
            let formula = rule.as_ref().and_then(|it| it.weight.as_ref());
            let when = rule.as_ref().and_then(|it| it.when);
            (
                formula.map_or_else(|| weight.to_string(), |it| it.text.to_string()),
                when.map(|it| self.documents[it].to_string()),
            )
        });
        for Pair { key, .. } in &**pairs {
            let differs = match key.as_str() {
                "weight" => source.0 != own.0,
                "when" => source.1 != own.1,
                _ => false,
            };
            if differs {
                let message = format!("this `{key}` is ignored: the row keeps the source's");
                (self.findings.report(Code::LanguageDrift, key, message))
                    .help("remove it, or change the source");
            }
        }
    }

    fn compare_numbers(&mut self, source: TemplateId, own: TemplateId, moved: &Numbers) {
        let at = self.documents[own].clone();
        let [source, own] = [source, own].map(|it| Numbers::of_template(it, &self.documents));
        self.report_other_numbers(&at, [&source, &own, moved]);
    }

    fn translate_text_field(
        &mut self,
        name: &Text,
        body: &mut Body,
        Pair { key, value }: &Pair,
        moved: &Numbers,
    ) {
        let field = match body {
            Body::Fields(fields) => fields.iter_mut().find(|it| it.name.value == key.value),
            _ => None,
        };
        let Some(field) = field else {
            return self.report_stale(key, format!("`{name}` has no field `{key}` to translate"));
        };
        let Some(source) = field.form.text_template() else {
            let message =
                format!("a translation holds only words, and `{key}` is no template of a text");
            (self.findings.report(Code::UnknownKey, key, message))
                .help("remove it, and translate the list or the generator that it draws from");
            return;
        };
        if let Some(template) = self.template(value, "a field's translation") {
            self.compare_numbers(source, template, moved);
            field.form.replace_template(template);
        }
    }

    fn report_stale(&mut self, key: &Text, message: String) {
        (self.findings.report(Code::StaleTranslation, key, message))
            .help("remove it, or follow the source");
    }
}
