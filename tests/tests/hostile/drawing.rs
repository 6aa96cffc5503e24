//! The limits of a draw, at their defaults.

use generator_build::Loader;
use generator_core::{Error, Limits, seeded};

use crate::{assert_names, assert_trips, capped, failure, generator, load, looped, template};

const MOST: i64 = i64::MAX;

/// A template that sets `v` to a text of 2 to the power of `doublings` bytes.
fn long_text(doublings: usize) -> String {
    "{% set v = given %}".to_owned() + &"{% set v = v ~ v %}".repeat(doublings)
}

fn failed_request(yaml: &str, count: usize, is_unique: bool) -> Error {
    let catalog = load(yaml);
    let request = catalog.generator("t").unwrap().request().count(count);
    let request = if is_unique { request.unique() } else { request };
    request.draw(&mut seeded("t")).err().unwrap()
}

#[test]
fn a_generator_that_calls_itself() {
    capped(|| assert_trips(&template("{{ generate('t') if given }}"), "depth"));
}

#[test]
fn loops_inside_loops() {
    capped(|| assert_trips(&template(&looped(60, "")), "steps_per_result"));
}

#[test]
fn a_very_long_flat_expression() {
    capped(|| {
        for (link, limit) in [
            (" ~ v", "text_length"),
            ("|lower", "steps_per_result"),
            (" and v == v", "steps_per_result"),
        ] {
            let text = format!("{}{{{{ v{} }}}}", long_text(10), link.repeat(30_000));
            assert_trips(&template(&text), limit);
        }
    });
}

#[test]
fn a_text_that_doubles() {
    capped(|| {
        for doubled in [
            "{% set v = v ~ v %}",
            "{% set v %}{{ v }}{{ v }}{% endset %}",
            "{% set v = [v, v]|join %}",
            "{% set v = v|replace({x: v ~ v}) %}",
        ] {
            let text = long_text(0) + &looped(2, doubled) + "{{ v }}";
            assert_trips(&template(&text), "text_length");
        }
    });
}

#[test]
fn a_value_that_doubles_or_deepens() {
    capped(|| {
        for (next, limit) in [
            ("[v, v]", "memory_per_request"),
            ("{a: v, b: v}", "memory_per_request"),
            ("[v]", "nesting"),
        ] {
            let text = long_text(0) + &looped(2, &format!("{{% set v = {next} %}}"));
            assert_trips(&template(&text), limit);
        }
    });
}

#[test]
fn many_values_in_one_result() {
    capped(|| {
        let wide = format!("{{% set v = [{}] %}}", "i,".repeat(1000));
        assert_trips(&template(&looped(4, &wide)), "memory_per_result");
    });
}

#[test]
fn a_huge_map() {
    capped(|| {
        for size in ["1000d2 * 1000", "2000 + d2, extra_edges: 1000000"] {
            let map = format!("map: {{ layout: graph, cell: x, nodes: {size} }}");
            assert_trips(&generator(&map), "map_size");
        }
    });
}

#[test]
fn a_map_of_large_cells() {
    capped(|| {
        let cell = "x".repeat(500_000) + "{{ row }}";
        let map = format!("map: {{ layout: hex, width: 1000, height: 1000, cell: '{cell}' }}");
        assert_trips(&generator(&map), "memory_per_request");
    });
}

#[test]
fn a_million_large_results() {
    capped(|| {
        let yaml = template(&"x".repeat(500_000));
        assert_names(
            &failed_request(&yaml, 1_000_000, false),
            "memory_per_request",
        );
    });
}

#[test]
fn a_million_records_of_small_fields() {
    capped(|| {
        let fields: Vec<_> = ('a'..='z').map(|name| format!("{name}: x")).collect();
        let yaml = format!(
            "generators:\n  t: {{ fields: {{ {} }} }}\n",
            fields.join(", ")
        );
        assert_names(
            &failed_request(&yaml, 1_000_000, false),
            "memory_per_request",
        );
    });
}

#[test]
fn huge_counts() {
    capped(|| {
        let word = "  word: { templates: x }\n";
        for count in [1_000_001, usize::MAX] {
            assert_names(&failed_request(&template(""), count, true), "results");
        }
        let call = template(&format!("{{{{ generate('word', {MOST}) }}}}"));
        assert_trips(&(call + word), "steps_per_result");
        let field = generator("fields: { all: { generate: word, count: 1000 * 1000 * d2 } }");
        assert_trips(&(field + word), "steps_per_result");
    });
}

#[test]
fn a_huge_count_of_invented_words() {
    capped(|| {
        let list = "lists: { m: { entries: [aabbccacba], markov: { order: 1, min_length: 12 } } }";
        let words = template(&format!("{{{{ pick('m', {MOST}) }}}}"));
        let catalog = Loader::new().text("m.yaml", words + list);
        let mut limits = Limits::new();
        limits.steps_per_result = 10_000;
        let error = failure(&catalog.limits(limits).load().unwrap());
        assert_names(&error, "steps_per_result");
    });
}

#[test]
fn endless_dice() {
    capped(|| {
        for (formula, words) in [
            ("d1000000000!>1", "10,000 dice"),
            ("d1000000000r>1", "10,000 dice"),
            ("(@n)d6", "10,000 dice"),
            ("d6!>=(@n / @n)", "would roll for ever"),
        ] {
            let text = format!("{{{{ roll('{formula}', with: {{n: 1000000000}}) }}}}");
            let message = failure(&load(&template(&text))).to_string();
            assert!(message.contains(words), "{message}");
        }
        let many = template(&looped(3, "{{ roll('10000d6') }}"));
        assert_trips(&many, "steps_per_result");
    });
}
