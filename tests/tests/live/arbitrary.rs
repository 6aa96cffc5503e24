//! Makes up catalogs. Most pass the checks, and most of their draws succeed.

use generator_core::SeededRng;
use generator_tests::{below, one_of};

/// Among them: letters that a change of case lengthens, and words that a grammar does.
const WORDS: &[&str] = &[
    "a",
    "a a a a",
    "child",
    "ce ami",
    "i zii",
    "ΐ",
    "ŉİ",
    "ɐß",
    "sauveur",
    "beau grec",
    "Herz",
    "x-y z",
    "ox",
    "12",
    "-3",
    "2.5",
    "",
    " a  e ",
    "madame",
    "capitão",
];
const LOCALES: &[&str] = &["en", "fr", "es", "de", "it", "pt"];

/// `$e` is any expression, `$n` a number, `$s` a sequence, `$p` an entry, `$t` a template.
const EXPRESSIONS: &[&str] = &[
    "$e ~ $e",
    "($e)|upper",
    "($e)|lower",
    "($e)|title",
    "($e)|capitalize",
    "($e)|trim",
    "($e)|elide",
    "($e)|plural",
    "($e)|article",
    "($e)|article('demonstrative', 'f', true)",
    "($e)|article('definite', 'm', case: 'genitive')",
    "($e)|agree('f', true, 'dative')",
    "$p|plural",
    "$p|agree('f', true)",
    "$p|agree('f')",
    "$p|article(plural: true)",
    "($e)|replace({a: $e, 'x-': 'ΐΐ'})",
    "($e)|slice($n, $n)",
    "($e)|slice(-2)",
    "($e)|first",
    "($e)|last",
    "($e)|default($e)",
    "($n > 2 ? $e : $e)",
    "(($e) ?: $e)",
    "$s|join($e)",
    "$s|join('', $e)",
    "$s|enumerate",
    "$s",
    "$s[0] ?? 0",
    "{k: $e, l: $e}.l",
    "$n",
    "$p",
    "$p.note ?? 0",
    "generate('helper', with: {word: $e})",
    "generate('pair').b",
    "generate('helper', with: {word: $p, times: $n})",
];
const LEAVES: &[&str] = &[
    "'$w'",
    "v",
    "w",
    "$p",
    "pick('made-up')",
    "generate('helper')",
    "state.mood",
    "null",
    "true",
];
const NUMBERS: &[&str] = &[
    "roll('1d4')",
    "between(0, 3)",
    "2",
    "-9",
    "pick('a').n",
    "($n + $n)",
    "($n - $n)",
    "($n * $n)",
    "($n // 2)",
    "($n % 4)",
    "($n / 3)",
    "($n)|abs",
    "(-($n))",
    "($e)|length",
    "roll(pick('a').dice)",
    "level",
    "($n * 999999999999)",
];
const SEQUENCES: &[&str] = &[
    "[$e, $e]",
    "pick('a', $n)",
    "pick('made-up', 2)",
    "generate('helper', between(0, 2))",
    "pick('a').tags.kind",
    "pick('list.b', 3)|slice(1)",
    "drops('list.b')",
];
const ENTRIES: &[&str] = &[
    "pick('a')",
    "deal('list.b')",
    "pick('list.' ~ pick('which'))",
    "pick(pick('a').next)",
];
const TEMPLATES: &[&str] = &[
    "{{ $e }}",
    "{{ $e }}",
    "$w {{ $e }}$t",
    "{% set v = $e %}$t{{ v }}",
    "{% set v, w = w, $e %}$t",
    "{% set w %} $t {% endset %}{{ w|upper }}",
    "{% if $n > 1 %}$t{% else %}$t{% endif %}{{ v }}",
    "{% if $n > 1 %}{% set w = $e %}{% endif %}{{ w }}",
    "{% apply upper|elide %}$t{% endapply %}",
    "{% for k, v in $s %}{{ k }}$t{{ loop.index }}{% else %}$t{% endfor %}{{ w }}",
    "{% for x in $s %}{{ w }}{% set w = x ~ $e %}{% endfor %}",
];

/// `{{`, `$w` and the rest stand as they do above.
const CATALOG: &str = r#"
locale: $l
lists:
  a:
    - { text: "$w", n: $d, dice: 1d$d, next: list.b, plural: "$w $w", tags: { kind: ["$w", k] } }
    - { text: "$w$w", n: -$d, dice: "$d$d", next: a, weight: $d, f: "$w$w", tags: { kind: k } }
  list.b:
    - { text: "$w", note: "$w $w", chance: 1/$d }
    - { text: "$w $w", fp: "$w $w $w", chance: always }
  list.c: [{ text: "$w$w$w", note: 1.25 }]
  which: [b, c]
  made-up: { markov: { order: 1, min_length: 1, max_length: $d, allow_entries: true }, entries: [aɐa, "a$w"] }
generators:
  helper:
    inputs: { word: { type: text, default: "$w" }, times: { type: int, default: $d } }
    templates: ["{{ word|plural }}{{ times }}", { template: "$w", weight: $d }]
  pair: { fields: { a: { pick: a }, b: "{{ a|upper }}$w" } }
  it:
    inputs: { level: { type: int, default: $d } }
    state: { mood: { start: calm, values: [calm, stormy] } }
    vars: { v: "$w", w: { pick: a } }
    templates: "$t"
"#;

/// The choices from which a catalog is made. An edit changes one of them.
#[derive(Clone)]
pub struct Recipe(Vec<usize>);

impl Recipe {
    pub fn new(rng: &mut SeededRng) -> Self {
        Self((0..400).map(|_| below(rng, 1 << 16)).collect())
    }

    pub fn edited(&self, rng: &mut SeededRng) -> Self {
        let mut edited = self.clone();
        let used = self.write().1.min(self.0.len());
        edited.0[below(rng, used)] += one_of(rng, &[1, 2, 3]);
        edited
    }

    pub fn yaml(&self) -> String {
        self.write().0
    }

    fn write(&self) -> (String, usize) {
        let (mut yaml, mut used) = (String::new(), 0);
        self.expand(CATALOG, 0, &mut used, &mut yaml);
        (yaml, used)
    }

    fn expand(&self, pattern: &str, depth: usize, used: &mut usize, yaml: &mut String) {
        let mut parts = pattern.split('$');
        yaml.extend(parts.next());
        for part in parts {
            let (hole, rest) = part.split_at(1);
            let choices = match (hole, depth > 3) {
                ("w", _) => WORDS,
                ("l", _) => LOCALES,
                ("d", _) => &["1", "2", "4", "9"],
                ("p", _) => ENTRIES,
                ("s", _) => SEQUENCES,
                ("e", false) => EXPRESSIONS,
                ("e", true) => LEAVES,
                ("n", false) => NUMBERS,
                ("n", true) => &NUMBERS[..5],
                (_, false) => TEMPLATES,
                (_, true) => &TEMPLATES[..1],
            };
            let chosen = choices[self.0[*used % self.0.len()] % choices.len()];
            *used += 1;
            // Some stop early, so that a close bound is not hidden in a loose one.
            let deeper = 1 + self.0[(*used * 7) % self.0.len()] % 3;
            self.expand(chosen, depth + deeper, used, yaml);
            yaml.push_str(rest);
        }
    }
}
