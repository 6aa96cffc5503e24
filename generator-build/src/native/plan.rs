//! Decides which generators of one language get native code.

use std::collections::{BTreeMap, BTreeSet};

use super::refine::specialize_entry;
use super::refusal::{Outcome, refuse};
use super::specialize::{Context, Specialized, specialize};
use super::{Interface, Selection, Source};
use crate::document::GeneratorId;
use crate::finding::{Code, Findings, Place};
use crate::ir::walk::{self, Node};
use crate::ir::{Body, ExprKind};

/// What a language may add to a build unasked: cells that the specializer looks at, and ops that
/// rustc compiles. Each takes a second or two.
const WORK_BUDGET: usize = 12_000_000;
const SIZE_BUDGET: usize = 4000;

/// How a typed draw runs a generator.
#[derive(Debug)]
pub(crate) enum Entry {
    /// It takes nothing and gives a text, so its shared routine does.
    Shared,
    Own(Box<Specialized>),
}

#[derive(Debug, Default)]
pub(crate) struct Plan {
    /// One for each generator that was asked for.
    pub entries: BTreeMap<GeneratorId, Outcome<Entry>>,
    /// The routines that append a text, with no input given and no state.
    pub shared: BTreeMap<GeneratorId, Specialized>,
}

struct Planner<'a> {
    context: Context<'a>,
    has_budget: bool,
    work: usize,
    size: usize,
    /// The shared routines that some entry needs.
    used: BTreeSet<GeneratorId>,
}

impl Plan {
    pub fn new(source: &Source<'_>, interface: Interface<'_>, selection: &Selection) -> Self {
        // An infallible generator has its proof for a routine.
        let is_wanted = |id: GeneratorId| {
            let generator = &source.documents[id];
            selection.includes(&generator.header.name) && !generator.is_infallible()
        };
        let (order, callees) = with_callees(source, is_wanted);
        if order.is_empty() {
            return Self::default();
        }
        let mut planner = Planner::new(source, interface, *selection == Selection::WithinBudget);
        let mut entries = BTreeMap::new();
        for id in order {
            if is_text(source, id) && (callees.contains(&id) || takes_nothing(source, id)) {
                planner.share(id);
            }
            entries.extend(is_wanted(id).then(|| (id, planner.entry(id))));
        }
        let Planner { context, used, .. } = planner;
        let shared = context.bare.into_iter().filter(|(id, _)| used.contains(id));
        let shared = shared
            .filter_map(|(id, routine)| Some((id, routine.ok()?)))
            .collect();
        Self { entries, shared }
    }

    /// The routine of a generator that has native code.
    pub fn routine(&self, id: GeneratorId) -> Option<&Specialized> {
        match self.entries.get(&id)?.as_ref().ok()? {
            Entry::Shared => self.shared.get(&id),
            Entry::Own(own) => Some(own),
        }
    }
}

impl<'a> Planner<'a> {
    fn new(source: &'a Source<'a>, interface: Interface<'a>, has_budget: bool) -> Self {
        Self {
            context: Context::new(source, interface, false),
            has_budget,
            work: 0,
            size: 0,
            used: BTreeSet::new(),
        }
    }

    fn check_budget(&self, more: usize) -> Outcome<()> {
        if self.has_budget && (self.work > WORK_BUDGET || self.size + more > SIZE_BUDGET) {
            return refuse("it would slow the build too much; ask for it with `native`");
        }
        Ok(())
    }

    fn share(&mut self, id: GeneratorId) {
        let routine = self
            .check_budget(1)
            .and_then(|()| specialize(&self.context, id, None, &mut self.work));
        self.context.bare.insert(id, routine);
    }

    fn entry(&mut self, id: GeneratorId) -> Outcome<Entry> {
        let (source, interface) = (self.context.source, self.context.interface);
        let name = source.documents[id].header.name.as_str();
        if interface.dealers.contains(name) {
            return refuse("it may deal from a deck");
        }
        if !interface.declares_like(&source.documents[id]) {
            return refuse("its inputs or its state have no Rust types of their own");
        }
        let (entry, size, callees) = match self.context.bare.get(&id) {
            Some(shared) if takes_nothing(source, id) => {
                shared.as_ref().map_err(Clone::clone)?;
                (Entry::Shared, 1, vec![id])
            }
            _ => {
                self.check_budget(1)?;
                let own = specialize_entry(&self.context, id, &mut self.work)?;
                let (size, callees) = (own.uses.size(), own.uses.callees.iter().copied().collect());
                (Entry::Own(own.into()), size, callees)
            }
        };
        self.afford(size, callees).map(|()| entry)
    }

    /// Counts a routine of this size, and the shared ones that it is the first to need.
    fn afford(&mut self, mut size: usize, mut callees: Vec<GeneratorId>) -> Outcome<()> {
        let mut added = BTreeSet::new();
        while let Some(id) = callees.pop() {
            if let Some(Ok(shared)) = self.context.bare.get(&id)
                && !self.used.contains(&id)
                && added.insert(id)
            {
                size += shared.uses.size();
                callees.extend(&shared.uses.callees);
            }
        }
        self.check_budget(size)?;
        self.size += size;
        self.used.append(&mut added);
        Ok(())
    }
}

/// The generators that are wanted and all that they call by a literal name, callees first; and
/// which of them are called.
pub(super) fn with_callees(
    source: &Source<'_>,
    is_wanted: impl Fn(GeneratorId) -> bool,
) -> (Vec<GeneratorId>, BTreeSet<GeneratorId>) {
    let (mut order, mut callees) = (source.program.calls.callees_first(), BTreeSet::new());
    for &id in order.iter().rev() {
        if is_wanted(id) || callees.contains(&id) {
            callees.extend(callees_of(source, id));
        }
    }
    order.retain(|id| is_wanted(*id) || callees.contains(id));
    (order, callees)
}

pub(super) fn is_text(source: &Source<'_>, id: GeneratorId) -> bool {
    matches!(source.program[id].body, Body::Text { .. })
}

fn takes_nothing(source: &Source<'_>, id: GeneratorId) -> bool {
    source.program[id].inputs.is_empty() && source.program[id].state.is_empty()
}

/// Those that it calls by a literal name.
fn callees_of(source: &Source<'_>, id: GeneratorId) -> Vec<GeneratorId> {
    let mut callees = Vec::new();
    walk::function(&source.program[id], &mut |node| {
        if let Node::Expr(expr) = node
            && let ExprKind::Generate(call) = &expr.kind
        {
            callees.extend(call.target.known());
        }
    });
    callees
}

impl Selection {
    /// Reports each generator that was named, and that `plan` has no native code for.
    pub fn check(&self, source: &Source<'_>, plan: &Plan, findings: &mut Findings) {
        let Self::Named(names) = self else { return };
        let (documents, locale) = (source.documents, &source.options.locale);
        for name in names {
            let id = documents.find_generator(name).found();
            let cause = match id.and_then(|id| plan.entries.get(&id)) {
                _ if id.is_some_and(|id| documents[id].is_infallible()) => continue,
                Some(Ok(_)) => continue,
                Some(Err(refusal)) => refusal.explain(&documents.sources),
                None => "there is no such generator".into(),
            };
            let message = format!("`native` names `{name}`, but in `{locale}` {cause}");
            findings.report(Code::BadOption, Place::Nowhere, message).help("take it out of `native`; `generator list` shows which generators can be native");
        }
    }
}
