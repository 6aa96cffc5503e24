use std::fmt::Write;

use generator_core::grammar::{Article, Grammar, Word};

use crate::{codes, loader, proven, tables};

const LISTS: &str = r#"
lists:
  cargo:
    - { text: rope, price: 2, dice: 1d4, ports: [Hull, Leith], next: short, plural: coils of rope }
    - { text: saffron, price: 400, dice: 2d6, ports: [Brest], next: long }
  name.elf: [Ael]
  name.orc: [Grishna]
  saga: [a very long entry that nothing below picks]
  folk: [elf, orc]
  odd: [ΐ]
  made-up: { markov: { max_length: 9 }, entries: [anna, nina, ninon, annie] }
generators:
  short: { templates: ab }
  long: { templates: abcdef }
  twice: { inputs: { word: text }, templates: "{{ word }}{{ word }}" }
  pair: { fields: { first: abc, second: "{{ first }}!" } }
  again: { templates: [a, "a{{ generate('again') }}"] }
  grid: { map: { layout: square, width: 3, height: 2, cell: "{{ x }}." } }
"#;

fn bound_of(keys: &str) -> Option<usize> {
    let yaml = format!("{LISTS}  it: {{ max_length: 1, {keys} }}");
    let bounds = proven(&loader(&yaml));
    assert_eq!(bounds.len(), 1, "{keys}");
    bounds[0]
}

#[test]
fn ordinary_templates_have_close_bounds() {
    for (template, bytes) in [
        ("  Crate   of {# what #} {{ pick('cargo') }} ", 16),
        ("{{ pick('cargo')|title }}", 7),
        ("{{ pick('cargo').price }}", 3),
        ("{{ pick('cargo').price * roll('3d6') - 1 }}", 4),
        ("{{ pick('cargo').ports }}", 12),
        ("{{ pick('cargo', 9)|join('/') }}", 15),
        ("{{ roll(pick('cargo').dice) }}", 2),
        ("{{ between(-5, 5) }}", 2),
        ("{{ pick('name.' ~ pick('folk')) }}", 7),
        ("{{ generate(pick('cargo').next) }}", 6),
        ("{{ generate('twice', with: {word: 'abc'}) }}", 6),
        ("{{ generate('pair').second }}", 4),
        ("{{ pick('made-up') }}", 9),
        ("{{ deal('cargo') }}", 7),
        ("{{ pick('odd')|upper }}", 6),
        ("{{ pick('cargo')|plural }}", 13),
        ("{{ pick('cargo')|replace({f: 'ph'}) }}", 14),
        ("{{ generate('again')|slice(0, 5) }}", 20),
        (
            "{% for c in pick('cargo', roll('1d2')) %}{{ loop.index }}{{ c }}{% endfor %}",
            16,
        ),
        (
            "{% for c in generate('grid').cells %}{{ c.value }}{% endfor %}",
            12,
        ),
        (
            "{% if roll('d2') > 1 %}{% set a = 'xy' %}{% else %}{% set a = 'xyz' %}{% endif %}{{ a }}",
            3,
        ),
        (
            "{% set n = 0 %}{% for c in [1, 2] %}{% set n = n + c %}{% endfor %}{{ n }}",
            21,
        ),
    ] {
        let keys = format!("templates: {template:?}");
        assert_eq!(bound_of(&keys), Some(bytes), "{template}");
    }
}

#[test]
fn inputs_and_state_are_whatever_fits_their_types() {
    for (keys, bytes) in [
        ("inputs: { a: int }", Some(20)),
        ("inputs: { a: float }", Some(21)),
        ("inputs: { a: { entry: cargo } }", Some(7)),
        ("inputs: { a: { type: text, default: x } }", None),
        ("inputs: { a: name }", None),
        ("state: { s: x }, vars: { a: '{{ state.s }}' }", Some(4096)),
        (
            "state: { s: { start: x, values: [x, xyz] } }, vars: { a: '{{ state.s }}' }",
            Some(3),
        ),
    ] {
        assert_eq!(
            bound_of(&format!("{keys}, templates: '{{{{ a }}}}'")),
            bytes,
            "{keys}"
        );
    }
}

#[test]
fn what_can_grow_for_ever_has_no_bound() {
    for template in [
        "{{ generate('again') }}",
        "{{ passed ?? 'x' }}",
        "{% set s = 'a' %}{% for n in [1, 2] %}{% set s = s ~ s %}{% endfor %}{{ s }}",
        "{{ generate('short', roll('1d6!')) }}",
    ] {
        assert_eq!(
            bound_of(&format!("templates: {template:?}")),
            None,
            "{template}"
        );
    }
}

#[test]
fn a_custom_grammar_has_no_bound() {
    struct Wordy;
    impl Grammar for Wordy {
        fn plural(&self, noun: &Word<'_>, out: &mut String) {
            out.push_str(&noun.text().repeat(99));
        }
        fn article(&self, noun: &Word<'_>, _: Article, out: &mut String) {
            self.plural(noun, out);
        }
    }
    let yaml = "{ generator: it, max_length: 1, templates: \"{{ 'ab'|plural }}\" }";
    assert_eq!(proven(&loader(yaml)), [Some(5)]);
    assert_eq!(proven(&loader(yaml).grammar("en", &Wordy)), [None]);
}

#[test]
fn max_length_holds_each_text_field_and_each_cell() {
    let fields = "fields: { a: abc, n: { roll: d100 }, b: x, c: { generate: long } }";
    let yaml = format!("{LISTS}  it: {{ max_length: 1, {fields} }}");
    let mut bounds = proven(&loader(&yaml));
    bounds.sort_unstable();
    assert_eq!(bounds, [Some(3), Some(6)]);
    let map = "map: { layout: hex, width: 20, height: 2, cell: '{{ q }}' }";
    assert_eq!(bound_of(map), Some(3));
}

#[test]
fn max_length_must_have_a_text_to_hold() {
    let report = loader("{ generator: it, max_length: 9, fields: { n: { roll: d6 } } }").check();
    assert_eq!(codes(report.findings()), ["bad-value"]);
}

#[test]
fn another_mistake_is_not_also_too_long() {
    let yaml = "{ generator: it, max_length: 9, templates: \"{{ pick('nothing') }}\" }";
    assert_eq!(codes(loader(yaml).check().findings()), ["unknown-list"]);
}

#[test]
fn constants_cover_every_language() {
    const CRATE: Option<usize> = tables::CRATE.max_length();
    assert_eq!(CRATE, Some("Caisse de cordage".len()));
    assert_eq!(tables::HAIL.max_length(), None);
    assert_eq!(tables::Ship::NAME_MAX_LENGTH, Some("La Mouette".len()));
    assert_eq!(tables::Ship::LABEL_MAX_LENGTH, CRATE);
}

#[test]
fn a_long_chain_of_calls_takes_no_stack_and_each_is_followed_once() {
    const CALLS: usize = 4000;
    let mut yaml = String::from("generators:\n  g0: { templates: x }\n");
    for index in 1..=CALLS {
        let call = format!("{{{{ generate('g{}') }}}}", index - 1);
        let limit = if index == CALLS {
            "max_length: 1, "
        } else {
            ""
        };
        writeln!(
            yaml,
            "  g{index}: {{ {limit}templates: [x, \"x{call}\", \"{call}\"] }}"
        )
        .unwrap();
    }
    assert_eq!(proven(&loader(&yaml)), [Some(CALLS + 1)]);
    let catalog = loader(&yaml.replace("max_length: 1, ", "")).load().unwrap();
    let [a, b] = ["g3999", "g4000"].map(|name| catalog.generator(name).unwrap().fingerprint());
    assert_ne!(a, b);
}
