//! Languages with no grammar, and grammars that lack a rule.

use generator_build::{Compiler, Loader};
use generator_core::grammar::{Article, Gender, Grammar, Word};
use generator_core::{Catalog, ErrorKind};
use serde_json::json;

use crate::support::{draw, findings, load, try_draw};

#[test]
fn any_locale_serves_without_a_grammar_filter() {
    let document = r#"{generator: it, templates: "{{ 'волк'|upper }} {{ 2|signed }}"}"#;
    for locale in ["ru", "ja", "zh-Hant", "tlh", "日本語"] {
        let catalog = Loader::new()
            .text("it.yaml", document)
            .locale(locale)
            .load();
        assert_eq!(draw(&catalog.unwrap(), "it"), "ВОЛК +2");
        let own = format!("{{locale: {locale}, generators: {{it: {{templates: волк}}}}}}");
        assert_eq!(draw(&load(&own), "it"), "волк");
        assert!(
            Compiler::new()
                .text("it.yaml", document)
                .locale(locale)
                .native(true)
                .expand()
                .is_ok()
        );
    }
}

#[test]
fn a_grammar_filter_needs_a_grammar_wherever_it_stands() {
    for body in [
        r#"templates: "{{ 'a'|plural }} {{ 1|words }}""#,
        r#"templates: "{% apply elide %}a{% endapply %}""#,
        r#"templates: "{{ [1]|map(n => n|grouped)|join }}""#,
        "templates: a, filters: [headline]",
        r#"fields: {a: "{{ 1|ordinal }}"}"#,
        r#"templates: "{{ state.a }}", state: {a: {start: "{{ 'a'|article }}"}}"#,
    ] {
        let found = findings(&format!("{{generator: it, locale: ru, {body}}}"));
        assert!(
            matches!(&found[..], [only] if only.starts_with("unknown-locale")),
            "{body}: {found:?}"
        );
    }
}

#[test]
fn a_generator_with_a_grammar_can_be_called_from_one_without() {
    let catalog = load(
        r#"
        locale: ja
        generators:
          it: { templates: "狼 {{ generate('gloss') }}" }
          gloss: { locale: en, templates: "{{ 2|words }} {{ 'wolf'|plural }}" }
        "#,
    );
    assert_eq!(draw(&catalog, "it"), "狼 two wolves");
}

#[test]
fn only_english_has_pronouns_and_verbs() {
    for locale in &crate::numbers::LOCALES[1..] {
        for filter in ["pronoun", "verb"] {
            let template = format!("{{{{ 'it'|{filter} }}}}");
            let document = json!({"generator": "it", "locale": locale, "templates": template});
            let expected = format!(
                "missing-grammar-rule: the grammar of `{locale}` has no rule for `{filter}`"
            );
            assert_eq!(findings(&document.to_string()), [expected]);
        }
    }
}

/// It has numbers in words, which show what it was asked, and no other rule that it may lack.
struct Tally;

impl Grammar for Tally {
    fn plural(&self, noun: &Word<'_>, out: &mut String) {
        out.push_str(noun.text());
    }

    fn article(&self, noun: &Word<'_>, _: Article, out: &mut String) {
        out.push_str(noun.text());
    }

    fn words(&self, number: u32, noun: &Word<'_>, out: &mut String) -> bool {
        out.extend((0..number).map(|_| 'I'));
        out.extend([noun.gender().map_or("-", Gender::name), noun.text()]);
        true
    }
}

fn with_tally(expression: &str) -> Catalog {
    let document = json!({
        "lists": {"noun": [{"text": "ox", "gender": "n"}]},
        "generators": {"it": {"templates": format!("{{{{ {expression} }}}}")}},
    });
    let loader = Loader::new().text("it.yaml", document.to_string());
    loader.grammar("en", &Tally).load().unwrap()
}

#[test]
fn a_custom_grammar_gives_the_rules_that_it_has() {
    for (expression, expected) in [
        ("3|words", "III-"),
        ("2|words('f')", "IIf"),
        ("1|words(pick('noun'))", "Imox"),
        ("1000000|words", "1000000"),
    ] {
        assert_eq!(draw(&with_tally(expression), "it"), expected);
    }
}

#[test]
fn a_rule_that_a_custom_grammar_lacks_fails_the_draw() {
    for filter in ["ordinal", "grouped", "headline", "pronoun", "verb"] {
        let error = try_draw(&with_tally(&format!("1|{filter}")), "it", &[]).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::FailedTemplate);
        assert!(
            error
                .to_string()
                .contains(&format!("no rule for `{filter}`")),
            "{error}"
        );
    }
}

#[test]
fn generated_code_names_only_the_rules_that_it_calls() {
    let rules = |template: &str| {
        let document = json!({"generator": "it", "inputs": {"n": "int"}, "templates": template});
        let compiler = Compiler::new().text("it.yaml", document.to_string());
        let source = compiler.native(true).expand().unwrap();
        let all = ["Words", "Ordinal", "Grouped", "Headline", "Pronoun", "Verb"].into_iter();
        all.filter(|rule| source.contains(&format!("Rule::{rule}")))
            .collect::<Vec<_>>()
    };
    assert_eq!(rules("{{ 'ox'|plural(n) }} {{ n|signed }}"), [""; 0]);
    assert_eq!(
        rules("{{ n|ordinal }} {{ 'go'|verb(n) }}"),
        ["Ordinal", "Verb"]
    );
}
