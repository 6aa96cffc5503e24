//! `elide`.

use crate::support::{Filter, check, draw, load, pairs, try_draw};

/// Every elision and contraction, by locale.
pub const CHANGES: [(&str, &str); 6] = [
    ("en", "a owl > an owl; a heir > an heir; an ewe > a ewe; an one-way street > a one-way street; an dog > a dog"),
    ("fr", "le ogre > l'ogre; la épée > l'épée; le homme > l'homme; de or > d'or; je ai > j'ai; me aide > m'aide;
        te aide > t'aide; se enfuit > s'enfuit; ne ose > n'ose; que il > qu'il; jusque ici > jusqu'ici;
        lorsque il > lorsqu'il; puisque on > puisqu'on; quoique elle > quoiqu'elle; si il > s'il; si ils > s'ils;
        ce ogre > cet ogre; ce est > c'est; ma épée > mon épée; ta armure > ton armure; sa histoire > son histoire;
        de le roi > du roi; de les rois > des rois; à le roi > au roi; à les ogres > aux ogres;
        de le hameau > du hameau; de le ogre > de l'ogre; à le ogre > à l'ogre; de la eau > de l'eau;
        jusque à le soir > jusqu'au soir; beau arbre > bel arbre; nouveau ami > nouvel ami; vieux homme > vieil homme"),
    ("es", "la ala > el ala; una hacha > un hacha; la águila > el águila; de el rey > del rey; a el rey > al rey;
        de la agua > del agua; a la alma > al alma"),
    ("de", "an dem tor > am tor; an das tor > ans tor; bei dem tor > beim tor; in dem tor > im tor;
        in das tor > ins tor; von dem tor > vom tor; zu dem tor > zum tor; zu der burg > zur burg"),
    ("it", "il orco > l'orco; lo orco > l'orco; la ascia > l'ascia; il hotel > l'hotel; il scudo > lo scudo;
        il zaino > lo zaino; il gnomo > lo gnomo; il psicologo > lo psicologo; il pneuma > lo pneuma;
        il xilofono > lo xilofono; il yeti > lo yeti; lo cane > il cane; i orchi > gli orchi; i scudi > gli scudi;
        gli cani > i cani; un scudo > uno scudo; uno cane > un cane; uno orco > un orco; una ascia > un'ascia;
        del orco > dell'orco; della acqua > dell'acqua; dei gnomi > degli gnomi; al zaino > allo zaino;
        di il orco > dell'orco; a il scudo > allo scudo; in i stivali > negli stivali; su la isola > sull'isola"),
    ("pt", "de o rei > do rei; de a torre > da torre; de os reis > dos reis; de as torres > das torres;
        em o mar > no mar; em a torre > na torre; em os mares > nos mares; em as torres > nas torres;
        por o mar > pelo mar; por a torre > pela torre; por os mares > pelos mares; por as torres > pelas torres;
        a o mar > ao mar; a a torre > à torre; a os mares > aos mares; a as torres > às torres;
        de este > deste; de estas > destas; de esse > desse; de aquele > daquele; de isto > disto; de isso > disso;
        de aquilo > daquilo; em este > neste; em essa > nessa; em aqueles > naqueles; em isto > nisto;
        em isso > nisso; em aquilo > naquilo; a aquele > àquele; a aquelas > àquelas; a aquilo > àquilo"),
];

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

#[test]
fn every_change_keeps_capitals_and_punctuation() {
    let dressings: [fn(&str) -> String; 6] = [
        str::to_owned,
        capitalised,
        str::to_uppercase,
        |text| format!("({text}), «{text}»… “{text}”!"),
        |text| format!("x — {text}. {}?", capitalised(text)),
        |text| format!("🎲{text}🎲"),
    ];
    for (locale, cases) in CHANGES {
        let elide = Filter::new(locale, "elide");
        for (text, expected) in pairs(cases) {
            for dress in dressings {
                assert_eq!(elide.apply(&dress(text)), dress(expected));
                assert_eq!(elide.apply(&dress(expected)), dress(expected));
            }
        }
    }
}

#[test]
fn punctuation_or_a_mark_between_two_words_keeps_both() {
    for (locale, cases) in CHANGES {
        let elide = Filter::new(locale, "elide");
        assert_eq!(elide.apply(""), "");
        for (text, _) in pairs(cases) {
            let parted = text.replace(' ', ", ");
            assert_eq!(elide.apply(&parted), parted);
            assert_eq!(elide.apply(&text.replace(' ', " ^")), text);
        }
    }
}

#[test]
fn every_italian_preposition_joins_every_article() {
    let elide = Filter::new("it", "elide");
    for (preposition, stem) in [
        ("di", "de"),
        ("a", "a"),
        ("da", "da"),
        ("in", "ne"),
        ("su", "su"),
    ] {
        let cases = "il re > l re; lo zio > llo zio; l'oro > ll'oro; l’oro > ll'oro; la via > lla via; i re > i re;
                     gli zii > gli zii; le vie > lle vie";
        for (text, ending) in pairs(cases) {
            assert_eq!(
                elide.apply(&format!("{preposition} {text}")),
                format!("{stem}{ending}")
            );
        }
    }
}

#[test]
fn both_apostrophes_are_read() {
    check(
        "fr",
        "elide",
        "jusqu'à le soir > jusqu'au soir; jusqu’à le soir > jusqu’au soir; de l'ogre; de l’ogre; que l’on",
    );
    check(
        "it",
        "elide",
        "Di l’orco > Dell'orco; DI L'ORCO > DELL'ORCO; un’ascia; dell’orco",
    );
    check(
        "en",
        "elide",
        "it’s a owl > it’s an owl; a heir's ring > an heir's ring; the a's ears",
    );
}

#[test]
fn all_else_is_untouched() {
    check(
        "en",
        "elide",
        "banana eater; Plan A ends; a or b; a unicorn; a; 2^3; x ^ y; ^",
    );
    check("fr", "elide", "le hameau; le onze; le yacht; ma hache; si elle; ce héros; ce à quoi; rendez-le à Anne; le ou la garde;
        cale ouverte; les vieux hommes; de vieux amis; beau et fort; de nouveau ouvert; de lever; de la tour; le");
    check(
        "es",
        "elide",
        "de él; a él; de El Paso; a El Dorado; de La Haya; la arena; la alta torre; la ágil; las alas; de ella",
    );
    check(
        "de",
        "elide",
        "in der Burg; an den Toren; von der Burg; zu den Toren; das Haus, in dem er wohnt",
    );
    check(
        "it",
        "elide",
        "lo vede; gli dice; uno di loro; gli dei antichi; le armi; un orco; la spada",
    );
    check("pt", "elide", "de um rei; por este; a este; de ouro");
}

#[test]
fn capitals_follow_the_first_word() {
    check(
        "en",
        "elide",
        "A NPC > An NPC; A FBI AGENT > AN FBI AGENT; a 8 > an 8; a 11th > an 11th; Sign Of A Owl > Sign Of An Owl",
    );
    check(
        "fr",
        "elide",
        "Le Ogre > L'Ogre; le OGRE > l'OGRE; de Le Havre > du Havre; De Les Bois > Des Bois",
    );
}

#[test]
fn a_mark_keeps_its_word_and_the_one_before() {
    check(
        "fr",
        "elide",
        "de ^Le Havre > de Le Havre; le ^ogre et le ogre > le ogre et l'ogre; ^le ogre > le ogre; de le ^roi > de le roi",
    );
    check("fr", "plural|elide", "^ogre > ogres");
    check("fr", "agree('f')", "^hautain > ^hautaine");
}

#[test]
fn names_are_never_rewritten() {
    let catalog = load(
        r#"
        locale: fr
        generators:
          sword: { inputs: { who: name }, filters: [elide], templates: "la épée de {{ who }} est à le roi" }
          shout: { inputs: { who: name }, templates: "{{ ('de ' ~ who ~ ' à le roi')|upper|elide }}" }
          outer: { inputs: { who: name }, filters: [elide], templates: "de {{ generate('inner', with: {x: who}) }}, de le borgne" }
          inner: { templates: "{{ x }}" }
          plain: { inputs: { who: text }, filters: [elide], templates: "de {{ who }}" }
        "#,
    );
    for (generator, who, expected) in [
        ("sword", "Le Borgne", "l'épée de Le Borgne est au roi"),
        ("sword", "Anne", "l'épée d'Anne est au roi"),
        (
            "sword",
            "Jean de le Orme",
            "l'épée de Jean de le Orme est au roi",
        ),
        ("sword", "Xu Le", "l'épée de Xu Le est au roi"),
        ("sword", "L", "l'épée de L est au roi"),
        ("shout", "Le Borgne", "DE LE BORGNE AU ROI"),
        ("outer", "Le Borgne", "de Le Borgne, du borgne"),
        ("plain", "Le Borgne", "du Borgne"),
    ] {
        assert_eq!(
            try_draw(&catalog, generator, &[("who", who.into())]).unwrap(),
            expected
        );
    }
}

#[test]
fn a_called_generator_keeps_its_own_locale() {
    let catalog = load(
        r#"
        generators:
          outer: { templates: "{{ generate('inner') }} / {{ 'a owl, le ogre'|elide }}" }
          inner: { locale: fr-ca, templates: "{{ 'a owl, le ogre'|elide }}" }
        "#,
    );
    assert_eq!(draw(&catalog, "outer"), "a owl, l'ogre / an owl, le ogre");
}
