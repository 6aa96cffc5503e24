//! Finds the mistakes that a document's shape and a template's syntax do not show.
//!
//! An error is certain to be wrong where it is reached, and a warning fails on some draws or is
//! likely a slip. Where the checks cannot know, they say nothing. They take time linear in the
//! size of the catalog, and never recurse over the calls between generators.

mod calls;
mod declarations;
mod flow;
mod formulas;
mod locales;
mod markov;
mod misspelt;
mod names;
mod precedence;
mod rolls;
mod survey;
mod unused;
mod weigher;
mod wording;

use generator_core::Limits;

use crate::components::components;
use crate::document::{Documents, Form, GeneratorId, ListId, forms, templates_of};
use crate::finding::Findings;
use crate::syntax::Templates;
use flow::Flow;
use survey::Survey;

/// The options that bear on the checks.
pub(crate) struct Settings<'a> {
    /// The catalog's default locale.
    pub locale: &'a str,
    /// The locales for which the user registered a grammar.
    pub custom_locales: &'a [&'a str],
    pub limits: &'a Limits,
}

pub(crate) fn run(
    documents: &Documents,
    templates: &Templates,
    settings: &Settings<'_>,
    findings: &mut Findings,
) {
    let survey = Survey::new(documents, templates);
    locales::check(documents, settings, findings);
    declarations::check(documents, settings.limits, findings);
    rolls::check(documents, findings);

    let mut flow = Flow::new(documents, templates, &survey, findings);
    let (mut weigher, meter) = (weigher::Weigher::new(), documents.sources.meter());
    for (index, list) in documents.lists.iter().enumerate() {
        misspelt::check(list, &survey.words, flow.findings());
        if let Some(formula) = &list.dice
            && let Some(totals) =
                formulas::dice_list(list, formula, &mut weigher, meter, flow.findings())
        {
            flow.note_totals(ListId(index), totals);
        }
        if let Some(markov) = &list.markov
            && !list.header.broken
            && flow.is_barren(ListId(index))
        {
            markov::report_barren(
                markov.span.into(),
                &format!("`{}`", list.header.name),
                flow.findings(),
            );
        }
    }
    for id in callees_first(documents, &survey) {
        let generator = &documents[id];
        let errors = flow.findings().error_count();
        flow.follow(id, locales::is_french(documents, generator, settings));
        // A misspelt read would also leave its variable unread.
        if flow.findings().error_count() == errors {
            unused::check(documents, generator, &survey, flow.findings());
        }
        for template in templates_of(generator) {
            if let Some(tree) = templates.get(template) {
                precedence::check(&documents[template], tree, flow.findings());
            }
        }
    }
    let needs = flow.into_needs();
    needs.check(documents, settings.limits.depth as usize, findings);
}

/// Every generator, after those that it calls by a literal name, cycles apart.
fn callees_first(documents: &Documents, survey: &Survey<'_>) -> Vec<GeneratorId> {
    let callees = documents.generators.iter().map(|generator| {
        let in_templates = templates_of(generator)
            .into_iter()
            .flat_map(|id| survey.template(id).callees.iter().copied());
        let in_fields = forms(generator).filter_map(|form| match form {
            Form::Generate { generator, .. } => documents.find_generator(generator).found(),
            _ => None,
        });
        in_templates
            .chain(in_fields)
            .map(|callee| callee.0)
            .collect()
    });
    let component = components(&callees.collect::<Vec<_>>());
    let mut order: Vec<GeneratorId> = (0..documents.generators.len()).map(GeneratorId).collect();
    order.sort_by_key(|id| component[id.0]);
    order
}
