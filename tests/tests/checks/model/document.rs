//! The lists and the generators of a random catalog.

use std::fmt::Write;

use super::{Author, Care, Generator, Kind};

pub const LISTS: [&str; 2] = ["beast", "forêt.gem"];

const FIXED: &str = "  word:
    markov: { order: 1, allow_entries: true }
    entries: [Maren, Carel, Tobit]
  wind:
    dice: 2d4
    entries: [{ text: calm, roll: 2-4 }, { text: gale, roll: 5+ }]
  loot: [{ text: coin, chance: 1/2 }, { text: rag, chance: always }]
rolls:
  strike: d6 + @might
";

impl Author {
    pub(super) fn catalog(&mut self) -> String {
        let mut yaml = format!(
            "locale: {}\nlists:\n",
            self.any(&["en", "fr", "de", "es", "it", "pt"])
        );
        for list in LISTS {
            yaml += &self.list(list);
        }
        yaml += FIXED;
        yaml += "generators:\n";
        // A short catalog is more often right by luck.
        for number in 0..if self.care == Care::Careless { 2 } else { 4 } {
            yaml += &self.generator(format!("g{number}"));
        }
        yaml
    }

    /// Every entry has `size`, `dice`, `gender` and the tag `kind`. The first is the only one of
    /// kind `odd`, and has `rare`, which the second lacks. The rest is left to chance.
    fn list(&mut self, name: &str) -> String {
        let mut yaml = format!("  {name}:\n");
        for index in 0..3 + self.below(3) {
            let (kind, gender) = (
                if index == 0 { "odd" } else { "plain" },
                self.any(&["m", "f"]),
            );
            let (dice, mood) = (
                self.any(&["2d6", "d4 + 1", "3"]),
                self.any(&["d4", "d4", "d4", "d4", "d0"]),
            );
            let zone = self.any(&["east", "west", "[east, west]"]);
            let rare = if index == 0 || (index > 1 && self.below(2) == 0) {
                ", rare: yes"
            } else {
                ""
            };
            let weight = self.or_wrong("2", "^0", "bad-weight");
            writeln!(yaml, "    - {{ text: e{index}, weight: {weight}, size: {index}, dice: {dice}, mood: {mood}, gender: {gender}{rare}, tags: {{ kind: {kind}, zone: {zone} }} }}").unwrap();
        }
        yaml
    }

    fn generator(&mut self, name: String) -> String {
        self.variables.clear();
        self.calls_left = 2;
        let mut yaml = format!("  {name}:\n");
        let needs_level = self.below(4) == 0;
        if needs_level {
            yaml += "    inputs: { level: int }\n";
            self.variables.push(("level".to_owned(), Kind::Number));
        }
        let mut uses = String::new();
        if self.below(3) == 0 {
            let next = self.number(1);
            writeln!(
                yaml,
                "    state:\n      day:\n        start: '1'\n        type: int\n        next: {}",
                self.scalar(&format!("{{{{ previous.day + {next} }}}}"))
            )
            .unwrap();
            uses += &self.or_wrong("{{ state.day }}", "{{ state.^dya }}", "unknown-state");
            uses += &self.or_wrong(
                "{{ previous.day ?? 0 }}",
                "{{ previous.^day }}",
                "unguarded-previous",
            );
        }
        for index in 0..self.below(3) {
            let (variable, (form, kind)) = (self.new_name(), self.form());
            writeln!(
                yaml,
                "{}      {variable}: {form}",
                if index == 0 { "    vars:\n" } else { "" }
            )
            .unwrap();
            uses += &self.shown(&variable, kind);
            self.variables.push((variable, kind));
        }
        let gives = self.any(&[
            Kind::Text,
            Kind::Text,
            Kind::Record,
            Kind::Record,
            Kind::Map,
        ]);
        yaml += &self.body(gives, &uses);
        self.generators.push(Generator {
            name,
            gives,
            needs_level,
        });
        yaml
    }

    /// `uses` reads the generator's variables.
    fn body(&mut self, gives: Kind, uses: &str) -> String {
        if gives == Kind::Map {
            let (layout, place) = self.any(&[
                ("square, width: 2, height: 1", "x"),
                ("hex, width: 1, height: 2", "q"),
                ("graph, nodes: d2", "index"),
            ]);
            self.variables.push((place.to_owned(), Kind::Number));
            let cell = self.block(1) + uses;
            return format!(
                "    map:\n      layout: {}\n      cell: {}\n",
                layout.replace(", ", "\n      "),
                self.scalar(&cell)
            );
        }
        let first = self.block(2) + uses;
        if gives == Kind::Text {
            let (second, filter) = (
                self.block(1),
                self.or_wrong("upper_first", "^shout", "unknown-filter"),
            );
            let (first, second) = (self.scalar(&first), self.scalar(&second));
            return format!(
                "    filters: [{filter}]\n    templates:\n      - {first}\n      - weight: 2\n        template: {second}\n"
            );
        }
        let early = self.or_wrong("", "{{ ^worth }}", "used-too-early");
        let (title, list) = (self.scalar(&(first + &early)), self.list_name());
        format!(
            "    fields:\n      title: {title}\n      item: {{ pick: {list} }}\n      worth: {{ template: '{{{{ item.size * 2 }}}}', type: int }}\n"
        )
    }

    fn form(&mut self) -> (String, Kind) {
        match self.below(6) {
            0 => (
                format!(
                    "{{ pick: {}, where: {{ kind: {} }} }}",
                    self.any(&LISTS),
                    self.or_wrong("plain", "^plian", "empty-pick")
                ),
                Kind::Entry,
            ),
            1 => (
                format!(
                    "{{ pick: {}, count: {} }}",
                    self.any(&LISTS),
                    self.or_wrong("d3", "^9", "short-pick")
                ),
                Kind::Entries,
            ),
            2 => (
                format!(
                    "{{ roll: {} }}",
                    self.or_wrong("2d6", "2d6^kh3", "bad-dice")
                ),
                Kind::Number,
            ),
            3 if let Some(callee) = self.callee(Kind::Record) => (
                format!("{{ generate: {}, with: {{ level: '2' }} }}", callee.name),
                Kind::Record,
            ),
            _ => {
                let template = self.block(1);
                (self.scalar(&template), Kind::Text)
            }
        }
    }

    /// The template as a YAML scalar, in any style that fits it.
    fn scalar(&mut self, template: &str) -> String {
        match self.below(3) {
            0 => format!("'{}'", template.replace('\'', "''")),
            1 => format!("\"{}\"", template.replace('"', "\\\"")),
            _ => format!(
                ">-\n          {{# é #}} {}",
                template.replace("{%", "\n          {%")
            ),
        }
    }
}
