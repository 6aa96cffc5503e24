//! Finds the mistakes that a document's shape and a template's syntax do not show.
//!
//! An error is certain to be wrong where it is reached, and a warning fails on some draws or is
//! likely a slip. Where the checks cannot know, they say nothing. They take time linear in the
//! size of the catalog, and never recurse over the calls between generators.
//!
//! A catalog that compiled once must always compile, so what the errors rest on cannot grow. All
//! further knowledge, such as the totals of dice, belongs to a second, *refined* pass, which only
//! warns. It follows only the generators in which the first pass came upon such knowledge.

mod declarations;
mod domain;
mod flow;
mod foreign;
mod formulas;
mod line_breaks;
mod locales;
mod markov;
mod misspelt;
mod ops;
mod precedence;
mod ranges;
mod references;
mod rolls;
mod slot;
mod survey;
mod termination;
mod unreached;
mod unused;
mod weigher;

use generator_core::Limits;

use crate::document::{Documents, Entry, ListId};
use crate::finding::Findings;
use crate::ir::Program;
use domain::pools::Pools;
pub(crate) use flow::Reach;
use flow::Subject;
use ops::Knowledge;
use survey::Survey;
use termination::Needs;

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
    program: &Program,
    settings: &Settings<'_>,
    findings: &mut Findings,
) {
    let survey = Survey::new(documents, program);
    let mut knowledge = Knowledge::new(documents);
    locales::check(documents, program, settings, findings);
    declarations::check(documents, settings.limits, findings);
    rolls::check(documents, findings);
    references::check(documents, program, findings);
    foreign::check(documents, program, findings);
    lists(documents, &survey, &mut knowledge.pools, findings);

    let mut needs = Needs::new(documents.generators.len());
    let mut sound = Vec::new();
    for id in program.calls.callees_first() {
        let subject = Subject::new(id, documents, program, &survey, settings);
        let errors = findings.error_count();
        flow::follow(&subject, &mut knowledge, &mut needs, findings);
        // A misspelt read would also leave its variable unread.
        if findings.error_count() == errors && !documents[id].header.broken {
            unused::check(&program[id], &survey, findings);
            sound.push(id);
        }
        precedence::check(&program[id], findings);
        line_breaks::check(documents, program, id, findings);
        ranges::check(&documents[id], &program[id], findings);
    }
    needs.check(
        documents,
        &program.calls,
        settings.limits.depth as usize,
        findings,
    );

    for id in sound {
        if knowledge.is_worth_refining(id) {
            let subject = Subject::new(id, documents, program, &survey, settings);
            flow::refine(&subject, &mut knowledge, findings);
        }
    }
    unreached::check(documents, &survey, &knowledge, findings);
}

/// What each generator can get to.
pub(crate) fn reach(
    documents: &Documents,
    program: &Program,
    settings: &Settings<'_>,
) -> Vec<Reach> {
    let (survey, mut knowledge) = (Survey::new(documents, program), Knowledge::new(documents));
    let mut all: Vec<_> = documents
        .generators
        .iter()
        .map(|_| Reach::default())
        .collect();
    for id in program.calls.callees_first() {
        let subject = Subject::new(id, documents, program, &survey, settings);
        all[id.0] = flow::reach(&subject, &mut knowledge);
    }
    all
}

/// Checks each list by itself, and tells `pools` what its dice can give.
fn lists(
    documents: &Documents,
    survey: &Survey<'_>,
    pools: &mut Pools<'_>,
    findings: &mut Findings,
) {
    let (mut weigher, meter) = (weigher::Weigher::new(), documents.sources.meter());
    for (index, list) in documents.lists.iter().enumerate() {
        let id = ListId(index);
        misspelt::check(list, &survey.words, findings);
        if let Some(formula) = &list.dice
            && let Some(totals) = formulas::dice_list(
                (!list.header.broken)
                    .then(|| list.entries.iter().filter_map(Entry::roll).collect()),
                formula,
                &mut weigher,
                meter,
                findings,
            )
        {
            pools.totals.insert(id, totals);
        }
        if let Some(markov) = &list.markov
            && !list.header.broken
            && pools.is_barren(Pools::whole(id))
        {
            let name = format!("`{}`", list.header.name);
            markov::report_barren(markov.span.into(), &name, findings);
        }
    }
}
