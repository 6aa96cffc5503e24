//! `import tracery`.

use std::collections::BTreeSet;
use std::fs;

use crate::support::{Folder, assert_holds, assert_refused, fixtures, manual_blocks, set};

/// `.ci/tracery` records them from npm's `tracery-grammar`.
#[test]
fn the_texts_are_those_that_tracery_gives() {
    let paths = fs::read_dir(fixtures().join("tracery"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let grammars: Vec<_> = paths
        .filter(|path| {
            path.extension()
                .is_some_and(|extension| extension == "json")
        })
        .collect();
    assert!(grammars.len() >= 24);
    for path in grammars {
        let recorded = fs::read_to_string(path.with_extension("txt")).unwrap();
        let expected: BTreeSet<_> = recorded
            .lines()
            .map(|line| serde_json::from_str::<String>(line).unwrap())
            .collect();
        let folder = Folder::new();
        let yaml = folder.import("tracery", fs::read(&path).unwrap());
        let start = if yaml.contains("origin:") {
            "origin"
        } else {
            "first_line"
        };
        assert_eq!(
            folder.texts(start, 200 + 20 * expected.len()),
            expected,
            "{}\n{yaml}",
            path.display()
        );
        folder.run("check t.yaml --draws 5").ok();
    }
}

#[test]
fn the_manual_shows_what_is_written() {
    let page = "from-tracery.md";
    assert_eq!(
        Folder::new().import("tracery", &manual_blocks(page, "json")[0]),
        manual_blocks(page, "yaml")[0]
    );
}

#[test]
fn a_recursive_rule_keeps_its_spaces() {
    let folder = Folder::new();
    folder.import(
        "tracery",
        r#"{"origin": "a#more#.", "more": ["", "", " and a#more#"]}"#,
    );
    let texts = folder.texts("origin", 100);
    assert!(
        texts.is_superset(&set(["a.", "a and a.", "a and a and a."])),
        "{texts:?}"
    );
    assert!(texts.iter().all(|text| text.replace(" and a", "") == "a."));
}

#[test]
fn a_value_that_is_never_printed_still_replaces_its_symbols_rules() {
    let folder = Folder::new();
    folder.write(
        "g.json",
        r#"{"origin": "[x:kept][c:any][#c#]#x#", "c": "[x:lost]"}"#,
    );
    folder.write("t.yaml", folder.run("import tracery g.json").ok());
    assert_eq!(folder.texts("origin", 1), set(["kept"]));
}

#[test]
fn a_prefix_goes_before_every_name() {
    let folder = Folder::new();
    folder.write("g.json", r##"{"origin": "#w.s#", "w": ["wolf"]}"##);
    let yaml = folder.run("import tracery g.json --prefix tale").ok();
    assert_holds(&yaml, "tale.modifier.s:");
    folder.write("t.yaml", yaml);
    assert_eq!(folder.texts("tale.origin", 1), set(["wolfs"]));
    folder
        .run("import tracery g.json --prefix a/b")
        .fails(2, "a name is");
}

#[test]
fn what_cannot_be_carried_over_is_refused_at_its_place() {
    let nested = format!(
        r#"{{"origin": "{}x{}"}}"#,
        "[a:".repeat(500),
        "]".repeat(500)
    );
    assert_refused(
        "tracery",
        &[
            (
                "{\"origin\": [\"a\",\n \"\\u00e9 #w.ing#\"], \"w\": \"x\"}",
                "2:10",
                "`.ing`",
            ),
            (
                r#"{"origin": "a #nobody#"}"#,
                "1:15",
                "`nobody` has no rules",
            ),
            (r##"{"origin": "#x#[x:a]"}"##, "1:13", "before any action"),
            (r#"{"origin": "a [b"}"#, "1:15", "never closed"),
            (r#"{"origin": "a [sic]"}"#, "1:15", "does nothing"),
            (r#"{"origin": "[x:a:b]#x#"}"#, "1:17", "drop the rest"),
            (r##"{"origin": "#[x:a]x##x#"}"##, "1:21", "after the tag"),
            (r#"{"origin": [3]}"#, "1:13", "must be a text"),
            (r#"{"origin": "a", "origin": "b"}"#, "1:27", "twice"),
            (
                r##"{"origin": "#s##x#", "s": ["[x:a]", "#s#"]}"##,
                "1:38",
                "calls itself",
            ),
            (r##"{"origin": "#origin#"}"##, "1:12", "finish"),
            (r#"{"origin": "a",}"#, "1:16", "JSON"),
            ("{}", "1:1", "no rule to start from"),
            (&nested, "1:85", "nest"),
        ],
    );
}

#[test]
fn rules_that_would_be_written_out_without_end_are_refused() {
    let level = |n: u32| format!(r##""s{n}": ["#s{0}#", "a#s{0}#", "b#s{0}#"]"##, n + 1);
    let levels: Vec<_> = (0..20).map(level).collect();
    let folder = Folder::new();
    folder.write(
        "g.json",
        format!(
            r##"{{"origin": "#s0##x#", {}, "s20": "[x:a]"}}"##,
            levels.join(", ")
        ),
    );
    folder
        .run("import tracery g.json")
        .fails(1, "too many rules");
}

#[test]
fn lines_and_spaces_are_kept() {
    let folder = Folder::new();
    folder.import(
        "tracery",
        r##"{"origin": ["#sky#\n#sea#", "x    x  x"], "sky": " *", "sea": "~"}"##,
    );
    assert_eq!(folder.texts("origin", 40), set([" *\n~", "x    x  x"]));
}

#[test]
fn a_filter_serves_only_where_it_gives_the_same_texts() {
    let folder = Folder::new();
    let yaml = folder.import("tracery", r##"{"origin": "#a.ed# #b.ed# #c.capitalizeAll# #a.uppercase#", "a": "bake", "b": "run", "c": "old McRae"}"##);
    assert_eq!(
        folder.texts("origin", 1),
        set(["baked runed Old McRae BAKE"])
    );
    assert_holds(&yaml, r#"pick("a")|verb(tense: "past")"#);
}

#[test]
fn a_recursive_rule_gets_its_value_back_after_a_pop() {
    let folder = Folder::new();
    folder.import("tracery", r#"{"origin": "[t:#tag#]<#t#>#inner#</#t#>[t:POP]", "inner": ["", "", "a#origin#"], "tag": ["b", "i"]}"#);
    let texts = folder.texts("origin", 300);
    assert!(texts.contains("<b>a<i></i></b>"), "{texts:?}");
    for mut text in texts {
        while let Some(pair) = ["<b></b>", "<i></i>", "a"]
            .into_iter()
            .find(|pair| text.contains(pair))
        {
            text = text.replace(pair, "");
        }
        assert_eq!(text, "");
    }
}

#[test]
fn slips_that_tracery_lets_pass_are_warned_of() {
    let folder = Folder::new();
    let said = folder
        .import_noting(
            "tracery",
            r#"{"origin": "Pier #4 is shut", "draft": "a #nobody#"}"#,
        )
        .stderr;
    assert_holds(&said, "warning: source.txt:1:18: this `#` is never closed");
    assert_holds(&said, "warning: source.txt:1:43: `nobody` has no rules");
    assert_eq!(folder.texts("draft", 1), set(["a ((nobody))"]));
}

#[test]
fn a_story_that_goes_deep_is_noted_and_can_be_drawn() {
    let folder = Folder::new();
    let grammar = format!(
        r#"{{"origin": [{}"end"]}}"#,
        r#""on #origin#", "#.repeat(29)
    );
    assert_holds(
        &folder.import_noting("tracery", grammar).stderr,
        "--limit depth=N",
    );
    for call in [
        "draw origin t.yaml --seed a --count 50",
        "check t.yaml --seed a --draws 50",
    ] {
        folder.run(call).fails(1, "`depth` (32)");
        folder.run(&format!("{call} --limit depth=600")).ok();
    }
    folder
        .run("draw origin t.yaml --limit width=3")
        .fails(2, "the limits are");
    folder
        .run("draw origin t.yaml --limit depth=0")
        .fails(2, "from 1 to 2000");
}

#[test]
fn the_greatest_depth_ends_in_an_error_and_not_a_crash() {
    let folder = Folder::with(
        r#"{ generator: down, inputs: { n: { type: int, default: 1 } }, templates: "{{ n > 0 ? generate('down', with: {n: n + 1})|upper }}" }"#,
    );
    folder
        .run("draw down t.yaml --limit depth=2000")
        .fails(1, "`depth` (2000)");
    folder
        .run("draw down t.yaml --limit steps_per_result=5")
        .fails(1, "`steps_per_result` (5)");
}

#[test]
fn a_refused_rule_also_has_its_unknown_symbols_named() {
    let source = r##"{"origin": "#b.foo# #c#", "b": "x"}"##;
    assert_refused(
        "tracery",
        &[
            (source, "1:13", "`.foo`"),
            (source, "1:21", "`c` has no rules"),
        ],
    );
}
