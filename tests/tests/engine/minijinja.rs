//! Made-up templates give what MiniJinja gives, in the part of the language that the two share.

use generator_core::{SeededRng, seeded};
use generator_tests::{below, one_of};

struct Author(SeededRng);

impl Author {
    fn choose(&mut self, choices: &[&'static str]) -> &'static str {
        one_of(&mut self.0, choices)
    }

    /// Fills `N`, `T`, `B`, `S` and `K` with a number, a text, a boolean, a sequence or a block.
    fn write(&mut self, kind: char, depth: usize) -> String {
        let (leaves, branches): (&[&str], &[&str]) = match kind {
            'N' => (
                &["0", "1", "7", "12", "n"],
                &[
                    "(N + N)",
                    "(N - N * N)",
                    "(N // 3)",
                    "(N|abs % 5)",
                    "T|length",
                    "S|length",
                    "(-(N))",
                    "(N if B else N)",
                ],
            ),
            'T' => (
                &["'ash'", "' Elm  tree '", "''", "'érable'", "t"],
                &[
                    "(T ~ T)",
                    "(T ~ N)",
                    "T|upper",
                    "T|lower",
                    "T|trim",
                    "T|capitalize",
                    "S|join('-')",
                    "(T if B else T)",
                    "(T)[1:]",
                    "(T)[:2]",
                    "S|first",
                    "S|last",
                    "ghost|default(T)",
                    "{'k': T}['k']",
                ],
            ),
            'B' => (
                &["true", "false", "(ghost is defined)"],
                &[
                    "(N < N)",
                    "(N == N)",
                    "(T != T)",
                    "(B and B or B)",
                    "(not B)",
                    "(N is even)",
                    "(N is odd)",
                    "(T in S)",
                    "('e' not in T)",
                ],
            ),
            'S' => (&["['oak']", "['yew', 'ash']"], &["[T, T, T]", "[T]"]),
            _ => (
                &["word ", "  ", "x", "{# note #}"],
                &[
                    "{{ T }}",
                    "{{ N }}",
                    "KK",
                    "K {{- T -}} K",
                    "{% if B %}K{% elif B %}K{% else %}K{% endif %}",
                    "{% for t in S %}K{{ loop.index }}{{ loop.revindex0 }}{% if loop.last %}.{% endif %}{% endfor %}",
                    "{% set v = T %}{{ v }}K",
                    "{% set c %}K{% endset %}{{ c|length }}",
                    "{% filter upper %}K{% endfilter %}",
                    "K {%- if B -%} K {%- endif -%} K",
                ],
            ),
        };
        let is_leaf = depth == 0 || below(&mut self.0, 6) == 0;
        let shape = self.choose(if is_leaf { leaves } else { branches });
        if is_leaf {
            return shape.into();
        }
        let fill = |part: char| {
            if "NTBSK".contains(part) {
                self.write(part, depth - 1)
            } else {
                part.into()
            }
        };
        shape.chars().map(fill).collect()
    }
}

#[test]
fn agrees_with_minijinja() {
    let mut author = Author(seeded("two engines"));
    let peer = minijinja::Environment::new();
    for _ in 0..1500 {
        let template = format!(
            "{{% set n = 5 %}}{{% set t = 'Fir' %}}{}",
            author.write('K', 4)
        );
        let expected = peer.render_str(&template, ()).unwrap();
        let expected = expected
            .split_ascii_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        assert_eq!(crate::render(&template), Ok(expected), "{template}");
    }
}
