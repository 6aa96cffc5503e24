//! The variables that a table takes from those that call it, only to hand them on to its rows.

use std::collections::{BTreeMap, HashSet};

use crate::document::{Body, Documents, Form, Generator, GeneratorId, Gives};
use crate::finding::{Code, Findings};

/// A table hands on no more, so that the work stays in step with the catalog's size.
const MOST_INHERITED: usize = 64;

/// By generator and name: whether some generator below needs it.
pub(super) struct Inheritance<'a>(Vec<BTreeMap<&'a str, bool>>);

/// A row of `caller` that calls `callee`.
struct Call<'a> {
    caller: usize,
    callee: usize,
    given: HashSet<&'a str>,
}

fn variables(generator: &Generator) -> impl Iterator<Item = &str> {
    let inputs = generator.inputs.iter().map(|input| input.name.as_str());
    inputs.chain(generator.vars.iter().map(|var| var.name.as_str()))
}

fn calls(documents: &Documents) -> Vec<Call<'_>> {
    let mut calls = Vec::new();
    for (caller, generator) in documents.generators.iter().enumerate() {
        let Body::Table(table) = &generator.body else {
            continue;
        };
        for row in table.group.all_rows() {
            if let Gives::Form(Form::Generate {
                generator, with, ..
            }) = &row.gives
                && let Some(callee) = documents.generator_names.index_of(generator)
            {
                let given = with.iter().map(|it| it.name.as_str()).collect();
                calls.push(Call {
                    caller,
                    callee,
                    given,
                });
            }
        }
    }
    calls
}

impl<'a> Inheritance<'a> {
    pub fn new(documents: &'a Documents, findings: &mut Findings) -> Self {
        let (generators, calls) = (&documents.generators, calls(documents));
        let mut wanted = vec![BTreeMap::new(); generators.len()];
        if calls.is_empty() {
            return Self(wanted);
        }
        let own: Vec<HashSet<&str>> = generators
            .iter()
            .map(|it| variables(it).collect())
            .collect();
        let offered: HashSet<&str> = calls
            .iter()
            .flat_map(|call| &call.given)
            .chain(own.iter().flatten())
            .copied()
            .collect();
        let (mut into, mut out_of) = (vec![Vec::new(); own.len()], vec![Vec::new(); own.len()]);
        for call in &calls {
            into[call.callee].push(call);
            out_of[call.caller].push(call);
        }

        // Each wish goes up to the tables that cannot meet it themselves.
        let inputs = generators
            .iter()
            .enumerate()
            .flat_map(|(id, it)| it.inputs.iter().map(move |input| (id, input)));
        let mut open: Vec<_> = inputs
            .map(|(id, input)| (id, input.name.as_str(), input.is_required()))
            .collect();
        let mut crowded = HashSet::new();
        while let Some((callee, name, is_needed)) = open.pop() {
            for &Call { caller, given, .. } in &into[callee] {
                if given.contains(name)
                    || own[*caller].contains(name)
                    || !offered.contains(name)
                    || wanted[*caller].get(name) >= Some(&is_needed)
                {
                    continue;
                }
                if wanted[*caller].len() < MOST_INHERITED {
                    wanted[*caller].insert(name, is_needed);
                    open.push((*caller, name, is_needed));
                } else if !into[*caller].is_empty() && crowded.insert(*caller) {
                    let table = &generators[*caller].header.name;
                    let message = format!(
                        "`{table}` would hand on more than {MOST_INHERITED} variables to the generators below it"
                    );
                    findings
                        .report(Code::BadSize, table, message)
                        .help("give the others by `with`");
                }
            }
        }

        // It is inherited only where some caller meets it.
        let mut inherited = vec![BTreeMap::new(); own.len()];
        let met = calls.iter().flat_map(|call| {
            let is_met =
                |name: &&&str| call.given.contains(*name) || own[call.caller].contains(*name);
            wanted[call.callee]
                .keys()
                .filter(is_met)
                .map(|&name| (call.callee, name))
                .collect::<Vec<_>>()
        });
        let mut open: Vec<_> = met.collect();
        while let Some((table, name)) = open.pop() {
            if let Some(&is_needed) = wanted[table].get(name)
                && inherited[table].insert(name, is_needed).is_none()
            {
                open.extend(out_of[table].iter().map(|call| (call.callee, name)));
            }
        }
        Self(inherited)
    }

    pub fn of(&self, id: GeneratorId) -> &BTreeMap<&'a str, bool> {
        &self.0[id.0]
    }
}
