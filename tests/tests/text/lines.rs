//! `whitespace: lines` and `whitespace: keep`.

use generator_core::seeded;
use generator_tests::{below, catalog, one_of};
use serde_json::json;

use crate::{assert_bounded, document, draw};

#[test]
fn lines_are_tidied_one_by_one() {
    for (template, expected) in [
        ("\n\n  one  two \n\n\tthree\n\n", "one two\n\nthree"),
        ("a\r\n\r\nb", "a\n\nb"),
        ("a\n  {% if true %}\n  b\n  {% endif %}\nc", "a\nb\nc"),
        ("a\n{# note #}\nb", "a\nb"),
        ("a\n{% if false %}b{% endif %}\nc", "a\nc"),
        ("{% if true %}a{% endif %}\nb", "a\nb"),
        ("a {% set x = 1 %}\nb{{ x }}", "a\nb1"),
        (
            "{% for n in [1, 2] %}\n- {{ n }}\n{% endfor %}\nend",
            "- 1\n- 2\nend",
        ),
        ("{{ ['a', 'b']|join(\"\\n\") }}", "a\nb"),
        ("a\n{{- 'b' }}", "ab"),
        ("{% apply upper %}\na\n\nb\n{% endapply %}\nc", "A\n\nB\nc"),
    ] {
        let document = document(json!({"whitespace": "lines"}), template);
        assert_eq!(draw(&document, &[]), expected, "{template:?}");
        assert_bounded(&document, expected);
    }
}

#[test]
fn a_called_text_is_shaped_by_its_own_setting_and_then_by_its_callers() {
    for (inner, outer, expected) in [
        ("keep", "keep", "< a\n\n  b>"),
        ("keep", "lines", "< a\n\nb>"),
        ("lines", "keep", "<a\n\nb>"),
        ("lines", "collapse", "<a b>"),
        ("collapse", "lines", "<a b>"),
    ] {
        let mut document = document(json!({"whitespace": outer}), "<{{ generate('verse') }}>");
        document["whitespace"] = inner.into();
        document["generators"]["verse"] = json!({"templates": " a\n\n  b\n"});
        assert_eq!(draw(&document, &[]), expected, "{inner} in {outer}");
    }
}

#[test]
fn a_number_and_a_state_are_collapsed_whatever_the_setting() {
    let yaml = r#"
whitespace: keep
generator: it
state: { day: { start: " 1\n\n", type: int } }
fields:
  next: { template: "  {{ state.day + 1 }}\n\n", type: int }
  note: "a\n  b\n"
"#;
    let result = catalog(yaml)
        .generator("it")
        .unwrap()
        .draw(&mut seeded("a"))
        .unwrap();
    assert_eq!(
        serde_json::to_value(result).unwrap(),
        json!({"next": 2, "note": "a\n  b"})
    );
}

/// Twig drops the line break after a tag or a comment, as `trim_blocks` does.
#[test]
fn kept_whitespace_is_minijinjas() {
    let mut peer = minijinja::Environment::new();
    let mut syntax = minijinja::syntax::SyntaxConfig::builder();
    syntax.trim_blocks(true).keep_trailing_newline(true);
    peer.set_syntax(syntax.build().unwrap());
    let mut rng = seeded("white space");
    for _ in 0..600 {
        let (mut template, mut open) = (String::new(), Vec::new());
        for _ in 0..=below(&mut rng, 12) {
            template += one_of(
                &mut rng,
                &["", " ", "\n", "\n\n", "  \n", "\t", "word", "a\n  b "],
            );
            let [left, right] = [(); 2].map(|()| one_of(&mut rng, &["", "", "-"]));
            let mut tag =
                |inside: &str| template.extend(["{%", left, " ", inside, " ", right, "%}"]);
            match below(&mut rng, 7) {
                0 => {
                    tag(one_of(&mut rng, &["if true", "if false"]));
                    open.push("endif");
                }
                1 => {
                    tag("for n in [1, 2]");
                    open.push("endfor");
                }
                2 => tag("set x = 1"),
                3 => template.extend(["{{", left, " ' y ' ", right, "}}"]),
                4 => template.extend(["{#", left, " note ", right, "#}"]),
                _ => open.pop().into_iter().for_each(tag),
            }
        }
        template.extend(open.iter().rev().map(|end| format!("{{% {end} %}}\n")));
        template.insert(0, '.');
        let expected = peer.render_str(&template, ()).unwrap();
        let document = document(json!({"whitespace": "keep"}), &template);
        assert_eq!(
            draw(&document, &[]),
            expected.strip_suffix('\n').unwrap_or(&expected),
            "{template:?}"
        );
    }
}

#[test]
fn the_settings_are_part_of_a_fingerprint() {
    let fingerprint = |settings, template| {
        let catalog = catalog(&document(settings, template).to_string());
        catalog.generator("it").unwrap().fingerprint()
    };
    let all = [
        fingerprint(json!({}), "a\nb"),
        fingerprint(json!({"whitespace": "lines"}), "a\nb"),
        fingerprint(json!({"whitespace": "lines"}), "a b"),
        fingerprint(json!({"whitespace": "keep"}), "a\nb"),
        fingerprint(json!({"whitespace": "keep"}), "a\n b"),
        fingerprint(json!({"markup": "html"}), "a\nb"),
        fingerprint(json!({"markup": "bbcode"}), "a\nb"),
    ];
    assert_eq!(std::collections::BTreeSet::from(all).len(), all.len());
    assert_eq!(
        fingerprint(json!({"whitespace": "collapse", "markup": "none"}), "a b"),
        all[0]
    );
}
