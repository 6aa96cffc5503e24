//! `agree`.

use crate::support::{Filter, check};

/// Each line has the masculine, the feminine, and the plural of each.
#[track_caller]
fn check_forms(locale: &str, lines: &str) {
    let filters = ["'m'", "'f'", "'m', true", "'f', true"]
        .map(|form| Filter::new(locale, &format!("agree({form})")));
    for line in lines.lines().map(str::trim) {
        let masculine = line.split(", ").next().unwrap();
        assert_eq!(
            filters
                .each_ref()
                .map(|filter| filter.apply(masculine))
                .join(", "),
            line
        );
    }
}

#[test]
fn french() {
    check_forms(
        "fr",
        "beau, belle, beaux, belles
        vieux, vieille, vieux, vieilles
        blanc, blanche, blancs, blanches
        fou, folle, fous, folles
        royal, royale, royaux, royales
        fatal, fatale, fatals, fatales
        Ancien, Ancienne, Anciens, Anciennes
        LÉGER, LÉGÈRE, LÉGERS, LÉGÈRES
        secret, secrète, secrets, secrètes
        rieur, rieuse, rieurs, rieuses
        supérieur, supérieure, supérieurs, supérieures
        protecteur, protectrice, protecteurs, protectrices
        aigu, aiguë, aigus, aiguës
        marron, marron, marron, marron
        bleu nuit, bleu nuit, bleu nuit, bleu nuit
        en ruine, en ruine, en ruine, en ruine
        d'or, d'or, d'or, d'or
        richement orné, richement ornée, richement ornés, richement ornées
        méfiant envers tous, méfiante envers tous, méfiants envers tous, méfiantes envers tous
        même, même, mêmes, mêmes
        froid même en été, froide même en été, froids même en été, froides même en été
        mal famé, mal famée, mal famés, mal famées
        noir et blanc, noire et blanche, noirs et blancs, noires et blanches
        couvert de givre, couverte de givre, couverts de givre, couvertes de givre",
    );
}

#[test]
fn spanish_italian_and_portuguese() {
    check_forms(
        "es",
        "rojo, roja, rojos, rojas
        feroz, feroz, feroces, feroces
        traidor, traidora, traidores, traidoras
        mayor, mayor, mayores, mayores
        burlón, burlona, burlones, burlonas
        cortés, cortés, corteses, corteses
        ricamente ornado, ricamente ornada, ricamente ornados, ricamente ornadas
        oculto detrás del muro, oculta detrás del muro, ocultos detrás del muro, ocultas detrás del muro
        muy viejo, muy vieja, muy viejos, muy viejas",
    );
    check_forms(
        "it",
        "antico, antica, antichi, antiche
        magico, magica, magici, magiche
        ostile verso tutti, ostile verso tutti, ostili verso tutti, ostili verso tutti
        molto, molta, molti, molte
        molto alto, molto alta, molto alti, molto alte
        grande, grande, grandi, grandi
        egoista, egoista, egoisti, egoiste
        selvaggio, selvaggia, selvaggi, selvagge
        traditore, traditrice, traditori, traditrici
        viola, viola, viola, viola",
    );
    check_forms(
        "pt",
        "velho, velha, velhos, velhas
        bom, boa, bons, boas
        mau, má, maus, más
        cruel, cruel, cruéis, cruéis
        pagão, pagã, pagãos, pagãs
        burguês, burguesa, burgueses, burguesas",
    );
}

#[test]
fn english_and_plain_german_adjectives_stay() {
    check_forms("en", "red, red, red, red");
    check_forms("de", "rot, rot, rot, rot");
}

#[test]
fn the_neuter_takes_masculine_forms() {
    check("fr", "agree('n', true)", "beau > beaux");
    check("it", "agree('n', true)", "egoista > egoisti");
    check("es", "agree('n')", "bueno");
}

#[test]
fn german_endings() {
    for (article, expected) in [
        ("definite", "e e e en, en e e en, en en en en, en en en en"),
        (
            "indefinite",
            "er e es e, en e es e, en en en en, en en en er",
        ),
        ("none", "er e es e, en e es e, em er em en, en er en er"),
    ] {
        let rows = ["nominative", "accusative", "dative", "genitive"].map(|case| {
            let ending = |form| {
                let filter = format!("agree({form}, case: '{case}', article: '{article}')");
                Filter::new("de", &filter).apply("alt").replace("alt", "")
            };
            ["'m'", "'f'", "'n'", "'m', true"].map(ending).join(" ")
        });
        assert_eq!(rows.join(", "), expected);
    }
    check(
        "de",
        "agree('n', article: 'indefinite')",
        "dunkel > dunkles; teuer > teures; hoch > hohes; weise > weises; lila; sehr alt > sehr altes",
    );
    check("de", "agree('m', case: 'dative')", "kalt > kaltem");
}

#[test]
fn portuguese_words_in_ao_with_another_feminine() {
    let cases = "leão > leoa; patrão > patroa; irmão > irmã; barão > baronesa; chorão > chorona";
    check("pt", "agree('f')", cases);
    check("pt", "agree('f', true)", "leão > leoas");
}

#[test]
fn without_a_noun_an_adjective_is_masculine() {
    check(
        "fr",
        "agree(plural: true)",
        "grand > grands; royal > royaux",
    );
    check("fr", "agree", "grand");
}
