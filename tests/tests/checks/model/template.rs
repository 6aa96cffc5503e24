//! Random templates. Every branch can be reached, so that a mistake in one is a finding.

use super::document::LISTS;
use super::{Author, Kind};

impl Author {
    pub(super) fn block(&mut self, depth: usize) -> String {
        let outer = self.variables.len();
        let nodes: Vec<String> = (0..=self.below(2)).map(|_| self.node(depth)).collect();
        self.variables.truncate(outer);
        nodes.join(" ")
    }

    fn node(&mut self, depth: usize) -> String {
        if self.gamble() {
            return self.gambled();
        }
        let Some(inner) = depth.checked_sub(1) else {
            return format!("{{{{ {} }}}}", self.text(1));
        };
        match self.below(8) {
            0 => {
                let (first, second) = (self.condition(), self.condition());
                let (word, bodies) = (
                    self.any(&["elseif", "elif"]),
                    [(); 3].map(|()| self.block(inner)),
                );
                format!(
                    "{{% if {first} %}}{}{{%- {word} {second} ~%}}{}{{% else %}}{}{{% endif %}}",
                    bodies[0], bodies[1], bodies[2]
                )
            }
            1 => {
                let (name, entries) = (self.new_name(), self.entries());
                self.variables.push((name.clone(), Kind::Entry));
                let body = self.block(inner);
                self.variables.pop();
                format!(
                    "{{% for {name} in {entries} %}}{{{{ loop.index }}}}{body}{{% else %}}none{{% endfor %}}"
                )
            }
            2 => {
                let (name, kind) = (
                    self.new_name(),
                    self.any(&[Kind::Text, Kind::Number, Kind::Entry, Kind::Entries]),
                );
                let (value, shown) = (self.value(kind), self.shown(&name, kind));
                self.variables.push((name.clone(), kind));
                format!("{{% set {name} = {value} %}}{shown}")
            }
            3 => {
                let (name, body) = (self.new_name(), self.block(inner));
                self.variables.push((name.clone(), Kind::Text));
                format!("{{% set {name} %}}{body}{{% endset %}}{{{{ {name} }}}}")
            }
            4 => {
                let tag = self.any(&["apply", "filter"]);
                format!(
                    "{{% {tag} trim|title %}}{}{{% end{tag} %}}",
                    self.block(inner)
                )
            }
            5 => self.guarded(),
            6 => self.aside(),
            _ => format!("{{{{ {} }}}}", self.text(2)),
        }
    }

    /// Something that prints nothing of the catalog, or a mistake that needs no context.
    fn aside(&mut self) -> String {
        let right = self.any(&[
            "{# {{ ghost }} #}",
            "{% verbatim %}{{ ghost }}{% endverbatim %}",
            "{{ false ? ghost }}",
        ]);
        let (wrong, code) = self.any(&[
            ("{% set ^spare = 1 %}", "unused-variable"),
            ("{% ^include 'x' %}", "unknown-template-tag"),
            ("{{ 1 + ^}}", "template-syntax"),
            ("{{ ^‘x’ }}", "curly-quotes"),
            ("{{ 1 ^&& 2 }}", "unknown-operator"),
            ("{{ 1 ~ 2 ^+ 3 }}", "surprising-precedence"),
            ("{{ generate('^beast') }}", "list-as-generator"),
            ("{{ generate('^nobody') }}", "unknown-generator"),
        ]);
        self.or_wrong(right, wrong, code)
    }

    /// A read of what only some entries have, under a guard.
    fn guarded(&mut self) -> String {
        let (name, list) = (self.new_name(), self.any(&LISTS));
        let read = self.any(&[
            "{{ E.rare|default('no') }}",
            "{{ E['rare'] ?? 'no' }}",
            "{% if E.rare is defined %}{{ E.rare }}{% endif %}",
            "{{ E.rare is not defined or E.rare == 'yes' }}",
            "{{ 'odd' in E.tags.kind ? E.rare }}",
            "{{ E.rare if E.size < 1 else E }}",
            "{{ E.mood != 'd0' ? roll(E.mood) }}",
        ]);
        let read = self.or_wrong(read, "{{ E.^rare }}", "sometimes-missing-field");
        format!(
            "{{% set {name} = pick('{list}') %}}{}",
            read.replace('E', &name)
        )
    }

    /// Something that fails in some catalogs and not in others.
    fn gambled(&mut self) -> String {
        let (list, other, name) = (self.any(&LISTS), self.any(&LISTS), self.new_name());
        let filter = self.any(&[
            "",
            ", where: {zone: 'east'}",
            ", where: {kind: 'odd', zone: 'west'}",
            ", not: ['e1', 'e2']",
            ", where: {kind: 'plain'}, not: ['e1', 'e2']",
        ]);
        let read = self.any(&[
            "{{ E.rare }}",
            "{{ E.size > 1 ? E.rare }}",
            "{{ E.size == 1 or E.gender == 'f' ? E : E.rare }}",
            "{{ E.size != 1 and 'west' in E.tags.zone ? E.rare }}",
            "{{ roll(E.mood) }}",
            "{{ E.rare ?? roll(E.mood) }}",
            "{{ pick('OTHER', where: {kind: E.tags.kind, zone: 'east'}) }}",
            "{{ pick('OTHER', where: {zone: E.tags.zone|first}) }}",
            "{{ {m: 'he'}[E.gender] }}",
            "{{ ['a', 'b', 'c', 'd'][E.size] }}",
        ]);
        let read = read.replace("OTHER", other).replace('E', &name);
        format!("{{% set {name} = pick('{list}'{filter}) %}}{read}")
    }

    /// Prints a variable.
    pub(super) fn shown(&mut self, name: &str, kind: Kind) -> String {
        if kind == Kind::Record {
            return self.or_wrong(
                &format!("{{{{ {name}.title }}}}"),
                &format!("{{{{ ^{name} }}}}"),
                "unprintable",
            );
        }
        format!("{{{{ {name} }}}}")
    }

    fn value(&mut self, kind: Kind) -> String {
        match kind {
            Kind::Number => self.number(2),
            Kind::Entry => self.entry(),
            Kind::Entries => self.entries(),
            _ => self.text(2),
        }
    }

    /// It can be true and it can be false.
    fn condition(&mut self) -> String {
        match self.below(4) {
            0 => format!(
                "between(1, 4) is {}",
                self.or_wrong("divisible by(2)", "^lucky", "unknown-test")
            ),
            1 => format!("not (roll('d6') {} 3)", self.any(&["<", ">=", "==", "!="])),
            2 => format!(
                "{} ~ pick('word') {} 'a'",
                self.text(0),
                self.any(&["starts with", "ends with", "not in"])
            ),
            _ => "roll('d2') == 1 and (roll('d2') == 1 or ghost is defined)".to_owned(),
        }
    }

    fn text(&mut self, depth: usize) -> String {
        let Some(inner) = depth.checked_sub(1) else {
            return self.variable(Kind::Text).unwrap_or_else(|| {
                self.any(&[
                    "'owl'",
                    "pick('word')",
                    "deal('loot')",
                    "drops('loot')|join",
                    "pick('beast', 2, fresh: true, weight: 'size')|join",
                    "pick('wind', modifier: 1)",
                ])
                .to_owned()
            });
        };
        match self.below(10) {
            0 => format!("({} ~ {})", self.text(inner), self.number(inner)),
            1 => format!("\"a #{{{}}}\"", self.number(inner)),
            2 => format!(
                "({} ? {} : {})",
                self.condition(),
                self.text(inner),
                self.entry()
            ),
            3 => {
                let filter = self.any(&[
                    "capitalize",
                    "upper",
                    "lower",
                    "trim(side: 'left')",
                    "replace({o: '0'})",
                    "slice(0, 2)",
                    "last",
                    "elide",
                    "plural(2)",
                    "default('x')",
                ]);
                let filter = self.or_wrong(filter, "trim(^edge: 'left')", "wrong-arguments");
                format!("({} ~ 's')|{filter}", self.text(inner))
            }
            4 => format!(
                "{}|{}",
                self.entries(),
                self.any(&["join(', ', ' or ')", "enumerate", "slice(1)|join"])
            ),
            5 => format!(
                "{}|article('{}')",
                self.entry(),
                self.or_wrong("indefinite", "^some", "bad-article")
            ),
            6 => format!(
                "'grand'|agree({}, case: '{}')",
                self.entry(),
                self.or_wrong("dative", "^ablative", "bad-case")
            ),
            7 if let Some(call) = self.call(Kind::Text) => call,
            8 if let Some(record) = self.record() => format!(
                "{record}.{}",
                self.or_wrong("title", "^titel", "unknown-field")
            ),
            _ => format!("({}|upper ?: 'nothing')", self.entry()),
        }
    }

    pub(super) fn number(&mut self, depth: usize) -> String {
        let Some(inner) = depth.checked_sub(1) else {
            return self
                .variable(Kind::Number)
                .unwrap_or_else(|| self.any(&["3", "'2'", "-1"]).to_owned());
        };
        match self.below(9) {
            0 => format!(
                "({} {} {})",
                self.number(inner),
                self.any(&["+", "-", "*", "<=>"]),
                self.number(inner)
            ),
            1 => format!(
                "({} {} 2)|abs|round",
                self.number(inner),
                self.any(&["/", "//", "%", "**"])
            ),
            2 => format!(
                "{}.{}",
                self.entry(),
                self.or_wrong("size", "^sise", "unknown-field")
            ),
            3 => format!("roll({}.dice)", self.entry()),
            4 => {
                let roll = self.or_wrong("strike", "^stirke", "unknown-roll");
                format!(
                    "roll('{roll}', with: {{might: {}|length}})",
                    self.text(inner)
                )
            }
            5 => format!(
                "{}(1, 6)",
                self.or_wrong("between", "^rand", "unknown-function")
            ),
            6 if let Some(record) = self.record() => format!("{record}.worth"),
            7 if let Some(map) = self.call(Kind::Map) => format!("{map}.layout|length"),
            _ => self.number(0),
        }
    }

    fn entry(&mut self) -> String {
        if let Some(name) = self.variable(Kind::Entry) {
            return name;
        }
        match self.below(6) {
            0 => {
                let (list, tag) = (
                    self.any(&LISTS),
                    self.or_wrong("kind", "^knid", "unknown-tag"),
                );
                format!("pick('{list}', where: {{{tag}: 'plain'}})")
            }
            1 => {
                let (list, value) = (
                    self.any(&LISTS),
                    self.or_wrong("odd", "^old", "unknown-tag-value"),
                );
                format!("pick('{list}', where={{kind: ['plain', '{value}']}}, not: 'e1')")
            }
            2 => format!("(pick('{}', 2)|first)", self.list_name()),
            3 if let Some(record) = self.record() => format!("{record}.item"),
            _ => format!("pick('{}')", self.list_name()),
        }
    }

    fn entries(&mut self) -> String {
        match self.variable(Kind::Entries) {
            Some(name) => name,
            None if self.below(2) == 0 => format!("[{}, {}]", self.entry(), self.entry()),
            None => format!("pick('{}', between(0, 2))", self.list_name()),
        }
    }

    fn record(&mut self) -> Option<String> {
        self.variable(Kind::Record)
            .or_else(|| self.call(Kind::Record))
    }

    fn call(&mut self, gives: Kind) -> Option<String> {
        let callee = self.callee(gives)?;
        let name = &callee.name;
        Some(if callee.needs_level {
            self.or_wrong(
                &format!("generate('{name}', with: {{level: 2}})"),
                &format!("generate('^{name}')"),
                "missing-input",
            )
        } else {
            self.or_wrong(
                &format!("generate('{name}')"),
                &format!("pick('^{name}')"),
                "generator-as-list",
            )
        })
    }

    pub(super) fn list_name(&mut self) -> String {
        let list = self.any(&LISTS);
        self.or_wrong(list, "^baest", "unknown-list")
    }
}
