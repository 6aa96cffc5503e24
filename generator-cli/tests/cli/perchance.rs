//! `import perchance`.

use crate::support::{Folder, assert_refused, manual_blocks, set};

fn imported(source: &str) -> Folder {
    let folder = Folder::new();
    folder.import("perchance", source);
    folder
}

#[test]
fn the_manual_shows_what_is_written() {
    let page = "from-perchance.md";
    assert_eq!(
        Folder::new().import("perchance", &manual_blocks(page, "text")[0]),
        manual_blocks(page, "yaml")[0]
    );
}

#[test]
fn calls_choices_and_ranges_draw_what_they_meant() {
    let folder = imported(
        "title\r\n\tInns\r\nfirst // start\r\n\t[ Magic Item ]{| of {ice|{1-2} fires}}\r\nmagic item\r\n    rod\r\n",
    );
    assert_eq!(
        folder.texts("first", 200),
        set(["rod", "rod of ice", "rod of 1 fires", "rod of 2 fires"])
    );
    folder.run("draw title t.yaml").fails(1, "`title`");
}

#[test]
fn text_stays_text() {
    let folder = imported(
        "output\n  \\{\\{ [w] \\}\\} \\[x\\] 2\\^3 a\\=b x^y https://example.org\\s!\nw = \\{% no %\\}\n",
    );
    assert_eq!(
        folder.texts("output", 1),
        set(["{{ {% no %} }} [x] 2^3 a=b x^y https://example.org !"])
    );
}

#[test]
fn weights_keep_their_proportions() {
    let tally = imported("output\n  a ^0.5\n  {b^3|c}^2\n").tally("output", 5000);
    for (text, expected) in [("a", 1000), ("b", 3000), ("c", 1000)] {
        assert!(tally[text].abs_diff(expected) < 150, "{tally:?}");
    }
}

#[test]
fn selections_repeat_only_when_they_may() {
    let folder = imported(
        "unique\n  [w.selectUnique(2)]\nmany\n  [w.selectMany(2).joinItems(\"+\")]\nrules\n  [r.selectUnique(2)]\nw\n  a\n  b\nr\n  {1-2} ^1000\n  c\n",
    );
    assert_eq!(folder.texts("unique", 100), set(["a, b", "b, a"]));
    assert_eq!(folder.texts("many", 100), set(["a+a", "a+b", "b+a", "b+b"]));
    assert_eq!(folder.texts("rules", 20), set(["1, c", "2, c"]));
}

#[test]
fn what_cannot_be_carried_over_is_refused_at_its_place() {
    let nested = format!("output\n  {}b{}", "{a|".repeat(500), "}".repeat(500));
    assert_refused(
        "perchance",
        &[
            (
                "output\n  a [x = w]\nw\n  b",
                "2:6",
                "cannot be carried over",
            ),
            ("output\n  [w.pluralForm]\nw\n  b", "2:4", "pluralForm"),
            ("output\n  [nobody]", "2:4", "no list `nobody`"),
            ("output\n  a\n    b", "3:5", "inside a list"),
            ("output\n  size = 3", "2:3", "property"),
            ("output\n  {a} owl", "2:4", "`{a}`"),
            ("output\n  a ^[n]", "2:6", "JavaScript"),
            ("output\n  a ^0", "2:6", "weight 0"),
            ("output\n  a {b|c", "2:5", "never closed"),
            ("output\n  a\\nb", "2:4", "line break"),
            ("output\n  a\noutput\n  b", "3:1", "twice"),
            ("output\n  a\nempty", "3:1", "no entries"),
            ("$meta\n  title = x\noutput\n  a", "1:1", "settings"),
            ("  a", "1:3", "in no list"),
            (&nested, "2:76", "nest"),
        ],
    );
}
