//! A document's `grammar:` section.

use crate::support::{draw, findings, load};

#[test]
fn words_join_the_exceptions_of_their_language_and_document() {
    let catalog = load(
        r#"
grammar:
  en: { a: Ulk, an: [hrothgar], plurals: { drake: drakkar, eye of newt: newt eyes } }
  fr: { aspirated_h: [hydre], mute_h: [Harnak], plurals: { naga: nagaï, bal: baux } }
  fr-CA: { plurals: { bal: balz } }
  es: { stressed_a: arda }
  de: { plurals: { Ork: Orken } }
generators:
  en: { templates: "{{ 'an ulk, a Hrothgar, a hydre'|elide }}; {{ 'Fire Drake of Doom'|plural }}; {{ 'eye of newt'|plural }}" }
  fr: { locale: fr, templates: "{{ 'de le hydre, de hydres, de Harnak'|elide }}; {{ 'naga noir'|plural }}; {{ 'bal'|plural }}" }
  ca: { locale: fr_CA, templates: "{{ 'hydre'|article(gender: 'f') }}; {{ 'bal'|plural }}; {{ 'drake'|plural }}" }
  es: { locale: es, templates: "{{ 'arda'|article(gender: 'f') }}; {{ 'de la arda'|elide }}" }
  de: { locale: de, templates: "{{ 'wilder Ork'|plural }}" }
---
generator: elsewhere
templates: "{{ 'drake'|plural }}"
"#,
    );
    assert_eq!(
        draw(&catalog, "en"),
        "a ulk, an Hrothgar, a hydre; Fire Drakkar of Doom; newt eyes"
    );
    assert_eq!(
        draw(&catalog, "fr"),
        "du hydre, de hydres, d'Harnak; nagaï noirs; baux"
    );
    assert_eq!(draw(&catalog, "ca"), "la hydre; balz; drakes");
    assert_eq!(draw(&catalog, "es"), "el arda; del arda");
    assert_eq!(draw(&catalog, "de"), "wilde Orken");
    assert_eq!(draw(&catalog, "elsewhere"), "drakes");
}

#[test]
fn each_mistake_gives_one_finding() {
    for (section, expected) in [
        ("[fr]", "wrong-type: `grammar` must be a mapping"),
        (
            "{aspirated_h: [hydre]}",
            "unknown-key: `aspirated_h` needs a locale above it",
        ),
        (
            "{plurals: {a: b}}",
            "unknown-key: `plurals` needs a locale above it",
        ),
        (
            "{en: {aspirated_h: [hydre]}}",
            "unknown-key: the grammar of `en` has no key `aspirated_h`",
        ),
        (
            "{en: {an: [two words]}}",
            "bad-value: `two words` is not a single word",
        ),
        (
            "{en: {a: ulk, an: Ulk}}",
            "bad-value: `Ulk` is in two lists",
        ),
        (
            "{en: {plurals: {a=b: c}}}",
            "bad-value: `a=b` is not a word or a phrase",
        ),
        (
            "{en: {plurals: {orc: [x]}}}",
            "wrong-type: the plural of `orc` must be a text",
        ),
        (
            "{en: {plurals: {orc: orcen, Orc: orci}}}",
            "duplicate-key: `Orc` has a plural already",
        ),
    ] {
        let found = findings(&format!("grammar: {section}\nlists: {{x: [y]}}"));
        assert!(
            found.len() == 1 && found[0].starts_with(expected),
            "{section}: {found:?}"
        );
    }
}
