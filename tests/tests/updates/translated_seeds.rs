//! A translation keeps what seeds give, or says where it may not.

use generator_build::Loader;
use generator_core::seeded;

use crate::{findings, loader};

fn french(english: &str, section: &str) -> Loader {
    let french = format!("translate: {{ {section} }}");
    loader(english).text("fr.yaml", french).language("fr")
}

/// The messages of `language-drift`, in a catalog that loads.
fn differences(loader: &Loader) -> Vec<String> {
    loader.load().unwrap();
    let all = findings(loader).into_iter();
    all.filter_map(|it| Some(it.strip_prefix("language-drift: ")?.into()))
        .collect()
}

fn draws(loader: &Loader, name: &str) -> Vec<String> {
    let (catalog, mut rng) = (loader.load().unwrap(), seeded("draws"));
    let generator = catalog.generator(name).unwrap();
    let each = (0..200).map(|_| generator.draw(&mut rng).unwrap().to_string());
    each.collect()
}

const ARMS: &str = r#"lists:
  arm:
    ids: true
    entries:
      - { id: pike, text: pike, n: 1, hue: red }
      - { id: pick, text: pick, n: 2, hue: pink }
      - { id: axe, text: axe, n: 3, hue: grey }
  tool: [{ text: spade, n: 4 }, { text: axe, n: 5 }, { text: saw, n: 6 }]
generators:
  name: { templates: "{{ pick('arm') }}" }
  held: { result: { pick: arm } }
  kit: { fields: { arm: { pick: arm }, n: { roll: d4 } } }
  sky: { templates: [rain, drizzle, sun] }
  other: { allow: [sometimes-fails], templates: "{{ pick('tool', not: taken ?? '').n }}" }
"#;

/// Whether there is a warning is held against what seeds really give.
#[test]
fn texts_that_meet_are_warned_of_just_where_seeds_part() {
    let words = |[pick, spade, axe, pink, drizzle]: [&str; 5]| {
        format!(
            "lists: {{
  arm: {{ pike: {{ text: pique, hue: rouge }}, pick: {{ text: {pick}, hue: {pink} }}, axe: {{ text: hache, hue: gris }} }},
  tool: {{ spade: {spade}, axe: {axe}, saw: scie }} }},
  generators: {{ sky: {{ templates: [pluie, {drizzle}, soleil] }} }}"
        )
    };
    let translations = [
        ["pic", "bêche", "hache", "rose", "bruine"],
        ["pique", "bêche", "hache", "rose", "bruine"],
        ["pic", "pique", "hache", "rose", "bruine"],
        ["pic", "bêche", "cognée", "rose", "bruine"],
        ["pic", "bêche", "hache", "rouge", "bruine"],
        ["pic", "bêche", "hache", "rose", "pluie"],
    ];
    let mut counts = [0; 2];
    for value in [
        "pick('arm', not: a).n",
        "pick('arm', not: generate('held')).n",
        "pick('arm', 2)|map(e => e.n)|join",
        "a.id == pick('arm').id",
        "generate('held', 2)|map(e => e.n)|join",
        "pick('arm', not: text).n",
        "pick('arm', not: generate('name')).n",
        "pick('arm', not: 'axe').n",
        "pick('tool', not: a).n",
        "pick('tool', not: generate('kit').arm).n",
        "pick('tool', where: e => e != a).n",
        "generate('other', with: {taken: a})",
        "pick(['arm', 'tool'], 3)|map(e => e.n)|join",
        "pick('arm', 3, distinct: 'hue')|length",
        "generate('name', 3)|length",
        "generate('sky', 3)|length",
        "a == pick('arm')",
        "a is same as(pick('tool'))",
        "a in pick('tool', 2)",
        "a.hue == pick('arm').hue",
        "a.hue == 'red'",
        "generate('sky') == 'sun'",
        "{axe: 1}[a] ?? 0",
    ] {
        let vars = "{ a: { pick: arm }, text: '{{ a }}' }";
        let english = format!("{ARMS}  test: {{ vars: {vars}, templates: \"{{{{ {value} }}}}\" }}");
        let source = draws(&loader(&english), "test");
        for translation in translations {
            let french = french(&english, &words(translation));
            let (found, parts) = (differences(&french), draws(&french, "test") != source);
            assert_eq!(
                found.len(),
                usize::from(parts),
                "{value} {translation:?} {found:?}"
            );
            counts[usize::from(parts)] += 1;
        }
    }
    assert!(counts.iter().all(|&it| it > 30), "{counts:?}");
}

#[test]
fn a_translation_keeps_numbers_and_dice() {
    let english = r#"generators:
  g:
    vars: { n: { roll: 1d6 }, m: 3, k: { value: n * 2 }, noun: "{{ n == 1 ? 'coin' : 'coins' }}" }
    templates: [{ template: "{{ n ~ m ~ k ~ noun }} {{ roll('2d4') }}", weight: 3 }, { template: no, when: n > 2 }]
  r: { fields: { cry: "{{ between(5, 9) }} left" } }"#;
    let lost = |it| format!("the source has `{it}` here, and the translation does not");
    let ignored = |it| format!("this `{it}` is ignored: the row keeps the source's");
    let first = r#""{{ roll('2d4') }}""#;
    for (translation, expected) in [
        (
            "g: { vars: { n: { roll: 1d100 } } }".into(),
            Some(lost("d6")),
        ),
        (
            "g: { vars: { n: { roll: 1d6 + 1 } } }".into(),
            Some(lost("d6")),
        ),
        ("g: { vars: { n: { roll: d6 } } }".into(), None),
        ("g: { vars: { m: 4 } }".into(), Some(lost("3"))),
        (
            "g: { vars: { k: { value: n * 3 } } }".into(),
            Some(lost("2")),
        ),
        (
            r#"g: { vars: { noun: "{{ n >= 2 ? 'sous' : 'sou' }}" } }"#.into(),
            None,
        ),
        (
            r#"g: { vars: { noun: "{{ roll('d8') }}" } }"#.into(),
            Some("the translation rolls `d8`, and the source does not".into()),
        ),
        (
            r#"g: { templates: ["{{ roll('2d6') }}", non] }"#.into(),
            Some(lost("2d4")),
        ),
        (
            r#"g: { vars: { x: { roll: 2d4 } }, templates: ["{{ x }}", non] }"#.into(),
            None,
        ),
        (
            r#"r: { fields: { cry: "{{ between(5, 8) }}" } }"#.into(),
            Some(lost("9")),
        ),
        (
            format!("g: {{ templates: [{{ template: {first}, weight: 9 }}, non] }}"),
            Some(ignored("weight")),
        ),
        (
            format!("g: {{ templates: [{{ template: {first}, weight: 3 }}, non] }}"),
            None,
        ),
        (
            format!("g: {{ templates: [{first}, {{ template: non, when: n > 3 }}] }}"),
            Some(ignored("when")),
        ),
    ] {
        let french = french(english, &format!("generators: {{ {translation} }}"));
        assert_eq!(
            differences(&french),
            Vec::from_iter(expected),
            "{translation}"
        );
    }
}

#[test]
fn a_mod_may_come_before_or_after_the_translation() {
    let weighted = "generators: { g: { templates: [{ template: a, weight: 5 }, b] } }";
    let rolled = "generators: { g: { dice: d4, templates: [{ template: a, roll: 1-2 }, { template: b, roll: 3 }] } }";
    let added = "{ generator: g, extend: true, templates: [{ template: c, weight: 2 }] }";
    let on_four = "{ generator: g, extend: true, templates: [{ template: c, roll: 4 }] }";
    let replaced = "{ generator: g, replace: true, templates: [c] }";
    let section = |templates| format!("generators: {{ g: {{ templates: {templates} }} }}");
    for (source, change, templates) in [
        (weighted, added, "[A, B]"),
        (weighted, added, "[A]"),
        (weighted, replaced, "[A, B]"),
        (rolled, on_four, "[A, B]"),
    ] {
        let before = french(&format!("{source}\n---\n{change}"), &section(templates));
        let after = french(source, &section(templates)).text("mod.yaml", change);
        assert_eq!(
            draws(&before, "g"),
            draws(&after, "g"),
            "{change} {templates}"
        );
        assert!(draws(&before, "g").contains(&"c".into()));
    }
    let modded = format!("{weighted}\n---\n{added}");
    assert_eq!(
        draws(&french(&modded, &section("[A, B, C]")), "g").concat(),
        draws(&loader(&modded), "g").concat().to_uppercase()
    );
    let undiced = french(&format!("{rolled}\n---\n{on_four}"), &section("[A]"));
    let kinds = std::collections::BTreeSet::from_iter(draws(&undiced, "g"));
    assert_eq!(Vec::from_iter(kinds), ["A", "c"]);
}

#[test]
fn a_form_that_a_template_reads_stays() {
    let english = |read: &str| {
        format!(
            r#"lists:
  door: [{{ text: gate, past: ruined, plural: gates }}]
  beast: [{{ text: ox, past: tame, plural: oxen }}]
generators:
  g: {{ vars: {{ key: past }}, templates: "{{{{ pick('door'){read} }}}}" }}
  h: {{ templates: "{{{{ pick('beast').plural }}}}" }}"#
        )
    };
    let words = r#"lists: { door: { gate: porte }, beast: { ox: bœuf } },
  generators: { h: { templates: "{{ pick('beast')|plural }}" } }"#;
    for read in [".past", "['past']", "[key]"] {
        let french = french(&english(read), words);
        assert_eq!(
            [&*draws(&french, "g")[0], &*draws(&french, "h")[0]],
            ["ruined", "bœufs"]
        );
        let gap = "untranslated: `door` has words that are not in `fr`: `gate`";
        assert!(findings(&french).contains(&gap.into()), "{read}");
    }
    let asked = generator_build::__private::untranslated(&french(&english(".past"), words), "fr");
    let paths: Vec<_> = asked.unwrap().iter().map(|it| it.path.join(".")).collect();
    assert_eq!(paths, ["lists.door.gate.past", "generators.g.vars.key"]);
}
