//! How well the checks foretell the failures of templates that were written with no care.

use generator_build::Loader;
use generator_core::{SeededRng, seeded};
use generator_tests::{below, one_of};

const LISTS: &str = "
lists:
  word: [ash, elm, oak, yew, fir]
  gear:
    - { text: axe, price: 6, bonus: 0, least: 1, most: 4, heft: 2.5, dice: d8 }
    - { text: bow, price: 9, bonus: 2, least: 2, most: 2, heft: 1, dice: 2d4 }
    - { text: mail, price: 30, bonus: -1, least: 3, most: 8, heft: 12, dice: d4 - 1 }
  ladder:
    dice: d6
    entries: [{ roll: 1-3, text: rat }, { roll: 4-6, text: wolf }, { roll: 7+, text: wyrm }]
generators:
  coin: { templates: [heads, tails] }
";

/// The codes that foretell a failure. The others only tell of a surprise.
const FAILURES: [&str; 3] = ["always-fails", "sometimes-fails", "bad-arithmetic"];

struct Writer {
    rng: SeededRng,
    /// The numeric variables that are set.
    numbers: Vec<&'static str>,
    has_sequence: bool,
}

impl Writer {
    fn one_of(&mut self, choices: &[&str]) -> String {
        one_of(&mut self.rng, choices).to_owned()
    }

    fn atom(&mut self) -> String {
        const DICE: [&str; 10] = [
            "d4", "d6", "d6 - 1", "2d6", "d20", "d100", "d1000", "d6!", "4d6kh3", "4dF",
        ];
        const FIELDS: [&str; 5] = ["e.price", "e.bonus", "e.least", "e.most", "e.heft"];
        match below(&mut self.rng, 12) {
            0..3 => self.one_of(&["0", "1", "1", "2", "2", "3", "4", "5", "10", "1.5"]),
            3..6 => format!("roll('{}')", self.one_of(&DICE)),
            6 => self.one_of(&["roll(e.dice)", "pick('gear').price", "e|length"]),
            7 | 8 => self.one_of(&FIELDS),
            _ if self.numbers.is_empty() => self.one_of(&["1", "2", "3"]),
            _ => one_of(&mut self.rng, &self.numbers).to_owned(),
        }
    }

    fn number(&mut self, depth: usize) -> String {
        let Some(depth) = depth.checked_sub(1) else {
            return self.atom();
        };
        let (a, b) = (self.number(depth), self.number(depth));
        match below(&mut self.rng, 16) {
            0..6 => self.atom(),
            6..11 => {
                let operator = self.one_of(&["+", "+", "-", "*", "/", "//", "%"]);
                format!("({a} {operator} {b})")
            }
            11 | 12 => format!("between({a}, {b})"),
            13 => format!("{a}|{}", self.one_of(&["abs", "round"])),
            14 => format!("({} ? {a} : {b})", self.condition()),
            _ => format!("{}|length", self.sequence(depth)),
        }
    }

    fn condition(&mut self) -> String {
        let (a, b) = (self.atom(), self.atom());
        format!("{a} {} {b}", self.one_of(&[">", "<", ">=", "==", "!="]))
    }

    fn sequence(&mut self, depth: usize) -> String {
        let count = self.number(depth);
        match below(&mut self.rng, 8) {
            0..3 if self.has_sequence => "all".to_owned(),
            0..5 => format!("pick('word', {count})"),
            5 => format!("pick('gear', {count})"),
            6 => format!("generate('coin', {})", self.atom()),
            _ => "['north', 'south', 'east', 'west']".to_owned(),
        }
    }

    fn piece(&mut self) -> String {
        match below(&mut self.rng, 12) {
            0..3 => format!("{{{{ {} }}}}", self.number(2)),
            3 | 4 => format!("{{{{ {}|join(', ') }}}}", self.sequence(1)),
            5 | 6 => format!("{{{{ {}[{}] }}}}", self.sequence(1), self.number(1)),
            7 => format!("{{{{ {}|first }}}}", self.sequence(1)),
            8 => format!("{{{{ pick('ladder', modifier: {}) }}}}", self.number(1)),
            9 => format!(
                "{{% if {} %}}{}{{% endif %}}",
                self.condition(),
                self.piece()
            ),
            10 => {
                let sequence = self.sequence(1);
                format!("{{% for it in {sequence} %}}{}{{% endfor %}}", self.piece())
            }
            _ => "{{ pick('word') }}".to_owned(),
        }
    }

    fn catalog(seed: usize) -> String {
        let mut writer = Self {
            rng: seeded(&format!("careless {seed}")),
            numbers: Vec::new(),
            has_sequence: false,
        };
        let mut pieces = Vec::new();
        for name in ["a", "b"].into_iter().take(below(&mut writer.rng, 3)) {
            pieces.push(format!("{{% set {name} = {} %}}", writer.number(1)));
            writer.numbers.push(name);
        }
        if below(&mut writer.rng, 4) == 0 {
            pieces.push(format!("{{% set all = {} %}}", writer.sequence(1)));
            writer.has_sequence = true;
        }
        let kind = writer.one_of(&["text", "text", "text", "text", "int", "float"]);
        if kind == "text" {
            pieces.extend((0..=below(&mut writer.rng, 2)).map(|_| writer.piece()));
        } else {
            let unit = writer.one_of(&["", "", "", "", " gp"]);
            pieces.push(format!("{{{{ {} }}}}{unit}", writer.number(2)));
        }
        let field = format!("{{ template: {:?}, type: {kind} }}", pieces.concat());
        let keys = "allow: [unused-variable], vars: { e: { pick: gear } }";
        format!("{LISTS}  it: {{ {keys}, fields: {{ it: {field} }} }}\n")
    }
}

#[derive(Debug, Default)]
struct Tally {
    refused: usize,
    clean: usize,
    /// The clean ones that fail within 100 draws, with their errors.
    missed: Vec<String>,
    /// Of a failure.
    warned: usize,
    /// The warned ones that get through 100 draws.
    lucky: usize,
    /// Those of them that get through 2,000 more.
    slandered: Vec<String>,
}

fn tally(catalogs: usize) -> Tally {
    let mut tally = Tally::default();
    for seed in 0..catalogs {
        let yaml = Writer::catalog(seed);
        let report = Loader::new().text("tables.yaml", &yaml).check();
        let codes: Vec<_> = report
            .findings()
            .iter()
            .map(generator_build::Finding::code)
            .collect();
        let Ok(catalog) = report.into_catalog() else {
            tally.refused += 1;
            continue;
        };
        let (generator, mut rng) = (catalog.generator("it").unwrap(), seeded("draws"));
        let mut failure = |draws| (0..draws).find_map(|_| generator.draw(&mut rng).err());
        let written = yaml.rsplit("template: ").next().unwrap().trim_end();
        if codes.is_empty() {
            tally.clean += 1;
            (tally.missed).extend(failure(100).map(|error| format!("{written}: {error}")));
        } else if codes.iter().any(|code| FAILURES.contains(code)) {
            tally.warned += 1;
            if failure(100).is_none() {
                tally.lucky += 1;
                let is_sound = failure(2_000).is_none();
                (tally.slandered).extend(is_sound.then(|| format!("{written}: {codes:?}")));
            }
        }
    }
    tally
}

fn assert_foretold(tally: &Tally) {
    assert!(tally.clean > tally.warned / 2, "{tally:#?}");
    assert!(tally.missed.len() * 200 < tally.clean, "{tally:#?}");
    assert!(tally.slandered.len() * 50 < tally.warned, "{tally:#?}");
}

#[test]
fn few_that_check_clean_fail_and_few_that_are_warned_of_do_not() {
    assert_foretold(&tally(600));
}

#[test]
#[ignore = "it takes minutes, and prints the figures of docs/checks.md"]
fn the_same_on_many() {
    let tally = tally(30_000);
    println!("{tally:#?}");
    println!(
        "{} missed, {} slandered",
        tally.missed.len(),
        tally.slandered.len()
    );
    assert_foretold(&tally);
}
