//! `import perchance`.

use crate::support::{Folder, assert_holds, assert_refused, manual_blocks, set};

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
            ("output\n  a [w.map(x => x)]\nw\n  b", "2:6", "JavaScript"),
            ("output\n  [w.negativeForm]\nw\n  b", "2:6", "negativeForm"),
            ("output\n  [nobody]", "2:4", "no list `nobody`"),
            ("output\n  [shout(1)]", "2:4", "function `shout`"),
            ("output\n  a\nf(x) =>\n  return x", "3:1", "function"),
            ("output\n  {import:tap-plugin}", "2:4", "JavaScript"),
            ("output\n  size = 3", "1:1", "no entries"),
            ("output\n  owl {a}", "2:8", "no word follows"),
            ("output\n  a ^[n]", "2:7", "no list `n`"),
            (
                "output\n  [w.selectMany(2)] [x]\nw\n  [x = 1]",
                "2:4",
                "inside a selection",
            ),
            ("output\n  a ^0", "2:6", "weight 0"),
            ("output\n  a {b|c", "2:5", "never closed"),
            ("output\n  a\noutput\n  b", "3:1", "twice"),
            ("output\n  a\nempty", "3:1", "no entries"),
            ("$preprocess = x\noutput\n  a", "1:1", "settings"),
            ("  a", "1:3", "in no list"),
            (&nested, "2:76", "nest"),
        ],
    );
}

/// Asserts the texts of an `output` of one entry, beside the `lists`.
#[track_caller]
fn assert_prints(lists: &str, cases: &[(&str, &[&str])]) {
    for (entry, texts) in cases {
        let drawn = imported(&format!("output\n  {entry}\n{lists}")).texts("output", 150);
        assert_eq!(
            drawn,
            texts.iter().map(|&text| text.into()).collect(),
            "{entry}"
        );
    }
}

#[test]
fn lists_nest_at_any_depth() {
    assert_prints(
        "gear\n  sharp\n    gaff\n      long\n      short\n    awl\n      bent\n  blunt ^2\n    oar\n      ash\n",
        &[
            ("[gear.sharp]", &["gaff", "awl"]),
            ("[gear.sharp.gaff]", &["long", "short"]),
            ("[gear]", &["sharp", "blunt"]),
            ("[gear.selectOne]", &["gaff", "awl", "oar"]),
            ("[g = gear.blunt.selectOne, g.getName]: [g]", &["oar: ash"]),
            (
                "[g = gear.selectOne, t = g.selectOne, g.getName] [t.getName] [t]",
                &[
                    "sharp gaff long",
                    "sharp gaff short",
                    "sharp awl bent",
                    "blunt oar ash",
                ],
            ),
            (
                "[k = \"{sharp|blunt}\"] [gear[k]]",
                &["sharp gaff", "sharp awl", "blunt oar"],
            ),
            (
                "[l = 1 > 2 ? gear.sharp : gear.blunt, l] [gear.getLength]",
                &["oar 2"],
            ),
        ],
    );
}

#[test]
fn properties_are_fields() {
    let lists = "name\n  Ada\n    age = 30\n    weight = slight\n    pet = {cat|dog}\n  Bo\n    age = 9\n    pet\n      eel\n";
    assert_prints(
        lists,
        &[
            (
                "[n = name.selectOne] is [n.age + 1][n.weight]",
                &["Ada is 31slight", "Bo is 10"],
            ),
            (
                "[n = name.selectOne] [n.pet]",
                &["Ada cat", "Ada dog", "Bo eel"],
            ),
            (
                "[n = \"\", n.age] [n = name.selectOne, n.age]",
                &["0 30", "0 9"],
            ),
            ("[name.selectOne.age] [name.Ada.age]", &["30 30", "9 30"]),
        ],
    );
    assert_holds(
        &imported(lists).read("t.yaml"),
        "- text: Ada\n      age: 30\n      weight_: slight\n",
    );
    assert_prints(
        "foe\n  {1-1} imp\n    hp = 2\n  ogre ^[true]\n    hp = 9\n",
        &[(
            "[f = foe.selectOne] [f.hp > 5 ? \"big\" : f.hp]",
            &["1 imp 2", "ogre big"],
        )],
    );
}

#[test]
fn output_says_what_a_list_prints() {
    let folder = imported(
        "bird\n  owl\n$output = [tale]\ntale\n  $output = [this.joinItems(\" \")]\n  An [bird]\n  met [fish].\nfish\n  $output = big [this.selectOne]\n  cod\n",
    );
    assert_eq!(folder.texts("output", 1), set(["An owl met big cod."]));
}

#[test]
fn settings_are_not_the_start_and_can_be_drawn() {
    let folder = Folder::new();
    let run = folder.import_noting("perchance", "title = Fish\nsubtitle = By me\nfontSize = 20\ndescription\n  Press it.\nfish\n  cod\ncatch\n  a [fish]\n");
    assert_holds(&run.stderr, "the start is `catch`");
    assert!(
        run.stdout.starts_with("# Fish\n\ngenerators:\n  catch:"),
        "{}",
        run.stdout
    );
    for (name, text) in [
        ("subtitle", "By me"),
        ("fontSize", "20"),
        ("description", "Press it."),
        ("fish", "cod"),
    ] {
        assert_eq!(folder.texts(name, 1), set([text]));
    }
    assert_holds(
        &folder
            .import_noting(
                "perchance",
                "fontSize = 20\ndescription\n  Press it.\nfish\n  cod\n",
            )
            .stderr,
        "the start is `fish`",
    );
}

#[test]
fn braces_give_articles_endings_and_letters() {
    assert_prints(
        "w\n  hour\n  ewe\nmaybe\n  {|old}\nn\n  1\n  2\nfruit\n  pear{s}\n",
        &[
            ("{A} [w], {a} owl", &["An hour, an owl", "A ewe, an owl"]),
            ("{a} [maybe] cat", &["a cat", "an old cat"]),
            ("{a} <b>[w]</b>", &["an <b>hour</b>", "a <b>ewe</b>"]),
            (
                "{1-2} red hen{s}, 1 egg{s}",
                &["1 red hen, 1 egg", "2 red hens, 1 egg"],
            ),
            ("[n] [fruit]", &["1 pear", "2 pears"]),
            ("{a-c}", &["a", "b", "c"]),
        ],
    );
}

#[test]
fn breaks_are_lines_and_other_html_stays() {
    assert_prints(
        "w\n  <i>old</i> elf\nrow\n  {x|x}<br>\n",
        &[
            (r"a\nb<br>c<br /><br>d", &["a\nb\nc\n\nd"]),
            ("[w.upperCase]", &["<i>OLD</i> ELF"]),
            ("[row][row]y", &["x\nx\ny"]),
        ],
    );
}

#[test]
fn methods_are_filters_and_picks() {
    assert_prints(
        "w = old wolf\nv = run\nup = LOUD\nmany\n  wolves\n  Mice\n  horses\n  boxes\n  glass\nab\n  a\n  b\nxy\n  {x|x}\n  y\n",
        &[
            (
                "[w.pluralForm] [v.pastTense] [w.titleCase] [v.upperCase] [up.lowerCase] [w.sentenceCase]",
                &["old wolves ran Old Wolf RUN loud Old wolf"],
            ),
            (
                "[many.singularForm]",
                &["wolf", "Mouse", "horse", "box", "glass"],
            ),
            ("[c = ab.consumableList, c][c]", &["ab", "ba"]),
            (
                "[c = xy.consumableList, \"\"][c.selectOne][c.upperCase]",
                &["xY", "yX"],
            ),
            ("[e = ab.evaluateItem][e]", &["aa", "bb"]),
            (
                "[n = 2, ab.selectUnique(n).joinItems(\"\").upperCase]",
                &["AB", "BA"],
            ),
        ],
    );
}

#[test]
fn variables_are_seen_by_lists_called_later() {
    assert_prints(
        "name\n  Ada\n  Bo\nlater\n  [n] rests\nchoose\n  [n = \"Cy\"] came ^3\n  [n = name.selectOne, \"\"]all came\ngold = 5\n",
        &[
            (
                "[n = name.selectOne] rows. [n] rests.",
                &["Ada rows. Ada rests.", "Bo rows. Bo rests."],
            ),
            (
                "[n = name.selectOne, \"\"][later]",
                &["Ada rests", "Bo rests"],
            ),
            (
                "[choose]; [later]",
                &[
                    "Cy came; Cy rests",
                    "all came; Ada rests",
                    "all came; Bo rests",
                ],
            ),
            ("[name = name.selectOne] [name]", &["Ada Ada", "Bo Bo"]),
            (
                "[gold] {[gold += 1, \"won\"]|lost} [gold]",
                &["5 won 6", "5 lost 5"],
            ),
        ],
    );
    let folder = Folder::new();
    assert_holds(
        &folder
            .import_noting("perchance", "output\n  <[n]> [n = \"a\"]\n")
            .stderr,
        "`n` may be read here before it is set",
    );
    assert_eq!(folder.texts("output", 1), set(["<> a"]));
}

#[test]
fn conditions_conditionals_and_rolls_are_carried_over() {
    assert_prints(
        "folk\n  elf\n  imp\nhome\n  wood ^[x == \"elf\"]\n  pit ^[x != \"elf\"]\n",
        &[
            ("[x = folk.selectOne] [home]", &["elf wood", "imp pit"]),
            (
                "[x = dice(\"d4\")][x > 2 ? \"a\" : \"b\"]",
                &["1b", "2b", "3a", "4a"],
            ),
            (
                "[x = dice(\"2d1\"), \"\"][(x + 1) * 2] [x + \"0\"] [x - (1 - 2)] [!(x > 1) || x === 2] {[x]-2}",
                &["6 20 3 true 2"],
            ),
            (
                "[x = 0, \"\"]{a^[x]|b^[x + 1]}[if (x < 1) {x = 7} else {\"no\"}][x]",
                &["b77"],
            ),
        ],
    );
    let tally = imported("output\n  [n = 3, \"\"][w]\nw\n  a ^[n]\n  b\n").tally("output", 4000);
    assert!(tally["a"].abs_diff(3000) < 150, "{tally:?}");
}

#[test]
fn an_import_calls_the_output_of_another_file() {
    let folder = Folder::new();
    folder.write(
        "tale.txt",
        "noun = {import:noun}\noutput\n  {a} {import:noun} and [noun.pluralForm]\n",
    );
    folder.write("noun.txt", "word\n  owl\n");
    let run = folder.run("import perchance tale.txt");
    assert_holds(
        &run.stderr,
        "import `noun` into the same folder with --prefix noun",
    );
    folder.write("tables/tale.yaml", run.ok());
    folder.write(
        "tables/noun.yaml",
        folder.run("import perchance noun.txt --prefix noun").ok(),
    );
    folder.run("check tables --deny-warnings").ok();
    assert_eq!(folder.run("draw output tables").ok(), "an owl and owls\n");
}

#[test]
fn a_property_among_entries_is_noted() {
    let folder = Folder::new();
    let said = folder
        .import_noting("perchance", "output\n  a\n  E = mc2\n")
        .stderr;
    assert_holds(&said, "3:3: a line with `=` is a property");
    assert_eq!(folder.texts("output.E", 1), set(["mc2"]));
}
