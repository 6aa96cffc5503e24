//! Filters step over tags, and inputs cannot open one.

use generator_core::typed::Name;
use generator_core::{Catalog, SeededRng, Value, seeded};
use generator_tests::{below, catalog, one_of};
use serde_json::json;

use crate::{assert_bounded, document, draw};

/// Each row is a markup, a locale, an expression and what it prints.
fn assert_printed(rows: &[(&str, &str, &str, &str)]) {
    for &(markup, locale, expression, expected) in rows {
        let document = document(
            json!({"markup": markup, "locale": locale}),
            &format!("{{{{ {expression} }}}}"),
        );
        assert_eq!(draw(&document, &[]), expected, "{expression}");
        assert_bounded(&document, expected);
    }
}

#[test]
fn filters_step_over_tags() {
    assert_printed(&[
        ("bbcode", "en", "'[b]axe[/b]'|plural", "[b]axes[/b]"),
        (
            "html",
            "en",
            "'<i>owl</i>'|article('indefinite')",
            "an <i>owl</i>",
        ),
        (
            "bbcode",
            "en",
            "'[color=red]old axe[/color]'|title",
            "[color=red]Old Axe[/color]",
        ),
        ("html", "fr", "'de <b>le</b> roi'|elide", "du roi"),
        ("html", "fr", "'le <b>arbre</b>'|elide", "l'<b>arbre</b>"),
        (
            "html",
            "en",
            "'<b>salt</b> &amp; ale<br/>'|upper",
            "<b>SALT</b> &amp; ALE<br/>",
        ),
        ("html", "en", "'<b>carry</b> on'|verb", "<b>carries</b> on"),
        (
            "html",
            "en",
            "'<i>the</i> end of it'|headline",
            "<i>The</i> End of It",
        ),
        (
            "html",
            "es",
            "['pan', '<b>higos</b>']|enumerate",
            "pan e <b>higos</b>",
        ),
        (
            "bbcode",
            "en",
            "'axe [img]res://axe.png[/img]'|title",
            "Axe [img]res://axe.png[/img]",
        ),
        ("none", "en", "'an iPhone'|headline", "An iPhone"),
        ("none", "en", "'[b]axe[/b]'|plural", "[b]axes[/b]"),
        (
            "none",
            "en",
            "'<i>owl</i>'|article('indefinite')",
            "an <i>owl</i>",
        ),
        ("none", "en", "'[b]axe[/b]'|upper", "[B]AXE[/B]"),
    ]);
}

#[test]
fn filters_read_entities_and_the_tags_that_part_words() {
    assert_printed(&[
        ("html", "en", "'caf&eacute;'|plural", "caf&eacute;s"),
        ("html", "en", "'one line<br>two'|title", "One Line<br>Two"),
        ("html", "en", "'D&amp;D book'|plural", "D&amp;D books"),
        ("html", "fr", "'le<br>arbre'|elide", "l'<br>arbre"),
        (
            "html",
            "fr",
            "'<td>le</td><td>arbre</td>'|elide",
            "<td>l'</td><td>arbre</td>",
        ),
        (
            "bbcode",
            "en",
            "'one[br]two[*]six'|title",
            "One[br]Two[*]Six",
        ),
        ("bbcode", "en", "'a[lb]b'|title", "A[lb]B"),
        (
            "html",
            "en",
            "'<p>one</p><p>two</p>'|title",
            "<p>One</p><p>Two</p>",
        ),
        ("html", "en", "'<p>owl</p>'|plural", "<p>owls</p>"),
        (
            "html",
            "en",
            "'&eacute;p&eacute;e'|title",
            "&Eacute;p&eacute;e",
        ),
        ("html", "en", "'&#233;p&#xE9;e'|capitalize", "Ép&#xE9;e"),
        (
            "html",
            "en",
            "'ma&szlig; &yuml;&ouml;'|upper",
            "MASS Ÿ&Ouml;",
        ),
        ("html", "en", "'ko&scaron;ice'|title", "Ko&scaron;ice"),
        (
            "html",
            "fr",
            "'&eacute;p&eacute;e'|article(gender: 'f')",
            "l'&eacute;p&eacute;e",
        ),
        (
            "html",
            "en",
            "'r&amp;d o&#39;neil'|title",
            "R&amp;D O&#39;neil",
        ),
        ("html", "en", "'R&amp;Da'|replace({'a': 'A'})", "R&amp;DA"),
        ("html", "en", "'R&amp;D'|replace({'&amp;': '+'})", "R+D"),
        (
            "html",
            "en",
            "'&quot;&quot;b'|slice(0, 2) ~ '&lt;'|length",
            "&quot;&quot;1",
        ),
    ]);
}

#[test]
fn an_entry_keeps_its_own_forms() {
    let template = "{{ pick('word')|plural }} {{ pick('word')|verb(1, 'past') }}";
    let mut document = document(json!({"markup": "html"}), template);
    document["lists"] =
        json!({"word": [{"text": "<b>go</b>", "plural": "<i>goes</i>", "past": "wended"}]});
    assert_eq!(draw(&document, &[]), "<i>goes</i> wended");
}

#[test]
fn only_what_the_program_gives_is_escaped_and_only_once() {
    let document = json!({"markup": "html", "generators": {
        "it": {
            "inputs": {"hero": "name", "trusted": {"type": "text", "markup": true}, "own": {"type": "text", "default": "<u>"}},
            "templates": "{{ generate('echo', with: {text: hero ~ '<i>'}) }} {{ hero|upper }} {{ trusted }} {{ own }}",
        },
        "echo": {"inputs": {"text": "text"}, "templates": "{{ text }}"},
    }});
    let inputs = [
        ("hero", Name::from("<b>x").into()),
        ("trusted", "<s>".into()),
    ];
    assert_eq!(draw(&document, &inputs), "&lt;b&gt;x<i> &lt;B&gt;X <s> <u>");
}

const FILTERS: &[&str] = &[
    "upper",
    "lower",
    "title",
    "capitalize",
    "upper_first",
    "headline",
    "elide",
    "plural",
    "article",
    "article('indefinite', 'f')",
    "article('partitive', 'm', true)",
    "agree('f')",
    "agree('f', true)",
    "enumerate",
    "verb",
    "verb(2, 'past')",
];

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "owl", "of", "the", "wolf", "man-at-arms", "be", "carry", "de", "le", "les", "à", "arbre", "héros", "beau", "si",
    "il", "a", "el", "agua", "y", "hijo", "in", "dem", "Haus", "straße", "lo", "di", "zio", "em", "o", "ΐΣ", "l'eau", "3rd",
];

fn catalog_of(markup: &str, locale: &str, filter: &str, input: &serde_json::Value) -> Catalog {
    let expression = match filter {
        "enumerate" => "['one', text]|enumerate".to_owned(),
        _ => format!("text|{filter}"),
    };
    let settings = json!({"markup": markup, "locale": locale, "inputs": {"text": input}});
    catalog(&document(settings, &format!("{{{{ {expression} }}}}")).to_string())
}

fn apply(catalog: &Catalog, text: &str) -> String {
    let request = catalog
        .generator("it")
        .unwrap()
        .request()
        .input("text", Value::from(text));
    request.draw(&mut seeded("a")).unwrap().results()[0].to_string()
}

/// Each pair of tags, by its two halves.
fn pairs(markup: &str) -> [[&'static str; 2]; 3] {
    match markup {
        "html" => [
            ["<b>", "</b>"],
            ["<color=#Ab0>", "</color>"],
            ["<a href=\"le arbre\">", "</a>"],
        ],
        _ => [
            ["[b]", "[/b]"],
            ["[color=Red]", "[/color]"],
            ["[url=de le]", "[/url]"],
        ],
    }
}

/// Some words, with well-nested tags around them and inside them.
fn tagged_text(rng: &mut SeededRng, pairs: &[[&str; 2]]) -> String {
    let words: Vec<_> = (0..=below(rng, 4)).map(|_| one_of(rng, WORDS)).collect();
    let (mut text, mut open, mut is_at_edge) = (String::new(), Vec::new(), true);
    for letter in words.join(" ").chars() {
        let odds = if is_at_edge || letter == ' ' { 3 } else { 12 };
        while below(rng, odds) == 0 && !open.is_empty() {
            text.extend(open.pop());
        }
        while below(rng, odds) == 0 {
            let [opening, closing] = one_of(rng, pairs);
            text += opening;
            open.push(closing);
        }
        text.push(letter);
        is_at_edge = letter == ' ';
    }
    text.extend(open.into_iter().rev());
    text
}

/// The text without its tags, which must be whole, well nested and not empty.
fn untagged(mut text: &str, pairs: &[[&str; 2]]) -> Result<String, &'static str> {
    let (mut plain, mut open) = (String::new(), Vec::new());
    while let Some(letter) = text.chars().next() {
        let mut length = letter.len_utf8();
        if let Some([opening, closing]) = pairs.iter().find(|it| text.starts_with(it[0])) {
            open.push((*closing, plain.len()));
            length = opening.len();
        } else if let Some([_, closing]) = pairs.iter().find(|it| text.starts_with(it[1])) {
            open.pop()
                .filter(|it| it.0 == *closing && it.1 < plain.len())
                .ok_or("a pair is broken or empty")?;
            length = closing.len();
        } else {
            plain.push(letter);
        }
        text = &text[length..];
    }
    open.is_empty().then_some(plain).ok_or("a tag is left open")
}

#[test]
fn a_filter_gives_for_a_tagged_text_what_it_gives_for_the_plain_one() {
    let mut rng = seeded("tags");
    for locale in ["en", "fr", "es", "de", "it", "pt"] {
        for filter in FILTERS
            .iter()
            .filter(|it| locale == "en" || !it.starts_with("verb"))
        {
            let plain = catalog_of("none", locale, filter, &json!("text"));
            for markup in ["html", "bbcode"] {
                let marked = catalog_of(
                    markup,
                    locale,
                    filter,
                    &json!({"type": "text", "markup": true}),
                );
                let pairs = pairs(markup);
                for _ in 0..150 {
                    let text = tagged_text(&mut rng, &pairs);
                    let expected = apply(&plain, &untagged(&text, &pairs).unwrap());
                    let result = apply(&marked, &text);
                    assert_eq!(
                        untagged(&result, &pairs),
                        Ok(expected),
                        "{locale}, {filter}: {text} gives {result}"
                    );
                }
            }
        }
    }
}

#[test]
fn no_input_can_open_a_tag() {
    let parts = [
        "<", ">", "[", "]", "b", "/", "&", "lt;", "[lb]", "&lt;", " ", "de le ", "\"", "<b>",
        "[/b]", "'",
    ];
    let mut rng = seeded("inputs");
    for (markup, locale) in [
        ("html", "en"),
        ("bbcode", "en"),
        ("html", "fr"),
        ("bbcode", "fr"),
    ] {
        for filter in FILTERS
            .iter()
            .filter(|it| locale == "en" || !it.starts_with("verb"))
        {
            for kind in ["text", "name"] {
                let catalog = catalog_of(markup, locale, filter, &json!(kind));
                for _ in 0..100 {
                    let text: String = (0..6).map(|_| one_of(&mut rng, &parts)).collect();
                    let result = apply(&catalog, &text);
                    let bare = result.replace("[lb]", "");
                    let openers: &[char] = if markup == "html" {
                        &['<', '>', '"']
                    } else {
                        &['[']
                    };
                    assert!(!bare.contains(openers), "{filter}: {text} gives {result}");
                }
            }
        }
    }
}

#[test]
fn cutting_an_input_leaves_its_escapes_whole() {
    let template =
        "{{ text|first }}b] {{ text|slice(0, 2) }} {{ text|last }} {{ text|trim('bl]') }}";
    let document = document(
        json!({"markup": "bbcode", "inputs": {"text": "text"}}),
        template,
    );
    assert_eq!(
        draw(&document, &[("text", "[b]x[".into())]),
        "[lb]b] [lb]b [lb] [lb]b]x[lb]"
    );
}

#[test]
fn an_escaped_input_counts_in_a_proven_length() {
    let document = document(
        json!({"markup": "html", "inputs": {"text": "text"}}),
        "{{ text|slice(0, 12) }}",
    );
    assert_bounded(
        &document,
        &draw(&document, &[("text", "\"".repeat(20).into())]),
    );
}

#[test]
fn an_input_stays_inside_an_attribute_in_single_quotes() {
    let settings = json!({"markup": "html", "inputs": {"hero": "text"}});
    let document = document(
        settings,
        "<a title='{{ hero }}'>{{ hero|replace({'9': '8'})|slice(0, 2) }}",
    );
    assert_eq!(
        draw(&document, &[("hero", "x' id='y".into())]),
        "<a title='x&#39; id=&#39;y'>x&#39;"
    );
}

#[test]
fn a_filter_gives_for_an_escaped_input_what_it_gives_for_the_plain_one() {
    let parts = [
        "owl", "le", "de", "arbre", "o", "s", " ", " ", "'", "&", "<", "\"",
    ];
    let escapes = [
        ("&#39;", "'"),
        ("&lt;", "<"),
        ("&quot;", "\""),
        ("&amp;", "&"),
    ];
    let mut rng = seeded("escapes");
    for locale in ["en", "fr"] {
        for filter in FILTERS
            .iter()
            .filter(|it| locale == "en" || !it.starts_with("verb"))
        {
            let [plain, marked] =
                ["none", "html"].map(|it| catalog_of(it, locale, filter, &json!("text")));
            for _ in 0..100 {
                let text: String = (0..5).map(|_| one_of(&mut rng, &parts)).collect();
                let read = escapes
                    .iter()
                    .fold(apply(&marked, &text), |all, (from, to)| {
                        all.replace(from, to)
                    });
                assert_eq!(read, apply(&plain, &text), "{locale}, {filter}: {text}");
            }
        }
    }
}
