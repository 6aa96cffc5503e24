//! Writes well-typed templates and expressions over the variables in scope.

use crate::chooser::Chooser;
use crate::lists::THING_IDS;
use crate::patterns::{self, Patterns};
use crate::words::Language;
use crate::{Declared, Generator, Output, Parameter};

/// The longest chain of calls, which keeps a draw far from its limits.
const MAX_CALL_DEPTH: usize = 2;

/// What an expression may be used as. An `Int` may be a text that holds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Text,
    Place,
    Name,
    Int,
    Float,
    Bool,
    Creature,
    Thing,
    Quality,
    Sequence,
    Mapping,
}

impl Type {
    fn patterns(self) -> &'static Patterns {
        match self {
            Self::Text => &patterns::TEXT,
            Self::Place => &patterns::PLACE,
            Self::Name => &patterns::NAME,
            Self::Int => &patterns::INT,
            Self::Float => &patterns::FLOAT,
            Self::Bool => &patterns::BOOL,
            Self::Creature => &patterns::CREATURE,
            Self::Thing => &patterns::THING,
            Self::Quality => &patterns::QUALITY,
            Self::Sequence => &patterns::SEQUENCE,
            Self::Mapping => &patterns::MAPPING,
        }
    }

    fn serves_as(self, wanted: Self) -> bool {
        let is_text = matches!(
            self,
            Self::Place | Self::Name | Self::Creature | Self::Thing | Self::Quality
        );
        self == wanted || (wanted == Self::Text && is_text)
    }
}

pub struct Writer<'a> {
    pub chooser: &'a mut Chooser,
    pub language: &'static Language,
    pub is_common: bool,
    /// What can be read here, such as `v1` or `state.day`.
    pub scope: Vec<(String, Type)>,
    pub call_depth: usize,
    earlier: &'a [Generator],
    names_made: usize,
}

impl<'a> Writer<'a> {
    pub fn new(
        chooser: &'a mut Chooser,
        language: &'static Language,
        earlier: &'a [Generator],
    ) -> Self {
        Self {
            is_common: !chooser.one_in(6),
            chooser,
            language,
            scope: Vec::new(),
            call_depth: 0,
            earlier,
            names_made: 0,
        }
    }

    pub fn new_name(&mut self, stem: &str) -> String {
        self.names_made += 1;
        format!("{stem}{}", self.names_made)
    }

    /// A whole template, or the body of a tag. What it sets ends with it.
    pub fn template(&mut self, depth: usize) -> String {
        let outer = self.scope.len();
        let mut text = String::new();
        for _ in 0..self.chooser.between(1, 1 + depth) {
            text += &self.statement(depth);
            text += self.gap();
        }
        text += &self.print();
        // People read what they set.
        for (name, holds) in self.scope.split_off(outer) {
            if text.matches(&name).count() == 1 && !self.chooser.one_in(8) {
                let filter = if holds == Type::Mapping { "|join" } else { "" };
                text += &[" {{ ", &name, filter, " }}"].concat();
            }
        }
        text
    }

    /// A template that prints one value.
    pub fn printed(&mut self, wanted: Type) -> String {
        let value = self.value(wanted);
        match wanted {
            Type::Bool => format!("{{{{ ({value}) ? 'true' : 'false' }}}}"),
            _ => format!("{{{{ {value} }}}}"),
        }
    }

    fn gap(&mut self) -> &'static str {
        if self.chooser.one_in(8) {
            let odd = ["  ", "\n", " \t", "\u{a0}", " {# aside #} ", "-", "'"];
            return self.chooser.one_of(&odd);
        }
        self.chooser.one_of(&[" ", " ", " ", " ", ", ", ". ", ""])
    }

    fn print(&mut self) -> String {
        let wanted = match self.chooser.between(0, 19) {
            0..13 => Type::Text,
            13..17 => Type::Int,
            17 => Type::Float,
            18 => Type::Sequence,
            _ => Type::Bool,
        };
        let variable = self.variable(wanted).filter(|_| self.chooser.one_in(4));
        let value = variable.unwrap_or_else(|| self.value(wanted));
        match self.chooser.between(0, 24) {
            0 => format!("{{{{- {value} }}}}"),
            1 => format!("{{{{ {value} -}}}} "),
            _ => format!("{{{{ {value} }}}}"),
        }
    }

    fn statement(&mut self, depth: usize) -> String {
        let kinds = if depth == 0 { 10 } else { 17 };
        let inner = depth.saturating_sub(1);
        match self.chooser.between(0, kinds) {
            0..3 => self.fill("$prose", 0),
            3..5 => format!("{} {}", self.fill("$prose", 0), self.print()),
            5..7 => self.print(),
            7..10 => self.set(),
            10 => self.set_again(),
            11..14 => self.branch(inner),
            14..16 => self.repeat(inner),
            16 => {
                let (body, name) = (self.template(inner), self.new_name("part"));
                self.scope.push((name.clone(), Type::Text));
                format!("{{% set {name} %}}{body}{{% endset %}}")
            }
            _ => {
                let filters = ["$case", "elide", "elide|upper_first", "trim"];
                let filters = self.chooser.one_of(&filters);
                let (filters, body) = (self.fill(filters, 0), self.template(inner));
                format!("{{% apply {filters} %}}{body}{{% endapply %}}")
            }
        }
    }

    fn set(&mut self) -> String {
        use Type::{Bool, Creature, Float, Int, Mapping, Place, Quality, Sequence, Text, Thing};
        let types = [
            Creature, Creature, Thing, Quality, Int, Int, Text, Place, Bool, Float, Sequence,
            Mapping,
        ];
        let count = if self.chooser.one_in(8) { 2 } else { 1 };
        let types = self.chooser.several(count, &types);
        let values: Vec<_> = types.iter().map(|&it| self.value(it)).collect();
        let names: Vec<_> = types.iter().map(|_| self.new_name("v")).collect();
        let tag = format!("{{% set {} = {} %}}", names.join(", "), values.join(", "));
        self.scope.extend(names.into_iter().zip(types));
        tag
    }

    /// Inside a branch or a loop, this makes a variable's value depend on the path taken.
    fn set_again(&mut self) -> String {
        let is_plain = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric());
        // A plain text in the place of a `name` input could not be agreed with.
        let variables = self
            .scope
            .iter()
            .filter(|(name, holds)| is_plain(name) && *holds != Type::Name);
        match self.chooser.among(variables.cloned()) {
            Some((name, wanted)) => format!("{{% set {name} = {} %}}", self.value(wanted)),
            None => self.set(),
        }
    }

    fn branch(&mut self, depth: usize) -> String {
        let truthy = [Type::Bool, Type::Bool, Type::Bool, Type::Text, Type::Int];
        let wanted = self.chooser.one_of(&truthy);
        let (test, body) = (self.value(wanted), self.template(depth));
        let mut parts = vec![format!("{{% if {test} %}}{body}")];
        if self.chooser.one_in(4) {
            let (test, body) = (self.value(Type::Bool), self.template(depth));
            parts.push(format!("{{% elseif {test} %}}{body}"));
        }
        if self.chooser.one_in(2) {
            parts.push(format!("{{% else %}}{}", self.template(depth)));
        }
        parts.concat() + "{% endif %}"
    }

    fn repeat(&mut self, depth: usize) -> String {
        let outer = self.scope.len();
        let (mut names, item) = (String::new(), self.new_name("item"));
        let (over, item_type) = match self.chooser.between(0, 3) {
            0 => ("pick('$language.creature', $count)", Type::Creature),
            1 => ("$mapping", Type::Int),
            _ => ("$sequence", Type::Text),
        };
        let over = self.fill(over, 1);
        if item_type == Type::Int {
            let key = self.new_name("key");
            names = format!("{key}, ");
            self.scope.push((key, Type::Text));
        }
        names += &item;
        let counter = ["index", "index0", "revindex", "length"];
        let counter = format!("loop.{}", self.chooser.one_of(&counter));
        self.scope.push((item.clone(), item_type));
        self.scope.push((counter, Type::Int));
        self.scope.push(("loop.first".into(), Type::Bool));
        let body = self.template(depth);
        self.scope.truncate(outer);
        let end = self.chooser.one_of(&[
            " ",
            "{{ loop.last ? '.' : ', ' }}",
            "{% if not loop.last %}; {% endif %}",
            " {% else %}nothing",
        ]);
        format!("{{% for {names} in {over} %}}{{{{ {item} }}}} {body}{end}{{% endfor %}}")
    }

    /// An expression that stands alone.
    pub fn value(&mut self, wanted: Type) -> String {
        let depth = self.chooser.one_of(&[0, 1, 1, 1, 2, 2, 3]);
        without_outer_parentheses(&self.expression(wanted, depth)).into()
    }

    fn variable(&mut self, wanted: Type) -> Option<String> {
        let fitting = self.scope.iter().filter(|(_, it)| it.serves_as(wanted));
        self.chooser.among(fitting.map(|(name, _)| name)).cloned()
    }

    fn expression(&mut self, wanted: Type, depth: usize) -> String {
        if self.chooser.between(0, 3 + 2 * depth) < 3 - depth.min(2)
            && let Some(variable) = self.variable(wanted)
        {
            return variable;
        }
        let patterns = wanted.patterns();
        let choices = if depth == 0 || patterns.nested.is_empty() {
            patterns.leaves
        } else if !self.is_common && !patterns.rare.is_empty() && self.chooser.one_in(4) {
            patterns.rare
        } else {
            patterns.nested
        };
        let pattern = self.chooser.one_of(choices);
        self.fill(pattern, depth.saturating_sub(1))
    }

    /// The pattern, with its holes filled by expressions nested at most `depth` deep.
    pub fn fill(&mut self, pattern: &str, depth: usize) -> String {
        let mut parts = pattern.split('$');
        let mut text: String = parts.next().into_iter().collect();
        for part in parts {
            let end = part.find(|c: char| !c.is_ascii_lowercase());
            let (hole, rest) = part.split_at(end.unwrap_or(part.len()));
            text += &self.hole(hole, depth);
            text += rest;
        }
        text
    }

    fn hole(&mut self, hole: &str, depth: usize) -> String {
        if let Some(choices) = patterns::choices(hole) {
            let pattern = self.chooser.one_of(choices);
            return self.fill(pattern, depth);
        }
        let wanted = match hole {
            "text" => Type::Text,
            "place" => Type::Place,
            "int" => Type::Int,
            "float" => Type::Float,
            "bool" => Type::Bool,
            "creature" => Type::Creature,
            "thing" => Type::Thing,
            "quality" => Type::Quality,
            "sequence" => Type::Sequence,
            "mapping" => Type::Mapping,
            "language" => return self.language.code.into(),
            "word" => return self.chooser.one_of(self.language.nouns).0.into(),
            "adjective" => return self.chooser.one_of(self.language.adjectives).0.into(),
            "prose" => return self.chooser.one_of(self.language.prose).into(),
            "variable" => return self.variable(Type::Text).unwrap_or("1 + 1".into()),
            "agreeable" => return self.agreeable(),
            "call" => return self.call(),
            "calls" => return self.calls(),
            _ => panic!("a pattern has the unknown hole `{hole}`"),
        };
        let depth = self.chooser.between(depth.saturating_sub(1), depth);
        self.expression(wanted, depth)
    }

    fn agreeable(&mut self) -> String {
        let names = self.scope.iter().filter(|(_, it)| *it == Type::Name);
        let name = self.chooser.among(names.map(|(name, _)| name.clone()));
        name.unwrap_or_else(|| self.fill("$noun", 0))
    }

    /// An earlier generator that this one may call.
    pub fn callee(&mut self, fits: impl Fn(&Output) -> bool) -> Option<&'a Generator> {
        let callees = self.earlier.iter().filter(|it| {
            fits(&it.output) && it.call_depth < MAX_CALL_DEPTH && (it.is_common || !self.is_common)
        });
        let callee = self.chooser.among(callees)?;
        self.call_depth = self.call_depth.max(callee.call_depth + 1);
        Some(callee)
    }

    /// The inputs that a call passes: the required ones, and some of the others.
    pub fn passed(&mut self, callee: &'a Generator) -> Vec<&'a Parameter> {
        let inputs = callee.inputs.iter();
        inputs
            .filter(|input| !input.is_optional || self.chooser.one_in(2))
            .collect()
    }

    /// A template for an input, in a field's `with:`.
    pub fn argument_template(&mut self, input: &Parameter) -> String {
        match input.declared {
            Declared::Entry(_) => self.chooser.one_of(THING_IDS).into(),
            _ => self.printed(input.used_as),
        }
    }

    fn with(&mut self, callee: &'a Generator) -> String {
        let mut pairs = Vec::new();
        for input in self.passed(callee) {
            let value = match &input.declared {
                Declared::Entry(list) => format!("pick('{list}')"),
                _ => self.expression(input.used_as, 0),
            };
            pairs.push(format!("{}: {value}", input.name));
        }
        if callee.inputs.is_empty() && self.chooser.one_in(3) {
            pairs.push(self.fill("title: $text", 0));
        }
        if pairs.is_empty() {
            return String::new();
        }
        format!(", with: {{{}}}", pairs.join(", "))
    }

    fn call(&mut self) -> String {
        let Some(callee) = self.callee(|output| !matches!(output, Output::Map)) else {
            return self.expression(Type::Text, 0);
        };
        let call = format!("generate('{}'{})", callee.name, self.with(callee));
        let Output::Record(fields) = &callee.output else {
            return call;
        };
        match self.chooser.one_of(fields) {
            (field, Type::Sequence) => format!("{call}.{field}|join(' ')"),
            (field, _) => format!("{call}.{field}"),
        }
    }

    fn calls(&mut self) -> String {
        let Some(callee) = self.callee(|output| matches!(output, Output::Text)) else {
            return self.expression(Type::Sequence, 0);
        };
        let count = self.fill("$count", 0);
        format!("generate('{}', {count}{})", callee.name, self.with(callee))
    }
}

fn without_outer_parentheses(expression: &str) -> &str {
    let inner = expression.strip_prefix('(');
    let Some(inner) = inner.and_then(|rest| rest.strip_suffix(')')) else {
        return expression;
    };
    let mut depth = 0;
    for c in inner.chars() {
        depth += i32::from(c == '(') - i32::from(c == ')');
        if depth < 0 {
            return expression;
        }
    }
    inner
}
