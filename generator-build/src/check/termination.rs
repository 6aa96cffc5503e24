//! Finds the generators that can never finish, or never within the limit on depth.
//!
//! What a generator must do to finish is a graph of needs: a call, all of several needs, or any one
//! of them. Meeting the needs from the leaves up gives the least depth of each, in linear time, and
//! what is never met is endless.

use std::collections::{HashSet, VecDeque};

use crate::components::components;
use crate::document::{Body, Documents, GeneratorId};
use crate::finding::{Code, Findings, Place};
use crate::ir::CallGraph;

/// The generators of a cycle or a chain that a message names.
const NAMED: usize = 8;

/// An index into [`Needs`]. The first ones are those of the generators themselves.
pub(super) type Need = usize;

pub(super) struct Needs {
    kinds: Vec<Kind>,
    parts: Vec<Vec<Need>>,
}

enum Kind {
    All,
    Any,
    /// Its one part is the generator called.
    Call(Place),
}

impl Needs {
    pub fn new(generators: usize) -> Self {
        Self {
            kinds: (0..generators).map(|_| Kind::All).collect(),
            parts: vec![Vec::new(); generators],
        }
    }

    pub fn define(&mut self, generator: GeneratorId, needs: Vec<Need>) {
        self.parts[generator.0] = needs;
    }

    pub fn call(&mut self, callee: GeneratorId, place: Place) -> Need {
        self.add(Kind::Call(place), vec![callee.0])
    }

    /// The need to meet all those of one of the `ways`, unless one of them needs nothing.
    pub fn either(&mut self, ways: Vec<Vec<Need>>) -> Option<Need> {
        if ways.is_empty() || ways.iter().any(Vec::is_empty) {
            return None;
        }
        let ways = ways
            .into_iter()
            .map(|way| self.add(Kind::All, way))
            .collect();
        Some(self.add(Kind::Any, ways))
    }

    fn add(&mut self, kind: Kind, parts: Vec<Need>) -> Need {
        self.kinds.push(kind);
        self.parts.push(parts);
        self.kinds.len() - 1
    }

    pub fn check(
        &self,
        documents: &Documents,
        calls: &CallGraph,
        most_depth: usize,
        findings: &mut Findings,
    ) {
        let depths = self.least_depths(|_, _| true);
        self.too_deep(documents, &depths, most_depth, findings);
        may_be_too_deep(documents, calls, &depths, most_depth, findings);
        if depths.contains(&None) {
            self.endless(documents, findings);
        }
    }

    /// How many calls inside one another each need takes at least, or `None` if it is never met.
    /// A call that `counts` refuses is taken as met.
    fn least_depths(&self, counts: impl Fn(Need, Need) -> bool) -> Vec<Option<usize>> {
        let mut users = vec![Vec::new(); self.parts.len()];
        let mut waiting = Vec::with_capacity(self.parts.len());
        let mut ready = VecDeque::new();
        for (need, parts) in self.parts.iter().enumerate() {
            let awaited = match self.kinds[need] {
                Kind::All => parts.len(),
                Kind::Any => 1,
                Kind::Call(_) => usize::from(counts(need, parts[0])),
            };
            waiting.push(awaited);
            if awaited == 0 {
                ready.push_back((need, 0));
            }
            for &part in parts {
                users[part].push(need);
            }
        }
        let mut depths = vec![None; self.parts.len()];
        // The queue stays sorted by depth, so the part that completes a need sets its depth.
        while let Some((need, depth)) = ready.pop_front() {
            depths[need] = Some(depth);
            for &user in &users[need] {
                if waiting[user] == 1 {
                    match self.kinds[user] {
                        Kind::Call(_) => ready.push_back((user, depth + 1)),
                        Kind::All | Kind::Any => ready.push_front((user, depth)),
                    }
                }
                waiting[user] = waiting[user].saturating_sub(1);
            }
        }
        depths
    }

    /// The call that gives a generator its depth: its place, and the generator called.
    fn decisive_call(&self, generator: Need, depths: &[Option<usize>]) -> Option<(&Place, Need)> {
        let mut need = generator;
        loop {
            if let Kind::Call(place) = &self.kinds[need] {
                return Some((place, self.parts[need][0]));
            }
            need = *self.parts[need]
                .iter()
                .find(|&&part| depths[part] == depths[need])?;
        }
    }

    /// Reports each cycle once, and not the generators that merely lead to one.
    fn endless(&self, documents: &Documents, findings: &mut Findings) {
        let component = components(&self.parts);
        let depths = self.least_depths(|call, callee| component[call] == component[callee]);
        let mut reported = HashSet::new();
        for start in 0..documents.generators.len() {
            if depths[start].is_some() || !reported.insert(component[start]) {
                continue;
            }
            let mut path = Vec::new();
            let mut visited = HashSet::new();
            let mut generator = start;
            while visited.insert(generator)
                && let Some((place, callee)) = self.decisive_call(generator, &depths)
            {
                path.push((generator, place));
                generator = callee;
            }
            let cycle = &path[path
                .iter()
                .position(|&(member, _)| member == generator)
                .unwrap_or(0)..];
            let members = cycle.iter().map(|&(member, _)| member).chain([generator]);
            let name = &documents.generators[generator].header.name;
            let message = format!(
                "`{name}` can never finish, because it always leads back to itself: {}",
                chain(documents, members)
            );
            findings
                .report(Code::EndlessGenerator, cycle[0].1.clone(), message)
                .help(
                    "give one of these generators a template, or a branch, that makes no such call",
                );
        }
    }

    /// Reports the generators that are just past the limit, and not those that call them.
    fn too_deep(
        &self,
        documents: &Documents,
        depths: &[Option<usize>],
        most_depth: usize,
        findings: &mut Findings,
    ) {
        for (first, generator) in documents.generators.iter().enumerate() {
            if depths[first] == Some(most_depth)
                && let Some((place, _)) = self.decisive_call(first, depths)
            {
                let members = std::iter::successors(Some(first), |&member| {
                    Some(self.decisive_call(member, depths)?.1)
                });
                let message = format!(
                    "`{}` always puts more than {most_depth} generators inside one another: {}",
                    generator.header.name,
                    chain(documents, members),
                );
                findings
                    .report(Code::CallsTooDeep, place.clone(), message)
                    .help("shorten the chain, or raise the limit on depth");
            }
        }
    }
}

/// Reports the nested tables that only some draws take just past the limit.
fn may_be_too_deep(
    documents: &Documents,
    calls: &CallGraph,
    least_depths: &[Option<usize>],
    most_depth: usize,
    findings: &mut Findings,
) {
    let longest = calls.longest_ways();
    for (first, generator) in documents.generators.iter().enumerate() {
        let is_table = |member: &Need| matches!(documents.generators[*member].body, Body::Table(_));
        let members = std::iter::successors(Some(first), |&member| Some(longest[member].1?.0));
        if longest[first].0 == most_depth
            && least_depths[first].is_some_and(|least| least < most_depth)
            && members.clone().any(|member| is_table(&member))
        {
            let name = &generator.header.name;
            let message = format!(
                "on some draws `{name}` puts more than {most_depth} generators inside one another: {}",
                chain(documents, members)
            );
            findings
                .report(Code::SometimesFails, name, message)
                .help("shorten the chain, or raise the limit on depth");
        }
    }
}

fn chain(documents: &Documents, mut members: impl Iterator<Item = Need>) -> String {
    let name = |member: Need| documents.generators[member].header.name.as_str();
    let mut names: Vec<&str> = members.by_ref().take(NAMED).map(name).collect();
    names.extend(members.next().map(|_| "…"));
    names.join(" > ")
}
