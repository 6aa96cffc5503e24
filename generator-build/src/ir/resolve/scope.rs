//! Twig's scoping: which variable a name stands for at each point of a generator.

use std::collections::HashMap;

use crate::ir::{LoopId, Moment, Role, Variable, VariableId};

#[derive(Clone, Copy)]
pub(super) enum Binding {
    Variable(VariableId),
    /// `loop`, and how many layers lie outside that loop.
    Loop {
        id: LoopId,
        outer_layers: usize,
    },
    State(Moment),
}

pub(super) type Layer<'a> = HashMap<&'a str, Binding>;

#[derive(Default)]
pub(super) struct Scope<'a> {
    pub variables: Vec<Variable>,
    /// What the generator's templates share.
    shared: Layer<'a>,
    /// The current template's own variables, then one layer for each loop.
    pub layers: Vec<Layer<'a>>,
}

impl<'a> Scope<'a> {
    /// A variable that no name stands for yet.
    pub fn declare(&mut self, name: &str, role: Role) -> VariableId {
        let name = name.into();
        self.variables.push(Variable { name, role });
        VariableId(self.variables.len() - 1)
    }

    /// A variable that every later template sees.
    pub fn share(&mut self, name: &'a str, role: Role) -> VariableId {
        let variable = self.declare(name, role);
        self.shared.insert(name, Binding::Variable(variable));
        variable
    }

    pub fn share_state(&mut self) {
        for moment in [Moment::Previous, Moment::Current] {
            self.shared.insert(moment.name(), Binding::State(moment));
        }
    }

    /// What the generator itself defines under `name`.
    pub fn declared(&self, name: &str) -> Option<Binding> {
        let is_hidden = |role: &Role| matches!(role, Role::Passed | Role::Reserved);
        match *self.shared.get(name)? {
            Binding::Variable(id) if is_hidden(&self.variables[id.0].role) => None,
            binding => Some(binding),
        }
    }

    /// What the current template, or a loop in it, has made of `name`.
    pub fn local(&self, name: &str) -> Option<Binding> {
        let mut layers = self.layers.iter().rev();
        layers.find_map(|layer| layer.get(name)).copied()
    }

    /// The variable that a `set` of `name` assigns. It never leaves its template.
    pub fn assigned(&mut self, name: &'a str) -> VariableId {
        if let Some(Binding::Variable(variable)) = self.local(name) {
            return variable;
        }
        let variable = self.declare(name, Role::Local);
        self.layers[0].insert(name, Binding::Variable(variable));
        variable
    }

    /// Each name that may be read here, and what it stands for. A name may come again, hidden.
    pub fn visible(&self) -> impl Iterator<Item = (&'a str, Binding)> {
        let layers = self.layers.iter().rev().chain([&self.shared]);
        layers.flatten().map(|(&name, &binding)| (name, binding))
    }

    /// What `name` stands for, within the outermost `layers`.
    pub fn find(&mut self, name: &'a str, layers: usize) -> Binding {
        let visible = self.layers.iter().take(layers).rev();
        let found = visible.chain([&self.shared]).find_map(|it| it.get(name));
        found.copied().unwrap_or_else(|| {
            let role = match name {
                "loop" | "state" | "previous" => Role::Reserved,
                _ => Role::Passed,
            };
            Binding::Variable(self.share(name, role))
        })
    }
}
