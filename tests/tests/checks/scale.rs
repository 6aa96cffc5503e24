//! Long and deep catalogs neither overflow the stack nor blow up the analysis.
//!
//! Each ends in a mistake, which shows that the checks reached its end.

use std::fmt::Write;

use crate::{findings, summary};

const LENGTH: usize = 5_000;

/// `w` is any of 200 words.
#[track_caller]
fn is_checked_to_the_end(template: &str) {
    let words: Vec<String> = (0..200).map(|number| format!("w{number}")).collect();
    let yaml = format!(
        r#"
lists: {{ word: [{}] }}
generators:
  it:
    allow: [unused-variable, bad-arithmetic]
    vars: {{ w: {{ pick: word }} }}
    templates: "{template}{{{{ ghost }}}}"
"#,
        words.join(", ")
    );
    assert_eq!(
        summary(&yaml),
        "unknown-variable `ghost`",
        "{}",
        &template[..60]
    );
}

#[test]
fn flat_chains() {
    for link in [
        " ~ w",
        " + 1",
        " ** w",
        " ?? w",
        " == 'w1' ? w : w",
        " and w",
        "|upper",
    ] {
        is_checked_to_the_end(&format!("{{% set x = w{} %}}", link.repeat(LENGTH)));
    }
    is_checked_to_the_end(&format!("{{{{ w{} ?? 1 }}}}", ".a".repeat(LENGTH)));
    let branches = "{% elseif w == roll('d6') %}{% set x = w %}".repeat(LENGTH);
    is_checked_to_the_end(&format!("{{% if false %}}{branches}{{% endif %}}"));
}

#[test]
fn values_that_double() {
    for doubled in [
        "x ~ x",
        "[x, x]",
        "[x]",
        "{a: x, b: x}",
        "x|replace({a: 'aaaa'})",
    ] {
        is_checked_to_the_end(&format!(
            "{{% set x = 'a' %}}{}",
            format!("{{% set x = {doubled} %}}").repeat(LENGTH / 5)
        ));
    }
}

#[test]
fn the_deepest_nesting() {
    let expression = "w == 'w1' or w and w != w + (w ~ w * w ** w.a ?? w|slice(".repeat(32)
        + "1"
        + &")".repeat(64);
    let tags = "{% for x in [w] %}{% if x != roll('d6') %}".repeat(32);
    is_checked_to_the_end(&format!(
        "{tags}{{% set y = {expression} %}}{}",
        "{% endif %}{% endfor %}".repeat(32)
    ));
}

#[test]
fn a_long_chain_of_calls() {
    let chain = |last: &str| {
        let mut yaml = String::from("generators:\n");
        for link in 0..LENGTH {
            writeln!(
                yaml,
                "  g{link}: {{ fields: {{ next: {{ generate: g{} }} }} }}",
                link + 1
            )
            .unwrap();
        }
        findings(&format!("{yaml}  g{LENGTH}: {last}\n"))
            .iter()
            .map(generator_build::Finding::code)
            .collect::<Vec<_>>()
    };
    assert_eq!(chain("{ templates: end }"), ["calls-too-deep"]);
    assert_eq!(
        chain("{ fields: { next: { generate: g0 } } }"),
        ["endless-generator"]
    );
}
