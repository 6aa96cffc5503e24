//! Gives each variable a slot in its generator's frame.

use std::collections::HashMap;

/// What a name stands for.
#[derive(Clone, Copy)]
pub(super) enum Binding {
    Slot(u32),
    /// `loop`: its first slot, and how many layers lie outside it.
    Loop {
        slots: u32,
        outer_layers: usize,
    },
    /// `state` or `previous`: the slot of the first value.
    State(u32),
}

pub(super) type Layer<'a> = HashMap<&'a str, Binding>;

#[derive(Default)]
pub(super) struct Scope<'a> {
    /// What the generator's templates share.
    shared: Layer<'a>,
    /// The current template's own variables, then one layer for each loop.
    pub layers: Vec<Layer<'a>>,
    /// What a caller may pass: the inputs, and any name read before it is defined.
    pub passed: Vec<(&'a str, u32)>,
    pub slots: u32,
    /// Runs of slots that the current template uses, and runs that earlier ones left.
    used: Vec<(u32, u32)>,
    free: HashMap<u32, Vec<u32>>,
}

impl<'a> Scope<'a> {
    /// `count` slots that last as long as the frame.
    pub fn reserve(&mut self, count: u32) -> u32 {
        let first = self.slots;
        self.slots = first.saturating_add(count);
        first
    }

    /// `count` slots that last until the template ends.
    pub fn borrow(&mut self, count: u32) -> u32 {
        let reused = self.free.get_mut(&count).and_then(Vec::pop);
        let first = reused.unwrap_or_else(|| self.reserve(count));
        self.used.push((first, count));
        first
    }

    pub fn share(&mut self, name: &'a str, binding: Binding) {
        self.shared.insert(name, binding);
    }

    pub fn start_template(&mut self) {
        self.layers.push(Layer::new());
    }

    pub fn end_template(&mut self) {
        self.layers.clear();
        for (first, count) in self.used.drain(..) {
            self.free.entry(count).or_default().push(first);
        }
    }

    /// What the current template, or a loop in it, has made of `name`.
    pub fn local(&self, name: &str) -> Option<Binding> {
        self.layers
            .iter()
            .rev()
            .find_map(|layer| layer.get(name))
            .copied()
    }

    /// A slot that only the current template can assign.
    pub fn add_local(&mut self, name: &'a str) -> u32 {
        let slot = self.borrow(1);
        self.layers[0].insert(name, Binding::Slot(slot));
        slot
    }

    /// What `name` stands for, within the outermost `layers`.
    pub fn resolve(&mut self, name: &'a str, layers: usize) -> Binding {
        let visible = self.layers.iter().take(layers).rev();
        if let Some(&binding) = visible
            .chain([&self.shared])
            .find_map(|layer| layer.get(name))
        {
            return binding;
        }
        let slot = self.reserve(1);
        if !matches!(name, "loop" | "state" | "previous") {
            self.passed.push((name, slot));
        }
        self.share(name, Binding::Slot(slot));
        Binding::Slot(slot)
    }

    /// The slot of an input.
    pub fn add_input(&mut self, name: &'a str) -> u32 {
        let slot = self.reserve(1);
        self.passed.push((name, slot));
        self.share(name, Binding::Slot(slot));
        slot
    }
}
