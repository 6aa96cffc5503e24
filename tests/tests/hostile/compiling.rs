//! The limits of the compiler.

use std::fs::File;

use generator_build::Loader;

use crate::{capped, generator, numbered, template};

/// Asserts that there is one error, and that it says `words`.
#[track_caller]
fn assert_refuses(loader: &Loader, words: &str) {
    let report = loader.check();
    let shown = report.to_string();
    assert_eq!(report.error_count(), 1, "{shown}");
    assert!(shown.contains(words), "{shown}");
    assert!(shown.len() < 2000, "the message has {} bytes", shown.len());
}

fn text(yaml: impl Into<String>) -> Loader {
    Loader::new().text("hostile.yaml", yaml)
}

#[test]
fn nested_aliases() {
    capped(|| {
        let sequences = numbered(40, |n| format!("x-{n}: &a{} [*a{n}, *a{n}]\n", n + 1));
        let merges = numbered(40, |n| {
            format!("x-{n}: &a{} {{<<: [*a{n}, *a{n}]}}\n", n + 1)
        });
        for levels in [sequences, merges] {
            let yaml = format!("x-first: &a0 {{k: v}}\n{levels}");
            assert_refuses(&text(yaml), "`alias_nodes` limit");
        }
    });
}

#[test]
fn deep_yaml() {
    capped(|| {
        let indented = numbered(500, |level| format!("{}k:\n", " ".repeat(level)));
        let flow = ["[", "{k: ", "- ", "? "].map(|opening| opening.repeat(100_000));
        for yaml in flow.into_iter().chain([indented]) {
            assert_refuses(&text(yaml), "`nesting` limit");
        }
    });
}

#[test]
fn deep_tags() {
    capped(|| {
        for (opening, closing) in [
            ("{% if given %}", "{% endif %}"),
            ("{% for i in [1] %}", "{% endfor %}"),
            ("{% apply upper %}", "{% endapply %}"),
            ("{% set v %}", "{% endset %}"),
        ] {
            let tags = opening.repeat(10_000) + &closing.repeat(10_000);
            assert_refuses(&text(template(&tags)), "`nesting` limit");
        }
    });
}

#[test]
fn deep_expressions() {
    capped(|| {
        for (opening, closing) in [
            ("(", ")"),
            ("[", "]"),
            ("{k: ", " }"),
            ("not ", ""),
            ("- ", ""),
            ("given[", "]"),
            ("given|default(", ")"),
            ("given ? ", " : 1"),
            ("\"#{ ", " }\""),
        ] {
            let [start, end] = [opening, closing].map(|part| part.repeat(10_000));
            let yaml = template(&format!("{{{{ {start}1{end} }}}}"));
            assert_refuses(&text(yaml), "`nesting` limit");
        }
    });
}

#[test]
fn a_flat_expression_too_long_to_hold() {
    capped(|| {
        let yaml = template(&format!("{{{{ 1{} }}}}", "~1".repeat(1_300_000)));
        assert_refuses(&text(yaml), "more than 2500000 words and signs");
    });
}

#[test]
fn a_file_over_64_mib() {
    capped(|| {
        let file = tempfile::NamedTempFile::new().unwrap();
        for size in [(64 << 20) + 1, 4 << 30] {
            File::set_len(file.as_file(), size).unwrap();
            assert_refuses(&Loader::new().path(&file), "`file_bytes` limit");
        }
        assert_refuses(&text("#".repeat((64 << 20) + 1)), "`file_bytes` limit");
    });
}

#[test]
fn aliases_of_a_long_template() {
    capped(|| {
        // Reaching the default limit takes long unoptimised.
        let limits = generator_tests::compile_limits(|limits| limits.memory = 32 << 20);
        let anchor = format!("x-long: &long '{{{{ 1{} }}}}'\n", "~1".repeat(5000));
        let yaml = anchor + &generator(&format!("templates: [{}]", "*long,".repeat(1000)));
        assert_refuses(&text(yaml).compile_limits(limits), "`memory` limit");
    });
}

#[test]
fn aliases_in_many_files() {
    capped(|| {
        let entries = numbered(1000, |n| format!("w{n},"));
        let file = |file| {
            let lists = numbered(990, |n| format!("l{file}-{n}: *words,"));
            format!("x-words: &words [{entries}]\nlists: {{ {lists} }}")
        };
        let loader = (0..30).fold(Loader::new(), |loader, n| {
            loader.text(format!("{n}.yaml"), file(n))
        });
        assert_refuses(&loader, "`memory` limit");
    });
}

#[test]
fn each_kind_of_bulk_counts_towards_the_memory_limit() {
    let words = numbered(300, |n| format!("{n:030},"));
    let small = generator_tests::compile_limits(|limits| limits.memory = 1 << 20);
    for yaml in [
        format!("lists: {{ a: [x] }}\n#{}", "-".repeat(400_000)),
        format!("lists: {{ a: [x] }}{}", "\n".repeat(100_000)),
        format!("lists: {{ a: [{}] }}", numbered(4000, |n| format!("w{n},"))),
        format!("lists: {{ {} }}", numbered(600, |n| format!("l{n}: [x],"))),
        format!("lists: {{ a: {{ markov: true, entries: [{words}] }} }}"),
        template(&"{{ given }}".repeat(2000)),
        format!(
            "grammar: {{ en: {{ an: [{}] }} }}\ngenerators: {{ {} }}",
            "u".repeat(1000),
            numbered(20, |n| format!("g{n}: {{ locale: en-{n}, templates: x }},"))
        ),
        "lists: { a: { dice: d25000, entries: [{ text: x, roll: 1+ }] } }".into(),
    ] {
        let loader = text(yaml);
        assert_eq!(loader.check().error_count(), 0);
        assert_refuses(&loader.compile_limits(small), "`memory` limit");
    }
}

#[test]
fn a_map_that_is_always_huge() {
    capped(|| {
        for size in [
            "layout: square, width: 1000000, height: 1000000",
            "layout: hex, width: 1001, height: 1000",
            "layout: graph, nodes: 1000001",
        ] {
            let yaml = generator(&format!("map: {{ {size}, cell: x }}"));
            assert_refuses(&text(yaml), "`map_size` limit");
        }
    });
}

#[test]
fn dice_that_cannot_end() {
    capped(|| {
        for (formula, words) in [
            ("d6!>=1", "would never end"),
            ("d6r<7", "would never end"),
            ("1000000000d6", "10,000 dice"),
            (&"1+".repeat(100_000), "4,096 characters"),
            (&"(".repeat(2000), "32 levels"),
        ] {
            assert_refuses(
                &text(template(&format!("{{{{ roll('{formula}') }}}}"))),
                words,
            );
        }
    });
}

#[test]
fn dice_lists_share_one_limit_on_work() {
    let lists = |count, dice: &str| {
        let list = |n| format!("l{n}: {{ dice: {dice}, entries: [{{ text: x, roll: 0+ }}] }},");
        text(format!("lists: {{ {} }}", numbered(count, list))).check()
    };
    let report = lists(200, "d200000 % 2");
    let last = report.findings().last().unwrap().to_string();
    assert!(last.contains("all share one limit"), "{last}");
    assert_eq!(lists(200, "d100").error_count(), 0);
}
