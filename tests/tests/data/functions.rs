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
