//! `generator translate`, and `--language`.

use crate::support::{Folder, assert_holds};

const SOURCE: &str = r#"lists:
  item:
    - { text: arrow, lore: Flies true., price: 2 }
    - "no: #1\n\u2028"
generators:
  greeting: { templates: ["Hail.", "Take {{ pick('item', not: 'arrow')|length }}."] }
  shop: { fields: { sign: The Bow, ware: { pick: item } } }
"#;

#[test]
fn the_printed_section_loads_as_it_is_and_shrinks_as_it_is_filled() {
    let folder = Folder::with(SOURCE);
    let section = folder.run("translate t.yaml --to fr").ok();
    assert_eq!(
        section,
        r#"locale: fr
translate:
  lists:
    item:
      arrow:
        text: # "arrow"
        lore: # "Flies true."
      "no: #1\n\u2028": # "no: #1\n\u2028"
  generators:
    greeting:
      templates:
        # - "Hail."
        # - "Take {{ pick('item', not: 'arrow')|length }}."
    shop:
      fields:
        sign: # "The Bow"
"#
    );
    folder.write("fr.yaml", &section);
    assert_eq!(folder.run("translate t.yaml fr.yaml --to fr").ok(), section);
    assert_holds(
        &folder.run("check t.yaml fr.yaml --language fr").stderr,
        "3 warnings",
    );

    folder.write(
        "fr.yaml",
        section.replace(": # ", ": ").replace("The Bow", "L'Arc"),
    );
    let rest = folder.run("translate t.yaml fr.yaml --to fr").ok();
    assert!(
        rest.contains("greeting:") && !rest.contains("item:") && !rest.contains("shop:"),
        "{rest}"
    );
    assert_holds(
        &folder.run("draw shop t.yaml fr.yaml --language fr").ok(),
        "L'Arc",
    );
    assert_holds(&folder.run("draw shop t.yaml fr.yaml").ok(), "The Bow");
    assert_holds(
        &folder.run("expand t.yaml fr.yaml --language fr").ok(),
        "Fr,",
    );

    folder.write(
        "fr.yaml",
        section.replace(": # ", ": ").replace("# - ", "- "),
    );
    assert_eq!(folder.run("translate t.yaml fr.yaml --to fr").ok(), "");
    folder
        .run("check t.yaml fr.yaml --language de")
        .fails(1, "`translate` section for `de`");
    folder.run("check fr.yaml").fails(1, "only a translation");
}

#[test]
fn check_and_diff_cover_a_translation_without_being_told() {
    let folder = Folder::new();
    let source = "generators: { g: { templates: Hail. } }\n";
    let french = |text| {
        format!(
            "---\nlocale: fr\ntranslate: {{ generators: {{ g: {{ templates: '{text}' }} }} }}\n"
        )
    };
    folder.write("none.yaml", source);
    for (name, text) in [("old", "Salut."), ("new", "Bonjour."), ("bad", "{{ nom }}")] {
        folder.write(&format!("{name}.yaml"), source.to_owned() + &french(text));
    }
    assert_holds(&folder.run("check old.yaml").stderr, "1 translation");
    folder.run("check bad.yaml").fails(1, "unknown-variable");
    assert_holds(
        &folder.run("check bad.yaml --json").stdout,
        "unknown-variable",
    );
    assert_holds(&folder.run("diff old.yaml new.yaml").ok(), "g: in `fr`, ");
    assert_holds(
        &folder.run("diff old.yaml none.yaml").ok(),
        "fr: the translation is gone",
    );
    assert_eq!(folder.run("diff old.yaml old.yaml").ok(), "");
    assert_holds(
        &folder.run("draw g old.yaml --locale fr").stderr,
        "`--language fr`",
    );
}
