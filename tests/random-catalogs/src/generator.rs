//! Writes one generator: its inputs, state, variables and body.

use crate::chooser::Chooser;
use crate::template::{Type, Writer};
use crate::words::{LANGUAGES, PLACES, quoted};
use crate::{Declared, Generator, Output, Parameter};

/// A generator that may call the `earlier` ones, and its YAML.
pub fn write(chooser: &mut Chooser, earlier: &[Generator]) -> (Generator, String) {
    let language = match chooser.between(0, 9) {
        0..5 => &LANGUAGES[0],
        5..8 => &LANGUAGES[1],
        _ => &LANGUAGES[chooser.between(2, LANGUAGES.len() - 1)],
    };
    let name = format!("g{}", earlier.len());
    let mut definition = Definition {
        lines: vec![format!("  {name}:")],
        writer: Writer::new(chooser, language, earlier),
    };
    let locale = definition.writer.chooser.one_of(language.locales);
    if locale != "en" {
        definition.lines.push(format!("    locale: {locale}"));
    }
    let inputs = definition.sometimes("inputs", Definition::input);
    let state = definition.sometimes("state", Definition::state_value);
    definition.sometimes("vars", |it| it.field("var"));
    let output = definition.body();
    let generator = Generator {
        name,
        inputs,
        state,
        is_common: definition.writer.is_common,
        language: language.code,
        output,
        call_depth: definition.writer.call_depth,
    };
    (generator, definition.lines.join("\n") + "\n")
}

struct Definition<'a> {
    lines: Vec<String>,
    writer: Writer<'a>,
}

impl Definition<'_> {
    /// A section of a few items, which one generator in three has.
    fn sometimes<T>(&mut self, section: &str, item: impl Fn(&mut Self) -> T) -> Vec<T> {
        if !self.writer.chooser.one_in(3) {
            return Vec::new();
        }
        self.section(section, item)
    }

    fn section<T>(&mut self, section: &str, item: impl Fn(&mut Self) -> T) -> Vec<T> {
        self.lines.push(format!("    {section}:"));
        let count = self.writer.chooser.between(1, 4);
        (0..count).map(|_| item(self)).collect()
    }

    fn input(&mut self) -> Parameter {
        let list = format!("{}.thing", self.writer.language.code);
        let entry = format!("{{ entry: {list} }}");
        let (written, declared, used_as, default) = self.writer.chooser.one_of(&[
            ("text", Declared::Text, Type::Text, Some("an old friend")),
            ("text", Declared::Text, Type::Place, Some("coast")),
            ("int", Declared::Int, Type::Int, Some("3")),
            ("int", Declared::Int, Type::Int, Some("-1")),
            ("float", Declared::Float, Type::Float, Some("0.75")),
            ("bool", Declared::Bool, Type::Bool, Some("false")),
            ("name", Declared::Name, Type::Name, Some("Le Borgne")),
            (entry.as_str(), Declared::Entry(list), Type::Thing, None),
        ]);
        let name = self.writer.new_name("input");
        let default = default.filter(|_| self.writer.chooser.one_in(2));
        self.lines.push(match default {
            Some(default) => format!("      {name}: {{ type: {written}, default: {default} }}"),
            None => format!("      {name}: {written}"),
        });
        self.writer.scope.push((name.clone(), used_as));
        Parameter {
            name,
            declared,
            is_optional: default.is_some(),
            used_as,
        }
    }

    fn state_value(&mut self) -> Parameter {
        let values = format!(", values: [{}]", PLACES.join(", "));
        let (written, declared, used_as, start) = self.writer.chooser.one_of(&[
            ("", Declared::Text, Type::Int, "$digit"),
            ("", Declared::Text, Type::Int, "0"),
            ("", Declared::Text, Type::Place, "$anyplace"),
            ("", Declared::Text, Type::Text, "$word"),
            (", type: int", Declared::Int, Type::Int, "$digit"),
            (", type: int", Declared::Int, Type::Int, "0"),
            (", type: float", Declared::Float, Type::Float, "0.5"),
            (", type: bool", Declared::Bool, Type::Bool, "false"),
            (&values, Declared::Values(PLACES), Type::Place, "$anyplace"),
        ]);
        let name = self.writer.new_name("value");
        let literal = self.writer.fill(start, 0);
        let start = if self.writer.chooser.one_in(3) {
            self.writer.printed(used_as)
        } else {
            literal.clone()
        };
        let own = format!("state.{name}");
        let next = if self.writer.chooser.one_in(4) {
            String::new()
        } else {
            format!(", next: {}", quoted(&self.next(&own, used_as)))
        };
        self.lines.push(match (written, next.as_str()) {
            ("", "") => format!("      {name}: {}", quoted(&start)),
            _ => format!(
                "      {name}: {{ start: {}{next}{written} }}",
                quoted(&start)
            ),
        });
        let previous = match used_as {
            Type::Bool => format!("(previous.{name} ?? false)"),
            _ if self.writer.chooser.one_in(2) => format!("(previous.{name} ?? '{literal}')"),
            _ => format!("previous.{name}|default({own})"),
        };
        let readable = [own.clone(), own, previous];
        self.writer.scope.extend(readable.map(|it| (it, used_as)));
        Parameter {
            name,
            declared,
            is_optional: true,
            used_as,
        }
    }

    /// A value never multiplies or repeats itself, so a long run stays within the limits.
    fn next(&mut self, own: &str, used_as: Type) -> String {
        let patterns: &[&str] = match used_as {
            Type::Int => &[
                "{{ OWN + 1 }}",
                "{{ OWN - roll('$dice') }}",
                "{{ (OWN + $int) % 12 }}",
                "{{ $bool ? OWN + 1 : 0 }}",
                "{% set moved = OWN + between(-1, 1) %}{{ moved < 1 ? 1 : (moved > 9 ? 9 : moved) }}",
                "{% if OWN >= 6 %} 1 {% else %} {{ OWN + 1 }} {% endif %}",
            ],
            Type::Place => &[
                "{{ $place }}",
                "{{ $bool ? OWN : $place }}",
                "{{ pick('place', not: OWN) }}",
                "{{ pick('$language.creature', where: {place: OWN}).lair }}",
                "{{ {forest: 'hills', hills: 'marsh', marsh: 'coast', coast: 'forest'}[OWN] }}",
            ],
            Type::Float => &["{{ OWN / 2 + $digit }}", "{{ OWN + 0.25 }}"],
            Type::Bool => &[
                "{{ OWN ? 'false' : 'true' }}",
                "{{ $bool ? 'true' : 'false' }}",
            ],
            _ => &["{{ $bool ? OWN : $noun }}", "{{ $quality }} {{ $noun }}"],
        };
        let pattern = self.writer.chooser.one_of(patterns);
        self.writer.fill(pattern, 1).replace("OWN", own)
    }

    fn body(&mut self) -> Output {
        if !self.writer.is_common && self.writer.chooser.one_in(5) {
            self.map();
            Output::Map
        } else if self.writer.chooser.one_in(3) {
            let fields = self.section("fields", |it| it.field("field"));
            Output::Record(fields.concat())
        } else {
            self.templates();
            Output::Text
        }
    }

    fn templates(&mut self) {
        let count = self.writer.chooser.one_of(&[1, 1, 1, 2, 3]);
        self.lines.push("    templates:".into());
        for _ in 0..count {
            let depth = self.writer.chooser.one_of(&[0, 1, 1, 2]);
            let template = self.writer.template(depth);
            let template = quoted(&self.with_unread(template));
            self.lines.push(match self.writer.chooser.between(0, 5) {
                weight @ 4.. => format!("      - {{ template: {template}, weight: {weight} }}"),
                _ => format!("      - {template}"),
            });
        }
        if self.writer.chooser.one_in(3) {
            let filters = ["$case", "elide", "elide, upper_first", "trim, $case"];
            let filters = self.writer.chooser.one_of(&filters);
            let filters = self.writer.fill(filters, 0);
            self.lines.push(format!("    filters: [{filters}]"));
        }
        if !self.writer.is_common && self.writer.chooser.one_in(4) {
            let block = self.writer.chooser.one_of(&["rude", "[ogres, cleo]"]);
            self.lines.push(format!("    block: {block}"));
        }
    }

    /// The template, and after it some of the inputs, values and variables that it does not read.
    fn with_unread(&mut self, mut template: String) -> String {
        for (path, _) in &self.writer.scope {
            if !template.contains(path) && self.writer.chooser.one_in(3) {
                template += &[" {{ ", path, " }}"].concat();
            }
        }
        template
    }

    fn map(&mut self) {
        let (layout, coordinates) = self.writer.chooser.one_of(&[
            ("square, width: 3, height: 2", ["x", "y"]),
            ("hex, width: 2, height: 3", ["q", "row"]),
            ("graph, nodes: d3 + 1, extra_edges: 1", ["index", "count"]),
        ]);
        let coordinates = coordinates.map(|name| (name.into(), Type::Int));
        self.writer.scope.extend(coordinates);
        let (cell, _) = self.form();
        self.lines
            .push(format!("    map: {{ layout: {layout}, cell: {cell} }}"));
    }

    /// A field or a variable. Gives the paths that can then be read.
    fn field(&mut self, stem: &str) -> Vec<(String, Type)> {
        let (form, members) = self.form();
        let name = self.writer.new_name(stem);
        self.lines.push(format!("      {name}: {form}"));
        let paths = members.iter();
        let paths: Vec<_> = paths
            .map(|(member, it)| (format!("{name}{member}"), *it))
            .collect();
        self.writer.scope.extend(paths.clone());
        paths
    }

    /// A field's form, and what to put after its name to read it: nothing, or a record's `.field`.
    fn form(&mut self) -> (String, Vec<(String, Type)>) {
        let writer = &mut self.writer;
        let (form, holds) = match writer.chooser.between(0, 15) {
            0..4 => (quoted(&writer.template(1)), Type::Text),
            4..7 => {
                let holds = writer.chooser.one_of(&[Type::Text, Type::Int, Type::Place]);
                (quoted(&writer.printed(holds)), holds)
            }
            7..9 => {
                let (name, holds) = writer.chooser.one_of(&[
                    ("int", Type::Int),
                    ("int", Type::Int),
                    ("float", Type::Float),
                    ("bool", Type::Bool),
                ]);
                let template = quoted(&writer.printed(holds));
                (format!("{{ template: {template}, type: {name} }}"), holds)
            }
            9..14 => {
                let (pattern, holds) = writer.chooser.one_of(ROLLS_AND_PICKS);
                let mut form = writer.fill(pattern, 0);
                for (mark, wanted) in [("INT", Type::Int), ("PLACE", Type::Place)] {
                    if pattern.contains(mark) {
                        form = form.replace(mark, &quoted(&writer.printed(wanted)));
                    }
                }
                (form, holds)
            }
            _ => return self.generate_form(),
        };
        (form, vec![(String::new(), holds)])
    }

    fn generate_form(&mut self) -> (String, Vec<(String, Type)>) {
        let writer = &mut self.writer;
        let Some(callee) = writer.callee(|output| !matches!(output, Output::Map)) else {
            return self.form();
        };
        let mut keys = vec![format!("generate: {}", callee.name)];
        let mut with = Vec::new();
        for input in writer.passed(callee) {
            let template = quoted(&writer.argument_template(input));
            with.push(format!("{}: {template}", input.name));
        }
        if !with.is_empty() {
            keys.push(format!("with: {{ {} }}", with.join(", ")));
        }
        let members = match &callee.output {
            Output::Record(fields) => fields
                .iter()
                .map(|(field, it)| (format!(".{field}"), *it))
                .collect(),
            _ if writer.chooser.one_in(3) => {
                keys.push(format!("count: {}", writer.chooser.one_of(&["2", "d3"])));
                vec![(String::new(), Type::Sequence)]
            }
            _ => vec![(String::new(), Type::Text)],
        };
        (format!("{{ {} }}", keys.join(", ")), members)
    }
}

/// `INT` and `PLACE` stand for quoted templates.
#[rustfmt::skip]
const ROLLS_AND_PICKS: &[(&str, Type)] = &[
    ("{ roll: \"$dice\" }", Type::Int),
    ("{ roll: \"$dice\" }", Type::Int),
    ("{ roll: \"2d6 + @bonus\", with: { bonus: INT } }", Type::Int),
    ("{ pick: $language.creature }", Type::Creature),
    ("{ pick: $language.creature, where: { size: $size } }", Type::Creature),
    ("{ pick: $language.creature, where: { place: PLACE } }", Type::Creature),
    ("{ pick: $language.creature, count: d3, where: { place: [hills, $anyplace] } }", Type::Sequence),
    ("{ pick: $language.thing }", Type::Thing),
    ("{ pick: $language.quality }", Type::Quality),
    ("{ pick: $language.quality, count: 2 }", Type::Sequence),
    ("{ pick: place }", Type::Place),
    ("{ pick: reaction }", Type::Text),
];
