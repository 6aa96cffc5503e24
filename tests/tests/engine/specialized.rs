//! What the build works out from the types changes no result, and no error.

use generator_build::__private::bytecode;
use generator_build::Loader;
use generator_core::{Limits, seeded};
use serde_json::{Value, json};

const LISTS: &str = r"
rolls: { swarm: d4 + 100 }
lists:
  beast:
    - { text: ogre, gender: m, number: 2d4, legs: 2, tags: { land: hill } }
    - { text: araignée, gender: f, number: swarm, legs: 8, tags: { land: [wood, 7] } }
    - { text: hibou, gender: m, number: d6 + @n, tags: { land: wood } }
    - { text: ciseaux, gender: m, number: 1, legs: [1, 2], tags: { land: true, number: p } }
    - { text: de el Borgne, gender: f, number: 3, plural: Borgnes, tags: { land: hill } }
  mood: [furieux, { text: beau, f: belle }, ^hardi, bleu nuit]
  odd: [{ text: rat, gender: m, tags: { sound: y } }, { text: chose, gender: x }]
";

fn loader(generator: &Value) -> Loader {
    let document = json!({ "locale": "fr", "generators": { "t": generator } });
    let loader = Loader::new().text("lists.yaml", LISTS);
    loader.text("t.json", document.to_string())
}

/// A generator of one template, whose input `given` is always empty.
fn generator(template: &str) -> Value {
    json!({
        "allow": ["sometimes-fails", "sometimes-missing-field"],
        "inputs": { "given": { "type": "text", "default": "" } },
        "templates": template,
    })
}

fn listing(generator: &Value) -> String {
    let (report, listing) = bytecode(&loader(generator));
    assert_eq!(report.error_count(), 0, "{report}");
    listing
}

fn outcomes(generator: &Value) -> Vec<Result<String, String>> {
    let catalog = loader(generator).load().unwrap();
    let (generator, mut rng) = (catalog.generator("t").unwrap(), seeded("t"));
    let draws = (0..200).map(|_| generator.draw(&mut rng));
    let outcomes = draws.map(|it| it.map(|it| it.to_string()).map_err(|it| it.to_string()));
    outcomes.collect()
}

/// `template` uses `builtin`, and gives what it gives when the types of its `«values»` are hidden.
fn assert_as_general(builtin: &str, template: &str) {
    let special = generator(&template.replace(['«', '»'], ""));
    let hidden = template.replace('«', "(given ? generate(given) : ");
    let general = generator(&hidden.replace('»', ")"));
    assert!(listing(&special).contains(builtin), "{template}");
    assert!(!listing(&general).contains(builtin), "{template}");
    let outcomes = [special, general].map(|it| outcomes(&it));
    assert_eq!(outcomes[0], outcomes[1], "{template}");
    assert!(outcomes[0].iter().any(Result::is_ok), "{template}");
}

#[test]
fn a_field_is_read_by_its_column() {
    assert_as_general("ReadField", "{{ «pick('beast')».legs }}");
    assert_as_general("ReadField", "{{ «pick('beast')».legs ?? 'none' }}");
    assert_as_general("ReadField", "{{ «pick('beast')»['plural'] is defined }}");
}

#[test]
fn a_mapping_of_constants_stays_in_the_image() {
    let keys = "['a', 'b', 'z', 1, '1', '01', 1.5, true, null, [], pick('beast')][between(0, 10)]";
    let mapping = "«{a: 1, b: 'two', a: 3, '1': 1.5, '': null, ogre: true}»";
    assert_as_general("LookUp", &format!("{{{{ {mapping}[{keys}] }}}}"));
    assert_as_general("LookUp", &format!("{{{{ {mapping}[{keys}] ?? 'none' }}}}"));
    assert_as_general(
        "LookUp",
        "{% set m = «{a: 1, b: 2}» %}{{ m.b }} {{ m|length }}",
    );
    assert!(!listing(&generator("{% set m = {a: 1} %}{{ m.a }}")).contains("MakeRecord"));
}

#[test]
fn a_mapping_that_may_change_is_read_from_its_variable() {
    let template =
        "{% set m = {a: 1} %}{% for i in [1, 2] %}{{ m.a }}{% set m = {a: 2} %}{% endfor %}";
    assert_eq!(outcomes(&generator(template))[0].as_deref(), Ok("12"));
    let template = "{% if given %}{% set m = {a: 1} %}{% endif %}{{ m.a ?? 'none' }}";
    assert_eq!(outcomes(&generator(template))[0].as_deref(), Ok("none"));
}

#[test]
fn a_computed_tag_finds_its_pool() {
    let land = "['hill', 'wood', 'sea', 7, true, ['hill', 'wood']][between(0, 5)]";
    let template = format!("{{{{ pick('beast', where: «{{land: {land}}}») }}}}");
    assert_as_general("PickTagged", &template);
}

#[test]
fn the_dice_of_entries_are_compiled() {
    assert_as_general("RollAmong", "{{ roll(«pick('beast').number») }}");
    assert_as_general("RollAmong", "{{ roll(«pick('beast').number», {n: 10}) }}");
}

#[test]
fn the_forms_of_entries_are_worked_out() {
    for filter in [
        "article",
        "article('partitive', plural: true)",
        "plural",
        "plural(1)",
    ] {
        assert_as_general("forms:", &format!("{{{{ «pick('beast')»|{filter} }}}}"));
    }
    assert_as_general("forms:", "{{ «pick('mood')»|agree('f', true) }}");
    assert_as_general("forms:", "{{ pick('mood')|agree(«pick('beast')») }}");
    let one_would_fail = "{{ «pick('odd', where: {sound: 'y'})»|article }}";
    assert_as_general("no forms:", one_would_fail);
}

#[test]
fn a_form_still_leaves_a_name_as_written_and_keeps_to_the_limit() {
    let catalog = Loader::new().text(
        "t.yaml",
        r#"
        locale: fr
        lists: { inn: [table de Anne] }
        generators:
          t:
            inputs: { who: name }
            templates: "{{ (pick('inn')|article)|length }}{{ who|slice(0, 0) }}"
        "#,
    );
    let catalog = catalog.load().unwrap();
    let request = || catalog.generator("t").unwrap().request();
    let length = |who: &str| request().input("who", who).draw(&mut seeded("t")).unwrap();
    assert_eq!(length("Paul").results()[0].to_string(), "15");
    assert_eq!(length("de Anne").results()[0].to_string(), "16");

    let catalog = loader(&generator("{{ pick('mood')|agree('f', true)|length }}"))
        .load()
        .unwrap();
    let mut limits = Limits::new();
    limits.text_length = 5;
    let request = catalog.generator("t").unwrap().request().limits(limits);
    assert!(
        request
            .draw(&mut seeded("t"))
            .unwrap_err()
            .to_string()
            .contains("text_length")
    );
}

#[test]
fn a_variable_stays_a_number_only_where_no_read_can_tell() {
    for (template, result, is_kept) in [
        (
            "{{ n + 1 }} {{ n ~ n }} {{ n < 3 }} {{ n }}",
            "1 00 1 0",
            true,
        ),
        ("{{ n == null ? 'y' : 'n' }}", "n", false),
        ("{{ n is same as('0') }}", "1", false),
        ("{{ n starts with '0' }}", "1", false),
        ("{% set m = n %}{{ m is same as('0') }}", "1", false),
    ] {
        let generator = json!({ "vars": { "n": "{{ roll('d1') - 1 }}" }, "templates": template });
        assert_eq!(
            listing(&generator).contains("UnlessInt"),
            is_kept,
            "{template}"
        );
        assert_eq!(outcomes(&generator)[0].as_deref(), Ok(result), "{template}");
    }
}
