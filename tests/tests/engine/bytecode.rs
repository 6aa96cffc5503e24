//! The printed bytecode.

use generator_build::__private::bytecode;
use generator_build::Loader;

/// Uses the operands that the ready tables do not.
const CATALOG: &str = r#"
lists:
  beast:
    entries:
      - { text: wolf, tags: { land: [wood, hill] }, danger: 3 }
      - { text: bear, tags: { land: wood }, danger: 5 }
      - { text: pike, tags: { land: lake }, danger: 1 }
      - { text: goat, tags: { land: hill }, danger: 1 }
rolls:
  attack: d20 + 2
generators:
  picks:
    templates:
      - "{{ pick('beast', where: {land: 'wood'})|upper }}"
      - "{{ pick('beast', count: between(0, 1) ? 1 : 2, not: ['pike', 'goat'], where: {land: ['wood', 'lake']})|join }}"
      - "{{ pick('beast', count: 2, weight: 'danger')|join }} {{ deal('beast') }}"
  rolls:
    templates: "{{ roll('2d6+1') }} {{ roll('4d6kh3') * 1.5 }} {{ roll('attack') - 7 }} {{ roll('d6 + @n', {n: -1}) }}"
  loops:
    templates: "{% for sign in generate('signs', 2) %}{{ loop.index }}. {{ sign ?? 'none' }}{% endfor %}"
  signs:
    block: [wolf]
    templates: "The {{ pick('beast') }}"
  guest:
    source: A ledger
    inputs: { who: name, age: int, pet: { entry: beast } }
    templates: "{{ who }}, {{ age }}, {{ pet.danger }}"
  moor:
    map: { layout: square, width: 2, height: 2, cell: "{{ x }}" }
"#;

fn listing(yaml: &str) -> String {
    let (report, listing) = bytecode(&Loader::new().text("t.yaml", yaml));
    assert_eq!(report.error_count(), 0, "{report}");
    listing
}

#[test]
fn operands_are_printed_by_name() {
    insta::assert_snapshot!(listing(CATALOG));
}

#[test]
fn unrelated_items_leave_a_listing_as_it_was() {
    let grown = CATALOG
        .replace("lists:\n", "lists:\n  tree: [oak, ash]\n")
        .replace(
            "generators:\n",
            "generators:\n  wood: { templates: \"{{ pick('tree')|title }}\" }\n",
        );
    let added = "generator wood -> text\n    PrintPick   tree\n    Rewrite     Title\n    Return\n";
    assert_eq!(listing(&grown), format!("{}\n{added}", listing(CATALOG)));
}

#[test]
fn a_catalog_with_a_mistake_has_no_bytecode() {
    let yaml = "{ generator: sign, templates: \"{{ pick('beast') }}\" }";
    let (report, listing) = bytecode(&Loader::new().text("t.yaml", yaml));
    assert_eq!((report.error_count(), listing.as_str()), (1, ""));
}
