//! `article`.

use crate::support::{Filter, check, check_expressions};

/// A locale, a gender and a noun; then its four kinds of article, in the singular and the plural.
const PARADIGMS: &[(&str, &str, &str, &str)] = &[
    (
        "en",
        "m",
        "sword",
        "the sword, a sword, some sword, this sword, the swords, swords, some swords, these swords",
    ),
    (
        "en",
        "f",
        "axe",
        "the axe, an axe, some axe, this axe, the axes, axes, some axes, these axes",
    ),
    (
        "fr",
        "m",
        "loup",
        "le loup, un loup, du loup, ce loup, les loups, des loups, des loups, ces loups",
    ),
    (
        "fr",
        "n",
        "ogre",
        "l'ogre, un ogre, de l'ogre, cet ogre, les ogres, des ogres, des ogres, ces ogres",
    ),
    (
        "fr",
        "f",
        "hache",
        "la hache, une hache, de la hache, cette hache, les haches, des haches, des haches, ces haches",
    ),
    (
        "fr",
        "f",
        "herbe",
        "l'herbe, une herbe, de l'herbe, cette herbe, les herbes, des herbes, des herbes, ces herbes",
    ),
    (
        "es",
        "m",
        "lobo",
        "el lobo, un lobo, lobo, este lobo, los lobos, unos lobos, lobos, estos lobos",
    ),
    (
        "es",
        "f",
        "daga",
        "la daga, una daga, daga, esta daga, las dagas, unas dagas, dagas, estas dagas",
    ),
    (
        "es",
        "f",
        "ala",
        "el ala, un ala, ala, esta ala, las alas, unas alas, alas, estas alas",
    ),
    (
        "es",
        "n",
        "bueno",
        "lo bueno, un bueno, bueno, este bueno, los buenos, unos buenos, buenos, estos buenos",
    ),
    (
        "de",
        "m",
        "Wolf",
        "der Wolf, ein Wolf, Wolf, dieser Wolf, die Wölfe, Wölfe, Wölfe, diese Wölfe",
    ),
    (
        "de",
        "f",
        "Axt",
        "die Axt, eine Axt, Axt, diese Axt, die Äxte, Äxte, Äxte, diese Äxte",
    ),
    (
        "de",
        "n",
        "Ei",
        "das Ei, ein Ei, Ei, dieses Ei, die Eier, Eier, Eier, diese Eier",
    ),
    (
        "it",
        "m",
        "lupo",
        "il lupo, un lupo, del lupo, questo lupo, i lupi, dei lupi, dei lupi, questi lupi",
    ),
    (
        "it",
        "m",
        "gnomo",
        "lo gnomo, uno gnomo, dello gnomo, questo gnomo, gli gnomi, degli gnomi, degli gnomi, questi gnomi",
    ),
    (
        "it",
        "n",
        "orco",
        "l'orco, un orco, dell'orco, questo orco, gli orchi, degli orchi, degli orchi, questi orchi",
    ),
    (
        "it",
        "f",
        "spada",
        "la spada, una spada, della spada, questa spada, le spade, delle spade, delle spade, queste spade",
    ),
    (
        "it",
        "f",
        "ascia",
        "l'ascia, un'ascia, dell'ascia, questa ascia, le asce, delle asce, delle asce, queste asce",
    ),
    (
        "pt",
        "m",
        "lobo",
        "o lobo, um lobo, lobo, este lobo, os lobos, uns lobos, lobos, estes lobos",
    ),
    (
        "pt",
        "f",
        "adaga",
        "a adaga, uma adaga, adaga, esta adaga, as adagas, umas adagas, adagas, estas adagas",
    ),
];

#[test]
fn every_article_of_every_language() {
    for (locale, gender, noun, expected) in PARADIGMS {
        let mut found = Vec::new();
        for plural in [false, true] {
            for kind in ["definite", "indefinite", "partitive", "demonstrative"] {
                found.push(
                    Filter::new(locale, &format!("article('{kind}', '{gender}', {plural})"))
                        .apply(noun),
                );
            }
        }
        assert_eq!(found.join(", "), *expected);
    }
}

#[test]
fn english_goes_by_sound() {
    let with_an = "heir, hour, honest thief, umbrella, uninvited guest, onerous task, 8, 80-foot rope, 11th, 18, \
                   11,000-year sleep, NPC, FBI agent, RPG, X-ray, M1, mph, Elf, OGRE, yttrium, \"owl\", élan";
    let with_a = "ewe, eulogy, one-way street, unicorn, usurper, ukulele, unanimous vote, horse, 110, 1st, d8, \
                  UFO, U-turn, MACE, SWORD, yeti, xylophone";
    let article = Filter::new("en", "article('indefinite')");
    for (expected, words) in [("an", with_an), ("a", with_a)] {
        for word in words.split(", ") {
            assert_eq!(article.apply(word), format!("{expected} {word}"));
        }
    }
}

#[test]
fn french_knows_what_refuses_elision() {
    let aspirated = "hameau héros hibou hérisson heaume haubert harpon houx huit hurlement hâle Hibou HÉROS onze yacht uhlan oui";
    let mute = "homme hôte hiver habit hameçon héritier hippogriffe huissier hydromel honneur horizon Œil Écu ysopet";
    let article = Filter::new("fr", "article");
    for (expected, words) in [("le ", aspirated), ("l'", mute)] {
        for word in words.split(' ') {
            assert_eq!(article.apply(word), format!("{expected}{word}"));
        }
    }
}

#[test]
fn spanish_and_italian_follow_the_first_sound() {
    check(
        "es",
        "article(gender: 'f')",
        "hacha > el hacha; águila > el águila; Agua > el Agua; arena > la arena; alta torre > la alta torre; hache > la hache",
    );
    check(
        "it",
        "article",
        "scudo > lo scudo; zaino > lo zaino; psicopompo > lo psicopompo; pneuma > lo pneuma; xilofono > lo xilofono; yeti > lo yeti; hotel > l'hotel; serpente > il serpente",
    );
    check("it", "article(plural: true)", "dio > gli dei");
}

#[test]
fn the_word_is_elided_too() {
    check(
        "fr",
        "article",
        "anneau de or > l'anneau d'or; beau arbre > le bel arbre; ^ogre > le ogre; comte de ^Le Mans > le comte de Le Mans",
    );
    check("fr", "article('partitive')", "^hydromel > du hydromel");
    check("fr", "article(plural: true)", "^ogre > les ogres");
    check("en", "article('indefinite')", "^hour > a hour");
}

#[test]
fn an_empty_word_has_no_article() {
    for locale in ["en", "fr", "es", "de", "it", "pt"] {
        check_expressions(
            locale,
            "{}",
            &[("'[' ~ ''|article ~ ' '|article(plural: true) ~ ']'", "[]")],
        );
    }
}

#[test]
fn german_cases_change_the_article_and_the_noun() {
    let declined = |arguments: &str, noun: &str| {
        ["nominative", "accusative", "dative", "genitive"]
            .map(|case| {
                Filter::new("de", &format!("article({arguments}, case: '{case}')")).apply(noun)
            })
            .join(", ")
    };
    for (arguments, noun, expected) in [
        (
            "'definite', 'm'",
            "Wolf",
            "der Wolf, den Wolf, dem Wolf, des Wolfes",
        ),
        (
            "'definite', 'm'",
            "Drache",
            "der Drache, den Drachen, dem Drachen, des Drachen",
        ),
        (
            "'definite', 'm'",
            "Name",
            "der Name, den Namen, dem Namen, des Namens",
        ),
        (
            "'definite', 'f'",
            "Axt",
            "die Axt, die Axt, der Axt, der Axt",
        ),
        (
            "'definite', 'n'",
            "Herz",
            "das Herz, das Herz, dem Herzen, des Herzens",
        ),
        (
            "'definite', 'm', true",
            "Wolf",
            "die Wölfe, die Wölfe, den Wölfen, der Wölfe",
        ),
        (
            "'definite', 'm', true",
            "alter Wolf",
            "die alten Wölfe, die alten Wölfe, den alten Wölfen, der alten Wölfe",
        ),
        (
            "'definite', 'm', true",
            "Ork",
            "die Orks, die Orks, den Orks, der Orks",
        ),
        (
            "'indefinite', 'm'",
            "Ritter",
            "ein Ritter, einen Ritter, einem Ritter, eines Ritters",
        ),
        (
            "'indefinite', 'm'",
            "Held",
            "ein Held, einen Helden, einem Helden, eines Helden",
        ),
        (
            "'indefinite', 'f'",
            "Burg",
            "eine Burg, eine Burg, einer Burg, einer Burg",
        ),
        (
            "'indefinite', 'n'",
            "Haus",
            "ein Haus, ein Haus, einem Haus, eines Hauses",
        ),
        (
            "'demonstrative', 'n'",
            "Tor",
            "dieses Tor, dieses Tor, diesem Tor, dieses Tores",
        ),
        (
            "'definite', 'm'",
            "Untoter",
            "der Untote, den Untoten, dem Untoten, des Untoten",
        ),
        (
            "'definite', 'm'",
            "alter Ring der Macht",
            "der alte Ring der Macht, den alten Ring der Macht, dem alten Ring der Macht, des alten Ringes der Macht",
        ),
    ] {
        assert_eq!(declined(arguments, noun), expected);
    }
}

#[test]
fn a_text_that_starts_with_the_article_gets_no_other() {
    for (locale, cases) in [
        (
            "en",
            "The Pale King; the moon; theft > the theft; ^The Who song > the The Who song",
        ),
        (
            "fr",
            "Le Borgne; L'Ancien; la > le la; laquais > le laquais",
        ),
        ("es", "El Cid; lastre > el lastre"),
        ("de", "Der Alte; Dieb > der Dieb"),
        ("it", "Il Moro; L'Aquila; lago > il lago"),
        ("pt", "O Rei; osso > o osso"),
    ] {
        check(locale, "article", cases);
    }
    check("en", "article('indefinite')", "The Pale King");
    check("fr", "article('indefinite')", "Le Nain > un Le Nain");
    check(
        "en",
        "article(plural: true)",
        "The Pale King > The Pale Kings",
    );
}
