//! Seeded random catalogs, for comparing two ways of compiling or drawing.

mod chooser;
mod extreme;
mod generator;
mod lists;
mod patterns;
mod samples;
mod slips;
mod template;
mod words;

use std::collections::BTreeSet;

use crate::chooser::Chooser;
pub use crate::extreme::Extreme;
pub use crate::samples::Sample;
use crate::template::Type;

/// One YAML document, and what its generators take.
#[derive(Clone, Debug)]
pub struct Catalog {
    /// The document.
    pub yaml: String,
    /// Its generators, named `g0`, `g1` and so on. Each may call earlier ones.
    pub generators: Vec<Generator>,
}

/// A generator of a [`Catalog`].
#[derive(Clone, Debug)]
pub struct Generator {
    /// Its name.
    pub name: String,
    /// Its inputs, in written order.
    pub inputs: Vec<Parameter>,
    /// Its state values, in written order.
    pub state: Vec<Parameter>,
    /// Whether it keeps clear of `fresh`, `deal`, `drops`, `weight:`, `block`, Markov lists, maps
    /// and expressions that may fail.
    pub is_common: bool,
    language: &'static str,
    output: Output,
    call_depth: usize,
}

/// An input or a state value.
#[derive(Clone, Debug)]
pub struct Parameter {
    /// Its name, which is a Rust identifier too.
    pub name: String,
    /// The type that the document gives it.
    pub declared: Declared,
    /// Whether a draw may leave it out.
    pub is_optional: bool,
    /// What the templates take it for: an untyped value may be used as a number.
    used_as: Type,
}

/// The declared type of a [`Parameter`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Declared {
    /// `text`, or a state value with no type.
    Text,
    /// `int`.
    Int,
    /// `float`.
    Float,
    /// `bool`.
    Bool,
    /// `name`.
    Name,
    /// An entry of this list. A [`Sample`] gives its id.
    Entry(String),
    /// A state value with these `values`.
    Values(&'static [&'static str]),
}

#[derive(Clone, Debug)]
enum Output {
    Text,
    Record(Vec<(String, Type)>),
    Map,
}

impl Catalog {
    /// A catalog that compiles, perhaps with warnings.
    #[must_use]
    pub fn careful(seed: u64, generator_count: usize) -> Self {
        let mut chooser = Chooser::new(seed, "careful");
        let mut generators = Vec::new();
        let mut definitions = String::new();
        for _ in 0..generator_count {
            let (generator, definition) = generator::write(&mut chooser, &generators);
            generators.push(generator);
            definitions += &definition;
        }
        let languages: BTreeSet<_> = generators.iter().map(|it| it.language).collect();
        let lists = lists::write(&mut chooser, &languages);
        Self {
            yaml: format!("{lists}generators:\n{definitions}"),
            generators,
        }
    }

    /// The same with a `clamp` on each whole number that it takes. The release had none.
    #[must_use]
    pub fn clamped(mut self) -> Self {
        const CLAMPED: &str = "type: int, clamp: -2..9";
        let mut is_parameter = false;
        let lines = self.yaml.lines().map(|line| {
            if !line.starts_with("      ") {
                is_parameter = matches!(line, "    inputs:" | "    state:");
            }
            match line.strip_suffix(": int") {
                _ if !is_parameter => format!("{line}\n"),
                Some(name) => format!("{name}: {{ {CLAMPED} }}\n"),
                None => line.replace("type: int", CLAMPED) + "\n",
            }
        });
        self.yaml = lines.collect();
        self
    }

    /// Makes the generator called `name` infallible.
    pub fn mark_infallible(&mut self, name: &str) {
        let head = format!("\n  {name}:\n");
        self.yaml = self
            .yaml
            .replacen(&head, &format!("{head}    infallible: true\n"), 1);
    }

    /// A catalog with a few slips. Some fail the build, some are warned of, and some fail a draw.
    #[must_use]
    pub fn careless(seed: u64, generator_count: usize) -> Self {
        let mut chooser = Chooser::new(seed, "careless");
        let mut catalog = Self::careful(!seed, generator_count);
        for _ in 0..chooser.between(1, 2 + generator_count / 4) {
            slips::make_one(&mut chooser, &mut catalog.yaml);
        }
        catalog
    }
}
