//! `words`, `ordinal`, `signed` and `grouped`.

use std::collections::BTreeSet;

use generator_core::ErrorKind;
use generator_tests::conformance_data;
use serde_json::json;

use crate::support::{Filter, check, check_expressions, load, try_draw};

pub const LOCALES: [&str; 7] = ["en", "fr", "es", "de", "it", "pt", "pt_PT"];

#[test]
fn numbers_are_spelled_as_before_a_masculine_noun() {
    for (locale, cases) in [
        (
            "en",
            "0 > zero; 13 > thirteen; 40 > forty; 99 > ninety-nine; 100 > one hundred; 1000 > one thousand; \
                20005 > twenty thousand five; 100000 > one hundred thousand; \
                999999 > nine hundred ninety-nine thousand nine hundred ninety-nine",
        ),
        (
            "fr",
            "0 > zéro; 61 > soixante-et-un; 71 > soixante-et-onze; 80 > quatre-vingts; 81 > quatre-vingt-un; \
                91 > quatre-vingt-onze; 100 > cent; 180 > cent quatre-vingts; 200 > deux cents; 201 > deux cent un; \
                1000 > mille; 1001 > mille un; 1100 > mille cent; 2300 > deux mille trois cents; \
                80000 > quatre-vingt mille; 200000 > deux cent mille",
        ),
        (
            "es",
            "0 > cero; 21 > veintiún; 30 > treinta; 41 > cuarenta y un; 100 > cien; 110 > ciento diez; \
                500 > quinientos; 1100 > mil cien; 21000 > veintiún mil; 100000 > cien mil; 101001 > ciento un mil un",
        ),
        (
            "de",
            "0 > null; 1 > ein; 30 > dreißig; 67 > siebenundsechzig; 200 > zweihundert; 1001 > eintausendein; \
                101000 > einhunderteintausend",
        ),
        (
            "it",
            "0 > zero; 1 > un; 3 > tre; 13 > tredici; 21 > ventun; 38 > trentotto; 103 > centotré; 108 > centotto; \
                113 > centotredici; 121 > centoventuno; 180 > centottanta; 1000 > mille; 1003 > milletré; \
                3000 > tremila; 21000 > ventunmila; 23023 > ventitremilaventitré; 123000 > centoventitremila",
        ),
        (
            "pt",
            "0 > zero; 16 > dezesseis; 100 > cem; 120 > cento e vinte; 1000 > mil; 1001 > mil e um; \
                1100 > mil e cem; 1101 > mil cento e um; 2500 > dois mil e quinhentos; 100000 > cem mil",
        ),
        (
            "pt_PT",
            "14 > catorze; 16 > dezasseis; 117 > cento e dezassete; 19000 > dezanove mil",
        ),
    ] {
        for filter in ["words", "words('m')", "words('n')"] {
            check(locale, filter, cases);
        }
    }
}

#[test]
fn numbers_agree_with_a_feminine_noun() {
    for (locale, cases) in [
        ("en", "1 > one"),
        (
            "fr",
            "1 > une; 11 > onze; 81 > quatre-vingt-une; 21000 > vingt-et-un mille; 21021 > vingt-et-un mille vingt-et-une",
        ),
        (
            "es",
            "21 > veintiuna; 100 > cien; 700 > setecientas; 200000 > doscientas mil; 31031 > treinta y un mil treinta y una",
        ),
        (
            "de",
            "1 > eine; 21 > einundzwanzig; 1000 > eintausend; 1001 > eintausendeine",
        ),
        (
            "it",
            "1 > una; 11 > undici; 51 > cinquantuna; 201 > duecentouna; 21000 > ventunmila",
        ),
        (
            "pt",
            "2 > duas; 12 > doze; 200 > duzentas; 2002 > duas mil e duas",
        ),
    ] {
        check(locale, "words('f')", cases);
    }
}

#[test]
fn ordinals_are_words_up_to_a_hundred() {
    for (locale, cases) in [
        (
            "en",
            "3 > third; 10 > tenth; 12 > twelfth; 17 > seventeenth; 80 > eightieth; 52 > fifty-second; \
                100 > one hundredth; 101 > 101st; 0 > 0th; -2 > -2nd",
        ),
        (
            "fr",
            "1 > premier; 3 > troisième; 10 > dixième; 45 > quarante-cinquième; 59 > cinquante-neuvième; \
                80 > quatre-vingtième; 81 > quatre-vingt-unième; 91 > quatre-vingt-onzième; 101 > 101e",
        ),
        (
            "es",
            "3 > tercero; 10 > décimo; 17 > decimoséptimo; 18 > decimoctavo; 80 > octogésimo; \
                31 > trigésimo primero; 101 > 101.º",
        ),
        (
            "de",
            "3 > dritte; 7 > siebte; 8 > achte; 10 > zehnte; 17 > siebzehnte; 31 > einunddreißigste; 101 > 101.",
        ),
        (
            "it",
            "3 > terzo; 10 > decimo; 11 > undicesimo; 17 > diciassettesimo; 31 > trentunesimo; \
                66 > sessantaseiesimo; 73 > settantatreesimo; 80 > ottantesimo; 101 > 101º",
        ),
        (
            "pt",
            "3 > terceiro; 10 > décimo; 17 > décimo sétimo; 80 > octogésimo; 101 > 101º",
        ),
    ] {
        check(locale, "ordinal", cases);
    }
}

#[test]
fn short_ordinals_are_digits() {
    for (locale, masculine, feminine) in [
        (
            "en",
            "1 > 1st; 2 > 2nd; 3 > 3rd; 4 > 4th; 11 > 11th; 12 > 12th; 13 > 13th; 22 > 22nd; 111 > 111th; \
                -9223372036854775808 > -9223372036854775808th",
            "1 > 1st",
        ),
        ("fr", "1 > 1er; 3 > 3e; 21 > 21e", "1 > 1re; 3 > 3e"),
        ("es", "3 > 3.º", "3 > 3.ª"),
        ("de", "3 > 3.", "3 > 3."),
        ("it", "3 > 3º", "3 > 3ª"),
        ("pt", "3 > 3º", "3 > 3ª"),
        ("pt_PT", "3 > 3.º", "3 > 3.ª"),
    ] {
        check(locale, "ordinal(short: true)", masculine);
        check(locale, "ordinal('f', true)", feminine);
    }
}

#[test]
fn an_entry_gives_its_gender_and_its_number() {
    let lists = "{one: [{text: x, gender: f}], many: [{text: x, tags: {gender: f}, number: p}]}";
    for (locale, one, first, firsts) in [
        ("fr", "une", "première", "premières"),
        ("es", "una", "primera", "primeras"),
        ("de", "eine", "erste", "ersten"),
        ("it", "una", "prima", "prime"),
        ("pt", "uma", "primeira", "primeiras"),
    ] {
        let cases = [
            ("1|words(pick('one'))", one),
            ("1|ordinal(pick('one'))", first),
            ("1|ordinal(with: pick('many'))", firsts),
        ];
        check_expressions(locale, lists, &cases);
    }
}

#[test]
fn elide_fits_a_number_to_the_sound_of_its_noun() {
    check_expressions("it", "{}", &[("(1|words ~ ' scudo')|elide", "uno scudo")]);
}

#[test]
fn what_has_no_words_stays_in_digits() {
    check(
        "fr",
        "words",
        "1000000; -3; 2.5; 12.0 > douze; +2 > deux; 99999999999999999999",
    );
    check_expressions(
        "en",
        "{}",
        &[("(6 / 2)|words", "three"), ("(7 / 2)|words", "3.5")],
    );
}

#[test]
fn no_two_numbers_are_spelled_alike() {
    for locale in LOCALES {
        for (filter, numbers) in [("words('f')", 0..=2200), ("ordinal", 1..=100)] {
            let filter = Filter::new(locale, filter);
            let mut seen = BTreeSet::new();
            for number in numbers {
                let text = filter.apply(&number.to_string());
                let is_word =
                    |word: &str| !word.is_empty() && word.chars().all(char::is_alphabetic);
                assert!(text.split([' ', '-']).all(is_word), "{locale}: {text}");
                assert!(seen.insert(text), "{locale}: {number}");
            }
        }
    }
}

#[test]
fn a_sign_needs_no_grammar() {
    check("ja", "signed", "3 > +3; 0 > +0; -3; +3; 1.5 > +1.5");
    let cases = [
        ("(2 - 5)|signed", "-3"),
        ("(1 / 4)|signed", "+0.25"),
        ("(-0.2)|round|signed", "+0"),
    ];
    check_expressions("en", "{}", &cases);
}

#[test]
fn digits_are_grouped_as_the_language_does() {
    for (locale, cases) in [
        (
            "en",
            "0; 999; -999; 1000 > 1,000; -120000 > -120,000; +1234567 > +1,234,567; 1234.5678 > 1,234.5678; 1.0E+25",
        ),
        ("fr", "1234 > 1\u{202f}234; 12000.5 > 12\u{202f}000,5"),
        ("es", "1234; 12000 > 12.000"),
        ("de", "1234 > 1.234; 0.5 > 0,5"),
        ("it", "1234567 > 1.234.567"),
        ("pt", "1234 > 1.234"),
        ("pt_PT", "1234; 12000 > 12\u{a0}000"),
    ] {
        check(locale, "grouped", cases);
    }
    let cases = [
        ("12000|signed|grouped", "+12,000"),
        ("(2469 / 2)|grouped", "1,234.5"),
    ];
    check_expressions("en", "{}", &cases);
}

#[test]
fn what_is_no_number_fails_the_draw() {
    for filter in ["words", "ordinal", "signed", "grouped"] {
        let template = format!("{{{{ n|{filter} }}}}");
        let catalog = load(
            &json!({"generator": "it", "inputs": {"n": "text"}, "templates": template}).to_string(),
        );
        for text in ["", "3 rats", "-", ".", "1.2.3", "1e", "e5", "--1", "٣"] {
            let error = try_draw(&catalog, "it", &[("n", text.into())]).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::FailedTemplate);
            assert!(error.to_string().contains("number"), "{filter}: {error}");
        }
    }
}

/// The sample has a few forms that the language does not.
fn corrected(language: &str, expected: &str) -> String {
    match language {
        "fr" => expected.replace("quatre-vingt-et-", "quatre-vingt-"),
        "it" => expected.replace("trémila", "tremila"),
        _ => expected.to_owned(),
    }
}

#[test]
#[ignore = "needs ../shared"]
fn conformance_numbers_are_spelled_as_in_the_sample() {
    let file = conformance_data("numbers.tsv");
    let rows: Vec<Vec<&str>> = file
        .lines()
        .skip(1)
        .map(|row| row.split('\t').collect())
        .collect();
    assert!(rows.len() > 2000);
    let mut corrections = 0;
    for alike in rows.chunk_by(|row, next| row[..3] == next[..3]) {
        let filter = Filter::new(alike[0][0], &format!("{}('{}')", alike[0][1], alike[0][2]));
        for row in alike {
            let expected = corrected(row[0], row[4]);
            corrections += usize::from(expected != row[4]);
            assert_eq!(filter.apply(row[3]), expected, "{row:?}");
        }
    }
    assert_eq!(corrections, 8);
}
