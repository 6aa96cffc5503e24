//! Builds the IR from the documents and their syntax trees.
//!
//! It reports only what does not fit a declared type. All else is left to the checks.

mod catalog;
mod draw;
mod expression;
mod form;
mod form_draws;
mod inherit;
mod mention;
mod passing;
mod properties;
mod question;
mod scope;
mod stacks;
mod statement;
mod style;
mod table;
mod typing;
mod variants;

use std::collections::HashMap;

use super::{
    Body, CallGraph, Choice, Expr, ExprId, ExprKind, Field, Function, Input, Layout, Location, Map,
    Moment, Program, Role, Shape, StateValue, Symbol, VariableId,
};
use crate::document::{self, Documents, Generator, GeneratorId, InputType};
use crate::finding::{Findings, Voice};
use crate::source::price;
use crate::syntax::{self, Templates};
use catalog::Catalog;
use scope::Scope;

pub(crate) fn resolve(
    documents: &Documents,
    templates: &Templates,
    findings: &mut Findings,
) -> Program {
    let mut catalog = Catalog::new(documents, findings);
    resolve_with(documents, templates, &mut catalog, findings)
}

/// The same, and what each name in a generator stands for.
#[cfg(feature = "__cli")]
pub(crate) fn resolve_mentions(
    documents: &Documents,
    templates: &Templates,
) -> (Program, super::Mentions) {
    let mut unheard = Findings::default();
    let mut catalog = Catalog::new(documents, &mut unheard);
    // A writer wants the type of every value.
    catalog.has_typed_data = true;
    catalog.mentions = Some(super::Mentions::default());
    let program = resolve_with(documents, templates, &mut catalog, &mut unheard);
    (program, catalog.mentions.unwrap_or_default())
}

fn resolve_with<'a>(
    documents: &'a Documents,
    templates: &'a Templates,
    catalog: &mut Catalog<'a>,
    findings: &mut Findings,
) -> Program {
    let has_typed_data = catalog.has_typed_data;
    // A type may rest on a callee's, so with typed data a first pass only finds the order.
    let mut unheard = Findings::default();
    let first = if has_typed_data {
        &mut unheard
    } else {
        &mut *findings
    };
    let mentions = catalog.mentions.take();
    let mut functions = Vec::with_capacity(documents.generators.len());
    for id in (0..documents.generators.len()).map(GeneratorId) {
        let function =
            Resolver::new(documents, templates, catalog, &functions, first, id).function();
        functions.push(function);
    }
    catalog.mentions = mentions;
    let mut calls = CallGraph::new(&functions, documents.lists.len());
    if has_typed_data {
        for id in calls.callees_first() {
            functions[id.0] =
                Resolver::new(documents, templates, catalog, &functions, findings, id).function();
        }
        calls = CallGraph::new(&functions, documents.lists.len());
    }
    catalog.has_typed_data = true;
    let questions = documents.questions.iter().map(|it| {
        Resolver::new(
            documents,
            templates,
            catalog,
            &functions,
            findings,
            it.generator,
        )
        .question(it)
    });
    Program {
        questions: questions.collect(),
        functions,
        calls,
    }
}

/// Resolves one generator.
struct Resolver<'a, 'f> {
    documents: &'a Documents,
    templates: &'a Templates,
    catalog: &'f mut Catalog<'a>,
    /// What is known so far of the other generators.
    earlier: &'f [Function],
    findings: &'f mut Findings,
    id: GeneratorId,
    generator: &'a Generator,
    scope: Scope<'a>,
    shapes: HashMap<VariableId, Shape>,
    /// Only where mentions are kept.
    symbols: HashMap<VariableId, Symbol>,
    /// The previous and the current variable of each state value.
    state: Vec<[VariableId; 2]>,
    /// The template that is being resolved.
    template: Location,
    expressions: u32,
    loops: usize,
}

impl<'a, 'f> Resolver<'a, 'f> {
    fn new(
        documents: &'a Documents,
        templates: &'a Templates,
        catalog: &'f mut Catalog<'a>,
        earlier: &'f [Function],
        findings: &'f mut Findings,
        id: GeneratorId,
    ) -> Self {
        let generator = &documents[id];
        Self {
            documents,
            templates,
            catalog,
            earlier,
            findings,
            id,
            generator,
            scope: Scope::default(),
            shapes: HashMap::new(),
            symbols: HashMap::new(),
            state: Vec::new(),
            template: Location::of(&generator.header.name),
            expressions: 0,
            loops: 0,
        }
    }

    fn function(mut self) -> Function {
        let generator = self.generator;
        let inputs = generator.inputs.iter().map(|it| self.input(it)).collect();
        let mut state = self.state(&generator.state);
        let vars = self.fields(&generator.vars);
        let body = match &generator.body {
            document::Body::Templates {
                choices,
                filters,
                rows,
            } => self.text(choices, filters, rows.as_ref()),
            document::Body::Fields(fields) => Body::Record(self.fields(fields)),
            document::Body::Map(map) => Body::Map(Box::new(self.map(map))),
            document::Body::Result(form) => {
                let value = self.form(form, "result");
                let shape = self.shape(&value);
                Body::Value(value, shape)
            }
            document::Body::Table(table) => self.table(table),
            document::Body::Broken => Body::Invalid,
        };
        let result = self.after_body(&mut state);
        Function {
            escaped: self.escaped(),
            variables: self.scope.variables,
            inputs,
            state,
            vars,
            body,
            result,
        }
    }

    fn after_body(&mut self, state: &mut [StateValue]) -> Option<VariableId> {
        let declared = &self.generator.state;
        declared.iter().find(|value| value.after.is_some())?;
        let result = self.scope.share("result", Role::Shared);
        self.note_shape(result, Shape::ResultOf(self.id));
        for (value, declared) in state.iter_mut().zip(declared) {
            value.after = declared.after.map(|after| self.template(after));
        }
        Some(result)
    }

    /// Counts nodes that nobody wrote against the limit on memory, and tells whether they fit.
    fn afford(&mut self, nodes: usize, at: &Location) -> bool {
        let units = nodes as u64 * 2 * price::TOKEN;
        self.documents
            .sources
            .meter()
            .hold(units, at.place(), self.findings)
    }

    /// Resolves something a second time, whose mistakes were reported.
    fn silently<T>(&mut self, resolve: impl FnOnce(&mut Self) -> T) -> T {
        self.findings.set_voice(Voice::Silent);
        let resolved = resolve(self);
        self.findings.set_voice(Voice::Plain);
        resolved
    }

    fn input(&mut self, input: &'a document::Input) -> Input {
        let variable = self.scope.share(&input.name, Role::Input);
        self.note_shape(variable, self.input_shape(input));
        self.mention_definition(variable, || Location::of(&input.name));
        Input {
            variable,
            list: match &input.kind {
                InputType::Entry(list) => self.documents.find_list(list).found(),
                InputType::Scalar(_) | InputType::Name | InputType::Values(_) => None,
            },
        }
    }

    fn state(&mut self, values: &'a [document::StateValue]) -> Vec<StateValue> {
        for (index, value) in values.iter().enumerate() {
            self.scope.share_state();
            let variables = [Moment::Previous, Moment::Current].map(|moment| {
                let name = format!("{}.{}", moment.name(), value.name);
                let variable = self.scope.declare(&name, Role::State(moment, index));
                self.note_shape(
                    variable,
                    self.state_shape(value)
                        .optional_if(moment == Moment::Previous),
                );
                variable
            });
            self.mention_definition(variables[1], || Location::of(&value.name));
            self.state.push(variables);
        }
        let values = values.iter().zip(self.state.clone());
        let resolved = values.map(|(value, [previous, current])| StateValue {
            previous,
            current,
            start: self.template(value.start),
            next: value.next.map(|next| self.template(next)),
            after: None,
        });
        resolved.collect()
    }

    /// Each sees those before it.
    fn fields(&mut self, fields: &'a [document::Field]) -> Vec<Field> {
        let resolved = fields.iter().map(|field| {
            let value = self.form(&field.form, &field.name);
            let (shape, variable) = (
                self.shape(&value),
                self.scope.share(&field.name, Role::Shared),
            );
            self.note_shape(variable, shape.clone());
            self.mention_definition(variable, || Location::of(&field.name));
            Field {
                name: field.name.clone(),
                variable,
                value,
                shape,
            }
        });
        resolved.collect()
    }

    fn text(
        &mut self,
        choices: &'a [document::Choice],
        filters: &[document::Text],
        rows: Option<&'a document::TemplateRows>,
    ) -> Body {
        let choices = if let Some(rows) = rows {
            vec![Choice {
                weight: 1,
                template: self.template_rows(choices, rows),
            }]
        } else {
            let choice = |choice: &document::Choice| Choice {
                weight: choice.weight,
                template: self.prose(choice.template),
            };
            choices.iter().map(choice).collect()
        };
        let filters = filters.iter().filter_map(|name| {
            Some(self.bare_call(syntax::Role::Filter.find(name)?, Location::of(name)))
        });
        Body::Text {
            choices,
            filters: filters.collect(),
        }
    }

    fn map(&mut self, map: &'a document::Map) -> Map {
        let layout = match &map.layout {
            document::Layout::Square { width, height }
            | document::Layout::Hex { width, height } => Layout::Grid {
                is_hex: matches!(map.layout, document::Layout::Hex { .. }),
                width: width.value,
                height: height.value,
            },
            document::Layout::Graph { nodes, extra_edges } => Layout::Graph {
                nodes: self.closed_count(nodes),
                extra_edges: *extra_edges,
            },
        };
        let names = map.layout.place_names().iter();
        let place: Vec<_> = names.map(|it| self.scope.share(it, Role::Shared)).collect();
        self.shapes
            .extend(place.iter().map(|&variable| (variable, Shape::INT)));
        let cell = self.form(&map.cell, "cell");
        Map {
            span: map.span,
            layout,
            place,
            shape: self.shape(&cell),
            cell,
        }
    }

    fn node(&mut self, kind: ExprKind, location: Location) -> Expr {
        let id = ExprId(self.expressions);
        self.expressions += 1;
        if self.catalog.mentions.is_some() {
            self.mention_operands(&kind);
        }
        Expr {
            id,
            kind,
            location,
            is_parenthesized: false,
            is_via_parent: false,
        }
    }
}
