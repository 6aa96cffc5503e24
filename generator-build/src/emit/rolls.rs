//! The module `rolls`: each roll's handle, its `Vars`, its `Outcome` and its `Band`.

use std::collections::{HashMap, HashSet};

use super::code::{Code, put};
use super::types::OPTION;
use super::{Emitter, escape};
use crate::document::Roll;
use crate::rust_names::{ItemNames, Scope, snake};

/// The methods that an outcome already has, which a flag must not hide.
const OUTCOME_METHODS: &[&str] = &[
    "band",
    "clone",
    "degree",
    "deref",
    "dice",
    "effects",
    "eq",
    "faces",
    "flag",
    "flags",
    "fmt",
    "into",
    "is_success",
    "margin",
    "measure",
    "ne",
    "other_records",
    "record",
    "target",
    "to_owned",
    "to_string",
    "total",
    "variable",
    "word",
];

impl Emitter<'_> {
    pub(super) fn rolls(&self, code: &mut Code) {
        if self.documents.rolls.is_empty() {
            return;
        }
        code.item(None, "The named rolls.");
        code.line("pub mod rolls {");
        for (roll, names) in self.documents.rolls.iter().zip(&self.names.rolls) {
            let Some(names) = names else { continue };
            self.roll_handle(roll, names, code);
            code.item(
                None,
                format_args!("What the roll `{}` takes and gives.", roll.header.name),
            );
            put!(code, "pub mod {} {{", names.module);
            self.vars(roll, code);
            self.outcome(roll, code);
            code.line("}");
        }
        code.line("}");
    }

    fn roll_handle(
        &self,
        roll: &Roll,
        ItemNames {
            constant, module, ..
        }: &ItemNames,
        code: &mut Code,
    ) {
        let (runtime, private) = (self.core, &self.private);
        let formula = roll
            .formula
            .as_ref()
            .map_or("", |formula| formula.program().text());
        let formula = escape::quoted(&formula.split_whitespace().collect::<Vec<_>>().join(" "));
        let about = format!(
            "{}: {formula}. It takes [`Vars`](self::{module}::Vars).",
            self.origin("roll", &roll.header)
        );
        let (locale, name) = (&self.locales[0], escape::literal(&roll.header.name));
        code.item(roll.header.description.as_deref(), about);
        put!(
            code,
            "pub const {constant}: {runtime}::typed::Roll<super::Locale, self::{module}::Vars, self::{module}::Outcome> ="
        );
        put!(
            code,
            "    {private}::roll(super::Locale::{locale}, {name}, self::{module}::Outcome);"
        );
    }

    fn vars(&self, roll: &Roll, code: &mut Code) {
        let (runtime, private) = (self.core, &self.private);
        let slots = Slots::of(roll, runtime);
        code.item(
            None,
            format_args!("The variables of `{}`.", roll.header.name),
        );
        code.line("#[derive(Clone, Copy, Debug, PartialEq, Eq)]");
        code.line("pub struct Vars {");
        for slot in 0..slots.names.len() {
            put!(code, "slot_{slot}: {OPTION}<{runtime}::dice::Number>,");
        }
        put!(code, "opposed: {OPTION}<&'static str>,");
        code.line("}");

        code.gap();
        code.line("impl Vars {");
        slots.methods(roll, code);
        code.line("}");

        code.gap();
        code.line("#[automatically_derived]");
        put!(code, "impl {runtime}::dice::Variables for Vars {{");
        put!(
            code,
            "fn variable(&self, name: &str) -> {OPTION}<{runtime}::dice::Number> {{"
        );
        code.line("match name {");
        for (slot, name) in slots.names.iter().enumerate() {
            put!(code, "{} => self.slot_{slot},", escape::literal(name));
        }
        put!(code, "_ => {OPTION}::None,");
        (0..3).for_each(|_| code.line("}"));

        code.gap();
        code.line("#[automatically_derived]");
        put!(code, "impl {private}::Vars for Vars {{");
        put!(code, "fn opposed(&self) -> {OPTION}<&'static str> {{");
        code.line("self.opposed");
        (0..2).for_each(|_| code.line("}"));

        if slots.required.is_empty() {
            code.gap();
            code.line("#[automatically_derived]");
            code.line("impl ::core::default::Default for Vars {");
            code.line("fn default() -> Self {");
            code.line("Self::new()");
            (0..2).for_each(|_| code.line("}"));
        }
    }

    fn outcome(&self, roll: &Roll, code: &mut Code) {
        let (runtime, private, name) = (self.core, &self.private, &roll.header.name);
        code.item(
            None,
            format_args!("One outcome of `{name}`. It dereferences to what every outcome has."),
        );
        code.line("#[derive(Clone, Debug, PartialEq, Eq)]");
        put!(
            code,
            "pub struct Outcome(pub(super) {runtime}::dice::Outcome);"
        );
        code.gap();
        put!(code, "{private}::outcome!(Outcome);");

        code.gap();
        code.line("impl Outcome {");
        if roll.has_open_bands() {
            method("Its band.", "band(&self) -> Band", code);
            put!(
                code,
                "{private}::variant(self.0.band().unwrap_or_default())"
            );
            code.line("}");
        } else if !roll.bands.is_empty() {
            method(
                "Its band, unless it lies past them all.",
                &format!("band(&self) -> {OPTION}<Band>"),
                code,
            );
            code.line("self.0.band().and_then(Band::from_text)");
            code.line("}");
        }
        let mut scope = Scope::new(OUTCOME_METHODS);
        for flag in &roll.flags {
            let about = format!("Whether the flag {} is raised.", escape::quoted(&flag.name));
            method(
                &about,
                &format!("{}(&self) -> bool", scope.claim(snake(&flag.name))),
                code,
            );
            put!(
                code,
                "self.0.flag({}).unwrap_or_default()",
                escape::literal(&flag.name)
            );
            code.line("}");
        }
        code.line("}");

        if !roll.bands.is_empty() {
            code.item(None, format_args!("The bands of `{name}`."));
            let bands: Vec<&str> = roll.bands.iter().map(|band| band.name.as_str()).collect();
            self.text_enum("Band", &bands, code);
        }
    }
}

/// Opens a public method.
fn method(about: &str, signature: &str, code: &mut Code) {
    code.item(None, about);
    code.line("#[inline]");
    code.line("#[must_use]");
    put!(code, "pub fn {signature} {{");
}

/// Where a `Vars` holds each variable. They are members, since indexing would record a file's path.
struct Slots<'a> {
    core: &'a str,
    names: Vec<&'a str>,
    by_name: HashMap<&'a str, usize>,
    required: Vec<&'a str>,
    /// For each opposed target, the variables that it adds.
    opposed: Vec<Vec<&'a str>>,
}

impl<'a> Slots<'a> {
    fn of(roll: &'a Roll, core: &'a str) -> Self {
        let required = roll.required();
        let mut names = required.clone();
        names.extend(roll.defaults.iter().map(|default| default.name.as_str()));
        let known: HashSet<&str> = names.iter().copied().collect();
        let added = |formula| {
            roll.variables_of([formula])
                .into_iter()
                .filter(|name| !known.contains(name))
                .collect()
        };
        let opposed: Vec<Vec<&str>> = roll
            .opposed
            .iter()
            .map(|target| added(&target.value))
            .collect();
        let mut seen = HashSet::new();
        names.extend(opposed.iter().flatten().filter(|name| seen.insert(**name)));
        Self {
            core,
            by_name: names.iter().copied().zip(0..).collect(),
            names,
            required,
            opposed,
        }
    }

    fn methods(&self, roll: &Roll, code: &mut Code) {
        let (parameters, assignments) = self.passing(&self.required, "__vars");
        method(
            "Takes the required variables. The others keep their defaults.",
            &format!("new({parameters}) -> Self"),
            code,
        );
        let mutable = if assignments.is_empty() { "" } else { "mut " };
        put!(code, "let {mutable}__vars = Self {{");
        for slot in 0..self.names.len() {
            put!(code, "slot_{slot}: {OPTION}::None,");
        }
        put!(code, "opposed: {OPTION}::None,");
        code.line("};");
        finish(&assignments, "__vars", code);

        let mut scope = Scope::new(&["new", "default", "clone", "variable"]);
        for default in &roll.defaults {
            let (parameter, assignments) = self.passing(&[&default.name], "self");
            let about = format!(
                "Sets {}, whose default is {}.",
                escape::quoted(&default.name),
                default.value
            );
            method(
                &about,
                &format!(
                    "{}(mut self, {parameter}) -> Self",
                    scope.claim(snake(&default.name))
                ),
                code,
            );
            finish(&assignments, "self", code);
        }
        for (target, added) in roll.opposed.iter().zip(&self.opposed) {
            let (parameters, mut assignments) = self.passing(added, "self");
            assignments.push(format!(
                "self.opposed = {OPTION}::Some({});",
                escape::literal(&target.name)
            ));
            let name = scope.claim(snake(&format!("against {}", target.name)));
            let about = format!(
                "Replaces the target by the opposed target {}.",
                escape::quoted(&target.name)
            );
            let comma = if added.is_empty() { "" } else { ", " };
            method(
                &about,
                &format!("{name}(mut self{comma}{parameters}) -> Self"),
                code,
            );
            finish(&assignments, "self", code);
        }
    }

    /// A parameter list for `variables`, and the statements that store them in `holder`.
    fn passing(&self, variables: &[&str], holder: &str) -> (String, Vec<String>) {
        let mut scope = Scope::new(&[holder]);
        let pass = |variable: &&str| {
            let (name, slot) = (scope.claim(snake(variable)), self.by_name[variable]);
            (
                format!(
                    "{name}: impl ::core::convert::Into<{}::dice::Number>",
                    self.core
                ),
                format!(
                    "{holder}.slot_{slot} = {OPTION}::Some({}::__private::convert({name}));",
                    self.core
                ),
            )
        };
        let (parameters, assignments): (Vec<String>, Vec<String>) =
            variables.iter().map(pass).unzip();
        (parameters.join(", "), assignments)
    }
}

/// Ends a method that gives back `holder`.
fn finish(statements: &[String], holder: &str, code: &mut Code) {
    for line in statements.iter().map(String::as_str).chain([holder, "}"]) {
        code.line(line);
    }
}
