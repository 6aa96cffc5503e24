//! Builds the IR from the documents and their syntax trees. It reports nothing: the checks do.

mod draw;
mod expression;
mod form;
mod scope;
mod statement;

use std::collections::HashMap;
use std::rc::Rc;

use generator_core::__private::dice::Compiled;

use super::{
    Body, Call, CallGraph, Choice, Expr, ExprId, ExprKind, Field, Function, Input, Layout,
    Location, Map, Moment, Program, Role, StateValue, VariableId,
};
use crate::document::{self, Documents, Generator, InputType};
use crate::syntax::{self, Templates};
use scope::Scope;

pub(crate) fn resolve(documents: &Documents, templates: &Templates) -> Program {
    let mut formulas = HashMap::new();
    let functions = documents.generators.iter().map(|generator| {
        let resolver = Resolver {
            documents,
            templates,
            formulas: &mut formulas,
            generator,
            scope: Scope::default(),
            state: Vec::new(),
            template: Location::of(&generator.header.name),
            expressions: 0,
            loops: 0,
        };
        resolver.function()
    });
    let functions: Vec<_> = functions.collect();
    Program {
        calls: CallGraph::new(&functions, documents.lists.len()),
        functions,
    }
}

/// Resolves one generator.
struct Resolver<'a, 'f> {
    documents: &'a Documents,
    templates: &'a Templates,
    /// Each formula of the catalog, compiled once.
    formulas: &'f mut HashMap<String, Option<Rc<Compiled>>>,
    generator: &'a Generator,
    scope: Scope<'a>,
    /// The previous and the current variable of each state value.
    state: Vec<[VariableId; 2]>,
    /// The template that is being resolved.
    template: Location,
    expressions: u32,
    loops: usize,
}

impl<'a> Resolver<'a, '_> {
    fn function(mut self) -> Function {
        let generator = self.generator;
        let inputs = generator.inputs.iter().map(|it| self.input(it)).collect();
        let state = self.state(&generator.state);
        let vars = self.fields(&generator.vars);
        let body = match &generator.body {
            document::Body::Templates { choices, filters } => self.text(choices, filters),
            document::Body::Fields(fields) => Body::Record(self.fields(fields)),
            document::Body::Map(map) => Body::Map(Box::new(self.map(map))),
            document::Body::Broken => Body::Invalid,
        };
        Function {
            variables: self.scope.variables,
            inputs,
            state,
            vars,
            body,
        }
    }

    fn input(&mut self, input: &'a document::Input) -> Input {
        Input {
            variable: self.scope.share(&input.name, Role::Input),
            list: match &input.kind {
                InputType::Entry(list) => self.documents.find_list(list).found(),
                InputType::Scalar(_) | InputType::Name => None,
            },
        }
    }

    fn state(&mut self, values: &'a [document::StateValue]) -> Vec<StateValue> {
        for (index, value) in values.iter().enumerate() {
            self.scope.share_state();
            let variables = [Moment::Previous, Moment::Current].map(|moment| {
                let name = format!("{}.{}", moment.name(), value.name);
                self.scope.declare(&name, Role::State(moment, index))
            });
            self.state.push(variables);
        }
        let values = values.iter().zip(self.state.clone());
        let resolved = values.map(|(value, [previous, current])| StateValue {
            previous,
            current,
            start: self.template(value.start),
            next: value.next.map(|next| self.template(next)),
        });
        resolved.collect()
    }

    /// Each sees those before it.
    fn fields(&mut self, fields: &'a [document::Field]) -> Vec<Field> {
        let resolved = fields.iter().map(|field| Field {
            name: field.name.clone(),
            value: self.form(&field.form, &field.name),
            variable: self.scope.share(&field.name, Role::Shared),
        });
        resolved.collect()
    }

    fn text(&mut self, choices: &[document::Choice], filters: &[document::Text]) -> Body {
        let choices = choices.iter().map(|choice| Choice {
            weight: choice.weight,
            template: self.template(choice.template),
        });
        let filters = filters.iter().filter_map(|name| {
            Some(Call {
                builtin: syntax::Role::Filter.find(name)?,
                location: Location::of(name),
                arguments: Vec::new(),
            })
        });
        Body::Text {
            choices: choices.collect(),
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
                nodes: self.count(nodes),
                extra_edges: *extra_edges,
            },
        };
        let names = map.layout.place_names().iter();
        let place = names.map(|it| self.scope.share(it, Role::Shared)).collect();
        Map {
            span: map.span,
            layout,
            place,
            cell: self.form(&map.cell, "cell"),
        }
    }

    fn node(&mut self, kind: ExprKind, location: Location) -> Expr {
        let id = ExprId(self.expressions);
        self.expressions += 1;
        Expr {
            id,
            kind,
            location,
            is_parenthesized: false,
            is_via_parent: false,
        }
    }
}
