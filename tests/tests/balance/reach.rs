//! What is exact, however many results there are, and what is not.

use generator_build::balance::Question;

use crate::{assert_near, chance, findings, loader, odds};

fn hoard(more: &str) -> String {
    let items: Vec<_> = (0..300)
        .map(|n| format!("{{ id: i{n}, text: item {n}, price: {} }}", 1 + n))
        .collect();
    format!(
        r#"
lists:
  item: {{ ids: true, entries: [{}] }}
  word: {{ markov: {{ order: 2, allow_entries: true }}, entries: [Maren, Carel, Tobit, Marit, Caren] }}
generators:
  hoard: {{ of: item, merge: true, all: [{{ generate: pile, times: 20 }}] }}
  pile: {{ of: item, all: [{{ pick: item, amount: 3d6, chance: 1/2 }}] }}
  hero:
    fields:
      name: "{{{{ pick('item') }}}} {{{{ pick('item')|title }}}} {{{{ pick('item') }}}} {{{{ roll('d100') }}}}"
      loot: {{ generate: hoard }}
      level: {{ roll: d20 }}
{more}"#,
        items.join(", ")
    )
}

#[test]
fn a_question_lists_only_what_it_reads() {
    let (yaml, miss) = (hoard(""), (1.0 - 0.5 / 300.0_f64).powi(20));
    let items = odds(&yaml, &Question::new("hoard")).items;
    assert_eq!(items.len(), 300);
    assert_near(items[7].chance, 1.0 - miss);
    assert_near(items[7].mean, 10.0 * 10.5 / 300.0);

    let both = odds(
        &yaml,
        &Question::new("hero")
            .of("result.level > 15 and result.loot has some s => s.item.price == 7"),
    );
    assert_eq!(both.sample, None);
    assert_near(chance(&both), 0.25 * (1.0 - miss));

    let worth = odds(
        &yaml,
        &Question::new("hero")
            .of("result.loot|map(s => s.amount * s.item.price)|sum / 2 + result.level"),
    );
    assert_eq!((worth.sample, worth.outcomes.len()), (None, 0));
    assert_near(worth.mean.unwrap(), 10.0 * 10.5 * 150.5 / 2.0 + 10.5);
}

#[test]
fn a_bound_on_a_sum_is_proven_from_its_ends() {
    let expect = |most| {
        hoard(&format!(
            "    expect: {{ always: 'result.loot|map(s => s.amount * s.item.price)|sum <= {most}' }}"
        ))
    };
    assert_eq!(findings(&expect(20 * 18 * 300)), [""; 0]);
    assert!(findings(&expect(20 * 18 * 300 - 1))[0].contains("loot: [360 × item 299]"));
}

#[test]
fn recursion_and_explosions_are_followed_until_nothing_is_left() {
    let yaml = r#"
lists: { coin: [gold] }
generators:
  more: { of: coin, all: [gold, { generate: more, chance: 1/2 }] }
  brood: { of: coin, one_of: [{ id: gold, weight: 3 }, { generate: brood, times: 2 }] }
  burst: { result: { roll: "d6!" } }
"#;
    let length = odds(yaml, &Question::new("more").of("result|length"));
    assert_eq!((length.sample, length.outcomes.len()), (None, 32));
    assert!((length.fails / 0.5_f64.powi(32) - 1.0).abs() < 1e-4);
    let brood = odds(yaml, &Question::new("brood"));
    assert!(
        brood.sample.is_none() && (brood.items[0].mean - 1.5).abs() < 1e-7,
        "{brood:?}"
    );
    assert_near(odds(yaml, &Question::new("burst")).mean.unwrap(), 4.2);
}

#[test]
fn rows_that_dice_choose_share_out_the_chance_of_those_left_out() {
    let yaml = "{ generator: it, inputs: { n: int }, dice: d6, templates: [{ roll: 1-3, template: a, when: n > 0 }, { roll: 4-5, template: b }, { roll: 6, template: c }] }";
    assert_near(
        odds(yaml, &Question::new("it").input("n", 0)).outcomes[0].chance,
        2.0 / 3.0,
    );
}

#[test]
fn a_draw_that_may_pass_the_limits_is_left_to_the_engine() {
    let yaml = "{ lists: { coin: [gold] }, generators: { it: { of: coin, all: [{ id: gold, times: d2 * 50 - 49 }] } } }";
    let mut limits = generator_core::Limits::new();
    limits.steps_per_result = 40;
    let found = loader(yaml)
        .limits(limits)
        .odds(&Question::new("it"))
        .unwrap();
    assert_near(found[0].fails, 0.5);
}

#[test]
fn what_is_sampled_says_so() {
    let yaml = hoard("  far: { templates: \"{{ pick('item', 40)|first }}\" }");
    let found = odds(&yaml, &Question::new("far").of("result ends with '0'"));
    let sample = found.sample.unwrap();
    assert!(
        sample.draws > 1000 && (chance(&found) - 0.1).abs() < sample.margin,
        "{found:?}"
    );
    assert_near(
        sample.margin,
        2.575_829_303_548_9 * (0.25 / f64::from(sample.draws)).sqrt(),
    );
}

#[test]
fn a_bad_question_is_told_its_mistake() {
    let yaml = "{ lists: { gem: [opal] }, generators: { it: { inputs: { n: int }, result: { pick: gem } } } }";
    let asked = || Question::new("it").input("n", 1);
    for (question, code, words) in [
        (
            Question::new("ti"),
            "unknown-generator",
            "no generator `ti`",
        ),
        (Question::new("it"), "missing-input", "input `n`"),
        (asked().input("m", 1), "unknown-variable", "no input `m`"),
        (
            asked().input("n", "two"),
            "bad-value",
            "`n` must be a whole number, but is `two`",
        ),
        (
            asked().input("n", "1..99999999999"),
            "bad-size",
            "more than 10000",
        ),
        (asked().steps(0).of("results"), "bad-size", "from 1 to"),
        (asked().of("result +"), "template-syntax", ""),
        (
            asked().of("results|length"),
            "unknown-variable",
            "`results`",
        ),
        (asked().of("roll('d6')"), "wrong-arguments", "draws nothing"),
        (asked().of("result|plural"), "unknown-filter", "grammar"),
        (
            asked().of("result.prize"),
            "bad-value",
            "fails on `opal`: `opal` has no `prize`",
        ),
    ] {
        let error = loader(yaml).odds(&question).unwrap_err();
        let finding = &error.findings()[0];
        assert!(
            finding.code() == code && finding.message().contains(words),
            "{error}"
        );
    }
}
