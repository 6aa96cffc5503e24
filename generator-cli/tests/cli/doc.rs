//! `doc`.

use crate::support::{Folder, PORT, assert_holds};

fn page(yaml: &str) -> String {
    let folder = Folder::with(yaml);
    folder.run("doc t.yaml --out site/reference").ok();
    folder.read("site/reference/index.html")
}

/// The words of the article with this id, without its tags.
fn article(page: &str, id: &str) -> String {
    let start = page.split_once(&format!("<article id=\"{id}\"")).unwrap().1;
    let pieces = start
        .split_once("</article>")
        .unwrap()
        .0
        .split('<')
        .filter_map(|piece| Some(piece.split_once('>')?.1));
    pieces
        .flat_map(str::split_whitespace)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn it_shows_entries_chances_samples_calls_and_credits() {
    let page = page(PORT);
    let cargo = article(&page, "list-cargo");
    assert_holds(
        &cargo,
        "What ships carry. Entry Chance rope 25.0% saffron price: 40 · kind: spice 75.0%",
    );
    assert_holds(&cargo, "Used by hold");
    assert_holds(&article(&page, "generator-ship"), "name Gull crew 5 hold ");
    assert_holds(&article(&page, "generator-ship"), "Calls hold");
    assert_holds(&article(&page, "generator-bounty"), "‹name›: 10 gold");
    assert_holds(&article(&page, "generator-voyage"), "A sample failed");
    assert_holds(
        page.split_once("id=\"credits\"").unwrap().1,
        "The harbour book",
    );
}

#[test]
fn it_charts_rolls_and_dice_lists() {
    let page = page(
        "rolls:\n  hit: { roll: d4 + @bonus, read: total against @dc + 1 }\n  heap: 30d6\nlists:\n  mood: { dice: 2d6, entries: [{roll: 2, text: foul}, {roll: 3+, text: fair}] }\n",
    );
    assert_holds(
        &article(&page, "roll-hit"),
        "@bonus&nbsp;=&nbsp;3 , @dc&nbsp;=&nbsp;6 , the mean is 5.50. Degree Chance failure 75.0% success 25.0% Total Chance 4 25.0%",
    );
    assert!(article(&page, "roll-heap").matches('%').count() <= 26);
    assert_holds(
        &article(&page, "list-mood"),
        "2d6 Entry Chance 2 foul 2.8% 3+ fair 97.2%",
    );
}

#[test]
fn a_computed_name_links_to_all_that_start_as_it_does() {
    let page = page(
        "lists: {folk: [elf], name.elf: [Ael], name.orc: [Urk], named: [x]}\ngenerators:\n  g: {templates: \"{{ pick('name.' ~ pick('folk')) }}\"}",
    );
    assert!(article(&page, "generator-g").ends_with("Picks from folk , name.elf , name.orc"));
}

#[test]
fn a_computed_name_links_to_all_that_end_as_it_does() {
    let page = page(
        "lists: {folk: [elf], elf.name: [Ael], orc.name: [Urk], surname: [x]}\ngenerators:\n  g: {templates: \"{{ pick(pick('folk') ~ '.name') }}\"}",
    );
    assert!(article(&page, "generator-g").ends_with("Picks from elf.name , folk , orc.name"));
    assert!(article(&page, "list-orc.name").ends_with("Used by g"));
}

#[test]
fn a_computed_name_with_many_matches_names_them_once() {
    let page_of = |count: usize| {
        let each = |line: &str| {
            (0..count)
                .map(|n| line.replace('N', &n.to_string()))
                .collect::<String>()
        };
        page(&format!(
            "lists:\n  k: [0]\n{}generators:\n{}",
            each("  n.N: [x]\n"),
            each("  gN: {templates: \"{{ pick('n.' ~ pick('k')) }}\"}\n")
        ))
    };
    assert_holds(&article(&page_of(20), "generator-g3"), "n.18 , n.19");
    let page = page_of(21);
    assert!(article(&page, "generator-g3").ends_with("Picks from k , n.*"));
    assert!(article(&page, "list-n.20").ends_with("Used as one of n.*"));
    let family = article(&page, "list-n.*");
    assert_holds(&family, "21 lists Stands for n.0 , n.1 ,");
    assert_holds(&family, "Used by g0 , g1 ,");
    assert!(page_of(210).len() < 12 * page.len());
}

#[test]
fn text_stays_text_and_the_page_needs_nothing_else() {
    let evil = "\"<script>{{ 6 * 7 }}\"";
    let page = page(&format!(
        "lists:\n  a:\n    allow: [template-in-entry]\n    description: {evil}\n    entries: [{{text: {evil}, {evil}: {evil}, source: {evil}, tags: {{k: {evil}}}}}]\n\
         generators:\n  g: {{fields: {{{evil}: {{pick: a}}}}}}\n  m: {{map: {{layout: hex, width: 2, height: 1, cell: {{pick: a}}}}}}\n"
    ));
    assert!(page.matches("&lt;script&gt;{{ 6 * 7 }}").count() >= 10);
    assert!(
        !["<script", "<link", "src=", "url("]
            .iter()
            .any(|outside| page.contains(outside))
    );
    for link in page.split("href=\"").skip(1) {
        let id = link.split_once('"').unwrap().0.strip_prefix('#').unwrap();
        assert!(
            id.is_empty() || page.contains(&format!("id=\"{id}\"")),
            "{id}"
        );
    }
}

#[test]
fn the_same_catalog_gives_the_same_page() {
    assert_eq!(page(PORT), page(PORT));
}

#[test]
fn it_replaces_its_own_page_and_no_other() {
    let folder = Folder::with(PORT);
    folder.run("doc t.yaml --out site").ok();
    let checked_out_on_windows = folder.read("site/index.html").replace('\n', "\r\n");
    folder.write("site/index.html", checked_out_on_windows);
    folder.run("doc t.yaml --out site --title Second").ok();
    assert_holds(&folder.read("site/index.html"), "<h1>Second</h1>");

    let home = "<!doctype html>\n<title>Random tables</title>";
    folder.write("site/index.html", home);
    (folder.run("doc t.yaml --out site")).fails(1, "did not write it");
    assert_eq!(folder.read("site/index.html"), home);
}

#[test]
fn a_drop_table_shows_its_chances_and_its_weights_only_if_it_is_picked_from() {
    let hoard = |template: &str| {
        let list = "[{text: crown, chance: 5%}, {text: coins, chance: always}]";
        let yaml =
            format!("lists: {{hoard: {list}}}\ngenerators: {{g: {{templates: \"{template}\"}}}}");
        let folder = Folder::with(&yaml);
        let odds = folder.run("odds hoard --in t.yaml").ok().replace('█', "");
        let odds = odds.split_whitespace().collect::<Vec<_>>().join(" ");
        let json = folder.run("odds hoard --in t.yaml --json").json();
        assert_eq!(json["entries"][0]["drop_chance"], 0.05);
        assert_eq!(json["entries"][0]["chance"], 0.5);
        (odds, article(&page(&yaml), "list-hoard"))
    };
    let (odds, shown) = hoard("{{ drops('hoard')|join }}");
    assert_eq!(odds, "crown 5.00% coins 100.00%");
    assert_holds(
        &shown,
        "Entry Drop chance crown chance: 5% 5.0% coins chance: always 100.0% Used",
    );
    for pick in ["pick('hoard')", "deal('hoard')", "pick('ho' ~ 'ARD'|lower)"] {
        let (odds, shown) = hoard(&format!("{{{{ drops('hoard')|join }}}}{{{{ {pick} }}}}"));
        assert_eq!(
            odds,
            "in a drop crown 5.00% coins 100.00% in a pick crown 50.00% coins 50.00%"
        );
        assert_holds(
            &shown,
            "Entry Pick chance Drop chance crown chance: 5% 50.0% 5.0% coins",
        );
    }
    let partly = page("lists: {hoard: [{text: crown, chance: 5%}, {text: coins, chance: good}]}");
    assert_holds(
        &article(&partly, "list-hoard"),
        "Entry Chance crown chance: 5% 50.0%",
    );
}

#[test]
fn it_shows_types_and_samples_of_nested_tables() {
    let page = page(
        "
types: { grade: { values: [low, <b>], description: How good } }
lists: { gem: [jet] }
generators:
  bag: { inputs: { least: grade, note: text? }, of: gem, all: [{ id: jet, amount: 3, when: least == 'low' }] }",
    );
    assert_holds(
        &article(&page, "type-grade"),
        "How good It has the values low , &lt;b&gt;",
    );
    let bag = article(&page, "generator-bag");
    assert_holds(&bag, "With least = low: 3 × jet");
    assert_holds(&bag, "Picks from gem");
}

#[test]
fn it_shows_a_tag_once_and_the_odds_for_the_inputs_of_the_samples() {
    let page = page(
        "
lists: { item: [{ text: opal, tags: { rarity: common } }] }
generators:
  chest: { inputs: { depth: int }, of: item, all: [{ id: opal, chance: (@depth * 37)% }] }
",
    );
    assert_eq!(article(&page, "list-item").matches("common").count(), 1);
    assert_holds(&article(&page, "generator-chest"), "37.0%");
}

#[test]
fn an_example_input_keeps_to_its_clamp() {
    let yaml = "generators: { g: { inputs: { d: { type: int, clamp: 3..9 } }, result: { roll: d2 + @d } } }";
    assert_holds(&article(&page(yaml), "generator-g"), "d = 3");
}
