//! `plural` and `enumerate`, on the words of games.

use crate::support::{check, check_expressions};

#[test]
fn english() {
    check("en", "plural", "torch > torches; ruby > rubies; key > keys; cutlass > cutlasses; lich > liches; monarch > monarchs;
        dwarf > dwarves; werewolf > werewolves; chief > chiefs; knife > knives; swordsman > swordsmen; shaman > shamans;
        ox > oxen; dormouse > dormice; hero > heroes; halo > halos; succubus > succubi; die > dice; sheep; swordfish; boots;
        Elf > Elves; ORC > ORCS; NPC > NPCs; d20 > d20s");
    check("en", "plural", "potion of healing > potions of healing; man-at-arms > men-at-arms; half-elf > half-elves;
        knight errant > knights errant; major general > major generals; dragon's tooth > dragon's teeth;
        sword +1 > swords +1; potion (red) > potions (red); level 3 wizard > level 3 wizards;
        cloak made of wool > cloaks made of wool; jack-in-the-box > jack-in-the-boxes; long, thin blade > long, thin blades");
}

#[test]
fn french() {
    check("fr", "plural", "cheval > chevaux; chacal > chacals; marteau > marteaux; épieu > épieux; pneu > pneus; hibou > hiboux;
        clou > clous; vitrail > vitraux; éventail > éventails; carquois; noix; Œil > Yeux; ÉPÉE > ÉPÉES; gentilhomme > gentilshommes");
    check("fr", "plural", "pomme de terre > pommes de terre; épée longue > épées longues; chercheur d'or > chercheurs d'or;
        loup-garou > loups-garous; demi-elfe > demi-elfes; arc-en-ciel > arcs-en-ciel; porte-bonheur; presqu'île > presqu'îles;
        chauve-souris géante > chauves-souris géantes; potion très rare > potions très rares; cape bleu nuit > capes bleu nuit;
        épée Durandal > épées Durandal; hache à deux mains > haches à deux mains; dague +1 > dagues +1");
}

#[test]
fn spanish() {
    check("es", "plural", "dragón > dragones; joven > jóvenes; país > países; ataúd > ataúdes; rubí > rubíes; rey > reyes;
        cruz > cruces; arnés > arneses; virus; fénix; ciempiés; Imán > Imanes; anillo de oro > anillos de oro;
        espada larga > espadas largas; hombre lobo > hombres lobo");
}

#[test]
fn italian() {
    check("it", "plural", "drago > draghi; monaco > monaci; orco > orchi; astrologo > astrologi; strega > streghe; freccia > frecce;
        camicia > camicie; zio > zii; bacio > baci; alchimista > alchimisti; lama > lame; duca > duchi; uomo > uomini; re; città; goblin;
        spada lunga > spade lunghe; lupo mannaro > lupi mannari; uovo marcio > uova marce; pesce spada > pesci spada;
        anello d'oro > anelli d'oro");
}

#[test]
fn portuguese() {
    check("pt", "plural", "dragão > dragões; cão > cães; irmão > irmãos; órfão > órfãos; anel > anéis; réptil > répteis; barril > barris;
        punhal > punhais; farol > faróis; lobisomem > lobisomens; cruz > cruzes; mês > meses; lápis;
        anel de ouro > anéis de ouro; espada longa > espadas longas; guarda-chuva > guarda-chuvas");
}

#[test]
fn german() {
    let bare = |gender| format!("article('indefinite', '{gender}', true)");
    check("de", &bare('m'), "Werwolf > Werwölfe; Zauberstab > Zauberstäbe; Kristall > Kristalle; Pirat > Piraten; Vorrat > Vorräte;
        Lindwurm > Lindwürmer; Bogen > Bögen; Ritter; Magier; Speer > Speere; Drache > Drachen; Ork > Orks; Bus > Busse;
        Schild > Schilde; Leiter; Trank der Heilung > Tränke der Heilung; Roter Drache > Rote Drachen");
    check(
        "de",
        &bare('f'),
        "Streitaxt > Streitäxte; Fledermaus > Fledermäuse; Königin > Königinnen; Burg > Burgen; Leiter > Leitern",
    );
    check("de", &bare('n'), "Langschwert > Langschwerter; Einhorn > Einhörner; Kettenhemd > Kettenhemden; Schild > Schilder;
        Juwel > Juwelen; Museum > Museen; Heiligtum > Heiligtümer; Gewölbe; Tor > Tore; rotes Tuch > rote Tücher");
    check(
        "de",
        "plural",
        "Langschwert > Langschwerter; Axt > Äxte; Wolf > Wölfe; Lanze > Lanzen; Feuer-Geist > Feuer-Geister",
    );
}

#[test]
fn the_count_decides_by_locale() {
    let counts = [
        "0", "1", "2", "-1", "'1'", "1.0", "1.5", "'0.5'", "2.5", "[7]", "null",
    ];
    for (locales, expected) in [
        (&["fr", "fr_CA", "pt", "pt-BR"][..], "--s-----s-s"),
        (&["en", "es", "pt_PT", "pt-pt"][..], "s-s---sss-s"),
    ] {
        for locale in locales {
            for (count, mark) in counts.iter().zip(expected.chars()) {
                let word = if mark == 's' { "lances" } else { "lance" };
                check_expressions(locale, "{}", &[(&format!("'lance'|plural({count})"), word)]);
            }
        }
    }
    check("de", "plural(0)", "Wolf > Wölfe");
    check("it", "plural(0)", "lupo > lupi");
}

#[test]
fn enumerate_joins_in_the_generators_language() {
    for (locale, and) in [
        ("en", "and"),
        ("fr", "et"),
        ("es", "y"),
        ("de", "und"),
        ("it", "e"),
        ("pt", "e"),
    ] {
        check_expressions(
            locale,
            "{}",
            &[
                ("['a', 'b', 3]|enumerate", &format!("a, b {and} 3")),
                ("['a', 'b']|enumerate", &format!("a {and} b")),
                ("['a']|enumerate", "a"),
                ("[]|enumerate", ""),
                ("'a'|enumerate", "a"),
            ],
        );
    }
    check_expressions(
        "es",
        "{}",
        &[
            ("['oro', 'imanes']|enumerate", "oro e imanes"),
            ("['oro', 'hilo']|enumerate", "oro e hilo"),
            ("['oro', 'hierro']|enumerate", "oro y hierro"),
        ],
    );
}

#[test]
fn german_nouns_without_a_gender() {
    check(
        "de",
        "plural",
        "Stein > Steine; Edelstein > Edelsteine; Paladin > Paladine; Rubin > Rubine; Bein > Beine;
         Königin > Königinnen; Mannschaft > Mannschaften; Schaft > Schäfte; Speerschaft > Speerschäfte;
         Tür > Türen; Falltür > Falltüren; Schwester > Schwestern; Fackel > Fackeln; Burg > Burgen;
         Kreatur > Kreaturen; Bibliothek > Bibliotheken; Boot > Boote; Pergament > Pergamente;
         Bart > Bärte; Fenster; Orchester",
    );
}

#[test]
fn an_english_noun_before_its_name_takes_the_plural() {
    check(
        "en",
        "plural",
        "scroll labeled FOO > scrolls labeled FOO; potion called red > potions called red;
         jelly named Bob > jellies named Bob; iron door marked 7 > iron doors marked 7;
         thief known as Rook > thieves known as Rook; book titled \"dust\" > books titled \"dust\";
         so-called hero > so-called heroes; aptly named sword > aptly named swords;
         small labeled vial > small labeled vials; silver engraved ring > silver engraved rings;
         Silver Engraved Ring > Silver Engraved Rings; named beast > named beasts",
    );
}
