//! What the build says of lines, tags, small choices and other tools' syntax.

use serde_json::json;

use crate::{codes, document};

#[test]
fn arithmetic_on_a_spelt_number_is_warned_of() {
    let found = |expression: &str| {
        let settings = serde_json::json!({"locale": "de", "inputs": {"n": "int"}});
        let template = format!("{{{{ n }}}} {{{{ {expression} }}}}");
        crate::codes(&crate::document(settings, &template).to_string())
    };
    for (slip, meant) in [
        ("5 * 1000|grouped", "(5 * 1000)|grouped"),
        ("n|grouped / 2", "(n / 2)|grouped"),
        ("-12000|grouped", "(-12000)|grouped"),
        ("roll('d6') + 1|words|capitalize", "1 + n|words|length"),
        ("1 + 2|ordinal", "1 ~ 2|ordinal"),
        ("n + 2|signed", "n + (2|signed)"),
        ("2 ** n|grouped", "n|words == 'eins'"),
    ] {
        assert_eq!(found(slip), ["surprising-precedence"], "{slip}");
        assert_eq!(found(meant), [""; 0], "{meant}");
    }
}

#[test]
fn a_slip_is_reported_and_its_near_miss_is_not() {
    for (template, expected) in [
        ("a #gem#", "foreign-syntax"),
        ("a #gem.s#", "foreign-syntax"),
        ("a [gem]", "foreign-syntax"),
        ("a {red|blue} door", "foreign-syntax"),
        ("a [gem]ruby[/gem], a #tag# and {braces}", ""),
        ("a [gem](link)", ""),
        ("{{ \"a\\nb\" }}", "lost-line-break"),
        ("{{ pick('gem', 2)|join(\"\\n\") }}", "lost-line-break"),
        ("{{ generate('verse') }}", "lost-line-break"),
        ("{{ pick('gem')|replace({\"\\n\": ''}) }}", ""),
        ("{{ pick('tagged')|title }}", "markup-as-text"),
        (
            "{% apply upper %}<b>{{ pick('gem') }}</b>{% endapply %}",
            "markup-as-text",
        ),
        (
            "{{ pick('tagged')|plural }} <b>{{ pick('gem')|title }}</b>",
            "",
        ),
        ("{{ range(1, n)|join }}", "backward-range"),
        ("{{ n > 0 ? range(1, n)|join }}", ""),
        (
            "{{ range(10, 1)|join }} {{ range(1, roll('d6'))|join }}",
            "",
        ),
        ("{{ range(1, 3, 0)|join }}", "wrong-arguments"),
        ("{{ random(1, 6) }}", "wrong-arguments"),
        ("{{ pick(['gem', 'gme']) }}", "always-fails"),
        ("{{ 'go'|verb('past') }}", "bad-tense"),
        ("{{ random([]) }}", "wrong-arguments"),
        ("{{ random(['a', 'b'], [1]) }}", "wrong-arguments"),
        ("{{ random([pick('gem'), 'b']).colour }}", "unknown-field"),
        ("{{ 1..3 }}", "unknown-operator"),
    ] {
        let mut document = document(json!({"inputs": {"n": "int"}}), template);
        document["lists"] = json!({"gem": ["opal", "jet"], "tagged": ["[b]axe[/b]"]});
        document["generators"]["verse"] = json!({"whitespace": "lines", "templates": "a\nb"});
        assert_eq!(
            codes(&document.to_string()).join(" "),
            expected,
            "{template}"
        );
    }
}

#[test]
fn a_setting_takes_only_its_words() {
    assert_eq!(
        codes("{generator: it, whitespace: all, templates: a}"),
        ["bad-value"]
    );
    assert_eq!(codes("{markup: markdown, lists: {a: [b]}}"), ["bad-value"]);
}
