//! Mistakes in the use of the filters for numbers, pronouns and verbs.

use crate::summary;

fn found(locale: &str, entry: &str, expression: &str) -> String {
    summary(&format!(
        "locale: {locale}\nlists: {{who: [{entry}]}}\ngenerators:\n  it:\n    templates: \"{{{{ {expression} }}}}\"\n  pair: {{fields: {{pronoun: she}}}}"
    ))
}

#[test]
fn a_mistake_is_reported_at_its_word() {
    for (locale, entry, expression, expected) in [
        (
            "en",
            "ox",
            "pick('who')|pronoun('his')",
            "bad-pronoun `his`",
        ),
        (
            "en",
            "{text: ox, pronoun: him}",
            "pick('who')|pronoun",
            "bad-pronoun `him`",
        ),
        (
            "en",
            "{text: ox, tags: {pronoun: xe}}",
            "pick('who')|pronoun",
            "bad-pronoun `xe`",
        ),
        (
            "en",
            "{text: ox, gender: male}",
            "pick('who')|pronoun",
            "bad-gender `male`",
        ),
        (
            "en",
            "ox",
            "'go'|verb(pick('who'), 'future')",
            "bad-tense `future`",
        ),
        ("en", "ox", "1|words('x')", "bad-gender `x`"),
        (
            "fr",
            "{text: mer, gender: fem}",
            "1|ordinal(pick('who'))",
            "bad-gender `fem`",
        ),
        (
            "fr",
            "mer",
            "1|words(pick('who'))",
            "missing-gender `pick('who')`",
        ),
        (
            "en",
            "ox",
            "pick('who')|words",
            "bad-arithmetic `pick('who')`",
        ),
        (
            "en",
            "ox",
            "pick('who')|signed",
            "bad-arithmetic `pick('who')`",
        ),
        ("en", "ox", "[1, 2]|grouped", "bad-arithmetic `[1, 2]`"),
        ("en", "ox", "2.5|ordinal", "bad-arithmetic `2.5`"),
        ("de", "ox", "'gehen'|verb", "missing-grammar-rule `verb`"),
        ("ru", "ox", "1|words", "unknown-locale `words`"),
    ] {
        assert_eq!(found(locale, entry, expression), expected, "{expression}");
    }
}

#[test]
fn a_field_that_no_filter_reads_may_hold_anything() {
    for (locale, entry, expression) in [
        (
            "en",
            "{text: ox, pronoun: xe}",
            "pick('who').pronoun ~ pick('who')|article",
        ),
        (
            "en",
            "{text: ox, pronoun: xe, gender: male}",
            "'go'|verb(pick('who'))",
        ),
        (
            "en",
            "{text: ox, pronoun: he, gender: male}",
            "pick('who')|pronoun",
        ),
        ("en", "ox", "generate('pair')|pronoun"),
        ("de", "Meer", "1|ordinal(pick('who'))"),
    ] {
        assert_eq!(found(locale, entry, expression), "", "{expression}");
    }
}
