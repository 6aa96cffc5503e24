//! Warns where a draw compares texts that are equal in only one of the two languages.
//!
//! One list tells its entries apart by their places. All else goes by what is printed.

use std::collections::{BTreeSet, HashMap};

use generator_core::__private::Builtin;

use super::origins::{Held, Origin, Origins, Tracer, Words};
use crate::document::{Body, Documents, FieldValue, GeneratorId, ListId, Text, is_translators};
use crate::finding::{Code, Findings, quoted};
use crate::ir::walk::{self, Node};
use crate::ir::{
    Expr, ExprKind, GenerateParameter, Literal, Location, Pick, PickParameter, Program, Step,
    StepKind,
};

/// How many texts may be looked up, in all.
const WORK: usize = 4_000_000;

/// One text, in both languages.
#[derive(Clone, Copy)]
struct Wording<'a> {
    source: &'a str,
    own: &'a Text,
}

/// The texts of some [`Words`]. Under each key are two that differ in the other language, or one.
#[derive(Default)]
struct Index<'a> {
    all: Vec<Wording<'a>>,
    by_source: HashMap<&'a str, [Wording<'a>; 2]>,
    by_own: HashMap<&'a str, [Wording<'a>; 2]>,
}

impl<'a> Index<'a> {
    fn new(all: Vec<Wording<'a>>) -> Self {
        let mut index = Self::default();
        for &it in &all {
            let pair = index.by_source.entry(it.source).or_insert([it; 2]);
            if pair[0].own.value != it.own.value {
                pair[1] = it;
            }
            let pair = index.by_own.entry(it.own).or_insert([it; 2]);
            if pair[0].source != it.source {
                pair[1] = it;
            }
        }
        Self { all, ..index }
    }

    /// One of its texts that equals `source` in the source, and is not `own` now.
    fn parted(&self, source: &str, own: &str) -> Option<Wording<'a>> {
        let pair = *self.by_source.get(source)?;
        pair.into_iter().find(|it| it.own.as_str() != own)
    }

    fn merged(&self, with: Wording<'_>) -> Option<Wording<'a>> {
        let pair = *self.by_own.get(with.own.as_str())?;
        pair.into_iter().find(|it| it.source != with.source)
    }
}

/// What differs, and the translation that makes it so.
type Difference<'a> = (String, &'a Text);

struct Checker<'a, 'f> {
    tracer: Tracer<'a>,
    indexes: HashMap<Words<'a>, Index<'a>>,
    differences: HashMap<[Words<'a>; 2], Option<Difference<'a>>>,
    work: usize,
    findings: &'f mut Findings,
}

pub(super) fn check(
    documents: &Documents,
    program: &Program,
    target: &str,
    findings: &mut Findings,
) {
    // The translator's own lists have no source to differ from.
    let lists = (0..documents.lists.len()).map(ListId).filter(|&id| {
        documents[id].markov.is_none() && !is_translators(&documents[id].header, documents, target)
    });
    let translated = &documents.translated;
    let fields = translated
        .fields
        .keys()
        .map(|&(list, field)| Words::Field(list, field));
    let templates = translated.generators.iter().copied().map(Words::Templates);
    let all = lists.map(Words::Entries).chain(fields).chain(templates);
    let indexes: HashMap<_, _> = all
        .map(|it| (it, Index::new(wordings(it, documents))))
        .collect();
    let changed = indexes
        .values()
        .flat_map(|it| &it.all)
        .filter(|it| it.source != it.own.as_str());
    let mut checker = Checker {
        tracer: Tracer::new(documents, program, changed.map(|it| it.source).collect()),
        indexes,
        differences: HashMap::new(),
        work: WORK,
        findings,
    };
    for id in program.calls.callees_first().into_iter().rev() {
        checker.generator(id, program);
    }
}

fn wordings<'a>(words: Words<'_>, documents: &'a Documents) -> Vec<Wording<'a>> {
    let (translated, mut all) = (&documents.translated, Vec::new());
    let mut add =
        |source: Option<&'a Text>, own| all.extend(source.map(|source| Wording { source, own }));
    let live = |list: ListId| {
        documents[list]
            .entries
            .iter()
            .enumerate()
            .filter(|(_, it)| !it.is_retired())
    };
    match words {
        Words::Literal(_) => {}
        Words::Entries(list) => {
            live(list).for_each(|(_, it)| add(Some(it.source_text()), &it.text));
        }
        Words::Field(list, field) => {
            let given = &translated.fields[&(list, field)];
            for (index, entry) in live(list) {
                if let Some(FieldValue::One(own)) = entry.field(field) {
                    add(
                        given.get(&index).map_or(Some(&own.text), Option::as_ref),
                        &own.text,
                    );
                }
            }
        }
        Words::Templates(id) => {
            if let Body::Templates { choices, .. } = &documents[id].body {
                for own in choices.iter().map(|it| it.template) {
                    let source = translated.templates.get(&own).copied().unwrap_or(Some(own));
                    add(source.map(|it| &documents[it]), &documents[own]);
                }
            }
        }
    }
    all
}

fn is_several(count: Option<&Expr>) -> bool {
    count.is_some_and(|it| !matches!(it.kind, ExprKind::Literal(Literal::Int(..=1))))
}

fn pairs<'a>(left: &Origins<'a>, right: &Origins<'a>) -> Vec<[Origin<'a>; 2]> {
    let all = left
        .iter()
        .flat_map(|&one| right.iter().map(move |&other| [one, other]));
    // Among other text, they are likely to meet only their own kind.
    all.filter(|[one, other]| {
        one.member == other.member
            && match [one, other].map(|it| it.held == Held::Part) {
                [false, false] => true,
                [true, true] => one.words == other.words,
                _ => false,
            }
    })
    .collect()
}

impl<'a> Checker<'a, '_> {
    fn generator(&mut self, id: GeneratorId, program: &'a Program) {
        self.tracer.enter(id);
        walk::function(&program[id], &mut |node| {
            if let Node::Expr(expr) = node {
                self.expression(expr);
            }
        });
    }

    fn expression(&mut self, expr: &'a Expr) {
        use Builtin::{Equal, In, NotEqual, NotIn};
        if let ExprKind::Binary { head, links } = &expr.kind
            && let [link, ..] = &links[..]
            && matches!(link.operator, Equal | NotEqual | In | NotIn)
        {
            let [left, right] = [&**head, &link.operand].map(|it| self.tracer.of(it));
            self.report(&expr.location, pairs(&left, &right));
        } else if let ExprKind::Chain { head, steps } = &expr.kind {
            self.chain(head, steps);
        } else if let ExprKind::Pick(pick) = &expr.kind {
            self.pick(expr, pick);
        } else if let ExprKind::Generate(call) = &expr.kind
            && is_several(call.argument(GenerateParameter::Count))
        {
            let mut results = self.tracer.of(expr);
            results.retain(|it| it.held != Held::Entry && !matches!(it.words, Words::Literal(_)));
            self.report(&call.location, pairs(&results, &results));
        }
    }

    fn chain(&mut self, head: &'a Expr, steps: &'a [Step]) {
        if let (ExprKind::Mapping(rows), [step, ..]) = (&head.kind, steps)
            && let StepKind::Member { key, .. } = &step.kind
        {
            let keys = self.tracer.any(rows.iter().map(|it| &it.0));
            let key = self.tracer.of(key);
            self.report(&step.location, pairs(&keys, &key));
        }
        let mut subject = self.tracer.of(head);
        for step in steps {
            if let StepKind::Test { call, .. } = &step.kind
                && call.builtin == Builtin::IsSameAs
            {
                let other = self.tracer.any(call.arguments.iter().map(|it| &it.value));
                self.report(&step.location, pairs(&subject, &other));
            }
            subject = self.tracer.step(subject, step);
        }
    }

    fn pick(&mut self, expr: &'a Expr, pick: &'a Pick) {
        let entries = self.tracer.of(expr);
        let names = pick.argument(PickParameter::List);
        let is_joint = names.is_some_and(|it| matches!(it.kind, ExprKind::Sequence(_)));
        // An entry leaves itself out of its own list by its place.
        let by_text =
            |[one, other]: &[Origin<'a>; 2]| one != other && (is_joint || !entries.contains(other));
        if let Some(excluded) = pick.argument(PickParameter::Not) {
            let all = pairs(&entries, &self.tracer.of(excluded));
            self.report(&excluded.location, all.into_iter().filter(by_text));
        }
        if is_several(pick.argument(PickParameter::Count)) {
            let mut all = pairs(&entries, &entries);
            all.retain(by_text);
            if let Some(name) = pick
                .argument(PickParameter::Distinct)
                .and_then(Expr::as_text)
            {
                let values = entries.iter().flat_map(|&it| self.tracer.member(it, name));
                let values: BTreeSet<_> = values.filter(|it| it.held != Held::Entry).collect();
                all.extend(pairs(&values, &values));
            }
            self.report(&pick.location, all);
        }
    }

    fn report(&mut self, at: &Location, pairs: impl IntoIterator<Item = [Origin<'a>; 2]>) {
        let found = pairs.into_iter().find_map(|pair| {
            let mut pair = pair.map(|it| it.words);
            pair.sort_unstable();
            if !self.differences.contains_key(&pair) {
                self.work = self.work.checked_sub(1)?;
                let difference = self.difference(pair);
                self.differences.insert(pair, difference);
            }
            self.differences[&pair].clone()
        });
        if let Some((difference, translation)) = found {
            let message =
                format!("this goes by texts, and {difference}, so one seed may give other results");
            (self.findings.report(Code::LanguageDrift, at.place(), message))
                .also(translation, "translated here")
                .help("compare ids or tags, or translate equal texts alike and different ones differently");
        }
    }

    fn difference(&mut self, [one, other]: [Words<'a>; 2]) -> Option<Difference<'a>> {
        let theirs = self.indexes.get(&other)?;
        if let Words::Literal(text) = one {
            let own = theirs.parted(text, text)?.own;
            return Some((format!("{} is now {}", quoted(text), quoted(own)), own));
        }
        let ours = self.indexes.get(&one)?;
        let (few, many) = if ours.all.len() <= theirs.all.len() {
            (ours, theirs)
        } else {
            (theirs, ours)
        };
        self.work = self.work.checked_sub(few.all.len())?;
        let meet = |&it| {
            Some((
                it,
                many.merged(it).or_else(|| many.parted(it.source, it.own))?,
            ))
        };
        let (one, other) = few.all.iter().find_map(meet)?;
        let (source, own) = (quoted(one.source), quoted(one.own));
        let message = if one.source == other.source {
            format!("{source} is both {own} and {}", quoted(other.own))
        } else {
            format!("{source} and {} are both {own}", quoted(other.source))
        };
        let is_translated = other.source != other.own.as_str();
        Some((message, if is_translated { other.own } else { one.own }))
    }
}
