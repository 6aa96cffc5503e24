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
