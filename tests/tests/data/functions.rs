//! Arrow functions, and the filters of whole sequences.

use generator_core::seeded;
use generator_tests::catalog;

fn render(template: &str) -> Result<String, String> {
    let yaml = format!(
        "lists: {{ l: [a, b] }}\ngenerators:\n  t: {{ templates: {template:?} }}\n  echo: {{ templates: '{{{{ n }}}}', inputs: {{ n: int }} }}"
    );
    let drawn = catalog(&yaml).generator("t").unwrap().draw(&mut seeded(""));
    drawn
        .map(|text| text.to_string())
        .map_err(|error| error.to_string())
}

#[test]
fn they_give_what_twig_gives() {
    for (template, expected) in [
        ("{{ [1, 5, 9]|filter(n => n > 2)|join('+') }}", "5+9"),
        ("{{ [1, 5]|map((n, i) => n * 10 + i)|join(' ') }}", "10 51"),
        (
            "{% for k, v in {a: 1, b: 2}|filter((v, k) => k != 'a') %}{{ k }}{{ v }}{% endfor %}",
            "b2",
        ),
        (
            "{% set n = 2 %}{{ [1, 3]|map(m => [m, 4]|filter(n => n > m)|sum + n)|join(' ') }} {{ n }}",
            "6 6 2",
        ),
        (
            "{{ ([1, 5] has some n => n > 4) ? 'y' : 'n' }}{{ ([1, 5] has every n => n > 4) ? 'y' : 'n' }}",
            "yn",
        ),
        (
            "{{ ([] has some n => true) ? 'y' : 'n' }}{{ ([] has every n => false) ? 'y' : 'n' }}",
            "ny",
        ),
        (
            "{{ min(3, 1, 2) }} {{ max([3, 7]) }} {{ max({a: 1, b: 2}) }} {{ min('b', 'a') }}",
            "1 7 2 a",
        ),
        ("{{ [1, '2', 0.5]|sum }} {{ []|sum }}", "3.5 0"),
    ] {
        assert_eq!(render(template).as_deref(), Ok(expected), "{template}");
    }
    assert!(
        render("{{ min([]) }}")
            .unwrap_err()
            .contains("an empty sequence has no least")
    );
}

#[test]
fn the_arguments_beside_times_draw_once() {
    let text =
        render("{{ generate('echo', times: 5, with: {n: roll('d1000000')})|join(' ') }}").unwrap();
    let numbers: Vec<_> = text.split(' ').collect();
    assert_eq!(numbers, [numbers[0]; 5]);
    assert_eq!(
        render("{{ pick('l', times: 5)|length }} {{ pick('l', times: 0)|length }}").unwrap(),
        "5 0"
    );
}

#[test]
fn a_huge_count_meets_a_limit() {
    assert!(
        render("{{ pick('l', times: 9000000000000)|length }}")
            .unwrap_err()
            .contains("limit")
    );
}

const GRADED: &str = "
types: { grade: { values: [plain, fine, best] } }
lists:
  ware:
    ids: true
    tags: { grade: grade }
    entries:
      - { id: cup, text: tin cup, tags: { grade: plain } }
      - { id: ring, text: ring, tags: { grade: fine } }
      - { id: crown, text: crown, tags: { grade: best } }
generators:
";

fn graded(generator: &str, given: generator_core::Value) -> String {
    let catalog = generator_tests::catalog(&format!("{GRADED}  g: {generator}"));
    let request = catalog.generator("g").unwrap().request().input("g", given);
    request
        .draw(&mut generator_core::seeded(""))
        .unwrap()
        .results()[0]
        .to_string()
}

#[test]
fn a_value_keeps_its_order_beside_a_literal() {
    for lesser in [
        "(g ?? 'plain')",
        "g|default('plain')",
        "(g ? g : 'plain')",
        "[g, 'plain']|first",
        "{a: g}.a",
    ] {
        let generator =
            format!("{{ inputs: {{ g: grade }}, templates: \"{{{{ {lesser} < 'best' }}}}\" }}");
        assert_eq!(graded(&generator, "fine".into()), "1", "{lesser}");
    }
    let optional = "{ inputs: { g: 'grade?' }, templates: \"{{ pick('ware', 3, where: it => it.grade >= (g ?? 'plain'))|length }}\" }";
    assert_eq!(graded(optional, "fine".into()), "2");
}

#[test]
fn a_sequence_input_asks_for_any_of_its_values() {
    let generator = "{ inputs: { g: [grade] }, vars: { all: { pick: ware, count: 3, where: { grade: '{{ g }}' } } }, templates: '{{ all|length }}' }";
    assert_eq!(
        graded(
            generator,
            generator_core::Value::Sequence(vec!["plain".into(), "best".into()])
        ),
        "2"
    );
}

#[test]
fn not_takes_an_id_or_a_text() {
    let generator = "{ inputs: { g: grade }, result: { pick: ware, count: 3, not: [cup, crown] } }";
    assert_eq!(graded(generator, "fine".into()), "ring");
}
